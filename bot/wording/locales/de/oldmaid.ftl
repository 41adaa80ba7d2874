oldmaid = Schwarzer Peter
oldmaid-title = ## 👵 Schwarzer Peter
oldmaid-pitch = Zieh nebenan eine Karte und sammle Paare. Bleib bloß nicht auf der letzten Dame sitzen!
oldmaid-rules =
    Eine Dame wird aus dem Spiel genommen, also bleibt eine andere am Ende übrig. Diese Dame ist der Schwarze Peter.
    1. Alle Karten werden ausgeteilt, und deine Paare werden abgelegt. Ein Paar sind zwei Karten mit demselben Wert, etwa zwei Siebenen.
    2. Bist du dran, ziehst du eine verdeckte Karte bei der Person vor dir. Ergibt das ein Paar, wird es auch abgelegt.
    3. Hast du keine Karten mehr, bist du fein raus.
    4. Wer auf der letzten Dame sitzen bleibt, verliert.

    {""}**Lock die anderen!** Während du wartest, kannst du eine deiner Karten antippen und so hochschieben. Alle sehen, dass sie herausschaut, aber niemand sieht, welche es ist. Geschenk oder Falle?
    -# Nach jedem Ziehen werden deine Karten gemischt. Dieses Spiel hat eine eigene Rangliste.
oldmaid-play-computers = Mit Computern spielen
oldmaid-needs-a-server = Schwarzer Peter geht nur auf einem Server oder im Gruppenchat. Hier kannst du Quartett trainieren.
oldmaid-try-go-fish = Quartett trainieren
oldmaid-no-table = Hier läuft gerade kein Spiel. Mit **Neuer Tisch** spielt ihr wieder Schwarzer Peter.
oldmaid-no-asking = Hier wird Schwarzer Peter gespielt, da fragt niemand nach Karten. Wenn du dran bist, tippe auf **Meine Karten** und dann auf eine Zahl, um diese Karte zu ziehen.
oldmaid-level =
    .easy = **Leicht** blufft schlecht und schiebt meistens die Dame hoch, wenn sie auf der Hand ist.
    .regular = **Normal** blufft etwa jedes zweite Mal.
    .expert = **Profi** lässt sich nichts anmerken und sieht nie deine Karten.

oldmaid-dealt = Die Karten sind ausgeteilt, und { $pairs } Paare werden abgelegt.
oldmaid-took =
    { $card ->
        [pushed] { $name } zieht bei { $giver } die hochgeschobene Karte.
       *[other] { $name } zieht bei { $giver } die { $number }. Karte.
    }
    .pair =
        { $card ->
            [pushed] { $name } zieht bei { $giver } die hochgeschobene Karte und legt zwei { $ranks } ab.
           *[other] { $name } zieht bei { $giver } die { $number }. Karte und legt zwei { $ranks } ab.
        }
oldmaid-safe =
    { $count ->
        [one] { $names } ist fein raus! 🎉
       *[other] { $names } sind fein raus! 🎉
    }
oldmaid-on-offer = Das sind die Karten von { $name }.
    .pushed = 👀 { $name } hat die { $number }. Karte hochgeschoben.
oldmaid-seat =
    { $name } { $cards ->
        [0] ist fein raus
       *[other] { count-cards }
    }, { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }
    .pushed = { $seat }, { $number }. Karte hochgeschoben
oldmaid-call = Du ziehst eine Karte bei { $name }.
oldmaid-call-result = { $losers } hat den Schwarzen Peter!

oldmaid-my-pairs =
    { $pairs ->
        [0] Beim Austeilen war kein Paar für dich dabei.
        [one] Du hast gleich ein Paar bekommen und abgelegt.
       *[other] Du hast gleich { $pairs } Paare bekommen und abgelegt.
    }
oldmaid-i-took = Du ziehst { $card } bei { $name }.
    .pair = ✨ Du ziehst { $card } bei { $name } und legst zwei { $ranks } ab!
    .queen = 😬 Du ziehst { $card } bei { $name }. Finde eine zweite Dame oder werde sie wieder los!
    .old-maid = Du ziehst { $card } bei { $name }, und es gibt keine zweite Dame mehr.
oldmaid-shock = ## 😱 Der Schwarze Peter!
oldmaid-stand-in = Ein Computer zieht { $cards } für dich.
    .pairs = Ein Computer zieht { $cards } für dich und legt { $ranks } ab.
oldmaid-lost = { $name } zieht { $cards } bei dir.
    .pushed = { $name } zieht deine hochgeschobene Karte: { $cards }.
    .old-maid = 😅 { $name } zieht { $cards } bei dir. Den Schwarzen Peter bist du los!
    .old-maid-pushed = 😈 { $name } fällt darauf rein und zieht { $cards }. Den Schwarzen Peter bist du los!
oldmaid-take = **Du bist dran!** Zieh eine Karte bei { $name }.
    .pushed = **Du bist dran!** 👀 { $name } hat die { $number }. Karte hochgeschoben. Zieh die oder eine andere.
oldmaid-choosing = { $name } sucht sich eine deiner Karten aus.
oldmaid-tease = Tippe eine Karte an, um sie als Köder hochzuschieben.
    .up = { $card } schaut heraus. Tippe darauf, um sie zurückzustecken.
oldmaid-tease-too-fast = Immer mit der Ruhe! Warte ein paar Sekunden mit dem nächsten Köder.
oldmaid-tease-too-late = Deine Karten haben sich geändert, kurz bevor du getippt hast.
oldmaid-me =
    .safe = 🎉 **Du bist fein raus!** Mal sehen, wer auf der Dame sitzen bleibt.
    .escaped = 🎉 **Du bist davongekommen!**
    .caught = 👵 **Du hast den Schwarzen Peter.** Die Dame mag dich wohl!

oldmaid-result = 👵 { $name } hat den Schwarzen Peter!
oldmaid-places = Fein raus: { $names }
oldmaid-place = { $place }. { $name }
oldmaid-journey = Die letzte Dame war auf Reisen: { $stops }.
    .none = Die letzte Dame war von Anfang an bei { $name } und wollte nie weg.
    .long = Die letzte Dame ist { $count }-mal umgezogen: { $stops }.

oldmaid-board =
    .friends = Mit Freunden
    .computers = Gegen Computer
    .empty = Auf dieser Liste steht noch niemand.
    .escapes = { $count }-mal fein raus
    .caught =
        { $count ->
            [0] nie erwischt
            [one] einmal erwischt
           *[other] { $count }-mal erwischt
        }
