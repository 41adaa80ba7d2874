call = 🐟 { $name }、あなたの番です。
call-warning = ⏰ { $name }、お早めに！もうすぐCPUが代打します。
call-lobby = 🐟 { $name }がゴーフィッシュの参加者を募集中です（{ $game }）。
call-rematch = 🔁 { $name }が再戦を待っています（{ $game }）。
call-seated = { $people } 席は取ってあります。
call-join = { $people } 一緒にどうぞ：
