button-my-games = Mes parties
games-title = ### Tes parties
games-not-here = Tu n’as pas de partie ici.
games-none = Tu n’as aucune partie en cours.
games-page = Page { $page } sur { $pages }
    .back = Précédent
    .on = Suivant
games-open = Y aller
games-turn = 👉 **À toi !**
    .timed = 👉 **À toi !** Fin du tour : { $when }.
games-players =
    { $others ->
        [0] { $name }
        [one] { $name } et une autre personne
       *[other] { $name } et { $others } autres
    }
games-waiting = On attend { $players }.
games-computer = Un ordi réfléchit.
games-planned = 📝 Je suis en train de jouer ton plan.
games-between = **Tu peux lancer la partie suivante.**
games-away = **Un ordi te remplace** jusqu’à ton retour.
games-paused = ⏸️ **En pause.** Tu peux reprendre.
    .moderator = ⏸️ En pause, en attendant l’aide d’un modo.
games-next = Tu joues à la prochaine partie.
games-lobby = On attend d’autres joueurs.
    .ready = **Tu peux distribuer** quand tout le monde est là.
    .guest = On attend que l’hôte distribue.
games-damaged = La sauvegarde de cette partie est abîmée.
games-ready-to-start = **Tu peux le lancer** quand tout le monde est là.
games-held-up = ⏸️ C’est bloqué pour le moment.
games-practice = Ton entraînement
    .in-server = tu peux continuer sur { $server }
    .in-another = tu peux continuer sur le serveur où tu l’as commencé
    .in-private = tu peux continuer en message privé avec moi
games-tournament = 🏆 Tournoi
games-in-a-chat = Dans une conversation
games-with = avec { $players }
