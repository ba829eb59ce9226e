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
history-erase-detail = Tu nombre, tus partidas, resultados, lecciones y flotas del día se borrarán para siempre, y Némesis te olvidará. También se borran las partidas que compartes en este dispositivo. Los demás conservan sus resultados. Un amigo conserva vuestra partida, y la gana si no ha terminado.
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
history-finished = Abrir o borrar una partida terminada
history-finished-none = No hay ninguna.
history-helped =
    { $helped ->
        [you] con disparos extra
       *[opponent] contra disparos extra
    }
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
