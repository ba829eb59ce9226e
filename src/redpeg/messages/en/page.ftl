## Every page

page-description = Hide your ships and sink theirs. No account, no adverts.
page-title = { $heading } · Redpeg
page-home-link = Redpeg, home
page-loading = Loading…
page-not-loaded = Redpeg did not load. Check the connection, then reload this page.
page-too-old = This browser is too old for Redpeg. Ask a grown-up to update it, or try another phone, tablet or computer.
page-failed = That did not open
page-file-missing = Part of this page did not load. Check the connection, then try again.
page-not-found = There is no page at this address. Part of the link may be missing.
page-home = Home
page-try-again = Try again
page-close = Close
# The buttons beside a number. $label names the number: "Rows".
page-less = { $label }: less
page-more = { $label }: more

settings-title = Settings
settings-sound = Sound
settings-language = Language
# The first choice in the list of languages: whichever the browser prefers.
settings-language-auto = Same as this device
settings-language-failed = That language could not be loaded. Check the connection, then try again.
settings-show-misses = Show their misses
settings-show-misses-summary = Green pegs on your ocean grid too.
settings-face-up = Two on one device: face up
settings-face-up-summary = No fleet is shown, and no cover. It applies from the next turn.
settings-always-aim = Aim first with a mouse
settings-always-aim-summary = Click to aim, and again to fire, as by touch.

## The home page

home-hide = Hide your ships.
home-sink = Sink theirs.
home-play = Play
# What Play will start: "Classic against the Cadet."
home-last-choice = { $game } against the { $bot }.
home-with-bonus = With bonus shots.
home-change = Change
home-change-label = Change the game or opponent
home-lessons = Learn
home-lessons-summary = The rules, and four short lessons.
home-daily = Daily fleet
home-daily-summary = A new fleet to find each day.
# In place of "My games", on a device that several people share.
home-history-of = { $name }’s games
home-history-summary = Results, reviews and practice.
home-offer = New here? Try four short lessons.
home-offer-close = No, thanks
home-together = Play together
home-better = Get better
home-friend-summary = Send a link. No account needed.
home-shared-summary = Take turns, and no peeking.
home-join-summary = A friend has read one out.
home-calls-summary = A device each, and no internet needed.
home-table-summary = For the plastic set, or paper.
home-list-failed = Your games could not be listed. { $cause }
home-unfinished = Carry on
# Unfolds the rest of a list of games.
home-more-games = { $count } more
# $title names the players.
home-remove-label = Delete the game: { $title }
home-remove-title = Delete this game?
home-remove-detail = It will be gone for good.
home-remove-friend = You cannot come back to it. It is gone for good once { $name } has deleted it too.
home-remove-resigns = { $name } will win, and you cannot come back to it. It is gone for good once they have deleted it too.
home-remove-unreadable = This browser will forget it, and you cannot come back to it.
home-remove-yes = Delete
home-remove-no = Keep it

## Setting up a game

setup-computer = Play the computer
setup-friend = Play a friend
setup-shared = Two on one device
setup-place-ships = Place my ships
setup-get-link = Get the link
setup-start = Start
setup-opponent = Who will you face?
setup-game = Which game?
setup-other-games = Other games
setup-other-games-and-house-rules = Other games and house rules
setup-house-rules-summary = Your own grid, ships and rules.
setup-first = Who starts?
setup-first-me = Me
setup-first-computer = Computer
setup-first-friend = My friend
setup-first-random = Coin toss
setup-bonus = Who gets bonus shots?
setup-bonus-nobody = Nobody
setup-bonus-amount = How much help?
setup-bonus-level =
    { $every ->
        [4] A little
        [2] More
       *[1] A lot
    }
# These follow from the win rates in docs/reference/benchmarks.md.
setup-bonus-about =
    { $every ->
        [4] A bonus shot every 4 shots. It makes up for a small gap in skill.
        [2] A bonus shot every 2 shots. It gives a beginner a fair chance against a careful player.
       *[1] A bonus shot after every shot. Even a beginner wins most games.
    }
# Unfolds bonus shots, who starts, hints and the like.
setup-more = Bonus shots and more
# These four are shown only in a language that has row letters of its own. The choices are the first
# few letters of each alphabet.
setup-letters-friend = Which letters are on your friend’s grid?
setup-letters-board = Which letters are on your own board?
setup-letters-about = They must be the same as here, or one call would mean two squares.
setup-letters-missing = First choose the letters.
setup-your-name = Your name
setup-name = Name
setup-name-long = A name can have up to { $most } characters.
setup-names-same = Choose two different names, so that you can tell whose turn it is.
setup-earlier-games = Who played here before?
setup-earlier-games-detail = This device has games with no name on them. Whose are they?
setup-someone-else = Someone else’s
setup-face-up = Face up
setup-face-up-summary = For a screen that you both can see. Ships stay hidden once they are placed.
setup-player = Player { $number }
setup-hints = Hints allowed
setup-hints-summary = Either player may ask the coach where to fire.
# Over a choice of times: "No limit", "2 minutes", "1 day".
setup-turn-time = Time for each move
setup-turn-time-none = No limit
setup-same-computer = We are both on this computer

house-rows = Rows
house-columns = Columns
house-ships = Ships
house-add-ship = Add a ship
house-ship-name = Name of ship { $number }
house-ship-length = Length of ship { $number }
house-remove-ship = Remove ship { $number }
house-start-again = Start again from { $game }
house-range = Choose from { $least } to { $most }.
house-ship-range = On this grid, a ship’s length is from 1 to { $most }.
house-name-blank = Give this ship a name.
house-name-taken = Another ship has this name.
house-turn = How many shots?
house-salvo-afloat = Salvo: one for each of your ships afloat.
house-salvo-fixed = Salvo: the same number every turn.
house-salvo-shots = Shots in a salvo
house-salvo-told = In Salvo, a sinking is always told. Choose another answer, or one shot a turn.
house-extra-shot = A hit earns another shot
house-touching = May ships touch?
house-touching-yes = Yes
house-touching-corners = Only at corners
house-touching-no = No
house-announce = What does a hit tell?

## Placing the fleet

placing-title = Hide your ships
placing-title-named = { $name }, hide your ships
placing-ready = Ready
# After Ready, until the game starts.
placing-confirmed = Your fleet is set.
placing-shuffle = Shuffle
# A verb: turns a ship between across and down.
placing-turn = Turn
placing-last-fleet = Last fleet
placing-your-ships = Your ships
placing-keys = Keys: arrows move, Enter picks a ship up or puts it down, R turns it.
placing-all-set = All set. Drag or tap a ship to move it.
placing-ship-selected = Tap the { $ship } to turn it, or tap the sea to move it.
placing-other-end = Now tap where the other end goes.
placing-position = { $ship }, { $first_square } to { $last_square }.
placing-pick-first = First pick a ship to turn.
placing-too-long = The { $ship } is too long to lie the other way.
placing-overlap = The { $ship } is on top of the { $other_ship }.
placing-side-by-side = The { $ship } may touch the { $other_ship } only at a corner.
placing-touching = The { $ship } may not touch the { $other_ship }.

## How to play

how-to-title = How to play
how-to-fleet = You each have five ships
how-to-example = Example
how-to-hide = Put them on your ocean grid, across or down. They may touch, but never overlap. Keep them secret!
how-to-call-title = Call a square
how-to-call = Take turns to fire one shot on your target grid. A shot is a letter for the row and a number for the column.
how-to-call-aloud = { $square }!
how-to-peg-title = Peg the answer
how-to-peg = A miss gets a green peg. A hit gets a red peg, and you are told which ship it was. Then it is their turn.
how-to-sink-title = Sink them all
how-to-sink = A ship sinks when every hole is hit. Sink the whole fleet first and you win.
how-to-salvo = Each turn you fire one shot for every ship that you still have afloat. You hear each answer before you fire the next.
how-to-hard-salvo = The same, but a hit does not name the ship. You learn its name only when it sinks.
how-to-sea-battle = Ten ships that may not touch, even at a corner. A hit earns another shot. You are told when a ship sinks, but never its name. The squares round it must be water.
how-to-schiffe-versenken = The German game. It is like { preset-sea-battle }, with longer ships: one of 5, two of 4, three of 3 and four of 2.
how-to-house-rules = Choose your own grid and ships. You can let ships meet only at their corners, or fire the same number of shots every turn.
how-to-tips = Tips from the Captain
how-to-tip-search = Search like a checkerboard. Even the smallest ship covers two squares, so it cannot slip through.
how-to-tip-follow = After a hit, try the squares next to it. Two hits on one ship show which way it lies.
how-to-tip-name = Listen to the name. It tells you how much ship is left to find.
how-to-tip-spread = Ships in a bunch can all be found by one lucky run.
how-to-back = Go back
how-to-choose = Choose a game

## Saved games, as they are listed

# A row in the list of games, until its players are known.
saved-outline = Saved game
saved-new-game = New game
saved-players =
    { $who ->
        [you] You and { $other_name }
       *[other] { $name } and { $other_name }
    }
saved-players-invited = You and your friend
# $state is how the game stands, such as "Your turn". $game is its preset, such as "Classic".
saved-state = { $state } · { $game }
saved-waiting = Waiting for a friend
saved-placing = Placing ships
saved-playing = In play
saved-place-yours = Place your ships
saved-rematch-wanted = Wants a rematch
saved-claim = You can claim the win
saved-damaged = Damaged, and cannot be opened
saved-too-new = Saved by a newer Redpeg

## The page's connection to the service

connection-unreachable = The server cannot be reached. Is it still running?
# $status is an HTTP status, such as 502.
connection-status = The server answered { $status }.
connection-retrying = Not sent yet. Still trying…
connection-reconnecting = Reconnecting… Your game is safe.
