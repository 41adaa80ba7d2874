coach-says = 💡 { $words }
clue-asked =
    { $name } { $asking ->
        [card] wollte { $one }, hat also selbst so eine Karte
       *[rank] fragte nach { FORM($ranks, "dative") }, hat also selbst { $one }
    }.
clue-took = { $name } hat { $cards } von { $giver } bekommen.
    .you = { $name } hat { $cards } von dir bekommen.
clue-drew = { $name } hat { $cards } gezogen und vorgezeigt.
clue-kept = { $name } hat { $one } abgegeben, hatte aber mehr davon.
clue-said-no = { $name } hat bei { FORM($wanted, "dative") } Nein gesagt und seitdem nicht gezogen
clue-handed-over =
    { $name } hat { $asking ->
        [card] { $wanted }
       *[rank] alle { FORM($rank, "many") }
    } abgegeben und seitdem nicht gezogen
clue-wanted = { $name } wollte auch { $wanted } und hat seitdem nicht gezogen
clue-only-lucky = { $name } hatte { $wanted } nicht und hat seitdem jede gezogene Karte vorgezeigt
clue-lacks = { $clue }.
clue-so-rest = { $clue }. Also hat { $name } den Rest.
    .card = { $clue }. Also hat { $name } die Karte.
clue-ruled-out = Der Stapel ist leer, und bei { $others } gibt es { $wanted } sicher nicht. Also bleibt nur { $name }.
clue-last-hand = Der Stapel ist leer, und sonst hat niemand Karten. Also hat { $name } { $wanted }.
clue-only-card = { $name } wollte { $one }, hat also selbst so eine Karte. Das kann nur { $wanted } sein.
clue-counted = Zähl die Karten nach: Es geht nur auf, wenn { $name } { $wanted } hat.
    .miss = Zähl die Karten nach: Es geht nur auf, wenn { $name } { $wanted } nicht hat.

why-known-holder = { $name } wollte { $one }, hat also selbst so eine Karte. Rate, welche!
why-longest-rank = Nur geraten, aber du hast schon { $held }. Sammle weiter!
why-biggest-hand = Nur geraten: Von allen, die { $one } haben könnten, hat { $name } die meisten Karten.
why-likeliest = Nur geraten, aber { $name } könnte { $wanted } haben.
why-only-fishing = Niemand hat, was du brauchst. Frag trotzdem, dann darfst du ziehen.
why-if-in-time = { $clue } Aber vielleicht ist jemand schneller!
why-secret = Fragst du nach { FORM($secret, "dative") }, verrätst du dich. Probier erst mal { $ranks }.
why-keeps-secrets = Dass du { $one } hast, wissen schon alle. Du verrätst also nichts.
why-ask-again = { $name } hat inzwischen gezogen. Frag noch mal, das verrät nichts.
why-safe-miss = { $name } wird Nein sagen, aber du darfst ziehen und verrätst nichts.
note-none = Zu deinen Karten gibt es gerade keine Hinweise. Pass auf, wonach die anderen fragen.
note-shown = Alle wissen, dass du mindestens { $held } hast.
note-secrets = Profis merken sich, wonach du fragst, und holen es sich später. Warte also ruhig mit einer Frage, bis sie dir { unit.a } bringt.

review-title = 🔍 Rückblick
    .replay = 🔍 Rückblick auf den zweiten Versuch
review-luck =
    { $who ->
        [you] Du hattest
       *[other] { $name } hatte
    } { $luck ->
        [good] **Glück**
       *[bad] **Pech**
    }: Das Raten hat { $catches } von { $guesses } Mal geklappt, normal wäre etwa { $expected } Mal.
review-moments = Hier lohnt sich ein zweiter Blick:
    .none = Keine Frage war ein klarer Fehler oder besonders schlau.
review-moment = Frage { $move }: { $what }
review-position =
    { $move ->
        [0] So wurden die Karten ausgeteilt
       *[other] Kurz vor Frage { $move } von { $last }
    }
    .round = Anfang von Runde { $round } · Frage { $move } von { $last }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = keine Karten
review-race = Der Spielverlauf als Bild. Endstand: { $standings }
review-step =
    .first = Anfang
    .back = Zurück
    .on = Weiter
    .last = Ende
    .mine = Meine nächste Frage
    .all = Alle Fragen
    .summary = Übersicht
review-other = Ein anderes Spiel ansehen…
review-option =
    { $back ->
        [1] Das letzte Spiel
       *[other] Vor { $back } Spielen
    }{ $kind ->
        [practice] {" "}(Training)
       *[table] {""}
    }
review-empty = Hier gibt es noch kein fertiges Spiel zum Ansehen. Spiel eins mit `/gofish practice` oder `/gofish start`.
    .buttons = Hier gibt es noch kein fertiges Spiel zum Ansehen.
review-out-of-sight = Das Spiel lief an einem Ort, den du von hier aus nicht siehst. Deshalb kann ich es nicht zeigen.
verdict-lost-book = { $name } nach { FORM($wanted, "dative") } zu fragen, hätte { unit.a } gebracht. Dann war jemand anders schneller.
    .label = { unit } verpasst
verdict-sure-miss = Die Hinweise zeigten schon, dass das nicht klappen kann.
    .label = Hinweis übersehen
verdict-catch-left = { $name } nach { FORM($wanted, "dative") } zu fragen, hätte sicher geklappt.
    .label = Chance verpasst
verdict-gave-away = Danach wussten alle, wer { $ranks } hat, und { $name } hat sie sich bald geholt.
    .label = zu viel verraten
verdict-deduction = Gut kombiniert!
    .label = schlau gedacht
verdict-sure-book = Gut gemerkt! Das gab { unit.a }.
    .label = gut gemerkt
verdict-sure-catch = Gut gemerkt!
verdict-catch-early = Das musste klappen. Der Coach hätte aber gewartet, um die { $ranks } nicht zu verraten.
verdict-as-shown = Das war der Tipp vom Coach.
verdict-only-ask = Eine andere Frage war nicht möglich.
verdict-all-sure = Hier hätte jede Frage geklappt.
verdict-forced-miss = Hier hätte keine Frage geklappt.
verdict-safe-miss = Das konnte nicht klappen, hat aber auch nichts verraten.
verdict-planned = Das war schon vor den letzten Hinweisen geplant.
verdict-too-late = Andere waren schneller, und danach ging diese Frage nicht mehr. Einfach Pech.
verdict-in-time = Gut gemerkt, und niemand war schneller!
verdict-beaten = Der Hinweis stimmte, aber die Karten waren schon weg, als die Frage drankam.
verdict-long-shot = Das konnte nur klappen, wenn { $name } vorher in dieser Runde { $wanted } bekommt.
verdict-no-match = Am Anfang der Runde hatte niemand etwas Passendes.
verdict-same-guess = { $guess } Der Coach hätte dasselbe gefragt.
verdict-other-guess = { $guess } Der Coach hätte { $name } nach { FORM($wanted, "dative") } gefragt.
verdict-guess = Das war geraten.
verdict-chance =
    Das war geraten, und die Chancen standen { $chance ->
        [good] gut
        [fair] ganz ordentlich
       *[slim] schlecht
    }.

puzzle-title = 🧩 **Rätsel** · { $day }
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = abgelegt: { $ranks }
puzzle-task =
    { $asks ->
        [one] **Welche Frage bringt dir sicher ein Quartett?**
       *[other] **Welche zwei Fragen in Folge bringen sicher ein Quartett?**
    }
puzzle-tap = Wen fragst du wonach?
puzzle-tries =
    { $tries ->
        [one] Das ist dein letzter Versuch.
       *[other] Noch { $tries } Versuche.
    }
puzzle-right = ✅ { $name } gibt dir **{ $cards }**. Frag noch einmal!
puzzle-wrong = ❌ Nach den Hinweisen ist nicht sicher, dass das klappt.
    .spare = ❌ Das bringt eine Karte, aber nicht sicher alle vier.
puzzle-outdated = Das Rätsel ist vorbei. Hier ist das von heute.
puzzle-solved =
    { $marks } **Im { $tries ->
        [1] ersten
       *[other] { $tries }.
    } Versuch gelöst!** { $streak ->
        [one] Serie: 1 Tag
       *[other] Serie: { $streak } Tage
    }
puzzle-failed = { $marks } **Diesmal hat es nicht geklappt.**
puzzle-next = Das nächste Rätsel kommt um { $when }.
puzzle-invite = Probier es selbst mit `/gofish puzzle`.
    .buttons = Probier es selbst: Tippe hier an einem Tisch auf **Menü**.
step-total = { $clue } Mit der Karte, die man zum Fragen braucht, macht das { $held }.
    .more = { $clue } Das macht { $held }.
step-only-place-left = Der Stapel ist leer, also kann nur { $name } die übrigen { $ranks } haben.
step-makes-book = Du hast { $held }. Frag { $names } nach **{ FORM($ranks, "dative") }**, dann hast du alle vier.

button-review = Rückblick
button-puzzle = Tagesrätsel
