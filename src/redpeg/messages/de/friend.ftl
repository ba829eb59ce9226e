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
