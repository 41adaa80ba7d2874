lobby-title = ## 🐟 Go Fish
lobby-pitch =
    { $deck ->
        [families] Pide las cartas que te faltan y junta { $unit ->
            [pair] parejas.
           *[family] familias enteras.
        }
        [creatures] Pide un animal que ya tengas y junta { $unit ->
            [pair] parejas.
           *[family] los cuatro iguales.
        }
       *[cards] Pide cartas a tus rivales y junta { $unit ->
            [pair] parejas.
           *[book] cuatro iguales.
        }
    }
lobby-rematch = 🔁 ¡Revancha! Pulsa **Unirme** para jugar, aunque no estuvieras en la anterior.
lobby-players = **Participantes** · { $count } de { $most }
lobby-host = { $name } · organiza
lobby-person = { $name }
lobby-computer = { $name } { $face } · bot, { $level }
lobby-ready = Quien organiza pulsa Repartir cuando no falte nadie.
headline-match = { $name } · serie a { $total }
clock-off = Sin reloj
clock =
    { $minutes ->
        [1] 1 minuto por turno
        [1440] Un día por turno
       *[other] { $minutes } minutos por turno
    }
coach-allowed = Con entrenador
seated = Ya estás dentro. Tus cartas saldrán aquí y solo las verás tú.
seated-host = Tu mesa está abierta. Pulsa **Repartir** cuando no falte nadie, o **Bots** para llenar un asiento.
already-playing = **Ya tienes asiento en la mesa de aquí.**
left-lobby = Saliste de la mesa.

setup-rules =
    ### Variantes
    -# Elige un modo y cambia lo que quieras. Las reglas que no cambiarían nada no se muestran.
setup-preset = A tu medida · elige un modo
setup-deck = ¿Con qué baraja?
setup-ending = ¿Cuándo termina la partida?
setup-computers = ### Bots
setup-full = Los seis asientos están ocupados.
setup-options = ### Opciones
setup-length = **Duración** · en una serie, cada { unit } vale un punto
    .short = Duración
setup-clock = **Reloj** · si se acaba el tiempo, un bot juega ese turno
    .short = Reloj
setup-language = **Idioma** de la mesa · cada cual ve sus cartas en el suyo
setup-coach =
    {""}**Entrenador**
    -# Consejos privados junto a las cartas de cada cual.
length-one-deal = Una partida
length-match = Serie a { $total } puntos
rules-refused = { $why } Las reglas siguen igual.

thread-offer = Este canal ya tiene una mesa. Puedes jugar en ella o abrir la tuya.
    .seated = Si quieres otro juego a la vez, puedo abrir otra mesa.
thread-name = Go Fish de { $name } · { $game }
thread-open = { $name } abrió una mesa.
thread-closed = Esa mesa está cerrada.
thread-no-result = Su última mesa se cerró sin resultado.
thread-needs-bot = -# Mientras no me añadan a este servidor, las mesas se abren en el canal.
thread-opened = Tu mesa está abierta en { $thread }. Pulsa **Repartir** allí cuando no falte nadie.
thread-needs-permissions = -# Para abrir mesas en hilos necesito **{ $missing }**. Pídeselo a la moderación.
thread-refused = No pude crear un hilo aquí.

watching = 👀 **Estás mirando.** Solo quien juega ve sus cartas.
watching-placed =
    { $when ->
        [deal] Tienes lugar en la próxima partida. Te avisaré cuando te toque.
       *[table] Tienes lugar en la próxima mesa de aquí. Te avisaré cuando se abra.
    }
watching-over = Ese juego ya terminó.
watching-paused = La mesa está en pausa.
watching-full = La próxima partida ya tiene seis personas, que es el máximo.
shared-by = Compartido por { $name }
share-not-allowed = No puedes escribir aquí, así que no puedo publicarlo por ti.
share-repeated = Eso se acaba de compartir aquí.
share-too-often = Estás compartiendo mucho. Prueba en unos minutos.
share-refused = Discord no me dejó publicarlo aquí a la vista de todo el mundo.
share-hidden = Tus estadísticas son privadas. Desactiva **Ocultarme** para compartirlas.
