call = 🐟 { $name }, te toca. Pulsa “Mis cartas” para jugar.
call-warning = ⏰ { $name }, ¡rápido! Pulsa “Mis cartas” o un bot jugará por ti.
call-rematch = 🔁 { $name } quiere la revancha ({ $game }).
call-seated = { $people }: ya hay asiento reservado.
call-invited = Para jugar basta con pulsar “Unirme”, { $people }.
call-join = A jugar, { $people }:
