kicked =
    { $phase ->
        [lobby] { $name } não está mais nesta mesa.
       *[play] { $name } não está mais nesta mesa, e um robô assumiu o lugar.
    }
kick-gives-up = Tirar { $name }? Você está perdendo, então isso conta como desistência e você não poderá mais vencer.
kick-kept = Ninguém foi tirado.
kicked-computer = Não dá para expulsar um robô. Antes de o jogo começar, o host pode tirá-lo em **Robôs**.
brought-down = A mesa está descendo para o fim do chat.
end-confirm =
    { $phase ->
        [lobby] Fechar esta mesa?
        [practice] Encerrar seu treino? Ele não vai valer pontos.
       *[play] Encerrar este jogo para todos? As partidas concluídas ficam no ranking.
    }
end-decided = Ninguém mais alcança quem está na frente, então a partida vale como está.
end-forfeited = Alguém desistiu quando estava perdendo, então esta partida vai contar como vitória de quem lidera.
end-gives-up = Você está perdendo, então esta partida vai contar como derrota sua.
end-gives-up-match = Você está perdendo a série, então ela fica com quem lidera.
end-done =
    { $phase ->
        [practice] Seu treino acabou. `/gofish practice` começa outro.
       *[play] A mesa fechou.
    }
    .buttons =
        { $phase ->
            [practice] Seu treino acabou.
           *[play] A mesa fechou.
        }
end-kept = A mesa continua aberta.

refused-table-size = Go Fish precisa de dois a seis jogadores. Espere alguém ou adicione um robô.
refused-no-such-dealer = Quem dá as cartas precisa estar na mesa.
refused-not-a-deck = O baralho precisa ter as 52 cartas.
refused-no-such-rule = Essa regra da casa não existe.
refused-deal-all-with-two = Para dar todas as cartas, é preciso ter três ou mais jogadores: com dois, quem começa sempre vence.
refused-deal-all-with-pairs = “Pares” não combina com “Dar todas as cartas”: a maioria dos pares sairia antes do primeiro pedido.
refused-deal-all-with-early = “Fim antecipado” não combina com “Dar todas as cartas”: sem monte, a partida acabaria na hora.
refused-first-out-in-match = Não dá para jogar “Bateu, ganhou” em série, porque a série conta o que cada pessoa baixa. Escolha uma coisa ou outra.
refused-deal-over = Esta partida acabou. Toque em **Próxima partida** para continuar.
refused-not-your-turn = Não é sua vez: quem pede agora é { $turn }.
refused-asked-self = Não dá para pedir suas próprias cartas. Escolha outra pessoa.
refused-target-not-seated = Essa pessoa não está nesta mesa. Peça a quem está jogando.
refused-target-has-no-cards = { $target } está sem cartas. Peça a outra pessoa.
refused-rank-booked =
    { $unit ->
        [book] A quadra de { $ranks } já foi baixada
       *[other] Já baixaram { FORM($ranks, "gender") ->
            [f] todas as
           *[m] todos os
        } { $ranks }
    }. Peça outra coisa.
refused-rank-not-held =
    Você não tem { FORM($ranks, "none") }, e só vale pedir { $deck ->
        [families] uma família
        [creatures] um bicho
       *[cards] um valor
    } que está na sua mão.
refused-suit-needed = Aqui se pede a carta exata. Escolha qual.
refused-suit-not-allowed =
    Aqui você pede { FORM($ranks, "gender") ->
        [f] todas as
       *[m] todos os
    } { $ranks }, e não uma carta exata.
refused-card-held = Você já tem { $wanted }. Peça uma carta que você não tem.
refused-card-laid = A carta { $wanted } já foi baixada. Peça outra.
refused-no-table = Não há jogo aqui. Abra um com `/gofish start` ou treine com `/gofish practice`.
    .buttons = Não há jogo aqui.
refused-table-closed = Esse jogo acabou. Abra outro com `/gofish start`.
    .buttons = Esse jogo acabou. O botão na última mensagem dele abre outro.
refused-table-exists =
    Este canal já tem uma mesa. { $phase ->
        [lobby] Toque em **Entrar** nela
       *[play] Espere o jogo acabar
    } ou abra a sua em outro lugar.
refused-table-full = A mesa está cheia: jogam no máximo seis.
refused-already-seated = Você já tem um lugar nesta mesa.
refused-already-dealt = As cartas já foram dadas.
refused-not-dealt = As cartas ainda não foram dadas. { $host } toca em **Dar cartas** quando todos entrarem.
refused-not-seated =
    Você não está jogando nesta mesa. { $phase ->
        [lobby] Toque em **Entrar** para pegar um lugar.
       *[play] Fique à vontade para assistir, ou experimente `/gofish practice`.
    }
    .buttons =
        Você não está jogando nesta mesa. { $phase ->
            [lobby] Toque em **Entrar** para pegar um lugar.
           *[play] Fique à vontade para assistir, ou jogue um treino pelo **Menu**.
        }
refused-barred = Expulsaram você desta mesa, e não dá para voltar a ela.
refused-away = Um robô está jogando no seu lugar. Toque abaixo para voltar.
refused-already-left = Você já saiu desta mesa.
refused-already-here = Você já está no jogo. Esse botão é para quem está ausente.
refused-stale = Isso era de uma jogada anterior, então não valeu. Veja como está o jogo.
refused-not-your-button = Esse botão é de outra pessoa ou de outra mesa.
refused-seat-taken = Alguém acabou de pegar esse lugar.
refused-host-only = Só { $host }, que é host, pode fazer isso.
refused-host-or-moderator-only = Só { $host }, que é host, ou a moderação pode fazer isso.
refused-host-idle = Só { $host }, que é host, pode fazer isso. Como a mesa está parada há um tempo, você pode virar host. Todos vão ficar sabendo.
refused-host-active = { $host } continua como host: a mesa não está parada, ou você não pode assumi-la.
refused-too-many-tables = Você é host de { $most } mesas abertas, o máximo por pessoa. Termine uma, ou feche com `/gofish end` no canal dela.
    .buttons = Você é host de { $most } mesas abertas, o máximo por pessoa. Termine ou feche uma antes.
host-claimed =
    { $phase ->
        [lobby] Agora você é host. Toque em **Dar cartas** quando todos entrarem.
       *[play] Agora você é host e pode usar `/gofish kick` e `/gofish end`.
    }
    .buttons =
        { $phase ->
            [lobby] Agora você é host. Toque em **Dar cartas** quando todos entrarem.
           *[play] Agora você é host. No **Menu**, dá para expulsar alguém ou encerrar o jogo.
        }
refused-kicked-self = Você não pode se expulsar. Use `/gofish leave`.
    .buttons = Você não pode se expulsar. Dá para sair pelo **Menu**.
refused-not-at-table = Essa pessoa não está nesta mesa.
refused-no-computer = Esse robô não está nesta mesa.
refused-still-in-play = Essa partida não acabou, então as cartas continuam escondidas.
host-claimable = Se a mesa seguir parada, qualquer pessoa dela pode virar host às { $when }.
unknown-rank =
    { $deck ->
        [families] Não entendi que família é “{ $text }”. Tente um nome como `Caranguejo` ou `Mamãe Lontra`.
        [creatures] Não entendi que bicho é “{ $text }”. Tente um nome como `Caranguejo`, ou o emoji dele.
       *[cards] Não entendi que valor é “{ $text }”. Tente de `2` a `10`, `J`, `Q`, `K` ou `A`, ou uma palavra como `sete`.
    }
unknown-suit =
    { $deck ->
        [families] Não entendi que membro da família é “{ $text }”. Tente `Papai`, `Mamãe`, `Irmão` ou `Irmã`.
       *[cards] Não entendi que naipe é “{ $text }”. Tente `espadas`, `copas`, `ouros` ou `paus`.
    }
did-you-mean = Não entendi, então não pedi nada. Você quis dizer **{ $wanted }**?
    .button = Quis dizer { $wanted }?
    .from = Não entendi, então não pedi nada. Você quis pedir **{ FORM($wanted, "one") }** a { $name }?
which-rank = “{ $text }” muda de sentido entre os idiomas daqui, então não pedi nada. Era uma destas opções?
two-cards = “{ $first }” e “{ $second }” são cartas diferentes. Peça uma só.
needs-a-server = Isso funciona em servidores e grupos. Aqui você pode jogar com `/gofish practice`.
needs-permissions =
    Não posso manter uma mesa aqui sem { $count ->
        [1] esta permissão
       *[other] estas permissões
    }: **{ $missing }**. Fale com a moderação ou tente outro canal.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos
permission-attach-files = Anexar arquivos
thread-locked = Este tópico está trancado, então não posso manter uma mesa nele. Peça à moderação para destrancar.
unknown-control = Não conheço esse botão, então nada mudou. `/gofish hand` mostra como está o jogo.
    .buttons = Não conheço esse botão, então nada mudou. **Minha mão** mostra como está o jogo.
unknown-command = Não consegui executar esse comando, então nada mudou. Reinicie o Discord para atualizar os comandos e tente de novo.
too-fast = Foi rápido demais para mim, e não fiz isso. Tente de novo daqui a pouco.
restarting = Estou reiniciando, então não fiz isso. Seu jogo está salvo: tente de novo daqui a pouco.
table-unreadable = O registro desta mesa está corrompido, e ela não pode continuar. `/gofish start` abre outra.
    .buttons = O registro desta mesa está corrompido, e ela não pode continuar. Quem tem o app pode abrir outra.
storage-trouble =
    { $what ->
        [move] A jogada não foi feita
       *[other] Isso não foi feito
    }: { $trouble ->
        [full] meu disco está cheio
        [locked] meu banco de dados está bloqueado
        [damaged] meu banco de dados está corrompido
       *[other] não consigo acessar meu banco de dados
    }. Tente de novo daqui a pouco e, se continuar assim, avise quem cuida deste bot.
storage-unconfirmed = Minha conexão com o banco de dados caiu enquanto eu salvava, então não sei se deu certo. Daqui a pouco, `/gofish hand` mostra como está o jogo.
    .buttons = Minha conexão com o banco de dados caiu enquanto eu salvava, então não sei se deu certo. Daqui a pouco, **Minha mão** mostra como está o jogo.
unexpected-error = Algo deu errado do meu lado. `/gofish hand` mostra como está o jogo.
    .buttons = Algo deu errado do meu lado. **Minha mão** mostra como está o jogo.
