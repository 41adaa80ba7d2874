daily-pitch = ほしいカードを持っているのはだれか、わかるかな？
daily-solvers = 🟩 前回解けた人：{ $names }
daily-others = ほか{ $count }人
daily-last = ここでは2週間だれもパズルをしていないから、投稿はお休みするね。このサーバーでだれかが遊んだら、また始めるよ。

admin-daily =
    {""}**今日のパズル**
    -# 毎日チャンネルに投稿できます。
button-set-up = 設定する
daily-settings =
    ### 今日のパズル
    -# 1日1回、パズルのボタンと、このサーバーで前回解けた人を通知なしで投稿します。2週間だれも遊ばないと止まります。
daily-state =
    .off = 今はオフです。チャンネルを選ぶとオンになります。
    .on = 毎日{ $when }に { $channel } へ投稿します。
    .resting = 2週間だれもパズルをしていないので、{ $channel } への投稿を止めています。だれかが遊ぶと再開します。
    .refused = 前回は { $channel } に投稿できませんでした。Botがメッセージを送信できるか確認するか、別のチャンネルを選んでください。
daily-choose = チャンネルを選ぶ
daily-turn-off = オフにする
daily-needs-the-bot = 自動で投稿するには、Botをこのサーバーに追加する必要があります。
daily-needs-a-channel = そのチャンネルが見つかりません。このサーバーのテキストチャンネルを選んでください。
daily-needs-permissions = { $channel } に投稿するには、Botに「**{ $missing }**」の権限が必要です。権限をつけるか、別のチャンネルを選んでください。

stats-puzzle-streak = **パズル** { $streak }日連続 🧩
