story-dealt =
    { $who ->
        [you] Du teilst aus.
       *[other] { $name } teilt aus.
    }
story-dealt-match =
    { $who ->
        [you] Partie { $deal }. Du teilst aus.
       *[other] Partie { $deal }. { $name } teilt aus.
    }
story-catch =
    { $who ->
        [you-ask] Du fragst { $target }
        [asks-you] { $asker } fragt dich
       *[others] { $asker } fragt { $target }
    } nach { FORM($wanted, "dative") }{ $asking ->
        [card] {"."} Treffer!
       *[rank] {" "}und { $who ->
            [you-ask] kriegst
           *[others] kriegt
        } { $count ->
            [1] { FORM($wanted, "gender") ->
                [masculine] einen
                [neuter] eins
               *[feminine] eine
            }
            [2] zwei
           *[3] drei
        }.
    }
story-go-fish =
    { $who ->
        [you-ask] Du fragst { $target }
        [asks-you] { $asker } fragt dich
       *[others] { $asker } fragt { $target }
    } nach { FORM($wanted, "dative") }. Geh fischen!
story-miss =
    { $who ->
        [you-ask] Du fragst { $target }
        [asks-you] { $asker } fragt dich
       *[others] { $asker } fragt { $target }
    } nach { FORM($wanted, "dative") }. { $deck ->
        [families] Nicht da!
       *[cards] Niete.
    }
story-lucky = 🍀 Glücksgriff: { $card }!
story-book =
    { $unit ->
        [pair] ✨ Paar: { $ranks }!
        [family] ✨ Familie { $rank } ist komplett!
       *[book] ✨ Quartett: { $ranks }!
    }
story-other-book =
    ✨ { $who ->
        [you] Du legst
       *[other] { $name } legt
    } { $unit ->
        [pair] zwei { $ranks }
        [family] Familie { $rank }
       *[book] vier { $ranks }
    } ab!
story-refilled =
    Hand leer: { $who ->
        [you] Du ziehst
       *[other] { $name } zieht
    } { $count ->
        [1] eine Karte
       *[other] { $count } Karten
    }.
story-remark = { $face } *{ $name }: „{ $words }“*
story-out =
    { $who ->
        [you] Du bist fertig.
       *[other] { $name } ist fertig.
    }
story-you-drew = Du ziehst **{ $cards }**.
story-you-got = Neu: **{ $cards }**.
story-you-gave = Du gibst **{ $cards }** ab.

result-won =
    { $count ->
        [0] Diesmal gewinnt niemand
        [1] 🏆 { $names } gewinnt!
       *[other] 🏆 { $names } teilen sich den Sieg!
    }
result-deal-won =
    { $count ->
        [0] Partie { $deal } gewinnt niemand
        [1] { $names } gewinnt Partie { $deal }
       *[other] { $names } gewinnen Partie { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } gewinnt das Match!
       *[other] 🏆 { $names } gewinnen das Match!
    }
result-finished-for =
    { $names } { $count ->
        [one] bekommt
       *[other] bekommen
    } keinen Sieg, weil ein Computer zu Ende gespielt hat.
result-gave-up = { $name } lag zurück, hat jemanden entfernt und bekommt keinen Sieg.
result-credit = { $books } für { $name }
result-credited = Ohne das, was ein Computer geholt hat, zählt die Rangliste { $credits }.
result-match-credit = Für den Sieg zählt, was jeder selbst geholt hat.
highlight-comeback = 📈 { $name } hat { $books } Rückstand aufgeholt.
highlight-steal = 🎣 { $name } hat { $from } drei { $ranks } weggeschnappt.
highlight-run = 🔥 { $name } hatte { $count } Treffer in Folge.
highlight-lucky-draws = 🍀 { $name } hatte { $count } Glücksgriffe.
change-rating = Rating: { $figures }
    .one =
        { $name } { $now } { $way ->
            [up] (+{ $step })
            [down] (−{ $step })
           *[level] (±0)
        }
change-place = Rangliste { $board }: { $figures }
    .one =
        { $way ->
            [up] { $name } #{ $now } (↑{ $step })
            [down] { $name } #{ $now } (↓{ $step })
           *[level] { $name } #{ $now }
        }
finish-hand-empty = Eine Hand ist leer, damit endet die Partie.
finish-pile-empty = Der Stapel ist leer, damit endet die Partie.
finish-first-out = Wer zuerst keine Karten mehr hat, gewinnt.
finish-stalemate = Patt: 300 Fragen lang wurde nichts gezogen oder abgelegt.

hand = Deine Hand: { $cards }
hand-alt = Karten: { $cards }
hand-empty = Deine Hand ist leer.
hand-waiting = { $name } ist dran…
hand-out = Du bist fertig. Was du abgelegt hast, zählt.
hand-deal-over = Die Partie ist aus. Das Ergebnis steht im Chat.
score-figure = { $name } { $count }
    .mine = Du { $count }
score-books = { unit.many }: { $figures }
score-cards = Karten: { $figures }
score-deadline = Du hast Zeit bis { $when }
ask-whom = **Wen fragen?** Und wonach?
ask-whom-for = **Wen fragen?** Nach { FORM($wanted, "dative") }
ask-them-which = **Welche Karte von** { $name }?
ask-them = **Wonach fragst du** { $name }?
ask-which =
    { $deck ->
        [families] Dann das Mitglied wählen
       *[cards] Dann die Farbe wählen
    }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
label-chosen = ▸ { $label }
label-sure-catch = { $label } ✓
label-sure-miss = { $label } ✗
suggestion-held =
    { $count ->
        [0] du hast keine { $ranks }
       *[other] { $ranks }, du hast { $count }
    }
already-asked =
    { $legal ->
        [no] **Das hast du schon gefragt.**
       *[yes] **Das hast du schon gefragt.** Willst du es wiederholen, tippe auf einen Button mit ▸.
    }
which-computer = **Es gibt mehrere Computer. Welchen meinst du?**
which-card =
    { $deck ->
        [families] **Hier fragst du nach einem Mitglied der Familie. Welches meinst du?**
       *[cards] **Hier fragst du nach einer bestimmten Karte. Was für { FORM($one, "accusative") } meinst du?**
    }

button-more =
    { $asks ->
        [0] Mehr
        [one] Mehr: 1 Frage
       *[other] Mehr: { $asks } Fragen
    }
button-to-hand = Zu meiner Hand
button-earlier = Früher
button-later = Später
button-suggestion = { $name }: { $wanted }?
call-caught = { $name } hat dir { $cards } abgenommen.
call-missed = { $name } hat dich vergeblich nach { FORM($wanted, "dative") } gefragt.
call-untouched = Niemand hat dir Karten abgenommen.
call-dealt = Die Karten sind ausgeteilt, du fängst an.
call-again = Du darfst weiterfragen.
