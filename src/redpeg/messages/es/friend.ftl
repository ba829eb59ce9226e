## Opening and joining a game

error-no-game = Esa partida no existe. Puede que se haya borrado o que falte parte del enlace.
error-bad-token = Ese enlace no abre esta partida. Puede que le falte una parte.
error-bad-code = Ese código está mal o ya no vale. Pídelo otra vez.
error-bad-invite = Esa invitación no abre esta partida. Puede que falte parte del enlace.
error-seat-taken = Alguien ya se unió a esta partida.
error-cancelled = Esta partida se canceló.
error-damaged = Esta partida está dañada y no se puede abrir. Esto no afecta a las demás.
error-word-short =
    { $count ->
        [one] La palabra secreta debe tener al menos { $count } letra.
       *[other] La palabra secreta debe tener al menos { $count } letras.
    }
error-word-is-name = El nombre de un jugador es demasiado fácil de adivinar. Elige otra palabra secreta.
error-word-easy = Esa palabra secreta es demasiado fácil de adivinar. Prueba con dos palabras juntas.
error-word-same = Esa es la palabra secreta de antes. Elige una nueva.
error-word-not-here = La palabra secreta solo se puede cambiar en la aplicación o el navegador donde empezaste.
error-shut-out = La palabra secreta ha cambiado. Abre otra vez el enlace de la partida y escribe la nueva.
error-no-word = Ese jugador no tiene palabra secreta.
error-wrong-word = Esa no es la palabra secreta de ese jugador.
error-word-minutes =
    { $count ->
        [one] Demasiados intentos fallidos. La palabra correcta volverá a valer en { $count } minuto.
       *[other] Demasiados intentos fallidos. La palabra correcta volverá a valer en { $count } minutos.
    }
error-word-hours =
    { $count ->
        [one] Demasiados intentos fallidos. La palabra correcta volverá a valer en { $count } hora.
       *[other] Demasiados intentos fallidos. La palabra correcta volverá a valer en { $count } horas.
    }
error-too-new = Esta partida se guardó con un Redpeg más nuevo. Actualiza Redpeg para abrirla.

## Letting in a friend on the home network, or in another town

lan-title = Primero, deja entrar a tu amigo
lan-why = Ahora solo este equipo puede entrar en Redpeg.
lan-warning = Cualquiera que esté en esta red wifi podrá usar Redpeg y podría espiar tus partidas. Ábrelo solo en una red de confianza.
lan-open = Abrir a la red de mi casa
lan-opened = Redpeg está abierto a la red de tu casa.
lan-is-open = Abierto a la red de tu casa en { $address }, hasta que lo cierres o detengas Redpeg.
lan-close = Volver a cerrarlo
lan-closed = Redpeg está cerrado a otros dispositivos. Tus partidas siguen guardadas.
lan-trouble = ¿Tu amigo no puede conectarse?
lan-trouble-check = Tiene que estar en la misma red wifi, no en una de invitados ni con datos móviles. Si el firewall de este equipo pregunta, da permiso a Redpeg o a Python.
lan-trouble-others = Este equipo está en más de una red. Prueba con otra y envía un enlace nuevo.
lan-use = Cambiar a { $address }
lan-no-network = Este equipo no está en esa red. Conéctalo al wifi e inténtalo otra vez.
lan-cannot-open = Redpeg no puede abrirse en { $address }. Puede que otro programa esté usando su puerto. Cierra ese programa e inténtalo otra vez.
lan-ask = Para abrirlo a la red de tu casa, pide a quien inició Redpeg que lo detenga y lo inicie de nuevo con { $command }. Tus partidas seguirán guardadas.
town-title = ¿Tu amigo está en otra ciudad?
town-call = Llama por teléfono, y que cada uno elija «{ $link }». No hay que configurar nada.
town-host = O un adulto puede poner Redpeg en internet, o en una red privada (una VPN) para los dos. Así los enlaces funcionan desde cualquier lugar. Se explica en «Hosting», en el manual de Redpeg (en inglés).

## Joining a friend's game

join-title = Unirse con un código
join-code = El código que ve tu amigo
join-find = Buscar la partida
join-closed = Alguien ya se unió a la partida de { $name }. Si juegas en ella, puedes volver a entrar.
join-cancelled = { $name } canceló esta partida. Pide otra invitación.
join-invitation = { $name } te invita a jugar
join-first =
    { $first ->
        [me] Empiezas tú.
        [opponent] Empieza { $name }.
       *[random] Se decide al azar quién empieza.
    }
join-fleet = La flota
join-button = Unirme a la partida

word-new = Una palabra secreta, por si tienes que volver a entrar
word-optional = Si quieres
word-about = Con ella, el enlace de esta partida te deja volver desde cualquier teléfono o equipo. Elige una que tu amigo no pueda adivinar y que no sea una contraseña de verdad.
word-set = Poner palabra secreta
word-change = Cambiar palabra secreta
word-shuts-out = Con una palabra nueva, quedan fuera los dispositivos que entraron con la anterior.
word-save = Guardar
word-saved = Ya tienes palabra secreta.
word-not-saved = El servidor no respondió, así que puede que tu palabra secreta no esté guardada.
word-empty = Primero escribe una palabra secreta.
word-title = Vuelve a tu partida
word-who = ¿Quién eres?
word-who-first = Primero elige quién eres.
word-guest = Me invitaron
word-host = Yo creé la partida
word-yours = Tu palabra secreta
word-none = ¿No tienes palabra secreta? Abre otra vez el enlace en la aplicación o el navegador donde empezaste. Allí, elige «{ word-set }» o «{ link-move }».
word-wait-less = Para esperar menos, pide a tu amigo que elija «{ link-back }».
word-submit = Volver a entrar
arrival-title = Ha entrado otro dispositivo
arrival-detail = Alguien escribió tu palabra secreta ({ $time }). Puede ver tus barcos y jugar en tu lugar.
arrival-mine = Fui yo
arrival-shut-out = Dejarlo fuera

## Inviting, waiting and sharing

invite-title = Invita a tu amigo
invite-link = Envía este enlace
invite-local-link = O abre este enlace en otro navegador de este equipo.
invite-code = O dicta este código
invite-code-how = Tiene que abrir { $host } y elegir «{ join-title }».
invite-place-ships = Ir colocando mis barcos
invite-show = Invitación
invite-ready = Tus barcos están listos. La partida empieza cuando lo estén los de tu amigo.
invite-joined = { $name } se unió.
invite-friend = Tu amigo

waiting-title = Tus barcos están listos
waiting-for = Esperando a que { $name } esconda los suyos.
waiting-spectator-title = La partida empieza pronto
waiting-spectator = Los jugadores están escondiendo sus barcos.
watch-score = Victorias: { $score }
clock-waits = Sin conexión. El reloj espera mientras el servidor está apagado
clock-up = Se acabó tu tiempo

link-copy = Copiar
link-copied = Copiado
link-selected = Seleccionado
link-qr-code = Código QR del enlace
link-watch = Enlace para mirar
link-watch-title = Deja que otros miren
link-watch-about = Quien tenga este enlace verá cada disparo, pero ningún barco hasta el final.
link-move = Otro dispositivo
link-move-title = Pasar a otro dispositivo
link-move-about = No lo compartas. Quien lo abra verá tus barcos y jugará en tu lugar.
link-private = Enlace privado
link-back = Ayudar a mi amigo a volver
link-back-about = Con esto y su propia palabra secreta, { $name } puede volver desde cualquier dispositivo.

cover-pass = Pásaselo a { $name }
cover-place = Hora de esconder tus barcos. ¡No mires, { $name }!
cover-fire = Te toca disparar. ¡No mires, { $name }!
cover-lift = Soy { $name }
