night-when = 🗓️ **{ $when }**
    .weekly = 🗓️ **{ $when }**, puis chaque semaine
night-stage = Il commence tout seul le { $when }. Dix minutes avant, je ferai l’appel des inscrits.
    .check-in = Il commence à { $when }, avec ceux qui ont répondu à l’appel. Pour l’instant, { $count ->
            [0] personne n’a répondu.
            [one] une personne a répondu.
           *[other] { $count } personnes ont répondu.
        }
    .waiting = Un autre tournoi est en cours ici. Celui-ci commencera juste après.
night-here = { $name } ✓
night-me = Ton inscription est enregistrée.
    .here = Tu as répondu à l’appel. Je t’appellerai à ta table.
    .not-here = Ton inscription est enregistrée. Appuie sur **Je suis là** pour avoir une place.
night-check-in = ⏰ Le tournoi de Go Fish commence à { $when }. Appuie sur « Je suis là » pour avoir une place.
night-off =
    .too-few = Moins de { $fewest } personnes ont répondu à l’appel, donc le tournoi de Go Fish est annulé.
    .table = { $names } : une partie ordinaire reste possible.
    .missed = Désolé, j’étais hors ligne le { $when }, donc ce tournoi de Go Fish n’a pas eu lieu.
    .crowded-out = Un autre tournoi était encore en cours ici, donc celui du { $when } n’a pas eu lieu.
    .for-good = Ça fait trois semaines de suite sans tournoi, donc j’arrête la soirée hebdomadaire.
night-length = Compte environ { $turns } min chacun son tour, ou { $once } min tous à la fois.
    .fixed = Compte environ { $minutes } min.
    .days = Avec un jour par tour, ça peut durer des semaines.
night-exists = **Ce salon a déjà un tournoi vers cette heure-là.** Son hôte peut changer l’heure dans **Gérer**.
night-starts-itself = Il commence tout seul le { $when }. L’hôte peut le lancer plus tôt si tout le monde a répondu à l’appel, ou changer l’heure dans **Gérer**.
night-too-early = Il est trop tôt pour répondre à l’appel. Je le ferai dix minutes avant le début, prévu le { $when }.

night-set = Ton tournoi commence tout seul le { $when }.
    .weekly = Il revient chaque semaine, jusqu’à ce que tu l’arrêtes dans **Gérer**.
    .next = Le suivant aura lieu le { $when }.
    .zone = Ici, je lis les heures dans ce fuseau : { $city }.
night-language = **Langue** du tournoi
night-form = Fixer l’heure
    .starts = Quand commence-t-il ?
    .example = vendredi 20h, 20h30 ou dans 2 heures
    .zone = Une grande ville de ton fuseau horaire
    .too-slow = J’ai mis trop de temps à ouvrir ça. Appuie de nouveau.
night-stopped = C’est le dernier : il ne reviendra pas la semaine prochaine.
night-end-weekly = Il ne reviendra pas non plus la semaine prochaine.
repeat-moderators-only = Il faut être modo pour créer une soirée hebdomadaire. Enlève `répéter` pour n’organiser que celle-ci.
repeat-needs-a-time = Dis-moi aussi quand ça commence, avec `début`. Par exemple : « vendredi 20h ».

time-unreadable = Je n’ai pas compris cette heure. Essaie « vendredi 20h », « 20h30 » ou « dans 2 heures ».
time-no-hour = Il me faut aussi l’heure, comme dans « vendredi 20h » ou « demain 20h30 ».
time-am-or-pm = C’est le matin, ou plus tard ? Écris « { $hour }h du matin » ou « { $late }h ».
time-day-or-month = Cette date peut se lire de deux façons. Écris le nom du mois, comme dans « 4 mars 20h ».
time-which-night = Autour de minuit, cela peut désigner deux jours. Écris le jour qui aura alors commencé, comme dans « samedi 00:30 ».
time-wrong-weekday = Cette date tombe un autre jour de la semaine. Vérifie-la, ou écris seulement la date et l’heure.
time-has-zone = Écris l’heure sans fuseau, et donne-moi plutôt une ville comme fuseau horaire.
time-past = Cette heure est déjà passée. Choisis-en une à venir.
time-too-far = C’est dans plus de { $days } jours, et je ne peux pas prévoir plus loin.
time-skipped = Cette nuit-là, on avance les horloges, et cette heure n’existe pas. Choisis plus tôt ou plus tard.
time-twice = Cette nuit-là, on recule les horloges, et cette heure revient deux fois. Choisis plus tôt ou plus tard.
zone-needed = C’est dans quel fuseau horaire ? Réessaie en donnant comme fuseau une grande ville près de chez toi. Je m’en souviendrai pour ce serveur.
zone-unknown = Je ne connais pas ce fuseau horaire. Essaie ta capitale, ou une autre grande ville à la même heure que toi.
zone-several = Cet endroit a plusieurs fuseaux horaires. Essaie une grande ville à la même heure que toi.

late-seated = Quelqu’un n’est pas venu : tu prends sa place et ses cartes. Ce qu’un ordi y a posé avant toi ne compte pas.
late-waiting = Si quelqu’un ne vient pas pour cette manche, tu pourras prendre sa place.
late-no-seat = Aucune place n’est libre pour l’instant. Il s’en libère une si quelqu’un rate son premier tour.
note-took-seat = { $name } vient d’arriver et prend la place d’un ordi.
own-table = Pas en finale ? Tu peux faire une partie de ton côté en attendant.
    .finalist = Tu es en finale ! Ta table t’attend dans son fil.

tournament-closed-replaced = Ce tournoi n’avait pas commencé : il a laissé place à celui qui était prévu maintenant.
tournament-button-check-in = Je suis là
tournament-button-take-seat = Prendre une place libre
tournament-button-own-table = Faire une partie
tournament-button-all-at-once = Tous à la fois
tournament-button-take-turns = Chacun son tour
tournament-button-rules = Variantes
tournament-button-set-time = Fixer l’heure…
tournament-button-stop-repeating = Ne plus répéter
