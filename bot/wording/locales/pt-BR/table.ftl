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
button-quit = Sair da partida
button-ask-to-end = Encerrar partida…
button-kick = Expulsar alguém…
button-bring-down = Trazer a mesa para baixo
button-preferences = Preferências
button-privacy = Privacidade
button-report-problem = Avisar de um problema
button-privacy-policy = Política de privacidade
button-new-thread = Abrir mesa num tópico novo
button-add-to-server = Adicionar a um servidor
button-add-to-account = Adicionar à minha conta
button-claim-host = Virar chefe da mesa
button-to-help = Voltar à ajuda
button-take-over = Substituir { $name }
button-rematch = Revanche
button-new-table = Nova mesa
button-end = Encerrar partida
button-keep = Continuar jogando
button-add = + { $level }
button-remove = Tirar
button-refresh = Atualizar
button-wait = Entrar na próxima
button-stop-waiting = Liberar meu lugar
button-alerts-on = Me avisar quando abrir mesa
button-alerts-off = Parar de avisar
button-change = Mudar
button-done = Pronto
button-cancel = Cancelar
button-new-season = Nova temporada
button-start-season = Começar a nova temporada
button-download = Baixar meus dados
button-erase = Apagar meus dados
button-erase-for-good = Apagar de vez
switch-on = Sim ✓
switch-off = Não

turn = { $name }, sua vez
    .several = { $name }, vez de vocês
turn-timed = { $name }, sua vez · jogue até { $when }
    .several = { $name }, vez de vocês · joguem até { $when }
turn-warning = ⏰ { $name }, sua vez · jogue até { $when }, senão um robô joga por você
    .several = ⏰ { $name }, vez de vocês · joguem até { $when }, senão um robô joga por vocês
turn-chosen = ✅ Quem já escolheu: { $names }
turn-computer = { $name } está pensando…
turn-stand-in = Um robô está jogando por { $name }…
pile =
    { $cards ->
        [0] monte vazio
       *[other] **{ $cards }** no monte
    }
table-coming = 🐟 Só um instante…
menu-title = ### Menu
table-moved = 🐟 A mesa foi mais para baixo.
match-so-far = Série até { $total } · antes desta partida: { $totals }
pause-nobody-here = ⏸️ **Em pausa:** não tem ninguém aqui. Quem estava jogando pode retomar.
pause-expires = Se ninguém voltar, a mesa fecha em { $when }.
pause-no-permission = ⏸️ **Em pausa:** perdi uma permissão aqui. Preciso de “Ver canal” e “Enviar mensagens” (num tópico, “Enviar mensagens em tópicos”). A partida está salva: quando um moderador resolver, toque em **Retomar**.
pause-thread-locked = ⏸️ **Em pausa:** este tópico está trancado. A partida está salva: quando um moderador destrancar, toque em **Retomar**.
pause-out-of-reach = ⏸️ **Em pausa:** neste chat, só posso falar logo depois que alguém toca num botão. A partida está salva: toque em **Retomar**.
pause-post-refused = ⏸️ **Em pausa:** o Discord barrou minha última mensagem, talvez por uma regra do AutoMod. A partida está salva: toque em **Retomar** para tentar de novo.
closed-finished = Esta partida acabou.
closed-ended = Esta partida foi encerrada.
ended-by = { $name } encerrou esta partida.
    .moderator = Um moderador encerrou esta partida.
closed-deserted = Todo mundo saiu, então a mesa fechou.
closed-expired = Ficou muito tempo sem ninguém jogar, então a mesa fechou.
closed-replaced = Esta partida deu lugar a outra.
closed-channel-gone = O canal desta mesa não existe mais.
closed-bot-removed = Me tiraram deste servidor, então a partida acabou.
closed-unreadable = Os dados desta mesa estavam com defeito.
closed-never-shown =
    O Discord não me deixa postar aqui, então não abri a mesa.
    - Num tópico privado, me @mencione uma vez para eu entrar.
    - No chat de um canal de voz, peça a um moderador para me dar a permissão “Conectar”.
    Depois tente de novo, ou comece em outro canal.
    .outside = Neste servidor, só você vê minhas respostas, então ninguém mais veria a mesa. Para abrir uma aqui, você precisa da permissão “Usar aplicativos externos”, ou um moderador precisa me adicionar ao servidor. Você ainda pode jogar um treino.
    .group = O Discord não me deixou postar aqui, então não abri a mesa. Tente de novo.
closed-lost = Perdi esta mesa de vista antes de a partida começar, então ela fechou.
closed-unscored = A partida que ficou pela metade não conta.
closed-scored = Vale o placar como estava, com vitória de { $names }.
closed-match = A série fica com { $names }.

story-opened = 🃏 **{ $game }**
story-handover = { $new } entra no lugar de { $old }.
note-timed-out = ⏰ O tempo de { $name } acabou, então um robô joga desta vez.
note-went-away = ⏰ Parece que { $name } não está aqui. Enquanto não voltar, um robô fica no lugar.
note-came-back = { $name } voltou.
note-left = { $name } saiu. Um robô fica no lugar.
note-kicked = Expulsaram { $name }. Um robô fica no lugar.
note-gave-up = { $name } estava perdendo, então isso conta como desistir.
note-became-host = Agora { $name } é chefe da mesa.
sheet-title = **Placar** · série até { $total }
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [1] { $names } saiu. Se ninguém pegar o lugar, entra um robô.
       *[other] { $names } saíram. Se ninguém pegar os lugares, entram robôs.
    }
next-deal = Qualquer jogador pode começar a próxima partida.
next-deal-timed = Qualquer jogador pode começar a próxima partida. Senão, ela começa sozinha às { $when }.
left-game =
    { $state ->
        [paused] Você saiu, e a mesa está em pausa. Dá para voltar ao seu lugar.
        [between] Você saiu. Se não voltar antes da próxima partida, um robô fica no seu lugar.
        [match] Você saiu, e um robô está jogando no seu lugar. Dá para voltar até a próxima partida começar.
       *[deal] Você saiu, e um robô está jogando no seu lugar. Dá para voltar até o fim da partida.
    }
    .over = Você saiu desta partida, e ela já acabou.
took-over = O lugar agora é seu, com os pontos e tudo. Suas cartas vão aparecer aqui na próxima partida.
