night-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
night-place = **nº { $place }** { $name } · { $points }
    .forfeited = { $name } ne marque aucun point, car un ordi a pris sa place.
night-standings =
    .all = Voir tout le monde
    .more =
        { $count ->
            [one] Il y a un autre joueur.
           *[other] Il y a { $count } autres joueurs.
        }
night-scoring-table = **À { $players } joueurs :** { $points }

night-podium = Le podium.
    .heading = Tournoi de Go Fish · { $players } joueurs
    .step = Numéro { $place } : { $name }, avec { $score }.
night-best-moment = Le moment de la soirée
night-defending = 👑 { $name } détient le titre.
night-ping = Tu as gagné le tournoi de Go Fish, { $name } !
night-invitation = Un nouveau tournoi de Go Fish est ouvert. Tu étais là la dernière fois, alors viens t’inscrire ! { $people }

nights-about = Points de tournoi
    .champions = Champions
nights-empty = Personne n’a gagné de tournoi ici sur cette période. Ouvres-en un avec `/gofish tournament`.
    .buttons = Personne n’a gagné de tournoi ici sur cette période.
nights-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }**
nights-title = 🏆 { $name } · { $date }
nights-button =
    .points = Points
    .champions = Champions
    .games = Toutes les parties

admin-champion-role =
    {""}**Rôle de champion**
    -# Il passe à qui gagne chaque tournoi.
champion-role =
    ### Rôle de champion
    La personne qui a gagné le dernier tournoi garde ce rôle jusqu’à ce qu’une autre gagne. Choisis-en un qui n’a qu’un nom et une couleur, sans permissions. Qui a choisi **Me masquer** ne le reçoit pas.
    .open = Choisir
    .refused = **Ce rôle n’a pas été enregistré.** { $why }
    .held-up = ⏸️ **Je ne peux pas encore transmettre le rôle.** { $why }
    .ready = ✅ Chaque champion recevra { $role }.
    .grant = Autoriser « Gérer les rôles »
    .retry = Revérifier
champion-role-deleted = Ce rôle a été supprimé. Choisis-en un autre.
champion-role-built-in = C’est Discord qui décide qui a ce rôle, donc je ne peux pas le donner.
champion-role-has-permissions = Ce rôle a des permissions, et gagner aux cartes ne devrait en donner à personne. Utilise **Effacer les permissions** dans ses paramètres, ou choisis-en un autre.
champion-role-has-overwrites = Un salon ou une catégorie a ses propres permissions pour ce rôle, et gagner aux cartes ne devrait changer les droits de personne. Retire-les, ou choisis un autre rôle.
champion-role-above-moderators = Ce rôle est au-dessus d’un rôle qui peut expulser, bannir ou gérer des membres, et un champion passerait donc avant eux. Dans les paramètres du serveur, sous « Rôles », fais-le glisser plus bas.
champion-role-above-admin = Tu ne pourrais pas donner ce rôle toi-même. Il te faut « Gérer les rôles », et un rôle placé plus haut dans la liste.
champion-role-admin-gone = La personne qui a choisi ce rôle ne peut plus le donner, ou a effacé ses données. Retire-le ci-dessous, puis choisis-le de nouveau toi-même.
champion-role-needs-manage-roles = Il me faut la permission « Gérer les rôles ». Je ne m’en sers que pour ce rôle.
champion-role-above-bot = Ce rôle est au-dessus du mien. Dans les paramètres du serveur, sous « Rôles », fais glisser le mien au-dessus.
champion-role-refused = Discord a refusé à mon dernier essai. Je réessaierai toutes les heures.
