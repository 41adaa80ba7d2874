tournament-title = ## 🏆 Torneo de “A pescar”
tournament-pitch =
    { $rounds ->
        [one] Una ronda
       *[other] { $rounds } rondas
    } en mesas de tres a cinco, y luego una final entre quienes vayan mejor.
tournament-scoring = Cuanto mejor quedes en tu mesa, más puntos sumas: hasta { $points } si ganas.
    .ties = Quienes empatan en una mesa se reparten sus puntos. Si hay empate en las posiciones, va delante quien haya bajado más { $unit ->
            [pair] parejas
            [family] familias
           *[book] cuartetos
        }, que valen más en una mesa grande. Si sigue el empate, se sortea. Si se empata la final, deciden las posiciones.
    .brackets = En tu propia copia de las posiciones, el número entre paréntesis indica quién va delante.
    .absence = Si un bot termina por ti, no sumas puntos y quedas fuera hasta que vuelvas a unirte.
tournament-host = Organiza { $name }.
tournament-lobby =
    { $lacking ->
        [0] Quien organiza pulsa Empezar cuando no falte nadie.
        [one] Falta una persona.
       *[other] Faltan { $lacking } personas.
    }
tournament-round = Se juega la **ronda { $round } de { $rounds }**.
    .final = Se juega **la final**.
tournament-break = Puedes unirte o salir antes de la **ronda { $round }**. Hora de inicio: { $when }.
    .final = **La final** es para las { $count } personas que van mejor y siguen en el torneo. Hora de inicio: { $when }.
    .too-few = **Falta gente para formar una mesa.** Si no vuelve la suficiente, deciden las posiciones. Hora límite: { $when }.
tournament-over = 🏆 { $name } ganó el torneo.
tournament-closed-ended = Este torneo se terminó antes de tiempo, sin que ganara nadie.
tournament-closed-deserted = Se fue todo el mundo, así que nadie gana este torneo.
tournament-closed-expired = No pasó nada en mucho tiempo, así que el torneo se cerró.
tournament-closed-channel-gone = El canal de este torneo ya no existe.
tournament-closed-bot-removed = Me quitaron de este servidor, y ahí terminó el torneo.
tournament-closed-never-shown = Discord no me deja escribir aquí, así que no abrí el torneo. Prueba en otro canal.
tournament-standings = **Posiciones**
    .before-final = **Posiciones antes de la final**
tournament-row =
    { $place }. { $name } · { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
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
tournament-pause-no-permission = ⏸️ **En pausa:** perdí un permiso aquí. Necesito Ver canal, Enviar mensajes, Crear hilos públicos y Enviar mensajes en hilos. No se pierden puntos: cuando un moderador lo arregle, pulsa **Reanudar**.
tournament-pause-thread-locked = ⏸️ **En pausa:** el hilo de una mesa está bloqueado. No se pierden puntos: cuando un moderador lo desbloquee, pulsa **Reanudar**.
tournament-pause-post-refused = ⏸️ **En pausa:** se rechazó o se borró un mensaje o un hilo mío, quizá por AutoMod. No se pierden puntos: pulsa **Reanudar** para reintentarlo.
tournament-resumed = Lo intento de nuevo.
tournament-champion = ## 🏆 El título es para { $name }
tournament-won =
    .final = Ganó la final de un torneo de { $players } participantes.
    .tie = La final acabó en empate, así que deciden las posiciones. Jugaron { $players } personas.
    .no-final = Faltó gente para la final, así que deciden las posiciones. Jugaron { $players } personas.
    .no-finalist = Nadie se quedó hasta acabar la final, así que deciden las posiciones. Jugaron { $players } personas.
    .as-it-stood = Iba ganando cuando se paró la final. Jugaron { $players } personas.
tournament-final-result = La final: { $results }
tournament-final-cut-short = La final se terminó antes de tiempo.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } se fue
tournament-call-heading = 🐟 Torneo de “A pescar” · { $table }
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
tournament-me = Ya estás en el torneo. Te llamaré a tu mesa cuando empiece la próxima ronda.
    .before-final = Ya estás en el torneo. Si llegas a la final, te llamaré.
    .seated = Tu mesa es { $table }. Pulsa **Mis cartas** allí para verlas.
    .opening = Jugarás en **{ $table }**, que aún no está abierta.
    .not-in-final = No estás en la final. Puedes verla, o pulsar **Jugar una partida** en las posiciones.
    .out = Estás fuera, pero conservas tus puntos.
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
    .table = ¿Cerrar **{ $table }**? Cada cual recibe puntos según cómo vaya ahora. La partida solo cuenta para la clasificación si nadie puede alcanzar a quien va ganando.
    .table-done = Esa mesa está cerrada y el torneo sigue.
    .kept = El torneo sigue.
tournament-needs-a-server = Un torneo necesita un servidor, porque cada mesa se juega en un hilo.
tournament-needs-the-bot = Para un torneo tengo que estar en este servidor, porque creo un hilo por mesa. Un moderador puede añadirme.
tournament-needs-a-channel = Cada mesa de un torneo lleva su hilo, y aquí no se pueden crear. Usa un canal de texto normal.
tournament-needs-permissions = Para hacer un torneo aquí necesito **{ $missing }**. Pídeselo a un moderador.
refused-tournament-over = Ese torneo ya terminó.
refused-tournament-full = El torneo está lleno: juegan sesenta como máximo.
refused-tournament-too-few = Un torneo necesita al menos cuatro personas.
refused-tournament-too-late = Ya es tarde para unirte a este torneo, pero puedes mirar.
refused-tournament-too-many = Ya organizas tres torneos abiertos, el máximo por persona. Termina o cierra uno antes.
refused-tournament-barred = Te expulsaron de este torneo y no puedes volver a unirte.
refused-tournament-not-in = No estás en este torneo.
refused-tournament-no-such-player = Esa persona no está en este torneo.
refused-tournament-host-only = Eso solo puede hacerlo quien organiza el torneo o un moderador.
refused-tournament-own-gain = Jugaste en este torneo, así que eso podría cambiar tu propio puesto. Pídeselo a un moderador que no participe.
refused-tournament-host-starts = El torneo lo empieza quien organiza o modera. Tras cinco minutos sin que nadie entre ni salga, puede hacerlo cualquier participante.
refused-tournament-host-hurries = La próxima ronda empieza sola en un momento. Solo quien organiza o modera puede adelantarla.
refused-tournament-round-begun = Esa ronda ya empezó.
refused-tournament-table-over = Esa mesa ya terminó.
