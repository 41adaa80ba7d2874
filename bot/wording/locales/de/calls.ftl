call = 🐟 { $name }, du bist dran. Tippe auf „Meine Karten“.
    .several = 🐟 { $name }, ihr seid dran. Tippt auf „Meine Karten“.
call-warning = ⏰ { $name }, schnell: Tippe auf „Meine Karten“, sonst macht ein Computer deinen Zug.
    .several = ⏰ { $name }, schnell: Tippt auf „Meine Karten“, sonst macht ein Computer eure Züge.
call-lobby = 🃏 { $name } hat einen Tisch eröffnet: { $game }.
call-rematch = 🔁 { $name } wartet auf eine Revanche ({ $game }).
call-friend = 🃏 { $name } lädt dich zum Spielen ein: { $game }.
call-seated = { $people }: Der Platz ist reserviert.
call-invited = Lust auf ein Spiel, { $people }? Einfach auf „Mitspielen“ tippen.
call-join = Hier geht’s zum Tisch, { $people }:
call-joined = 👋 { $news } Tippe auf „Austeilen“, wenn alle da sind, { $name }.
call-guests =
    { $count ->
        [1] { $names } sitzt jetzt an deinem Tisch.
       *[other] { $names } sitzen jetzt an deinem Tisch.
    }
call-result = 🏁 { $news } Danke fürs Mitspielen, { $name }!
    .match-goes-on = 🏁 { $news } Mit „Nächstes Spiel“ geht’s weiter, { $name }.
call-won =
    { $count ->
        [0] Das Spiel ist aus, und niemand hat gewonnen.
        [1] { $names } hat das Spiel gewonnen.
       *[other] { $names } teilen sich den Sieg.
    }
    .game-of-match =
        { $count ->
            [0] Spiel { $number } des Matches hat niemand gewonnen.
            [1] { $names } hat Spiel { $number } des Matches gewonnen.
           *[other] { $names } teilen sich den Sieg in Spiel { $number } des Matches.
        }
    .match =
        { $count ->
            [0] Das Match ist aus, und niemand hat gewonnen.
            [1] { $names } hat das Match gewonnen.
           *[other] { $names } teilen sich den Sieg im Match.
        }
