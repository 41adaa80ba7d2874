## House rules. An .about that appears in a menu may have 100 characters.

preset-custom = House rules
preset-standard = Standard
    .about = Ask for cards that match yours, and collect four of a kind.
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
    .about = Collect sea-creature families. If they say no, it is their turn. For three or more.
preset-picture-pairs = Picture pairs
    .about = Match sea creatures, two of a kind. No cards to know, and little to read.
preset-all-at-once = All at once
    .about = Nobody waits for a turn: everyone picks at the same time.
deck-cards = Playing cards
deck-pictures = Picture deck
    .about =
        { $asking ->
            [card] The deck is 13 sea-creature families, each with a Papa, a Mama, a Brother and a Sister.
           *[rank] The cards show 13 kinds of sea creature, four of each.
        }
rule-at-once = All at once
    .about = Everyone picks in secret at once, then the round is played.
rule-book-size = Pairs
    .about = Two of a kind go down as a pair. There are 26 to win.
rule-exact-card = Exact card
    .about =
        { $deck ->
            [cards] Ask for one exact card, such as Q♥.
           *[families] Ask for one member of a family, such as Mama Crab.
        }
rule-deal-all = Deal every card
    .about = The whole deck is dealt, so there is no pile to draw from.
rule-pass-to-asked = Turn to the player asked
    .about = If the player you asked has none, it is their turn next.
rule-ask-any-rank = Ask for anything
    .about = You may ask for something that you do not have.
rule-hand-over-one = One card at a time
    .about = You only get one card each time you ask, and nobody learns if there are more.
rule-lucky-draw = No lucky draws
    .about = Going fishing always ends your turn, even if you draw what you asked for.
rule-book-turn = Reward a good draw
    .about = If the card you draw completes a { unit }, you ask again.
rule-refill = Refill to five
    .about = If you run out of cards, you draw five, not one.
rule-seven-for-three = Seven cards for three
    .about = Three players get seven cards each, not five.
ending-all-books = Play to the last card
    .about = The game ends when every card is laid down.
ending-early = End early
    .about = The game ends as soon as a hand or the pile is empty.
ending-first-out = First out wins
    .about = The first player to run out of cards wins.

## Help and rules

help =
    ## 🐟 Go Fish
    Ask the others for cards that match yours. Four of a kind is a **book**, and most books wins.
    1. `/gofish start` opens a table.
    2. Friends tap **Join**, then you tap **Deal**.
    3. On your turn, tap a player and a card, or type `/ask`.

    -# `/gofish` also has `games` (all of yours), `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` and `privacy`.
    -# Only you can see your cards. If they scroll away, tap **My hand** or use `/gofish hand`.
    .group-chats = In a group chat, one of you adds the app to their account and starts the game. The rest need only tap.
    .buttons =
        ## 🐟 Go Fish
        Ask the others for cards that match yours. Four of a kind is a **book**, and most books wins.
        1. Tap **Join** on the table. The host taps **Deal**.
        2. On your turn, tap a player and a card.
        3. **Menu** has your games, the leaderboard, stats, reviews and settings.

        -# Only you can see your cards. If they scroll away, tap **My hand**.
report-problem = To report a problem, write to { $contact }.
hello = 🐟 Hello! I deal Go Fish. Open a table for your friends, or learn with a practice game.
topics-more = More to read…
topic-this-table = Rules at this table
how-ask =
    { $when ->
        [round] Each round, everyone secretly picks one player to ask
       *[turn] On your turn, ask one player
    } for { $asking ->
        [card] one exact card that you need
       *[rank] { $deck ->
            [creatures] a creature, such as Crabs
           *[cards] a kind of card, such as sevens
        }
    }. { $held ->
        [any] You do not need to have one like it.
       *[held] You must already have one like it.
    }
how-catch =
    { $gives ->
        [it] If they have it, they hand it over
        [one] If they have any, they hand over one
       *[all] If they have any, they hand them all over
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
how-round =
    When all have picked, the questions are asked one by one. { $gives ->
        [it] Whoever has the card hands it over.
        [one] Whoever has any hands over one.
       *[all] Whoever has any hands them all over.
    }{ $miss ->
        [no-pile] {""}
       *[draw] {" "}If they have none, you draw a card.
    } Nobody goes again.
    .too-late = A different player goes first each round. If someone quicker takes the cards that you asked with, you are too late and get none.
how-book =
    { $unit ->
        [pair] Two of a kind is a pair
        [family] All four of a creature make a family
       *[book] Four of a kind is a book
    }, which goes down by itself.
how-win =
    { $ending ->
        [first_out] The first to run out of cards wins.
       *[other] Whoever has the most { $unit ->
            [pair] pairs
            [family] families
           *[book] books
        } wins. If you tie, you share the win.
    }
how-differs = **Different from the standard game**
topic-basics = How to play
    .page =
        Collect **books**. A book is four of a kind, such as all four sevens.
        1. Two players get seven cards each, and three to six get five. The rest is the **pile**.
        2. On your turn, ask one player for cards that match one of yours: “Got any sevens?”
        3. If they have any, you get them all and ask again.
        4. If not, **go fish**: you draw a card and your turn ends. But if you draw what you asked for, that is a **lucky draw**: everyone sees it, and you ask again.
        5. A book goes down by itself as soon as you have all four.
        6. If you have no cards on your turn, you draw one. If the pile is gone too, you are out, and keep your books.
        7. When all 13 books are down, whoever has most wins. If you tie, you share the win.
        -# A match is several games. Each book is a point, and you play until someone has enough.
topic-house-rules = House rules
page-presets = **Ways to play** · the host picks one under House rules, before the game
page-switches = **Single rules** · the host can turn each one on or off there too
page-item = - **{ $name }.** { $about }
topic-questions = Common questions
    .page =
        {""}**Can I ask for something that I do not have?**
        No, unless the table plays “Ask for anything”. If you try, only you are told, and you keep your turn.
        {""}**Can I keep a card back?**
        No. The bot answers for everyone, and never lies.
        {""}**Does a book give me another turn?**
        No. You only go again when you get what you asked for.
        {""}**What if I run out of cards?**
        You draw one when it is your turn. You are out only when the pile is gone too, and you can still win.
        {""}**Can I ask someone who has no cards?**
        Only if nobody else has any.
        {""}**What happens when the pile runs out?**
        You play on. “Go fish” then just ends your turn.
        {""}**Who sees what?**
        Everyone sees each question, its answer, lucky draws and books. Only you see your cards and your other draws. Computers see no more than you do.
        {""}**Do I have to wait for my turn?**
        No. Tap a player and a card while you wait, and I ask for you when your turn comes. You can plan three questions.
        {""}**What if I have to go?**
        Leave, and a computer takes your seat. You can come back until the next game starts.
topic-tips = Tips
    .page =
        - **Listen.** If Ada asks for sevens, she has one. If you have one too, ask her for sevens before someone else does.
        - **Remember each “Go fish”.** If Ada says it to sevens, or hands hers over, she has none until she gets new cards.
        - **When you have no clue,** ask for what you have most of. Try the player with the most cards.
        - **When someone gives you cards,** ask them for something else too.
        - **Against experts, keep a secret.** Asking for sevens tells everyone that you have one. If nobody knows yet, and there is still a pile, you can wait until asking would finish your book.
        ### House rules change the clues
        - *Ask for anything:* Ada may ask for sevens and have none.
        - *One card at a time:* whoever gave you one may have more.
        - *Exact card:* “Go fish” only tells you about that one card.
        - *Pairs:* after one pair of sevens, two more sevens are left.
        - *No lucky draws:* Ada may have drawn just what she asked for.
topic-mistakes = Beginners’ mistakes
    .page =
        - **Asking for something that you do not have.** You need at least one of your own.
        - **Forgetting who asked for what.** Each question tells you a card that they have.
        - **Asking again for what someone has just said “Go fish” to.** Wait until they have drawn.
        - **Chasing single cards while you have three of a kind.** One more card would make a book.
        - **Expecting a book to give you another turn.** You only go again when you get what you asked for.
topic-glossary = Glossary
    .page =
        {""}**Book** · four of a kind, such as all four sevens. Also *quartet*.
        {""}**Catch** · to get the cards that you asked someone for.
        {""}**Deal** · to hand out the cards at the start of a game.
        {""}**Go fish** · “I have none, so draw a card.”
        {""}**Hand** · the cards you hold.
        {""}**Lucky draw** · drawing just what you asked for.
        {""}**Match** · several games, played until someone has enough books.
        {""}**Out** · having no cards once the pile is gone.
        {""}**Pile** · the cards that nobody has drawn yet. Also *stock* or *pond*.
        {""}**Rank** · a card’s number or picture, such as seven or queen.
        {""}**Suit** · spades, hearts, diamonds or clubs.
