night-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
night-place = **{ $place }.** { $name } · { $points }
    .forfeited = { $name } bekommt keine Punkte, weil ein Computer übernommen hat.
night-standings =
    .all = Alle anzeigen
    .more =
        { $count ->
            [one] Eine weitere Person ist dabei.
           *[other] { $count } weitere Leute sind dabei.
        }
night-scoring-table = **{ $players } am Tisch:** { $points }

night-podium = Das Siegertreppchen.
    .heading = Quartett-Turnier · { $players } Leute
    .step = Platz { $place }: { $name }, { $score }.
night-best-moment = Moment des Abends
night-defending = 👑 { $name } verteidigt den Titel.
night-ping = Du hast das Quartett-Turnier gewonnen, { $name }!
night-invitation = Es gibt ein neues Quartett-Turnier. Wer letztes Mal dabei war, hat bestimmt wieder Lust! { $people }

nights-about = Turnierpunkte
    .champions = Champions
nights-empty = In dieser Zeit hat hier niemand ein Turnier gewonnen. Mit `/gofish tournament` eröffnest du eins.
    .buttons = In dieser Zeit hat hier niemand ein Turnier gewonnen.
nights-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }**
nights-title = 🏆 { $name } · { $date }
nights-button =
    .points = Punkte
    .champions = Champions
    .games = Alle Spiele

admin-champion-role =
    {""}**Champion-Rolle**
    -# Sie geht immer an die Person, die das Turnier gewinnt.
champion-role =
    ### Champion-Rolle
    Wer das letzte Turnier gewonnen hat, behält diese Rolle, bis jemand anderes gewinnt. Wähle eine, die nur einen Namen und eine Farbe hat und keine Berechtigungen. Wer **Mich verbergen** eingeschaltet hat, bekommt sie nicht.
    .open = Auswählen
    .refused = **Die Rolle wurde nicht gespeichert.** { $why }
    .held-up = ⏸️ **Ich kann die Rolle noch nicht weitergeben.** { $why }
    .ready = ✅ Jeder Champion bekommt { $role }.
    .grant = „Rollen verwalten“ erlauben
    .retry = Noch mal prüfen
champion-role-deleted = Die Rolle wurde gelöscht. Wähle eine andere.
champion-role-built-in = Wer diese Rolle hat, entscheidet Discord. Ich kann sie nicht vergeben.
champion-role-has-permissions = Die Rolle hat Berechtigungen, und die sollte niemand beim Kartenspielen gewinnen. Lösch sie in den Einstellungen der Rolle mit **Berechtigungen löschen** oder wähle eine andere.
champion-role-has-overwrites = Ein Kanal oder eine Kategorie hat eigene Berechtigungen für diese Rolle, und ein Sieg beim Kartenspielen sollte nicht ändern, was jemand darf. Entferne sie oder wähle eine andere Rolle.
champion-role-above-moderators = Die Rolle steht über einer, die Leute kicken, bannen oder verwalten darf. Ein Champion stünde also höher als sie. Zieh sie in den Servereinstellungen unter „Rollen“ weiter nach unten.
champion-role-above-admin = Diese Rolle dürftest du selbst nicht vergeben. Du brauchst „Rollen verwalten“ und eine eigene Rolle, die in der Liste weiter oben steht.
champion-role-admin-gone = Wer die Rolle ausgewählt hat, darf sie nicht mehr vergeben oder hat die eigenen Daten gelöscht. Nimm sie aus der Auswahl und wähle sie dann selbst noch mal.
champion-role-needs-manage-roles = Ich brauche die Berechtigung „Rollen verwalten“. Ich nutze sie nur für diese Rolle.
champion-role-above-bot = Die Rolle steht über meiner. Zieh meine in den Servereinstellungen unter „Rollen“ darüber.
champion-role-refused = Discord hat meinen letzten Versuch abgelehnt. Ich versuche es jede Stunde wieder.
