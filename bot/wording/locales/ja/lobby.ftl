lobby-title = ## 🐟 ゴーフィッシュ
lobby-pitch =
    { $deck ->
        [families] 足りないカード
        [creatures] 手札と同じ生き物
       *[cards] 手札と同じ数字
    }をほかの人からもらって、{ $unit ->
        [pair] ペアを作ろう。
        [family] 家族をそろえよう。
       *[book] 4枚そろえよう。
    }
lobby-rematch = 🔁 再戦だよ！**参加**をタップすれば、だれでも入れるよ。
lobby-players = **プレイヤー** · { $count }/{ $most }人
lobby-host = { $name } · ホスト
lobby-computer = { $name } { $face } · CPU（{ $level }）
lobby-lengths = 順番なら約{ $turns }分、同時なら約{ $once }分。
button-in-turn = 順番に聞く
lobby-ready = みんな集まったら、ホストが「配る」をタップしてね。
    .anyone = ホストがいなかったから、参加者ならだれでも「配る」をタップできるよ。
lobby-invited = { $name }さんを招待中だよ。
lobby-expecting = その人が参加したら、すぐ始まるよ。
    .anyone = その人が参加したら、すぐ始まるよ。ホストがいなかったから、参加者ならだれでも先に「配る」をタップできるよ。
headline-match = { $name } · { $total }点先取
clock-off = 制限時間なし
clock =
    { $minutes ->
        [0] 制限時間{ $seconds }秒
        [1440] 制限時間1日
       *[other] 制限時間{ $minutes }分
    }
coach-allowed = コーチあり
seated = 参加できたよ。手札はここに出て、あなたにしか見えないよ。
    .host-away = 参加できたよ。ホストがいないから、みんな集まったら**配る**をタップしていいよ。
seated-host = テーブルを開いたよ。みんな集まったら**配る**をタップしてね。**CPU**をタップすると、CPUも入れられるよ。
left-lobby = テーブルを抜けたよ。

invite-sent = { $name }さんを招待したよ。
invite-unsent = 今は{ $name }さんに通知できないから、テーブルのことを直接教えてあげてね。
invite-self = 自分は招待しなくても参加できるよ。友だちを選んでね。
invite-bot = Botは参加できないよ。CPUと遊ぶなら `cpu人数` を使ってね。
invite-cannot-see = { $name }さんはこのチャンネルを見られないよ。2人とも入れるチャンネルで試してね。
invite-taken = ここにはもうテーブルがあるから、{ $name }さんは招待していないよ。
    .thread = 新しいテーブルに{ $name }さんを招待するね。

setup-rules =
    ### ローカルルール
    -# 遊び方を選んでから、好きなルールを変えてね。
setup-preset = オリジナルルール · 遊び方を選ぶ
setup-deck = どのカードを使う？
setup-ending = いつゲームを終わりにする？
setup-computers = ### CPUプレイヤー
setup-options = ### オプション
setup-length = **長さ** · マッチでは、だれかが目標点に届くまで続けるよ。1{ unit }が1点だよ。
    .short = 長さ
setup-clock = **制限時間** · 時間切れになると、その番はCPUが代わるよ
    .short = 制限時間
setup-language = テーブルの**言語**
setup-coach =
    {""}**コーチ**
    -# みんなの手札の横に、本人にだけ見えるヒントが出るよ。
length-one-deal = 1ゲームだけ
length-match = { $total }点先取のマッチ
rules-refused = { $why }ルールは元のままだよ。

thread-offer = { refused-table-exists }そこで遊んでもいいし、自分のテーブルを開いてもいいよ。
    .seated = 同時に2ゲーム遊びたいなら、もうひとつテーブルを開けるよ。
thread-name = { $name }さんの{ $game }
thread-open = { $name }さんがテーブルを開いたよ。
thread-closed = そのテーブルはもう閉じたよ。
thread-no-result = 最後のゲームは途中で終わったよ。
thread-needs-bot = -# Botがこのサーバーに追加されるまでは、テーブルはチャンネルに開くよ。
thread-opened = { $thread } にテーブルを開いたよ。みんな集まったら、そこで**配る**をタップしてね。
    .invited = { $thread } にテーブルを開いたよ。
thread-has-room = { $thread } にもテーブルがあって、席が空いているよ。
thread-needs-permissions = -# スレッドにテーブルを開くには、Botに「**{ $missing }**」の権限が必要だよ。モデレーターに頼んでね。
thread-refused = ここではスレッドを作れなかったよ。

watching = 👀 **観戦中だよ**。手札は本人にしか見えないよ。
watching-placed =
    { $when ->
        [deal] 次のゲームから入れるよ。番が来たら知らせるね。
       *[table] 次のテーブルに席を取ったよ。開いたら知らせるね。
    }
watching-over = そのゲームはもう終わったよ。
watching-paused = テーブルは中断しているよ。
watching-full = 次のゲームは満員だよ。遊べるのは6人までなんだ。
shared-by = { $name }さんがシェア
share-not-allowed = あなたはここに投稿できないから、シェアもできないよ。
share-repeated = それは今シェアされたばかりだよ。
share-too-often = ちょっとシェアしすぎだよ。何分か待ってから試してね。
share-refused = Discordに止められて、ここにはシェアできなかったよ。
share-hidden = 成績が非公開になっているよ。シェアするなら、**非公開にする**をオフにしてね。
