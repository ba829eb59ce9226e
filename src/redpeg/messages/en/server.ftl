## The server

error-warming-up = The solver is warming up. It will be ready in a moment.
review-page-queued = The coach is busy. You are number { $place } in the queue.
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
