tournament-title = ## 🏆 Torneo de Go Fish
tournament-pitch =
    { $rounds ->
        [one] Una ronda
       *[other] { $rounds } rondas
    } en mesas de tres a cinco, y una final entre quienes lideren.
tournament-scoring = En cada mesa, el primer puesto da { $points } puntos; el último, ninguno; y el resto, en proporción. Si hay empate, se reparten.
    .ties = Para desempatar: { $unit ->
            [pair] parejas
            [family] familias
           *[book] cuartetos
        } × tamaño de la mesa, y luego un sorteo. Si se empata la final, gana quien vaya mejor en las posiciones.
    .brackets = La cifra entre paréntesis es el primer desempate.
    .absence = Si un bot termina por ti, sumas 0 y quedas fuera hasta que vuelvas a unirte.
tournament-host = Organiza { $name }.
tournament-lobby =
    { $lacking ->
        [0] Quien organiza pulsa Empezar cuando no falte nadie.
        [one] Falta una persona.
       *[other] Faltan { $lacking } personas.
    }
tournament-round = Se juega la **ronda { $round } de { $rounds }**.
    .final = Se juega **la final**.
tournament-break = **La ronda { $round }** empieza a las { $when }. Mientras tanto, puedes unirte o salir.
    .final = **La final** empieza a las { $when }, con las { $count } personas que lideran y siguen dentro.
    .too-few = **No queda gente para una mesa.** Si nadie se une, a las { $when } gana quien lidere las posiciones.
tournament-over = 🏆 { $name } ganó el torneo.
tournament-closed-ended = Este torneo se dio por terminado, sin que ganara nadie.
tournament-closed-deserted = Se fue todo el mundo, así que nadie gana este torneo.
tournament-closed-expired = Este torneo se cerró por inactividad.
tournament-closed-channel-gone = El canal de este torneo ya no existe.
tournament-closed-bot-removed = Me quitaron de este servidor, y eso terminó este torneo.
tournament-closed-never-shown = Discord no me deja escribir aquí, así que no abrí el torneo. Prueba en otro canal.
tournament-standings = **Posiciones**
    .before-final = **Posiciones antes de la final**
tournament-row = { $place }. { $name } · { $points } pts.
    .level = **{ $points }:** { $names }
tournament-out = { $name } (fuera)
tournament-table = Ronda { $round } · Mesa { $number }
    .final = Final
tournament-table-row =
    { $state ->
        [opening] { $table } · abriendo…
        [paused] { $table } · en pausa
        [finished] { $table } ✓
        [ended] { $table } · interrumpida
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Detenido:** perdí un permiso aquí. Necesito Ver canal, Enviar mensajes, Crear hilos públicos y Enviar mensajes en hilos. No se pierden puntos: cuando la moderación lo arregle, pulsa **Reanudar**.
tournament-pause-thread-locked = ⏸️ **Detenido:** el hilo de una mesa está bloqueado. No se pierden puntos: cuando la moderación lo desbloquee, pulsa **Reanudar**.
tournament-pause-post-refused = ⏸️ **Detenido:** se rechazó o se borró un mensaje o un hilo mío, quizá por AutoMod. No se pierden puntos: pulsa **Reanudar** para reintentarlo.
tournament-resumed = Lo intento de nuevo.
tournament-champion = ## 🏆 El título es para { $name }
tournament-won =
    .final = Ganó la final de un torneo de { $players } participantes.
    .tie = Empató la final y gana por ir mejor en las posiciones. Hubo { $players } participantes.
    .no-final = Faltó gente para la final, y gana por ir mejor en las posiciones. Hubo { $players } participantes.
    .no-finalist = Nadie terminó la final, y gana por ir mejor en las posiciones. Hubo { $players } participantes.
    .as-it-stood = Iba en cabeza cuando se paró la final. Hubo { $players } participantes.
tournament-final-result = La final: { $results }
tournament-final-cut-short = La final se terminó antes de tiempo.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } se fue
tournament-call-heading = 🐟 Torneo de Go Fish · { $table }
tournament-call = { $names }: la mesa está en el hilo de abajo.
    .moved = { $names }: se borró el hilo, así que la partida sigue en el de abajo. No se pierde nada.
pause-thread-gone = ⏸️ **En pausa:** se borró el hilo de esta mesa. No se pierde nada: se muda a uno nuevo.
closed-tournament-table = La partida sin terminar no cuenta para la clasificación.
button-standings = Posiciones
tournament-button-join = Unirme
tournament-button-leave = Salir
tournament-button-start = Empezar
tournament-button-next-round = Próxima ronda
tournament-button-mine = Mi mesa
tournament-button-standings = Posiciones
tournament-button-scoring = Puntuación
tournament-button-resume = Reanudar
tournament-button-manage = Gestionar
tournament-button-ask-to-end = Terminar el torneo…
tournament-button-end = Terminar el torneo
tournament-button-ask-to-end-table = Cerrar una mesa…
tournament-button-end-table = Cerrar la mesa
tournament-button-keep = Seguir jugando
tournament-link = Ir al torneo
    .table = Ir a mi mesa
tournament-opened = Tu torneo está abierto. Pulsa **Empezar** cuando no falte nadie. Para organizar sin jugar, pulsa **Salir**.
tournament-exists = **Este canal ya tiene un torneo.** Para abrir otro, usa otro canal.
tournament-hidden = -# No apareces en las clasificaciones, pero un torneo muestra quién juega, igual que una mesa.
tournament-me = Estás dentro. Te llamaré a tu mesa cuando empiece la próxima ronda.
    .before-final = Estás dentro. Si llegas a la final, te llamaré.
    .seated = Tu mesa: { $table }. Pulsa **Mi mano** allí para ver tus cartas.
    .opening = Tu mesa aún no está abierta: **{ $table }**.
    .not-in-final = No estás en la final, pero puedes verla.
    .out = Estás fuera, y conservas tus puntos.
    .watching = No juegas en este torneo.
tournament-my-place =
    Ocupas el **puesto { $place }** de { $count }, con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
tournament-scoring-title = ### Puntuación · { $game }
tournament-manage = ### Gestionar el torneo
    .kick = Para expulsar a alguien, usa `/gofish kick` en el canal del torneo.
    .kick-buttons = Quien organiza o modera puede expulsar a alguien.
tournament-kicked = { $name } queda fuera de este torneo y no puede volver a unirse.
tournament-end = ¿Terminar todo el torneo sin que gane nadie? Se cerrarán sus mesas. Las partidas terminadas siguen en la clasificación.
    .lobby = ¿Cerrar este torneo?
    .table = ¿Cerrar **{ $table }**? Cada cual puntúa según como vaya ahora. La partida solo cuenta para la clasificación si ya está decidida.
    .this-table = ¿Cerrar esta mesa? Cada cual puntúa en el torneo según como vaya ahora. La partida solo cuenta para la clasificación si ya está decidida.
    .table-done = Esa mesa está cerrada y el torneo sigue.
    .kept = El torneo sigue.
tournament-needs-a-server = Un torneo necesita un servidor, porque cada mesa se juega en un hilo.
tournament-needs-the-bot = Para un torneo tengo que estar en este servidor, y así crear un hilo por mesa. La moderación puede añadirme.
tournament-needs-a-channel = Cada mesa de un torneo lleva su hilo, y aquí no se pueden crear. Usa un canal de texto normal.
tournament-needs-permissions = Para llevar un torneo aquí necesito **{ $missing }**. Pídeselo a la moderación.
refused-tournament-over = Ese torneo ya terminó.
refused-tournament-full = El torneo está lleno: juegan sesenta como máximo.
refused-tournament-too-few = Un torneo necesita al menos cuatro personas.
refused-tournament-too-late = Ya es tarde para unirte a este torneo, pero puedes mirar.
refused-tournament-too-many = Ya organizas tres torneos abiertos, el máximo por persona. Termina o cierra uno antes.
refused-tournament-barred = Te expulsaron de este torneo y no puedes volver a unirte.
refused-tournament-not-in = No estás en este torneo.
refused-tournament-no-such-player = Esa persona no está en este torneo.
refused-tournament-host-only = Eso solo puede hacerlo quien organiza el torneo o la moderación.
refused-tournament-own-gain = Juegas en este torneo, así que eso podría cambiar tu propio puesto. Pídeselo a alguien de la moderación que no juegue.
refused-tournament-host-starts = El torneo lo empieza quien organiza o modera. Tras cinco minutos sin que nadie entre ni salga, puede hacerlo cualquier participante.
refused-tournament-host-hurries = La próxima ronda empieza sola en un momento. Solo quien organiza o modera puede adelantarla.
refused-tournament-round-begun = Esa ronda ya empezó.
refused-tournament-table-over = Esa mesa ya terminó.
