### Redpeg in French. Model-made, and not yet checked by native speakers.
###
### It says "tu", and gives no player a gender. "de" and "que" never come before $name, since they
### would elide before a vowel. The spaces before : ; ! ? % and inside guillemets are no-break.
###
### miss, hit, sunk: à l'eau, touché, coulé     a hit: tir réussi, case touchée     shot: tir
### square: case     target grid: grille de tir     ocean grid: ton océan     peg: pion
### a game played: partie     a set of rules: jeu     round: manche     to call: annoncer
### hint: indice     review: analyse     record: relevé     skill: tactique     par: repère
### to tap: appuyer (never toucher, which is to hit)     Call your shots: À voix haute
###
### Ships are named as on paper in France, where the croiseur is 4 long and the torpilleur 2. Each
### has an initial of its own, since pegs show it. The forms of a name are "le" and "Le" (to start
### a sentence), and "du". A ship also has "ton", "son" and "gender", and a computer player "Au".

## The language

language-name = Français
language-locale = fr
row-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ
row-letters-spoken = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

## Ships. A twin's number follows its name: "Cruiser 2".

ship-carrier =
    { $form ->
       *[name] Porte-avions
        [le] le porte-avions
        [Le] Le porte-avions
        [du] du porte-avions
        [ton] ton porte-avions
        [son] son porte-avions
        [gender] m
    }
ship-battleship =
    { $form ->
       *[name] Croiseur
        [le] le croiseur
        [Le] Le croiseur
        [du] du croiseur
        [ton] ton croiseur
        [son] son croiseur
        [gender] m
    }
ship-cruiser =
    { $form ->
       *[name] Frégate
        [le] la frégate
        [Le] La frégate
        [du] de la frégate
        [ton] ta frégate
        [son] sa frégate
        [gender] f
    }
ship-destroyer =
    { $form ->
       *[name] Destroyer
        [le] le destroyer
        [Le] Le destroyer
        [du] du destroyer
        [ton] ton destroyer
        [son] son destroyer
        [gender] m
    }
ship-submarine =
    { $form ->
       *[name] Sous-marin
        [le] le sous-marin
        [Le] Le sous-marin
        [du] du sous-marin
        [ton] ton sous-marin
        [son] son sous-marin
        [gender] m
    }
ship-patrol-boat =
    { $form ->
       *[name] Torpilleur
        [le] le torpilleur
        [Le] Le torpilleur
        [du] du torpilleur
        [ton] ton torpilleur
        [son] son torpilleur
        [gender] m
    }
ship-boat =
    { $form ->
       *[name] Barque
        [le] la barque
        [Le] La barque
        [du] de la barque
        [ton] ta barque
        [son] sa barque
        [gender] f
    }
ship-ship =
    { $form ->
       *[name] Navire
        [le] le navire
        [Le] Le navire
        [du] du navire
        [ton] ton navire
        [son] son navire
        [gender] m
    }
own-ship =
    { $form ->
       *[name] { $name }
        [le] le bateau « { $name } »
        [Le] Le bateau « { $name } »
        [du] du bateau « { $name } »
        [ton] ton bateau « { $name } »
        [son] son bateau « { $name } »
        [gender] m
    }

## The games and the computer players

preset-classic = Classique
preset-classic-summary = Un tir par tour. Quand tu touches, tu apprends le nom du bateau.
preset-quick = Partie rapide
preset-quick-summary = Une petite grille et trois bateaux.
preset-salvo = Salve
preset-salvo-summary = Un tir pour chacun de tes bateaux encore à flot.
preset-hard-salvo = Salve difficile
preset-hard-salvo-summary = Comme Salve, mais un bateau n’est nommé que lorsqu’il coule.
preset-classic-1990 = Classique 1990
preset-classic-1990-summary = Le jeu classique, avec d’autres noms de bateaux.
preset-sea-battle = Combat naval
preset-sea-battle-summary = Dix bateaux qui ne se touchent jamais. Si tu touches, tu rejoues.
preset-schiffe-versenken = Schiffe versenken
preset-schiffe-versenken-summary = Dix grands bateaux qui ne se touchent jamais, comme en Allemagne.
house-rules = Règles maison

bot-cadet =
    { $form ->
       *[name] Mousse
        [le] le Mousse
        [Le] Le Mousse
        [du] du Mousse
        [Au] Au Mousse
    }
bot-cadet-summary = Il apprend encore. Idéal pour commencer.
bot-sailor =
    { $form ->
       *[name] Matelot
        [le] le Matelot
        [Le] Le Matelot
        [du] du Matelot
        [Au] Au Matelot
    }
bot-sailor-summary = Cherche un peu partout, puis coule ce qu’il touche.
bot-captain =
    { $form ->
       *[name] Capitaine
        [le] le Capitaine
        [Le] Le Capitaine
        [du] du Capitaine
        [Au] Au Capitaine
    }
bot-captain-summary = Cherche avec méthode et gaspille peu de tirs.
bot-admiral =
    { $form ->
       *[name] Amiral
        [le] l’Amiral
        [Le] L’Amiral
        [du] de l’Amiral
        [Au] À l’Amiral
    }
bot-admiral-summary = Connaît les chances exactes et se cache bien.
bot-nemesis =
    { $form ->
       *[name] Némésis
        [le] Némésis
        [Le] Némésis
        [du] de Némésis
        [Au] À Némésis
    }
bot-nemesis-summary = Apprend tes habitudes, partie après partie.

## What is called aloud. $result is miss, hit or sunk.

answer =
    { $result ->
        [miss] À l’eau.
        [hit] Touché.
       *[sunk] Touché, coulé.
    }
answer-with-ship =
    { $result ->
        [hit] Touché. { $ship }.
       *[sunk] Touché, coulé. { $ship }.
    }
call = { $square }. { $answer }

## Reactions

reaction-hello = Salut !
reaction-good-luck = Bonne chance !
reaction-good-shot = Joli tir !
reaction-so-close = Presque !
reaction-oh-no = Oh non !
reaction-good-game = Belle partie !

## Refused moves

error-game-over = La partie est finie.
error-not-started = La partie commence quand les deux flottes sont placées.
error-not-your-turn = Ce n’est pas ton tour.
error-fleet-confirmed = Ta flotte est validée : elle ne peut plus bouger.
error-hints-off = Cette partie se joue sans indices.
error-spectator = Un spectateur peut seulement regarder.
error-unknown-reaction = La réaction { $given } n’existe pas. Choisis { OR($choices) }.
error-claim-untimed = Cette partie est sans limite de temps : on ne peut pas réclamer la victoire.
error-claim-not-waiting = Tu ne peux réclamer la victoire que si tu attends ton adversaire, et qu’il n’y a plus personne.
error-claim-too-soon = Ton adversaire a encore { $seconds } s pour revenir.
error-claim-no-clock = Tu ne peux réclamer la victoire que si le chrono de ton adversaire tourne.
error-claim-time-left = Ton adversaire a encore { $seconds } s pour jouer.
error-turn-played = Ce tir était pour un tour déjà joué depuis : il n’est pas parti.
error-new-round = Une nouvelle manche a commencé entre-temps : rien n’a été changé.
error-just-joined = { $name } vient d’arriver : rien n’a été changé.
error-rematch-deleted = Ton adversaire a supprimé cette partie. Commences-en une autre.
error-rematch-not-yet = La revanche doit attendre la fin de cette partie.
error-rematch-cancelled = Cette partie a été annulée. Commences-en une autre.
error-last-round = C’était la manche { $round }, la dernière. Commence une nouvelle partie.
error-no-such-round = Les manches de cette partie vont de 1 à { $last }.
error-record-not-yet = Le relevé montre les deux flottes : il faut attendre la fin.
error-no-record = Cette partie s’est arrêtée avant de commencer : elle n’a pas de relevé.
error-moved-on = Cette partie a avancé, peut-être dans une autre fenêtre. Regarde à nouveau.
error-most-moves = Une partie compte au plus { $count } coups.

## A game's rules, one sentence each

rules-fleet-and-grid =
    { $count ->
        [one] { $count } bateau par flotte, sur une grille de { $rows } sur { $columns }.
       *[other] { $count } bateaux par flotte, sur une grille de { $rows } sur { $columns }.
    }
rules-one-shot = Un tir par tour.
rules-salvo = À chaque tour, un tir pour chacun de tes bateaux à flot.
rules-fixed-salvo = { $count } tirs à chaque tour.
rules-extra-shot = Si tu touches, tu rejoues.
rules-announce =
    { $announce ->
        [ship] Un bateau touché est toujours nommé.
        [sunk] Un bateau n’est nommé que lorsqu’il coule.
        [unnamed] On dit « coulé », mais jamais le nom.
       *[none] On dit seulement « touché » ou « à l’eau ».
    }
rules-no-touching = Les bateaux ne doivent pas se toucher, même par un coin.
rules-corners = Les bateaux peuvent se toucher par un coin, jamais par un côté.
rules-hints = Les indices sont permis.
rules-no-hints = Pas d’indices.
bonus-rule =
    { $count ->
        [1] { $name } : un tir bonus après chaque tir.
       *[other] { $name } : un tir bonus tous les { $count } tirs.
    }
bonus-now = { $name } : tir bonus !
bonus-shot = Tir bonus
bonus-none = Pas de tirs bonus.
rules-turn-seconds =
    { $unit ->
        [day]
            { $count ->
                [one] Si tu mets plus de { $count } jour à jouer, tu peux perdre la partie.
               *[other] Si tu mets plus de { $count } jours à jouer, tu peux perdre la partie.
            }
        [hour]
            { $count ->
                [one] Si tu mets plus de { $count } heure à jouer, tu peux perdre la partie.
               *[other] Si tu mets plus de { $count } heures à jouer, tu peux perdre la partie.
            }
        [minute]
            { $count ->
                [one] Si tu mets plus de { $count } minute à jouer, tu peux perdre la partie.
               *[other] Si tu mets plus de { $count } minutes à jouer, tu peux perdre la partie.
            }
       *[second]
            { $count ->
                [one] Si tu mets plus de { $count } seconde à jouer, tu peux perdre la partie.
               *[other] Si tu mets plus de { $count } secondes à jouer, tu peux perdre la partie.
            }
    }
rules-claim-after =
    { $unit ->
        [day]
            { $count ->
                [one] Si tu t’absentes pendant { $count } jour, tu peux perdre la partie.
               *[other] Si tu t’absentes pendant { $count } jours, tu peux perdre la partie.
            }
        [hour]
            { $count ->
                [one] Si tu t’absentes pendant { $count } heure, tu peux perdre la partie.
               *[other] Si tu t’absentes pendant { $count } heures, tu peux perdre la partie.
            }
        [minute]
            { $count ->
                [one] Si tu t’absentes pendant { $count } minute, tu peux perdre la partie.
               *[other] Si tu t’absentes pendant { $count } minutes, tu peux perdre la partie.
            }
       *[second]
            { $count ->
                [one] Si tu t’absentes pendant { $count } seconde, tu peux perdre la partie.
               *[other] Si tu t’absentes pendant { $count } secondes, tu peux perdre la partie.
            }
    }

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] À toi de jouer
        [bot] { FORM($bot, "Au") } de jouer
       *[other] À { $name } de jouer
    }
turn-theirs = C’est son tour
turn-aloud = { turn }.
turn-salvo-aloud =
    { $count ->
        [one] { turn }. { $count } tir.
       *[other] { turn }. { $count } tirs.
    }
turn-shots-left =
    { $count ->
        [one] Encore { $count } tir
       *[other] Encore { $count } tirs
    }
result-won =
    { $who ->
        [you] Tu as gagné
        [bot] { FORM($bot, "Le") } a gagné
       *[other] { $name } a gagné
    }
result-won-cheer = { result-won } !
result-called-off = Partie annulée
result-game-over = Partie finie
result-nobody-joined = Personne ne l’avait rejointe.
result-resigned =
    { $who ->
        [you] Tu as abandonné.
        [bot] { FORM($bot, "Le") } a abandonné.
       *[other] { $name } a abandonné.
    }
result-claimed =
    { $who ->
        [you] Tu as dépassé le temps.
       *[other] { $name } a dépassé le temps.
    }
result-sunk =
    { $who ->
        [you] Toute ta flotte est coulée.
        [bot] Toute la flotte { FORM($bot, "du") } est coulée.
       *[other] { $name } a perdu toute sa flotte.
    }
result-last-call = Dernier tir : { $call }
result-score = Parties gagnées
result-winner = Victoire
result-fleet =
    { $who ->
        [you] Ta flotte
        [bot] Flotte { FORM($bot, "du") }
       *[other] { $name } : sa flotte
    }
result-shots =
    { $who ->
        [you] Tes tirs
        [bot] Tirs { FORM($bot, "du") }
       *[other] { $name } : ses tirs
    }
result-hits = Réussis
result-accuracy = Précision
result-percent = { $percent } %
result-review = Analyse
result-record = Relevé
result-more = Tous les tirs, et plus

rematch-offer = Revanche
rematch-even = Rendre la partie plus égale
rematch-offered = Revanche proposée
rematch-withdraw = Annuler
rematch-waiting = { $name } doit encore accepter.
rematch-wanted = { $name } veut une revanche.
rematch-accept = Accepter la revanche
rematch-decline = Non merci

rematch-declined = { $name } a refusé la revanche.
rematch-deleted = { $name } a quitté cette partie pour de bon.

round-number = Manche { $round }
round-earlier = Manches précédentes
round-back = Retour à la partie

## A game in the page

game-you = Toi
game-said-by = { $name } : { $words }
game-heading-aloud = { $heading }. { $text }
game-no-seat = Ce navigateur n’a pas de place dans cette partie.
game-whose = Cette partie est à { $name }
game-no-shots = Pas encore de tir
game-sunk-earlier = Coulé : { $ships }.
game-sunk-earlier-count =
    { $count ->
        [one] { $count } bateau coulé.
       *[other] { $count } bateaux coulés.
    }
game-log = Tous les tirs, le dernier en premier
game-enlarge = Agrandir : { $grid }
game-rules = Règles : { $game }
game-react = Envoyer une réaction
game-react-title = Dis quelque chose

resign-button = Abandonner
resign-title = Abandonner la partie ?
resign-detail =
    { $who ->
        [bot] { FORM($bot, "Le") } gagnera.
       *[other] { $name } gagnera.
    }
resign-yes = Oui, j’abandonne
resign-no = Continuer
resign-call-off = Annuler
resign-call-off-title = Annuler cette partie ?
resign-call-off-detail = Le lien ne marchera plus.
resign-call-off-yes = Oui, l’annuler

presence-watching = Tu regardes
presence-warming-up = { FORM($bot, "Le") } s’échauffe. La première fois, cela prend un moment
presence-here = { $name } est là
presence-away = { $name } n’est pas là
presence-claim-in =
    { $unit ->
        [day]
            { $count ->
                [one] { presence-away }. Tu pourras réclamer la victoire dans { $count } jour
               *[other] { presence-away }. Tu pourras réclamer la victoire dans { $count } jours
            }
        [hour]
            { $count ->
                [one] { presence-away }. Tu pourras réclamer la victoire dans { $count } heure
               *[other] { presence-away }. Tu pourras réclamer la victoire dans { $count } heures
            }
        [minute]
            { $count ->
                [one] { presence-away }. Tu pourras réclamer la victoire dans { $count } minute
               *[other] { presence-away }. Tu pourras réclamer la victoire dans { $count } minutes
            }
       *[second]
            { $count ->
                [one] { presence-away }. Tu pourras réclamer la victoire dans { $count } seconde
               *[other] { presence-away }. Tu pourras réclamer la victoire dans { $count } secondes
            }
    }
presence-claim = Réclamer la victoire

clock-yours = Ton temps : { $time }
clock-theirs = Temps pour { $name } : { $time }
clock-theirs-away = { $name } n’est pas là. Son temps : { $time }
clock-yours-up = Temps écoulé. Joue vite : { $name } peut réclamer la victoire
clock-theirs-up = Temps écoulé pour { $name }
clock-not-started = { $name } n’est pas là. Son chrono partira à son retour

## Grids and lists of ships

board-target = Grille de tir
board-target-note = Tire ici
board-ocean = Ton océan
board-watched =
    { $who ->
        [you] Ton océan
        [bot] Océan { FORM($bot, "du") }
       *[other] { $name } : son océan
    }
board-ships =
    { $who ->
        [you] Tes bateaux
        [bot] Bateaux { FORM($bot, "du") }
       *[other] { $name } : sa flotte
    }
board-their-ships = Ses bateaux
board-zoom = Agrandir ou réduire
board-square-ship = { $square }. { $ship }
board-square-ship-answer = { $square }. { $ship }. { $answer }
board-square-chance = { $square }. { $percent } % de chances
board-square-water = { $square }. De l’eau, à côté d’un bateau coulé
board-ship-nameless = Bateau
board-ship =
    { $length ->
        [one] { $ship }, { $length } case
       *[other] { $ship }, { $length } cases
    }
board-ship-hit =
    { $hits ->
        [one] { board-ship }, { $hits } touchée
       *[other] { board-ship }, { $hits } touchées
    }
board-ship-sunk = { board-ship }, coulé
board-sunk-count =
    { $count ->
        [one] { $count } coulé sur { $total }
       *[other] { $count } coulés sur { $total }
    }
board-sinkings-untold = On ne dit pas « coulé »
fire-water = { $square } est à côté d’un bateau coulé : c’est forcément de l’eau. Choisis une autre case.

## Firing, and the hint

fire-at = Tirer en { $square }
fire-pick = Choisis une case
fire-pick-first = Choisis d’abord une case sur la grille de tir.
fire-sending = Feu…
fire-already-tried = Tu as déjà essayé { $square } : { $answer } Choisis une autre case.
fire-aiming = Tu vises { $square }. Choisis-la encore pour tirer.
fire-aiming-held = Tu vises { $square }. { $reason }
fire-type = Écris un tir
fire-call = Tirer

hint-card-ask = Indice
hint-card-hide = Cacher l’indice
hint-card-try = Essaie { $square }
hint-card-wait = Un instant
hint-card-warming-up = Le coach s’échauffe. Ton indice arrive.
hint-card-key = Nombres : les chances de toucher, en %.
hint-card-key-estimated = Nombres : les chances de toucher, en %, à { $points } près.
hint-card-key-rough = Les couleurs ne donnent qu’une idée.

## Names, squares and answers
##
## In every error, $text is what was typed or sent, already in quotation marks if it is text.

error-name-not-text = Un nom doit être du texte, pas { $text }.
error-name-length = Un nom doit avoir de 1 à { $most } caractères ; { $text } en a { $count }.
error-name-unprintable = Le nom { $text } contient un caractère impossible à afficher.
error-not-a-square = { $text } n’est pas une case. Donne une lettre et un nombre, comme { SQUARE("D-4") }.
error-foreign-letter = { $text } est une lettre d’un autre alphabet, même si elle peut sembler pareille. Ici, les lignes sont { SQUARE("A") }, { SQUARE("B") }, { SQUARE("C") }, { SQUARE("D") }, etc.
error-off-grid = { $square } est hors de la grille, qui va de { SQUARE("A-1") } à { $last_square }.
error-already-fired =
    { $result ->
        [hit] Tu as déjà tiré en { $square }. C’était touché.
       *[miss] Tu as déjà tiré en { $square }. C’était à l’eau.
    }
error-unknown-ship = Il n’y a pas de bateau { $text }. Voici la flotte : { $ships }.
error-unknown-bot = Il n’y a pas de bot intégré { $text }. Choisis { OR($bots) }.
error-not-a-report = Un compte rendu demande une case et un résultat, pas { $text }.
error-not-a-result = Un résultat est { OR($results) }, pas { $text }.
error-miss-names-ship = Le tir en { $square } est à l’eau : il ne peut pas nommer un bateau.
error-sinking-told = En { $square }, on annonce « coulé », mais avec ces règles (announce = "none") on dit seulement « touché » ou « à l’eau ».
error-ship-named =
    { $result ->
        [sunk] Le bateau coulé en { $square } est nommé, mais avec ces règles (announce = "{ $announce }") il ne doit pas l’être.
       *[hit] Le bateau touché en { $square } est nommé, mais avec ces règles (announce = "{ $announce }") il ne doit pas l’être.
    }
error-ship-unnamed =
    { $result ->
        [sunk] Avec ces règles (announce = "{ $announce }"), il faut le nom du bateau coulé en { $square }.
       *[hit] Avec ces règles (announce = "{ $announce }"), il faut le nom du bateau touché en { $square }.
    }
diagram-key = { $ship_mark } bateau   { $hit_mark } touché   { $miss_mark } à l’eau
diagram-water-key = { $water_mark } eau, à côté d’un bateau coulé

## Rules that cannot be played
##
## The keys and values of a rules file (rows, salvo, announce, "none", ships, true) stay in English.

error-not-rules = Les règles doivent être le nom d’un jeu prédéfini ou un objet, pas { $text }.
error-unknown-preset = Il n’y a pas de jeu prédéfini { $text }. Choisis { OR($presets) }.
error-unknown-rule = Il n’y a pas de règle { $text }. Les règles sont { $rules }.
error-rule-switch = { $rule } doit valoir true ou false, pas { $text }.
error-rule-number = { $rule } doit être un nombre entier de { $least } à { $most }, pas { $text }.
error-rule-announce = announce doit valoir { OR($choices) }, pas { $text }.
error-rule-ships = ships doit être une liste de 1 à { $most } bateaux.
error-salvo-unannounced = salvo ne va pas avec announce = "none" : en Salve, on dit toujours « coulé ».
error-salvo-shots = salvo_shots doit valoir "afloat" ou un nombre entier de { $least } à { $most }, pas { $text }.
error-salvo-shots-alone = salvo_shots demande salvo = true.
error-corners-touching = corners = true demande touching = false.
error-no-fit = Impossible de faire tenir ces bateaux sur une grille de { $rows } sur { $columns }. Prends une grille plus grande, moins de bateaux ou des bateaux plus courts.
error-no-fit-apart = Impossible de faire tenir ces bateaux sur une grille de { $rows } sur { $columns } sans qu’ils se touchent. Prends une grille plus grande, moins de bateaux ou des bateaux plus courts.
error-bonus = Pour les tirs bonus, il faut un nombre entier de 0 à { $most } pour chacun des deux joueurs, et non { $text }.
error-ship-entry = Le bateau { $number } doit avoir un nom et une longueur, pas { $text }.
error-ship-unknown-key = Le bateau { $number } a une clé inconnue, { $text }.
error-ship-missing-key =
    { $key ->
        [name] Le bateau { $number } n’a pas de nom.
       *[length] Le bateau { $number } n’a pas de longueur.
    }
error-ship-name-empty = { $text } ne suffit pas comme nom pour le bateau { $number }.
error-ship-name-twice = Deux bateaux s’appellent { $text }. Chacun doit avoir son propre nom.
error-ship-length = La longueur { FORM($ship, "du") } doit être un nombre entier de 1 à { $most }, pas { $text }.

## Fleets that the rules do not allow

error-not-a-fleet = Une flotte donne les deux bouts de chaque bateau, comme { "{" }"Carrier": "A-1 A-5"{ "}" }.
error-ships-missing = Dans la flotte, il manque { FORM($ships, "le") }.
error-placed-twice = { FORM($ship, "Le") } figure deux fois dans la flotte.
error-overlap = { FORM($ship, "Le") } chevauche { FORM($other_ship, "le") } en { $square }.
error-touching = { FORM($ship, "Le") } touche { FORM($other_ship, "le") }. Dans ce jeu, les bateaux ne doivent pas se toucher, même par un coin.
error-side-by-side = { FORM($ship, "Le") } touche { FORM($other_ship, "le") }. Dans ce jeu, les bateaux ne peuvent se toucher que par les coins.
error-needs-ends = Il faut les deux bouts { FORM($ship, "du") }, comme "A-1 A-5", pas { $text }.
error-over-edge = { FORM($ship, "Le") } dépasse du bord : { $cause }
error-diagonal = { FORM($ship, "Le") } est en diagonale. Un bateau doit être horizontal ou vertical.
error-bent = { FORM($ship, "Le") } fait un coude ou est en diagonale. Un bateau doit être droit, horizontal ou vertical.
error-wrong-length =
    { $length ->
        [one] { FORM($ship, "Le") } fait { $length } case, mais de { $first_square } à { $last_square } il y en a { $count }.
       *[other] { FORM($ship, "Le") } fait { $length } cases, mais de { $first_square } à { $last_square } il y en a { $count }.
    }
error-gap = { FORM($ship, "Le") } a un trou ou une case en double. Donne seulement ses deux bouts.

## The computer players that only the terminal and the arena offer

bot-random-summary = Tire n’importe où.
bot-density-summary = Compte les places de chaque bateau pris à part.
bot-greedy-summary = Vise la case la plus probable, par calcul exact.
bot-sharpshooter-summary = Le moins de tirs sur des flottes au hasard.
