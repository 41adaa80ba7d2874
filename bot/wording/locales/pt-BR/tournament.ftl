tournament-title = ## 🏆 Torneio de Go Fish
tournament-pitch =
    { $rounds ->
        [1] Uma rodada
        [2] Duas rodadas
       *[other] { $rounds } rodadas
    } em mesas de três a cinco, e depois uma final entre os melhores.
tournament-scoring = Em cada mesa, os pontos vão de { $points } (1º lugar) a zero (último), em intervalos iguais. Quem empata divide.
    .ties =
        O desempate é por { $unit ->
            [pair] pares
            [family] famílias
           *[book] quadras
        } × tamanho da mesa, e depois por sorteio. Se a final empatar, vale a classificação.
    .brackets = O número entre parênteses é o primeiro critério de desempate.
    .absence = Se um robô terminar por você, você não pontua e fica fora até entrar de novo.
tournament-host = { $name } é host.
tournament-lobby =
    { $lacking ->
        [0] Quando todos entrarem, o host toca em Começar.
        [one] Falta uma pessoa.
       *[other] Faltam { $lacking } pessoas.
    }
tournament-round = **Rodada { $round } de { $rounds }** em andamento.
    .final = **Final** em andamento.
tournament-break = **A rodada { $round }** começa às { $when }. Até lá, dá para entrar ou sair.
    .final = **A final** começa às { $when }, com os { $count } melhores que seguem no torneio.
    .too-few = **Falta gente para uma mesa.** Se ninguém mais entrar, o torneio acaba às { $when }, valendo a classificação.
tournament-over = 🏆 { $name } venceu o torneio.
tournament-closed-ended = Este torneio foi encerrado, e ninguém levou o título.
tournament-closed-deserted = Todo mundo saiu, e ninguém levou o título deste torneio.
tournament-closed-expired = Este torneio ficou parado por muito tempo e foi encerrado.
tournament-closed-channel-gone = O canal deste torneio não existe mais.
tournament-closed-bot-removed = Fui removido deste servidor, e isso encerrou este torneio.
tournament-closed-never-shown = O Discord não me deixa postar aqui, então não abri o torneio. Tente outro canal.
tournament-standings = **Classificação**
    .before-final = **Classificação antes da final**
tournament-row =
    { $place }. { $name } · { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
    .level = **{ $points }:** { $names }
tournament-out = { $name } (fora)
tournament-table = Rodada { $round } · Mesa { $number }
    .final = Final
tournament-table-row =
    { $state ->
        [opening] { $table } · abrindo…
        [paused] { $table } · em pausa
        [finished] { $table } ✓
        [ended] { $table } · encerrada antes do fim
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Em espera:** perdi uma permissão aqui. Preciso de “Ver canal”, “Enviar mensagens”, “Criar tópicos públicos” e “Enviar mensagens em tópicos”. Nenhum ponto se perdeu: quando a moderação resolver, toque em **Retomar**.
tournament-pause-thread-locked = ⏸️ **Em espera:** o tópico de uma mesa está trancado. Nenhum ponto se perdeu: quando a moderação destrancar, toque em **Retomar**.
tournament-pause-post-refused = ⏸️ **Em espera:** uma mensagem ou um tópico meu foi recusado ou excluído, talvez pelo AutoMod. Nenhum ponto se perdeu: toque em **Retomar** para tentar de novo.
tournament-resumed = Estou tentando de novo.
tournament-champion = ## 🏆 O título é de { $name }
tournament-won =
    .final = Venceu a final, num torneio de { $players } participantes.
    .tie = A final empatou, então valeu a classificação, num torneio de { $players } participantes.
    .no-final = Faltou gente para a final, então valeu a classificação, num torneio de { $players } participantes.
    .no-finalist = Ninguém ficou até o fim da final, então valeu a classificação, num torneio de { $players } participantes.
    .as-it-stood = Estava na frente quando a final parou, num torneio de { $players } participantes.
tournament-final-result = Final: { $results }
tournament-final-cut-short = A final foi interrompida.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } saiu
tournament-call-heading = 🐟 Torneio de Go Fish · { $table }
tournament-call = { $names }: a mesa está no tópico abaixo.
    .moved = { $names }: o tópico da mesa foi excluído, e a partida continua no que está abaixo. Nada se perdeu.
pause-thread-gone = ⏸️ **Em pausa:** o tópico desta mesa foi excluído. Nada se perdeu: ela está indo para outro.
closed-tournament-table = A partida inacabada não conta para o ranking.
button-standings = Classificação
tournament-button-join = Entrar
tournament-button-leave = Sair
tournament-button-start = Começar
tournament-button-next-round = Próxima rodada
tournament-button-mine = Minha mesa
tournament-button-standings = Classificação
tournament-button-scoring = Pontuação
tournament-button-resume = Retomar
tournament-button-manage = Gerenciar
tournament-button-ask-to-end = Encerrar torneio…
tournament-button-end = Encerrar torneio
tournament-button-ask-to-end-table = Encerrar uma mesa…
tournament-button-end-table = Encerrar mesa
tournament-button-keep = Continuar
tournament-link = Ir ao torneio
    .table = Ir à minha mesa
tournament-opened = Seu torneio está aberto. Toque em **Começar** quando todos entrarem. Para ser host sem jogar, toque em **Sair**.
tournament-exists = **Este canal já tem um torneio.** Para abrir outro, use outro canal.
tournament-hidden = -# Você não aparece nos rankings, mas o torneio mostra o nome de quem joga, como qualquer mesa.
tournament-me = Você está no torneio. Chamo você para a mesa quando a próxima rodada começar.
    .before-final = Você está no torneio. Se chegar à final, eu aviso.
    .seated = Sua mesa é { $table }. Toque em **Minha mão** lá para ver suas cartas.
    .opening = Sua mesa ainda não abriu: **{ $table }**.
    .not-in-final = Você não está na final, mas fique à vontade para assistir.
    .out = Você está fora, mas mantém seus pontos.
    .watching = Você não está jogando neste torneio.
tournament-my-place =
    Você está em **{ $place }º** de { $count }, com { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
tournament-scoring-title = ### Pontuação · { $game }
tournament-manage = ### Gerenciar o torneio
    .kick = Para expulsar alguém, use `/gofish kick` no canal do torneio.
    .kick-buttons = O host ou a moderação pode expulsar alguém.
tournament-kicked = { $name } está fora deste torneio e não pode voltar.
tournament-end = Encerrar o torneio inteiro, sem ninguém levar o título? As mesas abertas fecham. As partidas concluídas ficam no ranking.
    .lobby = Fechar este torneio?
    .table = Encerrar **{ $table }**? Cada pessoa pontua pela posição em que está agora. A partida só conta para o ranking se já estiver decidida.
    .this-table = Encerrar esta mesa? Cada pessoa pontua no torneio pela posição em que está agora. A partida só conta para o ranking se já estiver decidida.
    .table-done = A mesa foi encerrada, e o torneio continua.
    .kept = O torneio continua.
tournament-needs-a-server = Um torneio precisa de um servidor, pois cada mesa fica num tópico.
tournament-needs-the-bot = Para um torneio, preciso estar neste servidor e criar um tópico por mesa. A moderação pode me adicionar.
tournament-needs-a-channel = Cada mesa do torneio fica num tópico, e aqui não dá para criar tópicos. Use um canal de texto comum.
tournament-needs-permissions = Para fazer um torneio aqui, preciso de **{ $missing }**. A moderação pode liberar.
refused-tournament-over = Esse torneio acabou.
refused-tournament-full = O torneio está lotado: jogam no máximo sessenta.
refused-tournament-too-few = Um torneio precisa de pelo menos quatro pessoas.
refused-tournament-too-late = Não dá mais para entrar neste torneio. Fique à vontade para assistir.
refused-tournament-too-many = Você é host de três torneios abertos, o máximo por pessoa. Termine ou encerre um antes.
refused-tournament-barred = Expulsaram você deste torneio, e não dá para voltar a ele.
refused-tournament-not-in = Você não está neste torneio.
refused-tournament-no-such-player = Essa pessoa não está neste torneio.
refused-tournament-host-only = Só o host do torneio ou a moderação pode fazer isso.
refused-tournament-own-gain = Você joga neste torneio, então isso poderia mudar sua própria posição. Peça a alguém da moderação que não esteja jogando.
refused-tournament-host-starts = Quem começa o torneio é o host ou a moderação. Após cinco minutos sem ninguém entrar nem sair, qualquer participante pode começar.
refused-tournament-host-hurries = A próxima rodada começa sozinha daqui a pouco. Só o host ou a moderação pode adiantar.
refused-tournament-round-begun = Essa rodada já começou.
refused-tournament-table-over = Essa mesa já terminou.
