## House rules. An .about that appears in a menu may have 100 characters.

preset-custom = House rules
preset-standard = Standard
    .about = Ask for a rank, and collect books of four.
preset-seven-cards = Seven cards
    .about = Three players get seven cards each, not five.
preset-pairs = Pairs
    .about = Two of a kind is enough. Quick and easy.
preset-quick = Quick
    .about = Over as soon as a hand or the pile is empty.
preset-exact-card = Exact card
    .about = Name the very card you want.
preset-authors = Authors
    .about = The whole deck is dealt, and you name exact cards. For three or more.
preset-happy-families = Happy Families
    .about = Authors with sea creatures. A miss gives the turn to whoever you asked. For three or more.
preset-picture-pairs = Picture pairs
    .about = Match sea creatures, two of a kind. No cards to know, and little to read.
deck-cards = Playing cards
deck-pictures = Picture deck
    .about =
        { $asking ->
            [card] The deck is 13 sea-creature families, each with a Papa, a Mama, a Brother and a Sister.
           *[rank] The cards show 13 kinds of sea creature, four of each.
        }
rule-book-size = Pairs
    .about = Two of a kind go down as a pair. There are 26 to win.
rule-exact-card = Exact card
    .about =
        { $deck ->
            [cards] Ask for one card by rank and suit, such as Q♥.
           *[families] Ask for one member of a family, such as Mama Crab.
        }
rule-deal-all = Deal every card
    .about = The whole deck is dealt, so there is no pile to draw from.
rule-pass-to-asked = Turn to the player asked
    .about = After a miss, the turn goes to the player you asked.
rule-ask-any-rank = Ask for anything
    .about =
        You may ask for a { $deck ->
            [families] family
            [creatures] creature
           *[cards] rank
        } that you do not hold.
rule-hand-over-one = One card at a time
    .about = A catch wins just one card, and nobody learns whether there are more.
rule-lucky-draw = No lucky draws
    .about = A miss always ends your turn, even if you draw what you asked for.
rule-book-turn = Reward a good draw
    .about = If the card you draw completes a { unit }, you ask again.
rule-refill = Refill to five
    .about = An empty hand draws five cards, not one.
rule-seven-for-three = Seven cards for three
    .about = Three players get seven cards each, not five.
ending-all-books = Play to the last card
    .about = The deal ends when every card is laid down.
ending-early = End early
    .about = The deal ends as soon as a hand or the pile is empty.
ending-first-out = First out wins
    .about = The first player to empty their hand wins outright.

## Help and rules

help =
    ## 🐟 Go Fish
    Ask the others for cards that match yours. Four of a kind is a **book**, and most books wins.
    1. `/gofish start` opens a table.
    2. Friends tap **Join**, then you tap **Deal**.
    3. On your turn, tap a player and a rank, or type `/ask`.

    -# `/gofish` also has `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` and `privacy`.
    -# Only you can see your cards. If they scroll away, tap **My hand** or use `/gofish hand`.
    .group-chats = In a group chat, one of you adds the app to their account and starts the game. The rest need only tap.
    .buttons =
        ## 🐟 Go Fish
        Ask the others for cards that match yours. Four of a kind is a **book**, and most books wins.
        1. Tap **Join** on the table. The host taps **Deal**.
        2. On your turn, tap a player and a rank under your cards.
        3. **Menu** has the leaderboard, your stats, reviews and settings.

        -# Only you can see your cards. If they scroll away, tap **My hand**.
report-problem = To report a problem, write to { $contact }.
hello = 🐟 Hello! I deal Go Fish. Open a table for your friends, or learn with a practice game.
topics-more = More to read…
topic-this-table = Rules at this table
how-ask =
    On your turn, ask one player for { $asking ->
        [card] one card that you lack, from { $held ->
            [any] any { $deck ->
                [families] family
               *[cards] rank
            } still in play
           *[held] a { $deck ->
                [families] family
               *[cards] rank
            } that you hold
        }
       *[rank] { $held ->
            [any] any { $deck ->
                [creatures] creature
               *[cards] rank
            } still in play
           *[held] a { $deck ->
                [creatures] creature
               *[cards] rank
            } that you hold
        }
    }.
how-catch =
    If they have it, they hand { $gives ->
        [it] it over
        [one] over one card
       *[all] over every such card
    } and you ask again.
how-miss =
    If not, { $miss ->
        [no-pile] the turn passes
        [draw] go fish: you draw a card, and the turn passes
       *[lucky] go fish: you draw a card. If it is what you asked for you ask again, and otherwise the turn passes
    } { $passes ->
        [asked] to the player you asked
       *[left] to the next player
    }.
how-book =
    { $unit ->
        [pair] Two of a kind is a pair
        [family] All four of a creature make a family
       *[book] Four of a kind is a book
    }, which goes down by itself.
how-win =
    { $ending ->
        [first_out] The first to empty their hand wins.
       *[other] Whoever has the most { $unit ->
            [pair] pairs
            [family] families
           *[book] books
        } wins. Equals share the win.
    }
how-differs = **Different from the standard game**
topic-basics = How to play
    .page =
        Collect **books**: all four cards of one rank. Suits do not matter.
        1. Two players get seven cards each, and three to six get five. The rest is the **pile**.
        2. On your turn, **ask** one player for a rank that you hold.
        3. If they have any, you **catch** them all and ask again.
        4. If not, **go fish**: you draw a card and the turn passes. But if you draw the rank you asked for, that is a **lucky draw**: everyone sees it, and you ask again.
        5. A book goes down by itself as soon as you have all four.
        6. With no cards on your turn, you draw one. If the pile is gone too, you are out, and keep your books.
        7. When all 13 books are down, whoever has most wins. Equals share the win.
        -# In a match, each book is a point, and you keep dealing until someone reaches the total.
topic-house-rules = House rules
page-presets = **Presets** · the host chooses one under House rules in the lobby
page-switches = **Switches** · the host mixes them under House rules in the lobby
page-item = - **{ $name }.** { $about }
topic-questions = Common questions
    .page =
        {""}**Can I ask for a rank that I do not hold?**
        No, unless the table plays “Ask for anything”. A wrong ask is refused in private and costs nothing.
        {""}**Can I keep a card back?**
        No. The bot answers for everyone, truthfully.
        {""}**Does a book give me another turn?**
        No. Only a catch or a lucky draw does.
        {""}**What if I run out of cards?**
        You draw one when it is your turn to ask. You are out only when the pile is gone too, and you can still win.
        {""}**Can I ask someone who has no cards?**
        Only if nobody else has any.
        {""}**What happens when the pile runs out?**
        Play goes on, and a miss just passes the turn.
        {""}**Who sees what?**
        Everyone sees each ask, its answer, lucky draws and books. Only you see your cards and your other draws. Computers see no more than you do.
        {""}**What if I have to go?**
        Leave, and a computer takes your seat. You can come back until the next deal.
topic-tips = Tips
    .page =
        - **Listen.** Whoever asks for a rank holds it, until it is taken or booked. If you hold it too, asking them is a sure catch.
        - **Note each “Go fish”.** Whoever says it, or hands a rank over, has none of it until they next get cards.
        - **Mind what you give away.** Each ask tells the table one rank that you hold.
        - **With nothing sure,** ask for the rank you hold most of, from the biggest hand that might have it.
        - **After a catch,** the same player is worth another try, for a different rank.
        - **A sure catch can wait.** While the pile lasts and nobody knows that you hold the rank, save it until it completes a book.
        ### House rules change the clues
        - *Ask for anything:* an ask proves nothing.
        - *One card at a time:* the giver may have more.
        - *Exact card:* a miss rules out just one card.
        - *Pairs:* a rank is in play until both its pairs are down.
        - *No lucky draws:* the hidden card may be the one just asked for.
topic-mistakes = Beginners’ mistakes
    .page =
        - **Asking for a rank you lack.** You need at least one of your own.
        - **Forgetting who asked for what.** Each question is a clue, and most catches come from them.
        - **Asking someone who has just said “Go fish” to that rank.** Wait until they have drawn.
        - **Chasing single cards while you hold three of a kind.** One more card would make a book.
        - **Expecting a book to give another turn.** Only a catch or a lucky draw does.
topic-glossary = Glossary
    .page =
        {""}**Ask** · a question to one player, for one rank.
        {""}**Book** · all four cards of a rank. Also *quartet*.
        {""}**Catch** · an ask that wins cards. Some also use it for a lucky draw.
        {""}**Deal** · one game, from the shuffle to the last book. Also *hand*.
        {""}**Fishing** · drawing after a miss.
        {""}**Hand** · the cards you hold.
        {""}**Lucky draw** · fishing the very rank you asked for.
        {""}**Match** · several deals, played to an agreed number of books.
        {""}**Miss** · an ask that gets “Go fish”.
        {""}**Out** · having no cards once the pile is gone.
        {""}**Pile** · the cards not yet drawn. Also *stock* or *pond*.
        {""}**Rank** · a card’s number or face, such as seven or queen. Also *denomination*.
