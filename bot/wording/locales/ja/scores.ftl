board-title = ## 🏆 ランキング · { $board }
board-standard = 標準
    .empty = ここにはまだ対戦の記録がありません。
    .start = `/gofish start` でテーブルを開きましょう。
    .start-buttons = 1戦終えるとランキングに載ります。
board-pairs = ペア
    .empty = ここにはまだペアの対戦の記録がありません。
    .start = `/gofish start プリセット:ペア` で遊べます。
    .start-buttons = ホストが**ローカルルール**で「ペア」を選べます。
board-practice = 練習
    .empty = ここにはまだ、ひとりで遊んだ記録がありません。
    .start = `/gofish practice` で遊べます。
    .start-buttons = ひとりでCPUと対戦した分が載ります。
board-practice-pairs = ペア練習
    .empty = ここにはまだ、ひとりでペアを遊んだ記録がありません。
    .start = `/gofish practice プリセット:ペア` で遊べます。
    .start-buttons = ひとりでCPUと「ペア」で対戦した分が載ります。
board-instead = 標準のランキングは空なので、こちらを表示します。
board-quiet = この期間の記録は、まだこのランキングにありません。
    .past = そのシーズンの記録は、このランキングにありません。
board-nobody-qualifies =
    { $order ->
        [average] 平均を出すには{ $least }戦必要ですが、まだ誰も届いていません。
       *[rating] まだ誰にもレートがありません。レートがつくのはCPUのいない対戦だけです。
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **{ $place }位**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← あなた
board-not-played = あなたはまだこのランキングに載っていません。
board-hidden = あなたはランキングで非公開です。`/gofish privacy` で変更できます。
    .buttons = あなたはランキングで非公開です。**メニュー**の**プライバシー**で変更できます。
board-unlisted = モデレーターにより、このサーバーのランキングから外されています。
board-all-hidden = 遊んだ人はいますが、全員が非表示です。
board-unrated = CPUとの対戦にレートはつきません。下で別の並び順を選んでください。
board-resets = { $when }にリセット
board-manage =
    ### ランキングに載せる人
    -# 外した人は、このサーバーのどのランキングにも表示されません。記録は残り、あとで戻せます。
board-manage-empty = ここにはまだ誰の記録もありません。
board-manage-id = ユーザーID { $id }
board-manage-page = { $page }/{ $pages }ページ（名前順）
board-manage-gone = その人の記録は、もうここにありません。
board-take-off = 外す人を選ぶ…
    .done = { $name }をランキングから外しました。
board-put-back = 戻す人を選ぶ…
    .done = { $name }をランキングに戻しました。
board-page = { $page }/{ $pages }ページ
board-order = 並び順
board-period = 期間
order-books =
    { $unit ->
        [pair] ペア数
       *[book] ブック数
    }
order-wins = 勝利数
order-average =
    平均{ $unit ->
        [pair] ペア
       *[book] ブック
    }数（{ $least }戦以上）
order-rating = レート
period-week = 今週
period-month = 今月
period-all = 通算
period-season =
    { $ago ->
        [0] シーズン{ $number }（開催中）
       *[other] シーズン{ $number }
    }
count-wins = { $count }勝
count-deals = { $count }戦
count-average = 平均{ $average }
count-rating = レート{ $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **対戦** { $deals }戦{ $wins }勝
stats-matches =
    { $matches ->
        [0] **マッチ** まだなし
       *[other] **マッチ** { $matches }回中{ $won }勝
    }
stats-books =
    {""}**獲得** { $books }（平均{ $average }）
    {""}**1戦の最高** { $best }
stats-asks =
    { $asks ->
        [0] **当たり率** まだ質問なし
       *[other] **当たり率** { $rate }%（質問{ $asks }回）
    }
stats-lucky = **引き当て** { $count }回
stats-streak = **連勝** 現在{ $streak }、最高{ $best }
stats-rating = **通算レート** { $rating }
stats-record = **あなたに対して** { $deals }戦{ $ahead }勝{ $behind }敗{ $level }分
stats-no-record = **あなたに対して** まだ対戦なし
stats-form = 最近の対戦（古い順、★は勝ち）：{ $scores }
stats-empty = { $name }には、まだここでの戦績がありません。`/gofish start` で誘ってみましょう。
    .mine = まだここでの戦績がありません。`/gofish practice` で練習するか、`/gofish start` で友達と遊びましょう。
    .buttons = { $name }には、まだここでの戦績がありません。
    .mine-buttons = まだここでの戦績がありません。
stats-computer = CPUに戦績はありません。あなたのCPU戦の記録は `/gofish stats` で見られます。
    .buttons = CPUに戦績はありません。
stats-hidden = { $name }の戦績は非公開です。

button-leaderboard = ランキング
button-stats = 戦績
button-manage-board = 管理
button-previous = 前へ
button-next = 次へ
button-share = シェア
stats-titles = **大会優勝** { $count }回 🏆
