daily-pitch = Você consegue descobrir quem tem as cartas de que você precisa?
daily-solvers = 🟩 Quem resolveu o último: { $names }.
daily-others =
    { $count ->
        [1] mais uma pessoa
       *[other] mais { $count }
    }
daily-last = Faz duas semanas que ninguém aqui tenta um desafio, então vou parar de postar. Jogue um neste servidor, e eu volto.

admin-daily =
    {""}**Desafio do dia**
    -# Posso postar num canal todo dia.
button-set-up = Configurar
daily-settings =
    ### Desafio do dia
    -# Uma mensagem silenciosa por dia, com um botão para o desafio e os nomes de quem resolveu o último aqui. Eu paro depois de duas semanas sem ninguém jogar.
daily-state =
    .off = Está desligado. Escolha um canal para ligar.
    .on = Eu posto em { $channel } todo dia às { $when }.
    .resting = Faz duas semanas que ninguém aqui tenta um desafio, então parei de postar em { $channel }. Volto quando alguém tentar.
    .refused = Não consegui postar em { $channel } da última vez. Veja se posso enviar mensagens lá, ou escolha outro canal.
daily-choose = Escolha um canal
daily-turn-off = Desligar
daily-needs-the-bot = Só consigo postar sozinho depois que me adicionarem a este servidor.
daily-needs-a-channel = Não achei esse canal. Escolha um canal de texto deste servidor.
daily-needs-permissions = Para postar em { $channel }, preciso de **{ $missing }** lá. Libere para mim, ou escolha outro canal.

stats-puzzle-streak =
    {""}**Desafios seguidos** { $streak ->
        [1] 1 dia
       *[other] { $streak } dias
    } 🧩
