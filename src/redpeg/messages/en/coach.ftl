## The review's page

review-form-title = Review a game
# $link is history-title, as a link.
review-form-about = Every finished game with a shot in it has a Review button: find yours in { $link }. For a game from somewhere else, give the coach its record.
review-form-paste = Paste a record
review-form-example = See an example of a record
review-form-file = Or choose its file
# A verb, on a button.
review-form-button = Review
review-form-empty = Paste a record, or choose its file.
review-form-too-large = That is over the limit of { $kilobytes } KB for a record.
# In a saved shot list. $text is the line, in quotation marks.
error-list-heading = The coach cannot read { $text }.
error-list-no-rules = This list does not say what its house rules were. Open the game, and review it or save it again.
error-list-corrections = The changed answers do not fit shot { $number }.

review-page-title = Review
review-page-working = The coach is going through the shots…
review-page-warming-up = The coach is warming up. Your review is on its way.
review-page-no-record = This browser has no record to review.
review-page-no-seat = This browser has no seat at that game.
review-page-another = Review another game
review-page-back = Back to the game
review-page-whose = Whose shots
review-page-not-over = Not over.
review-page-one-side = This list has only one player’s shots.
review-page-misled = An answer was changed. Each shot is judged on what had been said by then.
review-page-won =
    { $count ->
        [one] { $name } won, with { $count } shot.
       *[other] { $name } won, with { $count } shots.
    }
review-page-bot-won =
    { $count ->
        [one] { $bot } won, with { $count } shot.
       *[other] { $bot } won, with { $count } shots.
    }
review-page-you-won =
    { $count ->
        [one] You won, with { $count } shot.
       *[other] You won, with { $count } shots.
    }
review-page-won-early = { $name } won before the last ship was sunk.
review-page-bot-won-early = { $bot } won before the last ship was sunk.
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
       *[even] Normal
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
review-page-key = The grid just before the shot. The ring is the shot, and the frame is the best square.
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
## A child reads these on a small phone, under the square to try, so keep them short. $hit_square
## and $squares are hits. $line_label is a row's letter or a column's number. $odds says whether the
## chances are exact or an estimate.

hint-start = It is a good place to start.
# $reason is any other of these.
hint-try = Try { $square }. { $reason }
hint-last-ship = Only the { $ship } is left. It could be here.
hint-most-room = Ships have the most room here.
hint-best =
    { $odds ->
        [exact] No square has a better chance.
       *[estimate] It looks like the best square.
    }
hint-rough = This is only a guess.
hint-checkerboard = Skip squares, like a checkerboard. No ship fits in the gaps.
hint-sure = A ship must be here. It is a sure hit!
hint-sure-from-hit = The ship you hit at { $hit_square } must be here too!
hint-sure-from-ship = The { $ship } must be here too. It is a sure hit!
hint-between = It is between your hits on the { $ship }. It is a sure hit!
hint-ship-along =
    { $line ->
        [row] The { $ship } lies along row { $line_label }.
       *[column] The { $ship } lies along column { $line_label }.
    }
hint-only-room =
    { $line ->
        [row] The { $ship } only fits along row { $line_label }.
       *[column] The { $ship } only fits along column { $line_label }.
    }
hint-beside-ship = It is right next to your hit on the { $ship }.
hint-beside-hit = It is right next to your hit at { $hit_square }.
hint-hits-along = It is in line with your hits at { $squares }.
# In these two, the square is in line with a hit, but not next to it.
hint-beyond-ship = The { $ship } could be here. So could another ship.
hint-beyond-hit = The ship you hit at { $hit_square } could be here. So could another ship.
error-nothing-to-find = The game is over, so there is nothing left to find.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = A sure hit.
review-comment-best = No square was better.
review-comment-best-ship = The best way to chase the { $ship }.
review-comment-sound = A good choice.
review-comment-sound-ship = A good way to chase the { $ship }.
review-comment-unsure = The coach cannot tell how good this was.
review-comment-no-room = No ship could be there.
review-comment-touching = Too close to the ship at { $hit_square }. Ships may not touch.
review-comment-diagonal = This was at a corner of the hit at { $hit_square }. Ships go across or down.
review-comment-off-line = This was not in line with the hits at { $squares }.
review-comment-other-side = Another side of the hit was better: { $square }.
review-comment-left-sure = There was a sure hit at { $square }.
review-comment-left-ship = The { $ship } was hit, but not sunk yet. { $square } was better.
review-comment-left-hit = There was a hit at { $hit_square } to follow. { $square } was better.
review-comment-crowded = This was right next to a miss. { $square } was better.
review-comment-tight = Ships had more room at { $square }.
review-comment-weak = { $square } had a much better chance.
# The shot is judged on what had been said by then.
review-comment-misled = { $comment } (An answer was changed later.)
review-no-shots = No shot was fired.
review-skill = Good choices: { $sound } out of { $count }.
review-skill-unsure = { review-skill } It is too soon to say much.
review-skill-estimated = { review-skill } Hard to say: { $unsure } more.
review-skill-unknown = The coach cannot tell enough to give a score.
review-luck = Hits: { $hits }. With normal luck: about { $expected }.
review-luck-unknown = Hits: { $hits }. The coach cannot tell if that was lucky.
# The fleet's owner may be either player.
review-hiding =
    { $verdict ->
        [good] This fleet was well hidden! { review-hiding-shots }
        [easy] This fleet was easy to find. { review-hiding-shots }
       *[average] This fleet hid as well as most. { review-hiding-shots }
    }
# Captain is the computer player, bot-captain.
review-hiding-shots = The Captain needs about { $shots } shots to sink it. Usually it takes { $usual }.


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

## The coach's tips
##
## They may be of either player, so they never say whose shot it was. $square and $number are
## those of an example.

lesson-title-no-room = Check that a ship fits
lesson-fault-no-room = Shot { $number }, at { $square }, went where no ship could be. First see which ships are left, and where they fit.
lesson-title-touching = Ships may not touch
lesson-fault-touching = Shot { $number }, at { $square }, was too close to a ship. Skip the water round a ship.
lesson-title-left-sure = Take a sure hit
lesson-fault-left-sure = Shot { $number }, at { $square }, skipped a sure hit. If a ship must be on a square, fire there.
lesson-title-left-wounded = Stay close to a hit
lesson-fault-left-wounded = Shot { $number }, at { $square }, was not next to the hit. After a hit, try right next to it.
lesson-title-off-line = Ships are straight
lesson-fault-off-line = Shot { $number }, at { $square }, was close to a hit, but not in line. Ships go straight across or down.
lesson-title-wrong-end = Pick the best side
lesson-fault-wrong-end = Shot { $number }, at { $square }, was next to a hit, but another side was better. See where the whole ship fits.
lesson-title-crowded = Leave gaps between shots
lesson-fault-crowded = Shot { $number }, at { $square }, was right next to a miss. Leave gaps, like a checkerboard.
lesson-title-tight = Search open water first
lesson-fault-tight = Shot { $number }, at { $square }, went where ships had less room. Try the big spaces first.
# $text is one of those above.
lesson-repeated = { $text } Shots like this: { $count }.
lesson-title-following = Hot on the trail
lesson-praise-following = Shots that chased a ship after a hit: { $good } out of { $count }.
lesson-title-searching = A good search
lesson-praise-searching = Good choices while looking for ships: { $good } out of { $count }.
lesson-title-no-waste = Every shot had a chance
lesson-no-waste = Each one could have found a ship.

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
practise-none = There is nothing to practise in this game.
# $total leaves out those that were skipped.
practise-result = Right the first time: { $count } out of { $total }.
practise-done = All done!
practise-restart = Practise again
practise-to-review = See the review
practise-to-history = Back to My games

## The coach over many games. $file names a record.

summary-skipped = { $file } is left out. { $cause }
summary-no-records = There is no record to review. A folder's records end in .txt.
summary-no-player = Nobody in these records is called { $text }. They have { $names }.
summary-results = Games: { $games }. Won: { $won }. Lost: { $lost }.
summary-with-bonus = Games with bonus shots: { $count }.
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
