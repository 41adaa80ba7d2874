button-practice = Training starten
button-new-game = Neues Spiel
button-play-again = Noch mal
button-give-up = Neues Spiel
button-try-again = Noch mal versuchen
button-next-level = Weiter mit { $level }
practice-title = 🎓 **Training** · { $game } · { $level }
practice-goal =
    { $unit ->
        [pair] Zwei gleiche Karten sind ein Paar. **Wer die meisten Paare hat, gewinnt.**
        [family] Jede Familie hat vier Karten. **Wer die meisten Familien hat, gewinnt.**
       *[book] Vier gleiche Karten sind ein Quartett. **Wer die meisten hat, gewinnt.**
    }
    .pictures = 🦀 + 🦀 = ✨ **Sammle die meisten Paare!**
practice-wins = Das sind schon { $count } Siege auf der Stufe { $level }!
practice-you = Du
practice-you-win = 🎉 Gewonnen! 🎉
practice-give-up = Willst du dieses Training abbrechen und ein neues anfangen?
practice-in-progress = Dein Training läuft noch. Willst du weiterspielen oder es abbrechen und das neue anfangen?

guide = 💡 **Tipp { $number } von { $total }:** { $tip }
guide-ask = Frag { $name } nach Karten, von denen du schon eine hast. Tippe unten eine an.
guide-catch =
    { $who ->
        [you] Du wolltest { $ranks }, also musste { $name } dir alle geben. Wer richtig rät, darf noch mal!
       *[other] { $name } wollte { $ranks }, also musstest du deine abgeben. Wer richtig rät, darf noch mal.
    }
guide-go-fish = { $name } hatte keine { $ranks }, also musstest du ziehen. Damit ist dein Zug vorbei, außer du ziehst genau das, was du wolltest.
guide-book =
    { $who ->
        [you] Du hast alle vier { $ranks }. Das ist ein Quartett! Es wird abgelegt und bringt dir einen Punkt.
       *[other] { $name } hat alle vier { $ranks }. Das ist ein Quartett, und jedes bringt einen Punkt.
    }
guide-remember = { $name } fragte nach { FORM($ranks, "dative") }, hat also selbst welche. Merk dir das und frag danach, sobald du auch so eine Karte hast!
button-skip-tips = Ohne Tipps

replay-title = 🔁 **Zweiter Versuch** · er zählt nicht
replay-cast = Diesmal spielt { $pairs }.
    .pair = { $new } für { $old }
replay-unscored = Das war ein zweiter Versuch, deshalb zählt er nicht.
replay-in-progress = Dein Training läuft noch. Willst du weiterspielen oder es für den zweiten Versuch abbrechen?
