button-my-games = 参加中のゲーム
games-title = ### 参加中のゲーム
games-not-here = ここには参加中のゲームがないよ。
games-none = 今はどのゲームにも参加していないよ。
games-page = { $page }/{ $pages }ページ
    .back = 前へ
    .on = 次へ
games-open = 開く
games-turn = 👉 **あなたの番！**
    .timed = 👉 **あなたの番！** { $when }までだよ。
games-players =
    { $others ->
        [0] { $name }
       *[other] { $name }ほか{ $others }人
    }
games-waiting = { $players }を待っているよ。
games-computer = CPUが考え中だよ。
games-planned = 📝 予約どおりに聞いているよ。
games-between = **次のゲームを始められるよ。**
games-away = 戻るまで、**CPUが代わりに遊んでいるよ。**
games-paused = ⏸️ **一時停止中**だよ。いつでも再開できるよ。
    .moderator = ⏸️ モデレーターが対応するまで一時停止中だよ。
games-next = 次のゲームから参加できるよ。
games-lobby = 人が集まるのを待っているよ。
    .ready = みんな集まったら**配れるよ。**
    .guest = ホストが配るのを待っているよ。
games-damaged = このゲームの記録がこわれているよ。
games-ready-to-start = みんな集まったら**開始できるよ。**
games-held-up = ⏸️ 今は止まっているよ。
games-practice = 練習中のゲーム
    .in-server = 続きは{ $server }で遊べるよ
    .in-another = 続きは、始めたサーバーで遊べるよ
    .in-private = 続きは、BotとのDMで遊べるよ
games-tournament = 🏆 大会
games-in-a-chat = チャット内
games-with = 相手は{ $players }
