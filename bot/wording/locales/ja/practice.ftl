button-practice = 練習する
button-new-game = 新しいゲーム
button-play-again = もう一度
button-give-up = 新しいゲーム
button-try-again = やり直す
button-next-level = 「{ $level }」に挑戦
practice-title = 🎓 **練習** · { $game } · { $level }
practice-goal =
    { $unit ->
        [pair] 同じカード2枚で1ペア。**一番多く作った人の勝ち！**
        [family] 家族は4枚でひと組。**一番多くそろえた人の勝ち！**
       *[book] 同じ数字4枚で1セット。**一番多くそろえた人の勝ち！**
    }
    .pictures = 🦀 + 🦀 = ✨ **いっぱい そろえたら かち！**
practice-wins = これで「{ $level }」に{ $count }勝だよ！
practice-you = あなた
practice-you-win = 🎉 あなたの かち！ 🎉
practice-give-up = この練習をやめて、新しく始める？
practice-in-progress = 途中の練習があるよ。続きをやる？それとも、やめて今選んだほうを始める？

guide = 💡 **ヒント{ $number }/{ $total }**：{ $tip }
guide-ask = 手札と同じ数字があるか、{ $name }に聞こう。下から1つタップしてね。
guide-catch =
    { $who ->
        [you] { $name }が{ $ranks }を持っていたから、全部もらえたね。当たったら、もう1回聞けるよ！
       *[other] { $name }に{ $ranks }を当てられたから、全部渡したよ。当てた人は、もう1回聞けるんだ。
    }
guide-go-fish = { $name }に{ $ranks }はなかったね。そんなときは「ゴーフィッシュ」で1枚引くよ。聞いたカードが出なければ、次の人の番。
guide-book =
    { $who ->
        [you] { $ranks }が4枚そろったね。これがセット！場に出して、1点もらえるよ。
       *[other] { $name }が{ $ranks }を4枚そろえたよ。これがセットで、1つにつき1点なんだ。
    }
guide-remember = { $name }は{ $ranks }があるか聞いたから、自分でも持っているよ。覚えておいて、同じ数字が来たら聞いてみよう！
button-skip-tips = ヒントを飛ばす

replay-title = 🔁 **やり直し** · 記録には残らないよ
replay-cast = 今回は、{ $pairs }が相手だよ。
    .pair = { $old }役の{ $new }
replay-unscored = やり直しだから、記録には残らないよ。
replay-in-progress = 途中の練習があるよ。続きをやる？それとも、やめてこの場面をやり直す？
