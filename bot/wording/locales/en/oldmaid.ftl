## Old Maid. Use your language's own name for the game and for its loser, if it has one.

oldmaid = Old Maid
oldmaid-title = ## 👵 Old Maid
oldmaid-pitch = Take a card from your neighbour and make pairs. Don’t get stuck with the last queen!
oldmaid-rules =
    One queen is taken out of the deck, so another can never be paired. She is the Old Maid.
    1. All the cards are dealt, and your pairs go down. A pair is any two of a kind, such as two sevens.
    2. On your turn, take a face-down card from the player before you. If it makes a pair, that goes down too.
    3. When you have no cards left, you are safe.
    4. Whoever is left with the last queen loses.

    {""}**Tease them!** While you wait, tap one of your cards to push it up. Everyone sees it stick out, but nobody sees what it is. Is it a gift or a trap?
    -# Your cards are mixed up each time you take one. This game has its own leaderboard.
oldmaid-play-computers = Play with computers
oldmaid-needs-a-server = Old Maid needs a server or a group chat. Here you can practise Go Fish.
oldmaid-try-go-fish = Practise Go Fish
oldmaid-no-table = There is no game here now. **New table** opens another for Old Maid.
oldmaid-no-asking = This is Old Maid, so nobody asks for cards. On your turn, tap **My hand**, then tap a number to take that card.
oldmaid-level =
    .easy = **Easy** is bad at bluffing. If it has the queen, that is usually the card it pushes up.
    .regular = **Regular** bluffs about half of the time.
    .expert = **Expert** gives nothing away. It never sees your cards.

## The table. $number is a face-down card's place in a hand, from 1.

oldmaid-dealt = The cards are dealt, and { $pairs } pairs go down.
# $card says whether it was the one that $giver had pushed up.
oldmaid-took =
    { $card ->
        [pushed] { $name } took the card that { $giver } pushed up.
       *[other] { $name } took { $giver }’s card { $number }.
    }
    .pair =
        { $card ->
            [pushed] { $name } took the card that { $giver } pushed up, and paired { $ranks }.
           *[other] { $name } took { $giver }’s card { $number } and paired { $ranks }.
        }
oldmaid-safe =
    { $count ->
        [one] { $names } is safe! 🎉
       *[other] { $names } are safe! 🎉
    }
# Above a picture of those cards.
oldmaid-on-offer = These are { $name }’s cards.
    .pushed = 👀 { $name } has pushed up card { $number }.
oldmaid-seat =
    { $name } { $cards ->
        [0] is safe
       *[other] { count-cards }
    }, { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }
    .pushed = { $seat }, card { $number } pushed up
# These two are parts of calls, and have no markup.
oldmaid-call = You take a card from { $name }.
oldmaid-call-result = { $losers } was left with the Old Maid!

## The hand

oldmaid-my-pairs =
    { $pairs ->
        [0] You were dealt no pairs.
        [one] You were dealt a pair, and laid it down.
       *[other] You were dealt { $pairs } pairs, and laid them down.
    }
oldmaid-i-took = You took { $card } from { $name }.
    .pair = ✨ You took { $card } from { $name }, and paired { $ranks }!
    .queen = 😬 You took { $card } from { $name }. Find another queen, or pass her on!
    .old-maid = You took { $card } from { $name }, and no queen is left to match her.
oldmaid-shock = ## 😱 It’s the Old Maid!
oldmaid-stand-in = A computer took { $cards } for you.
    .pairs = A computer took { $cards } for you, and paired { $ranks }.
oldmaid-lost = { $name } took your { $cards }.
    .pushed = { $name } took the { $cards } that you pushed up.
    .old-maid = 😅 { $name } took your { $cards }. The Old Maid has moved on!
    .old-maid-pushed = 😈 { $name } fell for it, and took your { $cards }. The Old Maid has moved on!
oldmaid-take = **Your turn!** Take one of { $name }’s cards.
    .pushed = **Your turn!** 👀 { $name } has pushed up card { $number }. Take that one, or any other.
oldmaid-choosing = { $name } is picking one of your cards.
oldmaid-tease = Tap a card to push it up as a tease.
    .up = Your { $card } is up. Tap it to put it back.
oldmaid-tease-too-fast = Easy there! Wait a few seconds before you tease again.
oldmaid-tease-too-late = Your cards changed just before you tapped.
oldmaid-me =
    .safe = 🎉 **You are safe!** Now see who gets stuck with her.
    .escaped = 🎉 **You escaped!**
    .caught = 👵 **You are the Old Maid.** She must like you!

## The result

oldmaid-result = 👵 { $name } is the Old Maid!
# Those who escaped, in the order in which they did.
oldmaid-places = Safe: { $names }
oldmaid-place = #{ $place } { $name }
# $stops is names with arrows between them.
oldmaid-journey = The last queen went visiting: { $stops }.
    .none = The last queen was dealt to { $name }, and never wanted to leave.
    .long = The last queen changed hands { $count } times: { $stops }.

## The leaderboard

oldmaid-board =
    .friends = With friends
    .computers = Against computers
    .empty = Nobody is on this board yet.
    .escapes =
        { $count ->
            [one] 1 escape
           *[other] { $count } escapes
        }
    .caught =
        { $count ->
            [0] never caught
            [one] caught once
           *[other] caught { $count } times
        }
