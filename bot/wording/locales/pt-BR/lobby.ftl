lobby-title = ## 🐟 Go Fish
lobby-pitch =
    { $deck ->
        [families] Peça aos outros as cartas que faltam e junte { $unit ->
            [pair] pares.
           *[family] famílias inteiras.
        }
        [creatures] Peça aos outros um bicho que você tem e junte { $unit ->
            [pair] pares.
           *[family] os quatro de cada.
        }
       *[cards] Peça cartas aos outros e junte { $unit ->
            [pair] pares.
           *[book] quatro do mesmo valor.
        }
    }
lobby-rematch = 🔁 Revanche! Toque em **Entrar** para jogar, tendo ou não jogado a última.
lobby-players = **Participantes** · { $count } de { $most }
lobby-host = { $name } · host
lobby-person = { $name }
lobby-computer = { $name } { $face } · robô, { $level }
lobby-ready = Quando todos entrarem, o host toca em Dar cartas.
headline-match = { $name } · série até { $total } pontos
clock-off = Sem limite de tempo
clock =
    { $minutes ->
        [1] 1 minuto por jogada
        [1440] 1 dia por jogada
       *[other] { $minutes } minutos por jogada
    }
coach-allowed = Com treinador
seated = Você entrou. Suas cartas vão aparecer aqui, só para você.
seated-host = Sua mesa está aberta. Toque em **Dar cartas** quando todos entrarem, ou em **Robôs** para preencher um lugar.
already-playing = **Você já tem um lugar na mesa daqui.**
left-lobby = Você saiu da mesa.

setup-rules =
    ### Regras da casa
    -# Escolha um modo e mude o que quiser. As regras que não fariam diferença ficam ocultas.
setup-preset = Do seu jeito · escolha um modo
setup-deck = Qual baralho?
setup-ending = Quando a partida acaba?
setup-computers = ### Robôs
setup-full = Os seis lugares estão ocupados.
setup-options = ### Opções
setup-length = **Duração** · numa série, cada { unit } vale um ponto
    .short = Duração
setup-clock = **Tempo por jogada** · se acabar, um robô joga
    .short = Tempo por jogada
setup-language = **Idioma** da mesa · cada pessoa vê a própria mão no idioma dela
setup-coach =
    {""}**Treinador**
    -# Dicas particulares junto às cartas de cada pessoa.
length-one-deal = Uma partida
length-match = Série até { $total } pontos
rules-refused = { $why } As regras não mudaram.

thread-offer = Este canal já tem uma mesa. Você pode jogar nela ou abrir a sua.
    .seated = Para um segundo jogo ao mesmo tempo, posso abrir outra mesa.
thread-name = Go Fish de { $name } · { $game }
thread-open = { $name } abriu uma mesa.
thread-closed = Essa mesa fechou.
thread-no-result = A última mesa de lá fechou sem resultado.
thread-needs-bot = -# As mesas abrem no canal até me adicionarem a este servidor.
thread-opened = Sua mesa está aberta em { $thread }. Toque em **Dar cartas** lá quando todos entrarem.
thread-needs-permissions = -# Para abrir mesas em tópicos aqui, preciso de **{ $missing }**. A moderação pode liberar.
thread-refused = Não consegui criar um tópico aqui.

watching = 👀 **Assistindo** · mãos ocultas
watching-placed =
    { $when ->
        [deal] Você tem lugar na próxima partida. Eu aviso na sua vez.
       *[table] Você tem lugar na próxima mesa daqui. Eu aviso quando abrir.
    }
watching-over = Esse jogo acabou.
watching-paused = A mesa está em pausa.
watching-full = A próxima partida já tem seis pessoas, que é o máximo.
shared-by = Postado por { $name }
share-not-allowed = Você não pode postar aqui, então não posso postar por você.
share-repeated = Isso acabou de ser postado aqui.
share-too-often = Você já postou bastante. Tente de novo em alguns minutos.
share-refused = O Discord não me deixou postar isso para todos aqui.
share-hidden = Você escolheu não mostrar suas estatísticas. Desative **Ocultar meu perfil** para postá-las.
