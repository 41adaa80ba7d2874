coach-says = 💡 { $words }
clue-asked =
    { $name } pidió { $asking ->
        [card] { $one }, así que tiene { FORM($ranks, "gender") ->
            [feminine] otra
           *[masculine] otro
        }
       *[rank] { $ranks }, así que tiene { FORM($ranks, "gender") ->
            [feminine] alguna
            [masculine] alguno
           *[picture] { $one }
        }
    }.
clue-took = { $name } le quitó { $cards } a { $giver }.
    .you = { $name } te quitó { $cards }.
clue-drew = { $name } robó { $cards } en un golpe de suerte.
clue-kept = { $name } entregó { $one }, pero tenía más.
clue-said-no = { $name } no tenía { $wanted } y no ha robado desde entonces
clue-handed-over =
    { $name } entregó { $asking ->
        [card] { $wanted }
       *[rank] sus { FORM($rank, "many") }
    } y no ha robado desde entonces
clue-wanted = { $name } también pidió { $wanted } y no ha robado desde entonces
clue-only-lucky = { $name } no tenía { $wanted } y después solo robó cartas que ya vimos
clue-lacks = { $clue }.
clue-so-rest = { $clue }, así que { $name } tiene el resto.
    .card = { $clue }, así que la tiene { $name }.
clue-ruled-out = No hay mazo y las pistas descartan a { $others }, así que { $name } tiene { $wanted }.
clue-last-hand = No hay mazo y nadie más tiene cartas, así que { $name } tiene { $wanted }.
clue-only-card = { $name } pidió { $one }, y de esas cartas solo puede tener { $wanted }.
clue-counted = Cuenta las cartas: solo cuadra si { $name } tiene { $wanted }.
    .miss = Cuenta las cartas: solo cuadra si { $name } no tiene { $wanted }.

why-known-holder = Por lo que pidió, { $name } tiene { $one }. Adivina cuál.
why-longest-rank = No es seguro, pero ya tienes { $held }: prueba a juntar más.
why-biggest-hand = De quienes pueden tener { $one }, { $name } tiene más cartas. Prueba suerte.
why-likeliest = No es seguro, pero { $name } podría tener { $wanted }.
why-only-fishing = Nadie tiene cartas como las tuyas. Pide de todos modos, y así robas una.
why-if-in-time = { $clue } ¡Pero alguien se te puede adelantar!
why-secret = Si pides { $secret }, sabrán que tienes. Por ahora, prueba con { $ranks }.
why-keeps-secrets = Ya saben que tienes { $one }, así que al pedir no revelas nada.
why-ask-again = { $name } robó después de que le pediste. Insiste: no revelas nada.
why-safe-miss = { $name } dirá que no, pero así robas sin revelar nada.
note-none = Por ahora no hay pistas sobre tus cartas. Fíjate en lo que piden los demás.
note-shown = Todo el mundo sabe que tienes al menos { $held }.
note-secrets = Los Expertos recuerdan lo que pides y luego te lo quitan. Por eso a veces conviene no pedir una carta hasta que puedas completar { unit.one }.

review-title = 🔍 Repaso
    .replay = 🔍 Repaso de un segundo intento
review-luck =
    { $who ->
        [you] Tuviste
       *[other] { $name } tuvo
    } { $luck ->
        [good] **buena suerte**
       *[bad] **mala suerte**
    }: { $who ->
        [you] acertaste
       *[other] acertó
    } { $catches } de { $guesses } intentos a ciegas, y lo normal es acertar más o menos { $expected }.
review-moments = Vale la pena volver a ver esto:
    .none = No hubo grandes despistes ni jugadas brillantes.
review-moment = Jugada { $move }: { $what }
review-position =
    { $move ->
        [0] Así se repartieron las cartas
       *[other] Justo antes de la jugada { $move } de { $last }
    }
    .round = Inicio de la ronda { $round } · jugada { $move } de { $last }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = sin cartas
review-race = Gráfico de la partida, que termina así: { $standings }
review-step =
    .first = Inicio
    .back = Atrás
    .on = Seguir
    .last = Fin
    .mine = Mi próxima jugada
    .all = Ver jugadas
    .summary = Resumen
review-other = Repasar otra partida…
review-option =
    { $back ->
        [1] La última partida
       *[other] Hace { $back } partidas
    }{ $kind ->
        [practice] {" "}(práctica)
       *[table] {""}
    }
review-empty = Aquí aún no hay partidas terminadas que repasar. Juega una con `/gofish practice` o `/gofish start`.
    .buttons = Aquí aún no hay partidas terminadas que repasar.
review-out-of-sight = Esa partida se jugó en un lugar que no puedes ver desde aquí, así que no puedo mostrarla.
verdict-lost-book = Pidiendo { $wanted } a { $name } se podía completar { unit.one }, pero alguien se adelantó.
    .label = se escapó { unit.one }
verdict-sure-miss = Por las pistas, esto no podía salir bien.
    .label = una pista olvidada
verdict-catch-left = Pedir { $wanted } a { $name } no podía fallar.
    .label = una ocasión perdida
verdict-gave-away = Así se supo quién tenía { $ranks }, y enseguida { $name } lo aprovechó.
    .label = se supo un secreto
verdict-deduction = ¡Bien pensado!
    .label = muy bien pensado
verdict-sure-book = ¡Qué buena memoria! Así se completó { unit.one }.
    .label = buena memoria
verdict-sure-catch = ¡Qué buena memoria!
verdict-catch-early = No podía fallar, pero el entrenador habría esperado, para que nadie supiera quién tenía { $ranks }.
verdict-as-shown = Es lo que aconsejaba el entrenador.
verdict-only-ask = No se podía pedir otra cosa.
verdict-all-sure = Aquí se acertaba con cualquier jugada.
verdict-forced-miss = Aquí no había forma de acertar.
verdict-safe-miss = No podía salir bien, pero no revelaba nada.
verdict-planned = Esto se planeó antes de las últimas pistas.
verdict-too-late = Alguien se adelantó y ya no se podía pedir esto. Fue solo mala suerte.
verdict-in-time = ¡Buena memoria, y nadie se adelantó!
verdict-beaten = La pista era buena, pero las cartas ya no estaban cuando llegó esta jugada.
verdict-long-shot = Solo podía salir bien si { $name } conseguía { $wanted } antes, en esa misma ronda.
verdict-no-match = Al empezar la ronda, nadie tenía cartas que sirvieran.
verdict-same-guess = { $guess } El entrenador habría pedido lo mismo.
verdict-other-guess = { $guess } El entrenador habría pedido { $wanted } a { $name }.
verdict-guess = Aquí se probó suerte.
verdict-chance =
    Había { $chance ->
        [good] muchas
        [fair] algunas
       *[slim] pocas
    } posibilidades de acertar.

puzzle-title = 🧩 **Reto** · { $day }
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = cuartetos hechos: { $ranks }
puzzle-task =
    { $asks ->
        [one] **Con una jugada te aseguras un cuarteto. ¿Cuál es?**
       *[other] **Con dos jugadas seguidas te aseguras un cuarteto. ¿Cuáles son?**
    }
puzzle-tap = Elige rival y carta.
puzzle-tries =
    { $tries ->
        [one] Es tu último intento.
       *[other] Te quedan { $tries } intentos.
    }
puzzle-right = ✅ { $name } te da **{ $cards }**. ¡Pide otra vez!
puzzle-wrong = ❌ Las pistas no aseguran que eso salga bien.
    .spare = ❌ Así consigues una carta, pero quizá no las cuatro.
puzzle-outdated = Ese reto ya pasó. Este es el de hoy.
puzzle-solved =
    { $marks } **¡Resuelto { $tries ->
        [1] a la primera
       *[other] en { $tries } intentos
    }!** { $streak ->
        [one] Racha: 1 día
       *[other] Racha: { $streak } días
    }
puzzle-failed = { $marks } **Esta vez no salió.**
puzzle-next = Hora del próximo reto: { $when }.
puzzle-invite = Inténtalo con `/gofish puzzle`.
    .buttons = Para intentarlo, pulsa **Menú** en una mesa de aquí.
step-total = { $clue } Con la carta que necesitaba para pedir, ya tiene { $held }.
    .more = { $clue } Ya tiene { $held }.
step-only-place-left =
    Ya no hay mazo, así que solo { $name } puede tener { FORM($ranks, "gender") ->
        [feminine] las
       *[masculine] los
    } { $ranks } que faltan.
step-makes-book = Tienes { $held }, así que si pides **{ $ranks }** a { $names }, completas el cuarteto.
button-review = Repaso
button-puzzle = Reto de hoy
