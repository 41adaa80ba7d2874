kicked =
    { $phase ->
        [lobby] { $name } está fora desta mesa.
       *[play] { $name } está fora desta mesa, e um robô ficou no lugar.
    }
kick-gives-up = Expulsar { $name }? Como você está perdendo, isso conta como desistir, e você não pode mais ganhar esta partida.
kick-kept = Ninguém foi expulso.
kicked-computer = Só dá para expulsar pessoas. Antes da partida, o chefe da mesa pode tirar um robô em **Robôs**.
brought-down = Estou levando a mesa para o fim da conversa.
end-confirm =
    { $phase ->
        [lobby] Fechar esta mesa?
        [practice] Encerrar seu treino? Ele não vai valer pontos.
       *[play] Encerrar esta partida para todo mundo? As que já terminaram continuam no ranking.
    }
end-decided = Ninguém mais alcança quem está na frente, então a partida vai valer como está.
end-forfeited = Alguém desistiu quando estava perdendo, então a vitória vai para quem está na frente.
end-gives-up = Você está perdendo, então esta partida vai contar como derrota sua.
end-gives-up-match = Você está perdendo a série. Se encerrar agora, ganha quem está na frente.
end-done =
    { $phase ->
        [practice] Seu treino acabou.
       *[play] A mesa fechou.
    }
end-kept = A mesa continua aberta.

way-newer-table = Já tem uma mesa nova aqui.
way-join = Toque em **Entrar** para pegar um lugar.
way-wait = Você pode assistir a esta partida e jogar a próxima.
way-computer = O chefe da mesa pode tirar um robô para você entrar.
way-parent = Você pode abrir outra mesa em { $channel }.
button-watch = Assistir
button-second-table = Jogar em outra mesa

refused-table-size = O jogo precisa de dois a seis jogadores. Espere alguém chegar ou chame um robô.
refused-no-such-dealer = Quem dá as cartas precisa estar na mesa.
refused-not-a-deck = O baralho precisa ter as 52 cartas.
refused-no-such-rule = Essa regra da casa não existe.
refused-deal-all-with-two = Para dar todas as cartas, precisa ter três jogadores ou mais: com dois, quem começa sempre ganha.
refused-deal-all-with-pairs = Não dá para jogar com pares e dar todas as cartas: quase todos os pares sairiam antes do primeiro pedido.
refused-deal-all-with-early = Não dá para acabar mais cedo e dar todas as cartas: sem monte, a partida acabaria na hora.
refused-first-out-in-match = Numa série, o que conta são as cartas baixadas, então ela não combina com “Bateu, ganhou”. Escolha só uma das duas coisas.
refused-at-once-with-pass-to-asked = Em “Todos de uma vez” ninguém passa a vez, então não combina com “Quem não tem joga”.
refused-at-once-with-book-turn = Em “Todos de uma vez” ninguém joga de novo, então não combina com “Prêmio por boa pesca”.
refused-deal-over = Esta partida acabou. Toque em **Próxima partida** para continuar a série.
refused-not-your-turn = Agora não é sua vez, é a de { $turn }.
refused-asked-self = Não dá para pedir as suas próprias cartas. Escolha outra pessoa.
refused-target-not-seated = Essa pessoa não está jogando nesta mesa. Peça a alguém que esteja.
refused-target-has-no-cards = { $target } está sem cartas. Peça a outra pessoa.
refused-rank-booked = Já baixaram { FORM($ranks, "the") }. Peça outra coisa.
refused-rank-not-held = Você não tem { FORM($ranks, "none") }. Só vale pedir cartas iguais a uma das suas.
refused-suit-needed = Aqui você pede a carta exata. Escolha qual.
refused-suit-not-allowed = Aqui você pede { FORM($ranks, "the") } de uma vez, e não uma carta só.
refused-card-held = Você já tem { $wanted }. Peça uma carta que está faltando.
refused-card-laid = Já baixaram { $wanted }. Peça outra carta.
refused-no-such-card = Essa carta não existe.
refused-other-game = Aqui estão jogando outro jogo.
refused-no-table = Não tem nenhuma partida aqui. Abra uma mesa com `/gofish start`, ou treine com `/gofish practice`.
    .buttons = Não tem nenhuma partida aqui.
refused-table-closed = Essa partida já acabou.
refused-table-exists = Este canal já tem uma mesa.
refused-table-full = Esta mesa está lotada: só cabem seis.
refused-already-seated = Você já tem lugar nesta mesa.
refused-already-dealt = As cartas já foram dadas.
refused-not-dealt = As cartas ainda não foram dadas. Quando todos entrarem, { $host } toca em **Dar cartas**.
refused-not-seated = Você não está jogando nesta mesa.
refused-barred = Expulsaram você desta mesa, então não dá para voltar a ela.
refused-away = Um robô está jogando no seu lugar. Você pode voltar.
refused-see-below = Não deu para fazer isso.
refused-already-left = Você já saiu desta mesa.
refused-already-here = Você já está na partida.
refused-stale = Isso era de uma jogada que já passou, então não fiz nada. Suas cartas agora são estas.
refused-too-many-plans = Você já planejou três pedidos, que é o máximo.
refused-not-your-button = Esse botão é de outra pessoa ou de outra mesa.
refused-seat-taken = Alguém acabou de pegar esse lugar.
refused-host-only = Só { $host }, que é chefe da mesa, pode fazer isso.
refused-host-or-moderator-only = Só { $host }, que é chefe da mesa, ou um moderador pode fazer isso.
refused-host-idle = Só { $host }, que é chefe da mesa, pode fazer isso. Mas faz tempo que nada acontece, então você pode virar chefe. Todo mundo vai ficar sabendo.
refused-host-active = { $host } ainda é chefe da mesa, e por enquanto você não pode assumir.
refused-too-many-tables = Você já é chefe de { $most } mesas abertas, que é o máximo por pessoa. Termine ou feche uma primeiro.
host-claimed =
    Agora você é chefe da mesa. { $phase ->
        [lobby] Quando todos entrarem, toque em **Dar cartas**.
       *[play] Você pode expulsar alguém ou encerrar a partida.
    }
refused-kicked-self = Você não pode se expulsar, mas pode sair.
refused-not-at-table = Essa pessoa não está nesta mesa.
refused-no-computer = Esse robô não está nesta mesa.
refused-still-in-play = Essa partida ainda não acabou, então as cartas continuam escondidas.
host-claimable = Se essa pessoa não fizer nada até { $when }, qualquer jogador pode virar chefe da mesa.
unknown-rank =
    { $deck ->
        [families] Não entendi que família é “{ $text }”. Tente um nome como `Siri` ou `Mamãe Lontra`.
        [creatures] Não entendi que bicho é “{ $text }”. Tente um nome como `Siri`, ou o emoji dele.
       *[cards] Não entendi que carta é “{ $text }”. Tente de `2` a `10`, `J`, `Q`, `K` ou `A`, ou uma palavra como `damas`.
    }
unknown-suit =
    { $deck ->
        [families] Não entendi quem da família é “{ $text }”. Tente `Papai`, `Mamãe`, `Irmão` ou `Irmã`.
       *[cards] Não entendi que naipe é “{ $text }”. Tente `espadas`, `copas`, `ouros` ou `paus`.
    }
did-you-mean = Não entendi, então não pedi nada. Você queria pedir **{ FORM($wanted, "the") }**?
    .button = Pedir { FORM($wanted, "the") }
    .from = Não entendi, então não pedi nada. Você queria pedir **{ FORM($wanted, "the") }** a { $name }?
which-rank = “{ $text }” quer dizer coisas diferentes nos idiomas daqui, então não pedi nada. Era uma destas cartas?
two-cards = “{ $first }” e “{ $second }” são cartas diferentes. Escolha uma só.
needs-a-server = Isso só funciona num servidor ou num grupo. Aqui você pode jogar contra robôs.
needs-permissions = Para abrir uma mesa aqui, preciso de **{ $missing }**. Fale com um moderador ou tente outro canal.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos
permission-attach-files = Anexar arquivos
thread-locked = Este tópico está trancado, então não dá para jogar nele. Peça a um moderador para destrancar.
unknown-control = Não conheço esse botão, então nada mudou. Use `/gofish hand` para ver como está o jogo.
    .buttons = Não conheço esse botão, então nada mudou. Toque em **Minha mão** para ver como está o jogo.
unknown-command = Esse comando não funcionou, então nada mudou. Reinicie o Discord para atualizar os comandos e tente de novo.
too-fast = Foi rápido demais para mim, então não fiz nada. Tente de novo daqui a pouco.
restarting = Estou reiniciando, então não fiz isso. Sua partida está salva: tente de novo daqui a pouco.
table-unreadable = Não consigo mais ler a partida salva desta mesa, então não dá para continuar.
storage-trouble =
    { $what ->
        [move] Essa jogada não foi feita
       *[other] Não consegui fazer isso
    }: { $trouble ->
        [full] meu disco está cheio
        [locked] meu banco de dados está travado
        [damaged] meu banco de dados está com defeito
       *[other] estou sem acesso ao meu banco de dados
    }. Tente de novo daqui a pouco. Se continuar assim, avise quem cuida deste bot.
storage-unconfirmed = Minha conexão com o banco de dados caiu na hora de salvar, então não sei se deu certo. Daqui a pouco, use `/gofish hand` para ver como está o jogo.
    .buttons = Minha conexão com o banco de dados caiu na hora de salvar, então não sei se deu certo. Daqui a pouco, toque em **Minha mão** para ver como está o jogo.
unexpected-error = Deu algum problema aqui comigo. Use `/gofish hand` para ver como está o jogo.
    .buttons = Deu algum problema aqui comigo. Toque em **Minha mão** para ver como está o jogo.
