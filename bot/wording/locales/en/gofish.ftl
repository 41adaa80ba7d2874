## The story

story-dealt =
    { $who ->
        [you] You dealt.
       *[other] { $name } dealt.
    }
story-dealt-match =
    { $who ->
        [you] Deal { $deal }. You dealt.
       *[other] Deal { $deal }. { $name } dealt.
    }
# $wanted is a rank in the plural or, if $asking is card, one card.
story-catch =
    { $who ->
        [you-ask] You asked { $target }
        [asks-you] { $asker } asked you
       *[others] { $asker } asked { $target }
    } for { $wanted } and { $asking ->
        [card] got it.
       *[rank] caught { $count ->
            [1] one
            [2] two
           *[3] three
        }.
    }
story-go-fish =
    { $who ->
        [you-ask] You asked { $target } for { $wanted }.
        [asks-you] { $asker } asked you for { $wanted }.
       *[others] { $asker } asked { $target } for { $wanted }.
    } Go fish!
# A miss with no pile to draw from.
story-miss =
    { $who ->
        [you-ask] You asked { $target } for { $wanted }.
        [asks-you] { $asker } asked you for { $wanted }.
       *[others] { $asker } asked { $target } for { $wanted }.
    } { $deck ->
        [families] Not at home!
       *[cards] No luck.
    }
story-lucky = 🍀 Lucky draw: { $card }!
story-book =
    { $unit ->
        [pair] ✨ Pair of { $ranks }!
        [family] ✨ The { $rank } family is complete!
       *[book] ✨ Book of { $ranks }!
    }
story-other-book =
    ✨ { $who ->
        [you] You
       *[other] { $name }
    } laid down { $unit ->
        [pair] a pair of { $ranks }
        [family] the { $rank } family
       *[book] a book of { $ranks }
    }!
story-refilled =
    { $who ->
        [you] You
       *[other] { $name }
    } had no cards and drew { $count ->
        [1] one
       *[other] { $count }
    }.
story-remark = { $face } *{ $name }: “{ $words }”*
story-out =
    { $who ->
        [you] You went out.
       *[other] { $name } went out.
    }
story-you-drew = You drew **{ $cards }**.
story-you-got = You got **{ $cards }**.
story-you-gave = You handed over **{ $cards }**.

## Results

result-won =
    { $count ->
        [0] Nobody wins this one
        [1] 🏆 { $names } wins!
       *[other] 🏆 { $names } share the win!
    }
result-deal-won =
    { $count ->
        [0] Nobody wins deal { $deal }
        [1] { $names } wins deal { $deal }
       *[other] { $names } share deal { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } wins the match!
       *[other] 🏆 { $names } share the match!
    }
result-finished-for =
    A computer finished for { $names }, who { $count ->
        [one] gets
       *[other] get
    } no win.
result-gave-up = { $name } removed a player while behind, and gets no win.
result-credit = { $name } with { $books }
result-credited = Leaving out what a computer made, the leaderboard credits { $credits }.
result-match-credit = The win goes by what each player made themselves.
highlight-comeback = 📈 { $name } came back from { $books } behind.
highlight-steal = 🎣 { $name } took three { $ranks } from under { $from }.
highlight-run = 🔥 { $name } caught { $count } times in a row.
highlight-lucky-draws = 🍀 { $name } had { $count } lucky draws.
change-rating = Rating: { $figures }
    .one =
        { $name } { $now } { $way ->
            [up] (+{ $step })
            [down] (−{ $step })
           *[level] (±0)
        }
change-place = { $board } board: { $figures }
    .one =
        { $way ->
            [up] { $name } #{ $now } (up { $step })
            [down] { $name } #{ $now } (down { $step })
           *[level] { $name } #{ $now }
        }
finish-hand-empty = A hand is empty, which ends the deal.
finish-pile-empty = The pile is empty, which ends the deal.
finish-first-out = The first to empty their hand wins.
finish-stalemate = Stalemate: 300 asks went by with nothing drawn or laid down.

## The hand

hand = Your hand: { $cards }
hand-alt = Cards: { $cards }
hand-empty = Your hand is empty.
hand-waiting = Waiting for { $name }…
hand-out = You are out, but what you laid down still counts.
hand-deal-over = The deal is over. The result is in the chat.
score-figure = { $name } { $count }
    .mine = You { $count }
score-books =
    { $unit ->
        [pair] Pairs
        [family] Families
       *[book] Books
    }: { $figures }
score-cards = Cards: { $figures }
score-deadline = Your turn ends at { $when }
ask-whom = **Ask whom?** And for what?
ask-whom-for = **Ask whom?** For { $wanted }
ask-them-which = **Ask** { $name } **for which?**
ask-them = **Ask** { $name } **for what?**
ask-which =
    { $deck ->
        [families] Then choose the member
       *[cards] Then choose the suit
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
        [0] you hold no { $ranks }
       *[other] { $ranks }, you hold { $count }
    }
already-asked =
    { $legal ->
        [no] **You already made that ask.**
       *[yes] **You already made that ask,** so I did not play it again. To repeat it, tap a button marked ▸.
    }
which-computer = **There is more than one computer. Tap the one you mean.**
which-card =
    { $deck ->
        [families] **Here you ask for one member of a family. Tap the one you mean.**
       *[cards] **Here you ask for one exact card, so { $one } needs a suit. Tap the one you mean.**
    }

button-more =
    { $asks ->
        [0] More
        [one] More: 1 ask
       *[other] More: { $asks } asks
    }
button-to-hand = Back to my cards
button-earlier = Earlier
button-later = Later
button-suggestion = Ask { $name } for { $wanted }
call-caught = { $name } took { $cards } from you.
call-missed = { $name } tried you for { $wanted } and missed.
call-untouched = Nobody took any of your cards.
call-dealt = The cards are dealt, and you start.
call-again = You get to ask again.
