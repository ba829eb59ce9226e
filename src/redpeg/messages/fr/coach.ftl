## The review's page

review-form-title = Analyser une partie
review-form-about = Toute partie finie avec au moins un tir a un bouton Analyse : retrouve la tienne sur la { $link }. Pour une partie jouée ailleurs, donne son relevé au coach.
review-form-link = page d’accueil
review-form-paste = Colle un relevé
review-form-example = Voir un exemple de relevé
review-form-file = Ou choisis son fichier
review-form-button = Analyser
review-form-empty = Colle un relevé, ou choisis son fichier.
review-form-too-large = Cela dépasse la limite de { $kilobytes } Ko pour un relevé.

review-page-title = Analyse
review-page-working = Le coach étudie les tirs…
review-page-warming-up = Le coach s’échauffe. Ton analyse arrive.
review-page-no-record = Ce navigateur n’a pas de relevé à analyser.
review-page-no-seat = Ce navigateur n’a pas de place dans cette partie.
review-page-another = Analyser une autre partie
review-page-back = Retour à la partie
review-page-whose = Les tirs de qui
review-page-not-over = Partie pas finie.
review-page-won =
    { $count ->
        [one] { $name } a gagné, en { $count } tir.
       *[other] { $name } a gagné, en { $count } tirs.
    }
review-page-you-won =
    { $count ->
        [one] Tu as gagné, en { $count } tir.
       *[other] Tu as gagné, en { $count } tirs.
    }
review-page-won-early = { $name } a gagné avant que le dernier bateau soit coulé.
review-page-you-won-early = Tu as gagné avant que le dernier bateau soit coulé.
review-page-skill = Tactique
review-page-score = { $score } sur 100
review-page-grade =
    { $grade ->
        [excellent] Excellente
        [good] Bonne
        [fair] Correcte
        [poor] À travailler
       *[unsure] Dur à dire
    }
review-page-luck = Chance
review-page-luck-word =
    { $luck ->
        [lucky] De la chance
        [unlucky] Pas de chance
        [unsure] Dur à dire
       *[even] Normale
    }
review-page-to-summary = Tactique : { $grade }. Voir pourquoi
review-page-to-lessons = Voir le bilan
review-page-hiding = La cachette de la flotte
review-page-show-shot = Voir le tir { $number }
review-page-shots = Tir par tir
review-page-slider = Tir
review-page-previous = Tir précédent
review-page-next = Tir suivant
review-page-key = Voici la grille juste avant le tir. Le cercle montre le tir, et le cadre la meilleure case.
review-page-show-ships = Montrer où étaient les bateaux
review-page-shot-number = Tir { $number } sur { $total }
review-page-verdict =
    { $verdict ->
        [best] Idéal
        [good] Bon
        [weak] Faible
        [unsure] Dur à dire
       *[impossible] Sans espoir
    }
review-page-this-shot = Ce tir
review-page-best = Idéal : { $square }
review-page-shot-aloud = Tir { $number }. { $call } Chances : { $chance }. { $comment }
review-page-shot-aloud-rough = Tir { $number }. { $call } { $comment }
review-page-best-aloud = { $square } avait { $chance } de chances.

replay-title = Revoir la partie
replay-start = Personne n’a encore tiré.
replay-play = Lecture
replay-pause = Pause

## The odds

odds-estimate =
    { $points ->
        [one] Une estimation, à { $points } point près : il y a trop de dispositions pour les compter.
       *[other] Une estimation, à { $points } points près : il y a trop de dispositions pour les compter.
    }
odds-rough = Il y a trop de dispositions pour les compter, et l’estimation est trop floue pour donner des pourcentages. Le meilleur pari est { $square }.
odds-exact =
    { $layouts ->
        [one] Exactement { $layouts } disposition de la flotte.
       *[other] Exactement { $layouts } dispositions de la flotte.
    }
odds-nothing-left = { $basis } Il ne reste rien à toucher.
odds-likeliest = { $basis } La case la plus probable est { $square }, à { $chance }.
odds-warming-up = Le calcul se prépare. Ce n’est lent que la première fois.
odds-key = Chances d’un bateau en % : * idéal, !! sûr, X touché, # coulé, o raté, . aucune
odds-key-rough = * meilleur pari, ? bateau possible, X touché, # coulé, o raté, . aucun bateau
error-at-shot = Tir { $shot } : { $cause }
error-at-line-and-shot = Ligne { NUMBER($line, useGrouping: 0) } (tir { $shot }) : { $cause }
error-shot-twice = Il y a déjà un tir en { $square }.
error-impossible = « { $square } { $answer } » ne peut pas être vrai. Aucune disposition de la flotte ne colle avec cette réponse.
error-impossible-after-others = « { $square } { $answer } » ne peut pas être vrai. Aucune disposition de la flotte ne colle avec cette réponse et celles d’avant.

## Hints
##
## A child reads these on a small phone, so keep them short. $square is the square to try;
## $hit_square and $squares are hits. $line_label is a row's letter or a column's number. $odds says
## whether the chances are exact or an estimate.

hint-start =
    { $odds ->
        [exact] { $square } a les meilleures chances : commence par là.
       *[estimate] { $square } semble une bonne case pour commencer.
    }
hint-last-ship =
    { $odds ->
        [exact] Il ne reste que { FORM($ship, "le") }, et { $square } a les meilleures chances.
       *[estimate] Il ne reste que { FORM($ship, "le") }, et { $square } semble une bonne case.
    }
hint-most-room =
    { $odds ->
        [exact] Cherche là où les bateaux ont le plus de place : essaie { $square }.
       *[estimate] Cherche là où les bateaux ont encore de la place : essaie { $square }.
    }
hint-rough = Il y a trop de possibilités pour les compter. Tu peux tenter { $square }.
hint-checkerboard = Chaque bateau restant fait au moins { $length } cases. Tire en damier : essaie { $square }.
hint-sure = Il y a forcément un bateau en { $square }. Tu vas toucher à coup sûr !
hint-sure-from-hit = Le bateau touché en { $hit_square } passe forcément par { $square }. Tu vas toucher à coup sûr !
hint-sure-from-ship = Tu as touché en { $hit_square } { FORM($ship, "le") }, qui passe forcément par { $square }. C’est sûr !
hint-between = Tu as touché { FORM($ship, "le") } en { $squares }. Entre ces cases, { $square } touche à coup sûr !
hint-ship-along =
    { $line ->
        [row] Tes tirs montrent que { FORM($ship, "le") } suit la ligne { $line_label } : essaie { $square }.
       *[column] Tes tirs montrent que { FORM($ship, "le") } suit la colonne { $line_label } : essaie { $square }.
    }
hint-only-room =
    { $line ->
        [row] Tu as touché en { $hit_square } { FORM($ship, "le") }, qui ne tient que sur la ligne { $line_label } : essaie { $square }.
       *[column] Tu as touché en { $hit_square } { FORM($ship, "le") }, qui ne tient que sur la colonne { $line_label } : essaie { $square }.
    }
hint-beside-ship = Tu as touché { FORM($ship, "le") } en { $hit_square } : essaie { $square }, juste à côté.
hint-beside-hit = Le bateau touché en { $hit_square } continue peut-être en { $square }, juste à côté.
hint-hits-along = En { $squares }, c’est peut-être le même bateau. Suis cet alignement : essaie { $square }.
hint-beyond-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Le") } touchée en { $hit_square } peut atteindre { $square }, et un autre bateau aussi. C’est mieux que { $near_square }.
       *[m] { FORM($ship, "Le") } touché en { $hit_square } peut atteindre { $square }, et un autre bateau aussi. C’est mieux que { $near_square }.
    }
hint-beyond-hit = Le bateau touché en { $hit_square } peut atteindre { $square }, et un autre bateau aussi. C’est mieux que { $near_square }.
error-nothing-to-find = La partie est finie : il n’y a plus rien à trouver.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = Ce tir touchait à coup sûr.
review-comment-best = Les meilleures chances de la grille.
review-comment-best-ship = Les meilleures chances de la grille, après avoir touché { FORM($ship, "le") }.
review-comment-sound = Un tir bien choisi.
review-comment-sound-ship = Une bonne façon de continuer après avoir touché { FORM($ship, "le") }.
review-comment-unsure = Les chances sont trop floues pour juger ce tir.
review-comment-no-room = Aucun bateau ne pouvait être là.
review-comment-touching = Un bateau placé là serait collé à celui touché en { $hit_square }, et c’est interdit.
review-comment-diagonal = Ce tir était en diagonale de la case touchée { $hit_square }, mais un bateau est horizontal ou vertical.
review-comment-off-line = Ce tir n’était pas aligné avec les cases touchées { $squares }.
review-comment-followed-ship = Ce tir suivait la piste { FORM($ship, "du") }, mais { $square } avait bien plus de chances.
review-comment-followed-hit = Ce tir suivait la piste d’un bateau touché, mais { $square } avait bien plus de chances.
review-comment-left-sure = Un tir en { $square } aurait touché à coup sûr.
review-comment-left-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Le") } était touchée mais encore à flot : { $square } avait donc bien plus de chances.
       *[m] { FORM($ship, "Le") } était touché mais encore à flot : { $square } avait donc bien plus de chances.
    }
review-comment-left-hit = La case touchée { $hit_square } donnait bien plus de chances à { $square }.
review-comment-crowded = C’était juste à côté d’un tir à l’eau. Les bateaux avaient plus de place en { $square }.
review-comment-tight = Les bateaux avaient plus de place en { $square }.
review-no-shots = Il n’y a eu aucun tir.
review-skill = Tirs bien choisis : { $sound } sur { $count }.
review-skill-unsure = { review-skill } Il y a eu trop peu de choix difficiles pour en dire plus.
review-skill-estimated =
    { $unsure ->
        [one] { review-skill } { $unsure } autre n’a pas pu être jugé.
       *[other] { review-skill } { $unsure } autres n’ont pas pu être jugés.
    }
review-skill-unknown = Les chances sont trop floues pour donner une note.
review-luck =
    { $hits ->
        [one] { $hits } tir réussi. Une chance moyenne en donnerait { NUMBER($expected, minimumFractionDigits: 1) }.
       *[other] { $hits } tirs réussis. Une chance moyenne en donnerait { NUMBER($expected, minimumFractionDigits: 1) }.
    }
review-luck-estimated =
    { $hits ->
        [one] { $hits } tir réussi. Une chance moyenne en donnerait environ { $expected }.
       *[other] { $hits } tirs réussis. Une chance moyenne en donnerait environ { $expected }.
    }
review-luck-unknown =
    { $hits ->
        [one] { $hits } tir réussi. Les probabilités sont trop floues pour mesurer la chance.
       *[other] { $hits } tirs réussis. Les probabilités sont trop floues pour mesurer la chance.
    }
review-hiding =
    { $verdict ->
        [good] Il faut environ { $shots } tirs au Capitaine pour couler cette flotte, et { $usual } pour une flotte au hasard : une bonne cachette.
        [easy] Il faut environ { $shots } tirs au Capitaine pour couler cette flotte, et { $usual } pour une flotte au hasard : une cachette facile à trouver.
       *[average] Il faut environ { $shots } tirs au Capitaine pour couler cette flotte, et { $usual } pour une flotte au hasard : une cachette moyenne.
    }

## `redpeg review`

review-text-heading = Tirs joués par { $name }
review-text-heading-estimated = Tirs joués par { $name } (~ marque une estimation, et ? des chances trop floues)
review-text-shot = Tir
review-text-answer = Réponse
review-text-chance = Chances
review-text-best = Idéal
review-text-verdict = Verdict
review-text-lesson = Leçon
review-text-fleet = Flotte
review-text-result =
    { $result ->
        [miss] à l’eau
        [hit] touché
       *[sunk] coulé
    }
review-text-titled = { $title }. { $text }
review-text-scored = { $title }, { $score } sur 100. { $text }

## Lessons
##
## They may be of either player, so they never say "you". $square and $number are those of one of
## the $count shots.

lesson-title-no-room = Vérifier qu’un bateau peut tenir
lesson-fault-no-room =
    { $count ->
        [1] 1 tir est allé là où aucun bateau ne pouvait être ({ $square }, tir { $number }). Il faut d’abord compter les cases libres, et penser aux bateaux qui restent.
       *[other] { $count } tirs sont allés là où aucun bateau ne pouvait être (comme { $square }, tir { $number }). Il faut d’abord compter les cases libres, et penser aux bateaux qui restent.
    }
lesson-title-touching = Les bateaux ne se touchent pas
lesson-fault-touching =
    { $count ->
        [1] 1 tir est allé là où un bateau aurait été collé à un autre ({ $square }, tir { $number }). Inutile de tirer dans l’eau qui entoure un bateau.
       *[other] { $count } tirs sont allés là où un bateau aurait été collé à un autre (comme { $square }, tir { $number }). Inutile de tirer dans l’eau qui entoure un bateau.
    }
lesson-title-left-sure = Toucher à coup sûr
lesson-fault-left-sure =
    { $count ->
        [1] 1 tir faible a laissé de côté une case sûre ({ $square }, tir { $number }). Quand un bateau passe forcément par une case, c’est là qu’il faut tirer.
       *[other] { $count } tirs faibles ont laissé de côté une case sûre (comme { $square }, tir { $number }). Quand un bateau passe forcément par une case, c’est là qu’il faut tirer.
    }
lesson-title-left-wounded = Suivre un bateau touché
lesson-fault-left-wounded =
    { $count ->
        [1] 1 tir faible est allé ailleurs alors qu’il y avait un bateau touché à suivre ({ $square }, tir { $number }). Après avoir touché, il faut essayer les cases voisines.
       *[other] { $count } tirs faibles sont allés ailleurs alors qu’il y avait un bateau touché à suivre (comme { $square }, tir { $number }). Après avoir touché, il faut essayer les cases voisines.
    }
lesson-title-off-line = Les bateaux sont droits
lesson-fault-off-line =
    { $count ->
        [1] 1 tir faible était près d’une case touchée, mais pas aligné ({ $square }, tir { $number }). Un bateau est horizontal ou vertical : il faut rester dans l’alignement des cases touchées.
       *[other] { $count } tirs faibles étaient près d’une case touchée, mais pas alignés (comme { $square }, tir { $number }). Un bateau est horizontal ou vertical : il faut rester dans l’alignement des cases touchées.
    }
lesson-title-wrong-end = Penser à la longueur du bateau
lesson-fault-wrong-end =
    { $count ->
        [1] 1 tir faible a suivi un bateau touché du côté le moins probable ({ $square }, tir { $number }). Il faut compter les cases qui restent à trouver, et essayer le côté où elles tiennent.
       *[other] { $count } tirs faibles ont suivi un bateau touché du côté le moins probable (comme { $square }, tir { $number }). Il faut compter les cases qui restent à trouver, et essayer le côté où elles tiennent.
    }
lesson-title-crowded = Espacer les tirs
lesson-fault-crowded =
    { $count ->
        [1] 1 tir faible a cherché juste à côté d’un tir à l’eau ({ $square }, tir { $number }). Mieux vaut les espacer, comme les cases noires d’un damier.
       *[other] { $count } tirs faibles ont cherché juste à côté d’un tir à l’eau (comme { $square }, tir { $number }). Mieux vaut les espacer, comme les cases noires d’un damier.
    }
lesson-title-tight = Chercher d’abord au large
lesson-fault-tight =
    { $count ->
        [1] 1 tir faible a cherché là où les bateaux avaient peu de place ({ $square }, tir { $number }). Mieux vaut essayer les grands espaces avant les petits recoins.
       *[other] { $count } tirs faibles ont cherché là où les bateaux avaient peu de place (comme { $square }, tir { $number }). Mieux vaut essayer les grands espaces avant les petits recoins.
    }
lesson-title-following = Des bateaux touchés bien suivis
lesson-praise-following = Tirs qui ont suivi un bateau touché quand il y en avait un : { $good } sur { $count }.
lesson-title-searching = Une bonne recherche
lesson-praise-searching = Tirs bien choisis pendant la recherche : { $good } sur { $count }.
lesson-title-no-waste = Chaque tir avait sa chance
lesson-no-waste = Chacun pouvait trouver un bateau.

## Practising mistakes

practise-title = Corriger mes erreurs
practise-number = Exercice { $number } sur { $total }
practise-leave = Arrêter les exercices
practise-task = Le tir { $number } était en { $square }. Trouve une meilleure case.
practise-choose = Essayer { $square }
practise-aiming = Tu vises { $square }. Choisis-la encore pour l’essayer.
practise-checking = Vérification…
practise-warming-up = Le coach s’échauffe…
practise-verdict =
    { $verdict ->
        [best] Oui !
        [good] Oui !
        [unsure] Ça peut aller.
       *[other] Pas celle-là.
    }
practise-again = Réessayer
practise-next = Suite
practise-skip = Passer
practise-none = Le coach n’a trouvé aucun tir gaspillé à corriger dans cette partie.
practise-result = Tirs corrigés du premier coup : { $count } sur { $total }.
practise-restart = Recommencer
practise-to-review = Voir l’analyse
practise-to-history = Retour à Mes parties

## The coach over many games. $file names a record.

summary-skipped = Le fichier { $file } est laissé de côté. { $cause }
summary-no-records = Il n’y a pas de relevé à analyser. Dans un dossier, les relevés finissent par .txt.
summary-no-player = Dans ces relevés, personne ne s’appelle { $text }. On y trouve { $names }.
summary-results = Parties : { $games }. Gagnées : { $won }. Perdues : { $lost }.
summary-forfeits = Perdues par forfait : { $count }. La première est { $file } : { $cause }
summary-shots-to-win = Tirs pour couler une flotte, en moyenne, dans les parties gagnées : { $shots }.
summary-shots-to-lose = Tirs qu’il a fallu à l’adversaire, en moyenne, dans les parties perdues : { $shots }.
summary-same-fleet = Parties avec exactement la même flotte : { $count }. Un adversaire peut apprendre où elle est.
summary-reviewed =
    { $count ->
        [one] Le coach a lu { $count } partie.
       *[other] Le coach a lu { $count } parties.
    }
summary-lesson = { $title }. { $text } Parties avec un tel tir : { $games }. L’exemple vient du fichier { $file }.
summary-no-lessons = Le coach n’a trouvé aucune habitude qui coûte beaucoup de tirs.
