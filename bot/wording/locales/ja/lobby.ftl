lobby-title = ## 🐟 ゴーフィッシュ
lobby-pitch =
    { $deck ->
        [families] 足りないカードを相手からもらって、{ $unit ->
            [pair] ペアを作りましょう。
           *[family] 家族をそろえましょう。
        }
        [creatures] 手札と同じ生き物を相手からもらって、{ $unit ->
            [pair] ペアを作りましょう。
           *[family] 4枚そろえましょう。
        }
       *[cards] 相手からカードをもらって、{ $unit ->
            [pair] ペアを作りましょう。
           *[book] 同じ数字を4枚そろえましょう。
        }
    }
lobby-rematch = 🔁 再戦です！前回いた人も初めての人も、**参加**をタップしてください。
lobby-players = **プレイヤー** · { $count }/{ $most }人
lobby-host = { $name } · ホスト
lobby-person = { $name }
lobby-computer = { $name } { $face } · CPU（{ $level }）
lobby-ready = 全員そろったら、ホストが「配る」をタップします。
headline-match = { $name } · { $total }点先取
clock-off = 制限時間なし
clock =
    { $minutes ->
        [1440] 1手1日
       *[other] 1手{ $minutes }分
    }
coach-allowed = コーチあり
seated = 参加しました。手札はここに、あなただけに表示されます。
seated-host = テーブルを開きました。全員そろったら**配る**をタップしてください。空席には**CPU**も入れられます。
already-playing = **ここのテーブルには参加済みです。**
left-lobby = テーブルから退出しました。

setup-rules =
    ### ローカルルール
    -# プリセットを選んで、好みで切り替えましょう。効果のないルールは表示されません。
setup-preset = カスタム · プリセットを選ぶ
setup-deck = 使うカードは？
setup-ending = 対戦の終わり方は？
setup-computers = ### CPUプレイヤー
setup-full = 6席すべて埋まっています。
setup-options = ### オプション
setup-length = **ゲームの長さ** · マッチは1{ unit }につき1点
    .short = ゲームの長さ
setup-clock = **制限時間** · 切れるとその番はCPUが代打
    .short = 制限時間
setup-language = テーブルの**言語** · 手札は各自の言語のまま
setup-coach =
    {""}**コーチ**
    -# 手札の横に、本人だけに見えるヒントを出します。
length-one-deal = 1戦のみ
length-match = { $total }点先取のマッチ
rules-refused = { $why }ルールは変更していません。

thread-offer = このチャンネルにはもうテーブルがあります。そちらに参加しても、自分のテーブルを開いてもOKです。
    .seated = 同時にもう1ゲーム遊ぶなら、別のテーブルを開けます。
thread-name = { $name }のゴーフィッシュ · { $game }
thread-open = { $name }がテーブルを開きました。
thread-closed = そのテーブルは閉じました。
thread-no-result = 最後のテーブルは結果なしで閉じました。
thread-needs-bot = -# Botがこのサーバーに追加されるまで、テーブルはチャンネルに開きます。
thread-opened = { $thread } にテーブルを開きました。全員そろったら、そちらで**配る**をタップしてください。
thread-needs-permissions = -# スレッドにテーブルを開くには、Botに「**{ $missing }**」の権限が必要です。モデレーターに頼んでください。
thread-refused = ここではスレッドを作れませんでした。

watching = 👀 **観戦中です**。手札は本人にしか見えません。
watching-placed =
    { $when ->
        [deal] 次の対戦の席を予約しました。番が来たらお知らせします。
       *[table] 次のテーブルの席を予約しました。開いたらお知らせします。
    }
watching-over = そのゲームは終わりました。
watching-paused = テーブルは中断中です。
watching-full = 次の対戦は、6人で満席です。
shared-by = { $name }がシェア
share-not-allowed = あなたはここに投稿できないため、シェアもできません。
share-repeated = それは今シェアされたばかりです。
share-too-often = シェアが続いています。数分おいてからどうぞ。
share-refused = Discordに拒否されたため、シェアできませんでした。
share-hidden = 戦績を非公開にしています。シェアするには**非公開にする**をオフにしてください。
