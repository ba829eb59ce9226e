## The review's page

review-form-title = Analizar una partida
review-form-about = Toda partida terminada con algún disparo tiene un botón Análisis: busca la tuya en { $link }. Si la partida es de otro sitio, dale su registro al entrenador.
review-form-paste = Pega un registro
review-form-example = Ver un ejemplo de registro
review-form-file = O elige su archivo
review-form-button = Analizar
review-form-empty = Pega un registro o elige su archivo.
review-form-too-large = Eso supera el límite de { $kilobytes } KB por registro.
error-list-heading = El entrenador no puede leer { $text }.
error-list-no-rules = Esta lista no dice cuáles eran sus reglas. Abre la partida, y analízala o guárdala otra vez.
error-list-corrections = Las respuestas cambiadas no encajan con el disparo { $number }.

review-page-title = Análisis
review-page-working = El entrenador está repasando los disparos…
review-page-warming-up = El entrenador se está preparando. Ya viene tu análisis.
review-page-no-record = Este navegador no tiene ningún registro que analizar.
review-page-no-seat = Este navegador no participa en esa partida.
review-page-another = Analizar otra partida
review-page-back = Volver a la partida
review-page-whose = Quién dispara
review-page-not-over = Sin terminar.
review-page-one-side = Esta lista solo tiene los disparos de un lado.
review-page-misled = Se cambió una respuesta. Cada disparo se valora con lo que se había dicho hasta entonces.
review-page-won =
    { $count ->
        [one] Ganó { $name }, con { $count } disparo.
       *[other] Ganó { $name }, con { $count } disparos.
    }
review-page-bot-won =
    { $count ->
        [one] Ganó { FORM($bot, "el") }, con { $count } disparo.
       *[other] Ganó { FORM($bot, "el") }, con { $count } disparos.
    }
review-page-you-won =
    { $count ->
        [one] Ganaste con { $count } disparo.
       *[other] Ganaste con { $count } disparos.
    }
review-page-won-early = { $name } ganó antes de que se hundiera el último barco.
review-page-bot-won-early = { FORM($bot, "El") } ganó antes de que se hundiera el último barco.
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
review-page-key = El tablero antes del disparo. El círculo es el disparo. El cuadro es la mejor casilla.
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
## A child reads these on a small phone, under the square to try, so keep them short. $hit_square
## and $squares are hits. $line_label is a row's letter or a column's number. $odds says whether the
## chances are exact or an estimate.

hint-start = Es un buen sitio para empezar.
hint-try = Prueba { $square }. { $reason }
hint-last-ship = Solo queda { FORM($ship, "el") }. Puede estar aquí.
hint-most-room = Aquí los barcos tienen más espacio.
hint-best =
    { $odds ->
        [exact] No hay ninguna casilla mejor.
       *[estimate] Parece la mejor casilla.
    }
hint-rough = Es solo una idea.
hint-checkerboard = Dispara una casilla sí y otra no. Ningún barco cabe en los huecos.
hint-sure = ¡Aquí hay un barco, seguro!
hint-sure-from-hit = ¡El barco de { $hit_square } pasa por aquí, seguro!
hint-sure-from-ship = ¡{ FORM($ship, "El") } pasa por aquí, seguro!
hint-between = Le diste { FORM($ship, "al") } a los dos lados. ¡Aquí le das seguro!
hint-ship-along =
    { $line ->
        [row] { FORM($ship, "El") } está en la fila { $line_label }.
       *[column] { FORM($ship, "El") } está en la columna { $line_label }.
    }
hint-only-room =
    { $line ->
        [row] { FORM($ship, "El") } solo cabe en la fila { $line_label }.
       *[column] { FORM($ship, "El") } solo cabe en la columna { $line_label }.
    }
hint-beside-ship = Le diste { FORM($ship, "al") } justo al lado.
hint-beside-hit = Le diste a un barco justo al lado, en { $hit_square }.
hint-hits-along = Acertaste en { $squares }. Sigue esa línea.
hint-beyond-ship = Aquí puede estar { FORM($ship, "el") }, o también otro barco.
hint-beyond-hit = Aquí puede estar el barco de { $hit_square }, o también otro.
error-nothing-to-find = La partida terminó, así que no queda nada por encontrar.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = Ahí tenía que haber un barco.
review-comment-best = No había ninguna casilla mejor.
review-comment-best-ship = La mejor forma de perseguir { FORM($ship, "al") }.
review-comment-sound = Buena elección.
review-comment-sound-ship = Buena forma de perseguir { FORM($ship, "al") }.
review-comment-unsure = El entrenador no sabe si fue buena elección.
review-comment-no-room = Ahí no podía haber ningún barco.
review-comment-touching = Muy cerca del barco de { $hit_square }. Los barcos no pueden tocarse.
review-comment-diagonal = Fue en diagonal a { $hit_square }, y los barcos no van en diagonal.
review-comment-off-line = No estaba en línea con { $squares }.
review-comment-other-side = Era mejor por otro lado: { $square }.
review-comment-left-sure = En { $square } tenía que haber un barco.
review-comment-left-ship = Faltaba hundir { FORM($ship, "el") }. Era mejor { $square }.
review-comment-left-hit = Había un barco tocado en { $hit_square }. Era mejor { $square }.
review-comment-crowded = Fue pegado a un disparo al agua. Era mejor { $square }.
review-comment-tight = Los barcos tenían más espacio en { $square }.
review-comment-weak = { $square } era mucho mejor.
review-comment-misled = { $comment } (Luego se cambió una respuesta.)
review-no-shots = No hubo ningún disparo.
review-skill = Buenas elecciones: { $sound } de { $count }.
review-skill-unsure = { review-skill } Aún es pronto para saberlo.
review-skill-estimated = { review-skill } Sin saber: { $unsure } más.
review-skill-unknown = El entrenador no sabe qué nota poner.
review-luck = Aciertos: { $hits }. Con suerte normal: más o menos { $expected }.
review-luck-unknown = Aciertos: { $hits }. El entrenador no sabe si fue suerte.
review-hiding =
    { $verdict ->
        [good] ¡Una flota bien escondida! { review-hiding-shots }
        [easy] Una flota fácil de encontrar. { review-hiding-shots }
       *[average] Una flota ni fácil ni difícil de encontrar. { review-hiding-shots }
    }
review-hiding-shots = El Capitán la hunde en unos { $shots } disparos. Lo normal son { $usual }.

## `redpeg review`

review-text-heading = Disparos: { $name }
review-text-heading-estimated = Disparos: { $name } (~ indica una estimación, y ? que no se sabe)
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
## They may be of either player, so they never say whose shot it was. $square and $number are
## those of an example.

lesson-title-no-room = Mira si cabe un barco
lesson-fault-no-room = El disparo { $number }, en { $square }, fue donde no podía haber barco. Mira qué barcos quedan y dónde caben.
lesson-title-touching = Los barcos no pueden tocarse
lesson-fault-touching = El disparo { $number }, en { $square }, fue demasiado cerca de un barco. No dispares al agua que lo rodea.
lesson-title-left-sure = Ve a lo seguro
lesson-fault-left-sure = El disparo { $number }, en { $square }, dejó pasar un acierto seguro. Si sabes dónde hay un barco, dispara ahí.
lesson-title-left-wounded = Quédate cerca del barco tocado
lesson-fault-left-wounded = El disparo { $number }, en { $square }, no fue al lado del barco tocado. Cuando aciertes, prueba justo al lado.
lesson-title-off-line = Los barcos son rectos
lesson-fault-off-line = El disparo { $number }, en { $square }, fue cerca de un barco tocado, pero no en línea. Sigue la fila o la columna.
lesson-title-wrong-end = Elige el mejor lado
lesson-fault-wrong-end = El disparo { $number }, en { $square }, fue junto a un barco tocado, pero era mejor otro lado. Mira dónde cabe el barco entero.
lesson-title-crowded = Deja huecos entre disparos
lesson-fault-crowded = El disparo { $number }, en { $square }, fue pegado a un disparo al agua. Dispara una casilla sí y otra no.
lesson-title-tight = Busca primero en mar abierto
lesson-fault-tight = El disparo { $number }, en { $square }, fue donde los barcos tenían menos espacio. Prueba primero los espacios grandes.
lesson-repeated = { $text } Disparos así: { $count }.
lesson-title-following = Tras la pista
lesson-praise-following = Disparos para perseguir un barco tocado: { $good } de { $count }.
lesson-title-searching = Una buena búsqueda
lesson-praise-searching = Buenas elecciones al buscar barcos: { $good } de { $count }.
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
practise-none = En esta partida no hay nada que repasar.
practise-result = Bien a la primera: { $count } de { $total }.
practise-done = ¡Ya está!
practise-restart = Practicar otra vez
practise-to-review = Ver el análisis
practise-to-history = Volver a Mis partidas

## The coach over many games. $file names a record.

summary-skipped = Se omite { $file }. { $cause }
summary-no-records = No hay ningún registro que analizar. Los registros de una carpeta terminan en .txt.
summary-no-player = En estos registros nadie se llama { $text }. Nombres que aparecen: { $names }.
summary-results = Partidas: { $games }. Ganadas: { $won }. Perdidas: { $lost }.
summary-with-bonus = Partidas con disparos extra: { $count }.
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
