### Redpeg in Russian. Model-made, and not yet checked by native speakers.
###
### It says «ты», and gives no player a gender: it uses the present tense or a noun. The calls «Ранил»
### and «Убил» are fixed words, said to anyone. A $name stays in the nominative, or follows «игрока».
###
### miss, hit, sunk: мимо, ранил, убил     a miss: промах     a hit: попадание     to sink: потопить
### square: клетка     row: ряд     column: столбец     a ship's hole: палуба     peg: фишка
### target grid: поле соперника     ocean grid: твоё поле     shot: выстрел     turn: ход
### a game played: партия, игра     round: раунд     to call: называть     Call your shots: Игра вслух
### coach: тренер     hint: подсказка     review: разбор     record: запись     skill: мастерство
### odds: шансы     layout: расстановка     solver: расчёт шансов     par: норма
###
### A ship's forms are the cases "nom", "gen", "acc" and "ins", then "Nom" (to start a sentence) and
### "gender". A computer player's are "gen", "dat", "acc" and "ins". In a plural, "other" is for "many".

## The language

language-name = Русский
language-locale = ru
row-letters = АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ
row-letters-spoken = А Бэ Вэ Гэ Дэ Е Жэ Зэ И Ка Эль Эм Эн О Пэ Эр Эс Тэ У Эф Ха Цэ Че Ша Ща Э

## Ships. A twin's number follows its name: "Cruiser 2".

ship-carrier =
    { $form ->
       *[name] Авианосец
        [Nom] Авианосец
        [nom] авианосец
        [gen] авианосца
        [acc] авианосец
        [ins] авианосцем
        [gender] m
    }
ship-battleship =
    { $form ->
       *[name] Линкор
        [Nom] Линкор
        [nom] линкор
        [gen] линкора
        [acc] линкор
        [ins] линкором
        [gender] m
    }
ship-cruiser =
    { $form ->
       *[name] Крейсер
        [Nom] Крейсер
        [nom] крейсер
        [gen] крейсера
        [acc] крейсер
        [ins] крейсером
        [gender] m
    }
ship-destroyer =
    { $form ->
       *[name] Эсминец
        [Nom] Эсминец
        [nom] эсминец
        [gen] эсминца
        [acc] эсминец
        [ins] эсминцем
        [gender] m
    }
ship-submarine =
    { $form ->
       *[name] Подлодка
        [Nom] Подлодка
        [nom] подлодка
        [gen] подлодки
        [acc] подлодку
        [ins] подлодкой
        [gender] f
    }
ship-patrol-boat =
    { $form ->
       *[name] Сторожевик
        [Nom] Сторожевик
        [nom] сторожевик
        [gen] сторожевика
        [acc] сторожевик
        [ins] сторожевиком
        [gender] m
    }
ship-boat =
    { $form ->
       *[name] Катер
        [Nom] Катер
        [nom] катер
        [gen] катера
        [acc] катер
        [ins] катером
        [gender] m
    }
ship-ship =
    { $form ->
       *[name] Корабль
        [Nom] Корабль
        [nom] корабль
        [gen] корабля
        [acc] корабль
        [ins] кораблём
        [gender] m
    }
own-ship =
    { $form ->
       *[name] { $name }
        [Nom] Корабль «{ $name }»
        [nom] корабль «{ $name }»
        [gen] корабля «{ $name }»
        [acc] корабль «{ $name }»
        [ins] кораблём «{ $name }»
        [gender] m
    }

## The games and the computer players

preset-classic = Классика
preset-classic-summary = Один выстрел за ход. При попадании тебе называют корабль.
preset-quick = Быстрая игра
preset-quick-summary = Маленькое поле и три корабля.
preset-salvo = Залп
preset-salvo-summary = Сколько твоих кораблей на плаву, столько и выстрелов.
preset-hard-salvo = Трудный залп
preset-hard-salvo-summary = Как «Залп», но корабль называют, только когда он потоплен.
preset-classic-1990 = Классика 1990
preset-classic-1990-summary = «Классика» со старыми названиями кораблей.
preset-sea-battle = Морской бой
preset-sea-battle-summary = Десять кораблей не касаются друг друга. За попадание — ещё выстрел.
preset-schiffe-versenken = Немецкий вариант
preset-schiffe-versenken-summary = Десять больших кораблей не касаются друг друга. Так играют в Германии.
house-rules = Свои правила

bot-cadet =
    { $form ->
       *[name] Юнга
        [gen] Юнги
        [dat] Юнге
        [acc] Юнгу
        [ins] Юнгой
    }
bot-cadet-summary = Ещё учится. Хорош для первой игры.
bot-sailor =
    { $form ->
       *[name] Матрос
        [gen] Матроса
        [dat] Матросу
        [acc] Матроса
        [ins] Матросом
    }
bot-sailor-summary = Ищет тут и там, а раненых добивает.
bot-captain =
    { $form ->
       *[name] Капитан
        [gen] Капитана
        [dat] Капитану
        [acc] Капитана
        [ins] Капитаном
    }
bot-captain-summary = Ищет по плану и редко стреляет зря.
bot-admiral =
    { $form ->
       *[name] Адмирал
        [gen] Адмирала
        [dat] Адмиралу
        [acc] Адмирала
        [ins] Адмиралом
    }
bot-admiral-summary = Точно знает шансы и хорошо прячется.
bot-nemesis =
    { $form ->
       *[name] Немезида
        [gen] Немезиды
        [dat] Немезиде
        [acc] Немезиду
        [ins] Немезидой
    }
bot-nemesis-summary = От игры к игре изучает твои привычки.

## What is called aloud. $result is miss, hit or sunk.

answer =
    { $result ->
        [miss] Мимо.
        [hit] Ранил.
       *[sunk] Убил.
    }
answer-with-ship =
    { $result ->
        [hit] Ранил. { $ship }.
       *[sunk] Убил. { $ship }.
    }
call = { $square }. { $answer }

## Reactions

reaction-hello = Привет!
reaction-good-luck = Удачи!
reaction-good-shot = Метко!
reaction-so-close = Почти!
reaction-oh-no = Ой-ой!
reaction-good-game = Хорошая игра!

## Refused moves

error-game-over = Игра окончена.
error-not-started = Игра начнётся, когда оба флота будут расставлены.
error-not-your-turn = Сейчас не твой ход.
error-fleet-confirmed = Твой флот уже утверждён, двигать его нельзя.
error-hints-off = Эта игра идёт без подсказок.
error-spectator = Зритель может только смотреть.
error-unknown-reaction = Реакции { $given } нет. Выбери { OR($choices) }.
error-claim-untimed = В этой игре время не ограничено, поэтому забрать победу нельзя.
error-claim-not-waiting = Забрать победу можно, только пока ты ждёшь соперника, а его нет в игре.
error-claim-too-soon = У соперника ещё { $seconds } с, чтобы вернуться.
error-claim-no-clock = Забрать победу можно, только пока идут часы соперника.
error-claim-time-left = У соперника ещё { $seconds } с на ход.
error-turn-played = Тот ход уже сыгран, поэтому выстрел не сделан.
error-new-round = Уже начался новый раунд, поэтому ничего не изменилось.
error-just-joined = { $name } теперь в игре, поэтому ничего не изменилось.
error-rematch-deleted = Соперник удалил эту игру. Начни новую.
error-rematch-not-yet = Реванш возможен только после конца этой игры.
error-rematch-cancelled = Эта игра отменена. Начни новую.
error-last-round = Это был раунд { $round }, последний. Начни новую игру.
error-no-such-round = В этой игре есть раунды от 1 до { $last }.
error-record-not-yet = В записи видны оба флота, поэтому она появится после игры.
error-no-record = Эта игра закончилась, не начавшись, поэтому записи нет.
error-moved-on = Игра уже ушла вперёд — может быть, в другом окне. Посмотри ещё раз.
error-most-moves =
    { $count ->
        [one] В игре может быть не больше { $count } хода.
        [few] В игре может быть не больше { $count } ходов.
       *[other] В игре может быть не больше { $count } ходов.
    }

## A game's rules, one sentence each

rules-fleet-and-grid =
    { $count ->
        [one] У каждого { $count } корабль, поле { $rows } на { $columns }.
        [few] У каждого { $count } корабля, поле { $rows } на { $columns }.
       *[other] У каждого { $count } кораблей, поле { $rows } на { $columns }.
    }
rules-one-shot = Один выстрел за ход.
rules-salvo = За ход столько выстрелов, сколько твоих кораблей на плаву.
rules-fixed-salvo =
    { $count ->
        [one] { $count } выстрел за ход.
        [few] { $count } выстрела за ход.
       *[other] { $count } выстрелов за ход.
    }
rules-extra-shot = За попадание — ещё выстрел.
rules-announce =
    { $announce ->
        [ship] При каждом попадании называют корабль.
        [sunk] Корабль называют, только когда он потоплен.
        [unnamed] Говорят «убил», но корабль не называют.
       *[none] Отвечают только «ранил» или «мимо».
    }
rules-no-touching = Кораблям нельзя касаться даже углами.
rules-corners = Кораблям можно касаться углами, но не сторонами.
rules-hints = Подсказки разрешены.
rules-no-hints = Без подсказок.
bonus-rule =
    { $count ->
        [1] { $name }: бонус после каждого выстрела.
        [one] { $name }: бонус за каждый { $count } выстрел.
        [few] { $name }: бонус за каждые { $count } выстрела.
       *[other] { $name }: бонус за каждые { $count } выстрелов.
    }
bonus-now = { $name }: бонусный выстрел!
bonus-shot = Бонусный выстрел
bonus-none = Без бонусных выстрелов.
rules-turn-seconds =
    { $unit ->
        [day]
            { $count ->
                [one] Если думать над ходом дольше { $count } дня, можно проиграть.
                [few] Если думать над ходом дольше { $count } дней, можно проиграть.
               *[other] Если думать над ходом дольше { $count } дней, можно проиграть.
            }
        [hour]
            { $count ->
                [one] Если думать над ходом дольше { $count } часа, можно проиграть.
                [few] Если думать над ходом дольше { $count } часов, можно проиграть.
               *[other] Если думать над ходом дольше { $count } часов, можно проиграть.
            }
        [minute]
            { $count ->
                [one] Если думать над ходом дольше { $count } минуты, можно проиграть.
                [few] Если думать над ходом дольше { $count } минут, можно проиграть.
               *[other] Если думать над ходом дольше { $count } минут, можно проиграть.
            }
       *[second]
            { $count ->
                [one] Если думать над ходом дольше { $count } секунды, можно проиграть.
                [few] Если думать над ходом дольше { $count } секунд, можно проиграть.
               *[other] Если думать над ходом дольше { $count } секунд, можно проиграть.
            }
    }
rules-claim-after =
    { $unit ->
        [day]
            { $count ->
                [one] Если уйти на { $count } день, можно проиграть.
                [few] Если уйти на { $count } дня, можно проиграть.
               *[other] Если уйти на { $count } дней, можно проиграть.
            }
        [hour]
            { $count ->
                [one] Если уйти на { $count } час, можно проиграть.
                [few] Если уйти на { $count } часа, можно проиграть.
               *[other] Если уйти на { $count } часов, можно проиграть.
            }
        [minute]
            { $count ->
                [one] Если уйти на { $count } минуту, можно проиграть.
                [few] Если уйти на { $count } минуты, можно проиграть.
               *[other] Если уйти на { $count } минут, можно проиграть.
            }
       *[second]
            { $count ->
                [one] Если уйти на { $count } секунду, можно проиграть.
                [few] Если уйти на { $count } секунды, можно проиграть.
               *[other] Если уйти на { $count } секунд, можно проиграть.
            }
    }

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Твой ход
        [bot] Ходит { $bot }
       *[other] Ходит { $name }
    }
turn-theirs = Ход соперника
turn-aloud = { turn }.
turn-salvo-aloud =
    { $count ->
        [one] { turn }. { $count } выстрел.
        [few] { turn }. { $count } выстрела.
       *[other] { turn }. { $count } выстрелов.
    }
turn-shots-left =
    { $count ->
        [one] Ещё { $count } выстрел
        [few] Ещё { $count } выстрела
       *[other] Ещё { $count } выстрелов
    }
result-won =
    { $who ->
        [you] Твоя победа
        [bot] Побеждает { $bot }
       *[other] Побеждает { $name }
    }
result-won-cheer = { result-won }!
result-called-off = Игра отменена
result-game-over = Игра окончена
result-nobody-joined = Никто не присоединился.
result-resigned =
    { $who ->
        [you] Ты сдаёшься.
        [bot] { $bot } сдаётся.
       *[other] { $name } сдаётся.
    }
result-claimed =
    { $who ->
        [you] Твоё время вышло.
       *[other] У игрока { $name } вышло время.
    }
result-sunk =
    { $who ->
        [you] Весь твой флот потоплен.
        [bot] Весь флот { FORM($bot, "gen") } потоплен.
       *[other] { $name } теряет весь флот.
    }
result-last-call = Последний выстрел: { $call }
result-score = Победы
result-winner = Победитель
result-fleet =
    { $who ->
        [you] Твой флот
        [bot] Флот { FORM($bot, "gen") }
       *[other] Флот: { $name }
    }
result-shots =
    { $who ->
        [you] Твои выстрелы
        [bot] Выстрелы { FORM($bot, "gen") }
       *[other] Выстрелы: { $name }
    }
result-hits = Попадания
result-accuracy = Меткость
result-percent = { $percent }%
result-review = Разбор
result-record = Запись
result-more = Все выстрелы и другое

rematch-offer = Реванш
rematch-even = Уравнять шансы
rematch-offered = Реванш предложен
rematch-withdraw = Отозвать
rematch-waiting = Ждём, когда { $name } согласится.
rematch-wanted = { $name } хочет реванш.
rematch-accept = Принять реванш
rematch-decline = Нет, спасибо

rematch-declined = { $name } отказывается от реванша.
rematch-deleted = { $name } больше не вернётся в эту игру.

round-number = Раунд { $round }
round-earlier = Прошлые раунды
round-back = Назад к игре

## A game in the page

game-you = Ты
game-said-by = { $name }: { $words }
game-heading-aloud = { $heading }. { $text }
game-no-seat = Этот браузер не участвует в той игре.
game-whose = Здесь играет { $name }
game-no-shots = Выстрелов пока нет
game-sunk-earlier = Потоплено: { $ships }.
game-sunk-earlier-count =
    { $count ->
        [one] Потоплен { $count } корабль.
        [few] Потоплено { $count } корабля.
       *[other] Потоплено { $count } кораблей.
    }
game-log = Все выстрелы, сначала новые
game-enlarge = Увеличить: { $grid }
game-rules = Правила: { $game }
game-react = Отправить реакцию
game-react-title = Скажи что-нибудь

resign-button = Сдаться
resign-title = Сдаёшься?
resign-detail =
    { $who ->
        [bot] Победит { $bot }.
       *[other] Победит { $name }.
    }
resign-yes = Да, сдаюсь
resign-no = Играть дальше
resign-call-off = Отменить
resign-call-off-title = Отменить эту игру?
resign-call-off-detail = Ссылка перестанет работать.
resign-call-off-yes = Да, отменить

presence-watching = Ты зритель
presence-warming-up = { $bot } разминается. В первый раз нужно чуть подождать
presence-here = { $name } здесь
presence-away = { $name } не в игре
presence-claim-in =
    { $unit ->
        [day]
            { $count ->
                [one] { presence-away }. Забрать победу можно через { $count } день
                [few] { presence-away }. Забрать победу можно через { $count } дня
               *[other] { presence-away }. Забрать победу можно через { $count } дней
            }
        [hour]
            { $count ->
                [one] { presence-away }. Забрать победу можно через { $count } час
                [few] { presence-away }. Забрать победу можно через { $count } часа
               *[other] { presence-away }. Забрать победу можно через { $count } часов
            }
        [minute]
            { $count ->
                [one] { presence-away }. Забрать победу можно через { $count } минуту
                [few] { presence-away }. Забрать победу можно через { $count } минуты
               *[other] { presence-away }. Забрать победу можно через { $count } минут
            }
       *[second]
            { $count ->
                [one] { presence-away }. Забрать победу можно через { $count } секунду
                [few] { presence-away }. Забрать победу можно через { $count } секунды
               *[other] { presence-away }. Забрать победу можно через { $count } секунд
            }
    }
presence-claim = Забрать победу

clock-yours = Твоё время: { $time }
clock-theirs = Время игрока { $name }: { $time }
clock-theirs-away = { $name } не в игре. Время на ход: { $time }
clock-yours-up = Твоё время вышло. Ходи, а то { $name } может забрать победу
clock-theirs-up = У игрока { $name } вышло время
clock-not-started = { $name } не в игре. Когда вернётся, пойдут часы

## Grids and lists of ships

board-target = Поле соперника
board-target-note = Стреляй сюда
board-ocean = Твоё поле
board-watched =
    { $who ->
        [you] Твоё поле
        [bot] Поле { FORM($bot, "gen") }
       *[other] Поле: { $name }
    }
board-ships =
    { $who ->
        [you] Твои корабли
        [bot] Корабли { FORM($bot, "gen") }
       *[other] Корабли: { $name }
    }
board-their-ships = Корабли соперника
board-zoom = Крупнее или мельче
board-square-ship = { $square }. { $ship }
board-square-ship-answer = { $square }. { $ship }. { $answer }
board-square-chance = { $square }. Шанс { $percent }%
board-square-water = { $square }. Вода рядом с потопленным кораблём
board-ship-nameless = Корабль
board-ship =
    { $length ->
        [one] { $ship }, { $length } клетка
        [few] { $ship }, { $length } клетки
       *[other] { $ship }, { $length } клеток
    }
board-ship-hit =
    { $hits ->
        [one] { board-ship }, { $hits } попадание
        [few] { board-ship }, { $hits } попадания
       *[other] { board-ship }, { $hits } попаданий
    }
board-ship-sunk =
    { FORM($ship, "gender") ->
        [f] { board-ship }, потоплена
       *[m] { board-ship }, потоплен
    }
board-sunk-count = Потоплено { $count } из { $total }
board-sinkings-untold = «Убил» не говорят
fire-water = { $square } рядом с потопленным кораблём, там только вода. Выбери другую клетку.

## Firing, and the hint

fire-at = Огонь по { $square }
fire-pick = Выбери клетку
fire-pick-first = Сначала выбери клетку на поле соперника.
fire-sending = Выстрел…
fire-already-tried = По { $square } уже был выстрел: { $answer } Выбери другую клетку.
fire-aiming = Прицел на { $square }. Выбери её ещё раз, чтобы выстрелить.
fire-aiming-held = Прицел на { $square }. { $reason }
fire-type = Введи клетку
fire-call = Огонь

hint-card-ask = Подсказка
hint-card-hide = Скрыть подсказку
hint-card-try = Попробуй { $square }
hint-card-wait = Минутку
hint-card-warming-up = Тренер разминается. Подсказка скоро будет.
hint-card-key = Числа — шанс попасть, в %.
hint-card-key-estimated = Числа — шанс попасть, в %, плюс-минус { $points }.
hint-card-key-rough = Цвет показывает шансы лишь примерно.

## Names, squares and answers

error-name-not-text = Имя должно быть текстом, а не { $text }.
error-name-length = Знаков в имени должно быть от 1 до { $most }, а в { $text } их { $count }.
error-name-unprintable = В имени { $text } есть знак, который нельзя показать.
error-not-a-square = { $text } — не клетка. Нужны буква и число, например { SQUARE("D-4") }.
error-foreign-letter = { $text } — буква другого алфавита, хотя может выглядеть так же. Ряды здесь такие: { SQUARE("A") }, { SQUARE("B") }, { SQUARE("C") }, { SQUARE("D") } и так далее.
error-off-grid = { $square } за краем поля: оно идёт от { SQUARE("A-1") } до { $last_square }.
error-already-fired =
    { $result ->
        [hit] По { $square } уже был твой выстрел. Там попадание.
       *[miss] По { $square } уже был твой выстрел. Там промах.
    }
error-unknown-ship = Корабля { $text } нет. Во флоте есть { $ships }.
error-unknown-bot = Встроенного бота { $text } нет. Выбери { OR($bots) }.
error-not-a-report = В сообщении о выстреле нужны клетка и результат, а не { $text }.
error-not-a-result = Результат — это { OR($results) }, а не { $text }.
error-miss-names-ship = На { $square } промах, поэтому корабль называть нельзя.
error-sinking-told = На { $square } сказано «убил», но по этим правилам (announce = "none") отвечают только «ранил» или «мимо».
error-ship-named =
    { $result ->
        [sunk] В ответе «убил» на { $square } назван корабль, но по этим правилам (announce = "{ $announce }") его не называют.
       *[hit] В ответе «ранил» на { $square } назван корабль, но по этим правилам (announce = "{ $announce }") его не называют.
    }
error-ship-unnamed =
    { $result ->
        [sunk] По этим правилам (announce = "{ $announce }") в ответе «убил» на { $square } нужно назвать корабль.
       *[hit] По этим правилам (announce = "{ $announce }") в ответе «ранил» на { $square } нужно назвать корабль.
    }
diagram-key = { $ship_mark } корабль   { $hit_mark } попадание   { $miss_mark } промах
diagram-water-key = { $water_mark } вода рядом с потопленным кораблём

## Rules that cannot be played

error-not-rules = Правила задаются названием готовой игры или объектом, а не { $text }.
error-unknown-preset = Готовой игры { $text } нет. Выбери { OR($presets) }.
error-unknown-rule = Правила { $text } нет. Есть правила { $rules }.
error-rule-switch = Значение { $rule } должно быть true или false, а не { $text }.
error-rule-number = Значение { $rule } должно быть целым числом от { $least } до { $most }, а не { $text }.
error-rule-announce = Значение announce должно быть { OR($choices) }, а не { $text }.
error-rule-ships = В ships нужен список кораблей, числом от 1 до { $most }.
error-salvo-unannounced = salvo нельзя сочетать с announce = "none": при залпах всегда говорят «убил».
error-salvo-shots = Значение salvo_shots должно быть "afloat" или целым числом от { $least } до { $most }, а не { $text }.
error-salvo-shots-alone = Для salvo_shots нужно salvo = true.
error-corners-touching = Для corners = true нужно touching = false.
error-no-fit = Эти корабли не удаётся расставить на поле { $rows } на { $columns }. Увеличь поле, убери часть кораблей или сделай их короче.
error-no-fit-apart = Эти корабли не удаётся расставить без касаний на поле { $rows } на { $columns }. Увеличь поле, убери часть кораблей или сделай их короче.
error-bonus = Для бонусных выстрелов нужно целое число от 0 до { $most } для каждого из двух игроков, а не { $text }.
error-ship-entry = Кораблю { $number } нужны название и длина, а не { $text }.
error-ship-unknown-key = У корабля { $number } неизвестный ключ { $text }.
error-ship-missing-key =
    { $key ->
        [name] У корабля { $number } нет названия.
       *[length] У корабля { $number } не указана длина.
    }
error-ship-name-empty = Для названия корабля { $number } мало одного только { $text }.
error-ship-name-twice = Два корабля называются { $text }. Каждому нужно своё название.
error-ship-length = Длина { FORM($ship, "gen") } должна быть целым числом от 1 до { $most }, а не { $text }.

## Fleets that the rules do not allow

error-not-a-fleet = Во флоте указывают оба конца каждого корабля, например { "{" }"Carrier": "A-1 A-5"{ "}" }.
error-ships-missing = Во флоте не хватает { FORM($ships, "gen") }.
error-placed-twice =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } поставлена дважды.
       *[m] { FORM($ship, "Nom") } поставлен дважды.
    }
error-overlap = { FORM($ship, "Nom") } налезает на { FORM($other_ship, "acc") } в клетке { $square }.
error-touching = { FORM($ship, "Nom") } касается { FORM($other_ship, "gen") }. В этой игре кораблям нельзя касаться даже углами.
error-side-by-side = { FORM($ship, "Nom") } касается { FORM($other_ship, "gen") }. В этой игре кораблям можно касаться только углами.
error-needs-ends = Для { FORM($ship, "gen") } нужны оба конца, например «{ SQUARE("A-1") } { SQUARE("A-5") }», а не { $text }.
error-over-edge = { FORM($ship, "Nom") } выходит за край: { $cause }
error-diagonal = { FORM($ship, "Nom") } стоит наискосок. Нужно ставить прямо, вдоль ряда или столбца.
error-bent = { FORM($ship, "Nom") } изгибается или стоит наискосок. Нужно ставить прямо, вдоль ряда или столбца.
error-wrong-length =
    { $length ->
        [one] Длина { FORM($ship, "gen") } — { $length } клетка, а от { $first_square } до { $last_square } выходит { $count }.
        [few] Длина { FORM($ship, "gen") } — { $length } клетки, а от { $first_square } до { $last_square } выходит { $count }.
       *[other] Длина { FORM($ship, "gen") } — { $length } клеток, а от { $first_square } до { $last_square } выходит { $count }.
    }
error-gap = У { FORM($ship, "gen") } клетка пропущена или указана дважды. Укажи только два конца.

## The computer players that only the terminal and the arena offer

bot-random-summary = Стреляет куда попало.
bot-density-summary = Считает места для каждого корабля отдельно.
bot-greedy-summary = Стреляет в самую вероятную клетку, по точным шансам.
bot-sharpshooter-summary = Меньше всех выстрелов на случайный флот.
