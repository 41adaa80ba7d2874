daily-pitch = ¿Puedes descubrir quién tiene las cartas que te faltan?
daily-solvers = 🟩 El anterior fue resuelto por { $names }.
daily-others =
    { $count ->
        [one] una persona más
       *[other] { $count } personas más
    }
daily-last = Hace dos semanas que nadie intenta un reto aquí, así que dejo de publicarlos. Juega uno en este servidor y volveré a hacerlo.

admin-daily =
    {""}**Reto diario**
    -# Puedo publicarlo cada día en un canal.
button-set-up = Configurar
daily-settings =
    ### Reto diario
    -# Un mensaje silencioso al día, con un botón para jugar y los nombres de quienes resolvieron aquí el anterior. Se detiene si nadie juega en dos semanas.
daily-state =
    .off = Está desactivado. Elige un canal para activarlo.
    .on = Lo publico cada día en { $channel }. Hora: { $when }.
    .resting = Hace dos semanas que nadie intenta un reto aquí, así que dejé de publicar en { $channel }. Volveré cuando alguien juegue uno.
    .refused = La última vez no pude publicar en { $channel }. Comprueba que puedo enviar mensajes allí, o elige otro canal.
daily-choose = Elige un canal
daily-turn-off = Desactivar
daily-needs-the-bot = Para publicar por mi cuenta, primero tienen que añadirme a este servidor.
daily-needs-a-channel = No encuentro ese canal. Elige un canal de texto de este servidor.
daily-needs-permissions = Para publicar en { $channel } necesito **{ $missing }** allí. Dame permiso o elige otro canal.

stats-puzzle-streak =
    {""}**Racha de retos** { $streak ->
        [one] 1 día
       *[other] { $streak } días
    } 🧩
