## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, "bot" for the computer player $bot, and otherwise "other".

terminal-title = { $game } contre { $name }
terminal-title-bot = { $game } contre { FORM($bot, "le") }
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
        [review] analyse, analyser
        [bonus] bonus
       *[record] relevé
    }

## The terminal: turns and results

terminal-place = Place ta flotte.
terminal-place-named = { $name }, place ta flotte.
terminal-fire-at = Tirer en :
terminal-bonus-now = Tir bonus !
terminal-bonus-offered = Pour la revanche – { $bonus }
terminal-bonus-evener = Pour une revanche plus serrée, tape bonus { $number }. { $bonus }
terminal-bonus-option = { $number }. { $bonus }
terminal-bonus-pick = Pour une revanche, tape bonus et un numéro de 1 à { $count }. Bonus tout seul donne la liste.
terminal-hint = { $advice } Chances : { $chance }.
terminal-hint-estimated = { $advice } Chances : environ { $chance }.
terminal-hint-progress = Le coach s’échauffe : { $percent } %.
terminal-hint-rough = { $advice } Les chances sont trop floues pour donner un chiffre.
terminal-afloat =
    { $who ->
        [you] Tes bateaux : { $count } sur { $total } à flot
       *[other] { $name } : { $count } sur { $total } à flot
    }
terminal-afloat-untold =
    { $who ->
        [bot] { FORM($bot, "Le") } ne dit pas « coulé »
       *[other] { $name } ne dit pas « coulé »
    }
terminal-forfeits = { $name } perd par forfait
terminal-will-win =
    { $who ->
        [bot] { FORM($bot, "Le") } gagnera.
       *[other] { $name } gagnera.
    }
terminal-warming-up =
    { $who ->
        [bot] { FORM($bot, "Le") } s’échauffe. La première fois, cela prend un moment.
       *[other] { $name } s’échauffe. La première fois, cela prend un moment.
    }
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
terminal-reviewing = Le coach étudie les tirs.
terminal-review-shot = Tir { $number }, en { $square } :
terminal-review-more = Pour voir chaque tir, tape enregistrer, puis lance redpeg review sur le fichier.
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
    { SQUARE("D-4") } : tirer sur cette case. Pas besoin de tiret ni de majuscule. Plusieurs sur une ligne font une salve.
    indice : une bonne case, et pourquoi.
    touchés : tes tirs réussis sur des bateaux encore à flot.
    ligne { SQUARE("D") }, colonne 4 : tes pions sur cette rangée. voir { SQUARE("D-4") } : une case.
    bateaux : les bateaux à flot de chaque côté.
    flotte : où sont tes bateaux, et où ils sont touchés.
    derniers : revoir les derniers tirs. journal : tous les tirs.
    grille : un dessin des deux grilles.
    règles, score.
    Pendant le placement : valider, mélanger, ou un bateau et sa place, comme { $ship } { SQUARE("A-1") } { $last_square }, { $ship } { SQUARE("A-1") } vertical ou { $ship } { SQUARE("A-1") } horizontal.
    À distance : dire joli tir, réclamer.
    Contre Némésis : oublier tout.
    Après la partie : revanche, bonus (une revanche avec d’autres tirs bonus), analyse, relevé, enregistrer (avec ou sans nom de fichier).
    abandonner : laisser la victoire. supprimer : effacer la partie pour de bon. quitter : arrêter pour l’instant ; la partie est gardée.
terminal-shuffled = Ta flotte, mélangée :
terminal-ask-placing = Tape valider, mélanger, ou un bateau et sa place :
terminal-ready-first = Tape d’abord valider, quand ta flotte te convient.
terminal-pass-then-enter = Passe le clavier à { $name }, puis appuie sur Entrée.
terminal-ask-yes-or-no = { $question } Tape oui ou non :
terminal-nothing-done = La partie reste comme elle était.
terminal-ask-after-game = Tape revanche, analyse, enregistrer ou quitter :
terminal-ask-after-last-game = Tape enregistrer, supprimer ou quitter :
terminal-fires =
    { $who ->
        [you] Tu tires en { $square }. { $answer }
        [bot] { FORM($bot, "Le") } tire en { $square }. { $answer }
       *[other] { $name } tire en { $square }. { $answer }
    }
terminal-fires-bonus =
    { $who ->
        [you] Tu fais un tir bonus en { $square }. { $answer }
        [bot] { FORM($bot, "Le") } fait un tir bonus en { $square }. { $answer }
       *[other] { $name } fait un tir bonus en { $square }. { $answer }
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
terminal-home-bonus = Tirs bonus
terminal-bonus-about = Tous les 4 tirs, cela aide un peu ; tous les 2, davantage ; à chaque tir, beaucoup.
terminal-first-opponent = Adversaire
terminal-home-start = Commencer une partie
terminal-forget-title = Oublier cette partie ?
terminal-forget-it = L’oublier
terminal-placing-help = Les flèches bougent le bateau doré. Ou glisse un bateau, et reclique pour le tourner. Ou tape : { $ship } { SQUARE("A-1") } vertical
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
terminal-how-to-place = Tab choisit un bateau, les flèches le bougent, Espace le tourne. Tu peux aussi le glisser, taper une case, ou taper { $ship } { SQUARE("A-1") } { $last_square }.
terminal-topic-hint = Indice :
terminal-how-to-hint = Montre les chances d’un bateau dans chaque case, en %.
terminal-topic-type = Taper :
terminal-how-to-type = indice, mélanger, tourner, valider, abandonner, revanche, bonus, analyse, enregistrer, dire, réclamer, supprimer, aide, menu, quitter.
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
terminal-key-bonus = Bonus
terminal-key-save = Enregistrer
terminal-key-uncover = Voir mes grilles
terminal-key-help = Aide
terminal-key-menu = Menu
terminal-key-quit = Quitter

## The terminal: errors

terminal-error-command = { $typed } n’est ni une case ni une commande. F1 pour l’aide.
terminal-error-plain-command = { $typed } n’est ni une case ni une commande. Donne une lettre et un nombre, comme { SQUARE("D-4") }, ou tape aide.
terminal-error-too-many =
    { $count ->
        [one] Il te reste { $count } tir : donne une seule case. Aucun tir n’est parti.
       *[other] Il te reste { $count } tirs : ne donne pas plus de cases. Aucun tir n’est parti.
    }
terminal-error-bonus-fixed = { $bonus } Cela peut changer pour la revanche.
terminal-error-overhang-across = À l’horizontale depuis { $square }, { FORM($ship, "le") } dépasserait du bord.
terminal-error-overhang-down = À la verticale depuis { $square }, { FORM($ship, "le") } dépasserait du bord.
terminal-error-not-placed = La flotte n’a pas pu être placée : ce tir n’est pas parti.
terminal-error-placing-over = Cela sert à placer la flotte, et c’est fini pour cette manche.
terminal-error-no-friend = Il n’y a personne à distance à qui le dire.
terminal-error-reaction = Tape dire, puis { OR($choices) }.
terminal-error-cannot-write = Impossible d’écrire { $file } : { $cause }. Tape enregistrer et un autre nom.
terminal-error-no-bookmark = Si tu quittes, cette partie ne pourra pas être reprise. Impossible d’écrire dans { $file } : { $cause }.
terminal-error-file-name = Impossible d’écrire { $file } : ce n’est pas un nom de fichier. Tape enregistrer et un autre nom.
terminal-error-file-exists = { $file } existe déjà. Tape enregistrer et un autre nom.
terminal-error-game-gone = Cette partie n’existe plus.
terminal-error-opponent = { $cause } Pour jouer à deux sur ce clavier, donne human.
terminal-error-bot-missing = Il faut le fichier { $file } au bot de cette partie, mais il n’est plus là.
terminal-error-bad-bot = { $name } ne peut pas jouer. { $cause }
terminal-error-link-with-options = Un lien a déjà sa partie : enlève --rules, --vs, --first, --seed, --bonus et --opponent-bonus.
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
