tournament-title = ## 🏆 Турнир по «Сундучкам»
tournament-pitch =
    { $rounds ->
        [1] Один тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    } по 3–5 человек за столом, потом финал для лидеров.
tournament-scoring =
    Чем выше место за столом, тем больше очков. За победу — { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
    .ties = При ничьей за столом очки делят поровну. Если очков поровну в турнирной таблице, выше тот, кто собрал больше { unit.many-genitive }, причём за большим столом они ценятся дороже. Дальше решает жребий. При ничьей в финале решает турнирная таблица.
    .brackets = Когда открываешь таблицу для себя, число в скобках показывает, кто впереди.
    .absence = Если за тебя доиграет бот, ты не получишь очков и выбудешь, пока снова не нажмёшь «Играть».
tournament-host = Турнир ведёт { $name }.
tournament-lobby =
    { $lacking ->
        [0] Когда все соберутся, ведущий нажмёт «Начать».
        [1] Нужен ещё один игрок.
        [few] Нужно ещё { $lacking } игрока.
       *[other] Нужно ещё { $lacking } игроков.
    }
tournament-round = Идёт **тур { $round } из { $rounds }**.
    .final = Идёт **финал**.
tournament-break = **Тур { $round }** начнётся в { $when }. До этого можно вступить в турнир или уйти.
    .final = **Финал** начнётся в { $when }. В нём сыграют лучшие { $count } из оставшихся.
    .too-few = **Игроков не хватает даже на один стол.** Если до { $when } их не наберётся, победителя определит турнирная таблица.
tournament-over = 🏆 Турнир выигрывает { $name }.
tournament-closed-ended = Турнир завершили досрочно, чемпиона нет.
tournament-closed-deserted = Все разошлись, и турнир остался без чемпиона.
tournament-closed-expired = В турнире слишком долго ничего не происходило, и он закрыт.
tournament-closed-channel-gone = Канала этого турнира больше нет.
tournament-closed-bot-removed = Меня удалили с этого сервера, и турнир на этом закончился.
tournament-closed-never-shown = Discord не даёт мне здесь писать, поэтому турнир не открыт. Попробуй в другом канале.
tournament-standings = **Турнирная таблица**
    .before-final = **Таблица перед финалом**
tournament-row =
    { $place }. { $name } · { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
tournament-out = { $name } (вне игры)
tournament-table = Тур { $round } · Стол { $number }
    .final = Финал
tournament-table-row =
    { $state ->
        [opening] { $table } · открывается…
        [paused] { $table } · пауза
        [finished] { $table } ✓
        [ended] { $table } · закрыт досрочно
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Заминка:** мне здесь не хватает прав. Нужны «Просматривать каналы», «Отправлять сообщения», «Создавать публичные ветки» и «Отправлять сообщения в ветках». Очки сохранены: когда модератор вернёт права, нажми **Продолжить**.
tournament-pause-thread-locked = ⏸️ **Заминка:** ветка одного из столов заблокирована. Очки сохранены: когда модератор её разблокирует, нажми **Продолжить**.
tournament-pause-post-refused = ⏸️ **Заминка:** моё сообщение или ветку отклонили либо удалили — возможно, Автомод. Очки сохранены: нажми **Продолжить**, и я попробую снова.
tournament-resumed = Пробую снова.
tournament-champion = ## 🏆 Чемпион: { $name }
tournament-won =
    .final = Чемпион определился в финале. Игроков в турнире: { $players }.
    .tie = В финале ничья, и всё решила турнирная таблица. Игроков в турнире: { $players }.
    .no-final = На финал не хватило людей, и всё решила турнирная таблица. Игроков в турнире: { $players }.
    .no-finalist = Никто из финалистов не доиграл, и всё решила турнирная таблица. Игроков в турнире: { $players }.
    .as-it-stood = Финал остановили, и победил тот, кто был впереди. Игроков в турнире: { $players }.
tournament-final-result = Финал: { $results }
tournament-final-cut-short = Финал прервали досрочно.
tournament-finalist = { $name } — { $books }
    .forfeited = { $name } — вне игры
tournament-call-heading = 🐟 Турнир по «Сундучкам» · { $table }
tournament-call = { $names }: ваш стол — в ветке ниже.
    .moved = { $names }: вашу ветку удалили, партия продолжится в ветке ниже. Ничего не пропало.
pause-thread-gone = ⏸️ **Пауза:** ветку этого стола удалили. Игра сохранена и переезжает в новую.
closed-tournament-table = Недоигранная партия не идёт в таблицу лидеров.
button-standings = Таблица
tournament-button-join = Играть
tournament-button-leave = Уйти
tournament-button-start = Начать
tournament-button-next-round = Новый тур
tournament-button-mine = Мой стол
tournament-button-standings = Таблица
tournament-button-scoring = Очки
tournament-button-resume = Продолжить
tournament-button-manage = Управлять
tournament-button-ask-to-end = Завершить турнир…
tournament-button-end = Завершить турнир
tournament-button-ask-to-end-table = Закрыть стол…
tournament-button-end-table = Закрыть стол
tournament-button-keep = Играть дальше
tournament-link = К турниру
    .table = К моему столу
tournament-opened = Турнир открыт. Когда все соберутся, нажми **Начать**. Хочешь вести, но не играть — нажми **Уйти**.
tournament-exists = **В этом канале уже есть турнир.** Для второго нужен свой канал.
tournament-hidden = -# В таблицах лидеров тебя не видно, но в турнире, как и за столом, имена игроков открыты.
tournament-me = Ты в турнире. Позову за стол, когда начнётся новый тур.
    .before-final = Ты в турнире. Если выйдешь в финал, позову.
    .seated = Твой стол: { $table }. Чтобы увидеть карты, нажми там **Мои карты**.
    .opening = Твоё место: **{ $table }**. Стол ещё не открыт.
    .not-in-final = Ты не в финале. Можешь посмотреть его или нажать **Своя партия** под турнирной таблицей.
    .out = Ты вне игры, но очки остаются при тебе.
    .watching = Ты не участвуешь в этом турнире.
tournament-my-place =
    Ты на **{ $place }-м** месте из { $count }, у тебя { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
tournament-scoring-title = ### Подсчёт очков · { $game }
tournament-manage = ### Управление турниром
    .kick = Чтобы удалить игрока, набери `/gofish kick` в канале турнира.
    .kick-buttons = Удалить игрока может ведущий или модератор.
tournament-kicked = { $name } выбывает из турнира и вернуться не сможет.
tournament-end = Завершить весь турнир без чемпиона? Открытые столы закроются. Сыгранные партии останутся в таблице лидеров.
    .lobby = Закрыть этот турнир?
    .table = Закрыть **{ $table }**? Игроки получат очки по текущему счёту. В таблицу лидеров партия пойдёт, только если лидера уже не догнать.
    .table-done = Стол закрыт, турнир продолжается.
    .kept = Турнир продолжается.
tournament-needs-a-server = Для турнира нужен сервер: каждый стол играет в своей ветке.
tournament-needs-the-bot = Для турнира я должен быть на сервере, чтобы создать ветку каждому столу. Добавить меня может модератор.
tournament-needs-a-channel = Каждому столу турнира нужна ветка, а здесь их не бывает. Выбери обычный текстовый канал.
tournament-needs-permissions = Чтобы провести здесь турнир, мне не хватает прав: **{ $missing }**. Их может выдать модератор.
refused-tournament-over = Этот турнир окончен.
refused-tournament-full = Мест нет: в турнире не больше шестидесяти человек.
refused-tournament-too-few = Для турнира нужно хотя бы четыре игрока.
refused-tournament-too-late = Вступать в турнир уже поздно, но можно посмотреть.
refused-tournament-too-many = Ты уже ведёшь три турнира, больше нельзя. Сначала доиграй или заверши один.
refused-tournament-barred = Тебя удалили из этого турнира, вернуться нельзя.
refused-tournament-not-in = Ты не участвуешь в этом турнире.
refused-tournament-no-such-player = Этот человек не участвует в турнире.
refused-tournament-host-only = Это может сделать только ведущий турнира или модератор.
refused-tournament-own-gain = Ты играешь в этом турнире, и это может изменить твоё место. Попроси модератора, который в нём не участвует.
refused-tournament-host-starts = Турнир начинает ведущий или модератор. А если состав не меняется пять минут — любой игрок.
refused-tournament-host-hurries = Новый тур вот-вот начнётся сам. Раньше его может начать только ведущий или модератор.
refused-tournament-round-begun = Этот тур уже начался.
refused-tournament-table-over = За этим столом уже доиграли.
