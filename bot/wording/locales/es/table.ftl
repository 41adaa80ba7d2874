button-join = Unirme
button-leave = Salir
button-deal = Repartir
button-house-rules = Variantes
button-computers = Bots
button-options = Opciones
button-hand = Mi mano
button-rules = Reglas
button-back = Ya volví
button-resume = Reanudar
button-next-deal = Próxima partida
button-menu = Menú
button-quit = Salir del juego
button-ask-to-end = Terminar el juego…
button-kick = Expulsar a alguien…
button-bring-down = Traer la mesa
button-preferences = Preferencias
button-privacy = Privacidad
button-report-problem = Informar de un problema
button-privacy-policy = Política de privacidad
button-new-thread = Abrir mesa en un hilo nuevo
button-add-to-server = Añadir a un servidor
button-add-to-account = Añadir a mi cuenta
button-claim-host = Organizo yo
button-to-help = Volver a la ayuda
button-take-over = Relevar a { $name }
button-rematch = Revancha
button-new-table = Nueva mesa
button-end = Terminar el juego
button-keep = Seguir jugando
button-add = + { $level }
button-remove = Quitar
button-refresh = Actualizar
button-wait = Jugar la próxima
button-stop-waiting = Ceder mi lugar
button-alerts-on = Avísame si se abre una mesa
button-alerts-off = No me avises más
button-change = Cambiar
button-done = Listo
button-cancel = Cancelar
button-new-season = Nueva temporada
button-start-season = Empezar la temporada
button-download = Descargar mis datos
button-erase = Borrar mis datos
button-erase-for-good = Borrar para siempre
switch-on = Sí ✓
switch-off = No

turn = { $name }, te toca
turn-timed = { $name }, te toca · límite: { $when }
turn-warning = ⏰ { $name }, ¡rápido o jugará un bot! · límite: { $when }
turn-computer = { $name } está pensando…
turn-stand-in = Un bot juega por { $name }…
seat = { $name } { count-cards }
seat-with-books = { $name } { count-cards }, { $books }
pile =
    { $cards ->
        [0] sin mazo
       *[other] mazo { $cards }
    }
table-coming = 🐟 Un momento…
menu-title = ### Menú
table-moved = 🐟 La mesa está más abajo.
match-so-far = Serie a { $total } · antes de esta partida: { $totals }
pause-nobody-here = ⏸️ **En pausa:** no hay nadie. Quien esté jugando puede reanudar, y cualquiera puede empezar otro juego con `/gofish start`.
    .buttons = ⏸️ **En pausa:** no hay nadie. Quien esté jugando puede reanudar.
pause-expires = Se cerrará sin puntuar el { $when }.
pause-no-permission = ⏸️ **En pausa:** perdí un permiso aquí. Necesito Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos). No se pierde nada: cuando la moderación lo arregle, pulsa **Reanudar**.
pause-thread-locked = ⏸️ **En pausa:** este hilo está bloqueado. No se pierde nada: cuando la moderación lo desbloquee, pulsa **Reanudar**.
pause-out-of-reach = ⏸️ **En pausa:** en este chat solo puedo hablar justo después de que alguien pulse un botón. No se pierde nada: pulsa **Reanudar**.
pause-post-refused = ⏸️ **En pausa:** Discord rechazó mi último mensaje, quizá por una regla de AutoMod. No se pierde nada: pulsa **Reanudar** para reintentarlo.
closed-finished = Este juego terminó.
closed-ended = Este juego se dio por terminado.
ended-by = { $name } terminó este juego.
    .moderator = La moderación terminó este juego.
closed-deserted = No queda nadie, así que la mesa se cerró.
closed-expired = Esta mesa se cerró por inactividad.
closed-replaced = Este juego dio paso a uno nuevo.
closed-channel-gone = El canal de esta mesa ya no existe.
closed-bot-removed = Me quitaron de este servidor, y eso terminó este juego.
closed-unreadable = El registro de esta mesa se dañó.
closed-never-shown =
    Discord no me deja escribir aquí, así que no abrí la mesa.
    - En un hilo privado, @mencióname una vez para añadirme.
    - En el chat de un canal de voz, pide a la moderación que me dé el permiso Conectar.
    Luego inténtalo de nuevo, o prueba en otro canal.
    .outside = En este servidor mis respuestas solo las ves tú, así que nadie más vería la mesa. Para abrir una necesitas Usar aplicaciones externas, o que la moderación me añada al servidor. Lo que sí puedes es practicar.
    .group = Discord no me dejó escribir aquí, así que no abrí la mesa. Inténtalo de nuevo.
closed-lost = Le perdí la pista a esta mesa antes de empezar, así que se cerró.
closed-unscored = La partida sin terminar no puntúa.
closed-scored = Cuenta tal como iba, con victoria para { $names }.
closed-match = La serie es para { $names }.

story-opened = 🐟 **Go Fish** · { $game }
story-handover = { $new } releva a { $old }.
note-timed-out = ⏰ A { $name } se le acabó el tiempo: un bot juega este turno.
note-went-away = ⏰ A { $name } se le acabó el tiempo otra vez. Un bot juega hasta que vuelva.
note-came-back = { $name } está de vuelta.
note-left = { $name } se fue. Un bot ocupa su asiento.
note-kicked = Expulsaron a { $name }. Un bot ocupa su asiento.
note-gave-up = { $name } iba perdiendo, así que cuenta como rendirse.
note-became-host = Ahora organiza { $name }.
sheet-title = **Marcador** · serie a { $total }
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [one] { $names } se fue. Si nadie ocupa su asiento, jugará un bot.
       *[other] { $names } se fueron. Si nadie ocupa sus asientos, jugarán bots.
    }
next-deal = Cualquiera de la mesa puede empezar la próxima partida.
next-deal-timed = Cualquiera de la mesa puede empezar la próxima partida. Si no, empieza sola: { $when }.
hand-moved = 🐟 Tus cartas están en otro mensaje.
left-game =
    { $state ->
        [paused] Saliste y la mesa está en pausa. Puedes recuperar tu asiento.
        [between] Saliste. Si no vuelves antes, un bot ocupará tu asiento en la próxima partida.
        [match] Saliste y un bot juega por ti. Puedes volver antes de la próxima partida.
       *[deal] Saliste y un bot juega por ti. Puedes volver mientras dure la partida.
    }
    .over = Saliste de este juego, y ya terminó.
took-over = El asiento y sus puntos son tuyos. Tus cartas saldrán aquí en la próxima partida.
