board-title = ## 🏆 ランキング · { $board }
board-nights = 大会
board-standard = 基本
board-pairs = ペア
board-practice = 練習
board-practice-pairs = ペアの練習
board-instead = 基本のランキングはまだ空っぽだから、こっちを見せるね。
board-quiet = その期間には、このランキングの記録がないよ。
board-empty = このランキングには、まだだれの記録もないよ。
board-nobody-qualifies =
    { $order ->
        [average] 平均を出すには{ $least }ゲーム必要だけど、そこまで遊んだ人はまだいないよ。
       *[rating] レートのある人はまだいないよ。レートがつくのは、CPUのいないゲームだけなんだ。
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **{ $place }位**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← あなた
board-not-played = あなたはまだこのランキングにのっていないよ。
board-hidden = あなたはランキングで非公開になっているよ。`/gofish privacy` で変えられるよ。
    .buttons = あなたはランキングで非公開になっているよ。**メニュー**の**プライバシー**で変えられるよ。
board-unlisted = モデレーターが、あなたをこのサーバーのランキングから外しているよ。
board-all-hidden = 遊んだ人はいるけど、このランキングに出せる人はいないよ。
board-unrated = CPUとのゲームにレートはつかないよ。下でほかの並び順を選んでね。
board-resets = { $when }にリセット
board-manage =
    ### ランキングにのせる人
    -# 外した人は、このサーバーのどのランキングにも出なくなるよ。記録は残るから、あとで戻せるよ。
board-manage-empty = ここには、まだだれの記録もないよ。
board-manage-id = ユーザーID { $id }
board-manage-gone = その人の記録は、もうここにはないよ。
board-take-off = 外す人を選ぶ…
    .done = { $name }をランキングから外したよ。
board-put-back = 戻す人を選ぶ…
    .done = { $name }をランキングに戻したよ。
board-page = { $page }/{ $pages }ページ
board-order = 並び順
board-period = 期間
order-books =
    { $unit ->
        [pair] ペア
       *[book] セット
    }が多い順
order-wins = 勝ちが多い順
order-average =
    1ゲームの平均{ $unit ->
        [pair] ペア
       *[book] セット
    }数（{ $least }ゲーム以上）
order-rating = レートが高い順
period-week = 今週
period-month = 今月
period-all = 通算
period-season =
    { $ago ->
        [0] 今シーズン（{ $number }）
       *[other] シーズン{ $number }
    }
count-wins = { $count }勝
count-deals = { $count }ゲーム
count-average = 平均{ $average }
count-rating = レート{ $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **ゲーム** { $deals }回遊んで{ $wins }勝
stats-matches =
    { $matches ->
        [0] **マッチ** まだなし
       *[other] **マッチ** { $matches }回遊んで{ $won }勝
    }
stats-books =
    {""}**そろえた数** { $books }（平均{ $average }）
    {""}**1ゲームの最高** { $best }
stats-asks =
    { $asks ->
        [0] **当たった割合** まだ聞いていないよ
       *[other] **当たった割合** { $asks }回聞いて{ $rate }%
    }
stats-lucky = **引き当て** { $count }回
stats-streak = **連勝** 今は{ $streak }、最高は{ $best }
stats-rating = **通算レート** { $rating }
stats-record = **あなたとの対戦** { $deals }ゲームで、この人の{ $ahead }勝{ $behind }敗{ $level }引き分け
stats-no-record = **あなたとの対戦** まだなし
stats-form = 最近のゲーム（古い順、★は勝ち）：{ $scores }
stats-empty = { $name }は、まだここで最後まで遊んだことがないよ。
    .mine = あなたは、まだここで最後まで遊んだことがないよ。
stats-computer = CPUの成績はつけていないよ。
stats-hidden = { $name }の成績は非公開だよ。

button-leaderboard = ランキング
button-stats = 成績
button-manage-board = 管理
button-previous = 前へ
button-next = 次へ
button-share = シェア
stats-titles = **大会での優勝** { $count }回 🏆
