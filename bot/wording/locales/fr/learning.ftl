lesson = 💡 { $lesson }
lesson-asked = { $name } a demandé { FORM($wanted, "des") }, et a donc { $one }.
lesson-holds = { $name } a désormais au moins { $held }.
lesson-sure-catch =
    { $asking ->
        [card] Tu as aussi { $one } : { $card } est une prise sûre.
       *[rank] Tu as aussi { $one } : prise sûre.
    }
lesson-lacks =
    { $asking ->
        [card] { $name } n’a pas { $wanted }. Ça n’exclut qu’une carte.
       *[rank] { $name } n’a pas { FORM($wanted, "de") }, jusqu’à sa prochaine carte du moins.
    }
lesson-gave-away = On sait désormais que tu as au moins { $held }.
lesson-rank-closed = Les quatre { $ranks } sont sur la table : oublie-les.
lesson-pair-laid = Deux { $ranks } en moins, mais il en reste deux en jeu.
lesson-nothing-proved = Ici, demander des { $ranks } ne prouve pas qu’on en a.
advice = 💡 Demande donc **{ FORM($wanted, "des") }** à { $name }.
why-sure-book = { $name } a forcément de quoi finir { unit.le }.
why-starts-a-book = Tu sais où est le reste : c’est { unit.un-sur }.
why-sure-catch =
    Prise sûre : { $asking ->
        [card] tu as vu { $name } recevoir cette carte.
       *[rank] { $name } avait des { $ranks }, et en a encore.
    }
why-elimination = Prise sûre : les cartes ne peuvent pas être ailleurs.
why-ask-again = Redemande : tu ne révèles rien, et { $name } a pioché.
why-known-holder = { $name } a { $one } : devine quelle carte.
why-keeps-secrets = On sait que tu as des { $ranks } : tu ne révèles rien.
why-not-likelier = Un pari moins risqué révélerait tes { $secret }.
    .trade = Tu révèles tes { $ranks }, mais tu caches tes { $secret }.
why-longest-rank = Tu en as plusieurs : { unit.le } n’est pas loin.
why-biggest-hand = { $name } a la plus grosse main où en trouver.
why-likeliest = Aucun pari n’est vraiment meilleur.
why-safe-miss = Ça va rater, mais tu pioches sans rien révéler.
why-only-fishing = Personne n’a ce qu’il te faut : autant piocher.
why-saved =
    { $count ->
        [1] Ta prise ✓ peut attendre : elle révélerait tes { $ranks }.
       *[other] Tes prises ✓ en disent trop : attends.
    }
chance-good = Tes chances sont bonnes.
chance-fair = Tes chances sont moyennes.
chance-slim = Tes chances sont minces.
advice-catches = ✓ Prises sûres : { $asks }.
advice-misses = ✗ Ratés assurés : { $asks }.
advice-saved = Une prise qui ne complète pas { unit.le } révèle tes cartes, et qui pioche la dernière peut te les prendre. Personne ne sait que tu as celles-ci : elles peuvent attendre tant que dure la pioche.
advice-given-away = Tout le monde sait que tu as au moins { $held }.
advice-ask = { FORM($wanted, "des") } chez { $name }
advice-more = et { $count } de plus

review-title = 🔍 Analyse
    .replay = 🔍 Analyse d’un second essai
review-luck =
    { $who ->
        [you] **Chance** · tu as
       *[other] **Chance** · { $name } a
    } fait { $catches ->
        [one] { $catches } prise
       *[other] { $catches } prises
    } en { $asks ->
        [one] { $asks } demande
       *[other] { $asks } demandes
    }, contre environ { $expected } en théorie.
review-moments =
    { $count ->
        [0] 💡 Ni faux pas ni coup de maître. Le reste, c’est le hasard.
        [1] 💡 Le moment clé :
       *[other] 💡 Les moments clés :
    }
moment-lost-book =
    Il y avait { unit.un-sur } : il fallait d’abord demander { FORM($wanted, "des") } à { $name }. L’occasion est passée, et quelqu’un d’autre a eu les { $ranks }.
    .label =
        { $unit ->
            [pair] Paire perdue
            [family] Famille perdue
           *[book] Carré perdu
        } · demande { $move }
moment-sure-miss = D’après les demandes précédentes, ça ne pouvait que rater. Mieux valait demander { FORM($wanted, "des") } à { $name }.
    .label = Raté assuré · demande { $move }
moment-gave-away =
    Cette demande a révélé { $who ->
        [you] tes { $ranks }, et { $name } t’a
       *[other] ses { $ranks }, et { $name } lui a
    } ensuite pris { $lost }.
    .label = Secret révélé · demande { $move }
moment-deduction = Bien déduit : d’après les demandes précédentes, les { $ranks } ne pouvaient pas être ailleurs, donc { $name } { $asking ->
        [card] avait forcément { $wanted }
       *[rank] en avait forcément
    }.
    .label = Bien déduit · demande { $move }
moment-sure-book = Bien vu : d’après les demandes précédentes, { $name } avait de quoi finir { unit.le }.
    .label =
        { $unit ->
            [pair] Paire repérée
            [family] Famille repérée
           *[book] Carré repéré
        } · demande { $move }
review-position =
    { $move ->
        [0] La distribution
       *[other] Demande { $move } sur { $last }
    }
review-seat = { $name } : { $cards } · { $books }
review-no-cards = main vide
review-race = Graphique de la course aux points. À l’arrivée : { $standings }
review-step =
    .first = Début
    .back = Préc.
    .on = Suiv.
    .last = Fin
    .mine = Mon coup suivant
    .all = Coup par coup
    .summary = Résumé
review-other = Analyser une autre manche…
review-option =
    { $back ->
        [1] La dernière manche
       *[other] { $back } manches en arrière
    }{ $kind ->
        [practice] {" "}(entraînement)
       *[table] {""}
    }
review-empty = Il n’y a pas encore de manche terminée à analyser ici. Joues-en une avec `/gofish practice` ou `/gofish start`.
    .buttons = Il n’y a pas encore de manche terminée à analyser ici.
review-out-of-sight = Cette manche s’est jouée dans un endroit que tu ne vois pas d’ici : je ne peux pas la montrer.
verdict-chance =
    Vu ce qu’on savait, les chances étaient { $chance ->
        [good] bonnes
        [fair] moyennes
       *[slim] minces
    }.
verdict-only-ask = C’était la seule demande possible.
verdict-all-sure = Ici, n’importe quelle demande aurait réussi.
verdict-sure-catch = Bien vu : d’après ce qu’on savait, c’était une prise sûre.
verdict-sure-catch-early = C’était une prise sûre. Le coach l’aurait gardée pour plus tard : elle n’assurait pas { unit.le } et restait secrète.
verdict-sure-book-left = Il y avait { unit.un-sur } : il fallait d’abord demander { FORM($wanted, "des") } à { $name }. Dans ce cas, mieux vaut ne pas attendre.
verdict-forced-miss = Avec { $who ->
        [you] ta
       *[other] sa
    } main, aucune prise n’était possible ici.
verdict-sure-miss = D’après les demandes précédentes, ça ne pouvait que rater.
verdict-safe-miss = Ça ne pouvait que rater, mais ça ne révélait rien. Le coach aurait fait pareil.
verdict-as-advised = Le coach aurait demandé la même chose.
verdict-sure-catch-saved = Il y avait aussi une prise sûre : { FORM($wanted, "des") } chez { $name }. Le coach l’aurait gardée lui aussi : elle n’assurait pas { unit.le } et restait secrète.
verdict-sure-catch-left = Il y avait une prise sûre : { FORM($wanted, "des") } chez { $name }.
verdict-guess = Rien n’était sûr. Le coach aurait demandé { FORM($wanted, "des") } à { $name }.

puzzle-title = 🧩 **Énigme** · { $day } · { $level }
puzzle-level = niveau { $level }/{ $hardest }
puzzle-ask = **{ $number }** · { $told }
puzzle-down = carrés posés : { $ranks }
puzzle-task =
    {""}**Trouve le carré sûr en { $asks ->
        [one] une demande
       *[other] deux demandes
    }.** { $tries ->
        [one] Dernier essai.
       *[other] Encore { $tries } essais.
    }
puzzle-right = ✅ { $name } te donne **{ $cards }**. Plus qu’une demande.
puzzle-wrong = ❌ Pas de carré sûr par là.
    .spare = ❌ Une prise, mais pas la bonne.
puzzle-outdated = Cette énigme est passée. Voici celle du jour.
puzzle-solved =
    { $marks } **Résolue { $tries ->
        [1] du premier coup
       *[other] en { $tries } essais
    } !** { $streak ->
        [one] Série : { $streak } jour
       *[other] Série : { $streak } jours
    }
puzzle-failed = { $marks } **Pas résolue cette fois.**
puzzle-next = Prochaine énigme : { $when }.
puzzle-invite = Tente ta chance avec `/gofish puzzle`.
    .buttons = Pour tenter ta chance, ouvre le **Menu** d’une table ici.
step-asked = Demande { $number } : { $name } a demandé des { $ranks }, et en a donc en main.
step-took = Demande { $number } : { $name } a pris { $took }, et a donc au moins { $held }.
step-drew-lucky = Demande { $number } : { $name } a demandé des { $ranks }, a fait bonne pioche, et a donc au moins { $held }.
step-said-go-fish = Demande { $number } : { $name } n’avait pas { FORM($ranks, "de") }, et n’en a pas eu depuis.
step-handed-over = Demande { $number } : { $name } a donné ses { $ranks }, et n’en a pas eu depuis.
step-only-place-left = La pioche est vide : les autres { $ranks } ne peuvent être que chez { $name }.
step-makes-book = Tu as { $held } : demander des **{ $ranks }** à { $names } complète le carré.

button-review = Analyse
button-puzzle = Énigme du jour
