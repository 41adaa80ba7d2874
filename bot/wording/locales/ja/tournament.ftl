tournament-title = ## 🏆 ゴーフィッシュ大会
tournament-pitch = 3〜5人のテーブルで{ $rounds }ラウンド戦って、上位の人が決勝に進むよ。
tournament-scoring = テーブルでの順位が高いほど点がもらえて、1位なら{ $points }点だよ。
    .ties = テーブルで同じ順位の人は、点を山分けするよ。順位表で同点なら、そろえた{ unit }が多い人が上だよ。人数の多いテーブルでそろえた分ほど、大きく数えるんだ。それも同じなら、くじで決めるよ。決勝が同点なら、順位表で決まるよ。
    .brackets = 自分で開いた順位表では、かっこの中の数でどちらが上かわかるよ。
    .absence = 最後をCPUに代わってもらうと0点で、参加し直すまでお休みになるよ。
tournament-host = ホストは{ $name }さんだよ。
tournament-lobby =
    { $lacking ->
        [0] みんな集まったら、ホストが「開始」をタップしてね。
       *[other] あと{ $lacking }人必要だよ。
    }
tournament-round = 今は**第{ $round }ラウンド**だよ（全{ $rounds }ラウンド）。
    .final = 今は**決勝**の最中だよ。
tournament-break = **第{ $round }ラウンド**は{ $when }に始まるよ。それまでは、参加するのも抜けるのも自由だよ。
    .final = **決勝**は{ $when }に始まるよ。残っている上位{ $count }人が進むよ。
    .too-few = **人数が足りなくなったよ**。{ $when }までに集まらなければ、順位表で優勝を決めるね。
tournament-over = 🏆 { $name }が優勝したよ。
tournament-closed-ended = この大会は、優勝が決まらないまま終わりになったよ。
tournament-closed-deserted = みんな抜けたから、この大会に優勝者はいないよ。
tournament-closed-expired = 長いあいだ動きがなかったから、この大会は終わりにしたよ。
tournament-closed-channel-gone = この大会のチャンネルがなくなったよ。
tournament-closed-bot-removed = Botがこのサーバーから外されたから、この大会は終わりになったよ。
tournament-closed-never-shown = ここには投稿できなくて、大会を開けなかったよ。別のチャンネルで試してね。
tournament-standings = **順位表**
    .before-final = **決勝前の順位表**
tournament-row = { $place }. { $name } · { $points }点
tournament-out = { $name }（お休み）
tournament-table = 第{ $round }ラウンド · テーブル{ $number }
    .final = 決勝
tournament-table-row =
    { $state ->
        [opening] { $table } · 準備中…
        [paused] { $table } · 中断中
        [finished] { $table } ✓
        [ended] { $table } · 途中で終了
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **中断中**：Botの権限が足りなくなったよ。「チャンネルを見る」「メッセージを送信」「公開スレッドの作成」「スレッドでメッセージを送信」が必要なんだ。得点は残っているから、モデレーターに直してもらったら**再開**をタップしてね。
tournament-pause-thread-locked = ⏸️ **中断中**：テーブルのスレッドがロックされているよ。得点は残っているから、モデレーターに解除してもらったら**再開**をタップしてね。
tournament-pause-post-refused = ⏸️ **中断中**：Botの投稿かスレッドが、止められたか消されたよ。AutoModのせいかも。得点は残っているから、**再開**をタップしてもう一度試してね。
tournament-resumed = もう一度やってみるね。
tournament-champion = ## 🏆 優勝：{ $name }
tournament-won =
    .final = 決勝に勝って、{ $players }人のトップに立ったよ。
    .tie = 決勝が同点だったから、順位表で決まったよ。参加したのは{ $players }人。
    .no-final = 決勝の人数が足りなかったから、順位表で決まったよ。参加したのは{ $players }人。
    .no-finalist = 決勝に最後まで残った人がいなかったから、順位表で決まったよ。参加したのは{ $players }人。
    .as-it-stood = 決勝が打ち切られたとき、トップだったよ。参加したのは{ $players }人。
tournament-final-result = 決勝：{ $results }
tournament-final-cut-short = 決勝は途中で終わったよ。
tournament-finalist = { $name } { $books }
    .forfeited = { $name } 途中で抜けた
tournament-call-heading = 🐟 ゴーフィッシュ大会 · { $table }
tournament-call = { $names }のみなさん、テーブルは下のスレッドだよ。
    .moved = { $names }のみなさん、スレッドが消されたから、下のスレッドで続けるよ。ゲームはそのまま残っているよ。
pause-thread-gone = ⏸️ **中断中**：このテーブルのスレッドが消されたよ。ゲームはそのまま、新しいスレッドに移すね。
closed-tournament-table = 途中のゲームはランキングに入らないよ。
button-standings = 順位表
tournament-button-join = 参加
tournament-button-leave = 抜ける
tournament-button-start = 開始
tournament-button-next-round = 次のラウンド
tournament-button-mine = 自分の席
tournament-button-standings = 順位表
tournament-button-scoring = 点のつけ方
tournament-button-resume = 再開
tournament-button-manage = 管理
tournament-button-ask-to-end = 大会を終了…
tournament-button-end = 大会を終了
tournament-button-ask-to-end-table = テーブルを終了…
tournament-button-end-table = テーブルを終了
tournament-button-keep = 続ける
tournament-link = 大会へ
    .table = 自分のテーブルへ
tournament-opened = 大会を開いたよ。みんな集まったら**開始**をタップしてね。自分は出ないでホストだけするなら、**抜ける**をタップしてね。
tournament-exists = **このチャンネルには、もう大会があるよ**。もうひとつ開くなら、別のチャンネルを使ってね。
tournament-hidden = -# ランキングでは非公開にしていても、大会ではテーブルと同じように名前が出るよ。
tournament-me = 参加しているよ。次のラウンドが始まったら、テーブルに呼ぶね。
    .before-final = 参加しているよ。決勝に進めたら呼ぶね。
    .seated = あなたのテーブルは { $table } だよ。そこで**手札**をタップすると、カードが見られるよ。
    .opening = あなたの席は**{ $table }**だよ。まだ準備中なんだ。
    .not-in-final = 決勝には出られないけど、観戦はできるよ。順位表の**別のゲームで遊ぶ**をタップしてもいいよ。
    .out = 今はお休み中だよ。得点は残っているよ。
    .watching = あなたはこの大会に参加していないよ。
tournament-my-place = あなたは{ $points }点で、{ $count }人中**{ $place }位**だよ。
tournament-scoring-title = ### 点のつけ方 · { $game }
tournament-manage = ### 大会の管理
    .kick = プレイヤーを外すには、大会のチャンネルで `/gofish kick` を使ってね。
    .kick-buttons = ホストかモデレーターなら、プレイヤーを外せるよ。
tournament-kicked = { $name }を外したよ。この大会には、もう参加できないよ。
tournament-end = 優勝を決めずに、大会を終わりにする？開いているテーブルも閉じるよ。最後まで遊んだゲームはランキングに残るよ。
    .lobby = この大会を中止する？
    .table = **{ $table }**を終わりにする？大会の点は今の順位でつくよ。ランキングに入るのは、もうだれもトップに追いつけないときだけだよ。
    .table-done = そのテーブルは終わりにしたよ。大会は続くよ。
    .kept = 大会はこのまま続けるね。
tournament-needs-a-server = 大会はテーブルごとにスレッドを使うから、サーバーでしか開けないよ。
tournament-needs-the-bot = 大会はテーブルごとにスレッドを作るから、Botがこのサーバーに入っていないと開けないよ。モデレーターに追加してもらってね。
tournament-needs-a-channel = 大会はテーブルごとにスレッドを使うけど、ここでは作れないよ。ふつうのテキストチャンネルで開いてね。
tournament-needs-permissions = ここで大会を開くには、Botに「**{ $missing }**」の権限が必要だよ。モデレーターに頼んでね。
refused-tournament-over = その大会はもう終わったよ。
refused-tournament-full = この大会は満員だよ。参加できるのは60人までなんだ。
refused-tournament-too-few = 大会には4人以上必要だよ。
refused-tournament-too-late = この大会の受付はもう終わったよ。観戦ならできるよ。
refused-tournament-too-many = 1人で同時に開ける大会は3つまでだよ。先にどれかを最後まで進めるか、終わりにしてね。
refused-tournament-barred = この大会から外されたから、もう参加できないよ。
refused-tournament-not-in = あなたはこの大会に参加していないよ。
refused-tournament-no-such-player = その人はこの大会に参加していないよ。
refused-tournament-host-only = それができるのは、大会のホストかモデレーターだけだよ。
refused-tournament-own-gain = あなたもこの大会に出たから、それをすると自分の順位が変わるかもしれないよ。出ていないモデレーターに頼んでね。
refused-tournament-host-starts = 大会を始めるのは、ホストかモデレーターだよ。5分間だれも出入りしなければ、参加者ならだれでも始められるよ。
refused-tournament-host-hurries = 次のラウンドは、もうすぐ自動で始まるよ。早く始められるのは、ホストかモデレーターだけだよ。
refused-tournament-round-begun = そのラウンドはもう始まっているよ。
refused-tournament-table-over = そのテーブルはもう終わっているよ。
