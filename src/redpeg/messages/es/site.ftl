## The solver, on the static site

error-solver-download = No se pudo descargar el entrenador. Revisa la conexión e inténtalo otra vez.
presence-downloading = { FORM($bot, "El") } se está preparando. La primera vez necesita conexión
table-page-downloading = { FORM($bot, "El") } se está preparando. La primera vez necesita conexión.

## The static site

site-getting-ready = Preparando el juego…
site-downloading = Descargando el juego…
site-getting-solver = Preparando al entrenador y al Almirante…
site-download-failed = El juego no se ha cargado. ¿Hay internet? Reintentando…
site-start-failed = El juego aún no ha arrancado. Reintentando…
site-solver-wrong = El entrenador, el Almirante y Némesis no funcionan en este navegador. Pide a un adulto que lo actualice. Los demás rivales sí pueden jugar.
site-offline = Funciona sin red
site-licences = Licencias
site-no-links = Aquí hay dos formas de jugar con un amigo.
site-no-codes = Aquí no funcionan los códigos. Pide a tu amigo su enlace, o juega de una de estas formas.
site-online = Para jugar con enlace o código hace falta internet. Para las otras dos formas, no.
site-online-summary = Por internet.

## The static site: keeping games on the device. A child must be able to follow these.

storage-error-full = Este dispositivo está lleno y Redpeg no puede guardar nada nuevo. Tus partidas están a salvo. Pide a un adulto que libere espacio e inténtalo otra vez.
storage-error-failed = Ahora mismo este navegador no deja que Redpeg guarde ni abra partidas. Inténtalo otra vez. Si no funciona, cierra Redpeg y vuelve a abrirlo.
storage-error-newer = Un Redpeg más nuevo está cuidando tus partidas. Cierra Redpeg en todas partes y vuelve a abrirlo.
storage-off = Este navegador no deja que Redpeg guarde partidas. Puedes jugar, pero tu partida desaparecerá si cierras o recargas esta página.
storage-off-newer = Un Redpeg más nuevo está cuidando tus partidas. Para recuperarlas, cierra Redpeg en todas partes y vuelve a abrirlo con internet. Si empiezas una partida ahora, no se guardará.
storage-waiting = Redpeg está esperando para abrir tus partidas. Si está abierto en otra pestaña o ventana, ciérrala.
storage-no-game = Esa partida no está en este navegador. Si la jugaste en otro lugar, guarda allí tus partidas en un archivo y cárgalo aquí.
keeping-home-screen = Safari puede borrar tus partidas si no vuelves en una semana. Para conservarlas, toca Compartir, luego Añadir a pantalla de inicio, y juega desde ahí.
keeping-home-screen-copy = Safari puede borrar tus partidas si no vuelves en una semana. Guarda una copia, toca Compartir, luego Añadir a pantalla de inicio, y carga allí la copia.
keeping-copy = Este navegador no promete conservar tus partidas. Añade Redpeg a la pantalla de inicio o guarda una copia.
keeping-save = Guardar una copia
keeping-other-folder = Este dispositivo tiene partidas del Redpeg de { $folder }.
keeping-bring = Traerlas aquí

## The static site: running the game in the browser

worker-failed = Redpeg no pudo arrancar. Comprueba que haya internet e inténtalo otra vez.
worker-one-device = Este Redpeg funciona en un solo dispositivo y no puede conectarse con otro.
worker-error-unexpected = Algo falló dentro de Redpeg. Inténtalo otra vez.
