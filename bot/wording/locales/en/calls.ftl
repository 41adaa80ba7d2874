## Calls. These are read on a lock screen, so they have no markup.

call = 🐟 { $name }, it’s your turn.
call-warning = ⏰ { $name }, hurry: a computer is about to play your turn.
call-lobby = 🐟 { $name } has opened a Go Fish table ({ $game }).
call-rematch = 🔁 { $name } is waiting for a rematch ({ $game }).
call-seated = { $people }: your seat is saved.
call-join = Join in, { $people }:
