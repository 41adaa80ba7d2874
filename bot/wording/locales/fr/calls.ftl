call = 🐟 { $name }, à toi de jouer.
call-warning = ⏰ { $name }, vite : un ordi va jouer à ta place.
call-lobby = 🐟 { $name } a ouvert une table de Go Fish ({ $game }).
call-rematch = 🔁 { $name } propose une revanche ({ $game }).
call-seated = { $people } : place réservée !
call-join = À table, { $people } :
