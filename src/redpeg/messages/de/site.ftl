## The solver, on the static site

error-solver-download = Der Trainer wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
presence-downloading = { FORM($bot, "Der") } wärmt sich auf. Beim ersten Mal ist Internet nötig
table-page-downloading = { FORM($bot, "Der") } wärmt sich auf. Beim ersten Mal ist dafür Internet nötig.

## The static site

site-getting-ready = Das Spiel wird vorbereitet…
site-downloading = Das Spiel wird heruntergeladen…
site-getting-solver = Trainer und Admiral machen sich bereit…
site-download-failed = Das Spiel ist noch nicht geladen. Ist das Internet an? Neuer Versuch…
site-start-failed = Das Spiel ist noch nicht gestartet. Neuer Versuch…
site-solver-wrong = Trainer, Admiral und Nemesis funktionieren in diesem Browser nicht. Bitte einen Erwachsenen um ein Update. Die anderen Gegner können spielen.
site-offline = Geht auch offline
site-licences = Lizenzen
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
