## The leaderboard

board-title = ## 🏆 Leaderboard · { $board }
board-nights = Game nights
board-standard = Standard
board-pairs = Pairs
board-practice = Practice
board-practice-pairs = Practice pairs
board-instead = The standard board is empty, so here is this one.
board-quiet = Nobody finished a game on this board in that time.
board-empty = Nobody has finished a game on this board yet.
board-nobody-qualifies =
    { $order ->
        [average] An average needs { $least } games, and nobody has played that many here yet.
       *[rating] Nobody has a rating here yet. Only games with no computer players are rated.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← you
board-not-played = You are not on this board yet.
board-hidden = You are hidden from leaderboards. `/gofish privacy` changes that.
    .buttons = You are hidden from leaderboards. **Privacy**, under **Menu**, changes that.
board-unlisted = A moderator has taken you off this server’s leaderboards.
board-all-hidden = People have played, but nobody on this board is shown.
board-unrated = Games against computers are not rated. Sort by something else below.
board-resets = Starts afresh on { $when }
board-manage =
    ### Who is on the leaderboards
    -# Taking someone off hides them from all of this server’s boards. Their scores are kept, and you can put them back.
board-manage-empty = Nobody has a score here yet.
board-manage-id = User id { $id }
board-manage-gone = That person has no scores here any more.
board-take-off = Take someone off…
    .done = { $name } is off the leaderboards.
board-put-back = Put someone back…
    .done = { $name } is back on the leaderboards.
board-page = Page { $page } of { $pages }
board-order = Sort by
board-period = When
order-books =
    { $unit ->
        [pair] Most pairs
       *[book] Most books
    }
order-wins = Most wins
order-average =
    { $unit ->
        [pair] Pairs
       *[book] Books
    } per game ({ $least } games or more)
order-rating = Rating
period-week = This week
period-month = This month
period-all = All time
period-season =
    { $ago ->
        [0] This season ({ $number })
       *[other] Season { $number }
    }
count-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
count-deals =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
count-average = { $average } per game
count-rating = rated { $rating }

## Stats

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Games** { $deals } played, { $wins } won
stats-matches =
    { $matches ->
        [0] **Matches** none yet
       *[other] **Matches** { $matches } played, { $won } won
    }
stats-books =
    {""}**Made** { $books } ({ $average } per game)
    {""}**Best game** { $best }
stats-asks =
    { $asks ->
        [0] **Got cards by asking** not tried yet
        [one] **Got cards by asking** { $rate }% of the time, in 1 try
       *[other] **Got cards by asking** { $rate }% of the time, in { $asks } tries
    }
stats-lucky = **Lucky draws** { $count }
stats-streak = **Wins in a row** { $streak } now, { $best } at best
stats-rating = **All-time rating** { $rating }
stats-record =
    {""}**Against you** they finished ahead in { $ahead }, behind in { $behind } and level in { $level } of { $deals ->
        [one] 1 game
       *[other] { $deals } games
    }
stats-no-record = **Against you** no games together yet
stats-form = Latest games, oldest first (★ won): { $scores }
stats-empty = { $name } has not finished a game here yet.
    .mine = You have not finished a game here yet.
stats-computer = Computers keep no stats.
stats-hidden = { $name } keeps their stats private.

button-leaderboard = Leaderboard
button-stats = My stats
button-manage-board = Manage
button-previous = Previous
button-next = Next
button-share = Share
stats-titles = **Tournament titles** { $count } 🏆
