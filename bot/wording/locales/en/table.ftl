## Buttons

button-join = Join
button-leave = Leave
button-deal = Deal
button-house-rules = House rules
button-computers = Computers
button-options = Options
button-hand = My hand
button-rules = Rules
button-back = I’m back
button-resume = Resume
button-next-deal = Next deal
button-menu = Menu
button-quit = Leave the game
button-ask-to-end = End the game…
button-kick = Remove a player…
button-bring-down = Move the table down
button-preferences = Preferences
button-privacy = Privacy
button-report-problem = Report a problem
button-privacy-policy = Privacy policy
button-new-thread = Open a table in a new thread
button-add-to-server = Add to a server
button-add-to-account = Add to my account
button-claim-host = Take over as host
button-to-help = Back to help
button-take-over = Take over from { $name }
button-rematch = Rematch
button-new-table = New table
button-end = End the game
button-keep = Keep playing
button-add = Add { $level }
button-remove = Remove
button-refresh = Refresh
button-wait = Deal me in next
button-stop-waiting = Give up my place
button-alerts-on = Tell me when a table opens
button-alerts-off = Stop telling me
button-change = Change
button-done = Done
button-cancel = Cancel
button-new-season = New season
button-start-season = Start the new season
button-download = Download my data
button-erase = Erase my data
button-erase-for-good = Erase it for good
switch-on = On ✓
switch-off = Off

## The table

# These three may have a form .several, for when $name lists more than one person.
turn = { $name }, your turn
turn-timed = { $name }, your turn · ends at { $when }
turn-warning = ⏰ { $name }, your turn · hurry, a computer plays it at { $when }
# All at once.
turn-chosen = ✅ Ready: { $names }
turn-computer = { $name } is thinking…
turn-stand-in = A computer is playing for { $name }…
pile =
    { $cards ->
        [0] pile empty
       *[other] pile **{ $cards }**
    }
table-coming = 🐟 One moment…
menu-title = ### Menu
table-moved = 🐟 The table has moved down.
match-so-far = First to { $total } · before this game: { $totals }
pause-nobody-here = ⏸️ **Paused:** nobody is here. A player can resume.
pause-expires = If nobody comes back, it closes on { $when }.
pause-no-permission = ⏸️ **Paused:** I have lost a permission here. I need View Channel and Send Messages (in a thread, Send Messages in Threads). Nothing is lost: once a moderator has fixed that, tap **Resume**.
pause-thread-locked = ⏸️ **Paused:** this thread is locked. Nothing is lost: once a moderator has unlocked it, tap **Resume**.
pause-out-of-reach = ⏸️ **Paused:** in this chat I can speak only just after someone taps. Nothing is lost: tap **Resume**.
pause-post-refused = ⏸️ **Paused:** Discord refused my last post, perhaps because of an AutoMod rule. Nothing is lost: tap **Resume** to try again.
closed-finished = This game is over.
closed-ended = This game was ended.
ended-by = { $name } ended this game.
    .moderator = A moderator ended this game.
closed-deserted = Everyone left, so this table is closed.
closed-expired = Nobody played for a long time, so this table is closed.
closed-replaced = This game made way for a new one.
closed-channel-gone = This table’s channel is gone.
closed-bot-removed = I was removed from this server, and that ended this game.
closed-unreadable = This table’s record was damaged.
closed-never-shown =
    Discord will not let me post here, so no table was opened.
    - In a private thread, @mention me once to add me to it.
    - In a voice channel’s chat, ask a moderator to give me Connect.
    Then try again, or start in another channel.
    .outside = This server makes my answers to you private, so nobody else would see a table. It takes Use External Apps to open one here, unless a moderator adds me to the server. You can still play a practice game.
    .group = Discord would not let me post here, so no table was opened. Please try again.
closed-lost = I lost track of this table before it began, so it is closed.
closed-unscored = The unfinished game doesn’t count.
closed-scored = It counts as it stood, as a win for { $names }.
closed-match = The match goes to { $names }.

story-opened = 🃏 **{ $game }**
story-handover = { $new } takes over from { $old }.
note-timed-out = ⏰ { $name } ran out of time, so a computer plays this turn.
note-went-away = ⏰ { $name } seems to be away. Until they are back, their seat is a computer’s.
note-came-back = { $name } is back.
note-left = { $name } left. A computer takes the seat.
note-kicked = { $name } was removed. A computer takes the seat.
note-gave-up = { $name } was behind, so that counts as giving up.
note-became-host = { $name } is now the host.
sheet-title = **Score sheet** · first to { $total }
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [one] { $names } has gone. A computer gets the seat, unless someone takes it.
       *[other] { $names } have gone. Computers get the seats, unless others take them.
    }
next-deal = Any player can deal the next game.
next-deal-timed = Any player can deal the next game, or it starts by itself at { $when }.
left-game =
    { $state ->
        [paused] You have left, and the table is paused. You can take your seat back.
        [between] You have left. A computer gets your seat in the next game, unless you come back first.
        [match] You have left, and a computer is playing your seat. You can take it back until the next game.
       *[deal] You have left, and a computer is playing your seat. You can take it back until the game ends.
    }
    .over = You left this game, and it is now over.
took-over = The seat and its score are yours. Your cards will appear here in the next game.
