board-title = ## 🏆 Classement · { $board }
board-nights = Soirées jeu
board-standard = Classique
board-pairs = Paires
board-practice = Entraînement
board-practice-pairs = Entraînement paires
board-instead = Le classement Classique est vide, alors voici celui-ci.
board-quiet = Personne n’a fini de partie dans ce classement sur cette période.
board-empty = Personne n’a encore fini de partie dans ce classement.
board-nobody-qualifies =
    { $order ->
        [average] Personne n’a encore joué ici les { $least } parties qu’il faut pour une moyenne.
       *[rating] Personne n’a encore de cote ici. Seules les parties sans ordi comptent pour la cote.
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
    } par partie (dès { $least } parties)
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
        [one] { $count } partie
       *[other] { $count } parties
    }
count-average = { $average } par partie
count-rating = cote { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals =
    {""}**Parties** { $deals ->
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
    {""}**Total** { $books } ({ $average } par partie)
    {""}**Meilleure partie** { $best }
stats-asks =
    { $asks ->
        [0] **Questions réussies** pas encore de question
        [one] **Questions réussies** { $rate } %, sur 1 question
       *[other] **Questions réussies** { $rate } %, sur { $asks } questions
    }
stats-lucky = **Bonnes pioches** { $count }
stats-streak = **Victoires d’affilée** { $streak } en ce moment, { $best } au mieux
stats-rating = **Cote depuis le début** { $rating }
stats-record =
    {""}**Contre toi** { $ahead } fois devant, { $behind } fois derrière et { $level } fois à égalité, en { $deals ->
        [one] { $deals } partie
       *[other] { $deals } parties
    }
stats-no-record = **Contre toi** aucune partie pour l’instant
stats-form = Dernières parties, dans l’ordre (★ gagnée) : { $scores }
stats-empty = { $name } n’a pas encore fini de partie ici.
    .mine = Tu n’as pas encore fini de partie ici.
stats-computer = Les ordis n’ont pas de stats.
stats-hidden = { $name } garde ses stats privées.
button-leaderboard = Classement
button-stats = Mes stats
button-manage-board = Gérer
button-previous = Précédent
button-next = Suivant
button-share = Partager
stats-titles = **Tournois gagnés** { $count } 🏆
