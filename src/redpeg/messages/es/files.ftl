## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = agua, fallo, fallado, fallé, fallaste, falló
typed-hit = tocado, tocada, toqué, tocaste, averiado, averiada, acierto, acerté, acertaste, impacto
typed-sunk = hundido, hundida, hundí, hundiste, hundió
typed-links = el, la, un, una, mi, su, tu, a, al, en, y, me, se, he, has, ha, es, está
typed-turn = disparo, tiro, turno, jugada, ronda
typed-you-fire = disparas a, haces un disparo extra a
typed-fires = dispara a, hace un disparo extra a
typed-ship-carrier = portaviones, porta aviones
typed-ship-battleship = buque de guerra
typed-ship-cruiser = { "" }
typed-ship-destroyer = { "" }
typed-ship-submarine = { "" }
typed-ship-patrol-boat = patrullero, patrullera, lancha patrullera
typed-yes = sí, s, verdadero
typed-no = no, n, falso, ninguno
typed-heading-square = casilla, coordenada, coordenadas, casillero, celda, posición, objetivo, disparo, tiro
typed-heading-row = fila, letra
typed-heading-column = columna, col, número
typed-heading-result = resultado, respuesta
typed-heading-ship = barco, nombre del barco, buque, nave
typed-heading-sunk = hundido, hundida
typed-heading-player = jugador, jugadora, quién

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
error-drawn-grid = Esto es un tablero dibujado, y no dice en qué orden disparaste ni qué se hundió. Escribe los disparos, uno por línea: "F-4 agua".
error-several-squares = Esta línea tiene varias casillas. Da a cada una su línea y su respuesta, también en una salva: el número de aciertos no dice cuáles fueron.
error-ship-mistaken = { $text } se entiende como el barco de largo { $length }. { $cause } Los barcos y sus largos son { $fleet }.
error-ship-hits = Pero este es su impacto número { $hits }.
error-ship-two-names = Pero también { $other }, en la línea { NUMBER($line, useGrouping: 0) }.
error-shot-on-two-lines = Ya se disparó a { $square } en la línea { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = { $text } es de un alfabeto distinto al de la fila de la línea { NUMBER($line, useGrouping: 0) }, aunque pueda parecer igual. Usa un solo alfabeto para todas las filas.
error-off-lettered-grid = { $text } está fuera del tablero, que va de { $first } a { $last }.
error-column-twice = El encabezado tiene dos columnas llamadas { $text }.
error-second-player = Aquí dispara un segundo jugador. Pon los disparos de uno solo.
error-sunk-column = La columna "Hundido" admite «sí» o «no», pero no { $text }.
error-unpaired-quotes = Aquí hay comillas sin pareja.
error-no-rules = { $text } no es una regla, y después no hay ninguna. Escribe una por línea: "rows = 8".
error-rules-empty = El archivo no tiene ninguna regla. Escribe una por línea: "rows = 8".
error-rule-twice = Esta regla se define dos veces.
error-not-toml = Esto no se puede leer como TOML ({ $detail }). Escribe las reglas así: "rows = 8".
error-not-a-record = Esto no es el registro de una partida: le falta la línea "Redpeg record { $version }".
error-record-version = Este registro es de la versión { $version }, y este Redpeg lee la versión { $known }. Quizá lo abra un Redpeg más nuevo.
error-record-header = No se entiende { $text }. Se esperaba "Rules: classic", "Player 1: un nombre" o "Fleet of player 1".
error-record-bonus = Escribe los disparos extra así: "Bonus 2: every 4", con un número de hasta { $most }.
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
