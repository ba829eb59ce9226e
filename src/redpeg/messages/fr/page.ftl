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
home-with-bonus = Avec des tirs bonus.
home-change = Changer
home-change-label = Changer de jeu ou d’adversaire
home-lessons = Apprendre
home-lessons-summary = Les règles et quatre petites leçons.
home-daily = Flotte du jour
home-daily-summary = Une flotte à trouver chaque jour.
home-history-of = Parties : { $name }
home-history-summary = Résultats, analyses et exercices.
home-offer = Tu débutes ? Essaie quatre petites leçons.
home-offer-close = Non merci
home-together = Jouer à deux
home-better = Progresser
home-friend-summary = Envoie un lien. Pas besoin de compte.
home-shared-summary = Chacun son tour, sans regarder.
home-join-summary = On vient de t’en dicter un.
home-calls-summary = Chacun son appareil, sans internet.
home-table-summary = Avec la boîte de jeu, ou sur papier.
home-list-failed = Impossible d’afficher tes parties. { $cause }
home-unfinished = Continuer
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
setup-bonus = Qui a des tirs bonus ?
setup-bonus-nobody = Personne
setup-bonus-amount = Combien d’aide ?
setup-bonus-level =
    { $every ->
        [4] Un peu
        [2] Plus
       *[1] Beaucoup
    }
setup-bonus-about =
    { $every ->
        [4] Un tir bonus tous les 4 tirs. Cela comble un petit écart de niveau.
        [2] Un tir bonus tous les 2 tirs. Qui débute a ses chances contre qui joue bien.
       *[1] Un tir bonus après chaque tir. Même en débutant, on gagne le plus souvent.
    }
setup-more = Tirs bonus et autres choix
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
setup-hints = Indices permis
setup-hints-summary = Chacun peut demander au coach où tirer.
setup-turn-time = Temps par coup
setup-turn-time-none = Illimité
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

## Placing the fleet

placing-title = Cache tes bateaux
placing-title-named = { $name }, cache tes bateaux
placing-ready = Valider
placing-confirmed = Ta flotte est en place.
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

## Saved games, as they are listed

saved-outline = Partie enregistrée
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
