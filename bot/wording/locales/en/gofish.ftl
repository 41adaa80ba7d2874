## Go Fish's own wording of the table's lines. Each is named for the line that it replaces.

gofish-call-lobby = 🐟 { $name } has opened a Go Fish table ({ $game }).
gofish-call-friend = 🐟 { $name } has invited you to play Go Fish ({ $game }).
gofish-story-opened = 🐟 **Go Fish** · { $game }
gofish-thread-name = { $name }’s Go Fish · { $game }
gofish-pause-nobody-here = ⏸️ **Paused:** nobody is here. A player can resume, or anyone can `/gofish start` a new game.
    .buttons = ⏸️ **Paused:** nobody is here. A player can resume.

## The story. $wanted is a kind of card in the plural or, if $asking is card, one card.

story-game-number = Game { $deal }.
story-dealt =
    { $who ->
        [you] You dealt.
       *[other] { $name } dealt.
    }
# A whole turn, kept short: Ada took two 7s from Bram, but Cleo had no kings.
# $hauls is one or more story-haul, and then perhaps story-none. Each $cards is a list of story-cards.
story-took =
    { $who ->
        [you] You
       *[other] { $name }
    } took { $hauls }.
story-haul =
    { $cards } from { $who ->
        [you] you
       *[other] { $name }
    }
story-cards = **{ FORM($cards, "short") }**
story-none =
    but { $who ->
        [you] you
       *[other] { $name }
    } { $asking ->
        [card] didn’t have
       *[rank] had no
    } { FORM($wanted, "short") }
# In place of story-none, when that player has just handed over cards of that rank.
story-no-more =
    but { $who ->
        [you] you
       *[other] { $name }
    } had no more { FORM($wanted, "short") }
# $answer is story-go-fish or, with no pile to draw from, story-no-luck.
story-asked =
    { $who ->
        [you] You asked { $target }
        [asks-you] { $name } asked you
       *[other] { $name } asked { $target }
    } for { $wanted }. { $answer }
story-go-fish = Go fish!
story-no-luck =
    { $deck ->
        [families] Not at home!
       *[cards] No luck.
    }
story-round = **Round { $number }**
# All at once, these can be the $answer. $name took the asker's own cards first or, in story-beaten,
# the cards that were asked for.
story-too-late = Too late!
    .quicker =
        💨 Too late: { $who ->
            [you] you were
           *[other] { $name } was
        } quicker!
story-beaten =
    💨 { $who ->
        [you] You
       *[other] { $name }
    } got there first!
# $name had won those cards earlier in the same round.
story-robbed =
    😈 { $who ->
        [you] You were
       *[other] { $name } was
    } robbed!
story-lucky = 🍀 Lucky draw: **{ $card }**!
story-you-drew = You drew **{ $cards }**.
story-book =
    { $unit ->
        [pair] ✨ **Pair of { $ranks }!**
        [family] ✨ **The whole { $rank } family!**
       *[book] ✨ **Book of { $ranks }!**
    }
story-laid =
    ✨ { $who ->
        [you] You
       *[other] { $name }
    } laid down **{ $unit ->
        [pair] a pair of { $ranks }
        [family] the { $rank } family
       *[book] a book of { $ranks }
    }**!
story-refilled = { $name } had no cards, and drew { $count }.
    .you = You had no cards, and drew **{ $cards }**.
story-remark = { $face } *{ $name }: “{ $words }”*
story-out =
    { $who ->
        [you] You are
       *[other] { $name } is
    } out of cards.

## The hand

news-taken = { $name } took your **{ $cards }**.
    .call = { $name } took { $cards } from you.
    .several = { $name } took { $cards } from { $giver }.
# In Picture pairs, where both are pictures.
news-wants = { $name } wants { $ranks }.
news-stand-in = 🤖 A computer played for you.
    .got = 🤖 A computer played for you, and got you **{ $cards }**.
hand = Your hand: { $cards }
hand-empty = Your hand is empty.
hand-waiting = Waiting for { $name }…
hand-out = You are done, and what you laid down still counts.
hand-deal-over = The game is over. The result is in the chat.
score-figure = { $name } **{ $count }**
    .mine = you **{ $count }**
score-books =
    { $unit ->
        [pair] Pairs
        [family] Families
       *[book] Books
    }: { $figures }
score-seat = { $name }: { $books }
score-cards = Cards: { $figures }
score-deadline = play by { $when }
# One of the first three comes before one of the next two.
ask-now = **Your turn!**
ask-again = **Go again!**
ask-round =
    {""}**Round { $number }!** { $who ->
        [you] You go first.
       *[other] { $name } goes first.
    }
ask-anyone = Pick a player and a card.
ask-them = Pick a card to ask { $name } for.
ask-whom = Who will you ask for **{ $wanted }**?
ask-which = Which one will you ask for?
# Two of these share a row on a phone, so it has to be short. It starts with the name.
label-player = { $name } · { count-cards }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
button-suggestion =
    { $deck ->
        [families] Ask { $name }: { $wanted }
       *[other] Ask { $name } for { $wanted }
    }
button-more = More
button-to-hand = Back to my cards
button-earlier = Earlier
button-later = Later
suggestion-held =
    { $count ->
        [0] you have no { $ranks }
       *[other] { $ranks }, you have { $count }
    }
already-asked =
    { $legal ->
        [no] **You have just asked that.**
       *[yes] **You have just asked that,** so I did not ask twice. To ask again, tap a blue button.
    }
which-computer = **There is more than one computer. Tap the one you mean.**
which-card =
    { $deck ->
        [families] **Here you ask for one member of a family. Tap the one you mean.**
       *[cards] **Here you ask for one exact card, so { $one } needs a suit. Tap the one you mean.**
    }

## Choosing ahead. Only the player sees these.

plan-hint = You can pick your next question now.
# $asks is one to three of plan-ask, in order.
plan = 📝 **Your plan:** ask { $asks }.
    .due = **Your turn!** Following your plan: { $asks }…
plan-ask = { $name } for { $wanted }
plan-dropped =
    { $why ->
        [target_has_no_cards] { $name } had no cards left
        [rank_booked] All the { $ranks } were laid down
        [card_held] You already had it
        [card_laid] It was already laid down
       *[rank_not_held] You had no { $ranks } left
    }, so I didn’t ask { $name } for { $wanted }.
plan-offer = Shall I ask for { $wanted } when your turn comes?
plan-sealed = ✅ You’ll ask { $name } for **{ $wanted }**. You can change it until everyone is ready.
button-plan = Plan it
button-clear = Clear

## Results

result-won =
    { $count ->
        [0] Nobody wins this one
        [1] 🏆 { $names } wins!
       *[other] 🏆 { $names } share the win!
    }
result-deal-won =
    { $count ->
        [0] Nobody wins game { $deal }
        [1] { $names } wins game { $deal }
       *[other] { $names } share game { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } wins the match!
       *[other] 🏆 { $names } share the match!
    }
result-finished-for = A computer finished for { $name }, who therefore cannot win.
result-gave-up = { $name } removed a player while behind, and so cannot win.
result-credited = What a computer made doesn’t count, so { $name } scores { $books }.
result-match-credit = Only what players made themselves counts towards the win.
highlight-comeback = 📈 { $name } came back from { $books } behind.
highlight-steal = 🎣 { $name } took three { $ranks } from { $from } in one go.
highlight-run = 🔥 { $name } guessed right { $count } times in a row.
highlight-lucky-draws = 🍀 { $name } had { $count } lucky draws.
button-details = Details
change-rating = Ratings: { $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] {" "}(+{ $step })
            [down] {" "}(−{ $step })
           *[level] {""}
        }
change-place = { $board } leaderboard: { $figures }
    .one =
        { $way ->
            [up] { $name } #{ $now } (up { $step })
            [down] { $name } #{ $now } (down { $step })
           *[level] { $name } #{ $now }
        }
finish-hand-empty = Someone ran out of cards, which ends the game.
finish-pile-empty = The pile ran out, which ends the game.
finish-first-out = The first to run out of cards wins.
finish-stalemate = The game was going round in circles, so it ends here.
