kicked =
    { $phase ->
        [lobby] { $name } ya no está en esta mesa.
       *[play] { $name } ya no está en esta mesa; un bot ocupa su asiento.
    }
kick-gives-up = ¿Quitar a { $name }? Vas perdiendo, así que contará como rendirte y ya no podrás ganar.
kick-kept = No se ha quitado a nadie.
kicked-computer = A un bot no se le puede expulsar. Antes de repartir, quien organiza puede quitarlo en **Bots**.
brought-down = La mesa va de camino al final del chat.
end-confirm =
    { $phase ->
        [lobby] ¿Cerrar esta mesa?
        [practice] ¿Terminar tu práctica? No puntuará.
       *[play] ¿Terminar el juego para toda la mesa? Las partidas terminadas siguen en la clasificación.
    }
end-decided = Ya nadie puede alcanzar a quien va ganando, así que la partida contará tal como va.
end-forfeited = Alguien abandonó mientras perdía, así que esta partida contará como victoria para quien va ganando.
end-gives-up = Vas perdiendo, así que esta partida contará como una derrota tuya.
end-gives-up-match = Vas perdiendo la serie, así que será para quien va ganando.
end-done =
    { $phase ->
        [practice] Tu práctica terminó. Empieza otra con `/gofish practice`.
       *[play] La mesa está cerrada.
    }
    .buttons =
        { $phase ->
            [practice] Tu práctica terminó.
           *[play] La mesa está cerrada.
        }
end-kept = La mesa sigue abierta.

refused-table-size = En Go Fish juegan de dos a seis. Espera a alguien o añade un bot.
refused-no-such-dealer = Quien reparte tiene que estar en la mesa.
refused-not-a-deck = La baraja debe tener las 52 cartas.
refused-no-such-rule = Esa variante no existe.
refused-deal-all-with-two = Para repartir todo hacen falta tres o más: con dos, siempre gana quien empieza.
refused-deal-all-with-pairs = “Parejas” no combina con “Repartir todo”: casi todas saldrían hechas antes de pedir nada.
refused-deal-all-with-early = “Final rápido” no combina con “Repartir todo”: sin mazo, la partida terminaría al instante.
refused-first-out-in-match = “Gana quien termina” no se puede jugar en una serie, porque ahí puntúa lo que baja cada cual. Elige una cosa u otra.
refused-deal-over = Esta partida terminó. Pulsa **Próxima partida** para seguir.
refused-not-your-turn = No es tu turno: le toca a { $turn }.
refused-asked-self = No puedes pedirte cartas. Elige a otra persona.
refused-target-not-seated = Esa persona no juega en esta mesa. Pídele a alguien que sí.
refused-target-has-no-cards = { $target } no tiene cartas. Pídele a otra persona.
refused-rank-booked =
    { $unit ->
        [book] Ya se bajó el cuarteto de { $ranks }
       *[other] Ya no quedan { $ranks } en juego
    }. Pide otra cosa.
refused-rank-not-held =
    No tienes { $ranks }, y solo puedes pedir { $deck ->
        [families] una familia
        [creatures] un animal
       *[cards] un valor
    } que tengas.
refused-suit-needed = Aquí se pide una carta exacta. Elige cuál.
refused-suit-not-allowed = Aquí se piden { $ranks } en general, no una carta exacta.
refused-card-held = Ya tienes { $wanted }. Pide una carta que te falte.
refused-card-laid = { $wanted } ya se bajó. Pide otra carta.
refused-no-table = Aquí no hay ninguna mesa. Abre una con `/gofish start` o juega a solas con `/gofish practice`.
    .buttons = Aquí no hay ninguna mesa.
refused-table-closed = Ese juego ya terminó. Empieza otro con `/gofish start`.
    .buttons = Ese juego ya terminó. Empieza otro con el botón de su último mensaje.
refused-table-exists =
    Este canal ya tiene una mesa. { $phase ->
        [lobby] Pulsa **Unirme** en ella
       *[play] Espera a que termine el juego
    } o abre la tuya en otro lado.
refused-table-full = La mesa está llena: juegan seis como máximo.
refused-already-seated = Ya tienes asiento en esta mesa.
refused-already-dealt = Ya se repartieron las cartas.
refused-not-dealt = Aún no se ha repartido. { $host } pulsará **Repartir** cuando no falte nadie.
refused-not-seated =
    No estás jugando en esta mesa. { $phase ->
        [lobby] Pulsa **Unirme** para sentarte.
       *[play] Puedes mirar, o probar `/gofish practice`.
    }
    .buttons =
        No estás jugando en esta mesa. { $phase ->
            [lobby] Pulsa **Unirme** para sentarte.
           *[play] Puedes mirar, o practicar desde el **Menú**.
        }
refused-barred = Te expulsaron de esta mesa y no puedes volver a ella.
refused-away = Un bot juega por ti. Pulsa abajo para recuperar tu asiento.
refused-already-left = Ya saliste de esta mesa.
refused-already-here = Ya estás jugando. Ese botón es para quien está ausente.
refused-stale = Eso era de una jugada anterior y no se jugó. Así están las cosas.
refused-not-your-button = Ese botón es de otra persona o de otra mesa.
refused-seat-taken = Alguien acaba de ocupar ese asiento.
refused-host-only = Eso solo puede hacerlo { $host }, que organiza.
refused-host-or-moderator-only = Eso solo puede hacerlo { $host }, que organiza, o la moderación.
refused-host-idle = Eso solo puede hacerlo { $host }, que organiza. Como hace rato que no pasa nada, puedes organizar tú. Toda la mesa lo verá.
refused-host-active = Sigue organizando { $host }: la mesa no está inactiva, o tú no puedes tomar el relevo.
refused-too-many-tables = Ya organizas { $most } mesas abiertas, el máximo por persona. Termina una o ciérrala con `/gofish end` en su canal.
    .buttons = Ya organizas { $most } mesas abiertas, el máximo por persona. Termina o cierra una antes.
host-claimed =
    { $phase ->
        [lobby] Ahora organizas tú. Pulsa **Repartir** cuando no falte nadie.
       *[play] Ahora organizas tú, y puedes usar `/gofish kick` y `/gofish end`.
    }
    .buttons =
        { $phase ->
            [lobby] Ahora organizas tú. Pulsa **Repartir** cuando no falte nadie.
           *[play] Ahora organizas tú. En el **Menú** puedes expulsar a alguien o terminar el juego.
        }
refused-kicked-self = No puedes expulsarte. Usa `/gofish leave`.
    .buttons = No puedes expulsarte. Puedes salir desde el **Menú**.
refused-not-at-table = Esa persona no está en esta mesa.
refused-no-computer = Ese bot no está en esta mesa.
refused-still-in-play = Esa partida no ha terminado, así que sus cartas siguen ocultas.
host-claimable = Si sigue sin hacer nada, cualquiera de la mesa podrá organizar desde las { $when }.
unknown-rank =
    { $deck ->
        [families] No sé qué familia es “{ $text }”. Prueba con un nombre como `Cangrejo` o `Mamá Nutria`.
        [creatures] No sé qué animal es “{ $text }”. Prueba con un nombre como `Cangrejo`, o con su emoji.
       *[cards] No sé qué valor es “{ $text }”. Prueba del `2` al `10`, `J`, `Q`, `K` o `A`, o una palabra como `sietes`.
    }
unknown-suit =
    { $deck ->
        [families] No sé qué miembro de la familia es “{ $text }”. Prueba con `Papá`, `Mamá`, `Hijo` o `Hija`.
       *[cards] No sé qué palo es “{ $text }”. Prueba con `picas`, `corazones`, `diamantes` o `tréboles`.
    }
did-you-mean = No te entendí, así que no pedí nada. ¿Querías pedir **{ $wanted }**?
    .button = Pedir { $wanted }
    .from = No te entendí, así que no pedí nada. ¿Querías pedirle **{ $wanted }** a { $name }?
which-rank = “{ $text }” significa cosas distintas en los idiomas de aquí, así que no pedí nada. ¿Querías algo de esto?
two-cards = “{ $first }” y “{ $second }” son cartas distintas. Pide solo una.
needs-a-server = Eso funciona en un servidor o en un chat de grupo. Aquí puedes jugar con `/gofish practice`.
needs-permissions =
    No puedo llevar una mesa aquí sin { $count ->
        [1] este permiso
       *[other] estos permisos
    }: **{ $missing }**. Habla con la moderación o prueba en otro canal.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos
permission-attach-files = Adjuntar archivos
thread-locked = Este hilo está bloqueado y no puedo llevar una mesa en él. Pide a la moderación que lo desbloquee.
unknown-control = No conozco ese botón, así que nada cambió. Mira cómo va todo con `/gofish hand`.
    .buttons = No conozco ese botón, así que nada cambió. Mira cómo va todo en **Mi mano**.
unknown-command = No pude ejecutar ese comando, así que nada cambió. Reinicia Discord para actualizar los comandos e inténtalo de nuevo.
too-fast = Vas muy rápido para mí y no pude hacerlo. Prueba otra vez en un momento.
restarting = Me estoy reiniciando y no pude hacerlo. Tu juego está a salvo: prueba otra vez en un momento.
table-unreadable = El registro de esta mesa está dañado y no se puede seguir. Abre otra con `/gofish start`.
    .buttons = El registro de esta mesa está dañado y no se puede seguir. Quien tenga la app puede abrir otra.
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
storage-unconfirmed = Perdí la conexión con la base de datos mientras guardaba, y no sé si se hizo. En un momento podrás ver cómo va todo con `/gofish hand`.
    .buttons = Perdí la conexión con la base de datos mientras guardaba, y no sé si se hizo. En un momento podrás ver cómo va todo en **Mi mano**.
unexpected-error = Tuve un error. Mira cómo va todo con `/gofish hand`.
    .buttons = Tuve un error. Mira cómo va todo en **Mi mano**.
