button-practice = M’entraîner
button-new-game = Nouvelle partie
button-play-again = Rejouer
button-give-up = Nouvelle partie
button-try-again = Retenter
button-next-level = Essayer { $level }
practice-title = 🎓 **Entraînement** · { $game } · { $level }
practice-goal =
    { $unit ->
        [pair] Deux cartes pareilles font une paire. **Fais le plus de paires pour gagner.**
        [family] Chaque famille a quatre cartes. **Réunis le plus de familles pour gagner.**
       *[book] Quatre cartes pareilles font un carré. **Fais le plus de carrés pour gagner.**
    }
    .pictures = 🦀 + 🦀 = ✨ **Fais le plus de paires !**
practice-wins = Ça fait { $count } victoires au niveau { $level } !
practice-you = Toi
practice-you-win = 🎉 Tu as gagné ! 🎉
practice-give-up = Abandonner cet entraînement et en commencer un autre ?
practice-in-progress = Tu as déjà un entraînement en cours. Tu y retournes, ou tu l’abandonnes pour lancer le nouveau ?

guide = 💡 **Astuce { $number } sur { $total } :** { $tip }
guide-ask = Demande à { $name } une carte comme l’une des tiennes. Choisis ci-dessous.
guide-catch =
    { $who ->
        [you] Tu as demandé des { $ranks }, et { $name } a dû te les donner, sans rien garder. Quand tu vois juste, tu rejoues !
       *[other] { $name } a demandé des { $ranks }, et tu as dû les lui donner. Quand on voit juste, on rejoue.
    }
guide-go-fish = { $name } n’avait pas { FORM($ranks, "de") } et t’a dit « Pioche ! ». Ton tour s’arrête là, sauf si tu tires ce que tu as demandé.
guide-book =
    { $who ->
        [you] Tu as les { $ranks } au complet. C’est un carré ! Il quitte ta main et te rapporte un point.
       *[other] { $name } a les { $ranks } au complet. C’est un carré, et chaque carré vaut un point.
    }
guide-remember = { $name } a demandé des { $ranks }, donc { $name } en a. Retiens-le, et demande-lui quand tu en auras aussi !
button-skip-tips = Passer les astuces

replay-title = 🔁 **Second essai** · il compte pour du beurre
replay-cast = Cette fois, { $pairs }.
    .pair = { $new } joue pour { $old }
replay-unscored = C’était un second essai : il ne compte pas.
replay-in-progress = Tu as déjà un entraînement en cours. Tu y retournes, ou tu l’abandonnes pour retenter ce coup ?
