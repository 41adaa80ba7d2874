button-join = Entrar
button-leave = Sair
button-deal = Dar cartas
button-house-rules = Regras da casa
button-computers = Robôs
button-options = Opções
button-hand = Minha mão
button-rules = Regras
button-back = Voltei
button-resume = Retomar
button-next-deal = Próxima partida
button-menu = Menu
button-quit = Sair do jogo
button-ask-to-end = Encerrar jogo…
button-kick = Expulsar alguém…
button-bring-down = Descer a mesa
button-preferences = Preferências
button-privacy = Privacidade
button-report-problem = Relatar um problema
button-privacy-policy = Política de privacidade
button-new-thread = Abrir mesa em novo tópico
button-add-to-server = Adicionar ao servidor
button-add-to-account = Adicionar à minha conta
button-claim-host = Virar host
button-to-help = Voltar à ajuda
button-take-over = Substituir { $name }
button-rematch = Revanche
button-new-table = Nova mesa
button-end = Encerrar jogo
button-keep = Continuar
button-add = + { $level }
button-remove = Tirar
button-refresh = Atualizar
button-wait = Entrar na próxima
button-stop-waiting = Liberar meu lugar
button-alerts-on = Avisar quando abrir mesa
button-alerts-off = Parar de avisar
button-change = Mudar
button-done = Pronto
button-cancel = Cancelar
button-new-season = Nova temporada
button-start-season = Iniciar nova temporada
button-download = Baixar meus dados
button-erase = Apagar meus dados
button-erase-for-good = Apagar de vez
switch-on = Sim ✓
switch-off = Não

turn = { $name }, sua vez
turn-timed = { $name }, sua vez · até { $when }
turn-warning = ⏰ { $name }, sua vez · jogue até { $when }, ou um robô joga
turn-computer = { $name } está pensando…
turn-stand-in = Um robô está jogando por { $name }…
seat = { $name } { count-cards }
seat-with-books = { $name } { count-cards }, { $books }
pile =
    { $cards ->
        [0] monte vazio
       *[other] monte { $cards }
    }
table-coming = 🐟 Só um instante…
menu-title = ### Menu
table-moved = 🐟 A mesa está mais abaixo.
match-so-far = Série até { $total } · antes desta partida: { $totals }
pause-nobody-here = ⏸️ **Em pausa:** não há ninguém aqui. Quem está no jogo pode retomar, e qualquer pessoa pode abrir outro com `/gofish start`.
    .buttons = ⏸️ **Em pausa:** não há ninguém aqui. Quem está no jogo pode retomar.
pause-expires = A mesa fecha, sem valer pontos, em { $when }.
pause-no-permission = ⏸️ **Em pausa:** perdi uma permissão aqui. Preciso de “Ver canal” e “Enviar mensagens” (num tópico, “Enviar mensagens em tópicos”). Nada se perdeu: quando a moderação resolver, toque em **Retomar**.
pause-thread-locked = ⏸️ **Em pausa:** este tópico está trancado. Nada se perdeu: quando a moderação destrancar, toque em **Retomar**.
pause-out-of-reach = ⏸️ **Em pausa:** neste chat, só posso falar logo depois que alguém toca num botão. Nada se perdeu: toque em **Retomar**.
pause-post-refused = ⏸️ **Em pausa:** o Discord recusou minha última mensagem, talvez por uma regra do AutoMod. Nada se perdeu: toque em **Retomar** para tentar de novo.
closed-finished = Este jogo acabou.
closed-ended = Este jogo foi encerrado.
ended-by = { $name } encerrou este jogo.
    .moderator = A moderação encerrou este jogo.
closed-deserted = Todo mundo saiu, e a mesa fechou.
closed-expired = Esta mesa ficou parada por muito tempo e fechou.
closed-replaced = Este jogo deu lugar a outro.
closed-channel-gone = O canal desta mesa não existe mais.
closed-bot-removed = Fui removido deste servidor, e isso encerrou este jogo.
closed-unreadable = O registro desta mesa foi corrompido.
closed-never-shown =
    O Discord não me deixa postar aqui, então não abri a mesa.
    - Num tópico privado, me @mencione uma vez para eu entrar.
    - No chat de um canal de voz, peça à moderação que me dê a permissão “Conectar”.
    Depois tente de novo, ou comece em outro canal.
    .outside = Neste servidor, só você vê minhas respostas, então ninguém mais veria a mesa. Para abrir uma aqui, é preciso ter “Usar aplicativos externos”, a não ser que a moderação me adicione ao servidor. Você ainda pode jogar um treino.
    .group = O Discord não me deixou postar aqui, então não abri a mesa. Tente de novo.
closed-lost = Perdi esta mesa de vista antes de o jogo começar, então ela fechou.
closed-unscored = A partida inacabada não vale pontos.
closed-scored = Vale o placar do momento, com vitória para { $names }.
closed-match = A série fica com { $names }.

story-opened = 🐟 **Go Fish** · { $game }
story-handover = { $new } entra no lugar de { $old }.
note-timed-out = ⏰ O tempo de { $name } acabou, e um robô faz esta jogada.
note-went-away = ⏰ O tempo de { $name } acabou de novo. Um robô fica no lugar até a pessoa voltar.
note-came-back = { $name } voltou.
note-left = { $name } saiu. Um robô assume o lugar.
note-kicked = Expulsaram { $name }. Um robô assume o lugar.
note-gave-up = { $name } estava perdendo, então isso conta como desistência.
note-became-host = { $name } agora é host.
sheet-title = **Placar** · série até { $total }
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [1] { $names } saiu. Se ninguém pegar o lugar, ele fica com um robô.
       *[other] { $names } saíram. Se ninguém pegar os lugares, eles ficam com robôs.
    }
next-deal = Qualquer pessoa da mesa pode começar a próxima partida.
next-deal-timed = Qualquer pessoa da mesa pode começar a próxima partida até { $when }. Depois, ela começa sozinha.
hand-moved = 🐟 Suas cartas foram para outra mensagem.
left-game =
    { $state ->
        [paused] Você saiu, e a mesa está em pausa. Dá para voltar ao seu lugar.
        [between] Você saiu. Se não voltar antes, um robô assume seu lugar na próxima partida.
        [match] Você saiu, e um robô joga no seu lugar. Dá para voltar até a próxima partida.
       *[deal] Você saiu, e um robô joga no seu lugar. Dá para voltar até o fim da partida.
    }
    .over = Você saiu deste jogo, e ele já acabou.
took-over = O lugar é seu, com os pontos. Suas cartas aparecem aqui na próxima partida.
