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
