story-dealt =
    { $who ->
        [you] Ты раздаёшь.
       *[other] Раздаёт { $name }.
    }
story-dealt-match =
    { $who ->
        [you] Партия { $deal }. Ты раздаёшь.
       *[other] Партия { $deal }. Раздаёт { $name }.
    }
story-catch =
    { $who ->
        [you-ask] Ты просишь { FORM($wanted, "accusative") }, { $target } отдаёт
        [asks-you] { $asker } просит { FORM($wanted, "accusative") }, ты отдаёшь
       *[others] { $asker } просит { FORM($wanted, "accusative") }, { $target } отдаёт
    }{ $asking ->
        [card] {""}
       *[rank] {" "}{ $count ->
            [1] { FORM($wanted, "gender") ->
                [masculine] одного
               *[feminine] одну
            }
            [2] { FORM($wanted, "gender") ->
                [feminine] две
               *[animate] двух
            }
           *[3] { FORM($wanted, "gender") ->
                [feminine] три
               *[animate] трёх
            }
        }
    }.
story-go-fish =
    { $who ->
        [you-ask] Ты просишь { FORM($wanted, "accusative") }. { $target }
        [asks-you] { $asker } просит { FORM($wanted, "accusative") }. Ты
       *[others] { $asker } просит { FORM($wanted, "accusative") }. { $target }
    }: «Рыбачь!»
story-miss =
    { $who ->
        [you-ask] Ты просишь { FORM($wanted, "accusative") }. { $target }
        [asks-you] { $asker } просит { FORM($wanted, "accusative") }. Ты
       *[others] { $asker } просит { FORM($wanted, "accusative") }. { $target }
    }: { $deck ->
        [families] «Нет дома!»
       *[cards] «Мимо!»
    }
story-lucky = 🍀 Счастливая карта: { $card }!
story-book =
    { $unit ->
        [pair] ✨ Пара { FORM($ranks, "genitive") }!
        [family] ✨ Семья { FORM($rank, "many-genitive") } в сборе!
       *[book] ✨ Сундучок { FORM($ranks, "genitive") }!
    }
story-other-book =
    ✨ { $who ->
        [you] Ты собираешь
       *[other] { $name } собирает
    } { $unit ->
        [pair] пару { FORM($ranks, "genitive") }
        [family] семью { FORM($rank, "many-genitive") }
       *[book] сундучок { FORM($ranks, "genitive") }
    }!
story-refilled =
    { $who ->
        [you] Ты без карт и тянешь
       *[other] { $name } без карт и тянет
    } { $count ->
        [1] одну
       *[other] { $count }
    }.
story-remark = { $face } *{ $name }: «{ $words }»*
story-out =
    { $who ->
        [you] Ты выходишь.
       *[other] { $name } выходит.
    }
story-you-drew = Из колоды: **{ $cards }**.
story-you-got = Пришло: **{ $cards }**.
story-you-gave = Ушло: **{ $cards }**.

result-won =
    { $count ->
        [0] На этот раз без победителя
        [1] 🏆 Побеждает { $names }!
       *[other] 🏆 Победу делят { $names }!
    }
result-deal-won =
    { $count ->
        [0] Партия { $deal }: без победителя
        [1] Партия { $deal }: побеждает { $names }
       *[other] Партия { $deal }: победу делят { $names }
    }
result-match-won =
    { $count ->
        [1] 🏆 Матч выигрывает { $names }!
       *[other] 🏆 Победу в матче делят { $names }!
    }
result-finished-for =
    { $names } { $count ->
        [1] остаётся без победы: доигрывал бот.
       *[other] остаются без победы: доигрывали боты.
    }
result-gave-up = { $name } остаётся без победы за удаление игрока при отставании.
result-credit = { $name } — { $books }
result-credited = В таблицу лидеров идёт только собранное без бота: { $credits }.
result-match-credit = Победа определяется по тому, что каждый собрал сам.
highlight-comeback = 📈 { $name } отыгрывает отставание в { FORM($books, "accusative") }.
highlight-steal =
    🎣 { $name } уводит { FORM($ranks, "gender") ->
        [feminine] три
       *[animate] трёх
    } { FORM($ranks, "accusative") }, а { $from } кусает локти.
highlight-run =
    🔥 { $name }: { $count } { $count ->
        [one] улов
        [few] улова
       *[other] уловов
    } подряд.
highlight-lucky-draws =
    🍀 { $name }: { $count } { $count ->
        [one] счастливая карта
        [few] счастливые карты
       *[other] счастливых карт
    }.
change-rating = Рейтинг: { $figures }
    .one =
        { $name } { $now } { $way ->
            [up] (+{ $step })
            [down] (−{ $step })
           *[level] (±0)
        }
change-place = Таблица «{ $board }»: { $figures }
    .one =
        { $way ->
            [up] { $name } №{ $now } (↑{ $step })
            [down] { $name } №{ $now } (↓{ $step })
           *[level] { $name } №{ $now }
        }
finish-hand-empty = У одного из игроков кончились карты — партия окончена.
finish-pile-empty = Колода пуста — партия окончена.
finish-first-out = Побеждает тот, кто первым остался без карт.
finish-stalemate = Тупик: за 300 вопросов никто ничего не вытянул и не выложил.

hand = У тебя: { $cards }
hand-alt = Карты: { $cards }
hand-empty = У тебя нет карт.
hand-waiting = Ходит { $name }…
hand-out = Ты выходишь, но всё выложенное идёт в счёт.
hand-deal-over = Партия окончена. Итоги — в чате.
score-figure = { $name } { $count }
    .mine = Ты { $count }
score-books =
    { $unit ->
        [pair] Пары
        [family] Семьи
       *[book] Сундучки
    }: { $figures }
score-cards = Карты: { $figures }
score-deadline = Твой ход — до { $when }
ask-whom = **У кого** и что просишь?
ask-whom-for = **У кого** просишь { FORM($wanted, "accusative") }?
ask-them-which = **Уточни:** «{ $name }, есть…?»
ask-them = **Спроси:** «{ $name }, есть…?»
ask-which =
    { $deck ->
        [families] Потом выбери члена семьи
       *[cards] Потом выбери масть
    }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
label-chosen = ▸ { $label }
label-sure-catch = { $label } ✓
label-sure-miss = { $label } ✗
suggestion-held =
    { $count ->
        [0] у тебя нет { FORM($ranks, "genitive") }
       *[other] { $ranks }, у тебя { $count }
    }
already-asked =
    { $legal ->
        [no] **Этот вопрос уже задан.**
       *[yes] **Этот вопрос уже задан,** и я его не повторяю. Чтобы повторить, нажми кнопку с ▸.
    }
which-computer = **Ботов несколько. Выбери нужного.**
which-card =
    { $deck ->
        [families] **Здесь просят одного члена семьи. Выбери, кого.**
       *[cards] **Здесь просят точную карту. Выбери масть { FORM($one, "genitive") }.**
    }

button-more =
    { $asks ->
        [0] Ещё
        [one] Ещё { $asks } вопрос
        [few] Ещё { $asks } вопроса
       *[other] Ещё { $asks } вопросов
    }
button-to-hand = К моим картам
button-earlier = Раньше
button-later = Позже
button-suggestion = { $name }, есть { $wanted }?
call-caught = { $name } забирает у тебя { FORM($cards, "accusative") }.
call-missed = { $name } просит у тебя { FORM($wanted, "accusative") } — мимо.
call-untouched = Все твои карты на месте.
call-dealt = Карты розданы, ты начинаешь.
call-again = Спрашивай ещё.
