### Everything that a player reads. docs/translating.md says how to correct a language or add one.
###
### Lines about a table are also given $unit (book, pair or family), $asking (rank or card) and
### $deck: cards, or the picture deck as families (asked for by member) or creatures (by kind).
### Text is Discord Markdown, except in labels and menus.
### A line that names a slash command has a .buttons form, or .NAME-buttons for an attribute, for
### chats where most players have no commands.
### A line cannot begin with * in Fluent, hence {""} before some of them.

## Cards

# .letter is on the cards and the buttons. All of a rank's forms can be typed, and so can its .also.
rank-1 = ace
    .one = an ace
    .many = aces
    .one-short = an ace
    .many-short = aces
    .letter = A
    .also = As
rank-2 = two
    .one = a two
    .many = twos
    .one-short = a 2
    .many-short = 2s
    .letter = 2
    .also = 2’s
rank-3 = three
    .one = a three
    .many = threes
    .one-short = a 3
    .many-short = 3s
    .letter = 3
    .also = 3’s
rank-4 = four
    .one = a four
    .many = fours
    .one-short = a 4
    .many-short = 4s
    .letter = 4
    .also = 4’s
rank-5 = five
    .one = a five
    .many = fives
    .one-short = a 5
    .many-short = 5s
    .letter = 5
    .also = 5’s
rank-6 = six
    .one = a six
    .many = sixes
    .one-short = a 6
    .many-short = 6s
    .letter = 6
    .also = six’s
rank-7 = seven
    .one = a seven
    .many = sevens
    .one-short = a 7
    .many-short = 7s
    .letter = 7
    .also = 7’s
rank-8 = eight
    .one = an eight
    .many = eights
    .one-short = an 8
    .many-short = 8s
    .letter = 8
    .also = 8’s
rank-9 = nine
    .one = a nine
    .many = nines
    .one-short = a 9
    .many-short = 9s
    .letter = 9
    .also = 9’s
rank-10 = ten
    .one = a ten
    .many = tens
    .one-short = a 10
    .many-short = 10s
    .letter = 10
    .also = T Ts
rank-11 = jack
    .one = a jack
    .many = jacks
    .one-short = a jack
    .many-short = jacks
    .letter = J
    .also = Js
rank-12 = queen
    .one = a queen
    .many = queens
    .one-short = a queen
    .many-short = queens
    .letter = Q
    .also = Qs
rank-13 = king
    .one = a king
    .many = kings
    .one-short = a king
    .many-short = kings
    .letter = K
    .also = Ks
# .also lists other ways to type it.
suit-1 = spades
    .also = spade s
suit-2 = hearts
    .also = heart h
suit-3 = diamonds
    .also = diamond d
suit-4 = clubs
    .also = club c
family-1 = Crab
    .one = a Crab
    .many = Crabs
family-2 = Octopus
    .one = an Octopus
    .many = Octopuses
    .also = octopi octopus’s
family-3 = Whale
    .one = a Whale
    .many = Whales
family-4 = Dolphin
    .one = a Dolphin
    .many = Dolphins
family-5 = Shark
    .one = a Shark
    .many = Sharks
family-6 = Turtle
    .one = a Turtle
    .many = Turtles
family-7 = Seal
    .one = a Seal
    .many = Seals
family-8 = Lobster
    .one = a Lobster
    .many = Lobsters
family-9 = Squid
    .one = a Squid
    .many = Squids
family-10 = Jellyfish
    .one = a Jellyfish
    .many = Jellyfish
    .also = jellyfishes
family-11 = Pufferfish
    .one = a Pufferfish
    .many = Pufferfish
    .also = pufferfishes
family-12 = Otter
    .one = an Otter
    .many = Otters
family-13 = Shrimp
    .one = a Shrimp
    .many = Shrimps
member-1 = Papa
    .also = dad daddy father mr
member-2 = Mama
    .also = mum mom mummy mommy mother mrs
member-3 = Brother
    .also = bro son master
member-4 = Sister
    .also = sis daughter miss
family-card = { $member } { $family }
# Words that may surround a rank when it is typed, as in "got any sevens, please?".
reading-filler =
    a an any all the of do does did you u ya ye have has got give gimme gimmie me your ur yer some
    for please pls plz pretty family card cards can could may would will i id ill im like want need
    get take hand over ask asking lemme let see hey hi ok okay so um uh hmm how what about now then
    thanks thank thx ty those them happen perhaps maybe by chance
# After an article that is also a rank, these show it to be the article, as in "a heart".
reading-after-an-article = spade heart diamond club

## Small parts

count-books =
    { $unit ->
        [pair]
            { $count ->
                [one] 1 pair
               *[other] { $count } pairs
            }
        [family]
            { $count ->
                [one] 1 family
               *[other] { $count } families
            }
       *[book]
            { $count ->
                [one] 1 book
               *[other] { $count } books
            }
    }
unit =
    { $unit ->
        [pair] pair
        [family] family
       *[book] book
    }
count-cards =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
some-cards =
    { $count ->
        [1] { $one }
        [2] two { $ranks }
       *[3] three { $ranks }
    }
    .short =
        { $count ->
            [1] { FORM($one, "short") }
            [2] two { FORM($ranks, "short") }
           *[3] three { FORM($ranks, "short") }
        }
books-with-ranks = { $books } ({ $ranks })
# Nobody else may go by the name that a player's own screens call them.
you = You
language = Language
comma = {", "}
# It ends a list. A language may add .before-i, for an "i" sound, or .after-several, for three or more.
and = {" and "}

## Names

name-blank = Player { $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = { $name }’s stand-in 🤖
    .mine = Your stand-in 🤖
name-unknown = Unnamed player
# What each computer says when it lays something down, has a lucky draw, or loses several cards.
computer-1 = Finn
    .book = Snap. All mine.
    .lucky-draw = I smelt that one coming.
    .loss = You’ll pay for that.
computer-2 = Coral
    .book = Got my claws on those!
    .lucky-draw = Ooh, look what washed up.
    .loss = Now I’m feeling crabby.
computer-3 = Marlin
    .book = That deserves a backflip!
    .lucky-draw = Caught the wave!
    .loss = Easy come, easy go.
computer-4 = Pearl
    .book = One for the collection.
    .lucky-draw = It helps to have eight arms.
    .loss = They slipped right through my arms.
computer-5 = Gill
    .book = I’m swelling with pride.
    .lucky-draw = Oh! Oh my!
    .loss = Well, that’s deflating.
computer-6 = Wanda
    .book = A splendid mouthful.
    .lucky-draw = The sea provides.
    .loss = Plenty more in the sea.
level-easy = Easy
    .about = **Easy** forgets what it has heard. Good for a first game.
level-regular = Regular
    .about = **Regular** remembers every question.
level-expert = Expert
    .about = **Expert** weighs the odds and picks its moment. It never sees your cards.
