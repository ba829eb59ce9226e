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
error-word-easy = Ce mot secret est trop facile à deviner. Essaie deux mots ensemble.
error-word-same = C’est l’ancien mot secret. Choisis-en un nouveau.
error-word-not-here = Le mot secret ne se change que dans l’appli ou le navigateur où tu as commencé.
error-shut-out = Le mot secret a changé. Rouvre le lien de la partie et écris le nouveau.
error-no-word = Cette personne n’a pas de mot secret.
error-wrong-word = Ce n’est pas le mot secret de cette personne.
error-word-minutes =
    { $count ->
        [one] Trop de mauvais essais. Le bon mot marchera de nouveau dans { $count } minute.
       *[other] Trop de mauvais essais. Le bon mot marchera de nouveau dans { $count } minutes.
    }
error-word-hours =
    { $count ->
        [one] Trop de mauvais essais. Le bon mot marchera de nouveau dans { $count } heure.
       *[other] Trop de mauvais essais. Le bon mot marchera de nouveau dans { $count } heures.
    }
error-too-new = Cette partie vient d’un Redpeg plus récent. Mets Redpeg à jour pour l’ouvrir.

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
word-change = Changer le mot secret
word-shuts-out = Un nouveau mot fait sortir tous les appareils entrés avec l’ancien.
word-save = Enregistrer
word-saved = Ton mot secret est enregistré.
word-not-saved = Le serveur n’a pas répondu. Ton mot secret n’est peut-être pas enregistré.
word-empty = Écris d’abord un mot secret.
word-title = Retourner à ta partie
word-who = Qui es-tu ?
word-who-first = Choisis d’abord qui tu es.
word-guest = J’ai reçu l’invitation
word-host = J’ai créé la partie
word-yours = Ton mot secret
word-none = Pas de mot secret ? Rouvre le lien dans l’appli ou le navigateur où tu as commencé. Là, choisis « { word-set } » ou « { link-move } ».
word-wait-less = Pour attendre moins, demande à ton adversaire de choisir « { link-back } ».
word-submit = Reprendre ma place
arrival-title = Un autre appareil est entré
arrival-detail = Quelqu’un a écrit ton mot secret ({ $time }). Cette personne peut voir tes bateaux et jouer à ta place.
arrival-mine = C’était moi
arrival-shut-out = Le faire sortir

## Inviting, waiting and sharing

invite-title = Invite quelqu’un
invite-link = Envoie ce lien
invite-local-link = Ou ouvre ce lien dans un autre navigateur de cet ordinateur.
invite-code = Ou dicte ce code
invite-code-how = L’autre ouvre { $host } et choisit « { join-title } ».
invite-place-ships = Placer ma flotte en attendant
invite-show = Invitation
invite-ready = Tes bateaux sont prêts. La partie commencera quand les siens le seront aussi.
invite-joined = { $name } a rejoint la partie.
invite-friend = Ton adversaire

waiting-title = Tes bateaux sont prêts
waiting-for = { $name } doit encore cacher les siens.
waiting-spectator-title = La partie va commencer
waiting-spectator = Les joueurs cachent leurs bateaux.
watch-score = Parties gagnées : { $score }
clock-waits = Pas de connexion. Le chrono attend tant que le serveur est éteint
clock-up = Temps écoulé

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
link-back = Aider l’autre à revenir
link-back-about = Avec ceci et son mot secret, { $name } peut revenir depuis n’importe quel appareil.

cover-pass = Passe à { $name }
cover-place = À toi de cacher tes bateaux. Ne regarde pas, { $name } !
cover-fire = À toi de tirer. Ne regarde pas, { $name } !
cover-lift = Je suis { $name }
