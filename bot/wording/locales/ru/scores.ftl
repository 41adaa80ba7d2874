board-title = ## 🏆 Лидеры · { $board }
board-nights = Игровые вечера
board-standard = Классика
board-pairs = Пары
board-practice = Тренировки
board-practice-pairs = Тренировки: пары
board-instead = Таблица «Классика» пуста, поэтому показываю эту.
board-quiet = За это время в этой таблице нет ни одной доигранной партии.
board-empty = В этой таблице пока нет ни одной доигранной партии.
board-nobody-qualifies =
    { $order ->
        [average] Для среднего нужно сыграть { $least } { $least ->
            [one] партию
            [few] партии
           *[other] партий
        }, а столько здесь пока ни у кого нет.
       *[rating] Рейтинга здесь пока ни у кого нет. Его дают только за партии без ботов.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **№{ $place }**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← ты
board-not-played = Тебя в этой таблице пока нет.
board-hidden = Тебя не видно в таблицах лидеров. Изменить это: `/gofish privacy`.
    .buttons = Тебя не видно в таблицах лидеров. Изменить это: **Меню** → **Мои данные**.
board-unlisted = Модератор убрал тебя из таблиц лидеров этого сервера.
board-all-hidden = Партии были, но все игроки в этой таблице скрыты.
board-unrated = За игры с ботами рейтинг не дают. Выбери ниже другой порядок.
board-resets = Обнулится { $when }
board-manage =
    ### Кто в таблицах лидеров
    -# Если убрать игрока, он пропадёт из всех таблиц сервера. Его результаты сохранятся, и его можно будет вернуть.
board-manage-empty = Результатов здесь пока ни у кого нет.
board-manage-id = ID пользователя: { $id }
board-manage-gone = У этого человека здесь больше нет результатов.
board-take-off = Убрать игрока…
    .done = { $name } больше не в таблицах лидеров.
board-put-back = Вернуть игрока…
    .done = { $name } снова в таблицах лидеров.
board-page = Страница { $page } из { $pages }
board-order = Порядок
board-period = Период
order-books =
    { $unit ->
        [pair] По парам
       *[book] По сундучкам
    }
order-wins = По победам
order-average =
    { $unit ->
        [pair] По парам
       *[book] По сундучкам
    } за партию (от { $least } { $least ->
        [one] партии
       *[other] партий
    })
order-rating = По рейтингу
period-week = Эта неделя
period-month = Этот месяц
period-all = Всё время
period-season =
    { $ago ->
        [0] Этот сезон ({ $number })
       *[other] Сезон { $number }
    }
count-wins =
    { $count } { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
count-deals =
    { $count } { $count ->
        [one] партия
        [few] партии
       *[other] партий
    }
count-average = { $average } за партию
count-rating = рейтинг { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Партии:** сыграно { $deals }, выиграно { $wins }
stats-matches =
    { $matches ->
        [0] **Матчи:** пока не было
       *[other] **Матчи:** сыграно { $matches }, выиграно { $won }
    }
stats-books =
    {""}**Собрано:** { $books } ({ $average } за партию)
    {""}**Лучшая партия:** { $best }
stats-asks =
    { $asks ->
        [0] **Угадано:** вопросов пока не было
        [one] **Угадано:** { $rate }% из { $asks } вопроса
       *[other] **Угадано:** { $rate }% из { $asks } вопросов
    }
stats-lucky = **Счастливые карты:** { $count }
stats-streak = **Побед подряд:** { $streak }, рекорд — { $best }
stats-rating = **Рейтинг за всё время:** { $rating }
stats-record =
    {""}**Против тебя:** { $deals } { $deals ->
        [one] партия
        [few] партии
       *[other] партий
    }; выше тебя — { $ahead }, ниже — { $behind }, вровень — { $level }
stats-no-record = **Против тебя:** общих партий пока нет
stats-form = Последние партии, от старых к новым (★ — победа): { $scores }
stats-empty = У игрока { $name } здесь пока нет сыгранных партий.
    .mine = У тебя здесь пока нет сыгранных партий.
stats-computer = У ботов нет статистики.
stats-hidden = { $name } скрывает свою статистику.
button-leaderboard = Лидеры
button-stats = Статистика
button-manage-board = Управлять
button-previous = Назад
button-next = Дальше
button-share = Поделиться
stats-titles = **Победы в турнирах:** { $count } 🏆
