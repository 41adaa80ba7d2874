story-dealt =
    { $who ->
        [you] あなたが配った。
       *[other] { $name }が配った。
    }
story-dealt-match =
    { $who ->
        [you] 第{ $deal }戦。あなたが配った。
       *[other] 第{ $deal }戦。{ $name }が配った。
    }
story-catch =
    { $who ->
        [you-ask] あなた→{ $target }
        [asks-you] { $asker }→あなた
       *[others] { $asker }→{ $target }
    }「{ $wanted }{ FORM($wanted, "gender") ->
        [person] いる
       *[thing] ある
    }？」{ $asking ->
        [card] 当たり！
       *[rank] 当たり、{ $count }枚！
    }
story-go-fish =
    { $who ->
        [you-ask] あなた→{ $target }
        [asks-you] { $asker }→あなた
       *[others] { $asker }→{ $target }
    }「{ $wanted }{ FORM($wanted, "gender") ->
        [person] いる
       *[thing] ある
    }？」ゴーフィッシュ！
story-miss =
    { $who ->
        [you-ask] あなた→{ $target }
        [asks-you] { $asker }→あなた
       *[others] { $asker }→{ $target }
    }「{ $wanted }{ FORM($wanted, "gender") ->
        [person] いる
       *[thing] ある
    }？」{ $deck ->
        [families] おあいにくさま！
       *[cards] はずれ。
    }
story-lucky = 🍀 { $card }を引き当てた！
story-book =
    { $unit ->
        [pair] ✨ { $ranks }のペア完成！
        [family] ✨ { $rank }の家族が完成！
       *[book] ✨ { $ranks }のブック完成！
    }
story-other-book =
    ✨ { $who ->
        [you] あなた
       *[other] { $name }
    }が{ $unit ->
        [pair] { $ranks }のペア
        [family] { $rank }の家族
       *[book] { $ranks }のブック
    }を出した！
story-refilled =
    { $who ->
        [you] あなた
       *[other] { $name }
    }は手札切れで{ $count }枚補充。
story-remark = { $face } { $name }「{ $words }」
story-out =
    { $who ->
        [you] あなたは上がり。
       *[other] { $name }は上がり。
    }
story-you-drew = **{ $cards }**を引いた。
story-you-got = **{ $cards }**を入手。
story-you-gave = **{ $cards }**を渡した。

result-won =
    { $count ->
        [0] 今回は勝者なし
        [1] 🏆 { $names }の勝ち！
       *[other] 🏆 { $names }が同点で勝ち！
    }
result-deal-won =
    { $count ->
        [0] 第{ $deal }戦は勝者なし
        [1] 第{ $deal }戦は{ $names }の勝ち
       *[other] 第{ $deal }戦は{ $names }が同点で勝ち
    }
result-match-won =
    { $count ->
        [1] 🏆 マッチは{ $names }の勝ち！
       *[other] 🏆 マッチは{ $names }が同点で勝ち！
    }
result-finished-for = { $names }は終了時にCPUが代打していたため、勝ちはつきません。
result-gave-up = { $name }は負けているときにキックしたため、勝ちはつきません。
result-credit = { $name }が{ $books }
result-credited = ランキングへの加算は、CPUの分を除いて{ $credits }です。
result-match-credit = 勝敗は、それぞれが自分でそろえた分で決まります。
highlight-comeback = 📈 { $name }が{ $books }差から巻き返し。
highlight-steal = 🎣 { $name }が{ $from }から{ $ranks }を3枚ごっそり。
highlight-run = 🔥 { $name }が{ $count }回連続で当たり。
highlight-lucky-draws = 🍀 { $name }が引き当て{ $count }回。
change-rating = レート：{ $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] （+{ $step }）
            [down] （−{ $step }）
           *[level] （±0）
        }
change-place = { $board }ランキング：{ $figures }
    .one =
        { $way ->
            [up] { $name } { $now }位（↑{ $step }）
            [down] { $name } { $now }位（↓{ $step }）
           *[level] { $name } { $now }位
        }
finish-hand-empty = 手札のなくなった人が出たので、対戦終了です。
finish-pile-empty = 山札がなくなったので、対戦終了です。
finish-first-out = 最初に手札をなくした人の勝ちです。
finish-stalemate = 300手のあいだ誰も引かず、場にも出さなかったので、手詰まりで終了です。

hand = 手札：{ $cards }
hand-alt = カード：{ $cards }
hand-empty = 手札はありません。
hand-waiting = { $name }を待っています…
hand-out = 上がりです。場に出した分は得点になります。
hand-deal-over = 対戦終了です。結果はチャットにあります。
score-figure = { $name } { $count }
    .mine = あなた { $count }
score-books =
    { $unit ->
        [pair] ペア
        [family] 家族
       *[book] ブック
    }：{ $figures }
score-cards = 枚数：{ $figures }
score-deadline = あなたの番は{ $when }まで
ask-whom = **誰に**、何を聞く？
ask-whom-for = { $wanted }を**誰に**聞く？
ask-them-which = { $name }に、**どれを**聞く？
ask-them = { $name }に、**何を**聞く？
ask-which =
    { $deck ->
        [families] 次に家族の誰かを選択
       *[cards] 次にマークを選択
    }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
label-chosen = ▸ { $label }
label-sure-catch = { $label } ✓
label-sure-miss = { $label } ✗
suggestion-held =
    { $count ->
        [0] 手札に{ $ranks }はなし
       *[other] 手札に{ $ranks }が{ $count }枚
    }
already-asked =
    { $legal ->
        [no] **その質問はもうしました。**
       *[yes] **その質問はもうしました**。もう一度聞くなら、▸のボタンをタップ。
    }
which-computer = **どのCPUに聞くか、タップしてください。**
which-card =
    { $deck ->
        [families] **家族の誰を聞くか、タップしてください。**
       *[cards] **どのマークの{ $one }を聞くか、タップしてください。**
    }

button-more =
    { $asks ->
        [0] 詳細
       *[other] 詳細（{ $asks }手）
    }
button-to-hand = 手札に戻る
button-earlier = 前へ
button-later = 次へ
button-suggestion =
    { FORM($wanted, "gender") ->
        [person] { $name }に{ $wanted }
       *[thing] { $name }に{ $wanted }を聞く
    }
call-caught = { $name }に{ FORM($cards, "noun") }を取られました。
call-missed = { $name }に{ $wanted }を聞かれましたが、はずれでした。
call-untouched = カードは取られていません。
call-dealt = カードを配りました。あなたからです。
call-again = 続けて聞けます。
