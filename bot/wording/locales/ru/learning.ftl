lesson = 💡 { $lesson }
lesson-asked = { $name } просит { FORM($wanted, "accusative") } — значит, держит { FORM($one, "accusative") }.
lesson-holds = { $name } держит минимум { FORM($held, "accusative") }.
lesson-sure-catch =
    { $asking ->
        [card] У тебя тоже есть { $one }, так что { $card } — верный улов.
       *[rank] У тебя тоже есть { $one }: это верный улов.
    }
lesson-lacks =
    { $asking ->
        [card] { $name } без { FORM($wanted, "genitive") }. Отпадает только эта карта.
       *[rank] { $name } без { FORM($wanted, "genitive") }, пока не получит новые карты.
    }
lesson-gave-away = Теперь все знают, что у тебя минимум { $held }.
lesson-rank-closed = Все { $ranks } выложены, забудь о них.
lesson-pair-laid = Одна пара { FORM($ranks, "genitive") } выложена, вторая ещё в игре.
lesson-nothing-proved = Здесь просить { FORM($ranks, "accusative") } может любой, это ничего не доказывает.
advice = 💡 Спроси: «{ $name }, есть **{ $wanted }**?»
why-sure-book = { $name } точно держит { unit.rest }.
why-starts-a-book = Ясно, где остальные: это { unit.sure }.
why-sure-catch =
    Верный улов: { $asking ->
        [card] все видели, что { $name } держит эту карту.
       *[rank] { $name } всё ещё держит { FORM($ranks, "accusative") }.
    }
why-elimination = Верный улов: больше этим картам быть негде.
why-ask-again = Повтори: ничего не выдашь, а { $name } уже с новой картой.
why-known-holder = { $name } держит { FORM($one, "accusative") }: угадай карту.
why-keeps-secrets = Все и так знают, что у тебя есть { $ranks }.
why-not-likelier = Вопрос понадёжнее выдал бы { FORM($secret, "accusative") }.
    .trade = Выдашь { FORM($ranks, "accusative") }, зато скроешь { FORM($secret, "accusative") }.
why-longest-rank = У тебя несколько таких: { unit } близко.
why-biggest-hand = { $name }: больше карт — больше шансов.
why-likeliest = Другие вопросы вряд ли лучше.
why-safe-miss = Будет промах, зато возьмёшь карту и ничего не выдашь.
why-only-fishing = Таких карт ни у кого нет — рыбачь.
why-saved =
    { $count ->
        [1] Верный улов ✓ подождёт: рано выдавать { FORM($ranks, "accusative") }.
       *[other] Верные уловы ✓ подождут: они многое выдают.
    }
chance-good = Шансы хорошие.
chance-fair = Шансы средние.
chance-slim = Шансов мало.
advice-catches = ✓ Верный улов: { $asks }.
advice-misses = ✗ Верный промах: { $asks }.
advice-saved = Улов, который не закрывает { unit.accusative }, выдаёт твои карты: кто вытянет последнюю, тот их и заберёт. Про эти никто не знает, так что они подождут, пока есть колода.
advice-given-away = Все знают, что у тебя минимум { $held }.
advice-ask = { $wanted } ({ $name })
advice-more = и ещё { $count }

review-title = 🔍 Разбор
    .replay = 🔍 Разбор переигровки
review-luck =
    { $who ->
        [you] **Везение** · у тебя
       *[other] **Везение** · { $name }:
    } { $catches } { $catches ->
        [one] улов
        [few] улова
       *[other] уловов
    } за { $asks } { $asks ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }, а ожидалось примерно { $expected }.
review-moments =
    { $count ->
        [0] 💡 Ни явных ошибок, ни находок. Остальное решил случай.
        [1] 💡 Ключевой момент:
       *[other] 💡 Ключевые моменты:
    }
moment-lost-book =
    Можно было наверняка собрать { unit.accusative }, начав так: «{ $name }, есть { $wanted }?» Но ход кончился, и { $ranks } достались сопернику.
    .label =
        { $unit ->
            [book] Упущен
           *[other] Упущена
        } { unit } · вопрос { $move }
moment-sure-miss = По прошлым вопросам было ясно, что это промах. Шанс давал другой вопрос: «{ $name }, есть { $wanted }?»
    .label = Верный промах · вопрос { $move }
moment-gave-away =
    Вопрос выдал всем, что { $who ->
        [you] у тебя
       *[other] у игрока
    } есть { $ranks }, и вот { $name } забирает { FORM($lost, "accusative") }.
    .label = Выдан секрет · вопрос { $move }
moment-deduction =
    Точный расчёт: судя по прошлым вопросам, { $ranks } больше нигде быть не могли. Значит, { $asking ->
        [card] { FORM($wanted, "accusative") }
       *[rank] их
    } держит { $name }.
    .label = Точный расчёт · вопрос { $move }
moment-sure-book = Глаз-алмаз: по прошлым вопросам было ясно, что { unit.rest } держит { $name }.
    .label =
        { $unit ->
            [book] Найден
           *[other] Найдена
        } { unit } · вопрос { $move }
review-position =
    { $move ->
        [0] После раздачи
       *[other] Вопрос { $move } из { $last }
    }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = без карт
review-race = График гонки. На финише: { $standings }
review-step =
    .first = Начало
    .back = ←
    .on = →
    .last = Конец
    .mine = К моему вопросу
    .all = Все вопросы
    .summary = Итоги
review-other = Разобрать другую партию…
review-option =
    { $back ->
        [1] Последняя партия
        [one] { $back } партию назад
        [few] { $back } партии назад
       *[other] { $back } партий назад
    }{ $kind ->
        [practice] {" "}(тренировка)
       *[table] {""}
    }
review-empty = Разбирать пока нечего. Сыграй партию: `/gofish practice` или `/gofish start`.
    .buttons = Разбирать пока нечего: сыгранных партий здесь нет.
review-out-of-sight = Эту партию играли там, куда отсюда не заглянуть, и показать её я не могу.
verdict-chance =
    Судя по известным картам, { $chance ->
        [good] шансы были хорошие
        [fair] шансы были средние
       *[slim] шансов было мало
    }.
verdict-only-ask = Больше спросить было нечего.
verdict-all-sure = Здесь любой вопрос принёс бы улов.
verdict-sure-catch = Глаз-алмаз: по известным картам это верный улов.
verdict-sure-catch-early = Улов верный, но тренер бы его приберёг: { unit.genitive } он не обещал, а карты были ещё в секрете.
verdict-sure-book-left = Можно было наверняка собрать { unit.accusative }, начав так: «{ $name }, есть { $wanted }?» Такое надёжнее брать сразу.
verdict-forced-miss =
    { $who ->
        [you] С твоими картами
       *[other] С такими картами
    } улова здесь быть не могло.
verdict-sure-miss = По прошлым вопросам было ясно, что это промах.
verdict-safe-miss = Улова быть не могло, зато вопрос ничего не выдал. Тренер сыграл бы так же.
verdict-as-advised = Тренер спросил бы то же самое.
verdict-sure-catch-saved = Был и верный улов: «{ $name }, есть { $wanted }?» Тренер тоже приберёг бы его: { unit.genitive } он не обещал, а карты были ещё в секрете.
verdict-sure-catch-left = Был верный улов: «{ $name }, есть { $wanted }?»
verdict-guess = Верного улова не было. Тренер спросил бы: «{ $name }, есть { $wanted }?»

puzzle-title = 🧩 **Задача** · { $day } · { $level }
puzzle-level = уровень { $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = выложены: { $ranks }
puzzle-task =
    {""}**Собери верный сундучок за { $asks ->
        [one] один вопрос
       *[other] два вопроса
    }.** { $tries ->
        [1] Последняя попытка.
        [few] Ещё { $tries } попытки.
       *[other] Попыток: { $tries }.
    }
puzzle-right = ✅ { $name } отдаёт **{ $cards }**. Ещё один вопрос.
puzzle-wrong = ❌ Верного сундучка так не собрать.
    .spare = ❌ Улов будет, а верного сундучка — нет.
puzzle-outdated = Та задача уже закрыта. Вот сегодняшняя.
puzzle-solved =
    { $marks } **Решено { $tries ->
        [1] с первой попытки
        [2] со второй попытки
        [3] с третьей попытки
       *[other] с { $tries }-й попытки
    }!** Серия: { $streak } { $streak ->
        [one] день
        [few] дня
       *[other] дней
    }
puzzle-failed = { $marks } **В этот раз не вышло.**
puzzle-next = Новая задача — в { $when }.
puzzle-invite = Попробуй и ты: `/gofish puzzle`.
    .buttons = Чтобы попробовать, нажми **Меню** на любом здешнем столе.
step-asked = Вопрос { $number }: { $name } просит { FORM($ranks, "accusative") } — значит, держит такую карту.
step-took = Вопрос { $number }: { $name } забирает { FORM($took, "accusative") } — значит, держит минимум { FORM($held, "accusative") }.
step-drew-lucky = Вопрос { $number }: { $name } просит { FORM($ranks, "accusative") } и вытягивает такую карту — значит, держит минимум { FORM($held, "accusative") }.
step-said-go-fish = Вопрос { $number }: { $name } без { FORM($ranks, "genitive") }, и взяться им с тех пор неоткуда.
step-handed-over =
    Вопрос { $number }: { $name } отдаёт { FORM($ranks, "gender") ->
        [feminine] все
       *[animate] всех
    } { FORM($ranks, "accusative") }, а новым взяться неоткуда.
step-only-place-left =
    Колода пуста, так что { FORM($ranks, "gender") ->
        [feminine] остальные
       *[animate] остальных
    } { FORM($ranks, "accusative") } может держать только { $name }.
step-makes-book = У тебя { $held }. Спроси: «{ $names }, есть **{ $ranks }**?» — и сундучок твой.

button-review = Разбор
button-puzzle = Задача дня
