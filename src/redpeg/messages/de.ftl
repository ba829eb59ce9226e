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
### and "deinen" (accusative, "your"). No pronoun stands for a name, so none needs a gender.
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

## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = Wasser, daneben, vorbei, Fehlschuss, verfehlt, Platsch
typed-hit = Treffer, getroffen
typed-sunk = versenkt, gesunken, versunken, Treffer und versenkt, Treffer versenkt, getroffen und versenkt
typed-links = der, die, das, den, dem, ein, einen, mein, meinen, meinem, dein, deinen, auf, am, beim, im, ins, und, du, hast, ist
typed-turn = Schuss, Zug, Runde
typed-yes = ja, j, wahr
typed-no = nein, n, falsch, keins, keines
typed-heading-square = Feld, Koordinate, Koordinaten, Kästchen, Zelle, Position, Ziel, Ansage, Schuss
typed-heading-row = Reihe, Zeile, Buchstabe
typed-heading-column = Spalte, Zahl, Nummer
typed-heading-result = Ergebnis, Antwort, Resultat
typed-heading-ship = Schiff, Schiffsname, Boot
typed-heading-sunk = versenkt, gesunken
typed-heading-player = Spieler, Spielerin, Schütze, wer

## The games and the computer players

preset-classic = Klassisch
preset-classic-summary = Ein Schuss pro Zug. Jeder Treffer verrät den Namen des Schiffs.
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
    }
bot-cadet-summary = Lernt noch. Gut für den Anfang.
bot-sailor =
    { $form ->
       *[name] Matrose
        [der] der Matrose
        [Der] Der Matrose
        [den] den Matrosen
    }
bot-sailor-summary = Sucht hier und da und versenkt, was er trifft.
bot-captain =
    { $form ->
       *[name] Kapitän
        [der] der Kapitän
        [Der] Der Kapitän
        [den] den Kapitän
    }
bot-captain-summary = Sucht mit Plan und vergeudet kaum Schüsse.
bot-admiral =
    { $form ->
       *[name] Admiral
        [der] der Admiral
        [Der] Der Admiral
        [den] den Admiral
    }
bot-admiral-summary = Kennt die genauen Chancen und versteckt sich gut.
bot-nemesis =
    { $form ->
       *[name] Nemesis
        [der] Nemesis
        [Der] Nemesis
        [den] Nemesis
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

## Opening and joining a game

error-no-game = Dieses Spiel gibt es nicht. Vielleicht wurde es gelöscht, oder ein Teil des Links fehlt.
error-bad-token = Der Link öffnet dieses Spiel nicht. Vielleicht fehlt ein Teil davon.
error-bad-code = Der Code ist falsch oder zu alt. Frag noch mal danach.
error-bad-invite = Die Einladung öffnet dieses Spiel nicht. Vielleicht fehlt ein Teil des Links.
error-seat-taken = Diesem Spiel ist schon jemand beigetreten.
error-cancelled = Dieses Spiel wurde abgesagt.
error-damaged = Dieses Spiel ist beschädigt und lässt sich nicht öffnen. Andere Spiele sind nicht betroffen.
error-word-short = Ein Geheimwort braucht mindestens { $count } Buchstaben.
error-word-is-name = Ein Name aus dem Spiel ist zu leicht zu erraten. Wähle ein anderes Geheimwort.
error-no-word = Diese Person hat kein Geheimwort, oder es wurde zu oft falsch geraten.
error-wrong-word =
    { $count ->
        [0] Das ist nicht das Geheimwort, und das war der letzte Versuch.
        [one] Das ist nicht das Geheimwort. Du hast noch { $count } Versuch.
       *[other] Das ist nicht das Geheimwort. Du hast noch { $count } Versuche.
    }
error-too-new = Ein neueres Redpeg hat dieses Spiel gespeichert. Aktualisiere Redpeg, um es zu öffnen.

## Refused moves at the table

error-recheck-first = Prüfe zuerst noch mal { $squares }.
error-kept-grid-fire = Wenn du Schüsse notierst, gib jeden mit seiner Antwort an.
error-has-peg = Auf { $square } ist schon ein Stecker.
error-not-called = Der Computer hat { $square } nicht angesagt.
error-computer-shot-stays = Die Schüsse des Computers lassen sich nicht verschieben oder zurücknehmen.
error-no-answer-yet = Für { $square } gibt es noch keine Antwort.

## Why an answer at the table does not fit. $length is a ship's, in squares.
## Any answer may be the wrong one, so these speak of what was called, never of where a ship is.

untrue-earlier = Dann passt „{ $answer }“ auf { $square } nicht. { $reason }
untrue-overlap = Die ganze Flotte lässt sich nicht so verstecken, dass alle Antworten passen.
untrue-crowded = Die ganze Flotte lässt sich nicht so verstecken, dass alle Antworten passen und sich keine Schiffe berühren.
untrue-sunk-already = { FORM($ship, "Der") } wurde schon auf { $square } als versenkt gemeldet.
untrue-out-of-line = Dieser Treffer auf { FORM($ship, "den") } liegt nicht in einer Linie mit { $squares }.
untrue-too-far = { FORM($ship, "Der") } hat nur die Länge { $length } und kann nicht von { $from_square } bis { $to_square } reichen.
untrue-miss-between = Um von { $from_square } bis { $to_square } zu reichen, muss { FORM($ship, "der") } auf { $square } liegen. Dort hieß es aber Wasser.
untrue-ship-between = Um von { $from_square } bis { $to_square } zu reichen, muss { FORM($ship, "der") } auf { $square } liegen. Dort wurde aber ein Treffer auf { FORM($other_ship, "den") } gemeldet.
untrue-would-be-sunk = { FORM($ship, "Der") } hat nur die Länge { $length } und wäre nach diesen Antworten versenkt.
untrue-not-sunk-yet = { FORM($ship, "Der") } hat die Länge { $length }, nach diesen Antworten aber nur { $hits } Treffer.
untrue-touching = Nach diesen Antworten würden sich Schiffe auf { $square } und { $other_square } berühren. Das dürfen sie in diesem Spiel nicht.
untrue-side-by-side = Nach diesen Antworten würden zwei Schiffe auf { $square } und { $other_square } aneinanderstoßen. In diesem Spiel dürfen sich nur Ecken berühren.
untrue-bent = Für Treffer auf { $squares } müssten zwei Schiffe Seite an Seite liegen. In diesem Spiel dürfen sich nur Ecken berühren.
untrue-too-few-hits =
    { $length ->
        [one] { FORM($ship, "Der") } sinkt erst mit { $length } eigenem Treffer in einer Linie durch { $square }.
       *[other] { FORM($ship, "Der") } sinkt erst mit { $length } eigenen Treffern in einer Linie durch { $square }.
    }
untrue-no-whole-ship = Nach diesen Antworten versenkt ein Treffer auf { $square } kein Schiff.
untrue-would-finish = Nach diesen Antworten wäre mit einem Treffer auf { $square } ein Schiff ganz getroffen, also versenkt.
untrue-never-sunk = Nach diesen Antworten war mit dem Treffer auf { $square } ein Schiff ganz getroffen. Es wurde aber nicht als versenkt gemeldet.
untrue-no-room-here = Diese Antworten lassen auf { $square } keinen Platz für { FORM($ship, "den") } mit der Länge { $length }.
untrue-no-ship-here = Diese Antworten lassen auf { $square } keinen Platz für ein Schiff.
untrue-no-room-for-ship = Diese Antworten lassen keinen Platz für { FORM($ship, "den") } mit der Länge { $length }.
untrue-no-room-for-hit-ship = Diese Antworten lassen keinen Platz für { FORM($ship, "den") } mit der Länge { $length }, als getroffen gemeldet auf { $squares }.
untrue-no-room-for-hit = Diese Antworten lassen auf { $square } keinen Platz für ein Schiff. Dort hieß es aber Treffer.
untrue-too-few-squares = Diese Antworten lassen zu wenige Felder für die ganze Flotte.

## The server

error-warming-up = Die Berechnung wird vorbereitet. Gleich geht es los.
error-store-failed = Der Server kann seine Datenbank gerade nicht nutzen. Dein Spiel ist sicher. Bitte versuch es noch mal.
error-conflict = Das Spiel hat sich im selben Moment geändert. Bitte versuch es noch mal.
error-not-found = Unter dieser Adresse gibt es nichts.
error-bad-host = Dieser Server antwortet nur auf localhost. Um andere hereinzulassen, starte ihn mit --lan oder setze REDPEG_PUBLIC_URL.
error-bad-origin = Eine fremde Website darf diesen Server nicht nutzen.
error-request-too-large = Die Anfrage ist größer als die erlaubten { $bytes } Bytes.
error-rate =
    { $what ->
        [games] Gerade zu viele neue Spiele. Versuch es in { $seconds } s noch mal.
        [joins] Gerade zu viele Versuche beizutreten. Versuch es in { $seconds } s noch mal.
        [gestures] Gerade zu viele Reaktionen und Angebote. Versuch es in { $seconds } s noch mal.
        [messages] Gerade zu viele Nachrichten. Versuch es in { $seconds } s noch mal.
        [work] Gerade zu viel zu rechnen. Versuch es in { $seconds } s noch mal.
       *[requests] Gerade zu viele Anfragen. Versuch es in { $seconds } s noch mal.
    }
error-at-once =
    { $what ->
        [sockets] Zu viele Verbindungen von hier: höchstens { $most } auf einmal.
        [windows] Zu viele Fenster für diesen Platz: höchstens { $most } auf einmal.
        [spectators] Zu viele schauen zu: höchstens { $most } auf einmal.
       *[questions] Zu viele Fragen warten: höchstens { $most } auf einmal.
    }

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

## Every page

page-description = Versteck deine Schiffe und versenk die anderen. Ohne Konto, ohne Werbung.
page-title = { $heading } · Redpeg
page-home-link = Redpeg, Startseite
page-loading = Lädt…
page-not-loaded = Redpeg wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.
page-too-old = Dieser Browser ist zu alt für Redpeg. Bitte einen Erwachsenen um ein Update, oder nimm ein anderes Handy, Tablet oder einen anderen Computer.
page-failed = Das ging nicht auf
page-file-missing = Ein Teil der Seite wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
page-not-found = Unter dieser Adresse gibt es keine Seite. Vielleicht fehlt ein Teil des Links.
page-home = Startseite
page-try-again = Noch mal
page-close = Schließen
page-less = { $label }: weniger
page-more = { $label }: mehr

settings-title = Einstellungen
settings-sound = Ton
settings-language = Sprache
settings-language-auto = Wie dieses Gerät
settings-language-failed = Die Sprache wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
settings-show-misses = Fremde Fehlschüsse zeigen
settings-show-misses-summary = Grüne Stecker auch in deinem Meer.
settings-face-up = Zu zweit am Gerät: offen
settings-face-up-summary = Keine Flotte ist zu sehen, nichts wird verdeckt. Gilt ab dem nächsten Zug.
settings-always-aim = Mit der Maus erst zielen
settings-always-aim-summary = Ein Klick zielt, der zweite schießt, wie mit dem Finger.

## The home page

home-hide = Schiffe verstecken.
home-sink = Schiffe versenken.
home-play = Spielen
home-last-choice = { $game } gegen { FORM($bot, "den") }.
home-change = Ändern
home-change-label = Spiel oder Gegner ändern
home-links = Noch mehr
home-lessons = Lernen
home-daily = Tagesflotte
home-history-of = Spiele von { $name }
home-offer = Neu hier? Probier vier kurze Lektionen.
home-offer-close = Nein, danke
home-together = Zusammen spielen
home-learn = Lernen und üben
home-friend-summary = Schick einen Link. Ohne Konto.
home-shared-summary = Abwechseln und nicht gucken.
home-join-summary = Jemand hat dir einen gesagt.
home-how-to-summary = Die Regeln in einer Minute.
home-table-summary = Für Brettspiel oder Papier.
home-review-summary = War es Können oder Glück?
home-list-failed = Deine Spiele lassen sich nicht anzeigen. { $cause }
home-unfinished = Weiterspielen
home-finished = Beendete Spiele
home-more-games = { $count } mehr
home-remove-label = Spiel löschen: { $title }
home-remove-title = Dieses Spiel löschen?
home-remove-detail = Es ist dann für immer weg.
home-remove-friend = Du kannst es nicht mehr öffnen. Sobald auch { $name } es löscht, ist es für immer weg.
home-remove-resigns = Dann gewinnt { $name }, und du kannst es nicht mehr öffnen. Habt ihr es beide gelöscht, ist es für immer weg.
home-remove-unreadable = Dieser Browser vergisst es, und du kannst es nicht mehr öffnen.
home-remove-yes = Löschen
home-remove-no = Behalten

## Setting up a game

setup-computer = Gegen den Computer
setup-friend = Mit Freunden
setup-shared = Zu zweit am Gerät
setup-place-ships = Schiffe aufstellen
setup-get-link = Link holen
setup-start = Los
setup-opponent = Gegen wen spielst du?
setup-game = Welches Spiel?
setup-other-games = Andere Spiele
setup-other-games-and-house-rules = Andere Spiele und eigene Regeln
setup-house-rules-summary = Spielfeld, Schiffe und Regeln nach Wunsch.
setup-first = Wer fängt an?
setup-first-me = Ich
setup-first-computer = Computer
setup-first-friend = Gegenüber
setup-first-random = Münzwurf
setup-letters-friend = Welche Buchstaben hat das Spielfeld deines Gegenübers?
setup-letters-board = Welche Buchstaben hat dein Brett?
setup-letters-about = Es müssen dieselben sein wie hier. Sonst meint eine Ansage zwei Felder.
setup-letters-missing = Wähle zuerst die Buchstaben.
setup-your-name = Dein Name
setup-name = Name
setup-name-long = Ein Name darf bis zu { $most } Zeichen haben.
setup-names-same = Wählt zwei verschiedene Namen, damit ihr seht, wer dran ist.
setup-earlier-games = Wer hat hier schon gespielt?
setup-earlier-games-detail = Auf diesem Gerät gibt es Spiele ohne Namen. Wem gehören sie?
setup-someone-else = Jemand anderem
setup-face-up = Offen spielen
setup-face-up-summary = Für einen Bildschirm, den ihr beide seht. Nach dem Aufstellen bleiben die Schiffe versteckt.
setup-player = Spieler { $number }
setup-hints-and-time = Tipps und Zeitlimit
setup-hints = Tipps erlaubt
setup-hints-summary = Beide dürfen den Trainer fragen, wohin sie schießen sollen.
setup-turn-time = Zeit pro Zug
setup-turn-time-none = Kein Limit
setup-share-device = Dieses Gerät teilen
setup-same-computer = Wir sind beide an diesem Computer

house-rows = Reihen
house-columns = Spalten
house-ships = Schiffe
house-add-ship = Neues Schiff
house-ship-name = Name von Schiff { $number }
house-ship-length = Länge von Schiff { $number }
house-remove-ship = Schiff { $number } entfernen
house-start-again = Zurück auf „{ $game }“
house-range = Wähle eine Zahl von { $least } bis { $most }.
house-ship-range = Auf diesem Spielfeld hat ein Schiff die Länge 1 bis { $most }.
house-name-blank = Gib dem Schiff einen Namen.
house-name-taken = So heißt schon ein anderes Schiff.
house-turn = Wie viele Schüsse?
house-salvo-afloat = Salve: einer für jedes deiner Schiffe, das noch schwimmt.
house-salvo-fixed = Salve: in jedem Zug gleich viele.
house-salvo-shots = Schüsse pro Salve
house-salvo-told = Bei Salve wird „versenkt“ immer gesagt. Wähle eine andere Antwort oder einen Schuss pro Zug.
house-extra-shot = Wer trifft, darf noch mal
house-touching = Dürfen sich Schiffe berühren?
house-touching-yes = Ja
house-touching-corners = Nur an Ecken
house-touching-no = Nein
house-announce = Was verrät ein Treffer?

## Letting in a friend on the home network, or in another town

lan-title = Lass erst dein Gegenüber rein
lan-why = Im Moment erreicht nur dieser Computer Redpeg.
lan-warning = Alle in diesem WLAN können Redpeg dann nutzen und könnten deine Spiele ausspähen. Öffne es nur in einem Netz, dem du vertraust.
lan-open = Fürs Heimnetz öffnen
lan-opened = Redpeg ist für dein Heimnetz offen.
lan-is-open = Für dein Heimnetz offen unter { $address }, bis du es schließt oder Redpeg beendest.
lan-close = Wieder schließen
lan-closed = Redpeg ist für andere Geräte geschlossen. Deine Spiele bleiben erhalten.
lan-trouble = Dein Gegenüber kommt nicht rein?
lan-trouble-check = Ihr müsst im selben WLAN sein, nicht im Gastnetz oder Mobilfunk. Wenn die Firewall dieses Computers fragt, erlaube Redpeg oder Python.
lan-trouble-others = Dieser Computer ist in mehreren Netzen. Probier ein anderes und schick dann einen neuen Link.
lan-use = Lieber { $address } nehmen
lan-no-network = Dieser Computer ist nicht in diesem Heimnetz. Verbinde ihn mit dem WLAN und versuch es noch mal.
lan-cannot-open = Redpeg lässt sich unter { $address } nicht öffnen. Vielleicht belegt ein anderes Programm den Port. Beende es und versuch es noch mal.
lan-ask = Soll dein Heimnetz Zugang haben? Bitte die Person, die Redpeg gestartet hat, es zu beenden und mit { $command } neu zu starten. Deine Spiele bleiben erhalten.
town-title = Freunde in einer anderen Stadt?
town-call = Ruf an, und wählt beide { $link }. Ihr müsst nichts einrichten.
town-host = Oder ein Erwachsener stellt Redpeg ins Internet oder in ein privates Netz (VPN), in dem ihr beide seid. Dann gehen Links von überall. Wie das geht, steht im Handbuch von Redpeg unter „Hosting“.

## Joining a friend's game

join-title = Mit Code beitreten
join-code = Der Code, den dein Gegenüber sieht
join-find = Spiel suchen
join-closed = Dem Spiel von { $name } ist schon jemand beigetreten. Wenn du dort mitspielst, kannst du zurückkehren.
join-cancelled = { $name } hat das Spiel abgesagt. Bitte um eine neue Einladung.
join-invitation = { $name } lädt dich ein
join-first =
    { $first ->
        [me] Du fängst an.
        [opponent] { $name } fängt an.
       *[random] Ein Münzwurf entscheidet, wer anfängt.
    }
join-fleet = Die Flotte
join-button = Mitspielen

word-new = Ein Geheimwort, falls du rausfliegst
word-optional = Wenn du magst
word-about = Damit kommst du über den Link zu diesem Spiel auf jedem Handy oder Computer wieder rein. Nimm eins, das dein Gegenüber nicht errät, und kein echtes Passwort.
word-set = Geheimwort wählen
word-save = Speichern
word-saved = Dein Geheimwort ist gespeichert.
word-empty = Gib zuerst ein Geheimwort ein.
word-title = Zurück zu deinem Spiel
word-who = Wer bist du?
word-guest = Ich wurde eingeladen
word-host = Ich habe eingeladen
word-yours = Dein Geheimwort
word-none = Kein Geheimwort? Öffne den Link noch mal in der App oder dem Browser, wo du angefangen hast. Wähle dort „{ word-set }“ oder „{ link-move }“.
word-submit = Lass mich rein

## Placing the fleet

placing-title = Versteck deine Schiffe
placing-title-named = { $name }, versteck deine Schiffe
placing-ready = Fertig
placing-shuffle = Mischen
placing-turn = Drehen
placing-last-fleet = Wie zuletzt
placing-your-ships = Deine Schiffe
placing-keys = Tasten: Pfeile bewegen, Enter nimmt ein Schiff oder setzt es ab, R dreht es.
placing-all-set = Alles bereit. Zum Ändern: Schiff ziehen oder antippen.
placing-ship-selected = Zum Drehen { FORM($ship, "den") } antippen, zum Verschieben das Meer.
placing-other-end = Tippe jetzt, wo das andere Ende hinsoll.
placing-position = { $ship }, { $first_square } bis { $last_square }.
placing-pick-first = Wähle zuerst ein Schiff zum Drehen.
placing-too-long = { FORM($ship, "Der") } ist zu lang, um andersherum zu liegen.
placing-overlap = { FORM($ship, "Der") } liegt auf { FORM($other_ship, "dem") }.
placing-side-by-side = { FORM($ship, "Der") } darf { FORM($other_ship, "den") } nur an einer Ecke berühren.
placing-touching = { FORM($ship, "Der") } darf { FORM($other_ship, "den") } nicht berühren.

## How to play

how-to-title = So geht’s
how-to-fleet = Ihr habt je fünf Schiffe
how-to-example = Beispiel
how-to-hide = Setz sie in dein Meer, waagerecht oder senkrecht. Sie dürfen sich berühren, aber nie übereinanderliegen. Halte sie geheim!
how-to-call-title = Sag ein Feld an
how-to-call = Schießt abwechselnd einmal ins fremde Meer. Ein Schuss ist ein Buchstabe für die Reihe und eine Zahl für die Spalte.
how-to-call-aloud = { $square }!
how-to-peg-title = Markiere die Antwort
how-to-peg = Für Wasser gibt es einen grünen Stecker. Für einen Treffer gibt es einen roten, und du erfährst, welches Schiff es war. Dann ist dein Gegenüber dran.
how-to-sink-title = Versenk sie alle
how-to-sink = Ein Schiff sinkt, wenn jedes Loch getroffen ist. Wer zuerst die ganze Flotte versenkt, gewinnt.
how-to-salvo = In jedem Zug hast du einen Schuss für jedes deiner Schiffe, das noch schwimmt. Du hörst jede Antwort vor dem nächsten Schuss.
how-to-hard-salvo = Genauso, aber ein Treffer verrät das Schiff nicht. Den Namen erfährst du erst, wenn es sinkt.
how-to-sea-battle = Zehn Schiffe, die sich nicht berühren dürfen, auch nicht an den Ecken. Wer trifft, darf noch mal. Du erfährst, wenn ein Schiff sinkt, aber nie seinen Namen. Die Felder rundherum müssen Wasser sein.
how-to-schiffe-versenken = Das deutsche Spiel. Es geht wie { preset-sea-battle }, mit längeren Schiffen: ein Fünfer, zwei Vierer, drei Dreier und vier Zweier.
how-to-house-rules = Bestimme Spielfeld und Schiffe selbst. Du kannst festlegen, dass sich Schiffe nur an den Ecken berühren oder dass jeder Zug gleich viele Schüsse hat.
how-to-tips = Tipps vom Kapitän
how-to-tip-search = Such im Schachbrettmuster. Selbst das kleinste Schiff belegt zwei Felder und kann nicht durchschlüpfen.
how-to-tip-follow = Probier nach einem Treffer die Felder daneben. Zwei Treffer auf einem Schiff zeigen, wie es liegt.
how-to-tip-name = Achte auf den Namen. Er verrät, wie viel vom Schiff noch fehlt.
how-to-tip-spread = Liegen Schiffe dicht beisammen, kann eine Glückssträhne alle finden.
how-to-back = Zurück
how-to-choose = Spiel wählen

## The review's page

review-form-title = Spiel analysieren
review-form-about = Jedes beendete Spiel mit mindestens einem Schuss hat den Knopf „Analyse“. Deine Spiele findest du auf der { $link }. Für ein Spiel von woanders gib dem Trainer das Protokoll.
review-form-link = Startseite
review-form-paste = Protokoll einfügen
review-form-example = Beispiel für ein Protokoll
review-form-file = Oder wähle die Datei
review-form-button = Analysieren
review-form-empty = Füge ein Protokoll ein oder wähle die Datei.
review-form-too-large = Ein Protokoll darf höchstens { $kilobytes } KB groß sein.

review-page-title = Analyse
review-page-working = Der Trainer geht die Schüsse durch…
review-page-warming-up = Der Trainer wärmt sich auf. Deine Analyse kommt gleich.
review-page-no-record = Dieser Browser hat kein Protokoll zum Analysieren.
review-page-no-seat = Dieser Browser hat keinen Platz in diesem Spiel.
review-page-another = Anderes Spiel analysieren
review-page-back = Zurück zum Spiel
review-page-whose = Wessen Schüsse
review-page-not-over = Nicht zu Ende.
review-page-won =
    { $count ->
        [one] { $name } hat mit { $count } Schuss gewonnen.
       *[other] { $name } hat mit { $count } Schüssen gewonnen.
    }
review-page-you-won =
    { $count ->
        [one] Du hast mit { $count } Schuss gewonnen.
       *[other] Du hast mit { $count } Schüssen gewonnen.
    }
review-page-won-early = { $name } hat gewonnen, bevor das letzte Schiff versenkt war.
review-page-you-won-early = Du hast gewonnen, bevor das letzte Schiff versenkt war.
review-page-skill = Können
review-page-score = { $score } von 100
review-page-grade =
    { $grade ->
        [excellent] Sehr gut
        [good] Gut
        [fair] Ordentlich
        [poor] Noch am Lernen
       *[unsure] Schwer zu sagen
    }
review-page-luck = Glück
review-page-luck-word =
    { $luck ->
        [lucky] Glück gehabt
        [unlucky] Pech gehabt
        [unsure] Schwer zu sagen
       *[even] Normal
    }
review-page-to-summary = Können: { $grade }. Mehr dazu
review-page-to-lessons = Zum Überblick
review-page-hiding = So gut war das Versteck
review-page-show-shot = Schuss { $number } zeigen
review-page-shots = Schuss für Schuss
review-page-slider = Schuss
review-page-previous = Voriger Schuss
review-page-next = Nächster Schuss
review-page-key = So sah das Spielfeld vor dem Schuss aus. Der Ring zeigt den Schuss, der Rahmen das beste Feld.
review-page-show-ships = Zeigen, wo die Schiffe lagen
review-page-shot-number = Schuss { $number } von { $total }
review-page-verdict =
    { $verdict ->
        [best] Optimal
        [good] Gut
        [weak] Schwach
        [unsure] Unklar
       *[impossible] Chancenlos
    }
review-page-this-shot = Dieser Schuss
review-page-best = Optimal: { $square }
review-page-shot-aloud = Schuss { $number }. { $call } Chance { $chance }. { $comment }
review-page-shot-aloud-rough = Schuss { $number }. { $call } { $comment }
review-page-best-aloud = { $square } hatte { $chance }.

replay-title = Spiel ansehen
replay-start = Es ist noch kein Schuss gefallen.
replay-play = Abspielen
replay-pause = Pause

## Choosing a game at the table

table-lobby-title = Am Tisch
table-lobby-about = Für das Brettspiel oder Stift und Papier.
table-lobby-computer-summary = Deine Schiffe bleiben auf deinem Brett. Er sagt seine Schüsse an, und du antwortest.
table-lobby-grid = Meine Schüsse notieren
table-lobby-grid-summary = Gegen einen Menschen. Markiere hier deine Schüsse und frag nach den Chancen.
table-lobby-sheet = Blatt drucken
table-lobby-sheet-summary = Beide Spielfelder und die Regeln, zum Ausfüllen.
table-lobby-phone = Auf dem Handy nutzen
table-lobby-scan = Scanne das oder öffne { $link }
table-lobby-lan = Starte Redpeg mit { $command } und komm dann wieder her.

table-setup-computer = Mit deinem Brett gegen den Computer
table-setup-computer-about = Versteck zuerst deine Schiffe auf deinem echten Brett. Du gibst sie nie ein.
table-setup-computer-start = Schiffe sind versteckt
table-setup-grid = Deine Schüsse notieren
table-setup-grid-about = Wähle das Spiel, das ihr beide spielt.

## The printed sheet

sheet-title = Ein Blatt zum Ausfüllen
sheet-back = Zurück
sheet-about = Eins pro Person, auf A4 oder Letter.
sheet-game = Spiel
sheet-letters = Buchstaben der Reihen
sheet-print = Drucken
sheet-against = Gegen
sheet-target-grid-note = Deine Schüsse auf die fremden Schiffe
sheet-ocean-grid-note = Deine Schiffe. Halte diese Hälfte verdeckt.
sheet-grid-label = { $grid }, { $rows } mal { $columns }
sheet-their-fleet = Fremde Flotte
sheet-their-fleet-note =
    { $announce ->
        [ship] Pro Treffer ein Loch ausmalen
       *[other] Versenkte durchstreichen
    }
sheet-your-fleet = Deine Flotte
sheet-your-fleet-note = Ein Feld pro Loch
sheet-rule-hide-title = Verstecken.
sheet-rule-hide = Zeichne deine { $count } Schiffe waagerecht oder senkrecht in dein Meer. Sie dürfen sich berühren, aber nicht kreuzen oder überdecken.
sheet-rule-hide-apart = Zeichne deine { $count } Schiffe waagerecht oder senkrecht in dein Meer. Sie dürfen sich nicht berühren, auch nicht an Ecken.
sheet-rule-call-title = Ansagen.
sheet-rule-call = Sagt abwechselnd ein Feld an, etwa „{ SQUARE("D-4") }“.
sheet-rule-call-again = Sagt abwechselnd ein Feld an, etwa „{ SQUARE("D-4") }“. Wer trifft, darf noch mal.
sheet-rule-answer-title = Antworten.
sheet-rule-answer = Sag „Wasser“, oder „Treffer“ und den Schiffsnamen. War es das letzte Feld, sag „Treffer, versenkt“.
sheet-rule-answer-unnamed = Sag „Wasser“ oder „Treffer“, aber nie den Schiffsnamen. War es das letzte Feld, sag „Treffer, versenkt“.
sheet-rule-mark-title = Markieren.
sheet-rule-mark = Im fremden Meer: ein Punkt für Wasser, der erste Buchstabe des Schiffs für einen Treffer. In deinem Meer streichst du jeden Treffer durch.
sheet-rule-mark-unnamed = Im fremden Meer: ein Punkt für Wasser, ein Kreuz für einen Treffer. In deinem Meer streichst du jeden Treffer durch.
sheet-rule-water-title = Wasser.
sheet-rule-water = Mach Punkte rund um ein versenktes Schiff. Dort kann kein anderes liegen.
sheet-rule-win-title = Gewinnen.
sheet-rule-win = Versenk zuerst alle { $count } Schiffe.
sheet-rule-salvo-title = { preset-salvo }.
sheet-rule-salvo = Pro Zug ein Schuss für jedes deiner Schiffe, das noch schwimmt. Warte nach jeder Ansage die Antwort ab.
sheet-rule-hard-salvo-title = { preset-hard-salvo }.
sheet-rule-hard-salvo = Genauso, aber ein Schiff wird erst genannt, wenn es sinkt.

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Du bist dran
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
       *[other] { $name } hat gewonnen
    }
result-won-cheer = { result-won }!
result-called-off = Spiel abgesagt
result-game-over = Spiel vorbei
result-nobody-joined = Niemand war beigetreten.
result-resigned =
    { $who ->
        [you] Du hast aufgegeben.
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
       *[other] Die ganze Flotte von { $name } ist versenkt.
    }
result-last-call = Letzter Schuss: { $call }
result-score = Siege
result-winner = Gewonnen
result-fleet =
    { $who ->
        [you] Deine Flotte
       *[other] Flotte von { $name }
    }
result-shots =
    { $who ->
        [you] Deine Schüsse
       *[other] Schüsse von { $name }
    }
result-hits = Treffer
result-accuracy = Quote
result-percent = { $percent } %
result-calls = Alle Schüsse
result-review = Analyse
result-record = Protokoll

rematch-offer = Revanche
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
game-log = Alle Schüsse, neueste zuerst
game-enlarge = Vergrößern: { $grid }
game-rules = Regeln: { $game }
game-react = Reaktion senden
game-react-title = Sag etwas

resign-button = Aufgeben
resign-title = Willst du aufgeben?
resign-detail = Dann gewinnt { $name }.
resign-yes = Ja, aufgeben
resign-no = Weiterspielen
resign-call-off = Absagen
resign-call-off-title = Dieses Spiel absagen?
resign-call-off-detail = Der Link geht dann nicht mehr.
resign-call-off-yes = Ja, absagen

presence-watching = Du schaust zu
presence-warming-up = { $name } wärmt sich auf. Beim ersten Mal dauert das etwas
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
board-watched = Meer von { $name }
board-ships =
    { $who ->
        [you] Deine Schiffe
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

## Inviting, waiting and sharing

invite-title = Lade jemanden ein
invite-link = Schick diesen Link
invite-local-link = Ein Link nur für diesen Computer
invite-code = Oder lies diesen Code vor
invite-code-how = Dein Gegenüber öffnet { $host } und wählt „{ join-title }“.
invite-place-ships = Schon mal Schiffe aufstellen
invite-show = Einladung
invite-ready = Deine Schiffe sind bereit. Es geht los, wenn dein Gegenüber auch so weit ist.
invite-joined = { $name } ist jetzt dabei.

waiting-title = Deine Schiffe sind bereit
waiting-for = { $name } muss noch Schiffe verstecken.
waiting-spectator-title = Gleich geht es los
waiting-spectator = Die Schiffe werden gerade versteckt.

link-copy = Kopieren
link-copied = Kopiert
link-selected = Markiert
link-qr-code = QR-Code des Links
link-watch = Zuschau-Link
link-watch-title = Andere zuschauen lassen
link-watch-about = Wer diesen Link hat, sieht jeden Schuss, die Schiffe aber erst am Ende.
link-move = Gerät wechseln
link-move-title = Auf ein anderes Gerät wechseln
link-move-about = Behalte den Link für dich. Wer ihn öffnet, sieht deine Schiffe und spielt an deiner Stelle.
link-private = Privater Link

cover-pass = Weiter an { $name }
cover-place = Versteck jetzt deine Schiffe. Nicht gucken, { $name }!
cover-fire = Du darfst jetzt schießen. Nicht gucken, { $name }!
cover-lift = Ich bin { $name }

## Saved games, as they are listed

saved-new-game = Neues Spiel
saved-players =
    { $who ->
        [you] Du und { $other_name }
       *[other] { $name } und { $other_name }
    }
saved-players-invited = Du und dein Gast
saved-state = { $state } · { $game }
saved-waiting = Warten auf Gast
saved-placing = Beim Aufstellen
saved-playing = Läuft
saved-place-yours = Stell deine Schiffe auf
saved-rematch-wanted = Will eine Revanche
saved-claim = Du kannst den Sieg einfordern
saved-damaged = Beschädigt, lässt sich nicht öffnen
saved-too-new = Aus einem neueren Redpeg

## The page's connection to the service

connection-unreachable = Der Server ist nicht erreichbar. Läuft er noch?
connection-status = Der Server hat mit { $status } geantwortet.
connection-retrying = Noch nicht gesendet. Neuer Versuch…
connection-reconnecting = Verbinde neu… Dein Spiel ist sicher.

## A game at the table, in the page

table-page-not-held = Dieses Spiel ist nicht in diesem Browser. Öffne es auf dem Gerät, auf dem du angefangen hast.
table-page-title = Dein Brett und { FORM($bot, "der") }
table-page-grid-title = Deine Schüsse
table-page-checking = Antwort prüfen
table-page-your-answers = Deine Antworten
table-page-pick-peg = Zum Ändern Stecker wählen
table-page-shots-fired =
    { $count ->
        [one] Bisher { $count } Schuss
       *[other] Bisher { $count } Schüsse
    }
table-page-next = Wie weiter
table-page-how-to-fire = Wähle zum Schießen ein Feld im fremden Meer.
table-page-how-to-peg = Sag ein Feld laut an und wähle es dann hier.
table-page-odds = Chancen
table-page-salvo-aloud =
    { $count ->
        [one] Du bist dran. Noch { $count } Schuss.
       *[other] Du bist dran. Noch { $count } Schüsse.
    }
table-page-warming-up = { FORM($bot, "Der") } wärmt sich auf. Beim ersten Mal dauert das etwas.
table-page-answer-first = Antworte zuerst für { $square }.
table-page-check-first = Prüfe zuerst noch mal { $square }.
table-page-pick-a-peg = Um eine Antwort zu ändern, wähle ihren Stecker.

table-ask-calls = { $bot } sagt
table-ask-calls-aloud = { FORM($bot, "Der") } sagt { $square }.
table-ask-you-call = Du sagst
table-ask-you-call-aloud = Du sagst { $square }.
table-ask-water = Wasser
table-ask-water-aloud = { $square } ist als Wasser markiert.
table-ask-check = Prüfe
table-ask-check-aloud = Prüfe { $square } noch mal.
table-ask-change = Ändere
table-ask-change-aloud = Ändere { $square }.
table-ask-move = Versetze
table-ask-move-aloud = Versetze { $square }.

table-ask-look = Schau auf deine Schiffe.
table-ask-their-answer = Was war die Antwort?
table-ask-anyway = Es liegt neben einem versenkten Schiff. Antworte nur, wenn du es angesagt hast.
table-ask-you-said = Deine Antwort: { $answer }
table-ask-you-put = Dein Eintrag: { $answer }
table-ask-where = Wähle das richtige Feld.
table-ask-ship =
    { $result ->
        [hit] Treffer! Welches Schiff?
       *[sunk] Versenkt! Welches Schiff?
    }

table-button-result =
    { $result ->
        [miss] Wasser
        [hit] Treffer
       *[sunk] Versenkt
    }
table-button-back = Zurück
table-button-cancel = Abbrechen
table-button-repeat = { $square } wiederholen
table-button-change = Ändern
table-button-change-label = { $square } ändern
table-button-leave-answer = So lassen
table-button-move-peg = Versetzen
table-button-stop-moving = Dort lassen
table-button-remove-peg = Rausnehmen
table-button-leave-peg = Stecker dort lassen
table-button-answer-again = { $square } neu beantworten
table-button-search = Stimmt aber. Fehler suchen
table-button-right = Ja
table-button-wrong = Nein, ändern
table-button-save = Schüsse speichern
table-button-done = Fertig
table-button-play-again = Noch ein Spiel

table-refused-answer = Hm, das passt nicht
table-search-ship =
    { $whose ->
        [yours] Such { FORM($ship, "den") } auf deinem Brett und vergleiche mit diesem Spielfeld. Ist ein Stecker falsch, wähle ihn.
       *[theirs] Zeig deinem Gegenüber dieses Spielfeld, zum Vergleich mit { FORM($ship, "dem") }. Ist ein Stecker falsch, wähle ihn.
    }
table-search-fleet =
    { $whose ->
        [yours] Vergleiche dein Brett mit diesem Spielfeld, zuerst die Stecker mit Ring. Ist einer falsch, wähle ihn.
       *[theirs] Zeig deinem Gegenüber dieses Spielfeld, zum Vergleich mit den Schiffen. Ist ein Stecker falsch, wähle ihn.
    }
table-search-question = { $square }: { $answer } Stimmt das?
table-search-none = Keine Antwort mehr zu prüfen
table-search-rules = Sieh nach, ob jeder Stecker im richtigen Feld ist und ob die Schiffe nach den Regeln dieses Spiels liegen.

table-change-removed = Der Stecker auf { $square } ist raus.
table-change-checked = Geprüft: { $call }
table-change-changed = Geändert: { $call }
table-change-not-over = Das Spiel ist also doch nicht vorbei.
table-change-your-turn = Also bist du dran.
table-change-their-turn = Also ist { FORM($bot, "der") } dran.
table-change-shots-left =
    { $count ->
        [one] Dieser Zug hat also noch { $count } Schuss.
       *[other] Dieser Zug hat also noch { $count } Schüsse.
    }
table-change-after-end =
    { $count ->
        [one] { $count } Schuss kam nach dem Ende und zählt nicht.
       *[other] { $count } Schüsse kamen nach dem Ende und zählen nicht.
    }
table-change-you-ahead =
    { $count ->
        [one] Nach der Änderung bist du { $count } Schuss voraus, also holt { FORM($bot, "der") } auf.
       *[other] Nach der Änderung bist du { $count } Schüsse voraus, also holt { FORM($bot, "der") } auf.
    }
table-change-bot-ahead =
    { $count ->
        [one] Nach der Änderung ist { FORM($bot, "der") } { $count } Schuss voraus, also holst du auf.
       *[other] Nach der Änderung ist { FORM($bot, "der") } { $count } Schüsse voraus, also holst du auf.
    }

table-end-resign-detail = Dann gewinnt { FORM($bot, "der") } und zeigt dir die eigene Flotte.
table-end-button = Spiel beenden
table-end-title = Dieses Spiel beenden?
table-end-detail = Das Spielfeld bleibt erhalten, ist aber gesperrt.
table-end-yes = Ja, beenden
table-end-ended = Du hast dieses Spiel beendet.
table-end-sank =
    { $count ->
        [one] Du hast die ganze Flotte mit { $count } Schuss versenkt.
       *[other] Du hast die ganze Flotte mit { $count } Schüssen versenkt.
    }
table-end-revealed = Das Spielfeld zeigt, wo sich { FORM($bot, "der") } versteckt hat.
table-end-won = Gut gespielt!
table-end-lost = Gutes Spiel

table-voice-call = { $square }.
table-voice-my-turn = Ich bin dran. { $square }.
table-voice-your-turn = Du bist dran.
table-voice-check = Bitte prüfe { $square } noch mal.
table-voice-you-win = Du hast gewonnen. Gut gespielt!
table-voice-i-win = Ich habe gewonnen. Gutes Spiel!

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

## Records, shot lists and rules files
##
## Records and rules files are written in English in every language, so what is quoted from them
## stays as it is. A list of shots may use the words of typed-miss, typed-hit and typed-sunk.

error-at-line = Zeile { NUMBER($line, useGrouping: 0) }: { $cause }
error-file-too-large = Die Datei ist größer als die erlaubten { $kilobytes } KB.
error-line-too-long = Diese Zeile ist länger als { $most } Zeichen.
error-not-text = Das ist kein reiner Text. Speichere es als Text oder CSV, in UTF-8.
error-row-number = Eine Reihe ist hier ein Buchstabe, keine Zahl: A für die oberste, B für die nächste. Schreib ein Feld so: "C-7".
error-not-a-shot = { $text } ist kein Schuss. Gib ein Feld an, dann die Antwort: "F-4 Wasser".
error-not-an-answer = { $text } ist keine Antwort für { $square }. Schreib Wasser, Treffer oder versenkt.
error-answer-missing = { $square } hat keine Antwort. Ergänze Wasser, Treffer oder versenkt.
error-answer-ambiguous = Die Antwort auf { $square } könnte heißen: { OR($answers) }
error-no-shots = { $text } ist kein Schuss, und es folgt auch keiner. Schreib einen pro Zeile: "F-4 Wasser".
error-shot-on-two-lines = Auf { $square } wurde schon geschossen, in Zeile { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = { $text } ist aus einem anderen Alphabet als die Reihe in Zeile { NUMBER($line, useGrouping: 0) }, auch wenn es vielleicht gleich aussieht. Nimm für alle Reihen dasselbe Alphabet.
error-off-lettered-grid = { $text } liegt nicht auf dem Spielfeld. Es reicht von { $first } bis { $last }.
error-column-twice = In der Kopfzeile heißen zwei Spalten { $text }.
error-second-player = Hier schießt eine zweite Person. Liste nur die Schüsse von einer auf.
error-sunk-column = In die Spalte "Versenkt" gehört ja oder nein, nicht { $text }.
error-unpaired-quotes = Die Anführungszeichen hier bilden keine Paare.
error-no-rules = { $text } ist keine Regel, und es folgt auch keine. Schreib eine pro Zeile: "rows = 8".
error-rule-twice = Diese Regel ist zweimal festgelegt.
error-not-toml = Das lässt sich nicht als TOML lesen ({ $detail }). Schreib Regeln so: "rows = 8".
error-not-a-record = Das ist kein Spielprotokoll: Die Zeile "Redpeg record { $version }" fehlt.
error-record-version = Dieses Protokoll hat Version { $version }, und dieses Redpeg liest Version { $known }. Ein neueres Redpeg kann es vielleicht öffnen.
error-record-header = { $text } ist unverständlich. Erwartet wird "Rules: classic", "Player 1: ein Name" oder "Fleet of player 1".
error-already-set = Das wurde schon in Zeile { NUMBER($line, useGrouping: 0) } festgelegt.
error-unknown-player = Es ist unklar, wer { $text } ist. Schreib "Player 1" oder "Player 2".
error-record-ship = Ein Schiff braucht einen Namen, dann eine Länge: "Ship: Carrier 5".
error-record-placement = { $text } ist kein Schiff. Schreib den Namen und die Enden: "Carrier: A-1 A-5".
error-record-fleet-twice = Erwartet wird jede Flotte einmal, und dann "Shots".
error-record-fleet-missing = Über den Schüssen fehlt "Fleet of player { $player }".
error-record-out-of-turn = { $name } schießt, ist aber nicht dran.
error-record-wrong-answer = Als Antwort auf { $square } steht da "{ $written }", aber die Flotte ergibt "{ $actual }"
error-record-no-winner = Noch hat niemand gewonnen: Auf beiden Seiten schwimmen noch Schiffe.
error-record-wrong-winner = Gewonnen hat { $name }.

## The computer players that only the terminal and the arena offer

bot-random-summary = Schießt irgendwohin.
bot-density-summary = Zählt die Plätze jedes Schiffs einzeln.
bot-greedy-summary = Schießt aufs Feld mit der exakt besten Chance.
bot-sharpshooter-summary = Die wenigsten Schüsse bei Zufallsflotten.

## The odds

odds-estimate =
    { $points ->
        [one] Eine Schätzung, auf { $points } Prozentpunkt genau: Es gibt zu viele Aufstellungen zum Zählen.
       *[other] Eine Schätzung, auf { $points } Prozentpunkte genau: Es gibt zu viele Aufstellungen zum Zählen.
    }
odds-rough = Es gibt zu viele Aufstellungen zum Zählen, und die Schätzung ist zu grob für Prozente. Am besten scheint { $square }.
odds-exact =
    { $layouts ->
        [one] Genau { $layouts } Aufstellung der Flotte.
       *[other] Genau { $layouts } Aufstellungen der Flotte.
    }
odds-nothing-left = { $basis } Es gibt nichts mehr zu treffen.
odds-likeliest = { $basis } Die beste Chance hat { $square }, mit { $chance }.
odds-warming-up = Die Berechnung wird vorbereitet. Das dauert nur beim ersten Mal.
odds-key = Chance in %: * beste, !! sicher, X Treffer, # versenkt, o Wasser, . keine
odds-key-rough = * bester Tipp, ? Schiff möglich, X Treffer, # versenkt, o Wasser, . kein Schiff
error-at-shot = Schuss { $shot }: { $cause }
error-at-line-and-shot = Zeile { NUMBER($line, useGrouping: 0) } (Schuss { $shot }): { $cause }
error-shot-twice = Auf { $square } wurde schon geschossen.
error-impossible = „{ $square } { $answer }“ kann nicht stimmen. Keine Aufstellung der Flotte passt dazu.
error-impossible-after-others = „{ $square } { $answer }“ kann nicht stimmen. Keine Aufstellung der Flotte passt dazu und zu den Antworten davor.

## Hints
##
## A child reads these on a small phone, so keep them short. $square is the square to try;
## $hit_square and $squares are hits. $line_label is a row's letter or a column's number. $odds says
## whether the chances are exact or an estimate.

hint-start =
    { $odds ->
        [exact] { $square } hat die beste Chance. Fang dort an.
       *[estimate] { $square } scheint ein guter Anfang zu sein.
    }
hint-last-ship =
    { $odds ->
        [exact] Nur { FORM($ship, "der") } fehlt noch. Die beste Chance hast du auf { $square }.
       *[estimate] Nur { FORM($ship, "der") } fehlt noch. { $square } sieht dafür gut aus.
    }
hint-most-room =
    { $odds ->
        [exact] Such, wo Schiffe am meisten Platz haben: Probier { $square }.
       *[estimate] Such, wo Schiffe noch Platz haben: Probier { $square }.
    }
hint-rough = Es gibt zu viele Möglichkeiten zum Zählen. { $square } ist einen Versuch wert.
hint-checkerboard = Kein übriges Schiff ist kürzer als { $length }. Lass Lücken wie beim Schachbrett: Probier { $square }.
hint-sure = Egal wie die Schiffe liegen: Eins muss auf { $square } sein. Ein sicherer Treffer!
hint-sure-from-hit = Das Schiff von { $hit_square } muss auch auf { $square } liegen. Ein sicherer Treffer!
hint-sure-from-ship = { FORM($ship, "Der") } von { $hit_square } muss auch auf { $square } liegen. Ein sicherer Treffer!
hint-between = Du hast { FORM($ship, "den") } auf { $squares } getroffen. { $square } dazwischen ist ein sicherer Treffer!
hint-ship-along =
    { $line ->
        [row] Deine Treffer zeigen: { FORM($ship, "Der") } liegt in Reihe { $line_label }. Probier { $square }.
       *[column] Deine Treffer zeigen: { FORM($ship, "Der") } liegt in Spalte { $line_label }. Probier { $square }.
    }
hint-only-room =
    { $line ->
        [row] { FORM($ship, "Der") } von { $hit_square } hat nur in Reihe { $line_label } Platz: Probier { $square }.
       *[column] { FORM($ship, "Der") } von { $hit_square } hat nur in Spalte { $line_label } Platz: Probier { $square }.
    }
hint-beside-ship = Du hast { FORM($ship, "den") } auf { $hit_square } getroffen. Probier { $square }, gleich daneben.
hint-beside-hit = Das Schiff von { $hit_square } geht vielleicht auf { $square } weiter, gleich daneben.
hint-hits-along = Deine Treffer auf { $squares } sind vielleicht ein Schiff. Bleib auf der Linie: Probier { $square }.
hint-beyond-ship = { FORM($ship, "Der") } von { $hit_square } kann bis { $square } reichen, ein anderes Schiff auch. Das ist besser als { $near_square }.
hint-beyond-hit = Das Schiff von { $hit_square } kann bis { $square } reichen, ein anderes auch. Das ist besser als { $near_square }.
error-nothing-to-find = Das Spiel ist vorbei. Es gibt nichts mehr zu finden.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = Ein sicherer Treffer.
review-comment-best = Die beste Chance auf dem Spielfeld.
review-comment-best-ship = Die beste Chance auf dem Spielfeld, im Anschluss an den Treffer auf { FORM($ship, "den") }.
review-comment-sound = Ein gut gewählter Schuss.
review-comment-sound-ship = Eine gute Fortsetzung nach dem Treffer auf { FORM($ship, "den") }.
review-comment-unsure = Die Chancen sind zu ungenau, um diesen Schuss zu bewerten.
review-comment-no-room = Dort konnte kein Schiff liegen.
review-comment-touching = Ein Schiff dort würde das getroffene auf { $hit_square } berühren, und das dürfen Schiffe nicht.
review-comment-diagonal = Das war schräg neben dem Treffer auf { $hit_square }, aber Schiffe liegen nur waagerecht oder senkrecht.
review-comment-off-line = Das war nicht auf der Linie der Treffer auf { $squares }.
review-comment-followed-ship = Das ging dem Treffer auf { FORM($ship, "den") } nach, aber { $square } hatte eine viel bessere Chance.
review-comment-followed-hit = Das ging einem Treffer nach, aber { $square } hatte eine viel bessere Chance.
review-comment-left-sure = Auf { $square } wäre ein Treffer sicher gewesen.
review-comment-left-ship = { FORM($ship, "Der") } war getroffen, aber nicht versenkt. Darum hatte { $square } eine viel bessere Chance.
review-comment-left-hit = Durch den Treffer auf { $hit_square } hatte { $square } eine viel bessere Chance.
review-comment-crowded = Das war direkt neben einem Fehlschuss. Auf { $square } hatten Schiffe mehr Platz.
review-comment-tight = Auf { $square } hatten Schiffe mehr Platz.
review-no-shots = Es ist kein Schuss gefallen.
review-skill = Gut gewählte Schüsse: { $sound } von { $count }.
review-skill-unsure = { review-skill } Es gab zu wenige schwere Entscheidungen, um viel zu sagen.
review-skill-estimated =
    { $unsure ->
        [one] { review-skill } { $unsure } weiterer ließ sich nicht bewerten.
       *[other] { review-skill } { $unsure } weitere ließen sich nicht bewerten.
    }
review-skill-unknown = Die Chancen sind zu ungenau für eine Wertung.
review-luck = { $hits } Treffer. Mit normalem Glück wären es { NUMBER($expected, minimumFractionDigits: 1) }.
review-luck-estimated = { $hits } Treffer. Mit normalem Glück wären es etwa { $expected }.
review-luck-unknown = { $hits } Treffer. Die Chancen sind zu ungenau, um das Glück zu messen.
review-hiding =
    { $verdict ->
        [good] Der Kapitän versenkt diese Flotte mit etwa { $shots } Schüssen, eine zufällig verteilte mit { $usual }: ein gutes Versteck.
        [easy] Der Kapitän versenkt diese Flotte mit etwa { $shots } Schüssen, eine zufällig verteilte mit { $usual }: ein leicht zu findendes Versteck.
       *[average] Der Kapitän versenkt diese Flotte mit etwa { $shots } Schüssen, eine zufällig verteilte mit { $usual }: ein mittelgutes Versteck.
    }

## `redpeg review`

review-text-heading = Schüsse von { $name }
review-text-heading-estimated = Schüsse von { $name } (~ heißt geschätzt, ? heißt zu ungenau für eine Zahl)
review-text-shot = Schuss
review-text-answer = Antwort
review-text-chance = Chance
review-text-best = Optimal
review-text-verdict = Urteil
review-text-lesson = Lektion
review-text-fleet = Flotte
review-text-result =
    { $result ->
        [miss] Wasser
        [hit] Treffer
       *[sunk] versenkt
    }
review-text-titled = { $title }. { $text }
review-text-scored = { $title }, { $score } von 100. { $text }

## Lessons
##
## They may be of either player, so they never say "you". $square and $number are those of one of
## the $count shots.

lesson-title-no-room = Prüfen, ob ein Schiff passt
lesson-fault-no-room =
    { $count ->
        [one] { $count } Schuss ging dorthin, wo kein Schiff liegen konnte ({ $square }, Schuss { $number }). Erst die Lücke abzählen und überlegen, welche Schiffe noch fehlen.
       *[other] { $count } Schüsse gingen dorthin, wo kein Schiff liegen konnte (etwa { $square }, Schuss { $number }). Erst die Lücke abzählen und überlegen, welche Schiffe noch fehlen.
    }
lesson-title-touching = Schiffe dürfen sich nicht berühren
lesson-fault-touching =
    { $count ->
        [one] { $count } Schuss ging dorthin, wo ein Schiff ein anderes berührt hätte ({ $square }, Schuss { $number }). Das Wasser rund um ein Schiff auslassen.
       *[other] { $count } Schüsse gingen dorthin, wo ein Schiff ein anderes berührt hätte (etwa { $square }, Schuss { $number }). Das Wasser rund um ein Schiff auslassen.
    }
lesson-title-left-sure = Sichere Treffer mitnehmen
lesson-fault-left-sure =
    { $count ->
        [one] { $count } schwacher Schuss ließ einen sicheren Treffer liegen ({ $square }, Schuss { $number }). Muss ein Schiff auf einem Feld liegen, gehört der nächste Schuss dorthin.
       *[other] { $count } schwache Schüsse ließen einen sicheren Treffer liegen (etwa { $square }, Schuss { $number }). Muss ein Schiff auf einem Feld liegen, gehört der nächste Schuss dorthin.
    }
lesson-title-left-wounded = Einem Treffer nachgehen
lesson-fault-left-wounded =
    { $count ->
        [one] { $count } schwacher Schuss ging woandershin, obwohl noch ein Treffer offen war ({ $square }, Schuss { $number }). Nach einem Treffer die Felder daneben probieren.
       *[other] { $count } schwache Schüsse gingen woandershin, obwohl noch ein Treffer offen war (etwa { $square }, Schuss { $number }). Nach einem Treffer die Felder daneben probieren.
    }
lesson-title-off-line = Schiffe sind gerade
lesson-fault-off-line =
    { $count ->
        [one] { $count } schwacher Schuss lag nah an einem Treffer, aber nicht auf der Linie ({ $square }, Schuss { $number }). Ein Schiff liegt waagerecht oder senkrecht, also auf der Linie der Treffer bleiben.
       *[other] { $count } schwache Schüsse lagen nah an einem Treffer, aber nicht auf der Linie (etwa { $square }, Schuss { $number }). Ein Schiff liegt waagerecht oder senkrecht, also auf der Linie der Treffer bleiben.
    }
lesson-title-wrong-end = An die Länge des Schiffs denken
lesson-fault-wrong-end =
    { $count ->
        [one] { $count } schwacher Schuss ging einem Treffer in die weniger wahrscheinliche Richtung nach ({ $square }, Schuss { $number }). Abzählen, wie viel vom Schiff fehlt, und die Seite probieren, wo es Platz hat.
       *[other] { $count } schwache Schüsse gingen einem Treffer in die weniger wahrscheinliche Richtung nach (etwa { $square }, Schuss { $number }). Abzählen, wie viel vom Schiff fehlt, und die Seite probieren, wo es Platz hat.
    }
lesson-title-crowded = Lücken zwischen Schüssen lassen
lesson-fault-crowded =
    { $count ->
        [one] { $count } schwacher Schuss suchte direkt neben einem Fehlschuss ({ $square }, Schuss { $number }). Besser verteilen, wie die dunklen Felder auf dem Schachbrett.
       *[other] { $count } schwache Schüsse suchten direkt neben einem Fehlschuss (etwa { $square }, Schuss { $number }). Besser verteilen, wie die dunklen Felder auf dem Schachbrett.
    }
lesson-title-tight = Erst im offenen Meer suchen
lesson-fault-tight =
    { $count ->
        [one] { $count } schwacher Schuss suchte dort, wo Schiffe wenig Platz hatten ({ $square }, Schuss { $number }). Erst die großen freien Flächen probieren, dann die kleinen Lücken.
       *[other] { $count } schwache Schüsse suchten dort, wo Schiffe wenig Platz hatten (etwa { $square }, Schuss { $number }). Erst die großen freien Flächen probieren, dann die kleinen Lücken.
    }
lesson-title-following = An Treffern drangeblieben
lesson-praise-following = Schüsse, die einem Treffer nachgingen, wenn einer offen war: { $good } von { $count }.
lesson-title-searching = Gut gesucht
lesson-praise-searching = Gut gewählte Schüsse bei der Suche: { $good } von { $count }.
lesson-title-no-waste = Jeder Schuss hatte eine Chance
lesson-no-waste = Jeder hätte ein Schiff finden können.

## A player's habits. $games is at least 3, and $count at least 2.

habit-ships =
    { $trait ->
        [edge] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe am Rand.
        [inland] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe nicht am Rand.
        [middle] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe in der Mitte.
        [top] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe in der oberen Hälfte.
        [bottom] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe in der unteren Hälfte.
        [left] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe in der linken Hälfte.
        [right] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe in der rechten Hälfte.
        [across] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe waagerecht.
        [down] In { $games } Spielen lagen { $count } deiner { $ships } Schiffe senkrecht.
        [apart] In { $games } Spielen berührten { $count } deiner { $ships } Schiffe kein anderes Schiff.
       *[bunched] In { $games } Spielen berührten { $count } deiner { $ships } Schiffe ein anderes Schiff.
    }
habit-same-place = In { $count } von { $games } Spielen hast du { FORM($ship, "deinen") } an derselben Stelle versteckt.
habit-same-fleet = In { $count } von { $games } Spielen hast du alle Schiffe an denselben Stellen versteckt.
habit-first-square = In { $count } von { $games } Spielen ging dein erster Schuss auf { $square }.
habit-first-shot =
    { $area ->
        [corner] In { $count } von { $games } Spielen ging dein erster Schuss in eine Ecke.
        [edge] In { $count } von { $games } Spielen ging dein erster Schuss an den Rand.
        [middle] In { $count } von { $games } Spielen ging dein erster Schuss in die Mitte.
        [top] In { $count } von { $games } Spielen ging dein erster Schuss in die obere Hälfte.
        [bottom] In { $count } von { $games } Spielen ging dein erster Schuss in die untere Hälfte.
        [left] In { $count } von { $games } Spielen ging dein erster Schuss in die linke Hälfte.
       *[right] In { $count } von { $games } Spielen ging dein erster Schuss in die rechte Hälfte.
    }
habit-left-alone =
    { $area ->
        [edge] In { $count } von { $games } Spielen ging keiner deiner ersten { $shots } Schüsse an den Rand.
        [middle] In { $count } von { $games } Spielen ging keiner deiner ersten { $shots } Schüsse in die Mitte.
        [top] In { $count } von { $games } Spielen ging keiner deiner ersten { $shots } Schüsse in die obere Hälfte.
        [bottom] In { $count } von { $games } Spielen ging keiner deiner ersten { $shots } Schüsse in die untere Hälfte.
        [left] In { $count } von { $games } Spielen ging keiner deiner ersten { $shots } Schüsse in die linke Hälfte.
       *[right] In { $count } von { $games } Spielen ging keiner deiner ersten { $shots } Schüsse in die rechte Hälfte.
    }

## Learning by doing
##
## The reader is a child who can just read: use few, short words. Gold squares are lit on the grid.

learn-title = Spielen lernen
learn-about = Vier kurze Spiele. Du kannst nicht verlieren!
learn-start = Los
learn-next = Weiter
learn-skip = Auslassen
learn-again = Noch mal
learn-play = Jetzt spielen
learn-number = Lektion { $number } von { $total }
learn-finished = Geschafft
learn-gold = Gold
learn-unknown = Die Lektion { $text } gibt es nicht.

learn-tap-gold = Tippe auf ein goldenes Feld.
learn-tried = Da ist schon ein Stecker.
learn-miss = Wasser. Macht nichts!
learn-hit = Treffer!
learn-next-ship = Versenkt! Hier ist ein neuer Treffer, auf { $square }.
learn-all-sunk = Du hast alle versenkt!

learn-title-checkerboard = Felder auslassen
learn-checkerboard-start =
    { $count ->
        [one] Finde { $count } Schiff. Es passt nicht zwischen die goldenen Felder.
       *[other] Finde { $count } Schiffe. Sie passen nicht zwischen die goldenen Felder.
    }
learn-checkerboard-found =
    { $count ->
        [0] Du hast alle gefunden!
        [one] Treffer! Finde noch { $count } Schiff.
       *[other] Treffer! Finde noch { $count } Schiffe.
    }
learn-checkerboard-found-already = Das Schiff hast du schon.
learn-checkerboard-skip = Das Feld kannst du auslassen.
learn-checkerboard-done = Such wie auf einem Schachbrett. So sparst du das halbe Meer!

learn-title-follow = Folge dem Treffer
learn-follow-start = Ein roter Stecker ist ein Treffer!
learn-follow-beside = Tippe neben { $square }: oben, unten, links oder rechts.
learn-follow-row = Das Schiff liegt quer. Tippe auf das nächste Feld in der Reihe.
learn-follow-column = Das Schiff geht von oben nach unten. Tippe auf das nächste Feld in der Spalte.
learn-follow-other-end = Probier das andere Ende.
learn-follow-straight = Schiffe liegen nie schräg.
learn-follow-off-line = Schiffe haben keinen Knick.
learn-follow-too-far = Bleib neben dem Treffer.
learn-follow-done = Schieß direkt neben einen Treffer. Folge dann der Linie.

learn-title-name = Nutze den Namen
learn-name-start = Ein Treffer verrät, wie das Schiff heißt.
learn-name-fit =
    { $length ->
        [one] { FORM($ship, "Der") } ist { $length } Feld lang. Tippe, wo genug Platz ist.
       *[other] { FORM($ship, "Der") } ist { $length } Felder lang. Tippe, wo genug Platz ist.
    }
learn-name-more = { FORM($ship, "Der") } sinkt nach { $length } Treffern. Finde noch { $count }.
learn-name-too-long = { FORM($ship, "Der") } ist zu lang für diese Richtung.
learn-name-not-there = { FORM($ship, "Der") } kann da nicht sein.
learn-name-done = Der Name verrät, wie lang ein Schiff ist und wo es Platz hat.

learn-title-spread = Halte Abstand
learn-spread-start = Das sind deine Schiffe. Eins ist getroffen!
learn-spread-fire = Der nächste Schuss landet daneben. Tippe auf ein goldenes Feld.
learn-spread-found = Oh nein! Das hat auch { FORM($ship, "deinen") } getroffen.
learn-spread-move = Schieb { FORM($ship, "den") } weg. Tippe ins freie Meer.
learn-spread-moved = Gut! Jetzt ist genug Platz.
learn-spread-too-close = Da würde { FORM($ship, "der") } ein Schiff berühren.
learn-spread-apart = Kein Schiff berührt ein anderes!
learn-spread-done = Jetzt kann ein Schuss neben ein Schiff kein anderes treffen.

## Practising mistakes

practise-title = Aus Fehlern lernen
practise-number = Übung { $number } von { $total }
practise-leave = Üben beenden
practise-task = Schuss { $number } ging auf { $square }. Finde ein besseres Feld.
practise-choose = Prüfe { $square }
practise-aiming = Du zielst auf { $square }. Zum Probieren noch mal wählen.
practise-checking = Wird geprüft…
practise-warming-up = Der Trainer wärmt sich auf…
practise-verdict =
    { $verdict ->
        [best] Ja!
        [good] Ja!
        [unsure] Das könnte gehen.
       *[other] Das nicht.
    }
practise-again = Noch mal
practise-next = Weiter
practise-skip = Auslassen
practise-none = Der Trainer hat in diesem Spiel keinen vergeudeten Schuss zum Üben gefunden.
practise-result = Im ersten Versuch verbessert: { $count } von { $total }.
practise-restart = Noch mal üben
practise-to-review = Zur Analyse
practise-to-history = Zu „Meine Spiele“

## The coach over many games. $file names a record.

summary-skipped = { $file } wird ausgelassen. { $cause }
summary-no-records = Es gibt kein Protokoll zum Analysieren. Protokolle in einem Ordner enden auf .txt.
summary-no-player = In diesen Protokollen heißt niemand { $text }. Es gibt { $names }.
summary-results = Spiele: { $games }. Gewonnen: { $won }. Verloren: { $lost }.
summary-forfeits = Durch Disqualifikation verloren: { $count }. Das erste ist { $file }: { $cause }
summary-shots-to-win = Schüsse bis zum Versenken der Flotte, im Schnitt der gewonnenen Spiele: { $shots }.
summary-shots-to-lose = Schüsse der Gegenseite, im Schnitt der verlorenen Spiele: { $shots }.
summary-same-fleet = Spiele mit genau derselben Flotte: { $count }. Ein Gegner kann lernen, wo sie liegt.
summary-reviewed =
    { $count ->
        [one] Der Trainer hat { $count } Spiel gelesen.
       *[other] Der Trainer hat { $count } Spiele gelesen.
    }
summary-lesson = { $title }. { $text } Spiele mit so einem Schuss: { $games }. Das Beispiel ist aus { $file }.
summary-no-lessons = Der Trainer hat keine Gewohnheit gefunden, die viele Schüsse kostet.

## Nemesis, the opponent who learns

nemesis-studied =
    { $count ->
        [0] Nemesis erinnert sich an kein Spiel wie dieses.
        [one] Nemesis erinnert sich an 1 Spiel wie dieses.
       *[other] Nemesis erinnert sich an { $count } Spiele wie dieses.
    }
nemesis-too-few = Das reicht nicht, um eine Gewohnheit zu erkennen.
nemesis-no-habit = Sie hat bei dir keine Gewohnheit gefunden.
nemesis-remembers =
    { $count ->
        [0] Nemesis erinnert sich an keins deiner Spiele.
        [one] Nemesis erinnert sich an eins deiner Spiele.
       *[other] Nemesis erinnert sich an { $count } deiner Spiele.
    }
nemesis-forget = Vergessen lassen
nemesis-forget-title = Soll Nemesis vergessen?
nemesis-forget-title-of = Soll Nemesis { $name } vergessen?
nemesis-forget-detail = Sie vergisst alle Spiele, die du beendet hast. Ein begonnenes Spiel geht weiter wie bisher.
nemesis-forget-yes = Vergessen
nemesis-forget-no = Behalten
nemesis-forgotten = Nemesis hat deine beendeten Spiele vergessen.
nemesis-how-to-forget = Schreib „vergiss mich“, damit sie vergisst.
error-memory-damaged = Spiel { $number } im Gedächtnis von Nemesis ist beschädigt. Lass Nemesis vergessen und versuch es noch mal. { $cause }
terminal-error-memory-unreadable = Das Gedächtnis von Nemesis, { $file }, ist beschädigt oder aus einem neueren Redpeg. Zum Löschen: redpeg play --forget-me
terminal-error-memory-unwritten = Das Gedächtnis von Nemesis, { $file }, ließ sich nicht ändern: { $cause }
terminal-error-memory-elsewhere = Zu vergessen gibt es hier nur in einem Spiel gegen Nemesis auf diesem Computer etwas.

## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, and otherwise "other".

terminal-title = { $game } gegen { $name }
terminal-title-shared = { $game }, { $name } gegen { $other_name }
terminal-unnamed-friend = Gast
terminal-full-stop = { $words }.
terminal-label = { $label }:

terminal-typed =
    { $command ->
        [help] hilfe
        [quit] ende, beenden
        [menu] menü, menue
        [yes] ja
        [no] nein
        [resume] weiter, fortsetzen
        [new] neu
        [forget] vergiss, vergessen
        [ready] fertig, bereit
        [shuffle] mischen
        [rotate] drehen
        [next] nächstes, naechstes
        [previous] voriges
        [across] waagerecht, waagrecht, quer
        [down] senkrecht, runter
        [fire] feuer, schuss
        [hint] tipp
        [resign] aufgeben
        [rematch] revanche
        [save] speichern
        [say] sag, sage, sagen
        [claim] sieg, einfordern
        [delete] löschen, loeschen
        [hits] treffer
        [row] reihe, zeile
        [column] spalte
        [look] feld, schau
        [ships] schiffe
        [fleet] flotte
        [last] zuletzt
        [log] verlauf
        [grid] spielfeld, spielfelder, meer
        [rules] regeln
        [score] stand, spielstand
       *[record] protokoll
    }

## The terminal: turns and results

terminal-place = Stell deine Flotte auf.
terminal-place-named = { $name }, stell deine Flotte auf.
terminal-fire-at = Feuer auf:
terminal-hint = { $advice } Chance auf { $square }: { $chance }.
terminal-hint-estimated = { $advice } Chance auf { $square }: etwa { $chance }.
terminal-hint-progress = Der Trainer wärmt sich auf: { $percent } % geschafft.
terminal-hint-rough = { $advice } Die Chancen sind zu ungenau für eine Zahl.
terminal-afloat =
    { $who ->
        [you] Deine Schiffe: noch { $count } von { $total }
       *[other] { $name }: noch { $count } von { $total }
    }
terminal-afloat-untold = { $name } sagt nie „versenkt“
terminal-forfeits = { $name } ist disqualifiziert
terminal-tally =
    { $shots ->
        [0] { $name }: keine Schüsse.
        [one] { $name }: { $hits } Treffer mit { $shots } Schuss, { $share }.
       *[other] { $name }: { $hits } Treffer mit { $shots } Schüssen, { $share }.
    }
terminal-score =
    { $who ->
        [you] Du { $wins }, { $other_name } { $other_wins }
       *[other] { $name } { $wins }, { $other_name } { $other_wins }
    }
terminal-score-line = Stand: { $score }.
terminal-round-score = Runde { $round }: { $score }
terminal-new-round = Runde { $round }. { terminal-score-line }
terminal-saved = Protokoll als { $file } gespeichert. Probier: redpeg review { $file }
terminal-game-kept = Das Spiel bleibt gespeichert. Mit redpeg play geht es weiter.

## The terminal: a friend on a server

terminal-invite-from = Eine Einladung von { $name }
terminal-rematch-offered = Du hast eine Revanche angeboten.
terminal-claim-now = Du kannst jetzt den Sieg einfordern: Schreib „sieg“.
terminal-reconnected = Wieder verbunden.
terminal-rematch-declined = { $name } will jetzt keine Revanche.
terminal-opponent-deleted = { $name } hat dieses Spiel gelöscht. Eine Revanche geht nicht mehr.
terminal-clock =
    { $who ->
        [you] Restzeit für deinen Zug: { $time }.
       *[other] Restzeit für den Zug von { $name }: { $time }.
    }
terminal-out-of-time = Deine Zeit ist um. Du kannst noch spielen, bis { $name } den Sieg einfordert.
terminal-invite-code = Dein Gast tritt mit dem Code { $code } bei, unter { $address }
terminal-invite-link = Oder schick { $link }
terminal-invite-only-here = Nur dieser Computer kommt dorthin. Das änderst du dort unter „{ setup-friend }“.
terminal-waiting-to-join = Warten, bis dein Gast beitritt.
terminal-delete-title = Dieses Spiel löschen?
terminal-delete-for-good = Es lässt sich nicht zurückholen.
terminal-delete-your-copy = Du kannst es nicht mehr öffnen. Habt ihr es beide gelöscht, ist es ganz weg.
terminal-delete-resigns = Dann gewinnt { $name }, und du kannst es nicht mehr öffnen.
terminal-delete-it = Löschen
terminal-deleted = Das Spiel ist gelöscht.

## The terminal: games to resume. $title is terminal-title or terminal-invite-from.

terminal-bookmark =
    { $count ->
        [one] { $title }, nach { $count } Schuss
       *[other] { $title }, nach { $count } Schüssen
    }
terminal-bookmark-remote =
    { $count ->
        [one] { $title } auf { $address }, nach { $count } Schuss
       *[other] { $title } auf { $address }, nach { $count } Schüssen
    }
terminal-unfinished-game = Offenes Spiel { $number }: { $game }.
terminal-ask-resume = Schreib weiter, neu oder vergiss (verwirft es).
terminal-pick-by-number = Eine Zahl nach „weiter“ oder „vergiss“ wählt ein Spiel.
terminal-no-such-game = Ein Spiel mit dieser Nummer gibt es nicht.
terminal-new-game-instead = Das ist ein neues Spiel. Das offene bleibt gespeichert.
terminal-resumed = Das Spiel geht weiter, wo es aufgehört hat.

## The terminal: the plain game, line by line

terminal-grid-size = Das Spielfeld reicht von { SQUARE("A-1") } bis { $last_square }.
terminal-type-help = Schreib „hilfe“ für die Befehle.
terminal-plain-help =
    { SQUARE("D-4") }: auf dieses Feld schießen. Geht auch klein und ohne Strich.
    tipp: ein gutes Feld, und warum.
    treffer: deine Treffer auf Schiffe, die noch schwimmen.
    reihe { SQUARE("D") }, spalte 4: deine Stecker auf dieser Linie. feld { SQUARE("D-4") }: ein Feld.
    schiffe: die Schiffe, die auf jeder Seite noch schwimmen.
    flotte: wo deine Schiffe liegen und wo sie getroffen sind.
    zuletzt: noch mal die letzten Schüsse. verlauf: alle Schüsse.
    spielfeld: ein Bild beider Spielfelder.
    regeln, stand.
    Beim Aufstellen: fertig, mischen oder ein Schiff und sein Platz, etwa U-Boot { SQUARE("A-1") } { SQUARE("A-3") }, U-Boot { SQUARE("A-1") } senkrecht oder U-Boot { SQUARE("A-1") } waagerecht.
    Mit jemandem in der Ferne: sag guter Schuss, sieg (den Sieg einfordern).
    Gegen Nemesis: vergiss mich.
    Nach dem Spiel: revanche, protokoll, speichern (auch mit Dateiname).
    aufgeben: verloren geben. löschen: das Spiel für immer entfernen. ende: erst mal aufhören; das Spiel bleibt gespeichert.
terminal-shuffled = Deine Flotte, gemischt:
terminal-ask-placing = Schreib fertig, mischen oder ein Schiff und seinen Platz:
terminal-ready-first = Schreib zuerst „fertig“, wenn dir deine Flotte so gefällt.
terminal-pass-then-enter = Gib die Tastatur an { $name } und drück dann Enter.
terminal-ask-yes-or-no = { $question } Schreib ja oder nein:
terminal-nothing-done = Das Spiel bleibt, wie es war.
terminal-ask-after-game = Schreib revanche, speichern oder ende:
terminal-ask-after-last-game = Schreib speichern, löschen oder ende:
terminal-fires =
    { $who ->
        [you] Du schießt auf { $square }. { $answer }
       *[other] { $name } schießt auf { $square }. { $answer }
    }
terminal-run = { $first_square } bis { $last_square }. { $answer }
terminal-not-tried = Noch kein Schuss.
terminal-water = Wasser, neben einem versenkten Schiff.
terminal-no-live-hits = Du hast keinen Treffer auf einem Schiff, das noch schwimmt.
terminal-give-row = Gib eine Reihe von { $first } bis { $last } an.
terminal-give-column = Gib eine Spalte von { $first } bis { $last } an.
terminal-ships-afloat = { $ships }.
terminal-ship-at = { $ship }, { $square }.
terminal-ship-sunk = Versenkt.
terminal-ship-hit-at = Getroffen auf { $squares }.

## The terminal: the full-screen game

terminal-opening = Das Spiel wird geöffnet...
terminal-home-resume = Weiterspielen
terminal-home-opponent = Neues Spiel gegen
terminal-home-shared = Jemanden hier
terminal-home-shared-summary = Zwei wechseln sich an dieser Tastatur ab.
terminal-home-own-bot = Dein eigener Bot.
terminal-home-rules = Regeln
terminal-first-opponent = Gegenüber
terminal-home-start = Neues Spiel starten
terminal-forget-title = Dieses Spiel vergessen?
terminal-forget-it = Vergessen
terminal-placing-help = Pfeile bewegen das goldene Schiff. Oder zieh eins; ein weiterer Klick dreht es. Oder schreib: U-Boot { SQUARE("A-1") } senkrecht
terminal-fleet-ready = Diese Flotte kann auslaufen.
terminal-cover-fired = Schüsse von { $name }
terminal-cover-no-peeking = { $name }, nicht gucken!
terminal-cover-press-space = { $name }, drück die Leertaste, wenn nur du hinsiehst.
terminal-say-nothing = Esc: nichts sagen.

terminal-help-goal = Versenk zuerst alle fremden Schiffe.
terminal-help-back = Zurück zum Spiel
terminal-legend-miss = Wasser
terminal-legend-hit = Treffer, oder Schiffskürzel
terminal-legend-latest = letzter Schuss auf dich
terminal-topic-aim = Zielen:
terminal-how-to-aim = Pfeiltasten, Maus, oder schreib ein Feld wie { SQUARE("D-4") }.
terminal-topic-fire = Feuer:
terminal-how-to-fire = Enter oder Klick. Der goldene Rahmen zeigt, wer beschossen wird.
terminal-topic-place = Setzen:
terminal-how-to-place = Tab wählt ein Schiff, Pfeile bewegen es, die Leertaste dreht es. Oder zieh es, schreib ein Feld dafür oder U-Boot { SQUARE("A-1") } { SQUARE("A-3") }.
terminal-topic-hint = Tipp:
terminal-how-to-hint = Zeigt für jedes Feld die Chance auf ein Schiff, in Prozent.
terminal-topic-type = Befehle:
terminal-how-to-type = tipp, mischen, drehen, fertig, aufgeben, revanche, speichern, sag, sieg, löschen, hilfe, menü, ende.
terminal-topic-leave = Ende:
terminal-how-to-leave = Jederzeit. Das Spiel wird dir beim nächsten Mal angeboten.

## The terminal: the bottom line, where seven keys and what they do must fit in 80 columns

terminal-cap-enter = Enter
terminal-cap-tab = Tab
terminal-cap-space = Leer
terminal-cap-escape = Esc
terminal-cap-delete = Entf
terminal-key-next-box = Weiter
terminal-key-forget = Vergessen
terminal-key-next-ship = Schiff
terminal-key-rotate = Drehen
terminal-key-fire = Feuer
terminal-key-say = Sagen
terminal-key-save = Speichern
terminal-key-uncover = Aufdecken
terminal-key-help = Hilfe
terminal-key-menu = Menü
terminal-key-quit = Ende

## The terminal: errors

terminal-error-command = { $typed } ist kein Feld und kein Befehl. Hilfe gibt es mit F1.
terminal-error-plain-command = { $typed } ist kein Feld und kein Befehl. Gib einen Buchstaben und eine Zahl an, etwa { SQUARE("D-4") }, oder schreib „hilfe“.
terminal-error-overhang-across = { FORM($ship, "Der") } würde von { $square } aus waagerecht über den Rand ragen.
terminal-error-overhang-down = { FORM($ship, "Der") } würde von { $square } aus senkrecht über den Rand ragen.
terminal-error-not-placed = Die Flotte ließ sich nicht aufstellen. Der Schuss wurde nicht abgegeben.
terminal-error-placing-over = Das gehört zum Aufstellen, und das ist in dieser Runde vorbei.
terminal-error-no-friend = Es spielt niemand in der Ferne mit, dem du das sagen könntest.
terminal-error-reaction = Schreib „sag“, dann { OR($choices) }.
terminal-error-cannot-write = { $file } lässt sich nicht schreiben: { $cause }. Schreib „speichern“ und einen anderen Namen.
terminal-error-file-name = { $file } lässt sich nicht schreiben: Das ist kein Dateiname. Schreib „speichern“ und einen anderen Namen.
terminal-error-file-exists = { $file } gibt es schon. Schreib „speichern“ und einen anderen Namen.
terminal-error-game-gone = Dieses Spiel ist nicht mehr da.
terminal-error-opponent = { $cause } Für zwei an dieser Tastatur gib human an.
terminal-error-bot-missing = Der Bot dieses Spiels braucht { $file }, aber die Datei fehlt gerade.
terminal-error-bad-bot = { $name } kann nicht spielen. { $cause }
terminal-error-link-with-options = Ein Link hat sein eigenes Spiel: Lass --rules, --vs, --first und --seed weg.
terminal-error-server-with-options = Auf einem Server spielst du gegen einen Menschen: Lass --vs und --seed weg.
terminal-error-bad-address = Das ist keine Serveradresse. Gib eine wie 192.168.1.20:8765 oder games.example.org an.
terminal-error-code = Um mit Code beizutreten, gib seine acht Buchstaben und Ziffern an und die Adresse, die dein Gegenüber daneben sieht, etwa so: redpeg play KQ7M-3XTR --server 192.168.1.20:8765
terminal-error-watch-link = Dieser Link ist zum Zuschauen. Öffne ihn in einem Browser.
terminal-error-bad-link = Das ist kein Redpeg-Link. Setz den ganzen Link in Anführungszeichen, etwa "http://192.168.1.20:8765/#/join/...". Einen Gegner wählst du mit --vs.
terminal-error-unreachable = { $address } ist nicht erreichbar: { $cause }.
terminal-error-no-response = { $address } ist nicht erreichbar: Es kam keine Antwort.
terminal-error-server-failed = { $address } ist nicht erreichbar: Die Antwort war { $status }.
terminal-error-older-server = Auf diesem Server läuft ein älteres Redpeg. Spiel im Browser oder bitte darum, dass er aktualisiert wird.
terminal-error-bad-server = Die Antwort des Servers ergibt keinen Sinn. Ist das ein Redpeg-Server?

## The solver, on the static site

error-solver-download = Der Trainer wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
presence-downloading = { $name } wärmt sich auf. Beim ersten Mal ist Internet nötig
table-page-downloading = { FORM($bot, "Der") } wärmt sich auf. Beim ersten Mal ist dafür Internet nötig.

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Versteck zuerst deine Schiffe.
error-not-their-turn = Du bist dran, nicht dein Gegenüber.
error-called-already = { $square } wurde schon angesagt: { $answer } Dein Gegenüber darf noch mal.
error-never-called = Dein Gegenüber hat { $square } nicht angesagt.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = Mit Ansage
calls-summary = Deine Schiffe sind auf diesem Gerät. Spiel, mit wem du willst, am Tisch oder am Telefon.
calls-setup-about = Dein Gegenüber braucht ein eigenes Handy, das Brettspiel oder Papier. Ihr müsst beide dasselbe Spiel wählen.
calls-setup-first = Sprecht euch ab. Eine Seite wählt „{ setup-first-me }“, die andere „{ setup-first-friend }“.
calls-setup-first-missing = Wähle zuerst, wer anfängt.

calls-show-ocean = Mein Meer
calls-show-target = Fremdes Meer
calls-ocean-private = Lass niemanden deine Schiffe sehen.
calls-they = Gegenüber
calls-how-to-listen = Tippe auf das angesagte Feld.
calls-go-check = Du musst eine Antwort im fremden Meer prüfen.

calls-confirm = Ansage: { $square }
calls-confirm-move = Auf { $square } versetzen
calls-sending = Wird markiert…
calls-pick-first = Wähle zuerst das angesagte Feld.
calls-aiming = { $square } ist gewählt. Wähle es noch mal, wenn das die Ansage ist.
calls-type = Ansage eingeben
calls-type-button = Setzen

calls-say = Sag
calls-say-aloud = Dein Gegenüber sagt { $square }. Sag: { $answer }
calls-say-called = Gegenüber sagt { $square }.
calls-say-next = Tippe dann auf die nächste Ansage.
calls-say-next-button = Nächste Ansage
calls-say-my-turn = Ich bin dran
calls-say-finish = Beenden

calls-already = Schon angesagt
calls-already-keep = Deine Antwort: { $answer } Dein Gegenüber darf noch mal.
calls-move = Versetzen
calls-take-back = Zurücknehmen
calls-taken-back = { $square } ist zurückgenommen.
calls-tell-them = Sag auch das: { $call }
calls-change-their-turn = Also ist dein Gegenüber dran.
calls-change-you-ahead =
    { $count ->
        [one] Nach der Änderung bist du { $count } Schuss voraus, also holt dein Gegenüber auf.
       *[other] Nach der Änderung bist du { $count } Schüsse voraus, also holt dein Gegenüber auf.
    }
calls-change-they-ahead =
    { $count ->
        [one] Nach der Änderung ist dein Gegenüber { $count } Schuss voraus, also holst du auf.
       *[other] Nach der Änderung ist dein Gegenüber { $count } Schüsse voraus, also holst du auf.
    }

calls-give-up = Aufgeben
calls-give-up-title = Wer gibt auf?
calls-give-up-detail = Die andere Seite gewinnt. Das lässt sich nicht zurücknehmen.
calls-give-up-me = Ich
calls-give-up-them = Mein Gegenüber
calls-they-won = Dein Gegenüber gewinnt
calls-you-gave-up = Du hast aufgegeben.
calls-they-gave-up = Dein Gegenüber hat aufgegeben.
calls-next-you = Im nächsten Spiel fängst du an.
calls-next-them = Im nächsten Spiel fängt dein Gegenüber an.

## The home page, and placing

saved-outline = Gespeichertes Spiel
placing-confirmed = Deine Flotte steht.

## The static site

site-getting-ready = Das Spiel wird vorbereitet…
site-getting-solver = Trainer und Admiral machen sich bereit…
site-download-failed = Das Spiel ist noch nicht geladen. Ist das Internet an? Neuer Versuch…
site-offline = Geht auch offline
site-licences = Lizenzen
site-friend-summary = Nebeneinander oder am Telefon.
site-no-links = Hier kannst du auf zwei Arten mit Freunden spielen.
site-no-codes = Codes gehen hier nicht. Lass dir den Link schicken, oder spielt auf eine dieser Arten.
site-online = Mit Link oder Code braucht ihr Internet. Bei den anderen beiden Arten nicht.
site-online-summary = Im Internet.

## The static site: keeping games on the device. A child must be able to follow these.

storage-error-full = Dieses Gerät ist voll. Redpeg kann nichts Neues speichern. Deine Spiele sind sicher. Bitte einen Erwachsenen, Platz zu machen, und versuch es dann noch mal.
storage-error-failed = Dieser Browser lässt Redpeg gerade keine Spiele speichern oder öffnen. Versuch es noch mal. Hilft das nicht, schließ Redpeg und öffne es wieder.
storage-error-newer = Ein neueres Redpeg verwahrt deine Spiele. Schließ Redpeg überall und öffne es dann wieder.
storage-off = Dieser Browser lässt Redpeg keine Spiele speichern. Du kannst spielen, aber dein Spiel ist weg, wenn du die Seite schließt oder neu lädst.
storage-off-newer = Ein neueres Redpeg verwahrt deine Spiele. So bekommst du sie zurück: Schließ Redpeg überall und öffne es wieder, wenn das Internet an ist. Ein Spiel, das du jetzt anfängst, wird nicht gespeichert.
storage-waiting = Redpeg wartet darauf, deine Spiele zu öffnen. Ist es noch in einem anderen Tab oder Fenster offen? Dann schließ es dort.
storage-no-game = Dieses Spiel ist nicht in diesem Browser. Hast du es woanders gespielt? Dann speichere deine Spiele dort in einer Datei und lade sie hier.
keeping-home-screen = Safari kann deine Spiele löschen, wenn du eine Woche wegbleibst. Tipp auf Teilen, dann auf Zum Home-Bildschirm, und spiel dort.
keeping-home-screen-copy = Safari kann deine Spiele löschen, wenn du eine Woche wegbleibst. Speichere eine Kopie, tipp auf Teilen und Zum Home-Bildschirm, und lade sie dort.
keeping-copy = Dieser Browser verspricht nicht, deine Spiele zu behalten. Leg Redpeg auf den Startbildschirm, oder speichere eine Kopie.
keeping-save = Kopie speichern
keeping-other-folder = Auf diesem Gerät gibt es Spiele von Redpeg unter { $folder }.
keeping-bring = Hierher holen

## The static site: running the game in the browser

worker-failed = Redpeg konnte nicht starten. Prüfe, ob das Internet an ist, und versuch es noch mal.
worker-one-device = Dieses Redpeg läuft nur auf einem Gerät und kann sich mit keinem anderen verbinden.
worker-error-unexpected = In Redpeg ist etwas schiefgegangen. Bitte versuch es noch mal.

## The file that holds all of a device's games

games-file-title = Spiele speichern oder laden
games-file-about = Eine Datei enthält deine Spiele und „Meine Spiele“ von allen auf diesem Gerät. Heb sie zur Sicherheit auf, oder spiel damit auf einem anderen Gerät weiter. Beim Laden geht nie etwas verloren.
games-file-save = Spiele als Datei speichern
games-file-load = Spiele aus Datei laden
games-file-working = Einen Moment…
games-file-none = Du hast noch keine Spiele zum Speichern.
games-file-saved = Such { $file } in deinen Downloads.
games-file-lost =
    { $count ->
        [one] { $count } Sache ist beschädigt und wurde nicht gespeichert:
       *[other] { $count } Sachen sind beschädigt und wurden nicht gespeichert:
    }
games-file-lost-part =
    { $what ->
        [game] Ein Spiel
        [round] Ein Ergebnis
       *[other] Eine Tagesflotte oder das Gedächtnis von Nemesis
    }
games-file-left-out =
    { $count ->
        [one] Für dein ältestes Spiel war kein Platz in der Datei. Die Ergebnisse sind drin.
       *[other] Für deine { $count } ältesten Spiele war kein Platz in der Datei. Die Ergebnisse sind drin.
    }
games-file-added =
    { $count ->
        [one] { $count } Spiel wurde hinzugefügt.
       *[other] { $count } Spiele wurden hinzugefügt.
    }
games-file-updated =
    { $count ->
        [one] { $count } Spiel wurde auf den neuen Stand gebracht.
       *[other] { $count } Spiele wurden auf den neuen Stand gebracht.
    }
games-file-copied =
    { $count ->
        [one] { $count } Spiel lief hier anders als in der Datei. Darum hast du beide Fassungen.
       *[other] { $count } Spiele liefen hier anders als in der Datei. Darum hast du jeweils beide Fassungen.
    }
games-file-unchanged =
    { $count ->
        [one] { $count } Spiel war schon da.
       *[other] { $count } Spiele waren schon da.
    }
games-file-history-added =
    { $count ->
        [one] { $count } Ergebnis wurde zu „Meine Spiele“ hinzugefügt.
       *[other] { $count } Ergebnisse wurden zu „Meine Spiele“ hinzugefügt.
    }
games-file-all-here = Alles aus der Datei ist jetzt hier.
games-file-elsewhere =
    { $count ->
        [one] { $count } Spiel mit einem Freund geht nur auf dem Server weiter, auf dem es begann.
       *[other] { $count } Spiele mit Freunden gehen nur auf dem Server weiter, auf dem sie begannen.
    }
games-file-newer =
    { $count ->
        [one] { $count } Spiel braucht ein neueres Redpeg und wurde nicht geladen.
       *[other] { $count } Spiele brauchen ein neueres Redpeg und wurden nicht geladen.
    }
games-file-damaged =
    { $count ->
        [one] { $count } Teil der Datei ist beschädigt. Alles andere wurde geladen.
       *[other] { $count } Teile der Datei sind beschädigt. Alles andere wurde geladen.
    }
games-file-error-wrong = Das ist keine Datei mit Redpeg-Spielen. Such eine, deren Name mit redpeg-games anfängt.
games-file-error-unreadable = Die Datei ließ sich nicht lesen. Wähle sie noch mal aus.
games-file-error-damaged = Die Datei ist beschädigt oder unvollständig. Es wurde nichts geladen. Speichere sie noch mal.
games-file-error-too-new = Die Datei ist aus einem neueren Redpeg. Es wurde nichts geladen. Schließ Redpeg, öffne es wieder, wenn das Internet an ist, und versuch es noch mal.
games-file-error-too-large = Die Datei ist zu groß. Eine Datei mit Redpeg-Spielen hat höchstens { $megabytes } MB.

## My games

history-back = Zu „Meine Spiele“
history-no-round = Dieses Spiel steht auf diesem Gerät nicht in „Meine Spiele“.
error-no-player = Diesen Spieler gibt es auf diesem Gerät nicht mehr.
error-no-device = Der Server erkennt diesen Browser nicht mehr. Lade die Seite neu.
error-name-taken = { $name } spielt schon auf diesem Gerät.
error-most-players =
    { $count ->
        [one] Auf ein Gerät passt { $count } Spieler. Lösch zuerst jemanden.
       *[other] Auf ein Gerät passen { $count } Spieler. Lösch zuerst jemanden.
    }
error-device-full = „Meine Spiele“ ist voll: Es passen { $megabytes } MB hinein. Speichere deine Spiele als Datei und lösch dann einen Verlauf.

history-title = Meine Spiele
history-private = Das alles wird auf diesem Gerät gespeichert.
history-on-server = Dieser Server speichert Namen, Spiele und Ergebnisse von allen, die in diesem Browser spielen, und erkennt ihn an einem Cookie. Sonst kann sie niemand öffnen. Nach 400 Tagen ohne Besuch werden die Ergebnisse gelöscht.
history-no-cookies = Dieser Browser lehnt Cookies ab. Namen, Ergebnisse, Lektionen und Tagesflotten sind deshalb weg, wenn du die Seite schließt oder neu lädst. Ein Spiel lässt sich weiter über seine Adresse öffnen.
history-empty = Spiel ein Spiel zu Ende, dann steht es hier: deine Siege, dein Können und deine Gewohnheiten.
history-behind = Vielleicht fehlen deine neuesten Spiele. { $cause }
history-not-moved = Deine früheren Spiele sind sicher, können aber noch nicht gezeigt werden. { $cause }
history-moved-damaged =
    { $count ->
        [one] { $count } früheres Spiel war zu stark beschädigt und ist verloren.
       *[other] { $count } frühere Spiele waren zu stark beschädigt und sind verloren.
    }

history-who = Wer spielt?
history-unnamed = Ohne Namen
history-someone = jemand
history-add = Neue Person
history-give-name = Namen angeben
history-rename = Namen ändern
history-name-save = Speichern
history-name-empty = Gib einen Namen ein.
history-join-title = Bist du { $name }?
history-join-detail = { $name } spielt schon auf diesem Gerät. Eure Spiele werden für immer zusammengelegt.
history-join-yes = Ja, das bin ich
history-join-no = Nein
history-erase = Meinen Verlauf löschen
history-erase-title = Deinen Verlauf löschen?
history-erase-title-of = Den Verlauf von { $name } löschen?
history-erase-detail = Dein Name, deine Spiele, Ergebnisse, Lektionen und Tagesflotten sind dann für immer weg, auch Spiele zu zweit auf diesem Gerät. Nemesis vergisst dich. Die anderen behalten ihre Ergebnisse, und ein Freund behält euer Spiel.
history-erase-yes = Löschen
history-erased = Der Verlauf ist gelöscht.

history-next = Als Nächstes
history-next-game = { $game } gegen { FORM($bot, "den") }
history-next-play = Spielen: { $game }
history-next-first = Gut für den Anfang.
history-next-up = Du hast { FORM($bot, "den") } zuletzt öfter besiegt.
history-next-top = Du hast den stärksten Gegner zuletzt öfter besiegt.
history-next-salvo = „Klassisch“ kannst du jetzt. Probier mehrere Schüsse pro Zug.
history-next-stay = Davon hast du zuletzt { $won } von { $played } gewonnen. Gewinn drei von fünf, dann geht es weiter.

history-wins = Siege
history-wins-of = { $won } von { $played }
history-streak-last =
    { $count ->
        [one] Letzte Serie: { $count } Tag
       *[other] Letzte Serie: { $count } Tage
    }
history-streak-best =
    { $count ->
        [one] Rekord: { $count } Tag
       *[other] Rekord: { $count } Tage
    }

history-skill = Können
history-skill-none = Jedes Spiel ab { $shots } Schüssen bekommt bis zu 100 Punkte, sobald der Trainer es durchgesehen hat.
history-skill-latest = Zuletzt hattest du { $score } von 100 Punkten.
history-skill-change = Jeder Kreis ist ein Spiel. Die ersten { $count } hier haben im Schnitt { $before } von 100 Punkten, die letzten { $count } haben { $now }.
history-skill-scores = Deine Punkte von 100, die ältesten zuerst: { $scores }.
history-skill-start = Trainer nach Punkten fragen
history-skill-working =
    { $count ->
        [one] Der Trainer muss noch { $count } Spiel durchsehen…
       *[other] Der Trainer muss noch { $count } Spiele durchsehen…
    }

history-habits = Gewohnheiten
history-hiding = Meine Verstecke
history-opening = Meine ersten Schüsse
history-maps-key =
    { $count ->
        [one] Aus deinem letzten Spiel ({ $game }).
       *[other] Aus deinen letzten { $count } Spielen ({ $game }). Je größer der Punkt, desto öfter.
    }
history-map-most = Eine Karte des Spielfelds. Kein Feld kommt öfter vor als { $squares }.
history-map-empty = Eine leere Karte des Spielfelds.

history-rounds =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
history-round =
    { $result ->
        [won]
            { $opponent ->
                [bot] Sieg gegen { FORM($bot, "den") }
               *[person] Sieg gegen { $name }
            }
       *[lost]
            { $opponent ->
                [bot] Verloren gegen { FORM($bot, "den") }
               *[person] Verloren gegen { $name }
            }
    }
history-shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
history-ended-early = Früher beendet
history-round-skill = Können { $score }
history-more = Frühere Spiele zeigen

## The daily fleet. $day is a date, such as "25 December 2026". Par is the Admiral's score.

daily-title = Tagesflotte
daily-goal = Versenk diese Flotte mit möglichst wenigen Schüssen. Du hast einen Versuch.
daily-about = Alle bekommen am selben Tag dieselbe Flotte. Die Vorgabe sagt, wie viele Schüsse der Admiral braucht, um sie zu versenken.
daily-player = { $name } spielt.
daily-shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
daily-par = Vorgabe { $par }
daily-par-coming = Vorgabe kommt…
daily-par-failed = Noch keine Vorgabe
daily-late = Ein früherer Tag zählt nicht für deine Serie.
daily-sunk =
    { $count ->
        [one] Mit { $count } Schuss versenkt
       *[other] Mit { $count } Schüssen versenkt
    }
daily-under-par = Das ist { $count } unter der Vorgabe des Admirals ({ $par })!
daily-at-par = Das ist genau die Vorgabe des Admirals ({ $par })!
daily-over-par = Das ist { $count } über der Vorgabe des Admirals ({ $par }).
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily-tomorrow = Morgen gibt es eine neue Flotte.
daily-today = Flotte von heute
daily-finish = Flotte vom { $day } weiterspielen
daily-share = Teilen, ohne etwas zu verraten
daily-share-copy = Ergebnis kopieren
daily-share-title = Redpeg-Tagesflotte, { $day }
daily-share-late = An einem späteren Tag gespielt
daily-earlier = Frühere Tage
daily-not-played = Nicht gespielt
daily-unfinished = Nicht beendet
daily-other-day = Anderer Tag
daily-open = Öffnen
daily-moved-on = Das Spiel hat sich in einem anderen Fenster geändert. Der Schuss wurde nicht abgegeben.
daily-error-day = { $text } ist kein Datum. Schreib es so: 2026-12-25.
daily-error-early = Dieser Tag hat bei dir noch nicht begonnen.
