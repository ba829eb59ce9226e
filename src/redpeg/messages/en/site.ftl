## The solver, on the static site

error-solver-download = The coach could not be downloaded. Check your connection, and try again.
presence-downloading = { $bot } is warming up. The first time, this needs a connection
table-page-downloading = The { $bot } is warming up. The first time, this needs a connection.

## The static site

site-getting-ready = Getting the game ready…
site-downloading = Downloading the game…
site-getting-solver = Getting the coach and the Admiral ready…
site-download-failed = The game has not loaded. Is the internet on? Still trying…
site-start-failed = The game has not started yet. Still trying…
# The browser got a known sum wrong.
site-solver-wrong = The coach, the Admiral and Nemesis cannot work in this browser. Ask a grown-up to update it. The other opponents can still play.
# Beside the logo, once every file has been saved on the device. It must be short.
site-offline = Works offline
site-licences = Licences
site-no-links = There are two ways to play with a friend here.
site-no-codes = Codes do not work here. Ask your friend for their link, or play in one of these ways.
site-online = Playing by link or code needs the internet. The other two ways do not.
site-online-summary = On the internet.

## The static site: keeping games on the device. A child must be able to follow these.

storage-error-full = This device is full, so Redpeg cannot save anything new. Your games are safe. Ask a grown-up to make some room, then try again.
storage-error-failed = This browser is not letting Redpeg save or open games just now. Try again. If that does not work, close Redpeg and open it again.
storage-error-newer = A newer Redpeg is looking after your games. Close Redpeg everywhere, then open it again.
storage-off = This browser is not letting Redpeg keep games. You can play, but your game will be gone when you close or reload this page.
storage-off-newer = A newer Redpeg is looking after your games. To get them back, close Redpeg everywhere, then open it again with the internet on. A game that you start now will not be kept.
storage-waiting = Redpeg is waiting to open your games. If it is open in another tab or window, close that one.
storage-no-game = That game is not in this browser. If you played it somewhere else, save your games to a file there, and load the file here.
keeping-home-screen = Safari may erase your games if you stay away for a week. To keep them, tap Share, then Add to Home Screen, and play from there.
keeping-home-screen-copy = Safari may erase your games if you stay away for a week. Save a copy, tap Share, then Add to Home Screen, and load the copy there.
keeping-copy = This browser has not promised to keep your games. Add Redpeg to the home screen, or save a spare copy.
keeping-save = Save a copy
# $folder is the path of another copy of the site, on the same host.
keeping-other-folder = This device has games from Redpeg at { $folder }.
keeping-bring = Bring them here

## The static site: running the game in the browser

worker-failed = Redpeg could not get going. Check that the internet is on, then try again.
worker-one-device = This Redpeg plays on one device only, so it cannot link to another.
worker-error-unexpected = Something went wrong inside Redpeg. Please try again.
