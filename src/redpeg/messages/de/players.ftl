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
history-erase-detail = Dein Name, deine Spiele, Ergebnisse, Lektionen und Tagesflotten sind dann für immer weg, auch Spiele zu zweit auf diesem Gerät. Nemesis vergisst dich. Die anderen behalten ihre Ergebnisse. Ein Freund behält euer Spiel und gewinnt es, falls es noch läuft.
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
history-finished = Ein beendetes Spiel öffnen oder löschen
history-finished-none = Es gibt keins.
history-helped =
    { $helped ->
        [you] mit Bonusschüssen
       *[opponent] gegen Bonusschüsse
    }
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
