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

table-ask-calls = { FORM($bot, "Der") } sagt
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

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Versteck zuerst deine Schiffe.
error-not-their-turn = Du bist dran, nicht dein Gegenüber.
error-called-already = { $square } wurde schon angesagt: { $answer } Dein Gegenüber darf noch mal.
error-never-called = Dein Gegenüber hat { $square } nicht angesagt.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = Mit Ansage
calls-summary = Deine Schiffe sind auf diesem Gerät. Spiel, mit wem du willst, am Tisch oder am Telefon.
calls-setup-about = Dein Gegenüber braucht ein Handy, das Brettspiel oder Papier. Einigt euch auf das Spiel und die Bonusschüsse.
calls-setup-first = Sprecht euch ab. Eine Seite wählt „{ setup-first-me }“, die andere „{ setup-first-friend }“.
calls-setup-bonus = Bonusschüsse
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

calls-earlier = Frühere Ansage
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
