## Clues, which the coach, the review and the puzzle all give as their evidence.
## $name is never the reader. $wanted is a kind of card in the plural or, if $asking is card, one card.

coach-says = 💡 { $words }
clue-asked =
    { $name } asked for { $asking ->
        [card] { $one }
       *[rank] { $ranks }
    }, so { $name } has one.
clue-took = { $name } took { $cards } from { $giver }.
    .you = { $name } took { $cards } from you.
clue-drew = { $name } showed { $cards } as a lucky draw.
clue-kept = { $name } handed over { $one }, but had more than one.
# Each of the next four is the $clue of one of the three lines after them.
clue-said-no = { $name } said no to { $wanted } and has not drawn since
clue-handed-over =
    { $name } handed over { $asking ->
        [card] { $wanted }
       *[rank] every { $rank }
    } and has not drawn since
clue-wanted = { $name } asked for { $wanted } too and has not drawn since
clue-only-lucky = { $name } did not have { $wanted } and has had only lucky draws since
clue-lacks = { $clue }.
clue-so-rest = { $clue }, so { $name } has the rest.
    .card = { $clue }, so { $name } has it.
# $others is everyone else who has cards.
clue-ruled-out = There is no pile and { $others } can’t have { $wanted }, so { $name } must.
clue-last-hand = There is no pile and nobody else has cards, so { $name } has { $wanted }.
clue-only-card = { $name } asked for { $one }, and the only one { $name } can have is { $wanted }.
clue-counted = Count the cards: it only adds up if { $name } has { $wanted }.
    .miss = Count the cards: it only adds up if { $name } does not have { $wanted }.

## The coach. A reason stands above a button that says whom to ask for what, and has two lines of a phone.

why-known-holder = { $name } asked for { $one }, so { $name } has one and you can guess which.
why-longest-rank = It’s a guess, but you have { $held }, so try for more.
why-biggest-hand = It’s a guess: { $name } has the biggest hand that could hold { $one }.
why-likeliest = It’s a guess, but { $name } could have { $wanted }.
why-only-fishing = Nobody has a match for your cards, so ask anyway and draw one.
# All at once, for a player who does not go first. $clue is a whole sentence.
why-if-in-time = { $clue } But someone may be quicker!
# These four, and note-secrets, are only for practice against Experts.
why-secret = Asking for { $secret } would show that you have one, so try { $ranks } for now.
why-keeps-secrets = Everyone knows you have { $one }, so asking gives no secret away.
why-ask-again = { $name } has drawn since you asked, so try again: it gives no secret away.
why-safe-miss = { $name } will say no, but you get to draw and keep your secrets.
note-none = There are no clues about your cards right now. Watch what the others ask for.
note-shown = Everyone knows that you have at least { $held }.
note-secrets = Experts remember what you ask for, and take it later. So it can pay to leave a card where it is until you can make the { unit }.

## Reviewing a game

review-title = 🔍 Review
    .replay = 🔍 Review of a second try
review-luck =
    { $who ->
        [you] You were
       *[other] { $name } was
    } { $luck ->
        [good] **lucky**
       *[bad] **unlucky**
    }: { $catches } of { $guesses } guesses worked, and about { $expected } usually would.
review-moments = These are worth another look:
    .none = No question stands out as a mistake or a clever find.
# $what is the .label of a verdict.
review-moment = Question { $move }: { $what }
review-position =
    { $move ->
        [0] The cards as they were dealt
       *[other] Just before question { $move } of { $last }
    }
    .round = Start of round { $round } · question { $move } of { $last }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = no cards
review-race = A chart of the race, which ends: { $standings }
review-step =
    .first = Start
    .back = Back
    .on = Next
    .last = End
    .mine = My next question
    .all = Every question
    .summary = Summary
review-other = Review another game…
review-option =
    { $back ->
        [1] The latest game
       *[other] { $back } games ago
    }{ $kind ->
        [practice] {" "}(practice)
       *[table] {""}
    }
review-empty = There is no finished game to review here yet. Play one with `/gofish practice` or `/gofish start`.
    .buttons = There is no finished game to review here yet.
review-out-of-sight = That game was played somewhere that you cannot see from here, so I cannot show it.
# A verdict comes after a clue and the question. Someone who only watched may be reading it.
verdict-lost-book = Asking { $name } for { $wanted } would have led to a { unit }. Someone else got it.
    .label = a { unit } got away
verdict-sure-miss = The clues showed that this could not work.
    .label = a missed clue
verdict-catch-left = Asking { $name } for { $wanted } was sure to work.
    .label = a missed chance
verdict-gave-away = This told everyone who had { $ranks }, and { $name } soon came for them.
    .label = a secret got out
verdict-deduction = Well worked out!
    .label = clever thinking
verdict-sure-book = Well remembered! That made a { unit }.
    .label = a good memory
verdict-sure-catch = Well remembered!
verdict-catch-early = That was sure to work, but the coach would have waited, to keep the { $ranks } secret.
verdict-as-shown = That was the coach’s pick.
verdict-only-ask = There was nothing else to ask.
verdict-all-sure = Any question would have worked here.
verdict-forced-miss = No question could have found a match here.
verdict-safe-miss = This could not work, but it gave no secret away.
verdict-planned = This was planned earlier, before the latest clues.
# These five are only for All at once.
verdict-too-late = Quicker players changed the cards, so this could no longer be asked. That is just bad luck.
verdict-in-time = Well remembered, and nobody got there first!
verdict-beaten = The clue was right, but the cards were gone before this question came up.
verdict-long-shot = This could only work if { $name } got { $wanted } earlier in the round.
verdict-no-match = Nobody had a match when the round began.
# $guess is verdict-chance or, for a player who did not go first in the round, verdict-guess.
verdict-same-guess = { $guess } It was the coach’s pick too.
verdict-other-guess = { $guess } The coach would have asked { $name } for { $wanted }.
verdict-guess = This was a guess.
verdict-chance =
    This guess had a { $chance ->
        [good] good
        [fair] fair
       *[slim] small
    } chance.

## The daily puzzle

puzzle-title = 🧩 **Puzzle** · { $day }
# $told is a question that was asked, or the clue that it gave.
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = books made: { $ranks }
puzzle-task =
    { $asks ->
        [one] **One question is sure to get you all four of a kind. Which?**
       *[other] **Two questions in a row are sure to get you all four of a kind. Which?**
    }
puzzle-tap = Tap a player and a card.
puzzle-tries =
    { $tries ->
        [one] This is your last try.
       *[other] You have { $tries } tries left.
    }
puzzle-right = ✅ { $name } gives you **{ $cards }**. Ask once more!
puzzle-wrong = ❌ The clues don’t show that this would work.
    .spare = ❌ That gets you a card, but maybe not all four.
puzzle-outdated = That puzzle is over. This is today’s.
puzzle-solved =
    { $marks } **Solved { $tries ->
        [1] first time
       *[other] in { $tries } tries
    }!** { $streak ->
        [one] Streak: 1 day
       *[other] Streak: { $streak } days
    }
puzzle-failed = { $marks } **Not solved this time.**
puzzle-next = The next one comes at { $when }.
puzzle-invite = Try it with `/gofish puzzle`.
    .buttons = To try it, tap **Menu** on a table here.
step-total = { $clue } With the one needed to ask, that makes { $held }.
    .more = { $clue } That makes { $held }.
step-only-place-left = The pile is gone, so only { $name } can have the other { $ranks }.
step-makes-book = You have { $held }, so asking { $names } for **{ $ranks }** gets you all four.

button-review = Review
button-puzzle = Today’s puzzle
