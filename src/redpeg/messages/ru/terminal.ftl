## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, "bot" for the computer player $bot, and otherwise "other".

terminal-title = { $game }, соперник — { $name }
terminal-title-bot = { $game } против { FORM($bot, "gen") }
terminal-title-shared = { $game }, играют { $name } и { $other_name }
terminal-unnamed-friend = Друг
terminal-full-stop = { $words }.
terminal-label = { $label }:

# No word is a single letter: «д» and «н» are rows.
terminal-typed =
    { $command ->
        [help] помощь, справка
        [quit] выход, выйти
        [menu] меню
        [yes] да, ок
        [no] нет
        [resume] продолжить
        [new] новая, новая игра
        [forget] забыть, забудь
        [ready] готово, готов, готова
        [shuffle] наугад, перемешать
        [rotate] поворот, повернуть
        [next] следующий, дальше, ещё
        [previous] предыдущий
        [across] вправо, вбок
        [down] вниз
        [fire] огонь, огонь по, выстрел, пли
        [hint] подсказка, подскажи
        [resign] сдаться, сдаюсь
        [rematch] реванш
        [save] сохранить
        [say] сказать, скажи
        [claim] забрать, забрать победу
        [delete] удалить
        [hits] попадания, раненые
        [row] ряд, строка
        [column] столбец
        [look] клетка, смотреть
        [ships] корабли
        [fleet] флот
        [last] последние, последний
        [log] журнал
        [grid] поле, поля
        [rules] правила
        [score] счёт
        [review] разбор
        [bonus] бонус
       *[record] запись
    }

## The terminal: turns and results

terminal-place = Расставь флот.
terminal-place-named = { $name }, расставь флот.
terminal-fire-at = Огонь по:
terminal-bonus-now = Бонусный выстрел!
terminal-bonus-offered = В реванше — { $bonus }
terminal-bonus-evener = Чтобы уравнять силы в реванше, введи «бонус { $number }». { $bonus }
terminal-bonus-option = { $number }. { $bonus }
terminal-bonus-pick = Для реванша введи «бонус» и номер от 1 до { $count }. Просто «бонус» покажет список.
terminal-hint = { $advice } Шанс: { $chance }.
terminal-hint-estimated = { $advice } Шанс: около { $chance }.
terminal-hint-progress = Тренер разминается: готово { $percent }%.
terminal-hint-rough = { $advice } Шансы известны слишком неточно, чтобы назвать число.
terminal-afloat =
    { $who ->
        [you] Твои корабли: на плаву { $count } из { $total }
       *[other] { $name }: на плаву { $count } из { $total }
    }
terminal-afloat-untold =
    { $who ->
        [bot] { $bot } не говорит «убил»
       *[other] { $name } не говорит «убил»
    }
terminal-forfeits = { $name }: техническое поражение
terminal-will-win =
    { $who ->
        [bot] Победит { $bot }.
       *[other] Победит { $name }.
    }
terminal-warming-up =
    { $who ->
        [bot] { $bot } разминается. В первый раз нужно чуть подождать.
       *[other] { $name } разминается. В первый раз нужно чуть подождать.
    }
terminal-tally =
    { $shots ->
        [0] { $name }: выстрелов не было.
        [one] { $name }: { $shots } выстрел, в цель — { $hits } ({ $share }).
        [few] { $name }: { $shots } выстрела, в цель — { $hits } ({ $share }).
       *[other] { $name }: { $shots } выстрелов, в цель — { $hits } ({ $share }).
    }
terminal-score =
    { $who ->
        [you] Ты — { $wins }, { $other_name } — { $other_wins }
       *[other] { $name } — { $wins }, { $other_name } — { $other_wins }
    }
terminal-score-line = Счёт: { $score }.
terminal-round-score = Раунд { $round }: { $score }
terminal-new-round = Раунд { $round }. { terminal-score-line }
terminal-saved = Запись сохранена в { $file }. Попробуй: redpeg review { $file }
terminal-reviewing = Тренер разбирает выстрелы.
terminal-review-shot = Выстрел { $number }, по { $square }:
terminal-review-more = Чтобы увидеть каждый выстрел, введи «сохранить» и запусти redpeg review с этим файлом.
terminal-game-kept = Игра сохранена. Чтобы продолжить, запусти redpeg play.

## The terminal: a friend on a server

terminal-invite-from = Приглашение от игрока { $name }
terminal-rematch-offered = Ты предлагаешь реванш.
terminal-claim-now = Уже можно забрать победу: введи «забрать».
terminal-reconnected = Связь снова есть.
terminal-rematch-declined = { $name } сейчас не хочет реванша.
terminal-opponent-deleted = { $name } удаляет эту игру, поэтому реванша не будет.
terminal-clock =
    { $who ->
        [you] На твой ход осталось: { $time }.
       *[other] На ход игрока { $name } осталось: { $time }.
    }
terminal-out-of-time = Твоё время вышло. Ходить ещё можно, пока { $name } не заберёт победу.
terminal-invite-code = Друг может войти с кодом { $code } по адресу { $address }
terminal-invite-link = Или отправь { $link }
terminal-invite-only-here = Адрес доступен только с этого компьютера. Чтобы это изменить, открой там «{ setup-friend }».
terminal-waiting-to-join = Ждём, когда войдёт друг.
terminal-delete-title = Удалить эту игру?
terminal-delete-for-good = Вернуть её будет нельзя.
terminal-delete-your-copy = Ты больше не сможешь её открыть. Она сотрётся, когда её удалите вы оба.
terminal-delete-resigns = { $name } победит, а ты больше не сможешь открыть эту игру.
terminal-delete-it = Удалить
terminal-deleted = Игра удалена.

## The terminal: games to resume. $title is terminal-title or terminal-invite-from.

terminal-bookmark =
    { $count ->
        [one] { $title }, после { $count } выстрела
        [few] { $title }, после { $count } выстрелов
       *[other] { $title }, после { $count } выстрелов
    }
terminal-bookmark-remote =
    { $count ->
        [one] { $title }, на { $address }, после { $count } выстрела
        [few] { $title }, на { $address }, после { $count } выстрелов
       *[other] { $title }, на { $address }, после { $count } выстрелов
    }
terminal-unfinished-game = Неоконченная игра { $number }: { $game }.
terminal-ask-resume = Введи «продолжить», «новая» или «забыть» (убрать эту игру).
terminal-pick-by-number = Чтобы выбрать игру, добавь её номер после «продолжить» или «забыть».
terminal-no-such-game = Игры с таким номером нет.
terminal-new-game-instead = Это новая игра. Неоконченная сохранена.
terminal-resumed = Игра продолжается с того же места.

## The terminal: the plain game, line by line

terminal-grid-size = Поле идёт от { SQUARE("A-1") } до { $last_square }.
terminal-type-help = Введи «помощь», чтобы узнать команды.
terminal-plain-help =
    { SQUARE("D-4") }: выстрел по этой клетке. Можно без дефиса и с маленькой буквы. Несколько клеток в строке — залп.
    подсказка: хорошая клетка и чем она хороша.
    попадания: твои попадания в корабли, которые ещё на плаву.
    ряд { SQUARE("D") }, столбец 4: твои фишки на этой линии. клетка { SQUARE("D-4") }: одна клетка.
    корабли: какие корабли на плаву у каждой стороны.
    флот: где стоят твои корабли и где они подбиты.
    последние: повторить последние выстрелы. журнал: все выстрелы.
    поле: рисунок обоих полей.
    правила, счёт.
    При расстановке: готово, наугад или корабль и его место, например { $ship } { SQUARE("A-1") } { $last_square }, { $ship } { SQUARE("A-1") } вниз или { $ship } { SQUARE("A-1") } вправо.
    С другом по сети: сказать метко, забрать (победу).
    С Немезидой: забыть меня.
    После игры: реванш, бонус (реванш с другими бонусными выстрелами), разбор, запись, сохранить (можно с именем файла).
    сдаться: признать поражение. удалить: стереть игру навсегда. выход: прерваться, игра сохранится.
terminal-shuffled = Твой флот, расставленный наугад:
terminal-ask-placing = Введи «готово», «наугад» или корабль и его место:
terminal-ready-first = Сначала расставь флот как хочешь и введи «готово».
terminal-pass-then-enter = Пусть за клавиатуру сядет { $name }. Потом нажми Enter.
terminal-ask-yes-or-no = { $question } Введи «да» или «нет»:
terminal-nothing-done = Игра осталась как была.
terminal-ask-after-game = Введи «реванш», «разбор», «сохранить» или «выход»:
terminal-ask-after-last-game = Введи «сохранить», «удалить» или «выход»:
terminal-fires =
    { $who ->
        [you] Ты стреляешь по { $square }. { $answer }
        [bot] { $bot } стреляет по { $square }. { $answer }
       *[other] { $name } стреляет по { $square }. { $answer }
    }
terminal-fires-bonus =
    { $who ->
        [you] Ты делаешь бонусный выстрел по { $square }. { $answer }
        [bot] { $bot } делает бонусный выстрел по { $square }. { $answer }
       *[other] { $name } делает бонусный выстрел по { $square }. { $answer }
    }
terminal-run = От { $first_square } до { $last_square }. { $answer }
terminal-not-tried = Выстрелов не было.
terminal-water = Вода рядом с потопленным кораблём.
terminal-no-live-hits = У тебя нет попаданий в корабли, которые ещё на плаву.
terminal-give-row = Укажи ряд от { $first } до { $last }.
terminal-give-column = Укажи столбец от { $first } до { $last }.
terminal-ships-afloat = { $ships }.
terminal-ship-at = { $ship }, { $square }.
terminal-ship-sunk = Корабль потоплен.
terminal-ship-hit-at = Подбито: { $squares }.

## The terminal: the full-screen game

terminal-opening = Открываем игру...
terminal-home-resume = Продолжить игру
terminal-home-opponent = Новая игра: с кем
terminal-home-shared = Друг рядом
terminal-home-shared-summary = Двое по очереди за этой клавиатурой.
terminal-home-own-bot = Твой собственный бот.
terminal-home-rules = Правила
terminal-home-bonus = Бонусные выстрелы
terminal-bonus-about = За каждые 4 выстрела — небольшая помощь, за 2 — побольше, за каждый — большая.
terminal-first-opponent = Соперник
terminal-home-start = Начать новую игру
terminal-forget-title = Забыть эту игру?
terminal-forget-it = Забыть
terminal-placing-help = Стрелки двигают золотой корабль. Или тяни корабль мышью, а ещё одним щелчком поверни. Или введи: { $ship } { SQUARE("A-1") } вниз
terminal-fleet-ready = Флот готов к плаванию.
terminal-cover-fired = Выстрелы: { $name }
terminal-cover-no-peeking = { $name }, не подглядывай!
terminal-cover-press-space = { $name }, нажми пробел, когда экран виден только тебе.
terminal-say-nothing = Esc — промолчать.

terminal-help-goal = Потопи все корабли соперника раньше, чем он твои.
terminal-help-back = Назад к игре
terminal-legend-miss = промах
terminal-legend-hit = попадание (или буква корабля)
terminal-legend-latest = последний выстрел по тебе
terminal-topic-aim = Прицел:
terminal-how-to-aim = Стрелки, мышь или введи клетку, например { SQUARE("D-4") }.
terminal-topic-fire = Огонь:
terminal-how-to-fire = Enter или щелчок. Золотая рамка показывает, кто под огнём.
terminal-topic-place = Флот:
terminal-how-to-place = Tab выбирает корабль, стрелки двигают, пробел поворачивает. Ещё можно тянуть его мышью, ввести для него клетку или ввести «{ $ship } { SQUARE("A-1") } { $last_square }».
terminal-topic-hint = Подсказка:
terminal-how-to-hint = Шанс найти корабль в каждой клетке, в процентах.
terminal-topic-type = Команды:
terminal-how-to-type = подсказка, наугад, поворот, готово, сдаться, реванш, бонус, разбор, сохранить, сказать, забрать, удалить, помощь, меню, выход.
terminal-topic-leave = Выход:
terminal-how-to-leave = Когда угодно. Игра сохранится, и её предложат в следующий раз.

## The terminal: the bottom line, where seven keys and what they do must fit in 80 columns

terminal-cap-enter = Enter
terminal-cap-tab = Tab
terminal-cap-space = Пробел
terminal-cap-escape = Esc
terminal-cap-delete = Del
terminal-key-next-box = Дальше
terminal-key-forget = Забыть игру
terminal-key-next-ship = Ещё
terminal-key-rotate = Поворот
terminal-key-fire = Огонь
terminal-key-say = Сказать
terminal-key-bonus = Бонус
terminal-key-save = Сохранить
terminal-key-uncover = Показать мои поля
terminal-key-help = Помощь
terminal-key-menu = Меню
terminal-key-quit = Выход

## The terminal: errors

terminal-error-command = { $typed } — не клетка и не команда. Помощь — F1.
terminal-error-plain-command = { $typed } — не клетка и не команда. Введи букву и число, например { SQUARE("D-4") }, или «помощь».
terminal-error-too-many =
    { $count ->
        [one] У тебя { $count } выстрел, а клеток больше. Выстрелы не сделаны.
        [few] У тебя { $count } выстрела, а клеток больше. Выстрелы не сделаны.
       *[other] У тебя { $count } выстрелов, а клеток больше. Выстрелы не сделаны.
    }
terminal-error-bonus-fixed = { $bonus } Это можно изменить в реванше.
terminal-error-overhang-across = Вправо от { $square } { FORM($ship, "nom") } выйдет за край.
terminal-error-overhang-down = Вниз от { $square } { FORM($ship, "nom") } выйдет за край.
terminal-error-not-placed = Флот не удалось расставить, поэтому выстрел не сделан.
terminal-error-placing-over = Это команда для расстановки, а в этом раунде она уже закончена.
terminal-error-no-friend = Сказать это некому: ты играешь не с другом по сети.
terminal-error-reaction = Введи «сказать», а потом { OR($choices) }.
terminal-error-cannot-write = Не удалось записать { $file }: { $cause }. Введи «сохранить» и другое имя.
terminal-error-no-bookmark = Если выйти, эту игру нельзя будет продолжить. Не удалось записать в { $file }: { $cause }.
terminal-error-file-name = Не удалось записать { $file }: это не имя файла. Введи «сохранить» и другое имя.
terminal-error-file-exists = Файл { $file } уже есть. Введи «сохранить» и другое имя.
terminal-error-game-gone = Этой игры больше нет.
terminal-error-opponent = { $cause } Для игры вдвоём за этой клавиатурой укажи human.
terminal-error-bot-missing = Боту из этой игры нужен файл { $file }, а его сейчас нет.
terminal-error-bad-bot = { $name } не может играть. { $cause }
terminal-error-link-with-options = У ссылки уже есть своя игра: убери --rules, --vs, --first, --seed, --bonus и --opponent-bonus.
terminal-error-server-with-options = На сервере играют с другом: убери --vs и --seed.
terminal-error-bad-address = Это не адрес сервера. Нужен адрес вроде 192.168.1.20:8765 или games.example.org.
terminal-error-code = Чтобы войти по коду, укажи его восемь букв и цифр и адрес, который друг видит рядом с ним, вот так: redpeg play KQ7M-3XTR --server 192.168.1.20:8765
terminal-error-watch-link = Это ссылка для зрителей. Открой её в браузере.
terminal-error-bad-link = Это не ссылка Redpeg. Возьми всю ссылку в кавычки, например "http://192.168.1.20:8765/#/join/...". Чтобы выбрать соперника, используй --vs.
terminal-error-unreachable = Нет связи с { $address }: { $cause }.
terminal-error-no-response = Нет связи с { $address }: сервер не ответил.
terminal-error-server-failed = Нет связи с { $address }: сервер ответил кодом { $status }.
terminal-error-older-server = На этом сервере старая версия Redpeg. Играй в браузере или попроси обновить сервер.
terminal-error-bad-server = Ответ сервера непонятен. По этому адресу точно сервер Redpeg?
