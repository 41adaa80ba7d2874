board-title = ## 🏆 Classement · { $board }
board-standard = Classique
    .empty = Personne n’a encore fini de manche ici.
    .start = Ouvre une table avec `/gofish start`.
    .start-buttons = Finis-en une pour entrer au classement.
board-pairs = Paires
    .empty = Personne n’a encore fini de manche en paires ici.
    .start = Essaie `/gofish start mode:Paires`.
    .start-buttons = L’hôte peut choisir Paires dans **Variantes**.
board-practice = Entraînement
    .empty = Personne n’a encore fini de partie en solo ici.
    .start = Essaie `/gofish practice`.
    .start-buttons = Ce classement compte les manches en solo contre des ordis.
board-practice-pairs = Entraînement paires
    .empty = Personne n’a encore fini de partie de paires en solo ici.
    .start = Essaie `/gofish practice mode:Paires`.
    .start-buttons = Ce classement compte les manches de paires en solo contre des ordis.
board-instead = Le classement Classique est vide, alors voici celui-ci.
board-quiet = Aucune manche terminée dans ce classement sur cette période, pour l’instant.
    .past = Aucune manche terminée dans ce classement cette saison-là.
board-nobody-qualifies =
    { $order ->
        [average] Personne n’a encore joué ici les { $least } manches qu’il faut pour une moyenne.
       *[rating] Personne n’a encore de cote ici. Seules les manches sans ordi comptent pour la cote.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **nº { $place }**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← toi
board-not-played = Tu n’es pas encore dans ce classement.
board-hidden = Tu n’apparais pas dans les classements. Tu peux changer ça avec `/gofish privacy`.
    .buttons = Tu n’apparais pas dans les classements. Tu peux changer ça dans **Menu**, puis **Vie privée**.
board-unlisted = Un modo a retiré ton nom des classements de ce serveur.
board-all-hidden = Des gens ont joué, mais tous les noms de ce classement sont masqués.
board-unrated = Il n’y a pas de cote contre les ordis. Choisis un autre tri ci-dessous.
board-resets = Remise à zéro le { $when }
board-manage =
    ### Qui figure aux classements
    -# Une personne retirée disparaît de tous les classements du serveur. Ses scores sont conservés, et tu peux l’y remettre.
board-manage-empty = Personne n’a encore de score ici.
board-manage-id = Identifiant { $id }
board-manage-page = Page { $page } sur { $pages }, par nom
board-manage-gone = Cette personne n’a plus de scores ici.
board-take-off = Retirer quelqu’un…
    .done = { $name } ne figure plus aux classements.
board-put-back = Remettre quelqu’un…
    .done = { $name } figure de nouveau aux classements.
board-page = Page { $page } sur { $pages }
board-order = Trier par
board-period = Période
order-books =
    { $unit ->
        [pair] Paires posées
       *[book] Carrés posés
    }
order-wins = Victoires
order-average =
    { $unit ->
        [pair] Paires
       *[book] Carrés
    } par manche (dès { $least } manches)
order-rating = Cote
period-week = Cette semaine
period-month = Ce mois-ci
period-all = Depuis le début
period-season =
    { $ago ->
        [0] Cette saison ({ $number })
       *[other] Saison { $number }
    }
count-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
count-deals =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
count-average = { $average } par manche
count-rating = cote { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals =
    {""}**Manches** { $deals ->
        [one] { $deals } jouée
       *[other] { $deals } jouées
    }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
stats-matches =
    { $matches ->
        [0] **Matchs** aucun pour l’instant
       *[other] **Matchs** { $matches ->
            [one] { $matches } joué
           *[other] { $matches } joués
        }, { $won ->
            [one] { $won } gagné
           *[other] { $won } gagnés
        }
    }
stats-books =
    {""}**Total** { $books } ({ $average } par manche)
    {""}**Meilleure manche** { $best }
stats-asks =
    { $asks ->
        [0] **Taux de prise** aucune demande
        [one] **Taux de prise** { $rate } % sur 1 demande
       *[other] **Taux de prise** { $rate } % sur { $asks } demandes
    }
stats-lucky = **Bonnes pioches** { $count }
stats-streak = **Victoires d’affilée** { $streak }, record { $best }
stats-rating = **Cote depuis le début** { $rating }
stats-record =
    {""}**Contre toi** { $ahead } fois devant, { $behind } fois derrière et { $level } fois à égalité, en { $deals ->
        [one] { $deals } manche
       *[other] { $deals } manches
    }
stats-no-record = **Contre toi** aucune manche pour l’instant
stats-form = Dernières manches, dans l’ordre (★ gagnée) : { $scores }
stats-empty = { $name } n’a pas encore fini de manche ici. Propose-lui une partie avec `/gofish start`.
    .mine = Tu n’as pas encore fini de manche ici. Essaie `/gofish practice`, ou `/gofish start` entre amis.
    .buttons = { $name } n’a pas encore fini de manche ici.
    .mine-buttons = Tu n’as pas encore fini de manche ici.
stats-computer = Les ordis n’ont pas de stats. `/gofish stats` montre tes parties contre eux.
    .buttons = Les ordis n’ont pas de stats.
stats-hidden = { $name } garde ses stats privées.

button-leaderboard = Classement
button-stats = Mes stats
button-manage-board = Gérer
button-previous = Précédent
button-next = Suivant
button-share = Partager
stats-titles = **Tournois gagnés** { $count } 🏆
