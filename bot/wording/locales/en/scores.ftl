## The leaderboard

board-title = ## 🏆 Leaderboard · { $board }
board-standard = Standard
    .empty = Nobody has finished a deal here yet.
    .start = Open a table with `/gofish start`.
    .start-buttons = Finish one to get on the board.
board-pairs = Pairs
    .empty = Nobody has finished a deal of pairs here yet.
    .start = Try `/gofish start preset:Pairs`.
    .start-buttons = The host can choose Pairs under **House rules**.
board-practice = Practice
    .empty = Nobody has finished a game alone here yet.
    .start = Try `/gofish practice`.
    .start-buttons = It counts deals of one person against computers.
board-practice-pairs = Practice pairs
    .empty = Nobody has finished a game of pairs alone here yet.
    .start = Try `/gofish practice preset:Pairs`.
    .start-buttons = It counts deals of pairs of one person against computers.
board-instead = The standard board is empty, so here is this one.
board-quiet = Nobody has finished a deal on this board in this period yet.
    .past = Nobody finished a deal on this board in that season.
board-nobody-qualifies =
    { $order ->
        [average] Nobody has played { $least } deals here yet, which is what an average needs.
       *[rating] Nobody has a rating here yet. Only deals with no computer players are rated.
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
board-unrated = Games against computers are not rated. Choose another order below.
board-resets = Starts afresh on { $when }
board-manage =
    ### Who is on the leaderboards
    -# Taking someone off hides them from all of this server’s boards. Their scores are kept, and you can put them back.
board-manage-empty = Nobody has a score here yet.
board-manage-id = User id { $id }
board-manage-page = Page { $page } of { $pages }, by name
board-manage-gone = That person has no scores here any more.
board-take-off = Take someone off…
    .done = { $name } is off the leaderboards.
board-put-back = Put someone back…
    .done = { $name } is back on the leaderboards.
board-page = Page { $page } of { $pages }
board-order = Rank by
board-period = Period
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
    } per deal ({ $least } deals or more)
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
        [one] 1 deal
       *[other] { $count } deals
    }
count-average = { $average } per deal
count-rating = rated { $rating }

## Stats

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Deals** { $deals } played, { $wins } won
stats-matches =
    { $matches ->
        [0] **Matches** none yet
       *[other] **Matches** { $matches } played, { $won } won
    }
stats-books =
    {""}**Made** { $books } ({ $average } per deal)
    {""}**Best deal** { $best }
stats-asks =
    { $asks ->
        [0] **Catch rate** no asks yet
        [one] **Catch rate** { $rate }% of 1 ask
       *[other] **Catch rate** { $rate }% of { $asks } asks
    }
stats-lucky = **Lucky draws** { $count }
stats-streak = **Winning streak** { $streak }, best { $best }
stats-rating = **All-time rating** { $rating }
stats-record =
    {""}**Against you** they finished ahead in { $ahead }, behind in { $behind } and level in { $level } of { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }
stats-no-record = **Against you** no deals together yet
stats-form = Latest deals, oldest first (★ won): { $scores }
stats-empty = { $name } has not finished a deal here yet. Invite them with `/gofish start`.
    .mine = You have not finished a deal here yet. Try `/gofish practice`, or `/gofish start` with friends.
    .buttons = { $name } has not finished a deal here yet.
    .mine-buttons = You have not finished a deal here yet.
stats-computer = Computers keep no stats. `/gofish stats` shows your own games against them.
    .buttons = Computers keep no stats.
stats-hidden = { $name } keeps their stats private.

button-leaderboard = Leaderboard
button-stats = My stats
button-manage-board = Manage
button-previous = Previous
button-next = Next
button-share = Share
stats-titles = **Tournament titles** { $count } 🏆
