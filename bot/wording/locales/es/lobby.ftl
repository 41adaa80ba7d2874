lobby-title = ## 🐟 ¡A pescar!
lobby-pitch =
    { $deck ->
        [families] Pide a los demás las cartas que te faltan
        [creatures] Pide a los demás animales como los tuyos
       *[cards] Pide a los demás cartas como las tuyas
    } y junta { $unit ->
        [pair] parejas.
        [family] familias enteras.
       *[book] cuatro iguales.
    }
lobby-rematch = 🔁 ¡Revancha! Cualquiera puede pulsar **Unirme** y jugar.
lobby-players = **Participantes** · { $count } de { $most }
lobby-host = { $name } · organiza
lobby-computer = { $name } { $face } · bot, { $level }
lobby-lengths = Unos { $turns } min por turnos, o { $once } min a la vez.
button-in-turn = Por turnos
lobby-ready = Quien organiza pulsa Repartir cuando no falte nadie.
    .anyone = Quien organiza se ausentó, así que cualquiera de la mesa puede pulsar Repartir.
lobby-invited = { $name } tiene invitación.
lobby-expecting = La partida empieza en cuanto se una.
    .anyone = La partida empieza en cuanto se una. Quien organiza se ausentó, así que cualquiera de la mesa puede pulsar Repartir antes.
headline-match = { $name } · serie a { $total }
clock-off = Sin límite de tiempo
clock =
    { $minutes ->
        [0] { $seconds } segundos por turno
        [1] 1 minuto por turno
        [1440] Un día por turno
       *[other] { $minutes } minutos por turno
    }
coach-allowed = Con entrenador
seated = Ya tienes asiento. Tus cartas saldrán aquí y solo las verás tú.
    .host-away = Ya tienes asiento. Quien organiza no está, así que puedes pulsar **Repartir** cuando no falte nadie.
seated-host = Tu mesa está abierta. Pulsa **Repartir** cuando no falte nadie, o **Bots** para añadir un bot.
left-lobby = Saliste de la mesa.

invite-sent = Ya invité a { $name }.
invite-unsent = Ahora no puedo avisar a { $name }, así que dile tú que hay mesa.
invite-self = Tú ya vas a estar en la mesa. Invita a otra persona.
invite-bot = Los bots de Discord no pueden unirse. Para jugar contra uno de los míos, usa la opción `bots`.
invite-cannot-see = { $name } no puede ver este canal. Prueba en uno que también vea.
invite-taken = No invité a { $name } porque aquí ya hay una mesa.
    .thread = Invitaré a { $name } a la mesa nueva.

setup-rules =
    ### Variantes
    -# Elige un modo de juego y luego cambia las reglas que quieras.
setup-preset = Tus propias reglas · elige un modo
setup-deck = ¿Con qué baraja?
setup-ending = ¿Cuándo termina la partida?
setup-computers = ### Bots
setup-options = ### Opciones
setup-length = **Duración** · en una serie se sigue jugando hasta que alguien llega a la meta. Cada { unit } vale un punto.
    .short = Duración
setup-clock = **Tiempo por turno** · si se acaba, un bot juega ese turno
    .short = Tiempo por turno
setup-language = **Idioma** de la mesa
setup-coach =
    {""}**Entrenador**
    -# Cada cual ve consejos en privado junto a sus cartas.
length-one-deal = Una partida
length-match = Serie a { $total } puntos
rules-refused = { $why } Las reglas siguen igual.

thread-offer = { refused-table-exists } Puedes jugar en ella o abrir la tuya.
    .seated = Si quieres jugar dos partidas a la vez, puedo abrir otra mesa.
thread-name = { $game } con { $name }
thread-open = { $name } abrió una mesa.
thread-closed = Esa mesa está cerrada.
thread-no-result = Su última partida quedó sin terminar.
thread-needs-bot = -# Mientras no me añadan a este servidor, las mesas se abren en el canal.
thread-opened = Tu mesa está abierta en { $thread }. Pulsa **Repartir** allí cuando no falte nadie.
    .invited = Tu mesa está abierta en { $thread }.
thread-has-room = Hay otra mesa en { $thread }, con lugar para ti.
thread-needs-permissions = -# Para abrir mesas en hilos necesito **{ $missing }**. Pídeselo a un moderador.
thread-refused = No pude crear un hilo aquí.

watching = 👀 **Estás mirando.** Solo quien juega ve sus cartas.
watching-placed =
    { $when ->
        [deal] Tienes lugar en la próxima partida. Te avisaré cuando te toque.
       *[table] Tienes lugar en la próxima mesa de aquí. Te avisaré cuando se abra.
    }
watching-over = Esa partida ya terminó.
watching-paused = La mesa está en pausa.
watching-full = La próxima partida está llena: juegan seis como máximo.
shared-by = Compartido por { $name }
share-not-allowed = No puedes escribir aquí, así que no puedo publicarlo por ti.
share-repeated = Eso se acaba de compartir aquí.
share-too-often = Estás compartiendo mucho. Prueba en unos minutos.
share-refused = Discord no me dejó publicarlo aquí a la vista de todo el mundo.
share-hidden = Tus estadísticas son privadas. Desactiva **Ocultarme** para compartirlas.
