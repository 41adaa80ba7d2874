lobby-title = ## 🐟 Go Fish
lobby-pitch =
    { $deck ->
        [families] Demande aux autres les cartes qui te manquent pour { $unit ->
            [pair] former des paires.
           *[family] réunir des familles.
        }
        [creatures] Demande aux autres un animal que tu as déjà pour { $unit ->
            [pair] former des paires.
           *[family] réunir les quatre.
        }
       *[cards] Demande des cartes aux autres pour former des { $unit ->
            [pair] paires.
           *[book] carrés.
        }
    }
lobby-rematch = 🔁 Revanche ! Appuie sur **Jouer**, que tu aies fait la dernière partie ou non.
lobby-players = **Participants** · { $count } sur { $most }
lobby-host = { $name } · hôte
lobby-person = { $name }
lobby-computer = { $name } { $face } · ordi, { $level }
lobby-ready = L’hôte appuie sur Distribuer quand tout le monde est là.
headline-match = { $name } · en { $total } points
clock-off = Sans chrono
clock =
    { $minutes ->
        [1] 1 minute par tour
        [1440] Un jour par tour
       *[other] { $minutes } minutes par tour
    }
coach-allowed = Avec coach
seated = Tu as ta place. Tes cartes s’afficheront ici, rien que pour toi.
seated-host = Ta table est ouverte. Appuie sur **Distribuer** quand tout le monde est là, ou sur **Ordis** pour la compléter.
already-playing = **Tu as déjà une place à cette table.**
left-lobby = Tu as quitté la table.

setup-rules =
    ### Variantes
    -# Pars d’un mode, puis ajuste à ton goût. Les règles sans effet sont masquées.
setup-preset = Sur mesure · choisis un mode
setup-deck = Quelles cartes ?
setup-ending = Quand finit la manche ?
setup-computers = ### Ordis
setup-full = Les six places sont prises.
setup-options = ### Options
setup-length = **Durée** · en match, chaque { unit } vaut un point
    .short = Durée
setup-clock = **Chrono** · une fois le temps écoulé, un ordi joue le tour
    .short = Chrono
setup-language = **Langue** de la table · chacun voit ses cartes dans sa langue
setup-coach =
    {""}**Coach**
    -# Des conseils privés à côté de chaque main.
length-one-deal = Une manche
length-match = Match en { $total } points
rules-refused = { $why } Les règles ne changent pas.

thread-offer = Ce salon a déjà une table. Tu peux y jouer, ou ouvrir la tienne.
    .seated = Pour jouer une deuxième partie en même temps, je peux ouvrir une autre table.
thread-name = Go Fish chez { $name } · { $game }
thread-open = { $name } a ouvert une table.
thread-closed = Cette table est fermée.
thread-no-result = Sa dernière table a fermé sans résultat.
thread-needs-bot = -# Tant qu’on ne m’a pas ajouté à ce serveur, les tables s’ouvrent dans le salon.
thread-opened = Ta table est ouverte dans { $thread }. Là-bas, appuie sur **Distribuer** quand tout le monde est arrivé.
thread-needs-permissions = -# Pour ouvrir des tables dans des fils ici, il me faut **{ $missing }**. Un modo peut s’en charger.
thread-refused = Je n’ai pas pu créer de fil ici.

watching = 👀 **Tu regardes la partie.** Les mains restent cachées.
watching-placed =
    { $when ->
        [deal] Tu as une place à la prochaine manche. Je te préviendrai à ton tour.
       *[table] Tu as une place à la prochaine table ici. Je te préviendrai à son ouverture.
    }
watching-over = Cette partie est terminée.
watching-paused = La table est en pause.
watching-full = Il y a déjà six personnes pour la prochaine manche : c’est complet.
shared-by = Partagé par { $name }
share-not-allowed = Tu ne peux pas écrire ici, donc je ne peux pas publier ça pour toi.
share-repeated = Ça vient d’être partagé ici.
share-too-often = Ça fait beaucoup de partages. Réessaie dans quelques minutes.
share-refused = Discord ne m’a pas laissé publier ça pour tout le monde ici.
share-hidden = Tu as choisi de garder tes stats pour toi. Désactive **Me masquer** pour les partager.
