night-when = 🗓️ **{ $when }**
    .weekly = 🗓️ **{ $when }**（そのあとも毎週）
night-stage = { $when }に自動で始まるよ。10分前になったら、エントリーした人にチェックインをお願いするね。
    .check-in = { $when }に、チェックインした人で始めるよ。{ $count ->
            [0] まだだれもしていないよ。
           *[other] 今のところ{ $count }人だよ。
        }
    .waiting = ここでは別の大会をしているよ。それが終わったら、すぐ始めるね。
night-here = { $name } ✓
night-me = エントリーしているよ。
    .here = チェックインできたよ。始まったらテーブルに呼ぶね。
    .not-here = エントリーしているよ。**チェックイン**をタップして、席を取ってね。
night-check-in = ⏰ ゴーフィッシュ大会は{ $when }に始まるよ。みなさん、「チェックイン」をタップして席を取ってね。
night-off =
    .too-few = チェックインした人が{ $fewest }人に届かなかったから、ゴーフィッシュ大会は中止だよ。
    .table = { $names }さん、ふつうのゲームなら遊べるよ。
    .missed = ごめんね、{ $when }はBotがオフラインで、ゴーフィッシュ大会を開けなかったよ。
    .crowded-out = 別の大会がまだ続いていたから、{ $when }の大会は開けなかったよ。
    .for-good = 3週続けて開けなかったから、毎週の大会は終わりにしたよ。
night-length = 順番に聞くと約{ $turns }分、みんな同時なら約{ $once }分かかるよ。
    .fixed = 約{ $minutes }分かかるよ。
    .days = 制限時間が1日だと、何週間もかかることがあるよ。
night-exists = **このチャンネルには、同じころの大会がもうあるよ**。その大会のホストなら、**管理**で日時を変えられるよ。
night-starts-itself = { $when }に自動で始まるよ。ホストは、全員がチェックインしたら早めに始められるし、**管理**で日時も変えられるよ。
night-too-early = チェックインはまだだよ。始まるのは{ $when }だから、その10分前に声をかけるね。

night-set = 大会は{ $when }に自動で始まるよ。
    .weekly = **管理**で止めるまで、毎週開くよ。
    .next = その次は{ $when }だよ。
    .zone = ここでは、日時を{ $city }の時間で読むよ。
night-language = 大会の**言語**
night-form = 日時を決める
    .starts = いつ始める？
    .example = 金曜20時、20:00、2時間後など
    .zone = 同じタイムゾーンの大きな都市
    .too-slow = 開くのが間に合わなかったよ。もう一度タップしてね。
night-stopped = 今回で最後だよ。来週は開かないよ。
night-end-weekly = 来週からの大会もなくなるよ。
repeat-moderators-only = 毎週の大会を設定できるのは、モデレーターだけだよ。今回だけ開くなら、`毎週` を外してね。
repeat-needs-a-time = いつ始めるかも `開始日時` で教えてね。「金曜20時」のように書けるよ。

time-unreadable = 日時が読めなかったよ。「金曜20時」「20:00」「2時間後」のように書いてね。
time-no-hour = 何時かも教えてね。「金曜20時」や「明日20時」のように書けるよ。
time-am-or-pm = 午前か午後かわからないよ。「午前{ $hour }時」「午後{ $hour }時」「{ $late }:00」のどれかで書いてね。
time-day-or-month = その日付は2通りに読めるよ。「3月4日20時」のように書いてね。
time-which-night = 真夜中ごろは、どちらの日かわからないよ。「土曜00:30」のように、その時刻になったときの曜日を書いてね。
time-wrong-weekday = その日付は別の曜日だよ。確かめるか、日付と時刻だけを書いてね。
time-has-zone = 日時にはタイムゾーンを書かないで、タイムゾーンの欄に都市の名前を入れてね。
time-past = その日時はもう過ぎているよ。これからの日時にしてね。
time-too-far = それは先すぎるよ。予定を入れられるのは{ $days }日後までなんだ。
time-skipped = その夜は時計が進められるから、その時刻はないよ。前か後にずらしてね。
time-twice = その夜は時計が戻されるから、その時刻は2回あるよ。前か後にずらしてね。
zone-needed = どこの時間かな？タイムゾーンに近くの大きな都市を入れて、もう一度試してね。このサーバー用に覚えておくよ。
zone-unknown = そのタイムゾーンは知らないよ。首都か、時刻が同じ大きな都市で試してね。
zone-several = そこにはタイムゾーンがいくつかあるよ。時刻が同じ大きな都市で試してね。

late-seated = 来なかった人の席と手札を引き継いだよ。それまでにCPUがそろえた分は数えないよ。
late-waiting = このラウンドに来ない人がいたら、その席に入れるよ。
late-no-seat = 今は空いている席がないよ。最初の番を逃した人がいたら、席が空くよ。
note-took-seat = { $name }がやってきて、CPUに代わって席についた。
own-table = 決勝に出ない人は、待っているあいだ別のゲームで遊べるよ。
    .finalist = あなたは決勝に出るよ！テーブルは決勝のスレッドにあるよ。

tournament-closed-replaced = この大会はまだ始まっていなかったから、この時間に予定されていた大会にゆずったよ。
tournament-button-check-in = チェックイン
tournament-button-take-seat = 空いた席に入る
tournament-button-own-table = 別のゲームで遊ぶ
tournament-button-all-at-once = みんな同時
tournament-button-take-turns = 順番に聞く
tournament-button-rules = ローカルルール
tournament-button-set-time = 日時を決める…
tournament-button-stop-repeating = 毎週の開催をやめる
