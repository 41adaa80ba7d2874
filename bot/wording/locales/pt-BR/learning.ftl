lesson = 💡 { $lesson }
lesson-asked = Se { $name } pediu { FORM($wanted, "one") }, é porque tem { $one }.
lesson-holds = { $name } agora tem pelo menos { $held }.
lesson-sure-catch =
    { $asking ->
        [card] Você também tem { $one }: pedir { $card } é acerto garantido.
       *[rank] Você também tem { $one }: é acerto garantido.
    }
lesson-lacks =
    { $asking ->
        [card] { $name } não tem { $wanted }. Isso só elimina uma carta.
       *[rank] { $name } não tem { FORM($wanted, "none") }, ao menos até pegar mais cartas.
    }
lesson-gave-away = Agora todos sabem que você tem pelo menos { $held }.
lesson-rank-closed =
    Pode esquecer { FORM($ranks, "the") }: já baixaram { FORM($ranks, "gender") ->
        [f] as
       *[m] os
    } quatro.
lesson-pair-laid = Saiu um par de { $ranks }, mas o outro segue em jogo.
lesson-nothing-proved = Aqui todos podem pedir { FORM($ranks, "one") }, então pedir não prova nada.
advice = 💡 Tente pedir **{ FORM($wanted, "one") }** a { $name }.
why-sure-book = { $name } com certeza tem o resto { unit.of-the }.
why-starts-a-book = Você sabe onde está o resto: é { unit.sure }.
why-sure-catch =
    Não tem erro: { $asking ->
        [card] você viu { $name } pegar essa carta.
       *[rank] { $name } tinha { FORM($ranks, "one") } e ainda tem.
    }
why-elimination = Não tem erro: as cartas só podem estar ali.
why-ask-again = Peça de novo: não revela nada, e { $name } já comprou.
why-known-holder = { $name } tem { $one }: adivinhe qual.
why-keeps-secrets = Não revela nada: já sabem que você tem { FORM($ranks, "one") }.
why-not-likelier = Um palpite melhor revelaria { FORM($secret, "your") }.
    .trade = Revela { FORM($ranks, "your") }, mas esconde { FORM($secret, "your") }.
why-longest-rank = Você já tem várias cartas { unit.of-the }.
why-biggest-hand = { $name } tem a maior mão onde a carta pode estar.
why-likeliest = Não há palpite muito melhor.
why-safe-miss = Você vai errar, mas pesca e não revela nada.
why-only-fishing = Ninguém tem cartas como as suas: vá pescar.
why-saved =
    { $count ->
        [1] O acerto ✓ pode esperar: é cedo para revelar { FORM($ranks, "your") }.
       *[other] Os acertos ✓ podem esperar: revelam demais.
    }
chance-good = A chance é boa.
chance-fair = A chance é razoável.
chance-slim = A chance é pequena.
advice-catches = ✓ Acerto garantido: pedir { $asks }.
advice-misses = ✗ Erro garantido: pedir { $asks }.
advice-saved = Um acerto que não fecha { unit } mostra suas cartas a todos, e quem pescar a última pode levá-las. Ninguém sabe que você tem essas, então dá para esperar enquanto houver monte.
advice-given-away = Todos sabem que você tem pelo menos { $held }.
advice-ask = { FORM($wanted, "one") } a { $name }
advice-more = e mais { $count }

review-title = 🔍 Análise
    .replay = 🔍 Análise da nova tentativa
review-luck =
    { $who ->
        [you] **Sorte** · você
       *[other] **Sorte** · { $name }
    } acertou { $catches } de { $asks ->
        [0] 0 pedidos
        [one] 1 pedido
       *[other] { $asks } pedidos
    }; o esperado era cerca de { $expected }.
review-moments =
    { $count ->
        [0] 💡 Nenhum vacilo nem jogada de mestre. O resto foi pura sorte.
        [1] 💡 O lance decisivo:
       *[other] 💡 Os lances decisivos:
    }
moment-lost-book =
    Havia { unit.sure }: bastava começar pedindo { FORM($wanted, "one") } a { $name }. A vez passou, e { FORM($ranks, "the") } foram para outra mão.
    .label =
        { $unit ->
            [pair] Par perdido
            [family] Família perdida
           *[book] Quadra perdida
        } · pedido { $move }
moment-sure-miss = Pelos pedidos anteriores, não tinha como acertar. Havia chance pedindo { FORM($wanted, "one") } a { $name }.
    .label = Erro garantido · pedido { $move }
moment-gave-away =
    Este pedido mostrou à mesa { $who ->
        [you] { FORM($ranks, "your") }
       *[other] { FORM($ranks, "the") } de quem pediu
    }, e depois { $name } levou { $lost }.
    .label = Segredo revelado · pedido { $move }
moment-deduction =
    Boa dedução: pelos pedidos até ali, não sobrava outro lugar para { FORM($ranks, "the") }, então { $name } tinha que ter { $asking ->
        [card] { $wanted }
       *[rank] { FORM($ranks, "gender") ->
            [f] alguma
           *[m] algum
        }
    }.
    .label = Boa dedução · pedido { $move }
moment-sure-book = Boa sacada: os pedidos anteriores mostravam que { $name } tinha o resto { unit.of-the }.
    .label =
        { $unit ->
            [pair] Par certeiro
            [family] Família certeira
           *[book] Quadra certeira
        } · pedido { $move }
review-position =
    { $move ->
        [0] Mãos iniciais
       *[other] Pedido { $move } de { $last }
    }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = sem cartas
review-race = Gráfico da disputa, que termina assim: { $standings }
review-step =
    .first = Início
    .back = ←
    .on = →
    .last = Fim
    .mine = Meu próximo pedido
    .all = Lance a lance
    .summary = Resumo
review-other = Analisar outra partida…
review-option =
    { $back ->
        [1] A última partida
       *[other] { $back } partidas atrás
    }{ $kind ->
        [practice] {" "}(treino)
       *[table] {""}
    }
review-empty = Ainda não há partida concluída para analisar aqui. Jogue uma com `/gofish practice` ou `/gofish start`.
    .buttons = Ainda não há partida concluída para analisar aqui.
review-out-of-sight = Essa partida foi jogada num lugar que você não vê daqui, então não posso mostrá-la.
verdict-chance =
    Pelo que se sabia, a chance era { $chance ->
        [good] boa
        [fair] razoável
       *[slim] pequena
    }.
verdict-only-ask = Não havia outro pedido possível.
verdict-all-sure = Aqui, qualquer pedido daria acerto.
verdict-sure-catch = Boa sacada: pelo que se sabia, era acerto garantido.
verdict-sure-catch-early = Era acerto garantido. O treinador teria esperado, pois não garantia { unit.the } e ainda era segredo.
verdict-sure-book-left = Havia { unit.sure }: bastava começar pedindo { FORM($wanted, "one") } a { $name }. O mais seguro é fechar logo.
verdict-forced-miss =
    { $who ->
        [you] Nada da sua mão
       *[other] Nada dessa mão
    } daria acerto aqui.
verdict-sure-miss = Pelos pedidos anteriores, não tinha como acertar.
verdict-safe-miss = Não tinha como acertar, mas o pedido não revelou nada. O treinador faria o mesmo.
verdict-as-advised = O treinador pediria o mesmo.
verdict-sure-catch-saved = Também havia um acerto garantido: pedir { FORM($wanted, "one") } a { $name }. O treinador também teria esperado, pois não garantia { unit.the } e ainda era segredo.
verdict-sure-catch-left = Havia um acerto garantido: pedir { FORM($wanted, "one") } a { $name }.
verdict-guess = Nada era garantido. O treinador pediria { FORM($wanted, "one") } a { $name }.

puzzle-title = 🧩 **Desafio** · { $day } · { $level }
puzzle-level = nível { $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = já baixadas: { $ranks }
puzzle-task =
    {""}**Ache a quadra garantida em { $asks ->
        [1] um pedido
       *[other] dois pedidos
    }.** { $tries ->
        [1] Última tentativa.
       *[other] Restam { $tries } tentativas.
    }
puzzle-right = ✅ { $name } entrega **{ $cards }**. Falta um pedido.
puzzle-wrong = ❌ Isso não garante quadra.
    .spare = ❌ É acerto, mas não dá quadra.
puzzle-outdated = Aquele desafio acabou. Este é o de hoje.
puzzle-solved =
    { $marks } **Resolvido { $tries ->
        [1] de primeira
       *[other] em { $tries } tentativas
    }!** { $streak ->
        [0] Sequência: 0 dias
        [one] Sequência: 1 dia
       *[other] Sequência: { $streak } dias
    }
puzzle-failed = { $marks } **Não foi desta vez.**
puzzle-next = O próximo sai às { $when }.
puzzle-invite = Tente você também com `/gofish puzzle`.
    .buttons = Para tentar, toque em **Menu** numa mesa daqui.
step-asked =
    No pedido { $number }, { $name } pediu { FORM($ranks, "one") }, então já tem { FORM($ranks, "gender") ->
        [f] uma
       *[m] um
    }.
step-took = No pedido { $number }, { $name } levou { $took }, então tem pelo menos { $held }.
step-drew-lucky = No pedido { $number }, { $name } pediu e pescou { FORM($ranks, "one") }, então tem pelo menos { $held }.
step-said-go-fish = No pedido { $number }, { $name } não tinha { FORM($ranks, "none") }, nem pegou depois.
step-handed-over =
    No pedido { $number }, { $name } entregou { FORM($ranks, "the") } que tinha, e não pegou { FORM($ranks, "gender") ->
        [f] outra
       *[m] outro
    } depois.
step-only-place-left =
    O monte acabou, então só { $name } pode ter { FORM($ranks, "gender") ->
        [f] as outras
       *[m] os outros
    } { $ranks }.
step-makes-book = Você tem { $held }, então pedir **{ FORM($ranks, "the") }** a { $names } fecha a quadra.

button-review = Análise
button-puzzle = Desafio do dia
