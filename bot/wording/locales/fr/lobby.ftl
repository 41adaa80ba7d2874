lobby-title = ## 🐟 Go Fish
lobby-pitch =
    Demande aux autres { $deck ->
        [families] les cartes qui te manquent
        [creatures] les mêmes animaux que les tiens
       *[cards] les mêmes cartes que les tiennes
    }, pour { $unit ->
        [pair] faire des paires.
        [family] réunir des familles entières.
       *[book] en réunir quatre pareilles.
    }
lobby-rematch = 🔁 Revanche ! Tout le monde peut appuyer sur **Jouer**.
lobby-players = **Joueurs** · { $count } sur { $most }
lobby-host = { $name } · hôte
lobby-computer = { $name } { $face } · ordi, { $level }
lobby-lengths = Environ { $turns } min chacun son tour, { $once } min tous à la fois.
button-in-turn = Chacun son tour
lobby-ready = L’hôte appuie sur Distribuer quand tout le monde est là.
    .anyone = L’hôte n’était pas là, donc tous les joueurs peuvent appuyer sur Distribuer.
lobby-invited = { $name } a une invitation.
lobby-expecting = La partie commence dès son arrivée.
    .anyone = La partie commence dès son arrivée. L’hôte n’était pas là, donc tous les joueurs peuvent appuyer sur Distribuer sans attendre.
headline-match = { $name } · en { $total } points
clock-off = Sans chrono
clock =
    { $minutes ->
        [0] { $seconds } secondes par tour
        [1] 1 minute par tour
        [1440] Un jour par tour
       *[other] { $minutes } minutes par tour
    }
coach-allowed = Avec coach
seated = Tu as ta place. Tes cartes s’afficheront ici, rien que pour toi.
    .host-away = Tu as ta place. L’hôte n’est pas là, donc tu peux appuyer sur **Distribuer** quand tout le monde est arrivé.
seated-host = Ta table est ouverte. Appuie sur **Distribuer** quand tout le monde est là, ou sur **Ordis** pour ajouter un ordi.
left-lobby = Tu as quitté la table.

invite-sent = J’ai invité { $name }.
invite-unsent = Je ne peux pas mentionner { $name } pour l’instant. Parle-lui de la table toi-même.
invite-self = Tu seras à la table de toute façon. Invite quelqu’un d’autre.
invite-bot = Les bots ne peuvent pas jouer. Pour affronter un ordi, utilise l’option `ordis`.
invite-cannot-see = { $name } ne voit pas ce salon. Essaie dans un salon que vous avez en commun.
invite-taken = Je n’ai pas invité { $name }, car il y a déjà une table ici.
    .thread = J’inviterai { $name } à la nouvelle table.

setup-rules =
    ### Variantes
    -# Choisis un mode de jeu, puis change les règles que tu veux.
setup-preset = Tes propres règles · choisis un mode
setup-deck = Quelles cartes ?
setup-ending = Quand finit la partie ?
setup-computers = ### Ordis
setup-options = ### Options
setup-length = **Durée** · en match, on rejoue jusqu’à ce que quelqu’un ait assez de points. Chaque { unit } vaut un point.
    .short = Durée
setup-clock = **Temps par tour** · s’il est écoulé, un ordi joue ce tour
    .short = Temps par tour
setup-language = **Langue** de la table
setup-coach =
    {""}**Coach**
    -# Chacun reçoit des conseils en privé, à côté de ses cartes.
length-one-deal = Une partie
length-match = Match en { $total } points
rules-refused = { $why } Les règles ne changent pas.

thread-offer = { refused-table-exists } Tu peux y jouer, ou ouvrir la tienne.
    .seated = Je peux ouvrir une autre table, si tu veux jouer deux parties à la fois.
thread-name = { $game } chez { $name }
thread-open = { $name } a ouvert une table.
thread-closed = Cette table est fermée.
thread-no-result = Sa dernière partie n’est pas allée au bout.
thread-needs-bot = -# Tant qu’on ne m’a pas ajouté à ce serveur, les tables s’ouvrent dans le salon.
thread-opened = Ta table est ouverte dans { $thread }. Là-bas, appuie sur **Distribuer** quand tout le monde est arrivé.
    .invited = Ta table est ouverte dans { $thread }.
thread-has-room = Il y a une deuxième table dans { $thread }, avec de la place pour toi.
thread-needs-permissions = -# Pour ouvrir des tables dans des fils ici, il me faut **{ $missing }**. Un modo peut s’en charger.
thread-refused = Je n’ai pas pu créer de fil ici.

watching = 👀 **Tu regardes la partie.** Seuls les joueurs voient leurs cartes.
watching-placed =
    { $when ->
        [deal] Tu joues à la prochaine partie. Je te préviendrai quand ce sera à toi.
       *[table] Tu as une place à la prochaine table ici. Je te préviendrai quand elle ouvrira.
    }
watching-over = Cette partie est terminée.
watching-paused = La table est en pause.
watching-full = La prochaine partie est complète : on joue à six au maximum.
shared-by = Partagé par { $name }
share-not-allowed = Tu ne peux pas écrire ici, donc je ne peux pas publier ça pour toi.
share-repeated = Ça vient d’être partagé ici.
share-too-often = Ça fait beaucoup de partages. Réessaie dans quelques minutes.
share-refused = Discord ne m’a pas laissé publier ça pour tout le monde ici.
share-hidden = Tu as choisi de garder tes stats pour toi. Désactive **Me masquer** pour les partager.
