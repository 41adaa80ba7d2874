## The coach

lesson = 💡 { $lesson }
lesson-asked = { $name } asked for { $wanted }, so { $name } holds { $one }.
lesson-holds = { $name } now holds at least { $held }.
lesson-sure-catch =
    { $asking ->
        [card] You have { $one } too: { $card } is a sure catch.
       *[rank] You have { $one } too: that is a sure catch.
    }
lesson-lacks =
    { $asking ->
        [card] { $name } does not have { $wanted }. That rules out one card only.
       *[rank] { $name } has no { $wanted }, at least until they get new cards.
    }
lesson-gave-away = Everyone now knows that you hold at least { $held }.
lesson-rank-closed = All four { $ranks } are down, so you can forget them.
lesson-pair-laid = Those two { $ranks } are gone, but two are still in play.
lesson-nothing-proved = Here anyone may ask for { $ranks }, so asking proves nothing.
advice = 💡 Try asking { $name } for **{ $wanted }**.
# A reason shares a phone's screen with the cards. why-saved can come before any of the others.
why-sure-book = { $name } must have what you need for the { unit }.
why-starts-a-book = You know where the rest are, so this starts a sure { unit }.
why-sure-catch =
    It cannot miss: { $asking ->
        [card] you saw { $name } get that card.
       *[rank] { $name } was seen to hold { $ranks }, and still does.
    }
why-elimination = It cannot miss: there is nowhere else for the cards to be.
why-ask-again = Ask again: it reveals nothing new, and { $name } has drawn.
why-known-holder = { $name } holds { $one }, so guess which.
why-keeps-secrets = Everyone knows you hold { $ranks }, so this reveals nothing.
why-not-likelier = A likelier ask would reveal your { $secret }.
    .trade = This reveals your { $ranks }, but keeps your { $secret } secret.
why-longest-rank = You hold several, so a catch brings a { unit } close.
why-biggest-hand = { $name } has the biggest hand that may hold one.
why-likeliest = No other guess is much likelier.
why-safe-miss = This will miss, but you draw a card and reveal nothing.
why-only-fishing = Nobody can have a match for your cards, so go fishing.
why-saved =
    { $count ->
        [1] Your sure catch ✓ can wait: it reveals your { $ranks } too soon.
       *[other] Your sure catches ✓ can wait: they reveal too much.
    }
chance-good = The chance is good.
chance-fair = The chance is fair.
chance-slim = The chance is slim.
advice-catches = ✓ Sure to catch: { $asks }.
advice-misses = ✗ Sure to miss: { $asks }.
advice-saved = A catch that makes no { unit } shows everyone your cards, and whoever draws the last one can take them. Nobody knows that you hold these, so they can wait while the pile lasts.
advice-given-away = Everyone knows that you hold at least { $held }.
advice-ask = { $wanted } from { $name }
advice-more = and { $count } more

## Reviewing a deal

review-title = 🔍 Review
    .replay = 🔍 Review of a second try
review-luck =
    { $who ->
        [you] **Luck** · you
       *[other] **Luck** · { $name }
    } made { $catches ->
        [one] 1 catch
       *[other] { $catches } catches
    } in { $asks ->
        [one] 1 ask
       *[other] { $asks } asks
    }, against about { $expected } to be expected.
review-moments =
    { $count ->
        [0] 💡 No ask stands out as a slip or a coup. The rest was simply luck.
        [1] 💡 The key moment:
       *[other] 💡 The key moments:
    }
moment-lost-book =
    A sure { unit } was there, starting with { $wanted } from { $name }. The turn ended without it, and the { $ranks } went to someone else.
    .label = A sure { unit } lost · ask { $move }
moment-sure-miss = The earlier asks showed that this could not catch. Asking { $name } for { $wanted } could have.
    .label = A sure miss · ask { $move }
moment-gave-away =
    This ask showed everyone { $who ->
        [you] your
       *[other] their
    } { $ranks }, and { $name } then took { $lost }.
    .label = A secret given away · ask { $move }
moment-deduction = A good deduction: the asks so far left nowhere else for the { $ranks } to be, so { $name } had to have { $asking ->
        [card] { $wanted }
       *[rank] some
    }.
    .label = A good deduction · ask { $move }
moment-sure-book = Well spotted: the earlier asks showed that { $name } had the rest of the { unit }.
    .label = A { unit } well spotted · ask { $move }
review-position =
    { $move ->
        [0] The deal
       *[other] Ask { $move } of { $last }
    }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = no cards
review-race = A chart of the race, which ends: { $standings }
review-step =
    .first = Start
    .back = Back
    .on = Next
    .last = End
    .mine = My next ask
    .all = Every ask
    .summary = Summary
review-other = Review another deal…
review-option =
    { $back ->
        [1] The latest deal
       *[other] { $back } deals back
    }{ $kind ->
        [practice] {" "}(practice)
       *[table] {""}
    }
review-empty = There is no finished deal to review here yet. Play one with `/gofish practice` or `/gofish start`.
    .buttons = There is no finished deal to review here yet.
review-out-of-sight = That deal was played somewhere that you cannot see from here, so I cannot show it.
verdict-chance =
    On what was known, the chance was { $chance ->
        [good] good
        [fair] fair
       *[slim] slim
    }.
verdict-only-ask = There was no other ask to make.
verdict-all-sure = Any ask would have caught here.
verdict-sure-catch = Well spotted: on what was known, that was a sure catch.
verdict-sure-catch-early = That was a sure catch. The coach would have saved it, since it was no sure { unit } and still a secret.
verdict-sure-book-left = A sure { unit } was there, starting with { $wanted } from { $name }. It is safest to take one at once.
verdict-forced-miss = { $who ->
        [you] Nothing that you held
       *[other] Nothing that they held
    } could be caught here.
verdict-sure-miss = The earlier asks showed that this could not catch.
verdict-safe-miss = This could not catch, but it gave nothing away. The coach would have done the same.
verdict-as-advised = The coach would have asked the same.
verdict-sure-catch-saved = There was a sure catch too: { $wanted } from { $name }. The coach would also have saved it, since it was no sure { unit } and still a secret.
verdict-sure-catch-left = There was a sure catch: { $wanted } from { $name }.
verdict-guess = Nothing was sure. The coach would have asked { $name } for { $wanted }.

## The daily puzzle

puzzle-title = 🧩 **Puzzle** · { $day } · { $level }
puzzle-level = level { $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = books down: { $ranks }
puzzle-task =
    {""}**Find the sure book, in { $asks ->
        [one] one ask
       *[other] two asks
    }.** { $tries ->
        [one] Last try.
       *[other] { $tries } tries left.
    }
puzzle-right = ✅ { $name } gives you **{ $cards }**. One more ask.
puzzle-wrong = ❌ That does not make a sure book.
    .spare = ❌ That would catch, but is not the sure book.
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
step-asked = In ask { $number }, { $name } asked for { $ranks }, and so has one.
step-took = In ask { $number }, { $name } took { $took }, and so has at least { $held }.
step-drew-lucky = In ask { $number }, { $name } asked for { $ranks } and drew another, and so has at least { $held }.
step-said-go-fish = In ask { $number }, { $name } had no { $ranks }, and has got none since.
step-handed-over = In ask { $number }, { $name } handed over all their { $ranks }, and has got none since.
step-only-place-left = The pile is gone, so only { $name } can have the other { $ranks }.
step-makes-book = You hold { $held }, so asking { $names } for **{ $ranks }** makes the book.

button-review = Review
button-puzzle = Today’s puzzle
