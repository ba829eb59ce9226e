### Redpeg in German. Model-made, and not yet checked by native speakers.
###
### It says "du", and gives no player a gender: the other person is "dein Gegenüber".
###
### miss, hit, sunk: Wasser, Treffer, versenkt     a miss: Fehlschuss     shot: Schuss     turn: Zug
### square: Feld     grid: Spielfeld     target grid: fremdes Meer     ocean grid: dein Meer
### row: Reihe     a file's line: Zeile     across, down: waagerecht, senkrecht     peg: Stecker
### a real board: Brett     to call: ansagen     Call your shots: Mit Ansage     par: Vorgabe
### coach: Trainer     hint: Tipp     review: Analyse     record: Protokoll     skill: Können
###
### Each ship has an initial of its own, since pegs show it. The forms of a name are "der"
### (nominative), "Der" (to start a sentence) and "den" (accusative). A ship also has "dem" (dative)
### and "deinen" (accusative, "your"). A computer player has "des" (genitive).
### No pronoun stands for a name, so none needs a gender.
### A list of shots may use any form, so "typed" has a name as it is spelt with no umlaut.

## The language

language-name = Deutsch
language-locale = de
row-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ
row-letters-spoken = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

## Ships. A twin's number follows its name: "Cruiser 2".

ship-carrier =
    { $form ->
       *[name] Flugzeugträger
        [der] der Flugzeugträger
        [Der] Der Flugzeugträger
        [den] den Flugzeugträger
        [dem] dem Flugzeugträger
        [deinen] deinen Flugzeugträger
        [typed] Flugzeugtraeger
    }
ship-battleship =
    { $form ->
       *[name] Schlachtschiff
        [der] das Schlachtschiff
        [Der] Das Schlachtschiff
        [den] das Schlachtschiff
        [dem] dem Schlachtschiff
        [deinen] dein Schlachtschiff
    }
ship-cruiser =
    { $form ->
       *[name] Kreuzer
        [der] der Kreuzer
        [Der] Der Kreuzer
        [den] den Kreuzer
        [dem] dem Kreuzer
        [deinen] deinen Kreuzer
    }
ship-destroyer =
    { $form ->
       *[name] Zerstörer
        [der] der Zerstörer
        [Der] Der Zerstörer
        [den] den Zerstörer
        [dem] dem Zerstörer
        [deinen] deinen Zerstörer
        [typed] Zerstoerer
    }
ship-submarine =
    { $form ->
       *[name] U-Boot
        [der] das U-Boot
        [Der] Das U-Boot
        [den] das U-Boot
        [dem] dem U-Boot
        [deinen] dein U-Boot
    }
ship-patrol-boat =
    { $form ->
       *[name] Wachboot
        [der] das Wachboot
        [Der] Das Wachboot
        [den] das Wachboot
        [dem] dem Wachboot
        [deinen] dein Wachboot
    }
ship-boat =
    { $form ->
       *[name] Boot
        [der] das Boot
        [Der] Das Boot
        [den] das Boot
        [dem] dem Boot
        [deinen] dein Boot
    }
ship-ship =
    { $form ->
       *[name] Schiff
        [der] das Schiff
        [Der] Das Schiff
        [den] das Schiff
        [dem] dem Schiff
        [deinen] dein Schiff
    }
own-ship =
    { $form ->
       *[name] { $name }
        [der] das Schiff „{ $name }“
        [Der] Das Schiff „{ $name }“
        [den] das Schiff „{ $name }“
        [dem] dem Schiff „{ $name }“
        [deinen] dein Schiff „{ $name }“
    }

## The games and the computer players

preset-classic = Klassisch
preset-classic-summary = Ein Schuss pro Zug. Jeder Treffer verrät den Namen des Schiffs.
preset-quick = Schnelles Spiel
preset-quick-summary = Ein kleines Spielfeld und drei Schiffe.
preset-salvo = Salve
preset-salvo-summary = Ein Schuss für jedes deiner Schiffe, das noch schwimmt.
preset-hard-salvo = Profi-Salve
preset-hard-salvo-summary = Wie Salve, aber den Namen erfährst du erst, wenn das Schiff sinkt.
preset-classic-1990 = Klassisch 1990
preset-classic-1990-summary = Klassisch, mit den älteren Schiffsnamen.
preset-sea-battle = Seeschlacht
preset-sea-battle-summary = Zehn Schiffe, die sich nie berühren. Wer trifft, darf noch mal.
preset-schiffe-versenken = Schiffe versenken
preset-schiffe-versenken-summary = Zehn große Schiffe, die sich nie berühren, wie in Deutschland üblich.
house-rules = Eigene Regeln

bot-cadet =
    { $form ->
       *[name] Kadett
        [der] der Kadett
        [Der] Der Kadett
        [den] den Kadetten
        [des] des Kadetten
    }
bot-cadet-summary = Lernt noch. Gut für den Anfang.
bot-sailor =
    { $form ->
       *[name] Matrose
        [der] der Matrose
        [Der] Der Matrose
        [den] den Matrosen
        [des] des Matrosen
    }
bot-sailor-summary = Sucht hier und da und versenkt, was er trifft.
bot-captain =
    { $form ->
       *[name] Kapitän
        [der] der Kapitän
        [Der] Der Kapitän
        [den] den Kapitän
        [des] des Kapitäns
    }
bot-captain-summary = Sucht mit Plan und vergeudet kaum Schüsse.
bot-admiral =
    { $form ->
       *[name] Admiral
        [der] der Admiral
        [Der] Der Admiral
        [den] den Admiral
        [des] des Admirals
    }
bot-admiral-summary = Kennt die genauen Chancen und versteckt sich gut.
bot-nemesis =
    { $form ->
       *[name] Nemesis
        [der] Nemesis
        [Der] Nemesis
        [den] Nemesis
        [des] von Nemesis
    }
bot-nemesis-summary = Lernt deine Gewohnheiten, Spiel für Spiel.

## What is called aloud. $result is miss, hit or sunk.

answer =
    { $result ->
        [miss] Wasser.
        [hit] Treffer.
       *[sunk] Treffer, versenkt.
    }
answer-with-ship =
    { $result ->
        [hit] Treffer. { $ship }.
       *[sunk] Treffer, versenkt. { $ship }.
    }
call = { $square }. { $answer }

## Reactions

reaction-hello = Hallo!
reaction-good-luck = Viel Glück!
reaction-good-shot = Guter Schuss!
reaction-so-close = Ganz knapp!
reaction-oh-no = Oh nein!
reaction-good-game = Gutes Spiel!

## Refused moves

error-game-over = Das Spiel ist vorbei.
error-not-started = Das Spiel beginnt, sobald beide Flotten aufgestellt sind.
error-not-your-turn = Du bist nicht dran.
error-fleet-confirmed = Deine Flotte steht fest und lässt sich nicht mehr verschieben.
error-hints-off = Für dieses Spiel wurden keine Tipps vereinbart.
error-spectator = Wer zuschaut, kann nicht mitspielen.
error-unknown-reaction = Die Reaktion { $given } gibt es nicht. Wähle { OR($choices) }.
error-claim-untimed = Dieses Spiel hat kein Zeitlimit. Darum kannst du den Sieg nicht einfordern.
error-claim-not-waiting = Du kannst den Sieg nur einfordern, wenn dein Gegenüber weg ist und du warten musst.
error-claim-too-soon = Dein Gegenüber hat noch { $seconds } s, um zurückzukommen.
error-claim-no-clock = Du kannst den Sieg nur einfordern, während die Uhr deines Gegenübers läuft.
error-claim-time-left = Dein Gegenüber hat noch { $seconds } s für den Zug.
error-turn-played = Der Schuss galt für einen Zug, der schon gespielt ist. Er wurde nicht abgegeben.
error-new-round = Inzwischen hat eine neue Runde begonnen. Darum wurde nichts geändert.
error-just-joined = { $name } ist gerade beigetreten. Darum wurde nichts geändert.
error-rematch-deleted = Dein Gegenüber hat dieses Spiel gelöscht. Starte ein neues.
error-rematch-not-yet = Eine Revanche gibt es erst, wenn dieses Spiel vorbei ist.
error-rematch-cancelled = Dieses Spiel wurde abgesagt. Starte ein neues.
error-last-round = Das war Runde { $round }, die letzte. Starte ein neues Spiel.
error-no-such-round = Dieses Spiel hat die Runden 1 bis { $last }.
error-record-not-yet = Das Protokoll zeigt beide Flotten. Darum gibt es das erst am Ende.
error-no-record = Dieses Spiel endete, bevor es begann. Darum hat es kein Protokoll.
error-moved-on = Das Spiel ist schon weiter, vielleicht in einem anderen Fenster. Schau noch mal hin.
error-most-moves = Ein Spiel hat höchstens { $count } Züge.

## A game's rules, one sentence each

rules-fleet-and-grid =
    { $count ->
        [one] Je { $count } Schiff, auf { $rows } mal { $columns } Feldern.
       *[other] Je { $count } Schiffe, auf { $rows } mal { $columns } Feldern.
    }
rules-one-shot = Ein Schuss pro Zug.
rules-salvo = Pro Zug ein Schuss für jedes deiner Schiffe, das noch schwimmt.
rules-fixed-salvo = { $count } Schüsse pro Zug.
rules-extra-shot = Wer trifft, darf noch mal.
rules-announce =
    { $announce ->
        [ship] Bei jedem Treffer wird das Schiff genannt.
        [sunk] Ein Schiff wird erst genannt, wenn es sinkt.
        [unnamed] „Versenkt“ wird gesagt, aber nie ein Name.
       *[none] Die Antwort ist nur Treffer oder Wasser.
    }
rules-no-touching = Schiffe dürfen sich nicht berühren, auch nicht an den Ecken.
rules-corners = Schiffe dürfen sich an den Ecken berühren, aber nie an den Seiten.
rules-hints = Tipps sind erlaubt.
rules-no-hints = Keine Tipps.
bonus-rule =
    { $count ->
        [1] { $name }: ein Bonusschuss nach jedem Schuss.
       *[other] { $name }: ein Bonusschuss alle { $count } Schüsse.
    }
bonus-now = { $name }: Bonusschuss!
bonus-shot = Bonusschuss
bonus-none = Keine Bonusschüsse.
rules-turn-seconds =
    { $unit ->
        [day]
            { $count ->
                [one] Brauchst du mehr als { $count } Tag für einen Zug, kannst du das Spiel verlieren.
               *[other] Brauchst du mehr als { $count } Tage für einen Zug, kannst du das Spiel verlieren.
            }
        [hour]
            { $count ->
                [one] Brauchst du mehr als { $count } Stunde für einen Zug, kannst du das Spiel verlieren.
               *[other] Brauchst du mehr als { $count } Stunden für einen Zug, kannst du das Spiel verlieren.
            }
        [minute]
            { $count ->
                [one] Brauchst du mehr als { $count } Minute für einen Zug, kannst du das Spiel verlieren.
               *[other] Brauchst du mehr als { $count } Minuten für einen Zug, kannst du das Spiel verlieren.
            }
       *[second]
            { $count ->
                [one] Brauchst du mehr als { $count } Sekunde für einen Zug, kannst du das Spiel verlieren.
               *[other] Brauchst du mehr als { $count } Sekunden für einen Zug, kannst du das Spiel verlieren.
            }
    }
rules-claim-after =
    { $unit ->
        [day]
            { $count ->
                [one] Bleibst du { $count } Tag weg, kannst du das Spiel verlieren.
               *[other] Bleibst du { $count } Tage weg, kannst du das Spiel verlieren.
            }
        [hour]
            { $count ->
                [one] Bleibst du { $count } Stunde weg, kannst du das Spiel verlieren.
               *[other] Bleibst du { $count } Stunden weg, kannst du das Spiel verlieren.
            }
        [minute]
            { $count ->
                [one] Bleibst du { $count } Minute weg, kannst du das Spiel verlieren.
               *[other] Bleibst du { $count } Minuten weg, kannst du das Spiel verlieren.
            }
       *[second]
            { $count ->
                [one] Bleibst du { $count } Sekunde weg, kannst du das Spiel verlieren.
               *[other] Bleibst du { $count } Sekunden weg, kannst du das Spiel verlieren.
            }
    }

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Du bist dran
        [bot] { FORM($bot, "Der") } ist dran
       *[other] { $name } ist dran
    }
turn-theirs = Gegenüber ist dran
turn-aloud = { turn }.
turn-salvo-aloud =
    { $count ->
        [one] { turn }. { $count } Schuss.
       *[other] { turn }. { $count } Schüsse.
    }
turn-shots-left =
    { $count ->
        [one] Noch { $count } Schuss
       *[other] Noch { $count } Schüsse
    }
result-won =
    { $who ->
        [you] Du hast gewonnen
        [bot] { FORM($bot, "Der") } hat gewonnen
       *[other] { $name } hat gewonnen
    }
result-won-cheer = { result-won }!
result-called-off = Spiel abgesagt
result-game-over = Spiel vorbei
result-nobody-joined = Niemand war beigetreten.
result-resigned =
    { $who ->
        [you] Du hast aufgegeben.
        [bot] { FORM($bot, "Der") } hat aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
result-claimed =
    { $who ->
        [you] Deine Zeit ist abgelaufen.
       *[other] Die Zeit von { $name } ist abgelaufen.
    }
result-sunk =
    { $who ->
        [you] Deine ganze Flotte ist versenkt.
        [bot] Die ganze Flotte { FORM($bot, "des") } ist versenkt.
       *[other] Die ganze Flotte von { $name } ist versenkt.
    }
result-last-call = Letzter Schuss: { $call }
result-score = Siege
result-winner = Gewonnen
result-fleet =
    { $who ->
        [you] Deine Flotte
        [bot] Flotte { FORM($bot, "des") }
       *[other] Flotte von { $name }
    }
result-shots =
    { $who ->
        [you] Deine Schüsse
        [bot] Schüsse { FORM($bot, "des") }
       *[other] Schüsse von { $name }
    }
result-hits = Treffer
result-accuracy = Quote
result-percent = { $percent } %
result-review = Analyse
result-record = Protokoll
result-more = Alle Schüsse und mehr

rematch-offer = Revanche
rematch-even = Ausgeglichener spielen
rematch-offered = Revanche angeboten
rematch-withdraw = Doch nicht
rematch-waiting = { $name } muss noch annehmen.
rematch-wanted = { $name } will eine Revanche.
rematch-accept = Revanche annehmen
rematch-decline = Nein, danke

rematch-declined = { $name } hat die Revanche abgelehnt.
rematch-deleted = { $name } hat dieses Spiel für immer verlassen.

round-number = Runde { $round }
round-earlier = Frühere Runden
round-back = Zurück zum Spiel

## A game in the page

game-you = Du
game-said-by = { $name }: { $words }
game-heading-aloud = { $heading }. { $text }
game-no-seat = Dieser Browser hat keinen Platz in diesem Spiel.
game-whose = Dieses Spiel gehört { $name }
game-no-shots = Noch kein Schuss
game-sunk-earlier = Versenkt: { $ships }.
game-sunk-earlier-count =
    { $count ->
        [one] { $count } Schiff versenkt.
       *[other] { $count } Schiffe versenkt.
    }
game-log = Alle Schüsse, neueste zuerst
game-enlarge = Vergrößern: { $grid }
game-rules = Regeln: { $game }
game-react = Reaktion senden
game-react-title = Sag etwas

resign-button = Aufgeben
resign-title = Willst du aufgeben?
resign-detail =
    { $who ->
        [bot] Dann gewinnt { FORM($bot, "der") }.
       *[other] Dann gewinnt { $name }.
    }
resign-yes = Ja, aufgeben
resign-no = Weiterspielen
resign-call-off = Absagen
resign-call-off-title = Dieses Spiel absagen?
resign-call-off-detail = Der Link geht dann nicht mehr.
resign-call-off-yes = Ja, absagen

presence-watching = Du schaust zu
presence-warming-up = { FORM($bot, "Der") } wärmt sich auf. Beim ersten Mal dauert das etwas
presence-here = { $name } ist da
presence-away = { $name } ist weg
presence-claim-in =
    { $unit ->
        [day]
            { $count ->
                [one] { presence-away }. In { $count } Tag kannst du den Sieg einfordern
               *[other] { presence-away }. In { $count } Tagen kannst du den Sieg einfordern
            }
        [hour]
            { $count ->
                [one] { presence-away }. In { $count } Stunde kannst du den Sieg einfordern
               *[other] { presence-away }. In { $count } Stunden kannst du den Sieg einfordern
            }
        [minute]
            { $count ->
                [one] { presence-away }. In { $count } Minute kannst du den Sieg einfordern
               *[other] { presence-away }. In { $count } Minuten kannst du den Sieg einfordern
            }
       *[second]
            { $count ->
                [one] { presence-away }. In { $count } Sekunde kannst du den Sieg einfordern
               *[other] { presence-away }. In { $count } Sekunden kannst du den Sieg einfordern
            }
    }
presence-claim = Sieg einfordern

clock-yours = Deine Zeit: { $time }
clock-theirs = Zeit von { $name }: { $time }
clock-theirs-away = { $name } ist weg. Restzeit: { $time }
clock-yours-up = Deine Zeit ist um. Spiel, bevor { $name } den Sieg einfordert
clock-theirs-up = Die Zeit von { $name } ist um
clock-not-started = { $name } ist weg. Die Uhr startet bei der Rückkehr

## Grids and lists of ships

board-target = Fremdes Meer
board-target-note = Schieß hier
board-ocean = Dein Meer
board-watched =
    { $who ->
        [you] Dein Meer
        [bot] Meer { FORM($bot, "des") }
       *[other] Meer von { $name }
    }
board-ships =
    { $who ->
        [you] Deine Schiffe
        [bot] Schiffe { FORM($bot, "des") }
       *[other] Schiffe von { $name }
    }
board-their-ships = Fremde Schiffe
board-zoom = Größer oder kleiner
board-square-ship = { $square }. { $ship }
board-square-ship-answer = { $square }. { $ship }. { $answer }
board-square-chance = { $square }. { $percent } % Chance
board-square-water = { $square }. Wasser, neben einem versenkten Schiff
board-ship-nameless = Schiff
board-ship =
    { $length ->
        [one] { $ship }, { $length } Feld
       *[other] { $ship }, { $length } Felder
    }
board-ship-hit = { board-ship }, { $hits } Treffer
board-ship-sunk = { board-ship }, versenkt
board-sunk-count = { $count } von { $total } versenkt
board-sinkings-untold = „Versenkt“ wird nicht gesagt
fire-water = { $square } liegt neben einem versenkten Schiff, da kann nur Wasser sein. Wähle ein anderes Feld.

## Firing, and the hint

fire-at = Feuer auf { $square }
fire-pick = Wähle ein Feld
fire-pick-first = Wähle zuerst ein Feld im fremden Meer.
fire-sending = Feuer…
fire-already-tried = { $square } hattest du schon: { $answer } Wähle ein anderes Feld.
fire-aiming = Du zielst auf { $square }. Zum Schießen noch mal wählen.
fire-aiming-held = Du zielst auf { $square }. { $reason }
fire-type = Schuss eingeben
fire-call = Feuer

hint-card-ask = Tipp
hint-card-hide = Tipp ausblenden
hint-card-try = Probier { $square }
hint-card-wait = Einen Moment
hint-card-warming-up = Der Trainer wärmt sich auf. Dein Tipp kommt gleich.
hint-card-key = Zahlen: Trefferchance in %.
hint-card-key-estimated = Zahlen: Trefferchance in %, plus/minus { $points }.
hint-card-key-rough = Die Färbung ist nur grob geschätzt.

## Names, squares and answers
##
## In every error, $text is what was typed or sent, already in quotation marks if it is text.

error-name-not-text = Ein Name muss Text sein, nicht { $text }.
error-name-length = Ein Name braucht 1 bis { $most } Zeichen; { $text } hat { $count }.
error-name-unprintable = Der Name { $text } enthält ein Zeichen, das sich nicht anzeigen lässt.
error-not-a-square = { $text } ist kein Feld. Gib einen Buchstaben und eine Zahl an, etwa { SQUARE("D-4") }.
error-foreign-letter = { $text } ist ein Buchstabe aus einem anderen Alphabet, auch wenn er vielleicht gleich aussieht. Die Reihen heißen hier { SQUARE("A") }, { SQUARE("B") }, { SQUARE("C") }, { SQUARE("D") } und so weiter.
error-off-grid = { $square } liegt nicht auf dem Spielfeld. Es reicht von { SQUARE("A-1") } bis { $last_square }.
error-already-fired =
    { $result ->
        [hit] Auf { $square } hast du schon geschossen. Das war ein Treffer.
       *[miss] Auf { $square } hast du schon geschossen. Das war Wasser.
    }
error-unknown-ship = Das Schiff { $text } gibt es nicht. Zur Flotte gehören: { $ships }.
error-unknown-bot = Es gibt keinen eingebauten Bot { $text }. Wähle { OR($bots) }.
error-not-a-report = Eine Meldung braucht ein Feld und ein Ergebnis, nicht { $text }.
error-not-a-result = Ein Ergebnis ist { OR($results) }, nicht { $text }.
error-miss-names-ship = { $square } ist Wasser. Dazu kann kein Schiff genannt werden.
error-sinking-told = { $square } ist als versenkt gemeldet, aber diese Regeln (announce = "none") kennen nur Treffer oder Wasser.
error-ship-named =
    { $result ->
        [sunk] Zum Versenken auf { $square } ist ein Schiff genannt, aber diese Regeln (announce = "{ $announce }") nennen keins.
       *[hit] Zum Treffer auf { $square } ist ein Schiff genannt, aber diese Regeln (announce = "{ $announce }") nennen keins.
    }
error-ship-unnamed =
    { $result ->
        [sunk] Zum Versenken auf { $square } gehört nach diesen Regeln (announce = "{ $announce }") der Name des Schiffs.
       *[hit] Zum Treffer auf { $square } gehört nach diesen Regeln (announce = "{ $announce }") der Name des Schiffs.
    }
diagram-key = { $ship_mark } Schiff   { $hit_mark } Treffer   { $miss_mark } Fehlschuss
diagram-water-key = { $water_mark } Wasser, neben einem versenkten Schiff

## Rules that cannot be played
##
## The keys and values of a rules file (rows, salvo, announce, "none", ships, true) stay in English.

error-not-rules = Regeln müssen der Name einer Spielart oder ein Objekt sein, nicht { $text }.
error-unknown-preset = Die Spielart { $text } gibt es nicht. Wähle { OR($presets) }.
error-unknown-rule = Die Regel { $text } gibt es nicht. Die Regeln sind { $rules }.
error-rule-switch = { $rule } muss true oder false sein, nicht { $text }.
error-rule-number = { $rule } muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $text }.
error-rule-announce = announce muss { OR($choices) } sein, nicht { $text }.
error-rule-ships = ships muss eine Liste mit 1 bis { $most } Schiffen sein.
error-salvo-unannounced = salvo passt nicht zu announce = "none": Bei Salve wird „versenkt“ immer gesagt.
error-salvo-shots = salvo_shots muss "afloat" oder eine ganze Zahl von { $least } bis { $most } sein, nicht { $text }.
error-salvo-shots-alone = salvo_shots braucht salvo = true.
error-corners-touching = corners = true braucht touching = false.
error-no-fit = Diese Schiffe lassen sich nicht auf { $rows } mal { $columns } Feldern unterbringen. Nimm ein größeres Spielfeld oder weniger oder kürzere Schiffe.
error-no-fit-apart = Diese Schiffe lassen sich nicht auf { $rows } mal { $columns } Feldern unterbringen, ohne sich zu berühren. Nimm ein größeres Spielfeld oder weniger oder kürzere Schiffe.
error-bonus = Bonusschüsse brauchen für beide Spieler je eine ganze Zahl von 0 bis { $most }, nicht { $text }.
error-ship-entry = Schiff { $number } braucht einen Namen und eine Länge, nicht { $text }.
error-ship-unknown-key = Schiff { $number } hat den unbekannten Schlüssel { $text }.
error-ship-missing-key =
    { $key ->
        [name] Schiff { $number } hat keinen Namen.
       *[length] Schiff { $number } hat keine Länge.
    }
error-ship-name-empty = Für Schiff { $number } reicht { $text } als Name nicht.
error-ship-name-twice = Zwei Schiffe heißen { $text }. Jedes braucht einen eigenen Namen.
error-ship-length = Die Länge für { FORM($ship, "den") } muss eine ganze Zahl von 1 bis { $most } sein, nicht { $text }.

## Fleets that the rules do not allow

error-not-a-fleet =
    Eine Flotte nennt beide Enden jedes Schiffs, etwa { "{" }"Carrier": "A-1 A-5"{ "}" }.
error-ships-missing = In der Flotte fehlt noch: { $ships }.
error-placed-twice = { FORM($ship, "Der") } ist zweimal aufgestellt.
error-overlap = { FORM($ship, "Der") } und { FORM($other_ship, "der") } liegen auf { $square } übereinander.
error-touching = { FORM($ship, "Der") } berührt { FORM($other_ship, "den") }. In diesem Spiel dürfen sich Schiffe nicht berühren, auch nicht an den Ecken.
error-side-by-side = { FORM($ship, "Der") } berührt { FORM($other_ship, "den") }. In diesem Spiel dürfen sich Schiffe nur an den Ecken berühren.
error-needs-ends = { FORM($ship, "Der") } braucht beide Enden, etwa "A-1 A-5", nicht { $text }.
error-over-edge = { FORM($ship, "Der") } ragt über den Rand: { $cause }
error-diagonal = { FORM($ship, "Der") } liegt schräg. Schiffe müssen waagerecht oder senkrecht liegen.
error-bent = { FORM($ship, "Der") } ist geknickt oder liegt schräg. Schiffe müssen gerade liegen, waagerecht oder senkrecht.
error-wrong-length =
    { $length ->
        [one] { FORM($ship, "Der") } ist { $length } Feld lang, aber { $first_square } bis { $last_square } ergibt { $count }.
       *[other] { FORM($ship, "Der") } ist { $length } Felder lang, aber { $first_square } bis { $last_square } ergibt { $count }.
    }
error-gap = { FORM($ship, "Der") } hat eine Lücke oder ein Feld doppelt. Gib nur die beiden Enden an.

## The computer players that only the terminal and the arena offer

bot-random-summary = Schießt irgendwohin.
bot-density-summary = Zählt die Plätze jedes Schiffs einzeln.
bot-greedy-summary = Schießt aufs Feld mit der exakt besten Chance.
bot-sharpshooter-summary = Die wenigsten Schüsse bei Zufallsflotten.
