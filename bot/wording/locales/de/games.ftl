button-my-games = Meine Spiele
games-title = ### Deine Spiele
games-not-here = Hier hast du kein Spiel.
games-none = Du spielst gerade nirgends mit.
games-page = Seite { $page } von { $pages }
    .back = Zurück
    .on = Weiter
games-open = Ansehen
games-turn = 👉 **Du bist dran!**
    .timed = 👉 **Du bist dran!** Zeit hast du bis { $when }.
games-players =
    { $others ->
        [0] { $name }
        [one] { $name } und noch jemand
       *[other] { $name } und { $others } weitere
    }
games-waiting = Wir warten auf { $players }.
games-computer = Ein Computer überlegt.
games-planned = 📝 Ich folge deinem Plan.
games-between = **Du kannst das nächste Spiel austeilen.**
games-away = **Ein Computer spielt für dich**, bis du zurück bist.
games-paused = ⏸️ **Pause.** Du kannst das Spiel fortsetzen.
    .moderator = ⏸️ Pause, bis ein Mod hilft.
games-next = Beim nächsten Spiel bist du dabei.
games-lobby = Es fehlen noch Leute.
    .ready = **Du kannst austeilen**, wenn alle da sind.
    .guest = Der Host muss noch austeilen.
games-damaged = Der Spielstand ist beschädigt.
games-ready-to-start = **Du kannst starten**, wenn alle da sind.
games-held-up = ⏸️ Gerade geht es nicht weiter.
games-practice = Dein Training
    .in-server = weiterspielen kannst du auf { $server }
    .in-another = weiterspielen kannst du auf dem Server, wo du angefangen hast
    .in-private = weiterspielen kannst du per Direktnachricht an mich
games-tournament = 🏆 Turnier
games-in-a-chat = In einem Chat
games-with = am Tisch: { $players }
