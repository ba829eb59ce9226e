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

## The games and the computer players

preset-classic = Clásico
preset-classic-summary = Un disparo por turno. Cada acierto te dice el nombre del barco.
preset-quick = Partida rápida
preset-quick-summary = Un tablero pequeño y tres barcos.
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
bonus-rule =
    { $count ->
        [1] { $name }: un disparo extra tras cada disparo.
       *[other] { $name }: un disparo extra cada { $count } disparos.
    }
bonus-now = { $name }: ¡disparo extra!
bonus-shot = Disparo extra
bonus-none = Sin disparos extra.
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

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Tu turno
        [bot] Turno { FORM($bot, "del") }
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
        [bot] Ganó { FORM($bot, "el") }
       *[other] Ganó { $name }
    }
result-won-cheer = ¡{ result-won }!
result-called-off = Partida cancelada
result-game-over = Fin de la partida
result-nobody-joined = Nadie se había unido.
result-resigned =
    { $who ->
        [you] Te rendiste.
        [bot] { FORM($bot, "El") } se rindió.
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
        [bot] Toda la flota { FORM($bot, "del") } está hundida.
       *[other] Toda la flota de { $name } está hundida.
    }
result-last-call = Último disparo: { $call }
result-score = Victorias
result-winner = Ganadora
result-fleet =
    { $who ->
        [you] Tu flota
        [bot] Flota { FORM($bot, "del") }
       *[other] Flota de { $name }
    }
result-shots =
    { $who ->
        [you] Tus disparos
        [bot] Disparos { FORM($bot, "del") }
       *[other] Disparos de { $name }
    }
result-hits = Aciertos
result-accuracy = Puntería
result-percent = { $percent }%
result-review = Análisis
result-record = Registro
result-more = Todos los disparos y más

rematch-offer = Revancha
rematch-even = Igualar la partida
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
game-sunk-earlier = Hundido: { $ships }.
game-sunk-earlier-count =
    { $count ->
        [one] { $count } barco hundido.
       *[other] { $count } barcos hundidos.
    }
game-log = Todos los disparos, desde el último
game-enlarge = Ampliar: { $grid }
game-rules = Reglas: { $game }
game-react = Enviar una reacción
game-react-title = Di algo

resign-button = Rendirse
resign-title = ¿Te rindes?
resign-detail =
    { $who ->
        [bot] Ganará { FORM($bot, "el") }.
       *[other] Ganará { $name }.
    }
resign-yes = Sí, me rindo
resign-no = Seguir jugando
resign-call-off = Cancelar
resign-call-off-title = ¿Cancelar esta partida?
resign-call-off-detail = El enlace dejará de funcionar.
resign-call-off-yes = Sí, cancelarla

presence-watching = Estás mirando
presence-warming-up = { FORM($bot, "El") } se está preparando. La primera vez tarda un poco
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
board-watched =
    { $who ->
        [you] Tu mar
        [bot] Mar { FORM($bot, "del") }
       *[other] Mar de { $name }
    }
board-ships =
    { $who ->
        [you] Tus barcos
        [bot] Barcos { FORM($bot, "del") }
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

fire-at = Fuego a { $square }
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
error-bonus = Los disparos extra necesitan un número entero de 0 a { $most } para cada uno de los dos jugadores, no { $text }.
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

## The computer players that only the terminal and the arena offer

bot-random-summary = Dispara a cualquier parte.
bot-density-summary = Cuenta por separado dónde cabe cada barco.
bot-greedy-summary = Dispara a la casilla más probable, con cálculo exacto.
bot-sharpshooter-summary = El que menos disparos necesita con flotas al azar.
