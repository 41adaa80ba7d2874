call = 🐟 { $name }, твой ход. Нажми «Мои карты».
call-warning = ⏰ { $name }, скорее нажми «Мои карты», а то за тебя сходит бот.
call-rematch = 🔁 { $name } ждёт реванша ({ $game }).
call-seated = { $people }: место за столом уже ждёт.
call-invited = { $people }, сыграем? Надо только нажать «Играть».
call-join = { $people }, ждём за столом:
