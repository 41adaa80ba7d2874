call = 🐟 { $name }, é sua vez.
call-warning = ⏰ { $name }, corra: um robô já vai jogar por você.
call-lobby = 🐟 { $name } abriu uma mesa de Go Fish ({ $game }).
call-rematch = 🔁 { $name } quer revanche ({ $game }).
call-seated = { $people }: tem lugar guardado na mesa.
call-join = Bora jogar, { $people }:
