coach-says = 💡 { $words }
clue-asked =
    { $name }は{ $asking ->
        [card] { $one }のどれかをほしがった
       *[rank] { $ranks }があるか聞いた
    }から、自分でも持っているよ。
clue-took = { $name }は{ $giver }から{ FORM($cards, "noun") }を取ったよ。
    .you = { $name }はあなたから{ FORM($cards, "noun") }を取ったよ。
clue-drew = { $name }は{ FORM($cards, "noun") }を引き当てて、みんなに見せたよ。
clue-kept = { $name }は{ $one }を1枚渡したけど、ほかにも持っていたよ。
clue-said-no = { $name }は「{ $wanted }はない」と答えてから、1枚も引いていない
clue-handed-over =
    { $name }は{ $asking ->
        [card] { $wanted }を
       *[rank] { FORM($rank, "many") }を全部
    }渡してから、1枚も引いていない
clue-wanted = { $name }も{ $wanted }をほしがって、それから1枚も引いていない
clue-only-lucky = { $name }には{ $wanted }がなかったし、そのあとは引き当てたカードしか引いていない
clue-lacks = { $clue }よ。
clue-so-rest = { $clue }。だから残りは{ $name }が持っているよ。
    .card = { $clue }。だから{ $name }が持っているよ。
clue-ruled-out = 山札はないし、{ $others }が{ $wanted }を持っているはずもないから、{ $name }が持っているよ。
clue-last-hand = 山札もほかの人の手札もないから、{ $wanted }は{ $name }が持っているよ。
clue-only-card = { $name }は{ $one }をほしがったね。持てるのは{ $wanted }しかないよ。
clue-counted = 枚数を数えてみて。{ $name }が{ $wanted }を持っていないと、数が合わないよ。
    .miss = 枚数を数えてみて。{ $name }が{ $wanted }を持っていたら、数が合わないよ。

why-known-holder = { $name }は{ $one }をほしがったから、自分でも持っているよ。どれか当ててみよう。
why-longest-rank = カンだけど、{ $held }持っているから、もっと集めよう。
why-biggest-hand = カンだけど、{ $one }がありそうな人の中では{ $name }の手札が一番多いよ。
why-likeliest = カンだけど、{ $name }なら{ $wanted }を持っているかも。
why-only-fishing = ほしいカードはだれも持っていないよ。とりあえず聞いて、1枚引こう。
why-if-in-time = { $clue }でも、だれかに先を越されるかも！
why-secret = { $secret }を聞くと持っているのがバレるから、今は{ $ranks }にしよう。
why-keeps-secrets = { $one }があるのはもうバレているから、聞いても損はないよ。
why-ask-again = { $name }はあれから引いたよ。何もバレないし、もう一度聞こう。
why-safe-miss = { $name }は持っていないけど、何もバレずに1枚引けるよ。
note-none = 今は、あなたのカードの手がかりはないよ。みんなが何を聞くか、よく見ていよう。
note-shown = あなたが少なくとも{ $held }持っていることは、みんな知っているよ。
note-secrets = 「つよい」CPUは、あなたが聞いたカードを覚えていて、あとで取りにくるよ。{ unit }がそろうときまで、わざと聞かずにおくのも作戦だよ。

review-title = 🔍 振り返り
    .replay = 🔍 やり直しの振り返り
review-luck =
    { $who ->
        [you] あなた
       *[other] { $name }
    }はカンで{ $guesses }回聞いて、{ $catches }回当てたよ。ふつうは{ $expected }回くらいだから、{ $luck ->
        [good] **運がよかった**
       *[bad] **運が悪かった**
    }ね。
review-moments = ここをもう一度見てみよう：
    .none = 目立つミスや名推理はなかったよ。
review-moment = 質問{ $move }：{ $what }
review-position =
    { $move ->
        [0] カードを配ったところ
       *[other] { $move }回目の質問の直前（全{ $last }回）
    }
    .round = ラウンド{ $round }の始め · { $move }回目の質問（全{ $last }回）
review-seat = { $name }：{ $cards } · { $books }
review-no-cards = 手札なし
review-race = 得点の動きのグラフ。最後の結果：{ $standings }
review-step =
    .first = 最初
    .back = 前
    .on = 次
    .last = 最後
    .mine = 自分の次の質問
    .all = 全部の質問
    .summary = まとめ
review-other = ほかのゲームを振り返る…
review-option =
    { $back ->
        [1] 一番新しいゲーム
       *[other] { $back }回前のゲーム
    }{ $kind ->
        [practice] （練習）
       *[table] {""}
    }
review-empty = 振り返れるゲームはまだないよ。`/gofish practice` か `/gofish start` で遊んでみてね。
    .buttons = 振り返れるゲームはまだないよ。
review-out-of-sight = そのゲームは、ここからは見られない場所で遊んだものだから、見せられないよ。
verdict-lost-book = { $name }に{ $wanted }があるか聞いていれば、{ unit }をそろえられたよ。ほかの人に取られちゃったね。
    .label = { unit }を逃した
verdict-sure-miss = 手がかりを見れば、ハズレだとわかったよ。
    .label = 手がかりの見落とし
verdict-catch-left = { $name }に{ $wanted }があるか聞けば、必ず当たったよ。
    .label = チャンスを逃した
verdict-gave-away = これで{ $ranks }を持っているのがみんなにバレて、すぐ{ $name }が取りにきたよ。
    .label = 手札がバレた
verdict-deduction = よく見抜いたね！
    .label = 名推理
verdict-sure-book = よく覚えていたね！これで{ unit }がそろったよ。
    .label = よく覚えていた
verdict-sure-catch = よく覚えていたね！
verdict-catch-early = 必ず当たる質問だったね。でもコーチなら、{ $ranks }がバレないようにもう少し待つよ。
verdict-as-shown = コーチのおすすめどおりだね。
verdict-only-ask = ほかに聞けるものはなかったよ。
verdict-all-sure = ここは何を聞いても当たったよ。
verdict-forced-miss = ここは何を聞いてもハズレだったよ。
verdict-safe-miss = 当たるはずはないけど、何もバレずにすんだよ。
verdict-planned = 新しい手がかりが出る前に予約した質問だね。
verdict-too-late = 先にカードが動いて、この質問はできなくなったんだ。運が悪かっただけだよ。
verdict-in-time = よく覚えていたね。だれにも先を越されなかったよ！
verdict-beaten = 手がかりは合っていたけど、聞く前にカードを取られていたね。
verdict-long-shot = このラウンドで{ $name }が先に{ $wanted }を手に入れないと、当たらない質問だったね。
verdict-no-match = ラウンドの始めには、ほしいカードをだれも持っていなかったよ。
verdict-same-guess = { $guess }コーチも同じことを聞くよ。
verdict-other-guess = { $guess }コーチなら、{ $name }に{ $wanted }があるか聞くよ。
verdict-guess = これはカンだったね。
verdict-chance =
    このカンが当たる見込みは{ $chance ->
        [good] 高かった
        [fair] まあまあだった
       *[slim] 低かった
    }ね。

puzzle-title = 🧩 **パズル** · { $day }
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = そろったセット：{ $ranks }
puzzle-task =
    { $asks ->
        [1] **1回聞くだけで、必ず4枚そろうよ。だれに何を聞く？**
       *[other] **2回続けて聞けば、必ず4枚そろうよ。だれに何を聞く？**
    }
puzzle-tap = 相手とカードをタップ。
puzzle-tries =
    { $tries ->
        [1] これが最後のチャンス。
       *[other] チャンスはあと{ $tries }回。
    }
puzzle-right = ✅ { $name }から**{ $cards }**をもらったよ。もう1回聞こう！
puzzle-wrong = ❌ この手がかりでは、それが当たるとは言いきれないよ。
    .spare = ❌ 4枚そろうとは限らないよ。
puzzle-outdated = そのパズルはもう終わったよ。今日のはこれ！
puzzle-solved =
    { $marks } **{ $tries ->
        [1] 一発
       *[other] { $tries }回目
    }で正解！** 連続記録：{ $streak }日
puzzle-failed = { $marks } **残念、今回は解けなかったね。**
puzzle-next = 次のパズルは{ $when }に出るよ。
puzzle-invite = `/gofish puzzle` で挑戦してみてね。
    .buttons = テーブルの**メニュー**から挑戦してみてね。
step-total = { $clue }聞くのに必要な1枚と合わせて、{ $held }持っているね。
    .more = { $clue }これで{ $held }持っているね。
step-only-place-left = 山札はもうないから、残りの{ $ranks }を持てるのは{ $name }だけだよ。
step-makes-book = あなたは{ $held }持っているから、{ $names }から**{ $ranks }**をもらえば4枚そろうよ。

button-review = 振り返り
button-puzzle = 今日のパズル
