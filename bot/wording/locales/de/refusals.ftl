kicked =
    { $phase ->
        [lobby] { $name } sitzt nicht mehr am Tisch.
       *[play] { $name } sitzt nicht mehr am Tisch. Ein Computer übernimmt den Platz.
    }
kick-gives-up = Willst du { $name } entfernen? Du liegst hinten, also gibst du damit auf und kannst dieses Spiel nicht mehr gewinnen.
kick-kept = Niemand wurde entfernt.
kicked-computer = So kannst du nur Menschen entfernen. Einen Computer kann der Host vor dem Spiel unter **Computer** entfernen.
brought-down = Der Tisch kommt gleich ans Ende des Chats.
end-confirm =
    { $phase ->
        [lobby] Willst du diesen Tisch schließen?
        [practice] Willst du dein Training beenden? Es zählt dann nicht.
       *[play] Willst du das Spiel für alle beenden? Fertige Spiele bleiben in der Rangliste.
    }
end-decided = Der Vorsprung ist nicht mehr einzuholen, also zählt das Spiel so, wie es jetzt steht.
end-forfeited = Jemand lag hinten und hat aufgegeben. Also gewinnt, wer jetzt vorn liegt.
end-gives-up = Du liegst hinten, also hast du das Spiel dann verloren.
end-gives-up-match = Du liegst im Match hinten. Wenn du es beendest, gewinnt, wer vorn liegt.
end-done =
    { $phase ->
        [practice] Dein Training ist beendet.
       *[play] Der Tisch ist geschlossen.
    }
end-kept = Der Tisch bleibt offen.

way-newer-table = Hier ist schon ein neuer Tisch offen.
way-join = Tippe auf **Mitspielen**, um dich dazuzusetzen.
way-wait = Du kannst zuschauen und beim nächsten Spiel mitmachen.
way-computer = Der Host kann einen Computer entfernen, dann ist Platz für dich.
way-parent = In { $channel } kannst du einen zweiten Tisch eröffnen.
button-watch = Zuschauen
button-second-table = An zweitem Tisch spielen

refused-table-size = Das Spiel geht zu zweit bis zu sechst. Warte noch auf jemanden oder hol einen Computer dazu.
refused-no-such-dealer = Wer austeilt, muss am Tisch sitzen.
refused-not-a-deck = Es müssen alle 52 Karten im Spiel sein.
refused-no-such-rule = Diese Hausregel gibt es nicht.
refused-deal-all-with-two = Für „Alles austeilen“ müsst ihr mindestens zu dritt sein. Zu zweit gewinnt immer, wer anfängt.
refused-deal-all-with-pairs = „Paare“ passt nicht zu „Alles austeilen“: Die meisten Paare lägen schon vor der ersten Frage auf dem Tisch.
refused-deal-all-with-early = „Frühes Ende“ passt nicht zu „Alles austeilen“: Ohne Stapel wäre das Spiel sofort aus.
refused-first-out-in-match = Im Match zählt, was du ablegst. Das passt nicht zu „Leere Hand gewinnt“. Entscheide dich für eins von beiden.
refused-at-once-with-pass-to-asked = Bei „Alle zugleich“ geht es nicht reihum. Das passt nicht zu „Wer Nein sagt, ist dran“.
refused-at-once-with-book-turn = Bei „Alle zugleich“ darf niemand noch mal. Das passt nicht zu „Gut gezogen“.
refused-deal-over = Dieses Spiel ist aus. Mit **Nächstes Spiel** geht das Match weiter.
refused-not-your-turn = Du bist nicht dran, gerade fragt { $turn }.
refused-asked-self = Du kannst dich nicht selbst fragen. Frag jemand anderen.
refused-target-not-seated = Diese Person spielt hier nicht mit. Frag jemanden am Tisch.
refused-target-has-no-cards = { $target } hat keine Karten. Frag jemand anderen.
refused-rank-booked = Alle { $ranks } sind schon abgelegt. Frag nach etwas anderem.
refused-rank-not-held = Du hast keine { $ranks }. Du darfst nur nach etwas fragen, das du selbst hast.
refused-suit-needed = Hier fragst du nach einer bestimmten Karte. Such dir eine aus.
refused-suit-not-allowed = Hier fragst du nach allen { FORM($ranks, "dative") }, nicht nach einer einzelnen Karte.
refused-card-held = { $wanted } hast du selbst. Frag nach einer Karte, die dir fehlt.
refused-card-laid = { $wanted } ist schon abgelegt. Frag nach einer anderen Karte.
refused-no-such-card = Diese Karte gibt es nicht.
refused-other-game = Hier wird gerade etwas anderes gespielt.
refused-no-table = Hier läuft kein Spiel. Eröffne einen Tisch mit `/gofish start` oder spiel allein mit `/gofish practice`.
    .buttons = Hier läuft kein Spiel.
refused-table-closed = Das Spiel ist vorbei.
refused-table-exists = In diesem Kanal gibt es schon einen Tisch.
refused-table-full = Der Tisch ist voll: Mehr als sechs können nicht mitspielen.
refused-already-seated = Du sitzt schon an diesem Tisch.
refused-already-dealt = Die Karten sind schon ausgeteilt.
refused-not-dealt = Die Karten sind noch nicht ausgeteilt. { $host } tippt auf **Austeilen**, wenn alle da sind.
refused-not-seated = Du spielst an diesem Tisch nicht mit.
refused-barred = Du wurdest von diesem Tisch entfernt und kannst hier nicht mehr mitspielen.
refused-away = Gerade spielt ein Computer für dich. Du kannst auf deinen Platz zurück.
refused-see-below = Das hat nicht geklappt.
refused-already-left = Du hast diesen Tisch schon verlassen.
refused-already-here = Du spielst schon mit.
refused-stale = Das gehörte zu einem früheren Zug, also ist nichts passiert. So sehen deine Karten jetzt aus.
refused-too-many-plans = Du hast schon drei Fragen geplant, mehr geht nicht.
refused-not-your-button = Der Button gehört jemand anderem oder zu einem anderen Tisch.
refused-seat-taken = Den Platz hat dir gerade jemand weggeschnappt.
refused-host-only = Das darf nur der Host, also { $host }.
refused-host-or-moderator-only = Das darf nur der Host, also { $host }, oder ein Mod.
refused-host-idle = Das darf nur der Host, also { $host }. Weil aber länger nichts passiert ist, kannst du selbst Host werden. Das sehen dann alle.
refused-host-active = { $host } ist noch Host, und du kannst gerade nicht übernehmen.
refused-too-many-tables = Du bist schon Host an { $most } offenen Tischen, mehr geht nicht. Spiel erst an einem zu Ende oder schließ ihn.
host-claimed =
    Du bist jetzt Host. { $phase ->
        [lobby] Tippe auf **Austeilen**, wenn alle da sind.
       *[play] Du kannst jemanden entfernen oder das Spiel beenden.
    }
refused-kicked-self = Du kannst dich nicht selbst entfernen, aber du kannst den Tisch verlassen.
refused-not-at-table = Diese Person sitzt nicht an diesem Tisch.
refused-no-computer = Diesen Computer gibt es hier am Tisch nicht.
refused-still-in-play = Das Spiel läuft noch, deshalb bleiben die Karten verdeckt.
host-claimable = Tut der Host bis { $when } nichts, kann jemand anders am Tisch übernehmen.
unknown-rank =
    { $deck ->
        [families] Ich weiß nicht, welche Familie du mit „{ $text }“ meinst. Schreib zum Beispiel `Krabbe` oder `Mama Otter`.
        [creatures] Ich weiß nicht, welches Tier du mit „{ $text }“ meinst. Schreib zum Beispiel `Krabbe` oder nimm das Emoji.
       *[cards] Ich weiß nicht, welche Karte du mit „{ $text }“ meinst. Schreib `2` bis `10`, `B`, `D`, `K`, `A` oder ein Wort wie `Damen`.
    }
unknown-suit =
    { $deck ->
        [families] Ich weiß nicht, wen du mit „{ $text }“ meinst. Schreib `Papa`, `Mama`, `Sohn` oder `Tochter`.
       *[cards] Ich weiß nicht, welche Farbe du mit „{ $text }“ meinst. Schreib `Pik`, `Herz`, `Karo` oder `Kreuz`.
    }
did-you-mean = Das habe ich nicht verstanden und deshalb nicht gefragt. Meinst du **{ $wanted }**?
    .button = Meinst du { $wanted }?
    .from = Das habe ich nicht verstanden und deshalb nicht gefragt. Willst du **{ $wanted }** von { $name }?
which-rank = „{ $text }“ bedeutet in den Sprachen hier nicht dasselbe, deshalb habe ich nicht gefragt. Was meinst du?
two-cards = „{ $first }“ und „{ $second }“ sind verschiedene Karten. Frag nach einer davon.
needs-a-server = Das geht nur auf einem Server oder im Gruppenchat. Hier kannst du gegen Computer spielen.
needs-permissions = Für einen Tisch brauche ich hier **{ $missing }**. Frag einen Mod oder nimm einen anderen Kanal.
permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-attach-files = Dateien anhängen
thread-locked = Dieser Thread ist gesperrt, deshalb können wir hier nicht spielen. Bitte einen Mod, ihn zu entsperren.
unknown-control = Den Button kenne ich nicht, also ist nichts passiert. Mit `/gofish hand` siehst du, wie es steht.
    .buttons = Den Button kenne ich nicht, also ist nichts passiert. Unter **Meine Karten** siehst du, wie es steht.
unknown-command = Den Befehl konnte ich nicht ausführen, also ist nichts passiert. Starte Discord neu, damit es die Befehle neu lädt, und versuch es noch mal.
too-fast = Das war mir zu schnell, deshalb ist nichts passiert. Versuch es gleich noch mal.
restarting = Ich starte gerade neu, deshalb ist nichts passiert. Dein Spiel geht nicht verloren. Versuch es gleich noch mal.
table-unreadable = Ich kann den Spielstand dieses Tisches nicht mehr lesen, deshalb geht es hier nicht weiter.
storage-trouble =
    { $what ->
        [move] Der Zug hat nicht geklappt
       *[other] Das hat nicht geklappt
    }: { $trouble ->
        [full] Meine Festplatte ist voll
        [locked] Meine Datenbank ist gesperrt
        [damaged] Meine Datenbank ist beschädigt
       *[other] Ich erreiche meine Datenbank nicht
    }. Versuch es gleich noch mal. Wenn es so bleibt, sag denen Bescheid, die den Bot betreiben.
storage-unconfirmed = Beim Speichern ist die Verbindung zu meiner Datenbank abgerissen. Ich weiß also nicht, ob es geklappt hat. Mit `/gofish hand` siehst du gleich, wie es steht.
    .buttons = Beim Speichern ist die Verbindung zu meiner Datenbank abgerissen. Ich weiß also nicht, ob es geklappt hat. Unter **Meine Karten** siehst du gleich, wie es steht.
unexpected-error = Bei mir ist etwas schiefgegangen. Mit `/gofish hand` siehst du, wie es steht.
    .buttons = Bei mir ist etwas schiefgegangen. Unter **Meine Karten** siehst du, wie es steht.
