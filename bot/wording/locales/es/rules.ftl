preset-custom = Con variantes
preset-standard = Clásico
    .about = Pide un valor y junta cuartetos.
preset-seven-cards = Siete cartas
    .about = Si juegan tres, se reparten siete cartas en vez de cinco.
preset-pairs = Parejas
    .about = Basta con dos iguales. Fácil y rápido.
preset-quick = Rápido
    .about = Termina en cuanto se acaba una mano o el mazo.
preset-exact-card = Carta exacta
    .about = Di justo la carta que quieres.
preset-authors = Autores
    .about = Se reparte toda la baraja y se piden cartas exactas. Para tres o más.
preset-happy-families = Familias
    .about = Como Autores, con animales marinos. Si fallas, le toca a quien le pediste. Para tres o más.
preset-picture-pairs = Parejas de animales
    .about = Junta animales marinos de dos en dos. Sin saber de cartas y casi sin leer.
deck-cards = Baraja de póker
deck-pictures = Baraja de animales
    .about =
        { $asking ->
            [card] Son 13 familias de animales marinos, cada una con Papá, Mamá, Hijo e Hija.
           *[rank] Son 13 animales marinos, con cuatro cartas de cada uno.
        }
rule-book-size = Parejas
    .about = Dos iguales se bajan como pareja. Hay 26 en juego.
rule-exact-card = Carta exacta
    .about =
        { $deck ->
            [cards] Se pide una sola carta, con valor y palo, como la Q♥.
           *[families] Se pide un solo miembro de una familia, como Mamá Cangrejo.
        }
rule-deal-all = Repartir todo
    .about = Se reparte toda la baraja, así que no hay mazo para robar.
rule-pass-to-asked = Turno de rebote
    .about = Si fallas, le toca a quien le pediste.
rule-ask-any-rank = Pedir sin tener
    .about =
        Puedes pedir { $deck ->
            [families] una familia
            [creatures] un animal
           *[cards] un valor
        } que no tengas.
rule-hand-over-one = De una en una
    .about = Cada acierto da una sola carta, y nadie sabe si quedan más.
rule-lucky-draw = Sin golpes de suerte
    .about = Si fallas, pierdes el turno aunque robes lo que pediste.
rule-book-turn = Robo con premio
    .about = Si la carta que robas completa { unit.one }, vuelves a pedir.
rule-refill = Reponer cinco
    .about = Quien se queda sin cartas roba cinco en vez de una.
rule-seven-for-three = Siete cartas para tres
    .about = Si juegan tres, se reparten siete cartas en vez de cinco.
ending-all-books = Hasta la última carta
    .about = La partida termina cuando se han bajado todas las cartas.
ending-early = Final rápido
    .about = La partida termina en cuanto se acaba una mano o el mazo.
ending-first-out = Gana quien termina
    .about = Gana directamente quien se quede antes sin cartas.

help =
    ## 🐟 Go Fish
    Pide cartas como las tuyas. Cuatro iguales son un **cuarteto**, y gana quien junte más.
    1. Abre una mesa con `/gofish start`.
    2. El resto pulsa **Unirme**, y tú, **Repartir**.
    3. En tu turno, elige rival y valor, o escribe `/ask`.

    -# `/gofish` también tiene `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` y `privacy`.
    -# Solo tú ves tus cartas. Si las pierdes de vista, pulsa **Mi mano** o usa `/gofish hand`.
    .group-chats = En un chat de grupo, alguien añade la app a su cuenta y abre la mesa. Al resto le basta con pulsar.
    .buttons =
        ## 🐟 Go Fish
        Pide cartas como las tuyas. Cuatro iguales son un **cuarteto**, y gana quien junte más.
        1. Pulsa **Unirme** en la mesa. Quien organiza pulsa **Repartir**.
        2. En tu turno, elige rival y valor debajo de tus cartas.
        3. En el **Menú** tienes la clasificación, tus estadísticas, los repasos y los ajustes.

        -# Solo tú ves tus cartas. Si las pierdes de vista, pulsa **Mi mano**.
report-problem = Para informar de un problema, escribe a { $contact }.
hello = 🐟 ¡Hola! Yo reparto las cartas de Go Fish. Abre una mesa para tu grupo o aprende con una partida de práctica.
topics-more = Más temas…
topic-this-table = Reglas de esta mesa
how-ask =
    En tu turno, pídele a alguien { $asking ->
        [card] una carta que te falte, de { $held ->
            [any] cualquier { $deck ->
                [families] familia
               *[cards] valor
            } que siga en juego
           *[held] { $deck ->
                [families] una familia
               *[cards] un valor
            } que tengas
        }
       *[rank] { $held ->
            [any] cualquier { $deck ->
                [creatures] animal
               *[cards] valor
            } que siga en juego
           *[held] un { $deck ->
                [creatures] animal
               *[cards] valor
            } que tengas
        }
    }.
how-catch =
    Si aciertas, te da { $gives ->
        [it] esa carta
        [one] una sola carta
       *[all] todas las que tenga
    } y vuelves a pedir.
how-miss =
    Si no, { $miss ->
        [no-pile] le toca
        [draw] ¡a pescar! Robas una carta y le toca
       *[lucky] ¡a pescar! Robas una carta. Si es lo que pediste, vuelves a pedir; si no, le toca
    } { $passes ->
        [asked] a quien le pediste
       *[left] a quien te sigue
    }.
how-book =
    { $unit ->
        [pair] Dos iguales forman una pareja, que se baja sola
        [family] Las cuatro cartas de un animal forman una familia, que se baja sola
       *[book] Cuatro iguales forman un cuarteto, que se baja solo
    }.
how-win =
    { $ending ->
        [first_out] Gana quien se quede antes sin cartas.
       *[other] Gana quien tenga más { $unit ->
            [pair] parejas
            [family] familias
           *[book] cuartetos
        }. Si hay empate, se comparte la victoria.
    }
how-differs = **Qué cambia respecto al modo Clásico**
topic-basics = Cómo se juega
    .page =
        Junta **cuartetos**: las cuatro cartas de un mismo valor. El palo da igual.
        1. Si juegan dos, se reparten siete cartas por cabeza; de tres a seis, cinco. El resto es el **mazo**.
        2. En tu turno, **pídele** a alguien un valor que tengas.
        3. Si tiene cartas de ese valor, es un **acierto**: te las llevas todas y vuelves a pedir.
        4. Si no, **¡a pescar!** Robas una carta y pasa el turno. Pero si robas el valor que pediste, es un **golpe de suerte**: toda la mesa lo ve y vuelves a pedir.
        5. El cuarteto se baja automáticamente en cuanto tienes las cuatro cartas.
        6. Si te toca y no tienes cartas, robas una. Si tampoco hay mazo, ya terminaste y conservas tus cuartetos.
        7. Cuando se han bajado los 13 cuartetos, gana quien tenga más. Si hay empate, se comparte la victoria.
        -# En una serie, cada cuarteto vale un punto y se sigue repartiendo hasta que alguien llega a la meta.
topic-house-rules = Variantes
page-presets = **Modos** · quien organiza elige uno en Variantes, antes de repartir
page-switches = **Reglas sueltas** · quien organiza las combina en Variantes, antes de repartir
page-item = - **{ $name }.** { $about }
topic-questions = Preguntas frecuentes
    .page =
        {""}**¿Puedo pedir un valor que no tengo?**
        No, salvo que se juegue con “Pedir sin tener”. Si pides algo que no vale, te lo digo en privado y no pierdes nada.
        {""}**¿Puedo esconder una carta?**
        No. Yo respondo por todo el mundo, y no miento.
        {""}**¿Un cuarteto me da otro turno?**
        No. Solo lo dan un acierto o un golpe de suerte.
        {""}**¿Y si me quedo sin cartas?**
        Robas una cuando te toque pedir. Solo terminas si tampoco hay mazo, y aun así puedes ganar.
        {""}**¿Puedo pedirle a alguien que no tiene cartas?**
        Solo si nadie más tiene.
        {""}**¿Qué pasa cuando se acaba el mazo?**
        Se sigue jugando, y al fallar solo pasa el turno.
        {""}**¿Quién ve qué?**
        Toda la mesa ve lo que se pide, las respuestas, los golpes de suerte y los cuartetos. Tus cartas y lo demás que robes solo lo ves tú. Los bots no ven más que tú.
        {""}**¿Y si me tengo que ir?**
        Sal, y un bot ocupará tu asiento. Puedes volver antes de la próxima partida.
topic-tips = Consejos
    .page =
        - **Escucha.** Quien pide un valor lo tiene, hasta que se lo quitan o lo baja. Si tú también lo tienes, pedírselo es un acierto seguro.
        - **Fíjate en cada “¡A pescar!”.** Quien lo dice, o entrega un valor, no lo tiene hasta que reciba más cartas.
        - **Ojo con lo que revelas.** Cada vez que pides, la mesa se entera de un valor que tienes.
        - **Si no hay nada seguro,** pide el valor que más repetido tengas, y a quien lleve más cartas y pueda tenerlo.
        - **Tras un acierto,** vale la pena pedirle otro valor a la misma persona.
        - **Un acierto seguro puede esperar.** Mientras haya mazo y nadie sepa que tienes ese valor, guárdalo hasta que complete un cuarteto.
        ### Las variantes cambian las pistas
        - *Pedir sin tener:* pedir no prueba nada.
        - *De una en una:* a quien entrega le pueden quedar más.
        - *Carta exacta:* un fallo solo informa sobre esa carta.
        - *Parejas:* un valor sigue en juego hasta que se bajan sus dos parejas.
        - *Sin golpes de suerte:* la carta robada puede ser justo la que se pidió.
topic-mistakes = Errores de principiante
    .page =
        - **Pedir un valor que no tienes.** Necesitas al menos una carta de ese valor.
        - **Olvidar quién pidió qué.** Cada jugada es una pista, y de ahí salen casi todos los aciertos.
        - **Pedirle el mismo valor a quien acaba de decir “¡A pescar!”.** Espera a que robe.
        - **Ir tras cartas sueltas cuando tienes un trío.** Con una más harías un cuarteto.
        - **Creer que un cuarteto da otro turno.** Solo lo dan un acierto o un golpe de suerte.
topic-glossary = Glosario
    .page =
        {""}**Acierto** · una jugada con la que te llevas cartas.
        {""}**Cuarteto** · las cuatro cartas de un valor. También *póker*.
        {""}**Fallo** · una jugada que acaba en “¡A pescar!”.
        {""}**Golpe de suerte** · pescar justo el valor que pediste.
        {""}**Jugada** · pedirle un valor a alguien.
        {""}**Mano** · las cartas que tienes.
        {""}**Mazo** · las cartas que quedan por robar. También *montón* o *lago*.
        {""}**Partida** · desde que se baraja hasta el último cuarteto.
        {""}**Pescar** · robar tras un fallo.
        {""}**Serie** · varias partidas, hasta un número acordado de cuartetos.
        {""}**Terminar** · quedarte sin cartas cuando ya no hay mazo.
        {""}**Valor** · el número o la figura de una carta, como siete o reina.
