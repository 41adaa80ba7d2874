button-join = Mitspielen
button-leave = Gehen
button-deal = Austeilen
button-house-rules = Hausregeln
button-computers = Computer
button-options = Optionen
button-hand = Meine Karten
button-rules = Regeln
button-back = Bin zurück
button-resume = Fortsetzen
button-next-deal = Nächstes Spiel
button-menu = Menü
button-quit = Spiel verlassen
button-ask-to-end = Spiel beenden…
button-kick = Jemanden entfernen…
button-bring-down = Tisch nach unten holen
button-preferences = Einstellungen
button-privacy = Datenschutz
button-report-problem = Problem melden
button-privacy-policy = Datenschutzerklärung
button-new-thread = Tisch in neuem Thread eröffnen
button-add-to-server = Zu Server hinzufügen
button-add-to-account = Zu meinen Apps hinzufügen
button-claim-host = Host werden
button-to-help = Zurück zur Hilfe
button-take-over = { $name } ablösen
button-rematch = Revanche
button-new-table = Neuer Tisch
button-end = Spiel beenden
button-keep = Weiterspielen
button-add = + { $level }
button-remove = Entfernen
button-refresh = Neu laden
button-wait = Nächstes Mal mitspielen
button-stop-waiting = Platz freigeben
button-alerts-on = Bei neuen Tischen pingen
button-alerts-off = Nicht mehr pingen
button-change = Ändern
button-done = Fertig
button-cancel = Abbrechen
button-new-season = Neue Saison
button-start-season = Neue Saison starten
button-download = Daten herunterladen
button-erase = Daten löschen
button-erase-for-good = Endgültig löschen
switch-on = An ✓
switch-off = Aus

turn = { $name }, du bist dran
    .several = { $name }, ihr seid dran
turn-timed = { $name }, du bist dran · bis { $when }
    .several = { $name }, ihr seid dran · bis { $when }
turn-warning = ⏰ { $name }, du bist dran · schnell, um { $when } übernimmt ein Computer
    .several = ⏰ { $name }, ihr seid dran · schnell, um { $when } übernimmt ein Computer
turn-chosen = ✅ Bereit: { $names }
turn-computer = { $name } überlegt…
turn-stand-in = Ein Computer spielt für { $name }…
pile =
    { $cards ->
        [0] Stapel leer
       *[other] Stapel **{ $cards }**
    }
table-coming = 🐟 Einen Moment…
menu-title = ### Menü
table-moved = 🐟 Der Tisch steht jetzt weiter unten.
match-so-far = Match bis { $total } · vor diesem Spiel: { $totals }
pause-nobody-here = ⏸️ **Pause:** Niemand ist da. Wer mitspielt, kann fortsetzen.
pause-expires = Wenn niemand zurückkommt, schließt der Tisch am { $when }.
pause-no-permission = ⏸️ **Pause:** Mir fehlt hier eine Berechtigung. Ich brauche „Kanal ansehen“ und „Nachrichten senden“ (im Thread „Nachrichten in Threads senden“). Nichts ist verloren: Tippe auf **Fortsetzen**, sobald ein Mod das behoben hat.
pause-thread-locked = ⏸️ **Pause:** Dieser Thread ist gesperrt. Nichts ist verloren: Tippe auf **Fortsetzen**, sobald ein Mod ihn entsperrt hat.
pause-out-of-reach = ⏸️ **Pause:** In diesem Chat kann ich nur schreiben, kurz nachdem jemand einen Button angetippt hat. Nichts ist verloren: Tippe auf **Fortsetzen**.
pause-post-refused = ⏸️ **Pause:** Discord hat meine letzte Nachricht abgelehnt, vielleicht wegen einer AutoMod-Regel. Nichts ist verloren: Mit **Fortsetzen** versuche ich es noch mal.
closed-finished = Dieses Spiel ist vorbei.
closed-ended = Dieses Spiel wurde beendet.
ended-by = { $name } hat dieses Spiel beendet.
    .moderator = Ein Mod hat dieses Spiel beendet.
closed-deserted = Alle sind gegangen, der Tisch ist geschlossen.
closed-expired = Hier war zu lange nichts los, der Tisch ist geschlossen.
closed-replaced = Dieses Spiel hat einem neuen Platz gemacht.
closed-channel-gone = Den Kanal dieses Tisches gibt es nicht mehr.
closed-bot-removed = Ich wurde von diesem Server entfernt, und damit war dieses Spiel zu Ende.
closed-unreadable = Der Spielstand dieses Tisches war beschädigt.
closed-never-shown =
    Discord lässt mich hier nicht schreiben, deshalb gibt es keinen Tisch.
    - In einem privaten Thread: @erwähne mich einmal, um mich hinzuzufügen.
    - Im Chat eines Sprachkanals: Bitte die Mods, mir „Verbinden“ zu erlauben.
    Versuch es dann noch mal oder nimm einen anderen Kanal.
    .outside = Auf diesem Server siehst nur du meine Antworten, also sähe sonst niemand den Tisch. Du brauchst hier „Externe Apps verwenden“, oder ein Mod fügt mich dem Server hinzu. Trainieren kannst du trotzdem.
    .group = Discord hat mich hier nicht schreiben lassen, deshalb gibt es keinen Tisch. Versuch es bitte noch mal.
closed-lost = Ich habe diesen Tisch vor dem Start aus den Augen verloren, deshalb ist er geschlossen.
closed-unscored = Das angefangene Spiel zählt nicht.
closed-scored = Es zählt der letzte Stand, der Sieg geht also an { $names }.
closed-match = Das Match geht an { $names }.
story-opened = 🃏 **{ $game }**

story-handover = { $new } löst { $old } ab.
note-timed-out = ⏰ { $name } hat zu lange gebraucht. Diesen Zug macht ein Computer.
note-went-away = ⏰ { $name } ist wohl gerade weg. So lange übernimmt ein Computer.
note-came-back = { $name } ist wieder da.
note-left = { $name } ist gegangen. Ein Computer übernimmt.
note-kicked = { $name } wurde entfernt. Ein Computer übernimmt.
note-gave-up = { $name } lag hinten und hat damit aufgegeben.
note-became-host = { $name } ist jetzt Host.
sheet-title = **Punktezettel** · Match bis { $total }
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [one] { $names } ist weg. Nimmt niemand den Platz, bekommt ihn ein Computer.
       *[other] { $names } sind weg. Nimmt niemand die Plätze, gehen sie an Computer.
    }
next-deal = Alle am Tisch können das nächste Spiel starten.
next-deal-timed = Alle am Tisch können das nächste Spiel starten. Um { $when } geht es von selbst weiter.
left-game =
    { $state ->
        [paused] Du bist gegangen, der Tisch macht Pause. Du kannst auf deinen Platz zurück.
        [between] Du bist gegangen. Kommst du nicht zurück, bekommt im nächsten Spiel ein Computer deinen Platz.
        [match] Du bist gegangen, ein Computer spielt für dich. Bis zum nächsten Spiel kannst du zurückkommen.
       *[deal] Du bist gegangen, ein Computer spielt für dich. Bis zum Ende des Spiels kannst du zurückkommen.
    }
    .over = Du hast dieses Spiel verlassen, und jetzt ist es vorbei.
took-over = Der Platz gehört jetzt dir, mit allen Punkten. Im nächsten Spiel siehst du hier deine Karten.
