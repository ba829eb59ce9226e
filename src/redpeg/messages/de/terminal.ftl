## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, "bot" for the computer player $bot, and otherwise "other".

terminal-title = { $game } gegen { $name }
terminal-title-bot = { $game } gegen { FORM($bot, "den") }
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
        [review] analyse, auswertung
        [bonus] bonus
       *[record] protokoll
    }

## The terminal: turns and results

terminal-place = Stell deine Flotte auf.
terminal-place-named = { $name }, stell deine Flotte auf.
terminal-fire-at = Feuer auf:
terminal-bonus-now = Bonusschuss!
terminal-bonus-offered = In der Revanche – { $bonus }
terminal-bonus-evener = Für eine ausgeglichenere Revanche schreib „bonus { $number }“. { $bonus }
terminal-bonus-option = { $number }. { $bonus }
terminal-bonus-pick = Für eine Revanche schreib „bonus“ und eine Zahl von 1 bis { $count }. „bonus“ allein zeigt die Liste.
terminal-hint = { $advice } Chance: { $chance }.
terminal-hint-estimated = { $advice } Chance: etwa { $chance }.
terminal-hint-progress = Der Trainer wärmt sich auf: { $percent } % geschafft.
terminal-hint-rough = { $advice } Die Chancen sind zu ungenau für eine Zahl.
terminal-afloat =
    { $who ->
        [you] Deine Schiffe: noch { $count } von { $total }
       *[other] { $name }: noch { $count } von { $total }
    }
terminal-afloat-untold =
    { $who ->
        [bot] { FORM($bot, "Der") } sagt nie „versenkt“
       *[other] { $name } sagt nie „versenkt“
    }
terminal-forfeits = { $name } ist disqualifiziert
terminal-will-win =
    { $who ->
        [bot] Dann gewinnt { FORM($bot, "der") }.
       *[other] Dann gewinnt { $name }.
    }
terminal-warming-up =
    { $who ->
        [bot] { FORM($bot, "Der") } wärmt sich auf. Beim ersten Mal dauert das etwas.
       *[other] { $name } wärmt sich auf. Beim ersten Mal dauert das etwas.
    }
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
terminal-reviewing = Der Trainer sieht sich die Schüsse an.
terminal-review-shot = Schuss { $number }, auf { $square }:
terminal-review-more = Für jeden einzelnen Schuss: Schreib „speichern“ und starte redpeg review mit der Datei.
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
    { SQUARE("D-4") }: auf dieses Feld schießen. Geht auch klein und ohne Strich. Mehrere in einer Zeile sind eine Salve.
    tipp: ein gutes Feld, und warum.
    treffer: deine Treffer auf Schiffe, die noch schwimmen.
    reihe { SQUARE("D") }, spalte 4: deine Stecker auf dieser Linie. feld { SQUARE("D-4") }: ein Feld.
    schiffe: die Schiffe, die auf jeder Seite noch schwimmen.
    flotte: wo deine Schiffe liegen und wo sie getroffen sind.
    zuletzt: noch mal die letzten Schüsse. verlauf: alle Schüsse.
    spielfeld: ein Bild beider Spielfelder.
    regeln, stand.
    Beim Aufstellen: fertig, mischen oder ein Schiff und sein Platz, etwa { $ship } { SQUARE("A-1") } { $last_square }, { $ship } { SQUARE("A-1") } senkrecht oder { $ship } { SQUARE("A-1") } waagerecht.
    Mit jemandem in der Ferne: sag guter Schuss, sieg (den Sieg einfordern).
    Gegen Nemesis: vergiss mich.
    Nach dem Spiel: revanche, bonus (eine Revanche mit anderen Bonusschüssen), analyse, protokoll, speichern (auch mit Dateiname).
    aufgeben: verloren geben. löschen: das Spiel für immer entfernen. ende: erst mal aufhören; das Spiel bleibt gespeichert.
terminal-shuffled = Deine Flotte, gemischt:
terminal-ask-placing = Schreib fertig, mischen oder ein Schiff und seinen Platz:
terminal-ready-first = Schreib zuerst „fertig“, wenn dir deine Flotte so gefällt.
terminal-pass-then-enter = Gib die Tastatur an { $name } und drück dann Enter.
terminal-ask-yes-or-no = { $question } Schreib ja oder nein:
terminal-nothing-done = Das Spiel bleibt, wie es war.
terminal-ask-after-game = Schreib revanche, analyse, speichern oder ende:
terminal-ask-after-last-game = Schreib speichern, löschen oder ende:
terminal-fires =
    { $who ->
        [you] Du schießt auf { $square }. { $answer }
        [bot] { FORM($bot, "Der") } schießt auf { $square }. { $answer }
       *[other] { $name } schießt auf { $square }. { $answer }
    }
terminal-fires-bonus =
    { $who ->
        [you] Du feuerst einen Bonusschuss auf { $square }. { $answer }
        [bot] { FORM($bot, "Der") } feuert einen Bonusschuss auf { $square }. { $answer }
       *[other] { $name } feuert einen Bonusschuss auf { $square }. { $answer }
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
terminal-home-bonus = Bonusschüsse
terminal-bonus-about = Alle 4 Schüsse hilft etwas, alle 2 mehr, und nach jedem Schuss viel.
terminal-first-opponent = Gegenüber
terminal-home-start = Neues Spiel starten
terminal-forget-title = Dieses Spiel vergessen?
terminal-forget-it = Vergessen
terminal-placing-help = Pfeile bewegen das goldene Schiff. Oder zieh eins; ein weiterer Klick dreht es. Oder schreib: { $ship } { SQUARE("A-1") } senkrecht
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
terminal-how-to-place = Tab wählt ein Schiff, Pfeile bewegen es, die Leertaste dreht es. Oder zieh es, schreib ein Feld dafür oder { $ship } { SQUARE("A-1") } { $last_square }.
terminal-topic-hint = Tipp:
terminal-how-to-hint = Zeigt für jedes Feld die Chance auf ein Schiff, in Prozent.
terminal-topic-type = Befehle:
terminal-how-to-type = tipp, mischen, drehen, fertig, aufgeben, revanche, bonus, analyse, speichern, sag, sieg, löschen, hilfe, menü, ende.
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
terminal-key-bonus = Bonus
terminal-key-save = Speichern
terminal-key-uncover = Aufdecken
terminal-key-help = Hilfe
terminal-key-menu = Menü
terminal-key-quit = Ende

## The terminal: errors

terminal-error-command = { $typed } ist kein Feld und kein Befehl. Hilfe gibt es mit F1.
terminal-error-plain-command = { $typed } ist kein Feld und kein Befehl. Gib einen Buchstaben und eine Zahl an, etwa { SQUARE("D-4") }, oder schreib „hilfe“.
terminal-error-too-many =
    { $count ->
        [one] Du hast noch { $count } Schuss, also gib nur ein Feld an. Es wurde nicht geschossen.
       *[other] Du hast noch { $count } Schüsse, also gib höchstens so viele Felder an. Es wurde nicht geschossen.
    }
terminal-error-bonus-fixed = { $bonus } Das lässt sich in der Revanche ändern.
terminal-error-overhang-across = { FORM($ship, "Der") } würde von { $square } aus waagerecht über den Rand ragen.
terminal-error-overhang-down = { FORM($ship, "Der") } würde von { $square } aus senkrecht über den Rand ragen.
terminal-error-not-placed = Die Flotte ließ sich nicht aufstellen. Der Schuss wurde nicht abgegeben.
terminal-error-placing-over = Das gehört zum Aufstellen, und das ist in dieser Runde vorbei.
terminal-error-no-friend = Es spielt niemand in der Ferne mit, dem du das sagen könntest.
terminal-error-reaction = Schreib „sag“, dann { OR($choices) }.
terminal-error-cannot-write = { $file } lässt sich nicht schreiben: { $cause }. Schreib „speichern“ und einen anderen Namen.
terminal-error-no-bookmark = Wenn du aufhörst, lässt sich dieses Spiel nicht fortsetzen. In { $file } lässt sich nicht schreiben: { $cause }.
terminal-error-file-name = { $file } lässt sich nicht schreiben: Das ist kein Dateiname. Schreib „speichern“ und einen anderen Namen.
terminal-error-file-exists = { $file } gibt es schon. Schreib „speichern“ und einen anderen Namen.
terminal-error-game-gone = Dieses Spiel ist nicht mehr da.
terminal-error-opponent = { $cause } Für zwei an dieser Tastatur gib human an.
terminal-error-bot-missing = Der Bot dieses Spiels braucht { $file }, aber die Datei fehlt gerade.
terminal-error-bad-bot = { $name } kann nicht spielen. { $cause }
terminal-error-link-with-options = Ein Link hat sein eigenes Spiel: Lass --rules, --vs, --first, --seed, --bonus und --opponent-bonus weg.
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
