preferences-title = ### Tus preferencias
preference-calls = **Avísame** de mi turno, un resultado o una invitación
    .short = Cuándo avisarte
calls-when-away = Si no estoy mirando
    .about = Solo si llevas un rato sin pulsar nada.
calls-every-turn = En cada turno
    .about = En cuanto te toque.
calls-never = Nunca
    .about = Ni aunque se te acabe el tiempo.
preference-language = **Idioma** de los mensajes que solo ves tú
    .automatic = Automático
preference-text-only =
    {""}**Solo texto**
    -# Sin imágenes en los mensajes que solo ves tú.
preference-four-colour =
    {""}**Baraja de cuatro colores**
    -# Tréboles verdes y diamantes azules.
preference-coach =
    {""}**Entrenador**
    -# Te da consejos en las prácticas, los repasos y las mesas que lo permitan.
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
    {""}**Qué guardo:** tu ID de Discord, tu último nombre en cada servidor o chat de grupo donde has jugado, tus partidas (dónde, cuándo, las cartas y cada jugada), tus torneos, el rol de campeón que tengas o hayas elegido,  tus puntos, tus retos diarios (cuándo y dónde los jugaste) y tus preferencias.
    {""}**Qué no guardo:** tus mensajes ni nada más sobre ti. No puedo leerlos: solo cuento cuántos hay debajo de una mesa, para que no se pierda de vista.
    {""}**Hasta cuándo:** hasta que borres tus datos. Los de un servidor se borran 30 días después de que me quiten de él. En un chat de grupo, o en un servidor al que no me han añadido, se borran tras 180 días sin jugar.
download-ready = Esto es lo que guardo sobre ti. Faltan las cartas de los demás, pero puedes verlas en el repaso de cada partida.
download-part = Esta es la parte { $part } de lo que guardo sobre ti. Aún hay más.
download-last = Esta es la parte { $part }, la última. Faltan las cartas de los demás, pero puedes verlas en el repaso de cada partida.
download-ask = { $wanted } al asiento { $seat }
download-empty = No guardo nada sobre ti, así que no hay nada que descargar.
download-too-often = Acabas de pedir una copia. Prueba dentro de un minuto.
too-long = Es demasiado largo. Aquí caben { $most } caracteres como máximo.
erase-confirm = ¿Borrar tu ID, tu nombre, tus puntos y tus preferencias en todas partes? Saldrás de cualquier partida en la que estés. Los demás conservan sus puntos y te verán como “Sin nombre”. Los mensajes ya publicados se quedan en sus canales. Si te expulsaron de una mesa, un torneo o una clasificación, eso no cambia. **No se puede deshacer.**
erase-done = Tus datos están borrados. Si vuelves a jugar, empezarás de cero.

admin-title =
    ### Ajustes del servidor
    -# Las mesas nuevas empiezan así. Quien organiza puede cambiar la suya.
admin-rules = **Reglas** · { $game }
admin-pace = **Velocidad de los bots**
    .short = Velocidad de los bots
pace-brisk = Rápida
pace-steady = Normal
pace-slow = Lenta
admin-threads =
    {""}**Mesas en hilos**
    -# Cada mesa se abre en un hilo y deja una sola línea en el canal.
admin-language = **Idioma** de las mesas y de quienes tienen Discord en inglés
    .automatic = Automático
admin-role = **Rol al que avisar** cuando se abre una mesa, como mucho cada diez minutos
    .short = Ningún rol
admin-season =
    {""}**Temporada { $season }**
    -# Cada temporada, las clasificaciones empiezan de cero.
season-confirm = ¿Terminar la temporada { $season } y empezar la { $next }? Las clasificaciones y los niveles empiezan de cero. Podrás seguir viendo los puntos de la temporada { $season } y los de siempre.
role-everyone = No voy a avisar a todo el mundo. Crea un rol para quienes quieran jugar y elige ese.
role-not-mentionable = Guardado, pero { $role } no recibirá avisos hasta que actives “Permitir que cualquiera @mencione este rol” en sus ajustes.
needs-a-moderator = Para eso necesitas el permiso Gestionar mensajes o Gestionar servidor.
needs-manage-server = Para eso necesitas el permiso Gestionar servidor.
