## The review's page

review-form-title = Analyser une partie
review-form-about = Toute partie finie avec au moins un tir a un bouton Analyse : retrouve la tienne dans { $link }. Pour une partie jouée ailleurs, donne son relevé au coach.
review-form-paste = Colle un relevé
review-form-example = Voir un exemple de relevé
review-form-file = Ou choisis son fichier
review-form-button = Analyser
review-form-empty = Colle un relevé, ou choisis son fichier.
review-form-too-large = Cela dépasse la limite de { $kilobytes } Ko pour un relevé.
error-list-heading = Le coach ne peut pas lire { $text }.
error-list-no-rules = Cette liste ne dit pas quelles étaient ses règles. Ouvre la partie pour l’analyser ou l’enregistrer à nouveau.
error-list-corrections = Les réponses changées ne collent pas avec le tir { $number }.

review-page-title = Analyse
review-page-working = Le coach étudie les tirs…
review-page-warming-up = Le coach s’échauffe. Ton analyse arrive.
review-page-no-record = Ce navigateur n’a pas de relevé à analyser.
review-page-no-seat = Ce navigateur n’a pas de place dans cette partie.
review-page-another = Analyser une autre partie
review-page-back = Retour à la partie
review-page-whose = Les tirs de qui
review-page-not-over = Partie pas finie.
review-page-one-side = Cette liste n’a que les tirs d’un seul camp.
review-page-misled = Une réponse a changé. Chaque tir est jugé avec ce qu’on savait à ce moment-là.
review-page-won =
    { $count ->
        [one] { $name } a gagné, en { $count } tir.
       *[other] { $name } a gagné, en { $count } tirs.
    }
review-page-bot-won =
    { $count ->
        [one] { FORM($bot, "Le") } a gagné, en { $count } tir.
       *[other] { FORM($bot, "Le") } a gagné, en { $count } tirs.
    }
review-page-you-won =
    { $count ->
        [one] Tu as gagné, en { $count } tir.
       *[other] Tu as gagné, en { $count } tirs.
    }
review-page-won-early = { $name } a gagné avant que le dernier bateau soit coulé.
review-page-bot-won-early = { FORM($bot, "Le") } a gagné avant que le dernier bateau soit coulé.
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
## A child reads these on a small phone, under the square to try, so keep them short. $hit_square
## and $squares are hits. $line_label is a row's letter or a column's number. $odds says whether the
## chances are exact or an estimate.

hint-start = C’est une bonne case pour commencer.
hint-try = Essaie { $square }. { $reason }
hint-last-ship = Il ne reste que { FORM($ship, "le") }. Cherche ici.
hint-most-room = C’est ici que les bateaux ont le plus de place.
hint-best =
    { $odds ->
        [exact] Il n’y a pas de meilleure case.
       *[estimate] On dirait la meilleure case.
    }
hint-rough = C’est juste une idée.
hint-checkerboard = Tire une case sur deux. Aucun bateau ne tient dans les trous.
hint-sure = Il y a un bateau ici, c’est sûr !
hint-sure-from-hit = Le bateau touché en { $hit_square } passe par ici, c’est sûr !
hint-sure-from-ship = { FORM($ship, "Le") } passe par ici, c’est sûr !
hint-between = Tu as touché { FORM($ship, "le") } des deux côtés. Ici, tu touches à coup sûr !
hint-ship-along =
    { $line ->
        [row] { FORM($ship, "Le") } est sur la ligne { $line_label }.
       *[column] { FORM($ship, "Le") } est sur la colonne { $line_label }.
    }
hint-only-room =
    { $line ->
        [row] { FORM($ship, "Le") } n’a de place que sur la ligne { $line_label }.
       *[column] { FORM($ship, "Le") } n’a de place que sur la colonne { $line_label }.
    }
hint-beside-ship = Tu as touché { FORM($ship, "le") } juste à côté.
hint-beside-hit = Tu as touché un bateau juste à côté, en { $hit_square }.
hint-hits-along = Tu as touché en { $squares }. Continue tout droit.
hint-beyond-ship = Ici, il peut y avoir { FORM($ship, "le") }, ou un autre bateau.
hint-beyond-hit = Ici, il peut y avoir le bateau touché en { $hit_square }, ou un autre.
error-nothing-to-find = La partie est finie : il n’y a plus rien à trouver.

## The coach's review
##
## It may be of either player, so it never says "you". A shot is well chosen whether or not it hit.
## $square is the best square; $hit_square and $squares are earlier hits.

review-comment-sure = Il devait y avoir un bateau ici.
review-comment-best = Il n’y avait pas de meilleure case.
review-comment-best-ship = La meilleure case pour poursuivre { FORM($ship, "le") }.
review-comment-sound = Un bon choix.
review-comment-sound-ship = Une bonne case pour poursuivre { FORM($ship, "le") }.
review-comment-unsure = Le coach ne sait pas si c’était un bon choix.
review-comment-no-room = Aucun bateau ne pouvait être là.
review-comment-touching = Trop près du bateau en { $hit_square }. Les bateaux ne se collent pas.
review-comment-diagonal = C’était en diagonale de { $hit_square }. Un bateau n’est jamais en biais.
review-comment-off-line = Ce n’était pas aligné avec { $squares }.
review-comment-other-side = C’était mieux d’un autre côté : { $square }.
review-comment-left-sure = Il devait y avoir un bateau en { $square }.
review-comment-left-ship = Il restait à couler { FORM($ship, "le") }. { $square } était mieux.
review-comment-left-hit = Un bateau était touché en { $hit_square }. { $square } était mieux.
review-comment-crowded = C’était collé à un tir à l’eau. { $square } était mieux.
review-comment-tight = Les bateaux avaient plus de place en { $square }.
review-comment-weak = { $square } était bien mieux.
review-comment-misled = { $comment } (Une réponse a changé après.)
review-no-shots = Il n’y a eu aucun tir.
review-skill = Bons choix : { $sound } sur { $count }.
review-skill-unsure = { review-skill } C’est un peu tôt pour savoir.
review-skill-estimated = { review-skill } Durs à juger : { $unsure } de plus.
review-skill-unknown = Le coach ne sait pas quelle note donner.
review-luck = Cases touchées : { $hits }. Avec une chance normale : environ { $expected }.
review-luck-unknown = Cases touchées : { $hits }. Le coach ne sait pas si c’est de la chance.
review-hiding =
    { $verdict ->
        [good] Une flotte bien cachée ! { review-hiding-shots }
        [easy] Une flotte facile à trouver. { review-hiding-shots }
       *[average] Une flotte ni facile ni dure à trouver. { review-hiding-shots }
    }
review-hiding-shots = Le Capitaine la coule en { $shots } tirs environ. D’habitude, il en faut { $usual }.

## `redpeg review`

review-text-heading = Tirs : { $name }
review-text-heading-estimated = Tirs : { $name } (~ marque une estimation, et ? des chances trop floues)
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
## They may be of either player, so they never say whose shot it was. $square and $number are
## those of an example.

lesson-title-no-room = Le bateau a-t-il la place ?
lesson-fault-no-room = Le tir { $number }, en { $square }, était là où aucun bateau ne pouvait être. Regarde quels bateaux restent, et où ils ont la place.
lesson-title-touching = Les bateaux ne se collent pas
lesson-fault-touching = Le tir { $number }, en { $square }, était trop près d’un bateau. Ne tire pas dans l’eau tout autour.
lesson-title-left-sure = Tire à coup sûr
lesson-fault-left-sure = Le tir { $number }, en { $square }, n’était pas sur la case sûre. Si tu sais où est un bateau, tire là.
lesson-title-left-wounded = Reste près du bateau touché
lesson-fault-left-wounded = Le tir { $number }, en { $square }, n’était pas à côté du bateau touché. Quand tu touches, essaie juste à côté.
lesson-title-off-line = Les bateaux sont droits
lesson-fault-off-line = Le tir { $number }, en { $square }, était près d’un bateau touché, mais pas aligné. Suis la ligne ou la colonne.
lesson-title-wrong-end = Choisis le bon côté
lesson-fault-wrong-end = Le tir { $number }, en { $square }, était à côté d’un bateau touché, mais un autre côté était mieux. Regarde où tient tout le bateau.
lesson-title-crowded = Espace tes tirs
lesson-fault-crowded = Le tir { $number }, en { $square }, était collé à un tir à l’eau. Tire une case sur deux, comme sur un damier.
lesson-title-tight = Cherche d’abord au large
lesson-fault-tight = Le tir { $number }, en { $square }, était là où les bateaux avaient moins de place. Essaie d’abord les grands espaces.
lesson-repeated = { $text } Tirs comme celui-ci : { $count }.
lesson-title-following = Sur la bonne piste
lesson-praise-following = Tirs pour poursuivre un bateau touché : { $good } sur { $count }.
lesson-title-searching = Une bonne recherche
lesson-praise-searching = Bons choix pour chercher les bateaux : { $good } sur { $count }.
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
practise-none = Il n’y a rien à corriger dans cette partie.
practise-result = Réussis du premier coup : { $count } sur { $total }.
practise-done = C’est fini !
practise-restart = Recommencer
practise-to-review = Voir l’analyse
practise-to-history = Retour à Mes parties

## The coach over many games. $file names a record.

summary-skipped = Le fichier { $file } est laissé de côté. { $cause }
summary-no-records = Il n’y a pas de relevé à analyser. Dans un dossier, les relevés finissent par .txt.
summary-no-player = Dans ces relevés, personne ne s’appelle { $text }. On y trouve { $names }.
summary-results = Parties : { $games }. Gagnées : { $won }. Perdues : { $lost }.
summary-with-bonus = Parties avec des tirs bonus : { $count }.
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
