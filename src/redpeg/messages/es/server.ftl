## The server

error-warming-up = El cálculo de probabilidades se está preparando. Estará listo en un momento.
review-page-queued = El entrenador está ocupado. Tienes el número { $place } en la cola.
error-store-failed = El servidor no puede usar su base de datos ahora mismo. Tu partida está a salvo: inténtalo otra vez.
error-conflict = La partida cambió justo en ese momento. Inténtalo otra vez.
error-not-found = No hay nada en esta dirección.
error-bad-host = Este servidor solo responde a localhost. Para dejar entrar a otros, inícialo con --lan o define REDPEG_PUBLIC_URL.
error-bad-origin = Una página de otro sitio no puede usar este servidor.
error-request-too-large = La solicitud supera el límite de { $bytes } bytes.
error-rate =
    { $what ->
        [games] Demasiadas partidas nuevas por ahora. Inténtalo en { $seconds } s.
        [joins] Demasiados intentos de unirse por ahora. Inténtalo en { $seconds } s.
        [gestures] Demasiadas reacciones y propuestas por ahora. Inténtalo en { $seconds } s.
        [messages] Demasiados mensajes por ahora. Inténtalo en { $seconds } s.
        [work] Demasiados cálculos por ahora. Inténtalo en { $seconds } s.
       *[requests] Demasiadas solicitudes por ahora. Inténtalo en { $seconds } s.
    }
error-at-once =
    { $what ->
        [sockets] Demasiadas conexiones desde aquí: el límite es de { $most } a la vez.
        [windows] Demasiadas ventanas para este jugador: el límite es de { $most } a la vez.
        [spectators] Demasiados espectadores: el límite es de { $most } a la vez.
       *[questions] Demasiadas consultas en espera: el límite es de { $most } a la vez.
    }
