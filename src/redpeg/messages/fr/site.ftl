## The solver, on the static site

error-solver-download = Le coach n’a pas pu être téléchargé. Vérifie ta connexion, puis réessaie.
presence-downloading = { FORM($bot, "Le") } s’échauffe. La première fois, il faut une connexion
table-page-downloading = { FORM($bot, "Le") } s’échauffe. La première fois, il faut une connexion.

## The static site

site-getting-ready = Le jeu se prépare…
site-downloading = Téléchargement du jeu…
site-getting-solver = Le coach et l’Amiral se préparent…
site-download-failed = Le jeu ne s’est pas chargé. Internet marche-t-il ? On réessaie…
site-start-failed = Le jeu n’a pas encore démarré. On réessaie…
site-solver-wrong = Le coach, l’Amiral et Némésis ne marchent pas dans ce navigateur. Demande à un adulte de le mettre à jour. Les autres adversaires peuvent jouer.
site-offline = Prêt hors ligne
site-licences = Licences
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
