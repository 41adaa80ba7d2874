board-title = ## 🏆 Clasificación · { $board }
board-nights = Noches de juego
board-standard = Clásico
board-pairs = Parejas
board-practice = Práctica
board-practice-pairs = Práctica de Parejas
board-instead = La clasificación del modo Clásico está vacía, así que te muestro esta.
board-quiet = Nadie terminó una partida de este tipo en esas fechas.
board-empty = Nadie ha terminado aún una partida de este tipo.
board-nobody-qualifies =
    { $order ->
        [average] Para el promedio hacen falta { $least } partidas, y aquí nadie ha jugado tantas todavía.
       *[rating] Aquí nadie tiene nivel todavía. Para el nivel solo cuentan las partidas sin bots.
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
board-hidden = No apareces en las clasificaciones. Puedes cambiarlo con `/gofish privacy`.
    .buttons = No apareces en las clasificaciones. Puedes cambiarlo en **Privacidad**, dentro del **Menú**.
board-unlisted = Un moderador te quitó de las clasificaciones de este servidor.
board-all-hidden = Hay gente que ha jugado, pero no aparece en esta clasificación.
board-unrated = Las partidas contra bots no cuentan para el nivel. Elige otro orden abajo.
board-resets = Empieza de cero el { $when }
board-manage =
    ### Quién sale en las clasificaciones
    -# Si quitas a alguien, deja de salir en todas las de este servidor. Sus puntos se guardan y puedes deshacerlo.
board-manage-empty = Aquí nadie tiene puntos todavía.
board-manage-id = ID de usuario { $id }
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
    } por partida (con { $least } partidas o más)
order-rating = Nivel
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
count-rating = nivel { NUMBER($rating, useGrouping: 0) }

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
        [0] **Aciertos al pedir** aún no hay intentos
        [one] **Aciertos al pedir** { $rate }% en 1 intento
       *[other] **Aciertos al pedir** { $rate }% en { $asks } intentos
    }
stats-lucky = **Golpes de suerte** { $count }
stats-streak = **Victorias seguidas** { $streak } ahora, con un récord de { $best }
stats-rating = **Nivel desde siempre** { NUMBER($rating, useGrouping: 0) }
stats-record =
    {""}**Contra ti** en { $deals ->
        [one] 1 partida
       *[other] { $deals } partidas
    }, quedó por delante en { $ahead }, por detrás en { $behind } y empató en { $level }
stats-no-record = **Contra ti** aún no ha jugado
stats-form = Últimas partidas, desde la más antigua (★ victoria): { $scores }
stats-empty = { $name } aún no ha terminado una partida aquí.
    .mine = Aún no has terminado una partida aquí.
stats-computer = Los bots no tienen estadísticas.
stats-hidden = Las estadísticas de { $name } son privadas.
button-leaderboard = Clasificación
button-stats = Mis estadísticas
button-manage-board = Gestionar
button-previous = Anterior
button-next = Siguiente
button-share = Compartir
stats-titles = **Torneos ganados** { $count } 🏆
