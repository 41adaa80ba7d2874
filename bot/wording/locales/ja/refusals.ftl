kicked =
    { $phase ->
        [lobby] { $name }をこのテーブルから外したよ。
       *[play] { $name }をこのテーブルから外したよ。代わりにCPUが入るね。
    }
kick-gives-up = { $name }を外す？今は負けているから降参したことになって、このゲームには勝てなくなるよ。
kick-kept = だれも外していないよ。
kicked-computer = そのやり方ではCPUは外せないよ。ゲームの前なら、ホストが**CPU**のボタンから外せるよ。
brought-down = テーブルをチャットの一番下に移すね。
end-confirm =
    { $phase ->
        [lobby] このテーブルを閉じる？
        [practice] 練習を終わりにする？記録には残らないよ。
       *[play] みんなのゲームをここで終わりにする？最後まで遊んだゲームはランキングに残るよ。
    }
end-decided = もうだれもトップに追いつけないから、このゲームは今の結果で記録されるよ。
end-forfeited = 負けている人が降参したから、このゲームはトップの人の勝ちになるよ。
end-gives-up = 今は負けているから、このゲームはあなたの負けになるよ。
end-gives-up-match = マッチで負けているから、ここで終わるとトップの人の勝ちになるよ。
end-done =
    { $phase ->
        [practice] 練習を終わりにしたよ。
       *[play] テーブルを閉じたよ。
    }
end-kept = このまま続けるね。

way-newer-table = ここでは、もう新しいテーブルが開いているよ。
way-join = 遊ぶなら**参加**をタップしてね。
way-wait = このゲームを観戦して、次から入れるよ。
way-computer = ホストにCPUを外してもらえば、席が空くよ。
way-parent = { $channel } でなら、もうひとつテーブルを開けるよ。
button-watch = 観戦する
button-second-table = 別のテーブルで遊ぶ

refused-table-size = このゲームは2〜6人で遊ぶよ。友だちを待つか、CPUを入れてね。
refused-no-such-dealer = 配れるのは、テーブルにいる人だけだよ。
refused-not-a-deck = カードは52枚全部必要だよ。
refused-no-such-rule = そのローカルルールはないよ。
refused-deal-all-with-two = 「全部配る」は3人以上で遊んでね。2人だと、先に聞く人が必ず勝っちゃうんだ。
refused-deal-all-with-pairs = 「ペア」と「全部配る」はいっしょに使えないよ。聞く前に、ほとんどのペアができちゃうんだ。
refused-deal-all-with-early = 「早めに終わる」と「全部配る」はいっしょに使えないよ。山札がないから、すぐ終わっちゃうんだ。
refused-first-out-in-match = マッチは場に出した数で競うから、「早上がり勝ち」とはいっしょに使えないよ。どちらかを選んでね。
refused-at-once-with-pass-to-asked = 「みんな同時」には番がないから、「次は聞かれた人」とはいっしょに使えないよ。
refused-at-once-with-book-turn = 「みんな同時」では続けて聞けないから、「引いてそろえばもう1回」とはいっしょに使えないよ。
refused-deal-over = このゲームは終わったよ。**次のゲームへ**をタップして、マッチを続けてね。
refused-not-your-turn = 今は{ $turn }の番だよ。ちょっと待ってね。
refused-asked-self = 自分には聞けないよ。ほかの人を選んでね。
refused-target-not-seated = その人はこのテーブルにいないよ。参加している人に聞いてね。
refused-target-has-no-cards = { $target }には手札がないよ。ほかの人に聞いてね。
refused-rank-booked = { $ranks }はもう全部場に出ているよ。ほかのカードにしてね。
refused-rank-not-held = 手札に{ $ranks }がないよ。聞けるのは、自分も持っているものだけなんだ。
refused-suit-needed = ここではカードを1枚指定するよ。どれにするか選んでね。
refused-suit-not-allowed = ここでは1枚を指定しないで、{ $ranks }があるかどうかを聞くよ。
refused-card-held = { $wanted }は自分で持っているよ。足りないカードを選んでね。
refused-card-laid = { $wanted }はもう場に出ているよ。ほかのカードにしてね。
refused-no-such-card = そのカードはないよ。
refused-other-game = ここでは別のゲームをしているよ。
refused-no-table = ここにゲームはないよ。`/gofish start` で始めてね。ひとりなら `/gofish practice` で遊べるよ。
    .buttons = ここにゲームはないよ。
refused-table-closed = そのゲームはもう終わったよ。
refused-table-exists = このチャンネルには、もうテーブルがあるよ。
refused-table-full = このテーブルは満員だよ。遊べるのは6人までなんだ。
refused-already-seated = このテーブルには、もう参加しているよ。
refused-already-dealt = カードはもう配ってあるよ。
refused-not-dealt = カードはまだ配っていないよ。みんな集まったら、{ $host }さんが**配る**をタップするよ。
refused-not-seated = あなたはこのテーブルに参加していないよ。
refused-barred = このテーブルから外されたから、もうここでは遊べないよ。
refused-away = 今はCPUが代わりに遊んでいるよ。席に戻ることもできるよ。
refused-see-below = 今の操作はできなかったよ。
refused-already-left = このテーブルは、もう抜けているよ。
refused-already-here = もうゲームに入っているよ。
refused-stale = それは前の場面のボタンだから、何もしなかったよ。今の手札はこれだよ。
refused-too-many-plans = もう3つ予約してあるよ。予約できるのは3つまでなんだ。
refused-not-your-button = それは、ほかの人か別のテーブルのボタンだよ。
refused-seat-taken = その席には、たった今ほかの人が座ったよ。
refused-host-only = それができるのは、ホストの{ $host }さんだけだよ。
refused-host-or-moderator-only = それができるのは、ホストの{ $host }さんかモデレーターだけだよ。
refused-host-idle = それができるのは、ホストの{ $host }さんだけだよ。でも、しばらく動きがないから、あなたがホストを代われるよ。代わったことは、みんなに伝わるよ。
refused-host-active = ホストはまだ{ $host }さんだよ。今は代われないんだ。
refused-too-many-tables = 1人で同時に開けるテーブルは{ $most }個までだよ。先にどれかを最後まで遊ぶか、閉じてね。
host-claimed =
    あなたがホストになったよ。{ $phase ->
        [lobby] みんな集まったら**配る**をタップしてね。
       *[play] プレイヤーを外したり、ゲームを終わりにしたりできるよ。
    }
refused-kicked-self = 自分は外せないけど、抜けることはできるよ。
refused-not-at-table = その人はこのテーブルにいないよ。
refused-no-computer = そのCPUはこのテーブルにいないよ。
refused-still-in-play = そのゲームはまだ途中だから、カードは見せられないよ。
host-claimable = { $when }までホストが何もしなければ、ほかのプレイヤーが代われるよ。
unknown-rank =
    { $deck ->
        [families] 「{ $text }」がどの家族かわからないよ。`カニ` や `ラッコママ` のように書いてね。
        [creatures] 「{ $text }」がどの生き物かわからないよ。`カニ` のような名前か、絵文字で書いてね。
       *[cards] 「{ $text }」がどのカードかわからないよ。`2`〜`10`、`J`、`Q`、`K`、`A` か、`なな` のように書いてね。
    }
unknown-suit =
    { $deck ->
        [families] 「{ $text }」が家族のだれかわからないよ。`パパ`、`ママ`、`あに`、`あね` のどれかにしてね。
       *[cards] 「{ $text }」がどのマークかわからないよ。`スペード`、`ハート`、`ダイヤ`、`クラブ` のどれかにしてね。
    }
did-you-mean = うまく読めなかったから、まだ聞いていないよ。もしかして**{ $wanted }**のこと？
    .button = もしかして{ $wanted }？
    .from = うまく読めなかったから、まだ聞いていないよ。{ $name }に**{ $wanted }**があるか聞く？
which-rank = 「{ $text }」は言語によって意味が違うから、まだ聞いていないよ。この中にある？
two-cards = 「{ $first }」と「{ $second }」は別のカードだよ。どちらかにしてね。
needs-a-server = それはサーバーかグループDMでしか使えないよ。ここではCPUと遊べるよ。
needs-permissions = ここでテーブルを開くには、Botに「**{ $missing }**」の権限が必要だよ。モデレーターに頼むか、別のチャンネルで試してね。
permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-send-messages-in-threads = スレッドでメッセージを送信
permission-create-public-threads = 公開スレッドの作成
permission-attach-files = ファイルを添付
thread-locked = このスレッドはロックされていて、テーブルを開けないよ。モデレーターに解除してもらってね。
unknown-control = そのボタンは使えないから、何も変わっていないよ。今の様子は `/gofish hand` で見てね。
    .buttons = そのボタンは使えないから、何も変わっていないよ。今の様子は**手札**ボタンで見てね。
unknown-command = コマンドを実行できなかったから、何も変わっていないよ。Discordを再起動してコマンドを更新してから、もう一度試してね。
too-fast = 速すぎて、今のはできなかったよ。少し待ってから、もう一度試してね。
restarting = 再起動中で、今のはできなかったよ。ゲームは無事だから、少し待ってもう一度試してね。
table-unreadable = 保存したゲームが読めなくなったから、このテーブルは続けられないよ。
storage-trouble =
    { $trouble ->
        [full] Botのディスクがいっぱいで
        [locked] データベースがロックされていて
        [damaged] データベースが壊れていて
       *[other] データベースにつながらなくて
    }、{ $what ->
        [move] 今の質問はできなかったよ
       *[other] 今のはできなかったよ
    }。少し待ってから、もう一度試してね。直らなければ、Botを運営している人に知らせてね。
storage-unconfirmed = 保存中にデータベースとの接続が切れて、うまくいったかわからないんだ。少し待ってから、`/gofish hand` で確かめてね。
    .buttons = 保存中にデータベースとの接続が切れて、うまくいったかわからないんだ。少し待ってから、**手札**ボタンで確かめてね。
unexpected-error = ごめん、Botのほうでエラーが起きたよ。今の様子は `/gofish hand` で見てね。
    .buttons = ごめん、Botのほうでエラーが起きたよ。今の様子は**手札**ボタンで見てね。
