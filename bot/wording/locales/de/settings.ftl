preferences-title = ### Deine Einstellungen
preference-calls = **Ping, wenn ich dran bin**
    .short = Wann pingen?
calls-when-away = Wenn ich nicht hinschaue
    .about = Nur wenn du länger nichts angetippt hast.
calls-every-turn = Bei jedem Zug
    .about = Sobald du dran bist.
calls-never = Nie
    .about = Auch nicht, wenn deine Zeit abläuft.
preference-language = **Sprache** für alles, was nur du siehst
    .automatic = Wie in Discord
preference-text-only =
    {""}**Nur Text**
    -# Keine Bilder in Nachrichten, die nur du siehst.
preference-four-colour =
    {""}**Vierfarbiges Blatt**
    -# Kreuz ist grün, Karo blau.
preference-coach =
    {""}**Coach**
    -# Tipps im Training, in Analysen und an Tischen, die sie erlauben.
preference-alerts =
    {""}**Neue Tische melden**
    -# Nur für diesen Server oder Chat, höchstens einmal pro Stunde.
alerts-on = Ich pinge dich, wenn hier ein Tisch öffnet, höchstens einmal pro Stunde.
alerts-off = Ich pinge dich nicht mehr, wenn hier ein Tisch öffnet.
preference-hidden =
    {""}**Mich verbergen**
    -# Du stehst in keiner Rangliste, und deine Statistik bleibt privat.
privacy =
    ### Deine Daten
    {""}**Was gespeichert wird:** deine Discord-ID, dein letzter Name auf jedem Server und in jedem Gruppenchat, wo du gespielt hast, deine Spiele (wo, wann, die Karten und jede Frage), Turniere, Ergebnisse, Tagesrätsel und Einstellungen.
    {""}**Was nicht:** deine Nachrichten, die ich gar nicht lesen kann, und alles andere über dich.
    {""}**Wie lange:** bis du es löschst. Die Daten eines Servers verschwinden 30 Tage, nachdem er mich entfernt hat. In Gruppenchats und auf Servern, denen ich nicht beigetreten bin, verschwinden sie nach 180 Tagen ohne Spiel.
download-ready = Das ist über dich gespeichert. Die Kartenverteilung fehlt, weil sie die Karten der anderen verrät. Die siehst du in der Analyse einer Partie.
download-part = Hier ist Teil { $part } deiner Daten. Es kommt noch mehr.
download-last = Hier ist Teil { $part }, der letzte. Die Kartenverteilung fehlt, weil sie die Karten der anderen verrät. Die siehst du in der Analyse einer Partie.
download-ask = Platz { $seat } nach { FORM($wanted, "dative") }
download-empty = Über dich ist nichts gespeichert, also gibt es nichts herunterzuladen.
download-too-often = Du hast gerade erst eine Kopie angefordert. Versuch es in einer Minute wieder.
too-long = Das ist zu lang. Hier gehen höchstens { $most } Zeichen.
erase-confirm = Deine ID, deinen Namen, deine Ergebnisse und Einstellungen überall löschen? Du verlässt dann alle laufenden Spiele. Die anderen behalten ihre Ergebnisse und sehen dich als „Unbekannt“. Schon gesendete Nachrichten bleiben in ihren Kanälen. Ein Ausschluss von einem Tisch, einem Turnier oder einer Rangliste gilt weiter. **Das lässt sich nicht rückgängig machen.**
erase-done = Deine Daten sind gelöscht. Spielst du wieder, fängst du bei null an.

admin-title =
    ### Servereinstellungen
    -# Damit starten neue Tische. Hosts können ihren Tisch trotzdem anpassen.
admin-rules = **Regeln** · { $game }
admin-pace = **Tempo der Computer**
    .short = Tempo der Computer
pace-brisk = Flott
pace-steady = Mittel
pace-slow = Langsam
admin-threads =
    {""}**Tische in Threads**
    -# Jeder Tisch bekommt einen Thread, im Kanal bleibt nur eine Zeile.
admin-language = **Sprache** neuer Tische
    .automatic = Die des Community-Servers, sonst die des Hosts
admin-role = **Rolle pingen**, wenn eine Lobby öffnet, höchstens alle zehn Minuten
    .short = Keine Rolle
admin-season =
    {""}**Saison { $season }**
    -# Mit einer neuen Saison starten die Ranglisten bei null.
season-confirm = Saison { $season } beenden und Saison { $next } starten? Ranglisten und Ratings fangen von vorn an. Saison { $season } und „Gesamt“ bleiben in der Rangliste als Zeitraum wählbar.
role-everyone = Alle pinge ich nicht. Erstelle eine Rolle für die, die spielen wollen, und wähle sie aus.
role-not-mentionable = Gespeichert. { $role } wird aber erst benachrichtigt, wenn du in den Einstellungen der Rolle allen erlaubst, sie zu @erwähnen.
needs-a-moderator = Dafür brauchst du die Berechtigung „Nachrichten verwalten“ oder „Server verwalten“.
needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
