### Redpeg in Spanish. Model-made, and not yet checked by native speakers.
###
### It is meant for both Spain and Latin America, says "tú", and gives no player a gender.
###
### miss, hit, sunk: agua, tocado, hundido     a hit: acierto     to hit: darle a     shot: disparo
### square: casilla     grid: tablero     target grid: mar rival     ocean grid: tu mar     peg: ficha
### a game played: partida     a set of rules: juego     round: ronda     to call: decir
### coach: entrenador     hint: pista     review: análisis     record: registro     skill: habilidad
### the computer: la máquina (an opponent), el equipo (a device)     Call your shots: En voz alta
###
### Each ship has an initial of its own, since pegs show it. The forms of a name are "el", "El"
### (to start a sentence), "al" and "del". A ship also has "noun" (after "tu" or "su") and "gender".

## The language

language-name = Español
language-locale = es
row-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ
row-letters-spoken = A B C D E F G H I J K L M N O P Q R S T U V W X ye Z

## Ships. A twin's number follows its name: "Cruiser 2".

ship-carrier =
    { $form ->
       *[name] Portaaviones
        [noun] portaaviones
        [el] el portaaviones
        [El] El portaaviones
        [al] al portaaviones
        [del] del portaaviones
        [gender] m
    }
ship-battleship =
    { $form ->
       *[name] Acorazado
        [noun] acorazado
        [el] el acorazado
        [El] El acorazado
        [al] al acorazado
        [del] del acorazado
        [gender] m
    }
ship-cruiser =
    { $form ->
       *[name] Crucero
        [noun] crucero
        [el] el crucero
        [El] El crucero
        [al] al crucero
        [del] del crucero
        [gender] m
    }
ship-destroyer =
    { $form ->
       *[name] Destructor
        [noun] destructor
        [el] el destructor
        [El] El destructor
        [al] al destructor
        [del] del destructor
        [gender] m
    }
ship-submarine =
    { $form ->
       *[name] Submarino
        [noun] submarino
        [el] el submarino
        [El] El submarino
        [al] al submarino
        [del] del submarino
        [gender] m
    }
ship-patrol-boat =
    { $form ->
       *[name] Lancha
        [noun] lancha
        [el] la lancha
        [El] La lancha
        [al] a la lancha
        [del] de la lancha
        [gender] f
    }
ship-boat =
    { $form ->
       *[name] Bote
        [noun] bote
        [el] el bote
        [El] El bote
        [al] al bote
        [del] del bote
        [gender] m
    }
ship-ship =
    { $form ->
       *[name] Barco
        [noun] barco
        [el] el barco
        [El] El barco
        [al] al barco
        [del] del barco
        [gender] m
    }
own-ship =
    { $form ->
       *[name] { $name }
        [noun] barco «{ $name }»
        [el] el barco «{ $name }»
        [El] El barco «{ $name }»
        [al] al barco «{ $name }»
        [del] del barco «{ $name }»
        [gender] m
    }

## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = agua, fallo, fallado, fallé, fallaste, falló
typed-hit = tocado, tocada, toqué, tocaste, averiado, averiada, acierto, acerté, acertaste, impacto
typed-sunk = hundido, hundida, hundí, hundiste, hundió
typed-links = el, la, un, una, mi, su, tu, a, al, en, y, me, se, he, has, ha, es, está
typed-turn = disparo, tiro, turno, jugada, ronda
typed-yes = sí, s, verdadero
typed-no = no, n, falso, ninguno
typed-heading-square = casilla, coordenada, coordenadas, casillero, celda, posición, objetivo, disparo, tiro
typed-heading-row = fila, letra
typed-heading-column = columna, col, número
typed-heading-result = resultado, respuesta
typed-heading-ship = barco, nombre del barco, buque, nave
typed-heading-sunk = hundido, hundida
typed-heading-player = jugador, jugadora, quién

## The games and the computer players

preset-classic = Clásico
preset-classic-summary = Un disparo por turno. Cada acierto te dice el nombre del barco.
preset-salvo = Salva
preset-salvo-summary = Un disparo por cada barco que te quede a flote.
preset-hard-salvo = Salva difícil
preset-hard-salvo-summary = Como Salva, pero solo sabes qué barco es cuando se hunde.
preset-classic-1990 = Clásico 1990
preset-classic-1990-summary = El Clásico, con los nombres antiguos de los barcos.
preset-sea-battle = Batalla marina
preset-sea-battle-summary = Diez barcos que nunca se tocan. Si aciertas, disparas otra vez.
preset-schiffe-versenken = Schiffe versenken
preset-schiffe-versenken-summary = Diez barcos grandes que nunca se tocan, como en Alemania.
house-rules = A tu manera

bot-cadet =
    { $form ->
       *[name] Cadete
        [el] el Cadete
        [El] El Cadete
        [al] al Cadete
        [del] del Cadete
    }
bot-cadet-summary = Aún está aprendiendo. Ideal para empezar.
bot-sailor =
    { $form ->
       *[name] Marinero
        [el] el Marinero
        [El] El Marinero
        [al] al Marinero
        [del] del Marinero
    }
bot-sailor-summary = Busca aquí y allá, y hunde lo que encuentra.
bot-captain =
    { $form ->
       *[name] Capitán
        [el] el Capitán
        [El] El Capitán
        [al] al Capitán
        [del] del Capitán
    }
bot-captain-summary = Busca con un plan y malgasta pocos disparos.
bot-admiral =
    { $form ->
       *[name] Almirante
        [el] el Almirante
        [El] El Almirante
        [al] al Almirante
        [del] del Almirante
    }
bot-admiral-summary = Sabe las probabilidades exactas y se esconde bien.
bot-nemesis =
    { $form ->
       *[name] Némesis
        [el] Némesis
        [El] Némesis
        [al] a Némesis
        [del] de Némesis
    }
bot-nemesis-summary = Aprende tus costumbres, partida a partida.

## What is called aloud. $result is miss, hit or sunk.

answer =
    { $result ->
        [miss] Agua.
        [hit] Tocado.
       *[sunk] Tocado y hundido.
    }
answer-with-ship =
    { $result ->
        [hit] Tocado. { $ship }.
       *[sunk] Tocado y hundido. { $ship }.
    }
call = { $square }. { $answer }

## Reactions

reaction-hello = ¡Hola!
reaction-good-luck = ¡Suerte!
reaction-good-shot = ¡Buen tiro!
reaction-so-close = ¡Por poco!
reaction-oh-no = ¡Ay, no!
reaction-good-game = ¡Buena partida!

## Refused moves

error-game-over = La partida ya terminó.
error-not-started = La partida empieza cuando las dos flotas estén colocadas.
error-not-your-turn = No es tu turno.
error-fleet-confirmed = Tu flota está confirmada y ya no se puede mover.
error-hints-off = En esta partida no se acordó usar pistas.
error-spectator = Los espectadores solo pueden mirar.
error-unknown-reaction = No existe la reacción { $given }. Elige { OR($choices) }.
error-claim-untimed = Esta partida no tiene límite de tiempo, así que no se puede reclamar la victoria.
error-claim-not-waiting = Solo puedes reclamar la victoria mientras esperas a un rival ausente.
error-claim-too-soon = Tu rival aún tiene { $seconds } s para volver.
error-claim-no-clock = Solo puedes reclamar la victoria mientras corre el reloj de tu rival.
error-claim-time-left = Tu rival aún tiene { $seconds } s para jugar.
error-turn-played = Ese disparo era para un turno que ya se jugó, así que no se hizo.
error-new-round = Ya empezó otra ronda, así que no se cambió nada.
error-just-joined = { $name } acaba de unirse, así que no se cambió nada.
error-rematch-deleted = Tu rival borró esta partida. Empieza una nueva.
error-rematch-not-yet = Para la revancha hay que esperar a que termine esta partida.
error-rematch-cancelled = Esta partida se canceló. Empieza una nueva.
error-last-round = Esa fue la ronda { $round }, la última. Empieza una partida nueva.
error-no-such-round = Las rondas de esta partida van de la 1 a la { $last }.
error-record-not-yet = El registro muestra las dos flotas, así que hay que esperar al final.
error-no-record = Esta partida terminó antes de empezar, así que no tiene registro.
error-moved-on = Esta partida avanzó, quizá en otra ventana. Vuelve a mirar.
error-most-moves =
    { $count ->
        [one] Una partida admite { $count } jugada como máximo.
       *[other] Una partida admite { $count } jugadas como máximo.
    }

## Opening and joining a game

error-no-game = Esa partida no existe. Puede que se haya borrado o que falte parte del enlace.
error-bad-token = Ese enlace no abre esta partida. Puede que le falte una parte.
error-bad-code = Ese código está mal o ya no vale. Pídelo otra vez.
error-bad-invite = Esa invitación no abre esta partida. Puede que falte parte del enlace.
error-seat-taken = Alguien ya se unió a esta partida.
error-cancelled = Esta partida se canceló.
error-damaged = Esta partida está dañada y no se puede abrir. Esto no afecta a las demás.
error-word-short =
    { $count ->
        [one] La palabra secreta debe tener al menos { $count } letra.
       *[other] La palabra secreta debe tener al menos { $count } letras.
    }
error-word-is-name = El nombre de un jugador es demasiado fácil de adivinar. Elige otra palabra secreta.
error-no-word = Ese jugador no tiene palabra secreta, o hubo demasiados intentos fallidos.
error-wrong-word =
    { $count ->
        [0] Esa no es la palabra secreta, y era el último intento.
        [one] Esa no es la palabra secreta. Queda { $count } intento.
       *[other] Esa no es la palabra secreta. Quedan { $count } intentos.
    }
error-too-new = Esta partida se guardó con un Redpeg más nuevo. Actualiza Redpeg para abrirla.

## Refused moves at the table

error-recheck-first = Primero vuelve a revisar { $squares }.
error-kept-grid-fire = Si solo anotas tus disparos, indica cada uno con su respuesta.
error-has-peg = { $square } ya tiene ficha.
error-not-called = La máquina no ha disparado a { $square }.
error-computer-shot-stays = Los disparos de la máquina no se pueden mover ni deshacer.
error-no-answer-yet = Todavía no hay respuesta para { $square }.

## Why an answer at the table does not fit. $length is a ship's, in squares.
## Any answer may be the wrong one, so these speak of what was called, never of where a ship is.

untrue-earlier = Entonces «{ $answer }» en { $square } no encaja. { $reason }
untrue-overlap = No hay forma de esconder toda la flota que encaje con todas estas respuestas.
untrue-crowded = No hay forma de esconder toda la flota, sin que los barcos se toquen, que encaje con todas estas respuestas.
untrue-sunk-already =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "El") } ya se dio por hundida en { $square }.
       *[m] { FORM($ship, "El") } ya se dio por hundido en { $square }.
    }
untrue-out-of-line = Ese acierto en { FORM($ship, "el") } no está en línea con { $squares }.
untrue-too-far =
    { $length ->
        [one] { FORM($ship, "El") } solo mide { $length } casilla, así que no llega de { $from_square } a { $to_square }.
       *[other] { FORM($ship, "El") } solo mide { $length } casillas, así que no llega de { $from_square } a { $to_square }.
    }
untrue-miss-between = Para llegar de { $from_square } a { $to_square }, { FORM($ship, "el") } tiene que pasar por { $square }, pero ahí se dijo «agua».
untrue-ship-between = Para llegar de { $from_square } a { $to_square }, { FORM($ship, "el") } tiene que pasar por { $square }, pero se dijo que ese disparo le dio { FORM($other_ship, "al") }.
untrue-would-be-sunk =
    { $length ->
        [one] { FORM($ship, "El") } solo mide { $length } casilla, así que, según estas respuestas, se habría hundido.
       *[other] { FORM($ship, "El") } solo mide { $length } casillas, así que, según estas respuestas, se habría hundido.
    }
untrue-not-sunk-yet =
    { $length ->
        [one]
            { $hits ->
                [one] { FORM($ship, "El") } mide { $length } casilla, pero estas respuestas solo le dan { $hits } acierto.
               *[other] { FORM($ship, "El") } mide { $length } casilla, pero estas respuestas solo le dan { $hits } aciertos.
            }
       *[other]
            { $hits ->
                [one] { FORM($ship, "El") } mide { $length } casillas, pero estas respuestas solo le dan { $hits } acierto.
               *[other] { FORM($ship, "El") } mide { $length } casillas, pero estas respuestas solo le dan { $hits } aciertos.
            }
    }
untrue-touching = Según estas respuestas, los barcos de { $square } y { $other_square } se tocarían. En este juego no pueden tocarse.
untrue-side-by-side = Según estas respuestas, dos barcos se juntarían en { $square } y { $other_square }. En este juego solo pueden tocarse por las esquinas.
untrue-bent = Para acertar en { $squares } tendría que haber dos barcos pegados. En este juego solo pueden tocarse por las esquinas.
untrue-too-few-hits =
    { $length ->
        [one] Para hundir { FORM($ship, "el") } hay que darle { $length } vez en una línea que pase por { $square }.
       *[other] Para hundir { FORM($ship, "el") } hay que darle { $length } veces en una línea que pase por { $square }.
    }
untrue-no-whole-ship = Según estas respuestas, un acierto en { $square } no completa ningún barco.
untrue-would-finish = Según estas respuestas, un acierto en { $square } completaría un barco, así que se habría hundido.
untrue-never-sunk = Según estas respuestas, el acierto en { $square } completó un barco, pero no se dijo «hundido».
untrue-no-room-here =
    { $length ->
        [one] Estas respuestas no dejan espacio en { $square } para { FORM($ship, "el") }, que mide { $length } casilla.
       *[other] Estas respuestas no dejan espacio en { $square } para { FORM($ship, "el") }, que mide { $length } casillas.
    }
untrue-no-ship-here = Estas respuestas no dejan espacio para un barco en { $square }.
untrue-no-room-for-ship =
    { $length ->
        [one] Estas respuestas no dejan espacio para { FORM($ship, "el") }, que mide { $length } casilla.
       *[other] Estas respuestas no dejan espacio para { FORM($ship, "el") }, que mide { $length } casillas.
    }
untrue-no-room-for-hit-ship =
    { $length ->
        [one]
            { FORM($ship, "gender") ->
                [f] Estas respuestas no dejan espacio para { FORM($ship, "el") }, que mide { $length } casilla y se dio por tocada en { $squares }.
               *[m] Estas respuestas no dejan espacio para { FORM($ship, "el") }, que mide { $length } casilla y se dio por tocado en { $squares }.
            }
       *[other]
            { FORM($ship, "gender") ->
                [f] Estas respuestas no dejan espacio para { FORM($ship, "el") }, que mide { $length } casillas y se dio por tocada en { $squares }.
               *[m] Estas respuestas no dejan espacio para { FORM($ship, "el") }, que mide { $length } casillas y se dio por tocado en { $squares }.
            }
    }
untrue-no-room-for-hit = Estas respuestas no dejan espacio para un barco en { $square }, donde se dijo «tocado».
untrue-too-few-squares = Estas respuestas no dejan suficientes casillas para toda la flota.

## The server

error-warming-up = El cálculo de probabilidades se está preparando. Estará listo en un momento.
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

## A game's rules, one sentence each

rules-fleet-and-grid =
    { $count ->
        [one] { $count } barco por jugador, en un tablero de { $rows } por { $columns }.
       *[other] { $count } barcos por jugador, en un tablero de { $rows } por { $columns }.
    }
rules-one-shot = Un disparo por turno.
rules-salvo = En cada turno, un disparo por cada barco que tengas a flote.
rules-fixed-salvo = { $count } disparos por turno.
rules-extra-shot = Si aciertas, disparas otra vez.
rules-announce =
    { $announce ->
        [ship] En cada acierto se dice qué barco es.
        [sunk] Solo se dice qué barco es cuando se hunde.
        [unnamed] Se dice «hundido», pero nunca qué barco es.
       *[none] Solo se responde «tocado» o «agua».
    }
rules-no-touching = Los barcos no pueden tocarse, ni por las esquinas.
rules-corners = Los barcos pueden tocarse por las esquinas, pero nunca por los lados.
rules-hints = Se permiten pistas.
rules-no-hints = Sin pistas.
rules-turn-seconds =
    { $unit ->
        [day]
            { $count ->
                [one] Si tardas más de { $count } día en una jugada, puedes perder la partida.
               *[other] Si tardas más de { $count } días en una jugada, puedes perder la partida.
            }
        [hour]
            { $count ->
                [one] Si tardas más de { $count } hora en una jugada, puedes perder la partida.
               *[other] Si tardas más de { $count } horas en una jugada, puedes perder la partida.
            }
        [minute]
            { $count ->
                [one] Si tardas más de { $count } minuto en una jugada, puedes perder la partida.
               *[other] Si tardas más de { $count } minutos en una jugada, puedes perder la partida.
            }
       *[second]
            { $count ->
                [one] Si tardas más de { $count } segundo en una jugada, puedes perder la partida.
               *[other] Si tardas más de { $count } segundos en una jugada, puedes perder la partida.
            }
    }
rules-claim-after =
    { $unit ->
        [day]
            { $count ->
                [one] Si te vas durante { $count } día, puedes perder la partida.
               *[other] Si te vas durante { $count } días, puedes perder la partida.
            }
        [hour]
            { $count ->
                [one] Si te vas durante { $count } hora, puedes perder la partida.
               *[other] Si te vas durante { $count } horas, puedes perder la partida.
            }
        [minute]
            { $count ->
                [one] Si te vas durante { $count } minuto, puedes perder la partida.
               *[other] Si te vas durante { $count } minutos, puedes perder la partida.
            }
       *[second]
            { $count ->
                [one] Si te vas durante { $count } segundo, puedes perder la partida.
               *[other] Si te vas durante { $count } segundos, puedes perder la partida.
            }
    }

## Every page

page-description = Esconde tus barcos y hunde los de tu rival. Sin cuenta y sin anuncios.
page-title = { $heading } · Redpeg
page-home-link = Redpeg, inicio
page-loading = Cargando…
page-not-loaded = Redpeg no se cargó. Revisa la conexión y vuelve a cargar esta página.
page-too-old = Este navegador es demasiado antiguo para Redpeg. Pide a un adulto que lo actualice, o prueba con otro teléfono, tableta o equipo.
page-failed = No se pudo abrir
page-file-missing = Una parte de esta página no se cargó. Revisa la conexión e inténtalo otra vez.
page-not-found = No hay ninguna página en esta dirección. Puede que falte parte del enlace.
page-home = Inicio
page-try-again = Reintentar
page-close = Cerrar
page-less = { $label }: menos
page-more = { $label }: más

settings-title = Ajustes
settings-sound = Sonido
settings-language = Idioma
settings-language-auto = El del dispositivo
settings-language-failed = No se pudo cargar ese idioma. Revisa la conexión e inténtalo otra vez.
settings-show-misses = Mostrar los fallos del rival
settings-show-misses-summary = Fichas verdes también en tu mar.
settings-face-up = Dos en un dispositivo: sin tapar
settings-face-up-summary = No se muestra ninguna flota ni se tapa la pantalla. Vale desde el próximo turno.
settings-always-aim = Apuntar primero con el ratón
settings-always-aim-summary = Un clic para apuntar y otro para disparar, como con el dedo.

## The home page

home-hide = Esconde tus barcos.
home-sink = Hunde los suyos.
home-play = Jugar
home-last-choice = { $game } contra { FORM($bot, "el") }.
home-change = Cambiar
home-change-label = Cambiar de juego o de rival
home-links = Más opciones
home-lessons = Aprender
home-daily = Flota del día
home-history-of = Partidas de { $name }
home-offer = ¿Primera vez? Prueba cuatro lecciones cortas.
home-offer-close = No, gracias
home-together = Juega con alguien
home-learn = Aprende y mejora
home-friend-summary = Envía un enlace. No hace falta cuenta.
home-shared-summary = Por turnos, y sin espiar.
home-join-summary = Si un amigo te dictó uno.
home-how-to-summary = Las reglas en un minuto.
home-table-summary = Para el juego de mesa o en papel.
home-review-summary = ¿Fue habilidad o suerte?
home-list-failed = No se pudo mostrar la lista de tus partidas. { $cause }
home-unfinished = Seguir jugando
home-finished = Partidas terminadas
home-more-games = { $count } más
home-remove-label = Borrar la partida: { $title }
home-remove-title = ¿Borrar esta partida?
home-remove-detail = Desaparecerá para siempre.
home-remove-friend = No podrás volver a ella. Desaparecerá para siempre cuando { $name } también la borre.
home-remove-resigns = Ganará { $name } y no podrás volver a la partida. Desaparecerá para siempre cuando tu rival también la borre.
home-remove-unreadable = Este navegador la olvidará y no podrás volver a ella.
home-remove-yes = Borrar
home-remove-no = Conservar

## Setting up a game

setup-computer = Contra la máquina
setup-friend = Con un amigo
setup-shared = Dos en un dispositivo
setup-place-ships = Colocar mis barcos
setup-get-link = Crear el enlace
setup-start = Empezar
setup-opponent = ¿Contra quién juegas?
setup-game = ¿Qué juego?
setup-other-games = Otros juegos
setup-other-games-and-house-rules = Otros juegos y reglas a tu manera
setup-house-rules-summary = Tú eliges tablero, barcos y reglas.
setup-first = ¿Quién empieza?
setup-first-me = Yo
setup-first-computer = La máquina
setup-first-friend = Mi amigo
setup-first-random = Al azar
setup-letters-friend = ¿Qué letras tiene el tablero de tu amigo?
setup-letters-board = ¿Qué letras tiene tu tablero?
setup-letters-about = Deben ser las mismas que aquí. Si no, un mismo disparo indicaría dos casillas.
setup-letters-missing = Primero elige las letras.
setup-your-name = Tu nombre
setup-name = Nombre
setup-name-long = Un nombre puede tener hasta { $most } caracteres.
setup-names-same = Elige dos nombres distintos, para saber de quién es el turno.
setup-earlier-games = ¿Quién jugó aquí antes?
setup-earlier-games-detail = En este dispositivo hay partidas sin nombre. ¿De quién son?
setup-someone-else = De otra persona
setup-face-up = Sin tapar
setup-face-up-summary = Para una pantalla a la vista de los dos. Una vez colocados, los barcos quedan ocultos.
setup-player = Jugador { $number }
setup-hints-and-time = Pistas y límite de tiempo
setup-hints = Permitir pistas
setup-hints-summary = Los dos pueden preguntar al entrenador dónde disparar.
setup-turn-time = Tiempo por jugada
setup-turn-time-none = Sin límite
setup-share-device = Compartir dispositivo
setup-same-computer = Los dos usamos este equipo

house-rows = Filas
house-columns = Columnas
house-ships = Barcos
house-add-ship = Añadir un barco
house-ship-name = Nombre del barco { $number }
house-ship-length = Largo del barco { $number }
house-remove-ship = Quitar el barco { $number }
house-start-again = Volver a las reglas de { $game }
house-range = Elige entre { $least } y { $most }.
house-ship-range = En este tablero, un barco mide de 1 a { $most } casillas.
house-name-blank = Ponle nombre a este barco.
house-name-taken = Otro barco ya se llama así.
house-turn = ¿Cuántos disparos?
house-salvo-afloat = Salva: uno por cada barco que tengas a flote.
house-salvo-fixed = Salva: el mismo número en cada turno.
house-salvo-shots = Disparos por salva
house-salvo-told = En Salva siempre se dice «hundido». Elige otra respuesta, o un disparo por turno.
house-extra-shot = Si aciertas, disparas otra vez
house-touching = ¿Pueden tocarse los barcos?
house-touching-yes = Sí
house-touching-corners = Solo las esquinas
house-touching-no = No
house-announce = ¿Qué se dice tras un acierto?

## Letting in a friend on the home network, or in another town

lan-title = Primero, deja entrar a tu amigo
lan-why = Ahora solo este equipo puede entrar en Redpeg.
lan-warning = Cualquiera que esté en esta red wifi podrá usar Redpeg y podría espiar tus partidas. Ábrelo solo en una red de confianza.
lan-open = Abrir a la red de mi casa
lan-opened = Redpeg está abierto a la red de tu casa.
lan-is-open = Abierto a la red de tu casa en { $address }, hasta que lo cierres o detengas Redpeg.
lan-close = Volver a cerrarlo
lan-closed = Redpeg está cerrado a otros dispositivos. Tus partidas siguen guardadas.
lan-trouble = ¿Tu amigo no puede conectarse?
lan-trouble-check = Tiene que estar en la misma red wifi, no en una de invitados ni con datos móviles. Si el firewall de este equipo pregunta, da permiso a Redpeg o a Python.
lan-trouble-others = Este equipo está en más de una red. Prueba con otra y envía un enlace nuevo.
lan-use = Cambiar a { $address }
lan-no-network = Este equipo no está en esa red. Conéctalo al wifi e inténtalo otra vez.
lan-cannot-open = Redpeg no puede abrirse en { $address }. Puede que otro programa esté usando su puerto. Cierra ese programa e inténtalo otra vez.
lan-ask = Para abrirlo a la red de tu casa, pide a quien inició Redpeg que lo detenga y lo inicie de nuevo con { $command }. Tus partidas seguirán guardadas.
town-title = ¿Tu amigo está en otra ciudad?
town-call = Llama por teléfono, y que cada uno elija «{ $link }». No hay que configurar nada.
town-host = O un adulto puede poner Redpeg en internet, o en una red privada (una VPN) para los dos. Así los enlaces funcionan desde cualquier lugar. Se explica en «Hosting», en el manual de Redpeg (en inglés).

## Joining a friend's game

join-title = Unirse con un código
join-code = El código que ve tu amigo
join-find = Buscar la partida
join-closed = Alguien ya se unió a la partida de { $name }. Si juegas en ella, puedes volver a entrar.
join-cancelled = { $name } canceló esta partida. Pide otra invitación.
join-invitation = { $name } te invita a jugar
join-first =
    { $first ->
        [me] Empiezas tú.
        [opponent] Empieza { $name }.
       *[random] Se decide al azar quién empieza.
    }
join-fleet = La flota
join-button = Unirme a la partida

word-new = Una palabra secreta, por si tienes que volver a entrar
word-optional = Si quieres
word-about = Con ella, el enlace de esta partida te deja volver desde cualquier teléfono o equipo. Elige una que tu amigo no pueda adivinar y que no sea una contraseña de verdad.
word-set = Poner palabra secreta
word-save = Guardar
word-saved = Ya tienes palabra secreta.
word-empty = Primero escribe una palabra secreta.
word-title = Vuelve a tu partida
word-who = ¿Quién eres?
word-guest = Me invitaron
word-host = Yo creé la partida
word-yours = Tu palabra secreta
word-none = ¿No tienes palabra secreta? Abre otra vez el enlace en la aplicación o el navegador donde empezaste. Allí, elige «{ word-set }» o «{ link-move }».
word-submit = Volver a entrar

## Placing the fleet

placing-title = Esconde tus barcos
placing-title-named = { $name }, esconde tus barcos
placing-ready = Listo
placing-shuffle = Mezclar
placing-turn = Girar
placing-last-fleet = Última flota
placing-your-ships = Tus barcos
placing-keys = Teclas: las flechas mueven, Enter levanta o suelta un barco y R lo gira.
placing-all-set = Todo listo. Arrastra o toca un barco para moverlo.
placing-ship-selected =
    { FORM($ship, "gender") ->
        [f] Toca { FORM($ship, "el") } para girarla, o toca el mar para moverla.
       *[m] Toca { FORM($ship, "el") } para girarlo, o toca el mar para moverlo.
    }
placing-other-end = Ahora toca donde va la otra punta.
placing-position = { $ship }, de { $first_square } a { $last_square }.
placing-pick-first = Primero elige el barco que quieres girar.
placing-too-long =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "El") } es demasiado larga para girarla.
       *[m] { FORM($ship, "El") } es demasiado largo para girarlo.
    }
placing-overlap = { FORM($ship, "El") } está encima { FORM($other_ship, "del") }.
placing-side-by-side = { FORM($ship, "El") } solo puede tocar { FORM($other_ship, "al") } por una esquina.
placing-touching = { FORM($ship, "El") } no puede tocar { FORM($other_ship, "al") }.

## How to play

how-to-title = Cómo se juega
how-to-fleet = Cada jugador tiene cinco barcos
how-to-example = Ejemplo
how-to-hide = Ponlos en tu mar, en horizontal o en vertical. Pueden tocarse, pero nunca ir uno encima de otro. ¡Que nadie los vea!
how-to-call-title = Di una casilla
how-to-call = En tu turno, haz un disparo al mar rival. Un disparo es una letra para la fila y un número para la columna.
how-to-call-aloud = ¡{ $square }!
how-to-peg-title = Marca la respuesta
how-to-peg = Si es «agua», va una ficha verde. Si es «tocado», va una roja y te dicen qué barco es. Luego juega tu rival.
how-to-sink-title = Húndelos todos
how-to-sink = Un barco se hunde cuando le das en todas sus casillas. Gana quien hunde primero todos los del rival.
how-to-salvo = En cada turno disparas una vez por cada barco que te quede a flote. Oyes cada respuesta antes del siguiente disparo.
how-to-hard-salvo = Igual, pero al acertar no te dicen qué barco es. Solo lo sabes cuando se hunde.
how-to-sea-battle = Diez barcos que no pueden tocarse, ni por las esquinas. Si aciertas, disparas otra vez. Te dicen cuándo se hunde un barco, pero nunca su nombre. A su alrededor solo puede haber agua.
how-to-schiffe-versenken = El juego alemán. Es como { preset-sea-battle }, con barcos más largos: uno de 5, dos de 4, tres de 3 y cuatro de 2.
how-to-house-rules = Elige tu tablero y tus barcos. Puedes hacer que solo se toquen por las esquinas, o que haya el mismo número de disparos en cada turno.
how-to-tips = Consejos del Capitán
how-to-tip-search = Busca como en un tablero de ajedrez: una casilla sí y otra no. Hasta el barco más pequeño ocupa dos, así que no se te escapa.
how-to-tip-follow = Si aciertas, prueba las casillas de al lado. Dos aciertos en un mismo barco te dicen hacia dónde va.
how-to-tip-name = Fíjate en el nombre. Te dice cuánto barco queda por encontrar.
how-to-tip-spread = Si los barcos están muy juntos, una buena racha puede descubrirlos todos.
how-to-back = Volver
how-to-choose = Elegir un juego

## The review's page

review-form-title = Analizar una partida
review-form-about = Toda partida terminada con algún disparo tiene un botón Análisis: busca la tuya en la { $link }. Si la partida es de otro sitio, dale su registro al entrenador.
review-form-link = página de inicio
review-form-paste = Pega un registro
review-form-example = Ver un ejemplo de registro
review-form-file = O elige su archivo
review-form-button = Analizar
review-form-empty = Pega un registro o elige su archivo.
review-form-too-large = Eso supera el límite de { $kilobytes } KB por registro.

review-page-title = Análisis
review-page-working = El entrenador está repasando los disparos…
review-page-warming-up = El entrenador se está preparando. Ya viene tu análisis.
review-page-no-record = Este navegador no tiene ningún registro que analizar.
review-page-no-seat = Este navegador no participa en esa partida.
review-page-another = Analizar otra partida
review-page-back = Volver a la partida
review-page-whose = Quién dispara
review-page-not-over = Sin terminar.
review-page-won =
    { $count ->
        [one] Ganó { $name }, con { $count } disparo.
       *[other] Ganó { $name }, con { $count } disparos.
    }
review-page-you-won =
    { $count ->
        [one] Ganaste con { $count } disparo.
       *[other] Ganaste con { $count } disparos.
    }
review-page-won-early = { $name } ganó antes de que se hundiera el último barco.
review-page-you-won-early = Ganaste antes de que se hundiera el último barco.
review-page-skill = Habilidad
review-page-score = { $score } de 100
review-page-grade =
    { $grade ->
        [excellent] Excelente
        [good] Buena
        [fair] Aceptable
        [poor] Aún aprendiendo
       *[unsure] No está claro
    }
review-page-luck = Suerte
review-page-luck-word =
    { $luck ->
        [lucky] Buena
        [unlucky] Mala
        [unsure] No está claro
       *[even] Normal
    }
review-page-to-summary = Habilidad: { $grade }. Ver más
review-page-to-lessons = Ver el resumen
review-page-hiding = El escondite de la flota
review-page-show-shot = Ver el disparo { $number }
review-page-shots = Disparo a disparo
review-page-slider = Disparo
review-page-previous = Disparo anterior
review-page-next = Disparo siguiente
review-page-key = Así estaba el tablero antes del disparo. El círculo marca el disparo, y el recuadro, la mejor casilla.
review-page-show-ships = Mostrar dónde estaban los barcos
review-page-shot-number = Disparo { $number } de { $total }
review-page-verdict =
    { $verdict ->
        [best] El mejor
        [good] Bueno
        [weak] Flojo
        [unsure] No está claro
       *[impossible] Imposible
    }
review-page-this-shot = Este disparo
review-page-best = Mejor: { $square }
review-page-shot-aloud = Disparo { $number }. { $call } Probabilidad: { $chance }. { $comment }
review-page-shot-aloud-rough = Disparo { $number }. { $call } { $comment }
review-page-best-aloud = { $square } tenía { $chance }.

replay-title = Ver la partida
replay-start = Todavía no hay ningún disparo.
replay-play = Reproducir
replay-pause = Pausar

## Choosing a game at the table

table-lobby-title = En la mesa
table-lobby-about = Para el juego de mesa, o con lápiz y papel.
table-lobby-computer-summary = Tus barcos se quedan en tu tablero. La máquina dice sus disparos y tú respondes.
table-lobby-grid = Anotar mis disparos
table-lobby-grid-summary = Contra una persona. Marca aquí tus disparos y consulta las probabilidades.
table-lobby-sheet = Imprimir una hoja
table-lobby-sheet-summary = Los dos tableros y las reglas, para jugar con lápiz.
table-lobby-phone = Úsalo en un teléfono
table-lobby-scan = Escanea esto o abre { $link }
table-lobby-lan = Inicia Redpeg con { $command } y vuelve aquí.

table-setup-computer = Contra la máquina, con tu tablero
table-setup-computer-about = Primero esconde tus barcos en tu tablero de verdad. Nunca los escribes aquí.
table-setup-computer-start = Ya escondí mis barcos
table-setup-grid = Anota tus disparos
table-setup-grid-about = Elige el juego al que juegas con tu rival.

## The printed sheet

sheet-title = Hoja para jugar con lápiz
sheet-back = Volver
sheet-about = Una por jugador, en tamaño A4 o carta.
sheet-game = Juego
sheet-letters = Letras de las filas
sheet-print = Imprimir
sheet-against = Contra
sheet-target-grid-note = Tus disparos a sus barcos
sheet-ocean-grid-note = Tus barcos. Tapa esta mitad.
sheet-grid-label = { $grid }, { $rows } por { $columns }
sheet-their-fleet = Flota rival
sheet-their-fleet-note =
    { $announce ->
        [ship] Rellena un círculo por acierto
       *[other] Tacha cada barco hundido
    }
sheet-your-fleet = Tu flota
sheet-your-fleet-note = Una casilla por círculo
sheet-rule-hide-title = Esconde.
sheet-rule-hide = Dibuja tus { $count } barcos en tu mar, en horizontal o en vertical. Pueden tocarse, pero no compartir casillas.
sheet-rule-hide-apart = Dibuja tus { $count } barcos en tu mar, en horizontal o en vertical. No pueden tocarse, ni por las esquinas.
sheet-rule-call-title = Dispara.
sheet-rule-call = En tu turno, di una casilla, como «{ SQUARE("D-4") }».
sheet-rule-call-again = En tu turno, di una casilla, como «{ SQUARE("D-4") }». Si aciertas, di otra.
sheet-rule-answer-title = Responde.
sheet-rule-answer = Di «Agua», o «Tocado» y el nombre del barco. Si era su última casilla, di «Tocado y hundido».
sheet-rule-answer-unnamed = Di «Agua» o «Tocado», pero nunca el nombre del barco. Si era su última casilla, di «Tocado y hundido».
sheet-rule-mark-title = Marca.
sheet-rule-mark = En el mar rival, pon un punto si es agua y la inicial del barco si aciertas. En tu mar, tacha cada casilla donde te den.
sheet-rule-mark-unnamed = En el mar rival, pon un punto si es agua y una cruz si aciertas. En tu mar, tacha cada casilla donde te den.
sheet-rule-water-title = Agua.
sheet-rule-water = Rodea de puntos cada barco que hundas. Ahí no puede haber otro.
sheet-rule-win-title = Gana.
sheet-rule-win = Hunde los { $count } barcos antes que tu rival.
sheet-rule-salvo-title = { preset-salvo }.
sheet-rule-salvo = En cada turno, di una casilla por cada barco que te quede a flote. Espera cada respuesta antes de seguir.
sheet-rule-hard-salvo-title = { preset-hard-salvo }.
sheet-rule-hard-salvo = Igual, pero solo se dice qué barco es cuando se hunde.

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Tu turno
       *[other] Turno de { $name }
    }
turn-theirs = Turno del rival
turn-aloud = { turn }.
turn-salvo-aloud =
    { $count ->
        [one] { turn }. { $count } disparo.
       *[other] { turn }. { $count } disparos.
    }
turn-shots-left =
    { $count ->
        [one] Queda { $count } disparo
       *[other] Quedan { $count } disparos
    }
result-won =
    { $who ->
        [you] Ganaste
       *[other] Ganó { $name }
    }
result-won-cheer = ¡{ result-won }!
result-called-off = Partida cancelada
result-game-over = Fin de la partida
result-nobody-joined = Nadie se había unido.
result-resigned =
    { $who ->
        [you] Te rendiste.
       *[other] { $name } se rindió.
    }
result-claimed =
    { $who ->
        [you] Te quedaste sin tiempo.
       *[other] { $name } se quedó sin tiempo.
    }
result-sunk =
    { $who ->
        [you] Toda tu flota está hundida.
       *[other] Toda la flota de { $name } está hundida.
    }
result-last-call = Último disparo: { $call }
result-score = Victorias
result-winner = Ganadora
result-fleet =
    { $who ->
        [you] Tu flota
       *[other] Flota de { $name }
    }
result-shots =
    { $who ->
        [you] Tus disparos
       *[other] Disparos de { $name }
    }
result-hits = Aciertos
result-accuracy = Puntería
result-percent = { $percent }%
result-calls = Todos los disparos
result-review = Análisis
result-record = Registro

rematch-offer = Revancha
rematch-offered = Revancha pedida
rematch-withdraw = Cancelar
rematch-waiting = Esperando a que { $name } acepte.
rematch-wanted = { $name } quiere la revancha.
rematch-accept = Aceptar la revancha
rematch-decline = No, gracias

rematch-declined = { $name } no aceptó la revancha.
rematch-deleted = { $name } dejó esta partida para siempre.

round-number = Ronda { $round }
round-earlier = Rondas anteriores
round-back = Volver a la partida

## A game in the page

game-you = Tú
game-said-by = { $name }: { $words }
game-heading-aloud = { $heading }. { $text }
game-no-seat = Este navegador no participa en esa partida.
game-whose = Esta partida es de { $name }
game-no-shots = Aún no hay disparos
game-log = Todos los disparos, desde el último
game-enlarge = Ampliar: { $grid }
game-rules = Reglas: { $game }
game-react = Enviar una reacción
game-react-title = Di algo

resign-button = Rendirse
resign-title = ¿Te rindes?
resign-detail = Ganará { $name }.
resign-yes = Sí, me rindo
resign-no = Seguir jugando
resign-call-off = Cancelar
resign-call-off-title = ¿Cancelar esta partida?
resign-call-off-detail = El enlace dejará de funcionar.
resign-call-off-yes = Sí, cancelarla

presence-watching = Estás mirando
presence-warming-up = { $name } se está preparando. La primera vez tarda un poco
presence-here = { $name } está aquí
presence-away = { $name } no está
presence-claim-in =
    { $unit ->
        [day]
            { $count ->
                [one] { presence-away }. Podrás reclamar la victoria en { $count } día
               *[other] { presence-away }. Podrás reclamar la victoria en { $count } días
            }
        [hour]
            { $count ->
                [one] { presence-away }. Podrás reclamar la victoria en { $count } hora
               *[other] { presence-away }. Podrás reclamar la victoria en { $count } horas
            }
        [minute]
            { $count ->
                [one] { presence-away }. Podrás reclamar la victoria en { $count } minuto
               *[other] { presence-away }. Podrás reclamar la victoria en { $count } minutos
            }
       *[second]
            { $count ->
                [one] { presence-away }. Podrás reclamar la victoria en { $count } segundo
               *[other] { presence-away }. Podrás reclamar la victoria en { $count } segundos
            }
    }
presence-claim = Reclamar victoria

clock-yours = Tu tiempo: { $time }
clock-theirs = Tiempo de { $name }: { $time }
clock-theirs-away = { $name } no está. Su tiempo: { $time }
clock-yours-up = Se acabó tu tiempo. Juega antes de que { $name } reclame la victoria
clock-theirs-up = Se acabó el tiempo de { $name }
clock-not-started = { $name } no está. Su reloj empezará cuando vuelva

## Grids and lists of ships

board-target = Mar rival
board-target-note = Dispara aquí
board-ocean = Tu mar
board-watched = Mar de { $name }
board-ships =
    { $who ->
        [you] Tus barcos
       *[other] Barcos de { $name }
    }
board-their-ships = Sus barcos
board-zoom = Acercar o alejar
board-square-ship = { $square }. { $ship }
board-square-ship-answer = { $square }. { $ship }. { $answer }
board-square-chance = { $square }. { $percent }% de probabilidad
board-square-water = { $square }. Agua, junto a un barco hundido
board-ship-nameless = Barco
board-ship =
    { $length ->
        [one] { $ship }, { $length } casilla
       *[other] { $ship }, { $length } casillas
    }
board-ship-hit =
    { FORM($ship, "gender") ->
        [f]
            { $hits ->
                [one] { board-ship }, tocada { $hits } vez
               *[other] { board-ship }, tocada { $hits } veces
            }
       *[m]
            { $hits ->
                [one] { board-ship }, tocado { $hits } vez
               *[other] { board-ship }, tocado { $hits } veces
            }
    }
board-ship-sunk =
    { FORM($ship, "gender") ->
        [f] { board-ship }, hundida
       *[m] { board-ship }, hundido
    }
board-sunk-count = Hundidos: { $count } de { $total }
board-sinkings-untold = No se dice «hundido»
fire-water = { $square } está junto a un barco hundido: solo puede ser agua. Elige otra.

## Firing, and the hint

fire-at = Disparar a { $square }
fire-pick = Elige una casilla
fire-pick-first = Primero elige una casilla del mar rival.
fire-sending = Disparando…
fire-already-tried = Ya probaste { $square }: { $answer } Elige otra.
fire-aiming = Apuntas a { $square }. Elígela otra vez para disparar.
fire-aiming-held = Apuntas a { $square }. { $reason }
fire-type = Escribe una casilla
fire-call = Disparar

hint-card-ask = Pista
hint-card-hide = Ocultar la pista
hint-card-try = Prueba { $square }
hint-card-wait = Un momento
hint-card-warming-up = El entrenador se está preparando. Ya viene tu pista.
hint-card-key = Números: probabilidad de acertar, en %.
hint-card-key-estimated = Números: probabilidad de acertar, en %, con un margen de { $points }.
hint-card-key-rough = El sombreado solo da una idea.

## Inviting, waiting and sharing

invite-title = Invita a tu amigo
invite-link = Envía este enlace
invite-local-link = Enlace solo para este equipo
invite-code = O dicta este código
invite-code-how = Tiene que abrir { $host } y elegir «{ join-title }».
invite-place-ships = Ir colocando mis barcos
invite-show = Invitación
invite-ready = Tus barcos están listos. La partida empieza cuando lo estén los de tu amigo.
invite-joined = { $name } se unió.

waiting-title = Tus barcos están listos
waiting-for = Esperando a que { $name } esconda los suyos.
waiting-spectator-title = La partida empieza pronto
waiting-spectator = Los jugadores están escondiendo sus barcos.

link-copy = Copiar
link-copied = Copiado
link-selected = Seleccionado
link-qr-code = Código QR del enlace
link-watch = Enlace para mirar
link-watch-title = Deja que otros miren
link-watch-about = Quien tenga este enlace verá cada disparo, pero ningún barco hasta el final.
link-move = Otro dispositivo
link-move-title = Pasar a otro dispositivo
link-move-about = No lo compartas. Quien lo abra verá tus barcos y jugará en tu lugar.
link-private = Enlace privado

cover-pass = Pásaselo a { $name }
cover-place = Hora de esconder tus barcos. ¡No mires, { $name }!
cover-fire = Te toca disparar. ¡No mires, { $name }!
cover-lift = Soy { $name }

## Saved games, as they are listed

saved-new-game = Partida nueva
saved-players =
    { $who ->
        [you] Tú contra { $other_name }
       *[other] { $name } contra { $other_name }
    }
saved-players-invited = Tú contra tu amigo
saved-state = { $state } · { $game }
saved-waiting = Esperando a un amigo
saved-placing = Colocando barcos
saved-playing = En juego
saved-place-yours = Coloca tus barcos
saved-rematch-wanted = Quiere la revancha
saved-claim = Puedes reclamar la victoria
saved-damaged = Dañada: no se puede abrir
saved-too-new = Guardada con un Redpeg más nuevo

## The page's connection to the service

connection-unreachable = No se puede conectar con el servidor. ¿Sigue en marcha?
connection-status = El servidor respondió { $status }.
connection-retrying = Aún no se envió. Reintentando…
connection-reconnecting = Reconectando… Tu partida está a salvo.

## A game at the table, in the page

table-page-not-held = Esa partida no está en este navegador. Ábrela en el dispositivo donde empezaste.
table-page-title = Tu tablero contra { FORM($bot, "el") }
table-page-grid-title = Tus disparos anotados
table-page-checking = Revisando una respuesta
table-page-your-answers = Tus respuestas
table-page-pick-peg = Elige una ficha para cambiarla
table-page-shots-fired =
    { $count ->
        [one] { $count } disparo hecho
       *[other] { $count } disparos hechos
    }
table-page-next = Qué sigue
table-page-how-to-fire = Elige una casilla del mar rival para disparar.
table-page-how-to-peg = Di una casilla en voz alta y elígela en el tablero.
table-page-odds = Probabilidad
table-page-salvo-aloud =
    { $count ->
        [one] Tu turno. Queda { $count } disparo.
       *[other] Tu turno. Quedan { $count } disparos.
    }
table-page-warming-up = { FORM($bot, "El") } se está preparando. La primera vez tarda un poco.
table-page-answer-first = Primero responde a { $square }.
table-page-check-first = Primero vuelve a revisar { $square }.
table-page-pick-a-peg = Para cambiar una respuesta, elige su ficha.

table-ask-calls = { FORM($bot, "El") } dice
table-ask-calls-aloud = { FORM($bot, "El") } dice { $square }.
table-ask-you-call = Tú dices
table-ask-you-call-aloud = Tú dices { $square }.
table-ask-water = Agua
table-ask-water-aloud = { $square } está marcada como agua.
table-ask-check = Revisa otra vez
table-ask-check-aloud = Revisa { $square } otra vez.
table-ask-change = Cambiar
table-ask-change-aloud = Cambiar { $square }.
table-ask-move = Mover
table-ask-move-aloud = Mover { $square }.

table-ask-look = Mira tus barcos.
table-ask-their-answer = ¿Qué te respondió?
table-ask-anyway = Está junto a un barco hundido. Responde solo si ya la dijiste.
table-ask-you-said = Dijiste: { $answer }
table-ask-you-put = Pusiste: { $answer }
table-ask-where = Elige la casilla donde va.
table-ask-ship =
    { $result ->
        [hit] ¡Tocado! ¿Qué barco?
       *[sunk] ¡Hundido! ¿Qué barco?
    }

table-button-result =
    { $result ->
        [miss] Agua
        [hit] Tocado
       *[sunk] Hundido
    }
table-button-back = Volver
table-button-cancel = Cancelar
table-button-repeat = Repetir { $square }
table-button-change = Cambiar
table-button-change-label = Cambiar { $square }
table-button-leave-answer = Dejarla así
table-button-move-peg = Mover la ficha
table-button-stop-moving = Dejarla donde está
table-button-remove-peg = Quitarla
table-button-leave-peg = Dejar la ficha donde está
table-button-answer-again = Responder { $square } de nuevo
table-button-search = Es así. Buscar el error
table-button-right = Sí
table-button-wrong = No, cambiarla
table-button-save = Guardar disparos
table-button-done = Listo
table-button-play-again = Jugar otra vez

table-refused-answer = Mmm, eso no encaja
table-search-ship =
    { $whose ->
        [yours]
            { FORM($ship, "gender") ->
                [f] Busca { FORM($ship, "el") } en tu tablero y compárala con lo que ves aquí. Si una ficha está mal, elígela.
               *[m] Busca { FORM($ship, "el") } en tu tablero y compáralo con lo que ves aquí. Si una ficha está mal, elígela.
            }
       *[theirs] Muéstrale este tablero para que lo compare con su { FORM($ship, "noun") }. Si una ficha está mal, elígela.
    }
table-search-fleet =
    { $whose ->
        [yours] Compara tu tablero con este, empezando por las fichas con círculo. Si una está mal, elígela.
       *[theirs] Muéstrale este tablero para que lo compare con sus barcos. Si una ficha está mal, elígela.
    }
table-search-question = { $square }: { $answer } ¿Es correcto?
table-search-none = No quedan respuestas por revisar
table-search-rules = Comprueba que cada ficha esté en su casilla y que los barcos estén escondidos según las reglas de este juego.

table-change-removed = Se quitó la ficha de { $square }.
table-change-checked = Revisado: { $call }
table-change-changed = Cambiado: { $call }
table-change-not-over = Así que la partida aún no ha terminado.
table-change-your-turn = Así que es tu turno.
table-change-their-turn = Así que es el turno { FORM($bot, "del") }.
table-change-shots-left =
    { $count ->
        [one] Así que en este turno queda { $count } disparo.
       *[other] Así que en este turno quedan { $count } disparos.
    }
table-change-after-end =
    { $count ->
        [one] { $count } disparo llegó después del final y no cuenta.
       *[other] { $count } disparos llegaron después del final y no cuentan.
    }
table-change-you-ahead =
    { $count ->
        [one] Con el cambio llevas { $count } disparo de más, así que { FORM($bot, "el") } dispara hasta alcanzarte.
       *[other] Con el cambio llevas { $count } disparos de más, así que { FORM($bot, "el") } dispara hasta alcanzarte.
    }
table-change-bot-ahead =
    { $count ->
        [one] Con el cambio, { FORM($bot, "el") } lleva { $count } disparo de más, así que disparas tú hasta igualar.
       *[other] Con el cambio, { FORM($bot, "el") } lleva { $count } disparos de más, así que disparas tú hasta igualar.
    }

table-end-resign-detail = { FORM($bot, "El") } ganará y te mostrará su flota.
table-end-button = Terminar la partida
table-end-title = ¿Terminar esta partida?
table-end-detail = El tablero se guarda, pero queda cerrado.
table-end-yes = Sí, terminarla
table-end-ended = Diste por terminada esta partida.
table-end-sank =
    { $count ->
        [one] Hundiste toda la flota con { $count } disparo.
       *[other] Hundiste toda la flota con { $count } disparos.
    }
table-end-revealed = El tablero muestra dónde se escondía { FORM($bot, "el") }.
table-end-won = ¡Bien jugado!
table-end-lost = Buena partida

table-voice-call = { $square }.
table-voice-my-turn = Me toca. { $square }.
table-voice-your-turn = Te toca.
table-voice-check = Por favor, revisa { $square } otra vez.
table-voice-you-win = Ganaste. ¡Bien jugado!
table-voice-i-win = Gané. ¡Buena partida!

## Names, squares and answers
##
## In every error, $text is what was typed or sent, already in quotation marks if it is text.

error-name-not-text = Un nombre debe ser texto, no { $text }.
error-name-length = Un nombre debe tener de 1 a { $most } caracteres; { $text } tiene { $count }.
error-name-unprintable = El nombre { $text } tiene un carácter que no se puede mostrar.
error-not-a-square = { $text } no es una casilla. Escribe una letra y un número, como { SQUARE("D-4") }.
error-foreign-letter = { $text } es una letra de otro alfabeto, aunque pueda parecer igual. Aquí las filas son { SQUARE("A") }, { SQUARE("B") }, { SQUARE("C") }, { SQUARE("D") }, etc.
error-off-grid = { $square } está fuera del tablero, que va de { SQUARE("A-1") } a { $last_square }.
error-already-fired =
    { $result ->
        [hit] Ya disparaste a { $square }, y acertaste.
       *[miss] Ya disparaste a { $square }, y fue agua.
    }
error-unknown-ship = No existe el barco { $text }. Los barcos son: { $ships }.
error-unknown-bot = Redpeg no incluye ningún bot llamado { $text }. Elige { OR($bots) }.
error-not-a-report = Cada respuesta necesita una casilla y un resultado, no { $text }.
error-not-a-result = Un resultado es { OR($results) }, no { $text }.
error-miss-names-ship = { $square } es agua, así que no puede llevar el nombre de un barco.
error-sinking-told = En { $square } se dice «hundido», pero con estas reglas (announce = "none") solo se dice «tocado» o «agua».
error-ship-named =
    { $result ->
        [sunk] El «hundido» de { $square } nombra un barco, pero con estas reglas (announce = "{ $announce }") no se nombra.
       *[hit] El «tocado» de { $square } nombra un barco, pero con estas reglas (announce = "{ $announce }") no se nombra.
    }
error-ship-unnamed =
    { $result ->
        [sunk] Con estas reglas (announce = "{ $announce }"), el «hundido» de { $square } necesita el nombre del barco.
       *[hit] Con estas reglas (announce = "{ $announce }"), el «tocado» de { $square } necesita el nombre del barco.
    }
diagram-key = { $ship_mark } barco   { $hit_mark } tocado   { $miss_mark } agua
diagram-water-key = { $water_mark } agua, junto a un barco hundido

## Rules that cannot be played
##
## The keys and values of a rules file (rows, salvo, announce, "none", ships, true) stay in English.

error-not-rules = Las reglas deben ser el nombre de un juego predefinido o un objeto, no { $text }.
error-unknown-preset = No existe el juego predefinido { $text }. Elige { OR($presets) }.
error-unknown-rule = No existe la regla { $text }. Las reglas son { $rules }.
error-rule-switch = { $rule } debe ser true o false, no { $text }.
error-rule-number = { $rule } debe ser un número entero de { $least } a { $most }, no { $text }.
error-rule-announce = announce debe ser { OR($choices) }, no { $text }.
error-rule-ships = ships debe ser una lista de 1 a { $most } barcos.
error-salvo-unannounced = salvo no puede ir con announce = "none": en Salva siempre se dice «hundido».
error-salvo-shots = salvo_shots debe ser "afloat" o un número entero de { $least } a { $most }, no { $text }.
error-salvo-shots-alone = salvo_shots necesita salvo = true.
error-corners-touching = corners = true necesita touching = false.
error-no-fit = No se logra colocar estos barcos en un tablero de { $rows } por { $columns }. Usa un tablero más grande, menos barcos o barcos más cortos.
error-no-fit-apart = No se logra colocar estos barcos sin que se toquen en un tablero de { $rows } por { $columns }. Usa un tablero más grande, menos barcos o barcos más cortos.
error-ship-entry = El barco { $number } necesita un nombre y un largo, no { $text }.
error-ship-unknown-key = El barco { $number } tiene la clave desconocida { $text }.
error-ship-missing-key =
    { $key ->
        [name] Al barco { $number } le falta el nombre.
       *[length] Al barco { $number } le falta el largo.
    }
error-ship-name-empty = { $text } no basta como nombre del barco { $number }.
error-ship-name-twice = Hay dos barcos llamados { $text }. Cada uno necesita su propio nombre.
error-ship-length = El largo { FORM($ship, "del") } debe ser un número entero de 1 a { $most }, no { $text }.

## Fleets that the rules do not allow

error-not-a-fleet = Una flota indica las dos puntas de cada barco, así: { "{" }"Carrier": "A-1 A-5"{ "}" }.
error-ships-missing = Falta colocar { FORM($ships, "el") }.
error-placed-twice = { FORM($ship, "El") } aparece dos veces.
error-overlap = { FORM($ship, "El") } está encima { FORM($other_ship, "del") } en { $square }.
error-touching = { FORM($ship, "El") } toca { FORM($other_ship, "al") }. En este juego los barcos no pueden tocarse, ni por las esquinas.
error-side-by-side = { FORM($ship, "El") } toca { FORM($other_ship, "al") }. En este juego los barcos solo pueden tocarse por las esquinas.
error-needs-ends = { FORM($ship, "El") } necesita sus dos puntas, como "A-1 A-5", no { $text }.
error-over-edge = { FORM($ship, "El") } se sale por el borde: { $cause }
error-diagonal = { FORM($ship, "El") } está en diagonal. Debe ir en horizontal o en vertical.
error-bent =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "El") } está doblada o en diagonal. Debe ir en línea recta, en horizontal o en vertical.
       *[m] { FORM($ship, "El") } está doblado o en diagonal. Debe ir en línea recta, en horizontal o en vertical.
    }
error-wrong-length =
    { $length ->
        [one] { FORM($ship, "El") } mide { $length } casilla, pero de { $first_square } a { $last_square } hay { $count }.
       *[other] { FORM($ship, "El") } mide { $length } casillas, pero de { $first_square } a { $last_square } hay { $count }.
    }
error-gap = { FORM($ship, "El") } tiene un hueco o una casilla repetida. Indica solo sus dos puntas.

## Records, shot lists and rules files
##
## Records and rules files are written in English in every language, so what is quoted from them
## stays as it is. A list of shots may use the words of typed-miss, typed-hit and typed-sunk.

error-at-line = Línea { NUMBER($line, useGrouping: 0) }: { $cause }
error-file-too-large = El archivo supera el límite de { $kilobytes } KB.
error-line-too-long = Esta línea tiene más de { $most } caracteres.
error-not-text = Esto no es texto sin formato. Guárdalo como texto o CSV, en UTF-8.
error-row-number = Aquí la fila es una letra, no un número: A es la de arriba y B la siguiente. Escribe la casilla así: "C-7".
error-not-a-shot = { $text } no es un disparo. Escribe una casilla y luego su respuesta: "F-4 agua".
error-not-an-answer = { $text } no es una respuesta para { $square }. Escribe agua, tocado o hundido.
error-answer-missing = { $square } no tiene respuesta. Añade agua, tocado o hundido.
error-answer-ambiguous = La respuesta en { $square } podría ser { OR($answers) }
error-no-shots = { $text } no es un disparo, y después no hay ninguno. Escribe uno por línea: "F-4 agua".
error-shot-on-two-lines = Ya se disparó a { $square } en la línea { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = { $text } es de un alfabeto distinto al de la fila de la línea { NUMBER($line, useGrouping: 0) }, aunque pueda parecer igual. Usa un solo alfabeto para todas las filas.
error-off-lettered-grid = { $text } está fuera del tablero, que va de { $first } a { $last }.
error-column-twice = El encabezado tiene dos columnas llamadas { $text }.
error-second-player = Aquí dispara un segundo jugador. Pon los disparos de uno solo.
error-sunk-column = La columna "Hundido" admite «sí» o «no», pero no { $text }.
error-unpaired-quotes = Aquí hay comillas sin pareja.
error-no-rules = { $text } no es una regla, y después no hay ninguna. Escribe una por línea: "rows = 8".
error-rule-twice = Esta regla se define dos veces.
error-not-toml = Esto no se puede leer como TOML ({ $detail }). Escribe las reglas así: "rows = 8".
error-not-a-record = Esto no es el registro de una partida: le falta la línea "Redpeg record { $version }".
error-record-version = Este registro es de la versión { $version }, y este Redpeg lee la versión { $known }. Quizá lo abra un Redpeg más nuevo.
error-record-header = No se entiende { $text }. Se esperaba "Rules: classic", "Player 1: un nombre" o "Fleet of player 1".
error-already-set = Esto ya se definió en la línea { NUMBER($line, useGrouping: 0) }.
error-unknown-player = No está claro quién es { $text }. Escribe "Player 1" o "Player 2".
error-record-ship = Un barco necesita un nombre y luego un largo: "Ship: Carrier 5".
error-record-placement = { $text } no es un barco. Escribe su nombre y sus puntas: "Carrier: A-1 A-5".
error-record-fleet-twice = Se esperaba cada flota una vez, y luego "Shots".
error-record-fleet-missing = Falta "Fleet of player { $player }" antes de los disparos.
error-record-out-of-turn = { $name } dispara fuera de turno.
error-record-wrong-answer = La respuesta escrita en { $square } es "{ $written }", pero según la flota es "{ $actual }"
error-record-no-winner = Nadie ha ganado todavía: los dos jugadores tienen barcos a flote.
error-record-wrong-winner = Quien gana es { $name }.

## The computer players that only the terminal and the arena offer

bot-random-summary = Dispara a cualquier parte.
bot-density-summary = Cuenta por separado dónde cabe cada barco.
bot-greedy-summary = Dispara a la casilla más probable, con cálculo exacto.
bot-sharpshooter-summary = El que menos disparos necesita con flotas al azar.

## The odds

odds-estimate =
    { $points ->
        [one] Es una estimación, con un margen de { $points } punto: hay demasiadas combinaciones para contarlas.
       *[other] Es una estimación, con un margen de { $points } puntos: hay demasiadas combinaciones para contarlas.
    }
odds-rough = Hay demasiadas combinaciones para contarlas, y la estimación es demasiado imprecisa para dar porcentajes. La mejor apuesta es { $square }.
odds-exact =
    { $layouts ->
        [one] Hay exactamente { $layouts } forma de colocar la flota.
       *[other] Hay exactamente { $layouts } formas de colocar la flota.
    }
odds-nothing-left = { $basis } No queda nada por tocar.
odds-likeliest = { $basis } La casilla más probable es { $square }, con { $chance }.
odds-warming-up = Preparando el cálculo. Solo tarda la primera vez.
odds-key = Probabilidad de barco (%): * mejor, !! seguro, X tocado, # hundido, o agua, . no
odds-key-rough = * mejor apuesta, ? puede haber barco, X tocado, # hundido, o agua, . nada
error-at-shot = Disparo { $shot }: { $cause }
error-at-line-and-shot = Línea { NUMBER($line, useGrouping: 0) } (disparo { $shot }): { $cause }
error-shot-twice = Ya se disparó a { $square }.
error-impossible = «{ $square } { $answer }» no puede ser cierto. No encaja con ninguna forma de colocar la flota.
error-impossible-after-others = «{ $square } { $answer }» no puede ser cierto. Ninguna forma de colocar la flota encaja con esa respuesta y las anteriores.

## Hints
##
## A child reads these on a small phone, so keep them short. $square is the square to try;
## $hit_square and $squares are hits. $line_label is a row's letter or a column's number. $odds says
## whether the chances are exact or an estimate.

hint-start =
    { $odds ->
        [exact] { $square } es la más probable: empieza por ahí.
       *[estimate] { $square } parece un buen lugar para empezar.
    }
hint-last-ship =
    { $odds ->
        [exact] Solo queda { FORM($ship, "el") }, y { $square } es su casilla más probable.
       *[estimate]
            { FORM($ship, "gender") ->
                [f] Solo queda { FORM($ship, "el") }, y { $square } parece un buen lugar para buscarla.
               *[m] Solo queda { FORM($ship, "el") }, y { $square } parece un buen lugar para buscarlo.
            }
    }
hint-most-room =
    { $odds ->
        [exact] Busca donde hay más espacio para los barcos: prueba { $square }.
       *[estimate] Busca donde aún hay espacio para los barcos: prueba { $square }.
    }
hint-rough = Hay demasiadas combinaciones para contarlas. Vale la pena probar { $square }.
hint-checkerboard = No quedan barcos de menos de { $length } casillas. Ve saltando, como en un tablero de ajedrez: prueba { $square }.
hint-sure = Estén como estén los barcos, uno tiene que pasar por { $square }. ¡Acierto seguro!
hint-sure-from-hit = El barco al que le diste en { $hit_square } tiene que pasar por { $square }. ¡Acierto seguro!
hint-sure-from-ship = Le diste { FORM($ship, "al") } en { $hit_square }, y tiene que pasar también por { $square }. ¡Acierto seguro!
hint-between = Le diste { FORM($ship, "al") } en { $squares }, y { $square } está en medio. ¡Acierto seguro!
hint-ship-along =
    { $line ->
        [row] Tus aciertos muestran que { FORM($ship, "el") } va por la fila { $line_label }: prueba { $square }.
       *[column] Tus aciertos muestran que { FORM($ship, "el") } va por la columna { $line_label }: prueba { $square }.
    }
hint-only-room =
    { $line ->
        [row] Le diste { FORM($ship, "al") } en { $hit_square }, y solo cabe a lo largo de la fila { $line_label }: prueba { $square }.
       *[column] Le diste { FORM($ship, "al") } en { $hit_square }, y solo cabe a lo largo de la columna { $line_label }: prueba { $square }.
    }
hint-beside-ship = Le diste { FORM($ship, "al") } en { $hit_square }, así que prueba { $square }, justo al lado.
hint-beside-hit = El barco al que le diste en { $hit_square } puede seguir por { $square }, justo al lado.
hint-hits-along = Tus aciertos en { $squares } pueden ser un mismo barco. Sigue esa línea: prueba { $square }.
hint-beyond-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "El") } tocada en { $hit_square } puede llegar a { $square }, y otro barco también. Mejor ahí que en { $near_square }.
       *[m] { FORM($ship, "El") } tocado en { $hit_square } puede llegar a { $square }, y otro barco también. Mejor ahí que en { $near_square }.
    }
hint-beyond-hit = El barco tocado en { $hit_square } puede llegar a { $square }, y otro barco también. Mejor ahí que en { $near_square }.
error-nothing-to-find = La partida terminó, así que no queda nada por encontrar.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = Un acierto seguro.
review-comment-best = La mayor probabilidad del tablero.
review-comment-best-ship =
    { FORM($ship, "gender") ->
        [f] La mayor probabilidad del tablero, siguiendo el rastro { FORM($ship, "del") }, ya tocada.
       *[m] La mayor probabilidad del tablero, siguiendo el rastro { FORM($ship, "del") }, ya tocado.
    }
review-comment-sound = Un disparo bien elegido.
review-comment-sound-ship =
    { FORM($ship, "gender") ->
        [f] Buena forma de seguir el rastro { FORM($ship, "del") }, ya tocada.
       *[m] Buena forma de seguir el rastro { FORM($ship, "del") }, ya tocado.
    }
review-comment-unsure = Las probabilidades son demasiado imprecisas para valorar este disparo.
review-comment-no-room = Ahí no podía haber ningún barco.
review-comment-touching = Un barco ahí quedaría pegado al de { $hit_square }, y los barcos no pueden tocarse.
review-comment-diagonal = Cayó en diagonal al acierto de { $hit_square }, pero los barcos solo van en horizontal o en vertical.
review-comment-off-line = Cayó fuera de la línea de los aciertos en { $squares }.
review-comment-followed-ship =
    { FORM($ship, "gender") ->
        [f] Siguió el rastro { FORM($ship, "del") }, ya tocada, pero { $square } era mucho más probable.
       *[m] Siguió el rastro { FORM($ship, "del") }, ya tocado, pero { $square } era mucho más probable.
    }
review-comment-followed-hit = Siguió el rastro de un acierto, pero { $square } era mucho más probable.
review-comment-left-sure = Dejó pasar un acierto seguro en { $square }.
review-comment-left-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "El") } estaba tocada pero seguía a flote, así que { $square } era mucho más probable.
       *[m] { FORM($ship, "El") } estaba tocado pero seguía a flote, así que { $square } era mucho más probable.
    }
review-comment-left-hit = El acierto en { $hit_square } hacía que { $square } fuera mucho más probable.
review-comment-crowded = Cayó justo al lado de un disparo al agua. Los barcos tenían más espacio en { $square }.
review-comment-tight = Los barcos tenían más espacio en { $square }.
review-no-shots = No hubo ningún disparo.
review-skill = Disparos bien elegidos: { $sound } de { $count }.
review-skill-unsure = { review-skill } Faltaron decisiones difíciles para poder decir mucho.
review-skill-estimated =
    { $unsure ->
        [one] { review-skill } Hubo { $unsure } más que no se pudo valorar.
       *[other] { review-skill } Hubo { $unsure } más que no se pudieron valorar.
    }
review-skill-unknown = Las probabilidades son demasiado imprecisas para dar una puntuación.
review-luck =
    { $hits ->
        [one] { $hits } acierto. Con una suerte normal, el promedio sería { NUMBER($expected, minimumFractionDigits: 1) }.
       *[other] { $hits } aciertos. Con una suerte normal, el promedio sería { NUMBER($expected, minimumFractionDigits: 1) }.
    }
review-luck-estimated =
    { $hits ->
        [one] { $hits } acierto. Con una suerte normal, el promedio sería más o menos { $expected }.
       *[other] { $hits } aciertos. Con una suerte normal, el promedio sería más o menos { $expected }.
    }
review-luck-unknown =
    { $hits ->
        [one] { $hits } acierto. Las probabilidades son demasiado imprecisas para medir la suerte.
       *[other] { $hits } aciertos. Las probabilidades son demasiado imprecisas para medir la suerte.
    }
review-hiding =
    { $verdict ->
        [good] El Capitán necesita unos { $shots } disparos para hundir esta flota, y { $usual } para una colocada al azar: un buen escondite.
        [easy] El Capitán necesita unos { $shots } disparos para hundir esta flota, y { $usual } para una colocada al azar: un escondite fácil de descubrir.
       *[average] El Capitán necesita unos { $shots } disparos para hundir esta flota, y { $usual } para una colocada al azar: un escondite normal.
    }

## `redpeg review`

review-text-heading = Disparos de { $name }
review-text-heading-estimated = Disparos de { $name } (~ indica una estimación, y ? una probabilidad demasiado imprecisa para mostrarla)
review-text-shot = Disparo
review-text-answer = Respuesta
review-text-chance = Prob.
review-text-best = Mejor
review-text-verdict = Valoración
review-text-lesson = Lección
review-text-fleet = Flota
review-text-result =
    { $result ->
        [miss] agua
        [hit] tocado
       *[sunk] hundido
    }
review-text-titled = { $title }. { $text }
review-text-scored = { $title }, { $score } de 100. { $text }

## Lessons
##
## They may be of either player, so they never say "you". $square and $number are those of one of
## the $count shots.

lesson-title-no-room = Mira si cabe un barco
lesson-fault-no-room =
    { $count ->
        [1] 1 disparo cayó donde no podía haber barco ({ $square }, disparo { $number }). Primero cuenta las casillas del hueco y piensa qué barcos quedan.
       *[other] { $count } disparos cayeron donde no podía haber barco (como { $square }, disparo { $number }). Primero cuenta las casillas del hueco y piensa qué barcos quedan.
    }
lesson-title-touching = Los barcos no pueden tocarse
lesson-fault-touching =
    { $count ->
        [1] 1 disparo cayó donde un barco habría quedado pegado a otro ({ $square }, disparo { $number }). No dispares al agua que rodea un barco.
       *[other] { $count } disparos cayeron donde un barco habría quedado pegado a otro (como { $square }, disparo { $number }). No dispares al agua que rodea un barco.
    }
lesson-title-left-sure = Aprovecha los aciertos seguros
lesson-fault-left-sure =
    { $count ->
        [1] 1 disparo flojo dejó pasar un acierto seguro ({ $square }, disparo { $number }). Si un barco tiene que pasar por una casilla, dispara ahí enseguida.
       *[other] { $count } disparos flojos dejaron pasar un acierto seguro (como { $square }, disparo { $number }). Si un barco tiene que pasar por una casilla, dispara ahí enseguida.
    }
lesson-title-left-wounded = Sigue cada acierto
lesson-fault-left-wounded =
    { $count ->
        [1] 1 disparo flojo fue a otra parte cuando había un acierto que seguir ({ $square }, disparo { $number }). Tras un acierto, prueba las casillas de al lado.
       *[other] { $count } disparos flojos fueron a otra parte cuando había un acierto que seguir (como { $square }, disparo { $number }). Tras un acierto, prueba las casillas de al lado.
    }
lesson-title-off-line = Los barcos son rectos
lesson-fault-off-line =
    { $count ->
        [1] 1 disparo flojo cayó cerca de un acierto, pero fuera de línea ({ $square }, disparo { $number }). Un barco va en horizontal o en vertical, así que sigue la línea de los aciertos.
       *[other] { $count } disparos flojos cayeron cerca de un acierto, pero fuera de línea (como { $square }, disparo { $number }). Un barco va en horizontal o en vertical, así que sigue la línea de los aciertos.
    }
lesson-title-wrong-end = Piensa cuánto mide el barco
lesson-fault-wrong-end =
    { $count ->
        [1] 1 disparo flojo siguió un acierto por el lado menos probable ({ $square }, disparo { $number }). Cuenta cuánto barco queda y prueba por el lado donde quepa.
       *[other] { $count } disparos flojos siguieron un acierto por el lado menos probable (como { $square }, disparo { $number }). Cuenta cuánto barco queda y prueba por el lado donde quepa.
    }
lesson-title-crowded = Deja huecos entre disparos
lesson-fault-crowded =
    { $count ->
        [1] 1 disparo flojo buscó justo al lado de uno que fue al agua ({ $square }, disparo { $number }). Reparte los disparos, como las casillas negras del ajedrez.
       *[other] { $count } disparos flojos buscaron justo al lado de uno que fue al agua (como { $square }, disparo { $number }). Reparte los disparos, como las casillas negras del ajedrez.
    }
lesson-title-tight = Busca primero en mar abierto
lesson-fault-tight =
    { $count ->
        [1] 1 disparo flojo buscó donde los barcos tenían poco espacio ({ $square }, disparo { $number }). Prueba los espacios grandes antes que los huecos pequeños.
       *[other] { $count } disparos flojos buscaron donde los barcos tenían poco espacio (como { $square }, disparo { $number }). Prueba los espacios grandes antes que los huecos pequeños.
    }
lesson-title-following = Aciertos aprovechados
lesson-praise-following = Disparos que siguieron un acierto cuando lo había: { $good } de { $count }.
lesson-title-searching = Una buena búsqueda
lesson-praise-searching = Disparos bien elegidos durante la búsqueda: { $good } de { $count }.
lesson-title-no-waste = Ningún disparo imposible
lesson-no-waste = Todos podían haber encontrado un barco.

## A player's habits. $games is at least 3, and $count at least 2.

habit-ships =
    { $trait ->
        [edge] En { $games } partidas, { $count } de tus { $ships } barcos tocaban el borde.
        [inland] En { $games } partidas, { $count } de tus { $ships } barcos estaban separados del borde.
        [middle] En { $games } partidas, { $count } de tus { $ships } barcos estaban en el centro.
        [top] En { $games } partidas, { $count } de tus { $ships } barcos estaban en la mitad de arriba.
        [bottom] En { $games } partidas, { $count } de tus { $ships } barcos estaban en la mitad de abajo.
        [left] En { $games } partidas, { $count } de tus { $ships } barcos estaban en la mitad izquierda.
        [right] En { $games } partidas, { $count } de tus { $ships } barcos estaban en la mitad derecha.
        [across] En { $games } partidas, { $count } de tus { $ships } barcos estaban en horizontal.
        [down] En { $games } partidas, { $count } de tus { $ships } barcos estaban en vertical.
        [apart] En { $games } partidas, { $count } de tus { $ships } barcos no tocaban ningún otro.
       *[bunched] En { $games } partidas, { $count } de tus { $ships } barcos tocaban otro barco.
    }
habit-same-place = En { $count } de { $games } partidas, escondiste tu { FORM($ship, "noun") } en el mismo lugar.
habit-same-fleet = En { $count } de { $games } partidas, escondiste todos tus barcos en los mismos lugares.
habit-first-square = En { $count } de { $games } partidas, tu primer disparo fue a { $square }.
habit-first-shot =
    { $area ->
        [corner] En { $count } de { $games } partidas, tu primer disparo fue a una esquina.
        [edge] En { $count } de { $games } partidas, tu primer disparo fue al borde.
        [middle] En { $count } de { $games } partidas, tu primer disparo fue al centro.
        [top] En { $count } de { $games } partidas, tu primer disparo fue a la mitad de arriba.
        [bottom] En { $count } de { $games } partidas, tu primer disparo fue a la mitad de abajo.
        [left] En { $count } de { $games } partidas, tu primer disparo fue a la mitad izquierda.
       *[right] En { $count } de { $games } partidas, tu primer disparo fue a la mitad derecha.
    }
habit-left-alone =
    { $area ->
        [edge] En { $count } de { $games } partidas, ninguno de tus primeros { $shots } disparos fue al borde.
        [middle] En { $count } de { $games } partidas, ninguno de tus primeros { $shots } disparos fue al centro.
        [top] En { $count } de { $games } partidas, ninguno de tus primeros { $shots } disparos fue a la mitad de arriba.
        [bottom] En { $count } de { $games } partidas, ninguno de tus primeros { $shots } disparos fue a la mitad de abajo.
        [left] En { $count } de { $games } partidas, ninguno de tus primeros { $shots } disparos fue a la mitad izquierda.
       *[right] En { $count } de { $games } partidas, ninguno de tus primeros { $shots } disparos fue a la mitad derecha.
    }

## Learning by doing
##
## The reader is a child who can just read: use few, short words. Gold squares are lit on the grid.

learn-title = Aprende a jugar
learn-about = Cuatro juegos cortos. ¡Aquí nadie pierde!
learn-start = Empezar
learn-next = Siguiente
learn-skip = Saltar
learn-again = Otra vez
learn-play = Jugar una partida
learn-number = Lección { $number } de { $total }
learn-finished = Terminada
learn-gold = Dorada
learn-unknown = No hay ninguna lección llamada { $text }.

learn-tap-gold = Toca una casilla dorada.
learn-tried = Esa casilla ya tiene ficha.
learn-miss = Agua. ¡No pasa nada!
learn-hit = ¡Tocado!
learn-next-ship = ¡Hundido! Hay otro barco tocado en { $square }.
learn-all-sunk = ¡Los hundiste todos!

learn-title-checkerboard = Salta casillas
learn-checkerboard-start =
    { $count ->
        [one] Encuentra { $count } barco. No cabe entre las casillas doradas.
       *[other] Encuentra { $count } barcos. No caben entre las casillas doradas.
    }
learn-checkerboard-found =
    { $count ->
        [0] ¡Los encontraste todos!
        [one] ¡Tocado! Falta { $count } barco.
       *[other] ¡Tocado! Faltan { $count } barcos.
    }
learn-checkerboard-found-already = Ese barco ya lo encontraste.
learn-checkerboard-skip = Puedes saltarte esa casilla.
learn-checkerboard-done = Busca en una casilla sí y en otra no. ¡Te ahorras medio mar!

learn-title-follow = Sigue un acierto
learn-follow-start = ¡Una ficha roja es un acierto!
learn-follow-beside = Toca junto a { $square }: arriba, abajo, a la izquierda o a la derecha.
learn-follow-row = El barco va de lado a lado. Toca la casilla que sigue en su fila.
learn-follow-column = El barco va de arriba abajo. Toca la casilla que sigue en su columna.
learn-follow-other-end = Prueba por la otra punta.
learn-follow-straight = Los barcos solo van de lado a lado o de arriba abajo.
learn-follow-off-line = Los barcos no se doblan.
learn-follow-too-far = Quédate junto al acierto.
learn-follow-done = Si aciertas, dispara al lado. Luego sigue la línea.

learn-title-name = Usa el nombre
learn-name-start = Si aciertas, sabes qué barco es.
learn-name-fit =
    { $length ->
        [one] { FORM($ship, "El") } mide { $length } casilla. Toca donde quepa.
       *[other] { FORM($ship, "El") } mide { $length } casillas. Toca donde quepa.
    }
learn-name-more =
    { $count ->
        [one] { FORM($ship, "El") } se hunde con { $length } aciertos. Te falta { $count }.
       *[other] { FORM($ship, "El") } se hunde con { $length } aciertos. Te faltan { $count }.
    }
learn-name-too-long =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "El") } es muy larga. Así no cabe.
       *[m] { FORM($ship, "El") } es muy largo. Así no cabe.
    }
learn-name-not-there = { FORM($ship, "El") } no puede estar ahí.
learn-name-done = El nombre te dice cuánto mide un barco y dónde cabe.

learn-title-spread = Separa tus barcos
learn-spread-start = Estos son tus barcos. ¡Le dieron a uno!
learn-spread-fire = El próximo disparo cae al lado. Toca una casilla dorada y verás.
learn-spread-found = ¡Ay, no! También le dieron a tu { FORM($ship, "noun") }.
learn-spread-move = Aleja { FORM($ship, "el") }. Toca donde el mar está libre.
learn-spread-moved = ¡Bien! Ya tiene espacio.
learn-spread-too-close = Ahí { FORM($ship, "el") } tocaría otro barco.
learn-spread-apart = ¡Ningún barco toca a otro!
learn-spread-done = Ahora un disparo junto a un barco no puede darle a otro.

## Practising mistakes

practise-title = Repasar mis errores
practise-number = Práctica: { $number } de { $total }
practise-leave = Dejar de practicar
practise-task = El disparo { $number } fue a { $square }. Busca una casilla mejor.
practise-choose = Probar { $square }
practise-aiming = Apuntas a { $square }. Elígela otra vez para probarla.
practise-checking = Comprobando…
practise-warming-up = El entrenador se está preparando…
practise-verdict =
    { $verdict ->
        [best] ¡Sí!
        [good] ¡Sí!
        [unsure] Puede servir.
       *[other] Esa no.
    }
practise-again = Probar otra vez
practise-next = Siguiente
practise-skip = Saltar
practise-none = El entrenador no encontró en esta partida ningún disparo malgastado para practicar.
practise-result = Corregidos al primer intento: { $count } de { $total }.
practise-restart = Practicar otra vez
practise-to-review = Ver el análisis
practise-to-history = Volver a Mis partidas

## The coach over many games. $file names a record.

summary-skipped = Se omite { $file }. { $cause }
summary-no-records = No hay ningún registro que analizar. Los registros de una carpeta terminan en .txt.
summary-no-player = En estos registros nadie se llama { $text }. Nombres que aparecen: { $names }.
summary-results = Partidas: { $games }. Ganadas: { $won }. Perdidas: { $lost }.
summary-forfeits = Perdidas por descalificación: { $count }. La primera es { $file }: { $cause }
summary-shots-to-win = Promedio de disparos para hundir una flota, en las partidas ganadas: { $shots }.
summary-shots-to-lose = Promedio de disparos que necesitó el rival, en las partidas perdidas: { $shots }.
summary-same-fleet = Partidas con exactamente la misma flota: { $count }. Un rival puede aprender dónde está.
summary-reviewed =
    { $count ->
        [one] El entrenador leyó { $count } partida.
       *[other] El entrenador leyó { $count } partidas.
    }
summary-lesson = { $title }. { $text } Partidas con un disparo así: { $games }. El ejemplo es de { $file }.
summary-no-lessons = El entrenador no encontró ninguna costumbre que cueste muchos disparos.

## Nemesis, the opponent who learns

nemesis-studied =
    { $count ->
        [0] Némesis no recuerda ninguna partida como esta.
        [one] Némesis recuerda 1 partida como esta.
       *[other] Némesis recuerda { $count } partidas como esta.
    }
nemesis-too-few = Eso no basta para descubrir una costumbre.
nemesis-no-habit = No ha descubierto ninguna costumbre tuya.
nemesis-remembers =
    { $count ->
        [0] Némesis no recuerda ninguna de tus partidas.
        [one] Némesis recuerda 1 de tus partidas.
       *[other] Némesis recuerda { $count } de tus partidas.
    }
nemesis-forget = Hacer que olvide
nemesis-forget-title = ¿Hacer que Némesis olvide?
nemesis-forget-title-of = ¿Hacer que Némesis olvide a { $name }?
nemesis-forget-detail = Olvidará todas las partidas que hayas terminado. Una partida ya empezada sigue como estaba.
nemesis-forget-yes = Que olvide
nemesis-forget-no = Que recuerde
nemesis-forgotten = Némesis olvidó tus partidas terminadas.
nemesis-how-to-forget = Escribe olvidar para borrar su memoria.
error-memory-damaged = La partida { $number } de la memoria de Némesis está dañada. Haz que Némesis olvide e inténtalo otra vez. { $cause }
terminal-error-memory-unreadable = La memoria de Némesis, { $file }, está dañada o es de un Redpeg más nuevo. Para borrarla, ejecuta: redpeg play --forget-me
terminal-error-memory-unwritten = No se pudo cambiar la memoria de Némesis, { $file }: { $cause }
terminal-error-memory-elsewhere = Aquí solo hay algo que olvidar en una partida contra Némesis en este equipo.

## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, and otherwise "other".

terminal-title = { $game } contra { $name }
terminal-title-shared = { $game }, { $name } contra { $other_name }
terminal-unnamed-friend = Amigo
terminal-full-stop = { $words }.
terminal-label = { $label }:

terminal-typed =
    { $command ->
        [help] ayuda
        [quit] salir, sal
        [menu] menú
        [yes] sí, s, vale
        [no] no, n
        [resume] seguir, sigue, continuar, continúa
        [new] nueva, nuevo
        [forget] olvidar, olvida, olvídame
        [ready] listo, lista
        [shuffle] mezclar, mezcla
        [rotate] girar, gira, rotar
        [next] siguiente, otro
        [previous] anterior
        [across] horizontal, derecha
        [down] vertical, abajo
        [fire] disparar, dispara, fuego
        [hint] pista
        [resign] rendirse, rendirme, me rindo
        [rematch] revancha
        [save] guardar, guarda
        [say] decir, di
        [claim] reclamar, reclama
        [delete] borrar, borra
        [hits] aciertos, tocados
        [row] fila
        [column] columna
        [look] mirar, mira, ver
        [ships] barcos
        [fleet] flota
        [last] últimos, último
        [log] disparos, historial
        [grid] tablero, tableros
        [rules] reglas
        [score] marcador
       *[record] registro
    }

## The terminal: turns and results

terminal-place = Coloca tu flota.
terminal-place-named = { $name }, coloca tu flota.
terminal-fire-at = Disparar a:
terminal-hint = { $advice } Probabilidad en { $square }: { $chance }.
terminal-hint-estimated = { $advice } Probabilidad en { $square }: cerca de { $chance }.
terminal-hint-progress = El entrenador se está preparando: { $percent }%.
terminal-hint-rough = { $advice } La probabilidad es demasiado imprecisa para dar una cifra.
terminal-afloat =
    { $who ->
        [you] Tus barcos: { $count } de { $total } a flote
       *[other] { $name }: { $count } de { $total } a flote
    }
terminal-afloat-untold = { $name } no dice «hundido»
terminal-forfeits = { $name } pierde por descalificación
terminal-tally =
    { $shots ->
        [0] { $name }: ningún disparo.
        [one]
            { $hits ->
                [one] { $name }: { $hits } acierto en { $shots } disparo, { $share }.
               *[other] { $name }: { $hits } aciertos en { $shots } disparo, { $share }.
            }
       *[other]
            { $hits ->
                [one] { $name }: { $hits } acierto en { $shots } disparos, { $share }.
               *[other] { $name }: { $hits } aciertos en { $shots } disparos, { $share }.
            }
    }
terminal-score =
    { $who ->
        [you] Tú { $wins }, { $other_name } { $other_wins }
       *[other] { $name } { $wins }, { $other_name } { $other_wins }
    }
terminal-score-line = Marcador: { $score }.
terminal-round-score = Ronda { $round }: { $score }
terminal-new-round = Ronda { $round }. { terminal-score-line }
terminal-saved = Registro guardado como { $file }. Prueba: redpeg review { $file }
terminal-game-kept = La partida queda guardada. Ejecuta redpeg play para seguir.

## The terminal: a friend on a server

terminal-invite-from = Invitación de { $name }
terminal-rematch-offered = Pediste la revancha.
terminal-claim-now = Ya puedes reclamar la victoria: escribe reclamar.
terminal-reconnected = Volvió la conexión.
terminal-rematch-declined = { $name } no quiere la revancha ahora.
terminal-opponent-deleted = { $name } borró esta partida, así que no puede haber revancha.
terminal-clock =
    { $who ->
        [you] Tiempo que te queda para jugar: { $time }.
       *[other] Tiempo que le queda a { $name } para jugar: { $time }.
    }
terminal-out-of-time = Se acabó tu tiempo. Aún puedes jugar, hasta que { $name } reclame la victoria.
terminal-invite-code = Tu amigo se une con el código { $code } en { $address }
terminal-invite-link = O envía { $link }
terminal-invite-only-here = Solo este equipo puede entrar. Para cambiarlo, mira allí «{ setup-friend }».
terminal-waiting-to-join = Esperando a que se una tu amigo.
terminal-delete-title = ¿Borrar esta partida?
terminal-delete-for-good = No se podrá recuperar.
terminal-delete-your-copy = No podrás volver a abrirla. Desaparece cuando la borran los dos jugadores.
terminal-delete-resigns = Ganará { $name } y no podrás volver a abrir la partida.
terminal-delete-it = Borrarla
terminal-deleted = Partida borrada.

## The terminal: games to resume. $title is terminal-title or terminal-invite-from.

terminal-bookmark =
    { $count ->
        [one] { $title }, tras { $count } disparo
       *[other] { $title }, tras { $count } disparos
    }
terminal-bookmark-remote =
    { $count ->
        [one] { $title } en { $address }, tras { $count } disparo
       *[other] { $title } en { $address }, tras { $count } disparos
    }
terminal-unfinished-game = Partida sin terminar { $number }: { $game }.
terminal-ask-resume = Escribe seguir, nueva, u olvidar para descartarla.
terminal-pick-by-number = Para elegir una partida, pon su número después de seguir u olvidar.
terminal-no-such-game = No hay ninguna partida con ese número.
terminal-new-game-instead = Esta partida es nueva. La que no terminaste sigue guardada.
terminal-resumed = La partida sigue donde se quedó.

## The terminal: the plain game, line by line

terminal-grid-size = El tablero va de { SQUARE("A-1") } a { $last_square }.
terminal-type-help = Escribe ayuda para ver los comandos.
terminal-plain-help =
    { SQUARE("D-4") }: dispara a esa casilla. No necesita guion ni mayúscula.
    pista: una buena casilla, y por qué.
    aciertos: tus aciertos en barcos que siguen a flote.
    fila { SQUARE("D") }, columna 4: tus fichas en esa línea. mirar { SQUARE("D-4") }: una casilla.
    barcos: los barcos a flote de cada lado.
    flota: dónde están tus barcos y dónde les han dado.
    últimos: repite los últimos disparos. disparos: todos.
    tablero: un dibujo de los dos tableros.
    reglas, marcador.
    Al colocar: listo, mezclar, o un barco y su lugar, como Portaaviones { SQUARE("A-1") } { SQUARE("A-5") }, Portaaviones { SQUARE("A-1") } vertical o Portaaviones { SQUARE("A-1") } horizontal.
    Con un amigo a distancia: decir buen tiro, reclamar.
    Contra Némesis: olvidar.
    Al terminar: revancha, registro, guardar, o guardar y un nombre de archivo.
    rendirse: te rindes. borrar: elimina la partida para siempre. salir: lo dejas por ahora; la partida queda guardada.
terminal-shuffled = Tu flota, colocada al azar:
terminal-ask-placing = Escribe listo, mezclar, o un barco y su lugar:
terminal-ready-first = Primero escribe listo, cuando tu flota esté como quieres.
terminal-pass-then-enter = Pásale el teclado a { $name } y presiona Enter.
terminal-ask-yes-or-no = { $question } Escribe sí o no:
terminal-nothing-done = La partida queda como estaba.
terminal-ask-after-game = Escribe revancha, guardar o salir:
terminal-ask-after-last-game = Escribe guardar, borrar o salir:
terminal-fires =
    { $who ->
        [you] Disparas a { $square }. { $answer }
       *[other] { $name } dispara a { $square }. { $answer }
    }
terminal-run = De { $first_square } a { $last_square }. { $answer }
terminal-not-tried = Sin probar.
terminal-water = Agua, junto a un barco hundido.
terminal-no-live-hits = No tienes aciertos en barcos que sigan a flote.
terminal-give-row = Indica una fila de la { $first } a la { $last }.
terminal-give-column = Indica una columna de la { $first } a la { $last }.
terminal-ships-afloat = { $ships }.
terminal-ship-at = { $ship }, { $square }.
terminal-ship-sunk = Se hundió.
terminal-ship-hit-at = Le dieron en { $squares }.

## The terminal: the full-screen game

terminal-opening = Abriendo la partida...
terminal-home-resume = Seguir una partida
terminal-home-opponent = Jugar contra
terminal-home-shared = Un amigo aquí
terminal-home-shared-summary = Dos jugadores se turnan en este teclado.
terminal-home-own-bot = Tu propio bot.
terminal-home-rules = Reglas
terminal-first-opponent = Mi rival
terminal-home-start = Empezar partida nueva
terminal-forget-title = ¿Olvidar esta partida?
terminal-forget-it = Olvidarla
terminal-placing-help = Las flechas mueven el barco dorado. O arrastra uno, y haz clic otra vez para girarlo. O escribe: Lancha { SQUARE("A-1") } vertical
terminal-fleet-ready = Esta flota está lista para zarpar.
terminal-cover-fired = { $name } disparó
terminal-cover-no-peeking = ¡No mires, { $name }!
terminal-cover-press-space = { $name }, presiona Espacio cuando nadie más pueda ver.
terminal-say-nothing = Esc para no decir nada.

terminal-help-goal = Gana quien hunde primero todos los barcos del rival.
terminal-help-back = Volver a la partida
terminal-legend-miss = agua
terminal-legend-hit = tocado, o inicial del barco
terminal-legend-latest = último disparo rival
terminal-topic-aim = Apuntar:
terminal-how-to-aim = Con las flechas, con el ratón o escribiendo una casilla, como { SQUARE("D-4") }.
terminal-topic-fire = Disparar:
terminal-how-to-fire = Enter o clic. El marco dorado indica a quién se dispara.
terminal-topic-place = Colocar:
terminal-how-to-place = Tab elige un barco, las flechas lo mueven y Espacio lo gira. También puedes arrastrarlo, o escribir una casilla o Portaaviones { SQUARE("A-1") } { SQUARE("A-5") }.
terminal-topic-hint = Pista:
terminal-how-to-hint = Muestra la probabilidad de barco en cada casilla, en %.
terminal-topic-type = Escribir:
terminal-how-to-type = pista, mezclar, girar, listo, rendirse, revancha, guardar, decir, reclamar, borrar, ayuda, menú, salir.
terminal-topic-leave = Salir:
terminal-how-to-leave = Cuando quieras. La partida se guarda y podrás seguirla después.

## The terminal: the bottom line, where seven keys and what they do must fit in 80 columns

terminal-cap-enter = Enter
terminal-cap-tab = Tab
terminal-cap-space = Espacio
terminal-cap-escape = Esc
terminal-cap-delete = Supr
terminal-key-next-box = Otro cuadro
terminal-key-forget = Olvidar partida
terminal-key-next-ship = Otro
terminal-key-rotate = Girar
terminal-key-fire = Disparar
terminal-key-say = Decir
terminal-key-save = Guardar
terminal-key-uncover = Ver mis tableros
terminal-key-help = Ayuda
terminal-key-menu = Menú
terminal-key-quit = Salir

## The terminal: errors

terminal-error-command = { $typed } no es una casilla ni un comando. F1 abre la ayuda.
terminal-error-plain-command = { $typed } no es una casilla ni un comando. Escribe una letra y un número, como { SQUARE("D-4") }, o escribe ayuda.
terminal-error-overhang-across = En horizontal desde { $square }, { FORM($ship, "el") } se saldría por el borde.
terminal-error-overhang-down = En vertical desde { $square }, { FORM($ship, "el") } se saldría por el borde.
terminal-error-not-placed = No se pudo colocar la flota, así que ese disparo no se hizo.
terminal-error-placing-over = Eso sirve para colocar la flota, y en esta ronda ya no se puede.
terminal-error-no-friend = No hay nadie a distancia a quien decírselo.
terminal-error-reaction = Escribe decir y luego { OR($choices) }.
terminal-error-cannot-write = No se puede escribir { $file }: { $cause }. Escribe guardar y otro nombre.
terminal-error-file-name = No se puede escribir { $file }: no es un nombre de archivo. Escribe guardar y otro nombre.
terminal-error-file-exists = { $file } ya existe. Escribe guardar y otro nombre.
terminal-error-game-gone = Esa partida ya no está.
terminal-error-opponent = { $cause } Para dos jugadores en este teclado, indica human.
terminal-error-bot-missing = El bot de esa partida necesita { $file }, que ya no está.
terminal-error-bad-bot = { $name } no puede jugar. { $cause }
terminal-error-link-with-options = Un enlace ya tiene su partida: quita --rules, --vs, --first y --seed.
terminal-error-server-with-options = Una partida en un servidor es contra un amigo: quita --vs y --seed.
terminal-error-bad-address = Esa no es la dirección de un servidor. Indica una como 192.168.1.20:8765 o games.example.org.
terminal-error-code = Para unirte con un código, indica sus ocho letras y números y la dirección que tu amigo ve al lado, así: redpeg play KQ7M-3XTR --server 192.168.1.20:8765
terminal-error-watch-link = Ese enlace es para mirar. Ábrelo en un navegador.
terminal-error-bad-link = Ese no es un enlace de Redpeg. Pon el enlace entero entre comillas, así: "http://192.168.1.20:8765/#/join/...". Para elegir rival, usa --vs.
terminal-error-unreachable = No se puede conectar con { $address }: { $cause }.
terminal-error-no-response = No se puede conectar con { $address }: no respondió.
terminal-error-server-failed = No se puede conectar con { $address }: respondió { $status }.
terminal-error-older-server = Ese servidor tiene una versión anterior de Redpeg. Juega en un navegador o pide que lo actualicen.
terminal-error-bad-server = La respuesta del servidor no tiene sentido. ¿Es esa la dirección de un servidor de Redpeg?

## The solver, on the static site

error-solver-download = No se pudo descargar el entrenador. Revisa la conexión e inténtalo otra vez.
presence-downloading = { $name } se está preparando. La primera vez necesita conexión
table-page-downloading = { FORM($bot, "El") } se está preparando. La primera vez necesita conexión.

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Primero esconde tus barcos.
error-not-their-turn = Es tu turno, no el de tu rival.
error-called-already = Tu rival ya dijo { $square }: { $answer } No pierde el disparo.
error-never-called = Tu rival no ha dicho { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = En voz alta
calls-summary = Tus barcos están en este dispositivo. Juega con quien quieras, cara a cara o por teléfono.
calls-setup-about = Tu amigo necesita su teléfono, el juego de mesa o papel. Hay que elegir el mismo juego en los dos lados.
calls-setup-first = Acuérdalo con tu amigo. Uno elige «Yo» y el otro, «Mi amigo».
calls-setup-first-missing = Primero elige quién empieza.

calls-show-ocean = Mi mar
calls-show-target = Mar rival
calls-ocean-private = Que tu rival no vea tus barcos.
calls-they = Rival
calls-how-to-listen = Toca la casilla que diga tu rival.
calls-go-check = Hay que revisar una respuesta en el mar rival.

calls-confirm = Dijo { $square }
calls-confirm-move = Mover a { $square }
calls-sending = Marcando…
calls-pick-first = Primero elige la casilla que diga tu rival.
calls-aiming = Elegiste { $square }. Si es la que dijo, elígela otra vez.
calls-type = Escribe su disparo
calls-type-button = Marcar

calls-say = Di
calls-say-aloud = Tu rival dijo { $square }. Di: { $answer }
calls-say-called = Tu rival dijo { $square }.
calls-say-next = Luego toca su siguiente disparo.
calls-say-next-button = Siguiente
calls-say-my-turn = Me toca
calls-say-finish = Terminar

calls-already = Ya la dijo
calls-already-keep = Dijiste: { $answer } No pierde el disparo.
calls-move = Mover
calls-take-back = Deshacer
calls-taken-back = Se deshizo el disparo a { $square }.
calls-tell-them = Dile también esto: { $call }
calls-change-their-turn = Así que es el turno de tu rival.
calls-change-you-ahead =
    { $count ->
        [one] Con el cambio llevas { $count } disparo de más, así que tu rival dispara hasta alcanzarte.
       *[other] Con el cambio llevas { $count } disparos de más, así que tu rival dispara hasta alcanzarte.
    }
calls-change-they-ahead =
    { $count ->
        [one] Con el cambio, tu rival lleva { $count } disparo de más, así que disparas tú hasta igualar.
       *[other] Con el cambio, tu rival lleva { $count } disparos de más, así que disparas tú hasta igualar.
    }

calls-give-up = Rendirse
calls-give-up-title = ¿Quién se rinde?
calls-give-up-detail = Gana el otro jugador. No se puede deshacer.
calls-give-up-me = Me rindo yo
calls-give-up-them = Se rinde mi rival
calls-they-won = Ganó tu rival
calls-you-gave-up = Te rendiste.
calls-they-gave-up = Tu rival se rindió.
calls-next-you = La próxima partida la empiezas tú.
calls-next-them = La próxima partida la empieza tu rival.

## The home page, and placing

saved-outline = Partida guardada
placing-confirmed = Tu flota está lista.

## The static site

site-getting-ready = Preparando el juego…
site-getting-solver = Preparando al entrenador y al Almirante…
site-download-failed = El juego no se ha cargado. ¿Hay internet? Reintentando…
site-offline = Funciona sin red
site-licences = Licencias
site-friend-summary = En persona o por teléfono.
site-no-links = Aquí hay dos formas de jugar con un amigo.
site-no-codes = Aquí no funcionan los códigos. Pide a tu amigo su enlace, o juega de una de estas formas.
site-online = Para jugar con enlace o código hace falta internet. Para las otras dos formas, no.
site-online-summary = Por internet.

## The static site: keeping games on the device. A child must be able to follow these.

storage-error-full = Este dispositivo está lleno y Redpeg no puede guardar nada nuevo. Tus partidas están a salvo. Pide a un adulto que libere espacio e inténtalo otra vez.
storage-error-failed = Ahora mismo este navegador no deja que Redpeg guarde ni abra partidas. Inténtalo otra vez. Si no funciona, cierra Redpeg y vuelve a abrirlo.
storage-error-newer = Un Redpeg más nuevo está cuidando tus partidas. Cierra Redpeg en todas partes y vuelve a abrirlo.
storage-off = Este navegador no deja que Redpeg guarde partidas. Puedes jugar, pero tu partida desaparecerá si cierras o recargas esta página.
storage-off-newer = Un Redpeg más nuevo está cuidando tus partidas. Para recuperarlas, cierra Redpeg en todas partes y vuelve a abrirlo con internet. Si empiezas una partida ahora, no se guardará.
storage-waiting = Redpeg está esperando para abrir tus partidas. Si está abierto en otra pestaña o ventana, ciérrala.
storage-no-game = Esa partida no está en este navegador. Si la jugaste en otro lugar, guarda allí tus partidas en un archivo y cárgalo aquí.
keeping-home-screen = Safari puede borrar tus partidas si no vuelves en una semana. Para conservarlas, toca Compartir, luego Añadir a pantalla de inicio, y juega desde ahí.
keeping-home-screen-copy = Safari puede borrar tus partidas si no vuelves en una semana. Guarda una copia, toca Compartir, luego Añadir a pantalla de inicio, y carga allí la copia.
keeping-copy = Este navegador no promete conservar tus partidas. Añade Redpeg a la pantalla de inicio o guarda una copia.
keeping-save = Guardar una copia
keeping-other-folder = Este dispositivo tiene partidas del Redpeg de { $folder }.
keeping-bring = Traerlas aquí

## The static site: running the game in the browser

worker-failed = Redpeg no pudo arrancar. Comprueba que haya internet e inténtalo otra vez.
worker-one-device = Este Redpeg funciona en un solo dispositivo y no puede conectarse con otro.
worker-error-unexpected = Algo falló dentro de Redpeg. Inténtalo otra vez.

## The file that holds all of a device's games

games-file-title = Guarda o carga tus partidas
games-file-about = En un solo archivo van tus partidas y el historial «Mis partidas» de todos los que usan este dispositivo. Guárdalo como copia, o úsalo para seguir en otro dispositivo. Cargar un archivo nunca borra nada.
games-file-save = Guardar en un archivo
games-file-load = Cargar de un archivo
games-file-working = Un momento…
games-file-none = Aún no tienes partidas que guardar.
games-file-saved = Busca { $file } en tus descargas.
games-file-lost =
    { $count ->
        [one] { $count } cosa está dañada y no se ha podido guardar:
       *[other] { $count } cosas están dañadas y no se han podido guardar:
    }
games-file-lost-part =
    { $what ->
        [game] Una partida
        [round] Un resultado
       *[other] Una flota del día, o la memoria de Némesis
    }
games-file-left-out =
    { $count ->
        [one] En el archivo no cabía tu partida más antigua. Sus resultados sí están.
       *[other] En el archivo no cabían tus { $count } partidas más antiguas. Sus resultados sí están.
    }
games-file-added =
    { $count ->
        [one] Se añadió { $count } partida.
       *[other] Se añadieron { $count } partidas.
    }
games-file-updated =
    { $count ->
        [one] Se actualizó { $count } partida.
       *[other] Se actualizaron { $count } partidas.
    }
games-file-copied =
    { $count ->
        [one] { $count } partida siguió de forma distinta aquí y en el archivo, así que tienes las dos copias.
       *[other] { $count } partidas siguieron de forma distinta aquí y en el archivo, así que tienes las dos copias de cada una.
    }
games-file-unchanged =
    { $count ->
        [one] { $count } partida ya estaba aquí.
       *[other] { $count } partidas ya estaban aquí.
    }
games-file-history-added =
    { $count ->
        [one] Se añadió { $count } resultado a Mis partidas.
       *[other] Se añadieron { $count } resultados a Mis partidas.
    }
games-file-all-here = Todo lo de ese archivo ya está aquí.
games-file-elsewhere =
    { $count ->
        [one] { $count } partida con un amigo solo se puede jugar en el servidor donde empezó.
       *[other] { $count } partidas con amigos solo se pueden jugar en el servidor donde empezaron.
    }
games-file-newer =
    { $count ->
        [one] { $count } partida necesita un Redpeg más nuevo y no se ha cargado.
       *[other] { $count } partidas necesitan un Redpeg más nuevo y no se han cargado.
    }
games-file-damaged =
    { $count ->
        [one] { $count } parte de ese archivo está dañada. Todo lo demás se ha cargado.
       *[other] { $count } partes de ese archivo están dañadas. Todo lo demás se ha cargado.
    }
games-file-error-wrong = Ese no es un archivo de partidas de Redpeg. Busca uno cuyo nombre empiece por redpeg-games.
games-file-error-unreadable = No se pudo leer ese archivo. Prueba a elegirlo otra vez.
games-file-error-damaged = Ese archivo está dañado o incompleto, así que no se cargó nada. Prueba a guardarlo otra vez.
games-file-error-too-new = Ese archivo se guardó con un Redpeg más nuevo, así que no se cargó nada. Cierra Redpeg, vuelve a abrirlo con internet e inténtalo otra vez.
games-file-error-too-large = Ese archivo es demasiado grande para ser de partidas de Redpeg: el máximo es de { $megabytes } MB.

## My games

history-back = Volver a Mis partidas
history-no-round = Esa partida no está en Mis partidas en este dispositivo.
error-no-player = Ese jugador ya no está en este dispositivo.
error-no-device = El servidor ya no reconoce este navegador. Vuelve a cargar la página.
error-name-taken = { $name } ya juega en este dispositivo.
error-most-players =
    { $count ->
        [one] En un dispositivo cabe { $count } jugador. Borra a alguien primero.
       *[other] En un dispositivo caben { $count } jugadores. Borra a alguien primero.
    }
error-device-full = «Mis partidas» está lleno: caben { $megabytes } MB. Guarda tus partidas en un archivo y borra un historial para hacer sitio.

history-title = Mis partidas
history-private = Todo esto se guarda en este dispositivo.
history-on-server = Este servidor guarda los nombres, las partidas y los resultados de quienes juegan en este navegador, y lo reconoce por una cookie. Nadie más puede abrirlos. Los resultados se borran tras 400 días sin visitas.
history-no-cookies = Este navegador rechaza las cookies, así que los nombres, los resultados, las lecciones y las flotas del día desaparecerán si cierras o recargas esta página. Una partida se puede seguir abriendo desde su dirección.
history-empty = Termina una partida y la verás aquí, con tus victorias, tu habilidad y tus costumbres.
history-behind = Puede que falten tus últimas partidas. { $cause }
history-not-moved = Tus partidas anteriores están a salvo, pero aún no se pueden mostrar. { $cause }
history-moved-damaged =
    { $count ->
        [one] { $count } de tus partidas anteriores estaba tan dañada que se ha perdido.
       *[other] { $count } de tus partidas anteriores estaban tan dañadas que se han perdido.
    }

history-who = ¿Quién juega?
history-unnamed = Sin nombre
history-someone = alguien
history-add = Añadir jugador
history-give-name = Poner mi nombre
history-rename = Cambiar mi nombre
history-name-save = Guardar
history-name-empty = Escribe un nombre.
history-join-title = ¿Eres { $name }?
history-join-detail = { $name } ya juega en este dispositivo. Tus partidas y las suyas se juntarán para siempre.
history-join-yes = Sí, soy yo
history-join-no = No
history-erase = Borrar mi historial
history-erase-title = ¿Borrar tu historial?
history-erase-title-of = ¿Borrar el historial de { $name }?
history-erase-detail = Tu nombre, tus partidas, resultados, lecciones y flotas del día se borrarán para siempre, y Némesis te olvidará. También se borran las partidas que compartes en este dispositivo. Los demás conservan sus resultados, y un amigo conserva vuestra partida.
history-erase-yes = Borrar
history-erased = Ya se borró.

history-next = Tu próxima partida
history-next-game = { $game } contra { FORM($bot, "el") }
history-next-play = Jugar: { $game }
history-next-first = Ideal para empezar.
history-next-up = Le has estado ganando { FORM($bot, "al") }.
history-next-top = Le has estado ganando al rival más difícil de todos.
history-next-salvo = Ya dominas el Clásico. Prueba con varios disparos por turno.
history-next-stay = Últimamente has ganado { $won } de { $played } como esta. Gana tres de cinco para subir de nivel.

history-wins = Victorias
history-wins-of = { $won } de { $played }
history-streak-last =
    { $count ->
        [one] Última racha: { $count } día
       *[other] Última racha: { $count } días
    }
history-streak-best =
    { $count ->
        [one] Mejor: { $count } día
       *[other] Mejor: { $count } días
    }

history-skill = Habilidad
history-skill-none = Cada partida de { $shots } disparos o más recibe una puntuación sobre 100 cuando el entrenador la analiza.
history-skill-latest = Tu última puntuación es { $score } de 100.
history-skill-change = Cada punto es una partida. De estas, las primeras { $count } tienen un promedio de { $before } sobre 100, y las últimas { $count }, de { $now }.
history-skill-scores = Tus puntuaciones sobre 100, desde la más antigua: { $scores }.
history-skill-start = Pedir mis puntuaciones
history-skill-working =
    { $count ->
        [one] Al entrenador le queda { $count } partida por analizar…
       *[other] Al entrenador le quedan { $count } partidas por analizar…
    }

history-habits = Costumbres
history-hiding = Dónde me escondo
history-opening = Dónde disparo primero
history-maps-key =
    { $count ->
        [one] Según tu última partida de «{ $game }».
       *[other] Según tus últimas { $count } partidas de «{ $game }». Cuanto más grande el punto, más veces.
    }
history-map-most = Un mapa del tablero. Ninguna casilla se usa más que { $squares }.
history-map-empty = Un mapa del tablero, vacío.

history-rounds =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
history-round =
    { $result ->
        [won]
            { $opponent ->
                [bot] Victoria contra { FORM($bot, "el") }
               *[person] Victoria contra { $name }
            }
       *[lost]
            { $opponent ->
                [bot] Derrota contra { FORM($bot, "el") }
               *[person] Derrota contra { $name }
            }
    }
history-shots =
    { $count ->
        [one] { $count } disparo
       *[other] { $count } disparos
    }
history-ended-early = Terminó antes
history-round-skill = Habilidad { $score }
history-more = Ver partidas anteriores

## The daily fleet. $day is a date, such as "25 December 2026". Par is the Admiral's score.

daily-title = Flota del día
daily-goal = Hunde esta flota con el menor número de disparos. Tienes un solo intento.
daily-about = Cada día, la flota es la misma para todos. La marca es el número de disparos que necesita el Almirante para hundirla.
daily-player = Juega { $name }.
daily-shots =
    { $count ->
        [one] { $count } disparo
       *[other] { $count } disparos
    }
daily-par = Marca: { $par }
daily-par-coming = Calculando la marca…
daily-par-failed = Aún sin marca
daily-late = Los días anteriores no cuentan para tu racha.
daily-sunk =
    { $count ->
        [one] Hundida con { $count } disparo
       *[other] Hundida con { $count } disparos
    }
daily-under-par = ¡{ $count } menos que la marca del Almirante, que es { $par }!
daily-at-par = ¡Igual que la marca del Almirante, que es { $par }!
daily-over-par = { $count } más que la marca del Almirante, que es { $par }.
daily-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
daily-tomorrow = Mañana habrá una flota nueva.
daily-today = Flota de hoy
daily-finish = Terminar la flota del { $day }
daily-share = Compártelo sin dar pistas
daily-share-copy = Copiar mi resultado
daily-share-title = Redpeg, flota del día: { $day }
daily-share-late = Jugada después de su día
daily-earlier = Días anteriores
daily-not-played = Sin jugar
daily-unfinished = Sin terminar
daily-other-day = Otro día
daily-open = Abrir
daily-moved-on = Esta partida cambió en otra ventana, así que ese disparo no se hizo.
daily-error-day = { $text } no es una fecha. Escríbela así: 2026-12-25.
daily-error-early = Ese día aún no ha llegado donde estás.
