night-when = 🗓️ **{ $when }**
    .weekly = 🗓️ **{ $when }**, und dann jede Woche
night-stage = Es beginnt von selbst am { $when }. Zehn Minuten vorher bitte ich alle, die angemeldet sind, einzuchecken.
    .check-in = Es beginnt um { $when }, mit allen, die eingecheckt haben. Bisher { $count ->
            [0] ist niemand da.
            [one] ist eine Person da.
           *[other] sind { $count } Leute da.
        }
    .waiting = Hier läuft noch ein anderes Turnier. Sobald es vorbei ist, beginnt dieses.
night-here = { $name } ✓
night-me = Du bist angemeldet.
    .here = Du hast eingecheckt. Ich rufe dich an deinen Tisch.
    .not-here = Du bist angemeldet. Tippe auf **Einchecken**, damit du einen Platz bekommst.
night-check-in = ⏰ Das Quartett-Turnier beginnt um { $when }. Tippe auf „Einchecken“, damit du einen Platz bekommst.
night-off =
    .too-few = Weniger als { $fewest } Leute haben eingecheckt, deshalb fällt das Quartett-Turnier aus.
    .table = { $names }: Ein normales Spiel geht trotzdem.
    .missed = Tut mir leid, ich war am { $when } offline, deshalb ist das Quartett-Turnier ausgefallen.
    .crowded-out = Hier lief noch ein anderes Turnier, deshalb ist das am { $when } ausgefallen.
    .for-good = Das war die dritte Woche in Folge ohne Turnier, deshalb habe ich den wöchentlichen Spieleabend beendet.
night-length = Reihum dauert es etwa { $turns } Min., wenn alle zugleich fragen, etwa { $once } Min.
    .fixed = Es dauert etwa { $minutes } Min.
    .days = Mit einem Tag pro Zug kann es Wochen dauern.
night-exists = **In diesem Kanal gibt es um diese Zeit herum schon ein Turnier.** Sein Host kann die Zeit unter **Verwalten** ändern.
night-starts-itself = Es beginnt von selbst am { $when }. Der Host kann früher starten, wenn alle eingecheckt haben, oder die Zeit unter **Verwalten** ändern.
night-too-early = Zum Einchecken ist es noch zu früh. Es geht am { $when } los, und ich melde mich zehn Minuten vorher.

night-set = Dein Turnier beginnt von selbst am { $when }.
    .weekly = Es findet jede Woche statt, bis du das unter **Verwalten** abstellst.
    .next = Das nächste danach ist am { $when }.
    .zone = Bei Uhrzeiten richte ich mich hier nach { $city }.
night-language = **Sprache** des Turniers
night-form = Zeit festlegen
    .starts = Wann geht es los?
    .example = Freitag 20 Uhr, 20:00 oder in 2 Stunden
    .zone = Eine große Stadt in deiner Zeitzone
    .too-slow = Da war ich zu langsam. Tippe bitte noch mal darauf.
night-stopped = Das ist das letzte Mal: Nächste Woche findet es nicht mehr statt.
night-end-weekly = Auch nächste Woche findet es dann nicht mehr statt.
repeat-moderators-only = Einen wöchentlichen Spieleabend kann nur ein Mod einrichten. Lass `wiederholen` weg, dann findet er einmal statt.
repeat-needs-a-time = Sag mir mit `beginn` auch, wann es losgeht, zum Beispiel „Freitag 20 Uhr“.

time-unreadable = Diese Zeit verstehe ich nicht. Versuch es mit „Freitag 20 Uhr“, „20:00“ oder „in 2 Stunden“.
time-no-hour = Ich brauche auch die Uhrzeit, zum Beispiel „Freitag 20 Uhr“ oder „morgen 20:00“.
time-am-or-pm = Das kann früh oder spät am Tag sein. Schreib „{ $hour } Uhr morgens“ oder „{ $late } Uhr“.
time-day-or-month = Mit dem Datum können zwei Tage gemeint sein. Schreib den Monat aus, zum Beispiel „4. März 20 Uhr“.
time-which-night = Rund um Mitternacht können zwei Tage gemeint sein. Schreib den Tag, der dann schon angefangen hat, zum Beispiel „Samstag 00:30“.
time-wrong-weekday = Das Datum fällt auf einen anderen Wochentag. Prüf es noch mal, oder schreib nur Datum und Uhrzeit.
time-has-zone = Lass die Zeitzone bei der Uhrzeit weg und nenn mir als Zeitzone eine Stadt.
time-past = Diese Zeit ist schon vorbei. Nimm eine, die noch kommt.
time-too-far = Bis dahin sind es mehr als { $days } Tage, und weiter kann ich nicht planen.
time-skipped = In der Nacht werden die Uhren vorgestellt, und diese Uhrzeit fällt aus. Nimm eine frühere oder spätere.
time-twice = In der Nacht werden die Uhren zurückgestellt, und diese Uhrzeit gibt es zweimal. Nimm eine frühere oder spätere.
zone-needed = Welche Zeitzone meinst du? Versuch es noch mal und gib als Zeitzone eine große Stadt in deiner Nähe an. Ich merke sie mir für diesen Server.
zone-unknown = Diese Zeitzone kenne ich nicht. Nimm deine Hauptstadt oder eine andere große Stadt, in der es so spät ist wie bei dir.
zone-several = Dort gibt es mehrere Zeitzonen. Nimm eine große Stadt, in der es so spät ist wie bei dir.

late-seated = Jemand ist nicht gekommen, also übernimmst du den Platz und die Karten. Was ein Computer dort vor dir gesammelt hat, zählt nicht.
late-waiting = Kommt jemand nicht zu dieser Runde, kannst du den Platz übernehmen.
late-no-seat = Gerade ist kein Platz frei. Es wird einer frei, wenn jemand den ersten Zug verpasst.
note-took-seat = { $name } ist gerade gekommen und löst einen Computer ab.
own-table = Nicht im Finale? Spiel doch so lange an einem eigenen Tisch.
    .finalist = Du bist im Finale! Dein Tisch steht im Thread dazu.

tournament-closed-replaced = Dieses Turnier hatte noch nicht begonnen und macht Platz für eins, das für jetzt geplant war.
tournament-button-check-in = Einchecken
tournament-button-take-seat = Freien Platz nehmen
tournament-button-own-table = Eigenes Spiel
tournament-button-all-at-once = Alle zugleich
tournament-button-take-turns = Reihum
tournament-button-rules = Hausregeln
tournament-button-set-time = Zeit festlegen…
tournament-button-stop-repeating = Nicht mehr wiederholen
