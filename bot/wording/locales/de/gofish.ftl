gofish-call-lobby = 🐟 { $name } hat einen Quartett-Tisch eröffnet ({ $game }).
gofish-call-friend = 🐟 { $name } lädt dich zum Quartett ein ({ $game }).
gofish-story-opened = 🐟 **Quartett** · { $game }
gofish-thread-name = Quartett bei { $name } · { $game }
gofish-pause-nobody-here = ⏸️ **Pause:** Niemand ist da. Wer mitspielt, kann fortsetzen. Mit `/gofish start` können alle ein neues Spiel starten.
    .buttons = ⏸️ **Pause:** Niemand ist da. Wer mitspielt, kann fortsetzen.

story-game-number = Spiel { $deal }.
story-dealt =
    { $who ->
        [you] Du teilst
       *[other] { $name } teilt
    } aus.
story-took =
    { $who ->
        [you] Du kriegst
       *[other] { $name } kriegt
    } { $hauls }.
story-haul =
    { $cards } von { $who ->
        [you] dir
       *[other] { $name }
    }
# "Kein" would need the gender of a letter or a picture.
story-cards = **{ $cards }**
story-none =
    { $wanted } { $who ->
        [you] hast du
       *[other] hat { $name }
    } nicht
story-no-more =
    { $wanted } { $who ->
        [you] hast du
       *[other] hat { $name }
    } nicht mehr
story-asked =
    { $who ->
        [you] Du fragst { $target }
        [asks-you] { $name } fragt dich
       *[other] { $name } fragt { $target }
    } nach { FORM($wanted, "dative") }. { $answer }
story-go-fish = Nö, zieh!
story-no-luck =
    { $deck ->
        [families] Nicht da!
       *[cards] Leider nein.
    }
story-round = **Runde { $number }**
story-too-late = Zu spät!
    .quicker =
        💨 Zu spät: { $who ->
            [you] Du warst
           *[other] { $name } war
        } schneller!
story-beaten =
    💨 { $who ->
        [you] Du warst
       *[other] { $name } war
    } zuerst da!
story-robbed =
    😈 { $who ->
        [you] Du bist
       *[other] { $name } ist
    } die Beute wieder los!
story-lucky = 🍀 Glücksgriff: **{ $card }**!
story-you-drew = Du ziehst **{ $cards }**.
story-book =
    { $unit ->
        [pair] ✨ **Zwei { $ranks }, ein Paar!**
        [family] ✨ **Familie { $rank } ist komplett!**
       *[book] ✨ **Vier { $ranks }, Quartett!**
    }
story-laid =
    ✨ { $who ->
        [you] Du legst
       *[other] { $name } legt
    } **{ $unit ->
        [pair] zwei { $ranks }
        [family] Familie { $rank }
       *[book] vier { $ranks }
    }** ab!
story-refilled =
    { $name } hat keine Karten mehr und zieht { $count ->
        [1] eine
       *[other] { $count }
    }.
    .you = Du hast keine Karten mehr und ziehst **{ $cards }**.
story-remark = { $face } *{ $name }: „{ $words }“*
story-out =
    { $who ->
        [you] Du bist
       *[other] { $name } ist
    } alle Karten los.

news-taken = { $name } hat dir **{ $cards }** abgenommen.
    .call = { $name } hat dir { $cards } abgenommen.
    .several = { $name } hat { $cards } von { $giver } gekriegt.
news-wants = { $name } sucht { $ranks }.
news-stand-in = 🤖 Ein Computer hat für dich gespielt.
    .got = 🤖 Ein Computer hat für dich gespielt und dir **{ $cards }** geholt.
hand = Deine Karten: { $cards }
hand-empty = Du hast keine Karten.
hand-waiting = Wir warten auf { $name }…
hand-out = Du bist fertig. Was du abgelegt hast, zählt trotzdem.
hand-deal-over = Das Spiel ist aus. Das Ergebnis steht im Chat.
score-figure = { $name } **{ $count }**
    .mine = du **{ $count }**
score-books = { unit.many }: { $figures }
score-seat = { $name }: { $books }
score-cards = Karten: { $figures }
score-deadline = Zeit bis { $when }
ask-now = **Du bist dran!**
ask-again = **Du darfst noch mal!**
ask-round =
    {""}**Runde { $number }!** { $who ->
        [you] Du fängst an.
       *[other] { $name } fängt an.
    }
ask-anyone = Wen fragst du wonach?
ask-them = Was willst du von { $name }?
ask-whom = Wen fragst du nach **{ FORM($wanted, "dative") }**?
ask-which = Welche Karte genau willst du?
label-player = { $name } · { $cards } 🃏
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
# "Frag Marlin nach Tochter Schildkröte" is too wide for a phone.
button-suggestion =
    { FORM($wanted, "length") ->
        [long] { $wanted } von { $name }?
       *[short] Frag { $name } nach { FORM($wanted, "dative") }
    }
button-more = Mehr
button-to-hand = Zu meinen Karten
button-earlier = Früher
button-later = Später
suggestion-held =
    { $count ->
        [0] du hast keine { $ranks }
       *[other] { $ranks }, du hast { $count }
    }
already-asked =
    { $legal ->
        [no] **Das hast du gerade schon gefragt.**
       *[yes] **Das hast du gerade schon gefragt.** Willst du wirklich noch mal fragen, tippe auf einen blauen Button.
    }
which-computer = **Es spielen mehrere Computer mit. Tippe auf den, den du meinst.**
which-card =
    { $deck ->
        [families] **Hier fragst du nach einem bestimmten Familienmitglied. Tippe an, wen du meinst.**
       *[cards] **Hier fragst du nach einer bestimmten Karte. Was für { $one } meinst du? Tippe auf die Farbe.**
    }

plan-hint = Du kannst schon deine nächste Frage wählen.
plan = 📝 **Plan:** Du fragst { $asks }.
    .due = **Du bist dran!** Wie geplant fragst du { $asks }…
plan-ask = { $name } nach { FORM($wanted, "dative") }
plan-dropped =
    Ich habe { $name } nicht nach { FORM($wanted, "dative") } gefragt: { $why ->
        [target_has_no_cards] { $name } hatte keine Karten mehr
        [rank_booked] Alle { $ranks } waren schon abgelegt
        [card_held] Du hattest die Karte schon
        [card_laid] Die Karte war schon abgelegt
       *[rank_not_held] Du hattest keine { $ranks } mehr
    }.
plan-offer = Soll ich nach { FORM($wanted, "dative") } fragen, wenn du dran bist?
plan-sealed = ✅ Du fragst { $name } nach **{ FORM($wanted, "dative") }**. Bis alle bereit sind, kannst du das ändern.
button-plan = Einplanen
button-clear = Löschen

result-won =
    { $count ->
        [0] Diesmal gewinnt niemand
        [1] 🏆 { $names } gewinnt!
       *[other] 🏆 { $names } teilen sich den Sieg!
    }
result-deal-won =
    { $count ->
        [0] Niemand gewinnt Spiel { $deal }
        [1] { $names } gewinnt Spiel { $deal }
       *[other] { $names } gewinnen Spiel { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } gewinnt das Match!
       *[other] 🏆 { $names } gewinnen das Match!
    }
result-finished-for = { $name } kann nicht gewinnen, weil ein Computer zu Ende gespielt hat.
result-gave-up = { $name } lag hinten, hat jemanden entfernt und kann deshalb nicht gewinnen.
result-credited = Was der Computer gesammelt hat, zählt nicht. { $name } kommt also auf { $books }.
result-match-credit = Für den Sieg zählt nur, was man selbst gesammelt hat.
highlight-comeback = 📈 { $name } hat { $books } Rückstand aufgeholt.
highlight-steal = 🎣 { $name } hat { $from } gleich drei { $ranks } abgenommen.
highlight-run = 🔥 { $name } lag { $count }-mal hintereinander richtig.
highlight-lucky-draws = 🍀 { $name } hatte { $count } Glücksgriffe.
button-details = Details
change-rating = Spielstärke: { $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] {" "}(+{ $step })
            [down] {" "}(−{ $step })
           *[level] {""}
        }
change-place = Rangliste { $board }: { $figures }
    .one =
        { $way ->
            [up] { $name } Platz { $now } ({ $step } rauf)
            [down] { $name } Platz { $now } ({ $step } runter)
           *[level] { $name } Platz { $now }
        }
finish-hand-empty = Jemand hat keine Karten mehr, damit ist das Spiel aus.
finish-pile-empty = Der Stapel ist leer, damit ist das Spiel aus.
finish-first-out = Wer zuerst alle Karten los ist, gewinnt.
finish-stalemate = Das Spiel hat sich nur noch im Kreis gedreht, darum ist es jetzt aus.
