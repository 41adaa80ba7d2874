### German. Model-translated, and not checked by a native speaker.
###
### The game is Quartett, which is also the word for a book. The call "Go fish!" is "Nö, zieh!"
### ask: fragen, Frage · catch: Treffer · guess: raten · clue: Hinweis · lucky draw: Glücksgriff
### pair: Paar · family: Familie · lay down: ablegen · pile: Stapel · my hand: meine Karten
### rank: Wert · suit: Farbe · creature: Tier · to deal: austeilen · turn: Zug, dran sein
### game: Spiel · match: Match · tournament round: Runde · standings: Tabelle · way to play: Variante
### table: Tisch · seat: Platz · host: Host · moderator: Mod · coach: Coach · practice: Training
### review: Rückblick · puzzle: Rätsel · leaderboard: Rangliste · rating: Spielstärke
### plan: Plan, planen · All at once: Alle zugleich · its round: Runde · too late: zu spät · invite: einladen
### game night: Spieleabend · signed up: angemeldet · check in: einchecken · champion: Champion
### Old Maid: Schwarzer Peter, which here is the last queen (die letzte Dame); the loser "has" it
### take a card: ziehen · push up: hochschieben · tease: Köder, locken · safe: fein raus
###
### .one and some-cards are in the accusative, which is the only case that their sentences need.
### The story is told in the present tense.

rank-1 = Ass
    .one = ein Ass
    .many = Asse
    .many-dative = Assen
    .letter = A
    .also = As 1 1er Eins Einsen Einser
rank-2 = Zwei
    .one = eine Zwei
    .many = Zweien
    .many-dative = Zweien
    .letter = 2
    .also = zwo Zweier Zweiern 2er 2ern 2en
rank-3 = Drei
    .one = eine Drei
    .many = Dreien
    .many-dative = Dreien
    .letter = 3
    .also = Dreier Dreiern 3er 3ern 3en
rank-4 = Vier
    .one = eine Vier
    .many = Vieren
    .many-dative = Vieren
    .letter = 4
    .also = Vierer Vierern 4er 4ern 4en
rank-5 = Fünf
    .one = eine Fünf
    .many = Fünfen
    .many-dative = Fünfen
    .letter = 5
    .also = Fünfer Fünfern fuenf fuenfen fuenfer 5er 5ern 5en
rank-6 = Sechs
    .one = eine Sechs
    .many = Sechsen
    .many-dative = Sechsen
    .letter = 6
    .also = Sechser Sechsern 6er 6ern 6en
rank-7 = Sieben
    .one = eine Sieben
    .many = Siebenen
    .many-dative = Siebenen
    .letter = 7
    .also = Siebener Siebenern Siebner Siebnen 7er 7ern 7en
rank-8 = Acht
    .one = eine Acht
    .many = Achten
    .many-dative = Achten
    .letter = 8
    .also = Achter Achtern 8er 8ern 8en
rank-9 = Neun
    .one = eine Neun
    .many = Neunen
    .many-dative = Neunen
    .letter = 9
    .also = Neuner Neunern 9er 9ern 9en
rank-10 = Zehn
    .one = eine Zehn
    .many = Zehnen
    .many-dative = Zehnen
    .letter = 10
    .also = Zehner Zehnern 10er 10ern 10en
rank-11 = Bube
    .one = einen Buben
    .many = Buben
    .many-dative = Buben
    .letter = B
    .also = Bub Bauer Bauern Junge Jungen Jungs
rank-12 = Dame
    .one = eine Dame
    .many = Damen
    .many-dative = Damen
    .letter = D
    .also = Königin Königinnen
rank-13 = König
    .one = einen König
    .many = Könige
    .many-dative = Königen
    .letter = K
    .also = Koenig Koenige Koenigen
suit-1 = Pik
    .also = Piks Schippe Schippen p
suit-2 = Herz
    .also = Herzen h
suit-3 = Karo
    .also = Karos Caro ka
suit-4 = Kreuz
    .also = Kreuze Treff kr
family-1 = Krabbe
    .one = eine Krabbe
    .many = Krabben
    .many-dative = Krabben
    .also = Krebs Krebse Krebsen
family-2 = Oktopus
    .one = einen Oktopus
    .many = Oktopusse
    .many-dative = Oktopussen
    .also = Krake Kraken Oktopoden Octopus
family-3 = Wal
    .one = einen Wal
    .many = Wale
    .many-dative = Walen
    .also = Walfisch Walfische
family-4 = Delfin
    .one = einen Delfin
    .many = Delfine
    .many-dative = Delfinen
    .also = Delphin Delphine Delphinen
family-5 = Hai
    .one = einen Hai
    .many = Haie
    .many-dative = Haien
    .also = Haifisch Haifische
family-6 = Schildkröte
    .one = eine Schildkröte
    .many = Schildkröten
    .many-dative = Schildkröten
    .also = Schildkroete Schildkroeten Schildi
family-7 = Robbe
    .one = eine Robbe
    .many = Robben
    .many-dative = Robben
    .also = Seehund Seehunde Seehunden Seelöwe Seelöwen
family-8 = Hummer
    .one = einen Hummer
    .many = Hummer
    .many-dative = Hummern
family-9 = Kalmar
    .one = einen Kalmar
    .many = Kalmare
    .many-dative = Kalmaren
    .also = Kalamar Tintenfisch Tintenfische Tintenfischen
family-10 = Qualle
    .one = eine Qualle
    .many = Quallen
    .many-dative = Quallen
    .also = Meduse Medusen
family-11 = Kugelfisch
    .one = einen Kugelfisch
    .many = Kugelfische
    .many-dative = Kugelfischen
    .also = Fugu Fugus
family-12 = Otter
    .one = einen Otter
    .many = Otter
    .many-dative = Ottern
    .also = Seeotter Fischotter
family-13 = Garnele
    .one = eine Garnele
    .many = Garnelen
    .many-dative = Garnelen
    .also = Shrimp Shrimps Schrimp Schrimps
member-1 = Papa
    .also = Vater Papi Vati Herr
member-2 = Mama
    .also = Mutter Mami Mutti Frau
member-3 = Sohn
    .also = Bruder Brüderchen
member-4 = Tochter
    .also = Schwester Schwesterchen
family-card = { $member } { $family }
    .length = long
reading-filler =
    ein eine einen einem einer n ne nen nem der die das den dem von vom aus nach für mit alle allen
    paar irgendein irgendeine irgendeinen irgendwelche welche was du ihr dir mir ich dein deine
    deinen hast haste hastu habt hab habe hat hätte hätt haette hättest gib gibst gibste her rück
    raus damit will möchte moechte brauche brauch suche such frage frag nehme nehm krieg kriege
    bekomme kann kannst könnte darf geben haben bitte danke gern gerne mal doch denn noch auch
    vielleicht vllt vlt zufällig zufaellig eventuell evtl etwa wohl jetzt dann also und so ok okay
    hey hi hallo na äh ähm hm hmm wie wärs wäre es siehts stehts karte karten familie er en
    gibts rüber würde wuerde würdest wünsche wünsch zufälligerweise sag zeig schon nochmal
reading-after-an-article = {""}

count-books =
    { $unit ->
        [pair]
            { $count ->
                [one] 1 Paar
               *[other] { $count } Paare
            }
        [family]
            { $count ->
                [one] 1 Familie
               *[other] { $count } Familien
            }
       *[book]
            { $count ->
                [one] 1 Quartett
               *[other] { $count } Quartette
            }
    }
unit =
    { $unit ->
        [pair] Paar
        [family] Familie
       *[book] Quartett
    }
    .a =
        { $unit ->
            [pair] ein Paar
            [family] eine Familie
           *[book] ein Quartett
        }
    .many =
        { $unit ->
            [pair] Paare
            [family] Familien
           *[book] Quartette
        }
count-cards =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
some-cards =
    { $count ->
        [1] { $one }
        [2] zwei { $ranks }
       *[3] drei { $ranks }
    }
books-with-ranks = { $books } ({ $ranks })
you = Du
language = Sprache
comma = {", "}
and = {" und "}

name-blank = Platz { $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = Der Ersatz für { $name } 🤖
    .mine = Dein Ersatz 🤖
name-unknown = Unbekannt
computer-1 = Finn
    .book = Schnapp. Alles meins.
    .lucky-draw = Die hab ich gewittert.
    .loss = Na warte!
computer-2 = Coral
    .book = Zwick, zwack, eingesackt!
    .lucky-draw = Oh, feines Strandgut!
    .loss = Gleich kneif ich dich.
computer-3 = Marlin
    .book = Darauf einen Salto!
    .lucky-draw = Die perfekte Welle!
    .loss = Wie gewonnen, so zerronnen.
computer-4 = Pearl
    .book = Ab in die Sammlung.
    .lucky-draw = Acht Arme muss man haben.
    .loss = Glatt durch die Arme geflutscht.
computer-5 = Gill
    .book = Ich platze gleich vor Stolz.
    .lucky-draw = Huch! Na so was!
    .loss = Pfff. Die Luft ist raus.
computer-6 = Wanda
    .book = Ein prächtiger Happen.
    .lucky-draw = Das Meer meint es gut mit mir.
    .loss = Das Meer ist ja groß genug.
level-easy = Leicht
    .about = **Leicht** vergisst, was gefragt wurde. Gut fürs erste Spiel.
level-regular = Normal
    .about = **Normal** merkt sich jede Frage.
level-expert = Profi
    .about = **Profi** rechnet mit und wartet auf den richtigen Moment, sieht aber nie deine Karten.
