story-dealt =
    { $who ->
        [you] Repartiste tú.
       *[other] Repartió { $name }.
    }
story-dealt-match =
    { $who ->
        [you] Partida { $deal }. Repartiste tú.
       *[other] Partida { $deal }. Repartió { $name }.
    }
story-catch =
    { $who ->
        [you-ask] Pediste { $wanted } a { $target }
        [asks-you] { $asker } te pidió { $wanted }
       *[others] { $asker } pidió { $wanted } a { $target }
    } y { $asking ->
        [card] { $who ->
            [you-ask] acertaste.
           *[others] acertó.
        }
       *[rank] { $who ->
            [you-ask] te llevaste
           *[others] se llevó
        } { $count ->
            [1] { FORM($wanted, "gender") ->
                [feminine] una
               *[masculine] uno
            }
            [2] dos
           *[3] tres
        }.
    }
story-go-fish =
    { $who ->
        [you-ask] Pediste { $wanted } a { $target }.
        [asks-you] { $asker } te pidió { $wanted }.
       *[others] { $asker } pidió { $wanted } a { $target }.
    } ¡A pescar!
story-miss =
    { $who ->
        [you-ask] Pediste { $wanted } a { $target }.
        [asks-you] { $asker } te pidió { $wanted }.
       *[others] { $asker } pidió { $wanted } a { $target }.
    } { $deck ->
        [families] ¡No está en casa!
       *[cards] Sin suerte.
    }
story-lucky = 🍀 ¡Golpe de suerte: { $card }!
story-book =
    { $unit ->
        [pair] ✨ ¡Pareja de { $ranks }!
        [family] ✨ ¡Familia { $rank } completa!
       *[book] ✨ ¡Cuarteto de { $ranks }!
    }
story-other-book =
    ✨ ¡{ $who ->
        [you] Bajaste
       *[other] { $name } bajó
    } { $unit ->
        [pair] una pareja de { $ranks }
        [family] la familia { $rank }
       *[book] un cuarteto de { $ranks }
    }!
story-refilled =
    { $who ->
        [you] No tenías cartas y robaste
       *[other] { $name } no tenía cartas y robó
    } { $count ->
        [1] una
       *[other] { $count }
    }.
story-remark = { $face } *{ $name }: “{ $words }”*
story-out =
    { $who ->
        [you] Ya terminaste.
       *[other] { $name } ya terminó.
    }
story-you-drew = Robaste **{ $cards }**.
story-you-got = Recibiste **{ $cards }**.
story-you-gave = Entregaste **{ $cards }**.

result-won =
    { $count ->
        [0] Esta vez no gana nadie
        [1] 🏆 ¡Gana { $names }!
       *[other] 🏆 ¡Ganan { $names }!
    }
result-deal-won =
    { $count ->
        [0] Nadie gana la partida { $deal }
        [1] { $names } gana la partida { $deal }
       *[other] { $names } ganan la partida { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 ¡{ $names } gana la serie!
       *[other] 🏆 ¡{ $names } ganan la serie!
    }
result-finished-for =
    Un bot terminó la partida por { $names }, que no { $count ->
        [one] suma
       *[other] suman
    } victoria.
result-gave-up = { $name } expulsó a alguien mientras perdía, y no suma victoria.
result-credit = { $books } para { $name }
result-credited = Sin lo que hizo el bot, la clasificación anota { $credits }.
result-match-credit = Para la victoria cuenta lo que cada cual hizo por su cuenta.
highlight-comeback = 📈 { $name } remontó { $books } de desventaja.
highlight-steal = 🎣 { $name } le arrebató tres { $ranks } a { $from }.
highlight-run = 🔥 { $name } acertó { $count } veces seguidas.
highlight-lucky-draws = 🍀 { $name } tuvo { $count } golpes de suerte.
change-rating = Rating: { $figures }
    .one =
        { $name } { NUMBER($now, useGrouping: 0) } { $way ->
            [up] (+{ $step })
            [down] (−{ $step })
           *[level] (±0)
        }
change-place = Clasificación ({ $board }): { $figures }
    .one =
        { $way ->
            [up] { $name } #{ $now } (sube { $step })
            [down] { $name } #{ $now } (baja { $step })
           *[level] { $name } #{ $now }
        }
finish-hand-empty = Alguien se quedó sin cartas: fin de la partida.
finish-pile-empty = Se acabó el mazo: fin de la partida.
finish-first-out = Gana quien se queda antes sin cartas.
finish-stalemate = Partida atascada: 300 jugadas sin robar ni bajar nada.

hand = Tu mano: { $cards }
hand-alt = Cartas: { $cards }
hand-empty = No tienes cartas.
hand-waiting = Esperando a { $name }…
hand-out = Ya terminaste. Lo que bajaste cuenta.
hand-deal-over = Fin de la partida. El resultado está en el chat.
score-figure = { $name } { $count }
    .mine = Tú { $count }
score-books =
    { $unit ->
        [pair] Parejas
        [family] Familias
       *[book] Cuartetos
    }: { $figures }
score-cards = Cartas: { $figures }
score-deadline = Fin de tu turno: { $when }
ask-whom = **¿Qué pides y a quién?**
ask-whom-for = **¿A quién** le pides { $wanted }?
ask-them-which = **¿Cuál le pides a** { $name }**?**
ask-them = **¿Qué le pides a** { $name }**?**
ask-which =
    { $deck ->
        [families] Luego elige la carta
       *[cards] Luego elige el palo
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
        [0] no tienes { $ranks }
       *[other] { $ranks }, tienes { $count }
    }
already-asked =
    { $legal ->
        [no] **Eso ya lo pediste.**
       *[yes] **Eso ya lo pediste,** así que no lo repetí. Para pedirlo otra vez, pulsa un botón con ▸.
    }
which-computer = **Hay más de un bot. Elige a cuál le pides.**
which-card =
    { $deck ->
        [families] **Aquí se pide un solo miembro de la familia. Elige cuál.**
       *[cards] **Aquí se pide una carta exacta: no basta con { $one }. Elige el palo.**
    }

button-more =
    { $asks ->
        [0] Más
        [one] Más: 1 jugada
       *[other] Más: { $asks } jugadas
    }
button-to-hand = Volver a mi mano
button-earlier = Antes
button-later = Después
button-suggestion = Pedir { $wanted } a { $name }
call-caught = { $name } te quitó { $cards }.
call-missed = { $name } te pidió { $wanted } y falló.
call-untouched = Nadie te quitó cartas.
call-dealt = Ya se repartió y empiezas tú.
call-again = Vuelves a pedir.
