coach-says = 💡 { $words }
clue-asked =
    { $name } просит { $asking ->
        [card] { FORM($one, "accusative") }
       *[rank] { FORM($ranks, "accusative") }
    } — значит, уже держит такую карту.
clue-took = { $name } забирает { FORM($cards, "accusative") } у игрока { $giver }.
    .you = { $name } забирает у тебя { FORM($cards, "accusative") }.
clue-drew = { $name } вытягивает { FORM($cards, "accusative") } и показывает всем.
clue-kept = { $name } отдаёт { FORM($one, "accusative") }, но такая карта была не одна.
clue-said-no = { $name } отвечает, что { FORM($wanted, "genitive") } нет, и с тех пор не тянет карт
clue-handed-over =
    { $name } отдаёт { $asking ->
        [card] { FORM($wanted, "accusative") }
       *[rank] { FORM($wanted, "gender") ->
            [feminine] все
           *[animate] всех
        } { FORM($rank, "many-accusative") }
    } и с тех пор не тянет карт
clue-wanted = { $name } тоже просит { FORM($wanted, "accusative") } и с тех пор не тянет карт
clue-only-lucky = У игрока { $name } не было { FORM($wanted, "genitive") }, а потом приходили только счастливые карты
clue-lacks = { $clue }.
clue-so-rest = { $clue }. Значит, остальные такие карты держит { $name }.
    .card = { $clue }. Значит, эту карту держит { $name }.
clue-ruled-out = Колоды нет, а { $others } точно без { FORM($wanted, "genitive") }. Остаётся только { $name }.
clue-last-hand = Колоды нет, и все остальные без карт. Значит, { FORM($wanted, "accusative") } держит { $name }.
clue-only-card = { $name } просит { FORM($one, "accusative") }, а из таких карт может держать только { FORM($wanted, "accusative") }.
clue-counted = Посчитай карты: всё сходится, только если { $name } держит { FORM($wanted, "accusative") }.
    .miss = Посчитай карты: всё сходится, только если { $name } без { FORM($wanted, "genitive") }.

why-known-holder = { $name } просит { FORM($one, "accusative") } — значит, держит такую карту. Угадай какую.
why-longest-rank = Наугад: у тебя { $held }, проси ещё.
why-biggest-hand = Придётся гадать. { $name } держит много карт — вдруг там есть { $one }?
why-likeliest = Придётся гадать, но { $name } может держать { FORM($wanted, "accusative") }.
why-only-fishing = Таких карт, как у тебя, ни у кого нет. Всё равно спроси — вытянешь новую.
why-if-in-time = { $clue } Но тебя могут опередить!
why-secret = Попросишь { FORM($secret, "accusative") } — выдашь себя. Пока проси { FORM($ranks, "accusative") }.
why-keeps-secrets = Все и так знают, что у тебя есть { $one }: секрета ты не выдашь.
why-ask-again = { $name } уже с новой картой. Спроси ещё раз: секрета ты не выдашь.
why-safe-miss = { $name } скажет «нет», зато ты вытянешь карту и не выдашь секретов.
note-none = Про твои карты зацепок пока нет. Следи, что просят другие.
note-shown = Все знают, что у тебя есть как минимум { $held }.
note-secrets = Эксперты запоминают, что ты просишь, и потом это забирают. Иногда лучше не трогать карту, пока не сможешь собрать { unit.accusative }.

review-title = 🔍 Разбор
    .replay = 🔍 Разбор второй попытки
review-luck =
    { $who ->
        [you] Тебе
       *[other] Игроку { $name }
    } { $luck ->
        [good] **везло**
       *[bad] **не везло**
    }: угадано { $catches } из { $guesses }, а обычно выходит примерно { $expected }.
review-moments = Вот на что стоит взглянуть ещё раз:
    .none = Ни явных ошибок, ни хитрых ходов в этой партии не было.
review-moment = Вопрос { $move }: { $what }
review-position =
    { $move ->
        [0] Карты сразу после раздачи
       *[other] Перед вопросом { $move } из { $last }
    }
    .round = Начало раунда { $round } · вопрос { $move } из { $last }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = без карт
review-race = График: как менялся счёт. В конце: { $standings }
review-step =
    .first = Начало
    .back = Назад
    .on = Дальше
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
verdict-lost-book = Стоило спросить: «{ $name }, есть { FORM($wanted, "plain") }?» — и удалось бы собрать { unit.accusative }. А так всё досталось сопернику.
    .label = карты уплыли
verdict-sure-miss = По зацепкам было ясно, что ответят «нет».
    .label = забытая зацепка
verdict-catch-left = Вопрос «{ $name }, есть { FORM($wanted, "plain") }?» точно принёс бы карты.
    .label = упущенный шанс
verdict-gave-away = Этот вопрос выдаёт, у кого есть { $ranks }, и скоро за ними приходит { $name }.
    .label = секрет раскрыт
verdict-deduction = Отлично вычислено!
    .label = точный расчёт
verdict-sure-book = Вот это память! Так и удалось собрать { unit.accusative }.
    .label = отличная память
verdict-sure-catch = Вот это память!
verdict-catch-early = Ошибиться тут было нельзя, но тренер бы подождал, чтобы не выдавать { FORM($ranks, "accusative") }.
verdict-as-shown = Так и советовал тренер.
verdict-only-ask = Больше спросить было нечего.
verdict-all-sure = Здесь любой вопрос принёс бы карты.
verdict-forced-miss = Здесь на любой вопрос ответили бы «нет».
verdict-safe-miss = Карт этот вопрос принести не мог, зато и секретов не выдал.
verdict-planned = Этот вопрос попал в план ещё до последних зацепок.
verdict-too-late = Другие успели раньше, и задать этот вопрос было уже нельзя. Просто не повезло.
verdict-in-time = Отличная память, и никто не опередил!
verdict-beaten = Зацепка была верной, но карты забрали ещё до этого вопроса.
verdict-long-shot = Расчёт мог быть только на то, что { $name } получит { FORM($wanted, "accusative") } раньше в этом раунде.
verdict-no-match = В начале раунда нужных карт ни у кого не было.
verdict-same-guess = { $guess } Тренер спросил бы то же самое.
verdict-other-guess = { $guess } Тренер спросил бы: «{ $name }, есть { FORM($wanted, "plain") }?»
verdict-guess = Это был вопрос наугад.
verdict-chance =
    Шансы угадать были { $chance ->
        [good] хорошие
        [fair] средние
       *[slim] небольшие
    }.

puzzle-title = 🧩 **Задача** · { $day }
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = уже выложены: { $ranks }
puzzle-task =
    { $asks ->
        [one] **Один вопрос точно принесёт тебе сундучок. Какой?**
       *[other] **Два вопроса подряд точно принесут тебе сундучок. Какие?**
    }
puzzle-tap = Выбери игрока и карту.
puzzle-tries = Попыток: { $tries }.
puzzle-right = ✅ { $name } отдаёт тебе **{ $cards }**. Спроси ещё раз!
puzzle-wrong = ❌ По зацепкам не видно, что это сработает.
    .spare = ❌ Все четыре — не факт.
puzzle-outdated = Время той задачи вышло. Вот сегодняшняя.
puzzle-solved =
    { $marks } **Решено { $tries ->
        [1] с первой попытки
        [2] со второй попытки
       *[other] с { $tries }-й попытки
    }!** Дней подряд: { $streak }
puzzle-failed = { $marks } **В этот раз не вышло.**
puzzle-next = Новая задача появится в { $when }.
puzzle-invite = Попробуй и ты: `/gofish puzzle`.
    .buttons = Чтобы попробовать, нажми **Меню** на любом здешнем столе.
step-total = { $clue } Чтобы просить, нужна была своя, так что всего { $held }.
    .more = { $clue } Теперь это { $held }.
step-only-place-left =
    Колода пуста, так что { FORM($ranks, "gender") ->
        [feminine] остальные
       *[animate] остальных
    } { FORM($ranks, "accusative") } может держать только { $name }.
step-makes-book = У тебя { $held }. Спроси: «{ $names }, есть **{ $ranks }**?» — и сундучок твой.
button-review = Разбор
button-puzzle = Задача дня
