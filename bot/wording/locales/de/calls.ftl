call = 🐟 { $name }, du bist dran. Tippe auf „Meine Karten“.
call-warning = ⏰ { $name }, schnell: Tippe auf „Meine Karten“, sonst macht ein Computer deinen Zug.
call-rematch = 🔁 { $name } wartet auf eine Revanche ({ $game }).
call-seated = { $people }: Der Platz ist reserviert.
call-invited = Lust auf ein Spiel, { $people }? Einfach auf „Mitspielen“ tippen.
call-join = Hier geht’s zum Tisch, { $people }:
