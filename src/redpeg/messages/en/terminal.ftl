## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, "bot" for the computer player $bot, and otherwise "other".

# $game is the name of the rules, such as "Salvo".
terminal-title = { $game } against { $name }
terminal-title-bot = { $game } against { $bot }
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
        [review] review
        [bonus] bonus
       *[record] record
    }

## The terminal: turns and results

terminal-place = Place your fleet.
terminal-place-named = { $name }, place your fleet.
# A prompt. The player types a square after it.
terminal-fire-at = Fire at:
terminal-bonus-now = Bonus shot!
# In these, $bonus is bonus-rule or bonus-none.
terminal-bonus-offered = In the rematch – { $bonus }
terminal-bonus-evener = For a more even rematch, type bonus { $number }. { $bonus }
terminal-bonus-option = { $number }. { $bonus }
terminal-bonus-pick = For a rematch, type bonus and a number from 1 to { $count }. Bonus alone lists them.
# $advice is the coach's sentence, and $chance is a percentage.
terminal-hint = { $advice } Chance: { $chance }.
terminal-hint-estimated = { $advice } Chance: about { $chance }.
terminal-hint-progress = The coach is warming up: { $percent }% done.
terminal-hint-rough = { $advice } The chances are too rough to give a figure.
terminal-afloat =
    { $who ->
        [you] Your ships: { $count } of { $total } afloat
       *[other] { $name }’s ships: { $count } of { $total } afloat
    }
terminal-afloat-untold =
    { $who ->
        [bot] { $bot } never says “sunk”
       *[other] { $name } never says “sunk”
    }
terminal-forfeits = { $name } forfeits
terminal-will-win =
    { $who ->
        [bot] { $bot } will win.
       *[other] { $name } will win.
    }
terminal-warming-up =
    { $who ->
        [bot] { $bot } is warming up. This takes a moment, the first time.
       *[other] { $name } is warming up. This takes a moment, the first time.
    }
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
terminal-reviewing = The coach is going over the shots.
# Before the coach's comment on it.
terminal-review-shot = Shot { $number }, at { $square }:
terminal-review-more = For every shot, type save, and then run redpeg review on the file.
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
    { SQUARE("D-4") }: fire at that square. It needs no dash or capital. Several on a line fire a salvo.
    hint: a good square, and why.
    hits: your hits on ships still afloat.
    row { SQUARE("D") }, column 4: your pegs along that line. look { SQUARE("D-4") }: one square.
    ships: the ships afloat on each side.
    fleet: where your ships lie, and where they are hit.
    last: the latest shots again. log: all of them.
    grid: a picture of both grids.
    rules, score.
    While placing: ready, shuffle, or a ship and its place, like { $ship } { SQUARE("A-1") } { $last_square }, { $ship } { SQUARE("A-1") } down or { $ship } { SQUARE("A-1") } across.
    With a friend far away: say good shot, claim.
    Against Nemesis: forget me.
    After the game: rematch, bonus (a rematch with other bonus shots), review, record, save, or save and a file's name.
    resign: give up. delete: remove the game for good. quit: stop for now; the game is kept.
terminal-shuffled = Your fleet, shuffled:
terminal-ask-placing = Type ready, shuffle, or a ship and its place:
terminal-ready-first = Type ready first, when your fleet is as you want it.
terminal-pass-then-enter = Pass the keyboard to { $name }, then press Enter.
terminal-ask-yes-or-no = { $question } Type yes or no:
terminal-nothing-done = The game is kept as it was.
terminal-ask-after-game = Type rematch, review, save or quit:
terminal-ask-after-last-game = Type save, delete or quit:
# $answer is a whole answer, such as "Hit. Destroyer."
terminal-fires =
    { $who ->
        [you] You fire at { $square }. { $answer }
        [bot] { $bot } fires at { $square }. { $answer }
       *[other] { $name } fires at { $square }. { $answer }
    }
# A list of shots reads these two back: see typed-fires.
terminal-fires-bonus =
    { $who ->
        [you] You fire a bonus shot at { $square }. { $answer }
        [bot] { $bot } fires a bonus shot at { $square }. { $answer }
       *[other] { $name } fires a bonus shot at { $square }. { $answer }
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
terminal-home-bonus = Bonus shots
terminal-bonus-about = Every 4 shots is a little help, every 2 is more, and every shot is a lot.
terminal-first-opponent = My opponent
terminal-home-start = Start a new game
terminal-forget-title = Forget this game?
terminal-forget-it = Forget it
terminal-placing-help = Arrows move the gold ship. Or drag a ship, and click it again to turn it. Or type: { $ship } { SQUARE("A-1") } down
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
terminal-how-to-place = Tab picks a ship, arrows move it, Space turns it. You can also drag it, type a square for it, or type { $ship } { SQUARE("A-1") } { $last_square }.
terminal-topic-hint = Hint:
terminal-how-to-hint = Shows each square's chance of a ship, in per cent.
terminal-topic-type = Type:
terminal-how-to-type = hint, shuffle, rotate, ready, resign, rematch, bonus, review, save, say, claim, delete, help, menu, quit.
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
terminal-key-bonus = Bonus
terminal-key-save = Save
terminal-key-uncover = Show my grids
terminal-key-help = Help
terminal-key-menu = Menu
terminal-key-quit = Quit

## The terminal: errors

# $typed is the player's line, in quotes.
terminal-error-command = { $typed } is not a square or a command. F1 is help.
terminal-error-plain-command = { $typed } is not a square or a command. Give a letter and a number, like { SQUARE("D-4") }, or type help.
terminal-error-too-many =
    { $count ->
        [one] You have { $count } shot left, so give one square. Nothing was fired.
       *[other] You have { $count } shots left, so give that many squares at most. Nothing was fired.
    }
terminal-error-bonus-fixed = { $bonus } That can change in a rematch.
terminal-error-overhang-across = The { $ship } would hang over the edge, across from { $square }.
terminal-error-overhang-down = The { $ship } would hang over the edge, down from { $square }.
terminal-error-not-placed = The fleet could not be placed, so that shot was not fired.
terminal-error-placing-over = That is for placing a fleet, which is over for this round.
terminal-error-no-friend = There is nobody far away to say it to.
# $choices are the reactions.
terminal-error-reaction = Type say, then { OR($choices) }.
# $cause is in the operating system's words.
terminal-error-cannot-write = Cannot write { $file }: { $cause }. Type save and another name.
terminal-error-no-bookmark = If you leave, this game cannot be resumed. Cannot write in { $file }: { $cause }.
terminal-error-file-name = Cannot write { $file }: that is not a file's name. Type save and another name.
terminal-error-file-exists = { $file } already exists. Type save and another name.
terminal-error-game-gone = That game is no longer there.
# $cause says that there is no such bot.
terminal-error-opponent = { $cause } For two at this keyboard, give human.
terminal-error-bot-missing = That game's bot needs { $file }, which is not there now.
terminal-error-bad-bot = { $name } cannot play. { $cause }
terminal-error-link-with-options = A link has its own game: leave out --rules, --vs, --first, --seed, --bonus and --opponent-bonus.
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
