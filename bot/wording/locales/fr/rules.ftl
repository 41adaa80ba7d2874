preset-custom = Variantes
preset-standard = Classique
    .about = Demande les mêmes cartes que les tiennes, pour en réunir quatre pareilles.
preset-seven-cards = Sept cartes
    .about = À trois, on reçoit sept cartes au lieu de cinq.
preset-pairs = Paires
    .about = Deux cartes pareilles suffisent. Simple et rapide.
preset-quick = Express
    .about = Tout s’arrête dès qu’une main ou la pioche est vide.
preset-exact-card = Carte précise
    .about = Nomme exactement la carte que tu veux.
preset-authors = Auteurs
    .about = On distribue tout et on demande des cartes précises. À trois ou plus.
preset-happy-families = Jeu des familles
    .about = Comme les 7 familles, sous la mer. Si on te dit non, c’est à l’autre de jouer. À trois ou plus.
preset-picture-pairs = Paires en images
    .about = Réunis les animaux marins deux par deux. Aucune carte à connaître, presque rien à lire.
preset-all-at-once = Tous à la fois
    .about = Personne n’attend son tour : tout le monde choisit en même temps.
deck-cards = Cartes à jouer
deck-pictures = Cartes illustrées
    .about =
        { $asking ->
            [card] Le jeu compte 13 familles d’animaux marins : Papa, Maman, Frère et Sœur dans chacune.
           *[rank] Le jeu compte 13 animaux marins, en quatre exemplaires chacun.
        }
rule-at-once = Tous à la fois
    .about = Tout le monde choisit en secret et en même temps, puis la manche se joue.
rule-book-size = Paires
    .about = On pose les cartes par paires. Il y en a 26 à gagner.
rule-exact-card = Carte précise
    .about =
        { $deck ->
            [cards] On demande une carte précise, comme D♥.
           *[families] On demande un seul membre d’une famille, comme Maman Crabe.
        }
rule-deal-all = Tout distribuer
    .about = Tout le jeu est distribué : il n’y a pas de pioche.
rule-pass-to-asked = Qui dit non joue
    .about = Si la personne n’a pas ce que tu demandes, c’est à elle de jouer.
rule-ask-any-rank = Demande libre
    .about = Tu peux demander ce que tu n’as pas en main.
rule-hand-over-one = Une carte à la fois
    .about = On ne te donne qu’une carte par question, et personne ne sait s’il en reste.
rule-lucky-draw = Sans bonne pioche
    .about = Quand tu pioches, ton tour s’arrête, même si tu tires ce que tu as demandé.
rule-book-turn = Pioche gagnante
    .about = Si la carte piochée complète { unit.un }, tu rejoues.
rule-refill = Repiocher cinq cartes
    .about = Quand ta main est vide, tu pioches cinq cartes au lieu d’une.
rule-seven-for-three = Sept cartes à trois
    .about = À trois, on reçoit sept cartes au lieu de cinq.
ending-all-books = Jusqu’à la dernière carte
    .about = La partie finit quand toutes les cartes sont posées.
ending-early = Fin rapide
    .about = La partie finit dès qu’une main ou la pioche est vide.
ending-first-out = Vider sa main
    .about = La première personne à vider sa main gagne.

help =
    ## 🐟 Go Fish
    Demande aux autres des cartes comme les tiennes. Quatre pareilles font un **carré**, et celui qui en a le plus gagne.
    1. `/gofish start` ouvre une table.
    2. Tes amis appuient sur **Jouer**, et toi sur **Distribuer**.
    3. À ton tour, choisis un joueur et une carte, ou tape `/ask`.

    -# `/gofish` propose aussi `games` (tes parties), `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` et `privacy`.
    -# Personne d’autre ne voit tes cartes. Retrouve-les avec **Ma main** ou `/gofish hand`.
    .group-chats = En groupe privé, une personne ajoute l’appli à son compte et lance la partie. Les autres n’ont qu’à jouer.
    .buttons =
        ## 🐟 Go Fish
        Demande aux autres des cartes comme les tiennes. Quatre pareilles font un **carré**, et celui qui en a le plus gagne.
        1. Appuie sur **Jouer**. L’hôte appuie sur **Distribuer**.
        2. À ton tour, choisis un joueur et une carte.
        3. Le **Menu** mène à tes parties, au classement, aux stats, aux analyses et aux préférences.

        -# Personne d’autre ne voit tes cartes. Retrouve-les avec **Ma main**.
report-problem = Pour signaler un problème, écris à { $contact }.
hello = 🐟 Salut ! Je distribue les cartes de Go Fish. Ouvre une table pour tes amis, ou apprends avec une partie d’entraînement.
topics-more = À lire aussi…
topic-this-table = Règles de cette table
how-ask =
    { $when ->
        [round] À chaque manche, chacun choisit en secret à qui demander
       *[turn] À ton tour, demande à une personne
    } { $asking ->
        [card] une carte précise qui te manque
       *[rank] { $deck ->
            [creatures] un animal, par exemple des Crabes
           *[cards] une sorte de carte, par exemple des 7
        }
    }. { $held ->
        [any] Pas besoin d’en avoir déjà.
       *[held] Il te faut déjà une carte de la même sorte.
    }
how-catch =
    { $gives ->
        [it] Si elle a cette carte, elle te la donne
        [one] Si elle en a, elle te donne une seule carte
       *[all] Si elle en a, elle te les donne toutes
    } et tu rejoues.
how-miss =
    Sinon, { $miss ->
        [no-pile] c’est
        [draw] elle dit « Pioche ! » : tu tires une carte, et c’est
       *[lucky] elle dit « Pioche ! » : tu tires une carte. Si c’est ce que tu as demandé, tu rejoues. Autrement, c’est
    } { $passes ->
        [asked] à elle de jouer
       *[left] à la personne suivante
    }.
how-round =
    Quand tout le monde a choisi, les questions sont posées une par une. { $gives ->
        [it] Qui a la carte la donne.
        [one] Qui en a en donne une.
       *[all] Qui en a les donne toutes.
    }{ $miss ->
        [no-pile] {""}
       *[draw] {" "}Si on te dit non, tu pioches une carte.
    } Personne ne rejoue.
    .too-late = Le premier à jouer change à chaque manche. Si on te prend d’abord tes cartes de la sorte que tu demandes, c’est trop tard : tu ne reçois rien.
how-book =
    { $unit ->
        [pair] Deux cartes pareilles font une paire, qui se pose toute seule.
        [family] Les quatre cartes d’un animal font une famille, qui se pose toute seule.
       *[book] Quatre cartes pareilles font un carré, qui se pose tout seul.
    }
how-win =
    { $ending ->
        [first_out] La première personne à vider sa main gagne.
       *[other] Pour gagner, il faut avoir le plus de { $unit ->
            [pair] paires
            [family] familles
           *[book] carrés
        }. À égalité, on partage la victoire.
    }
how-differs = **Ce qui change du jeu classique**
topic-basics = Comment jouer
    .page =
        Fais des **carrés**. Un carré, c’est quatre cartes pareilles, comme les quatre rois.
        1. À deux, on reçoit sept cartes chacun. De trois à six joueurs, on en reçoit cinq. Le reste forme la **pioche**.
        2. À ton tour, demande à quelqu’un des cartes comme l’une des tiennes : « Tu as des rois ? »
        3. Si c’est oui, tu les prends toutes et tu rejoues.
        4. Si c’est non, on te dit **« Pioche ! »** : tu tires une carte et ton tour s’arrête. Mais si tu tires ce que tu as demandé, c’est une **bonne pioche** : tout le monde la voit et tu rejoues.
        5. Un carré se pose tout seul dès que tu as les quatre cartes.
        6. Si tu n’as plus de cartes à ton tour, tu en pioches une. Si la pioche est vide aussi, tu as fini, et tu gardes tes carrés.
        7. Quand les 13 carrés sont posés, la personne qui en a le plus gagne. À égalité, on partage la victoire.
        -# Un match se joue en plusieurs parties. Chaque carré vaut un point, et on joue jusqu’à ce que quelqu’un en ait assez pour gagner.
topic-house-rules = Variantes
page-presets = **Modes de jeu** · l’hôte en choisit un dans Variantes, avant la partie
page-switches = **Règles à la carte** · l’hôte les active une par une, au même endroit
page-item = - **{ $name }.** { $about }
topic-questions = Questions fréquentes
    .page =
        {""}**Je peux demander ce que je n’ai pas ?**
        Non, sauf si la table joue en « Demande libre ». Si tu essaies, personne d’autre ne le sait, et c’est toujours à toi.
        {""}**Je peux garder une carte en douce ?**
        Non. Le bot répond pour tout le monde, et il ne ment jamais.
        {""}**Un carré me fait rejouer ?**
        Non. Tu ne rejoues que si tu obtiens ce que tu as demandé.
        {""}**Et si je n’ai plus de cartes ?**
        Tu en pioches une à ton tour. Tu n’as fini que si la pioche est vide aussi, et tu peux encore gagner.
        {""}**Je peux demander à quelqu’un qui n’a plus de cartes ?**
        Seulement si personne d’autre n’en a.
        {""}**Et quand la pioche est vide ?**
        On continue. Si on te dit non, ton tour s’arrête, c’est tout.
        {""}**Qui voit quoi ?**
        Tout le monde voit les questions, les réponses, les bonnes pioches et les carrés. Personne d’autre ne voit ta main ni le reste de ce que tu pioches. Les ordis n’en voient pas plus que toi.
        {""}**Je dois attendre mon tour ?**
        Non. Choisis un joueur et une carte en attendant, et je demande pour toi quand ton tour arrive. Tu peux prévoir trois questions.
        {""}**Et si je dois partir ?**
        Quitte la table, un ordi te remplace. Tu peux revenir jusqu’au début de la partie suivante.
topic-tips = Astuces
    .page =
        - **Écoute.** Si Ada demande des rois, c’est qu’elle en a. Si tu en as aussi, demande-les-lui avant les autres.
        - **Retiens chaque « Pioche ! ».** Si Ada le dit pour les rois, ou si elle donne les siens, elle n’en a plus jusqu’à ses prochaines cartes.
        - **Si tu n’as aucun indice,** demande ce que tu as le plus. Essaie la personne qui a le plus de cartes.
        - **Quand quelqu’un te donne des cartes,** demande-lui aussi autre chose.
        - **Contre les Experts, garde tes secrets.** Demander des rois dit à tout le monde que tu en as. Si personne ne le sait et qu’il reste de la pioche, tu peux attendre de pouvoir finir ton carré.
        ### Les variantes changent les indices
        - *Demande libre :* Ada peut demander des rois sans en avoir.
        - *Une carte à la fois :* la personne qui t’en donne une peut en avoir d’autres.
        - *Carte précise :* « Pioche ! » ne vaut que pour cette carte-là.
        - *Paires :* après une paire de rois, il reste deux rois.
        - *Sans bonne pioche :* Ada a peut-être tiré justement ce qu’elle demandait.
topic-mistakes = Erreurs courantes
    .page =
        - **Demander ce que tu n’as pas.** Il t’en faut au moins une carte.
        - **Oublier qui a demandé quoi.** Chaque question te dévoile une carte de la personne qui la pose.
        - **Redemander la même chose juste après un « Pioche ! ».** Attends que l’autre ait pioché.
        - **Courir après d’autres cartes quand tu en as trois pareilles.** Une de plus, et c’est un carré.
        - **Croire qu’un carré fait rejouer.** Tu ne rejoues que si tu obtiens ce que tu as demandé.
topic-glossary = Lexique
    .page =
        {""}**Avoir fini** · ne plus avoir de cartes une fois la pioche vide.
        {""}**Bonne pioche** · tirer justement ce que tu as demandé.
        {""}**Brelan** · trois cartes pareilles. Deux, c’est une *paire*.
        {""}**Carré** · quatre cartes pareilles, comme les quatre rois.
        {""}**Couleur** · pique, cœur, carreau ou trèfle.
        {""}**Distribuer** · donner les cartes au début d’une partie.
        {""}**Main** · les cartes que tu tiens.
        {""}**Match** · plusieurs parties, jusqu’à ce que quelqu’un ait assez de carrés.
        {""}**Pioche** · les cartes que personne n’a encore tirées. On dit aussi *talon* ou *lac*.
        {""}**« Pioche ! »** · « Je n’en ai pas, tire une carte. » On dit aussi *Va pêcher* ou *Pige dans le lac*.
        {""}**Prendre** · recevoir les cartes que tu as demandées à quelqu’un.
        {""}**Valeur** · le chiffre ou la figure d’une carte, comme sept ou dame.
