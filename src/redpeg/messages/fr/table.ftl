## Refused moves at the table

error-recheck-first = Vérifie d’abord { $squares }.
error-kept-grid-fire = Quand tu tiens ta grille ici, donne chaque tir avec sa réponse.
error-has-peg = Il y a déjà un pion en { $square }.
error-not-called = L’ordinateur n’a pas annoncé { $square }.
error-computer-shot-stays = On ne peut ni déplacer ni annuler les tirs de l’ordinateur.
error-no-answer-yet = Il n’y a pas encore de réponse pour { $square }.

## Why an answer at the table does not fit. $length is a ship's, in squares.
## Any answer may be the wrong one, so these speak of what was called, never of where a ship is.

untrue-earlier = Alors « { $answer } » en { $square } ne colle pas. { $reason }
untrue-overlap = Aucune façon de cacher toute la flotte ne colle avec toutes ces réponses.
untrue-crowded = Aucune façon de cacher toute la flotte, sans bateaux qui se touchent, ne colle avec toutes ces réponses.
untrue-sunk-already = On a déjà annoncé « coulé » pour { FORM($ship, "le") }, en { $square }.
untrue-out-of-line = Ce tir sur { FORM($ship, "le") } n’est pas aligné avec { $squares }.
untrue-too-far = { FORM($ship, "Le") } a une longueur de { $length } : ce n’est pas assez pour relier { $from_square } à { $to_square }.
untrue-miss-between = Pour relier { $from_square } à { $to_square }, { FORM($ship, "le") } doit passer par { $square }, mais on y a annoncé « à l’eau ».
untrue-ship-between = Pour relier { $from_square } à { $to_square }, { FORM($ship, "le") } doit passer par { $square }, mais on y a annoncé « touché » pour { FORM($other_ship, "le") }.
untrue-would-be-sunk = { FORM($ship, "Le") } a une longueur de { $length } : d’après ces réponses, ce bateau serait coulé.
untrue-not-sunk-yet =
    { $hits ->
        [one] { FORM($ship, "Le") } a une longueur de { $length }, mais ces réponses ne lui donnent que { $hits } case touchée.
       *[other] { FORM($ship, "Le") } a une longueur de { $length }, mais ces réponses ne lui donnent que { $hits } cases touchées.
    }
untrue-touching = D’après ces réponses, des bateaux en { $square } et { $other_square } se toucheraient. Dans ce jeu, c’est interdit.
untrue-side-by-side = D’après ces réponses, deux bateaux se toucheraient en { $square } et { $other_square }. Dans ce jeu, seuls les coins peuvent se toucher.
untrue-bent = Pour toucher en { $squares }, il faudrait deux bateaux côte à côte. Dans ce jeu, seuls les coins peuvent se toucher.
untrue-too-few-hits =
    { $length ->
        [one] Pour couler { FORM($ship, "le") }, il faut toucher { $length } case de ce bateau, sur une ligne qui passe par { $square }.
       *[other] Pour couler { FORM($ship, "le") }, il faut toucher { $length } cases de ce bateau, sur une ligne qui passe par { $square }.
    }
untrue-no-whole-ship = D’après ces réponses, toucher en { $square } ne finit aucun bateau.
untrue-would-finish = D’après ces réponses, toucher en { $square } finirait un bateau : il serait donc coulé.
untrue-never-sunk = D’après ces réponses, le tir en { $square } a fini un bateau, mais on n’a pas annoncé « coulé ».
untrue-no-room-here = Ces réponses ne laissent pas de place en { $square } pour { FORM($ship, "le") }, de longueur { $length }.
untrue-no-ship-here = Ces réponses ne laissent pas de place pour un bateau en { $square }.
untrue-no-room-for-ship = Ces réponses ne laissent pas de place pour { FORM($ship, "le") }, de longueur { $length }.
untrue-no-room-for-hit-ship =
    { FORM($ship, "gender") ->
        [f] Ces réponses ne laissent pas de place pour { FORM($ship, "le") }, de longueur { $length }, annoncée touchée en { $squares }.
       *[m] Ces réponses ne laissent pas de place pour { FORM($ship, "le") }, de longueur { $length }, annoncé touché en { $squares }.
    }
untrue-no-room-for-hit = Ces réponses ne laissent pas de place pour un bateau en { $square }, où on a annoncé « touché ».
untrue-too-few-squares = Ces réponses laissent trop peu de cases pour toute la flotte.

## Choosing a game at the table

table-lobby-title = Sur table
table-lobby-about = Avec la boîte de jeu, ou un papier et un crayon.
table-lobby-computer-summary = Tes bateaux restent sur ton plateau. Il annonce ses tirs, et tu réponds.
table-lobby-grid = Tenir ma grille de tir
table-lobby-grid-summary = Contre quelqu’un. Note tes tirs ici, et demande tes chances.
table-lobby-sheet = Imprimer une feuille
table-lobby-sheet-summary = Les deux grilles et les règles, à remplir au crayon.
table-lobby-phone = Sur un téléphone
table-lobby-scan = Scanne ce code, ou ouvre { $link }
table-lobby-lan = Lance Redpeg avec { $command } et reviens ici.

table-setup-computer = Contre l’ordinateur, avec ton plateau
table-setup-computer-about = Cache d’abord tes bateaux sur ton vrai plateau. Tu n’auras jamais à les entrer ici.
table-setup-computer-start = Mes bateaux sont cachés
table-setup-grid = Tiens ta grille de tir
table-setup-grid-about = Choisis le jeu auquel tu joues avec ton adversaire.

## The printed sheet

sheet-title = Une feuille pour jouer au crayon
sheet-back = Retour
sheet-about = Une par personne, au format A4 ou Letter.
sheet-game = Jeu
sheet-letters = Lettres des lignes
sheet-print = Imprimer
sheet-against = Contre
sheet-target-grid-note = Tes tirs sur ses bateaux
sheet-ocean-grid-note = Tes bateaux. Cache cette moitié.
sheet-grid-label = { $grid }, { $rows } sur { $columns }
sheet-their-fleet = Sa flotte
sheet-their-fleet-note =
    { $announce ->
        [ship] Colorie un rond par case touchée
       *[other] Barre chaque bateau coulé
    }
sheet-your-fleet = Ta flotte
sheet-your-fleet-note = Une case par rond
sheet-rule-hide-title = Cache.
sheet-rule-hide = Dessine tes { $count } bateaux sur ton océan, en ligne ou en colonne. Ils peuvent se toucher, pas se chevaucher.
sheet-rule-hide-apart = Dessine tes { $count } bateaux sur ton océan, en ligne ou en colonne. Ils ne se touchent pas, même par un coin.
sheet-rule-call-title = Annonce.
sheet-rule-call = À ton tour, annonce une case, comme « { SQUARE("D-4") } ».
sheet-rule-call-again = À ton tour, annonce une case, comme « { SQUARE("D-4") } ». Si tu touches, rejoue.
sheet-rule-answer-title = Réponds.
sheet-rule-answer = Dis « À l’eau », ou « Touché » et le nom du bateau. Si c’était sa dernière case, dis « Touché, coulé ».
sheet-rule-answer-unnamed = Dis « À l’eau » ou « Touché », jamais le nom du bateau. Si c’était sa dernière case, dis « Touché, coulé ».
sheet-rule-mark-title = Note.
sheet-rule-mark = Sur la grille de tir, mets un point pour « à l’eau » et l’initiale du bateau pour « touché ». Sur ton océan, barre tes cases touchées.
sheet-rule-mark-unnamed = Sur la grille de tir, mets un point pour « à l’eau » et une croix pour « touché ». Sur ton océan, barre tes cases touchées.
sheet-rule-water-title = Eau.
sheet-rule-water = Entoure de points chaque bateau que tu coules. Aucun autre ne peut y être.
sheet-rule-win-title = Gagne.
sheet-rule-win = Coule les { $count } bateaux avant l’autre.
sheet-rule-salvo-title = { preset-salvo }.
sheet-rule-salvo = À chaque tour, annonce un tir pour chacun de tes bateaux à flot. Attends chaque réponse avant le tir suivant.
sheet-rule-hard-salvo-title = { preset-hard-salvo }.
sheet-rule-hard-salvo = Pareil, mais un bateau n’est nommé que lorsqu’il coule.

## A game at the table, in the page

table-page-not-held = Cette partie n’est pas dans ce navigateur. Ouvre-la sur l’appareil où tu l’as commencée.
table-page-title = Ton plateau et { FORM($bot, "le") }
table-page-grid-title = Ta grille de tir
table-page-checking = Une réponse à vérifier
table-page-your-answers = Tes réponses
table-page-pick-peg = Choisis un pion à changer
table-page-shots-fired =
    { $count ->
        [one] { $count } tir joué
       *[other] { $count } tirs joués
    }
table-page-next = Et ensuite
table-page-how-to-fire = Pour tirer, choisis une case sur la grille de tir.
table-page-how-to-peg = Annonce une case, puis choisis-la sur la grille.
table-page-odds = Chances
table-page-salvo-aloud =
    { $count ->
        [one] À toi de jouer. Encore { $count } tir.
       *[other] À toi de jouer. Encore { $count } tirs.
    }
table-page-warming-up = { FORM($bot, "Le") } s’échauffe. La première fois, cela prend un moment.
table-page-answer-first = Réponds d’abord pour { $square }.
table-page-check-first = Vérifie d’abord { $square }.
table-page-pick-a-peg = Pour changer une réponse, choisis son pion.

table-ask-calls = { FORM($bot, "Le") } tire en
table-ask-calls-aloud = { FORM($bot, "Le") } tire en { $square }.
table-ask-you-call = Tu tires en
table-ask-you-call-aloud = Tu tires en { $square }.
table-ask-water = De l’eau
table-ask-water-aloud = { $square } est notée comme de l’eau.
table-ask-check = Vérifie
table-ask-check-aloud = Vérifie encore { $square }.
table-ask-change = Changer
table-ask-change-aloud = Changer { $square }.
table-ask-move = Déplacer
table-ask-move-aloud = Déplacer { $square }.

table-ask-look = Regarde tes bateaux.
table-ask-their-answer = Quelle est sa réponse ?
table-ask-anyway = C’est à côté d’un bateau coulé. Ne réponds que si tu as annoncé cette case.
table-ask-you-said = Tu as dit : { $answer }
table-ask-you-put = Tu as noté : { $answer }
table-ask-where = Choisis la bonne case pour ce pion.
table-ask-ship =
    { $result ->
        [hit] Touché ! Quel bateau ?
       *[sunk] Coulé ! Quel bateau ?
    }

table-button-result =
    { $result ->
        [miss] À l’eau
        [hit] Touché
       *[sunk] Coulé
    }
table-button-back = Retour
table-button-cancel = Annuler
table-button-repeat = Répéter { $square }
table-button-change = Changer
table-button-change-label = Changer { $square }
table-button-leave-answer = Ne rien changer
table-button-move-peg = Déplacer le pion
table-button-stop-moving = Le laisser là
table-button-remove-peg = L’enlever
table-button-leave-peg = Laisser le pion à sa place
table-button-answer-again = Corriger { $square }
table-button-search = Mais si ! Cherche l’erreur
table-button-right = Oui
table-button-wrong = Non, changer
table-button-save = Enregistrer les tirs
table-button-done = Terminé
table-button-play-again = Rejouer

table-refused-answer = Hum, ça ne colle pas
table-search-ship =
    { $whose ->
        [yours] Trouve { FORM($ship, "le") } sur ton plateau, et compare avec cette grille. Si un pion est faux, choisis-le.
       *[theirs] Montre-lui cette grille, pour comparer avec { FORM($ship, "son") }. Si un pion est faux, choisis-le.
    }
table-search-fleet =
    { $whose ->
        [yours] Compare ton plateau avec cette grille, les pions entourés d’abord. Si un pion est faux, choisis-le.
       *[theirs] Montre-lui cette grille, pour comparer avec ses bateaux. Si un pion est faux, choisis-le.
    }
table-search-question = { $square } : { $answer } C’est bien ça ?
table-search-none = Plus de réponse à vérifier
table-search-rules = Vérifie que chaque pion est dans sa case, et que les bateaux sont cachés selon les règles de ce jeu.

table-change-removed = Le pion en { $square } est enlevé.
table-change-checked = Vérifié : { $call }
table-change-changed = Changé : { $call }
table-change-not-over = Finalement, la partie n’est pas finie.
table-change-your-turn = C’est donc à toi de jouer.
table-change-their-turn = C’est donc { FORM($bot, "le") } qui joue.
table-change-shots-left =
    { $count ->
        [one] Il reste donc { $count } tir pour ce tour.
       *[other] Il reste donc { $count } tirs pour ce tour.
    }
table-change-after-end =
    { $count ->
        [one] { $count } tir est venu après la fin, et n’a pas compté.
       *[other] { $count } tirs sont venus après la fin, et n’ont pas compté.
    }
table-change-you-ahead =
    { $count ->
        [one] Avec ce changement, tu as { $count } tir d’avance : { FORM($bot, "le") } rattrape son retard.
       *[other] Avec ce changement, tu as { $count } tirs d’avance : { FORM($bot, "le") } rattrape son retard.
    }
table-change-bot-ahead =
    { $count ->
        [one] Avec ce changement, { FORM($bot, "le") } a { $count } tir d’avance : tu rattrapes ton retard.
       *[other] Avec ce changement, { FORM($bot, "le") } a { $count } tirs d’avance : tu rattrapes ton retard.
    }

table-end-resign-detail = { FORM($bot, "Le") } gagnera, et te montrera sa flotte.
table-end-button = Arrêter la partie
table-end-title = Arrêter cette partie ?
table-end-detail = La grille est gardée, mais fermée.
table-end-yes = Oui, l’arrêter
table-end-ended = Tu as arrêté cette partie.
table-end-sank =
    { $count ->
        [one] Tu as coulé toute la flotte en { $count } tir.
       *[other] Tu as coulé toute la flotte en { $count } tirs.
    }
table-end-revealed = La grille montre où se cachait { FORM($bot, "le") }.
table-end-won = Bien joué !
table-end-lost = Belle partie

table-voice-call = { $square }.
table-voice-my-turn = À moi. { $square }.
table-voice-your-turn = À toi.
table-voice-check = Vérifie encore { $square }, s’il te plaît.
table-voice-you-win = Tu as gagné. Bien joué !
table-voice-i-win = J’ai gagné. Belle partie !

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Cache d’abord tes bateaux.
error-not-their-turn = C’est ton tour, pas le sien.
error-called-already = L’autre a déjà annoncé { $square } : { $answer } Son tir est à refaire.
error-never-called = L’autre n’a pas annoncé { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = À voix haute
calls-summary = Tes bateaux sont sur cet appareil. Joue avec qui tu veux, en face ou au téléphone.
calls-setup-about = L’autre a besoin de son téléphone, du jeu en plastique ou de papier. Choisissez le même jeu et les mêmes tirs bonus.
calls-setup-first = Décidez ensemble. Une personne choisit « Moi », et la seconde « L’autre ».
calls-setup-bonus = Tirs bonus
calls-setup-first-missing = Choisis d’abord qui commence.

calls-show-ocean = Mon océan
calls-show-target = Ma grille de tir
calls-ocean-private = Ne lui montre pas tes bateaux.
calls-they = L’autre
calls-how-to-listen = Appuie sur la case que l’autre annonce.
calls-go-check = Il y a une réponse à vérifier sur ta grille de tir.

calls-confirm = L’autre dit { $square }
calls-confirm-move = Déplacer en { $square }
calls-sending = C’est parti…
calls-pick-first = Choisis d’abord la case que l’autre annonce.
calls-aiming = Tu as choisi { $square }. Choisis-la encore si c’est bien son tir.
calls-type = Écris son tir
calls-type-button = Noter

calls-say = Dis
calls-say-aloud = L’autre tire en { $square }. Dis : { $answer }
calls-say-called = L’autre tire en { $square }.
calls-say-next = Puis appuie sur son tir suivant.
calls-say-next-button = Tir suivant
calls-say-my-turn = À moi
calls-say-finish = Terminer

calls-earlier = Un tir d’avant
calls-move = Déplacer
calls-take-back = Annuler ce tir
calls-taken-back = Le tir en { $square } est annulé.
calls-tell-them = Dis-lui aussi : { $call }
calls-change-their-turn = C’est donc son tour.
calls-change-you-ahead =
    { $count ->
        [one] Avec ce changement, tu as { $count } tir d’avance : l’autre rattrape son retard.
       *[other] Avec ce changement, tu as { $count } tirs d’avance : l’autre rattrape son retard.
    }
calls-change-they-ahead =
    { $count ->
        [one] Avec ce changement, l’autre a { $count } tir d’avance : tu rattrapes ton retard.
       *[other] Avec ce changement, l’autre a { $count } tirs d’avance : tu rattrapes ton retard.
    }

calls-give-up = Abandonner
calls-give-up-title = Qui abandonne ?
calls-give-up-detail = Celui ou celle qui reste gagne. C’est définitif.
calls-give-up-me = J’abandonne
calls-give-up-them = L’autre abandonne
calls-they-won = L’autre a gagné
calls-you-gave-up = Tu as abandonné.
calls-they-gave-up = L’autre a abandonné.
calls-next-you = Tu commences la prochaine partie.
calls-next-them = L’autre commence la prochaine partie.
