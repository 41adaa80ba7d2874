tournament-title = ## 🏆 Quartett-Turnier
tournament-pitch =
    Ihr spielt { $rounds ->
        [one] eine Runde
       *[other] { $rounds } Runden
    } an Tischen mit drei bis fünf Leuten. Die Besten kommen ins Finale.
tournament-scoring = Je weiter vorn du an deinem Tisch landest, desto mehr Punkte bekommst du, bis zu { $points } für einen Sieg.
    .ties = Bei Gleichstand am Tisch teilt ihr euch die Punkte. Seid ihr in der Tabelle gleichauf, liegt vorn, wer mehr { unit.many } gesammelt hat. An größeren Tischen zählen sie mehr. Danach entscheidet das Los. Endet das Finale unentschieden, entscheidet die Tabelle.
    .brackets = In deiner eigenen Ansicht der Tabelle zeigt die Zahl in Klammern, wer vorn liegt.
    .absence = Spielt ein Computer für dich zu Ende, bekommst du keine Punkte und bist raus, bis du wieder einsteigst.
tournament-host = { $name } ist Host.
tournament-lobby =
    { $lacking ->
        [0] Sind alle da, tippt der Host auf „Starten“.
        [one] Es fehlt noch eine Person.
       *[other] Es fehlen noch { $lacking } Leute.
    }
tournament-round = **Runde { $round } von { $rounds }** läuft.
    .final = **Das Finale** läuft.
tournament-break = **Runde { $round }** beginnt um { $when }. Bis dahin kannst du ein- oder aussteigen.
    .final = **Das Finale** beginnt um { $when }, für die besten { $count }, die noch dabei sind.
    .too-few = **Für einen Tisch sind zu wenige übrig.** Kommen bis { $when } nicht genug zurück, entscheidet die Tabelle.
tournament-over = 🏆 { $name } hat das Turnier gewonnen.
tournament-closed-ended = Dieses Turnier wurde beendet, und niemand hat gewonnen.
tournament-closed-deserted = Alle sind gegangen, also hat niemand das Turnier gewonnen.
tournament-closed-expired = Hier war zu lange nichts los, das Turnier ist geschlossen.
tournament-closed-channel-gone = Den Kanal dieses Turniers gibt es nicht mehr.
tournament-closed-bot-removed = Ich wurde von diesem Server entfernt, und damit war dieses Turnier zu Ende.
tournament-closed-never-shown = Discord lässt mich hier nicht schreiben, deshalb gibt es kein Turnier. Nimm einen anderen Kanal.
tournament-standings = **Tabelle**
    .before-final = **Tabelle vor dem Finale**
tournament-row = { $place }. { $name } · { $points } Pkt.
tournament-out = { $name } (raus)
tournament-table = Runde { $round } · Tisch { $number }
    .final = Finale
tournament-table-row =
    { $state ->
        [opening] { $table } · wird eröffnet…
        [paused] { $table } · macht Pause
        [finished] { $table } ✓
        [ended] { $table } · abgebrochen
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Pause:** Mir fehlt hier eine Berechtigung. Ich brauche „Kanal ansehen“, „Nachrichten senden“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“. Alle Punkte bleiben: Tippe auf **Fortsetzen**, sobald ein Mod das behoben hat.
tournament-pause-thread-locked = ⏸️ **Pause:** Der Thread eines Tisches ist gesperrt. Alle Punkte bleiben: Tippe auf **Fortsetzen**, sobald ein Mod ihn entsperrt hat.
tournament-pause-post-refused = ⏸️ **Pause:** Eine Nachricht oder ein Thread von mir wurde abgelehnt oder gelöscht, vielleicht von AutoMod. Alle Punkte bleiben: Mit **Fortsetzen** versuche ich es noch mal.
tournament-resumed = Ich versuche es noch mal.
tournament-champion = ## 🏆 { $name } gewinnt das Turnier!
tournament-won =
    .final = Der Sieg im Finale hat entschieden. { $players } Leute waren dabei.
    .tie = Das Finale ging unentschieden aus, also entscheidet die Tabelle. { $players } Leute waren dabei.
    .no-final = Für ein Finale waren zu wenige übrig, also entscheidet die Tabelle. { $players } Leute waren dabei.
    .no-finalist = Im Finale ist niemand bis zum Ende geblieben, also entscheidet die Tabelle. { $players } Leute waren dabei.
    .as-it-stood = Es zählt, wer beim Abbruch des Finales vorn lag. { $players } Leute waren dabei.
tournament-final-result = Finale: { $results }
tournament-final-cut-short = Das Finale wurde abgebrochen.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } ist gegangen
tournament-call-heading = 🐟 Quartett-Turnier · { $table }
tournament-call = { $names }: Euer Tisch steht unten im Thread.
    .moved = { $names }: Euer Thread wurde gelöscht, es geht unten im neuen weiter. Nichts ist verloren.
pause-thread-gone = ⏸️ **Pause:** Der Thread dieses Tisches wurde gelöscht. Nichts ist verloren: Der Tisch zieht in einen neuen um.
closed-tournament-table = Das angefangene Spiel zählt nicht für die Rangliste.
button-standings = Tabelle
tournament-button-join = Mitspielen
tournament-button-leave = Aussteigen
tournament-button-start = Starten
tournament-button-next-round = Nächste Runde
tournament-button-mine = Mein Tisch
tournament-button-standings = Tabelle
tournament-button-scoring = Wertung
tournament-button-resume = Fortsetzen
tournament-button-manage = Verwalten
tournament-button-ask-to-end = Turnier beenden…
tournament-button-end = Turnier beenden
tournament-button-ask-to-end-table = Einen Tisch schließen…
tournament-button-end-table = Tisch schließen
tournament-button-keep = Weiterspielen
tournament-link = Zum Turnier
    .table = Zu meinem Tisch
tournament-opened = Dein Turnier ist eröffnet. Tippe auf **Starten**, wenn alle da sind. Willst du nur Host sein und nicht mitspielen, tippe auf **Aussteigen**.
tournament-exists = **In diesem Kanal gibt es schon ein Turnier.** Ein zweites braucht einen eigenen Kanal.
tournament-hidden = -# In Ranglisten bist du verborgen, aber im Turnier sieht man deinen Namen, wie an jedem Tisch.
tournament-me = Du bist dabei. Ich rufe dich an deinen Tisch, wenn die nächste Runde beginnt.
    .before-final = Du bist dabei. Wenn du es ins Finale schaffst, rufe ich dich.
    .seated = Du spielst hier: { $table }. Tippe dort auf **Meine Karten**.
    .opening = Dein Tisch ist noch nicht eröffnet: **{ $table }**.
    .not-in-final = Du bist nicht im Finale. Schau zu oder tippe bei der Tabelle auf **Eigenes Spiel**.
    .out = Du bist raus, behältst aber deine Punkte.
    .watching = Du spielst in diesem Turnier nicht mit.
tournament-my-place = Du bist auf **Platz { $place }** von { $count }. Deine Punkte: { $points }.
tournament-scoring-title = ### Wertung · { $game }
tournament-manage = ### Turnier verwalten
    .kick = Um jemanden zu entfernen, schreib `/gofish kick` im Kanal des Turniers.
    .kick-buttons = Der Host oder ein Mod kann jemanden entfernen.
tournament-kicked = { $name } ist raus aus dem Turnier und kann nicht wieder einsteigen.
tournament-end = Willst du das ganze Turnier beenden? Dann gewinnt niemand, und alle Tische schließen. Fertige Spiele bleiben in der Rangliste.
    .lobby = Willst du dieses Turnier absagen?
    .table = Willst du **{ $table }** schließen? Punkte gibt es dann nach dem jetzigen Stand. Für die Rangliste zählt das Spiel nur, wenn der Vorsprung nicht mehr einzuholen ist.
    .table-done = Der Tisch ist geschlossen, und das Turnier geht weiter.
    .kept = Das Turnier geht weiter.
tournament-needs-a-server = Ein Turnier geht nur auf einem Server, weil jeder Tisch einen Thread braucht.
tournament-needs-the-bot = Für ein Turnier muss ich auf diesem Server sein, denn ich erstelle für jeden Tisch einen Thread. Ein Mod kann mich hinzufügen.
tournament-needs-a-channel = Im Turnier bekommt jeder Tisch einen Thread, und das geht hier nicht. Nimm einen normalen Textkanal.
tournament-needs-permissions = Für ein Turnier brauche ich hier **{ $missing }**. Ein Mod kann das erlauben.
refused-tournament-over = Das Turnier ist vorbei.
refused-tournament-full = Das Turnier ist voll: Mehr als sechzig können nicht mitspielen.
refused-tournament-too-few = Für ein Turnier müsst ihr mindestens zu viert sein.
refused-tournament-too-late = Zum Einsteigen ist es zu spät, aber du kannst gern zuschauen.
refused-tournament-too-many = Du bist schon Host von drei offenen Turnieren, mehr geht nicht. Spiel erst eins zu Ende oder brich es ab.
refused-tournament-barred = Du wurdest aus diesem Turnier entfernt und kannst nicht wieder einsteigen.
refused-tournament-not-in = Du bist in diesem Turnier nicht dabei.
refused-tournament-no-such-player = Diese Person ist in diesem Turnier nicht dabei.
refused-tournament-host-only = Das darf nur der Host des Turniers oder ein Mod.
refused-tournament-own-gain = Du hast in diesem Turnier mitgespielt, das könnte also deinen eigenen Platz ändern. Frag einen Mod, der nicht mitspielt.
refused-tournament-host-starts = Das Turnier startet der Host oder ein Mod. Ist fünf Minuten lang niemand ein- oder ausgestiegen, dürfen es alle, die mitspielen.
refused-tournament-host-hurries = Die nächste Runde beginnt gleich von selbst. Früher starten kann sie nur der Host oder ein Mod.
refused-tournament-round-begun = Die Runde hat schon begonnen.
refused-tournament-table-over = An dem Tisch ist schon Schluss.
