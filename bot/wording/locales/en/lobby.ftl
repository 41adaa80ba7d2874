## The lobby

lobby-title = ## 🐟 Go Fish
lobby-pitch =
    { $deck ->
        [families] Ask the others for the members you lack, and collect { $unit ->
            [pair] pairs.
           *[family] whole families.
        }
        [creatures] Ask the others for a creature that you have, and collect { $unit ->
            [pair] pairs.
           *[family] all four of each.
        }
       *[cards] Ask the others for cards, and collect { $unit ->
            [pair] pairs.
           *[book] four of a kind.
        }
    }
lobby-rematch = 🔁 A rematch! Tap **Join** to play, whether or not you were in the last game.
lobby-players = **Players** · { $count } of { $most }
lobby-host = { $name } · host
lobby-person = { $name }
lobby-computer = { $name } { $face } · computer, { $level }
lobby-ready = The host taps Deal when everyone is in.
headline-match = { $name } · first to { $total }
clock-off = No turn clock
clock =
    { $minutes ->
        [1] 1 minute a turn
        [1440] A day a turn
       *[other] { $minutes } minutes a turn
    }
coach-allowed = Coach on
seated = You’re in. Your cards will appear here, for your eyes only.
seated-host = Your table is open. Tap **Deal** when everyone has joined, or **Computers** to fill a seat.
already-playing = **You already have a seat at the table here.**
left-lobby = You have left the table.

## Setting up

setup-rules =
    ### House rules
    -# Start from a preset, then switch what you like. Rules that would change nothing are hidden.
setup-preset = Your own mix · choose a preset
setup-deck = Which deck?
setup-ending = When does a deal end?
setup-computers = ### Computer players
setup-full = All six seats are taken.
setup-options = ### Options
setup-length = **Length** · a match scores one point a { unit }
    .short = Length
setup-clock = **Turn clock** · when it runs out, a computer plays that turn
    .short = Turn clock
setup-language = **Language** of the table · everyone’s own cards stay in theirs
setup-coach =
    {""}**Coach**
    -# Private hints beside everyone’s cards.
length-one-deal = One deal
length-match = Match, first to { $total }
rules-refused = { $why } The rules are unchanged.

## Threads

thread-offer = This channel already has a table. You can play at that one, or have one of your own.
    .seated = For a second game at the same time, I can open another table.
thread-name = { $name }’s Go Fish · { $game }
thread-open = { $name } has opened a table.
thread-closed = That table is closed.
thread-no-result = Its last table closed with no result.
thread-needs-bot = -# Tables open in the channel until I am added to this server.
thread-opened = Your table is open in { $thread }. Tap **Deal** there when everyone has joined.
thread-needs-permissions = -# To open tables in threads here, I need **{ $missing }**. A moderator can grant that.
thread-refused = I could not make a thread here.

## Watching and sharing

watching = 👀 **You are watching.** Only the players see their cards.
watching-placed =
    { $when ->
        [deal] You have a place in the next deal, and will be called for your turn.
       *[table] You have a place at the next table here, and will be told when it opens.
    }
watching-over = That game is over.
watching-paused = The table is paused.
watching-full = Six people are in the next deal, which is the most.
shared-by = Shared by { $name }
share-not-allowed = You cannot post here, so I cannot post that for you.
share-repeated = That has just been shared here.
share-too-often = That is a lot of sharing. Try again in a few minutes.
share-refused = Discord would not let me post that for everyone here.
share-hidden = You have chosen to keep your stats to yourself. Turn **Hide me** off to share them.
