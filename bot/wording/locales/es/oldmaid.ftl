oldmaid = La Solterona
oldmaid-title = ## 👵 La Solterona
oldmaid-pitch = Roba una carta a quien tienes al lado y forma parejas. ¡No te quedes con la última reina!
oldmaid-rules =
    Se quita una reina de la baraja, así que otra se queda sin pareja, y tan contenta. Es la Solterona.
    1. Se reparten todas las cartas y bajas tus parejas. Una pareja son dos cartas del mismo valor, como dos sietes.
    2. En tu turno, roba una carta boca abajo a quien juega antes que tú. Si forma pareja, también la bajas.
    3. Si te quedas sin cartas, te salvas.
    4. Pierde quien se queda con la última reina.

    {""}**¡Pon un cebo!** Mientras esperas, pulsa una de tus cartas para asomarla. Todo el mundo ve que sobresale, pero nadie ve cuál es. ¿Regalo o trampa?
    -# Tus cartas se mezclan cada vez que robas una. Este juego tiene su propia clasificación.
oldmaid-play-computers = Jugar con bots
oldmaid-needs-a-server = “La Solterona” necesita un servidor o un chat de grupo. Aquí puedes practicar “A pescar”.
oldmaid-try-go-fish = Practicar “A pescar”
oldmaid-no-table = Aquí ya no hay ninguna partida. **Nueva mesa** abre otra de “La Solterona”.
oldmaid-no-asking = En “La Solterona” no se piden cartas. En tu turno, pulsa **Mis cartas** y luego un número para robar esa carta.
oldmaid-level =
    .easy = **Fácil** no sabe disimular. Si tiene la reina, suele ser la carta que asoma.
    .regular = **Normal** intenta engañarte más o menos la mitad de las veces.
    .expert = **Experto** no da ninguna pista. Nunca ve tus cartas.

oldmaid-dealt = Se repartieron las cartas y se bajaron { $pairs } parejas.
oldmaid-took =
    { $card ->
        [pushed] { $name } robó la carta que asomó { $giver }.
       *[other] { $name } robó la { $number }.ª carta de { $giver }.
    }
    .pair =
        { $card ->
            [pushed] { $name } robó la carta que asomó { $giver } y bajó dos { $ranks }.
           *[other] { $name } robó la { $number }.ª carta de { $giver } y bajó dos { $ranks }.
        }
oldmaid-safe =
    { $count ->
        [one] ¡{ $names } se salvó! 🎉
       *[other] ¡{ $names } se salvaron! 🎉
    }
oldmaid-on-offer = Estas son las cartas de { $name }.
    .pushed = 👀 { $name } asomó su { $number }.ª carta.
oldmaid-seat =
    { $name } { $cards ->
        [0] está a salvo
       *[other] { count-cards }
    }, { $pairs ->
        [one] 1 pareja
       *[other] { $pairs } parejas
    }
    .pushed = { $seat }, asoma la { $number }.ª carta
oldmaid-call = Le robas una carta a { $name }.
oldmaid-call-result = ¡{ $losers } se quedó con la Solterona!

oldmaid-my-pairs =
    { $pairs ->
        [0] No te tocó ninguna pareja en el reparto.
        [one] Te tocó una pareja en el reparto y la bajaste.
       *[other] Te tocaron { $pairs } parejas en el reparto y las bajaste.
    }
oldmaid-i-took = Le robaste { $card } a { $name }.
    .pair = ✨ ¡Le robaste { $card } a { $name } y bajaste dos { $ranks }!
    .queen = 😬 Le robaste { $card } a { $name }. ¡Encuentra otra reina o haz que te la roben!
    .old-maid = Le robaste { $card } a { $name }, y ya no queda otra reina para hacer pareja.
oldmaid-shock = ## 😱 ¡Es la Solterona!
oldmaid-stand-in = Un bot robó { $cards } por ti.
    .pairs = Un bot robó { $cards } por ti y emparejó { $ranks }.
oldmaid-lost = { $name } te robó { $cards }.
    .pushed = { $name } te robó la carta que asomaste: { $cards }.
    .old-maid = 😅 { $name } te robó { $cards }. ¡La Solterona se mudó!
    .old-maid-pushed = 😈 { $name } picó y te robó { $cards }. ¡La Solterona se mudó!
oldmaid-take = **¡Te toca!** Róbale una carta a { $name }.
    .pushed = **¡Te toca!** 👀 { $name } asomó su { $number }.ª carta. Roba esa o cualquier otra.
oldmaid-choosing = { $name } está eligiendo una de tus cartas.
oldmaid-tease = Pulsa una carta para asomarla como cebo.
    .up = Tu { $card } está asomando. Pulsa esa carta para guardarla.
oldmaid-tease-too-fast = ¡Con calma! Espera unos segundos antes de poner otro cebo.
oldmaid-tease-too-late = Tus cartas cambiaron justo antes de que pulsaras.
oldmaid-me =
    .safe = 🎉 **¡Estás a salvo!** A ver quién se queda con ella.
    .escaped = 🎉 **¡Te salvaste!**
    .caught = 👵 **Te quedaste con la Solterona.** ¡Se ve que le caes bien!

oldmaid-result = 👵 ¡{ $name } se quedó con la Solterona!
oldmaid-places = A salvo: { $names }
oldmaid-place = { $place }. { $name }
oldmaid-journey = La última reina se fue de visita: { $stops }.
    .none = La última reina le tocó a { $name } en el reparto, y ya no quiso irse.
    .long = La última reina cambió de manos { $count } veces: { $stops }.

oldmaid-board =
    .friends = Con amigos
    .computers = Contra bots
    .empty = Aún no hay nadie en esta clasificación.
    .escapes =
        { $count ->
            [one] 1 vez a salvo
           *[other] { $count } veces a salvo
        }
    .caught =
        { $count ->
            [0] nunca perdió
            [one] perdió una vez
           *[other] perdió { $count } veces
        }
