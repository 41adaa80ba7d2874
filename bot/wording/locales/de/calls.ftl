call = 🐟 { $name }, du bist dran.
call-warning = ⏰ { $name }, schnell: Gleich macht ein Computer deinen Zug.
call-lobby = 🐟 { $name } hat einen Go-Fish-Tisch eröffnet ({ $game }).
call-rematch = 🔁 { $name } wartet auf eine Revanche ({ $game }).
call-seated = { $people }: Der Platz ist reserviert.
call-join = Hier geht’s zum Tisch, { $people }:
