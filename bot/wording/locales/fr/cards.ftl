### French, model-translated; no native speaker has checked it.
###
### The game is Go Fish, and its call is « Pioche ! », as in the jeu des 7 familles.
### an ask: question (to ask: demander); to catch: prendre; lucky draw: bonne pioche; pile: pioche;
### book: carré; rank: valeur; suit: couleur; hand: main; to lay down: poser; to be out: avoir fini;
### game: partie; to deal: distribuer; match: match; turn: tour; clock: chrono; clue: indice;
### table: table; seat: place; host: hôte; moderator: modo; computer: ordi; stand-in: doublure;
### preset: mode; house rules: variantes; practice: entraînement; review: analyse; puzzle: énigme;
### leaderboard: classement; rating: cote; round: manche; standings: classement général.
### plan: plan (to plan: prévoir); All at once: Tous à la fois (its round: manche); to invite: inviter.
### game night: soirée jeu; check-in: l’appel (its button: Je suis là); time zone: fuseau horaire;
### champion’s role: rôle de champion. Old Maid: le Pouilleux, which is the game and the last queen,
### never a player; to take a card: tirer; to push up: faire dépasser; to tease: taquiner; safe: à l’abri.
###
### The spaces before : ; ! ? % and inside guillemets are no-break spaces.
### A count never stands before a figure: "une paire de 2" and "un brelan de 3", but "deux dames".
### A rank's .many-gender says whether it is written as a figure (chiffre) or a word (mot).
### No "de" or "que" stands before a name, which may begin with a vowel.
### "as" is both "ace" and "(you) have", so it is filler, and rank-1.also joins it to its articles.
### Two typed words are joined only if they spell a name or a filler, so reading-filler lists "tu as"
### and "t’as pas" as one word each. "pas" and "et" are not filler, or "pas les 7" and "as et rois"
### would be asks.

rank-1 = as
    .one = un as
    .many = as
    .many-des = des as
    .many-de = d’as
    .many-gender = mot
    .letter = A
    .also = 1 l’as unas desas lesas tesas tonas vosas
rank-2 = deux
    .one = un 2
    .many = 2
    .many-des = des 2
    .many-de = de 2
    .many-gender = chiffre
    .letter = 2
    .also = 2s
rank-3 = trois
    .one = un 3
    .many = 3
    .many-des = des 3
    .many-de = de 3
    .many-gender = chiffre
    .letter = 3
    .also = 3s
rank-4 = quatre
    .one = un 4
    .many = 4
    .many-des = des 4
    .many-de = de 4
    .many-gender = chiffre
    .letter = 4
    .also = 4s quatres
rank-5 = cinq
    .one = un 5
    .many = 5
    .many-des = des 5
    .many-de = de 5
    .many-gender = chiffre
    .letter = 5
    .also = 5s cinqs
rank-6 = six
    .one = un 6
    .many = 6
    .many-des = des 6
    .many-de = de 6
    .many-gender = chiffre
    .letter = 6
    .also = 6s
rank-7 = sept
    .one = un 7
    .many = 7
    .many-des = des 7
    .many-de = de 7
    .many-gender = chiffre
    .letter = 7
    .also = 7s septs
rank-8 = huit
    .one = un 8
    .many = 8
    .many-des = des 8
    .many-de = de 8
    .many-gender = chiffre
    .letter = 8
    .also = 8s huits
rank-9 = neuf
    .one = un 9
    .many = 9
    .many-des = des 9
    .many-de = de 9
    .many-gender = chiffre
    .letter = 9
    .also = 9s neufs
rank-10 = dix
    .one = un 10
    .many = 10
    .many-des = des 10
    .many-de = de 10
    .many-gender = chiffre
    .letter = 10
    .also = 10s
rank-11 = valet
    .one = un valet
    .many = valets
    .many-des = des valets
    .many-de = de valets
    .many-gender = mot
    .letter = V
    .also = vallet vallets
rank-12 = dame
    .one = une dame
    .many = dames
    .many-des = des dames
    .many-de = de dames
    .many-gender = mot
    .letter = D
    .also = reine reines
rank-13 = roi
    .one = un roi
    .many = rois
    .many-des = des rois
    .many-de = de rois
    .many-gender = mot
    .letter = R
    .also = roy
suit-1 = pique
    .also = piques p
suit-2 = cœur
    .also = cœurs coeur coeurs c
suit-3 = carreau
    .also = carreaux k
suit-4 = trèfle
    .also = trèfles t
family-1 = Crabe
    .one = un Crabe
    .many = Crabes
    .many-des = des Crabes
    .many-de = de Crabes
family-2 = Pieuvre
    .one = une Pieuvre
    .many = Pieuvres
    .many-des = des Pieuvres
    .many-de = de Pieuvres
    .also = poulpe poulpes
family-3 = Baleine
    .one = une Baleine
    .many = Baleines
    .many-des = des Baleines
    .many-de = de Baleines
family-4 = Dauphin
    .one = un Dauphin
    .many = Dauphins
    .many-des = des Dauphins
    .many-de = de Dauphins
family-5 = Requin
    .one = un Requin
    .many = Requins
    .many-des = des Requins
    .many-de = de Requins
family-6 = Tortue
    .one = une Tortue
    .many = Tortues
    .many-des = des Tortues
    .many-de = de Tortues
family-7 = Phoque
    .one = un Phoque
    .many = Phoques
    .many-des = des Phoques
    .many-de = de Phoques
    .also = otarie otaries l’otarie d’otaries
family-8 = Homard
    .one = un Homard
    .many = Homards
    .many-des = des Homards
    .many-de = de Homards
family-9 = Calmar
    .one = un Calmar
    .many = Calmars
    .many-des = des Calmars
    .many-de = de Calmars
    .also = calamar calamars
family-10 = Méduse
    .one = une Méduse
    .many = Méduses
    .many-des = des Méduses
    .many-de = de Méduses
    .also = meduze meduzes
family-11 = Fugu
    .one = un Fugu
    .many = Fugus
    .many-des = des Fugus
    .many-de = de Fugus
    .also = poissonglobe poissonsglobes poissonballon poissonsballons poissonlune
family-12 = Loutre
    .one = une Loutre
    .many = Loutres
    .many-des = des Loutres
    .many-de = de Loutres
family-13 = Crevette
    .one = une Crevette
    .many = Crevettes
    .many-des = des Crevettes
    .many-de = de Crevettes
member-1 = Papa
    .also = père monsieur mr
member-2 = Maman
    .also = mère madame mme
member-3 = Frère
    .also = fils fiston frérot frangin garçon
member-4 = Sœur
    .also = soeur fille sœurette soeurette frangine
family-card = { $member } { $family }
reading-filler =
    un une le la les de du des ton ta tes tous toutes quelques dans famille carte cartes
    tu te toi vous vos as t’as n’as aurais t’aurais n’aurais avez auriez est ce que qu’il il y
    tuas ya t’aspas t’auraispas j’veux j’voudrais
    je j’aimerais j’ai me moi veux voudrais demande prends faut besoin cherche peux pourrais
    donne donnes donner donnez file files passe passes envoie balance aboule
    s’il plaît stp svp steuplait please merci par hasard peut être pour
    alors bon ben bah euh hum hé hey eh ok allez dis donc salut coucou maintenant encore bien
reading-after-an-article = {""}

count-books =
    { $unit ->
        [pair]
            { $count ->
                [one] { $count } paire
               *[other] { $count } paires
            }
        [family]
            { $count ->
                [one] { $count } famille
               *[other] { $count } familles
            }
       *[book]
            { $count ->
                [one] { $count } carré
               *[other] { $count } carrés
            }
    }
unit =
    { $unit ->
        [pair] paire
        [family] famille
       *[book] carré
    }
    .un =
        { $unit ->
            [pair] une paire
            [family] une famille
           *[book] un carré
        }
    .le =
        { $unit ->
            [pair] la paire
            [family] la famille
           *[book] le carré
        }
count-cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
some-cards =
    { $count ->
        [1] { $one }
        [2] { FORM($ranks, "gender") ->
            [chiffre] une paire de
           *[mot] deux
        } { $ranks }
       *[3] { FORM($ranks, "gender") ->
            [chiffre] un brelan de
           *[mot] trois
        } { $ranks }
    }
books-with-ranks = { $books } ({ $ranks })
you = Toi
language = Langue
comma = {", "}
and = {" et "}

name-blank = Joueur { $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = { $name } (doublure 🤖)
    .mine = Ta doublure 🤖
name-unknown = Anonyme
computer-1 = Finn
    .book = Croc ! Tout pour moi.
    .lucky-draw = Je l’avais flairée.
    .loss = J’ai une dent contre toi.
computer-2 = Coral
    .book = J’en pince pour ces cartes !
    .lucky-draw = Oh, un cadeau de la marée.
    .loss = Quel panier de crabes !
computer-3 = Marlin
    .book = Ça vaut bien un salto !
    .lucky-draw = Je surfe sur la vague !
    .loss = Ça s’en va et ça revient.
computer-4 = Pearl
    .book = Hop, dans ma collection.
    .lucky-draw = Pratique, d’avoir huit bras.
    .loss = Les huit bras m’en tombent.
computer-5 = Gill
    .book = J’enfle de fierté.
    .lucky-draw = Oh ! Oh là là !
    .loss = Pfff… ça me dégonfle.
computer-6 = Wanda
    .book = Je n’en fais qu’une bouchée.
    .lucky-draw = La mer est généreuse.
    .loss = Une goutte d’eau dans l’océan.
level-easy = Facile
    .about = **Facile** oublie ce qu’il entend. Idéal pour débuter.
level-regular = Normal
    .about = **Normal** se souvient de toutes les questions.
level-expert = Expert
    .about = **Expert** calcule ses chances et attend son heure. Il ne voit jamais tes cartes.
