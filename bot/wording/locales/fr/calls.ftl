call = 🐟 { $name }, à toi ! Appuie sur « Ma main » pour jouer.
    .several = 🐟 { $name }, à vous ! Appuyez sur « Ma main » pour jouer.
call-warning = ⏰ { $name }, vite : appuie sur « Ma main », ou un ordi jouera à ta place.
    .several = ⏰ { $name }, vite : appuyez sur « Ma main », ou un ordi jouera à votre place.
call-lobby = 🃏 { $name } a ouvert une table ({ $game }).
call-rematch = 🔁 { $name } attend une revanche ({ $game }).
call-friend = 🃏 { $name } t’invite à jouer ({ $game }).
call-seated = { $people } : place réservée !
call-invited = Pour participer, il suffit d’appuyer sur « Jouer », { $people }.
call-join = À table, { $people } :
call-joined = 👋 { $news } Appuie sur « Distribuer » quand tout le monde est là, { $name }.
call-guests =
    { $count ->
        [1] { $names } a rejoint ta table.
       *[other] { $names } ont rejoint ta table.
    }
call-result = 🏁 { $news } Merci d’avoir joué, { $name } !
    .match-goes-on = 🏁 { $news } Pour continuer, il suffit d’appuyer sur « Partie suivante », { $name }.
call-won =
    { $count ->
        [0] La partie est finie, et personne n’a gagné.
        [1] { $names } a gagné la partie.
       *[other] { $names } ont gagné ex æquo.
    }
    .game-of-match =
        { $count ->
            [0] Personne n’a gagné la partie { $number } du match.
            [1] { $names } a gagné la partie { $number } du match.
           *[other] { $names } ont gagné ex æquo la partie { $number } du match.
        }
    .match =
        { $count ->
            [0] Le match est fini, et personne n’a gagné.
            [1] { $names } a gagné le match.
           *[other] { $names } ont gagné le match ex æquo.
        }
