# The points, the heading and the title of the best moment are drawn on the podium, so they are in kana.
night-points = { $points }ポイント
night-place = **{ $place }位** { $name } · { $points }
    .forfeited = { $name }はCPUに代わってもらったから、0点だよ。
night-standings =
    .all = 全員を見る
    .more = ほかに{ $count }人いるよ。
night-scoring-table = **{ $players }人のテーブル**：{ $points }

night-podium = 大会の表彰台。
    .heading = ゴーフィッシュ トーナメント · { $players }プレイヤー
    .step = { $place }位は{ $name }で、{ $score }。
night-best-moment = ベストプレー
night-defending = 👑 前回のチャンピオンは{ $name }だよ。
night-ping = { $name }さん、ゴーフィッシュ大会で優勝だよ！おめでとう！
night-invitation = 新しいゴーフィッシュ大会の受付が始まったよ。前回遊んだみなさん、また参加してね！{ $people }

nights-about = 大会のポイント
    .champions = 歴代チャンピオン
nights-empty = その期間に、ここで優勝した人はいないよ。大会は `/gofish tournament` で開けるよ。
    .buttons = その期間に、ここで優勝した人はいないよ。
nights-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }**
nights-title = 🏆 { $name } · { $date }
nights-button =
    .points = ポイント
    .champions = チャンピオン
    .games = すべてのゲーム

admin-champion-role =
    {""}**チャンピオンのロール**
    -# 大会のたびに、優勝した人へ引き継ぎます。
champion-role =
    ### チャンピオンのロール
    最新の大会で優勝した人に、ほかの人が優勝するまでこのロールがつきます。権限のない、名前と色だけのロールを選んでください。**非公開にする**をオンにしているチャンピオンにはつきません。
    .open = 選ぶ
    .refused = **そのロールは保存できませんでした**。{ $why }
    .held-up = ⏸️ **まだロールを引き継げません**。{ $why }
    .ready = ✅ チャンピオンに { $role } をつけます。
    .grant = ロールの管理を許可
    .retry = もう一度確認
champion-role-deleted = そのロールは削除されています。別のロールを選んでください。
champion-role-built-in = そのロールはDiscordが管理しているので、Botからはつけられません。
champion-role-has-permissions = そのロールには権限があります。カードゲームに勝っただけで権限がつかないよう、ロールの設定で**権限をクリア**するか、別のロールを選んでください。
champion-role-has-overwrites = チャンネルかカテゴリーに、そのロール用の権限が設定されています。カードゲームの勝ち負けでできることが変わらないよう、その設定を消すか、別のロールを選んでください。
champion-role-above-moderators = そのロールは、キックやBAN、メンバーの管理ができるロールより上にあり、チャンピオンのほうが上位になってしまいます。「サーバー設定」の「ロール」で、もっと下にドラッグしてください。
champion-role-above-admin = そのロールは、あなた自身もつけられません。「ロールの管理」の権限と、それより上位のロールが必要です。
champion-role-admin-gone = このロールを選んだ人が、ロールをつけられなくなったか、データを削除しました。下でいったん選択を外して、選び直してください。
champion-role-needs-manage-roles = Botに「ロールの管理」の権限が必要です。このロールのためにしか使いません。
champion-role-above-bot = そのロールはBotのロールより上にあります。「サーバー設定」の「ロール」で、Botのロールをその上にドラッグしてください。
champion-role-refused = 前回はDiscordに拒否されました。1時間ごとに試し直します。
