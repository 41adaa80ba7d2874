## Calls. These are read on a lock screen, so they have no markup.

# These two may have a form .several, for when $name lists more than one person.
call = 🐟 { $name }, it’s your turn. Tap “My hand” to play.
call-warning = ⏰ { $name }, hurry: tap “My hand”, or a computer will play your turn.
call-lobby = 🃏 { $name } has opened a table for { $game }.
call-rematch = 🔁 { $name } is waiting for a rematch ({ $game }).
call-friend = 🃏 { $name } has invited you to play { $game }.
call-seated = { $people }: your seat is saved.
call-invited = Tap “Join” to play, { $people }.
# A link to the table’s thread follows.
call-join = Join in, { $people }:
# To a host who is away. $news is call-guests.
call-joined = 👋 { $news } Tap “Deal” when everyone is in, { $name }.
call-guests =
    { $count ->
        [1] { $names } has joined your table.
       *[other] { $names } have joined your table.
    }
# To those who missed the end. $news is call-won, or says why the game was closed.
call-result = 🏁 { $news } Thanks for playing, { $name }!
    .match-goes-on = 🏁 { $news } Tap “Next deal” to play on, { $name }.
call-won =
    { $count ->
        [0] The game is over, and nobody won.
        [1] { $names } won the game.
       *[other] { $names } shared the win.
    }
    .game-of-match =
        { $count ->
            [0] Nobody won game { $number } of the match.
            [1] { $names } won game { $number } of the match.
           *[other] { $names } shared game { $number } of the match.
        }
    .match =
        { $count ->
            [0] The match is over, and nobody won.
            [1] { $names } won the match.
           *[other] { $names } shared the match.
        }
