button-join = Jouer
button-leave = Quitter
button-deal = Distribuer
button-house-rules = Variantes
button-computers = Ordis
button-options = Options
button-hand = Ma main
button-rules = Règles
button-back = Me revoilà
button-resume = Reprendre
button-next-deal = Partie suivante
button-menu = Menu
button-quit = Quitter la partie
button-ask-to-end = Arrêter la partie…
button-kick = Exclure quelqu’un…
button-bring-down = Descendre la table
button-preferences = Préférences
button-privacy = Vie privée
button-report-problem = Signaler un problème
button-privacy-policy = Confidentialité
button-new-thread = Ouvrir une table dans un fil
button-add-to-server = Ajouter à un serveur
button-add-to-account = Ajouter à mes applis
button-claim-host = Devenir l’hôte
button-to-help = Retour à l’aide
button-take-over = Remplacer { $name }
button-rematch = Revanche
button-new-table = Nouvelle table
button-end = Arrêter la partie
button-keep = Continuer
button-add = + { $level }
button-remove = Retirer
button-refresh = Actualiser
button-wait = Jouer ensuite
button-stop-waiting = Céder ma place
button-alerts-on = M’avertir des parties
button-alerts-off = Ne plus m’avertir
button-change = Modifier
button-done = Terminé
button-cancel = Annuler
button-new-season = Nouvelle saison
button-start-season = Lancer la saison
button-download = Télécharger mes données
button-erase = Effacer mes données
button-erase-for-good = Tout effacer
switch-on = Oui ✓
switch-off = Non

turn = { $name }, à toi
    .several = { $name }, à vous
turn-timed = { $name }, à toi · jusqu’à { $when }
    .several = { $name }, à vous · jusqu’à { $when }
turn-warning = ⏰ { $name }, à toi · vite, un ordi joue à ta place à { $when }
    .several = ⏰ { $name }, à vous · vite, un ordi joue à votre place à { $when }
turn-chosen = ✅ Choix fait : { $names }
turn-computer = { $name } réfléchit…
turn-stand-in = Un ordi joue pour { $name }…
pile =
    { $cards ->
        [0] pioche vide
       *[other] pioche **{ $cards }**
    }
table-coming = 🐟 Un instant…
menu-title = ### Menu
table-moved = 🐟 La table est plus bas.
match-so-far = Match en { $total } points · avant cette partie : { $totals }
pause-nobody-here = ⏸️ **Pause :** il n’y a plus personne. Les joueurs peuvent reprendre.
pause-expires = Si personne ne revient, la table fermera le { $when }.
pause-no-permission = ⏸️ **Pause :** j’ai perdu une permission ici. Il me faut « Voir le salon » et « Envoyer des messages » (dans un fil, « Envoyer des messages dans les fils »). Rien n’est perdu : quand un modo aura réglé ça, appuie sur **Reprendre**.
pause-thread-locked = ⏸️ **Pause :** ce fil est verrouillé. Rien n’est perdu : quand un modo l’aura déverrouillé, appuie sur **Reprendre**.
pause-out-of-reach = ⏸️ **Pause :** ici, je ne peux écrire que si quelqu’un vient d’appuyer sur un bouton. Rien n’est perdu : appuie sur **Reprendre**.
pause-post-refused = ⏸️ **Pause :** Discord a refusé mon dernier message, peut-être à cause d’une règle d’AutoMod. Rien n’est perdu : appuie sur **Reprendre** pour réessayer.
closed-finished = Cette partie est terminée.
closed-ended = Cette partie a été arrêtée.
ended-by = { $name } a arrêté cette partie.
    .moderator = Un modo a arrêté cette partie.
closed-deserted = Tout le monde est parti : la table est fermée.
closed-expired = Personne n’a joué depuis longtemps, donc la table est fermée.
closed-replaced = Cette partie a laissé place à une autre.
closed-channel-gone = Le salon de cette table n’existe plus.
closed-bot-removed = On m’a retiré de ce serveur, ce qui a mis fin à cette partie.
closed-unreadable = La sauvegarde de cette table est endommagée.
closed-never-shown =
    Discord ne me laisse pas écrire ici : aucune table n’a été ouverte.
    - Dans un fil privé, @mentionne-moi une fois pour m’y ajouter.
    - Dans la discussion d’un salon vocal, demande à un modo de m’accorder « Se connecter ».
    Ensuite, réessaie, ou change de salon.
    .outside = Ce serveur rend mes réponses privées : personne d’autre ne verrait la table. Pour en ouvrir une ici, il te faut « Utiliser des applications externes », à moins qu’un modo m’ajoute au serveur. Tu peux quand même t’entraîner.
    .group = Discord ne m’a pas laissé écrire ici : aucune table n’a été ouverte. Réessaie.
closed-lost = J’ai perdu la trace de cette table avant le début : elle est fermée.
closed-unscored = La partie inachevée ne compte pas.
closed-scored = La partie compte telle quelle : victoire pour { $names }.
closed-match = Le match revient à { $names }.

story-opened = 🃏 **{ $game }**
story-handover = { $new } remplace { $old }.
note-timed-out = ⏰ { $name } n’a pas joué à temps, donc un ordi joue ce tour.
note-went-away = ⏰ { $name } n’a plus l’air d’être là. Un ordi garde sa place jusqu’à son retour.
note-came-back = { $name } est de retour.
note-left = { $name } quitte la table. Un ordi prend sa place.
note-kicked = On a exclu { $name }. Un ordi prend sa place.
note-gave-up = { $name } était à la traîne, donc ça compte comme un abandon.
note-became-host = { $name } devient l’hôte.
sheet-title = **Feuille de score** · en { $total } points
sheet-row =
    { $played ->
        [1] { $name } · **{ $total }**
       *[other] { $name } · { $deals } = **{ $total }**
    }
seats-free =
    { $count ->
        [one] { $names } n’est plus là. Sa place ira à un ordi si personne ne la prend.
       *[other] { $names } ne sont plus là. Leurs places iront à des ordis si personne ne les prend.
    }
next-deal = N’importe qui à la table peut lancer la partie suivante.
next-deal-timed = N’importe qui à la table peut lancer la partie suivante. Sinon, elle commence toute seule à { $when }.
left-game =
    { $state ->
        [paused] Tu as quitté la table, qui est en pause. Tu peux reprendre ta place.
        [between] Tu as quitté la table. Un ordi te remplacera à la prochaine partie, sauf si tu reviens avant.
        [match] Tu as quitté la table et un ordi te remplace. Tu peux reprendre ta place jusqu’à la prochaine partie.
       *[deal] Tu as quitté la table et un ordi te remplace. Tu peux reprendre ta place jusqu’à la fin de la partie.
    }
    .over = Tu as quitté cette partie, qui est maintenant terminée.
took-over = La place et ses points sont à toi. Tes cartes s’afficheront ici à la prochaine partie.
