tournament-title = ## 🏆 Go-Fish-Turnier
tournament-pitch =
    { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    } an Dreier- bis Fünfertischen, dann das Finale der Besten.
tournament-scoring = Wer am Tisch gewinnt, bekommt { $points } Punkte, dann geht es gleichmäßig runter bis 0. Bei Gleichstand wird geteilt.
    .ties = Bei gleichen Punkten entscheiden { unit.many } × Tischgröße, dann das Los. Endet das Finale unentschieden, zählt die Tabelle.
    .brackets = Bei Gleichstand entscheidet zuerst die Zahl in Klammern.
    .absence = Spielt ein Computer für dich zu Ende, bekommst du 0 Punkte und bist raus, bis du wieder einsteigst.
tournament-host = { $name } ist Host.
tournament-lobby =
    { $lacking ->
        [0] Sind alle da, tippt der Host auf „Start“.
        [one] Eine Person fehlt noch.
       *[other] { $lacking } Leute fehlen noch.
    }
tournament-round = **Runde { $round } von { $rounds }** läuft.
    .final = **Das Finale** läuft.
tournament-break = **Runde { $round }** beginnt um { $when }. Bis dahin kannst du ein- oder aussteigen.
    .final = **Das Finale** beginnt um { $when }, mit den besten { $count }, die noch dabei sind.
    .too-few = **Zu wenige für einen Tisch.** Kommt niemand dazu, entscheidet um { $when } die Tabelle.
tournament-over = 🏆 { $name } hat das Turnier gewonnen.
tournament-closed-ended = Dieses Turnier wurde ohne Champion beendet.
tournament-closed-deserted = Alle sind gegangen, das Turnier bleibt ohne Champion.
tournament-closed-expired = Hier war zu lange nichts los, das Turnier ist geschlossen.
tournament-closed-channel-gone = Den Kanal dieses Turniers gibt es nicht mehr.
tournament-closed-bot-removed = Ich wurde von diesem Server entfernt, und damit war dieses Turnier zu Ende.
tournament-closed-never-shown = Discord lässt mich hier nicht schreiben, deshalb gibt es kein Turnier. Nimm einen anderen Kanal.
tournament-standings = **Tabelle**
    .before-final = **Tabelle vor dem Finale**
tournament-row =
    { $place }. { $name } · { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
    .level = **{ $points }:** { $names }
tournament-out = { $name } (raus)
tournament-table = Runde { $round } · Tisch { $number }
    .final = Finale
tournament-table-row =
    { $state ->
        [opening] { $table } · öffnet…
        [paused] { $table } · pausiert
        [finished] { $table } ✓
        [ended] { $table } · vorzeitig beendet
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Unterbrochen:** Mir fehlt hier eine Berechtigung. Ich brauche „Kanal ansehen“, „Nachrichten senden“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“. Alle Punkte bleiben: Tippe auf **Fortsetzen**, sobald ein Mod das behoben hat.
tournament-pause-thread-locked = ⏸️ **Unterbrochen:** Der Thread eines Tisches ist gesperrt. Alle Punkte bleiben: Tippe auf **Fortsetzen**, sobald ein Mod ihn entsperrt hat.
tournament-pause-post-refused = ⏸️ **Unterbrochen:** Eine Nachricht oder ein Thread von mir wurde abgelehnt oder gelöscht, vielleicht von AutoMod. Alle Punkte bleiben: Mit **Fortsetzen** versuche ich es noch mal.
tournament-resumed = Ich versuche es noch mal.
tournament-champion = ## 🏆 Champion: { $name }
tournament-won =
    .final = Sieg im Finale, bei { $players } Teilnehmenden.
    .tie = Das Finale endete unentschieden, also zählt die Tabelle. { $players } waren am Start.
    .no-final = Für ein Finale blieben zu wenige, also zählt die Tabelle. { $players } waren am Start.
    .no-finalist = Aus dem Finale blieb niemand bis zum Schluss, also zählt die Tabelle. { $players } waren am Start.
    .as-it-stood = Vorn, als das Finale gestoppt wurde. { $players } waren am Start.
tournament-final-result = Finale: { $results }
tournament-final-cut-short = Das Finale wurde abgebrochen.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } ist gegangen
tournament-call-heading = 🐟 Go-Fish-Turnier · { $table }
tournament-call = { $names }: Euer Tisch steht im Thread unten.
    .moved = { $names }: Euer Thread wurde gelöscht, die Partie geht unten im neuen weiter. Nichts ist verloren.
pause-thread-gone = ⏸️ **Pause:** Der Thread dieses Tisches wurde gelöscht. Nichts ist verloren: Der Tisch zieht in einen neuen um.
closed-tournament-table = Die angefangene Partie zählt nicht für die Rangliste.
button-standings = Tabelle
tournament-button-join = Mitspielen
tournament-button-leave = Aussteigen
tournament-button-start = Start
tournament-button-next-round = Nächste Runde
tournament-button-mine = Mein Tisch
tournament-button-standings = Tabelle
tournament-button-scoring = Wertung
tournament-button-resume = Fortsetzen
tournament-button-manage = Verwalten
tournament-button-ask-to-end = Turnier beenden…
tournament-button-end = Turnier beenden
tournament-button-ask-to-end-table = Tisch schließen…
tournament-button-end-table = Tisch schließen
tournament-button-keep = Weiterspielen
tournament-link = Zum Turnier
    .table = Zu meinem Tisch
tournament-opened = Dein Turnier ist offen. Tippe auf **Start**, wenn alle da sind. Willst du nur Host sein und nicht mitspielen, tippe auf **Aussteigen**.
tournament-exists = **In diesem Kanal gibt es schon ein Turnier.** Ein zweites braucht einen eigenen Kanal.
tournament-hidden = -# In Ranglisten bist du verborgen, aber im Turnier steht dein Name, wie am Tisch auch.
tournament-me = Du bist dabei. Zur nächsten Runde rufe ich dich an deinen Tisch.
    .before-final = Du bist dabei. Schaffst du es ins Finale, rufe ich dich.
    .seated = Dein Tisch ist { $table }. Tippe dort auf **Meine Hand**, um deine Karten zu sehen.
    .opening = Dein Tisch ist noch nicht offen: **{ $table }**.
    .not-in-final = Du bist nicht im Finale, aber schau gern zu.
    .out = Du bist raus und behältst deine Punkte.
    .watching = Du spielst in diesem Turnier nicht mit.
tournament-my-place =
    Du bist **#{ $place }** von { $count }, mit { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    }.
tournament-scoring-title = ### Wertung · { $game }
tournament-manage = ### Turnier verwalten
    .kick = Mit `/gofish kick` im Kanal des Turniers entfernst du jemanden.
    .kick-buttons = Host und Mods können jemanden entfernen.
tournament-kicked = { $name } ist raus aus dem Turnier und kann nicht wieder einsteigen.
tournament-end = Das ganze Turnier ohne Champion beenden? Offene Tische werden geschlossen. Fertige Partien bleiben in der Rangliste.
    .lobby = Dieses Turnier schließen?
    .table = **{ $table }** schließen? Punkte gibt es nach dem jetzigen Stand. Für die Rangliste zählt die Partie nur, wenn sie schon entschieden ist.
    .this-table = Diesen Tisch schließen? Turnierpunkte gibt es nach dem jetzigen Stand. Für die Rangliste zählt die Partie nur, wenn sie schon entschieden ist.
    .table-done = Der Tisch ist geschlossen, das Turnier geht weiter.
    .kept = Das Turnier geht weiter.
tournament-needs-a-server = Ein Turnier braucht einen Server, denn jeder Tisch spielt in einem Thread.
tournament-needs-the-bot = Für ein Turnier muss ich auf diesem Server sein, um für jeden Tisch einen Thread zu erstellen. Mods können mich hinzufügen.
tournament-needs-a-channel = Jeder Turniertisch bekommt einen Thread, und hier gibt es keine. Nimm einen normalen Textkanal.
tournament-needs-permissions = Für ein Turnier brauche ich hier **{ $missing }**. Mods können das erlauben.
refused-tournament-over = Das Turnier ist vorbei.
refused-tournament-full = Das Turnier ist voll: Mehr als 60 können nicht mitspielen.
refused-tournament-too-few = Für ein Turnier braucht es mindestens vier Leute.
refused-tournament-too-late = Zum Einsteigen ist es zu spät. Schau aber gern zu.
refused-tournament-too-many = Du bist Host von drei offenen Turnieren, mehr geht nicht. Spiel erst eins zu Ende oder beende es vorzeitig.
refused-tournament-barred = Du wurdest aus diesem Turnier entfernt und kannst nicht wieder einsteigen.
refused-tournament-not-in = Du bist in diesem Turnier nicht dabei.
refused-tournament-no-such-player = Diese Person ist in diesem Turnier nicht dabei.
refused-tournament-host-only = Das können nur der Host des Turniers und Mods.
refused-tournament-own-gain = Du spielst in diesem Turnier mit, also könnte das deinen eigenen Platz ändern. Frag einen Mod, der nicht mitspielt.
refused-tournament-host-starts = Das Turnier starten Host oder Mods. Ist fünf Minuten lang niemand gekommen oder gegangen, dürfen es alle, die mitspielen.
refused-tournament-host-hurries = Die nächste Runde beginnt gleich von selbst. Früher starten können sie nur Host und Mods.
refused-tournament-round-begun = Die Runde hat schon begonnen.
refused-tournament-table-over = An dem Tisch ist schon Schluss.
