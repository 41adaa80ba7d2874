board-title = ## 🏆 Rangliste · { $board }
board-standard = Standard
    .empty = Hier hat noch niemand eine Partie zu Ende gespielt.
    .start = Eröffne einen Tisch mit `/gofish start`.
    .start-buttons = Spiel eine, dann stehst du auf der Liste.
board-pairs = Paare
    .empty = Hier hat noch niemand eine Partie mit Paaren zu Ende gespielt.
    .start = Probier `/gofish start variante:Paare`.
    .start-buttons = Der Host kann „Paare“ unter **Hausregeln** wählen.
board-practice = Training
    .empty = Hier hat noch niemand allein ein Spiel zu Ende gespielt.
    .start = Probier `/gofish practice`.
    .start-buttons = Es zählen Partien allein gegen Computer.
board-practice-pairs = Paare-Training
    .empty = Hier hat noch niemand allein ein Spiel mit Paaren zu Ende gespielt.
    .start = Probier `/gofish practice variante:Paare`.
    .start-buttons = Es zählen Partien mit Paaren, allein gegen Computer.
board-instead = Die Standard-Rangliste ist leer, deshalb siehst du diese.
board-quiet = In diesem Zeitraum gab es für diese Liste noch keine fertige Partie.
    .past = In der Saison gab es für diese Liste keine fertige Partie.
board-nobody-qualifies =
    { $order ->
        [average] Für einen Schnitt braucht es { $least } Partien, und die hat hier noch niemand.
       *[rating] Hier hat noch niemand ein Rating. Dafür zählen nur Partien ohne Computer.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← du
board-not-played = Du stehst noch nicht auf dieser Liste.
board-hidden = Du bist in Ranglisten verborgen. Das änderst du mit `/gofish privacy`.
    .buttons = Du bist in Ranglisten verborgen. Das änderst du im **Menü** unter **Datenschutz**.
board-unlisted = Ein Mod hat dich aus den Ranglisten dieses Servers genommen.
board-all-hidden = Gespielt wurde schon, aber alle auf dieser Liste sind verborgen.
board-unrated = Gegen Computer gibt es kein Rating. Wähle unten eine andere Sortierung.
board-resets = Neustart am { $when }
board-manage =
    ### Wer in den Ranglisten steht
    -# Wen du herausnimmst, sieht man in keiner Rangliste dieses Servers mehr. Die Ergebnisse bleiben, und du kannst es rückgängig machen.
board-manage-empty = Hier hat noch niemand ein Ergebnis.
board-manage-id = Nutzer-ID { $id }
board-manage-page = Seite { $page } von { $pages }, nach Namen
board-manage-gone = Diese Person hat hier keine Ergebnisse mehr.
board-take-off = Jemanden herausnehmen…
    .done = { $name } steht nicht mehr in den Ranglisten.
board-put-back = Jemanden wieder aufnehmen…
    .done = { $name } steht wieder in den Ranglisten.
board-page = Seite { $page } von { $pages }
board-order = Sortierung
board-period = Zeitraum
order-books =
    { $unit ->
        [pair] Meiste Paare
       *[book] Meiste Quartette
    }
order-wins = Meiste Siege
order-average =
    { $unit ->
        [pair] Paare
       *[book] Quartette
    } pro Partie (ab { $least } Partien)
order-rating = Rating
period-week = Diese Woche
period-month = Dieser Monat
period-all = Gesamt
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
        [one] 1 Partie
       *[other] { $count } Partien
    }
count-average = { $average } pro Partie
count-rating = Rating { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Partien** { $deals } gespielt, { $wins } gewonnen
stats-matches =
    { $matches ->
        [0] **Matches** noch keine
       *[other] **Matches** { $matches } gespielt, { $won } gewonnen
    }
stats-books =
    {""}**Abgelegt** { $books } ({ $average } pro Partie)
    {""}**Beste Partie** { $best }
stats-asks =
    { $asks ->
        [0] **Trefferquote** noch keine Fragen
        [one] **Trefferquote** { $rate } % bei 1 Frage
       *[other] **Trefferquote** { $rate } % bei { $asks } Fragen
    }
stats-lucky = **Glücksgriffe** { $count }
stats-streak = **Siegesserie** { $streak }, Rekord { $best }
stats-rating = **Gesamt-Rating** { $rating }
stats-record =
    {""}**Gegen dich** in { $deals ->
        [one] 1 Partie
       *[other] { $deals } Partien
    }: { $ahead }× vor dir, { $behind }× hinter dir, { $level }× gleichauf
stats-no-record = **Gegen dich** noch keine Partie
stats-form = Letzte Partien, älteste zuerst (★ Sieg): { $scores }
stats-empty = { $name } hat hier noch keine Partie zu Ende gespielt. Lade mit `/gofish start` zu einer ein.
    .mine = Du hast hier noch keine Partie zu Ende gespielt. Probier `/gofish practice` oder mit anderen `/gofish start`.
    .buttons = { $name } hat hier noch keine Partie zu Ende gespielt.
    .mine-buttons = Du hast hier noch keine Partie zu Ende gespielt.
stats-computer = Computer führen keine Statistik. `/gofish stats` zeigt deine Spiele gegen sie.
    .buttons = Computer führen keine Statistik.
stats-hidden = Die Statistik von { $name } ist privat.

button-leaderboard = Rangliste
button-stats = Statistik
button-manage-board = Verwalten
button-previous = Zurück
button-next = Weiter
button-share = Teilen
stats-titles = **Turniersiege** { $count } 🏆
