gofish-call-lobby = 🐟 { $name }さんがゴーフィッシュのテーブルを開いたよ（{ $game }）。
gofish-call-friend = 🐟 { $name }さんからゴーフィッシュに招待されたよ（{ $game }）。
gofish-story-opened = 🐟 **ゴーフィッシュ** · { $game }
gofish-thread-name = { $name }さんのゴーフィッシュ · { $game }
gofish-pause-nobody-here = ⏸️ **中断中**：だれもいないよ。プレイヤーなら再開できるよ。`/gofish start` で新しく始めるのは、だれでもOK。
    .buttons = ⏸️ **中断中**：だれもいないよ。プレイヤーなら再開できるよ。

story-game-number = { $deal }回戦！
story-dealt =
    { $who ->
        [you] あなた
       *[other] { $name }
    }がカードを配った。
# A haul or a miss may come last, so each has its own verb: AdaはBramから7 7をゲット、CleoのKはハズレ。
story-took =
    { $who ->
        [you] あなた
       *[other] { $name }
    }は{ $hauls }。
story-haul =
    { $who ->
        [you] あなた
       *[other] { $name }
    }から{ $cards }をゲット
story-cards = **{ FORM($cards, "noun") }**
story-none =
    { $who ->
        [you] あなた
       *[other] { $name }
    }の{ $wanted }はハズレ
story-no-more =
    { $who ->
        [you] あなた
       *[other] { $name }
    }の{ $wanted }はもうなし
story-asked =
    { $who ->
        [you] あなたが{ $target }
        [asks-you] { $name }があなた
       *[other] { $name }が{ $target }
    }に「{ $wanted }{ FORM($wanted, "gender") ->
        [person] いる
       *[thing] ある
    }？」{ $answer }
story-go-fish = ゴーフィッシュ！
story-no-luck =
    { $deck ->
        [families] お留守です！
       *[cards] 残念、ハズレ。
    }
story-round = **ラウンド{ $number }**
story-too-late = 間に合わなかった！
    .quicker =
        💨 間に合わず！{ $who ->
            [you] あなた
           *[other] { $name }
        }のほうが早かった！
story-beaten =
    💨 { $who ->
        [you] あなた
       *[other] { $name }
    }が先に取っていた！
story-robbed =
    😈 { $who ->
        [you] あなた
       *[other] { $name }
    }は横取りされた！
story-lucky = 🍀 **{ $card }**を引き当てた！
story-you-drew = **{ $cards }**を引いた。
story-book =
    { $unit ->
        [pair] ✨ **{ $ranks }のペアができた！**
        [family] ✨ **{ $rank }の家族がそろった！**
       *[book] ✨ **{ $ranks }がそろった！**
    }
story-laid =
    ✨ { $who ->
        [you] あなた
       *[other] { $name }
    }が**{ $unit ->
        [pair] { $ranks }のペア
        [family] { $rank }の家族
       *[book] { $ranks }のセット
    }**を出した！
story-refilled = { $name }は手札がなくなり、{ $count }枚引いた。
    .you = 手札がなくなり、**{ $cards }**を引いた。
story-remark = { $face } { $name }「{ $words }」
story-out =
    { $who ->
        [you] あなた
       *[other] { $name }
    }は上がり。

news-taken = { $name }に**{ $cards }**を取られた。
    .call = { $name }さんに{ $cards }取られたよ。
    .several = { $giver }さんは{ $name }さんに{ $cards }取られたよ。
news-wants = { $name }は{ $ranks }がほしいって。
news-stand-in = 🤖 CPUが代わりに聞いておいたよ。
    .got = 🤖 CPUが代わりに聞いて、**{ $cards }**が手に入ったよ。
hand = 手札：{ $cards }
hand-empty = 手札はないよ。
hand-waiting = { $name }を待っているよ…
hand-out = あなたは上がり！場に出した分は、ちゃんと点になるよ。
hand-deal-over = ゲームは終わったよ。結果はチャットを見てね。
score-figure = { $name } **{ $count }**
    .mine = あなた **{ $count }**
score-books = { unit }：{ $figures }
score-seat = { $name }：{ $books }
score-cards = 枚数：{ $figures }
score-deadline = { $when }までに聞いてね
ask-now = **あなたの番！**
ask-again = **もう1回！**
ask-round =
    {""}**ラウンド{ $number }！** { $who ->
        [you] あなたからだよ。
       *[other] { $name }からだよ。
    }
ask-anyone = 相手とカードを選ぼう。
ask-them = { $name }に聞くカードを選ぼう。
ask-whom = **{ $wanted }**があるか、だれに聞く？
ask-which = どの1枚にする？
label-player = { $name } · { count-cards }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
button-suggestion =
    { FORM($wanted, "gender") ->
        [person] { $name }、{ $wanted }は？
       *[thing] { $name }に{ $wanted }を聞く
    }
button-more = くわしく
button-to-hand = 手札に戻る
button-earlier = 前へ
button-later = 次へ
suggestion-held =
    { $count ->
        [0] 手札に{ $ranks }はないよ
       *[other] 手札に{ $ranks }が{ $count }枚
    }
already-asked =
    { $legal ->
        [no] **それは今聞いたばかりだよ。**
       *[yes] **それは今聞いたばかり**だから、2回目は聞かなかったよ。もう一度聞くなら、青いボタンをタップしてね。
    }
which-computer = **どのCPUに聞く？タップして選んでね。**
which-card =
    { $deck ->
        [families] **ここでは家族の1人を指定するよ。だれにするかタップしてね。**
       *[cards] **ここではマークまで指定するよ。どの{ $one }にするかタップしてね。**
    }

plan-hint = 次の質問を予約しておけるよ。
plan = 📝 **予約**：{ $asks }を聞くよ。
    .due = **あなたの番！** 予約どおり、{ $asks }を聞くよ…
plan-ask = { $name }に{ $wanted }
plan-dropped =
    { $why ->
        [target_has_no_cards] { $name }の手札がなくなった
        [rank_booked] { $ranks }は全部場に出た
        [card_held] もう持っていた
        [card_laid] もう場に出ていた
       *[rank_not_held] 手札の{ $ranks }がなくなった
    }から、{ $name }に{ $wanted }を聞くのはやめたよ。
plan-offer = 番が来たら、{ $wanted }があるか聞こうか？
plan-sealed = ✅ { $name }に**{ $wanted }**があるか聞くよ。みんなが選び終わるまでは変えられるよ。
button-plan = 予約する
button-clear = 取り消す

result-won =
    { $count ->
        [0] 今回はだれの勝ちでもないよ
        [1] 🏆 { $names }の勝ち！
       *[other] 🏆 { $names }が同点で1位！
    }
result-deal-won =
    { $count ->
        [0] { $deal }回戦はだれの勝ちでもないよ
        [1] { $deal }回戦は{ $names }の勝ち
       *[other] { $deal }回戦は{ $names }が同点で1位
    }
result-match-won =
    { $count ->
        [1] 🏆 マッチは{ $names }の勝ち！
       *[other] 🏆 マッチは{ $names }が同点で1位！
    }
result-finished-for = { $name }は最後をCPUに代わってもらったから、勝ちにはならないよ。
result-gave-up = { $name }は負けているときに人を外したから、勝ちにはならないよ。
result-credited = CPUがそろえた分は数えないから、{ $name }の記録は{ $books }だよ。
result-match-credit = 勝ち負けは、自分でそろえた分だけで決まるよ。
highlight-comeback = 📈 { $name }が{ $books }の差から巻き返した。
highlight-steal = 🎣 { $name }が{ $from }から{ $ranks }を一気に3枚取った。
highlight-run = 🔥 { $name }が{ $count }回続けて当てた。
highlight-lucky-draws = 🍀 { $name }が山札から{ $count }回も引き当てた。
button-details = 詳細
change-rating = レート：{ $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] （+{ $step }）
            [down] （−{ $step }）
           *[level] {""}
        }
change-place = { $board }ランキング：{ $figures }
    .one =
        { $way ->
            [up] { $name } { $now }位（↑{ $step }）
            [down] { $name } { $now }位（↓{ $step }）
           *[level] { $name } { $now }位
        }
finish-hand-empty = 手札のなくなった人がいるから、ゲームは終わりだよ。
finish-pile-empty = 山札がなくなったから、ゲームは終わりだよ。
finish-first-out = 最初に手札がなくなった人の勝ちだよ。
finish-stalemate = 同じことのくり返しになったから、ゲームはここで終わりだよ。
