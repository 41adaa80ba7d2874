### Japanese. Model-translated from English; no native speaker has checked it.
###
### The game is ゴーフィッシュ, and so is its call. The bot talks as a friend does (〜だよ、〜てね), the story
### is in the plain past, and only privacy and the server's settings are in です・ます.
### A name takes さん in a call and wherever its owner is addressed.
###
### ask 聞く (a question 質問), catch 当たり or ゲット, miss ハズレ, guess カン, clue 手がかり,
### lucky draw 引き当て, book セット, pair ペア, family 家族, rank 数字, suit マーク, hand 手札, pile 山札,
### lay down 場に出す, out 上がり, turn 番, to deal 配る, a game ゲーム (game 2 is 2回戦), match マッチ,
### table テーブル, host ホスト, coach コーチ, computer CPU, stand-in 代わり, house rules ローカルルール,
### picture deck 絵カード, leaderboard ランキング, stats 成績, review 振り返り, tournament 大会,
### round ラウンド, final 決勝, standings 順位表, leave 抜ける, remove 外す.
### Plan 予約, All at once みんな同時 (its round ラウンド), too late 間に合わない, robbed 横取り, invite 招待.
### Game night 大会 (weekly 毎週の大会), sign up エントリー, check in チェックイン, champion チャンピオン,
### time zone タイムゾーン. Old Maid ババ抜き, played with no joker: its ババ is the last Q, and a player is
### left with it, never called it. Take 引く, push up 飛び出させる, tease ゆさぶる, safe or escape 上がり.

# Kana that also spell other things stay out of .also: に (かに), さん (ねえさん), フォー (フォーカード).
rank-1 = エース
    .one = A
    .many = A
    .letter = A
    .also = 1 一
rank-2 = 2
    .one = 2
    .many = 2
    .letter = 2
    .also = 二
rank-3 = 3
    .one = 3
    .many = 3
    .letter = 3
    .also = 三
rank-4 = 4
    .one = 4
    .many = 4
    .letter = 4
    .also = 四 よん
rank-5 = 5
    .one = 5
    .many = 5
    .letter = 5
    .also = 五
rank-6 = 6
    .one = 6
    .many = 6
    .letter = 6
    .also = 六 ろく シックス
rank-7 = 7
    .one = 7
    .many = 7
    .letter = 7
    .also = 七 なな しち セブン
rank-8 = 8
    .one = 8
    .many = 8
    .letter = 8
    .also = 八 はち エイト
rank-9 = 9
    .one = 9
    .many = 9
    .letter = 9
    .also = 九 きゅう
rank-10 = 10
    .one = 10
    .many = 10
    .letter = 10
    .also = 十 じゅう テン
rank-11 = ジャック
    .one = J
    .many = J
    .letter = J
    .also = 11 十一 じゅういち ジェー ジェイ
rank-12 = クイーン
    .one = Q
    .many = Q
    .letter = Q
    .also = 12 十二 じゅうに クィーン クイン 女王
rank-13 = キング
    .one = K
    .many = K
    .letter = K
    .also = 13 十三 じゅうさん ケー ケイ 王様 おうさま
suit-1 = スペード
    .also = スペ
suit-2 = ハート
    .also = ハーツ
suit-3 = ダイヤ
    .also = ダイア ダイヤモンド ダイアモンド
suit-4 = クラブ
    .also = クローバー 三つ葉 みつば
family-1 = カニ
    .one = カニ
    .many = カニ
    .also = カニさん 蟹
family-2 = タコ
    .one = タコ
    .many = タコ
    .also = タコさん 蛸
family-3 = クジラ
    .one = クジラ
    .many = クジラ
    .also = クジラさん 鯨
family-4 = イルカ
    .one = イルカ
    .many = イルカ
    .also = イルカさん 海豚
family-5 = サメ
    .one = サメ
    .many = サメ
    .also = サメさん 鮫
family-6 = カメ
    .one = カメ
    .many = カメ
    .also = カメさん 亀 ウミガメ 海亀
family-7 = アザラシ
    .one = アザラシ
    .many = アザラシ
    .also = アザラシさん 海豹
family-8 = ロブスター
    .one = ロブスター
    .many = ロブスター
    .also = ロブスターさん ザリガニ オマール オマールエビ イセエビ 伊勢海老 伊勢エビ
family-9 = イカ
    .one = イカ
    .many = イカ
    .also = イカさん 烏賊
family-10 = クラゲ
    .one = クラゲ
    .many = クラゲ
    .also = クラゲさん 海月 水母
family-11 = フグ
    .one = フグ
    .many = フグ
    .also = フグさん 河豚 ハリセンボン
family-12 = ラッコ
    .one = ラッコ
    .many = ラッコ
    .also = ラッコさん カワウソ
family-13 = エビ
    .one = エビ
    .many = エビ
    .also = エビさん 海老
member-1 = パパ
    .also = 父 父親 父さん お父さん ちち ちちおや とうさん おとうさん
member-2 = ママ
    .also = はは 母 母親 母さん お母さん ははおや かあさん おかあさん
# The four members share one row of buttons, which にいさん and ねえさん would overflow.
member-3 = あに
    .also = 兄 兄さん お兄さん 兄ちゃん お兄ちゃん にいさん おにいさん にいちゃん おにいちゃん 弟 おとうと 息子 むすこ
member-4 = あね
    .also = 姉 姉さん お姉さん 姉ちゃん お姉ちゃん ねえさん おねえさん ねえちゃん おねえちゃん 妹 いもうと 娘 むすめ
# A family member is asked for with いる, and its name leaves a button no room for a verb.
family-card = { $family }{ $member }
    .gender = person
reading-filler =
    の を は が か で も ね よ って とか かな かしら です ですか でしょうか ます ますか ません ませんか
    ください 下さい くださいな くれ くれる くれない くれます くれません ちょうだい 頂戴 よこせ よこして
    ほしい 欲しい もらう もらえる もらえます もらいます いただけます いただきます わたして 渡して 出して
    おねがい お願い します にします にする がいい プリーズ ありがとう
    持ってる もってる 持ってます もってます 持ってません もってません 持ってない もってない
    持っている もっている 持っています もっています 持っていません もっていません お持ち おもち
    ある あります ありません あったら ない いる います いません いない でしょ だろ
    カード 札 家族 かぞく 一家 全部 ぜんぶ 1枚 2枚 3枚 一枚 二枚 三枚
    じゃあ では それじゃ それでは えっと えーと ねえ あの 次 つぎ 今度 もしかして いかがですか
    あなた 君 きみ 私に わたしに 僕に ぼくに 俺に おれに
reading-after-an-article = {""}

count-books =
    { $unit ->
        [pair] { $count }ペア
        [family] { $count }家族
       *[book] { $count }セット
    }
unit =
    { $unit ->
        [pair] ペア
        [family] 家族
       *[book] セット
    }
count-cards = { $cards }枚
# It stands straight before a verb, also in a list: 3を2枚と6を1枚持っている. The .noun takes a particle.
some-cards =
    { $count ->
        [1] { $one }を1枚
       *[other] { $ranks }を{ $count }枚
    }
    .noun =
        { $count ->
            [1] 1枚の{ $one }
           *[other] { $count }枚の{ $ranks }
        }
books-with-ranks = { $books }（{ $ranks }）
you = あなた
language = 言語
comma = 、
and = と
    .after-several = 、

name-blank = プレイヤー{ $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = { $name }の代わりの🤖
    .mine = あなたの代わりの🤖
name-unknown = 名無しさん
computer-1 = フィン
    .book = ガブッ！いただきだ
    .lucky-draw = においでわかってたぜ
    .loss = シャークにさわるぜ…
computer-2 = コーラル
    .book = はさんだら離さないわよ！
    .lucky-draw = あら、いカニも私向き
    .loss = もう、カニんしてよ〜
computer-3 = マーリン
    .book = うれしくて宙返り！
    .lucky-draw = 波に乗ってきたぞ！
    .loss = ま、水に流そっか
computer-4 = パール
    .book = ツボにしまっておくわね
    .lucky-draw = 奥の手なら8本あるの
    .loss = ひっぱりダコも困りものね
computer-5 = ギル
    .book = えっへん、ぷくーっ！
    .lucky-draw = わわっ、フグに福が来た！
    .loss = ぷしゅ〜…しぼんじゃう
computer-6 = ワンダ
    .book = ひと口でごちそうさま
    .lucky-draw = 海のめぐみだねえ
    .loss = 目くじらは立てないよ
level-easy = よわい
    .about = **よわい**CPUは、聞いたことをすぐ忘れるよ。初めての人におすすめ。
level-regular = ふつう
    .about = **ふつう**のCPUは、質問を全部覚えているよ。
level-expert = つよい
    .about = **つよい**CPUは、先を読んでチャンスをねらうよ。人の手札はのぞかないよ。
