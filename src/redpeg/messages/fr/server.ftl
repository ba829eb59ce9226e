## The server

error-warming-up = Le calcul des chances se prépare. Il sera prêt dans un instant.
review-page-queued = Le coach est occupé. Tu es numéro { $place } dans la file.
error-store-failed = Le serveur ne peut pas utiliser sa base de données pour l’instant. Ta partie n’est pas perdue : réessaie.
error-conflict = La partie a changé au même moment. Réessaie.
error-not-found = Il n’y a rien à cette adresse.
error-bad-host = Ce serveur ne répond qu’à localhost. Pour l’ouvrir aux autres, lance-le avec --lan, ou définis REDPEG_PUBLIC_URL.
error-bad-origin = La page d’un autre site n’a pas le droit d’utiliser ce serveur.
error-request-too-large = La requête dépasse la limite de { $bytes } octets.
error-rate =
    { $what ->
        [games] Trop de nouvelles parties en ce moment. Réessaie dans { $seconds } s.
        [joins] Trop d’essais pour rejoindre une partie. Réessaie dans { $seconds } s.
        [gestures] Trop de réactions et de propositions en ce moment. Réessaie dans { $seconds } s.
        [messages] Trop de messages en ce moment. Réessaie dans { $seconds } s.
        [work] Trop de calculs en ce moment. Réessaie dans { $seconds } s.
       *[requests] Trop de requêtes en ce moment. Réessaie dans { $seconds } s.
    }
error-at-once =
    { $what ->
        [sockets] Trop de connexions depuis ici : la limite est de { $most } à la fois.
        [windows] Trop de fenêtres pour cette place : la limite est de { $most } à la fois.
        [spectators] Trop de spectateurs : la limite est de { $most } à la fois.
       *[questions] Trop de questions en attente : la limite est de { $most } à la fois.
    }
