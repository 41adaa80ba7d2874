### Russian. Model-translated, and not checked by a native speaker.
###
### Go Fish: «Сундучки»; "Go fish!": «Тяни карту!»; question: вопрос (просить cards, спросить a
### player); guess right: угадать; of a kind: одинаковые; draw: тянуть; lucky draw: счастливая карта;
### book: сундучок; pair: пара; family: семья; lay down: выложить; pile: колода; game: партия;
### deal: раздать; match: матч; table: стол; turn: ход; go out: выйти; leave: уйти; host: ведущий;
### computer: бот; coach: тренер; hint: подсказка; tip: совет; clue: зацепка; practice: тренировка;
### review: разбор; second try: вторая попытка; puzzle: задача; way to play: вариант игры;
### house rules: свои правила; ping: звать; round: тур; leaderboard: таблица лидеров;
### standings: турнирная таблица; Brother and Sister: Сын and Дочь, which fit one row of a phone.
### Plan: план; All at once: «Все разом»; its round: раунд; too late: поздно; invite: пригласить.
### Game night: игровой вечер; sign up: записаться; check in: отметиться; time zone: часовой пояс;
### champion: чемпион; Old Maid, the game and the last queen: Акулина (a player is left with her, and
### is never called that); push up: выдвинуть; tease: дразнить; safe, escape: спастись.
###
### Names stay in the nominative, with verbs in the present, or follow «игрока». A rank's
### .many-gender is masculine (all are animate), feminine (inanimate) or feminine-animate.
### A list of cards has no cases, so family-card is a title in quotes; its forms have none. Its
### .gender only tells it from a rank, so that the coach’s button can be shorter.

rank-1 = туз
    .one = туз
    .one-accusative = туза
    .one-genitive = туза
    .many = тузы
    .many-accusative = тузов
    .many-genitive = тузов
    .many-gender = masculine
    .letter = Т
    .also = T А тузик тузики тузиков тузей
rank-2 = двойка
    .one = двойка
    .one-accusative = двойку
    .one-genitive = двойки
    .many = двойки
    .many-accusative = двойки
    .many-genitive = двоек
    .many-gender = feminine
    .letter = 2
    .also = два двоечка двоечки 2ка 2ки 2ку 2ок
rank-3 = тройка
    .one = тройка
    .one-accusative = тройку
    .one-genitive = тройки
    .many = тройки
    .many-accusative = тройки
    .many-genitive = троек
    .many-gender = feminine
    .letter = 3
    .also = три троечка троечки 3ка 3ки 3ку 3ок
rank-4 = четвёрка
    .one = четвёрка
    .one-accusative = четвёрку
    .one-genitive = четвёрки
    .many = четвёрки
    .many-accusative = четвёрки
    .many-genitive = четвёрок
    .many-gender = feminine
    .letter = 4
    .also = четыре четвёрочка четвёрочки 4ка 4ки 4ку 4ок
rank-5 = пятёрка
    .one = пятёрка
    .one-accusative = пятёрку
    .one-genitive = пятёрки
    .many = пятёрки
    .many-accusative = пятёрки
    .many-genitive = пятёрок
    .many-gender = feminine
    .letter = 5
    .also = пять пятёрочка пятёрочки 5ка 5ки 5ку 5ок
rank-6 = шестёрка
    .one = шестёрка
    .one-accusative = шестёрку
    .one-genitive = шестёрки
    .many = шестёрки
    .many-accusative = шестёрки
    .many-genitive = шестёрок
    .many-gender = feminine
    .letter = 6
    .also = шесть шестёрочка шестёрочки шоха шохи 6ка 6ки 6ку 6ок
rank-7 = семёрка
    .one = семёрка
    .one-accusative = семёрку
    .one-genitive = семёрки
    .many = семёрки
    .many-accusative = семёрки
    .many-genitive = семёрок
    .many-gender = feminine
    .letter = 7
    .also = семь семёрочка семёрочки 7ка 7ки 7ку 7ок
rank-8 = восьмёрка
    .one = восьмёрка
    .one-accusative = восьмёрку
    .one-genitive = восьмёрки
    .many = восьмёрки
    .many-accusative = восьмёрки
    .many-genitive = восьмёрок
    .many-gender = feminine
    .letter = 8
    .also = восемь восьмёрочка восьмёрочки 8ка 8ки 8ку 8ок
rank-9 = девятка
    .one = девятка
    .one-accusative = девятку
    .one-genitive = девятки
    .many = девятки
    .many-accusative = девятки
    .many-genitive = девяток
    .many-gender = feminine
    .letter = 9
    .also = девять девяточка девяточки 9ка 9ки 9ку 9ок
rank-10 = десятка
    .one = десятка
    .one-accusative = десятку
    .one-genitive = десятки
    .many = десятки
    .many-accusative = десятки
    .many-genitive = десяток
    .many-gender = feminine
    .letter = 10
    .also = десять десяточка десяточки 10ка 10ки 10ку 10ок
rank-11 = валет
    .one = валет
    .one-accusative = валета
    .one-genitive = валета
    .many = валеты
    .many-accusative = валетов
    .many-genitive = валетов
    .many-gender = masculine
    .letter = В
    .also = B вальт вальта вальты вальтов
rank-12 = дама
    .one = дама
    .one-accusative = даму
    .one-genitive = дамы
    .many = дамы
    .many-accusative = дам
    .many-genitive = дам
    .many-gender = feminine-animate
    .letter = Д
    .also = дамка дамку дамки дамочка дамочки королева королеву королевы королев
rank-13 = король
    .one = король
    .one-accusative = короля
    .one-genitive = короля
    .many = короли
    .many-accusative = королей
    .many-genitive = королей
    .many-gender = masculine
    .letter = К
    .also = K
suit-1 = пики
    .also = п пик пика пику пикей пиковый пиковая пиковую пикового вини виней
suit-2 = червы
    .also = ч черви червей черв черва червовый червовая червовую червового червонный червонная червонную сердечки
suit-3 = бубны
    .also = б бубен буби бубей бубна бубновый бубновая бубновую бубнового
suit-4 = трефы
    .also = т треф трефа трефей трефовый трефовая трефовую трефового крести крестей кресты крестовый крестовая крестовую крестового
family-1 = Краб
    .one = краб
    .one-accusative = краба
    .one-genitive = краба
    .many = крабы
    .many-accusative = крабов
    .many-genitive = крабов
    .many-gender = masculine
    .also = крабик крабика крабики
family-2 = Осьминог
    .one = осьминог
    .one-accusative = осьминога
    .one-genitive = осьминога
    .many = осьминоги
    .many-accusative = осьминогов
    .many-genitive = осьминогов
    .many-gender = masculine
    .also = осьминожка осьминожки спрут спруты
family-3 = Кит
    .one = кит
    .one-accusative = кита
    .one-genitive = кита
    .many = киты
    .many-accusative = китов
    .many-genitive = китов
    .many-gender = masculine
family-4 = Дельфин
    .one = дельфин
    .one-accusative = дельфина
    .one-genitive = дельфина
    .many = дельфины
    .many-accusative = дельфинов
    .many-genitive = дельфинов
    .many-gender = masculine
    .also = дельфинчик дельфинчики
family-5 = Акула
    .one = акула
    .one-accusative = акулу
    .one-genitive = акулы
    .many = акулы
    .many-accusative = акул
    .many-genitive = акул
    .many-gender = feminine-animate
family-6 = Черепаха
    .one = черепаха
    .one-accusative = черепаху
    .one-genitive = черепахи
    .many = черепахи
    .many-accusative = черепах
    .many-genitive = черепах
    .many-gender = feminine-animate
    .also = черепашка черепашку черепашки черепашек
family-7 = Тюлень
    .one = тюлень
    .one-accusative = тюленя
    .one-genitive = тюленя
    .many = тюлени
    .many-accusative = тюленей
    .many-genitive = тюленей
    .many-gender = masculine
    .also = нерпа нерпу нерпы
family-8 = Омар
    .one = омар
    .one-accusative = омара
    .one-genitive = омара
    .many = омары
    .many-accusative = омаров
    .many-genitive = омаров
    .many-gender = masculine
    .also = лобстер лобстера лобстеры лобстеров рак рака раки раков
family-9 = Кальмар
    .one = кальмар
    .one-accusative = кальмара
    .one-genitive = кальмара
    .many = кальмары
    .many-accusative = кальмаров
    .many-genitive = кальмаров
    .many-gender = masculine
family-10 = Медуза
    .one = медуза
    .one-accusative = медузу
    .one-genitive = медузы
    .many = медузы
    .many-accusative = медуз
    .many-genitive = медуз
    .many-gender = feminine-animate
    .also = медузка медузку медузки
family-11 = Иглобрюх
    .one = иглобрюх
    .one-accusative = иглобрюха
    .one-genitive = иглобрюха
    .many = иглобрюхи
    .many-accusative = иглобрюхов
    .many-genitive = иглобрюхов
    .many-gender = masculine
    .also = фугу рыбаёж рыбашар
family-12 = Выдра
    .one = выдра
    .one-accusative = выдру
    .one-genitive = выдры
    .many = выдры
    .many-accusative = выдр
    .many-genitive = выдр
    .many-gender = feminine-animate
    .also = калан калана каланы
family-13 = Креветка
    .one = креветка
    .one-accusative = креветку
    .one-genitive = креветки
    .many = креветки
    .many-accusative = креветок
    .many-genitive = креветок
    .many-gender = feminine-animate
member-1 = Папа
    .accusative = Папу
    .genitive = Папы
    .also = отец отца папочка папочку батя батю
member-2 = Мама
    .accusative = Маму
    .genitive = Мамы
    .also = мать мамочка мамочку
member-3 = Сын
    .accusative = Сына
    .genitive = Сына
    .also = брат брата братик братика братец братишка сынок
member-4 = Дочь
    .accusative = Дочь
    .genitive = Дочери
    .also = сестра сестру сестры сестричка сестричку сестрёнка сестрёнку дочка дочку
family-card = «{ family-card.plain }»
    .gender = family
    .plain = { $member }-{ FORM($family, "one") }
    .accusative = { FORM($member, "accusative") }-{ FORM($family, "one-accusative") }
    .genitive = { FORM($member, "genitive") }-{ FORM($family, "one-genitive") }
reading-filler =
    а и ну у тебя вас ты мне меня я есть ли нет нету имеются найдётся найдутся будет будут дай
    дайте дашь давай отдай отдавай гони неси сюда ка ки ку ок пожалуйста пж пжл пжлст плиз плз
    спасибо спс хочу прошу беру нужен нужна нужно нужны надо можно может случайно случаем все всех
    свои своих твои твоих какие какой какая нибудь хоть бы же то там тогда теперь ещё как насчёт
    карта масть масти семья семью семьи из эй привет слушай так ладно эм хм
reading-after-an-article = {""}

count-books =
    { $count } { $unit ->
        [pair] { $count ->
            [one] пара
            [few] пары
           *[other] пар
        }
        [family] { $count ->
            [one] семья
            [few] семьи
           *[other] семей
        }
       *[book] { $count ->
            [one] сундучок
            [few] сундучка
           *[other] сундучков
        }
    }
    .accusative =
        { $count ->
            [one] { $count } { unit.accusative }
           *[other] { count-books }
        }
unit =
    { $unit ->
        [pair] пара
        [family] семья
       *[book] сундучок
    }
    .accusative =
        { $unit ->
            [pair] пару
            [family] семью
           *[book] сундучок
        }
    .many-genitive =
        { $unit ->
            [pair] пар
            [family] семей
           *[book] сундучков
        }
count-cards =
    { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
some-cards =
    { $count ->
        [1] { FORM($ranks, "gender") ->
            [masculine] один
           *[feminine] одна
        } { $one }
        [2] { FORM($ranks, "gender") ->
            [masculine] два
           *[feminine] две
        } { FORM($one, "genitive") }
       *[3] три { FORM($one, "genitive") }
    }
    .accusative =
        { $count ->
            [1] { FORM($ranks, "gender") ->
                [masculine] одного
               *[feminine] одну
            } { FORM($one, "accusative") }
            [2] { FORM($ranks, "gender") ->
                [feminine] две
               *[animate] двух
            } { FORM($ranks, "accusative") }
           *[3] { FORM($ranks, "gender") ->
                [feminine] три
               *[animate] трёх
            } { FORM($ranks, "accusative") }
        }
books-with-ranks = { $books } ({ $ranks })
you = Ты
language = Язык
comma = {", "}
and = {" и "}

name-blank = Игрок { $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = { $name } (замена 🤖)
    .mine = Твоя замена 🤖
name-unknown = Безымянный игрок
computer-1 = Финн
    .book = Ам! Всё моё
    .lucky-draw = Я её издалека учуял
    .loss = Теперь у меня на тебя зуб
computer-2 = Кора
    .book = Цап — и в клешнях!
    .lucky-draw = Ой, что волной принесло!
    .loss = Узнаешь, где раки зимуют!
computer-3 = Марлин
    .book = Сейчас сальто сделаю!
    .lucky-draw = Поймал волну!
    .loss = Как приплыло, так и уплыло
computer-4 = Перл
    .book = Это в мою коллекцию
    .lucky-draw = Ловкость восьми рук!
    .loss = Прямо из щупалец увели…
computer-5 = Гилл
    .book = Меня аж распирает!
    .lucky-draw = Ой! Вот это да!
    .loss = Всё, я сдулся
computer-6 = Ванда
    .book = Славно закусила
    .lucky-draw = Море прокормит
    .loss = Подумаешь, капля в море
level-easy = Новичок
    .about = **Новичок** забывает, что слышал. Годится для первой игры.
level-regular = Любитель
    .about = **Любитель** помнит каждый вопрос.
level-expert = Эксперт
    .about = **Эксперт** считает шансы и умеет выжидать. Твоих карт он не видит.
