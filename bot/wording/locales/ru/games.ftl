button-my-games = Мои партии
games-title = ### Твои партии
games-not-here = Здесь у тебя нет партии.
games-none = Сейчас ты нигде не играешь.
games-page = Страница { $page } из { $pages }
    .back = Назад
    .on = Дальше
games-open = Перейти
games-turn = 👉 **Твой ход!**
    .timed = 👉 **Твой ход!** Успей до { $when }.
games-players =
    { $others ->
        [0] { $name }
       *[other] { $name } и ещё { $others }
    }
games-waiting = Ждём хода: { $players }.
games-computer = Бот думает.
games-planned = 📝 Хожу по твоему плану.
games-between = **Можешь начать следующую партию.**
games-away = **За тебя играет бот**, пока ты не вернёшься.
games-paused = ⏸️ **Пауза.** Можешь продолжить игру.
    .moderator = ⏸️ Пауза, пока не поможет модератор.
games-next = Ты играешь в следующей партии.
games-lobby = Ждём ещё игроков.
    .ready = **Можешь раздать**, когда все соберутся.
    .guest = Ждём, когда ведущий раздаст.
games-damaged = Запись этой партии повреждена.
games-ready-to-start = **Можешь начать**, когда все соберутся.
games-held-up = ⏸️ Пока приостановлен.
games-practice = Твоя тренировка
    .in-server = продолжить можно на сервере { $server }
    .in-another = продолжить можно на сервере, где она началась
    .in-private = продолжить можно у меня в личных сообщениях
games-tournament = 🏆 Турнир
games-in-a-chat = В чате
games-with = с тобой за столом { $players }
