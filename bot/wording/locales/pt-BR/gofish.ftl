gofish-call-lobby = 🐟 { $name } abriu uma mesa de Pescaria ({ $game }).
gofish-call-friend = 🐟 { $name } convidou você para jogar Pescaria ({ $game }).
gofish-story-opened = 🐟 **Pescaria** · { $game }
gofish-thread-name = Pescaria de { $name } · { $game }
gofish-pause-nobody-here = ⏸️ **Em pausa:** não tem ninguém aqui. Quem estava jogando pode retomar, e qualquer um pode começar outra partida com `/gofish start`.
    .buttons = ⏸️ **Em pausa:** não tem ninguém aqui. Quem estava jogando pode retomar.

story-game-number = Partida { $deal }.
story-dealt =
    { $who ->
        [you] Você
       *[other] { $name }
    } deu as cartas.
story-took =
    { $who ->
        [you] Você
       *[other] { $name }
    } pegou { $hauls }.
story-haul =
    { $cards } de { $who ->
        [you] você
       *[other] { $name }
    }
story-cards = **{ $cards }**
story-none =
    mas { $who ->
        [you] você
       *[other] { $name }
    } não tinha { FORM($wanted, "none") }
story-no-more =
    mas { $who ->
        [you] você
       *[other] { $name }
    } não tinha mais { FORM($wanted, "none") }
story-asked =
    { $who ->
        [you] Você pediu { FORM($wanted, "the") } a { $target }
        [asks-you] { $name } te pediu { FORM($wanted, "the") }
       *[other] { $name } pediu { FORM($wanted, "the") } a { $target }
    }. { $answer }
story-go-fish = Vai pescar!
story-no-luck =
    { $deck ->
        [families] Não está em casa!
       *[cards] Não deu.
    }
story-round = **Rodada { $number }**
story-too-late = Tarde demais!
    .quicker =
        💨 Tarde demais: { $who ->
            [you] você
           *[other] { $name }
        } pediu antes!
story-beaten =
    💨 { $who ->
        [you] Você
       *[other] { $name }
    } chegou primeiro!
story-robbed =
    😈 { $who ->
        [you] Você
       *[other] { $name }
    } mal pegou e já perdeu!
story-lucky = 🍀 Pesca de sorte: **{ $card }**!
story-you-drew = Você pescou **{ $cards }**.
story-book =
    { $unit ->
        [pair] ✨ **Par de { $ranks }!**
        [family] ✨ **Família { $rank } completa!**
       *[book] ✨ **Quadra de { $ranks }!**
    }
story-laid =
    ✨ { $who ->
        [you] Você
       *[other] { $name }
    } baixou **{ $unit ->
        [pair] um par de { $ranks }
        [family] a família { $rank }
       *[book] a quadra de { $ranks }
    }**!
story-refilled =
    { $name } ficou sem cartas e pescou { $count ->
        [1] uma
       *[other] mais { $count }
    }.
    .you = Você ficou sem cartas e pescou **{ $cards }**.
story-remark = { $face } *{ $name }: “{ $words }”*
story-out =
    { $who ->
        [you] Você
       *[other] { $name }
    } ficou sem cartas.

news-taken = { $name } pegou **{ $cards }** de você.
    .call = { $name } pegou { $cards } de você.
    .several = { $name } pegou { $cards } de { $giver }.
news-wants = { $name } quer { $ranks }.
news-stand-in = 🤖 Um robô jogou por você.
    .got = 🤖 Um robô jogou por você e conseguiu **{ $cards }**.
hand = Sua mão: { $cards }
hand-empty = Você está sem cartas.
hand-waiting = Esperando { $name }…
hand-out = Você já terminou, e o que baixou continua valendo.
hand-deal-over = A partida acabou. O resultado está no chat.
score-figure = { $name } **{ $count }**
    .mine = você **{ $count }**
score-books =
    { $unit ->
        [pair] Pares
        [family] Famílias
       *[book] Quadras
    }: { $figures }
score-seat = { $name }: { $books }
score-cards = Cartas: { $figures }
score-deadline = jogue até { $when }
ask-now = **Sua vez!**
ask-again = **Jogue de novo!**
ask-round =
    {""}**Rodada { $number }!** { $who ->
        [you] Você começa.
       *[other] { $name } começa.
    }
ask-anyone = Escolha nome e carta.
ask-them = O que vai pedir a { $name }?
ask-whom = A quem você vai pedir **{ FORM($wanted, "the") }**?
ask-which = Qual delas você vai pedir?
label-player = { $name } · { count-cards }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
button-suggestion =
    { $deck ->
        [families] { $name }: { $wanted }?
       *[other] Pedir { FORM($wanted, "the") } a { $name }
    }
button-more = Mais
button-to-hand = Voltar às cartas
button-earlier = Antes
button-later = Depois
suggestion-held =
    { $count ->
        [0] você não tem { FORM($ranks, "none") }
        [1] você tem 1 carta dessas
       *[other] você tem { $count } cartas dessas
    }
already-asked =
    { $legal ->
        [no] **Você acabou de pedir isso.**
       *[yes] **Você acabou de pedir isso,** então não repeti. Para pedir de novo, toque num botão azul.
    }
which-computer = **Tem mais de um robô na mesa. Toque no que você quer.**
which-card =
    { $deck ->
        [families] **Aqui você pede um só membro da família. Toque no que você quer.**
       *[cards] **Aqui você pede a carta exata. Quer { $one } de qual naipe? Toque nele.**
    }

plan-hint = Você já pode escolher seu próximo pedido.
plan = 📝 **Plano:** pedir { $asks }.
    .due = **Sua vez!** Seguindo seu plano, vou pedir { $asks }…
plan-ask = { FORM($wanted, "the") } a { $name }
plan-dropped =
    { $why ->
        [target_has_no_cards] { $name } ficou sem cartas
        [rank_booked] Já tinham baixado { FORM($ranks, "the") }
        [card_held] Você já tinha essa carta
        [card_laid] Já tinham baixado essa carta
       *[rank_not_held] Você não tinha mais { FORM($ranks, "none") }
    }, então não pedi { FORM($wanted, "the") } a { $name }.
plan-offer = Quer que eu peça { FORM($wanted, "the") } na sua vez?
plan-sealed = ✅ Você vai pedir **{ FORM($wanted, "the") }** a { $name }. Dá para mudar até todos escolherem.
button-plan = Planejar
button-clear = Apagar

result-won =
    { $count ->
        [0] Desta vez ninguém ganhou
        [1] 🏆 { $names } ganhou!
       *[other] 🏆 { $names } dividem a vitória!
    }
result-deal-won =
    { $count ->
        [0] Ninguém ganhou a partida { $deal }
        [1] { $names } ganhou a partida { $deal }
       *[other] { $names } empataram a partida { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } ganhou a série!
       *[other] 🏆 { $names } dividem a vitória na série!
    }
result-finished-for = { $name } não pode ganhar, porque um robô terminou no seu lugar.
result-gave-up = { $name } expulsou alguém quando estava perdendo, então não pode ganhar.
result-credited = O que o robô fez não conta, então { $name } fica com { $books }.
result-match-credit = Para ganhar, só conta o que cada um fez sem robô.
highlight-comeback = 📈 { $name } estava { $books } atrás e virou o jogo.
highlight-steal = 🎣 { $name } pegou três { $ranks } de { $from } de uma vez só.
highlight-run = 🔥 { $name } acertou { $count } vezes seguidas.
highlight-lucky-draws = 🍀 { $name } fez { $count } pescas de sorte.
button-details = Detalhes
change-rating = Rating: { $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] {" "}(+{ $step })
            [down] {" "}(−{ $step })
           *[level] {""}
        }
change-place = Ranking { $board }: { $figures }
    .one =
        { $way ->
            [up] { $name } em { $now }º (subiu { $step })
            [down] { $name } em { $now }º (caiu { $step })
           *[level] { $name } em { $now }º
        }
finish-hand-empty = Alguém ficou sem cartas, então a partida acabou.
finish-pile-empty = O monte acabou, e a partida também.
finish-first-out = Ganha quem fica sem cartas primeiro.
finish-stalemate = A partida não saía do lugar, então acaba aqui.
