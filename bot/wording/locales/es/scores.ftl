board-title = ## 🏆 Clasificación · { $board }
board-standard = Clásico
    .empty = Aquí nadie ha terminado aún una partida.
    .start = Abre una mesa con `/gofish start`.
    .start-buttons = Termina una para entrar en la clasificación.
board-pairs = Parejas
    .empty = Aquí nadie ha terminado aún una partida de Parejas.
    .start = Prueba `/gofish start modo:Parejas`.
    .start-buttons = Quien organiza puede elegir Parejas en **Variantes**.
board-practice = Práctica
    .empty = Aquí nadie ha terminado aún una partida a solas.
    .start = Prueba `/gofish practice`.
    .start-buttons = Cuentan las partidas de una persona contra bots.
board-practice-pairs = Práctica de Parejas
    .empty = Aquí nadie ha terminado aún una partida de Parejas a solas.
    .start = Prueba `/gofish practice modo:Parejas`.
    .start-buttons = Cuentan las partidas de Parejas de una persona contra bots.
board-instead = La clasificación de Clásico está vacía, así que te muestro esta.
board-quiet = Nadie ha terminado aún una partida de este tipo en este periodo.
    .past = Nadie terminó una partida de este tipo en esa temporada.
board-nobody-qualifies =
    { $order ->
        [average] Nadie ha jugado aún aquí las { $least } partidas que hacen falta para el promedio.
       *[rating] Aquí nadie tiene rating todavía. Solo cuentan las partidas sin bots.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← tú
board-not-played = Aún no estás en esta clasificación.
board-hidden = No apareces en las clasificaciones. Cámbialo con `/gofish privacy`.
    .buttons = No apareces en las clasificaciones. Cámbialo en **Menú**, **Privacidad**.
board-unlisted = La moderación te quitó de las clasificaciones de este servidor.
board-all-hidden = Hay gente que ha jugado, pero nadie se muestra en esta clasificación.
board-unrated = Las partidas contra bots no dan rating. Elige otro orden abajo.
board-resets = Empieza de cero el { $when }
board-manage =
    ### Quién sale en las clasificaciones
    -# Si quitas a alguien, deja de salir en todas las de este servidor. Sus puntos se guardan y puedes deshacerlo.
board-manage-empty = Aquí nadie tiene puntos todavía.
board-manage-id = ID de usuario { $id }
board-manage-page = Página { $page } de { $pages }, por nombre
board-manage-gone = Esa persona ya no tiene puntos aquí.
board-take-off = Quitar a alguien…
    .done = { $name } ya no sale en las clasificaciones.
board-put-back = Readmitir a alguien…
    .done = { $name } vuelve a salir en las clasificaciones.
board-page = Página { $page } de { $pages }
board-order = Ordenar por
board-period = Periodo
order-books =
    { $unit ->
        [pair] Más parejas
       *[book] Más cuartetos
    }
order-wins = Más victorias
order-average =
    { $unit ->
        [pair] Parejas
       *[book] Cuartetos
    } por partida (mín. { $least } partidas)
order-rating = Rating
period-week = Esta semana
period-month = Este mes
period-all = Desde siempre
period-season =
    { $ago ->
        [0] Esta temporada ({ $number })
       *[other] Temporada { $number }
    }
count-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
count-deals =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
count-average = { $average } por partida
count-rating = rating { NUMBER($rating, useGrouping: 0) }

stats-title = ### 📊 { $name } · { $board }
stats-deals =
    {""}**Partidas** { $deals }, con { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }
stats-matches =
    { $matches ->
        [0] **Series** ninguna aún
       *[other] **Series** { $matches }, con { $won ->
            [one] 1 victoria
           *[other] { $won } victorias
        }
    }
stats-books =
    {""}**Total** { $books } ({ $average } por partida)
    {""}**Mejor partida** { $best }
stats-asks =
    { $asks ->
        [0] **Aciertos** sin jugadas aún
        [one] **Aciertos** { $rate }% en 1 jugada
       *[other] **Aciertos** { $rate }% en { $asks } jugadas
    }
stats-lucky = **Golpes de suerte** { $count }
stats-streak = **Racha de victorias** { $streak }, récord { $best }
stats-rating = **Rating histórico** { NUMBER($rating, useGrouping: 0) }
stats-record =
    {""}**Contra ti** en { $deals ->
        [one] 1 partida
       *[other] { $deals } partidas
    }, quedó por delante en { $ahead }, por detrás en { $behind } y empató en { $level }
stats-no-record = **Contra ti** ninguna partida aún
stats-form = Últimas partidas, en orden (★ victoria): { $scores }
stats-empty = { $name } aún no ha terminado una partida aquí. Proponle una con `/gofish start`.
    .mine = Aún no has terminado una partida aquí. Prueba `/gofish practice`, o `/gofish start` en compañía.
    .buttons = { $name } aún no ha terminado una partida aquí.
    .mine-buttons = Aún no has terminado una partida aquí.
stats-computer = Los bots no tienen estadísticas. En `/gofish stats` están tus partidas contra ellos.
    .buttons = Los bots no tienen estadísticas.
stats-hidden = Las estadísticas de { $name } son privadas.

button-leaderboard = Clasificación
button-stats = Estadísticas
button-manage-board = Gestionar
button-previous = Anterior
button-next = Siguiente
button-share = Compartir
stats-titles = **Torneos ganados** { $count } 🏆
