lesson = 💡 { $lesson }
lesson-asked = { $name } pidió { $wanted }, así que tiene { $one }.
lesson-holds = Ahora { $name } tiene al menos { $held }.
lesson-sure-catch =
    { $asking ->
        [card] Tú también tienes { $one }: { $card } es acierto seguro.
       *[rank] Tú también tienes { $one }: acierto seguro.
    }
lesson-lacks =
    { $asking ->
        [card] { $name } no tiene { $wanted }. De las demás, no se sabe.
       *[rank] { $name } no tiene { $wanted }, al menos hasta que reciba cartas.
    }
lesson-gave-away = Ahora la mesa sabe que tienes al menos { $held }.
lesson-rank-closed = Ya no quedan { $ranks } en juego: una cosa menos que recordar.
lesson-pair-laid = Ya se bajaron dos { $ranks }, pero quedan dos en juego.
lesson-nothing-proved = Aquí cualquiera puede pedir { $ranks }: pedir no prueba nada.
advice = 💡 Intenta pedirle **{ $wanted }** a { $name }.
why-sure-book = { $name } tiene lo que te falta para { unit.the }.
why-starts-a-book = Sabes dónde está el resto: es { unit.sure }.
why-sure-catch =
    No falla: { $asking ->
        [card] viste a { $name } recibir esa carta.
       *[rank] { $name } tenía { $ranks } y aún tiene.
    }
why-elimination = No falla: las cartas no pueden estar en otro lado.
why-ask-again = Insiste: no revelas nada nuevo y { $name } ya robó.
why-known-holder = { $name } tiene { $one }: adivina cuál.
why-keeps-secrets = Ya saben que tienes { $ranks }: no revelas nada.
why-not-likelier = Algo más probable revelaría tus { $secret }.
    .trade = Revelas tus { $ranks }, pero no tus { $secret }.
why-longest-rank = Con varias iguales, { unit.the } está cerca.
why-biggest-hand = { $name } es la opción con más cartas en la mano.
why-likeliest = No hay nada mucho más probable.
why-safe-miss = Fallarás, pero robas carta sin revelar nada.
why-only-fishing = Nadie puede tener lo que buscas: ¡a pescar!
why-saved =
    { $count ->
        [1] Tu acierto ✓ puede esperar: revelaría tus { $ranks }.
       *[other] Tus aciertos ✓ pueden esperar: revelan mucho.
    }
chance-good = La probabilidad es alta.
chance-fair = La probabilidad es media.
chance-slim = La probabilidad es baja.
advice-catches = ✓ Acierto seguro: { $asks }.
advice-misses = ✗ Fallo seguro: { $asks }.
advice-saved = Un acierto que no completa { unit.one } revela tus cartas, y quien robe la última te las puede quitar. Nadie sabe que tienes estas, así que pueden esperar mientras haya mazo.
advice-given-away = La mesa sabe que tienes al menos { $held }.
advice-ask = { $wanted } a { $name }
advice-more = y { $count } más

review-title = 🔍 Repaso
    .replay = 🔍 Repaso de otro intento
review-luck =
    { $who ->
        [you] **Suerte** · tuviste
       *[other] **Suerte** · { $name } tuvo
    } { $catches ->
        [one] 1 acierto
       *[other] { $catches } aciertos
    } en { $asks ->
        [one] 1 jugada
       *[other] { $asks } jugadas
    }; lo esperable era más o menos { $expected }.
review-moments =
    { $count ->
        [0] 💡 Ni despistes ni genialidades. Lo demás fue pura suerte.
        [1] 💡 El momento clave:
       *[other] 💡 Los momentos clave:
    }
moment-lost-book =
    Había { unit.sure }, empezando por pedir { $wanted } a { $name }. Se perdió la ocasión y { FORM($ranks, "the") } acabaron en otras manos.
    .label = Se escapó { unit.one } · jugada { $move }
moment-sure-miss = Por las jugadas anteriores, era un fallo seguro. Pedir { $wanted } a { $name } sí podía salir bien.
    .label = Un fallo seguro · jugada { $move }
moment-gave-away =
    Esta jugada reveló { $who ->
        [you] tus { $ranks }, y luego { $name } te quitó
       *[other] sus { $ranks }, y luego { $name } le quitó
    } { $lost }.
    .label = Un secreto revelado · jugada { $move }
moment-deduction = Buena deducción: por las jugadas anteriores, { FORM($ranks, "the") } no podían estar en otro lado, así que { $name } tenía que tener { $asking ->
        [card] { $wanted }
       *[rank] { FORM($ranks, "gender") ->
            [feminine] alguna
           *[masculine] alguno
        }
    }.
    .label = Buena deducción · jugada { $move }
moment-sure-book = Buen ojo: por las jugadas anteriores, { $name } tenía lo que faltaba para { unit.the }.
    .label = Buen ojo: { unit.one } · jugada { $move }
review-position =
    { $move ->
        [0] El reparto
       *[other] Jugada { $move } de { $last }
    }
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
verdict-chance =
    Con lo que se sabía, la probabilidad era { $chance ->
        [good] alta
        [fair] media
       *[slim] baja
    }.
verdict-only-ask = No había otra jugada posible.
verdict-all-sure = Aquí cualquier jugada acertaba.
verdict-sure-catch = Buen ojo: con lo que se sabía, era un acierto seguro.
verdict-sure-catch-early = Era un acierto seguro. El entrenador lo habría guardado: aún era secreto y no aseguraba { unit.one }.
verdict-sure-book-left = Había { unit.sure }, empezando por pedir { $wanted } a { $name }. En esos casos, mejor no esperar.
verdict-forced-miss = { $who ->
        [you] Con tus cartas
       *[other] Con sus cartas
    } no había forma de acertar.
verdict-sure-miss = Por las jugadas anteriores, era un fallo seguro.
verdict-safe-miss = Era un fallo seguro, pero no revelaba nada. El entrenador habría hecho lo mismo.
verdict-as-advised = El entrenador habría pedido lo mismo.
verdict-sure-catch-saved = Había además un acierto seguro: pedir { $wanted } a { $name }. El entrenador también lo habría guardado: aún era secreto y no aseguraba { unit.one }.
verdict-sure-catch-left = Había un acierto seguro: pedir { $wanted } a { $name }.
verdict-guess = No había nada seguro. El entrenador habría pedido { $wanted } a { $name }.

puzzle-title = 🧩 **Reto** · { $day } · { $level }
puzzle-level = nivel { $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = bajados: { $ranks }
puzzle-task =
    {""}**Logra el cuarteto seguro en { $asks ->
        [one] una jugada
       *[other] dos jugadas
    }.** { $tries ->
        [one] Último intento.
       *[other] Quedan { $tries } intentos.
    }
puzzle-right = ✅ { $name } te da **{ $cards }**. Falta una jugada.
puzzle-wrong = ❌ Eso no asegura un cuarteto.
    .spare = ❌ Acertarías, pero no es el cuarteto seguro.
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
puzzle-next = El próximo llega a las { $when }.
puzzle-invite = Inténtalo con `/gofish puzzle`.
    .buttons = Para intentarlo, pulsa **Menú** en una mesa de aquí.
step-asked =
    En la jugada { $number }, { $name } pidió { $ranks }, así que tiene { FORM($ranks, "gender") ->
        [feminine] una
       *[masculine] uno
    }.
step-took = En la jugada { $number }, { $name } se llevó { $took }: tiene al menos { $held }.
step-drew-lucky =
    En la jugada { $number }, { $name } pidió { $ranks } y robó { FORM($ranks, "gender") ->
        [feminine] otra
       *[masculine] otro
    }: tiene al menos { $held }.
step-said-go-fish = En la jugada { $number }, { $name } no tenía { $ranks }, y sigue sin tener.
step-handed-over = En la jugada { $number }, { $name } entregó sus { $ranks }, y no ha recibido más.
step-only-place-left = Ya no hay mazo, así que solo { $name } puede tener { FORM($ranks, "the") } que faltan.
step-makes-book = Tienes { $held }: al pedir **{ $ranks }** a { $names }, completas el cuarteto.

button-review = Repaso
button-puzzle = Reto de hoy
