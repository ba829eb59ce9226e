## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, "bot" for the computer player $bot, and otherwise "other".

terminal-title = { $game } contra { $name }
terminal-title-bot = { $game } contra { FORM($bot, "el") }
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
        [review] análisis, analizar
        [bonus] extra
       *[record] registro
    }

## The terminal: turns and results

terminal-place = Coloca tu flota.
terminal-place-named = { $name }, coloca tu flota.
terminal-fire-at = Disparar a:
terminal-bonus-now = ¡Disparo extra!
terminal-bonus-offered = En la revancha – { $bonus }
terminal-bonus-evener = Para una revancha más igualada, escribe extra { $number }. { $bonus }
terminal-bonus-option = { $number }. { $bonus }
terminal-bonus-pick = Para la revancha, escribe extra y un número del 1 al { $count }. Solo extra muestra la lista.
terminal-hint = { $advice } Probabilidad: { $chance }.
terminal-hint-estimated = { $advice } Probabilidad: cerca de { $chance }.
terminal-hint-progress = El entrenador se está preparando: { $percent }%.
terminal-hint-rough = { $advice } La probabilidad es demasiado imprecisa para dar una cifra.
terminal-afloat =
    { $who ->
        [you] Tus barcos: { $count } de { $total } a flote
       *[other] { $name }: { $count } de { $total } a flote
    }
terminal-afloat-untold =
    { $who ->
        [bot] { FORM($bot, "El") } no dice «hundido»
       *[other] { $name } no dice «hundido»
    }
terminal-forfeits = { $name } pierde por descalificación
terminal-will-win =
    { $who ->
        [bot] Ganará { FORM($bot, "el") }.
       *[other] Ganará { $name }.
    }
terminal-warming-up =
    { $who ->
        [bot] { FORM($bot, "El") } se está preparando. La primera vez tarda un poco.
       *[other] { $name } se está preparando. La primera vez tarda un poco.
    }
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
terminal-reviewing = El entrenador está repasando los disparos.
terminal-review-shot = Disparo { $number }, a { $square }:
terminal-review-more = Para ver cada disparo, escribe guardar y usa redpeg review con el archivo.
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
    { SQUARE("D-4") }: dispara a esa casilla. No necesita guion ni mayúscula. Varias en una línea disparan una salva.
    pista: una buena casilla, y por qué.
    aciertos: tus aciertos en barcos que siguen a flote.
    fila { SQUARE("D") }, columna 4: tus fichas en esa línea. mirar { SQUARE("D-4") }: una casilla.
    barcos: los barcos a flote de cada lado.
    flota: dónde están tus barcos y dónde les han dado.
    últimos: repite los últimos disparos. disparos: todos.
    tablero: un dibujo de los dos tableros.
    reglas, marcador.
    Al colocar: listo, mezclar, o un barco y su lugar, como { $ship } { SQUARE("A-1") } { $last_square }, { $ship } { SQUARE("A-1") } vertical o { $ship } { SQUARE("A-1") } horizontal.
    Con un amigo a distancia: decir buen tiro, reclamar.
    Contra Némesis: olvidar.
    Al terminar: revancha, extra (una revancha con otros disparos extra), análisis, registro, guardar, o guardar y un nombre de archivo.
    rendirse: te rindes. borrar: elimina la partida para siempre. salir: lo dejas por ahora; la partida queda guardada.
terminal-shuffled = Tu flota, colocada al azar:
terminal-ask-placing = Escribe listo, mezclar, o un barco y su lugar:
terminal-ready-first = Primero escribe listo, cuando tu flota esté como quieres.
terminal-pass-then-enter = Pásale el teclado a { $name } y presiona Enter.
terminal-ask-yes-or-no = { $question } Escribe sí o no:
terminal-nothing-done = La partida queda como estaba.
terminal-ask-after-game = Escribe revancha, análisis, guardar o salir:
terminal-ask-after-last-game = Escribe guardar, borrar o salir:
terminal-fires =
    { $who ->
        [you] Disparas a { $square }. { $answer }
        [bot] { FORM($bot, "El") } dispara a { $square }. { $answer }
       *[other] { $name } dispara a { $square }. { $answer }
    }
terminal-fires-bonus =
    { $who ->
        [you] Haces un disparo extra a { $square }. { $answer }
        [bot] { FORM($bot, "El") } hace un disparo extra a { $square }. { $answer }
       *[other] { $name } hace un disparo extra a { $square }. { $answer }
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
terminal-home-bonus = Disparos extra
terminal-bonus-about = Cada 4 disparos es un poco de ayuda; cada 2, más; y tras cada uno, mucha.
terminal-first-opponent = Mi rival
terminal-home-start = Empezar partida nueva
terminal-forget-title = ¿Olvidar esta partida?
terminal-forget-it = Olvidarla
terminal-placing-help = Las flechas mueven el barco dorado. O arrastra uno, y haz clic otra vez para girarlo. O escribe: { $ship } { SQUARE("A-1") } vertical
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
terminal-how-to-place = Tab elige un barco, las flechas lo mueven y Espacio lo gira. También puedes arrastrarlo, o escribir una casilla o { $ship } { SQUARE("A-1") } { $last_square }.
terminal-topic-hint = Pista:
terminal-how-to-hint = Muestra la probabilidad de barco en cada casilla, en %.
terminal-topic-type = Escribir:
terminal-how-to-type = pista, mezclar, girar, listo, rendirse, revancha, extra, análisis, guardar, decir, reclamar, borrar, ayuda, menú, salir.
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
terminal-key-bonus = Extra
terminal-key-save = Guardar
terminal-key-uncover = Ver mis tableros
terminal-key-help = Ayuda
terminal-key-menu = Menú
terminal-key-quit = Salir

## The terminal: errors

terminal-error-command = { $typed } no es una casilla ni un comando. F1 abre la ayuda.
terminal-error-plain-command = { $typed } no es una casilla ni un comando. Escribe una letra y un número, como { SQUARE("D-4") }, o escribe ayuda.
terminal-error-too-many =
    { $count ->
        [one] Te queda { $count } disparo: escribe una sola casilla. No se disparó nada.
       *[other] Te quedan { $count } disparos: no escribas más casillas que esas. No se disparó nada.
    }
terminal-error-bonus-fixed = { $bonus } Eso se puede cambiar en la revancha.
terminal-error-overhang-across = En horizontal desde { $square }, { FORM($ship, "el") } se saldría por el borde.
terminal-error-overhang-down = En vertical desde { $square }, { FORM($ship, "el") } se saldría por el borde.
terminal-error-not-placed = No se pudo colocar la flota, así que ese disparo no se hizo.
terminal-error-placing-over = Eso sirve para colocar la flota, y en esta ronda ya no se puede.
terminal-error-no-friend = No hay nadie a distancia a quien decírselo.
terminal-error-reaction = Escribe decir y luego { OR($choices) }.
terminal-error-cannot-write = No se puede escribir { $file }: { $cause }. Escribe guardar y otro nombre.
terminal-error-no-bookmark = Si sales, no podrás seguir con esta partida. No se puede escribir en { $file }: { $cause }.
terminal-error-file-name = No se puede escribir { $file }: no es un nombre de archivo. Escribe guardar y otro nombre.
terminal-error-file-exists = { $file } ya existe. Escribe guardar y otro nombre.
terminal-error-game-gone = Esa partida ya no está.
terminal-error-opponent = { $cause } Para dos jugadores en este teclado, indica human.
terminal-error-bot-missing = El bot de esa partida necesita { $file }, que ya no está.
terminal-error-bad-bot = { $name } no puede jugar. { $cause }
terminal-error-link-with-options = Un enlace ya tiene su partida: quita --rules, --vs, --first, --seed, --bonus y --opponent-bonus.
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
