## A tournament's points and standings

night-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
night-place = **#{ $place }** { $name } · { $points }
    .forfeited = { $name } gets no points, because a computer took over.
night-standings =
    .all = See everyone
    .more =
        { $count ->
            [one] There is one more player.
           *[other] There are { $count } more players.
        }
night-scoring-table = **{ $players } at the table:** { $points }

## The champion

# The heading and the title of the best moment are also drawn in a picture, so they have no markup.
night-podium = The winners’ podium.
    .heading = Go Fish tournament · { $players } players
    .step = Number { $place } is { $name }, with { $score }.
night-best-moment = Moment of the night
night-defending = 👑 { $name } is the defending champion.
# These two are read on a lock screen, so they have no markup.
night-ping = You won the Go Fish tournament, { $name }!
night-invitation = A new Go Fish tournament is open. You played last time, so come and join! { $people }

## The Game nights board

nights-about = Tournament points
    .champions = Champions
nights-empty = No tournament was won here in that time. `/gofish tournament` opens one.
    .buttons = No tournament was won here in that time.
nights-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }**
nights-title = 🏆 { $name } · { $date }
nights-button =
    .points = Points
    .champions = Champions
    .games = All games

## The champion's role

admin-champion-role =
    {""}**Champion’s role**
    -# It passes to each tournament’s winner.
champion-role =
    ### Champion’s role
    The winner of the latest tournament holds this role, until someone else wins. Choose one that is only a name and a colour, with no permissions. A champion who has chosen **Hide me** does not get it.
    .open = Choose
    .refused = **That role was not saved.** { $why }
    .held-up = ⏸️ **I can’t pass the role on yet.** { $why }
    .ready = ✅ Each champion will get { $role }.
    .grant = Allow Manage Roles
    .retry = Check again
champion-role-deleted = The role has been deleted. Choose another.
champion-role-built-in = Discord decides who has that role, so I can’t give it out.
champion-role-has-permissions = The role has permissions, and winning a card game should not give anyone those. Use **Clear permissions** in its settings, or choose another.
champion-role-has-overwrites = A channel or category has its own permissions for the role, and winning a card game should not change what anyone can do. Remove those, or choose another.
champion-role-above-moderators = The role is above one that can kick, ban or manage people, so a champion would outrank them. In Server Settings, under Roles, drag it lower.
champion-role-above-admin = You could not give out that role yourself. You need Manage Roles, and a role of your own that is higher in the list.
champion-role-admin-gone = Whoever chose the role can no longer give it out, or has erased their data. Clear it below, then choose it again yourself.
champion-role-needs-manage-roles = I need the Manage Roles permission. I use it for this role and nothing else.
champion-role-above-bot = The role is above mine. In Server Settings, under Roles, drag mine above it.
champion-role-refused = Discord refused, the last time I tried. I will try again every hour.
