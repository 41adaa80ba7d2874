gofish-call-lobby = 🐟 { $name } зовёт играть в «Сундучки» ({ $game }).
gofish-call-friend = 🐟 { $name } приглашает тебя сыграть в «Сундучки» ({ $game }).
gofish-story-opened = 🐟 **Сундучки** · { $game }
gofish-thread-name = Сундучки · { $name } · { $game }
gofish-pause-nobody-here = ⏸️ **Пауза:** за столом никого. Игроки могут продолжить, а любой желающий — начать новую игру: `/gofish start`.
    .buttons = ⏸️ **Пауза:** за столом никого. Любой из игроков может продолжить.

story-game-number = Партия { $deal }.
story-dealt =
    { $who ->
        [you] Ты раздаёшь.
       *[other] Раздаёт { $name }.
    }
story-took =
    { $who ->
        [you] Ты просишь
       *[other] { $name } просит
    }, { $hauls }.
story-haul =
    { $who ->
        [you] ты отдаёшь
       *[other] { $name } отдаёт
    } { $cards }
story-cards = **{ FORM($cards, "accusative") }**
story-none =
    а { FORM($wanted, "genitive") } у { $who ->
        [you] тебя
       *[other] игрока { $name }
    } нет
story-no-more =
    а { FORM($wanted, "genitive") } у { $who ->
        [you] тебя
       *[other] игрока { $name }
    } больше нет
story-asked =
    { $who ->
        [you] Ты: «{ $target }, есть
        [asks-you] { $name } тебе: «Есть
       *[other] { $name }: «{ $target }, есть
    } { FORM($wanted, "plain") }?» — { $answer }
story-go-fish = «Тяни карту!»
story-no-luck =
    { $deck ->
        [families] «Нет дома!»
       *[cards] «Нет».
    }
story-round = **Раунд { $number }**
story-too-late = Поздно!
    .quicker =
        💨 Поздно: { $who ->
            [you] ты успеваешь
           *[other] { $name } успевает
        } раньше!
story-beaten =
    💨 { $who ->
        [you] Ты успеваешь
       *[other] { $name } успевает
    } раньше!
story-robbed =
    😈 { $who ->
        [you] Ты остаёшься
       *[other] { $name } остаётся
    } без добычи!
story-lucky = 🍀 Счастливая карта: **{ $card }**!
story-you-drew = Тебе достаётся **{ $cards }**.
story-book =
    { $unit ->
        [pair] ✨ **Пара { FORM($ranks, "genitive") }!**
        [family] ✨ **Семья { FORM($rank, "many-genitive") } в сборе!**
       *[book] ✨ **Сундучок { FORM($ranks, "genitive") }!**
    }
story-laid =
    ✨ { $who ->
        [you] Ты выкладываешь
       *[other] { $name } выкладывает
    } **{ $unit ->
        [pair] пару { FORM($ranks, "genitive") }
        [family] семью { FORM($rank, "many-genitive") }
       *[book] сундучок { FORM($ranks, "genitive") }
    }**!
story-refilled =
    { $name } остаётся без карт и тянет { $count ->
        [1] одну
       *[other] ещё { $count }
    }.
    .you = Карты кончились, и ты тянешь **{ $cards }**.
story-remark = { $face } *{ $name }: «{ $words }»*
story-out =
    { $who ->
        [you] Ты выходишь:
       *[other] { $name } выходит:
    } карты кончились.

news-taken = { $name } забирает у тебя **{ $cards }**.
    .call = { $name } забирает у тебя вот что: { $cards }.
    .several = { $name } забирает у игрока { $giver } вот что: { $cards }.
news-wants = { $name } ищет { FORM($ranks, "accusative") }.
news-stand-in = 🤖 За тебя сходил бот.
    .got = 🤖 За тебя сходил бот и добыл **{ $cards }**.
hand = У тебя: { $cards }
hand-empty = У тебя нет карт.
hand-waiting = Ходит { $name }…
hand-out = У тебя больше нет ходов, но всё выложенное идёт в счёт.
hand-deal-over = Партия окончена. Итоги — в чате.
score-figure = { $name } **{ $count }**
    .mine = ты **{ $count }**
score-books =
    { $unit ->
        [pair] Пары
        [family] Семьи
       *[book] Сундучки
    }: { $figures }
score-seat = { $name }: { $books }
score-cards = Карты: { $figures }
score-deadline = успей до { $when }
ask-now = **Твой ход!**
ask-again = **Ходи ещё!**
ask-round =
    {""}**Раунд { $number }!** { $who ->
        [you] Начинаешь ты.
       *[other] Начинает { $name }.
    }
ask-anyone = Выбери игрока и карту.
ask-them = Выбери карту, а { $name } ответит.
ask-whom = У кого попросишь **{ FORM($wanted, "accusative") }**?
ask-which = Какую именно карту попросишь?
label-player = { $name } · { count-cards }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
button-suggestion =
    { $name }, { FORM($wanted, "gender") ->
        [family] { FORM($wanted, "plain") }
       *[other] есть { $wanted }
    }?
button-more = Ещё
button-to-hand = К моим картам
button-earlier = Раньше
button-later = Позже
suggestion-held =
    { $count ->
        [0] у тебя нет { FORM($ranks, "genitive") }
       *[other] { $ranks }, у тебя { $count }
    }
already-asked =
    { $legal ->
        [no] **Этот вопрос только что был.**
       *[yes] **Этот вопрос только что был,** и повторять его я не стал. Хочешь спросить снова — нажми синюю кнопку.
    }
which-computer = **Ботов несколько. Выбери нужного.**
which-card =
    { $deck ->
        [families] **Здесь просят кого-то одного из семьи. Выбери кого.**
       *[cards] **Здесь просят точную карту. Выбери масть { FORM($one, "genitive") }.**
    }

plan-hint = Следующий вопрос можно выбрать уже сейчас.
plan = 📝 **Твой план:** { $asks }
    .due = **Твой ход!** Спрашиваю по плану: { $asks }
plan-ask = «{ $name }, есть { FORM($wanted, "plain") }?»
plan-dropped =
    { $why ->
        [target_has_no_cards] У игрока { $name } кончились карты
        [rank_booked] { FORM($ranks, "gender") ->
            [feminine] Все
           *[animate] Всех
        } { FORM($ranks, "accusative") } уже выложили
        [card_held] Эта карта уже у тебя
        [card_laid] Эту карту уже выложили
       *[rank_not_held] У тебя не осталось { FORM($ranks, "genitive") }
    }, поэтому я не стал просить { FORM($wanted, "accusative") } у игрока { $name }.
plan-offer = Попросить { FORM($wanted, "accusative") }, когда придёт твой ход?
plan-sealed = ✅ Ты попросишь **{ FORM($wanted, "accusative") }** у игрока { $name }. Пока не все готовы, можно передумать.
button-plan = В план
button-clear = Стереть

result-won =
    { $count ->
        [0] На этот раз никто не победил
        [1] 🏆 Побеждает { $names }!
       *[other] 🏆 Победу делят { $names }!
    }
result-deal-won =
    { $count ->
        [0] В партии { $deal } никто не победил
        [1] Партию { $deal } выигрывает { $names }
       *[other] В партии { $deal } победу делят { $names }
    }
result-match-won =
    { $count ->
        [1] 🏆 Матч выигрывает { $names }!
       *[other] 🏆 Победу в матче делят { $names }!
    }
result-finished-for = { $name } не может победить: партию доигрывал бот.
result-gave-up = { $name } не может победить: кто отстаёт и удаляет соперника, тот сдаётся.
result-credited = Собранное ботом не считается, так что { $name } получает { FORM($books, "accusative") }.
result-match-credit = Для победы считается только то, что игроки собрали сами.
highlight-comeback = 📈 { $name } отстаёт на { FORM($books, "accusative") }, но отыгрывается.
highlight-steal =
    🎣 { $name } разом забирает { FORM($ranks, "gender") ->
        [feminine] три
       *[animate] трёх
    } { FORM($ranks, "accusative") } у игрока { $from }.
highlight-run =
    🔥 { $name } угадывает { $count } { $count ->
        [few] раза
       *[other] раз
    } подряд.
highlight-lucky-draws =
    🍀 { $name } вытягивает { $count } { $count ->
        [one] счастливую карту
        [few] счастливые карты
       *[other] счастливых карт
    }.
button-details = Детали
change-rating = Рейтинг: { $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] {" "}(+{ $step })
            [down] {" "}(−{ $step })
           *[level] {""}
        }
change-place = Таблица лидеров «{ $board }»: { $figures }
    .one =
        { $way ->
            [up] { $name } №{ $now } (выше на { $step })
            [down] { $name } №{ $now } (ниже на { $step })
           *[level] { $name } №{ $now }
        }
finish-hand-empty = У одного из игроков кончились карты — партия окончена.
finish-pile-empty = Колода кончилась, а с ней и партия.
finish-first-out = Побеждает тот, кто первым остался без карт.
finish-stalemate = Игра пошла по кругу, так что партия окончена.
