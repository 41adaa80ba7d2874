gofish-call-lobby = 🐟 { $name } abrió una mesa de “A pescar” ({ $game }).
gofish-call-friend = 🐟 { $name } te invita a una partida de “A pescar” ({ $game }).
gofish-story-opened = 🐟 **¡A pescar!** · { $game }
gofish-thread-name = ¡A pescar con { $name }! · { $game }
gofish-pause-nobody-here = ⏸️ **En pausa:** no hay nadie. Quien esté jugando puede reanudar, y cualquiera puede empezar otra partida con `/gofish start`.
    .buttons = ⏸️ **En pausa:** no hay nadie. Quien esté jugando puede reanudar.

story-game-number = Partida { $deal }.
story-dealt =
    { $who ->
        [you] Repartiste tú.
       *[other] Repartió { $name }.
    }
story-took =
    { $who ->
        [you] Te llevaste
       *[other] { $name } se llevó
    } { $hauls }.
story-haul =
    { $cards } de { $who ->
        [you] tu mano
       *[other] { $name }
    }
story-cards = **{ $cards }**
story-none =
    pero { $who ->
        [you] tú no tenías
       *[other] { $name } no tenía
    } { $wanted }
story-no-more =
    pero { $who ->
        [you] tú no tenías
       *[other] { $name } no tenía
    } más { $wanted }
story-asked =
    { $who ->
        [you] Pediste { $wanted } a { $target }
        [asks-you] { $name } te pidió { $wanted }
       *[other] { $name } pidió { $wanted } a { $target }
    }. { $answer }
story-go-fish = ¡A pescar!
story-no-luck =
    { $deck ->
        [families] ¡No está en casa!
       *[cards] No hubo suerte.
    }
story-round = **Ronda { $number }**
story-too-late = ¡Demasiado tarde!
    .quicker =
        💨 ¡Tarde: { $who ->
            [you] tú te adelantaste
           *[other] { $name } se adelantó
        }!
story-beaten =
    💨 ¡{ $who ->
        [you] Tú llegaste
       *[other] { $name } llegó
    } antes!
story-robbed =
    😈 ¡{ $who ->
        [you] Te quedaste
       *[other] { $name } se quedó
    } sin botín!
story-lucky = 🍀 ¡Golpe de suerte: **{ $card }**!
story-you-drew = Robaste **{ $cards }**.
story-book =
    { $unit ->
        [pair] ✨ **¡Pareja de { $ranks }!**
        [family] ✨ **¡Familia { $rank } completa!**
       *[book] ✨ **¡Cuarteto de { $ranks }!**
    }
story-laid =
    ✨ ¡{ $who ->
        [you] Bajaste
       *[other] { $name } bajó
    } **{ $unit ->
        [pair] una pareja de { $ranks }
        [family] la familia { $rank }
       *[book] un cuarteto de { $ranks }
    }**!
story-refilled =
    { $name } no tenía cartas y robó { $count ->
        [1] una
       *[other] { $count }
    }.
    .you = No tenías cartas y robaste **{ $cards }**.
story-remark = { $face } *{ $name }: “{ $words }”*
story-out =
    { $who ->
        [you] Te quedaste
       *[other] { $name } se quedó
    } sin cartas.

news-taken = { $name } te quitó **{ $cards }**.
    .call = { $name } te quitó { $cards }.
    .several = { $name } le quitó { $cards } a { $giver }.
news-wants = { $name } busca { $ranks }.
news-stand-in = 🤖 Un bot jugó por ti.
    .got = 🤖 Un bot jugó por ti y te consiguió **{ $cards }**.
hand = Tus cartas: { $cards }
hand-empty = No tienes cartas.
hand-waiting = Esperando a { $name }…
hand-out = Ya terminaste, pero lo que bajaste cuenta.
hand-deal-over = Se acabó la partida. El resultado está en el chat.
score-figure = { $name } **{ $count }**
    .mine = tú **{ $count }**
score-books =
    { $unit ->
        [pair] Parejas
        [family] Familias
       *[book] Cuartetos
    }: { $figures }
score-seat = { $name }: { $books }
score-cards = Cartas: { $figures }
score-deadline = hora límite: { $when }
ask-now = **¡Te toca!**
ask-again = **¡Sigues tú!**
ask-round =
    {""}**¡Ronda { $number }!** { $who ->
        [you] Empiezas tú.
       *[other] Empieza { $name }.
    }
ask-anyone = Elige rival y carta.
ask-them = ¿Qué le pides a { $name }?
ask-whom = ¿A quién le pides **{ $wanted }**?
ask-which = ¿Cuál vas a pedir?
label-player = { $name }: { count-cards }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
button-suggestion = Pedir { $wanted } a { $name }
button-more = Más
button-to-hand = Volver a mis cartas
button-earlier = Antes
button-later = Después
suggestion-held =
    { $count ->
        [0] no tienes { $ranks }
       *[other] { $ranks }, tienes { $count }
    }
already-asked =
    { $legal ->
        [no] **Acabas de pedir eso.**
       *[yes] **Acabas de pedir eso,** así que no lo repetí. Para pedirlo otra vez, pulsa un botón azul.
    }
which-computer = **Hay más de un bot. Elige a cuál le pides.**
which-card =
    { $deck ->
        [families] **Aquí se pide un solo miembro de la familia. Elige cuál.**
       *[cards] **Aquí se pide una carta exacta: no basta con decir “{ $one }”. Elige el palo.**
    }

plan-hint = Ya puedes elegir tu próxima jugada.
plan = 📝 **Tu plan:** pedir { $asks }.
    .due = **¡Te toca!** Sigo tu plan y pido { $asks }…
plan-ask = { $wanted } a { $name }
plan-dropped =
    { $why ->
        [target_has_no_cards] { $name } ya no tenía cartas
        [rank_booked] Ya no quedaban { $ranks } en juego
        [card_held] Ya tenías esa carta
        [card_laid] Ya habían bajado esa carta
       *[rank_not_held] Ya no tenías { $ranks }
    }, así que no pedí { $wanted } a { $name }.
plan-offer = ¿Pido { $wanted } cuando te toque?
plan-sealed = ✅ Vas a pedir **{ $wanted }** a { $name }. Puedes cambiarlo mientras falte alguien por elegir.
button-plan = Planear
button-clear = Borrar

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
result-finished-for = Un bot terminó la partida por { $name }, que por eso no puede ganar.
result-gave-up = { $name } expulsó a alguien cuando iba perdiendo, así que no puede ganar.
result-credited = Lo que bajó el bot no cuenta, así que { $name } suma { $books }.
result-match-credit = Para ganar solo cuenta lo que cada cual bajó en persona.
highlight-comeback = 📈 { $name } iba perdiendo por { $books } y remontó.
highlight-steal = 🎣 { $name } le quitó tres { $ranks } de una vez a { $from }.
highlight-run = 🔥 { $name } acertó { $count } veces seguidas.
highlight-lucky-draws = 🍀 { $name } tuvo { $count } golpes de suerte.
button-details = Detalles
change-rating = Nivel: { $figures }
    .one =
        { $name } { NUMBER($now, useGrouping: 0) }{ $way ->
            [up] {" "}(+{ $step })
            [down] {" "}(−{ $step })
           *[level] {""}
        }
change-place = Clasificación ({ $board }): { $figures }
    .one =
        { $way ->
            [up] { $name } #{ $now } (sube { $step })
            [down] { $name } #{ $now } (baja { $step })
           *[level] { $name } #{ $now }
        }
finish-hand-empty = Alguien se quedó sin cartas, y ahí termina la partida.
finish-pile-empty = Se acabó el mazo, y ahí termina la partida.
finish-first-out = Gana quien se queda primero sin cartas.
finish-stalemate = La partida no hacía más que dar vueltas, así que termina aquí.
