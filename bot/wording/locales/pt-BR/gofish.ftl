story-dealt =
    { $who ->
        [you] Você deu as cartas.
       *[other] { $name } deu as cartas.
    }
story-dealt-match =
    { $who ->
        [you] Partida { $deal }. Você deu as cartas.
       *[other] Partida { $deal }. { $name } deu as cartas.
    }
story-catch =
    { $who ->
        [you-ask] Você pediu { FORM($wanted, "one") } a { $target }
        [asks-you] { $asker } pediu { FORM($wanted, "one") } a você
       *[others] { $asker } pediu { FORM($wanted, "one") } a { $target }
    } e { $asking ->
        [card] levou.
       *[rank] { $count ->
            [1] levou
            [2] levou { FORM($wanted, "gender") ->
                [f] duas
               *[m] dois
            }
           *[3] levou três
        }.
    }
story-go-fish =
    { $who ->
        [you-ask] Você pediu { FORM($wanted, "one") } a { $target }.
        [asks-you] { $asker } pediu { FORM($wanted, "one") } a você.
       *[others] { $asker } pediu { FORM($wanted, "one") } a { $target }.
    } Vá pescar!
story-miss =
    { $who ->
        [you-ask] Você pediu { FORM($wanted, "one") } a { $target }.
        [asks-you] { $asker } pediu { FORM($wanted, "one") } a você.
       *[others] { $asker } pediu { FORM($wanted, "one") } a { $target }.
    } { $deck ->
        [families] Não está em casa!
       *[cards] Não deu.
    }
story-lucky = 🍀 Pesca de sorte: { $card }!
story-book =
    { $unit ->
        [pair] ✨ Par de { $ranks }!
        [family] ✨ Família { $rank } completa!
       *[book] ✨ Quadra de { $ranks }!
    }
story-other-book =
    ✨ { $who ->
        [you] Você
       *[other] { $name }
    } baixou { $unit ->
        [pair] um par de { $ranks }
        [family] a família { $rank }
       *[book] a quadra de { $ranks }
    }!
story-refilled =
    { $who ->
        [you] Você
       *[other] { $name }
    } ficou sem cartas e comprou { $count ->
        [1] uma
       *[other] { $count }
    }.
story-remark = { $face } *{ $name }: “{ $words }”*
story-out =
    { $who ->
        [you] Você zerou a mão.
       *[other] { $name } zerou a mão.
    }
story-you-drew = Você pescou **{ $cards }**.
story-you-got = Você recebeu **{ $cards }**.
story-you-gave = Você entregou **{ $cards }**.

result-won =
    { $count ->
        [0] Desta vez ninguém venceu
        [1] 🏆 { $names } venceu!
       *[other] 🏆 { $names } dividem a vitória!
    }
result-deal-won =
    { $count ->
        [0] Ninguém venceu a partida { $deal }
        [1] { $names } venceu a partida { $deal }
       *[other] { $names } dividem a vitória na partida { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } venceu a série!
       *[other] 🏆 { $names } dividem a vitória na série!
    }
result-finished-for =
    Um robô terminou por { $names }, que não { $count ->
        [1] leva
       *[other] levam
    } a vitória.
result-gave-up = { $name } expulsou alguém quando estava perdendo, e não leva a vitória.
result-credit = { $books } para { $name }
result-credited = Tirando o que um robô fez, o ranking conta { $credits }.
result-match-credit = Para a vitória, vale o que cada um fez por conta própria.
highlight-comeback = 📈 { $name } virou o jogo depois de estar { $books } atrás.
highlight-steal = 🎣 { $name } levou três { $ranks } de { $from } de uma vez.
highlight-run = 🔥 { $name } acertou { $count } pedidos seguidos.
highlight-lucky-draws = 🍀 { $name } teve { $count } pescas de sorte.
change-rating = Rating: { $figures }
    .one =
        { $name } { $now } { $way ->
            [up] (+{ $step })
            [down] (−{ $step })
           *[level] (±0)
        }
change-place = Ranking { $board }: { $figures }
    .one =
        { $way ->
            [up] { $name } em { $now }º (subiu { $step })
            [down] { $name } em { $now }º (caiu { $step })
           *[level] { $name } em { $now }º
        }
finish-hand-empty = Alguém zerou a mão, e a partida termina.
finish-pile-empty = O monte acabou, e a partida termina.
finish-first-out = Vence quem zera a mão primeiro.
finish-stalemate = Jogo travado: foram 300 pedidos sem ninguém comprar nem baixar nada.

hand = Sua mão: { $cards }
hand-alt = Cartas: { $cards }
hand-empty = Sua mão está vazia.
hand-waiting = Esperando { $name }…
hand-out = Você está fora, mas o que baixou ainda conta.
hand-deal-over = Fim da partida. O resultado está no chat.
score-figure = { $name } { $count }
    .mine = Você { $count }
score-books =
    { $unit ->
        [pair] Pares
        [family] Famílias
       *[book] Quadras
    }: { $figures }
score-cards = Cartas: { $figures }
score-deadline = Sua vez vai até { $when }
ask-whom = **Pedir a quem?** E o quê?
ask-whom-for = **A quem pedir** { FORM($wanted, "one") }?
ask-them-which = **Qual pedir a** { $name }?
ask-them = **O que pedir a** { $name }?
ask-which =
    { $deck ->
        [families] Depois escolha a carta
       *[cards] Depois escolha o naipe
    }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
label-chosen = ▸ { $label }
label-sure-catch = { $label } ✓
label-sure-miss = { $label } ✗
suggestion-held =
    { $count ->
        [0] você não tem { FORM($ranks, "none") }
        [1] você tem { FORM($ranks, "one") }
        [2] você tem { FORM($ranks, "gender") ->
            [f] duas
           *[m] dois
        } { $ranks }
       *[3] você tem três { $ranks }
    }
already-asked =
    { $legal ->
        [no] **Você já fez esse pedido.**
       *[yes] **Você já fez esse pedido,** então não repeti. Para repetir, toque num botão com ▸.
    }
which-computer = **Há mais de um robô. Escolha qual.**
which-card =
    { $deck ->
        [families] **Aqui se pede um membro da família. Escolha qual.**
       *[cards] **Aqui se pede a carta exata: { $one } de qual naipe? Escolha abaixo.**
    }

button-more =
    { $asks ->
        [0] Mais
        [one] Mais: 1 pedido
       *[other] Mais: { $asks } pedidos
    }
button-to-hand = Voltar às cartas
button-earlier = Antes
button-later = Depois
button-suggestion = { $name }, tem { $wanted }?
call-caught = { $name } levou { $cards } da sua mão.
call-missed = { $name } pediu { FORM($wanted, "one") } a você e errou.
call-untouched = Ninguém levou cartas suas.
call-dealt = As cartas foram dadas, e você começa.
call-again = Você pode pedir de novo.
