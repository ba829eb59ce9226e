### Everything that Redpeg says to a player, in Fluent: https://projectfluent.org
###
### Each language is a folder like this one. docs/reference/translating.md says how to write it.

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

## The games and the computer players

preset-classic = Classic
preset-classic-summary = One shot a turn. Every hit tells you the ship's name.
preset-quick = Quick game
preset-quick-summary = A small grid and three ships.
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
# In these two, $name stands alone, and may be game-you.
bonus-rule =
    { $count ->
        [1] { $name }: a bonus shot after every shot.
       *[other] { $name }: a bonus shot every { $count } shots.
    }
bonus-now = { $name }: bonus shot!
bonus-shot = Bonus shot
bonus-none = No bonus shots.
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

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, "bot" for the computer player $bot,
## and otherwise "other".

turn =
    { $who ->
        [you] Your turn
        [bot] { $bot }’s turn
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
        [bot] { $bot } won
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
        [bot] { $bot } resigned.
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
        [bot] { $bot }’s whole fleet is sunk.
       *[other] { $name }’s whole fleet is sunk.
    }
result-last-call = Last call: { $call }
result-score = Games won
result-winner = Winner
result-fleet =
    { $who ->
        [you] Your fleet
        [bot] { $bot }’s fleet
       *[other] { $name }’s fleet
    }
result-shots =
    { $who ->
        [you] Your shots
        [bot] { $bot }’s shots
       *[other] { $name }’s shots
    }
result-hits = Hits
result-accuracy = Accuracy
result-percent = { $percent }%
result-review = Review
# A noun: the button saves the game's record as a file.
result-record = Record
result-more = Every call, and more

rematch-offer = Rematch
# A switch, after three wins in a row. Under it are the bonus shots that the rematch would have.
rematch-even = Make it more even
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
# In place of the opponent's last call, for what they sank earlier in the same turn.
game-sunk-earlier = Sunk: { $ships }.
game-sunk-earlier-count =
    { $count ->
        [one] { $count } ship sunk.
       *[other] { $count } ships sunk.
    }
game-log = Every call, newest first
# $grid is a grid's heading.
game-enlarge = Enlarge: { $grid }
# $game is the name of a preset, such as Classic.
game-rules = { $game } rules
game-react = Send a reaction
game-react-title = Say something

resign-button = Resign
resign-title = Resign this game?
resign-detail =
    { $who ->
        [bot] { $bot } will win.
       *[other] { $name } will win.
    }
resign-yes = Yes, resign
resign-no = Keep playing
resign-call-off = Call off
resign-call-off-title = Call this game off?
resign-call-off-detail = The link will stop working.
resign-call-off-yes = Yes, call it off

presence-watching = You are watching
presence-warming-up = { $bot } is warming up. This takes a moment, the first time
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
board-watched =
    { $who ->
        [you] Your waters
        [bot] { $bot }’s waters
       *[other] { $name }’s waters
    }
board-ships =
    { $who ->
        [you] Your ships
        [bot] { $bot }’s ships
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
error-bonus = Bonus shots need a whole number from 0 to { $most } for each of the two players, not { $text }.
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

## The computer players that only the terminal and the arena offer

bot-random-summary = Fires anywhere.
bot-density-summary = Counts each ship's places on its own.
bot-greedy-summary = Fires at the likeliest square, by exact odds.
bot-sharpshooter-summary = Fewest shots on random fleets.
