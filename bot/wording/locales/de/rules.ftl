preset-custom = Hausregeln
preset-standard = Standard
    .about = Nach einem Wert fragen und Quartette sammeln.
preset-seven-cards = Sieben Karten
    .about = Zu dritt gibt es je sieben Karten statt fünf.
preset-pairs = Paare
    .about = Zwei Gleiche reichen. Schnell und einfach.
preset-quick = Blitz
    .about = Vorbei, sobald eine Hand oder der Stapel leer ist.
preset-exact-card = Genaue Karte
    .about = Sag genau, welche Karte du willst.
preset-authors = Klassisch
    .about = Alle Karten werden ausgeteilt, gefragt wird nach bestimmten Karten. Ab drei Personen.
preset-happy-families = Familienquartett
    .about = Wie „Klassisch“, mit Meerestieren. Nach einer Niete ist dran, wer gefragt wurde. Ab drei Personen.
preset-picture-pairs = Bilderpaare
    .about = Je zwei gleiche Meerestiere finden. Ohne Kartenwissen und mit wenig Text.
deck-cards = Spielkarten
deck-pictures = Tierkarten
    .about =
        { $asking ->
            [card] Es gibt 13 Familien von Meerestieren, jede mit Papa, Mama, Bruder und Schwester.
           *[rank] Die Karten zeigen 13 Meerestiere, jedes viermal.
        }
rule-book-size = Paare
    .about = Zwei Gleiche werden als Paar abgelegt. 26 sind zu holen.
rule-exact-card = Genaue Karte
    .about =
        { $deck ->
            [cards] Du fragst mit Wert und Farbe nach einer Karte, etwa D♥.
           *[families] Du fragst nach einem Mitglied einer Familie, etwa Mama Krabbe.
        }
rule-deal-all = Alles austeilen
    .about = Alle Karten werden ausgeteilt, einen Stapel gibt es nicht.
rule-pass-to-asked = Gefragte sind dran
    .about = Nach einer Niete ist dran, wer gefragt wurde.
rule-ask-any-rank = Freies Fragen
    .about =
        Du darfst auch nach { $deck ->
            [families] Familien
            [creatures] Tieren
           *[cards] Werten
        } fragen, die du nicht hast.
rule-hand-over-one = Nur eine Karte
    .about = Ein Treffer bringt nur eine Karte, und niemand erfährt, ob es mehr gibt.
rule-lucky-draw = Ohne Glücksgriff
    .about = Eine Niete beendet immer deinen Zug, auch wenn du das Gefragte ziehst.
rule-book-turn = Gut gefischt
    .about = Macht die gezogene Karte { unit.a } komplett, fragst du weiter.
rule-refill = Fünf nachziehen
    .about = Bei leerer Hand ziehst du fünf Karten statt einer.
rule-seven-for-three = Sieben Karten zu dritt
    .about = Zu dritt gibt es je sieben Karten statt fünf.
ending-all-books = Bis zur letzten Karte
    .about = Die Partie endet, wenn alle Karten abgelegt sind.
ending-early = Frühes Ende
    .about = Die Partie endet, sobald eine Hand oder der Stapel leer ist.
ending-first-out = Leere Hand gewinnt
    .about = Wer zuerst keine Karten mehr hat, gewinnt sofort.

help =
    ## 🐟 Go Fish
    Frag nach Karten, die zu deinen passen. Vier Gleiche sind ein **Quartett**. Wer die meisten hat, gewinnt.
    1. `/gofish start` eröffnet einen Tisch.
    2. Alle tippen auf **Mitspielen**, dann du auf **Austeilen**.
    3. Bist du dran, tippe Namen und Wert an oder nimm `/ask`.

    -# `/gofish` kann auch `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` und `privacy`.
    -# Deine Karten siehst nur du. **Meine Hand** oder `/gofish hand` zeigt sie wieder.
    .group-chats = Im Gruppenchat holt sich eine Person die App und startet. Dem Rest reichen die Buttons.
    .buttons =
        ## 🐟 Go Fish
        Frag nach Karten, die zu deinen passen. Vier Gleiche sind ein **Quartett**. Wer die meisten hat, gewinnt.
        1. Tippe am Tisch auf **Mitspielen**. Der Host tippt auf **Austeilen**.
        2. Bist du dran, tippe unter deinen Karten Namen und Wert an.
        3. Im **Menü** findest du Rangliste, Statistik, Analysen und Einstellungen.

        -# Deine Karten siehst nur du. Sind sie weggescrollt, tippe auf **Meine Hand**.
report-problem = Probleme kannst du an { $contact } melden.
hello = 🐟 Hallo! Bei mir spielt ihr Go Fish. Öffne einen Tisch für deine Leute oder lern es in einem Übungsspiel.
topics-more = Mehr zum Nachlesen…
topic-this-table = Regeln an diesem Tisch
how-ask =
    Bist du dran, frag jemanden nach { $asking ->
        [card] einer Karte, die dir fehlt. { $held ->
            [any] { $deck ->
                [families] Jede Familie ist erlaubt, die noch im Spiel ist
               *[cards] Jeder Wert ist erlaubt, der noch im Spiel ist
            }
           *[held] { $deck ->
                [families] Aus ihrer Familie musst du schon eine haben
               *[cards] Ihren Wert musst du schon auf der Hand haben
            }
        }
       *[rank] { $held ->
            [any] irgendeinem { $deck ->
                [creatures] Tier, das
               *[cards] Wert, der
            } noch im Spiel ist
           *[held] einem { $deck ->
                [creatures] Tier, das
               *[cards] Wert, den
            } du selbst hast
        }
    }.
how-catch =
    Bei einem Treffer bekommst du { $gives ->
        [it] die Karte
        [one] eine passende Karte
       *[all] alle passenden Karten
    } und fragst weiter.
how-miss =
    { $miss ->
        [no-pile] Bei einer Niete ist
        [draw] Bei einer Niete heißt es „Geh fischen“: Du ziehst eine Karte, dann ist
       *[lucky] Bei einer Niete heißt es „Geh fischen“: Du ziehst eine Karte. Ist es die gesuchte, fragst du weiter, sonst ist
    } { $passes ->
        [asked] die gefragte Person
       *[left] die nächste Person
    } dran.
how-book =
    { $unit ->
        [pair] Zwei Gleiche sind ein Paar
        [family] Alle vier von einem Tier sind eine Familie
       *[book] Vier Gleiche sind ein Quartett
    } und werden automatisch abgelegt.
how-win =
    { $ending ->
        [first_out] Wer zuerst keine Karten mehr hat, gewinnt.
       *[other] Wer die meisten { unit.many } hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.
    }
how-differs = **Anders als im Standardspiel**
topic-basics = So wird gespielt
    .page =
        Sammle **Quartette**: alle vier Karten eines Werts. Die Farbe ist egal.
        1. Zu zweit gibt es je sieben Karten, bei drei bis sechs Leuten je fünf. Der Rest ist der **Stapel**.
        2. Bist du dran, **frag** jemanden nach einem Wert, den du selbst hast.
        3. Hat die Person welche, ist das ein **Treffer**: Du bekommst alle und fragst weiter.
        4. Wenn nicht, heißt es **Geh fischen**: Du ziehst eine Karte, und dein Zug endet. Ziehst du aber den gefragten Wert, ist das ein **Glücksgriff**: Alle sehen ihn, und du fragst weiter.
        5. Ein Quartett wird automatisch abgelegt, sobald du alle vier hast.
        6. Bist du ohne Karten dran, ziehst du eine. Ist auch der Stapel leer, bist du fertig und behältst deine Quartette.
        7. Liegen alle 13 Quartette, gewinnt, wer die meisten hat. Bei Gleichstand wird der Sieg geteilt.
        -# Im Match zählt jedes Quartett einen Punkt, und ihr spielt Partie um Partie, bis jemand das Ziel erreicht.
topic-house-rules = Hausregeln
page-presets = **Varianten** · der Host wählt eine in der Lobby unter „Hausregeln“
page-switches = **Einzelregeln** · der Host kombiniert sie in der Lobby unter „Hausregeln“
page-item = - **{ $name }.** { $about }
topic-questions = Häufige Fragen
    .page =
        {""}**Darf ich nach einem Wert fragen, den ich nicht habe?**
        Nur wenn am Tisch „Freies Fragen“ gilt. Eine unerlaubte Frage wird privat abgelehnt und kostet nichts.
        {""}**Kann ich eine Karte zurückhalten?**
        Nein. Der Bot antwortet für alle, und zwar ehrlich.
        {""}**Bin ich nach einem Quartett noch mal dran?**
        Nein, nur nach einem Treffer oder Glücksgriff.
        {""}**Was, wenn mir die Karten ausgehen?**
        Du ziehst eine, sobald du dran bist. Fertig bist du erst, wenn auch der Stapel leer ist, und gewinnen kannst du trotzdem.
        {""}**Darf ich jemanden ohne Karten fragen?**
        Nur wenn sonst auch niemand welche hat.
        {""}**Was passiert, wenn der Stapel leer ist?**
        Ihr spielt weiter, und eine Niete beendet einfach den Zug.
        {""}**Wer sieht was?**
        Alle sehen jede Frage, die Antwort, Glücksgriffe und Quartette. Deine Karten und was du sonst ziehst, siehst nur du. Computer sehen nicht mehr als du.
        {""}**Was, wenn ich wegmuss?**
        Geh ruhig, ein Computer übernimmt. Bis zur nächsten Partie kannst du zurückkommen.
topic-tips = Tipps
    .page =
        - **Hör zu.** Wer nach einem Wert fragt, hat ihn, bis er abgegeben oder abgelegt wird. Hast du ihn auch, ist dir dort ein Treffer sicher.
        - **Merk dir jedes „Geh fischen“.** Wer das sagt oder einen Wert abgibt, hat davon nichts, bis neue Karten kommen.
        - **Pass auf, was du verrätst.** Jede Frage zeigt dem Tisch einen deiner Werte.
        - **Ist nichts sicher,** frag nach dem Wert, von dem du am meisten hast, und zwar bei der größten Hand, die infrage kommt.
        - **Nach einem Treffer** lohnt es sich, dieselbe Person nach einem anderen Wert zu fragen.
        - **Ein sicherer Treffer kann warten.** Solange der Stapel reicht und niemand weiß, dass du den Wert hast, spar ihn auf, bis er ein Quartett bringt.
        ### Hausregeln ändern die Hinweise
        - *Freies Fragen:* Eine Frage beweist nichts.
        - *Nur eine Karte:* Wer abgibt, hat vielleicht noch mehr.
        - *Genaue Karte:* Eine Niete schließt nur eine Karte aus.
        - *Paare:* Ein Wert bleibt im Spiel, bis beide Paare liegen.
        - *Ohne Glücksgriff:* Die verdeckt gezogene Karte kann die eben gefragte sein.
topic-mistakes = Typische Fehler
    .page =
        - **Nach einem Wert fragen, den du nicht hast.** Du brauchst selbst mindestens eine Karte davon.
        - **Vergessen, wer wonach gefragt hat.** Jede Frage ist ein Hinweis, und so entstehen die meisten Treffer.
        - **Jemanden fragen, der zu dem Wert gerade „Geh fischen“ gesagt hat.** Warte, bis die Person gezogen hat.
        - **Einzelnen Karten nachjagen, obwohl du drei Gleiche hast.** Zum Quartett fehlt nur noch eine.
        - **Nach einem Quartett auf einen Extrazug hoffen.** Weiter geht es nur nach einem Treffer oder Glücksgriff.
topic-glossary = Begriffe
    .page =
        {""}**Fertig** · ist, wer bei leerem Stapel keine Karten mehr hat.
        {""}**Fischen** · nach einer Niete eine Karte ziehen.
        {""}**Frage** · geht an eine Person und gilt einem Wert.
        {""}**Glücksgriff** · genau den gefragten Wert fischen.
        {""}**Hand** · die Karten, die du hältst.
        {""}**Match** · mehrere Partien bis zu einer vereinbarten Zahl von Quartetten.
        {""}**Niete** · eine Frage, auf die „Geh fischen“ folgt.
        {""}**Partie** · einmal vom Mischen bis zum letzten Quartett.
        {""}**Quartett** · alle vier Karten eines Werts. Auch *Satz*.
        {""}**Stapel** · die noch nicht gezogenen Karten. Auch *Talon* oder *Stoß*.
        {""}**Treffer** · eine Frage, die Karten einbringt.
        {""}**Wert** · Zahl oder Bild einer Karte, etwa Sieben oder Dame. Auch *Rang*.
