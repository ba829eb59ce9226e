## The server

error-warming-up = Die Berechnung wird vorbereitet. Gleich geht es los.
review-page-queued = Der Trainer ist beschäftigt. Du bist Nummer { $place } in der Warteschlange.
error-store-failed = Der Server kann seine Datenbank gerade nicht nutzen. Dein Spiel ist sicher. Bitte versuch es noch mal.
error-conflict = Das Spiel hat sich im selben Moment geändert. Bitte versuch es noch mal.
error-not-found = Unter dieser Adresse gibt es nichts.
error-bad-host = Dieser Server antwortet nur auf localhost. Um andere hereinzulassen, starte ihn mit --lan oder setze REDPEG_PUBLIC_URL.
error-bad-origin = Eine fremde Website darf diesen Server nicht nutzen.
error-request-too-large = Die Anfrage ist größer als die erlaubten { $bytes } Bytes.
error-rate =
    { $what ->
        [games] Gerade zu viele neue Spiele. Versuch es in { $seconds } s noch mal.
        [joins] Gerade zu viele Versuche beizutreten. Versuch es in { $seconds } s noch mal.
        [gestures] Gerade zu viele Reaktionen und Angebote. Versuch es in { $seconds } s noch mal.
        [messages] Gerade zu viele Nachrichten. Versuch es in { $seconds } s noch mal.
        [work] Gerade zu viel zu rechnen. Versuch es in { $seconds } s noch mal.
       *[requests] Gerade zu viele Anfragen. Versuch es in { $seconds } s noch mal.
    }
error-at-once =
    { $what ->
        [sockets] Zu viele Verbindungen von hier: höchstens { $most } auf einmal.
        [windows] Zu viele Fenster für diesen Platz: höchstens { $most } auf einmal.
        [spectators] Zu viele schauen zu: höchstens { $most } auf einmal.
       *[questions] Zu viele Fragen warten: höchstens { $most } auf einmal.
    }
