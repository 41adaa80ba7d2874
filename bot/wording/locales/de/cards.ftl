### German. Model-translated, and not checked by a native speaker.
###
### ask: fragen, Frage · catch: Treffer · miss: Niete · Go fish: Geh fischen · lucky draw: Glücksgriff
### book: Quartett · pair: Paar · family: Familie · lay down: ablegen · pile: Stapel · hand: Hand
### rank: Wert · suit: Farbe · creature: Tier · member: Mitglied · to deal: austeilen · turn: Zug
### a deal: Partie · match: Match · game: Spiel · tournament round: Runde · standings: Tabelle
### table: Tisch · seat: Platz · host: Host · moderator: Mod · coach: Coach · preset: Variante
### practice: Training · review: Analyse · puzzle: Rätsel · leaderboard: Rangliste · rating: Rating
###
### some-cards is in the accusative, which is the only case that its sentences need.

rank-1 = Ass
    .one = ein Ass
    .one-accusative = ein Ass
    .many = Asse
    .many-dative = Assen
    .many-gender = neuter
    .letter = A
    .also = As 1 1er Eins Einsen Einser
rank-2 = Zwei
    .one = eine Zwei
    .one-accusative = eine Zwei
    .many = Zweien
    .many-dative = Zweien
    .many-gender = feminine
    .letter = 2
    .also = zwo Zweier Zweiern 2er 2ern 2en
rank-3 = Drei
    .one = eine Drei
    .one-accusative = eine Drei
    .many = Dreien
    .many-dative = Dreien
    .many-gender = feminine
    .letter = 3
    .also = Dreier Dreiern 3er 3ern 3en
rank-4 = Vier
    .one = eine Vier
    .one-accusative = eine Vier
    .many = Vieren
    .many-dative = Vieren
    .many-gender = feminine
    .letter = 4
    .also = Vierer Vierern 4er 4ern 4en
rank-5 = Fünf
    .one = eine Fünf
    .one-accusative = eine Fünf
    .many = Fünfen
    .many-dative = Fünfen
    .many-gender = feminine
    .letter = 5
    .also = Fünfer Fünfern fuenf fuenfen fuenfer 5er 5ern 5en
rank-6 = Sechs
    .one = eine Sechs
    .one-accusative = eine Sechs
    .many = Sechsen
    .many-dative = Sechsen
    .many-gender = feminine
    .letter = 6
    .also = Sechser Sechsern 6er 6ern 6en
rank-7 = Sieben
    .one = eine Sieben
    .one-accusative = eine Sieben
    .many = Siebenen
    .many-dative = Siebenen
    .many-gender = feminine
    .letter = 7
    .also = Siebener Siebenern Siebner Siebnen 7er 7ern 7en
rank-8 = Acht
    .one = eine Acht
    .one-accusative = eine Acht
    .many = Achten
    .many-dative = Achten
    .many-gender = feminine
    .letter = 8
    .also = Achter Achtern 8er 8ern 8en
rank-9 = Neun
    .one = eine Neun
    .one-accusative = eine Neun
    .many = Neunen
    .many-dative = Neunen
    .many-gender = feminine
    .letter = 9
    .also = Neuner Neunern 9er 9ern 9en
rank-10 = Zehn
    .one = eine Zehn
    .one-accusative = eine Zehn
    .many = Zehnen
    .many-dative = Zehnen
    .many-gender = feminine
    .letter = 10
    .also = Zehner Zehnern 10er 10ern 10en
rank-11 = Bube
    .one = ein Bube
    .one-accusative = einen Buben
    .many = Buben
    .many-dative = Buben
    .many-gender = masculine
    .letter = B
    .also = Bub Bauer Bauern Junge Jungen Jungs
rank-12 = Dame
    .one = eine Dame
    .one-accusative = eine Dame
    .many = Damen
    .many-dative = Damen
    .many-gender = feminine
    .letter = D
    .also = Königin Königinnen
rank-13 = König
    .one = ein König
    .one-accusative = einen König
    .many = Könige
    .many-dative = Königen
    .many-gender = masculine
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
    .one-accusative = eine Krabbe
    .many = Krabben
    .many-dative = Krabben
    .many-gender = feminine
    .also = Krebs Krebse Krebsen
family-2 = Oktopus
    .one = ein Oktopus
    .one-accusative = einen Oktopus
    .many = Oktopusse
    .many-dative = Oktopussen
    .many-gender = masculine
    .also = Krake Kraken Oktopoden Octopus
family-3 = Wal
    .one = ein Wal
    .one-accusative = einen Wal
    .many = Wale
    .many-dative = Walen
    .many-gender = masculine
    .also = Walfisch Walfische
family-4 = Delfin
    .one = ein Delfin
    .one-accusative = einen Delfin
    .many = Delfine
    .many-dative = Delfinen
    .many-gender = masculine
    .also = Delphin Delphine Delphinen
family-5 = Hai
    .one = ein Hai
    .one-accusative = einen Hai
    .many = Haie
    .many-dative = Haien
    .many-gender = masculine
    .also = Haifisch Haifische
family-6 = Schildkröte
    .one = eine Schildkröte
    .one-accusative = eine Schildkröte
    .many = Schildkröten
    .many-dative = Schildkröten
    .many-gender = feminine
    .also = Schildkroete Schildkroeten Schildi
family-7 = Robbe
    .one = eine Robbe
    .one-accusative = eine Robbe
    .many = Robben
    .many-dative = Robben
    .many-gender = feminine
    .also = Seehund Seehunde Seehunden Seelöwe Seelöwen
family-8 = Hummer
    .one = ein Hummer
    .one-accusative = einen Hummer
    .many = Hummer
    .many-dative = Hummern
    .many-gender = masculine
family-9 = Kalmar
    .one = ein Kalmar
    .one-accusative = einen Kalmar
    .many = Kalmare
    .many-dative = Kalmaren
    .many-gender = masculine
    .also = Kalamar Tintenfisch Tintenfische Tintenfischen
family-10 = Qualle
    .one = eine Qualle
    .one-accusative = eine Qualle
    .many = Quallen
    .many-dative = Quallen
    .many-gender = feminine
    .also = Meduse Medusen
family-11 = Kugelfisch
    .one = ein Kugelfisch
    .one-accusative = einen Kugelfisch
    .many = Kugelfische
    .many-dative = Kugelfischen
    .many-gender = masculine
    .also = Fugu Fugus
family-12 = Otter
    .one = ein Otter
    .one-accusative = einen Otter
    .many = Otter
    .many-dative = Ottern
    .many-gender = masculine
    .also = Seeotter Fischotter
family-13 = Garnele
    .one = eine Garnele
    .one-accusative = eine Garnele
    .many = Garnelen
    .many-dative = Garnelen
    .many-gender = feminine
    .also = Shrimp Shrimps Schrimp Schrimps
member-1 = Papa
    .also = Vater Papi Vati Herr
member-2 = Mama
    .also = Mutter Mami Mutti Frau
member-3 = Bruder
    .also = Sohn Brüderchen
member-4 = Schwester
    .also = Tochter Schwesterchen
family-card = { $member } { $family }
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
    .no =
        { $unit ->
            [pair] kein Paar
            [family] keine Familie
           *[book] kein Quartett
        }
    .sure =
        { $unit ->
            [pair] ein sicheres Paar
            [family] eine sichere Familie
           *[book] ein sicheres Quartett
        }
    .to =
        { $unit ->
            [pair] zum Paar
            [family] zur Familie
           *[book] zum Quartett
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
        [1] { FORM($one, "accusative") }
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
name-with-level = { $name } ({ $level })
name-stand-in = Ersatz für { $name } 🤖
name-away = { $name } (abwesend 🤖)
name-left = { $name } (gegangen 🤖)
name-kicked = { $name } (entfernt 🤖)
name-unknown = Unbekannt
computer-1 = Finn
    .book = Schnapp. Alles meins.
    .lucky-draw = Die hab ich gewittert.
    .loss = Das gibt Rache.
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
    .lucky-draw = Das Meer meint es gut.
    .loss = Andere Meere haben auch schöne Fische.
level-easy = Leicht
    .about = **Leicht** vergisst, was gefragt wurde. Gut fürs erste Spiel.
level-regular = Normal
    .about = **Normal** merkt sich jede Frage.
level-expert = Profi
    .about = **Profi** rechnet mit und wartet auf den richtigen Moment, sieht aber nie deine Karten.
