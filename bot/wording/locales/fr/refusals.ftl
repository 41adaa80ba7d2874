kicked =
    { $phase ->
        [lobby] { $name } n’est plus à cette table.
       *[play] { $name } n’est plus à cette table, et un ordi a pris sa place.
    }
kick-gives-up = Exclure { $name } ? Tu es à la traîne, donc ça compte comme un abandon, et tu ne pourras plus gagner cette partie.
kick-kept = Personne n’a été exclu.
kicked-computer = On n’exclut pas un ordi. Avant la partie, l’hôte peut le retirer dans **Ordis**.
brought-down = La table arrive en bas de la discussion.
end-confirm =
    { $phase ->
        [lobby] Fermer cette table ?
        [practice] Arrêter ton entraînement ? Il ne comptera pas.
       *[play] Arrêter la partie pour tout le monde ? Les parties terminées restent au classement.
    }
end-decided = Personne ne peut plus rattraper qui est en tête, donc la partie comptera telle quelle.
end-forfeited = Quelqu’un a abandonné en étant à la traîne, donc la personne en tête gagnera cette partie.
end-gives-up = Tu es à la traîne, donc cette partie comptera comme une défaite pour toi.
end-gives-up-match = Tu es à la traîne dans le match : si tu l’arrêtes, la personne en tête le gagne.
end-done =
    { $phase ->
        [practice] Ton entraînement est terminé.
       *[play] La table est fermée.
    }
end-kept = La table reste ouverte.

way-newer-table = Une nouvelle table est ouverte ici.
way-join = Appuie sur **Jouer** pour prendre une place.
way-wait = Tu peux regarder cette partie, et jouer la suivante.
way-computer = L’hôte peut te faire une place en retirant un ordi.
way-parent = Tu peux ouvrir une deuxième table dans { $channel }.
button-watch = Regarder
button-second-table = Jouer à une deuxième table

refused-table-size = Ce jeu se joue de deux à six. Attends quelqu’un, ou ajoute un ordi.
refused-no-such-dealer = La personne qui distribue doit être à la table.
refused-not-a-deck = Le jeu doit avoir ses 52 cartes.
refused-no-such-rule = Cette variante n’existe pas.
refused-deal-all-with-two = Pour tout distribuer, il faut être au moins trois : à deux, qui commence gagne toujours.
refused-deal-all-with-pairs = « Paires » ne va pas avec « Tout distribuer » : la plupart des paires seraient posées avant la première question.
refused-deal-all-with-early = « Fin rapide » ne va pas avec « Tout distribuer » : sans pioche, la partie finirait aussitôt.
refused-first-out-in-match = Un match compte les cartes qu’on pose, donc il ne va pas avec « Vider sa main ». Choisis l’un ou l’autre.
refused-at-once-with-pass-to-asked = Dans « Tous à la fois », il n’y a pas de tours, donc ça ne va pas avec « Qui dit non joue ».
refused-at-once-with-book-turn = Dans « Tous à la fois », personne ne rejoue, donc ça ne va pas avec « Pioche gagnante ».
refused-deal-over = Cette partie est finie. Appuie sur **Partie suivante** pour continuer le match.
refused-not-your-turn = Ce n’est pas ton tour : c’est { $turn } qui joue.
refused-asked-self = Tu ne peux rien te demander à toi-même. Choisis quelqu’un d’autre.
refused-target-not-seated = Cette personne ne joue pas à cette table. Demande à quelqu’un qui y joue.
refused-target-has-no-cards = { $target } n’a plus de cartes. Demande à quelqu’un d’autre.
refused-rank-booked = Les { $ranks } sont déjà au complet sur la table. Demande autre chose.
refused-rank-not-held = Tu n’as pas { FORM($ranks, "de") }. Tu ne peux demander que ce que tu as déjà.
refused-suit-needed = Ici, on demande une carte précise. Choisis laquelle.
refused-suit-not-allowed = Ici, on demande des { $ranks }, pas une carte précise.
refused-card-held = Tu as déjà { $wanted }. Demande une carte qui te manque.
refused-card-laid = La carte { $wanted } est déjà posée. Demandes-en une autre.
refused-no-such-card = Cette carte n’existe pas.
refused-other-game = Ici, on joue à un autre jeu.
refused-no-table = Il n’y a pas de partie ici. Lances-en une avec `/gofish start`, ou joue en solo avec `/gofish practice`.
    .buttons = Il n’y a pas de partie ici.
refused-table-closed = Cette partie est terminée.
refused-table-exists = Ce salon a déjà une table.
refused-table-full = Cette table est complète : on joue à six au maximum.
refused-already-seated = Tu as déjà une place à cette table.
refused-already-dealt = Les cartes sont déjà distribuées.
refused-not-dealt = Les cartes ne sont pas encore distribuées. { $host } appuiera sur **Distribuer** quand tout le monde sera là.
refused-not-seated = Tu ne joues pas à cette table.
refused-barred = Depuis ton exclusion, tu ne peux plus jouer à cette table.
refused-away = Un ordi joue à ta place. Tu peux la reprendre.
refused-see-below = Ça n’a pas été pris en compte.
refused-already-left = Tu as déjà quitté cette table.
refused-already-here = Tu es déjà dans la partie.
refused-stale = Ce bouton datait d’un coup précédent, donc rien n’a été joué. Voici tes cartes.
refused-too-many-plans = Tu as déjà prévu trois questions, c’est le maximum.
refused-not-your-button = Ce bouton est pour quelqu’un d’autre, ou pour une autre table.
refused-seat-taken = Quelqu’un vient de prendre cette place.
refused-host-only = C’est réservé à l’hôte, { $host }.
refused-host-or-moderator-only = C’est réservé à l’hôte, { $host }, et aux modos.
refused-host-idle = C’est réservé à l’hôte, { $host }. Comme rien ne bouge depuis un moment, tu peux prendre le relais. Tout le monde le verra.
refused-host-active = { $host } est toujours l’hôte, et tu ne peux pas prendre le relais pour l’instant.
refused-too-many-tables = Tu es l’hôte de { $most } tables ouvertes, le maximum par personne. Commence par en terminer ou en fermer une.
host-claimed =
    Te voilà l’hôte. { $phase ->
        [lobby] Appuie sur **Distribuer** quand tout le monde est là.
       *[play] Tu peux exclure quelqu’un ou arrêter la partie.
    }
refused-kicked-self = Tu ne peux pas t’exclure toi-même, mais tu peux partir.
refused-not-at-table = Cette personne n’est pas à cette table.
refused-no-computer = Cet ordi n’est pas à cette table.
refused-still-in-play = Cette partie n’est pas finie : ses cartes restent cachées.
host-claimable = Si l’hôte ne fait rien d’ici { $when }, n’importe qui à la table pourra prendre le relais.
unknown-rank =
    { $deck ->
        [families] Je ne connais pas la famille « { $text } ». Essaie un nom comme `Crabe` ou `Maman Loutre`.
        [creatures] Je ne connais pas l’animal « { $text } ». Essaie un nom comme `Crabe`, ou son émoji.
       *[cards] Je ne connais pas la carte « { $text } ». Essaie de `2` à `10`, `V`, `D`, `R` ou `A`, ou un mot comme `sept`.
    }
unknown-suit =
    { $deck ->
        [families] « { $text } » n’est pas un membre de la famille. Essaie `Papa`, `Maman`, `Frère` ou `Sœur`.
       *[cards] Je ne connais pas la couleur « { $text } ». Essaie `pique`, `cœur`, `carreau` ou `trèfle`.
    }
did-you-mean = Je n’ai pas compris, donc rien n’est joué. Tu voulais **{ FORM($wanted, "des") }** ?
    .button = Oui, { FORM($wanted, "des") }
    .from = Je n’ai pas compris, donc rien n’est joué. Tu voulais demander **{ FORM($wanted, "des") }** à { $name } ?
which-rank = « { $text } » change de sens selon les langues parlées ici, donc rien n’est joué. Que voulais-tu demander ?
two-cards = « { $first } » et « { $second } » désignent des cartes différentes. N’en demande qu’une.
needs-a-server = Ça ne marche que sur un serveur ou dans un groupe privé. Ici, tu peux jouer contre des ordis.
needs-permissions = Pour tenir une table ici, il me faut **{ $missing }**. Demande à un modo, ou essaie un autre salon.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics
permission-attach-files = Joindre des fichiers
thread-locked = Ce fil est verrouillé : je ne peux pas y tenir de table. Demande à un modo de le déverrouiller.
unknown-control = Je ne connais pas ce bouton, donc rien n’a changé. `/gofish hand` te dira où on en est.
    .buttons = Je ne connais pas ce bouton, donc rien n’a changé. **Ma main** te dira où on en est.
unknown-command = Je n’ai pas pu lancer cette commande, donc rien n’a changé. Redémarre Discord pour actualiser ses commandes, puis réessaie.
too-fast = Trop rapide pour moi : rien n’a été fait. Réessaie dans un instant.
restarting = Je redémarre, donc rien n’a été fait. Ta partie ne risque rien : réessaie dans un instant.
table-unreadable = Je n’arrive plus à lire la sauvegarde de cette table, donc la partie ne peut pas continuer.
storage-trouble =
    { $what ->
        [move] Ce coup n’a pas été joué
       *[other] Rien n’a été fait
    } : { $trouble ->
        [full] mon disque est plein
        [locked] ma base de données est verrouillée
        [damaged] ma base de données est endommagée
       *[other] ma base de données ne répond pas
    }. Réessaie dans un instant et, si ça dure, préviens la personne qui gère ce bot.
storage-unconfirmed = J’ai perdu la connexion à ma base de données en plein enregistrement : je ne sais pas si c’est passé. Dans un instant, `/gofish hand` te dira où on en est.
    .buttons = J’ai perdu la connexion à ma base de données en plein enregistrement : je ne sais pas si c’est passé. Dans un instant, **Ma main** te dira où on en est.
unexpected-error = Il y a eu un souci de mon côté. `/gofish hand` te dira où on en est.
    .buttons = Il y a eu un souci de mon côté. **Ma main** te dira où on en est.
