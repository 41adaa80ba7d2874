button-join = 参加
button-leave = 退出
button-deal = 配る
button-house-rules = ローカルルール
button-computers = CPU
button-options = オプション
button-hand = 手札
button-rules = ルール
button-back = 席に戻る
button-resume = 再開
button-next-deal = 次の対戦へ
button-menu = メニュー
button-quit = ゲームから退出
button-ask-to-end = ゲームを終了…
button-kick = プレイヤーをキック…
button-bring-down = テーブルを下に移す
button-preferences = 個人設定
button-privacy = プライバシー
button-report-problem = 問題を報告
button-privacy-policy = プライバシーポリシー
button-new-thread = 新しいスレッドで開く
button-add-to-server = サーバーに追加
button-add-to-account = マイアプリに追加
button-claim-host = ホストを引き継ぐ
button-to-help = ヘルプに戻る
button-take-over = { $name }と交代
button-rematch = 再戦
button-new-table = 新しいテーブル
button-end = 終了する
button-keep = 続ける
button-add = 「{ $level }」を追加
button-remove = 外す
button-refresh = 更新
button-wait = 次から参加
button-stop-waiting = 予約をやめる
button-alerts-on = 募集通知を受け取る
button-alerts-off = 通知を止める
button-change = 変更
button-done = 完了
button-cancel = キャンセル
button-new-season = 新シーズン
button-start-season = 新シーズン開始
button-download = データをダウンロード
button-erase = データを削除
button-erase-for-good = 完全に削除
switch-on = オン ✓
switch-off = オフ

turn = { $name }の番です
turn-timed = { $name }の番です · { $when }まで
turn-warning = ⏰ { $name }の番です · お早めに！{ $when }にCPUが代打します
turn-computer = { $name }が考え中…
turn-stand-in = CPUが{ $name }の代打中…
seat = { $name } { count-cards }
seat-with-books = { $name } { count-cards }、{ $books }
pile =
    { $cards ->
        [0] 山札なし
       *[other] 山札 { $cards }枚
    }
table-coming = 🐟 少々お待ちください…
menu-title = ### メニュー
table-moved = 🐟 テーブルは下に移動しました。
match-so-far = { $total }点先取 · 前の対戦まで：{ $totals }
pause-nobody-here = ⏸️ **中断中**：誰もいません。プレイヤーなら再開できます。`/gofish start` で新しく始めるのは誰でもOKです。
    .buttons = ⏸️ **中断中**：誰もいません。プレイヤーなら再開できます。
pause-expires = このままだと{ $when }に、記録なしで終了します。
pause-no-permission = ⏸️ **中断中**：Botの権限が足りなくなりました。「チャンネルを見る」と「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）が必要です。ゲームは残っています。モデレーターに直してもらったら、**再開**をタップしてください。
pause-thread-locked = ⏸️ **中断中**：このスレッドはロックされています。ゲームは残っています。モデレーターに解除してもらったら、**再開**をタップしてください。
pause-out-of-reach = ⏸️ **中断中**：このチャットでは、誰かがタップした直後しか投稿できません。ゲームは残っています。**再開**をタップしてください。
pause-post-refused = ⏸️ **中断中**：投稿がDiscordに拒否されました。AutoModのルールが原因かもしれません。ゲームは残っています。**再開**をタップするともう一度試します。
closed-finished = このゲームは終わりました。
closed-ended = このゲームは途中で終了しました。
ended-by = { $name }がこのゲームを終了しました。
    .moderator = モデレーターがこのゲームを終了しました。
closed-deserted = 全員が退出したので、テーブルを閉じました。
closed-expired = 長いあいだ動きがなかったので、テーブルを閉じました。
closed-replaced = 新しいゲームが始まったので、このゲームは終了しました。
closed-channel-gone = このテーブルのチャンネルがなくなりました。
closed-bot-removed = Botがこのサーバーから外されたため、このゲームは終了しました。
closed-unreadable = このテーブルの記録が壊れていました。
closed-never-shown =
    ここには投稿できないため、テーブルを開けませんでした。
    - プライベートスレッドでは、Botを一度@メンションして追加してください。
    - ボイスチャンネルのチャットでは、モデレーターに頼んでBotに「接続」権限をつけてもらってください。
    そのあともう一度試すか、別のチャンネルで始めてください。
    .outside = このサーバーではBotの返信があなたにしか見えないため、ほかの人にテーブルが表示されません。ここで開くには、「外部のアプリを使用」権限か、モデレーターによるBotの追加が必要です。練習ならこのまま遊べます。
    .group = ここに投稿できなかったため、テーブルを開けませんでした。もう一度お試しください。
closed-lost = 始まる前にテーブルを見失ったため、閉じました。
closed-unscored = 途中の対戦は記録されません。
closed-scored = その時点の結果で、{ $names }の勝ちとして記録します。
closed-match = マッチは{ $names }の勝ちです。

story-opened = 🐟 **ゴーフィッシュ** · { $game }
story-handover = { $old }から{ $new }に交代。
note-timed-out = ⏰ { $name }が時間切れ。この番はCPUが代打。
note-went-away = ⏰ { $name }がまた時間切れ。戻るまでCPUが代打。
note-came-back = { $name }が戻った。
note-left = { $name }が退出。CPUが代打。
note-kicked = { $name }がキックされた。CPUが代打。
note-gave-up = { $name }は負けていたので、降参あつかい。
note-became-host = { $name }がホストになった。
sheet-title = **得点表** · { $total }点先取
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free = { $names }が抜けました。代わりの人がいなければCPUが入ります。
next-deal = 次の対戦は、プレイヤーなら誰でも始められます。
next-deal-timed = 次の対戦は、プレイヤーなら誰でも始められます。{ $when }には自動で始まります。
hand-moved = 🐟 手札は別のメッセージに移りました。
left-game =
    { $state ->
        [paused] 退出しました。テーブルは中断中です。あとで席に戻れます。
        [between] 退出しました。次の対戦までに戻らなければ、CPUが代わりに入ります。
        [match] 退出しました。CPUが代打中です。次の対戦が始まるまでは席に戻れます。
       *[deal] 退出しました。CPUが代打中です。この対戦が終わるまでは席に戻れます。
    }
    .over = 退出したゲームは、もう終わりました。
took-over = 席と得点を引き継ぎました。次の対戦から、ここに手札が表示されます。
