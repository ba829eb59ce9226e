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
### a sentence). A ship also has "du", "ton", "son" and "gender".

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

## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = à l’eau, dans l’eau, eau, raté, ratée, manqué, manquée, loupé, plouf
typed-hit = touché, touchée
typed-sunk = coulé, coulée, touché coulé, touchée coulée, touché et coulé
typed-links = le, la, un, une, mon, ma, ton, ta, son, sa, et, sur, tu, as, j’ai, est
typed-turn = tir, tour, coup, manche
typed-yes = oui, o, vrai
typed-no = non, n, faux, aucun
typed-heading-square = case, coordonnée, coordonnées, cellule, position, cible, tir, coup
typed-heading-row = ligne, rangée, lettre
typed-heading-column = colonne, col, numéro, chiffre
typed-heading-result = résultat, réponse
typed-heading-ship = bateau, nom du bateau, navire
typed-heading-sunk = coulé, coulée
typed-heading-player = joueur, joueuse, tireur, qui

## The games and the computer players

preset-classic = Classique
preset-classic-summary = Un tir par tour. Quand tu touches, tu apprends le nom du bateau.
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
    }
bot-cadet-summary = Il apprend encore. Idéal pour commencer.
bot-sailor =
    { $form ->
       *[name] Matelot
        [le] le Matelot
        [Le] Le Matelot
    }
bot-sailor-summary = Cherche un peu partout, puis coule ce qu’il touche.
bot-captain =
    { $form ->
       *[name] Capitaine
        [le] le Capitaine
        [Le] Le Capitaine
    }
bot-captain-summary = Cherche avec méthode et gaspille peu de tirs.
bot-admiral =
    { $form ->
       *[name] Amiral
        [le] l’Amiral
        [Le] L’Amiral
    }
bot-admiral-summary = Connaît les chances exactes et se cache bien.
bot-nemesis =
    { $form ->
       *[name] Némésis
        [le] Némésis
        [Le] Némésis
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

## Opening and joining a game

error-no-game = Cette partie n’existe pas. Elle a peut-être été supprimée, ou il manque un bout du lien.
error-bad-token = Ce lien n’ouvre pas cette partie. Il en manque peut-être un bout.
error-bad-code = Ce code est faux, ou trop vieux. Redemande-le.
error-bad-invite = Cette invitation n’ouvre pas cette partie. Il manque peut-être un bout du lien.
error-seat-taken = Quelqu’un a déjà rejoint cette partie.
error-cancelled = Cette partie a été annulée.
error-damaged = Cette partie est abîmée et ne peut pas s’ouvrir. Les autres ne sont pas concernées.
error-word-short =
    { $count ->
        [one] Un mot secret doit avoir au moins { $count } lettre.
       *[other] Un mot secret doit avoir au moins { $count } lettres.
    }
error-word-is-name = Le nom d’un joueur est trop facile à deviner. Choisis un autre mot secret.
error-no-word = Cette personne n’a pas de mot secret, ou il y a eu trop de mauvais essais.
error-wrong-word =
    { $count ->
        [0] Ce n’est pas le mot secret, et c’était le dernier essai.
        [one] Ce n’est pas le mot secret. Il reste { $count } essai.
       *[other] Ce n’est pas le mot secret. Il reste { $count } essais.
    }
error-too-new = Cette partie vient d’un Redpeg plus récent. Mets Redpeg à jour pour l’ouvrir.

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

## The server

error-warming-up = Le calcul des chances se prépare. Il sera prêt dans un instant.
error-store-failed = Le serveur ne peut pas utiliser sa base de données pour l’instant. Ta partie n’est pas perdue : réessaie.
error-conflict = La partie a changé au même moment. Réessaie.
error-not-found = Il n’y a rien à cette adresse.
error-bad-host = Ce serveur ne répond qu’à localhost. Pour l’ouvrir aux autres, lance-le avec --lan, ou définis REDPEG_PUBLIC_URL.
error-bad-origin = La page d’un autre site n’a pas le droit d’utiliser ce serveur.
error-request-too-large = La requête dépasse la limite de { $bytes } octets.
error-rate =
    { $what ->
        [games] Trop de nouvelles parties en ce moment. Réessaie dans { $seconds } s.
        [joins] Trop d’essais pour rejoindre une partie. Réessaie dans { $seconds } s.
        [gestures] Trop de réactions et de propositions en ce moment. Réessaie dans { $seconds } s.
        [messages] Trop de messages en ce moment. Réessaie dans { $seconds } s.
        [work] Trop de calculs en ce moment. Réessaie dans { $seconds } s.
       *[requests] Trop de requêtes en ce moment. Réessaie dans { $seconds } s.
    }
error-at-once =
    { $what ->
        [sockets] Trop de connexions depuis ici : la limite est de { $most } à la fois.
        [windows] Trop de fenêtres pour cette place : la limite est de { $most } à la fois.
        [spectators] Trop de spectateurs : la limite est de { $most } à la fois.
       *[questions] Trop de questions en attente : la limite est de { $most } à la fois.
    }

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

## Every page

page-description = La bataille navale : cache tes bateaux et coule ceux d’en face. Sans compte, sans pub.
page-title = { $heading } · Redpeg
page-home-link = Redpeg, accueil
page-loading = Chargement…
page-not-loaded = Redpeg ne s’est pas chargé. Vérifie la connexion, puis recharge cette page.
page-too-old = Ce navigateur est trop vieux pour Redpeg. Demande à un adulte de le mettre à jour, ou essaie un autre téléphone, une autre tablette ou un autre ordinateur.
page-failed = Impossible d’ouvrir
page-file-missing = Un bout de cette page ne s’est pas chargé. Vérifie la connexion, puis réessaie.
page-not-found = Il n’y a pas de page à cette adresse. Il manque peut-être un bout du lien.
page-home = Accueil
page-try-again = Réessayer
page-close = Fermer
page-less = { $label } : moins
page-more = { $label } : plus

settings-title = Réglages
settings-sound = Son
settings-language = Langue
settings-language-auto = Comme cet appareil
settings-language-failed = Cette langue ne s’est pas chargée. Vérifie la connexion, puis réessaie.
settings-show-misses = Voir ses tirs à l’eau
settings-show-misses-summary = Des pions verts aussi sur ton océan.
settings-face-up = À deux sur un écran : écran commun
settings-face-up-summary = Aucune flotte n’est montrée, et l’écran n’est pas masqué. Dès le prochain tour.
settings-always-aim = Viser d’abord à la souris
settings-always-aim-summary = Un clic pour viser, un autre pour tirer, comme au doigt.

## The home page

home-hide = Cache ta flotte.
home-sink = Coule l’autre.
home-play = Jouer
home-last-choice = { $game } contre { FORM($bot, "le") }.
home-change = Changer
home-change-label = Changer de jeu ou d’adversaire
home-links = Et aussi
home-lessons = Apprendre
home-daily = Flotte du jour
home-history-of = Parties : { $name }
home-offer = Tu débutes ? Essaie quatre petites leçons.
home-offer-close = Non merci
home-together = Jouer à deux
home-learn = Apprendre et progresser
home-friend-summary = Envoie un lien. Pas besoin de compte.
home-shared-summary = Chacun son tour, sans regarder.
home-join-summary = On vient de t’en dicter un.
home-how-to-summary = Les règles en une minute.
home-table-summary = Avec la boîte de jeu, ou sur papier.
home-review-summary = Tactique ou chance ?
home-list-failed = Impossible d’afficher tes parties. { $cause }
home-unfinished = Continuer
home-finished = Parties finies
home-more-games = { $count } de plus
home-remove-label = Supprimer la partie : { $title }
home-remove-title = Supprimer cette partie ?
home-remove-detail = Elle disparaîtra pour de bon.
home-remove-friend = Tu ne pourras plus y revenir. Elle disparaîtra pour de bon quand { $name } l’aura supprimée aussi.
home-remove-resigns = { $name } gagnera, et tu ne pourras plus revenir à cette partie. Elle disparaîtra pour de bon quand ton adversaire l’aura supprimée aussi.
home-remove-unreadable = Ce navigateur l’oubliera, et tu ne pourras plus y revenir.
home-remove-yes = Supprimer
home-remove-no = La garder

## Setting up a game

setup-computer = Contre l’ordinateur
setup-friend = Jouer entre amis
setup-shared = À deux sur un écran
setup-place-ships = Placer mes bateaux
setup-get-link = Obtenir le lien
setup-start = Commencer
setup-opponent = Contre qui ?
setup-game = Quel jeu ?
setup-other-games = Autres jeux
setup-other-games-and-house-rules = Autres jeux et règles maison
setup-house-rules-summary = Ta grille, tes bateaux, tes règles.
setup-first = Qui commence ?
setup-first-me = Moi
setup-first-computer = L’ordi
setup-first-friend = L’autre
setup-first-random = Pile ou face
setup-letters-friend = Quelles sont les lettres de la grille de ton adversaire ?
setup-letters-board = Quelles sont les lettres de ton plateau ?
setup-letters-about = Ce doit être les mêmes qu’ici, sinon une annonce désignerait deux cases.
setup-letters-missing = Choisis d’abord les lettres.
setup-your-name = Ton nom
setup-name = Nom
setup-name-long = Un nom peut avoir jusqu’à { $most } caractères.
setup-names-same = Choisis deux noms différents, pour savoir à qui c’est le tour.
setup-earlier-games = Qui a déjà joué ici ?
setup-earlier-games-detail = Il y a des parties sans nom sur cet appareil. À qui sont-elles ?
setup-someone-else = À quelqu’un d’autre
setup-face-up = Écran commun
setup-face-up-summary = Pour un écran que vous voyez à deux. Une fois placés, les bateaux restent cachés.
setup-player = Joueur { $number }
setup-hints-and-time = Indices et limite de temps
setup-hints = Indices permis
setup-hints-summary = Chacun peut demander au coach où tirer.
setup-turn-time = Temps par coup
setup-turn-time-none = Illimité
setup-share-device = Partager cet appareil
setup-same-computer = Nous sommes à deux sur cet ordinateur

house-rows = Lignes
house-columns = Colonnes
house-ships = Bateaux
house-add-ship = Ajouter un bateau
house-ship-name = Nom du bateau { $number }
house-ship-length = Longueur du bateau { $number }
house-remove-ship = Enlever le bateau { $number }
house-start-again = Repartir du jeu { $game }
house-range = Choisis entre { $least } et { $most }.
house-ship-range = Sur cette grille, la longueur d’un bateau va de 1 à { $most }.
house-name-blank = Donne un nom à ce bateau.
house-name-taken = Un autre bateau porte ce nom.
house-turn = Combien de tirs ?
house-salvo-afloat = Salve : un pour chacun de tes bateaux à flot.
house-salvo-fixed = Salve : le même nombre à chaque tour.
house-salvo-shots = Tirs par salve
house-salvo-told = En Salve, on dit toujours « coulé ». Choisis une autre réponse, ou un tir par tour.
house-extra-shot = Si tu touches, tu rejoues
house-touching = Les bateaux peuvent se toucher ?
house-touching-yes = Oui
house-touching-corners = Par les coins
house-touching-no = Non
house-announce = Que dit-on quand c’est touché ?

## Letting in a friend on the home network, or in another town

lan-title = D’abord, ouvre l’accès
lan-why = Pour l’instant, seul cet ordinateur a accès à Redpeg.
lan-warning = Toute personne sur ce Wi-Fi pourra utiliser Redpeg, et pourrait espionner tes parties. Ne l’ouvre que sur un réseau de confiance.
lan-open = Ouvrir à mon réseau local
lan-opened = Redpeg est ouvert à ton réseau local.
lan-is-open = Ouvert à ton réseau local à l’adresse { $address }, jusqu’à ce que tu le fermes ou que tu arrêtes Redpeg.
lan-close = Le refermer
lan-closed = Redpeg est fermé aux autres appareils. Tes parties sont gardées.
lan-trouble = L’autre n’arrive pas à se connecter ?
lan-trouble-check = Il faut être sur le même Wi-Fi, pas sur un réseau invité ni en données mobiles. Si le pare-feu de cet ordinateur le demande, autorise Redpeg ou Python.
lan-trouble-others = Cet ordinateur est sur plusieurs réseaux. Essaies-en un autre, puis envoie un nouveau lien.
lan-use = Utiliser plutôt { $address }
lan-no-network = Cet ordinateur n’est pas sur ce réseau local. Connecte-le au Wi-Fi, puis réessaie.
lan-cannot-open = Redpeg ne peut pas s’ouvrir à l’adresse { $address }. Un autre programme utilise peut-être son port. Arrête ce programme, puis réessaie.
lan-ask = Pour ouvrir l’accès à ton réseau local, demande à la personne qui a lancé Redpeg de l’arrêter, puis de le relancer avec { $command }. Tes parties sont gardées.
town-title = Des amis dans une autre ville ?
town-call = Appelez-vous, et choisissez chacun { $link }. Il n’y a rien à installer.
town-host = Sinon, un adulte peut mettre Redpeg sur Internet, ou sur un réseau privé (un VPN) où vous êtes tous les deux. Les liens marchent alors de partout. La page « Hosting » du manuel de Redpeg, en anglais, explique comment.

## Joining a friend's game

join-title = Entrer un code
join-code = Le code que voit ton adversaire
join-find = Trouver la partie
join-closed = Quelqu’un a déjà rejoint la partie créée par { $name }. Si tu joues dans cette partie, tu peux y retourner.
join-cancelled = { $name } a annulé cette partie. Demande une nouvelle invitation.
join-invitation = { $name } t’invite à jouer
join-first =
    { $first ->
        [me] Tu commences.
        [opponent] { $name } commence.
       *[random] On tire à pile ou face qui commence.
    }
join-fleet = La flotte
join-button = Rejoindre la partie

word-new = Un mot secret, au cas où tu perdrais ta place
word-optional = Si tu veux
word-about = Avec ce mot, le lien de cette partie te fait revenir depuis n’importe quel téléphone ou ordinateur. Choisis-en un que ton adversaire ne peut pas deviner, et pas un vrai mot de passe.
word-set = Choisir un mot secret
word-save = Enregistrer
word-saved = Ton mot secret est enregistré.
word-empty = Écris d’abord un mot secret.
word-title = Retourner à ta partie
word-who = Qui es-tu ?
word-guest = J’ai reçu l’invitation
word-host = J’ai créé la partie
word-yours = Ton mot secret
word-none = Pas de mot secret ? Rouvre le lien dans l’appli ou le navigateur où tu as commencé. Là, choisis « { word-set } » ou « { link-move } ».
word-submit = Reprendre ma place

## Placing the fleet

placing-title = Cache tes bateaux
placing-title-named = { $name }, cache tes bateaux
placing-ready = Valider
placing-shuffle = Mélanger
placing-turn = Tourner
placing-last-fleet = Comme avant
placing-your-ships = Tes bateaux
placing-keys = Clavier : les flèches déplacent, Entrée prend ou pose un bateau, R le tourne.
placing-all-set = Tout est prêt. Glisse un bateau pour le bouger, ou appuie dessus.
placing-ship-selected =
    { FORM($ship, "gender") ->
        [f] Appuie sur { FORM($ship, "le") } pour la tourner, ou sur l’eau pour la bouger.
       *[m] Appuie sur { FORM($ship, "le") } pour le tourner, ou sur l’eau pour le bouger.
    }
placing-other-end = Appuie maintenant là où va l’autre bout.
placing-position = { $ship }, de { $first_square } à { $last_square }.
placing-pick-first = Choisis d’abord un bateau à tourner.
placing-too-long =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Le") } est trop longue pour tenir dans l’autre sens.
       *[m] { FORM($ship, "Le") } est trop long pour tenir dans l’autre sens.
    }
placing-overlap = { FORM($ship, "Le") } est sur { FORM($other_ship, "le") }.
placing-side-by-side = { FORM($ship, "Le") } ne peut toucher { FORM($other_ship, "le") } que par un coin.
placing-touching = { FORM($ship, "Le") } ne doit pas toucher { FORM($other_ship, "le") }.

## How to play

how-to-title = Comment jouer
how-to-fleet = Cinq bateaux chacun
how-to-example = Exemple
how-to-hide = Place-les sur ton océan, à l’horizontale ou à la verticale. Ils peuvent se toucher, mais jamais se chevaucher. Garde le secret !
how-to-call-title = Annonce une case
how-to-call = À ton tour, tire une fois sur ta grille de tir. Un tir, c’est une lettre pour la ligne et un nombre pour la colonne.
how-to-call-aloud = { $square } !
how-to-peg-title = Mets un pion
how-to-peg = À l’eau : un pion vert. Touché : un pion rouge, et on te dit quel bateau c’est. Ensuite, c’est à l’autre de jouer.
how-to-sink-title = Coule-les tous
how-to-sink = Un bateau coule quand toutes ses cases sont touchées. Coule toute la flotte avant l’autre, et tu gagnes.
how-to-salvo = À chaque tour, tu as un tir pour chacun de tes bateaux encore à flot. Tu entends chaque réponse avant le tir suivant.
how-to-hard-salvo = Pareil, mais on ne dit pas quel bateau est touché. Tu n’apprends son nom que lorsqu’il coule.
how-to-sea-battle = Dix bateaux qui ne doivent pas se toucher, même par un coin. Si tu touches, tu rejoues. On te dit quand un bateau coule, mais jamais son nom. Tout autour, il n’y a que de l’eau.
how-to-schiffe-versenken = Le jeu allemand. C’est comme { preset-sea-battle }, avec des bateaux plus longs : un de 5 cases, deux de 4, trois de 3 et quatre de 2.
how-to-house-rules = Choisis ta grille et tes bateaux. Tu peux décider que les bateaux ne se touchent que par les coins, ou tirer le même nombre de fois à chaque tour.
how-to-tips = Les conseils du Capitaine
how-to-tip-search = Cherche en damier. Même le plus petit bateau couvre deux cases : il ne peut pas passer entre tes tirs.
how-to-tip-follow = Quand tu touches, essaie les cases voisines. Deux cases touchées d’un même bateau montrent dans quel sens il est.
how-to-tip-name = Écoute bien le nom. Il te dit combien de cases il reste à trouver.
how-to-tip-spread = Des bateaux groupés peuvent tous être trouvés d’affilée, avec un peu de chance.
how-to-back = Retour
how-to-choose = Choisir un jeu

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

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] À toi de jouer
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
       *[other] { $name } a gagné
    }
result-won-cheer = { result-won } !
result-called-off = Partie annulée
result-game-over = Partie finie
result-nobody-joined = Personne ne l’avait rejointe.
result-resigned =
    { $who ->
        [you] Tu as abandonné.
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
       *[other] { $name } a perdu toute sa flotte.
    }
result-last-call = Dernier tir : { $call }
result-score = Parties gagnées
result-winner = Victoire
result-fleet =
    { $who ->
        [you] Ta flotte
       *[other] { $name } : sa flotte
    }
result-shots =
    { $who ->
        [you] Tes tirs
       *[other] { $name } : ses tirs
    }
result-hits = Réussis
result-accuracy = Précision
result-percent = { $percent } %
result-calls = Tous les tirs
result-review = Analyse
result-record = Relevé

rematch-offer = Revanche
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
game-log = Tous les tirs, le dernier en premier
game-enlarge = Agrandir : { $grid }
game-rules = Règles : { $game }
game-react = Envoyer une réaction
game-react-title = Dis quelque chose

resign-button = Abandonner
resign-title = Abandonner la partie ?
resign-detail = { $name } gagnera.
resign-yes = Oui, j’abandonne
resign-no = Continuer
resign-call-off = Annuler
resign-call-off-title = Annuler cette partie ?
resign-call-off-detail = Le lien ne marchera plus.
resign-call-off-yes = Oui, l’annuler

presence-watching = Tu regardes
presence-warming-up = { $name } s’échauffe. La première fois, cela prend un moment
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
board-watched = { $name } : son océan
board-ships =
    { $who ->
        [you] Tes bateaux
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

## Inviting, waiting and sharing

invite-title = Invite quelqu’un
invite-link = Envoie ce lien
invite-local-link = Un lien pour cet ordinateur seulement
invite-code = Ou dicte ce code
invite-code-how = L’autre ouvre { $host } et choisit « { join-title } ».
invite-place-ships = Placer ma flotte en attendant
invite-show = Invitation
invite-ready = Tes bateaux sont prêts. La partie commencera quand les siens le seront aussi.
invite-joined = { $name } a rejoint la partie.

waiting-title = Tes bateaux sont prêts
waiting-for = { $name } doit encore cacher les siens.
waiting-spectator-title = La partie va commencer
waiting-spectator = Les joueurs cachent leurs bateaux.

link-copy = Copier
link-copied = Copié
link-selected = Sélectionné
link-qr-code = Code QR du lien
link-watch = Lien spectateur
link-watch-title = Laisser d’autres regarder
link-watch-about = Avec ce lien, on voit chaque tir, mais aucun bateau avant la fin.
link-move = Autre appareil
link-move-title = Passer sur un autre appareil
link-move-about = Garde ce lien pour toi. La personne qui l’ouvre voit tes bateaux et joue à ta place.
link-private = Lien privé

cover-pass = Passe à { $name }
cover-place = À toi de cacher tes bateaux. Ne regarde pas, { $name } !
cover-fire = À toi de tirer. Ne regarde pas, { $name } !
cover-lift = Je suis { $name }

## Saved games, as they are listed

saved-new-game = Nouvelle partie
saved-players =
    { $who ->
        [you] { $other_name } et toi
       *[other] { $name } et { $other_name }
    }
saved-players-invited = Ton adversaire et toi
saved-state = { $state } · { $game }
saved-waiting = On attend quelqu’un
saved-placing = Placement des bateaux
saved-playing = En cours
saved-place-yours = Place tes bateaux
saved-rematch-wanted = Veut une revanche
saved-claim = Tu peux réclamer la victoire
saved-damaged = Abîmée, impossible à ouvrir
saved-too-new = Vient d’un Redpeg plus récent

## The page's connection to the service

connection-unreachable = Impossible de joindre le serveur. Est-il toujours en marche ?
connection-status = Le serveur a répondu { $status }.
connection-retrying = Pas encore envoyé. On réessaie…
connection-reconnecting = Reconnexion… Ta partie est gardée.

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

## Records, shot lists and rules files
##
## Records and rules files are written in English in every language, so what is quoted from them
## stays as it is. A list of shots may use the words of typed-miss, typed-hit and typed-sunk.

error-at-line = Ligne { NUMBER($line, useGrouping: 0) } : { $cause }
error-file-too-large = Le fichier dépasse la limite de { $kilobytes } Ko.
error-line-too-long = Cette ligne dépasse { $most } caractères.
error-not-text = Ce n’est pas du texte brut. Enregistre le fichier en texte ou en CSV, en UTF-8.
error-row-number = Ici, une ligne de la grille est une lettre, pas un nombre : A pour celle du haut, B pour la suivante. Écris une case comme « C-7 ».
error-not-a-shot = { $text } n’est pas un tir. Donne une case, puis sa réponse : « F-4 à l’eau ».
error-not-an-answer = { $text } n’est pas une réponse pour { $square }. Écris à l’eau, touché ou coulé.
error-answer-missing = { $square } n’a pas de réponse. Ajoute à l’eau, touché ou coulé.
error-answer-ambiguous = La réponse en { $square } peut être { OR($answers) }
error-no-shots = { $text } n’est pas un tir, et aucun ne suit. Écris-en un par ligne : « F-4 à l’eau ».
error-shot-on-two-lines = Il y a déjà un tir en { $square }, à la ligne { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = { $text } n’est pas du même alphabet que la lettre de la ligne { NUMBER($line, useGrouping: 0) }, même si cela ne se voit pas toujours. Écris toutes les cases dans un seul alphabet.
error-off-lettered-grid = { $text } est hors de la grille, qui va de { $first } à { $last }.
error-column-twice = L’en-tête a deux colonnes nommées { $text }.
error-second-player = Un deuxième joueur tire ici. Donne les tirs d’un seul joueur.
error-sunk-column = La colonne « Coulé » attend oui ou non, pas { $text }.
error-unpaired-quotes = Ici, les guillemets ne vont pas par paires.
error-no-rules = { $text } n’est pas une règle, et aucune ne suit. Écris-en une par ligne : "rows = 8".
error-rule-twice = Cette règle est donnée deux fois.
error-not-toml = Ce n’est pas du TOML lisible ({ $detail }). Écris les règles comme "rows = 8".
error-not-a-record = Ce n’est pas un relevé de partie : il n’a pas de ligne "Redpeg record { $version }".
error-record-version = Ce relevé est en version { $version }, et ce Redpeg lit la version { $known }. Un Redpeg plus récent pourra peut-être l’ouvrir.
error-record-header = Impossible de comprendre { $text }. Il faut "Rules: classic", "Player 1: un nom" ou "Fleet of player 1".
error-already-set = C’est déjà donné à la ligne { NUMBER($line, useGrouping: 0) }.
error-unknown-player = On ne sait pas bien qui est { $text }. Écris "Player 1" ou "Player 2".
error-record-ship = Un bateau doit avoir un nom, puis une longueur : "Ship: Carrier 5".
error-record-placement = { $text } n’est pas un bateau. Écris son nom et ses deux bouts : "Carrier: A-1 A-5".
error-record-fleet-twice = Il faut chaque flotte une seule fois, puis "Shots".
error-record-fleet-missing = Il manque "Fleet of player { $player }" au-dessus des tirs.
error-record-out-of-turn = { $name } tire alors que ce n’est pas son tour.
error-record-wrong-answer = La réponse écrite en { $square } est "{ $written }", mais la flotte donne "{ $actual }"
error-record-no-winner = Personne n’a encore gagné : les deux joueurs ont des bateaux à flot.
error-record-wrong-winner = C’est { $name } qui a gagné.

## The computer players that only the terminal and the arena offer

bot-random-summary = Tire n’importe où.
bot-density-summary = Compte les places de chaque bateau pris à part.
bot-greedy-summary = Vise la case la plus probable, par calcul exact.
bot-sharpshooter-summary = Le moins de tirs sur des flottes au hasard.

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

## A player's habits. $games is at least 3, and $count at least 2.

habit-ships =
    { $trait ->
        [edge] En { $games } parties, { $count } de tes { $ships } bateaux touchaient le bord.
        [inland] En { $games } parties, { $count } de tes { $ships } bateaux étaient à l’écart du bord.
        [middle] En { $games } parties, { $count } de tes { $ships } bateaux étaient au milieu.
        [top] En { $games } parties, { $count } de tes { $ships } bateaux étaient dans la moitié du haut.
        [bottom] En { $games } parties, { $count } de tes { $ships } bateaux étaient dans la moitié du bas.
        [left] En { $games } parties, { $count } de tes { $ships } bateaux étaient dans la moitié gauche.
        [right] En { $games } parties, { $count } de tes { $ships } bateaux étaient dans la moitié droite.
        [across] En { $games } parties, { $count } de tes { $ships } bateaux étaient à l’horizontale.
        [down] En { $games } parties, { $count } de tes { $ships } bateaux étaient à la verticale.
        [apart] En { $games } parties, { $count } de tes { $ships } bateaux ne touchaient aucun autre bateau.
       *[bunched] En { $games } parties, { $count } de tes { $ships } bateaux touchaient un autre bateau.
    }
habit-same-place = Dans { $count } parties sur { $games }, tu as caché { FORM($ship, "ton") } au même endroit.
habit-same-fleet = Dans { $count } parties sur { $games }, tu as caché tous tes bateaux aux mêmes endroits.
habit-first-square = Dans { $count } parties sur { $games }, ton premier tir était en { $square }.
habit-first-shot =
    { $area ->
        [corner] Dans { $count } parties sur { $games }, ton premier tir était dans un coin.
        [edge] Dans { $count } parties sur { $games }, ton premier tir était sur le bord.
        [middle] Dans { $count } parties sur { $games }, ton premier tir était au milieu.
        [top] Dans { $count } parties sur { $games }, ton premier tir était dans la moitié du haut.
        [bottom] Dans { $count } parties sur { $games }, ton premier tir était dans la moitié du bas.
        [left] Dans { $count } parties sur { $games }, ton premier tir était dans la moitié gauche.
       *[right] Dans { $count } parties sur { $games }, ton premier tir était dans la moitié droite.
    }
habit-left-alone =
    { $area ->
        [edge] Dans { $count } parties sur { $games }, aucun de tes { $shots } premiers tirs n’était sur le bord.
        [middle] Dans { $count } parties sur { $games }, aucun de tes { $shots } premiers tirs n’était au milieu.
        [top] Dans { $count } parties sur { $games }, aucun de tes { $shots } premiers tirs n’était dans la moitié du haut.
        [bottom] Dans { $count } parties sur { $games }, aucun de tes { $shots } premiers tirs n’était dans la moitié du bas.
        [left] Dans { $count } parties sur { $games }, aucun de tes { $shots } premiers tirs n’était dans la moitié gauche.
       *[right] Dans { $count } parties sur { $games }, aucun de tes { $shots } premiers tirs n’était dans la moitié droite.
    }

## Learning by doing
##
## The reader is a child who can just read: use few, short words. Gold squares are lit on the grid.

learn-title = Apprends à jouer
learn-about = Quatre petits jeux. Tu ne peux pas perdre !
learn-start = Commencer
learn-next = Suite
learn-skip = Passer
learn-again = Encore
learn-play = Faire une partie
learn-number = Leçon { $number } sur { $total }
learn-finished = Finie
learn-gold = Dorée
learn-unknown = Aucune leçon ne s’appelle { $text }.

learn-tap-gold = Appuie sur une case dorée.
learn-tried = Cette case a déjà un pion.
learn-miss = À l’eau. Pas grave !
learn-hit = Touché !
learn-next-ship = Coulé ! Un autre est touché, en { $square }.
learn-all-sunk = Tu les as tous coulés !

learn-title-checkerboard = Saute des cases
learn-checkerboard-start =
    { $count ->
        [one] Trouve { $count } bateau. Il ne tient pas entre les cases dorées.
       *[other] Trouve { $count } bateaux. Ils ne tiennent pas entre les cases dorées.
    }
learn-checkerboard-found =
    { $count ->
        [0] Tu les as tous trouvés !
        [one] Touché ! Encore { $count } bateau à trouver.
       *[other] Touché ! Encore { $count } bateaux à trouver.
    }
learn-checkerboard-found-already = Tu as déjà trouvé ce bateau.
learn-checkerboard-skip = Tu peux sauter cette case.
learn-checkerboard-done = Cherche en damier. Tu peux sauter une case sur deux !

learn-title-follow = Suis la piste
learn-follow-start = Un pion rouge, c’est touché !
learn-follow-beside = Appuie à côté de { $square } : en haut, en bas, à gauche ou à droite.
learn-follow-row = Le bateau va de gauche à droite. Appuie sur la case d’après, sur sa ligne.
learn-follow-column = Le bateau va de haut en bas. Appuie sur la case d’après, dans sa colonne.
learn-follow-other-end = Essaie l’autre bout.
learn-follow-straight = Un bateau va de gauche à droite, ou de haut en bas.
learn-follow-off-line = Un bateau est tout droit.
learn-follow-too-far = Reste à côté du pion rouge.
learn-follow-done = Touché ? Tire juste à côté. Puis suis la ligne.

learn-title-name = Écoute le nom
learn-name-start = Quand tu touches, on te dit le nom du bateau.
learn-name-fit =
    { $length ->
        [one] { FORM($ship, "Le") } fait { $length } case. Appuie là où il y a la place.
       *[other] { FORM($ship, "Le") } fait { $length } cases. Appuie là où il y a la place.
    }
learn-name-more = { FORM($ship, "Le") } fait { $length } cases. Il en reste { $count } à trouver.
learn-name-too-long =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Le") } est trop longue pour tenir dans ce sens.
       *[m] { FORM($ship, "Le") } est trop long pour tenir dans ce sens.
    }
learn-name-not-there = { FORM($ship, "Le") } ne peut pas être là.
learn-name-done = Le nom te dit la taille du bateau, et où il peut tenir.

learn-title-spread = Écarte tes bateaux
learn-spread-start = Voici tes bateaux. L’un d’eux est touché !
learn-spread-fire = Le tir suivant tombe à côté. Appuie sur une case dorée pour voir.
learn-spread-found = Oh non ! Ça touche aussi { FORM($ship, "ton") }.
learn-spread-move = Éloigne { FORM($ship, "le") }. Appuie là où la mer est libre.
learn-spread-moved = Bien ! Ce bateau a de la place.
learn-spread-too-close = Là, { FORM($ship, "le") } toucherait un bateau.
learn-spread-apart = Aucun bateau n’en touche un autre !
learn-spread-done = Maintenant, un tir à côté d’un bateau ne peut pas en toucher un autre.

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

## Nemesis, the opponent who learns

nemesis-studied =
    { $count ->
        [0] Némésis ne se souvient d’aucune partie comme celle-ci.
        [one] Némésis se souvient d’une partie comme celle-ci.
       *[other] Némésis se souvient de { $count } parties comme celle-ci.
    }
nemesis-too-few = C’est trop peu pour repérer une habitude.
nemesis-no-habit = Elle ne t’a trouvé aucune habitude.
nemesis-remembers =
    { $count ->
        [0] Némésis ne se souvient d’aucune de tes parties.
        [one] Némésis se souvient d’une de tes parties.
       *[other] Némésis se souvient de { $count } de tes parties.
    }
nemesis-forget = Effacer sa mémoire
nemesis-forget-title = Effacer la mémoire de Némésis ?
nemesis-forget-title-of = Faire oublier { $name } à Némésis ?
nemesis-forget-detail = Elle oubliera toutes les parties que tu as finies. Une partie commencée continue comme avant.
nemesis-forget-yes = Effacer
nemesis-forget-no = La lui laisser
nemesis-forgotten = Némésis a oublié tes parties finies.
nemesis-how-to-forget = Tape oublier tout pour effacer sa mémoire.
error-memory-damaged = La partie { $number } de la mémoire de Némésis est abîmée. Efface sa mémoire, puis réessaie. { $cause }
terminal-error-memory-unreadable = La mémoire de Némésis, { $file }, est abîmée ou vient d’un Redpeg plus récent. Pour l’effacer, lance : redpeg play --forget-me
terminal-error-memory-unwritten = La mémoire de Némésis, { $file }, n’a pas pu être modifiée : { $cause }
terminal-error-memory-elsewhere = Ici, il n’y a quelque chose à oublier que dans une partie contre Némésis sur cet ordinateur.

## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, and otherwise "other".

terminal-title = { $game } contre { $name }
terminal-title-shared = { $game }, { $name } contre { $other_name }
terminal-unnamed-friend = Adversaire
terminal-full-stop = { $words }.
terminal-label = { $label } :

terminal-typed =
    { $command ->
        [help] aide
        [quit] quitter, sortir
        [menu] menu
        [yes] oui, o
        [no] non
        [resume] reprendre, continuer
        [new] nouvelle, nouveau
        [forget] oublier, oublie
        [ready] valider, prêt, prête
        [shuffle] mélanger, mélange
        [rotate] tourner, pivoter
        [next] suivant
        [previous] précédent
        [across] horizontal, horizontale, horizontalement
        [down] vertical, verticale, verticalement
        [fire] feu, tirer, tir
        [hint] indice
        [resign] abandonner, abandon
        [rematch] revanche
        [save] enregistrer, sauvegarder, sauver
        [say] dire
        [claim] réclamer
        [delete] supprimer
        [hits] touchés
        [row] ligne
        [column] colonne
        [look] voir
        [ships] bateaux, navires
        [fleet] flotte
        [last] derniers, dernier
        [log] journal
        [grid] grille, grilles
        [rules] règles
        [score] score
       *[record] relevé
    }

## The terminal: turns and results

terminal-place = Place ta flotte.
terminal-place-named = { $name }, place ta flotte.
terminal-fire-at = Tirer en :
terminal-hint = { $advice } Chances en { $square } : { $chance }.
terminal-hint-estimated = { $advice } Chances en { $square } : environ { $chance }.
terminal-hint-progress = Le coach s’échauffe : { $percent } %.
terminal-hint-rough = { $advice } Les chances sont trop floues pour donner un chiffre.
terminal-afloat =
    { $who ->
        [you] Tes bateaux : { $count } sur { $total } à flot
       *[other] { $name } : { $count } sur { $total } à flot
    }
terminal-afloat-untold = { $name } ne dit pas « coulé »
terminal-forfeits = { $name } perd par forfait
terminal-tally =
    { $shots ->
        [0] { $name } : aucun tir.
       *[other]
            { $hits ->
                [one] { $name } : { $hits } tir réussi sur { $shots }, { $share }.
               *[other] { $name } : { $hits } tirs réussis sur { $shots }, { $share }.
            }
    }
terminal-score =
    { $who ->
        [you] Toi { $wins }, { $other_name } { $other_wins }
       *[other] { $name } { $wins }, { $other_name } { $other_wins }
    }
terminal-score-line = Score : { $score }.
terminal-round-score = Manche { $round } : { $score }
terminal-new-round = Manche { $round }. { terminal-score-line }
terminal-saved = Relevé enregistré dans { $file }. Essaie : redpeg review { $file }
terminal-game-kept = La partie est gardée. Lance redpeg play pour la reprendre.

## The terminal: a friend on a server

terminal-invite-from = Une invitation envoyée par { $name }
terminal-rematch-offered = Tu as proposé une revanche.
terminal-claim-now = Tu peux réclamer la victoire : tape réclamer.
terminal-reconnected = La connexion est revenue.
terminal-rematch-declined = { $name } ne veut pas de revanche pour l’instant.
terminal-opponent-deleted = { $name } a supprimé cette partie : pas de revanche possible.
terminal-clock =
    { $who ->
        [you] Il te reste { $time } pour jouer.
       *[other] Il reste { $time } à { $name } pour jouer.
    }
terminal-out-of-time = Temps écoulé. Tu peux encore jouer, sauf si { $name } réclame la victoire.
terminal-invite-code = L’autre te rejoint avec le code { $code } sur { $address }
terminal-invite-link = Ou envoie { $link }
terminal-invite-only-here = Seul cet ordinateur y a accès. Pour changer cela, va voir « { setup-friend } » à cette adresse.
terminal-waiting-to-join = On attend ton adversaire.
terminal-delete-title = Supprimer cette partie ?
terminal-delete-for-good = Il sera impossible de la récupérer.
terminal-delete-your-copy = Tu ne pourras plus l’ouvrir. Elle sera effacée quand l’autre l’aura supprimée aussi.
terminal-delete-resigns = { $name } gagnera, et tu ne pourras plus ouvrir cette partie.
terminal-delete-it = La supprimer
terminal-deleted = La partie est supprimée.

## The terminal: games to resume. $title is terminal-title or terminal-invite-from.

terminal-bookmark =
    { $count ->
        [one] { $title }, après { $count } tir
       *[other] { $title }, après { $count } tirs
    }
terminal-bookmark-remote =
    { $count ->
        [one] { $title } sur { $address }, après { $count } tir
       *[other] { $title } sur { $address }, après { $count } tirs
    }
terminal-unfinished-game = Partie en cours { $number } : { $game }.
terminal-ask-resume = Tape reprendre, nouvelle, ou oublier pour la retirer.
terminal-pick-by-number = Un numéro après reprendre ou oublier choisit une partie.
terminal-no-such-game = Aucune partie n’a ce numéro.
terminal-new-game-instead = C’est une nouvelle partie. Celle en cours est gardée.
terminal-resumed = La partie reprend là où elle s’était arrêtée.

## The terminal: the plain game, line by line

terminal-grid-size = La grille va de { SQUARE("A-1") } à { $last_square }.
terminal-type-help = Tape aide pour voir les commandes.
terminal-plain-help =
    { SQUARE("D-4") } : tirer sur cette case. Pas besoin de tiret ni de majuscule.
    indice : une bonne case, et pourquoi.
    touchés : tes tirs réussis sur des bateaux encore à flot.
    ligne { SQUARE("D") }, colonne 4 : tes pions sur cette rangée. voir { SQUARE("D-4") } : une case.
    bateaux : les bateaux à flot de chaque côté.
    flotte : où sont tes bateaux, et où ils sont touchés.
    derniers : revoir les derniers tirs. journal : tous les tirs.
    grille : un dessin des deux grilles.
    règles, score.
    Pendant le placement : valider, mélanger, ou un bateau et sa place, comme Porte-avions { SQUARE("A-1") } { SQUARE("A-5") }, Porte-avions { SQUARE("A-1") } vertical ou Porte-avions { SQUARE("A-1") } horizontal.
    À distance : dire joli tir, réclamer.
    Contre Némésis : oublier tout.
    Après la partie : revanche, relevé, enregistrer (avec ou sans nom de fichier).
    abandonner : laisser la victoire. supprimer : effacer la partie pour de bon. quitter : arrêter pour l’instant ; la partie est gardée.
terminal-shuffled = Ta flotte, mélangée :
terminal-ask-placing = Tape valider, mélanger, ou un bateau et sa place :
terminal-ready-first = Tape d’abord valider, quand ta flotte te convient.
terminal-pass-then-enter = Passe le clavier à { $name }, puis appuie sur Entrée.
terminal-ask-yes-or-no = { $question } Tape oui ou non :
terminal-nothing-done = La partie reste comme elle était.
terminal-ask-after-game = Tape revanche, enregistrer ou quitter :
terminal-ask-after-last-game = Tape enregistrer, supprimer ou quitter :
terminal-fires =
    { $who ->
        [you] Tu tires en { $square }. { $answer }
       *[other] { $name } tire en { $square }. { $answer }
    }
terminal-run = { $first_square } à { $last_square }. { $answer }
terminal-not-tried = Pas de tir.
terminal-water = De l’eau, à côté d’un bateau coulé.
terminal-no-live-hits = Tu n’as touché aucun bateau encore à flot.
terminal-give-row = Donne une ligne entre { $first } et { $last }.
terminal-give-column = Donne une colonne entre { $first } et { $last }.
terminal-ships-afloat = { $ships }.
terminal-ship-at = { $ship }, { $square }.
terminal-ship-sunk = Coulé.
terminal-ship-hit-at = Touché en { $squares }.

## The terminal: the full-screen game

terminal-opening = Ouverture de la partie...
terminal-home-resume = Reprendre une partie
terminal-home-opponent = Jouer contre
terminal-home-shared = Quelqu’un ici
terminal-home-shared-summary = À deux sur ce clavier, chacun son tour.
terminal-home-own-bot = Ton propre bot.
terminal-home-rules = Règles
terminal-first-opponent = Adversaire
terminal-home-start = Commencer une partie
terminal-forget-title = Oublier cette partie ?
terminal-forget-it = L’oublier
terminal-placing-help = Les flèches bougent le bateau doré. Ou glisse un bateau, et reclique pour le tourner. Ou tape : Croiseur { SQUARE("A-1") } vertical
terminal-fleet-ready = Cette flotte est prête à partir.
terminal-cover-fired = { $name } a tiré
terminal-cover-no-peeking = { $name }, ne regarde pas !
terminal-cover-press-space = { $name }, appuie sur Espace quand personne d’autre ne voit.
terminal-say-nothing = Échap pour ne rien dire.

terminal-help-goal = Coule tous ses bateaux avant de perdre les tiens.
terminal-help-back = Retour à la partie
terminal-legend-miss = à l’eau
terminal-legend-hit = touché, ou l’initiale
terminal-legend-latest = dernier tir reçu
terminal-topic-aim = Viser :
terminal-how-to-aim = Les flèches, la souris, ou tape une case comme { SQUARE("D-4") }.
terminal-topic-fire = Tirer :
terminal-how-to-fire = Entrée, ou un clic. Le cadre doré montre la grille visée.
terminal-topic-place = Placer :
terminal-how-to-place = Tab choisit un bateau, les flèches le bougent, Espace le tourne. Tu peux aussi le glisser, taper une case, ou taper Porte-avions { SQUARE("A-1") } { SQUARE("A-5") }.
terminal-topic-hint = Indice :
terminal-how-to-hint = Montre les chances d’un bateau dans chaque case, en %.
terminal-topic-type = Taper :
terminal-how-to-type = indice, mélanger, tourner, valider, abandonner, revanche, enregistrer, dire, réclamer, supprimer, aide, menu, quitter.
terminal-topic-leave = Partir :
terminal-how-to-leave = Quand tu veux. La partie est gardée, et proposée la fois suivante.

## The terminal: the bottom line, where seven keys and what they do must fit in 80 columns

terminal-cap-enter = Entrée
terminal-cap-tab = Tab
terminal-cap-space = Espace
terminal-cap-escape = Échap
terminal-cap-delete = Suppr
terminal-key-next-box = Suivant
terminal-key-forget = Oublier
terminal-key-next-ship = Suiv.
terminal-key-rotate = Tourner
terminal-key-fire = Tirer
terminal-key-say = Dire
terminal-key-save = Enregistrer
terminal-key-uncover = Voir mes grilles
terminal-key-help = Aide
terminal-key-menu = Menu
terminal-key-quit = Quitter

## The terminal: errors

terminal-error-command = { $typed } n’est ni une case ni une commande. F1 pour l’aide.
terminal-error-plain-command = { $typed } n’est ni une case ni une commande. Donne une lettre et un nombre, comme { SQUARE("D-4") }, ou tape aide.
terminal-error-overhang-across = À l’horizontale depuis { $square }, { FORM($ship, "le") } dépasserait du bord.
terminal-error-overhang-down = À la verticale depuis { $square }, { FORM($ship, "le") } dépasserait du bord.
terminal-error-not-placed = La flotte n’a pas pu être placée : ce tir n’est pas parti.
terminal-error-placing-over = Cela sert à placer la flotte, et c’est fini pour cette manche.
terminal-error-no-friend = Il n’y a personne à distance à qui le dire.
terminal-error-reaction = Tape dire, puis { OR($choices) }.
terminal-error-cannot-write = Impossible d’écrire { $file } : { $cause }. Tape enregistrer et un autre nom.
terminal-error-file-name = Impossible d’écrire { $file } : ce n’est pas un nom de fichier. Tape enregistrer et un autre nom.
terminal-error-file-exists = { $file } existe déjà. Tape enregistrer et un autre nom.
terminal-error-game-gone = Cette partie n’existe plus.
terminal-error-opponent = { $cause } Pour jouer à deux sur ce clavier, donne human.
terminal-error-bot-missing = Il faut le fichier { $file } au bot de cette partie, mais il n’est plus là.
terminal-error-bad-bot = { $name } ne peut pas jouer. { $cause }
terminal-error-link-with-options = Un lien a déjà sa partie : enlève --rules, --vs, --first et --seed.
terminal-error-server-with-options = Sur un serveur, on joue entre amis : enlève --vs et --seed.
terminal-error-bad-address = Ce n’est pas une adresse de serveur. Donnes-en une comme 192.168.1.20:8765 ou games.example.org.
terminal-error-code = Pour rejoindre avec un code, donne ses huit lettres et chiffres, et l’adresse que l’autre voit à côté, comme ceci : redpeg play KQ7M-3XTR --server 192.168.1.20:8765
terminal-error-watch-link = Ce lien sert à regarder. Ouvre-le dans un navigateur.
terminal-error-bad-link = Ce n’est pas un lien Redpeg. Mets tout le lien entre guillemets, comme "http://192.168.1.20:8765/#/join/...". Pour choisir un adversaire, utilise --vs.
terminal-error-unreachable = Impossible de joindre { $address } : { $cause }.
terminal-error-no-response = Impossible de joindre { $address } : pas de réponse.
terminal-error-server-failed = Impossible de joindre { $address } : le serveur a répondu { $status }.
terminal-error-older-server = Ce serveur a une version plus ancienne de Redpeg. Joue dans un navigateur, ou demande qu’on le mette à jour.
terminal-error-bad-server = La réponse du serveur n’a pas de sens. Est-ce bien l’adresse d’un serveur Redpeg ?

## The solver, on the static site

error-solver-download = Le coach n’a pas pu être téléchargé. Vérifie ta connexion, puis réessaie.
presence-downloading = { $name } s’échauffe. La première fois, il faut une connexion
table-page-downloading = { FORM($bot, "Le") } s’échauffe. La première fois, il faut une connexion.

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Cache d’abord tes bateaux.
error-not-their-turn = C’est ton tour, pas le sien.
error-called-already = L’autre a déjà annoncé { $square } : { $answer } Son tir est à refaire.
error-never-called = L’autre n’a pas annoncé { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = À voix haute
calls-summary = Tes bateaux sont sur cet appareil. Joue avec qui tu veux, en face ou au téléphone.
calls-setup-about = L’autre a besoin de son téléphone, de la boîte de jeu ou de papier. Vous devez choisir le même jeu.
calls-setup-first = Décidez ensemble. Une personne choisit « Moi », et la seconde « L’autre ».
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

calls-already = Déjà annoncé
calls-already-keep = Tu as dit : { $answer } Son tir est à refaire.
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

## The home page, and placing

saved-outline = Partie enregistrée
placing-confirmed = Ta flotte est en place.

## The static site

site-getting-ready = Le jeu se prépare…
site-getting-solver = Le coach et l’Amiral se préparent…
site-download-failed = Le jeu ne s’est pas chargé. Internet marche-t-il ? On réessaie…
site-offline = Prêt hors ligne
site-licences = Licences
site-friend-summary = Côte à côte, ou au téléphone.
site-no-links = Ici, il y a deux façons de jouer entre amis.
site-no-codes = Les codes ne marchent pas ici. Demande son lien à l’autre, ou joue d’une de ces façons.
site-online = Pour jouer avec un lien ou un code, il faut Internet. Pas pour les deux autres façons.
site-online-summary = Sur Internet.

## The static site: keeping games on the device. A child must be able to follow these.

storage-error-full = Cet appareil est plein : Redpeg ne peut plus rien enregistrer. Tes parties ne sont pas perdues. Demande à un adulte de faire de la place, puis réessaie.
storage-error-failed = Pour l’instant, ce navigateur ne laisse pas Redpeg enregistrer ou ouvrir des parties. Réessaie. Si ça ne marche pas, ferme Redpeg et rouvre-le.
storage-error-newer = Un Redpeg plus récent s’occupe de tes parties. Ferme Redpeg partout, puis rouvre-le.
storage-off = Ce navigateur ne laisse pas Redpeg garder les parties. Tu peux jouer, mais ta partie disparaîtra si tu fermes ou recharges cette page.
storage-off-newer = Un Redpeg plus récent s’occupe de tes parties. Pour les retrouver, ferme Redpeg partout, puis rouvre-le avec Internet. Une partie commencée maintenant ne sera pas gardée.
storage-waiting = Redpeg attend pour ouvrir tes parties. S’il est ouvert dans un autre onglet ou une autre fenêtre, ferme-le là-bas.
storage-no-game = Cette partie n’est pas dans ce navigateur. Si tu l’as jouée ailleurs, enregistre là-bas tes parties dans un fichier, puis charge ce fichier ici.
keeping-home-screen = Safari peut effacer tes parties après une semaine d’absence. Pour les garder, touche Partager, puis Sur l’écran d’accueil, et joue depuis là.
keeping-home-screen-copy = Safari peut effacer tes parties après une semaine d’absence. Enregistre une copie, touche Partager, puis Sur l’écran d’accueil, et charges-y la copie.
keeping-copy = Ce navigateur ne promet pas de garder tes parties. Ajoute Redpeg à l’écran d’accueil, ou enregistre une copie.
keeping-save = Enregistrer une copie
keeping-other-folder = Cet appareil a des parties du Redpeg situé à { $folder }.
keeping-bring = Les amener ici

## The static site: running the game in the browser

worker-failed = Redpeg n’a pas pu démarrer. Vérifie qu’Internet marche, puis réessaie.
worker-one-device = Ce Redpeg se joue sur un seul appareil : il ne peut pas se relier à un autre.
worker-error-unexpected = Redpeg a eu un problème. Réessaie.

## The file that holds all of a device's games

games-file-title = Enregistrer ou charger tes parties
games-file-about = Un seul fichier contient tes parties, et la page Mes parties de chaque personne sur cet appareil. Garde-le comme copie de secours, ou sers-t’en pour continuer sur un autre appareil. Charger un fichier n’enlève jamais rien.
games-file-save = Enregistrer dans un fichier
games-file-load = Charger depuis un fichier
games-file-working = Un instant…
games-file-none = Tu n’as pas encore de partie à enregistrer.
games-file-saved = Cherche { $file } dans tes téléchargements.
games-file-lost =
    { $count ->
        [one] { $count } chose est abîmée et n’a pas pu être enregistrée :
       *[other] { $count } choses sont abîmées et n’ont pas pu être enregistrées :
    }
games-file-lost-part =
    { $what ->
        [game] Une partie
        [round] Un résultat
       *[other] Une flotte du jour, ou la mémoire de Némésis
    }
games-file-left-out =
    { $count ->
        [one] Ta plus ancienne partie ne tenait pas dans le fichier. Ses résultats y sont.
       *[other] Tes { $count } plus anciennes parties ne tenaient pas dans le fichier. Leurs résultats y sont.
    }
games-file-added =
    { $count ->
        [one] { $count } partie a été ajoutée.
       *[other] { $count } parties ont été ajoutées.
    }
games-file-updated =
    { $count ->
        [one] { $count } partie a été mise à jour.
       *[other] { $count } parties ont été mises à jour.
    }
games-file-copied =
    { $count ->
        [one] { $count } partie s’est passée autrement ici et dans le fichier : tu as donc les deux copies.
       *[other] { $count } parties se sont passées autrement ici et dans le fichier : tu as donc les deux copies de chacune.
    }
games-file-unchanged =
    { $count ->
        [one] { $count } partie était déjà là.
       *[other] { $count } parties étaient déjà là.
    }
games-file-history-added =
    { $count ->
        [one] { $count } résultat a été ajouté à Mes parties.
       *[other] { $count } résultats ont été ajoutés à Mes parties.
    }
games-file-all-here = Tout ce que contient ce fichier est maintenant ici.
games-file-elsewhere =
    { $count ->
        [one] { $count } partie avec un ami ne peut se jouer que sur le serveur où elle a commencé.
       *[other] { $count } parties avec des amis ne peuvent se jouer que sur le serveur où elles ont commencé.
    }
games-file-newer =
    { $count ->
        [one] { $count } partie demande un Redpeg plus récent, et n’a pas été chargée.
       *[other] { $count } parties demandent un Redpeg plus récent, et n’ont pas été chargées.
    }
games-file-damaged =
    { $count ->
        [one] { $count } morceau de ce fichier est abîmé. Tout le reste a été chargé.
       *[other] { $count } morceaux de ce fichier sont abîmés. Tout le reste a été chargé.
    }
games-file-error-wrong = Ce n’est pas un fichier de parties Redpeg. Cherches-en un dont le nom commence par redpeg-games.
games-file-error-unreadable = Impossible de lire ce fichier. Choisis-le à nouveau.
games-file-error-damaged = Ce fichier est abîmé ou incomplet : rien n’a été chargé. Essaie de l’enregistrer à nouveau.
games-file-error-too-new = Ce fichier vient d’un Redpeg plus récent : rien n’a été chargé. Ferme Redpeg, rouvre-le avec Internet, puis réessaie.
games-file-error-too-large = Ce fichier est trop gros pour être un fichier de parties Redpeg, qui fait au plus { $megabytes } Mo.

## My games

history-back = Retour à Mes parties
history-no-round = Cette partie n’est pas dans Mes parties sur cet appareil.
error-no-player = Ce joueur n’est plus sur cet appareil.
error-no-device = Le serveur ne reconnaît plus ce navigateur. Recharge la page.
error-name-taken = { $name } joue déjà sur cet appareil.
error-most-players =
    { $count ->
        [one] Un appareil a de la place pour { $count } joueur. Efface d’abord quelqu’un.
       *[other] Un appareil a de la place pour { $count } joueurs. Efface d’abord quelqu’un.
    }
error-device-full = La page Mes parties est pleine : elle contient { $megabytes } Mo. Enregistre tes parties dans un fichier, puis efface un historique.

history-title = Mes parties
history-private = Tout ceci est gardé sur cet appareil.
history-on-server = Ce serveur garde les noms, les parties et les résultats de ceux qui jouent dans ce navigateur, qu’il reconnaît grâce à un cookie. Personne d’autre ne peut les ouvrir. Les résultats sont effacés après 400 jours sans visite.
history-no-cookies = Ce navigateur refuse les cookies. Les noms, les résultats, les leçons et les flottes du jour disparaîtront donc si tu fermes ou recharges cette page. Une partie peut toujours s’ouvrir depuis son adresse.
history-empty = Finis une partie, et elle sera ici : tes victoires, ta tactique et tes habitudes.
history-behind = Il manque peut-être tes dernières parties. { $cause }
history-not-moved = Tes anciennes parties sont en sécurité, mais ne peuvent pas encore s’afficher. { $cause }
history-moved-damaged =
    { $count ->
        [one] { $count } ancienne partie était trop abîmée pour être gardée.
       *[other] { $count } anciennes parties étaient trop abîmées pour être gardées.
    }

history-who = Qui joue ?
history-unnamed = Sans nom
history-someone = quelqu’un
history-add = Ajouter quelqu’un
history-give-name = Ajouter mon nom
history-rename = Changer mon nom
history-name-save = Enregistrer
history-name-empty = Écris un nom.
history-join-title = Es-tu { $name } ?
history-join-detail = { $name } joue déjà sur cet appareil. Tes parties et les siennes seront réunies, pour de bon.
history-join-yes = Oui, c’est moi
history-join-no = Non
history-erase = Effacer mon historique
history-erase-title = Effacer ton historique ?
history-erase-title-of = Effacer l’historique pour { $name } ?
history-erase-detail = Ton nom, tes parties, tes résultats, tes leçons et tes flottes du jour seront effacés pour de bon, et Némésis t’oubliera. Les parties à deux sur cet appareil aussi. Les autres gardent leurs résultats, et un ami garde votre partie.
history-erase-yes = Effacer
history-erased = C’est effacé.

history-next = Prochain défi
history-next-game = { $game } contre { FORM($bot, "le") }
history-next-play = Jouer : { $game }
history-next-first = Parfait pour commencer.
history-next-up = Ces derniers temps, tu bats { FORM($bot, "le") }.
history-next-top = Ces derniers temps, tu bats l’adversaire le plus fort qui soit.
history-next-salvo = Tu maîtrises le jeu classique. Essaie plusieurs tirs par tour.
history-next-stay = Ces derniers temps, tu en as gagné { $won } sur { $played }. Gagnes-en trois sur cinq pour passer au niveau suivant.

history-wins = Victoires
history-wins-of = { $won } sur { $played }
history-streak-last =
    { $count ->
        [one] Dernière série : { $count } jour
       *[other] Dernière série : { $count } jours
    }
history-streak-best =
    { $count ->
        [one] Record : { $count } jour
       *[other] Record : { $count } jours
    }

history-skill = Tactique
history-skill-none = Chaque partie d’au moins { $shots } tirs reçoit une note sur 100, une fois que le coach l’a étudiée.
history-skill-latest = Ta dernière note est de { $score } sur 100.
history-skill-change = Chaque point est une partie. Ici, les { $count } premières ont une moyenne de { $before } sur 100, et les { $count } dernières de { $now }.
history-skill-scores = Tes notes sur 100, la plus ancienne d’abord : { $scores }.
history-skill-start = Demander mes notes au coach
history-skill-working =
    { $count ->
        [one] Le coach a { $count } partie à étudier…
       *[other] Le coach a { $count } parties à étudier…
    }

history-habits = Habitudes
history-hiding = Où je me cache
history-opening = Mes premiers tirs
history-maps-key =
    { $count ->
        [one] D’après ta dernière partie en mode { $game }.
       *[other] D’après tes { $count } dernières parties en mode { $game }. Plus le point est gros, plus c’est fréquent.
    }
history-map-most = Une carte de la grille. Aucune case ne sert plus souvent que { $squares }.
history-map-empty = Une carte de la grille, sans rien dessus.

history-rounds =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
history-round =
    { $result ->
        [won]
            { $opponent ->
                [bot] Victoire contre { FORM($bot, "le") }
               *[person] Victoire contre { $name }
            }
       *[lost]
            { $opponent ->
                [bot] Défaite contre { FORM($bot, "le") }
               *[person] Défaite contre { $name }
            }
    }
history-shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
history-ended-early = Écourtée
history-round-skill = Tactique { $score }
history-more = Voir les parties d’avant

## The daily fleet. $day is a date, such as "25 December 2026". Par is the Admiral's score.

daily-title = Flotte du jour
daily-goal = Coule cette flotte avec le moins de tirs possible. Tu n’as qu’un essai.
daily-about = Tout le monde a la même flotte le même jour. Le repère, c’est le nombre de tirs qu’il faut à l’Amiral pour la couler.
daily-player = C’est { $name } qui joue.
daily-shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
daily-par = Repère : { $par }
daily-par-coming = Calcul du repère…
daily-par-failed = Pas encore de repère
daily-late = Un jour passé ne compte pas pour ta série.
daily-sunk =
    { $count ->
        [one] Coulée en { $count } tir
       *[other] Coulée en { $count } tirs
    }
daily-under-par = C’est { $count } de moins que les { $par } tirs de l’Amiral !
daily-at-par = C’est autant que les { $par } tirs de l’Amiral !
daily-over-par = C’est { $count } de plus que les { $par } tirs de l’Amiral.
daily-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
daily-tomorrow = Demain, il y aura une nouvelle flotte.
daily-today = Flotte d’aujourd’hui
daily-finish = Finir la flotte du { $day }
daily-share = Partager, sans rien dévoiler
daily-share-copy = Copier mon résultat
daily-share-title = Redpeg, flotte du { $day }
daily-share-late = Jouée après le jour prévu
daily-earlier = Jours précédents
daily-not-played = Pas jouée
daily-unfinished = Pas finie
daily-other-day = Un autre jour
daily-open = Ouvrir
daily-moved-on = Cette partie a changé dans une autre fenêtre : ce tir n’est pas parti.
daily-error-day = { $text } n’est pas une date. Écris-la comme 2026-12-25.
daily-error-early = Ce jour n’est pas encore arrivé là où tu es.
