## The review's page

review-form-title = Spiel analysieren
review-form-about = Jedes beendete Spiel mit mindestens einem Schuss hat den Knopf „Analyse“. Deine Spiele findest du unter „{ $link }“. Für ein Spiel von woanders gib dem Trainer das Protokoll.
review-form-paste = Protokoll einfügen
review-form-example = Beispiel für ein Protokoll
review-form-file = Oder wähle die Datei
review-form-button = Analysieren
review-form-empty = Füge ein Protokoll ein oder wähle die Datei.
review-form-too-large = Ein Protokoll darf höchstens { $kilobytes } KB groß sein.
error-list-heading = Der Trainer kann { $text } nicht lesen.
error-list-no-rules = In dieser Liste fehlen die eigenen Regeln. Öffne das Spiel und analysiere oder speichere es noch mal.
error-list-corrections = Die geänderten Antworten passen nicht zu Schuss { $number }.

review-page-title = Analyse
review-page-working = Der Trainer geht die Schüsse durch…
review-page-warming-up = Der Trainer wärmt sich auf. Deine Analyse kommt gleich.
review-page-no-record = Dieser Browser hat kein Protokoll zum Analysieren.
review-page-no-seat = Dieser Browser hat keinen Platz in diesem Spiel.
review-page-another = Anderes Spiel analysieren
review-page-back = Zurück zum Spiel
review-page-whose = Wessen Schüsse
review-page-not-over = Nicht zu Ende.
review-page-one-side = In dieser Liste stehen nur die Schüsse einer Seite.
review-page-misled = Eine Antwort wurde geändert. Für jeden Schuss zählt, was bis dahin gesagt war.
review-page-won =
    { $count ->
        [one] { $name } hat mit { $count } Schuss gewonnen.
       *[other] { $name } hat mit { $count } Schüssen gewonnen.
    }
review-page-bot-won =
    { $count ->
        [one] { FORM($bot, "Der") } hat mit { $count } Schuss gewonnen.
       *[other] { FORM($bot, "Der") } hat mit { $count } Schüssen gewonnen.
    }
review-page-you-won =
    { $count ->
        [one] Du hast mit { $count } Schuss gewonnen.
       *[other] Du hast mit { $count } Schüssen gewonnen.
    }
review-page-won-early = { $name } hat gewonnen, bevor das letzte Schiff versenkt war.
review-page-bot-won-early = { FORM($bot, "Der") } hat gewonnen, bevor das letzte Schiff versenkt war.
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
## A child reads these on a small phone, under the square to try, so keep them short. $hit_square
## and $squares are hits. $line_label is a row's letter or a column's number. $odds says whether the
## chances are exact or an estimate.

hint-start = Das ist ein guter Anfang.
hint-try = Probier { $square }. { $reason }
hint-last-ship = Nur { FORM($ship, "der") } fehlt noch. Such hier.
hint-most-room = Hier haben Schiffe am meisten Platz.
hint-best =
    { $odds ->
        [exact] Kein Feld ist besser.
       *[estimate] Das ist wohl das beste Feld.
    }
hint-rough = Das ist nur geraten.
hint-checkerboard = Nimm jedes zweite Feld. In die Lücken passt kein Schiff.
hint-sure = Hier muss ein Schiff sein. Du triffst sicher!
hint-sure-from-hit = Das Schiff von { $hit_square } muss auch hier sein!
hint-sure-from-ship = { FORM($ship, "Der") } muss auch hier sein. Du triffst sicher!
hint-between = Du hast { FORM($ship, "den") } auf beiden Seiten getroffen. Hier triffst du sicher!
hint-ship-along =
    { $line ->
        [row] { FORM($ship, "Der") } liegt in Reihe { $line_label }.
       *[column] { FORM($ship, "Der") } liegt in Spalte { $line_label }.
    }
hint-only-room =
    { $line ->
        [row] { FORM($ship, "Der") } passt nur in Reihe { $line_label }.
       *[column] { FORM($ship, "Der") } passt nur in Spalte { $line_label }.
    }
hint-beside-ship = Gleich daneben hast du { FORM($ship, "den") } getroffen.
hint-beside-hit = Gleich daneben, auf { $hit_square }, hast du getroffen.
hint-hits-along = Du hast auf { $squares } getroffen. Mach geradeaus weiter.
hint-beyond-ship = Hier kann { FORM($ship, "der") } sein, oder ein anderes Schiff.
hint-beyond-hit = Hier kann das Schiff von { $hit_square } sein, oder ein anderes.
error-nothing-to-find = Das Spiel ist vorbei. Es gibt nichts mehr zu finden.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = Hier musste ein Schiff sein.
review-comment-best = Kein Feld war besser.
review-comment-best-ship = So jagt man { FORM($ship, "den") } am besten.
review-comment-sound = Gut gewählt.
review-comment-sound-ship = So kann man { FORM($ship, "den") } gut jagen.
review-comment-unsure = Der Trainer weiß nicht, wie gut das war.
review-comment-no-room = Dort konnte kein Schiff sein.
review-comment-touching = Zu nah am Schiff auf { $hit_square }. Schiffe dürfen sich nicht berühren.
review-comment-diagonal = Das war schräg neben { $hit_square }. Schiffe liegen nie schräg.
review-comment-off-line = Das war nicht in einer Linie mit { $squares }.
review-comment-other-side = Eine andere Seite war besser: { $square }.
review-comment-left-sure = Auf { $square } musste ein Schiff sein.
review-comment-left-ship = { FORM($ship, "Der") } war getroffen, aber nicht versenkt. { $square } war besser.
review-comment-left-hit = Auf { $hit_square } war ein Schiff getroffen. { $square } war besser.
review-comment-crowded = Das war direkt neben einem Fehlschuss. { $square } war besser.
review-comment-tight = Auf { $square } hatten Schiffe mehr Platz.
review-comment-weak = { $square } war viel besser.
review-comment-misled = { $comment } (Später wurde eine Antwort geändert.)
review-no-shots = Es ist kein Schuss gefallen.
review-skill = Gut gewählt: { $sound } von { $count }.
review-skill-unsure = { review-skill } Viel lässt sich noch nicht sagen.
review-skill-estimated = { review-skill } Unklar: noch { $unsure }.
review-skill-unknown = Der Trainer weiß zu wenig für eine Note.
review-luck = Treffer: { $hits }. Mit normalem Glück: etwa { $expected }.
review-luck-unknown = Treffer: { $hits }. Ob das Glück war, weiß der Trainer nicht.
review-hiding =
    { $verdict ->
        [good] Die Flotte war gut versteckt! { review-hiding-shots }
        [easy] Die Flotte war leicht zu finden. { review-hiding-shots }
       *[average] Die Flotte war ganz normal versteckt. { review-hiding-shots }
    }
review-hiding-shots = Der Kapitän braucht dafür etwa { $shots } Schüsse. Sonst sind es { $usual }.

## `redpeg review`

review-text-heading = Schüsse: { $name }
review-text-heading-estimated = Schüsse: { $name } (~ heißt geschätzt, ? heißt zu ungenau für eine Zahl)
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
## They may be of either player, so they never say whose shot it was. $square and $number are
## those of an example.

lesson-title-no-room = Passt da ein Schiff hin?
lesson-fault-no-room = Schuss { $number } auf { $square } ging dahin, wo kein Schiff sein konnte. Schau erst: Welche Schiffe fehlen, und wo passen sie hin?
lesson-title-touching = Schiffe dürfen sich nicht berühren
lesson-fault-touching = Schuss { $number } auf { $square } war zu nah an einem Schiff. Lass das Wasser rundherum aus.
lesson-title-left-sure = Nimm den sicheren Treffer
lesson-fault-left-sure = Schuss { $number } auf { $square } war nicht auf dem sicheren Feld. Wenn du weißt, wo ein Schiff ist, schieß dahin.
lesson-title-left-wounded = Bleib am Treffer dran
lesson-fault-left-wounded = Schuss { $number } auf { $square } war nicht neben dem Treffer. Nach einem Treffer probier gleich daneben.
lesson-title-off-line = Schiffe sind gerade
lesson-fault-off-line = Schuss { $number } auf { $square } war nah am Treffer, aber nicht in einer Linie. Bleib in der Reihe oder Spalte.
lesson-title-wrong-end = Nimm die beste Seite
lesson-fault-wrong-end = Schuss { $number } auf { $square } war neben einem Treffer, aber eine andere Seite war besser. Schau, wo das ganze Schiff hinpasst.
lesson-title-crowded = Lass Lücken
lesson-fault-crowded = Schuss { $number } auf { $square } war direkt neben einem Fehlschuss. Nimm jedes zweite Feld, wie beim Schachbrett.
lesson-title-tight = Such erst im offenen Meer
lesson-fault-tight = Schuss { $number } auf { $square } ging dahin, wo Schiffe weniger Platz hatten. Probier erst die großen freien Stellen.
lesson-repeated = { $text } Solche Schüsse: { $count }.
lesson-title-following = Gut drangeblieben
lesson-praise-following = Nach einem Treffer drangeblieben: { $good } von { $count } Mal.
lesson-title-searching = Gut gesucht
lesson-praise-searching = Beim Suchen gut gewählt: { $good } von { $count } Mal.
lesson-title-no-waste = Jeder Schuss hatte eine Chance
lesson-no-waste = Jeder hätte ein Schiff finden können.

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
practise-none = In diesem Spiel gibt es nichts zu üben.
practise-result = Gleich richtig: { $count } von { $total }.
practise-done = Geschafft!
practise-restart = Noch mal üben
practise-to-review = Zur Analyse
practise-to-history = Zu „Meine Spiele“

## The coach over many games. $file names a record.

summary-skipped = { $file } wird ausgelassen. { $cause }
summary-no-records = Es gibt kein Protokoll zum Analysieren. Protokolle in einem Ordner enden auf .txt.
summary-no-player = In diesen Protokollen heißt niemand { $text }. Es gibt { $names }.
summary-results = Spiele: { $games }. Gewonnen: { $won }. Verloren: { $lost }.
summary-with-bonus = Spiele mit Bonusschüssen: { $count }.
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
