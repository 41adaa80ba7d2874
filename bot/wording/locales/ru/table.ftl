button-join = Играть
button-leave = Уйти
button-deal = Раздать
button-house-rules = Свои правила
button-computers = Боты
button-options = Параметры
button-hand = Мои карты
button-rules = Правила
button-back = Я снова тут
button-resume = Продолжить
button-next-deal = Следующая партия
button-menu = Меню
button-quit = Уйти из игры
button-ask-to-end = Завершить игру…
button-kick = Удалить игрока…
button-bring-down = Перенести стол вниз
button-preferences = Настройки
button-privacy = Мои данные
button-report-problem = Сообщить о проблеме
button-privacy-policy = Конфиденциальность
button-new-thread = Открыть стол в новой ветке
button-add-to-server = Добавить на сервер
button-add-to-account = Добавить в мои приложения
button-claim-host = Стать ведущим
button-to-help = К справке
button-take-over = Заменить игрока { $name }
button-rematch = Реванш
button-new-table = Новый стол
button-end = Завершить игру
button-keep = Играть дальше
button-add = + { $level }
button-remove = Убрать
button-refresh = Обновить
button-wait = Сыграть в следующей
button-stop-waiting = Отказаться от места
button-alerts-on = Сообщать о новых столах
button-alerts-off = Больше не сообщать
button-change = Изменить
button-done = Готово
button-cancel = Отмена
button-new-season = Новый сезон
button-start-season = Начать новый сезон
button-download = Скачать мои данные
button-erase = Стереть мои данные
button-erase-for-good = Стереть навсегда
switch-on = Вкл ✓
switch-off = Выкл

turn = { $name }, твой ход
    .several = { $name }, ваш ход
turn-timed = { $name }, твой ход · до { $when }
    .several = { $name }, ваш ход · до { $when }
turn-warning = ⏰ { $name }, твой ход · успей до { $when }, иначе сходит бот
    .several = ⏰ { $name }, ваш ход · успейте до { $when }, иначе сходит бот
turn-chosen = ✅ Выбор сделан: { $names }
turn-computer = { $name } думает…
turn-stand-in = За игрока { $name } ходит бот…
pile =
    { $cards ->
        [0] колода пуста
       *[other] в колоде **{ $cards }**
    }
table-coming = 🐟 Секунду…
menu-title = ### Меню
table-moved = 🐟 Стол переехал ниже.
match-so-far = Игра до { $total } · перед этой партией: { $totals }
pause-nobody-here = ⏸️ **Пауза:** за столом никого. Любой из игроков может продолжить.
pause-expires = Если никто не вернётся, стол закроется { $when }.
pause-no-permission = ⏸️ **Пауза:** мне здесь не хватает прав. Нужны «Просматривать каналы» и «Отправлять сообщения» (в ветке — «Отправлять сообщения в ветках»). Игра сохранена: когда модератор их вернёт, нажми **Продолжить**.
pause-thread-locked = ⏸️ **Пауза:** ветка заблокирована. Игра сохранена: когда модератор её разблокирует, нажми **Продолжить**.
pause-out-of-reach = ⏸️ **Пауза:** в этом чате я могу писать только сразу после чьего-то нажатия. Игра сохранена: нажми **Продолжить**.
pause-post-refused = ⏸️ **Пауза:** Discord отклонил моё сообщение — возможно, из-за правила Автомода. Игра сохранена: нажми **Продолжить**, и я попробую снова.
closed-finished = Игра окончена.
closed-ended = Игру завершили досрочно.
ended-by = { $name } завершает игру досрочно.
    .moderator = Модератор завершил игру досрочно.
closed-deserted = Все разошлись, и стол закрыт.
closed-expired = Здесь давно никто не играл, и стол закрыт.
closed-replaced = Эта игра уступила место новой.
closed-channel-gone = Канала этого стола больше нет.
closed-bot-removed = Меня удалили с этого сервера, и игра на этом закончилась.
closed-unreadable = Данные этого стола повреждены.
closed-never-shown =
    Discord не даёт мне здесь писать, поэтому стол не открыт.
    - В приватной ветке один раз @упомяни меня, чтобы добавить в неё.
    - В чате голосового канала попроси модератора дать мне право «Подключаться».
    Потом попробуй снова или начни в другом канале.
    .outside = На этом сервере мои ответы видишь только ты, так что стол никто бы не увидел. Нужно право «Использовать внешние приложения» — или пусть модератор добавит меня на сервер. А тренироваться можно и так.
    .group = Discord не дал мне здесь написать, поэтому стол не открыт. Попробуй ещё раз.
closed-lost = Стол потерялся ещё до начала игры и теперь закрыт.
closed-unscored = Недоигранная партия не идёт в зачёт.
closed-scored = Партия засчитана по текущему счёту. Победа: { $names }.
closed-match = Победа в матче: { $names }.
story-opened = 🃏 **{ $game }**
story-handover = { $new } заменяет игрока { $old }.
note-timed-out = ⏰ { $name } не успевает, этот ход делает бот.
note-went-away = ⏰ Похоже, { $name } не у экрана. Пока не вернётся, играет бот.
note-came-back = { $name } снова с нами.
note-left = { $name } уходит. Место занимает бот.
note-kicked = Игрока { $name } удалили. Место занимает бот.
note-gave-up = { $name } отстаёт, так что это всё равно что сдаться.
note-became-host = Теперь игру ведёт { $name }.
sheet-title = **Счёт** · игра до { $total }
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [1] { $names } больше не играет. Если место никто не займёт, сядет бот.
       *[other] { $names } больше не играют. Если места никто не займёт, сядут боты.
    }
next-deal = Следующую партию может начать любой игрок.
next-deal-timed = Следующую партию может начать любой игрок, а в { $when } она начнётся сама.
left-game =
    { $state ->
        [paused] Ты больше не за столом, и игра на паузе. Можешь вернуться на своё место.
        [between] Ты больше не за столом. Если не вернёшься до следующей партии, твоё место займёт бот.
        [match] Ты больше не за столом, за тебя играет бот. Вернуться можно до следующей партии.
       *[deal] Ты больше не за столом, за тебя играет бот. Вернуться можно до конца партии.
    }
    .over = Эта игра закончилась уже без тебя.
took-over = Место и его очки теперь твои. Карты появятся здесь в следующей партии.
