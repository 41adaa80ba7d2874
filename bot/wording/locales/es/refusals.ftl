kicked =
    { $phase ->
        [lobby] { $name } ya no está en esta mesa.
       *[play] { $name } ya no está en esta mesa; un bot ocupa su asiento.
    }
kick-gives-up = ¿Expulsar a { $name }? Vas perdiendo, así que será como rendirte y ya no podrás ganar esta partida.
kick-kept = No expulsé a nadie.
kicked-computer = Así solo se expulsa a personas. Antes de la partida, quien organiza puede quitar un bot en **Bots**.
brought-down = Ya llevo la mesa al final del chat.
end-confirm =
    { $phase ->
        [lobby] ¿Cerrar esta mesa?
        [practice] ¿Terminar tu práctica? No dará puntos.
       *[play] ¿Terminar la partida para todo el mundo? Las que ya acabaron siguen en la clasificación.
    }
end-decided = Ya nadie puede alcanzar a quien va ganando, así que la partida contará tal como va.
end-forfeited = Alguien se rindió cuando iba perdiendo, así que la victoria será para quien va ganando.
end-gives-up = Vas perdiendo, así que esta partida contará como una derrota tuya.
end-gives-up-match = Vas perdiendo la serie. Si la terminas, se la lleva quien va ganando.
end-done =
    { $phase ->
        [practice] Tu práctica terminó.
       *[play] La mesa está cerrada.
    }
end-kept = La mesa sigue abierta.

way-newer-table = Ya hay una mesa nueva aquí.
way-join = Pulsa **Unirme** para sentarte.
way-wait = Puedes mirar esta partida y jugar la próxima.
way-computer = Quien organiza puede quitar un bot para que entres tú.
way-parent = Puedes abrir otra mesa en { $channel }.
button-watch = Mirar
button-second-table = Jugar en otra mesa

refused-table-size = Para jugar hacen falta de dos a seis. Espera a alguien o añade un bot.
refused-no-such-dealer = Quien reparte tiene que estar en la mesa.
refused-not-a-deck = La baraja debe tener las 52 cartas.
refused-no-such-rule = Esa variante no existe.
refused-deal-all-with-two = Para repartir todo hacen falta tres o más: con dos, siempre gana quien empieza.
refused-deal-all-with-pairs = “Parejas” no combina con “Repartir todo”: casi todas las parejas saldrían hechas antes de pedir nada.
refused-deal-all-with-early = “Final rápido” no combina con “Repartir todo”: sin mazo, la partida terminaría al instante.
refused-first-out-in-match = En una serie cuentan las cartas que bajas, así que no combina con “Gana quien termina”. Elige una cosa u otra.
refused-at-once-with-pass-to-asked = En “Todos a la vez” no hay turnos, así que no combina con “Sigue quien dice que no”.
refused-at-once-with-book-turn = En “Todos a la vez” nadie vuelve a pedir, así que no combina con “Pesca con premio”.
refused-deal-over = Esta partida terminó. Pulsa **Próxima partida** para seguir con la serie.
refused-not-your-turn = No es tu turno: le toca a { $turn }.
refused-asked-self = No puedes pedirte cartas a ti. Elige a otra persona.
refused-target-not-seated = Esa persona no juega en esta mesa. Pídele a alguien que sí.
refused-target-has-no-cards = { $target } no tiene cartas. Pídele a otra persona.
refused-rank-booked = Ya no quedan { $ranks } en juego. Pide otra cosa.
refused-rank-not-held = No tienes { $ranks }. Solo puedes pedir algo que ya tengas.
refused-suit-needed = Aquí se pide una carta exacta. Elige cuál.
refused-suit-not-allowed = Aquí se piden { $ranks } en general, no una carta exacta.
refused-card-held = Ya tienes { $wanted }. Pide una carta que te falte.
refused-card-laid = { $wanted } ya está en la mesa. Pide otra carta.
refused-no-such-card = Esa carta no existe.
refused-other-game = Aquí se está jugando a otro juego.
refused-no-table = Aquí no hay ninguna partida. Abre una mesa con `/gofish start` o juega a solas con `/gofish practice`.
    .buttons = Aquí no hay ninguna partida.
refused-table-closed = Esa partida ya terminó.
refused-table-exists = Este canal ya tiene una mesa.
refused-table-full = La mesa está llena: juegan seis como máximo.
refused-already-seated = Ya tienes asiento en esta mesa.
refused-already-dealt = Ya se repartieron las cartas.
refused-not-dealt = Aún no se ha repartido. { $host } pulsará **Repartir** cuando no falte nadie.
refused-not-seated = No estás jugando en esta mesa.
refused-barred = Te expulsaron de esta mesa y no puedes volver a ella.
refused-away = Un bot está jugando por ti. Puedes recuperar tu asiento.
refused-see-below = Eso no se pudo hacer.
refused-already-left = Ya saliste de esta mesa.
refused-already-here = Ya estás en la partida.
refused-stale = Eso era de una jugada anterior, así que no pedí nada. Estas son tus cartas ahora.
refused-too-many-plans = Ya planeaste tres jugadas, que es el máximo.
refused-not-your-button = Ese botón es de otra persona o de otra mesa.
refused-seat-taken = Alguien acaba de ocupar ese asiento.
refused-host-only = Eso solo puede hacerlo { $host }, que organiza.
refused-host-or-moderator-only = Eso solo puede hacerlo { $host }, que organiza, o un moderador.
refused-host-idle = Eso solo puede hacerlo { $host }, que organiza. Como hace rato que no pasa nada, puedes organizar tú. Toda la mesa lo verá.
refused-host-active = Sigue organizando { $host }, y por ahora no puedes ocupar su lugar.
refused-too-many-tables = Ya organizas { $most } mesas abiertas, el máximo por persona. Termina o cierra una antes.
host-claimed =
    Ahora organizas tú. { $phase ->
        [lobby] Pulsa **Repartir** cuando no falte nadie.
       *[play] Puedes expulsar a alguien o terminar la partida.
    }
refused-kicked-self = No puedes expulsarte, pero sí puedes salir.
refused-not-at-table = Esa persona no está en esta mesa.
refused-no-computer = Ese bot no está en esta mesa.
refused-still-in-play = Esa partida no ha terminado, así que sus cartas siguen ocultas.
host-claimable = Si sigue sin hacer nada, cualquiera de la mesa podrá organizar en su lugar (hora límite: { $when }).
unknown-rank =
    { $deck ->
        [families] No sé qué familia es “{ $text }”. Prueba con un nombre como `Cangrejo` o `Mamá Nutria`.
        [creatures] No sé qué animal es “{ $text }”. Prueba con un nombre como `Cangrejo`, o con su emoji.
       *[cards] No sé qué carta es “{ $text }”. Prueba con un número del `2` al `10`, con `J`, `Q`, `K` o `A`, o con una palabra como `sietes`.
    }
unknown-suit =
    { $deck ->
        [families] No sé qué miembro de la familia es “{ $text }”. Prueba con `Papá`, `Mamá`, `Hijo` o `Hija`.
       *[cards] No sé qué palo es “{ $text }”. Prueba con `picas`, `corazones`, `diamantes` o `tréboles`.
    }
did-you-mean = No te entendí, así que no pedí nada. ¿Querías pedir **{ $wanted }**?
    .button = Sí, pedir { $wanted }
    .from = No te entendí, así que no pedí nada. ¿Querías pedirle **{ $wanted }** a { $name }?
which-rank = “{ $text }” significa cosas distintas en los idiomas de aquí, así que no pedí nada. ¿Querías algo de esto?
two-cards = “{ $first }” no es la misma carta que “{ $second }”. Pide solo una.
needs-a-server = Eso solo funciona en un servidor o en un chat de grupo. Aquí puedes jugar contra bots.
needs-permissions = Para abrir una mesa aquí necesito **{ $missing }**. Pídeselo a un moderador o prueba en otro canal.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos
permission-attach-files = Adjuntar archivos
thread-locked = Este hilo está bloqueado, así que aquí no se puede jugar. Pídele a un moderador que lo desbloquee.
unknown-control = No conozco ese botón, así que no cambió nada. Mira cómo va la partida con `/gofish hand`.
    .buttons = No conozco ese botón, así que no cambió nada. Mira cómo va la partida en **Mis cartas**.
unknown-command = No pude usar ese comando, así que no cambió nada. Reinicia Discord para actualizar los comandos y prueba otra vez.
too-fast = Vas muy rápido para mí y no pude hacerlo. Prueba otra vez en un momento.
restarting = Me estoy reiniciando y no pude hacerlo. Tu partida está a salvo: prueba otra vez en un momento.
table-unreadable = Ya no puedo leer la partida guardada de esta mesa, así que no se puede seguir.
storage-trouble =
    { $what ->
        [move] La jugada no se hizo
       *[other] No pude hacerlo
    }: { $trouble ->
        [full] tengo el disco lleno
        [locked] mi base de datos está bloqueada
        [damaged] mi base de datos está dañada
       *[other] no puedo acceder a mi base de datos
    }. Prueba otra vez en un momento y, si sigue igual, avisa a quien mantiene esta app.
storage-unconfirmed = Perdí la conexión con mi base de datos mientras guardaba, y no sé si se hizo. En un momento podrás ver cómo va la partida con `/gofish hand`.
    .buttons = Perdí la conexión con mi base de datos mientras guardaba, y no sé si se hizo. En un momento podrás ver cómo va la partida en **Mis cartas**.
unexpected-error = Algo me salió mal. Mira cómo va la partida con `/gofish hand`.
    .buttons = Algo me salió mal. Mira cómo va la partida en **Mis cartas**.
