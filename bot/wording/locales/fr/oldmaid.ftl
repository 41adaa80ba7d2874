oldmaid = Le Pouilleux
oldmaid-title = ## 👸 Le Pouilleux
oldmaid-pitch = Tire une carte chez ton voisin et fais des paires. Ne reste pas avec la dernière dame !
oldmaid-rules =
    On retire une dame du jeu, donc une autre restera toute seule. Ici, c’est elle, le Pouilleux.
    1. On distribue toutes les cartes, et tes paires sont posées. Une paire, c’est deux cartes de même valeur, comme deux rois.
    2. À ton tour, tire une carte face cachée chez la personne qui joue avant toi. Si ça fait une paire, elle est posée aussi.
    3. Quand tu n’as plus de cartes, tu es à l’abri.
    4. Qui reste avec la dernière dame a perdu.

    {""}**Taquine-les !** En attendant ton tour, appuie sur une de tes cartes pour la faire dépasser. Tout le monde la voit dépasser, mais personne ne sait ce que c’est. Cadeau ou piège ?
    -# Tes cartes sont mélangées chaque fois que tu en tires une. Ce jeu a son propre classement.
oldmaid-play-computers = Jouer contre des ordis
oldmaid-needs-a-server = Le Pouilleux se joue sur un serveur ou dans un groupe privé. Ici, tu peux t’entraîner à Go Fish.
oldmaid-try-go-fish = S’entraîner à Go Fish
oldmaid-no-table = Il n’y a plus de partie ici. **Nouvelle table** en ouvre une autre pour le Pouilleux.
oldmaid-no-asking = Au Pouilleux, on ne demande pas de cartes. À ton tour, appuie sur **Ma main**, puis sur un numéro pour tirer cette carte.
oldmaid-level =
    .easy = **Facile** bluffe mal. S’il a la dame, c’est souvent elle qu’il fait dépasser.
    .regular = **Normal** bluffe à peu près une fois sur deux.
    .expert = **Expert** ne laisse rien deviner. Il ne voit jamais tes cartes.

oldmaid-dealt = Les cartes sont distribuées, et on pose { $pairs } paires.
oldmaid-took =
    { $card ->
        [pushed] { $name } tire la carte qui dépassait chez { $giver }.
       *[other] { $name } tire la carte { $number } chez { $giver }.
    }
    .pair =
        { $card ->
            [pushed] { $name } tire la carte qui dépassait chez { $giver } et pose une paire { FORM($ranks, "de") }.
           *[other] { $name } tire la carte { $number } chez { $giver } et pose une paire { FORM($ranks, "de") }.
        }
oldmaid-safe =
    { $count ->
        [one] { $names } est à l’abri ! 🎉
       *[other] { $names } sont à l’abri ! 🎉
    }
oldmaid-on-offer = Voici les cartes que tient { $name }.
    .pushed = 👀 { $name } fait dépasser la carte { $number }.
oldmaid-seat =
    { $name } { $cards ->
        [0] à l’abri
       *[other] { count-cards }
    }, { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
    .pushed = { $seat }, la carte { $number } dépasse
oldmaid-call = Tu tires une carte chez { $name }.
oldmaid-call-result = { $losers } finit avec le Pouilleux !

oldmaid-my-pairs =
    { $pairs ->
        [0] Tu n’as reçu aucune paire.
        [one] Tu as reçu une paire, et tu l’as posée.
       *[other] Tu as reçu { $pairs } paires, et tu les as posées.
    }
oldmaid-i-took = Tu as tiré { $card } chez { $name }.
    .pair = ✨ Tu as tiré { $card } chez { $name } et posé une paire { FORM($ranks, "de") } !
    .queen = 😬 Tu as tiré { $card } chez { $name }. Trouve une autre dame, ou refile celle-ci !
    .old-maid = Tu as tiré { $card } chez { $name }, et il ne reste aucune dame pour faire la paire.
oldmaid-shock = ## 😱 C’est le Pouilleux !
oldmaid-stand-in = Un ordi a tiré { $cards } pour toi.
    .pairs = Un ordi a tiré { $cards } pour toi, et a fait la paire avec tes { $ranks }.
oldmaid-lost = { $name } t’a pris { $cards }.
    .pushed = { $name } t’a pris { $cards }, la carte que tu faisais dépasser.
    .old-maid = 😅 { $name } t’a pris { $cards }. Le Pouilleux a déménagé !
    .old-maid-pushed = 😈 { $name } a mordu à l’hameçon et t’a pris { $cards }. Le Pouilleux a déménagé !
oldmaid-take = **À toi !** Tire une carte chez { $name }.
    .pushed = **À toi !** 👀 { $name } fait dépasser la carte { $number }. Tire celle-là, ou une autre.
oldmaid-choosing = { $name } choisit une de tes cartes.
oldmaid-tease = Pour taquiner, appuie sur une carte : elle dépassera.
    .up = Ta carte { $card } dépasse. Appuie dessus pour la ranger.
oldmaid-tease-too-fast = Doucement ! Attends quelques secondes avant de taquiner de nouveau.
oldmaid-tease-too-late = Tes cartes ont changé juste avant que tu appuies.
oldmaid-me =
    .safe = 🎉 **Tu es à l’abri !** Reste à voir qui gardera la dame.
    .escaped = 🎉 **Tu l’as échappé belle !**
    .caught = 👸 **Tu finis avec le Pouilleux.** Cette dame t’aime bien !

oldmaid-result = 👸 { $name } finit avec le Pouilleux !
oldmaid-places = À l’abri : { $names }
oldmaid-place = nº { $place } { $name }
oldmaid-journey = La dernière dame s’est promenée : { $stops }.
    .none = La dernière dame est arrivée chez { $name } dès le début, et n’a jamais voulu partir.
    .long = La dernière dame a changé de main { $count } fois : { $stops }.

oldmaid-board =
    .friends = Entre amis
    .computers = Contre les ordis
    .empty = Il n’y a encore personne dans ce classement.
    .escapes = { $count } fois à l’abri
    .caught =
        { $count ->
            [0] jamais le Pouilleux
           *[other] { $count } fois le Pouilleux
        }
