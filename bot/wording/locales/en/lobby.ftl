## The lobby

lobby-title = ## 🐟 Go Fish
lobby-pitch =
    { $deck ->
        [families] Ask the others for the family members that you need
        [creatures] Ask the others for creatures that match yours
       *[cards] Ask the others for cards that match yours
    }, and collect { $unit ->
        [pair] pairs.
        [family] whole families.
       *[book] four of a kind.
    }
lobby-rematch = 🔁 A rematch! Anyone can tap **Join** to play.
lobby-players = **Players** · { $count } of { $most }
lobby-host = { $name } · host
lobby-computer = { $name } { $face } · computer, { $level }
lobby-lengths = About { $turns } min in turns, or { $once } min all at once.
button-in-turn = Take turns
lobby-ready = The host taps Deal when everyone is in.
    .anyone = The host was away, so any player can tap Deal.
lobby-invited = { $name } is invited.
lobby-expecting = The game starts as soon as they join.
    .anyone = The game starts as soon as they join. The host was away, so any player can tap Deal sooner.
headline-match = { $name } · first to { $total }
clock-off = No time limit
clock =
    { $minutes ->
        [0] { $seconds } seconds a turn
        [1] 1 minute a turn
        [1440] A day a turn
       *[other] { $minutes } minutes a turn
    }
coach-allowed = Coach on
seated = You’re in. Your cards will appear here, where only you can see them.
    .host-away = You’re in. The host is away, so you can tap **Deal** when everyone has joined.
seated-host = Your table is open. Tap **Deal** when everyone has joined, or **Computers** to add a computer player.
left-lobby = You have left the table.

## Inviting a friend

invite-sent = I have invited { $name }.
invite-unsent = I can’t ping { $name } right now, so tell them about the table yourself.
invite-self = You will be at the table anyway. Pick a friend to invite.
invite-bot = Bots can’t join a table. To play against a computer, use the `computers` option.
invite-cannot-see = { $name } can’t see this channel. Try one that you are both in.
invite-taken = I have not invited { $name }, because there is already a table here.
    .thread = I will invite { $name } to the new table.

## Setting up

setup-rules =
    ### House rules
    -# Pick a way to play, then change any rule you like.
setup-preset = Your own rules · pick a way to play
setup-deck = Which deck?
setup-ending = When does the game end?
setup-computers = ### Computer players
setup-options = ### Options
setup-length = **Length** · in a match, you keep playing until someone has enough points. Each { unit } is one point.
    .short = Length
setup-clock = **Time for each turn** · if it runs out, a computer plays that turn
    .short = Time for each turn
setup-language = **Language** of the table
setup-coach =
    {""}**Coach**
    -# Everyone gets private hints beside their cards.
length-one-deal = One game
length-match = Match, first to { $total }
rules-refused = { $why } The rules are unchanged.

## Threads

thread-offer = { refused-table-exists } You can play at that one, or have one of your own.
    .seated = I can open another table, if you want two games at once.
thread-name = { $name }’s { $game }
thread-open = { $name } has opened a table.
thread-closed = That table is closed.
thread-no-result = Its last game was not finished.
thread-needs-bot = -# Tables open in the channel until I am added to this server.
thread-opened = Your table is open in { $thread }. Tap **Deal** there when everyone has joined.
    .invited = Your table is open in { $thread }.
thread-has-room = There is a second table in { $thread }, with room for you.
thread-needs-permissions = -# To open tables in threads here, I need **{ $missing }**. A moderator can allow that.
thread-refused = I could not make a thread here.

## Watching and sharing

watching = 👀 **You are watching.** Only the players see their cards.
watching-placed =
    { $when ->
        [deal] You are in the next game. I will tell you when it is your turn.
       *[table] You have a seat at the next table here. I will tell you when it opens.
    }
watching-over = That game is over.
watching-paused = The table is paused.
watching-full = The next game is full: six is the most that can play.
shared-by = Shared by { $name }
share-not-allowed = You cannot post here, so I cannot post that for you.
share-repeated = That has just been shared here.
share-too-often = That is a lot of sharing. Try again in a few minutes.
share-refused = Discord would not let me post that for everyone here.
share-hidden = You chose to keep your stats to yourself. To share them, turn **Hide me** off.
