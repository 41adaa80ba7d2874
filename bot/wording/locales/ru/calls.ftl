call = 🐟 { $name }, твой ход. Нажми «Мои карты».
call-warning = ⏰ { $name }, скорее нажми «Мои карты», а то за тебя сходит бот.
call-lobby = 🃏 { $name } зовёт играть: { $game }.
call-rematch = 🔁 { $name } ждёт реванша ({ $game }).
call-friend = 🃏 { $name } приглашает тебя за стол: { $game }.
call-seated = { $people }: место за столом уже ждёт.
call-invited = { $people }, сыграем? Надо только нажать «Играть».
call-join = { $people }, ждём за столом:
call-joined = 👋 { $news } { $name }, нажми «Раздать», когда все соберутся.
call-guests =
    { $count ->
        [1] { $names } садится за твой стол.
       *[other] { $names } садятся за твой стол.
    }
call-result = 🏁 { $news } Спасибо за игру, { $name }!
    .match-goes-on = 🏁 { $news } { $name }, играем дальше? Надо только нажать «Следующая партия».
call-won =
    { $count ->
        [0] Партия окончена, никто не победил.
        [1] В партии побеждает { $names }.
       *[other] Победу делят { $names }.
    }
    .game-of-match =
        { $count ->
            [0] В { $number }-й партии матча никто не победил.
            [1] В { $number }-й партии матча побеждает { $names }.
           *[other] Победу в { $number }-й партии матча делят { $names }.
        }
    .match =
        { $count ->
            [0] Матч окончен, никто не победил.
            [1] В матче побеждает { $names }.
           *[other] Победу в матче делят { $names }.
        }
