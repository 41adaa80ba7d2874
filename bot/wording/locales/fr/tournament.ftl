tournament-title = ## 🏆 Tournoi de Go Fish
tournament-pitch =
    { $rounds ->
        [one] Une manche
       *[other] { $rounds } manches
    } par tables de trois à cinq, puis une finale entre les meilleurs.
tournament-scoring = Plus tu finis haut à ta table, plus tu marques de points, jusqu’à { $points } pour une victoire.
    .ties = Les ex æquo d’une table se partagent leurs points. À égalité au classement général, la personne qui a posé le plus de { $unit ->
            [pair] paires
            [family] familles
           *[book] carrés
        } passe devant, et ça compte davantage à une grande table. Ensuite, on tire au sort. En cas d’égalité en finale, le classement général décide.
    .brackets = Dans ta copie du classement général, le nombre entre parenthèses montre qui est devant.
    .absence = Si un ordi finit pour toi, tu ne marques aucun point, et tu sors du tournoi jusqu’à ce que tu te réinscrives.
tournament-host = { $name } est l’hôte.
tournament-lobby =
    { $lacking ->
        [0] L’hôte appuie sur Lancer quand tout le monde est là.
        [one] Il manque une personne.
       *[other] Il manque { $lacking } personnes.
    }
tournament-round = **La manche { $round } sur { $rounds }** est en cours.
    .final = **La finale** est en cours.
tournament-break = **La manche { $round }** commence à { $when }. D’ici là, tu peux t’inscrire ou partir.
    .final = **La finale** commence à { $when }, entre les { $count } meilleurs encore en lice.
    .too-few = **Plus assez de monde pour une table.** Sans nouvelle inscription, le classement général tranchera à { $when }.
tournament-over = 🏆 { $name } a gagné le tournoi.
tournament-closed-ended = Ce tournoi a été arrêté : personne ne remporte le titre.
tournament-closed-deserted = Tout le monde est parti : personne ne remporte ce tournoi.
tournament-closed-expired = Ce tournoi est resté inactif trop longtemps : il est fermé.
tournament-closed-channel-gone = Le salon de ce tournoi n’existe plus.
tournament-closed-bot-removed = On m’a retiré de ce serveur, ce qui a mis fin à ce tournoi.
tournament-closed-never-shown = Discord ne me laisse pas écrire ici : aucun tournoi n’a été ouvert. Essaie un autre salon.
tournament-standings = **Classement général**
    .before-final = **Classement avant la finale**
tournament-row =
    { $place }. { $name } · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-out = { $name } (forfait)
tournament-table = Manche { $round } · Table { $number }
    .final = Finale
tournament-table-row =
    { $state ->
        [opening] { $table } · ouverture…
        [paused] { $table } · en pause
        [finished] { $table } ✓
        [ended] { $table } · arrêtée
       *[playing] { $table }
    }
tournament-pause-no-permission = ⏸️ **Suspendu :** j’ai perdu une permission ici. Il me faut « Voir le salon », « Envoyer des messages », « Créer des fils publics » et « Envoyer des messages dans les fils ». Aucun score n’est perdu : quand un modo aura réglé ça, appuie sur **Reprendre**.
tournament-pause-thread-locked = ⏸️ **Suspendu :** le fil d’une table est verrouillé. Aucun score n’est perdu : quand un modo l’aura déverrouillé, appuie sur **Reprendre**.
tournament-pause-post-refused = ⏸️ **Suspendu :** un de mes messages ou de mes fils a été refusé ou supprimé, peut-être par AutoMod. Aucun score n’est perdu : appuie sur **Reprendre** pour réessayer.
tournament-resumed = Je réessaie.
tournament-champion = ## 🏆 { $name } remporte le titre
tournament-won =
    .final = C’est une victoire en finale, dans un tournoi de { $players } joueurs.
    .tie = La finale a fini à égalité, donc le classement général décide. Il y avait { $players } joueurs.
    .no-final = Il ne restait pas assez de monde pour une finale, donc le classement général décide. Il y avait { $players } joueurs.
    .no-finalist = Aucun finaliste n’est resté jusqu’au bout, donc le classement général décide. Il y avait { $players } joueurs.
    .as-it-stood = Le titre va à qui menait quand la finale a été arrêtée. Il y avait { $players } joueurs.
tournament-final-result = Finale : { $results }
tournament-final-cut-short = La finale a été écourtée.
tournament-finalist = { $name } { $books }
    .forfeited = { $name } forfait
tournament-call-heading = 🐟 Tournoi de Go Fish · { $table }
tournament-call = { $names } : la table est dans le fil ci-dessous.
    .moved = { $names } : le fil a été supprimé, la partie continue dans celui ci-dessous. Rien n’est perdu.
pause-thread-gone = ⏸️ **Pause :** le fil de cette table a été supprimé. Rien n’est perdu : elle déménage dans un autre.
closed-tournament-table = La partie inachevée ne compte pas au classement.
button-standings = Classement général
tournament-button-join = M’inscrire
tournament-button-leave = Quitter
tournament-button-start = Lancer
tournament-button-next-round = Manche suivante
tournament-button-mine = Ma table
tournament-button-standings = Classement général
tournament-button-scoring = Barème
tournament-button-resume = Reprendre
tournament-button-manage = Gérer
tournament-button-ask-to-end = Arrêter le tournoi…
tournament-button-end = Arrêter le tournoi
tournament-button-ask-to-end-table = Arrêter une table…
tournament-button-end-table = Arrêter la table
tournament-button-keep = Continuer
tournament-link = Voir le tournoi
    .table = Aller à ma table
tournament-opened = Ton tournoi est ouvert. Appuie sur **Lancer** quand tout le monde est là. Pour l’organiser sans jouer, appuie sur **Quitter**.
tournament-exists = **Ce salon a déjà un tournoi.** Pour en ouvrir un autre, change de salon.
tournament-hidden = -# Tu n’apparais pas dans les classements, mais un tournoi affiche les noms, comme une table.
tournament-me = Tu es en lice. Je t’appellerai à ta table au début de la prochaine manche.
    .before-final = Tu es en lice. Si tu vas en finale, je t’y appellerai.
    .seated = Ta table : { $table }. Là-bas, appuie sur **Ma main** pour voir tes cartes.
    .opening = Ta table (**{ $table }**) n’est pas encore ouverte.
    .not-in-final = Tu n’es pas en finale. Tu peux la regarder, ou appuyer sur **Faire une partie** sous le classement général.
    .out = Tu n’es plus en lice, mais tu gardes tes points.
    .watching = Tu ne joues pas dans ce tournoi.
tournament-my-place =
    Tu es **nº { $place }** sur { $count }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
tournament-scoring-title = ### Barème · { $game }
tournament-manage = ### Gérer le tournoi
    .kick = Pour exclure quelqu’un, utilise `/gofish kick` dans le salon du tournoi.
    .kick-buttons = L’hôte ou un modo peut exclure quelqu’un.
tournament-kicked = { $name } ne fait plus partie de ce tournoi et ne peut pas s’y réinscrire.
tournament-end = Arrêter tout le tournoi, sans vainqueur ? Ses tables ouvertes fermeront. Les parties terminées restent au classement.
    .lobby = Fermer ce tournoi ?
    .table = Arrêter cette table (**{ $table }**) ? Ses joueurs marquent des points selon leur place actuelle. La partie ne compte au classement que si personne ne peut plus rattraper qui est en tête.
    .table-done = Cette table est arrêtée, et le tournoi continue.
    .kept = Le tournoi continue.
tournament-needs-a-server = Il faut un serveur pour un tournoi, car chaque table se joue dans un fil.
tournament-needs-the-bot = Pour un tournoi, je dois être sur ce serveur, afin de créer un fil par table. Un modo peut m’y ajouter.
tournament-needs-a-channel = Chaque table d’un tournoi a son fil, et on ne peut pas en créer ici. Choisis un salon textuel ordinaire.
tournament-needs-permissions = Pour organiser un tournoi ici, il me faut **{ $missing }**. Un modo peut s’en charger.
refused-tournament-over = Ce tournoi est terminé.
refused-tournament-full = Ce tournoi est complet : on y joue à soixante au maximum.
refused-tournament-too-few = Il faut au moins quatre personnes pour un tournoi.
refused-tournament-too-late = Il est trop tard pour t’inscrire à ce tournoi, mais tu peux le regarder.
refused-tournament-too-many = Tu es l’hôte de trois tournois ouverts, le maximum par personne. Commence par en terminer ou en arrêter un.
refused-tournament-barred = Depuis ton exclusion, tu ne peux plus t’inscrire à ce tournoi.
refused-tournament-not-in = Tu ne participes pas à ce tournoi.
refused-tournament-no-such-player = Cette personne ne participe pas à ce tournoi.
refused-tournament-host-only = C’est réservé à l’hôte du tournoi et aux modos.
refused-tournament-own-gain = Tu joues dans ce tournoi : ça pourrait changer ta propre place. Demande à un modo qui n’y joue pas.
refused-tournament-host-starts = C’est l’hôte ou un modo qui lance le tournoi. Après cinq minutes sans arrivée ni départ, toute personne inscrite peut le faire.
refused-tournament-host-hurries = La manche suivante commence toute seule dans un instant. Il faut être l’hôte ou un modo pour la lancer plus tôt.
refused-tournament-round-begun = Cette manche a déjà commencé.
refused-tournament-table-over = Cette table a déjà terminé.
