gofish-call-lobby = 🐟 { $name } a ouvert une table de Go Fish ({ $game }).
gofish-call-friend = 🐟 { $name } t’invite à jouer à Go Fish ({ $game }).
gofish-story-opened = 🐟 **Go Fish** · { $game }
gofish-thread-name = Go Fish chez { $name } · { $game }
gofish-pause-nobody-here = ⏸️ **Pause :** il n’y a plus personne. Les joueurs peuvent reprendre, et tout le monde peut lancer une autre partie avec `/gofish start`.
    .buttons = ⏸️ **Pause :** il n’y a plus personne. Les joueurs peuvent reprendre.

story-game-number = Partie { $deal }.
story-dealt =
    { $who ->
        [you] Tu distribues.
       *[other] { $name } distribue.
    }
story-took =
    { $who ->
        [you] Tu prends
       *[other] { $name } prend
    } { $hauls }.
story-haul =
    { $cards } { $who ->
        [you] chez toi
       *[other] à { $name }
    }
story-cards = **{ $cards }**
story-none =
    mais pas { $asking ->
        [card] { $wanted }
       *[rank] { FORM($wanted, "de") }
    } chez { $who ->
        [you] toi
       *[other] { $name }
    }
story-no-more =
    mais { $who ->
        [you] tu n’as
       *[other] { $name } n’a
    } plus { FORM($wanted, "de") }
story-asked =
    { $who ->
        [you] Tu demandes { FORM($wanted, "des") } à { $target }.
        [asks-you] { $name } te demande { FORM($wanted, "des") }.
       *[other] { $name } demande { FORM($wanted, "des") } à { $target }.
    } { $answer }
story-go-fish = Pioche !
story-no-luck =
    { $deck ->
        [families] Pas chez moi !
       *[cards] Raté.
    }
story-round = **Manche { $number }**
story-too-late = Trop tard !
    .quicker =
        💨 Trop tard : { $who ->
            [you] tu as
           *[other] { $name } a
        } été plus rapide !
story-beaten =
    💨 { $who ->
        [you] Tu as
       *[other] { $name } a
    } raflé la mise avant !
story-robbed =
    😈 { $who ->
        [you] Tu te fais piquer ton
       *[other] { $name } se fait piquer son
    } butin !
story-lucky = 🍀 Bonne pioche : **{ $card }** !
story-you-drew = Tu tires **{ $cards }**.
story-book =
    { $unit ->
        [pair] ✨ **Paire { $ranks ->
            [as] d’as
           *[other] de { $ranks }
        } !**
        [family] ✨ **Famille { $rank } au complet !**
       *[book] ✨ **Carré { FORM($ranks, "de") } !**
    }
story-laid =
    ✨ { $who ->
        [you] Tu poses
       *[other] { $name } pose
    } **{ $unit ->
        [pair] une paire { $ranks ->
            [as] d’as
           *[other] de { $ranks }
        }
        [family] la famille { $rank }
       *[book] un carré { FORM($ranks, "de") }
    }** !
story-refilled = { $name } n’a plus de cartes et en pioche { $count }.
    .you = Tu n’as plus de cartes : tu tires **{ $cards }**.
story-remark = { $face } *{ $name } : « { $words } »*
story-out =
    { $who ->
        [you] Tu n’as
       *[other] { $name } n’a
    } plus de cartes.

news-taken = { $name } t’a pris **{ $cards }**.
    .call = { $name } t’a pris { $cards }.
    .several = { $name } a pris { $cards } à { $giver }.
news-wants = { $name } veut { $ranks }.
news-stand-in = 🤖 Un ordi a joué pour toi.
    .got = 🤖 Un ordi a joué pour toi et t’a rapporté **{ $cards }**.
hand = Ta main : { $cards }
hand-empty = Ta main est vide.
hand-waiting = On attend { $name }…
hand-out = Tu as fini, mais ce que tu as posé compte toujours.
hand-deal-over = La partie est finie. Le résultat est dans la discussion.
score-figure = { $name } **{ $count }**
    .mine = toi **{ $count }**
score-books =
    { $unit ->
        [pair] Paires
        [family] Familles
       *[book] Carrés
    } : { $figures }
score-seat = { $name } : { $books }
score-cards = Cartes : { $figures }
score-deadline = joue avant { $when }
ask-now = **À toi !**
ask-again = **Encore à toi !**
ask-round =
    {""}**Manche { $number } !** { $who ->
        [you] Tu commences.
       *[other] { $name } commence.
    }
ask-anyone = Choisis un joueur et une carte.
ask-them = Que demandes-tu à { $name } ?
ask-whom = À qui demandes-tu **{ FORM($wanted, "des") }** ?
ask-which = Quelle carte demandes-tu ?
label-player = { $name } · { count-cards }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
button-suggestion =
    { $deck ->
        [families] { $name } : { $wanted } ?
       *[other] Demander { FORM($wanted, "des") } à { $name }
    }
button-more = Plus
button-to-hand = Retour à mes cartes
button-earlier = Avant
button-later = Après
suggestion-held =
    { $count ->
        [0] tu n’as pas { FORM($ranks, "de") }
       *[other] des { $ranks }, tu en as { $count }
    }
already-asked =
    { $legal ->
        [no] **Tu viens de le demander.**
       *[yes] **Tu viens de le demander,** alors je ne l’ai pas répété. Pour redemander, appuie sur un bouton bleu.
    }
which-computer = **Il y a plusieurs ordis. Choisis lequel.**
which-card =
    { $deck ->
        [families] **Ici, on demande un seul membre d’une famille. Choisis lequel.**
       *[cards] **Ici, on demande une carte précise. Tu veux { $one }, mais de quelle couleur ?**
    }

plan-hint = Tu peux déjà choisir ta prochaine question.
plan = 📝 **Ton plan :** demander { $asks }.
    .due = **À toi !** Comme prévu, je demande { $asks }…
plan-ask = { FORM($wanted, "des") } à { $name }
plan-dropped =
    { $why ->
        [target_has_no_cards] { $name } n’avait plus de cartes
        [rank_booked] On avait fini de poser les { $ranks }
        [card_held] Tu avais déjà cette carte
        [card_laid] Cette carte était déjà posée
       *[rank_not_held] Tu n’avais plus tes { $ranks }
    }, donc j’ai renoncé à demander { FORM($wanted, "des") } à { $name }.
plan-offer = Je demande { FORM($wanted, "des") } quand ce sera ton tour ?
plan-sealed = ✅ Tu vas demander **{ FORM($wanted, "des") }** à { $name }. Tu peux changer d’avis tant que tout le monde n’a pas choisi.
button-plan = Prévoir
button-clear = Effacer

result-won =
    { $count ->
        [0] Personne ne gagne cette fois
        [1] 🏆 { $names } gagne !
       *[other] 🏆 { $names } gagnent ex æquo !
    }
result-deal-won =
    { $count ->
        [0] Personne ne gagne la partie { $deal }
        [1] { $names } gagne la partie { $deal }
       *[other] { $names } se partagent la partie { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } gagne le match !
       *[other] 🏆 { $names } gagnent le match ex æquo !
    }
result-finished-for = Un ordi a fini pour { $name }, qui ne peut donc pas gagner.
result-gave-up = { $name } a exclu quelqu’un en étant à la traîne, et ne peut donc pas gagner.
result-credited = Ce qu’un ordi a posé ne compte pas, donc { $name } marque { $books }.
result-match-credit = Pour gagner, seul compte ce qu’on a posé soi-même.
highlight-comeback = 📈 { $name } a rattrapé { $books } de retard.
highlight-steal =
    🎣 { $name } a pris d’un coup { FORM($ranks, "gender") ->
        [chiffre] un brelan de
       *[mot] trois
    } { $ranks } à { $from }.
highlight-run = 🔥 { $name } a vu juste { $count } fois de suite.
highlight-lucky-draws = 🍀 { $name } a fait { $count } bonnes pioches.
button-details = Détails
change-rating = Cotes : { $figures }
    .one =
        { $name } { $now }{ $way ->
            [up] {" "}(+{ $step })
            [down] {" "}(−{ $step })
           *[level] {""}
        }
change-place = Classement { $board } : { $figures }
    .one =
        { $way ->
            [up] { $name } nº { $now } (↑{ $step })
            [down] { $name } nº { $now } (↓{ $step })
           *[level] { $name } nº { $now }
        }
finish-hand-empty = Quelqu’un n’a plus de cartes, donc la partie s’arrête.
finish-pile-empty = La pioche est vide, donc la partie s’arrête.
finish-first-out = La première personne à vider sa main gagne.
finish-stalemate = La partie tournait en rond, donc elle s’arrête là.
