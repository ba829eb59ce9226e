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
