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
history-erase-detail = Ton nom, tes parties, tes résultats, tes leçons et tes flottes du jour seront effacés pour de bon, et Némésis t’oubliera. Les parties à deux sur cet appareil aussi. Les autres gardent leurs résultats. Un ami garde votre partie, et la gagne si elle n’est pas finie.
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
history-finished = Ouvrir ou supprimer une partie finie
history-finished-none = Il n’y en a pas.
history-helped =
    { $helped ->
        [you] avec tirs bonus
       *[opponent] contre des tirs bonus
    }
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
