call = 🐟 { $name }, é sua vez. Toque em “Minha mão” para jogar.
    .several = 🐟 { $name }, é a vez de vocês. Toquem em “Minha mão” para jogar.
call-warning = ⏰ { $name }, rápido: toque em “Minha mão”, senão um robô joga por você.
    .several = ⏰ { $name }, rápido: toquem em “Minha mão”, senão um robô joga por vocês.
call-lobby = 🃏 { $name } abriu uma mesa de { $game }.
call-rematch = 🔁 { $name } quer revanche ({ $game }).
call-friend = 🃏 { $name } convidou você para jogar { $game }.
call-seated = { $people }: tem lugar guardado na mesa.
call-invited = { $people }: para jogar, é só tocar em “Entrar”.
call-join = Bora jogar, { $people }:
call-joined = 👋 { $news } Toque em “Dar cartas” quando todos entrarem, { $name }.
call-guests =
    { $count ->
        [1] { $names } entrou na sua mesa.
       *[other] { $names } entraram na sua mesa.
    }
call-result = 🏁 { $news } Valeu por jogar, { $name }!
    .match-goes-on = 🏁 { $news } Para continuar, é só tocar em “Próxima partida”, { $name }.
call-won =
    { $count ->
        [0] A partida acabou, e ninguém ganhou.
        [1] { $names } ganhou a partida.
       *[other] { $names } dividiram a vitória.
    }
    .game-of-match =
        { $count ->
            [0] Ninguém ganhou a partida { $number } da série.
            [1] { $names } ganhou a partida { $number } da série.
           *[other] { $names } dividiram a vitória na partida { $number } da série.
        }
    .match =
        { $count ->
            [0] A série acabou, e ninguém ganhou.
            [1] { $names } ganhou a série.
           *[other] { $names } dividiram a vitória na série.
        }
