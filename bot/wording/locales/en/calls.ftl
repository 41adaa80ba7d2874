## Calls. These are read on a lock screen, so they have no markup.

call = 🐟 { $name }, it’s your turn. Tap “My hand” to play.
call-warning = ⏰ { $name }, hurry: tap “My hand”, or a computer will play your turn.
call-lobby = 🐟 { $name } has opened a Go Fish table ({ $game }).
call-rematch = 🔁 { $name } is waiting for a rematch ({ $game }).
call-seated = { $people }: your seat is saved.
call-invited = Tap “Join” to play, { $people }.
# A link to the table’s thread follows.
call-join = Join in, { $people }:
