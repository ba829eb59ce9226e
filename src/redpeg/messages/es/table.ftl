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

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Primero esconde tus barcos.
error-not-their-turn = Es tu turno, no el de tu rival.
error-called-already = Tu rival ya dijo { $square }: { $answer } No pierde el disparo.
error-never-called = Tu rival no ha dicho { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = En voz alta
calls-summary = Tus barcos están en este dispositivo. Juega con quien quieras, cara a cara o por teléfono.
calls-setup-about = La otra persona necesita su teléfono, el juego de plástico o papel. Hay que elegir el mismo juego y los mismos disparos extra.
calls-setup-first = Acuérdalo con tu amigo. Uno elige «Yo» y el otro, «Mi amigo».
calls-setup-bonus = Disparos extra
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

calls-earlier = Una casilla de antes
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
