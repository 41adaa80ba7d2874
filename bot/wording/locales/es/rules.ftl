preset-custom = Con variantes
preset-standard = Clásico
    .about = Pide cartas como las tuyas y junta cuatro iguales.
preset-seven-cards = Siete cartas
    .about = Si juegan tres, se reparten siete cartas en vez de cinco.
preset-pairs = Parejas
    .about = Basta con dos iguales. Fácil y rápido.
preset-quick = Rápido
    .about = Termina en cuanto alguien se queda sin cartas o se acaba el mazo.
preset-exact-card = Carta exacta
    .about = Di justo la carta que quieres.
preset-authors = Autores
    .about = Se reparte toda la baraja y se piden cartas exactas. Para tres o más.
preset-happy-families = Familias
    .about = Junta familias de animales marinos. Si te dicen que no, le toca a esa persona. Para tres o más.
preset-picture-pairs = Parejas de animales
    .about = Junta animales marinos de dos en dos. No hay que saber de cartas y casi no hay que leer.
preset-all-at-once = Todos a la vez
    .about = Nadie espera su turno: todo el mundo elige al mismo tiempo.
deck-cards = Baraja de póker
deck-pictures = Baraja de animales
    .about =
        { $asking ->
            [card] Son 13 familias de animales marinos, cada una con Papá, Mamá, Hijo e Hija.
           *[rank] Son 13 animales marinos, con cuatro cartas de cada uno.
        }
rule-at-once = Todos a la vez
    .about = Todo el mundo elige en secreto al mismo tiempo, y luego se juega la ronda.
rule-book-size = Parejas
    .about = Dos iguales se bajan como pareja. Hay 26 en juego.
rule-exact-card = Carta exacta
    .about =
        { $deck ->
            [cards] Se pide una carta exacta, como la Q♥.
           *[families] Se pide un solo miembro de una familia, como Mamá Cangrejo.
        }
rule-deal-all = Repartir todo
    .about = Se reparte toda la baraja, así que no hay mazo para robar.
rule-pass-to-asked = Sigue quien dice que no
    .about = Si le pides a alguien y no tiene, le toca a esa persona.
rule-ask-any-rank = Pedir sin tener
    .about = Puedes pedir algo que no tengas.
rule-hand-over-one = De una en una
    .about = Cada vez que pides te dan una sola carta, y nadie sabe si quedan más.
rule-lucky-draw = Sin golpes de suerte
    .about = Si vas a pescar, se acaba tu turno aunque robes lo que pediste.
rule-book-turn = Pesca con premio
    .about = Si la carta que robas completa { unit.one }, vuelves a pedir.
rule-refill = Robar cinco
    .about = Si te quedas sin cartas, robas cinco en vez de una.
rule-seven-for-three = Siete cartas para tres
    .about = Si juegan tres, se reparten siete cartas en vez de cinco.
ending-all-books = Hasta la última carta
    .about = La partida termina cuando se han bajado todas las cartas.
ending-early = Final rápido
    .about = La partida termina en cuanto alguien se queda sin cartas o se acaba el mazo.
ending-first-out = Gana quien termina
    .about = Gana quien se quede primero sin cartas.

help =
    ## 🐟 ¡A pescar!
    Pide cartas como las tuyas. Cuatro iguales son un **cuarteto**, y gana quien junte más.
    1. Abre una mesa con `/gofish start`.
    2. El resto pulsa **Unirme**, y luego tú, **Repartir**.
    3. En tu turno, elige a alguien y una carta, o escribe `/ask`.

    -# `/gofish` también tiene `games` (tus partidas), `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` y `privacy`.
    -# Solo tú ves tus cartas. Si las pierdes de vista, pulsa **Mis cartas** o usa `/gofish hand`.
    .group-chats = En un chat de grupo, alguien añade la app a su cuenta y abre la mesa. Los demás solo tienen que pulsar los botones.
    .buttons =
        ## 🐟 ¡A pescar!
        Pide cartas como las tuyas. Cuatro iguales son un **cuarteto**, y gana quien junte más.
        1. Pulsa **Unirme** en la mesa. Quien organiza pulsa **Repartir**.
        2. En tu turno, elige a alguien y una carta.
        3. En el **Menú** tienes tus partidas, la clasificación, las estadísticas, los repasos y los ajustes.

        -# Solo tú ves tus cartas. Si las pierdes de vista, pulsa **Mis cartas**.
report-problem = Para informar de un problema, escribe a { $contact }.
hello = 🐟 ¡Hola! Yo reparto las cartas de “A pescar” (Go Fish). Abre una mesa para tu grupo o aprende con una partida de práctica.
topics-more = Más temas…
topic-this-table = Reglas de esta mesa
how-ask =
    { $when ->
        [round] En cada ronda, cada cual elige en secreto a quién pedirle
       *[turn] En tu turno, pídele a alguien
    } { $asking ->
        [card] una carta exacta que te falte
       *[rank] { $deck ->
            [creatures] un animal, por ejemplo cangrejos
           *[cards] un tipo de carta, por ejemplo sietes
        }
    }. { $held ->
        [any] No hace falta que tengas una carta de ese tipo.
       *[held] Debes tener ya una carta de ese tipo.
    }
how-catch =
    { $gives ->
        [it] Si la tiene, te la da
        [one] Si tiene, te da una sola
       *[all] Si tiene, te las da todas
    } y vuelves a pedir.
how-miss =
    Si no, { $miss ->
        [no-pile] le toca
        [draw] ¡a pescar! Robas una carta y le toca
       *[lucky] ¡a pescar! Robas una carta. Si es lo que pediste, vuelves a pedir; si no, le toca
    } { $passes ->
        [asked] a quien te dijo que no
       *[left] a la siguiente persona
    }.
how-round =
    Cuando todo el mundo ha elegido, se pide por orden. { $gives ->
        [it] Quien tiene la carta la entrega.
        [one] Quien tiene alguna entrega una.
       *[all] Quien tiene alguna las entrega todas.
    }{ $miss ->
        [no-pile] {""}
       *[draw] {" "}Si te dicen que no, robas una carta.
    } Nadie vuelve a pedir.
    .too-late = Cada ronda la empieza alguien distinto. Si antes te quitan tus cartas del tipo que pides, llegas tarde y no te llevas nada.
how-book =
    { $unit ->
        [pair] Dos iguales forman una pareja, que se baja sola
        [family] Las cuatro cartas de un animal forman una familia, que se baja sola
       *[book] Cuatro iguales forman un cuarteto, que se baja solo
    }.
how-win =
    { $ending ->
        [first_out] Gana quien se quede primero sin cartas.
       *[other] Gana quien tenga más { $unit ->
            [pair] parejas
            [family] familias
           *[book] cuartetos
        }. Si hay empate, se comparte la victoria.
    }
how-differs = **Qué cambia respecto al modo Clásico**
topic-basics = Cómo se juega
    .page =
        Junta **cuartetos**. Un cuarteto son cuatro cartas iguales, como los cuatro sietes.
        1. Si juegan dos, se dan siete cartas a cada cual; si juegan de tres a seis, cinco. El resto es el **mazo**.
        2. En tu turno, pídele a alguien cartas iguales a una de las tuyas: “¿Tienes sietes?”.
        3. Si tiene, te las da todas y vuelves a pedir.
        4. Si no, **¡a pescar!** Robas una carta y se acaba tu turno. Pero si robas lo que pediste, es un **golpe de suerte**: todo el mundo la ve y vuelves a pedir.
        5. En cuanto tienes las cuatro, el cuarteto se baja solo a la mesa.
        6. Si te toca y no tienes cartas, robas una. Si tampoco hay mazo, ya terminaste y te quedas con tus cuartetos.
        7. Cuando se han bajado los 13 cuartetos, gana quien tenga más. Si hay empate, se comparte la victoria.
        -# Una serie son varias partidas. Cada cuarteto vale un punto, y se juega hasta que alguien llega a la meta.
topic-house-rules = Variantes
page-presets = **Modos de juego** · quien organiza elige uno en Variantes, antes de la partida
page-switches = **Reglas sueltas** · también se pueden poner o quitar allí, una por una
page-item = - **{ $name }.** { $about }
topic-questions = Preguntas frecuentes
    .page =
        {""}**¿Puedo pedir algo que no tengo?**
        No, salvo que se juegue con “Pedir sin tener”. Si lo intentas, te aviso solo a ti y no pierdes el turno.
        {""}**¿Puedo esconder una carta?**
        No. Yo respondo por todo el mundo, y nunca miento.
        {""}**¿Un cuarteto me da otro turno?**
        No. Solo vuelves a pedir si consigues lo que pediste.
        {""}**¿Y si me quedo sin cartas?**
        Robas una cuando te toque. Solo terminas si tampoco hay mazo, y aun así puedes ganar.
        {""}**¿Puedo pedirle a alguien que no tiene cartas?**
        Solo si nadie más tiene.
        {""}**¿Qué pasa cuando se acaba el mazo?**
        Se sigue jugando. Si te dicen que no, se acaba tu turno sin robar.
        {""}**¿Quién ve qué?**
        Todo el mundo ve lo que se pide, las respuestas, los golpes de suerte y los cuartetos. Solo tú ves tus cartas y las otras que robes. Los bots no ven más que tú.
        {""}**¿Tengo que esperar a que me toque?**
        No. Elige a alguien y una carta mientras esperas, y yo pido por ti cuando te toque. Puedes planear tres jugadas.
        {""}**¿Y si me tengo que ir?**
        Sal, y un bot ocupará tu asiento. Puedes volver antes de que empiece la próxima partida.
topic-tips = Consejos
    .page =
        - **Escucha.** Si Ana pide sietes, es que tiene alguno. Si tú también tienes, pídeselos antes que nadie.
        - **Acuérdate de cada “¡A pescar!”.** Si Ana lo dice cuando le piden sietes, o entrega los suyos, no tendrá ninguno hasta que reciba más cartas.
        - **Si no tienes pistas,** pide lo que más repetido tengas. Prueba con quien tenga más cartas.
        - **Si alguien te da cartas,** pídele también otra cosa.
        - **Contra expertos, guarda el secreto.** Si pides sietes, todo el mundo sabe que tienes alguno. Si aún no lo saben y queda mazo, puedes esperar a pedirlos hasta que te completen el cuarteto.
        ### Las variantes cambian las pistas
        - *Pedir sin tener:* Ana puede pedir sietes sin tener ninguno.
        - *De una en una:* a quien te dio una carta le pueden quedar más.
        - *Carta exacta:* “¡A pescar!” solo te dice que no tiene esa carta.
        - *Parejas:* cuando se baja una pareja de sietes, aún quedan otros dos.
        - *Sin golpes de suerte:* puede que Ana haya robado justo lo que pidió.
topic-mistakes = Errores de principiante
    .page =
        - **Pedir algo que no tienes.** Necesitas tener al menos una carta igual.
        - **Olvidar quién pidió qué.** Cada vez que alguien pide, te revela una de sus cartas.
        - **Pedirle lo mismo a quien acaba de decir “¡A pescar!”.** Espera a que robe.
        - **Ir tras cartas sueltas cuando tienes tres iguales.** Con una más harías un cuarteto.
        - **Creer que un cuarteto da otro turno.** Solo vuelves a pedir si consigues lo que pediste.
topic-glossary = Glosario
    .page =
        {""}**¡A pescar!** · “No tengo, así que roba una carta”.
        {""}**Acertar** · pedirle a alguien cartas que sí tiene.
        {""}**Bajar** · poner un cuarteto en la mesa.
        {""}**Cuarteto** · cuatro cartas iguales, como los cuatro sietes. También se le dice *póker*.
        {""}**Golpe de suerte** · robar justo lo que pediste.
        {""}**Mano** · las cartas que tienes.
        {""}**Mazo** · las cartas que nadie ha robado aún. También se le dice *montón*.
        {""}**Palo** · picas, corazones, diamantes o tréboles.
        {""}**Repartir** · dar las cartas al empezar la partida.
        {""}**Robar** · tomar una carta del mazo.
        {""}**Serie** · varias partidas, hasta que alguien junta los cuartetos acordados.
        {""}**Terminar** · quedarte sin cartas cuando ya no hay mazo.
