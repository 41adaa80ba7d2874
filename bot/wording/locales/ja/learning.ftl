lesson = 💡 { $lesson }
lesson-asked = { $wanted }を聞いた{ $name }は、{ $one }を持っています。
lesson-holds = { $name }には{ $held }以上あります。
lesson-sure-catch =
    { $asking ->
        [card] あなたにも{ $one }があるので、{ $card }は当たり確定です。
       *[rank] あなたにも{ $one }があるので、当たり確定です。
    }
lesson-lacks =
    { $asking ->
        [card] { $name }に{ $wanted }はありません。わかるのはその1枚だけ。
       *[rank] 手札が増えるまで、{ $name }に{ $wanted }はありません。
    }
lesson-gave-away = { $held }以上あると全員にバレました。
lesson-rank-closed = { $ranks }は4枚とも出たので忘れてOK。
lesson-pair-laid = { $ranks }は2枚出て、残り2枚です。
lesson-nothing-proved = { $ranks }は誰でも聞けるので、持っているとは限りません。
advice = 💡 { $name }に**{ $wanted }**を聞いてみましょう。
why-sure-book = { $name }に聞けば{ unit }確定。
why-starts-a-book = 残りのありかは判明。{ unit }確定。
why-sure-catch =
    { $asking ->
        [card] { $name }が取ったカード。当たり確定。
       *[rank] { $name }に{ $ranks }あり。当たり確定。
    }
why-elimination = 消去法で当たり確定。
why-ask-again = { $name }が引いたので再挑戦。損はなし。
why-known-holder = { $name }に{ $one }あり。どれかは勘で。
why-keeps-secrets = { $ranks }はもうバレているので損なし。
why-not-likelier = 本命を聞くと{ $secret }がバレます。
    .trade = { $ranks }はバレても{ $secret }は隠せます。
why-longest-rank = 当たれば{ unit }完成に近づきます。
why-biggest-hand = 候補の中で{ $name }が手札最多。
why-likeliest = これより有望な手は特になし。
why-safe-miss = はずれますが、何もバレず1枚引けます。
why-only-fishing = 当たりはないので、山札に期待。
why-saved =
    { $count ->
        [1] ✓は温存。今聞くと{ $ranks }がバレます。
       *[other] ✓は温存。今聞くと手の内がバレます。
    }
chance-good = 見込みは高めです。
chance-fair = 見込みはそこそこです。
chance-slim = 見込みは低めです。
advice-catches = ✓ 当たり確定：{ $asks }
advice-misses = ✗ はずれ確定：{ $asks }
advice-saved = 当たっても{ unit }が完成しないと手の内がバレて、最後の1枚を引いた人に取られかねません。まだ誰にも知られていないので、山札があるうちは温存できます。
advice-given-away = 少なくとも{ $held }あることは、全員にバレています。
advice-ask = { $name }に{ $wanted }
advice-more = ほか{ $count }件

review-title = 🔍 振り返り
    .replay = 🔍 やり直しの振り返り
review-luck =
    { $who ->
        [you] **運** · あなた
       *[other] **運** · { $name }
    }は質問{ $asks }回で当たり{ $catches }回（期待値は約{ $expected }回）。
review-moments =
    { $count ->
        [0] 💡 目立つミスも好手もなし。あとは運でした。
       *[other] 💡 勝負の分かれ目：
    }
moment-lost-book = { $name }に{ $wanted }を聞くところから始めれば、{ unit }確定でした。取らないまま番が終わり、{ $ranks }はほかの人に渡りました。
    .label = { $move }手目 · { unit }を逃した
moment-sure-miss = それまでの質問から、はずれ確定でした。{ $name }に{ $wanted }を聞けば、当たる見込みがありました。
    .label = { $move }手目 · はずれ確定
moment-gave-away =
    この質問で{ $who ->
        [you] あなた
       *[other] 手札
    }の{ $ranks }がバレて、あとで{ $name }に{ FORM($lost, "noun") }を取られました。
    .label = { $move }手目 · 手の内がバレた
moment-deduction = 名推理です。それまでの質問から残りの{ $ranks }の場所は絞られ、{ $asking ->
        [card] { $wanted }は{ $name }が持っているはずでした
       *[rank] { $name }が持っているはずでした
    }。
    .label = { $move }手目 · 名推理
moment-sure-book = お見事！それまでの質問から、{ unit }の残りは{ $name }が持っているとわかる場面でした。
    .label = { $move }手目 · { unit }を見抜いた
review-position =
    { $move ->
        [0] 配った直後
       *[other] { $move }手目（全{ $last }手）
    }
review-seat = { $name }：{ $cards } · { $books }
review-no-cards = 手札なし
review-race = 得点の推移のグラフ。最終結果：{ $standings }
review-step =
    .first = 最初
    .back = 前
    .on = 次
    .last = 最後
    .mine = 自分の次の手
    .all = 1手ずつ見る
    .summary = まとめ
review-other = ほかの対戦を振り返る…
review-option =
    { $back ->
        [1] 最新の対戦
       *[other] { $back }回前の対戦
    }{ $kind ->
        [practice] （練習）
       *[table] {""}
    }
review-empty = 振り返れる対戦がまだありません。`/gofish practice` か `/gofish start` で遊んでみましょう。
    .buttons = 振り返れる対戦がまだありません。
review-out-of-sight = ここからは見られない場所での対戦なので、表示できません。
verdict-chance =
    この時点の情報では、見込みは{ $chance ->
        [good] 高め
        [fair] そこそこ
       *[slim] 低め
    }でした。
verdict-only-ask = ほかに聞ける手はありませんでした。
verdict-all-sure = 何を聞いても当たる場面でした。
verdict-sure-catch = お見事！この時点の情報で、当たり確定でした。
verdict-sure-catch-early = 当たり確定でした。ただ、{ unit }確定ではなく、まだバレてもいなかったので、コーチなら温存します。
verdict-sure-book-left = { $name }に{ $wanted }を聞くところから始めれば、{ unit }確定でした。すぐ取るのが一番安全です。
verdict-forced-miss = { $who ->
        [you] あなた
       *[other] この人
    }の手札では、何を聞いてもはずれる場面でした。
verdict-sure-miss = それまでの質問から、はずれ確定でした。
verdict-safe-miss = はずれ確定ですが、何もバレない手です。コーチでも同じようにします。
verdict-as-advised = コーチでも同じ質問をします。
verdict-sure-catch-saved = { $name }に{ $wanted }を聞けば当たり確定でした。ただ、{ unit }確定ではなく、まだバレてもいなかったので、コーチでも温存します。
verdict-sure-catch-left = { $name }に{ $wanted }を聞けば当たり確定でした。
verdict-guess = 確実な手はありませんでした。コーチなら{ $name }に{ $wanted }を聞きます。

puzzle-title = 🧩 **パズル** · { $day } · { $level }
puzzle-level = 難度{ $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = 場のブック：{ $ranks }
puzzle-task =
    {""}**{ $asks }手で確実に取れるブックは？** 挑戦はあと{ $tries }回
puzzle-right = ✅ { $name }から**{ $cards }**をもらいました。あと1手。
puzzle-wrong = ❌ それではブック確定になりません。
    .spare = ❌ 当たりますが、ブック確定ではありません。
puzzle-outdated = そのパズルは終わりました。今日の問題はこちらです。
puzzle-solved =
    { $marks } **{ $tries ->
        [1] 一発
       *[other] { $tries }回目
    }で正解！** 連続記録：{ $streak }日
puzzle-failed = { $marks } **残念、今回は解けませんでした。**
puzzle-next = 次の問題は{ $when }に出ます。
puzzle-invite = `/gofish puzzle` で挑戦できます。
    .buttons = テーブルの**メニュー**から挑戦できます。
step-asked = { $name }は{ $number }手目に{ $ranks }を聞いたので、1枚は持っています。
step-took = { $name }は{ $number }手目に{ FORM($took, "object") }もらったので、{ $held }以上あります。
step-drew-lucky = { $name }は{ $number }手目に{ $ranks }を聞いて引き当てたので、{ $held }以上あります。
step-said-go-fish = { $name }は{ $number }手目の時点で{ $ranks }がなく、その後も入手していません。
step-handed-over = { $name }は{ $number }手目に{ $ranks }を全部渡し、その後も入手していません。
step-only-place-left = 山札はもうないので、残りの{ $ranks }を持てるのは{ $name }だけです。
step-makes-book = あなたには{ $held }あるので、{ $names }に**{ $ranks }**を聞けばブック完成です。

button-review = 振り返り
button-puzzle = 今日のパズル
