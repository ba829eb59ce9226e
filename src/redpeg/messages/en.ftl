### Everything that Redpeg says to a player, in Fluent: https://projectfluent.org
###
### Each language is one file like this one. docs/languages.md says how to write it.

## The language

# In the language itself, for the list in Settings.
language-name = English
# Whose plural forms, numbers, lists, dates and voice go with these words.
language-locale = en-GB
# The letters of the 26 rows, from the top, as players write them on paper.
row-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ
# The same letters, parted by spaces, as a computer's voice must be given them to say their names.
row-letters-spoken = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

## Ships. A twin's number follows its name: "Cruiser 2".

ship-carrier = Carrier
ship-battleship = Battleship
ship-cruiser = Cruiser
ship-destroyer = Destroyer
ship-submarine = Submarine
ship-patrol-boat = Patrol boat
# One square long, in Sea Battle.
ship-boat = Boat
# One that is added in house rules, until the player names it: "Ship 6".
ship-ship = Ship
# A ship that a player named.
own-ship = { $name }

## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = miss, missed
typed-hit = hit
typed-sunk = sunk, sank, sink, hit and sunk, hit sunk
# Words that add nothing to an answer and a ship's name, in any order. Never "not".
typed-links = the, a, my, on, and, you
# Before a line's number: "Turn 3: D-4 miss".
typed-turn = shot, turn, move, round
# In a spreadsheet's "Sunk" column. Include what the spreadsheet calls TRUE and FALSE.
typed-yes = yes, y, true
typed-no = no, n, false, none
# The headings of a spreadsheet's columns, the surest first.
typed-heading-square = square, coordinate, coordinates, cell, position, target, call, shot
typed-heading-row = row, letter
typed-heading-column = column, col, number
typed-heading-result = result, answer, outcome, response
typed-heading-ship = ship, ship name, boat
typed-heading-sunk = sunk, sank
typed-heading-player = player, shooter, who

## The games and the computer players

preset-classic = Classic
preset-classic-summary = One shot a turn. Every hit tells you the ship's name.
preset-salvo = Salvo
preset-salvo-summary = One shot for each of your ships still afloat.
preset-hard-salvo = Harder Salvo
preset-hard-salvo-summary = Salvo, but you learn a ship's name only when it sinks.
preset-classic-1990 = Classic 1990
preset-classic-1990-summary = Classic, with the ships' older names.
preset-sea-battle = Sea Battle
preset-sea-battle-summary = Ten ships that never touch. A hit earns another shot.
preset-schiffe-versenken = Schiffe versenken
preset-schiffe-versenken-summary = Ten big ships that never touch, as played in Germany.
house-rules = House rules

bot-cadet = Cadet
bot-cadet-summary = Still learning. A good first opponent.
bot-sailor = Sailor
bot-sailor-summary = Hunts about, then finishes what it hits.
bot-captain = Captain
bot-captain-summary = Searches with a plan and wastes few shots.
bot-admiral = Admiral
bot-admiral-summary = Knows the exact odds and hides well.
bot-nemesis = Nemesis
bot-nemesis-summary = Learns your habits, game by game.

## What is called aloud. $result is miss, hit or sunk.

answer =
    { $result ->
        [miss] Miss.
        [hit] Hit.
       *[sunk] Hit and sunk.
    }
answer-with-ship =
    { $result ->
        [hit] Hit. { $ship }.
       *[sunk] Hit and sunk. { $ship }.
    }
# $answer is one of the two above.
call = { $square }. { $answer }

## Reactions

reaction-hello = Hello!
reaction-good-luck = Good luck!
reaction-good-shot = Good shot!
reaction-so-close = So close!
reaction-oh-no = Oh no!
reaction-good-game = Good game!

## Refused moves

error-game-over = The game is over.
error-not-started = The game starts once both fleets are placed.
error-not-your-turn = It is not your turn.
error-fleet-confirmed = Your fleet is confirmed, so it cannot be moved.
error-hints-off = Hints were not agreed for this game.
error-spectator = A spectator can only watch.
error-unknown-reaction = There is no reaction { $given }. Choose { OR($choices) }.
error-claim-untimed = This game is untimed, so a win cannot be claimed.
error-claim-not-waiting = You can claim the win only while you wait for an opponent who is away.
error-claim-too-soon = Your opponent still has { $seconds } s to come back.
error-claim-no-clock = You can claim the win only while your opponent’s clock is running.
error-claim-time-left = Your opponent still has { $seconds } s to move.
error-turn-played = That shot was for a turn that has been played since, so it was not fired.
error-new-round = A new round has begun since then, so nothing was changed.
error-just-joined = { $name } has just joined, so nothing was changed.
error-rematch-deleted = Your opponent has deleted this game. Start a new one.
error-rematch-not-yet = A rematch must wait until this game is over.
error-rematch-cancelled = This game was cancelled. Start a new one.
error-last-round = That was round { $round }, the last. Start a new game.
error-no-such-round = The rounds of this game are 1 to { $last }.
error-record-not-yet = The record shows both fleets, so it waits for the end.
error-no-record = This game ended before it began, so it has no record.
error-moved-on = This game has moved on, perhaps in another window. Look again.
error-most-moves = A game holds { $count } moves at most.

## Opening and joining a game

error-no-game = There is no such game. It may have been deleted, or part of the link may be missing.
error-bad-token = That link does not open this game. Part of it may be missing.
error-bad-code = That code is wrong, or too old. Ask for it again.
error-bad-invite = That invitation does not open this game. Part of the link may be missing.
error-seat-taken = Someone has already joined this game.
error-cancelled = This game was cancelled.
error-damaged = This game is damaged, and cannot be opened. Other games are not affected.
error-word-short =
    { $count ->
        [one] A secret word needs at least { $count } letter.
       *[other] A secret word needs at least { $count } letters.
    }
error-word-is-name = A player’s name is too easy to guess. Choose another secret word.
error-no-word = That player has no secret word, or it was guessed wrongly too often.
error-wrong-word =
    { $count ->
        [0] That is not the secret word, and it was the last try.
        [one] That is not the secret word. { $count } try is left.
       *[other] That is not the secret word. { $count } tries are left.
    }
error-too-new = This game was saved by a newer Redpeg. Upgrade Redpeg to open it.

## Refused moves at the table

error-recheck-first = First check { $squares } again.
error-kept-grid-fire = On a kept grid, give each shot with its answer.
error-has-peg = { $square } has a peg already.
error-not-called = The computer has not called { $square }.
error-computer-shot-stays = The computer's shots cannot be moved or taken back.
error-no-answer-yet = There is no answer for { $square } yet.

## Why an answer at the table does not fit. $length is a ship's, in squares.
## Any answer may be the wrong one, so these speak of what was called, never of where a ship is.

# $answer is what was said before, like "Hit. Destroyer.". $reason is one of the sentences below.
untrue-earlier = Then “{ $answer }” at { $square } does not fit. { $reason }
untrue-overlap = No way of hiding the whole fleet fits all these answers.
untrue-crowded = No way of hiding the whole fleet, with no ships touching, fits all these answers.
untrue-sunk-already = The { $ship } was already called sunk at { $square }.
untrue-out-of-line = That { $ship } hit is not in line with { $squares }.
untrue-too-far = The { $ship } is only { $length } long, so it cannot reach from { $from_square } to { $to_square }.
untrue-miss-between = To reach from { $from_square } to { $to_square }, the { $ship } must lie on { $square }, but that was called a miss.
untrue-ship-between = To reach from { $from_square } to { $to_square }, the { $ship } must lie on { $square }, but that was called a hit on the { $other_ship }.
untrue-would-be-sunk = The { $ship } is only { $length } long, so by these answers it would be sunk.
untrue-not-sunk-yet =
    { $hits ->
        [one] The { $ship } is { $length } long, but these answers give it only { $hits } hit.
       *[other] The { $ship } is { $length } long, but these answers give it only { $hits } hits.
    }
untrue-touching = By these answers, ships at { $square } and { $other_square } would touch. In this game they may not.
untrue-side-by-side = By these answers, two ships would meet at { $square } and { $other_square }. In this game only corners may touch.
untrue-bent = Hits at { $squares } would need two ships side by side. In this game only corners may touch.
untrue-too-few-hits =
    { $length ->
        [one] To sink the { $ship } takes { $length } hit of its own in a line through { $square }.
       *[other] To sink the { $ship } takes { $length } hits of its own in a line through { $square }.
    }
untrue-no-whole-ship = By these answers, a hit at { $square } does not finish any ship.
untrue-would-finish = By these answers, a hit at { $square } would finish a ship, so it would be sunk.
untrue-never-sunk = By these answers, the hit at { $square } finished a ship, but it was not called sunk.
untrue-no-room-here = These answers leave no room at { $square } for the { $ship }, which is { $length } long.
untrue-no-ship-here = These answers leave no room for a ship at { $square }.
untrue-no-room-for-ship = These answers leave no room for the { $ship }, which is { $length } long.
untrue-no-room-for-hit-ship = These answers leave no room for the { $ship }, which is { $length } long and was called hit at { $squares }.
untrue-no-room-for-hit = These answers leave no room for a ship at { $square }, which was called a hit.
untrue-too-few-squares = These answers leave too few squares for the whole fleet.

## The server

error-warming-up = The solver is warming up. It will be ready in a moment.
error-store-failed = The server cannot use its database just now. Your game is safe: please try again.
error-conflict = The game changed at the same moment. Please try again.
error-not-found = There is nothing at this address.
error-bad-host = This server answers only to localhost. To let others in, start it with --lan, or set REDPEG_PUBLIC_URL.
error-bad-origin = Another site's page may not use this server.
error-request-too-large = The request is over the limit of { $bytes } bytes.
error-rate =
    { $what ->
        [games] Too many new games just now. Try again in { $seconds } s.
        [joins] Too many tries at joining just now. Try again in { $seconds } s.
        [gestures] Too many reactions and offers just now. Try again in { $seconds } s.
        [messages] Too many messages just now. Try again in { $seconds } s.
        [work] Too much to work out just now. Try again in { $seconds } s.
       *[requests] Too many requests just now. Try again in { $seconds } s.
    }
error-at-once =
    { $what ->
        [sockets] Too many sockets from here: the limit is { $most } at once.
        [windows] Too many windows on this seat: the limit is { $most } at once.
        [spectators] Too many spectators: the limit is { $most } at once.
       *[questions] Too many questions waiting: the limit is { $most } at once.
    }

## A game's rules, one sentence each

rules-fleet-and-grid =
    { $count ->
        [one] { $count } ship each, on a grid of { $rows } by { $columns }.
       *[other] { $count } ships each, on a grid of { $rows } by { $columns }.
    }
rules-one-shot = One shot a turn.
rules-salvo = Each turn, one shot for each of your ships afloat.
# $count is from 2 to 10.
rules-fixed-salvo = { $count } shots every turn.
rules-extra-shot = A hit earns another shot.
# What the answer to a hit tells the player who fired.
rules-announce =
    { $announce ->
        [ship] Every hit names the ship.
        [sunk] A ship is named only when it sinks.
        [unnamed] Sinkings are told, but never a name.
       *[none] The answer is only hit or miss.
    }
rules-no-touching = Ships may not touch, even at a corner.
rules-corners = Ships may meet at a corner, but never along a side.
rules-hints = Hints are allowed.
rules-no-hints = No hints.
rules-turn-seconds =
    { $unit ->
        [day]
            { $count ->
                [one] Take more than { $count } day over a move and you can lose the game.
               *[other] Take more than { $count } days over a move and you can lose the game.
            }
        [hour]
            { $count ->
                [one] Take more than { $count } hour over a move and you can lose the game.
               *[other] Take more than { $count } hours over a move and you can lose the game.
            }
        [minute]
            { $count ->
                [one] Take more than { $count } minute over a move and you can lose the game.
               *[other] Take more than { $count } minutes over a move and you can lose the game.
            }
       *[second]
            { $count ->
                [one] Take more than { $count } second over a move and you can lose the game.
               *[other] Take more than { $count } seconds over a move and you can lose the game.
            }
    }
rules-claim-after =
    { $unit ->
        [day]
            { $count ->
                [one] Stay away for { $count } day and you can lose the game.
               *[other] Stay away for { $count } days and you can lose the game.
            }
        [hour]
            { $count ->
                [one] Stay away for { $count } hour and you can lose the game.
               *[other] Stay away for { $count } hours and you can lose the game.
            }
        [minute]
            { $count ->
                [one] Stay away for { $count } minute and you can lose the game.
               *[other] Stay away for { $count } minutes and you can lose the game.
            }
       *[second]
            { $count ->
                [one] Stay away for { $count } second and you can lose the game.
               *[other] Stay away for { $count } seconds and you can lose the game.
            }
    }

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
home-change = Change
home-change-label = Change the game or opponent
# Names the row of links under Play.
home-links = More to do
home-lessons = Learn
home-daily = Daily fleet
# In place of "My games", on a device that several people share.
home-history-of = { $name }’s games
home-offer = New here? Try four short lessons.
home-offer-close = No, thanks
home-together = Play together
home-learn = Learn and improve
home-friend-summary = Send a link. No account needed.
home-shared-summary = Take turns, and no peeking.
home-join-summary = A friend has read one out.
home-how-to-summary = The rules in one minute.
home-table-summary = For the plastic set, or paper.
home-review-summary = Was it skill or luck?
home-list-failed = Your games could not be listed. { $cause }
home-unfinished = Carry on
home-finished = Finished games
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
setup-hints-and-time = Hints and time limit
setup-hints = Hints allowed
setup-hints-summary = Either player may ask the coach where to fire.
# Over a choice of times: "Never", "2 minutes", "1 day".
setup-turn-time = Time for each move
setup-turn-time-none = No limit
setup-share-device = Share this device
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

## Letting in a friend on the home network, or in another town

lan-title = First, let your friend in
lan-why = Only this computer can reach Redpeg now.
lan-warning = Anyone on this Wi-Fi will be able to use Redpeg, and could spy on your games. Open it only on a network that you trust.
lan-open = Open to my home network
lan-opened = Redpeg is open to your home network.
# $address is like 192.168.1.20:8765.
lan-is-open = Open to your home network at { $address }, until you close it or stop Redpeg.
lan-close = Close it again
lan-closed = Redpeg is closed to other devices. Your games are kept.
lan-trouble = Your friend cannot connect?
lan-trouble-check = They must be on the same Wi-Fi, not a guest network or mobile data. If this computer’s firewall asks, allow Redpeg or Python.
lan-trouble-others = This computer is on more than one network. Try another, then send a new link.
lan-use = Use { $address } instead
lan-no-network = This computer is not on that home network. Connect it to the Wi-Fi, then try again.
lan-cannot-open = Redpeg cannot open at { $address }. Another program may be using its port. Stop that program, then try again.
lan-ask = To let in your home network, ask whoever started Redpeg to stop it, and start it again with { $command }. Your games are kept.
town-title = A friend in another town?
# $link is calls-title, as a link.
town-call = Phone them, and each choose { $link }. There is nothing to set up.
town-host = Or a grown-up can put Redpeg on the internet, or on a private network (a VPN) that you both join. Then links work from anywhere. “Hosting”, in Redpeg’s manual, says how.

## Joining a friend's game

join-title = Join with a code
join-code = The code that your friend sees
join-find = Find the game
join-closed = Someone has already joined { $name }’s game. If you are one of its players, you can go back to it.
join-cancelled = { $name } called this game off. Ask for a new invitation.
join-invitation = { $name } invites you to play
join-first =
    { $first ->
        [me] You start.
        [opponent] { $name } starts.
       *[random] A coin toss decides who starts.
    }
join-fleet = The fleet
join-button = Join the game


# A word that a player chooses, to get back into their game from another browser or device.
word-new = A secret word, in case you lose your place
word-optional = If you like
word-about = With it, this game’s link lets you back in on any phone or computer. Choose one that your friend cannot guess, and not a real password.
word-set = Set a secret word
word-save = Save
word-saved = Your secret word is set.
word-empty = Type a secret word first.
word-title = Go back to your game
word-who = Which player are you?
word-guest = I was invited
word-host = I made the game
word-yours = Your secret word
word-none = No secret word? Open the link again in the app or browser where you began. There, choose “{ word-set }” or “{ link-move }”.
word-submit = Let me back in

## Placing the fleet

placing-title = Hide your ships
placing-title-named = { $name }, hide your ships
placing-ready = Ready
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

## The review's page

review-form-title = Review a game
# $link is the next message, as a link.
review-form-about = Every finished game with a shot in it has a Review button: find yours on the { $link }. For a game from somewhere else, give the coach its record.
review-form-link = home page
review-form-paste = Paste a record
review-form-example = See an example of a record
review-form-file = Or choose its file
# A verb, on a button.
review-form-button = Review
review-form-empty = Paste a record, or choose its file.
review-form-too-large = That is over the limit of { $kilobytes } KB for a record.

review-page-title = Review
review-page-working = The coach is going through the shots…
review-page-warming-up = The coach is warming up. Your review is on its way.
review-page-no-record = This browser has no record to review.
review-page-no-seat = This browser has no seat at that game.
review-page-another = Review another game
review-page-back = Back to the game
review-page-whose = Whose shots
review-page-not-over = Not over.
review-page-won =
    { $count ->
        [one] { $name } won, with { $count } shot.
       *[other] { $name } won, with { $count } shots.
    }
review-page-you-won =
    { $count ->
        [one] You won, with { $count } shot.
       *[other] You won, with { $count } shots.
    }
review-page-won-early = { $name } won before the last ship was sunk.
review-page-you-won-early = You won before the last ship was sunk.
review-page-skill = Skill
review-page-score = { $score } out of 100
review-page-grade =
    { $grade ->
        [excellent] Excellent
        [good] Good
        [fair] Fair
        [poor] Still learning
       *[unsure] Hard to say
    }
review-page-luck = Luck
review-page-luck-word =
    { $luck ->
        [lucky] Lucky
        [unlucky] Unlucky
        [unsure] Hard to say
       *[even] Even
    }
# Links to the rest of the page. $grade is review-page-grade.
review-page-to-summary = Skill: { $grade }. See why
review-page-to-lessons = See the summary
review-page-hiding = How well the fleet hid
review-page-show-shot = Show shot { $number }
review-page-shots = Shot by shot
# Names the slider that chooses a shot.
review-page-slider = Shot
review-page-previous = Previous shot
review-page-next = Next shot
review-page-key = The grid is as it was before the shot. The ring marks the shot, and the frame marks the best square.
review-page-show-ships = Show where the ships were
review-page-shot-number = Shot { $number } of { $total }
review-page-verdict =
    { $verdict ->
        [best] Best
        [good] Good
        [weak] Weak
        [unsure] Hard to say
       *[impossible] No chance
    }
review-page-this-shot = This shot
review-page-best = Best: { $square }
# For a screen reader. $call and $comment are whole sentences, and $chance is a percentage.
review-page-shot-aloud = Shot { $number }. { $call } Chance { $chance }. { $comment }
review-page-shot-aloud-rough = Shot { $number }. { $call } { $comment }
review-page-best-aloud = { $square } had { $chance }.

replay-title = Watch the game
replay-start = No shot has been fired yet.
# Verbs, on the button that runs and stops a recorded game.
replay-play = Play
replay-pause = Pause

## Choosing a game at the table

table-lobby-title = At the table
table-lobby-about = For the plastic set, or pencil and paper.
table-lobby-computer-summary = Your ships stay on your own board. It calls its shots, and you answer.
table-lobby-grid = Keep my target grid
table-lobby-grid-summary = Against a person. Peg your shots here, and ask for the odds.
table-lobby-sheet = Print a sheet
table-lobby-sheet-summary = Both grids and the rules, for a pencil.
table-lobby-phone = Use it on a phone
table-lobby-scan = Scan this, or open { $link }
table-lobby-lan = Start Redpeg with { $command } and come back here.

table-setup-computer = Play the computer with your own board
table-setup-computer-about = Hide your ships on your real ocean grid first. You never type them in.
table-setup-computer-start = My ships are hidden
table-setup-grid = Keep your target grid
table-setup-grid-about = Choose the game that you and your opponent are playing.

## The printed sheet

sheet-title = A sheet for pencil and paper
sheet-back = Back
sheet-about = One for each player, on A4 or Letter.
sheet-game = Game
sheet-letters = Row letters
sheet-print = Print
# Before a line for the opponent's name.
sheet-against = Against
sheet-target-grid-note = Your shots at their ships
sheet-ocean-grid-note = Your ships. Keep this half hidden.
# $grid is "Target grid" or "Ocean grid".
sheet-grid-label = { $grid }, { $rows } by { $columns }
sheet-their-fleet = Their fleet
sheet-their-fleet-note =
    { $announce ->
        [ship] Fill in a hole for each hit
       *[other] Cross off each that sinks
    }
sheet-your-fleet = Your fleet
sheet-your-fleet-note = One square for each hole
sheet-rule-hide-title = Hide.
# $count is the ships in a fleet: 5 or 10.
sheet-rule-hide = Draw your { $count } ships on the ocean grid, across or down. They may touch, but not overlap.
sheet-rule-hide-apart = Draw your { $count } ships on the ocean grid, across or down. They may not touch, even at a corner.
sheet-rule-call-title = Call.
sheet-rule-call = Take turns to call one square, such as “{ SQUARE("D-4") }”.
sheet-rule-call-again = Take turns to call one square, such as “{ SQUARE("D-4") }”. After a hit, call again.
sheet-rule-answer-title = Answer.
sheet-rule-answer = Say “Miss”, or “Hit” and the ship’s name. If that was its last square, say “Hit and sunk”.
sheet-rule-answer-unnamed = Say “Miss” or “Hit”, but never the ship’s name. If that was its last square, say “Hit and sunk”.
sheet-rule-mark-title = Mark.
sheet-rule-mark = On the target grid, put a dot for a miss and the ship’s initial for a hit. On the ocean grid, cross out each square of yours that is hit.
sheet-rule-mark-unnamed = On the target grid, put a dot for a miss and a cross for a hit. On the ocean grid, cross out each square of yours that is hit.
sheet-rule-water-title = Water.
sheet-rule-water = Put dots all round a ship that you sink. No other ship can be there.
sheet-rule-win-title = Win.
sheet-rule-win = Sink all { $count } ships first.
sheet-rule-salvo-title = { preset-salvo }.
sheet-rule-salvo = Each turn, call one shot for each of your own ships still afloat. Hear each answer before the next call.
sheet-rule-hard-salvo-title = { preset-hard-salvo }.
sheet-rule-hard-salvo = The same, but a ship is named only when it sinks.

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Your turn
       *[other] { $name }’s turn
    }
turn-theirs = Their turn
# For a screen reader.
turn-aloud = { turn }.
turn-salvo-aloud =
    { $count ->
        [one] { turn }. { $count } shot.
       *[other] { turn }. { $count } shots.
    }
turn-shots-left =
    { $count ->
        [one] { $count } shot left
       *[other] { $count } shots left
    }
result-won =
    { $who ->
        [you] You won
       *[other] { $name } won
    }
result-won-cheer = { result-won }!
result-called-off = Game called off
result-game-over = Game over
result-nobody-joined = Nobody had joined.
# In these three, $name is the loser.
result-resigned =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
result-claimed =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
result-sunk =
    { $who ->
        [you] Your whole fleet is sunk.
       *[other] { $name }’s whole fleet is sunk.
    }
result-last-call = Last call: { $call }
result-score = Games won
result-winner = Winner
result-fleet =
    { $who ->
        [you] Your fleet
       *[other] { $name }’s fleet
    }
result-shots =
    { $who ->
        [you] Your shots
       *[other] { $name }’s shots
    }
result-hits = Hits
result-accuracy = Accuracy
result-percent = { $percent }%
result-calls = Every call
result-review = Review
# A noun: the button saves the game's record as a file.
result-record = Record

rematch-offer = Rematch
rematch-offered = Rematch offered
rematch-withdraw = Withdraw
rematch-waiting = Waiting for { $name } to accept.
rematch-wanted = { $name } wants a rematch.
rematch-accept = Accept the rematch
rematch-decline = No thanks

rematch-declined = { $name } said no to a rematch.
rematch-deleted = { $name } has left this game for good.

round-number = Round { $round }
round-earlier = Earlier rounds
round-back = Back to the game

## A game in the page

# Stands alone, where the other player's name would: over a score, or before a call.
game-you = You
# $name is a player's name, or game-you. $words is a call or a reaction.
game-said-by = { $name }: { $words }
# A heading and the sentences under it, for a screen reader.
game-heading-aloud = { $heading }. { $text }
game-no-seat = This browser has no seat at that game.
game-whose = This is { $name }’s game
game-no-shots = No shots yet
game-log = Every call, newest first
# $grid is a grid's heading.
game-enlarge = Enlarge: { $grid }
# $game is the name of a preset, such as Classic.
game-rules = { $game } rules
game-react = Send a reaction
game-react-title = Say something

resign-button = Resign
resign-title = Resign this game?
resign-detail = { $name } will win.
resign-yes = Yes, resign
resign-no = Keep playing
resign-call-off = Call off
resign-call-off-title = Call this game off?
resign-call-off-detail = The link will stop working.
resign-call-off-yes = Yes, call it off

presence-watching = You are watching
presence-warming-up = { $name } is warming up. This takes a moment, the first time
presence-here = { $name } is here
presence-away = { $name } is away
presence-claim-in =
    { $unit ->
        [day]
            { $count ->
                [one] { presence-away }. You can claim the win in { $count } day
               *[other] { presence-away }. You can claim the win in { $count } days
            }
        [hour]
            { $count ->
                [one] { presence-away }. You can claim the win in { $count } hour
               *[other] { presence-away }. You can claim the win in { $count } hours
            }
        [minute]
            { $count ->
                [one] { presence-away }. You can claim the win in { $count } minute
               *[other] { presence-away }. You can claim the win in { $count } minutes
            }
       *[second]
            { $count ->
                [one] { presence-away }. You can claim the win in { $count } second
               *[other] { presence-away }. You can claim the win in { $count } seconds
            }
    }
presence-claim = Claim the win


# $time is what is left for this move, as on a clock: "1:05".
clock-yours = Your time: { $time }
clock-theirs = { $name }’s time: { $time }
clock-theirs-away = { $name } is away. Their time: { $time }
clock-yours-up = Your time is up. Move before { $name } claims the win
clock-theirs-up = { $name }’s time is up
clock-not-started = { $name } is away. Their clock starts when they come back

## Grids and lists of ships

board-target = Target grid
board-target-note = Fire here
board-ocean = Ocean grid
# A spectator's heading for the grid that holds this player's ships.
board-watched = { $name }’s waters
board-ships =
    { $who ->
        [you] Your ships
       *[other] { $name }’s ships
    }
board-their-ships = Their ships
board-zoom = Zoom in or out
# A square, for a screen reader.
board-square-ship = { $square }. { $ship }
board-square-ship-answer = { $square }. { $ship }. { $answer }
board-square-chance = { $square }. { $percent }% chance
board-square-water = { $square }. Water, beside a sunk ship
# In place of a name, where ships of one length cannot be told apart.
board-ship-nameless = Ship
# A ship in a list, for a screen reader.
board-ship =
    { $length ->
        [one] { $ship }, { $length } square
       *[other] { $ship }, { $length } squares
    }
board-ship-hit =
    { $hits ->
        [one] { board-ship }, { $hits } hit
       *[other] { board-ship }, { $hits } hits
    }
board-ship-sunk = { board-ship }, sunk
board-sunk-count = { $count } of { $total } sunk
board-sinkings-untold = Sinkings are not told
fire-water = { $square } is beside a sunk ship, so it can only be water. Pick another.

## Firing, and the hint

fire-at = Fire at { $square }
fire-pick = Pick a square
fire-pick-first = First pick a square on the target grid.
fire-sending = Firing…
fire-already-tried = You already tried { $square }: { $answer } Pick another.
fire-aiming = Aiming at { $square }. Pick it again to fire.
# $reason says why the player cannot fire yet, such as turn-theirs.
fire-aiming-held = Aiming at { $square }. { $reason }
fire-type = Type a shot
# A verb: the button fires at the typed square.
fire-call = Call

hint-card-ask = Hint
hint-card-hide = Hide the hint
hint-card-try = Try { $square }
hint-card-wait = One moment
hint-card-warming-up = The coach is warming up. Your hint is on its way.
hint-card-key = Numbers: the chance of a hit, in %.
hint-card-key-estimated = Numbers: the chance of a hit, in %, give or take { $points }.
hint-card-key-rough = The shading is only a rough guide.

## Inviting, waiting and sharing

invite-title = Invite your friend
invite-link = Send this link
invite-local-link = A link for this computer only
invite-code = Or read out this code
# $host is an address, such as 192.168.1.5:8000.
invite-code-how = They open { $host } and choose “{ join-title }”.
invite-place-ships = Place my ships while I wait
invite-show = Invitation
invite-ready = Your ships are ready. The game starts when your friend’s are too.
invite-joined = { $name } has joined.

waiting-title = Your ships are ready
waiting-for = Waiting for { $name } to hide theirs.
waiting-spectator-title = The game starts soon
waiting-spectator = The players are hiding their ships.

link-copy = Copy
link-copied = Copied
# The link could not be copied, so it is left selected.
link-selected = Selected
link-qr-code = QR code of the link
link-watch = Watch link
link-watch-title = Let others watch
link-watch-about = Anyone with this link sees each call, but no ships until the end.
link-move = Move device
link-move-title = Move to another device
link-move-about = Keep this to yourself. Whoever opens it sees your ships and plays as you.
link-private = Private link

cover-pass = Pass to { $name }
# $name is the player who must look away.
cover-place = Time to hide your ships. No peeking, { $name }!
cover-fire = It is your turn to fire. No peeking, { $name }!
cover-lift = I am { $name }

## Saved games, as they are listed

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

## A game at the table, in the page

table-page-not-held = This browser does not hold that game. Open it on the device where you began.
table-page-title = Your board and the { $bot }
table-page-grid-title = Your target grid
table-page-checking = Checking an answer
table-page-your-answers = Your answers
table-page-pick-peg = Pick a peg to change it
table-page-shots-fired =
    { $count ->
        [one] { $count } shot fired
       *[other] { $count } shots fired
    }
table-page-next = What next
table-page-how-to-fire = Pick a square on the target grid to fire at it.
table-page-how-to-peg = Call a square aloud, then pick it on the grid.
table-page-odds = Odds
table-page-salvo-aloud =
    { $count ->
        [one] Your turn. { $count } shot left.
       *[other] Your turn. { $count } shots left.
    }
table-page-warming-up = The { $bot } is warming up. This takes a moment, the first time.
table-page-answer-first = First answer for { $square }.
table-page-check-first = First check { $square } again.
table-page-pick-a-peg = To change an answer, pick its peg.

# Each of these labels stands beside a square in large type. Its -aloud form is for a screen reader.
table-ask-calls = { $bot } calls
table-ask-calls-aloud = { $bot } calls { $square }.
table-ask-you-call = You call
table-ask-you-call-aloud = You call { $square }.
table-ask-water = Water
table-ask-water-aloud = { $square } is marked as water.
table-ask-check = Check again
table-ask-check-aloud = Check { $square } again.
table-ask-change = Change
table-ask-change-aloud = Change { $square }.
table-ask-move = Move
table-ask-move-aloud = Move { $square }.

table-ask-look = Look at your ships.
table-ask-their-answer = What did they say?
table-ask-anyway = It is next to a sunk ship. Answer only if you have called it.
table-ask-you-said = You said: { $answer }
table-ask-you-put = You put: { $answer }
table-ask-where = Pick the square where it belongs.
table-ask-ship =
    { $result ->
        [hit] Hit! Which ship?
       *[sunk] Sunk! Which ship?
    }

table-button-result =
    { $result ->
        [miss] Miss
        [hit] Hit
       *[sunk] Sunk
    }
table-button-back = Back
table-button-cancel = Cancel
table-button-repeat = Say { $square } again
table-button-change = Change
table-button-change-label = Change { $square }
table-button-leave-answer = Leave it as it is
table-button-move-peg = Move the peg
table-button-stop-moving = Leave it where it is
table-button-remove-peg = Take it out
table-button-leave-peg = Leave the peg where it is
table-button-answer-again = Answer { $square } again
# The player is sure of the answer that was refused, so another must be wrong.
table-button-search = I am sure. Find the slip
# These two answer table-search-question.
table-button-right = Yes
table-button-wrong = No, change it
# Downloads the finished game as text.
table-button-save = Save the shots
table-button-done = Done
table-button-play-again = Play again

table-refused-answer = Hmm, that does not fit
# Looking for a wrong answer. $whose is the owner of the real board: the player, or their opponent.
table-search-ship =
    { $whose ->
        [yours] Find the { $ship } on your own board, and compare it with this grid. Pick any wrong peg.
       *[theirs] Show them this grid, to compare with their { $ship }. Pick any wrong peg.
    }
table-search-fleet =
    { $whose ->
        [yours] Compare your own board with this grid, the ringed pegs first. Pick any wrong peg.
       *[theirs] Show them this grid, to compare with their ships. Pick any wrong peg.
    }
# $answer is like "Miss." or "Hit. Destroyer.".
table-search-question = { $square }: { $answer } Is that right?
table-search-none = No answer is left to check
table-search-rules = See that each peg is in its square, and that the ships are hidden by this game’s rules.

table-change-removed = The peg at { $square } is out.
table-change-checked = Checked: { $call }
table-change-changed = Changed: { $call }
table-change-not-over = So the game is not over after all.
table-change-your-turn = So it is your turn.
table-change-their-turn = So it is the { $bot }’s turn.
table-change-shots-left =
    { $count ->
        [one] So this turn has { $count } shot left.
       *[other] So this turn has { $count } shots left.
    }
table-change-after-end =
    { $count ->
        [one] { $count } shot came after the end, and did not count.
       *[other] { $count } shots came after the end, and did not count.
    }
table-change-you-ahead =
    { $count ->
        [one] After the change you are { $count } shot ahead, so the { $bot } catches up.
       *[other] After the change you are { $count } shots ahead, so the { $bot } catches up.
    }
table-change-bot-ahead =
    { $count ->
        [one] After the change the { $bot } is { $count } shot ahead, so you catch up.
       *[other] After the change the { $bot } is { $count } shots ahead, so you catch up.
    }

table-end-resign-detail = The { $bot } will win, and show you its fleet.
table-end-button = End the game
table-end-title = End this game?
table-end-detail = The grid is kept, but closed.
table-end-yes = Yes, end it
table-end-ended = You ended this game.
table-end-sank =
    { $count ->
        [one] You sank the whole fleet in { $count } shot.
       *[other] You sank the whole fleet in { $count } shots.
    }
table-end-revealed = The grid shows where the { $bot } hid.
table-end-won = Well played!
table-end-lost = Good game

# What the computer says through the speaker.
table-voice-call = { $square }.
table-voice-my-turn = My turn. { $square }.
table-voice-your-turn = Your turn.
table-voice-check = Please check { $square } again.
table-voice-you-win = You win. Well played!
table-voice-i-win = I win. Good game!

## Names, squares and answers
##
## In every error, $text is what was typed or sent, already in quotation marks if it is text.

error-name-not-text = A name must be text, not { $text }.
error-name-length = A name needs 1 to { $most } characters; { $text } has { $count }.
error-name-unprintable = The name { $text } holds a character that cannot be shown.
error-not-a-square = { $text } is not a square. Give a letter and a number, like { SQUARE("D-4") }.
error-foreign-letter = { $text } is a letter of another alphabet, though it may look the same. The rows here are { SQUARE("A") }, { SQUARE("B") }, { SQUARE("C") }, { SQUARE("D") } and so on.
error-off-grid = { $square } is off the grid, which runs from { SQUARE("A-1") } to { $last_square }.
error-already-fired =
    { $result ->
        [hit] You have already fired at { $square }. It was a hit.
       *[miss] You have already fired at { $square }. It was a miss.
    }
error-unknown-ship = There is no ship { $text }. The fleet is { $ships }.
error-unknown-bot = There is no built-in bot { $text }. Choose { OR($bots) }.
error-not-a-report = A report needs a square and a result, not { $text }.
error-not-a-result = A result is { OR($results) }, not { $text }.
error-miss-names-ship = { $square } is a miss, so it cannot name a ship.
error-sinking-told = { $square } is called sunk, but these rules (announce = "none") tell only hit or miss.
error-ship-named =
    { $result ->
        [sunk] The sinking at { $square } names a ship, but under these rules (announce = "{ $announce }") it does not.
       *[hit] The hit at { $square } names a ship, but under these rules (announce = "{ $announce }") it does not.
    }
error-ship-unnamed =
    { $result ->
        [sunk] The sinking at { $square } needs the ship's name under these rules (announce = "{ $announce }").
       *[hit] The hit at { $square } needs the ship's name under these rules (announce = "{ $announce }").
    }
# The marks are single characters, in a grid drawn as text.
diagram-key = { $ship_mark } ship   { $hit_mark } hit   { $miss_mark } miss
diagram-water-key = { $water_mark } water, beside a sunk ship

## Rules that cannot be played
##
## The keys and values of a rules file (rows, salvo, announce, "none", ships, true) stay in English.

error-not-rules = Rules must be a preset's name or an object, not { $text }.
error-unknown-preset = There is no preset { $text }. Choose { OR($presets) }.
error-unknown-rule = There is no rule { $text }. The rules are { $rules }.
error-rule-switch = { $rule } must be true or false, not { $text }.
error-rule-number = { $rule } must be a whole number from { $least } to { $most }, not { $text }.
error-rule-announce = announce must be { OR($choices) }, not { $text }.
error-rule-ships = ships must be a list of 1 to { $most } ships.
error-salvo-unannounced = salvo cannot go with announce = "none": in Salvo, a sinking is always told.
error-salvo-shots = salvo_shots must be "afloat" or a whole number from { $least } to { $most }, not { $text }.
error-salvo-shots-alone = salvo_shots needs salvo = true.
error-corners-touching = corners = true needs touching = false.
error-no-fit = These ships cannot be fitted on a { $rows } by { $columns } grid. Use a bigger grid, or fewer or shorter ships.
error-no-fit-apart = These ships cannot be fitted on a { $rows } by { $columns } grid without touching. Use a bigger grid, or fewer or shorter ships.
error-ship-entry = Ship { $number } needs a name and a length, not { $text }.
error-ship-unknown-key = Ship { $number } has the unknown key { $text }.
error-ship-missing-key =
    { $key ->
        [name] Ship { $number } has no name.
       *[length] Ship { $number } has no length.
    }
error-ship-name-empty = Ship { $number } needs more of a name than { $text }.
error-ship-name-twice = Two ships are called { $text }. Each needs its own name.
error-ship-length = The length of the { $ship } must be a whole number from 1 to { $most }, not { $text }.

## Fleets that the rules do not allow

error-not-a-fleet = A fleet gives both ends of each ship, like { "{" }"Carrier": "A-1 A-5"{ "}" }.
error-ships-missing = The fleet is missing the { $ships }.
error-placed-twice = The { $ship } is placed twice.
error-overlap = The { $ship } overlaps the { $other_ship } at { $square }.
error-touching = The { $ship } touches the { $other_ship }. In this game ships may not touch, even at a corner.
error-side-by-side = The { $ship } touches the { $other_ship }. In this game ships may meet only at their corners.
error-needs-ends = The { $ship } needs both ends, like "A-1 A-5", not { $text }.
# $cause is the sentence error-off-grid.
error-over-edge = The { $ship } hangs over the edge: { $cause }
error-diagonal = The { $ship } is diagonal. It must lie straight across or down.
error-bent = The { $ship } is bent or diagonal. It must lie straight across or down.
error-wrong-length =
    { $length ->
        [one] The { $ship } is { $length } square long, but { $first_square } to { $last_square } is { $count }.
       *[other] The { $ship } is { $length } squares long, but { $first_square } to { $last_square } is { $count }.
    }
error-gap = The { $ship } has a gap or a square twice. Give just its two ends.

## Records, shot lists and rules files
##
## Records and rules files are written in English in every language, so what is quoted from them
## stays as it is. A list of shots may use the words of typed-miss, typed-hit and typed-sunk.

# $cause is a whole sentence.
error-at-line = Line { NUMBER($line, useGrouping: 0) }: { $cause }
error-file-too-large = The file is over the limit of { $kilobytes } KB.
error-line-too-long = This line is over { $most } characters long.
error-not-text = This is not plain text. Save it as text or CSV, in UTF-8.
error-row-number = A row is a letter here, not a number: A for the top row, B for the next. Write a square like "C-7".
error-not-a-shot = { $text } is not a shot. Give a square, then its answer: "F-4 miss".
error-not-an-answer = { $text } is not an answer for { $square }. Write miss, hit or sunk.
error-answer-missing = { $square } has no answer. Add miss, hit or sunk.
# Each of $answers is in quotation marks, and ends with its own full stop.
error-answer-ambiguous = The answer at { $square } could be { OR($answers) }
error-no-shots = { $text } is not a shot, and none follows. Write one a line: "F-4 miss".
error-shot-on-two-lines = { $square } was already fired at, on line { NUMBER($line, useGrouping: 0) }.
# $text is a row's letter. One of the two lines has Latin letters, and the other has not.
error-two-alphabets = { $text } is from another alphabet than the row on line { NUMBER($line, useGrouping: 0) }, though it may look the same. Letter every row in one alphabet.
# All three are squares, already in the list's own letters.
error-off-lettered-grid = { $text } is off the grid, which runs from { $first } to { $last }.
error-column-twice = The header has two columns called { $text }.
error-second-player = A second player fires here. List one player's shots.
error-sunk-column = The "Sunk" column takes yes or no, not { $text }.
error-unpaired-quotes = The quotation marks here do not pair up.
error-no-rules = { $text } is not a rule, and none follows. Write one a line: "rows = 8".
error-rule-twice = This rule is set twice.
# $detail comes from the TOML parser, in English.
error-not-toml = This cannot be read as TOML ({ $detail }). Write rules like "rows = 8".
error-not-a-record = This is not a game record: it has no line "Redpeg record { $version }".
error-record-version = This record is of version { $version }, and this Redpeg reads version { $known }. A newer Redpeg may open it.
error-record-header = { $text } is not understood. Expected "Rules: classic", "Player 1: a name" or "Fleet of player 1".
error-already-set = This was already set, on line { NUMBER($line, useGrouping: 0) }.
error-unknown-player = It is not clear who { $text } is. Write "Player 1" or "Player 2".
error-record-ship = A ship needs a name, then a length: "Ship: Carrier 5".
error-record-placement = { $text } is not a ship. Write its name and ends: "Carrier: A-1 A-5".
error-record-fleet-twice = Expected each fleet once, and then "Shots".
error-record-fleet-missing = "Fleet of player { $player }" is missing above the shots.
error-record-out-of-turn = { $name } fires out of turn.
# $written and $actual are answers as a record spells them, each with its own full stop.
error-record-wrong-answer = The answer at { $square } is written "{ $written }", but the fleet makes it "{ $actual }"
error-record-no-winner = Nobody has won yet: both players still have ships afloat.
error-record-wrong-winner = The winner is { $name }.

## The computer players that only the terminal and the arena offer

bot-random-summary = Fires anywhere.
bot-density-summary = Counts each ship's places on its own.
bot-greedy-summary = Fires at the likeliest square, by exact odds.
bot-sharpshooter-summary = Fewest shots on random fleets.

## The odds

# $points are percentage points.
odds-estimate =
    { $points ->
        [one] An estimate, to within { $points } point: there are too many layouts to count.
       *[other] An estimate, to within { $points } points: there are too many layouts to count.
    }
odds-rough = There are too many layouts to count, and the estimate is too rough to give percentages. The best guess is { $square }.
odds-exact =
    { $layouts ->
        [one] Exactly { $layouts } layout of the fleet.
       *[other] Exactly { $layouts } layouts of the fleet.
    }
# In these two, $basis is one of the two sentences above. $chance is like "42%" or "<1%".
odds-nothing-left = { $basis } Nothing is left to hit.
odds-likeliest = { $basis } The likeliest square is { $square }, at { $chance }.
odds-warming-up = Warming up the solver, which is slow only the first time.
# The marks stand in a grid drawn as text.
odds-key = Percent chance of a ship: * best, !! certain, X hit, # sunk, o miss, . none
odds-key-rough = * best guess, ? may hold a ship, X hit, # sunk, o miss, . none
# In these two, $cause is a whole sentence.
error-at-shot = Shot { $shot }: { $cause }
error-at-line-and-shot = Line { NUMBER($line, useGrouping: 0) } (shot { $shot }): { $cause }
error-shot-twice = { $square } was already fired at.
# In these two, $answer is like "Hit. Destroyer."
error-impossible = "{ $square } { $answer }" cannot be true. No layout of the fleet fits it.
error-impossible-after-others = "{ $square } { $answer }" cannot be true. No layout of the fleet fits it and the answers before it.

## Hints
##
## A child reads these on a small phone, so keep them short. $square is the square to try;
## $hit_square and $squares are hits. $line_label is a row's letter or a column's number. $odds says
## whether the chances are exact or an estimate.

hint-start =
    { $odds ->
        [exact] { $square } has the best chance, so start there.
       *[estimate] { $square } looks like a good place to start.
    }
hint-last-ship =
    { $odds ->
        [exact] Only the { $ship } is left, and { $square } has the best chance of finding it.
       *[estimate] Only the { $ship } is left, and { $square } looks like a good place for it.
    }
hint-most-room =
    { $odds ->
        [exact] Look where ships have the most room: try { $square }.
       *[estimate] Look where ships still have room: try { $square }.
    }
hint-rough = The ships could lie in too many ways to count. { $square } is worth a try.
# $length is 2 or more.
hint-checkerboard = No ship left is shorter than { $length }, so skip squares like a checkerboard: try { $square }.
hint-sure = However the ships lie, one has to cover { $square }. It is a sure hit!
hint-sure-from-hit = The ship you hit at { $hit_square } has to cover { $square } too. It is a sure hit!
hint-sure-from-ship = The { $ship } you hit at { $hit_square } has to cover { $square } too. It is a sure hit!
hint-between = You hit the { $ship } at { $squares }, so { $square }, in between, is a sure hit!
hint-ship-along =
    { $line ->
        [row] Your hits show that the { $ship } lies along row { $line_label }: try { $square }.
       *[column] Your hits show that the { $ship } lies along column { $line_label }: try { $square }.
    }
hint-only-room =
    { $line ->
        [row] The { $ship } you hit at { $hit_square } only has room along row { $line_label }: try { $square }.
       *[column] The { $ship } you hit at { $hit_square } only has room along column { $line_label }: try { $square }.
    }
hint-beside-ship = You hit the { $ship } at { $hit_square }, so try { $square }, right next to it.
hint-beside-hit = The ship you hit at { $hit_square } may go on to { $square }, right next to it.
hint-hits-along = Your hits at { $squares } may be one ship, so keep to their line: try { $square }.
# In these two, $near_square is next to the hit, and $square is further along the same line.
hint-beyond-ship = The { $ship } hit at { $hit_square } may reach { $square }, and so may another ship. That beats { $near_square }.
hint-beyond-hit = The ship hit at { $hit_square } may reach { $square }, and so may another ship. That beats { $near_square }.
error-nothing-to-find = The game is over, so there is nothing left to find.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = A sure hit.
review-comment-best = The best chance on the grid.
review-comment-best-ship = The best chance on the grid, following up the hit on the { $ship }.
review-comment-sound = A well-chosen shot.
review-comment-sound-ship = A good way to follow up the hit on the { $ship }.
review-comment-unsure = The chances are too rough to judge this shot.
review-comment-no-room = No ship could have been there.
review-comment-touching = A ship there would touch the one hit at { $hit_square }, and ships may not touch.
review-comment-diagonal = This was at a corner of the hit at { $hit_square }, but ships only go across or down.
review-comment-off-line = This was off the line of the hits at { $squares }.
review-comment-followed-ship = This followed up the hit on the { $ship }, but { $square } had a much better chance.
review-comment-followed-hit = This followed up a hit, but { $square } had a much better chance.
review-comment-left-sure = This left a sure hit at { $square }.
review-comment-left-ship = The { $ship } was hit but still afloat, so { $square } had a much better chance.
review-comment-left-hit = The hit at { $hit_square } gave { $square } a much better chance.
review-comment-crowded = This was right beside a miss. Ships had more room at { $square }.
review-comment-tight = Ships had more room at { $square }.
review-no-shots = No shot was fired.
review-skill = Well-chosen shots: { $sound } out of { $count }.
review-skill-unsure = { review-skill } There were too few hard choices to say much.
review-skill-estimated =
    { $unsure ->
        [one] { review-skill } { $unsure } more could not be judged.
       *[other] { review-skill } { $unsure } more could not be judged.
    }
review-skill-unknown = The chances are too rough to give a score.
review-luck =
    { $hits ->
        [one] { $hits } hit. Average luck would give { NUMBER($expected, minimumFractionDigits: 1) }.
       *[other] { $hits } hits. Average luck would give { NUMBER($expected, minimumFractionDigits: 1) }.
    }
review-luck-estimated =
    { $hits ->
        [one] { $hits } hit. Average luck would give about { $expected }.
       *[other] { $hits } hits. Average luck would give about { $expected }.
    }
review-luck-unknown =
    { $hits ->
        [one] { $hits } hit. The chances are too rough to measure luck.
       *[other] { $hits } hits. The chances are too rough to measure luck.
    }
# Captain is the computer player, bot-captain.
review-hiding =
    { $verdict ->
        [good] Captain needs about { $shots } shots to sink this fleet, and { $usual } for a shuffled one: a good hiding place.
        [easy] Captain needs about { $shots } shots to sink this fleet, and { $usual } for a shuffled one: an easy hiding place.
       *[average] Captain needs about { $shots } shots to sink this fleet, and { $usual } for a shuffled one: an average hiding place.
    }


## `redpeg review`

review-text-heading = Shots by { $name }
review-text-heading-estimated = Shots by { $name } (~ marks an estimate, and ? a chance too rough to show)
review-text-shot = Shot
review-text-answer = Answer
review-text-chance = Chance
review-text-best = Best
review-text-verdict = Verdict
review-text-lesson = Lesson
review-text-fleet = Fleet
review-text-result =
    { $result ->
        [miss] miss
        [hit] hit
       *[sunk] sunk
    }
# In these two, $title is a word or a short heading, and $text is one or more whole sentences.
review-text-titled = { $title }. { $text }
review-text-scored = { $title }, { $score } out of 100. { $text }

## Lessons
##
## They may be of either player, so they never say "you". $square and $number are those of one of
## the $count shots.

lesson-title-no-room = Check that a ship fits
lesson-fault-no-room =
    { $count ->
        [1] 1 shot went where no ship could be ({ $square }, shot { $number }). Count the gap first, and think which ships are left.
       *[other] { $count } shots went where no ship could be (like { $square }, shot { $number }). Count the gap first, and think which ships are left.
    }
lesson-title-touching = Ships may not touch
lesson-fault-touching =
    { $count ->
        [1] 1 shot went where a ship would have touched another ({ $square }, shot { $number }). Leave the water round a ship alone.
       *[other] { $count } shots went where a ship would have touched another (like { $square }, shot { $number }). Leave the water round a ship alone.
    }
lesson-title-left-sure = Take a sure hit
lesson-fault-left-sure =
    { $count ->
        [1] 1 weak shot left a sure hit on the grid ({ $square }, shot { $number }). When a ship has to cover a square, fire there next.
       *[other] { $count } weak shots left a sure hit on the grid (like { $square }, shot { $number }). When a ship has to cover a square, fire there next.
    }
lesson-title-left-wounded = Follow up a hit
lesson-fault-left-wounded =
    { $count ->
        [1] 1 weak shot went elsewhere when there was a hit to follow ({ $square }, shot { $number }). After a hit, try the squares next to it.
       *[other] { $count } weak shots went elsewhere when there was a hit to follow (like { $square }, shot { $number }). After a hit, try the squares next to it.
    }
lesson-title-off-line = Ships are straight
lesson-fault-off-line =
    { $count ->
        [1] 1 weak shot was close to a hit, but out of line ({ $square }, shot { $number }). A ship goes across or down, so keep to the line of the hits.
       *[other] { $count } weak shots were close to a hit, but out of line (like { $square }, shot { $number }). A ship goes across or down, so keep to the line of the hits.
    }
lesson-title-wrong-end = Think how long the ship is
lesson-fault-wrong-end =
    { $count ->
        [1] 1 weak shot followed a hit the less likely way ({ $square }, shot { $number }). Count how much ship is left, and try the side with room for it.
       *[other] { $count } weak shots followed a hit the less likely way (like { $square }, shot { $number }). Count how much ship is left, and try the side with room for it.
    }
lesson-title-crowded = Leave gaps between shots
lesson-fault-crowded =
    { $count ->
        [1] 1 weak shot searched right beside a miss ({ $square }, shot { $number }). Spread out, like the dark squares of a checkerboard.
       *[other] { $count } weak shots searched right beside a miss (like { $square }, shot { $number }). Spread out, like the dark squares of a checkerboard.
    }
lesson-title-tight = Search open water first
lesson-fault-tight =
    { $count ->
        [1] 1 weak shot searched where ships had little room ({ $square }, shot { $number }). Try the big open spaces before the small gaps.
       *[other] { $count } weak shots searched where ships had little room (like { $square }, shot { $number }). Try the big open spaces before the small gaps.
    }
lesson-title-following = Hits were followed up
lesson-praise-following = Shots that followed a hit when there was one to follow: { $good } out of { $count }.
lesson-title-searching = A good search
lesson-praise-searching = Well-chosen shots while searching: { $good } out of { $count }.
lesson-title-no-waste = Every shot had a chance
lesson-no-waste = Each one could have found a ship.

## A player's habits. $games is at least 3, and $count at least 2.

habit-ships =
    { $trait ->
        [edge] In { $games } games, { $count } of your { $ships } ships touched the edge.
        [inland] In { $games } games, { $count } of your { $ships } ships kept away from the edge.
        [middle] In { $games } games, { $count } of your { $ships } ships were in the middle.
        [top] In { $games } games, { $count } of your { $ships } ships were in the top half.
        [bottom] In { $games } games, { $count } of your { $ships } ships were in the bottom half.
        [left] In { $games } games, { $count } of your { $ships } ships were in the left half.
        [right] In { $games } games, { $count } of your { $ships } ships were in the right half.
        [across] In { $games } games, { $count } of your { $ships } ships went from side to side.
        [down] In { $games } games, { $count } of your { $ships } ships went up and down.
        [apart] In { $games } games, { $count } of your { $ships } ships touched no other ship.
       *[bunched] In { $games } games, { $count } of your { $ships } ships touched another ship.
    }
habit-same-place = In { $count } of { $games } games, you hid your { $ship } in the same place.
habit-same-fleet = In { $count } of { $games } games, you hid all your ships in the same places.
habit-first-square = In { $count } of { $games } games, your first shot was at { $square }.
habit-first-shot =
    { $area ->
        [corner] In { $count } of { $games } games, your first shot was in a corner.
        [edge] In { $count } of { $games } games, your first shot was on the edge.
        [middle] In { $count } of { $games } games, your first shot was in the middle.
        [top] In { $count } of { $games } games, your first shot was in the top half.
        [bottom] In { $count } of { $games } games, your first shot was in the bottom half.
        [left] In { $count } of { $games } games, your first shot was in the left half.
       *[right] In { $count } of { $games } games, your first shot was in the right half.
    }
habit-left-alone =
    { $area ->
        [edge] In { $count } of { $games } games, none of your first { $shots } shots was on the edge.
        [middle] In { $count } of { $games } games, none of your first { $shots } shots was in the middle.
        [top] In { $count } of { $games } games, none of your first { $shots } shots was in the top half.
        [bottom] In { $count } of { $games } games, none of your first { $shots } shots was in the bottom half.
        [left] In { $count } of { $games } games, none of your first { $shots } shots was in the left half.
       *[right] In { $count } of { $games } games, none of your first { $shots } shots was in the right half.
    }

## Learning by doing
##
## The reader is a child who can just read: use few, short words. Gold squares are lit on the grid.

learn-title = Learn to play
learn-about = Four short games. You cannot lose!
learn-start = Start
learn-next = Next
learn-skip = Skip
learn-again = Again
learn-play = Play a game
learn-number = Lesson { $number } of { $total }
# For a screen reader: beside a finished lesson, and on a square.
learn-finished = Done
learn-gold = Gold
learn-unknown = There is no lesson called { $text }.

learn-tap-gold = Tap a gold square.
learn-tried = That square has a peg.
learn-miss = Miss. That is OK!
learn-hit = Hit!
learn-next-ship = Sunk! Here is a new hit, at { $square }.
learn-all-sunk = You sank them all!

learn-title-checkerboard = Skip squares
learn-checkerboard-start =
    { $count ->
        [one] Find { $count } ship. It cannot fit between the gold squares.
       *[other] Find { $count } ships. They cannot fit between the gold squares.
    }
learn-checkerboard-found =
    { $count ->
        [0] You found them all!
        [one] Hit! { $count } more ship to find.
       *[other] Hit! { $count } more ships to find.
    }
learn-checkerboard-found-already = You found that ship.
learn-checkerboard-skip = You can skip that square.
learn-checkerboard-done = Search like a checkerboard. You can skip half the sea!

learn-title-follow = Follow a hit
learn-follow-start = A red peg is a hit!
learn-follow-beside = Tap next to { $square }: up, down, left or right.
learn-follow-row = The ship goes across. Tap the next square in its row.
learn-follow-column = The ship goes up and down. Tap the next square in its column.
learn-follow-other-end = Try the other end.
learn-follow-straight = Ships only go across, or up and down.
learn-follow-off-line = Ships do not bend.
learn-follow-too-far = Stay next to the hit.
learn-follow-done = After a hit, fire next to it. Then follow the line.

learn-title-name = Use the name
learn-name-start = A hit tells you the ship’s name.
learn-name-fit =
    { $length ->
        [one] The { $ship } is { $length } square long. Tap where it can fit.
       *[other] The { $ship } is { $length } squares long. Tap where it can fit.
    }
learn-name-more =
    { $count ->
        [one] The { $ship } takes { $length } hits. Find { $count } more.
       *[other] The { $ship } takes { $length } hits. Find { $count } more.
    }
learn-name-too-long = The { $ship } is too long to fit that way.
learn-name-not-there = The { $ship } cannot be there.
learn-name-done = The name tells you how long a ship is, and where it can fit.

learn-title-spread = Spread out
learn-spread-start = These are your ships. One is hit!
learn-spread-fire = The next shot lands beside it. Tap a gold square to see.
learn-spread-found = Oh no! That hit your { $ship } too.
learn-spread-move = Move the { $ship } away. Tap the open sea.
learn-spread-moved = Good! It has room now.
learn-spread-too-close = The { $ship } would touch a ship there.
learn-spread-apart = No ships touch!
learn-spread-done = Now a shot next to one ship cannot hit another.

## Practising mistakes

practise-title = Practise my mistakes
# The page's heading.
practise-number = Practice: { $number } of { $total }
practise-leave = Stop practising
practise-task = Shot { $number } was at { $square }. Find a better square.
practise-choose = Try { $square }
practise-aiming = Aiming at { $square }. Pick it again to try it.
practise-checking = Checking…
practise-warming-up = The coach is warming up…
# Heads the coach's comment on the square that was chosen.
practise-verdict =
    { $verdict ->
        [best] Yes!
        [good] Yes!
        [unsure] That may do.
       *[other] Not that one.
    }
practise-again = Try again
practise-next = Next
practise-skip = Skip
practise-none = The coach found no wasted shot to practise in this game.
practise-result = Put right at the first try: { $count } of { $total }.
practise-restart = Practise again
practise-to-review = See the review
practise-to-history = Back to My games

## The coach over many games. $file names a record.

summary-skipped = { $file } is left out. { $cause }
summary-no-records = There is no record to review. A folder's records end in .txt.
summary-no-player = Nobody in these records is called { $text }. They have { $names }.
summary-results = Games: { $games }. Won: { $won }. Lost: { $lost }.
summary-forfeits = Lost by forfeit: { $count }. The first is { $file }: { $cause }
summary-shots-to-win = Average shots to sink a fleet, in the games won: { $shots }.
summary-shots-to-lose = Average shots that the opponent needed, in the games lost: { $shots }.
summary-same-fleet = Games with the very same fleet: { $count }. An opponent can learn where it is.
summary-reviewed =
    { $count ->
        [one] The coach read { $count } game.
       *[other] The coach read { $count } games.
    }
# $text is the lesson, which names one shot as an example.
summary-lesson = { $title }. { $text } Games with such a shot: { $games }. The example is from { $file }.
summary-no-lessons = The coach found no habit that costs many shots.

## Nemesis, the opponent who learns

# Games are alike if they have the same grid and ships.
nemesis-studied =
    { $count ->
        [0] Nemesis remembers no game like this one.
        [one] Nemesis remembers 1 game like this one.
       *[other] Nemesis remembers { $count } games like this one.
    }
nemesis-too-few = That is too few to spot a habit.
nemesis-no-habit = It has found no habit of yours.
nemesis-remembers =
    { $count ->
        [0] Nemesis remembers none of your games.
        [one] Nemesis remembers 1 of your games.
       *[other] Nemesis remembers { $count } of your games.
    }
nemesis-forget = Make it forget
nemesis-forget-title = Make Nemesis forget?
nemesis-forget-title-of = Make Nemesis forget { $name }?
nemesis-forget-detail = It will forget every game that you have finished. A game that has begun goes on as it was.
nemesis-forget-yes = Forget
nemesis-forget-no = Let it remember
nemesis-forgotten = Nemesis has forgotten your finished games.
# The command is "forget", in terminal-typed. What follows it is not read.
nemesis-how-to-forget = Type forget me to make it forget.
error-memory-damaged = Game { $number } in Nemesis's memory is damaged. Make Nemesis forget, and try again. { $cause }
terminal-error-memory-unreadable = Nemesis's memory, { $file }, is damaged or is from a newer Redpeg. To erase it, run: redpeg play --forget-me
terminal-error-memory-unwritten = Nemesis's memory, { $file }, could not be changed: { $cause }
terminal-error-memory-elsewhere = Here, only a game against Nemesis on this computer has anything to forget.

## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, and otherwise "other".

# $game is the name of the rules, such as "Salvo".
terminal-title = { $game } against { $name }
terminal-title-shared = { $game }, { $name } against { $other_name }
# Stands for the name of a friend who has not joined yet.
terminal-unnamed-friend = Friend
# A title or a caption, ended as a sentence.
terminal-full-stop = { $words }.
# A name or a heading, before what it introduces.
terminal-label = { $label }:

# What a player can type, parted by commas: short words, or else phrases. Case, accents and punctuation
# do not matter, and the English words always work too. No word may be in two lists, English ones included.
# terminal-plain-help says what most of them do. "next" and "previous" choose a ship, "across" and "down"
# are the ways that it can lie, and "fire" may come before a square. "resume", "new" and "forget" answer
# terminal-ask-resume. Ships and reactions are typed as the ship- and reaction- messages have them.
terminal-typed =
    { $command ->
        [help] help
        [quit] quit, q, exit
        [menu] menu
        [yes] yes, y, ok
        [no] no, n
        [resume] resume
        [new] new
        [forget] forget
        [ready] ready
        [shuffle] shuffle
        [rotate] rotate
        [next] next
        [previous] previous
        [across] across
        [down] down
        [fire] fire
        [hint] hint
        [resign] resign
        [rematch] rematch
        [save] save
        [say] say
        [claim] claim
        [delete] delete
        [hits] hits
        [row] row
        [column] column
        [look] look
        [ships] ships
        [fleet] fleet
        [last] last
        [log] log
        [grid] grid, grids, board
        [rules] rules
        [score] score
       *[record] record
    }

## The terminal: turns and results

terminal-place = Place your fleet.
terminal-place-named = { $name }, place your fleet.
# A prompt. The player types a square after it.
terminal-fire-at = Fire at:
# $advice is the coach's sentence, and $chance is a percentage.
terminal-hint = { $advice } Chance at { $square }: { $chance }.
terminal-hint-estimated = { $advice } Chance at { $square }: about { $chance }.
terminal-hint-progress = The coach is warming up: { $percent }% done.
terminal-hint-rough = { $advice } The chances are too rough to give a figure.
terminal-afloat =
    { $who ->
        [you] Your ships: { $count } of { $total } afloat
       *[other] { $name }’s ships: { $count } of { $total } afloat
    }
terminal-afloat-untold = { $name } never says “sunk”
terminal-forfeits = { $name } forfeits
# $name is a player's name, or game-you. $share is a percentage.
terminal-tally =
    { $shots ->
        [0] { $name }: no shots.
        [one]
            { $hits ->
                [one] { $name }: { $hits } hit in { $shots } shot, { $share }.
               *[other] { $name }: { $hits } hits in { $shots } shot, { $share }.
            }
       *[other]
            { $hits ->
                [one] { $name }: { $hits } hit in { $shots } shots, { $share }.
               *[other] { $name }: { $hits } hits in { $shots } shots, { $share }.
            }
    }
# The rounds that each player has won.
terminal-score =
    { $who ->
        [you] You { $wins }, { $other_name } { $other_wins }
       *[other] { $name } { $wins }, { $other_name } { $other_wins }
    }
# $score is the message above.
terminal-score-line = Score: { $score }.
terminal-round-score = Round { $round }: { $score }
terminal-new-round = Round { $round }. { terminal-score-line }
terminal-saved = Saved the record as { $file }. Try: redpeg review { $file }
terminal-game-kept = The game is kept. Run redpeg play to resume it.

## The terminal: a friend on a server

terminal-invite-from = An invite from { $name }
terminal-rematch-offered = You have offered a rematch.
terminal-claim-now = You can claim the win now: type claim.
terminal-reconnected = Connected again.
terminal-rematch-declined = { $name } does not want a rematch now.
terminal-opponent-deleted = { $name } has deleted this game, so there can be no rematch.
# $time is like 1:45, or 23:59:10.
terminal-clock =
    { $who ->
        [you] Time left for your move: { $time }.
       *[other] Time left for { $name }’s move: { $time }.
    }
terminal-out-of-time = Your time is up. You can still move, until { $name } claims the win.
# $address is the server's.
terminal-invite-code = Your friend joins with the code { $code } at { $address }
terminal-invite-link = Or send { $link }
terminal-invite-only-here = Only this computer can reach it. To change that, see “{ setup-friend }” there.
terminal-waiting-to-join = Waiting for your friend to join.
terminal-delete-title = Delete this game?
terminal-delete-for-good = It cannot be brought back.
terminal-delete-your-copy = You will not be able to open it again. It is erased once you have both deleted it.
terminal-delete-resigns = { $name } will win, and you will not be able to open it again.
terminal-delete-it = Delete it
terminal-deleted = The game is deleted.

## The terminal: games to resume. $title is terminal-title or terminal-invite-from.

terminal-bookmark =
    { $count ->
        [one] { $title }, after { $count } shot
       *[other] { $title }, after { $count } shots
    }
# $address is the server's.
terminal-bookmark-remote =
    { $count ->
        [one] { $title } at { $address }, after { $count } shot
       *[other] { $title } at { $address }, after { $count } shots
    }
# $game is one of the two above.
terminal-unfinished-game = Unfinished game { $number }: { $game }.
terminal-ask-resume = Type resume, new, or forget to drop it.
terminal-pick-by-number = A number after resume or forget picks a game.
terminal-no-such-game = There is no game with that number.
terminal-new-game-instead = This is a new game. The unfinished one is kept.
terminal-resumed = The game goes on where it stopped.

## The terminal: the plain game, line by line

terminal-grid-size = The grid runs from { SQUARE("A-1") } to { $last_square }.
terminal-type-help = Type help for the commands.
terminal-plain-help =
    { SQUARE("D-4") }: fire at that square. It needs no dash or capital.
    hint: a good square, and why.
    hits: your hits on ships still afloat.
    row { SQUARE("D") }, column 4: your pegs along that line. look { SQUARE("D-4") }: one square.
    ships: the ships afloat on each side.
    fleet: where your ships lie, and where they are hit.
    last: the latest shots again. log: all of them.
    grid: a picture of both grids.
    rules, score.
    While placing: ready, shuffle, or a ship and its place, like Carrier { SQUARE("A-1") } { SQUARE("A-5") }, Carrier { SQUARE("A-1") } down or Carrier { SQUARE("A-1") } across.
    With a friend far away: say good shot, claim.
    Against Nemesis: forget me.
    After the game: rematch, record, save, or save and a file's name.
    resign: give up. delete: remove the game for good. quit: stop for now; the game is kept.
terminal-shuffled = Your fleet, shuffled:
terminal-ask-placing = Type ready, shuffle, or a ship and its place:
terminal-ready-first = Type ready first, when your fleet is as you want it.
terminal-pass-then-enter = Pass the keyboard to { $name }, then press Enter.
terminal-ask-yes-or-no = { $question } Type yes or no:
terminal-nothing-done = The game is kept as it was.
terminal-ask-after-game = Type rematch, save or quit:
terminal-ask-after-last-game = Type save, delete or quit:
# $answer is a whole answer, such as "Hit. Destroyer."
terminal-fires =
    { $who ->
        [you] You fire at { $square }. { $answer }
       *[other] { $name } fires at { $square }. { $answer }
    }
# Squares side by side that all had the same answer.
terminal-run = { $first_square } to { $last_square }. { $answer }
# In place of an answer, for a square that has not been fired at.
terminal-not-tried = Not tried.
terminal-water = Water, beside a sunk ship.
terminal-no-live-hits = You have no hit on a ship still afloat.
terminal-give-row = Give a row from { $first } to { $last }.
terminal-give-column = Give a column from { $first } to { $last }.
# Follows terminal-afloat, and names those ships.
terminal-ships-afloat = { $ships }.
terminal-ship-at = { $ship }, { $square }.
# These two follow a ship and its place.
terminal-ship-sunk = Sunk.
terminal-ship-hit-at = Hit at { $squares }.

## The terminal: the full-screen game

terminal-opening = Opening the game...
terminal-home-resume = Resume a game
terminal-home-opponent = New game against
terminal-home-shared = A friend here
terminal-home-shared-summary = Two players take turns at this keyboard.
terminal-home-own-bot = Your own bot.
terminal-home-rules = Rules
terminal-first-opponent = My opponent
terminal-home-start = Start a new game
terminal-forget-title = Forget this game?
terminal-forget-it = Forget it
terminal-placing-help = Arrows move the gold ship. Or drag a ship, and click it again to turn it. Or type: Carrier { SQUARE("A-1") } down
terminal-fleet-ready = This fleet is ready to sail.
# Over the list of that player's latest shots.
terminal-cover-fired = { $name } fired
terminal-cover-no-peeking = { $name }, no peeking!
terminal-cover-press-space = { $name }, press Space when only you can see.
terminal-say-nothing = Esc says nothing.

terminal-help-goal = Sink every enemy ship first.
terminal-help-back = Back to the game
# Each of these three follows the mark that it explains.
terminal-legend-miss = miss
terminal-legend-hit = hit, or the ship's initial
terminal-legend-latest = latest shot at you
terminal-topic-aim = Aim:
terminal-how-to-aim = Arrow keys, the mouse, or type a square such as { SQUARE("D-4") }.
terminal-topic-fire = Fire:
terminal-how-to-fire = Enter, or click. The gold frame shows who is under fire.
terminal-topic-place = Place:
terminal-how-to-place = Tab picks a ship, arrows move it, Space turns it. You can also drag it, type a square for it, or type Carrier { SQUARE("A-1") } { SQUARE("A-5") }.
terminal-topic-hint = Hint:
terminal-how-to-hint = Shows each square's chance of a ship, in per cent.
terminal-topic-type = Type:
terminal-how-to-type = hint, shuffle, rotate, ready, resign, rematch, save, say, claim, delete, help, menu, quit.
terminal-topic-leave = Leave:
terminal-how-to-leave = Whenever you like. The game is kept, and offered next time.

## The terminal: the bottom line, where seven keys and what they do must fit in 80 columns

terminal-cap-enter = Enter
terminal-cap-tab = Tab
terminal-cap-space = Space
terminal-cap-escape = Esc
terminal-cap-delete = Del
terminal-key-next-box = Next box
terminal-key-forget = Forget game
terminal-key-next-ship = Next
terminal-key-rotate = Rotate
terminal-key-fire = Fire
terminal-key-say = Say
terminal-key-save = Save record
terminal-key-uncover = Show my grids
terminal-key-help = Help
terminal-key-menu = Menu
terminal-key-quit = Quit

## The terminal: errors

# $typed is the player's line, in quotes.
terminal-error-command = { $typed } is not a square or a command. F1 is help.
terminal-error-plain-command = { $typed } is not a square or a command. Give a letter and a number, like { SQUARE("D-4") }, or type help.
terminal-error-overhang-across = The { $ship } would hang over the edge, across from { $square }.
terminal-error-overhang-down = The { $ship } would hang over the edge, down from { $square }.
terminal-error-not-placed = The fleet could not be placed, so that shot was not fired.
terminal-error-placing-over = That is for placing a fleet, which is over for this round.
terminal-error-no-friend = There is nobody far away to say it to.
# $choices are the reactions.
terminal-error-reaction = Type say, then { OR($choices) }.
# $cause is in the operating system's words.
terminal-error-cannot-write = Cannot write { $file }: { $cause }. Type save and another name.
terminal-error-file-name = Cannot write { $file }: that is not a file's name. Type save and another name.
terminal-error-file-exists = { $file } already exists. Type save and another name.
terminal-error-game-gone = That game is no longer there.
# $cause says that there is no such bot.
terminal-error-opponent = { $cause } For two at this keyboard, give human.
terminal-error-bot-missing = That game's bot needs { $file }, which is not there now.
terminal-error-bad-bot = { $name } cannot play. { $cause }
terminal-error-link-with-options = A link has its own game: leave out --rules, --vs, --first and --seed.
terminal-error-server-with-options = A game on a server is against a friend: leave out --vs and --seed.
terminal-error-bad-address = That is not a server's address. Give one like 192.168.1.20:8765 or games.example.org.
terminal-error-code = To join by code, give its eight letters and numbers, and the address that your friend sees beside it, like this: redpeg play KQ7M-3XTR --server 192.168.1.20:8765
terminal-error-watch-link = That link is for watching. Open it in a browser.
terminal-error-bad-link = That is not a Redpeg link. Put the whole link in quotes, like "http://192.168.1.20:8765/#/join/...". To choose an opponent, use --vs.
# $cause is in the network library's words, and $status is an HTTP status, such as 502.
terminal-error-unreachable = Cannot reach { $address }: { $cause }.
terminal-error-no-response = Cannot reach { $address }: it did not answer.
terminal-error-server-failed = Cannot reach { $address }: it answered { $status }.
terminal-error-older-server = That server runs an older Redpeg. Play in a browser, or ask its host to update it.
terminal-error-bad-server = The server's answer makes no sense. Is that address a Redpeg server?

## The solver, on the static site

error-solver-download = The coach could not be downloaded. Check your connection, and try again.
presence-downloading = { $name } is warming up. The first time, this needs a connection
table-page-downloading = The { $bot } is warming up. The first time, this needs a connection.

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = First hide your ships.
error-not-their-turn = It is your turn, not theirs.
# $answer is what they were told the first time.
error-called-already = They already called { $square }: { $answer } They keep the shot.
error-never-called = They have not called { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = Call your shots
calls-summary = Your ships are on this device. Play anyone, across the table or on a call.
calls-setup-about = Your friend needs their own phone, the plastic set or paper. You must both pick the same game.
calls-setup-first = Agree on it together. One of you picks Me, and the other My friend.
calls-setup-first-missing = First choose who starts.

calls-show-ocean = My ocean grid
calls-show-target = My target grid
calls-ocean-private = Keep your ships out of their sight.
# Stands alone before a call, as game-you does.
calls-they = Them
calls-how-to-listen = Tap the square that they call.
calls-go-check = An answer on your target grid needs checking.

# The button that confirms the square that the opponent called.
calls-confirm = They call { $square }
calls-confirm-move = Move it to { $square }
calls-sending = Pegging…
calls-pick-first = First pick the square that they call.
calls-aiming = { $square } is picked. Pick it again if that is their call.
calls-type = Type their call
# A verb: the button enters the typed square.
calls-type-button = Peg it

# Over the words that the player must say aloud.
calls-say = Say
calls-say-aloud = They call { $square }. Say: { $answer }
calls-say-called = They call { $square }.
calls-say-next = Then tap their next call.
calls-say-next-button = Next call
calls-say-my-turn = My turn
calls-say-finish = Finish

# Beside a square in large type.
calls-already = Called already
calls-already-keep = You said: { $answer } They keep the shot.
calls-move = Move it
calls-take-back = Take it back
calls-taken-back = { $square } is taken back.
# $call is a square and its answer, which a correction has changed.
calls-tell-them = Tell them this too: { $call }
calls-change-their-turn = So it is their turn.
calls-change-you-ahead =
    { $count ->
        [one] After the change you are { $count } shot ahead, so they catch up.
       *[other] After the change you are { $count } shots ahead, so they catch up.
    }
calls-change-they-ahead =
    { $count ->
        [one] After the change they are { $count } shot ahead, so you catch up.
       *[other] After the change they are { $count } shots ahead, so you catch up.
    }

calls-give-up = Give up
calls-give-up-title = Who gives up?
calls-give-up-detail = The other player wins. This cannot be undone.
calls-give-up-me = I give up
calls-give-up-them = They give up
calls-they-won = They won
calls-you-gave-up = You gave up.
calls-they-gave-up = They gave up.
calls-next-you = You start the next game.
calls-next-them = They start the next game.

## The home page, and placing

# A row in the list of games, until its players are known.
saved-outline = Saved game
# After Ready, until the game starts.
placing-confirmed = Your fleet is set.

## The static site

site-getting-ready = Getting the game ready…
site-getting-solver = Getting the coach and the Admiral ready…
site-download-failed = The game has not loaded. Is the internet on? Still trying…
# Beside the logo, once every file has been saved on the device. It must be short.
site-offline = Works offline
site-licences = Licences
site-friend-summary = Side by side, or on a call.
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

## The file that holds all of a device's games

games-file-title = Save or load your games
games-file-about = One file holds your games, and My games for everyone on this device. Keep it as a spare copy, or carry on with it on another device. Loading a file never takes anything away.
games-file-save = Save my games to a file
games-file-load = Load games from a file
games-file-working = Working on it…
games-file-none = You have no games to save yet.
# $file is a file's name.
games-file-saved = Look for { $file } in your downloads.
games-file-lost =
    { $count ->
        [one] { $count } thing is damaged, and could not be saved:
       *[other] { $count } things are damaged, and could not be saved:
    }
games-file-lost-part =
    { $what ->
        [game] A game
        [round] A result
       *[other] A daily fleet, or Nemesis’s memory
    }
games-file-left-out =
    { $count ->
        [one] The file had no room for your oldest game. Its results are in it.
       *[other] The file had no room for your { $count } oldest games. Their results are in it.
    }
games-file-added =
    { $count ->
        [one] { $count } game was added.
       *[other] { $count } games were added.
    }
games-file-updated =
    { $count ->
        [one] { $count } game was brought up to date.
       *[other] { $count } games were brought up to date.
    }
games-file-copied =
    { $count ->
        [one] { $count } game went differently here and in the file, so you have both copies.
       *[other] { $count } games went differently here and in the file, so you have both copies of each.
    }
games-file-unchanged =
    { $count ->
        [one] { $count } game was already here.
       *[other] { $count } games were already here.
    }
games-file-history-added =
    { $count ->
        [one] { $count } result was added to My games.
       *[other] { $count } results were added to My games.
    }
games-file-all-here = Everything in that file is here now.
games-file-elsewhere =
    { $count ->
        [one] { $count } game with a friend can be played only on the server where it began.
       *[other] { $count } games with friends can be played only on the server where they began.
    }
games-file-newer =
    { $count ->
        [one] { $count } game needs a newer Redpeg, and was not loaded.
       *[other] { $count } games need a newer Redpeg, and were not loaded.
    }
games-file-damaged =
    { $count ->
        [one] { $count } part of that file is damaged. All the rest was loaded.
       *[other] { $count } parts of that file are damaged. All the rest was loaded.
    }
games-file-error-wrong = That is not a file of Redpeg games. Look for one whose name starts with redpeg-games.
games-file-error-unreadable = That file could not be read. Try choosing it again.
games-file-error-damaged = That file is damaged or cut short, so nothing was loaded. Try saving it again.
games-file-error-too-new = That file was saved by a newer Redpeg, so nothing was loaded. Close Redpeg, open it again with the internet on, and try once more.
games-file-error-too-large = That file is too big to be a file of Redpeg games, which holds { $megabytes } MB at most.

## My games

history-back = Back to My games
history-no-round = That game is not in My games on this device.
error-no-player = That player is no longer on this device.
error-no-device = The server no longer knows this browser. Reload the page.
error-name-taken = { $name } already plays on this device.
error-most-players =
    { $count ->
        [one] One device has room for { $count } player. Erase someone first.
       *[other] One device has room for { $count } players. Erase someone first.
    }
error-device-full = My games is full: it holds { $megabytes } MB. Save your games to a file, then erase a history to make room.

history-title = My games
history-private = All of this is kept on this device.
history-on-server = This server keeps the names, games and results of everyone who plays in this browser, and knows the browser by a cookie. Nobody else can open them. Results are deleted after 400 days with no visit.
history-no-cookies = This browser is refusing cookies, so names, results, lessons and daily fleets will be gone when you close or reload this page. A game can still be opened from its address.
history-empty = Finish a game, and it will be here: your wins, your skill and your habits.
history-behind = Your latest games may be missing. { $cause }
history-not-moved = Your earlier games are safe, but cannot be shown yet. { $cause }
history-moved-damaged =
    { $count ->
        [one] { $count } of your earlier games was too damaged to keep.
       *[other] { $count } of your earlier games were too damaged to keep.
    }

history-who = Who is playing?
# Stands for a person who has not given a name.
history-unnamed = No name
# An opponent whose history has been erased.
history-someone = someone
history-add = Add a player
history-give-name = Add my name
history-rename = Change my name
history-name-save = Save
history-name-empty = Type a name.
history-join-title = Are you { $name }?
history-join-detail = { $name } already plays on this device. Your games and theirs will be put together, for good.
history-join-yes = Yes, that is me
history-join-no = No
history-erase = Erase my history
history-erase-title = Erase your history?
history-erase-title-of = Erase the history of { $name }?
history-erase-detail = Your name, games, results, lessons and daily fleets will be gone for good, with games that you share on this device. Nemesis will forget you. Other players keep their results, and a friend keeps your game together.
history-erase-yes = Erase
history-erased = It has been erased.

history-next = Play next
history-next-game = { $game } against the { $bot }
# For a screen reader. $game is the message above.
history-next-play = Play: { $game }
history-next-first = A good place to start.
history-next-up = You have been beating the { $bot }.
history-next-top = You have been beating the toughest opponent there is.
history-next-salvo = You have mastered Classic. Try several shots a turn.
# Of the latest five at most, in the game and against the opponent that are suggested.
history-next-stay = Lately you have won { $won } of { $played } of these. Win three out of five to move up.

history-wins = Wins
# Games won, of those played against one opponent.
history-wins-of = { $won } of { $played }
history-streak-last =
    { $count ->
        [one] Last streak: { $count } day
       *[other] Last streak: { $count } days
    }
history-streak-best =
    { $count ->
        [one] Best: { $count } day
       *[other] Best: { $count } days
    }

history-skill = Skill
history-skill-none = Each game of { $shots } shots or more gets a score out of 100, once the coach has been through it.
history-skill-latest = Your latest score is { $score } out of 100.
history-skill-change = Each dot is a game. The first { $count } here average { $before } out of 100, and the latest { $count } average { $now }.
# For a screen reader. $scores is a list of numbers.
history-skill-scores = Your scores out of 100, the earliest first: { $scores }.
history-skill-start = Ask the coach for my scores
history-skill-working =
    { $count ->
        [one] The coach has { $count } game to go through…
       *[other] The coach has { $count } games to go through…
    }

history-habits = Habits
history-hiding = Where I hide
history-opening = Where I shoot first
history-maps-key =
    { $count ->
        [one] From your latest game of { $game }.
       *[other] From your latest { $count } games of { $game }. A bigger dot means more often.
    }
history-map-most = A map of the grid. No square is used more than { $squares }.
history-map-empty = A map of the grid, with nothing on it.

history-rounds =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# $opponent says whether it was the computer's $bot, or the person $name.
history-round =
    { $result ->
        [won]
            { $opponent ->
                [bot] Won against the { $bot }
               *[person] Won against { $name }
            }
       *[lost]
            { $opponent ->
                [bot] Lost to the { $bot }
               *[person] Lost to { $name }
            }
    }
history-shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
history-ended-early = Ended early
history-round-skill = Skill { $score }
history-more = Show earlier games

## The daily fleet. $day is a date, such as "25 December 2026". Par is the Admiral's score.

daily-title = Daily fleet
daily-goal = Sink this fleet in as few shots as you can. You get one try.
daily-about = Everyone gets the same fleet on the same day. Par is the number of shots that the Admiral needs to sink it.
daily-player = { $name } is playing.
daily-shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
daily-par = Par { $par }
daily-par-coming = Working out par…
daily-par-failed = No par yet
daily-late = An earlier day does not count for your streak.
daily-sunk =
    { $count ->
        [one] Sunk in { $count } shot
       *[other] Sunk in { $count } shots
    }
daily-under-par = That is { $count } under the Admiral’s par of { $par }!
daily-at-par = That matches the Admiral’s par of { $par }!
daily-over-par = That is { $count } over the Admiral’s par of { $par }.
daily-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
daily-tomorrow = There is a new fleet tomorrow.
daily-today = Today’s fleet
daily-finish = Finish the fleet of { $day }
daily-share = Share it, with no spoilers
daily-share-copy = Copy my result
daily-share-title = Redpeg daily fleet, { $day }
daily-share-late = Played on a later day
daily-earlier = Earlier days
daily-not-played = Not played
daily-unfinished = Not finished
daily-other-day = Another day
# A verb: the button opens the chosen day.
daily-open = Open
daily-moved-on = This game changed in another window, so that shot was not fired.
daily-error-day = { $text } is not a day. Write it like 2026-12-25.
daily-error-early = That day has not come yet where you are.
