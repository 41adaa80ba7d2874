button-join = 参加
button-leave = 抜ける
button-deal = 配る
button-house-rules = ローカルルール
button-computers = CPU
button-options = オプション
button-hand = 手札
button-rules = ルール
button-back = 席に戻る
button-resume = 再開
button-next-deal = 次のゲームへ
button-menu = メニュー
button-quit = ゲームを抜ける
button-ask-to-end = ゲームを終了…
button-kick = プレイヤーを外す…
button-bring-down = テーブルを下に移す
button-preferences = 自分の設定
button-privacy = プライバシー
button-report-problem = 問題を報告
button-privacy-policy = プライバシーポリシー
button-new-thread = 新しいスレッドで開く
button-add-to-server = サーバーに追加
button-add-to-account = マイアプリに追加
button-claim-host = ホストを代わる
button-to-help = ヘルプに戻る
button-take-over = { $name }と交代
button-rematch = 再戦
button-new-table = 新しいテーブル
button-end = ゲームを終了
button-keep = 続ける
button-add = 「{ $level }」を追加
button-remove = 外す
button-refresh = 更新
button-wait = 次から参加
button-stop-waiting = 参加をやめる
button-alerts-on = テーブルが開いたら通知
button-alerts-off = 通知を止める
button-change = 変更
button-done = 完了
button-cancel = キャンセル
button-new-season = 新シーズン
button-start-season = 新シーズンを始める
button-download = データをダウンロード
button-erase = データを削除
button-erase-for-good = 完全に削除
switch-on = オン ✓
switch-off = オフ

turn = { $name }さんの番だよ
turn-timed = { $name }さんの番だよ · { $when }まで
turn-warning = ⏰ { $name }さんの番だよ · 急いで！{ $when }にCPUが代わるよ
turn-chosen = ✅ 準備OK：{ $names }
turn-computer = { $name }が考え中…
turn-stand-in = { $name }の代わりにCPUが考え中…
pile =
    { $cards ->
        [0] 山札なし
       *[other] 山札**{ $cards }**枚
    }
table-coming = 🐟 ちょっと待ってね…
menu-title = ### メニュー
table-moved = 🐟 テーブルは下に移ったよ。
match-so-far = { $total }点先取 · 前のゲームまで：{ $totals }
pause-nobody-here = ⏸️ **中断中**：だれもいないよ。プレイヤーなら再開できるよ。
pause-expires = だれも戻らなければ、{ $when }にテーブルを閉じるよ。
pause-no-permission = ⏸️ **中断中**：Botの権限が足りなくなったよ。「チャンネルを見る」と「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）が必要なんだ。ゲームは残っているから、モデレーターに直してもらったら**再開**をタップしてね。
pause-thread-locked = ⏸️ **中断中**：このスレッドはロックされているよ。ゲームは残っているから、モデレーターに解除してもらったら**再開**をタップしてね。
pause-out-of-reach = ⏸️ **中断中**：このチャットでは、だれかがタップしたすぐあとしかBotは投稿できないんだ。ゲームは残っているから、**再開**をタップしてね。
pause-post-refused = ⏸️ **中断中**：Botの投稿がDiscordに止められたよ。AutoModのルールのせいかも。ゲームは残っているから、**再開**をタップしてもう一度試してね。
closed-finished = このゲームは終わったよ。
closed-ended = このゲームは途中で終わりになったよ。
ended-by = { $name }がこのゲームを終わりにしたよ。
    .moderator = モデレーターがこのゲームを終わりにしたよ。
closed-deserted = みんな抜けたから、このテーブルは閉じたよ。
closed-expired = 長いあいだだれも遊ばなかったから、このテーブルは閉じたよ。
closed-replaced = 新しいゲームが始まったから、このゲームは終わりにしたよ。
closed-channel-gone = このテーブルのチャンネルがなくなったよ。
closed-bot-removed = Botがこのサーバーから外されたから、このゲームは終わりになったよ。
closed-unreadable = このテーブルの記録が壊れていたよ。
closed-never-shown =
    ここには投稿できなくて、テーブルを開けなかったよ。
    - プライベートスレッドなら、Botを一度@メンションして入れてね。
    - ボイスチャンネルのチャットなら、モデレーターに頼んでBotに「接続」の権限をつけてもらってね。
    そのあともう一度試すか、別のチャンネルで始めてね。
    .outside = このサーバーではBotの返事があなたにしか見えないから、テーブルもほかの人に見えないんだ。ここで開くには、「外部のアプリを使用」の権限をもらうか、モデレーターにBotを追加してもらってね。練習なら今でも遊べるよ。
    .group = ここに投稿できなくて、テーブルを開けなかったよ。もう一度試してね。
closed-lost = 始まる前にこのテーブルを見失ったから、閉じたよ。
closed-unscored = 途中のゲームは記録に残らないよ。
closed-scored = そこまでの結果で、{ $names }の勝ちになるよ。
closed-match = マッチは{ $names }の勝ちだよ。

story-opened = 🃏 **{ $game }**
story-handover = { $old }に代わって{ $new }が入った。
note-timed-out = ⏰ { $name }は時間切れ。この番はCPUが代わるよ。
note-went-away = ⏰ { $name }は席を外しているみたい。戻るまでCPUが代わるよ。
note-came-back = { $name }が戻ってきた。
note-left = { $name }が抜けた。代わりにCPUが入るよ。
note-kicked = { $name }が外された。代わりにCPUが入るよ。
note-gave-up = { $name }は負けていたから、降参したことになるよ。
note-became-host = { $name }がホストになった。
sheet-title = **得点表** · { $total }点先取
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free = { $names }が抜けたよ。代わりの人がいなければ、CPUが入るね。
next-deal = 次のゲームは、プレイヤーならだれでも始められるよ。
next-deal-timed = 次のゲームは、プレイヤーならだれでも始められるよ。{ $when }になったら自動で始まるよ。
left-game =
    { $state ->
        [paused] ゲームを抜けたよ。テーブルは中断中で、あとから席に戻れるよ。
        [between] ゲームを抜けたよ。次のゲームまでに戻らなければ、代わりにCPUが入るよ。
        [match] ゲームを抜けたから、CPUが代わりに遊んでいるよ。次のゲームが始まるまでは席に戻れるよ。
       *[deal] ゲームを抜けたから、CPUが代わりに遊んでいるよ。このゲームが終わるまでは席に戻れるよ。
    }
    .over = あなたが抜けたゲームは、もう終わったよ。
took-over = 席と得点を引き継いだよ。次のゲームから、ここに手札が出るよ。
