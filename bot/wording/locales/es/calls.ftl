call = 🐟 { $name }, te toca. Pulsa “Mis cartas” para jugar.
    .several = 🐟 { $name }, ¡a jugar! Basta con pulsar “Mis cartas”.
call-warning = ⏰ { $name }, ¡rápido! Pulsa “Mis cartas” o un bot jugará por ti.
    .several = ⏰ { $name }, ¡rápido! Hay que pulsar “Mis cartas” o jugará un bot.
call-lobby = 🃏 { $name } abrió una mesa de “{ $game }”.
call-rematch = 🔁 { $name } quiere la revancha ({ $game }).
call-friend = 🃏 { $name } te invita a una partida de “{ $game }”.
call-seated = { $people }: ya hay asiento reservado.
call-invited = Para jugar basta con pulsar “Unirme”, { $people }.
call-join = A jugar, { $people }:
call-joined = 👋 { $news } Pulsa “Repartir” cuando no falte nadie, { $name }.
call-guests =
    { $count ->
        [1] { $names } se unió a tu mesa.
       *[other] { $names } se unieron a tu mesa.
    }
call-result = 🏁 { $news } ¡Gracias por jugar, { $name }!
    .match-goes-on = 🏁 { $news } Para seguir basta con pulsar “Próxima partida”, { $name }.
call-won =
    { $count ->
        [0] La partida terminó y no ganó nadie.
        [1] { $names } ganó la partida.
       *[other] { $names } compartieron la victoria.
    }
    .game-of-match =
        { $count ->
            [0] Nadie ganó la partida { $number } de la serie.
            [1] { $names } ganó la partida { $number } de la serie.
           *[other] { $names } ganaron la partida { $number } de la serie.
        }
    .match =
        { $count ->
            [0] La serie terminó y no ganó nadie.
            [1] { $names } ganó la serie.
           *[other] { $names } ganaron la serie.
        }
