## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = à l’eau, dans l’eau, eau, raté, ratée, manqué, manquée, loupé, plouf
typed-hit = touché, touchée
typed-sunk = coulé, coulée, touché coulé, touchée coulée, touché et coulé
typed-links = le, la, un, une, mon, ma, ton, ta, son, sa, et, sur, tu, as, j’ai, est
typed-turn = tir, tour, coup, manche
typed-you-fire = tu tires en, tu fais un tir bonus en
typed-fires = tire en, fait un tir bonus en
typed-ship-carrier = porte-avion
typed-ship-battleship = cuirassé
typed-ship-cruiser = croiseur
typed-ship-destroyer = contre-torpilleur, contretorpilleur
typed-ship-submarine = sousmarin
typed-ship-patrol-boat = patrouilleur
typed-yes = oui, o, vrai
typed-no = non, n, faux, aucun
typed-heading-square = case, coordonnée, coordonnées, cellule, position, cible, tir, coup
typed-heading-row = ligne, rangée, lettre
typed-heading-column = colonne, col, numéro, chiffre
typed-heading-result = résultat, réponse
typed-heading-ship = bateau, nom du bateau, navire
typed-heading-sunk = coulé, coulée
typed-heading-player = joueur, joueuse, tireur, qui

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
error-drawn-grid = C’est une grille dessinée : elle ne dit ni l’ordre des tirs ni ce qui a coulé. Écris les tirs, un par ligne : "F-4 à l’eau".
error-several-squares = Cette ligne a plusieurs cases. Donne à chacune sa ligne et sa réponse, même dans une salve : un nombre de tirs réussis ne dit pas lesquels.
error-ship-mistaken = { $text } est pris pour le bateau de longueur { $length }. { $cause } Les bateaux et leurs longueurs sont { $fleet }.
error-ship-hits = Mais c’est le tir numéro { $hits } qui le touche.
error-ship-two-names = Mais { $other } aussi, à la ligne { NUMBER($line, useGrouping: 0) }.
error-shot-on-two-lines = Il y a déjà un tir en { $square }, à la ligne { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = { $text } n’est pas du même alphabet que la lettre de la ligne { NUMBER($line, useGrouping: 0) }, même si cela ne se voit pas toujours. Écris toutes les cases dans un seul alphabet.
error-off-lettered-grid = { $text } est hors de la grille, qui va de { $first } à { $last }.
error-column-twice = L’en-tête a deux colonnes nommées { $text }.
error-second-player = Un deuxième joueur tire ici. Donne les tirs d’un seul joueur.
error-sunk-column = La colonne « Coulé » attend oui ou non, pas { $text }.
error-unpaired-quotes = Ici, les guillemets ne vont pas par paires.
error-no-rules = { $text } n’est pas une règle, et aucune ne suit. Écris-en une par ligne : "rows = 8".
error-rules-empty = Le fichier ne contient aucune règle. Écris-en une par ligne : "rows = 8".
error-rule-twice = Cette règle est donnée deux fois.
error-not-toml = Ce n’est pas du TOML lisible ({ $detail }). Écris les règles comme "rows = 8".
error-not-a-record = Ce n’est pas un relevé de partie : il n’a pas de ligne "Redpeg record { $version }".
error-record-version = Ce relevé est en version { $version }, et ce Redpeg lit la version { $known }. Un Redpeg plus récent pourra peut-être l’ouvrir.
error-record-header = Impossible de comprendre { $text }. Il faut "Rules: classic", "Player 1: un nom" ou "Fleet of player 1".
error-record-bonus = Écris les tirs bonus ainsi : "Bonus 2: every 4", avec un nombre jusqu’à { $most }.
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
