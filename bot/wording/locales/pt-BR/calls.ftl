call = 🐟 { $name }, é sua vez. Toque em “Minha mão” para jogar.
call-warning = ⏰ { $name }, rápido: toque em “Minha mão”, senão um robô joga por você.
call-rematch = 🔁 { $name } quer revanche ({ $game }).
call-seated = { $people }: tem lugar guardado na mesa.
call-invited = { $people }: para jogar, é só tocar em “Entrar”.
call-join = Bora jogar, { $people }:
