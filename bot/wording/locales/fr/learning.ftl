coach-says = 💡 { $words }
clue-asked =
    { $name } a demandé { $asking ->
        [card] { $one }
       *[rank] des { $ranks }
    }, donc { $name } en a.
clue-took = { $name } a pris { $cards } à { $giver }.
    .you = { $name } t’a pris { $cards }.
clue-drew = { $name } a fait bonne pioche et a montré { $cards }.
clue-kept = { $name } a donné { $one }, mais en avait plusieurs.
clue-said-no = { $name } a dit ne pas avoir { FORM($wanted, "de") } et n’a pas pioché depuis
clue-handed-over =
    { $name } a donné { $asking ->
        [card] { $wanted }
       *[rank] ses { FORM($rank, "many") }
    } et n’a pas pioché depuis
clue-wanted = { $name } a aussi demandé { FORM($wanted, "des") } et n’a pas pioché depuis
clue-only-lucky = { $name } n’avait pas { FORM($wanted, "de") } et n’a fait que de bonnes pioches depuis
clue-lacks = { $clue }.
clue-so-rest = { $clue }, donc { $name } a le reste.
    .card = { $clue }, donc c’est { $name } qui l’a.
clue-ruled-out = Il n’y a pas de pioche, et impossible de trouver { FORM($wanted, "des") } chez { $others }. C’est donc chez { $name }.
clue-last-hand = Il n’y a pas de pioche et personne d’autre n’a de cartes, donc { $name } a { FORM($wanted, "des") }.
clue-only-card = { $name } a demandé { $one }, et sa carte ne peut être que { $wanted }.
clue-counted = Compte les cartes : ça ne tombe juste que si { $name } a { FORM($wanted, "des") }.
    .miss = Compte les cartes : ça ne tombe juste que si { $name } n’a pas { FORM($wanted, "de") }.

why-known-holder = { $name } a demandé { $one }, donc { $name } en a. Devine quelle carte !
why-longest-rank = Rien de sûr, mais tu as déjà { $held } : cherche le reste.
why-biggest-hand = Rien de sûr, mais { $name } peut avoir { $one } et a beaucoup de cartes.
why-likeliest = Rien de sûr, mais { $name } a peut-être { FORM($wanted, "des") }.
why-only-fishing = Personne n’a ce qu’il te faut. Demande quand même, pour piocher.
why-if-in-time = { $clue } Mais quelqu’un sera peut-être plus rapide !
why-secret = Demander des { $secret } montrerait que tu en as. Essaie d’abord les { $ranks }.
why-keeps-secrets = Tout le monde sait que tu as { $one }, donc tu ne dévoiles rien.
why-ask-again = { $name } a pioché depuis ta question. Réessaie, tu ne dévoiles rien.
why-safe-miss = { $name } dira non, mais tu pioches et tu gardes tes secrets.
note-none = Pas d’indice sur tes cartes pour l’instant. Écoute ce que demandent les autres.
note-shown = Tout le monde sait que tu as au moins { $held }.
note-secrets = Les Experts retiennent ce que tu demandes, et te le prennent ensuite. Mieux vaut parfois laisser une carte où elle est, jusqu’à pouvoir finir { unit.le }.

review-title = 🔍 Analyse
    .replay = 🔍 Analyse d’un second essai
review-luck =
    { $who ->
        [you] Tu as
       *[other] { $name } a
    } { $luck ->
        [good] **eu de la chance**
       *[bad] **manqué de chance**
    } : les questions au hasard ont marché { $catches } fois sur { $guesses }, contre environ { $expected } d’habitude.
review-moments = Ces moments méritent d’être revus :
    .none = Il n’y a ni erreur ni coup de génie à signaler.
review-moment = Question { $move } : { $what }
review-position =
    { $move ->
        [0] Les cartes au début de la partie
       *[other] Juste avant la question { $move } sur { $last }
    }
    .round = Début de la manche { $round } · question { $move } sur { $last }
review-seat = { $name } : { $cards } · { $books }
review-no-cards = main vide
review-race = Graphique de la course aux points. À l’arrivée : { $standings }
review-step =
    .first = Début
    .back = Avant
    .on = Après
    .last = Fin
    .mine = Ma question suivante
    .all = Toutes les questions
    .summary = Résumé
review-other = Analyser une autre partie…
review-option =
    { $back ->
        [1] La dernière partie
       *[other] Il y a { $back } parties
    }{ $kind ->
        [practice] {" "}(entraînement)
       *[table] {""}
    }
review-empty = Il n’y a pas encore de partie terminée à analyser ici. Joues-en une avec `/gofish practice` ou `/gofish start`.
    .buttons = Il n’y a pas encore de partie terminée à analyser ici.
review-out-of-sight = Cette partie s’est jouée dans un endroit que tu ne vois pas d’ici : je ne peux pas la montrer.
verdict-lost-book = Demander { FORM($wanted, "des") } à { $name } aurait permis de faire { unit.un }. Quelqu’un d’autre en a profité.
    .label = { unit.un } en moins
verdict-sure-miss = Les indices montraient que ça ne pouvait pas marcher.
    .label = un indice oublié
verdict-catch-left = Demander { FORM($wanted, "des") } à { $name } aurait marché à coup sûr.
    .label = une occasion ratée
verdict-gave-away = Tout le monde a su qui avait des { $ranks }, et { $name } en a vite profité.
    .label = un secret dévoilé
verdict-deduction = Bien raisonné !
    .label = bien raisonné
verdict-sure-book = Quelle mémoire ! Ça a fait { unit.un }.
    .label = bonne mémoire
verdict-sure-catch = Quelle mémoire !
verdict-catch-early = Ça marchait à coup sûr, mais le coach aurait attendu, pour ne pas dévoiler les { $ranks }.
verdict-as-shown = C’était le choix du coach.
verdict-only-ask = Il n’y avait rien d’autre à demander.
verdict-all-sure = Ici, n’importe quelle question aurait marché.
verdict-forced-miss = Ici, aucune question ne pouvait marcher.
verdict-safe-miss = Ça ne pouvait pas marcher, mais ça ne dévoilait aucun secret.
verdict-planned = C’était prévu à l’avance, avant les derniers indices.
verdict-too-late = D’autres ont été plus rapides, et cette question n’était plus possible. Pas de chance, c’est tout.
verdict-in-time = Bonne mémoire, et personne n’a été plus rapide !
verdict-beaten = L’indice était bon, mais les cartes étaient déjà parties au moment de cette question.
verdict-long-shot = Ça ne pouvait marcher que si { $name } récupérait { FORM($wanted, "des") } plus tôt dans la manche.
verdict-no-match = Au début de la manche, personne n’avait ce qu’il fallait.
verdict-same-guess = { $guess } Le coach aurait fait pareil.
verdict-other-guess = { $guess } Le coach aurait demandé { FORM($wanted, "des") } à { $name }.
verdict-guess = C’était un pari.
verdict-chance =
    Cette question avait { $chance ->
        [good] de bonnes chances
        [fair] quelques chances
       *[slim] peu de chances
    } de marcher.

puzzle-title = 🧩 **Énigme** · { $day }
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = carrés posés : { $ranks }
puzzle-task =
    { $asks ->
        [one] **Une question t’assure un carré. Laquelle ?**
       *[other] **Deux questions de suite t’assurent un carré. Lesquelles ?**
    }
puzzle-tap = Choisis un nom et une carte.
puzzle-tries =
    { $tries ->
        [one] Dernier essai.
       *[other] Encore { $tries } essais.
    }
puzzle-right = ✅ { $name } te donne **{ $cards }**. Encore une question !
puzzle-wrong = ❌ Rien dans les indices ne dit que ça marcherait.
    .spare = ❌ Ça marche, mais le carré n’est pas sûr.
puzzle-outdated = Cette énigme est passée. Voici celle du jour.
puzzle-solved =
    { $marks } **Résolue { $tries ->
        [1] du premier coup
       *[other] en { $tries } essais
    } !** { $streak ->
        [one] Série : { $streak } jour
       *[other] Série : { $streak } jours
    }
puzzle-failed = { $marks } **Ce sera pour une autre fois.**
puzzle-next = La prochaine arrive à { $when }.
puzzle-invite = Tente ta chance avec `/gofish puzzle`.
    .buttons = Pour tenter ta chance, ouvre le **Menu** d’une table ici.
step-total = { $clue } Avec la carte qu’il fallait pour demander, ça lui fait { $held }.
    .more = { $clue } Ça lui fait { $held }.
step-only-place-left = La pioche est vide, donc les { $ranks } qui restent sont forcément chez { $name }.
step-makes-book = Tu as { $held }, donc demander des **{ $ranks }** à { $names } te donne le carré.
button-review = Analyse
button-puzzle = Énigme du jour
