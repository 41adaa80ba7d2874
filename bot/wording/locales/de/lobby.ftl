lobby-title = ## 🐟 Go Fish
lobby-pitch =
    { $deck ->
        [families] Frag nach Familienmitgliedern, die dir fehlen, und sammle { $unit ->
            [pair] Paare.
           *[family] ganze Familien.
        }
        [creatures] Frag die anderen nach Tieren, die du auch hast, und sammle { $unit ->
            [pair] Paare.
           *[family] von jedem alle vier.
        }
       *[cards] Frag die anderen nach Karten und sammle { $unit ->
            [pair] Paare.
           *[book] Quartette: je vier Gleiche.
        }
    }
lobby-rematch = 🔁 Revanche! Tippe auf **Mitspielen**, egal ob du eben dabei warst oder nicht.
lobby-players = **Dabei** · { $count } von { $most }
lobby-host = { $name } · Host
lobby-person = { $name }
lobby-computer = { $name } { $face } · Computer, { $level }
lobby-ready = Sind alle da, tippt der Host auf „Austeilen“.
headline-match = { $name } · bis { $total }
clock-off = Kein Zeitlimit
clock =
    { $minutes ->
        [1] 1 Minute pro Zug
        [1440] 1 Tag pro Zug
       *[other] { $minutes } Minuten pro Zug
    }
coach-allowed = Mit Coach
seated = Du bist dabei. Deine Karten erscheinen hier, nur für dich.
seated-host = Dein Tisch ist offen. Tippe auf **Austeilen**, wenn alle da sind, oder auf **Computer**, um einen Platz zu füllen.
already-playing = **Du sitzt hier schon am Tisch.**
left-lobby = Du hast den Tisch verlassen.

setup-rules =
    ### Hausregeln
    -# Wähle eine Variante und passe sie an. Regeln, die nichts ändern würden, sind ausgeblendet.
setup-preset = Eigener Mix · Variante wählen
setup-deck = Welches Blatt?
setup-ending = Wann endet eine Partie?
setup-computers = ### Computer am Tisch
setup-full = Alle sechs Plätze sind besetzt.
setup-options = ### Optionen
setup-length = **Länge** · im Match gibt es einen Punkt pro { unit }
    .short = Länge
setup-clock = **Bedenkzeit** · läuft sie ab, macht ein Computer den Zug
    .short = Bedenkzeit
setup-language = **Sprache** am Tisch · die eigene Hand sehen alle in ihrer Sprache
setup-coach =
    {""}**Coach**
    -# Private Tipps für alle, direkt bei den Karten.
length-one-deal = Eine Partie
length-match = Match bis { $total }
rules-refused = { $why } Die Regeln bleiben, wie sie sind.

thread-offer = In diesem Kanal gibt es schon einen Tisch. Spiel dort mit oder eröffne deinen eigenen.
    .seated = Für ein zweites Spiel nebenher kann ich noch einen Tisch eröffnen.
thread-name = Go Fish bei { $name } · { $game }
thread-open = { $name } hat einen Tisch eröffnet.
thread-closed = Der Tisch ist geschlossen.
thread-no-result = Der letzte Tisch dort wurde ohne Ergebnis geschlossen.
thread-needs-bot = -# Solange ich nicht auf diesem Server bin, stehen Tische direkt im Kanal.
thread-opened = Dein Tisch steht in { $thread }. Tippe dort auf **Austeilen**, wenn alle da sind.
thread-needs-permissions = -# Für Tische in Threads brauche ich hier **{ $missing }**. Mods können das erlauben.
thread-refused = Ich konnte hier keinen Thread erstellen.

watching = 👀 **Du schaust nur zu.**
watching-placed =
    { $when ->
        [deal] Du bist für die nächste Partie vorgemerkt. Ich rufe dich, wenn du dran bist.
       *[table] Du bist für den nächsten Tisch hier vorgemerkt. Ich melde mich, wenn er öffnet.
    }
watching-over = Das Spiel ist vorbei.
watching-paused = Der Tisch pausiert.
watching-full = Die nächste Partie ist mit sechs Leuten schon voll.
shared-by = Geteilt von { $name }
share-not-allowed = Du darfst hier nicht schreiben, also kann ich das nicht für dich teilen.
share-repeated = Das wurde hier gerade erst geteilt.
share-too-often = Du teilst gerade ziemlich viel. Versuch es in ein paar Minuten wieder.
share-refused = Discord hat mich das hier nicht für alle teilen lassen.
share-hidden = Deine Statistik ist privat. Schalte **Mich verbergen** aus, um sie zu teilen.
