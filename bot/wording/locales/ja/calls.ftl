call = 🐟 { $name }さんの番だよ。「手札」をタップしてね。
call-warning = ⏰ { $name }さん、急いで「手札」をタップ！このままだとCPUが代わりにやっちゃうよ。
call-rematch = 🔁 { $name }さんが再戦を待っているよ（{ $game }）。
call-seated = { $people }さん、席は取ってあるよ。
call-invited = { $people }さんも、遊ぶなら「参加」をタップしてね。
call-join = { $people }のみなさんも、こちらへどうぞ：
