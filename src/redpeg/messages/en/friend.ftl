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
error-word-easy = That secret word is too easy to guess. Try two words together.
error-word-same = That is the old secret word. Choose a new one.
error-word-not-here = The secret word can be changed only in the app or browser where you began.
error-shut-out = The secret word has been changed. Open the game’s link again, and type the new one.
error-no-word = That player has no secret word.
error-wrong-word = That is not that player’s secret word.
error-word-minutes =
    { $count ->
        [one] Too many wrong tries. The right word will work again in { $count } minute.
       *[other] Too many wrong tries. The right word will work again in { $count } minutes.
    }
error-word-hours =
    { $count ->
        [one] Too many wrong tries. The right word will work again in { $count } hour.
       *[other] Too many wrong tries. The right word will work again in { $count } hours.
    }
error-too-new = This game was saved by a newer Redpeg. Upgrade Redpeg to open it.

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
word-change = Change secret word
word-shuts-out = A new word shuts out every device that came in with the old one.
word-save = Save
word-saved = Your secret word is set.
word-not-saved = The server did not answer, so your secret word may not be set.
word-empty = Type a secret word first.
word-title = Go back to your game
word-who = Which player are you?
word-who-first = First choose which player you are.
word-guest = I was invited
word-host = I made the game
word-yours = Your secret word
word-none = No secret word? Open the link again in the app or browser where you began. There, choose “{ word-set }” or “{ link-move }”.
word-wait-less = To wait less, ask your friend to choose “{ link-back }”.
word-submit = Let me back in
arrival-title = Another device came in
# $time is a date with a time of day.
arrival-detail = Someone typed your secret word ({ $time }). They can see your ships and play as you.
arrival-mine = That was me
arrival-shut-out = Shut it out

## Inviting, waiting and sharing

invite-title = Invite your friend
invite-link = Send this link
invite-local-link = Or open this link in another browser on this computer.
invite-code = Or read out this code
# $host is an address, such as 192.168.1.5:8000.
invite-code-how = They open { $host } and choose “{ join-title }”.
invite-place-ships = Place my ships while I wait
invite-show = Invitation
invite-ready = Your ships are ready. The game starts when your friend’s are too.
invite-joined = { $name } has joined.
invite-friend = Your friend

waiting-title = Your ships are ready
waiting-for = Waiting for { $name } to hide theirs.
waiting-spectator-title = The game starts soon
waiting-spectator = The players are hiding their ships.
# $score is like Ana 2 – 1 Bo.
watch-score = Games won: { $score }
clock-waits = No connection. The clock waits while the server is off
clock-up = Your time is up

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
link-back = Help my friend back in
link-back-about = With this and their own secret word, { $name } can come back on any device.

cover-pass = Pass to { $name }
# $name is the player who must look away.
cover-place = Time to hide your ships. No peeking, { $name }!
cover-fire = It is your turn to fire. No peeking, { $name }!
cover-lift = I am { $name }
