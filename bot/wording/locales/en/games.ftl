## The list of a person's games. Each has a line for what is happening, and small print below it.

button-my-games = My games
games-title = ### Your games
games-not-here = You have no game here.
games-none = You aren’t in any games right now.
games-page = Page { $page } of { $pages }
    .back = Back
    .on = More
# The link beside each game. It has to be short.
games-open = Go there
games-turn = 👉 **Your turn!**
    .timed = 👉 **Your turn!** It ends at { $when }.
games-players =
    { $others ->
        [0] { $name }
        [one] { $name } and one more
       *[other] { $name } and { $others } more
    }
# Here and in games-with, $players is games-players.
games-waiting = Waiting for { $players }.
games-computer = A computer is thinking.
games-planned = 📝 I’m following your plan.
games-between = **You can deal the next game.**
games-away = **A computer has your seat** until you come back.
games-paused = ⏸️ **Paused.** You can resume it.
    .moderator = ⏸️ Paused until a moderator helps.
games-next = You’re in the next game.
games-lobby = Waiting for more players.
    .ready = **You can deal** when everyone is in.
    .guest = Waiting for the host to deal.
games-damaged = This game’s record is damaged.
games-ready-to-start = **You can start** when everyone is in.
games-held-up = ⏸️ It is held up for now.
games-practice = Your practice game
    .in-server = you can play on in { $server }
    .in-another = you can play on in the server where you began it
    .in-private = you can play on in a DM with me
games-tournament = 🏆 Tournament
games-in-a-chat = In a chat
games-with = with { $players }
