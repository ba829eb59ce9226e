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
home-with-bonus = Con disparos extra.
home-change = Cambiar
home-change-label = Cambiar de juego o de rival
home-lessons = Aprender
home-lessons-summary = Las reglas y cuatro lecciones cortas.
home-daily = Flota del día
home-daily-summary = Una flota nueva cada día.
home-history-of = Partidas de { $name }
home-history-summary = Resultados, análisis y práctica.
home-offer = ¿Primera vez? Prueba cuatro lecciones cortas.
home-offer-close = No, gracias
home-together = Juega con alguien
home-better = Mejora
home-friend-summary = Envía un enlace. No hace falta cuenta.
home-shared-summary = Por turnos, y sin espiar.
home-join-summary = Si un amigo te dictó uno.
home-calls-summary = Un equipo cada uno, sin internet.
home-table-summary = Para el juego de mesa o en papel.
home-list-failed = No se pudo mostrar la lista de tus partidas. { $cause }
home-unfinished = Seguir jugando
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
setup-bonus = ¿Quién tiene disparos extra?
setup-bonus-nobody = Nadie
setup-bonus-amount = ¿Cuánta ayuda?
setup-bonus-level =
    { $every ->
        [4] Un poco
        [2] Más
       *[1] Mucha
    }
setup-bonus-about =
    { $every ->
        [4] Un disparo extra cada 4 disparos. Compensa una pequeña diferencia de nivel.
        [2] Un disparo extra cada 2 disparos. Iguala a quien empieza con quien juega bien.
       *[1] Un disparo extra tras cada disparo. Hasta quien empieza suele ganar.
    }
setup-more = Disparos extra y más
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
setup-hints = Permitir pistas
setup-hints-summary = Los dos pueden preguntar al entrenador dónde disparar.
setup-turn-time = Tiempo por jugada
setup-turn-time-none = Sin límite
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

## Placing the fleet

placing-title = Esconde tus barcos
placing-title-named = { $name }, esconde tus barcos
placing-ready = Listo
placing-confirmed = Tu flota está lista.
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

## Saved games, as they are listed

saved-outline = Partida guardada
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
