## Tournaments

tournament-title = ## 🏆 Go Fish tournament
tournament-pitch =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } at tables of three to five, then a final for the leaders.
tournament-scoring = The higher you finish at your table, the more points you get, up to { $points } for a win.
    .ties = Players who tie at a table share their points. If you are level in the standings, whoever made more { $unit ->
            [pair] pairs
            [family] families
           *[book] books
        } goes ahead, and they count for more at a bigger table. After that, luck decides. If the final is tied, the standings decide.
    .brackets = In your own copy of the standings, the number in brackets shows who is ahead.
    .absence = If a computer finishes for you, you get no points, and are out until you join again.
tournament-host = { $name } is the host.
tournament-lobby =
    { $lacking ->
        [0] The host taps Start when everyone is in.
        [one] It needs one more player.
       *[other] It needs { $lacking } more players.
    }
tournament-round = **Round { $round } of { $rounds }** is being played.
    .final = **The final** is being played.
tournament-break = **Round { $round }** starts at { $when }. You can join or leave before then.
    .final = **The final** starts at { $when }, for the top { $count } who are still in.
    .too-few = **Too few are left for a table.** Unless enough come back by { $when }, the standings decide the winner.
tournament-over = 🏆 { $name } has won the tournament.
tournament-closed-ended = This tournament was ended, with no champion.
tournament-closed-deserted = Everyone left, so this tournament has no champion.
tournament-closed-expired = Nothing happened for too long, so this tournament is closed.
tournament-closed-channel-gone = This tournament’s channel is gone.
tournament-closed-bot-removed = I was removed from this server, and that ended this tournament.
tournament-closed-never-shown = Discord will not let me post here, so no tournament was opened. Try another channel.
tournament-standings = **Standings**
    .before-final = **Standings before the final**
tournament-row = { $place }. { $name } · { $points } points
tournament-out = { $name } (out)
tournament-table = Round { $round } · Table { $number }
    .final = The final
tournament-table-row =
    { $state ->
        [opening] { $table } · opening…
        [paused] { $table } · paused
        [finished] { $table } ✓
        [ended] { $table } · ended early
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Held up:** I have lost a permission here. I need View Channel, Send Messages, Create Public Threads and Send Messages in Threads. No score is lost: once a moderator has fixed that, tap **Resume**.
tournament-pause-thread-locked = ⏸️ **Held up:** a table’s thread is locked. No score is lost: once a moderator has unlocked it, tap **Resume**.
tournament-pause-post-refused = ⏸️ **Held up:** a post or a thread of mine was refused or deleted, perhaps by AutoMod. No score is lost: tap **Resume** to try again.
tournament-resumed = I am trying again.
tournament-champion = ## 🏆 Champion: { $name }
tournament-won =
    .final = They won the final, in a tournament of { $players } players.
    .tie = The final was tied, so the standings decide it. { $players } players took part.
    .no-final = Too few were left for a final, so the standings decide it. { $players } players took part.
    .no-finalist = No finalist stayed to the end, so the standings decide it. { $players } players took part.
    .as-it-stood = They were ahead when the final was stopped. { $players } players took part.
tournament-final-result = The final: { $results }
tournament-final-cut-short = The final was cut short.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } left
# These two are read on a lock screen, so they have no markup. The heading is one line.
tournament-call-heading = 🐟 Go Fish tournament · { $table }
tournament-call = { $names }: your table is in the thread below.
    .moved = { $names }: your thread was deleted, so the game goes on in the one below. Nothing is lost.
pause-thread-gone = ⏸️ **Paused:** this table’s thread was deleted. Nothing is lost: it is moving to a new one.
closed-tournament-table = The unfinished game does not count on the leaderboard.
button-standings = Standings
tournament-button-join = Join
tournament-button-leave = Leave
tournament-button-start = Start
tournament-button-next-round = Next round
tournament-button-mine = My table
tournament-button-standings = Standings
tournament-button-scoring = Scoring
tournament-button-resume = Resume
tournament-button-manage = Manage
tournament-button-ask-to-end = End the tournament…
tournament-button-end = End the tournament
tournament-button-ask-to-end-table = End a table…
tournament-button-end-table = End the table
tournament-button-keep = Keep playing
tournament-link = To the tournament
    .table = To my table
tournament-opened = Your tournament is open. Tap **Start** when everyone has joined. To host without playing, tap **Leave**.
tournament-exists = **This channel already has a tournament.** Another needs a channel of its own.
tournament-hidden = -# You are hidden from leaderboards, but a tournament names its players, as a table does.
tournament-me = You’re in. I will call you to your table when the next round starts.
    .before-final = You’re in. If you make the final, I will call you to it.
    .seated = Your table is { $table }. Tap **My hand** there to see your cards.
    .opening = You will be at **{ $table }**, which is not open yet.
    .not-in-final = You are not in the final. You can watch it, or tap **Play a game** on the standings.
    .out = You are out, and keep your points.
    .watching = You are not playing in this tournament.
tournament-my-place = You are **#{ $place }** of { $count }, with { $points } points.
tournament-scoring-title = ### Scoring · { $game }
tournament-manage = ### Manage the tournament
    .kick = To remove a player, use `/gofish kick` in the tournament’s channel.
    .kick-buttons = The host or a moderator can remove a player.
tournament-kicked = { $name } is out of this tournament, and cannot join it again.
tournament-end = End the whole tournament, with no champion? Its open tables close. Finished games stay on the leaderboard.
    .lobby = Close this tournament?
    .table = End **{ $table }**? Its players get points for how they stand now. The game only counts on the leaderboard if nobody can catch the leader.
    .table-done = That table is ended, and the tournament goes on.
    .kept = The tournament goes on.
tournament-needs-a-server = A tournament needs a server, since each of its tables is played in a thread.
tournament-needs-the-bot = A tournament needs me to be in this server, to make a thread for each table. A moderator can add me.
tournament-needs-a-channel = Each table of a tournament gets a thread, and there can be none here. Use an ordinary text channel.
tournament-needs-permissions = To run a tournament here, I need **{ $missing }**. A moderator can allow that.
refused-tournament-over = That tournament is over.
refused-tournament-full = This tournament is full: sixty is the most that can play.
refused-tournament-too-few = A tournament needs at least four players.
refused-tournament-too-late = It is too late to join this tournament. You are welcome to watch.
refused-tournament-too-many = You are the host of three open tournaments, which is the most for one person. Finish or end one first.
refused-tournament-barred = You were removed from this tournament, and cannot join it again.
refused-tournament-not-in = You are not in this tournament.
refused-tournament-no-such-player = That person is not in this tournament.
refused-tournament-host-only = Only the tournament’s host or a moderator can do that.
refused-tournament-own-gain = You have played in this tournament, so that could change your own place. Ask a moderator who is not in it.
refused-tournament-host-starts = The host or a moderator starts the tournament. Any player can, once nobody has joined or left for five minutes.
refused-tournament-host-hurries = The next round starts by itself in a moment. Only the host or a moderator can start it sooner.
refused-tournament-round-begun = That round has already begun.
refused-tournament-table-over = That table is already over.
