preferences-title = ### Tus preferencias
preference-calls = **Mencióname en mi turno**
    .short = Cuándo mencionarte
calls-when-away = Si no estoy mirando
    .about = Solo si llevas un rato sin pulsar nada.
calls-every-turn = En cada turno
    .about = En cuanto te toque.
calls-never = Nunca
    .about = Ni aunque se te acabe el tiempo.
preference-language = **Idioma** de lo que solo ves tú
    .automatic = El mismo de Discord
preference-text-only =
    {""}**Solo texto**
    -# Sin imágenes en los mensajes que solo ves tú.
preference-four-colour =
    {""}**Baraja de cuatro colores**
    -# Tréboles verdes y diamantes azules.
preference-coach =
    {""}**Entrenador**
    -# Consejos en prácticas, repasos y mesas que lo permitan.
preference-alerts =
    {""}**Avísame si se abre una mesa**
    -# Solo en este servidor o chat, y como mucho una vez por hora.
alerts-on = Te avisaré cuando se abra una mesa aquí, como mucho una vez por hora.
alerts-off = Ya no te avisaré cuando se abra una mesa aquí.
preference-hidden =
    {""}**Ocultarme**
    -# No sales en las clasificaciones y solo tú ves tus estadísticas.
privacy =
    ### Tus datos
    {""}**Qué guardo:** tu ID de Discord, tu último nombre en cada servidor o chat de grupo donde has jugado, tus partidas (dónde, cuándo, las cartas y cada jugada), tus torneos, tus puntos, tus retos diarios y tus preferencias.
    {""}**Qué no:** tus mensajes, que no puedo leer, ni nada más sobre ti.
    {""}**Hasta cuándo:** hasta que los borres. Los datos de un servidor se borran 30 días después de que me quiten de él. En un chat de grupo, o en un servidor al que no me han añadido, se borran tras 180 días sin jugar.
download-ready = Esto es lo que guardo sobre ti. No incluye las barajas, porque tienen cartas de otras personas. Puedes verlas en el repaso de cada partida.
download-part = Esta es la parte { $part } de lo que guardo sobre ti. Aún hay más.
download-last = Esta es la parte { $part }, la última. No incluyo las barajas, porque tienen cartas de otras personas. Puedes verlas en el repaso de cada partida.
download-ask = { $wanted } al asiento { $seat }
download-empty = No guardo nada sobre ti, así que no hay nada que descargar.
download-too-often = Acabas de pedir una copia. Prueba dentro de un minuto.
too-long = Es demasiado largo. Aquí caben { $most } caracteres como máximo.
erase-confirm = ¿Borrar tu ID, tu nombre, tus puntos y tus preferencias en todas partes? Saldrás de cualquier juego en el que estés. El resto conserva sus puntos y te verá como “Sin nombre”. Los mensajes ya publicados se quedan en sus canales. Una expulsión de una mesa, un torneo o una clasificación sigue en pie. **No se puede deshacer.**
erase-done = Tus datos están borrados. Si vuelves a jugar, empezarás de cero.

admin-title =
    ### Ajustes del servidor
    -# Las mesas nuevas empiezan así. Quien organiza puede cambiar la suya.
admin-rules = **Reglas** · { $game }
admin-pace = **Ritmo de los bots**
    .short = Ritmo de los bots
pace-brisk = Ágil
pace-steady = Tranquilo
pace-slow = Lento
admin-threads =
    {""}**Mesas en hilos**
    -# Cada mesa se abre en un hilo y deja una sola línea en el canal.
admin-language = **Idioma** de las mesas nuevas
    .automatic = El del servidor si es de comunidad; si no, el de quien organiza
admin-role = **Rol que mencionar** al abrirse una mesa, como mucho cada diez minutos
    .short = Ningún rol
admin-season =
    {""}**Temporada { $season }**
    -# Cada temporada, las clasificaciones empiezan de cero.
season-confirm = ¿Terminar la temporada { $season } y empezar la { $next }? Las clasificaciones y el rating empiezan de cero. “Temporada { $season }” y “Desde siempre” seguirán en el menú de periodos de la clasificación.
role-everyone = No voy a mencionar a todo el mundo. Crea un rol para quienes quieran jugar y elige ese.
role-not-mentionable = Guardado, pero { $role } no recibirá avisos hasta que actives “Permitir que cualquiera @mencione este rol” en sus ajustes.
needs-a-moderator = Para eso necesitas el permiso Gestionar mensajes o Gestionar servidor.
needs-manage-server = Para eso necesitas el permiso Gestionar servidor.
