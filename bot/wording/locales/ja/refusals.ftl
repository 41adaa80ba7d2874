kicked =
    { $phase ->
        [lobby] { $name }をキックしました。
       *[play] { $name }をキックしました。CPUが代打します。
    }
kick-gives-up = { $name }を外しますか？いま負けているので降参とみなされ、あなたは勝てなくなります。
kick-kept = 誰も外していません。
kicked-computer = CPUはキックできません。配る前なら、ホストが**CPU**のボタンから外せます。
brought-down = テーブルをチャットの一番下に移します。
end-confirm =
    { $phase ->
        [lobby] このテーブルを閉じますか？
        [practice] 練習を終了しますか？記録はされません。
       *[play] 全員のゲームを終了しますか？終わった対戦はランキングに残ります。
    }
end-decided = もう逆転はできないので、この対戦は今の結果で記録されます。
end-forfeited = 負けている人が抜けたので、この対戦はトップの人の勝ちとして記録されます。
end-gives-up = いま負けているので、この対戦はあなたの負けとして記録されます。
end-gives-up-match = マッチで負けているので、終了するとトップの人の勝ちになります。
end-done =
    { $phase ->
        [practice] 練習を終了しました。`/gofish practice` でまた遊べます。
       *[play] テーブルを閉じました。
    }
    .buttons =
        { $phase ->
            [practice] 練習を終了しました。
           *[play] テーブルを閉じました。
        }
end-kept = このまま続けます。

refused-table-size = ゴーフィッシュは2〜6人で遊びます。友達を待つか、CPUを追加してください。
refused-no-such-dealer = 配れるのは、テーブルにいる人だけです。
refused-not-a-deck = カードは52枚すべて必要です。
refused-no-such-rule = そのローカルルールはありません。
refused-deal-all-with-two = 「配りきり」には3人以上必要です。2人だと必ず先手が勝ってしまいます。
refused-deal-all-with-pairs = 「ペア」と「配りきり」は一緒に使えません。聞く前にほとんどのペアができてしまいます。
refused-deal-all-with-early = 「早じまい」と「配りきり」は一緒に使えません。山札がないので、すぐ終わってしまいます。
refused-first-out-in-match = マッチは場に出した数で競うため、「早上がり勝ち」とは一緒に使えません。どちらかを選んでください。
refused-deal-over = この対戦は終わりました。**次の対戦へ**をタップしてください。
refused-not-your-turn = 今は{ $turn }の番です。
refused-asked-self = 自分には聞けません。ほかの人を選んでください。
refused-target-not-seated = その人はこのテーブルにいません。参加している人に聞いてください。
refused-target-has-no-cards = { $target }には手札がありません。ほかの人に聞いてください。
refused-rank-booked =
    { $ranks }はもう{ $unit ->
        [book] ブックになっています
       *[other] すべて場に出ています
    }。ほかのカードを聞いてください。
refused-rank-not-held =
    手札に{ $ranks }がありません。聞けるのは、持っている{ $deck ->
        [families] 家族
        [creatures] 生き物
       *[cards] 数字
    }だけです。
refused-suit-needed = ここではカードを1枚指定します。どれにするか選んでください。
refused-suit-not-allowed = ここでは1枚を指定せず、{ $ranks }をまとめて聞きます。
refused-card-held = { $wanted }は自分の手札にあります。持っていないカードを聞いてください。
refused-card-laid = { $wanted }はもう場に出ています。ほかのカードを聞いてください。
refused-no-table = ここにゲームはありません。`/gofish start` で始めましょう。ひとりなら `/gofish practice` で遊べます。
    .buttons = ここにゲームはありません。
refused-table-closed = そのゲームは終わりました。`/gofish start` で新しく始められます。
    .buttons = そのゲームは終わりました。最後のメッセージのボタンから新しく始められます。
refused-table-exists =
    このチャンネルにはもうテーブルがあります。{ $phase ->
        [lobby] そちらの**参加**をタップする
       *[play] そのゲームが終わるのを待つ
    }か、別の場所で始めてください。
refused-table-full = このテーブルは満席です。遊べるのは6人までです。
refused-already-seated = このテーブルには参加済みです。
refused-already-dealt = カードはもう配られています。
refused-not-dealt = カードはまだ配られていません。全員そろったら、{ $host }が**配る**をタップします。
refused-not-seated =
    このテーブルには参加していません。{ $phase ->
        [lobby] 遊ぶには**参加**をタップしてください。
       *[play] 観戦は自由です。`/gofish practice` で練習もできます。
    }
    .buttons =
        このテーブルには参加していません。{ $phase ->
            [lobby] 遊ぶには**参加**をタップしてください。
           *[play] 観戦は自由です。**メニュー**から練習もできます。
        }
refused-barred = キックされたため、このテーブルにはもう参加できません。
refused-away = CPUが代打中です。下のボタンで席に戻れます。
refused-already-left = このテーブルからは退出済みです。
refused-already-here = もう席についています。そのボタンは離席中の人用です。
refused-stale = 前の場面への操作だったので、何もしていません。今の状況はこちらです。
refused-not-your-button = それは、ほかの人か別のテーブルのボタンです。
refused-seat-taken = その席は、たった今埋まりました。
refused-host-only = それができるのは、ホストの{ $host }だけです。
refused-host-or-moderator-only = それができるのは、ホストの{ $host }かモデレーターだけです。
refused-host-idle = それができるのは、ホストの{ $host }だけです。ただ、しばらく動きがないのでホストを引き継げます。引き継ぐと全員に表示されます。
refused-host-active = ホストは{ $host }のままです。テーブルに動きがあるか、あなたには引き継げないテーブルです。
refused-too-many-tables = 同時にホストできるテーブルは{ $most }卓までです。どれかを最後まで遊ぶか、そのチャンネルで `/gofish end` を使って閉じてください。
    .buttons = 同時にホストできるテーブルは{ $most }卓までです。先にどれかを最後まで遊ぶか、閉じてください。
host-claimed =
    { $phase ->
        [lobby] ホストになりました。全員そろったら**配る**をタップしてください。
       *[play] ホストになりました。`/gofish kick` と `/gofish end` が使えます。
    }
    .buttons =
        { $phase ->
            [lobby] ホストになりました。全員そろったら**配る**をタップしてください。
           *[play] ホストになりました。**メニュー**からキックやゲームの終了ができます。
        }
refused-kicked-self = 自分はキックできません。`/gofish leave` で退出してください。
    .buttons = 自分はキックできません。**メニュー**から退出してください。
refused-not-at-table = その人はこのテーブルにいません。
refused-no-computer = そのCPUはこのテーブルにいません。
refused-still-in-play = まだ対戦中なので、カードは見せられません。
host-claimable = このまま動きがなければ、{ $when }からほかのプレイヤーがホストを引き継げます。
unknown-rank =
    { $deck ->
        [families] 「{ $text }」がどの家族かわかりません。`カニ` や `ラッコママ` のように入力してください。
        [creatures] 「{ $text }」がどの生き物かわかりません。`カニ` のような名前か、絵文字で入力してください。
       *[cards] 「{ $text }」がどの数字かわかりません。`2`〜`10`、`J`、`Q`、`K`、`A` か、`なな` のように入力してください。
    }
unknown-suit =
    { $deck ->
        [families] 「{ $text }」が家族の誰かわかりません。`パパ`、`ママ`、`にいさん`、`ねえさん` のどれかを入力してください。
       *[cards] 「{ $text }」がどのマークかわかりません。`スペード`、`ハート`、`ダイヤ`、`クラブ` のどれかを入力してください。
    }
did-you-mean = 読み取れず、まだ聞いていません。もしかして**{ $wanted }**ですか？
    .button = もしかして{ $wanted }？
    .from = 読み取れず、まだ聞いていません。{ $name }に**{ $wanted }**を聞きますか？
which-rank = 「{ $text }」は言語によって意味が違うため、まだ聞いていません。この中にありますか？
two-cards = 「{ $first }」と「{ $second }」は別のカードです。どちらかにしてください。
needs-a-server = それはサーバーかグループDMで使えます。ここでは `/gofish practice` で遊べます。
needs-permissions = ここでテーブルを開くには、Botに「**{ $missing }**」の権限が必要です。モデレーターに頼むか、別のチャンネルでお試しください。
permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-send-messages-in-threads = スレッドでメッセージを送信
permission-create-public-threads = 公開スレッドの作成
permission-attach-files = ファイルを添付
thread-locked = このスレッドはロックされているため、テーブルを開けません。モデレーターに解除してもらってください。
unknown-control = そのボタンは使えないため、何も変わっていません。今の状況は `/gofish hand` で確認できます。
    .buttons = そのボタンは使えないため、何も変わっていません。今の状況は**手札**ボタンで確認できます。
unknown-command = コマンドを実行できず、何も変わっていません。Discordを再起動してコマンドを更新してから、もう一度お試しください。
too-fast = 操作が速すぎて処理できませんでした。少し待ってからもう一度どうぞ。
restarting = 再起動中のため処理できませんでした。ゲームは無事です。少し待ってからもう一度どうぞ。
table-unreadable = 記録が壊れているため、このテーブルは続けられません。`/gofish start` で新しく始められます。
    .buttons = 記録が壊れているため、このテーブルは続けられません。アプリを追加している人が新しく始められます。
storage-trouble =
    { $trouble ->
        [full] Botのディスクがいっぱいで
        [locked] データベースがロックされていて
        [damaged] データベースが壊れていて
       *[other] データベースに接続できず
    }、{ $what ->
        [move] 今の手は反映されませんでした
       *[other] 処理できませんでした
    }。少し待ってからもう一度どうぞ。続くときはBotの運営者に知らせてください。
storage-unconfirmed = 保存中にデータベースとの接続が切れたため、反映されたかわかりません。少し待ってから `/gofish hand` で確認してください。
    .buttons = 保存中にデータベースとの接続が切れたため、反映されたかわかりません。少し待ってから**手札**ボタンで確認してください。
unexpected-error = Bot側でエラーが起きました。今の状況は `/gofish hand` で確認できます。
    .buttons = Bot側でエラーが起きました。今の状況は**手札**ボタンで確認できます。
