lobby-title = ## 🐟 Quartett
lobby-pitch =
    { $deck ->
        [families] Frag die anderen nach Familienmitgliedern, die dir fehlen,
        [creatures] Frag die anderen nach Tieren, die du auch hast,
       *[cards] Frag nach Karten, die zu deinen passen,
    } und sammle { $unit ->
        [pair] Paare.
        [family] ganze Familien.
       *[book] immer vier gleiche.
    }
lobby-rematch = 🔁 Revanche! Wer Lust hat, tippt auf **Mitspielen**.
lobby-players = **Am Tisch** · { $count } von { $most }
lobby-host = { $name } · Host
lobby-computer = { $name } { $face } · Computer, { $level }
lobby-lengths = Reihum ca. { $turns } Min., zugleich { $once }.
button-in-turn = Reihum
lobby-ready = Sind alle da, tippt der Host auf „Austeilen“.
    .anyone = Der Host war weg, darum dürfen alle am Tisch auf „Austeilen“ tippen.
lobby-invited = { $name } ist eingeladen.
lobby-expecting = Es geht los, sobald der Gast da ist.
    .anyone = Es geht los, sobald der Gast da ist. Der Host war weg, darum dürfen alle am Tisch schon vorher auf „Austeilen“ tippen.
headline-match = { $name } · Match bis { $total }
clock-off = Kein Zeitlimit
clock =
    { $minutes ->
        [0] { $seconds } Sekunden pro Zug
        [1] 1 Minute pro Zug
        [1440] 1 Tag pro Zug
       *[other] { $minutes } Minuten pro Zug
    }
coach-allowed = Mit Coach
seated = Du bist dabei. Deine Karten erscheinen hier, und nur du kannst sie sehen.
    .host-away = Du bist dabei. Der Host ist weg, also darfst du auf **Austeilen** tippen, wenn alle da sind.
seated-host = Dein Tisch ist offen. Tippe auf **Austeilen**, wenn alle da sind, oder auf **Computer**, wenn einer mitspielen soll.
left-lobby = Du hast den Tisch verlassen.

invite-sent = Ich habe { $name } eingeladen.
invite-unsent = Ich kann { $name } gerade nicht pingen. Sag am besten selbst Bescheid.
invite-self = Du sitzt sowieso am Tisch. Lade jemand anderen ein.
invite-bot = Bots können nicht mitspielen. Gegen einen Computer spielst du mit der Option `computer`.
invite-cannot-see = { $name } kann diesen Kanal nicht sehen. Nimm einen, in dem ihr beide seid.
invite-taken = Ich habe { $name } nicht eingeladen, denn hier steht schon ein Tisch.
    .thread = Ich lade { $name } an den neuen Tisch ein.

setup-rules =
    ### Hausregeln
    -# Such dir eine Variante aus und ändere dann, was du willst.
setup-preset = Eigene Regeln · Variante wählen
setup-deck = Mit welchen Karten?
setup-ending = Wann ist das Spiel aus?
setup-computers = ### Computer am Tisch
setup-options = ### Optionen
setup-length = **Länge** · im Match spielt ihr weiter, bis jemand genug Punkte hat. Pro { unit } gibt es einen Punkt.
    .short = Länge
setup-clock = **Bedenkzeit** · läuft sie ab, macht ein Computer den Zug
    .short = Bedenkzeit
setup-language = **Sprache** am Tisch
setup-coach =
    {""}**Coach**
    -# Alle bekommen zu ihren Karten Tipps, die sonst niemand sieht.
length-one-deal = Ein Spiel
length-match = Match bis { $total }
rules-refused = { $why } Die Regeln bleiben, wie sie sind.

thread-offer = { refused-table-exists } Spiel dort mit oder eröffne deinen eigenen.
    .seated = Wenn du zwei Spiele gleichzeitig willst, eröffne ich noch einen Tisch.
thread-name = { $game } bei { $name }
thread-open = { $name } hat einen Tisch eröffnet.
thread-closed = Der Tisch ist geschlossen.
thread-no-result = Das letzte Spiel dort wurde nicht zu Ende gespielt.
thread-needs-bot = -# Bis mich jemand zu diesem Server hinzufügt, stehen die Tische direkt im Kanal.
thread-opened = Dein Tisch steht in { $thread }. Tippe dort auf **Austeilen**, wenn alle da sind.
    .invited = Dein Tisch steht in { $thread }.
thread-has-room = In { $thread } steht ein zweiter Tisch, da ist noch Platz für dich.
thread-needs-permissions = -# Für Tische in Threads brauche ich hier **{ $missing }**. Ein Mod kann das erlauben.
thread-refused = Ich konnte hier keinen Thread erstellen.

watching = 👀 **Du schaust zu.** Ihre Karten sehen nur die Spieler selbst.
watching-placed =
    { $when ->
        [deal] Beim nächsten Spiel bist du dabei. Ich sage dir Bescheid, wenn du dran bist.
       *[table] Am nächsten Tisch hier hast du einen Platz. Ich sage dir Bescheid, wenn er eröffnet wird.
    }
watching-over = Das Spiel ist vorbei.
watching-paused = Der Tisch macht Pause.
watching-full = Das nächste Spiel ist schon voll: Mehr als sechs können nicht mitspielen.
shared-by = Geteilt von { $name }
share-not-allowed = Du darfst hier nicht schreiben, also kann ich das nicht für dich teilen.
share-repeated = Das wurde hier gerade erst geteilt.
share-too-often = Du teilst gerade ziemlich viel. Versuch es in ein paar Minuten wieder.
share-refused = Discord hat mich das hier nicht für alle teilen lassen.
share-hidden = Du wolltest deine Statistik für dich behalten. Schalte **Mich verbergen** aus, um sie zu teilen.
