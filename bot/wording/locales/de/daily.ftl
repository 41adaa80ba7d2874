daily-pitch = Findest du heraus, wer die Karten hat, die dir fehlen?
daily-solvers = 🟩 Das letzte wurde von { $names } gelöst.
daily-others =
    { $count ->
        [one] einer weiteren Person
       *[other] { $count } weiteren
    }
daily-last = Hier hat seit zwei Wochen niemand gerätselt, deshalb poste ich keine Rätsel mehr. Spiel eins auf diesem Server, dann mache ich weiter.

admin-daily =
    {""}**Tagesrätsel**
    -# Ich kann es jeden Tag in einem Kanal posten.
button-set-up = Einrichten
daily-settings =
    ### Tagesrätsel
    -# Jeden Tag eine stumme Nachricht mit einem Button zum Rätsel. Darin steht auch, wer hier das letzte gelöst hat. Spielt zwei Wochen niemand, höre ich auf.
daily-state =
    .off = Es ist aus. Wähle einen Kanal, um es einzuschalten.
    .on = Ich poste es jeden Tag um { $when } in { $channel }.
    .resting = Hier hat seit zwei Wochen niemand gerätselt, deshalb poste ich nicht mehr in { $channel }. Sobald wieder jemand rätselt, mache ich weiter.
    .refused = Beim letzten Mal konnte ich in { $channel } nicht posten. Schau nach, ob ich dort Nachrichten senden darf, oder wähle einen anderen Kanal.
daily-choose = Wähle einen Kanal
daily-turn-off = Ausschalten
daily-needs-the-bot = Von selbst posten kann ich erst, wenn mich jemand zu diesem Server hinzugefügt hat.
daily-needs-a-channel = Den Kanal finde ich nicht. Wähle einen Textkanal dieses Servers.
daily-needs-permissions = Um in { $channel } zu posten, brauche ich dort **{ $missing }**. Erlaub mir das oder wähle einen anderen Kanal.

stats-puzzle-streak =
    {""}**Rätselserie** { $streak ->
        [one] 1 Tag
       *[other] { $streak } Tage
    } 🧩
