call = 🐟 { $name }, te toca.
call-warning = ⏰ { $name }, ¡rápido! Un bot está a punto de jugar por ti.
call-lobby = 🐟 { $name } abrió una mesa de Go Fish ({ $game }).
call-rematch = 🔁 { $name } quiere la revancha ({ $game }).
call-seated = { $people }: asiento reservado.
call-join = A jugar, { $people }:
