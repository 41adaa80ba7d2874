preferences-title = ### Suas preferências
preference-calls = **Me mencionar na minha vez**
    .short = Quando mencionar você
calls-when-away = Se eu não estiver olhando
    .about = Só se você ficar um tempo sem tocar em nada.
calls-every-turn = Sempre
    .about = Assim que chegar a sua vez.
calls-never = Nunca
    .about = Nem quando seu tempo estiver acabando.
preference-language = **Idioma** do que só você vê
    .automatic = O mesmo do Discord
preference-text-only =
    {""}**Só texto**
    -# Sem imagens nas mensagens que só você vê.
preference-four-colour =
    {""}**Baralho de quatro cores**
    -# Paus em verde e ouros em azul.
preference-coach =
    {""}**Treinador**
    -# Dicas nos treinos, nas análises e nas mesas que permitirem.
preference-alerts =
    {""}**Avisar quando abrir mesa**
    -# Só neste servidor ou grupo, e no máximo uma vez por hora.
alerts-on = Vou avisar você quando uma mesa abrir aqui, no máximo uma vez por hora.
alerts-off = Não vou mais avisar você quando uma mesa abrir aqui.
preference-hidden =
    {""}**Ocultar meu perfil**
    -# Você some dos rankings, e ninguém mais vê suas estatísticas.
privacy =
    ### Seus dados
    {""}**O que fica guardado:** seu ID do Discord, seu nome mais recente em cada servidor ou grupo onde jogou, seus jogos (onde, quando, as cartas e cada pedido), seus torneios, seus pontos, seus desafios do dia e suas preferências.
    {""}**O que não fica:** suas mensagens, que não consigo ler, nem mais nada sobre você.
    {""}**Por quanto tempo:** até você apagar. Os dados de um servidor somem 30 dias depois que ele me remove. Num grupo, ou num servidor em que não entrei, somem após 180 dias sem jogo.
download-ready = Aqui está o que guardo sobre você. Os baralhos ficam de fora, pois têm cartas de outras pessoas. Eles aparecem na análise de cada partida.
download-part = Aqui está a parte { $part } do que guardo sobre você. Já vem mais.
download-last = Aqui está a parte { $part }, a última. Os baralhos ficam de fora, pois têm cartas de outras pessoas. Eles aparecem na análise de cada partida.
download-ask = { FORM($wanted, "one") } (lugar { $seat })
download-empty = Não guardo nada sobre você, então não há o que baixar.
download-too-often = Você acabou de pedir uma cópia. Tente de novo em um minuto.
too-long = Ficou longo demais. O máximo aqui é de { $most } caracteres.
erase-confirm = Apagar seu ID, nome, pontos e preferências de todos os lugares? Você sai de qualquer jogo em que estiver. Os outros mantêm os pontos e veem você como uma pessoa sem nome. As mensagens já postadas ficam nos canais. Uma expulsão de mesa, torneio ou ranking continua valendo. **Não dá para desfazer.**
erase-done = Seus dados foram apagados. Se jogar de novo, você começa do zero.

admin-title =
    ### Configurações do servidor
    -# As novas mesas começam assim. Cada host ainda pode mudar a sua.
admin-rules = **Regras** · { $game }
admin-pace = **Ritmo dos robôs**
    .short = Ritmo dos robôs
pace-brisk = Rápido
pace-steady = Normal
pace-slow = Lento
admin-threads =
    {""}**Mesas em tópicos**
    -# Cada mesa abre num tópico e deixa só uma linha no canal.
admin-language = **Idioma** das novas mesas
    .automatic = O do servidor, se for uma comunidade; senão, o do host
admin-role = **Cargo a mencionar** quando uma mesa abre, no máximo a cada dez minutos
    .short = Nenhum cargo
admin-season =
    {""}**Temporada { $season }**
    -# Uma nova temporada zera os rankings.
season-confirm = Encerrar a temporada { $season } e iniciar a { $next }? Os rankings e os ratings recomeçam do zero. A temporada { $season } continua no menu de períodos do ranking, assim como “Desde sempre”.
role-everyone = Não vou mencionar todo mundo. Crie um cargo para quem quer jogar e escolha esse.
role-not-mentionable = Salvo, mas { $role } só recebe notificação se você ativar “Permitir que qualquer um @mencione este cargo” nas configurações do cargo.
needs-a-moderator = Para isso, você precisa da permissão “Gerenciar mensagens” ou “Gerenciar servidor”.
needs-manage-server = Para isso, você precisa da permissão “Gerenciar servidor”.
