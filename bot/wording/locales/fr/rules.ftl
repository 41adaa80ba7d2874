preset-custom = Sur mesure
preset-standard = Classique
    .about = Demande une valeur et forme des carrés.
preset-seven-cards = Sept cartes
    .about = À trois, on reçoit sept cartes au lieu de cinq.
preset-pairs = Paires
    .about = Deux cartes de même valeur suffisent. Simple et rapide.
preset-quick = Express
    .about = Tout s’arrête dès qu’une main ou la pioche est vide.
preset-exact-card = Carte précise
    .about = Nomme exactement la carte que tu veux.
preset-authors = Auteurs
    .about = On distribue tout et on demande des cartes précises. À trois ou plus.
preset-happy-families = Jeu des familles
    .about = Façon 7 familles, sous la mer. Après un raté, la personne interrogée joue. À trois ou plus.
preset-picture-pairs = Paires en images
    .about = Réunis les animaux marins deux par deux. Aucune carte à connaître, presque rien à lire.
deck-cards = Cartes à jouer
deck-pictures = Cartes illustrées
    .about =
        { $asking ->
            [card] Le jeu compte 13 familles d’animaux marins : Papa, Maman, Frère et Sœur dans chacune.
           *[rank] Le jeu compte 13 animaux marins, en quatre exemplaires chacun.
        }
rule-book-size = Paires
    .about = On pose les cartes par paires. Il y en a 26 à gagner.
rule-exact-card = Carte précise
    .about =
        { $deck ->
            [cards] On demande une seule carte, valeur et couleur, comme D♥.
           *[families] On demande un seul membre d’une famille, comme Maman Crabe.
        }
rule-deal-all = Tout distribuer
    .about = Tout le jeu est distribué : il n’y a pas de pioche.
rule-pass-to-asked = Qui dit non joue
    .about = Après un raté, le tour passe à la personne interrogée.
rule-ask-any-rank = Demande libre
    .about =
        Tu peux demander { $deck ->
            [families] une famille
            [creatures] un animal
           *[cards] une valeur
        } que tu n’as pas.
rule-hand-over-one = Une carte à la fois
    .about = Une prise ne rapporte qu’une carte, et personne ne sait s’il en reste.
rule-lucky-draw = Sans bonne pioche
    .about = Un raté met toujours fin à ton tour, même si tu pioches ce que tu demandais.
rule-book-turn = Pioche gagnante
    .about = Si la carte piochée complète { unit.un }, tu rejoues.
rule-refill = Repiocher cinq cartes
    .about = Quand ta main est vide, tu pioches cinq cartes au lieu d’une.
rule-seven-for-three = Sept cartes à trois
    .about = À trois, on reçoit sept cartes au lieu de cinq.
ending-all-books = Jusqu’à la dernière carte
    .about = La manche finit quand toutes les cartes sont posées.
ending-early = Fin anticipée
    .about = La manche finit dès qu’une main ou la pioche est vide.
ending-first-out = Main vide gagne
    .about = La première personne à vider sa main l’emporte.

help =
    ## 🐟 Go Fish
    Demande aux autres des cartes comme les tiennes. Quatre pareilles font un **carré**, et qui en a le plus gagne.
    1. `/gofish start` ouvre une table.
    2. Tes amis appuient sur **Jouer**, et toi sur **Distribuer**.
    3. À ton tour, choisis un nom et une valeur, ou tape `/ask`.

    -# `/gofish` propose aussi `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` et `privacy`.
    -# Personne d’autre ne voit tes cartes. Retrouve-les avec **Ma main** ou `/gofish hand`.
    .group-chats = En groupe privé, une personne ajoute l’appli à son compte et lance la partie. Les autres n’ont qu’à jouer.
    .buttons =
        ## 🐟 Go Fish
        Demande aux autres des cartes comme les tiennes. Quatre pareilles font un **carré**, et qui en a le plus gagne.
        1. Appuie sur **Jouer**. L’hôte appuie sur **Distribuer**.
        2. À ton tour, choisis un nom et une valeur sous tes cartes.
        3. Le **Menu** mène au classement, à tes stats, aux analyses et aux préférences.

        -# Personne d’autre ne voit tes cartes. Retrouve-les avec **Ma main**.
report-problem = Pour signaler un problème, écris à { $contact }.
hello = 🐟 Salut ! Je distribue les cartes de Go Fish. Ouvre une table pour tes amis, ou apprends avec une partie d’entraînement.
topics-more = À lire aussi…
topic-this-table = Règles de cette table
how-ask =
    À ton tour, demande à une personne { $asking ->
        [card] une carte qui te manque, { $held ->
            [any] de n’importe quelle { $deck ->
                [families] famille
               *[cards] valeur
            } encore en jeu
           *[held] d’une { $deck ->
                [families] famille
               *[cards] valeur
            } que tu as en main
        }
       *[rank] { $held ->
            [any] n’importe { $deck ->
                [creatures] quel animal
               *[cards] quelle valeur
            } encore en jeu
           *[held] { $deck ->
                [creatures] un animal
               *[cards] une valeur
            } que tu as en main
        }
    }.
how-catch =
    { $gives ->
        [it] Si elle a cette carte, elle te la donne
        [one] Si elle en a, elle te donne une seule carte
       *[all] Si elle en a, elle te donne toutes ces cartes
    } et tu rejoues.
how-miss =
    Sinon, { $miss ->
        [no-pile] le tour passe
        [draw] « Pioche ! » : tu tires une carte, et le tour passe
       *[lucky] « Pioche ! » : tu tires une carte. Si c’est ce que tu demandais, tu rejoues. Autrement, le tour passe
    } { $passes ->
        [asked] à la personne interrogée
       *[left] à la personne suivante
    }.
how-book =
    { $unit ->
        [pair] Deux cartes pareilles font une paire, qui se pose toute seule.
        [family] Les quatre cartes d’un animal font une famille, qui se pose toute seule.
       *[book] Quatre cartes de même valeur font un carré, qui se pose tout seul.
    }
how-win =
    { $ending ->
        [first_out] La première personne à vider sa main l’emporte.
       *[other] Qui a le plus de { $unit ->
            [pair] paires
            [family] familles
           *[book] carrés
        } gagne. En cas d’égalité, la victoire est partagée.
    }
how-differs = **Ce qui change du jeu classique**
topic-basics = Comment jouer
    .page =
        Forme des **carrés** : les quatre cartes d’une même valeur. Les couleurs ne comptent pas.
        1. À deux, on reçoit sept cartes ; de trois à six joueurs, cinq. Le reste forme la **pioche**.
        2. À ton tour, **demande** à une personne une valeur que tu as en main.
        3. Si elle en a, c’est une **prise** : tu reçois toutes ses cartes de cette valeur et tu rejoues.
        4. Sinon, **« Pioche ! »** : tu tires une carte et le tour passe. Mais si c’est la valeur demandée, **bonne pioche** : tout le monde la voit et tu rejoues.
        5. Un carré se pose tout seul dès que tu as les quatre cartes.
        6. Plus de cartes à ton tour ? Tu en pioches une. Si la pioche est vide aussi, tu as fini, et tu gardes tes carrés.
        7. Une fois les 13 carrés posés, qui en a le plus gagne. En cas d’égalité, la victoire est partagée.
        -# En match, chaque carré vaut un point, et on enchaîne les manches jusqu’à ce que quelqu’un atteigne l’objectif.
topic-house-rules = Variantes
page-presets = **Modes** · l’hôte en choisit un dans Variantes, avant la partie
page-switches = **Règles à la carte** · l’hôte les combine dans Variantes, avant la partie
page-item = - **{ $name }.** { $about }
topic-questions = Questions fréquentes
    .page =
        {""}**Je peux demander une valeur que je n’ai pas ?**
        Non, sauf si la table joue en « Demande libre ». Une demande interdite est refusée en privé et ne coûte rien.
        {""}**Je peux garder une carte en douce ?**
        Non. Le bot répond pour tout le monde, sans mentir.
        {""}**Un carré me fait rejouer ?**
        Non. Il faut une prise ou une bonne pioche.
        {""}**Et si je n’ai plus de cartes ?**
        Tu en pioches une quand c’est à toi de demander. Tu n’as fini que si la pioche est vide aussi, et tu peux encore gagner.
        {""}**Je peux demander à quelqu’un qui n’a plus de cartes ?**
        Seulement si personne d’autre n’en a.
        {""}**Et quand la pioche est vide ?**
        On continue : après un raté, le tour passe, c’est tout.
        {""}**Qui voit quoi ?**
        Tout le monde voit les demandes, les réponses, les bonnes pioches et les carrés. Personne d’autre que toi ne voit ta main ni tes autres cartes piochées. Les ordis n’en voient pas plus que toi.
        {""}**Et si je dois partir ?**
        Quitte la table, un ordi te remplace. Tu peux revenir jusqu’à la prochaine manche.
topic-tips = Astuces
    .page =
        - **Écoute.** Qui demande une valeur l’a en main, jusqu’à la donner ou la poser. Si tu l’as aussi, c’est une prise sûre.
        - **Retiens chaque « Pioche ! ».** Qui le dit, ou donne une valeur, n’en a plus jusqu’à ses prochaines cartes.
        - **Gare à ce que tu révèles.** Chaque demande apprend à la table une valeur de ta main.
        - **Si rien n’est sûr,** demande la valeur dont tu as le plus de cartes, à la plus grosse main qui peut l’avoir.
        - **Après une prise,** demande une autre valeur à la même personne.
        - **Une prise sûre peut attendre.** Tant que dure la pioche et que personne ne sait que tu as cette valeur, garde-la pour finir un carré.
        ### Les variantes changent les indices
        - *Demande libre :* une demande ne prouve rien.
        - *Une carte à la fois :* qui en donne une peut en avoir d’autres.
        - *Carte précise :* un raté n’exclut qu’une carte.
        - *Paires :* une valeur reste en jeu tant que ses deux paires ne sont pas posées.
        - *Sans bonne pioche :* la carte piochée peut être celle qui vient d’être demandée.
topic-mistakes = Erreurs courantes
    .page =
        - **Demander une valeur que tu n’as pas.** Il te faut au moins une carte de cette valeur.
        - **Oublier qui a demandé quoi.** Chaque demande est un indice, et la plupart des prises viennent de là.
        - **Redemander une valeur à qui vient de répondre « Pioche ! ».** Attends que cette personne ait pioché.
        - **Courir après des cartes isolées avec un brelan en main.** Une carte de plus, et c’est un carré.
        - **Croire qu’un carré fait rejouer.** Il faut une prise ou une bonne pioche.
topic-glossary = Lexique
    .page =
        {""}**Avoir fini** · ne plus avoir de cartes une fois la pioche vide.
        {""}**Bonne pioche** · tirer justement la valeur demandée.
        {""}**Carré** · les quatre cartes d’une valeur. On dit aussi *famille*.
        {""}**Demande** · une question à une personne, sur une valeur.
        {""}**Main** · les cartes que tu tiens.
        {""}**Manche** · le jeu, de la distribution au dernier carré. On dit aussi *donne*.
        {""}**Match** · plusieurs manches, jusqu’à un nombre de carrés convenu.
        {""}**Pioche** · les cartes pas encore tirées. On dit aussi *talon* ou *lac*.
        {""}**« Pioche ! »** · la réponse à un raté, qui fait tirer une carte. On dit aussi *Go fish* ou *Va pêcher*.
        {""}**Prise** · une demande qui rapporte des cartes.
        {""}**Raté** · une demande qui ne rapporte rien.
        {""}**Valeur** · le chiffre ou la figure d’une carte, comme sept ou dame. On dit aussi *hauteur*.
