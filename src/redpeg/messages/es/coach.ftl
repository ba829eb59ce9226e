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
