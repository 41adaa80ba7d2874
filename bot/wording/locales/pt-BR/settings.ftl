preferences-title = ### Suas preferências
preference-calls = **Me avisar** da minha vez, de um resultado ou de um convite
    .short = Quando avisar você
calls-when-away = Quando eu não estiver olhando
    .about = Só se você ficar um tempo sem tocar em nada.
calls-every-turn = Sempre
    .about = Assim que chegar a sua vez.
calls-never = Nunca
    .about = Nem quando seu tempo estiver acabando.
preference-language = **Idioma** das mensagens que só você vê
    .automatic = Automático
preference-text-only =
    {""}**Só texto**
    -# As mensagens que só você vê ficam sem imagens.
preference-four-colour =
    {""}**Baralho de quatro cores**
    -# Paus fica verde, e ouros fica azul.
preference-coach =
    {""}**Treinador**
    -# Receba dicas nos treinos, nas análises e nas mesas que deixarem.
preference-alerts =
    {""}**Me avisar quando abrir mesa**
    -# Só neste servidor ou grupo, e no máximo uma vez por hora.
alerts-on = Vou te avisar quando abrirem uma mesa aqui, no máximo uma vez por hora.
alerts-off = Não vou mais te avisar quando abrirem uma mesa aqui.
preference-hidden =
    {""}**Me esconder**
    -# Você some dos rankings, e ninguém mais vê suas estatísticas.
privacy =
    ### Seus dados
    {""}**O que eu guardo:** seu ID do Discord, o último nome que você usou em cada servidor ou grupo onde jogou, suas partidas (onde, quando, as cartas e cada jogada), seus torneios, o cargo de campeão que você tem ou escolheu,  seus pontos, seus desafios do dia (quando e onde você jogou) e suas preferências.
    {""}**O que eu não guardo:** suas mensagens, nem mais nada sobre você. Não consigo ler as mensagens: só conto quantas chegam depois de uma mesa, para ela não sumir de vista.
    {""}**Por quanto tempo:** até você apagar. Os dados de um servidor somem 30 dias depois que me tiram dele. Num grupo, ou num servidor em que eu não entrei, somem depois de 180 dias sem partidas.
download-ready = Aqui está o que eu guardo sobre você. As cartas dos outros ficam de fora, mas aparecem na análise de cada partida.
download-part = Aqui está a parte { $part } do que eu guardo sobre você. Já vem mais.
download-last = Aqui está a parte { $part }, a última. As cartas dos outros ficam de fora, mas aparecem na análise de cada partida.
download-ask = { FORM($wanted, "the") } ao jogador { $seat }
download-empty = Não guardo nada sobre você, então não há o que baixar.
download-too-often = Você acabou de pedir uma cópia. Tente de novo daqui a um minuto.
too-long = Ficou comprido demais. Aqui cabem até { $most } caracteres.
erase-confirm = Apagar seu ID, seu nome, seus pontos e suas preferências de todos os lugares? Você sai de qualquer partida em que estiver. Os outros continuam com os pontos deles e veem você como uma pessoa sem nome. As mensagens já postadas ficam nos canais. Se tiraram você de uma mesa, de um torneio ou de um ranking, isso continua valendo. **Não dá para desfazer.**
erase-done = Apaguei seus dados. Se você jogar de novo, começa do zero.

admin-title =
    ### Configurações do servidor
    -# As mesas novas começam assim. Cada chefe ainda pode mudar a própria mesa.
admin-rules = **Regras** · { $game }
admin-pace = **Velocidade dos robôs**
    .short = Velocidade dos robôs
pace-brisk = Rápida
pace-steady = Normal
pace-slow = Lenta
admin-threads =
    {""}**Mesas em tópicos**
    -# Cada mesa abre num tópico e deixa só uma linha no canal.
admin-language = **Idioma** das mesas e de quem usa o Discord em inglês
    .automatic = Automático
admin-role = **Cargo para avisar** quando abrir mesa, no máximo a cada dez minutos
    .short = Nenhum cargo
admin-season =
    {""}**Temporada { $season }**
    -# Numa temporada nova, os rankings recomeçam do zero.
season-confirm = Encerrar a temporada { $season } e começar a { $next }? Os rankings e os ratings recomeçam do zero. Ainda vai dar para ver os pontos da temporada { $season } e o total desde sempre.
role-everyone = Não vou avisar o servidor inteiro. Crie um cargo para quem quer jogar e escolha esse cargo.
role-not-mentionable = Salvei, mas { $role } só vai receber os avisos se você ativar “Permitir que qualquer um @mencione este cargo” nas configurações do cargo.
needs-a-moderator = Para isso, você precisa da permissão “Gerenciar mensagens” ou “Gerenciar servidor”.
needs-manage-server = Para isso, você precisa da permissão “Gerenciar servidor”.
