preferences-title = ### Deine Einstellungen
preference-calls = **Ping mich** bei meinem Zug, einem Ergebnis oder einer Einladung
    .short = Wann soll ich dich pingen?
calls-when-away = Wenn ich nicht hinschaue
    .about = Nur wenn du länger nichts angetippt hast.
calls-every-turn = Bei jedem Zug
    .about = Sobald du dran bist.
calls-never = Nie
    .about = Auch nicht, wenn deine Zeit abläuft.
preference-language = **Sprache** für alles, was nur du siehst
    .automatic = Automatisch
preference-text-only =
    {""}**Nur Text**
    -# Keine Bilder in Nachrichten, die nur du siehst.
preference-four-colour =
    {""}**Karten in vier Farben**
    -# Kreuz ist grün und Karo blau.
preference-coach =
    {""}**Coach**
    -# Du bekommst Tipps im Training, im Rückblick und an Tischen mit Coach.
preference-alerts =
    {""}**Bei neuen Tischen pingen**
    -# Nur für diesen Server oder Chat, höchstens einmal pro Stunde.
alerts-on = Ich pinge dich, wenn hier jemand einen Tisch eröffnet, aber höchstens einmal pro Stunde.
alerts-off = Ich pinge dich nicht mehr, wenn hier jemand einen Tisch eröffnet.
preference-hidden =
    {""}**Mich verbergen**
    -# Du stehst in keiner Rangliste, und deine Statistik bleibt privat.
privacy =
    ### Deine Daten
    {""}**Was gespeichert wird:** deine Discord-ID, dein letzter Name auf jedem Server und in jedem Gruppenchat, wo du gespielt hast, deine Spiele (wo, wann, die Karten und jeder Zug), deine Turniere, eine Champion-Rolle, die du trägst oder ausgewählt hast, deine Ergebnisse, Tagesrätsel (wann und wo du sie gespielt hast) und Einstellungen.
    {""}**Was nicht:** deine Nachrichten und alles andere über dich. Ich kann Nachrichten nicht lesen. Ich zähle nur, wie viele unter einem Tisch stehen, damit er in Sicht bleibt.
    {""}**Wie lange:** bis du es löschst. Die Daten eines Servers verschwinden 30 Tage, nachdem er mich entfernt hat. In Gruppenchats und auf Servern, denen ich nicht beigetreten bin, verschwinden sie nach 180 Tagen ohne Spiel.
download-ready = Das ist über dich gespeichert. Die Karten der anderen fehlen, aber du siehst sie im Rückblick auf ein Spiel.
download-part = Hier ist Teil { $part } deiner Daten. Es kommt noch mehr.
download-last = Hier ist Teil { $part }, der letzte. Die Karten der anderen fehlen, aber du siehst sie im Rückblick auf ein Spiel.
download-ask = Platz { $seat } nach { FORM($wanted, "dative") }
download-empty = Über dich ist nichts gespeichert, also gibt es nichts herunterzuladen.
download-too-often = Du hast gerade erst eine Kopie angefordert. Versuch es in einer Minute wieder.
too-long = Das ist zu lang. Hier gehen höchstens { $most } Zeichen.
erase-confirm = Deine ID, deinen Namen, deine Ergebnisse und Einstellungen überall löschen? Du verlässt dann alle laufenden Spiele. Die anderen behalten ihre Ergebnisse und sehen dich als „Unbekannt“. Schon gesendete Nachrichten bleiben in ihren Kanälen. Ein Ausschluss von einem Tisch, einem Turnier oder einer Rangliste gilt weiter. **Das lässt sich nicht rückgängig machen.**
erase-done = Deine Daten sind gelöscht. Spielst du wieder, fängst du bei null an.

admin-title =
    ### Servereinstellungen
    -# So fangen neue Tische an. Hosts können ihren Tisch trotzdem anpassen.
admin-rules = **Regeln** · { $game }
admin-pace = **Wie schnell Computer spielen**
    .short = Wie schnell Computer spielen
pace-brisk = Schnell
pace-steady = Normal
pace-slow = Langsam
admin-threads =
    {""}**Tische in Threads**
    -# Jeder Tisch bekommt einen Thread, im Kanal bleibt nur eine Zeile.
admin-language = **Sprache** für Tische und für alle, deren Discord auf Englisch steht
    .automatic = Automatisch
admin-role = **Rolle, die ich pinge,** wenn jemand einen Tisch eröffnet, höchstens alle zehn Minuten
    .short = Keine Rolle
admin-season =
    {""}**Saison { $season }**
    -# Mit einer neuen Saison starten die Ranglisten bei null.
season-confirm = Saison { $season } beenden und Saison { $next } starten? Ranglisten und Spielstärken fangen von vorn an. Die Ergebnisse von Saison { $season } und die Gesamtwertung kannst du weiter nachschauen.
role-everyone = Ich pinge nicht den ganzen Server. Erstelle eine Rolle für die, die spielen wollen, und wähle sie aus.
role-not-mentionable = Gespeichert. { $role } wird aber erst benachrichtigt, wenn du in den Einstellungen der Rolle allen erlaubst, sie zu @erwähnen.
needs-a-moderator = Dafür brauchst du die Berechtigung „Nachrichten verwalten“ oder „Server verwalten“.
needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
