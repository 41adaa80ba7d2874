board-title = ## 🏆 Rangliste · { $board }
board-nights = Spieleabende
board-standard = Standard
board-pairs = Paare
board-practice = Training
board-practice-pairs = Training mit Paaren
board-instead = Die Standard-Rangliste ist leer, deshalb siehst du diese.
board-quiet = In dieser Zeit hat für diese Liste niemand ein Spiel zu Ende gespielt.
board-empty = Für diese Liste hat noch niemand ein Spiel zu Ende gespielt.
board-nobody-qualifies =
    { $order ->
        [average] Für einen Durchschnitt braucht man { $least } Spiele, und so viele hat hier noch niemand.
       *[rating] Hier hat noch niemand eine Spielstärke. Dafür zählen nur Spiele ohne Computer.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **{ $place }.**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← du
board-not-played = Du stehst noch nicht auf dieser Liste.
board-hidden = Du bist in Ranglisten verborgen. Das änderst du mit `/gofish privacy`.
    .buttons = Du bist in Ranglisten verborgen. Das änderst du im **Menü** unter **Datenschutz**.
board-unlisted = Ein Mod hat dich aus den Ranglisten dieses Servers genommen.
board-all-hidden = Gespielt wurde schon, aber alle auf dieser Liste sind verborgen.
board-unrated = Spiele gegen Computer zählen nicht für die Spielstärke. Sortiere unten nach etwas anderem.
board-resets = Am { $when } geht es wieder bei null los
board-manage =
    ### Wer in den Ranglisten steht
    -# Wen du herausnimmst, sieht man in keiner Rangliste dieses Servers mehr. Die Ergebnisse bleiben, und du kannst die Person wieder aufnehmen.
board-manage-empty = Hier hat noch niemand ein Ergebnis.
board-manage-id = Nutzer-ID { $id }
board-manage-gone = Diese Person hat hier keine Ergebnisse mehr.
board-take-off = Jemanden herausnehmen…
    .done = { $name } steht nicht mehr in den Ranglisten.
board-put-back = Jemanden wieder aufnehmen…
    .done = { $name } steht wieder in den Ranglisten.
board-page = Seite { $page } von { $pages }
board-order = Sortieren nach
board-period = Zeitraum
order-books =
    { $unit ->
        [pair] Die meisten Paare
       *[book] Die meisten Quartette
    }
order-wins = Die meisten Siege
order-average =
    { $unit ->
        [pair] Paare
       *[book] Quartette
    } pro Spiel (ab { $least } Spielen)
order-rating = Spielstärke
period-week = Diese Woche
period-month = Dieser Monat
period-all = Gesamtwertung
period-season =
    { $ago ->
        [0] Diese Saison ({ $number })
       *[other] Saison { $number }
    }
count-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
count-deals =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
count-average = { $average } pro Spiel
count-rating = Spielstärke { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Spiele** { $deals } gespielt, { $wins } gewonnen
stats-matches =
    { $matches ->
        [0] **Matches** noch keine
       *[other] **Matches** { $matches } gespielt, { $won } gewonnen
    }
stats-books =
    {""}**Gesammelt** { $books } ({ $average } pro Spiel)
    {""}**Bestes Spiel** { $best }
stats-asks =
    { $asks ->
        [0] **Treffer** noch nie gefragt
        [one] **Treffer** { $rate } % bei 1 Frage
       *[other] **Treffer** { $rate } % bei { $asks } Fragen
    }
stats-lucky = **Glücksgriffe** { $count }
stats-streak = **Siege in Folge** gerade { $streak }, Rekord { $best }
stats-rating = **Spielstärke insgesamt** { $rating }
stats-record =
    {""}**Gegen dich** in { $deals ->
        [one] 1 Spiel
       *[other] { $deals } Spielen
    } { $ahead }-mal vor dir, { $behind }-mal hinter dir und { $level }-mal gleichauf
stats-no-record = **Gegen dich** noch nie gespielt
stats-form = Die letzten Spiele, das älteste zuerst (★ gewonnen): { $scores }
stats-empty = { $name } hat hier noch kein Spiel zu Ende gespielt.
    .mine = Du hast hier noch kein Spiel zu Ende gespielt.
stats-computer = Computer haben keine Statistik.
stats-hidden = { $name } möchte die eigene Statistik nicht zeigen.

button-leaderboard = Rangliste
button-stats = Meine Statistik
button-manage-board = Verwalten
button-previous = Zurück
button-next = Weiter
button-share = Teilen
stats-titles = **Turniersiege** { $count } 🏆
