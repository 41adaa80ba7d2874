preset-custom = Hausregeln
preset-standard = Standard
    .about = Frag nach Karten, die zu deinen passen, und sammle immer vier gleiche.
preset-seven-cards = Sieben Karten
    .about = Zu dritt bekommen alle sieben Karten statt fünf.
preset-pairs = Paare
    .about = Zwei gleiche reichen schon. Das geht schnell und leicht.
preset-quick = Blitz
    .about = Es ist Schluss, sobald eine Hand oder der Stapel leer ist.
preset-exact-card = Genaue Karte
    .about = Sag genau, welche Karte du willst.
preset-authors = Klassisch
    .about = Alles wird ausgeteilt, und du fragst nach bestimmten Karten. Ab drei Leuten.
preset-happy-families = Familienquartett
    .about = Sammle Familien von Meerestieren. Wer Nein sagt, ist danach dran. Ab drei Leuten.
preset-picture-pairs = Bilderpaare
    .about = Finde immer zwei gleiche Meerestiere. Du musst keine Karten kennen und kaum lesen.
preset-all-at-once = Alle zugleich
    .about = Niemand muss warten: Alle wählen zur selben Zeit.
deck-cards = Spielkarten
deck-pictures = Tierkarten
    .about =
        { $asking ->
            [card] Es gibt 13 Familien von Meerestieren, jede mit Papa, Mama, Sohn und Tochter.
           *[rank] Auf den Karten sind 13 Meerestiere, jedes gibt es viermal.
        }
rule-at-once = Alle zugleich
    .about = Alle wählen zugleich und geheim, dann läuft die Runde.
rule-book-size = Paare
    .about = Zwei gleiche werden als Paar abgelegt. Es gibt 26 Paare zu holen.
rule-exact-card = Genaue Karte
    .about =
        { $deck ->
            [cards] Du fragst nach einer bestimmten Karte, etwa D♥.
           *[families] Du fragst nach einem Familienmitglied, etwa Mama Krabbe.
        }
rule-deal-all = Alles austeilen
    .about = Alle Karten werden ausgeteilt, es gibt also keinen Stapel.
rule-pass-to-asked = Wer Nein sagt, ist dran
    .about = Fragst du jemanden vergeblich, ist diese Person als Nächste dran.
rule-ask-any-rank = Freies Fragen
    .about = Du darfst auch nach etwas fragen, das du nicht hast.
rule-hand-over-one = Nur eine Karte
    .about = Du bekommst pro Frage nur eine Karte, und niemand erfährt, ob da noch mehr sind.
rule-lucky-draw = Ohne Glücksgriff
    .about = Nach dem Ziehen ist dein Zug vorbei, auch wenn du ziehst, was du wolltest.
rule-book-turn = Gut gezogen
    .about = Macht die gezogene Karte { unit.a } komplett, darfst du noch mal.
rule-refill = Fünf nachziehen
    .about = Hast du keine Karten mehr, ziehst du fünf statt einer.
rule-seven-for-three = Sieben Karten zu dritt
    .about = Zu dritt bekommen alle sieben Karten statt fünf.
ending-all-books = Bis zur letzten Karte
    .about = Das Spiel ist aus, wenn alle Karten abgelegt sind.
ending-early = Frühes Ende
    .about = Das Spiel ist aus, sobald eine Hand oder der Stapel leer ist.
ending-first-out = Leere Hand gewinnt
    .about = Wer zuerst alle Karten los ist, gewinnt.

help =
    ## 🐟 Quartett (Go Fish)
    Frag die anderen nach Karten, die zu deinen passen. Vier gleiche sind ein **Quartett**, und wer die meisten hat, gewinnt.
    1. `/gofish start` eröffnet einen Tisch.
    2. Die anderen tippen auf **Mitspielen**, dann du auf **Austeilen**.
    3. Bist du dran, tippe auf einen Namen und eine Karte oder schreib `/ask`.

    -# Zu `/gofish` gibt es auch `games` (deine Spiele), `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` und `privacy`.
    -# Deine Karten siehst nur du. Sind sie weggerutscht, tippe auf **Meine Karten** oder schreib `/gofish hand`.
    .group-chats = Im Gruppenchat braucht nur eine Person die App in ihrem Konto. Sie startet das Spiel.
    .buttons =
        ## 🐟 Quartett (Go Fish)
        Frag die anderen nach Karten, die zu deinen passen. Vier gleiche sind ein **Quartett**, und wer die meisten hat, gewinnt.
        1. Tippe am Tisch auf **Mitspielen**. Der Host tippt auf **Austeilen**.
        2. Bist du dran, tippe auf einen Namen und eine Karte.
        3. Im **Menü** findest du deine Spiele, Rangliste, Statistik, Rückblick und Einstellungen.

        -# Deine Karten siehst nur du. Sind sie weggerutscht, tippe auf **Meine Karten**.
report-problem = Wenn etwas nicht klappt, schreib an { $contact }.
hello = 🐟 Hallo! Bei mir könnt ihr Quartett spielen. Eröffne einen Tisch für deine Freunde oder lern es erst im Training.
topics-more = Mehr zum Nachlesen…
topic-this-table = Regeln an diesem Tisch
how-ask =
    { $when ->
        [round] In jeder Runde wählen alle geheim. Du fragst jemanden
       *[turn] Bist du dran, fragst du jemanden
    } nach { $asking ->
        [card] einer bestimmten Karte, die dir fehlt
       *[rank] { $deck ->
            [creatures] einem Tier, zum Beispiel nach Krabben
           *[cards] Karten, zum Beispiel nach Damen
        }
    }. { $held ->
        [any] Du musst selbst keine von der Sorte haben.
       *[held] Eine von der Sorte musst du schon haben.
    }
how-catch =
    { $gives ->
        [it] Hat die Person die Karte, bekommst du sie
        [one] Hat die Person welche, bekommst du eine
       *[all] Hat die Person welche, bekommst du alle
    } und darfst noch mal.
how-miss =
    Wenn nicht, { $miss ->
        [no-pile] ist
        [draw] ziehst du eine Karte. Danach ist
       *[lucky] ziehst du eine Karte. Ist es die gesuchte, darfst du noch mal. Sonst ist
    } { $passes ->
        [asked] die gefragte Person
       *[left] die nächste Person
    } dran.
how-round =
    Haben alle gewählt, kommen die Fragen nacheinander dran. { $gives ->
        [it] Wer die Karte hat, gibt sie ab.
        [one] Wer welche hat, gibt eine ab.
       *[all] Wer welche hat, gibt alle ab.
    }{ $miss ->
        [no-pile] {""}
       *[draw] {" "}Bei einem Nein ziehst du eine Karte.
    } Niemand darf noch mal.
    .too-late = Jede Runde fängt jemand anderes an. Nimmt dir vorher jemand die Karten ab, zu denen du fragst, bist du zu spät und gehst leer aus.
how-book =
    { $unit ->
        [pair] Zwei gleiche sind ein Paar
        [family] Alle vier Karten eines Tiers sind eine Familie
       *[book] Vier gleiche sind ein Quartett
    } und werden von selbst abgelegt.
how-win =
    { $ending ->
        [first_out] Wer zuerst alle Karten los ist, gewinnt.
       *[other] Wer die meisten { unit.many } hat, gewinnt. Bei Gleichstand teilt ihr euch den Sieg.
    }
how-differs = **Das ist anders als im Standardspiel**
topic-basics = So wird gespielt
    .page =
        Sammle **Quartette**, also vier gleiche Karten, etwa alle vier Damen.
        1. Zu zweit bekommt ihr je sieben Karten, zu dritt bis sechst je fünf. Der Rest ist der **Stapel**.
        2. Bist du dran, frag jemanden nach Karten, von denen du schon eine hast: „Hast du Damen?“
        3. Wenn ja, bekommst du alle und darfst noch mal.
        4. Sonst heißt es **„Nö, zieh!“** Du ziehst eine Karte, und dein Zug ist vorbei. Ziehst du aber, was du wolltest, ist das ein **Glücksgriff**: Alle sehen die Karte, und du darfst noch mal.
        5. Ein Quartett wird sofort von selbst abgelegt.
        6. Bist du dran und hast keine Karten, ziehst du eine. Ist auch der Stapel leer, bist du fertig und behältst deine Quartette.
        7. Liegen alle 13 Quartette, gewinnt, wer die meisten hat. Bei Gleichstand teilt ihr euch den Sieg.
        -# Ein Match sind mehrere Spiele. Jedes Quartett ist ein Punkt, und ihr spielt, bis jemand genug hat.
topic-house-rules = Hausregeln
page-presets = **Varianten** · der Host wählt vor dem Spiel eine unter „Hausregeln“
page-switches = **Einzelne Regeln** · auch die schaltet der Host dort an oder aus
page-item = - **{ $name }.** { $about }
topic-questions = Häufige Fragen
    .page =
        {""}**Darf ich nach etwas fragen, das ich nicht habe?**
        Nur mit „Freies Fragen“. Versuchst du es sonst, merkt es niemand, und du bleibst dran.
        {""}**Darf ich eine Karte verheimlichen?**
        Nein. Der Bot antwortet für alle und schummelt nie.
        {""}**Darf ich nach einem Quartett noch mal?**
        Nur wenn du bekommen hast, was du wolltest.
        {""}**Was, wenn ich keine Karten mehr habe?**
        Du ziehst eine, wenn du dran bist. Fertig bist du erst, wenn auch der Stapel leer ist. Gewinnen kannst du trotzdem.
        {""}**Darf ich jemanden ohne Karten fragen?**
        Nur wenn sonst niemand welche hat.
        {""}**Was, wenn der Stapel leer ist?**
        Ihr spielt weiter. Nach einem Nein ist dein Zug einfach vorbei.
        {""}**Wer sieht was?**
        Alle sehen die Fragen, Antworten, Glücksgriffe und Quartette. Deine Karten und was du sonst ziehst, siehst nur du. Computer sehen nicht mehr als du.
        {""}**Muss ich warten, bis ich dran bin?**
        Nein. Tippe schon vorher auf einen Namen und eine Karte, dann frage ich für dich, sobald du dran bist. Du kannst drei Fragen planen.
        {""}**Was, wenn ich wegmuss?**
        Verlass das Spiel, dann übernimmt ein Computer. Bis zum nächsten Spiel kannst du zurückkommen.
topic-tips = Tipps
    .page =
        - **Hör gut zu.** Fragt Ada nach Damen, hat sie eine. Hast du auch eine, frag Ada danach, bevor es jemand anders tut.
        - **Merk dir jedes Nein.** Hat Ada keine Damen oder gibt sie ihre ab, ist da nichts zu holen, bis sie neue Karten bekommt.
        - **Hast du keinen Hinweis,** frag nach dem, wovon du am meisten hast, und zwar die Person mit den meisten Karten.
        - **Gibt dir jemand Karten,** frag dort gleich noch nach anderen.
        - **Verrate Profis nicht zu viel.** Fragst du nach Damen, wissen alle, dass du eine hast. Weiß es noch niemand und gibt es noch einen Stapel, warte ruhig, bis die Frage dein Quartett komplett macht.
        ### Mit Hausregeln ist manches anders
        - *Freies Fragen:* Ada kann nach Damen fragen, ohne eine zu haben.
        - *Nur eine Karte:* Wer dir eine gibt, hat vielleicht noch mehr.
        - *Genaue Karte:* Ein Nein gilt nur für diese eine Karte.
        - *Paare:* Liegen zwei Damen, sind noch zwei im Spiel.
        - *Ohne Glücksgriff:* Vielleicht hat Ada genau das gezogen, was sie wollte.
topic-mistakes = Anfängerfehler
    .page =
        - **Nach etwas fragen, das du nicht hast.** Mindestens eine solche Karte brauchst du selbst.
        - **Vergessen, wer wonach gefragt hat.** Jede Frage verrät dir eine Karte.
        - **Nach einem Nein gleich wieder dasselbe fragen.** Warte, bis die Person gezogen hat.
        - **Einzelnen Karten nachjagen, obwohl du drei gleiche hast.** Da fehlt dir nur noch eine zum Quartett.
        - **Glauben, dass du nach einem Quartett noch mal darfst.** Das darfst du nur, wenn du bekommst, was du wolltest.
topic-glossary = Begriffe
    .page =
        {""}**Austeilen** · am Anfang des Spiels allen ihre Karten geben.
        {""}**Farbe** · Pik, Herz, Karo oder Kreuz.
        {""}**Fertig** · bist du, wenn deine Hand und der Stapel leer sind.
        {""}**Glücksgriff** · du ziehst genau das, wonach du gefragt hast.
        {""}**Hand** · die Karten, die du gerade hast.
        {""}**Match** · mehrere Spiele, bis jemand genug Quartette hat.
        {""}**„Nö, zieh!“** · „Hab ich nicht, zieh eine Karte.“ Auf Englisch ruft man *Go fish*.
        {""}**Quartett** · vier gleiche Karten, etwa alle vier Damen.
        {""}**Stapel** · die Karten, die noch niemand gezogen hat.
        {""}**Treffer** · du bekommst die Karten, nach denen du gefragt hast.
        {""}**Wert** · die Zahl oder das Bild einer Karte, etwa Sieben oder Dame.
