### Spanish, for both es-ES and es-419. Model-translated; no native speaker has checked it.
###
### Go Fish, the game and the call: ¡A pescar! (the game, inside a sentence: “A pescar”)
### ask: pedir · question: jugada · guess right: acertar · draw: robar · lucky draw: golpe de suerte
### lay down: bajar · book: cuarteto · pair: pareja · suit: palo · creature: animal · clue: pista
### My hand: Mis cartas · pile: mazo · deck: baraja · to deal: repartir · game: partida · match: serie
### round: ronda · table: mesa · seat: asiento · host: quien organiza · computer: bot · tap: pulsar
### coach: entrenador · way to play: modo · house rules: variantes · leaderboard: clasificación
### standings: posiciones · rating: nivel · level: dificultad · review: repaso · puzzle: reto
### plan: plan, planear · All at once: Todos a la vez · too late: tarde · invite: invitar · ping: avisar
### game night: noche de juego · check in: confirmar · champion: título, campeón · time zone: zona horaria
### Old Maid: La Solterona, the game and the last queen, never a player (who "se queda con" her)
### take a card: robar · push up: asomar · tease: cebo · safe: a salvo, salvarse
###
### The reader is “tú”. No line needs “ustedes” or “vosotros”.
### Keep “y” and “o” away from the front of a name (e Isabel, u Óscar), and “las” from a time (la 1:00).

rank-1 = as
    .one = un as
    .many = ases
    .many-gender = masculine
    .letter = A
    .also = 1 uno
rank-2 = dos
    .one = un dos
    .many = doses
    .many-gender = masculine
    .letter = 2
    .also = 2s
rank-3 = tres
    .one = un tres
    .many = treses
    .many-gender = masculine
    .letter = 3
    .also = 3s
rank-4 = cuatro
    .one = un cuatro
    .many = cuatros
    .many-gender = masculine
    .letter = 4
    .also = 4s
rank-5 = cinco
    .one = un cinco
    .many = cincos
    .many-gender = masculine
    .letter = 5
    .also = 5s
rank-6 = seis
    .one = un seis
    .many = seises
    .many-gender = masculine
    .letter = 6
    .also = 6s
rank-7 = siete
    .one = un siete
    .many = sietes
    .many-gender = masculine
    .letter = 7
    .also = 7s
rank-8 = ocho
    .one = un ocho
    .many = ochos
    .many-gender = masculine
    .letter = 8
    .also = 8s
rank-9 = nueve
    .one = un nueve
    .many = nueves
    .many-gender = masculine
    .letter = 9
    .also = 9s
rank-10 = diez
    .one = un diez
    .many = dieces
    .many-gender = masculine
    .letter = 10
    .also = 10s diezes dieses
rank-11 = jota
    .one = una jota
    .many = jotas
    .many-gender = feminine
    .letter = J
    .also = Js sota sotas jack jacks
rank-12 = reina
    .one = una reina
    .many = reinas
    .many-gender = feminine
    .letter = Q
    .also = Qs dama damas cu cus qu
rank-13 = rey
    .one = un rey
    .many = reyes
    .many-gender = masculine
    .letter = K
    .also = Ks ka kas reys
suit-1 = picas
    .also = pica espadas espada p
suit-2 = corazones
    .also = corazón c
suit-3 = diamantes
    .also = diamante rombos rombo d
suit-4 = tréboles
    .also = trébol t
family-1 = Cangrejo
    .one = un cangrejo
    .many = cangrejos
    .many-gender = masculine
    .also = jaiba jaibas
family-2 = Pulpo
    .one = un pulpo
    .many = pulpos
    .many-gender = masculine
    .also = pulpito pulpitos
family-3 = Ballena
    .one = una ballena
    .many = ballenas
    .many-gender = feminine
family-4 = Delfín
    .one = un delfín
    .many = delfines
    .many-gender = masculine
family-5 = Tiburón
    .one = un tiburón
    .many = tiburones
    .many-gender = masculine
family-6 = Tortuga
    .one = una tortuga
    .many = tortugas
    .many-gender = feminine
family-7 = Foca
    .one = una foca
    .many = focas
    .many-gender = feminine
family-8 = Langosta
    .one = una langosta
    .many = langostas
    .many-gender = feminine
    .also = bogavante bogavantes
family-9 = Calamar
    .one = un calamar
    .many = calamares
    .many-gender = masculine
family-10 = Medusa
    .one = una medusa
    .many = medusas
    .many-gender = feminine
    .also = aguamala aguamalas aguaviva aguavivas
family-11 = Pez globo
    .one = un pez globo
    .many = peces globo
    .many-gender = masculine
    .also = globo globos fugu
family-12 = Nutria
    .one = una nutria
    .many = nutrias
    .many-gender = feminine
family-13 = Camarón
    .one = un camarón
    .many = camarones
    .many-gender = masculine
    .also = gamba gambas langostino langostinos
member-1 = Papá
    .also = padre papi señor
member-2 = Mamá
    .also = madre mami señora
member-3 = Hijo
    .also = hermano niño nene
member-4 = Hija
    .also = hermana niña nena
family-card = { $member } { $family }
reading-filler =
    a al el la los las lo le un una unos unas algún alguna alguno algunos algunas todo toda todos
    todas de del tu tus te ti su sus me mi yo vos usted tienes tiene tenés tendrás tendrías hay
    dame deme das da pásame pasas entrégame suelta quiero quisiera necesito pido pedir busco falta
    faltan puedes podés podrías dar darme por favor porfa porfi porfis xfa pls plis gracias carta
    cartas familia oye hola eh ey che bueno pues vale dale venga ok ver y qué tal ahora entonces
    acaso casualidad ahí no esos esas darías pasarías dámelos dámelas gustaría quería ocupo número
    tengas tuyos tuyas
reading-after-an-article = {""}

count-books =
    { $unit ->
        [pair]
            { $count ->
                [one] 1 pareja
               *[other] { $count } parejas
            }
        [family]
            { $count ->
                [one] 1 familia
               *[other] { $count } familias
            }
       *[book]
            { $count ->
                [one] 1 cuarteto
               *[other] { $count } cuartetos
            }
    }
unit =
    { $unit ->
        [pair] pareja
        [family] familia
       *[book] cuarteto
    }
    .one =
        { $unit ->
            [pair] una pareja
            [family] una familia
           *[book] un cuarteto
        }
count-cards =
    { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
some-cards =
    { $count ->
        [1] { $one }
        [2] dos { $ranks }
       *[3] tres { $ranks }
    }
books-with-ranks = { $books } ({ $ranks })
you = Tú
language = Idioma
comma = {", "}
and = {" y "}
    .before-i = {" e "}

name-blank = Jugador { $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = El suplente de { $name } 🤖
    .mine = Tu suplente 🤖
name-unknown = Sin nombre
computer-1 = Finn
    .book = ¡Ñam! De un bocado.
    .lucky-draw = Ya me lo olía.
    .loss = Me las vas a pagar.
computer-2 = Coral
    .book = ¡De mis pinzas no salen!
    .lucky-draw = Uy, mira qué trajo la marea.
    .loss = Ya voy para atrás otra vez.
computer-3 = Marlin
    .book = ¡Esto merece una pirueta!
    .lucky-draw = ¡En la cresta de la ola!
    .loss = Como vienen, se van.
computer-4 = Pearl
    .book = Para mi colección.
    .lucky-draw = Ventajas de tener ocho brazos.
    .loss = Ocho brazos, y se me escapan.
computer-5 = Gill
    .book = Me hincho de orgullo.
    .lucky-draw = ¡Uy! ¡Ay, qué emoción!
    .loss = Pfff… me desinflo.
computer-6 = Wanda
    .book = Un bocado exquisito.
    .lucky-draw = El mar es generoso.
    .loss = Hay más peces en el mar.
level-easy = Fácil
    .about = **Fácil** olvida lo que oye. Es ideal para empezar.
level-regular = Normal
    .about = **Normal** recuerda todo lo que se pide.
level-expert = Experto
    .about = **Experto** calcula bien y espera su momento. Nunca ve tus cartas.
