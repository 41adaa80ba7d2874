call = 🐟 { $name }, твой ход.
call-warning = ⏰ { $name }, скорее: сейчас за тебя сходит бот.
call-lobby = 🐟 { $name } зовёт играть в «Сундучки» ({ $game }).
call-rematch = 🔁 { $name } ждёт реванша ({ $game }).
call-seated = { $people }: место за столом уже ждёт.
call-join = { $people }, сыграем?
