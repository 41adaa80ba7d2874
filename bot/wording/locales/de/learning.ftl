lesson = 💡 { $lesson }
lesson-asked = { $name } fragt nach { FORM($wanted, "dative") }, hat also { FORM($one, "accusative") }.
lesson-holds = { $name } hat jetzt mindestens { $held }.
lesson-sure-catch =
    { $asking ->
        [card] Du hast auch { FORM($one, "accusative") }: { $card } ist ein sicherer Treffer.
       *[rank] Du hast auch { FORM($one, "accusative") }: ein sicherer Treffer.
    }
lesson-lacks =
    { $asking ->
        [card] { $name } hat { $wanted } nicht. Das schließt nur diese Karte aus.
       *[rank] { $name } hat keine { $wanted }, solange keine Karten dazukommen.
    }
lesson-gave-away = Jetzt wissen alle: Du hast mindestens { $held }.
lesson-rank-closed = Alle vier { $ranks } sind weg, du kannst sie vergessen.
lesson-pair-laid = Diese zwei { $ranks } sind weg, zwei sind noch im Spiel.
lesson-nothing-proved = Hier dürfen alle nach { FORM($ranks, "dative") } fragen, das beweist also nichts.
advice = 💡 Frag doch { $name } nach **{ FORM($wanted, "dative") }**.
why-sure-book = { $name } muss haben, was dir { unit.to } fehlt.
why-starts-a-book = Du weißt, wo der Rest ist: { unit.sure }.
why-sure-catch =
    Trifft sicher: { $asking ->
        [card] { $name } hat die Karte bekommen.
       *[rank] { $name } hatte { $ranks } und hat sie noch.
    }
why-elimination = Trifft sicher: Woanders können die Karten nicht sein.
why-ask-again = Frag noch mal: { $name } hat gezogen, du verrätst nichts.
why-known-holder = { $name } hat { FORM($one, "accusative") }. Rate die Karte.
why-keeps-secrets = Deine { $ranks } kennen alle, du verrätst nichts.
why-not-likelier = Was eher trifft, verrät deine { $secret }.
    .trade = Das verrät deine { $ranks }, aber nicht deine { $secret }.
why-longest-rank = Du hast mehrere, { unit.to } fehlt nicht viel.
why-biggest-hand = { $name } hat die größte Hand, die infrage kommt.
why-likeliest = Viel bessere Chancen gibt es nicht.
why-safe-miss = Eine Niete, aber du ziehst und verrätst nichts.
why-only-fishing = Niemand hat etwas für dich, also geh fischen.
why-saved =
    { $count ->
        [1] Der Treffer ✓ kann warten: Er verrät deine { $ranks }.
       *[other] Die Treffer ✓ können warten: Sie verraten zu viel.
    }
chance-good = Die Chance ist gut.
chance-fair = Die Chance ist mittel.
chance-slim = Die Chance ist gering.
advice-catches = ✓ Sichere Treffer: { $asks }.
advice-misses = ✗ Sichere Nieten: { $asks }.
advice-saved = Ein Treffer, der { unit.no } ergibt, verrät allen deine Karten, und wer die letzte zieht, kann sie dir abnehmen. Von diesen weiß niemand, also können sie warten, solange der Stapel reicht.
advice-given-away = Alle wissen: Du hast mindestens { $held }.
advice-ask = { $wanted } bei { $name }
advice-more = und noch { $count }

review-title = 🔍 Analyse
    .replay = 🔍 Analyse eines neuen Versuchs
review-luck =
    { $who ->
        [you] **Glück** · du hattest
       *[other] **Glück** · { $name } hatte
    } { $catches } Treffer bei { $asks ->
        [one] 1 Frage
       *[other] { $asks } Fragen
    }, normal wären etwa { $expected }.
review-moments =
    { $count ->
        [0] 💡 Kein Patzer, kein Coup. Der Rest war einfach Glück.
        [1] 💡 Der Schlüsselmoment:
       *[other] 💡 Die Schlüsselmomente:
    }
moment-lost-book =
    Hier war { unit.sure } drin, angefangen mit { FORM($wanted, "dative") } von { $name }. Das blieb ungenutzt, und die { $ranks } gingen an jemand anderen.
    .label = { unit } verpasst · Frage { $move }
moment-sure-miss = Nach den früheren Fragen war das eine sichere Niete. { $name } nach { FORM($wanted, "dative") } zu fragen, hätte treffen können.
    .label = Sichere Niete · Frage { $move }
moment-gave-away =
    Diese Frage verriet allen { $who ->
        [you] deine { $ranks }
       *[other] die { $ranks } in dieser Hand
    }, und { $name } holte sich danach { $lost }.
    .label = Zu viel verraten · Frage { $move }
moment-deduction = Gut kombiniert: Nach den bisherigen Fragen konnten die { $ranks } nirgends sonst sein, also musste { $name } { $asking ->
        [card] { $wanted }
       *[rank] welche
    } haben.
    .label = Gut kombiniert · Frage { $move }
moment-sure-book = Gut aufgepasst: Die früheren Fragen zeigten, dass { $name } hatte, was { unit.to } fehlte.
    .label = { unit } erkannt · Frage { $move }
review-position =
    { $move ->
        [0] Nach dem Austeilen
       *[other] Frage { $move } von { $last }
    }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = keine Karten
review-race = Diagramm des Spielverlaufs. Endstand: { $standings }
review-step =
    .first = Start
    .back = Zurück
    .on = Vor
    .last = Ende
    .mine = Meine nächste Frage
    .all = Alle Fragen
    .summary = Übersicht
review-other = Andere Partie analysieren…
review-option =
    { $back ->
        [1] Letzte Partie
        [2] Vorletzte Partie
       *[other] Vor { $back } Partien
    }{ $kind ->
        [practice] {" "}(Training)
       *[table] {""}
    }
review-empty = Hier gibt es noch keine fertige Partie zum Analysieren. Spiel eine mit `/gofish practice` oder `/gofish start`.
    .buttons = Hier gibt es noch keine fertige Partie zum Analysieren.
review-out-of-sight = Die Partie lief an einem Ort, den du von hier nicht sehen kannst. Deshalb kann ich sie nicht zeigen.
verdict-chance =
    Nach damaligem Wissen war die Chance { $chance ->
        [good] gut
        [fair] mittel
       *[slim] gering
    }.
verdict-only-ask = Eine andere Frage gab es nicht.
verdict-all-sure = Hier hätte jede Frage getroffen.
verdict-sure-catch = Gut aufgepasst: Das war ein sicherer Treffer.
verdict-sure-catch-early = Ein sicherer Treffer. Der Coach hätte ihn aufgespart: Die Karten waren noch geheim, und { unit.sure } war nicht drin.
verdict-sure-book-left = Hier war { unit.sure } drin, angefangen mit { FORM($wanted, "dative") } von { $name }. Da greift man am besten gleich zu.
verdict-forced-miss = { $who ->
        [you] Mit deiner Hand
       *[other] Mit dieser Hand
    } war hier kein Treffer möglich.
verdict-sure-miss = Nach den früheren Fragen war das eine sichere Niete.
verdict-safe-miss = Eine sichere Niete, die aber nichts verriet. Der Coach hätte es auch so gemacht.
verdict-as-advised = Der Coach hätte dasselbe gefragt.
verdict-sure-catch-saved = Es gab auch einen sicheren Treffer: { $wanted } bei { $name }. Auch der Coach hätte ihn aufgespart: Die Karten waren noch geheim, und { unit.sure } war nicht drin.
verdict-sure-catch-left = Es gab einen sicheren Treffer: { $wanted } bei { $name }.
verdict-guess = Nichts war sicher. Der Coach hätte { $name } nach { FORM($wanted, "dative") } gefragt.

puzzle-title = 🧩 **Rätsel** · { $day } · { $level }
puzzle-level = Stufe { $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = abgelegt: { $ranks }
puzzle-task =
    {""}**Hol das sichere Quartett mit { $asks ->
        [one] einer Frage
       *[other] zwei Fragen
    }.** { $tries ->
        [one] Letzter Versuch.
       *[other] Noch { $tries } Versuche.
    }
puzzle-right = ✅ { $name } gibt dir **{ $cards }**. Noch eine Frage.
puzzle-wrong = ❌ Kein sicheres Quartett.
    .spare = ❌ Treffer, aber kein Quartett.
puzzle-outdated = Das Rätsel ist vorbei. Hier ist das von heute.
puzzle-solved =
    { $marks } **{ $tries ->
        [1] Auf Anhieb
       *[other] Im { $tries }. Versuch
    } gelöst!** { $streak ->
        [one] Serie: 1 Tag
       *[other] Serie: { $streak } Tage
    }
puzzle-failed = { $marks } **Diesmal nicht gelöst.**
puzzle-next = Das nächste gibt es ab { $when }.
puzzle-invite = Rätsle mit: `/gofish puzzle`.
    .buttons = Zum Miträtseln tippe hier an einem Tisch auf **Menü**.
step-asked = Frage { $number }: { $name } fragt nach { FORM($ranks, "dative") }, hat also selbst { FORM($ranks, "gender") ->
        [masculine] einen
        [neuter] eins
       *[feminine] eine
    }.
step-took = Frage { $number }: { $name } kriegt { $took }, hat also mindestens { $held }.
step-drew-lucky = Frage { $number }: { $name } fragt nach { FORM($ranks, "dative") } und landet einen Glücksgriff, hat also mindestens { $held }.
step-said-go-fish = Frage { $number }: { $name } hat keine { $ranks } und kriegt danach auch keine.
step-handed-over = Frage { $number }: { $name } gibt alle { $ranks } ab und kriegt danach keine mehr.
step-only-place-left = Der Stapel ist leer: Nur { $name } kann die übrigen { $ranks } haben.
step-makes-book = Du hast { $held }. Frag { $names } nach **{ FORM($ranks, "dative") }**: Quartett!

button-review = Analyse
button-puzzle = Tagesrätsel
