kicked =
    { $phase ->
        [lobby] { $name } sitzt nicht mehr am Tisch.
       *[play] { $name } sitzt nicht mehr am Tisch, ein Computer übernimmt.
    }
kick-gives-up = { $name } entfernen? Du liegst zurück, also gilt das als Aufgabe, und du kannst nicht mehr gewinnen.
kick-kept = Niemand wurde entfernt.
kicked-computer = Computer lassen sich so nicht entfernen. Das macht der Host in der Lobby unter **Computer**.
brought-down = Der Tisch rückt im Chat nach unten.
end-confirm =
    { $phase ->
        [lobby] Diesen Tisch schließen?
        [practice] Dein Training beenden? Es wird nicht gewertet.
       *[play] Das Spiel für alle beenden? Fertige Partien bleiben in der Rangliste.
    }
end-decided = Die Führung ist nicht mehr einzuholen, also zählt die Partie, wie sie steht.
end-forfeited = Jemand hat im Rückstand aufgegeben, also zählt diese Partie als Sieg für den, der vorn liegt.
end-gives-up = Du liegst zurück, also zählt diese Partie für dich als Niederlage.
end-gives-up-match = Du liegst im Match zurück, also geht es dann an den, der vorn liegt.
end-done =
    { $phase ->
        [practice] Dein Training ist vorbei. `/gofish practice` startet ein neues.
       *[play] Der Tisch ist geschlossen.
    }
    .buttons =
        { $phase ->
            [practice] Dein Training ist vorbei.
           *[play] Der Tisch ist geschlossen.
        }
end-kept = Der Tisch bleibt offen.

refused-table-size = Go Fish braucht zwei bis sechs Leute. Warte auf jemanden oder hol einen Computer dazu.
refused-no-such-dealer = Wer austeilt, muss am Tisch sitzen.
refused-not-a-deck = Das Blatt muss alle 52 Karten haben.
refused-no-such-rule = Diese Hausregel gibt es nicht.
refused-deal-all-with-two = „Alles austeilen“ geht erst ab drei Personen: Zu zweit gewinnt immer, wer anfängt.
refused-deal-all-with-pairs = „Paare“ passt nicht zu „Alles austeilen“: Die meisten Paare lägen schon vor der ersten Frage.
refused-deal-all-with-early = „Frühes Ende“ passt nicht zu „Alles austeilen“: Ohne Stapel wäre die Partie sofort vorbei.
refused-first-out-in-match = „Leere Hand gewinnt“ geht nicht im Match, denn dort zählt, was ihr ablegt. Wähle eins von beiden.
refused-deal-over = Diese Partie ist aus. Weiter geht’s mit **Nächste Partie**.
refused-not-your-turn = Du bist nicht dran, { $turn } fragt gerade.
refused-asked-self = Dich selbst kannst du nicht fragen. Wähle jemand anderen.
refused-target-not-seated = Diese Person spielt hier nicht mit. Frag jemanden am Tisch.
refused-target-has-no-cards = { $target } hat keine Karten. Frag jemand anderen.
refused-rank-booked =
    Alle { $ranks } sind schon { $unit ->
        [book] als Quartett abgelegt
       *[other] abgelegt
    }. Frag nach etwas anderem.
refused-rank-not-held =
    Du hast keine { $ranks } und darfst nur nach { $deck ->
        [families] Familien
        [creatures] Tieren
       *[cards] Werten
    } fragen, die du auf der Hand hast.
refused-suit-needed = Hier fragst du nach einer bestimmten Karte. Wähle eine aus.
refused-suit-not-allowed = Hier fragst du nach allen { FORM($ranks, "dative") }, nicht nach einer einzelnen Karte.
refused-card-held = { $wanted } hast du selbst. Frag nach einer Karte, die dir fehlt.
refused-card-laid = { $wanted } ist schon abgelegt. Frag nach einer anderen Karte.
refused-no-table = Hier läuft kein Spiel. Starte eins mit `/gofish start` oder spiel allein mit `/gofish practice`.
    .buttons = Hier läuft kein Spiel.
refused-table-closed = Das Spiel ist vorbei. Starte ein neues mit `/gofish start`.
    .buttons = Das Spiel ist vorbei. Der Button an seiner letzten Nachricht startet ein neues.
refused-table-exists =
    In diesem Kanal gibt es schon einen Tisch. { $phase ->
        [lobby] Tippe dort auf **Mitspielen**
       *[play] Warte das Spiel ab
    } oder eröffne deinen woanders.
refused-table-full = Der Tisch ist voll: Mehr als sechs können nicht mitspielen.
refused-already-seated = Du sitzt schon an diesem Tisch.
refused-already-dealt = Die Karten sind schon ausgeteilt.
refused-not-dealt = Noch gibt es keine Karten. { $host } tippt auf **Austeilen**, wenn alle da sind.
refused-not-seated =
    Du sitzt nicht an diesem Tisch. { $phase ->
        [lobby] Tippe auf **Mitspielen**, um dich zu setzen.
       *[play] Schau gern zu oder probier `/gofish practice`.
    }
    .buttons =
        Du sitzt nicht an diesem Tisch. { $phase ->
            [lobby] Tippe auf **Mitspielen**, um dich zu setzen.
           *[play] Schau gern zu oder starte im **Menü** ein Training.
        }
refused-barred = Du wurdest von diesem Tisch entfernt und kannst hier nicht mehr mitspielen.
refused-away = Ein Computer spielt für dich. Tippe unten, um wieder zu übernehmen.
refused-already-left = Du hast diesen Tisch schon verlassen.
refused-already-here = Du bist schon im Spiel. Der Button ist für Abwesende.
refused-stale = Das galt für einen früheren Zug, also ist nichts passiert. So steht es jetzt.
refused-not-your-button = Der Button ist für jemand anderen oder für einen anderen Tisch.
refused-seat-taken = Den Platz hat gerade jemand anderes genommen.
refused-host-only = Das kann nur { $host } als Host.
refused-host-or-moderator-only = Das können nur Mods und { $host } als Host.
refused-host-idle = Das kann nur { $host } als Host. Hier ist aber länger nichts passiert, also darfst du übernehmen. Das sehen dann alle.
refused-host-active = { $host } bleibt Host: Der Tisch ist noch aktiv, oder du kannst hier nicht übernehmen.
refused-too-many-tables = Du bist Host an { $most } offenen Tischen, mehr geht nicht. Spiel einen zu Ende oder schließ ihn in seinem Kanal mit `/gofish end`.
    .buttons = Du bist Host an { $most } offenen Tischen, mehr geht nicht. Spiel erst einen zu Ende oder schließ ihn.
host-claimed =
    { $phase ->
        [lobby] Du bist jetzt Host. Tippe auf **Austeilen**, wenn alle da sind.
       *[play] Du bist jetzt Host und kannst `/gofish kick` und `/gofish end` nutzen.
    }
    .buttons =
        { $phase ->
            [lobby] Du bist jetzt Host. Tippe auf **Austeilen**, wenn alle da sind.
           *[play] Du bist jetzt Host. Im **Menü** kannst du jemanden entfernen oder das Spiel beenden.
        }
refused-kicked-self = Dich selbst kannst du nicht entfernen. Nimm `/gofish leave`.
    .buttons = Dich selbst kannst du nicht entfernen. Im **Menü** kannst du das Spiel verlassen.
refused-not-at-table = Diese Person sitzt nicht an diesem Tisch.
refused-no-computer = Diesen Computer gibt es hier am Tisch nicht.
refused-still-in-play = Die Partie läuft noch, also bleiben die Karten verdeckt.
host-claimable = Tut sich weiter nichts, können ab { $when } alle am Tisch Host werden.
unknown-rank =
    { $deck ->
        [families] In „{ $text }“ erkenne ich keine eindeutige Familie. Versuch es etwa mit `Krabbe` oder `Mama Otter`.
        [creatures] In „{ $text }“ erkenne ich kein eindeutiges Tier. Versuch es etwa mit `Krabbe` oder dem Emoji.
       *[cards] In „{ $text }“ erkenne ich keinen eindeutigen Wert. Versuch es mit `2` bis `10`, `B`, `D`, `K`, `A` oder einem Wort wie `Damen`.
    }
unknown-suit =
    { $deck ->
        [families] In „{ $text }“ erkenne ich kein Familienmitglied. Versuch es mit `Papa`, `Mama`, `Bruder` oder `Schwester`.
       *[cards] In „{ $text }“ erkenne ich keine Farbe. Versuch es mit `Pik`, `Herz`, `Karo` oder `Kreuz`.
    }
did-you-mean = Das habe ich nicht verstanden und deshalb nicht gefragt. Meinst du **{ $wanted }**?
    .button = Ja, { $wanted }
    .from = Das habe ich nicht verstanden und deshalb nicht gefragt. Meinst du **{ $wanted }** von { $name }?
which-rank = „{ $text }“ bedeutet je nach Sprache etwas anderes, deshalb habe ich nicht gefragt. Meinst du eins davon?
two-cards = „{ $first }“ und „{ $second }“ sind verschiedene Karten. Frag nur nach einer.
needs-a-server = Das geht auf einem Server oder in einem Gruppenchat. Hier kannst du mit `/gofish practice` trainieren.
needs-permissions =
    Für einen Tisch { $count ->
        [1] fehlt mir hier diese Berechtigung
       *[other] fehlen mir hier diese Berechtigungen
    }: **{ $missing }**. Frag die Mods oder nimm einen anderen Kanal.
permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-attach-files = Dateien anhängen
thread-locked = Dieser Thread ist gesperrt, hier lässt sich nicht spielen. Bitte die Mods, ihn zu entsperren.
unknown-control = Den Button kenne ich nicht, also ist nichts passiert. `/gofish hand` zeigt, wie es steht.
    .buttons = Den Button kenne ich nicht, also ist nichts passiert. **Meine Hand** zeigt, wie es steht.
unknown-command = Den Befehl konnte ich nicht ausführen, also ist nichts passiert. Starte Discord neu, damit es die Befehle neu lädt, und versuch es noch mal.
too-fast = Das war zu schnell für mich, also ist nichts passiert. Versuch es gleich noch mal.
restarting = Ich starte gerade neu, also ist nichts passiert. Dein Spiel bleibt erhalten: Versuch es gleich noch mal.
table-unreadable = Der Spielstand ist beschädigt, an diesem Tisch geht es nicht weiter. `/gofish start` eröffnet einen neuen.
    .buttons = Der Spielstand ist beschädigt, an diesem Tisch geht es nicht weiter. Wer die App hat, kann einen neuen eröffnen.
storage-trouble =
    { $what ->
        [move] Der Zug wurde nicht ausgeführt
       *[other] Das hat nicht geklappt
    }: { $trouble ->
        [full] Mein Speicher ist voll
        [locked] Meine Datenbank ist gesperrt
        [damaged] Meine Datenbank ist beschädigt
       *[other] Ich erreiche meine Datenbank nicht
    }. Versuch es gleich noch mal. Bleibt es so, sag der Person Bescheid, die den Bot betreibt.
storage-unconfirmed = Beim Speichern brach die Verbindung zur Datenbank ab, ich weiß also nicht, ob es geklappt hat. `/gofish hand` zeigt dir gleich, wie es steht.
    .buttons = Beim Speichern brach die Verbindung zur Datenbank ab, ich weiß also nicht, ob es geklappt hat. **Meine Hand** zeigt dir gleich, wie es steht.
unexpected-error = Bei mir ist etwas schiefgegangen. `/gofish hand` zeigt, wie es steht.
    .buttons = Bei mir ist etwas schiefgegangen. **Meine Hand** zeigt, wie es steht.
