call = 🐟 { $name }, à toi ! Appuie sur « Ma main » pour jouer.
call-warning = ⏰ { $name }, vite : appuie sur « Ma main », ou un ordi jouera à ta place.
call-rematch = 🔁 { $name } attend une revanche ({ $game }).
call-seated = { $people } : place réservée !
call-invited = Pour participer, il suffit d’appuyer sur « Jouer », { $people }.
call-join = À table, { $people } :
