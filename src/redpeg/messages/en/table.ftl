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
# $count is the ships in a fleet: 3, 5 or 10.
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
calls-setup-about = Your friend needs their own phone, the plastic set or paper. Agree on the game and any bonus shots.
calls-setup-first = Agree on it together. One of you picks Me, and the other My friend.
calls-setup-bonus = Bonus shots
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

# Beside a square in large type. They may have called it again, or the player may want to change it.
calls-earlier = An earlier call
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
