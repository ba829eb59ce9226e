## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = Wasser, daneben, vorbei, Fehlschuss, verfehlt, Platsch
typed-hit = Treffer, getroffen
typed-sunk = versenkt, gesunken, versunken, Treffer und versenkt, Treffer versenkt, getroffen und versenkt
typed-links = der, die, das, den, dem, ein, einen, mein, meinen, meinem, dein, deinen, auf, am, beim, im, ins, und, du, hast, ist
typed-turn = Schuss, Zug, Runde
typed-you-fire = du schießt auf, du feuerst einen Bonusschuss auf
typed-fires = schießt auf, feuert einen Bonusschuss auf
typed-ship-carrier = Träger
typed-ship-battleship = Panzerschiff
typed-ship-cruiser = { "" }
typed-ship-destroyer = { "" }
typed-ship-submarine = Uboot, Unterseeboot
typed-ship-patrol-boat = Patrouillenboot, Schnellboot
typed-yes = ja, j, wahr
typed-no = nein, n, falsch, keins, keines
typed-heading-square = Feld, Koordinate, Koordinaten, Kästchen, Zelle, Position, Ziel, Ansage, Schuss
typed-heading-row = Reihe, Zeile, Buchstabe
typed-heading-column = Spalte, Zahl, Nummer
typed-heading-result = Ergebnis, Antwort, Resultat
typed-heading-ship = Schiff, Schiffsname, Boot
typed-heading-sunk = versenkt, gesunken
typed-heading-player = Spieler, Spielerin, Schütze, wer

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
error-drawn-grid = Das ist ein gezeichnetes Spielfeld. Es zeigt weder die Reihenfolge der Schüsse noch, was versenkt ist. Schreib einen Schuss pro Zeile: "F-4 Wasser".
error-several-squares = In dieser Zeile stehen mehrere Felder. Gib jedem eine Zeile und seine Antwort, auch bei einer Salve: Die Zahl der Treffer sagt nicht, welche es waren.
error-ship-mistaken = { $text } gilt als das Schiff der Länge { $length }. { $cause } Die Schiffe und ihre Längen sind { $fleet }.
error-ship-hits = Das ist aber Treffer Nummer { $hits } darauf.
error-ship-two-names = Aber { $other } in Zeile { NUMBER($line, useGrouping: 0) } auch.
error-shot-on-two-lines = Auf { $square } wurde schon geschossen, in Zeile { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = { $text } ist aus einem anderen Alphabet als die Reihe in Zeile { NUMBER($line, useGrouping: 0) }, auch wenn es vielleicht gleich aussieht. Nimm für alle Reihen dasselbe Alphabet.
error-off-lettered-grid = { $text } liegt nicht auf dem Spielfeld. Es reicht von { $first } bis { $last }.
error-column-twice = In der Kopfzeile heißen zwei Spalten { $text }.
error-second-player = Hier schießt eine zweite Person. Liste nur die Schüsse von einer auf.
error-sunk-column = In die Spalte "Versenkt" gehört ja oder nein, nicht { $text }.
error-unpaired-quotes = Die Anführungszeichen hier bilden keine Paare.
error-no-rules = { $text } ist keine Regel, und es folgt auch keine. Schreib eine pro Zeile: "rows = 8".
error-rules-empty = In der Datei steht keine Regel. Schreib eine pro Zeile: "rows = 8".
error-rule-twice = Diese Regel ist zweimal festgelegt.
error-not-toml = Das lässt sich nicht als TOML lesen ({ $detail }). Schreib Regeln so: "rows = 8".
error-not-a-record = Das ist kein Spielprotokoll: Die Zeile "Redpeg record { $version }" fehlt.
error-record-version = Dieses Protokoll hat Version { $version }, und dieses Redpeg liest Version { $known }. Ein neueres Redpeg kann es vielleicht öffnen.
error-record-header = { $text } ist unverständlich. Erwartet wird "Rules: classic", "Player 1: ein Name" oder "Fleet of player 1".
error-record-bonus = Schreibe Bonusschüsse so: "Bonus 2: every 4", mit einer Zahl bis { $most }.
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
