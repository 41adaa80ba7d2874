lobby-title = ## 🐟 Pescaria
lobby-pitch =
    { $deck ->
        [families] Peça aos outros os parentes que faltam
        [creatures] Peça aos outros bichos iguais aos seus
       *[cards] Peça aos outros cartas iguais às suas
    } e { $unit ->
        [pair] forme pares.
        [family] junte famílias inteiras.
       *[book] junte quatro de cada.
    }
lobby-rematch = 🔁 Revanche! Para jogar, é só tocar em **Entrar**.
lobby-players = **Jogadores** · { $count } de { $most }
lobby-host = { $name } · chefe da mesa
lobby-computer = { $name } { $face } · robô, { $level }
lobby-lengths = Uns { $turns } min em turnos, { $once } min de uma vez.
button-in-turn = Um de cada vez
lobby-ready = Quando todos entrarem, o chefe da mesa toca em Dar cartas.
    .anyone = O chefe da mesa sumiu, então qualquer jogador pode tocar em Dar cartas.
lobby-invited = { $name } tem um convite.
lobby-expecting = A partida começa assim que essa pessoa entrar.
    .anyone = A partida começa assim que essa pessoa entrar. O chefe da mesa sumiu, então qualquer jogador pode tocar em Dar cartas antes.
headline-match = { $name } · série até { $total }
clock-off = Sem limite de tempo
clock =
    { $minutes ->
        [0] { $seconds } segundos para jogar
        [1] 1 minuto para jogar
        [1440] Um dia para jogar
       *[other] { $minutes } minutos para jogar
    }
coach-allowed = Com treinador
seated = Você entrou. Suas cartas vão aparecer aqui, onde só você vê.
    .host-away = Você entrou. O chefe da mesa não está, então você pode tocar em **Dar cartas** quando todos entrarem.
seated-host = Sua mesa está aberta. Toque em **Dar cartas** quando todos entrarem, ou em **Robôs** para chamar um robô.
left-lobby = Você saiu da mesa.

invite-sent = Convidei { $name }.
invite-unsent = Não consigo avisar { $name } agora, então fale você da mesa.
invite-self = Você já vai estar na mesa. Convide outra pessoa.
invite-bot = Bots do Discord não podem entrar. Para jogar contra um robô, use a opção `robôs`.
invite-cannot-see = { $name } não vê este canal. Tente um que vocês tenham em comum.
invite-taken = Não convidei { $name }, porque já tem uma mesa aqui.
    .thread = Vou convidar { $name } para a mesa nova.

setup-rules =
    ### Regras da casa
    -# Escolha um modo e depois mude as regras que quiser.
setup-preset = Do seu jeito · escolha um modo
setup-deck = Com qual baralho?
setup-ending = Quando a partida acaba?
setup-computers = ### Robôs
setup-options = ### Opções
setup-length = **Duração** · numa série, vocês jogam até alguém somar os pontos combinados. Cada { unit } vale um ponto.
    .short = Duração
setup-clock = **Tempo para jogar** · se acabar, um robô joga aquela vez
    .short = Tempo para jogar
setup-language = **Idioma** da mesa
setup-coach =
    {""}**Treinador**
    -# Cada um recebe dicas junto das cartas, sem os outros verem.
length-one-deal = Uma partida
length-match = Série até { $total } pontos
rules-refused = { $why } As regras continuam como estavam.

thread-offer = { refused-table-exists } Você pode jogar nela ou abrir a sua.
    .seated = Se quiser jogar duas partidas ao mesmo tempo, posso abrir outra mesa.
thread-name = { $game } de { $name }
thread-open = { $name } abriu uma mesa.
thread-closed = Essa mesa fechou.
thread-no-result = A última partida dela ficou pela metade.
thread-needs-bot = -# Enquanto não me adicionarem a este servidor, as mesas abrem no próprio canal.
thread-opened = Sua mesa está aberta em { $thread }. Quando todos entrarem, toque em **Dar cartas** lá.
    .invited = Sua mesa está aberta em { $thread }.
thread-has-room = Tem outra mesa em { $thread }, com lugar para você.
thread-needs-permissions = -# Para abrir mesas em tópicos aqui, preciso de **{ $missing }**. Um moderador pode liberar.
thread-refused = Não consegui criar um tópico aqui.

watching = 👀 **Você está assistindo.** Só quem joga vê as próprias cartas.
watching-placed =
    { $when ->
        [deal] Você está na próxima partida. Eu aviso quando for sua vez.
       *[table] Você tem lugar na próxima mesa daqui. Eu aviso quando ela abrir.
    }
watching-over = Essa partida já acabou.
watching-paused = A mesa está em pausa.
watching-full = A próxima partida está lotada: só cabem seis.
shared-by = Postado por { $name }
share-not-allowed = Você não pode postar aqui, então não posso postar por você.
share-repeated = Acabaram de postar isso aqui.
share-too-often = Você já postou bastante. Tente de novo daqui a alguns minutos.
share-refused = O Discord não me deixou postar isso para todo mundo aqui.
share-hidden = Você escolheu não mostrar suas estatísticas. Para postá-las, desligue a opção **Me esconder**.
