daily-pitch = Sauras-tu trouver qui a les cartes qu’il te faut ?
daily-solvers = 🟩 Bravo à { $names } pour l’énigme précédente !
daily-others =
    { $count ->
        [one] une autre personne
       *[other] { $count } autres
    }
daily-last = Personne ici n’a tenté d’énigme depuis deux semaines, donc j’arrête de les publier. Fais-en une sur ce serveur, et je reprendrai.

admin-daily =
    {""}**Énigme du jour**
    -# Je peux la publier chaque jour dans un salon.
button-set-up = Configurer
daily-settings =
    ### Énigme du jour
    -# Un message silencieux par jour, avec un bouton pour l’énigme et le nom des gens d’ici qui ont résolu la précédente. Ça s’arrête après deux semaines sans joueurs.
daily-state =
    .off = C’est désactivé. Choisis un salon pour l’activer.
    .on = Je la publie dans { $channel } chaque jour à { $when }.
    .resting = Personne ici n’a tenté d’énigme depuis deux semaines, donc je ne publie plus dans { $channel }. Je reprendrai dès que quelqu’un en fera une.
    .refused = La dernière fois, je n’ai pas pu publier dans { $channel }. Vérifie que j’ai le droit d’y écrire, ou choisis un autre salon.
daily-choose = Choisis un salon
daily-turn-off = Désactiver
daily-needs-the-bot = Pour que je publie de moi-même, il faut d’abord m’ajouter à ce serveur.
daily-needs-a-channel = Je ne trouve pas ce salon. Choisis un salon textuel de ce serveur.
daily-needs-permissions = Pour publier dans { $channel }, il me faut **{ $missing }**. Accorde-moi ça, ou choisis un autre salon.

stats-puzzle-streak =
    {""}**Énigmes d’affilée** { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    } 🧩
