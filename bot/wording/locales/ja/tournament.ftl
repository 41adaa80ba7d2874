tournament-title = ## 🏆 ゴーフィッシュ大会
tournament-pitch = 3〜5人のテーブルで{ $rounds }ラウンド戦い、上位者が決勝に進みます。
tournament-scoring = 各テーブルの1位は{ $points }点、最下位は0点で、その間は等間隔です。同順位は山分けします。
    .ties = 同点なら「{ $unit ->
            [pair] ペア
            [family] 家族
           *[book] ブック
        }数×テーブルの人数」が多い順、それも同じなら抽選です。決勝が同点なら、順位表で上の人が優勝です。
    .brackets = 同点のときは、まず（ ）内の数で比べます。
    .absence = CPUの代打のまま終わると0点で、参加し直すまで欠場になります。
tournament-host = ホストは{ $name }です。
tournament-lobby =
    { $lacking ->
        [0] 全員そろったら、ホストが「開始」をタップします。
       *[other] あと{ $lacking }人必要です。
    }
tournament-round = **第{ $round }ラウンド**が進行中です（全{ $rounds }ラウンド）。
    .final = **決勝**が進行中です。
tournament-break = **第{ $round }ラウンド**は{ $when }開始です。それまでは参加も退出もできます。
    .final = **決勝**は{ $when }開始です。残っている上位{ $count }人が進みます。
    .too-few = **人数が足りません**。参加者が増えなければ、{ $when }に今の順位で終了します。
tournament-over = 🏆 { $name }が優勝しました。
tournament-closed-ended = この大会は、優勝者なしで終了しました。
tournament-closed-deserted = 全員が退出したので、この大会は優勝者なしです。
tournament-closed-expired = 長いあいだ動きがなかったので、大会を終了しました。
tournament-closed-channel-gone = この大会のチャンネルがなくなりました。
tournament-closed-bot-removed = Botがこのサーバーから外されたため、この大会は終了しました。
tournament-closed-never-shown = ここには投稿できないため、大会を開けませんでした。別のチャンネルでお試しください。
tournament-standings = **順位表**
    .before-final = **決勝前の順位**
tournament-row = { $place }. { $name } · { $points }点
    .level = **{ $points }点**：{ $names }
tournament-out = { $name }（欠場）
tournament-table = 第{ $round }ラウンド · テーブル{ $number }
    .final = 決勝
tournament-table-row =
    { $state ->
        [opening] { $table } · 準備中…
        [paused] { $table } · 中断中
        [finished] { $table } ✓
        [ended] { $table } · 途中終了
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **中断中**：Botの権限が足りなくなりました。「チャンネルを見る」「メッセージを送信」「公開スレッドの作成」「スレッドでメッセージを送信」が必要です。得点は残っています。モデレーターに直してもらったら、**再開**をタップしてください。
tournament-pause-thread-locked = ⏸️ **中断中**：テーブルのスレッドがロックされています。得点は残っています。モデレーターに解除してもらったら、**再開**をタップしてください。
tournament-pause-post-refused = ⏸️ **中断中**：Botの投稿かスレッドが、拒否または削除されました。AutoModが原因かもしれません。得点は残っています。**再開**をタップするともう一度試します。
tournament-resumed = もう一度試しています。
tournament-champion = ## 🏆 優勝：{ $name }
tournament-won =
    .final = 決勝を制して、{ $players }人の頂点に立ちました。
    .tie = 決勝は同点。順位表の差で、{ $players }人の頂点に立ちました。
    .no-final = 人数不足で決勝はなし。順位表により、{ $players }人の頂点に立ちました。
    .no-finalist = 決勝を最後まで戦った人がいないため、順位表により、{ $players }人の頂点に立ちました。
    .as-it-stood = 決勝の打ち切り時点で首位。{ $players }人の頂点に立ちました。
tournament-final-result = 決勝：{ $results }
tournament-final-cut-short = 決勝は途中で終了しました。
tournament-finalist = { $name } { $books }
    .forfeited = { $name } 退出
tournament-call-heading = 🐟 ゴーフィッシュ大会 · { $table }
tournament-call = { $names } テーブルは下のスレッドです。
    .moved = { $names } スレッドが削除されたため、下のスレッドで続けます。対戦はそのまま残っています。
pause-thread-gone = ⏸️ **中断中**：このテーブルのスレッドが削除されました。ゲームはそのまま、新しいスレッドに移ります。
closed-tournament-table = 途中の対戦はランキングに記録されません。
button-standings = 順位表
tournament-button-join = 参加
tournament-button-leave = 退出
tournament-button-start = 開始
tournament-button-next-round = 次のラウンド
tournament-button-mine = 自分の席
tournament-button-standings = 順位表
tournament-button-scoring = 配点
tournament-button-resume = 再開
tournament-button-manage = 管理
tournament-button-ask-to-end = 大会を終了…
tournament-button-end = 大会を終了
tournament-button-ask-to-end-table = テーブルを終了…
tournament-button-end-table = テーブルを終了
tournament-button-keep = 続ける
tournament-link = 大会へ
    .table = 自分のテーブルへ
tournament-opened = 大会を開きました。全員そろったら**開始**をタップしてください。出場せずホストだけするなら、**退出**をタップします。
tournament-exists = **このチャンネルにはもう大会があります**。もうひとつ開くなら、別のチャンネルでどうぞ。
tournament-hidden = -# ランキングでは非公開ですが、大会ではテーブルと同じく名前が表示されます。
tournament-me = 参加中です。次のラウンドが始まったら、テーブルにお呼びします。
    .before-final = 参加中です。決勝に進んだらお呼びします。
    .seated = あなたのテーブルは { $table } です。カードはそちらの**手札**ボタンで見られます。
    .opening = あなたの席は**{ $table }**です。まだ準備中です。
    .not-in-final = 決勝には進めませんでしたが、観戦は自由です。
    .out = 欠場中です。得点は残っています。
    .watching = この大会には参加していません。
tournament-my-place = あなたは{ $count }人中**{ $place }位**、{ $points }点です。
tournament-scoring-title = ### 配点 · { $game }
tournament-manage = ### 大会の管理
    .kick = キックするには、大会のチャンネルで `/gofish kick` を使ってください。
    .kick-buttons = ホストかモデレーターは、プレイヤーをキックできます。
tournament-kicked = { $name }をキックしました。この大会にはもう参加できません。
tournament-end = 優勝者なしで大会全体を終了しますか？進行中のテーブルも閉じます。終わった対戦はランキングに残ります。
    .lobby = この大会を中止しますか？
    .table = **{ $table }**を終了しますか？今の順位で大会の得点がつきます。ランキングに記録されるのは、勝負がついている場合だけです。
    .this-table = このテーブルを終了しますか？今の順位で大会の得点がつきます。ランキングに記録されるのは、勝負がついている場合だけです。
    .table-done = そのテーブルを終了しました。大会は続きます。
    .kept = 大会を続けます。
tournament-needs-a-server = 大会はテーブルごとにスレッドを使うため、サーバーでしか開けません。
tournament-needs-the-bot = 大会ではテーブルごとにスレッドを作るため、Botがこのサーバーに参加している必要があります。モデレーターに追加してもらってください。
tournament-needs-a-channel = 大会はテーブルごとにスレッドを使いますが、ここでは作れません。通常のテキストチャンネルで開いてください。
tournament-needs-permissions = ここで大会を開くには、Botに「**{ $missing }**」の権限が必要です。モデレーターに頼んでください。
refused-tournament-over = その大会は終わりました。
refused-tournament-full = この大会は満員です。参加できるのは60人までです。
refused-tournament-too-few = 大会には4人以上必要です。
refused-tournament-too-late = この大会の参加受付は終わりました。観戦は自由です。
refused-tournament-too-many = 同時にホストできる大会は3つまでです。先にどれかを最後まで進めるか、終了してください。
refused-tournament-barred = キックされたため、この大会にはもう参加できません。
refused-tournament-not-in = この大会には参加していません。
refused-tournament-no-such-player = その人はこの大会に参加していません。
refused-tournament-host-only = それができるのは、大会のホストかモデレーターだけです。
refused-tournament-own-gain = あなたはこの大会の出場者なので、自分の順位に影響する操作はできません。出場していないモデレーターに頼んでください。
refused-tournament-host-starts = 大会はホストかモデレーターが開始します。5分間誰も出入りしなければ、参加者なら誰でも開始できます。
refused-tournament-host-hurries = 次のラウンドはまもなく自動で始まります。早められるのは、ホストかモデレーターだけです。
refused-tournament-round-begun = そのラウンドはもう始まっています。
refused-tournament-table-over = そのテーブルはもう終わっています。
