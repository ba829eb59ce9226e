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
error-word-easy = Dieses Geheimwort ist zu leicht zu erraten. Nimm zwei Wörter zusammen.
error-word-same = Das ist das alte Geheimwort. Wähle ein neues.
error-word-not-here = Das Geheimwort kannst du nur in der App oder dem Browser ändern, wo du angefangen hast.
error-shut-out = Das Geheimwort wurde geändert. Öffne den Link zum Spiel noch mal und gib das neue ein.
error-no-word = Diese Person hat kein Geheimwort.
error-wrong-word = Das ist nicht das Geheimwort dieser Person.
error-word-minutes =
    { $count ->
        [one] Zu viele falsche Versuche. Das richtige Wort geht in { $count } Minute wieder.
       *[other] Zu viele falsche Versuche. Das richtige Wort geht in { $count } Minuten wieder.
    }
error-word-hours =
    { $count ->
        [one] Zu viele falsche Versuche. Das richtige Wort geht in { $count } Stunde wieder.
       *[other] Zu viele falsche Versuche. Das richtige Wort geht in { $count } Stunden wieder.
    }
error-too-new = Ein neueres Redpeg hat dieses Spiel gespeichert. Aktualisiere Redpeg, um es zu öffnen.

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
word-change = Geheimwort ändern
word-shuts-out = Ein neues Wort sperrt alle Geräte aus, die mit dem alten reingekommen sind.
word-save = Speichern
word-saved = Dein Geheimwort ist gespeichert.
word-not-saved = Der Server hat nicht geantwortet. Dein Geheimwort ist vielleicht nicht gespeichert.
word-empty = Gib zuerst ein Geheimwort ein.
word-title = Zurück zu deinem Spiel
word-who = Wer bist du?
word-who-first = Wähle zuerst, wer du bist.
word-guest = Ich wurde eingeladen
word-host = Ich habe eingeladen
word-yours = Dein Geheimwort
word-none = Kein Geheimwort? Öffne den Link noch mal in der App oder dem Browser, wo du angefangen hast. Wähle dort „{ word-set }“ oder „{ link-move }“.
word-wait-less = Schneller geht es, wenn dein Gegenüber „{ link-back }“ wählt.
word-submit = Lass mich rein
arrival-title = Ein anderes Gerät ist reingekommen
arrival-detail = Jemand hat dein Geheimwort eingegeben ({ $time }) und kann deine Schiffe sehen und an deiner Stelle spielen.
arrival-mine = Das war ich
arrival-shut-out = Aussperren

## Inviting, waiting and sharing

invite-title = Lade jemanden ein
invite-link = Schick diesen Link
invite-local-link = Oder öffne diesen Link in einem anderen Browser auf diesem Computer.
invite-code = Oder lies diesen Code vor
invite-code-how = Dein Gegenüber öffnet { $host } und wählt „{ join-title }“.
invite-place-ships = Schon mal Schiffe aufstellen
invite-show = Einladung
invite-ready = Deine Schiffe sind bereit. Es geht los, wenn dein Gegenüber auch so weit ist.
invite-joined = { $name } ist jetzt dabei.
invite-friend = Dein Gegenüber

waiting-title = Deine Schiffe sind bereit
waiting-for = { $name } muss noch Schiffe verstecken.
waiting-spectator-title = Gleich geht es los
waiting-spectator = Die Schiffe werden gerade versteckt.
watch-score = Siege: { $score }
clock-waits = Keine Verbindung. Die Uhr wartet, solange der Server aus ist
clock-up = Deine Zeit ist um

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
link-back = Gegenüber zurückholen
link-back-about = Damit und mit dem eigenen Geheimwort kommt { $name } auf jedem Gerät wieder rein.

cover-pass = Weiter an { $name }
cover-place = Versteck jetzt deine Schiffe. Nicht gucken, { $name }!
cover-fire = Du darfst jetzt schießen. Nicht gucken, { $name }!
cover-lift = Ich bin { $name }
