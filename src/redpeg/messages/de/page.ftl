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
home-with-bonus = Mit Bonusschüssen.
home-change = Ändern
home-change-label = Spiel oder Gegner ändern
home-lessons = Lernen
home-lessons-summary = Die Regeln und vier kurze Lektionen.
home-daily = Tagesflotte
home-daily-summary = Jeden Tag eine neue Flotte.
home-history-of = Spiele von { $name }
home-history-summary = Ergebnisse, Analysen und Übungen.
home-offer = Neu hier? Probier vier kurze Lektionen.
home-offer-close = Nein, danke
home-together = Zusammen spielen
home-better = Besser werden
home-friend-summary = Schick einen Link. Ohne Konto.
home-shared-summary = Abwechseln und nicht gucken.
home-join-summary = Jemand hat dir einen gesagt.
home-calls-summary = Zwei Geräte, auch ohne Internet.
home-table-summary = Für Brettspiel oder Papier.
home-list-failed = Deine Spiele lassen sich nicht anzeigen. { $cause }
home-unfinished = Weiterspielen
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
setup-bonus = Wer bekommt Bonusschüsse?
setup-bonus-nobody = Niemand
setup-bonus-amount = Wie viel Hilfe?
setup-bonus-level =
    { $every ->
        [4] Etwas
        [2] Mehr
       *[1] Viel
    }
setup-bonus-about =
    { $every ->
        [4] Ein Bonusschuss alle 4 Schüsse. Das gleicht einen kleinen Unterschied aus.
        [2] Ein Bonusschuss alle 2 Schüsse. So haben Anfänger gegen Geübte eine faire Chance.
       *[1] Ein Bonusschuss nach jedem Schuss. So gewinnen sogar Anfänger meistens.
    }
setup-more = Bonusschüsse und mehr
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
setup-hints = Tipps erlaubt
setup-hints-summary = Beide dürfen den Trainer fragen, wohin sie schießen sollen.
setup-turn-time = Zeit pro Zug
setup-turn-time-none = Kein Limit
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

## Placing the fleet

placing-title = Versteck deine Schiffe
placing-title-named = { $name }, versteck deine Schiffe
placing-ready = Fertig
placing-confirmed = Deine Flotte steht.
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

## Saved games, as they are listed

saved-outline = Gespeichertes Spiel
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
