call = 🐟 { $name }さんの番だよ。「手札」をタップしてね。
call-warning = ⏰ { $name }さん、急いで「手札」をタップ！このままだとCPUが代わりにやっちゃうよ。
call-lobby = 🃏 { $name }さんが{ $game }のテーブルを開いたよ。
call-rematch = 🔁 { $name }さんが再戦を待っているよ（{ $game }）。
call-friend = 🃏 { $name }さんから{ $game }に招待されたよ。
call-seated = { $people }さん、席は取ってあるよ。
call-invited = { $people }さんも、遊ぶなら「参加」をタップしてね。
call-join = { $people }のみなさんも、こちらへどうぞ：
call-joined = 👋 { $news }{ $name }さん、みんな集まったら「配る」をタップしてね。
call-guests = { $names }さんがテーブルに来たよ。
call-result = 🏁 { $news }{ $name }さん、遊んでくれてありがとう！
    .match-goes-on = 🏁 { $news }{ $name }さん、続けるなら「次のゲームへ」をタップしてね。
call-won =
    { $count ->
        [0] ゲームは終わって、勝った人はいなかったよ。
        [1] { $names }さんが勝ったよ。
       *[other] { $names }さんが同点で1位だったよ。
    }
    .game-of-match =
        { $count ->
            [0] マッチの{ $number }回戦は、勝った人がいなかったよ。
            [1] マッチの{ $number }回戦は、{ $names }さんが勝ったよ。
           *[other] マッチの{ $number }回戦は、{ $names }さんが同点で1位だったよ。
        }
    .match =
        { $count ->
            [0] マッチは終わって、勝った人はいなかったよ。
            [1] { $names }さんがマッチに勝ったよ。
           *[other] マッチは{ $names }さんが同点で1位だったよ。
        }
