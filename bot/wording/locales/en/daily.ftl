## The daily puzzle's post in a channel

daily-pitch = Can you work out who has the cards you need?
daily-solvers = 🟩 { $names } solved the last one.
daily-others =
    { $count ->
        [one] one more
       *[other] { $count } more
    }
daily-last = Nobody here has tried a puzzle for two weeks, so I’ll stop posting. Play one in this server and I’ll start again.

## Its settings

admin-daily =
    {""}**Daily puzzle**
    -# I can post it in a channel each day.
button-set-up = Set up
daily-settings =
    ### Daily puzzle
    -# One silent post a day, with a button for the puzzle and who here solved the last one. It stops after two weeks with no players.
daily-state =
    .off = It is off. Choose a channel to turn it on.
    .on = I post it in { $channel } each day at { $when }.
    .resting = Nobody here has tried a puzzle for two weeks, so I have stopped posting in { $channel }. I’ll start again when someone does.
    .refused = I could not post in { $channel } last time. Check that I may send messages there, or choose another channel.
daily-choose = Choose a channel
daily-turn-off = Turn it off
daily-needs-the-bot = I can only post by myself once I have been added to this server.
daily-needs-a-channel = I cannot find that channel. Choose one of this server’s text channels.
daily-needs-permissions = To post in { $channel }, I need **{ $missing }** there. Give me that, or choose another channel.

## In someone's stats

stats-puzzle-streak =
    {""}**Puzzle streak** { $streak ->
        [one] 1 day
       *[other] { $streak } days
    } 🧩
