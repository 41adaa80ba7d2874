story-dealt =
    { $who ->
        [you] Tu distribues.
       *[other] { $name } distribue.
    }
story-dealt-match =
    { $who ->
        [you] Manche { $deal }. Tu distribues.
       *[other] Manche { $deal }. { $name } distribue.
    }
story-catch =
    { $asking ->
        [card]
            { $who ->
                [you-ask] Tu prends { $wanted } à { $target }.
                [asks-you] { $asker } te prend { $wanted }.
               *[others] { $asker } prend { $wanted } à { $target }.
            }
       *[rank]
            { $who ->
                [you-ask] Tu prends
                [asks-you] { $asker } te prend
               *[others] { $asker } prend
            } { $count ->
                [1] { FORM($wanted, "un") }
                [2] deux { $wanted }
               *[3] trois { $wanted }
            }{ $who ->
                [asks-you] .
               *[others] {" "}à { $target }.
            }
    }
story-go-fish =
    { $who ->
        [you-ask] Tu demandes { FORM($wanted, "des") } à { $target }.
        [asks-you] { $asker } te demande { FORM($wanted, "des") }.
       *[others] { $asker } demande { FORM($wanted, "des") } à { $target }.
    } Pioche !
story-miss =
    { $who ->
        [you-ask] Tu demandes { FORM($wanted, "des") } à { $target }.
        [asks-you] { $asker } te demande { FORM($wanted, "des") }.
       *[others] { $asker } demande { FORM($wanted, "des") } à { $target }.
    } { $deck ->
        [families] Pas là !
       *[cards] Raté.
    }
story-lucky = 🍀 Bonne pioche : { $card } !
story-book =
    { $unit ->
        [pair] ✨ Paire { FORM($ranks, "de") } !
        [family] ✨ Famille { $rank } au complet !
       *[book] ✨ Carré { FORM($ranks, "de") } !
    }
story-other-book =
    ✨ { $who ->
        [you] Tu poses
       *[other] { $name } pose
    } { $unit ->
        [pair] une paire { FORM($ranks, "de") }
        [family] la famille { $rank }
       *[book] un carré { FORM($ranks, "de") }
    } !
story-refilled =
    { $who ->
        [you] Main vide : tu pioches
       *[other] Main vide : { $name } pioche
    } { $count ->
        [1] une carte
       *[other] { $count } cartes
    }.
story-remark = { $face } *{ $name } : « { $words } »*
story-out =
    { $who ->
        [you] Tu as fini.
       *[other] { $name } a fini.
    }
story-you-drew = Tu tires **{ $cards }**.
story-you-got = Tu reçois **{ $cards }**.
story-you-gave = Tu perds **{ $cards }**.

result-won =
    { $count ->
        [0] Personne ne gagne cette fois
        [1] 🏆 { $names } gagne !
       *[other] 🏆 { $names } gagnent ex æquo !
    }
result-deal-won =
    { $count ->
        [0] Personne ne gagne la manche { $deal }
        [1] { $names } gagne la manche { $deal }
       *[other] { $names } se partagent la manche { $deal }
    }
result-match-won =
    { $count ->
        [1] 🏆 { $names } gagne le match !
       *[other] 🏆 { $names } gagnent le match ex æquo !
    }
result-finished-for =
    Un ordi a fini pour { $names }, qui { $count ->
        [one] n’a
       *[other] n’ont
    } donc pas droit à la victoire.
result-gave-up = { $name } a exclu quelqu’un en ayant du retard, et n’a pas droit à la victoire.
result-credit = { $books } pour { $name }
result-credited = Sans ce qu’un ordi a posé, le classement retient { $credits }.
result-match-credit = Pour la victoire, seul compte ce que chacun a posé lui-même.
highlight-comeback = 📈 { $name } a comblé un retard de { $books }.
highlight-steal = 🎣 { $name } a soufflé trois { $ranks } à { $from }.
highlight-run = 🔥 { $name } a enchaîné { $count } prises.
highlight-lucky-draws = 🍀 { $name } a fait { $count } bonnes pioches.
change-rating = Cote : { $figures }
    .one =
        { $name } { $now } { $way ->
            [up] (+{ $step })
            [down] (−{ $step })
           *[level] (±0)
        }
change-place = Classement { $board } : { $figures }
    .one =
        { $way ->
            [up] { $name } nº { $now } (↑{ $step })
            [down] { $name } nº { $now } (↓{ $step })
           *[level] { $name } nº { $now }
        }
finish-hand-empty = Une main est vide : la manche s’arrête.
finish-pile-empty = La pioche est vide : la manche s’arrête.
finish-first-out = La première personne à vider sa main l’emporte.
finish-stalemate = Partie bloquée : 300 demandes sans rien piocher ni poser.

hand = Ta main : { $cards }
hand-alt = Cartes : { $cards }
hand-empty = Ta main est vide.
hand-waiting = On attend { $name }…
hand-out = Tu as fini, mais ce que tu as posé compte toujours.
hand-deal-over = La manche est finie. Le résultat est dans la discussion.
score-figure = { $name } { $count }
    .mine = Toi { $count }
score-books =
    { $unit ->
        [pair] Paires
        [family] Familles
       *[book] Carrés
    } : { $figures }
score-cards = Cartes : { $figures }
score-deadline = Fin du tour : { $when }
ask-whom = **Demander quoi, et à qui ?**
ask-whom-for = **À qui** demander { FORM($wanted, "des") } ?
ask-them-which = **Quelle carte demander à** { $name } ?
ask-them = **Que demander à** { $name } ?
ask-which =
    { $deck ->
        [families] Puis choisis la carte
       *[cards] Puis choisis la couleur
    }
label-rank =
    { $count ->
        [0] { $rank }
        [1] { $rank }
       *[other] { $rank } ×{ $count }
    }
label-chosen = ▸ { $label }
label-sure-catch = { $label } ✓
label-sure-miss = { $label } ✗
suggestion-held =
    { $count ->
        [0] tu n’as pas { FORM($ranks, "de") }
        [1] tu as { FORM($ranks, "un") }
        [2] tu as deux { $ranks }
       *[3] tu as trois { $ranks }
    }
already-asked =
    { $legal ->
        [no] **Tu as déjà fait cette demande.**
       *[yes] **Tu as déjà fait cette demande,** je ne l’ai donc pas rejouée. Pour la refaire, appuie sur un bouton marqué ▸.
    }
which-computer = **Il y a plusieurs ordis. Choisis lequel.**
which-card =
    { $deck ->
        [families] **Ici, on demande un seul membre d’une famille. Choisis lequel.**
       *[cards] **Ici, on demande une carte précise. Tu veux { $one }, mais de quelle couleur ?**
    }

button-more =
    { $asks ->
        [0] Plus
        [one] Plus : 1 demande
       *[other] Plus : { $asks } demandes
    }
button-to-hand = Retour à ma main
button-earlier = Avant
button-later = Après
button-suggestion = { $name }, { FORM($wanted, "des") } ?
call-caught = { $name } t’a pris { $cards }.
call-missed = { $name } t’a demandé { FORM($wanted, "des") }, en vain.
call-untouched = Personne ne t’a pris de carte.
call-dealt = Les cartes sont distribuées et tu commences.
call-again = Tu rejoues.
