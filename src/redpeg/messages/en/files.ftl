## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = miss, missed
typed-hit = hit
typed-sunk = sunk, sank, sink, hit and sunk, hit sunk
# Words that add nothing to an answer and a ship's name, in any order. Never "not".
typed-links = the, a, my, on, and, you
# Before a line's number: "Turn 3: D-4 miss".
typed-turn = shot, turn, move, round
# Before the square, as terminal-fires and terminal-fires-bonus have it: alone, and after a name.
typed-you-fire = you fire at, you fire a bonus shot at
typed-fires = fires at, fires a bonus shot at
# What else players call each ship, if anything.
typed-ship-carrier = aircraft carrier
typed-ship-battleship = battle ship
typed-ship-cruiser = { "" }
typed-ship-destroyer = { "" }
typed-ship-submarine = sub
typed-ship-patrol-boat = patrol, patrolboat, patrol ship, PT boat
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
error-drawn-grid = This is a drawn grid, which does not say in what order you fired or what sank. List the shots, one a line: "F-4 miss".
error-several-squares = This line has several squares. Give each a line and its own answer, even in Salvo: a count of hits does not say which shots they were.
# $cause is one of the next two.
error-ship-mistaken = { $text } is taken for the ship of length { $length }. { $cause } The ships and their lengths are { $fleet }.
error-ship-hits = But this is hit number { $hits } on it.
error-ship-two-names = But so is { $other }, on line { NUMBER($line, useGrouping: 0) }.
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
error-rules-empty = The file has no rules in it. Write one a line: "rows = 8".
error-rule-twice = This rule is set twice.
# $detail comes from the TOML parser, in English.
error-not-toml = This cannot be read as TOML ({ $detail }). Write rules like "rows = 8".
error-not-a-record = This is not a game record: it has no line "Redpeg record { $version }".
error-record-version = This record is of version { $version }, and this Redpeg reads version { $known }. A newer Redpeg may open it.
error-record-header = { $text } is not understood. Expected "Rules: classic", "Player 1: a name" or "Fleet of player 1".
error-record-bonus = Write bonus shots like "Bonus 2: every 4", with a number up to { $most }.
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
