button-join = Unirme
button-leave = Salir
button-deal = Repartir
button-house-rules = Variantes
button-computers = Bots
button-options = Opciones
button-hand = Mis cartas
button-rules = Reglas
button-back = Ya volví
button-resume = Reanudar
button-next-deal = Próxima partida
button-menu = Menú
button-quit = Salir de la partida
button-ask-to-end = Terminar la partida…
button-kick = Expulsar a alguien…
button-bring-down = Traer la mesa abajo
button-preferences = Preferencias
button-privacy = Privacidad
button-report-problem = Informar de un problema
button-privacy-policy = Política de privacidad
button-new-thread = Abrir mesa en un hilo nuevo
button-add-to-server = Añadir a un servidor
button-add-to-account = Añadir a mi cuenta
button-claim-host = Organizo yo
button-to-help = Volver a la ayuda
button-take-over = Sustituir a { $name }
button-rematch = Revancha
button-new-table = Nueva mesa
button-end = Terminar la partida
button-keep = Seguir jugando
button-add = Añadir { $level }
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
    .several = { $name }, a jugar
turn-timed = { $name }, te toca · hora límite: { $when }
    .several = { $name }, a jugar · hora límite: { $when }
turn-warning = ⏰ { $name }, juega ya o lo hará un bot · hora límite: { $when }
    .several = ⏰ { $name }, a jugar ya o lo hará un bot · hora límite: { $when }
turn-chosen = ✅ Jugada lista: { $names }
turn-computer = { $name } está pensando…
turn-stand-in = Un bot juega por { $name }…
pile =
    { $cards ->
        [0] mazo vacío
       *[other] **{ $cards }** en el mazo
    }
table-coming = 🐟 Un momento…
menu-title = ### Menú
table-moved = 🐟 La mesa está más abajo.
match-so-far = Serie a { $total } · antes de esta partida: { $totals }
pause-nobody-here = ⏸️ **En pausa:** no hay nadie. Quien esté jugando puede reanudar.
pause-expires = Si no vuelve nadie, se cerrará el { $when }.
pause-no-permission = ⏸️ **En pausa:** perdí un permiso aquí. Necesito Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos). No se pierde nada: cuando un moderador lo arregle, pulsa **Reanudar**.
pause-thread-locked = ⏸️ **En pausa:** este hilo está bloqueado. No se pierde nada: cuando un moderador lo desbloquee, pulsa **Reanudar**.
pause-out-of-reach = ⏸️ **En pausa:** en este chat solo puedo hablar justo después de que alguien pulse un botón. No se pierde nada: pulsa **Reanudar**.
pause-post-refused = ⏸️ **En pausa:** Discord rechazó mi último mensaje, quizá por una regla de AutoMod. No se pierde nada: pulsa **Reanudar** para reintentarlo.
closed-finished = Se acabó la partida.
closed-ended = Esta partida se terminó antes de tiempo.
ended-by = { $name } puso fin a la partida.
    .moderator = Un moderador puso fin a la partida.
closed-deserted = Se fue todo el mundo, así que la mesa se cerró.
closed-expired = Nadie jugó en mucho tiempo, así que la mesa se cerró.
closed-replaced = Esta partida se cerró para empezar otra.
closed-channel-gone = El canal de esta mesa ya no existe.
closed-bot-removed = Me quitaron de este servidor, y ahí terminó la partida.
closed-unreadable = La partida guardada de esta mesa se dañó.
closed-never-shown =
    Discord no me deja escribir aquí, así que no abrí la mesa.
    - En un hilo privado, @mencióname una vez para añadirme.
    - En el chat de un canal de voz, pídele a un moderador que me dé el permiso Conectar.
    Luego prueba otra vez, o empieza en otro canal.
    .outside = En este servidor mis respuestas solo las ves tú, así que nadie más vería la mesa. Para abrir una necesitas el permiso Usar aplicaciones externas, o que un moderador me añada al servidor. Aun así, puedes jugar una partida de práctica.
    .group = Discord no me dejó escribir aquí, así que no abrí la mesa. Prueba otra vez.
closed-lost = Le perdí la pista a esta mesa antes de empezar, así que se cerró.
closed-unscored = La partida sin terminar no cuenta.
closed-scored = Cuenta tal como iba, con victoria para { $names }.
closed-match = La serie es para { $names }.
story-opened = 🃏 **{ $game }**
story-handover = { $new } sustituye a { $old }.
note-timed-out = ⏰ A { $name } se le acabó el tiempo, así que un bot juega este turno.
note-went-away = ⏰ Parece que { $name } no está. Un bot ocupa su asiento hasta que vuelva.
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
next-deal = Cualquiera de la mesa puede repartir la próxima partida.
next-deal-timed = Cualquiera de la mesa puede repartir la próxima partida. Si no, empezará sola a esta hora: { $when }.
left-game =
    { $state ->
        [paused] Saliste y la mesa está en pausa. Puedes recuperar tu asiento.
        [between] Saliste. Si no vuelves antes, un bot ocupará tu asiento en la próxima partida.
        [match] Saliste y un bot juega por ti. Puedes volver antes de la próxima partida.
       *[deal] Saliste y un bot juega por ti. Puedes volver mientras dure la partida.
    }
    .over = Saliste de esta partida, y ya terminó.
took-over = El asiento y sus puntos son tuyos. Tus cartas saldrán aquí en la próxima partida.
