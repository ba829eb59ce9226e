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
history-erase-detail = Your name, games, results, lessons and daily fleets will be gone for good, with games that you share on this device. Nemesis will forget you. Other players keep their results. A friend keeps your game together, and wins it if it is not over.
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
history-finished = Open or delete a finished game
history-finished-none = There are none.
# Follows the name of a game, such as Classic.
history-helped =
    { $helped ->
        [you] with bonus shots
       *[opponent] against bonus shots
    }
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
        [one] From your latest game ({ $game }).
       *[other] From your latest { $count } games ({ $game }). A bigger dot means more often.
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
