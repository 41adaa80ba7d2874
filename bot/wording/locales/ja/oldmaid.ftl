oldmaid = ババ抜き
oldmaid-title = ## 👵 ババ抜き
oldmaid-pitch = となりの人からカードを引いて、ペアを作ろう。ババは最後のクイーン。手元に残ったら負けだよ！
oldmaid-rules =
    ジョーカーは使わないよ。クイーンを1枚抜いておくから、ペアになれないクイーンが1枚残るんだ。それがババだよ。
    1. カードを全部配って、ペアを場に出すよ。ペアは、7と7のように同じ数字の2枚のこと。
    2. 自分の番になったら、前の人の手札から裏向きのまま1枚引いてね。ペアができたら、それも場に出すよ。
    3. 手札がなくなったら上がり。
    4. 最後のクイーンが残った人の負けだよ。

    {""}**ゆさぶってみよう**！待っているあいだに自分のカードをタップすると、1枚だけ飛び出すよ。飛び出しているのはみんなに見えるけど、何のカードかは見えないんだ。プレゼントかな、ワナかな？
    -# カードを引くたびに、手札はシャッフルされるよ。ババ抜きには専用のランキングがあるよ。
oldmaid-play-computers = CPUと遊ぶ
oldmaid-needs-a-server = ババ抜きは、サーバーかグループDMで遊んでね。ここではゴーフィッシュの練習ができるよ。
oldmaid-try-go-fish = ゴーフィッシュを練習
oldmaid-no-table = 今ここにゲームはないよ。**新しいテーブル**で、またババ抜きを始められるよ。
oldmaid-no-asking = これはババ抜きだから、カードは聞かないよ。自分の番になったら**手札**をタップして、引きたいカードの番号をタップしてね。
oldmaid-level =
    .easy = **よわい**CPUは、かけひきが苦手。クイーンを持っていると、たいていそれを飛び出させるよ。
    .regular = **ふつう**のCPUは、2回に1回くらいひっかけてくるよ。
    .expert = **つよい**CPUは、ポーカーフェイス。人の手札はのぞかないよ。

oldmaid-dealt = カードを配って、ペアが{ $pairs }組、場に出た。
oldmaid-took =
    { $card ->
        [pushed] { $name }は{ $giver }の飛び出したカードを引いた。
       *[other] { $name }は{ $giver }の{ $number }番のカードを引いた。
    }
    .pair =
        { $card ->
            [pushed] { $name }は{ $giver }の飛び出したカードを引いて、{ $ranks }のペアを出した。
           *[other] { $name }は{ $giver }の{ $number }番のカードを引いて、{ $ranks }のペアを出した。
        }
oldmaid-safe = { $names }が上がった！🎉
oldmaid-on-offer = これは{ $name }の手札だよ。
    .pushed = 👀 { $name }の{ $number }番のカードが飛び出しているよ。
oldmaid-seat =
    { $name } { $cards ->
        [0] 上がり
       *[other] { count-cards }
    }、{ $pairs }ペア
    .pushed = { $seat }、{ $number }番が飛び出している
oldmaid-call = { $name }さんから1枚引いてね。
oldmaid-call-result = ババは{ $losers }さんのところに残ったよ！

oldmaid-my-pairs =
    { $pairs ->
        [0] 配られたカードにペアはなかったよ。
       *[other] 配られたカードにペアが{ $pairs }組あったから、場に出したよ。
    }
oldmaid-i-took = { $name }から{ $card }を引いたよ。
    .pair = ✨ { $name }から{ $card }を引いて、{ $ranks }のペアができたよ！
    .queen = 😬 { $name }から{ $card }を引いたよ。もう1枚クイーンを引くか、次の人に引かせよう！
    .old-maid = { $name }から{ $card }を引いたよ。ペアになるクイーンは、もう残っていないんだ。
oldmaid-shock = ## 😱 ババだ！
oldmaid-stand-in = CPUが代わりに{ $cards }を引いたよ。
    .pairs = CPUが代わりに{ $cards }を引いて、{ $ranks }のペアを出したよ。
oldmaid-lost = { $name }があなたの{ $cards }を引いたよ。
    .pushed = 飛び出させておいた{ $cards }を、{ $name }が引いたよ。
    .old-maid = 😅 { $name }があなたの{ $cards }を引いたよ。ババがお引っこし！
    .old-maid-pushed = 😈 { $name }がひっかかって、あなたの{ $cards }を引いたよ。ババがお引っこし！
oldmaid-take = **あなたの番だよ**！{ $name }から1枚引いてね。
    .pushed = **あなたの番だよ**！👀 { $name }の{ $number }番のカードが飛び出しているよ。それを引いても、ほかのを引いてもOK。
oldmaid-choosing = { $name }があなたのカードを選んでいるよ。
oldmaid-tease = カードをタップすると飛び出すよ。ゆさぶってみよう。
    .up = { $card }が飛び出しているよ。タップすると元に戻るよ。
oldmaid-tease-too-fast = あわてないで！何秒か待ってから、またゆさぶってね。
oldmaid-tease-too-late = タップする直前に、手札が変わったよ。
oldmaid-me =
    .safe = 🎉 **上がり**！ババがだれに残るか、見ていよう。
    .escaped = 🎉 **逃げきったよ**！
    .caught = 👵 **ババが残っちゃった**。気に入られたみたいだね！

oldmaid-result = 👵 ババが残ったのは{ $name }！
oldmaid-places = 上がり：{ $names }
oldmaid-place = { $place }位 { $name }
oldmaid-journey = 最後のクイーンの旅：{ $stops }
    .none = 最後のクイーンは{ $name }に配られて、ずっとそばを離れなかった。
    .long = 最後のクイーンは{ $count }回も引っこした：{ $stops }

oldmaid-board =
    .friends = 友だちと
    .computers = CPUと
    .empty = このランキングには、まだだれの記録もないよ。
    .escapes = 上がり{ $count }回
    .caught =
        { $count ->
            [0] 負けなし
           *[other] 負け{ $count }回
        }
