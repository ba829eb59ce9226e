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

## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = мимо, промах, промазал, промазала, промахнулся, промахнулась, не попал, не попала, вода, пусто
typed-hit = ранил, ранила, ранен, ранена, попал, попала, попадание, подбил, подбила, подбит, подбита
typed-sunk = убил, убила, убит, убита, потопил, потопила, потоплен, потоплена, утопил, утопила, уничтожен, уничтожена, ранил и убил, попал и убил, попал и потопил
typed-links = мой, моя, мою, в, и, ты
typed-turn = выстрел, ход, раунд
typed-yes = да, д, истина
typed-no = нет, н, ложь
typed-heading-square = клетка, координата, координаты, ячейка, позиция, поле, цель, выстрел
typed-heading-row = ряд, строка, буква
typed-heading-column = столбец, колонка, цифра, число
typed-heading-result = результат, ответ, итог, исход
typed-heading-ship = корабль, название корабля, судно
typed-heading-sunk = убит, убил, потоплен, потопил
typed-heading-player = игрок, стрелок, кто

## The games and the computer players

preset-classic = Классика
preset-classic-summary = Один выстрел за ход. При попадании тебе называют корабль.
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

## Opening and joining a game

error-no-game = Такой игры нет. Может быть, её удалили или ссылка неполная.
error-bad-token = Эта ссылка не открывает игру. Может быть, она неполная.
error-bad-code = Код неверный или устарел. Попроси его ещё раз.
error-bad-invite = Это приглашение не открывает игру. Может быть, ссылка неполная.
error-seat-taken = В эту игру уже кто-то вошёл.
error-cancelled = Эта игра отменена.
error-damaged = Эта игра повреждена и не открывается. Других игр это не касается.
error-word-short =
    { $count ->
        [one] В секретном слове должно быть не меньше { $count } буквы.
        [few] В секретном слове должно быть не меньше { $count } букв.
       *[other] В секретном слове должно быть не меньше { $count } букв.
    }
error-word-is-name = Имя игрока слишком легко угадать. Выбери другое секретное слово.
error-no-word = У этого игрока нет секретного слова, или его слишком часто вводили неверно.
error-wrong-word =
    { $count ->
        [0] Слово не то, и это была последняя попытка.
        [one] Слово не то. Осталась { $count } попытка.
        [few] Слово не то. Осталось { $count } попытки.
       *[other] Слово не то. Осталось { $count } попыток.
    }
error-too-new = Эта игра сохранена в более новой версии Redpeg. Обнови Redpeg, чтобы её открыть.

## Refused moves at the table

error-recheck-first = Сначала проверь ещё раз { $squares }.
error-kept-grid-fire = Когда ты только отмечаешь выстрелы, каждый нужно вводить вместе с ответом.
error-has-peg = На { $square } уже стоит фишка.
error-not-called = Компьютер не называл { $square }.
error-computer-shot-stays = Выстрелы компьютера нельзя перенести или отменить.
error-no-answer-yet = На { $square } ещё нет ответа.

## Why an answer at the table does not fit. $length is a ship's, in squares.
## Any answer may be the wrong one, so these speak of what was called, never of where a ship is.

untrue-earlier = Тогда не сходится ответ «{ $answer }» на { $square }. { $reason }
untrue-overlap = Весь флот нельзя расставить так, чтобы сошлись все эти ответы.
untrue-crowded = Весь флот нельзя расставить без касаний так, чтобы сошлись все эти ответы.
untrue-sunk-already = Про { FORM($ship, "acc") } уже сказано «убил» на { $square }.
untrue-out-of-line = Это попадание в { FORM($ship, "acc") } не на одной линии с { $squares }.
untrue-too-far = Длина { FORM($ship, "gen") } всего { $length }, а этого не хватит от { $from_square } до { $to_square }.
untrue-miss-between =
    { FORM($ship, "gender") ->
        [f] Чтобы достать от { $from_square } до { $to_square }, { FORM($ship, "nom") } должна стоять на { $square }, но там сказано «мимо».
       *[m] Чтобы достать от { $from_square } до { $to_square }, { FORM($ship, "nom") } должен стоять на { $square }, но там сказано «мимо».
    }
untrue-ship-between =
    { FORM($ship, "gender") ->
        [f] Чтобы достать от { $from_square } до { $to_square }, { FORM($ship, "nom") } должна стоять на { $square }, но там названо попадание в { FORM($other_ship, "acc") }.
       *[m] Чтобы достать от { $from_square } до { $to_square }, { FORM($ship, "nom") } должен стоять на { $square }, но там названо попадание в { FORM($other_ship, "acc") }.
    }
untrue-would-be-sunk =
    { FORM($ship, "gender") ->
        [f] Длина { FORM($ship, "gen") } всего { $length }, так что по этим ответам она была бы потоплена.
       *[m] Длина { FORM($ship, "gen") } всего { $length }, так что по этим ответам он был бы потоплен.
    }
untrue-not-sunk-yet =
    { $hits ->
        [one] Длина { FORM($ship, "gen") } — { $length }, а по этим ответам выходит только { $hits } попадание.
        [few] Длина { FORM($ship, "gen") } — { $length }, а по этим ответам выходит только { $hits } попадания.
       *[other] Длина { FORM($ship, "gen") } — { $length }, а по этим ответам выходит только { $hits } попаданий.
    }
untrue-touching = По этим ответам корабли на { $square } и { $other_square } касались бы друг друга. В этой игре так нельзя.
untrue-side-by-side = По этим ответам два корабля сошлись бы на { $square } и { $other_square }. В этой игре можно касаться только углами.
untrue-bent = Для попаданий на { $squares } нужны два корабля бок о бок. В этой игре можно касаться только углами.
untrue-too-few-hits =
    { $length ->
        [one] Чтобы потопить { FORM($ship, "acc") }, нужно { $length } попадание именно в этот корабль, на одной линии через { $square }.
        [few] Чтобы потопить { FORM($ship, "acc") }, нужно { $length } попадания именно в этот корабль, на одной линии через { $square }.
       *[other] Чтобы потопить { FORM($ship, "acc") }, нужно { $length } попаданий именно в этот корабль, на одной линии через { $square }.
    }
untrue-no-whole-ship = По этим ответам попадание на { $square } не добивает ни один корабль.
untrue-would-finish = По этим ответам попадание на { $square } добило бы корабль, и он был бы потоплен.
untrue-never-sunk = По этим ответам попадание на { $square } добило корабль, но «убил» сказано не было.
untrue-no-room-here = По этим ответам на { $square } нет места для { FORM($ship, "gen") } длиной { $length }.
untrue-no-ship-here = По этим ответам на { $square } нет места для корабля.
untrue-no-room-for-ship = По этим ответам нет места для { FORM($ship, "gen") } длиной { $length }.
untrue-no-room-for-hit-ship =
    { FORM($ship, "gender") ->
        [f] По этим ответам нет места для { FORM($ship, "gen") } длиной { $length }, а ведь про неё сказано «ранил» на { $squares }.
       *[m] По этим ответам нет места для { FORM($ship, "gen") } длиной { $length }, а ведь про него сказано «ранил» на { $squares }.
    }
untrue-no-room-for-hit = По этим ответам на { $square } нет места для корабля, а ведь там названо попадание.
untrue-too-few-squares = По этим ответам для всего флота остаётся слишком мало клеток.

## The server

error-warming-up = Расчёт шансов запускается. Скоро всё будет готово.
error-store-failed = Серверу сейчас недоступна база данных. Твоя игра цела: попробуй ещё раз.
error-conflict = Как раз в этот миг игра изменилась. Попробуй ещё раз.
error-not-found = По этому адресу ничего нет.
error-bad-host = Этот сервер отвечает только по адресу localhost. Чтобы впустить других, запусти его с --lan или задай REDPEG_PUBLIC_URL.
error-bad-origin = Страницам других сайтов нельзя пользоваться этим сервером.
error-request-too-large =
    { $bytes ->
        [one] Запрос больше предела в { $bytes } байт.
        [few] Запрос больше предела в { $bytes } байта.
       *[other] Запрос больше предела в { $bytes } байт.
    }
error-rate =
    { $what ->
        [games] Сейчас слишком много новых игр. Попробуй через { $seconds } с.
        [joins] Сейчас слишком много попыток войти. Попробуй через { $seconds } с.
        [gestures] Сейчас слишком много реакций и предложений. Попробуй через { $seconds } с.
        [messages] Сейчас слишком много сообщений. Попробуй через { $seconds } с.
        [work] Сейчас слишком много расчётов. Попробуй через { $seconds } с.
       *[requests] Сейчас слишком много запросов. Попробуй через { $seconds } с.
    }
error-at-once =
    { $what ->
        [sockets] Слишком много соединений отсюда: можно не больше { $most } сразу.
        [windows] Слишком много окон у этого игрока: можно не больше { $most } сразу.
        [spectators] Слишком много зрителей: можно не больше { $most } сразу.
       *[questions] Слишком много вопросов в очереди: можно не больше { $most } сразу.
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

## Every page

page-description = Спрячь свои корабли и потопи чужие. Без регистрации и рекламы.
page-title = { $heading } · Redpeg
page-home-link = Redpeg, на главную
page-loading = Загрузка…
page-not-loaded = Redpeg не загрузился. Проверь связь и обнови страницу.
page-too-old = Этот браузер слишком старый для Redpeg. Попроси взрослых его обновить или возьми другой телефон, планшет или компьютер.
page-failed = Не открылось
page-file-missing = Часть страницы не загрузилась. Проверь связь и попробуй ещё раз.
page-not-found = По этому адресу нет страницы. Может быть, ссылка неполная.
page-home = Главная
page-try-again = Ещё раз
page-close = Закрыть
page-less = { $label }: меньше
page-more = { $label }: больше

settings-title = Настройки
settings-sound = Звук
settings-language = Язык
settings-language-auto = Как на устройстве
settings-language-failed = Этот язык не загрузился. Проверь связь и попробуй ещё раз.
settings-show-misses = Промахи соперника
settings-show-misses-summary = Зелёные фишки и на твоём поле.
settings-face-up = Вдвоём: общий экран
settings-face-up-summary = Флоты не видны, и экран не закрывается. Действует со следующего хода.
settings-always-aim = Целиться мышью
settings-always-aim-summary = Первый щелчок — прицел, второй — выстрел, как пальцем.

## The home page

home-hide = Спрячь корабли.
home-sink = Потопи чужие.
home-play = Играть
home-last-choice = { $game } против { FORM($bot, "gen") }.
home-change = Изменить
home-change-label = Изменить игру или соперника
home-links = Что ещё есть
home-lessons = Уроки
home-daily = Флот дня
home-history-of = Игры: { $name }
home-offer = Впервые здесь? Пройди четыре коротких урока.
home-offer-close = Нет, спасибо
home-together = Играть вместе
home-learn = Учиться играть лучше
home-friend-summary = Отправь ссылку. Без регистрации.
home-shared-summary = По очереди и не подглядывая.
home-join-summary = Если друг продиктовал код.
home-how-to-summary = Правила за одну минуту.
home-table-summary = Для настольной игры или бумаги.
home-review-summary = Мастерство или везение?
home-list-failed = Не удалось показать твои игры. { $cause }
home-unfinished = Продолжить
home-finished = Сыгранные игры
home-more-games = Ещё { $count }
home-remove-label = Удалить игру: { $title }
home-remove-title = Удалить эту игру?
home-remove-detail = Она исчезнет навсегда.
home-remove-friend = Вернуться в неё будет нельзя. Она исчезнет навсегда, когда { $name } тоже её удалит.
home-remove-resigns = { $name } победит, а вернуться в игру будет нельзя. Она исчезнет навсегда, когда соперник тоже её удалит.
home-remove-unreadable = Этот браузер её забудет, и вернуться в неё будет нельзя.
home-remove-yes = Удалить
home-remove-no = Оставить

## Setting up a game

setup-computer = Игра с компьютером
setup-friend = Игра с другом
setup-shared = Вдвоём на одном экране
setup-place-ships = Расставить флот
setup-get-link = Получить ссылку
setup-start = Начать
setup-opponent = С кем сразишься?
setup-game = Во что играем?
setup-other-games = Другие игры
setup-other-games-and-house-rules = Другие игры и свои правила
setup-house-rules-summary = Своё поле, корабли и правила.
setup-first = Кто начинает?
setup-first-me = Я
setup-first-computer = Компьютер
setup-first-friend = Друг
setup-first-random = Жребий
setup-letters-friend = Какие буквы на поле у друга?
setup-letters-board = Какие буквы на твоей доске?
setup-letters-about = Здесь должны быть те же, иначе вы будете говорить о разных клетках.
setup-letters-missing = Сначала выбери буквы.
setup-your-name = Твоё имя
setup-name = Имя
setup-name-long =
    { $most ->
        [one] В имени может быть до { $most } знака.
        [few] В имени может быть до { $most } знаков.
       *[other] В имени может быть до { $most } знаков.
    }
setup-names-same = Выберите два разных имени, чтобы было понятно, чей ход.
setup-earlier-games = Кто играл здесь раньше?
setup-earlier-games-detail = На этом устройстве есть игры без имени. Чьи они?
setup-someone-else = Кого-то другого
setup-face-up = Общий экран
setup-face-up-summary = Если экран виден вам обоим. После расстановки корабли скрыты.
setup-player = Игрок { $number }
setup-hints-and-time = Подсказки и время
setup-hints = С подсказками
setup-hints-summary = Оба игрока могут спросить тренера, куда стрелять.
setup-turn-time = Время на ход
setup-turn-time-none = Без лимита
setup-share-device = На этом устройстве
setup-same-computer = Мы оба за этим компьютером

house-rows = Ряды
house-columns = Столбцы
house-ships = Корабли
house-add-ship = Добавить корабль
house-ship-name = Название корабля { $number }
house-ship-length = Длина корабля { $number }
house-remove-ship = Убрать корабль { $number }
house-start-again = Сбросить до игры «{ $game }»
house-range = Выбери от { $least } до { $most }.
house-ship-range = На этом поле длина корабля — от 1 до { $most }.
house-name-blank = Дай этому кораблю название.
house-name-taken = Так уже назван другой корабль.
house-turn = Сколько выстрелов?
house-salvo-afloat = Залп: по числу твоих кораблей на плаву.
house-salvo-fixed = Залп: каждый ход одинаково.
house-salvo-shots = Выстрелов в залпе
house-salvo-told = При залпах всегда говорят «убил». Выбери другой ответ или один выстрел за ход.
house-extra-shot = За попадание — ещё выстрел
house-touching = Кораблям можно касаться?
house-touching-yes = Да
house-touching-corners = Только углами
house-touching-no = Нет
house-announce = Что говорят при попадании?

## Letting in a friend on the home network, or in another town

lan-title = Сначала впусти друга
lan-why = Сейчас Redpeg доступен только с этого компьютера.
lan-warning = Любой в этой сети Wi-Fi сможет открыть Redpeg и даже подсмотреть твои игры. Открывай доступ только в сети, которой доверяешь.
lan-open = Открыть для домашней сети
lan-opened = Redpeg открыт для домашней сети.
lan-is-open = Открыт для домашней сети по адресу { $address }, пока ты не закроешь доступ или не остановишь Redpeg.
lan-close = Закрыть доступ
lan-closed = Redpeg закрыт для других устройств. Твои игры сохранены.
lan-trouble = Друг не может подключиться?
lan-trouble-check = Ему нужна та же сеть Wi-Fi, а не гостевая и не мобильный интернет. Если брандмауэр этого компьютера спросит, разреши доступ для Redpeg или Python.
lan-trouble-others = Этот компьютер подключён к нескольким сетям. Попробуй другую и отправь новую ссылку.
lan-use = Сменить на { $address }
lan-no-network = Этот компьютер не в той домашней сети. Подключи его к Wi-Fi и попробуй ещё раз.
lan-cannot-open = Redpeg не может открыться по адресу { $address }. Возможно, порт занят другой программой. Останови её и попробуй ещё раз.
lan-ask = Чтобы открыть доступ из домашней сети, попроси того, кто запустил Redpeg, остановить его и запустить снова командой { $command }. Твои игры сохранятся.
town-title = Друг в другом городе?
town-call = Созвонитесь, и пусть каждый выберет «{ $link }». Настраивать ничего не нужно.
town-host = А ещё взрослые могут разместить Redpeg в интернете или в частной сети (VPN), к которой вы оба подключитесь. Тогда ссылки будут работать отовсюду. Как это сделать, написано в разделе «Hosting» руководства Redpeg.

## Joining a friend's game

join-title = Войти по коду
join-code = Код, который видит твой друг
join-find = Найти игру
join-closed = В игру игрока { $name } уже кто-то вошёл. Если ты в ней играешь, можно вернуться.
join-cancelled = { $name } отменяет эту игру. Попроси новое приглашение.
join-invitation = { $name } зовёт тебя играть
join-first =
    { $first ->
        [me] Начинаешь ты.
        [opponent] Начинает { $name }.
       *[random] Кто начнёт, решит жребий.
    }
join-fleet = Флот
join-button = Войти в игру

word-new = Секретное слово, чтобы не потерять игру
word-optional = По желанию
word-about = С ним ты вернёшься в игру по её ссылке с любого телефона или компьютера. Выбери такое, чтобы друг не угадал, но не настоящий пароль.
word-set = Задать секретное слово
word-save = Сохранить
word-saved = Секретное слово задано.
word-empty = Сначала введи секретное слово.
word-title = Вернуться в игру
word-who = Кто ты в этой игре?
word-guest = Меня пригласили
word-host = Игра создана мной
word-yours = Твоё секретное слово
word-none = Нет секретного слова? Открой ссылку в том приложении или браузере, где началась игра. Там выбери «{ word-set }» или «{ link-move }».
word-submit = Вернуться

## Placing the fleet

placing-title = Спрячь корабли
placing-title-named = { $name }, спрячь корабли
placing-ready = Готово
placing-shuffle = Наугад
placing-turn = Поворот
placing-last-fleet = Как было
placing-your-ships = Твои корабли
placing-keys = Клавиши: стрелки двигают, Enter берёт и ставит корабль, R поворачивает.
placing-all-set = Всё готово. Чтобы сдвинуть корабль, тяни или нажми его.
placing-ship-selected = Нажми на { FORM($ship, "acc") }, чтобы повернуть, или на море, чтобы сдвинуть.
placing-other-end = Теперь нажми, где будет другой конец.
placing-position = { $ship }, от { $first_square } до { $last_square }.
placing-pick-first = Сначала выбери, какой корабль повернуть.
placing-too-long =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } слишком длинная, повернуть не выйдет.
       *[m] { FORM($ship, "Nom") } слишком длинный, повернуть не выйдет.
    }
placing-overlap = { FORM($ship, "Nom") } налезает на { FORM($other_ship, "acc") }.
placing-side-by-side = { FORM($ship, "Nom") } может касаться { FORM($other_ship, "gen") } только углом.
placing-touching =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } не должна касаться { FORM($other_ship, "gen") }.
       *[m] { FORM($ship, "Nom") } не должен касаться { FORM($other_ship, "gen") }.
    }

## How to play

how-to-title = Как играть
how-to-fleet = У каждого пять кораблей
how-to-example = Пример
how-to-hide = Поставь их на своё поле: слева направо или сверху вниз. Можно вплотную, но не друг на друга. Никому не показывай!
how-to-call-title = Назови клетку
how-to-call = Стреляйте по очереди, по одному разу, по полю соперника. Выстрел — это буква ряда и номер столбца.
how-to-call-aloud = { $square }!
how-to-peg-title = Отметь ответ
how-to-peg = Мимо — зелёная фишка. Ранил — красная, и тебе говорят, какой это корабль. Потом ходит соперник.
how-to-sink-title = Потопи их все
how-to-sink = Корабль тонет, когда подбиты все его палубы. Потопи весь флот раньше соперника — и победа твоя.
how-to-salvo = За ход ты стреляешь столько раз, сколько твоих кораблей ещё на плаву. Каждый ответ ты узнаёшь до следующего выстрела.
how-to-hard-salvo = То же самое, но при попадании корабль не называют. Ты узнаешь название, только когда он потонет.
how-to-sea-battle = Десять кораблей, и им нельзя касаться даже углами. За попадание — ещё выстрел. Когда корабль тонет, тебе говорят «убил», но не называют его. В клетках вокруг него точно вода.
how-to-schiffe-versenken = Так играют в Германии. Это как «{ preset-sea-battle }», но корабли длиннее: один в 5 клеток, два по 4, три по 3 и четыре по 2.
how-to-house-rules = Выбери своё поле и корабли. Можно разрешить кораблям касаться только углами или делать каждый ход одно и то же число выстрелов.
how-to-tips = Советы Капитана
how-to-tip-search = Ищи в шахматном порядке. Даже самый маленький корабль занимает две клетки, так что ему не проскочить.
how-to-tip-follow = После попадания пробуй соседние клетки. Два попадания в один корабль покажут, как он стоит.
how-to-tip-name = Слушай название. По нему понятно, сколько палуб осталось найти.
how-to-tip-spread = Если корабли стоят кучей, одна удачная серия выстрелов может найти их все.
how-to-back = Назад
how-to-choose = Выбрать игру

## The review's page

review-form-title = Разбор партии
review-form-about = У каждой сыгранной партии, где был хоть один выстрел, есть кнопка «Разбор». Свои партии ищи на { $link }. Если партия сыграна не здесь, дай тренеру её запись.
review-form-link = главной странице
review-form-paste = Вставь запись
review-form-example = Посмотреть пример записи
review-form-file = Или выбери её файл
review-form-button = Разобрать
review-form-empty = Вставь запись или выбери её файл.
review-form-too-large = Запись не может быть больше { $kilobytes } КБ.

review-page-title = Разбор
review-page-working = Тренер разбирает выстрелы…
review-page-warming-up = Тренер разминается. Разбор скоро будет.
review-page-no-record = В этом браузере нет записи для разбора.
review-page-no-seat = Этот браузер не участвует в той игре.
review-page-another = Разобрать другую партию
review-page-back = Назад к игре
review-page-whose = Чьи выстрелы
review-page-not-over = Не окончена.
review-page-won =
    { $count ->
        [one] { $name } побеждает за { $count } выстрел.
        [few] { $name } побеждает за { $count } выстрела.
       *[other] { $name } побеждает за { $count } выстрелов.
    }
review-page-you-won =
    { $count ->
        [one] Твоя победа за { $count } выстрел.
        [few] Твоя победа за { $count } выстрела.
       *[other] Твоя победа за { $count } выстрелов.
    }
review-page-won-early = { $name } побеждает до потопления последнего корабля.
review-page-you-won-early = Твоя победа до потопления последнего корабля.
review-page-skill = Мастерство
review-page-score = { $score } из 100
review-page-grade =
    { $grade ->
        [excellent] Отлично
        [good] Хорошо
        [fair] Неплохо
        [poor] Всё впереди
       *[unsure] Неясно
    }
review-page-luck = Удача
review-page-luck-word =
    { $luck ->
        [lucky] Повезло
        [unlucky] Не повезло
        [unsure] Неясно
       *[even] Средняя
    }
review-page-to-summary = Мастерство: { $grade }. Подробнее
review-page-to-lessons = К итогам
review-page-hiding = Как спрятан флот
review-page-show-shot = Показать выстрел { $number }
review-page-shots = Выстрел за выстрелом
review-page-slider = Выстрел
review-page-previous = Предыдущий выстрел
review-page-next = Следующий выстрел
review-page-key = Так поле выглядело до выстрела. Кольцом отмечен выстрел, а рамкой — лучшая клетка.
review-page-show-ships = Показать, где были корабли
review-page-shot-number = Выстрел { $number } из { $total }
review-page-verdict =
    { $verdict ->
        [best] Лучший
        [good] Хороший
        [weak] Слабый
        [unsure] Неясно
       *[impossible] Без шансов
    }
review-page-this-shot = Этот выстрел
review-page-best = Лучший: { $square }
review-page-shot-aloud = Выстрел { $number }. { $call } Шанс { $chance }. { $comment }
review-page-shot-aloud-rough = Выстрел { $number }. { $call } { $comment }
review-page-best-aloud = На { $square } шанс был { $chance }.

replay-title = Повтор партии
replay-start = Выстрелов ещё не было.
replay-play = Пуск
replay-pause = Пауза

## Choosing a game at the table

table-lobby-title = За столом
table-lobby-about = Для настольной игры или бумаги с карандашом.
table-lobby-computer-summary = Твои корабли стоят на твоей доске. Компьютер называет клетки, а ты отвечаешь.
table-lobby-grid = Отмечать мои выстрелы
table-lobby-grid-summary = В игре с человеком. Ставь фишки здесь и узнавай шансы.
table-lobby-sheet = Распечатать листок
table-lobby-sheet-summary = Оба поля и правила, для карандаша.
table-lobby-phone = Открыть на телефоне
table-lobby-scan = Отсканируй код или открой { $link }
table-lobby-lan = Запусти Redpeg командой { $command } и вернись сюда.

table-setup-computer = Игра с компьютером на своей доске
table-setup-computer-about = Сначала спрячь корабли на своём настоящем поле. Вводить их не придётся.
table-setup-computer-start = Корабли спрятаны
table-setup-grid = Отмечай свои выстрелы
table-setup-grid-about = Выбери игру, в которую вы с соперником играете.

## The printed sheet

sheet-title = Листок для игры на бумаге
sheet-back = Назад
sheet-about = По одному на игрока, формат A4 или Letter.
sheet-game = Игра
sheet-letters = Буквы рядов
sheet-print = Печать
sheet-against = Соперник
sheet-target-grid-note = Твои выстрелы по его кораблям
sheet-ocean-grid-note = Твои корабли. Прячь эту половину.
sheet-grid-label = { $grid }, { $rows } на { $columns }
sheet-their-fleet = Флот соперника
sheet-their-fleet-note =
    { $announce ->
        [ship] Закрашивай подбитые палубы
       *[other] Вычёркивай потопленные
    }
sheet-your-fleet = Твой флот
sheet-your-fleet-note = Одна палуба — одна клетка
sheet-rule-hide-title = Спрячь.
sheet-rule-hide =
    { $count ->
        [one] Нарисуй на своём поле { $count } корабль, вдоль рядов или столбцов. Можно вплотную, но не друг на друге.
        [few] Нарисуй на своём поле { $count } корабля, вдоль рядов или столбцов. Можно вплотную, но не друг на друге.
       *[other] Нарисуй на своём поле { $count } кораблей, вдоль рядов или столбцов. Можно вплотную, но не друг на друге.
    }
sheet-rule-hide-apart =
    { $count ->
        [one] Нарисуй на своём поле { $count } корабль, вдоль рядов или столбцов. Касаться нельзя даже углами.
        [few] Нарисуй на своём поле { $count } корабля, вдоль рядов или столбцов. Касаться нельзя даже углами.
       *[other] Нарисуй на своём поле { $count } кораблей, вдоль рядов или столбцов. Касаться нельзя даже углами.
    }
sheet-rule-call-title = Стреляй.
sheet-rule-call = По очереди называйте одну клетку, например «{ SQUARE("D-4") }».
sheet-rule-call-again = По очереди называйте одну клетку, например «{ SQUARE("D-4") }». После попадания стреляй ещё.
sheet-rule-answer-title = Отвечай.
sheet-rule-answer = Скажи «Мимо» или «Ранил» и назови корабль. Если это его последняя клетка, скажи «Убил».
sheet-rule-answer-unnamed = Скажи «Мимо» или «Ранил», но корабль не называй. Если это его последняя клетка, скажи «Убил».
sheet-rule-mark-title = Отмечай.
sheet-rule-mark = На поле соперника промах — точка, попадание — первая буква корабля. На своём поле зачёркивай подбитые палубы.
sheet-rule-mark-unnamed = На поле соперника промах — точка, попадание — крестик. На своём поле зачёркивай подбитые палубы.
sheet-rule-water-title = Вода.
sheet-rule-water = Обведи потопленный корабль точками. Других кораблей там быть не может.
sheet-rule-win-title = Победи.
sheet-rule-win =
    { $count ->
        [one] Потопи { $count } корабль раньше соперника.
        [few] Потопи все { $count } корабля раньше соперника.
       *[other] Потопи все { $count } кораблей раньше соперника.
    }
sheet-rule-salvo-title = { preset-salvo }.
sheet-rule-salvo = За ход стреляй столько раз, сколько твоих кораблей на плаву. После каждого выстрела жди ответа.
sheet-rule-hard-salvo-title = { preset-hard-salvo }.
sheet-rule-hard-salvo = То же, но корабль называют, только когда он потоплен.

## Turns and results.
## Where a message has $who, it is "you" if $name is the reader, and otherwise "other".

turn =
    { $who ->
        [you] Твой ход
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
       *[other] Побеждает { $name }
    }
result-won-cheer = { result-won }!
result-called-off = Игра отменена
result-game-over = Игра окончена
result-nobody-joined = Никто не присоединился.
result-resigned =
    { $who ->
        [you] Ты сдаёшься.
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
       *[other] { $name } теряет весь флот.
    }
result-last-call = Последний выстрел: { $call }
result-score = Победы
result-winner = Победитель
result-fleet =
    { $who ->
        [you] Твой флот
       *[other] Флот: { $name }
    }
result-shots =
    { $who ->
        [you] Твои выстрелы
       *[other] Выстрелы: { $name }
    }
result-hits = Попадания
result-accuracy = Меткость
result-percent = { $percent }%
result-calls = Все выстрелы
result-review = Разбор
result-record = Запись

rematch-offer = Реванш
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
game-log = Все выстрелы, сначала новые
game-enlarge = Увеличить: { $grid }
game-rules = Правила: { $game }
game-react = Отправить реакцию
game-react-title = Скажи что-нибудь

resign-button = Сдаться
resign-title = Сдаёшься?
resign-detail = Победит { $name }.
resign-yes = Да, сдаюсь
resign-no = Играть дальше
resign-call-off = Отменить
resign-call-off-title = Отменить эту игру?
resign-call-off-detail = Ссылка перестанет работать.
resign-call-off-yes = Да, отменить

presence-watching = Ты зритель
presence-warming-up = { $name } разминается. В первый раз нужно чуть подождать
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
board-watched = Поле: { $name }
board-ships =
    { $who ->
        [you] Твои корабли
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

## Inviting, waiting and sharing

invite-title = Пригласи друга
invite-link = Отправь эту ссылку
invite-local-link = Ссылка только для этого компьютера
invite-code = Или продиктуй этот код
invite-code-how = Пусть друг откроет { $host } и выберет «{ join-title }».
invite-place-ships = Пока расставить флот
invite-show = Приглашение
invite-ready = Твои корабли готовы. Игра начнётся, когда будут готовы и корабли друга.
invite-joined = { $name } теперь в игре.

waiting-title = Твои корабли готовы
waiting-for = Ждём, когда { $name } спрячет свои.
waiting-spectator-title = Игра скоро начнётся
waiting-spectator = Игроки прячут корабли.

link-copy = Копировать
link-copied = Скопировано
link-selected = Выделено
link-qr-code = QR-код ссылки
link-watch = Зрителям
link-watch-title = Позови зрителей
link-watch-about = Любой, у кого есть эта ссылка, видит все выстрелы, а корабли — только после игры.
link-move = Перенести игру
link-move-title = Перенести на другое устройство
link-move-about = Никому не давай эту ссылку. Кто её откроет, увидит твои корабли и будет играть за тебя.
link-private = Личная ссылка

cover-pass = Теперь { $name }
cover-place = Пора прятать корабли. { $name }, не подглядывай!
cover-fire = Твоя очередь стрелять. { $name }, не подглядывай!
cover-lift = Я — { $name }

## Saved games, as they are listed

saved-new-game = Новая игра
saved-players =
    { $who ->
        [you] Ты и { $other_name }
       *[other] { $name } и { $other_name }
    }
saved-players-invited = Ты и твой друг
saved-state = { $state } · { $game }
saved-waiting = Ждём друга
saved-placing = Расстановка
saved-playing = Идёт игра
saved-place-yours = Расставь корабли
saved-rematch-wanted = Хочет реванш
saved-claim = Можно забрать победу
saved-damaged = Повреждена и не открывается
saved-too-new = Из более новой версии Redpeg

## The page's connection to the service

connection-unreachable = Нет связи с сервером. Он ещё работает?
connection-status = Сервер ответил кодом { $status }.
connection-retrying = Пока не отправлено. Пробуем ещё…
connection-reconnecting = Подключаемся снова… Твоя игра цела.

## A game at the table, in the page

table-page-not-held = В этом браузере такой игры нет. Открой её на том устройстве, где она началась.
table-page-title = Твоя доска и { $bot }
table-page-grid-title = Твои выстрелы
table-page-checking = Проверка ответа
table-page-your-answers = Твои ответы
table-page-pick-peg = Выбери фишку, чтобы исправить
table-page-shots-fired =
    { $count ->
        [one] Сделан { $count } выстрел
        [few] Сделано { $count } выстрела
       *[other] Сделано { $count } выстрелов
    }
table-page-next = Что дальше
table-page-how-to-fire = Чтобы выстрелить, выбери клетку на поле соперника.
table-page-how-to-peg = Назови клетку вслух, потом выбери её на поле.
table-page-odds = Шансы
table-page-salvo-aloud =
    { $count ->
        [one] Твой ход. Ещё { $count } выстрел.
        [few] Твой ход. Ещё { $count } выстрела.
       *[other] Твой ход. Ещё { $count } выстрелов.
    }
table-page-warming-up = { $bot } разминается. В первый раз нужно чуть подождать.
table-page-answer-first = Сначала дай ответ на { $square }.
table-page-check-first = Сначала проверь ещё раз { $square }.
table-page-pick-a-peg = Чтобы исправить ответ, выбери его фишку.

table-ask-calls = { $bot } называет
table-ask-calls-aloud = { $bot } называет { $square }.
table-ask-you-call = Ты называешь
table-ask-you-call-aloud = Ты называешь { $square }.
table-ask-water = Вода
table-ask-water-aloud = Клетка { $square } отмечена как вода.
table-ask-check = Проверь
table-ask-check-aloud = Проверь ещё раз { $square }.
table-ask-change = Исправь
table-ask-change-aloud = Исправь { $square }.
table-ask-move = Перенеси
table-ask-move-aloud = Перенеси { $square }.

table-ask-look = Посмотри на свои корабли.
table-ask-their-answer = Что тебе ответили?
table-ask-anyway = Это рядом с потопленным кораблём. Отмечай ответ, только если туда был твой выстрел.
table-ask-you-said = Твой ответ: { $answer }
table-ask-you-put = У тебя отмечено: { $answer }
table-ask-where = Выбери клетку, где должна стоять фишка.
table-ask-ship =
    { $result ->
        [hit] Ранил! Какой корабль?
       *[sunk] Убил! Какой корабль?
    }

table-button-result =
    { $result ->
        [miss] Мимо
        [hit] Ранил
       *[sunk] Убил
    }
table-button-back = Назад
table-button-cancel = Отмена
table-button-repeat = Повторить { $square }
table-button-change = Исправить
table-button-change-label = Исправить { $square }
table-button-leave-answer = Оставить как есть
table-button-move-peg = Перенести фишку
table-button-stop-moving = Оставить на месте
table-button-remove-peg = Убрать
table-button-leave-peg = Оставить фишку на месте
table-button-answer-again = Ответить на { $square } заново
table-button-search = Тут всё верно. Найти ошибку
table-button-right = Да
table-button-wrong = Нет, исправить
table-button-save = Сохранить выстрелы
table-button-done = Готово
table-button-play-again = Сыграть ещё

table-refused-answer = Хм, не сходится
table-search-ship =
    { $whose ->
        [yours] Найди { FORM($ship, "acc") } на своей доске и сравни с этим полем. Если фишка неверная, выбери её.
       *[theirs] Покажи это поле сопернику: пусть сверит с ним { FORM($ship, "acc") }. Если фишка неверная, выбери её.
    }
table-search-fleet =
    { $whose ->
        [yours] Сравни свою доску с этим полем, начни с обведённых фишек. Если фишка неверная, выбери её.
       *[theirs] Покажи это поле сопернику: пусть сверит с ним свои корабли. Если фишка неверная, выбери её.
    }
table-search-question = { $square }: { $answer } Это верно?
table-search-none = Больше нечего проверять
table-search-rules = Проверь, что каждая фишка стоит в своей клетке, а корабли спрятаны по правилам этой игры.

table-change-removed = Фишка с { $square } убрана.
table-change-checked = Проверено: { $call }
table-change-changed = Исправлено: { $call }
table-change-not-over = Значит, игра ещё не окончена.
table-change-your-turn = Значит, ход твой.
table-change-their-turn = Значит, ходит { $bot }.
table-change-shots-left =
    { $count ->
        [one] Значит, до конца хода ещё { $count } выстрел.
        [few] Значит, до конца хода ещё { $count } выстрела.
       *[other] Значит, до конца хода ещё { $count } выстрелов.
    }
table-change-after-end =
    { $count ->
        [one] { $count } выстрел сделан после конца игры и не считается.
        [few] { $count } выстрела сделаны после конца игры и не считаются.
       *[other] { $count } выстрелов сделаны после конца игры и не считаются.
    }
table-change-you-ahead =
    { $count ->
        [one] После исправления у тебя на { $count } выстрел больше, поэтому { $bot } догоняет.
        [few] После исправления у тебя на { $count } выстрела больше, поэтому { $bot } догоняет.
       *[other] После исправления у тебя на { $count } выстрелов больше, поэтому { $bot } догоняет.
    }
table-change-bot-ahead =
    { $count ->
        [one] После исправления у { FORM($bot, "gen") } на { $count } выстрел больше, поэтому ты догоняешь.
        [few] После исправления у { FORM($bot, "gen") } на { $count } выстрела больше, поэтому ты догоняешь.
       *[other] После исправления у { FORM($bot, "gen") } на { $count } выстрелов больше, поэтому ты догоняешь.
    }

table-end-resign-detail = { $bot } победит и покажет тебе свой флот.
table-end-button = Закончить игру
table-end-title = Закончить эту игру?
table-end-detail = Поле сохранится, но стрелять будет нельзя.
table-end-yes = Да, закончить
table-end-ended = Игра закончена по твоему решению.
table-end-sank =
    { $count ->
        [one] Весь флот потоплен за { $count } выстрел.
        [few] Весь флот потоплен за { $count } выстрела.
       *[other] Весь флот потоплен за { $count } выстрелов.
    }
table-end-revealed = На поле видно, где прятался флот { FORM($bot, "gen") }.
table-end-won = Отлично сыграно!
table-end-lost = Хорошая игра

table-voice-call = { $square }.
table-voice-my-turn = Мой ход. { $square }.
table-voice-your-turn = Твой ход.
table-voice-check = Пожалуйста, проверь ещё раз { $square }.
table-voice-you-win = Победа твоя. Отлично сыграно!
table-voice-i-win = Победа моя. Спасибо за игру!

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

## Records, shot lists and rules files

error-at-line = Строка { NUMBER($line, useGrouping: 0) }: { $cause }
error-file-too-large = Файл не может быть больше { $kilobytes } КБ.
error-line-too-long =
    { $most ->
        [one] Эта строка длиннее { $most } знака.
        [few] Эта строка длиннее { $most } знаков.
       *[other] Эта строка длиннее { $most } знаков.
    }
error-not-text = Это не простой текст. Сохрани файл как текст или CSV, в UTF-8.
error-row-number = Ряд здесь обозначают буквой, а не числом: { SQUARE("A") } — верхний, { SQUARE("B") } — следующий. Пиши клетку так: «{ SQUARE("C-7") }».
error-not-a-shot = { $text } — не выстрел. Напиши клетку, потом ответ: «{ SQUARE("F-4") } мимо».
error-not-an-answer = { $text } — не ответ для { $square }. Напиши «мимо», «ранил» или «убил».
error-answer-missing = Для { $square } нет ответа. Добавь «мимо», «ранил» или «убил».
error-answer-ambiguous = Ответ на { $square } можно понять как { OR($answers) }
error-no-shots = { $text } — не выстрел, и дальше выстрелов нет. Пиши по одному в строке: «{ SQUARE("F-4") } мимо».
error-shot-on-two-lines = По { $square } уже был выстрел в строке { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = Буква { $text } не из того алфавита, что буква ряда в строке { NUMBER($line, useGrouping: 0) }, хотя может выглядеть так же. Обозначай все ряды буквами одного алфавита.
error-off-lettered-grid = { $text } за краем поля: оно идёт от { $first } до { $last }.
error-column-twice = В заголовке два столбца с названием { $text }.
error-second-player = Здесь стреляет второй игрок. Запиши выстрелы только одного.
error-sunk-column = В столбце «Убит» должно быть «да» или «нет», а не { $text }.
error-unpaired-quotes = Здесь непарные кавычки.
error-no-rules = { $text } — не правило, и дальше правил нет. Пиши по одному в строке: "rows = 8".
error-rule-twice = Это правило задано дважды.
error-not-toml = Это не читается как TOML ({ $detail }). Пиши правила так: "rows = 8".
error-not-a-record = Это не запись партии: в ней нет строки "Redpeg record { $version }".
error-record-version = У этой записи версия { $version }, а этот Redpeg читает версию { $known }. Возможно, её откроет более новый Redpeg.
error-record-header = Не удалось понять { $text }. Здесь должно быть "Rules: classic", "Player 1: имя" или "Fleet of player 1".
error-already-set = Это уже задано в строке { NUMBER($line, useGrouping: 0) }.
error-unknown-player = Непонятно, какой игрок — { $text }. Напиши "Player 1" или "Player 2".
error-record-ship = Кораблю нужно название, а за ним длина: "Ship: Carrier 5".
error-record-placement = { $text } — не корабль. Напиши его название и концы: "Carrier: A-1 A-5".
error-record-fleet-twice = Каждый флот должен быть указан один раз, а за ними — "Shots".
error-record-fleet-missing = Перед выстрелами не хватает "Fleet of player { $player }".
error-record-out-of-turn = { $name } стреляет не в свой ход.
error-record-wrong-answer = На { $square } записан ответ "{ $written }", но по расстановке выходит "{ $actual }"
error-record-no-winner = Победителя ещё нет: у обоих игроков есть корабли на плаву.
error-record-wrong-winner = Победитель — { $name }.

## The computer players that only the terminal and the arena offer

bot-random-summary = Стреляет куда попало.
bot-density-summary = Считает места для каждого корабля отдельно.
bot-greedy-summary = Стреляет в самую вероятную клетку, по точным шансам.
bot-sharpshooter-summary = Меньше всех выстрелов на случайный флот.

## The odds

odds-estimate =
    { $points ->
        [one] Это оценка с точностью до { $points } процентного пункта: расстановок слишком много, их не сосчитать.
        [few] Это оценка с точностью до { $points } процентных пунктов: расстановок слишком много, их не сосчитать.
       *[other] Это оценка с точностью до { $points } процентных пунктов: расстановок слишком много, их не сосчитать.
    }
odds-rough = Расстановок слишком много, их не сосчитать, а оценка слишком грубая для процентов. Лучшая догадка — { $square }.
odds-exact =
    { $layouts ->
        [one] Ровно { $layouts } расстановка флота.
        [few] Ровно { $layouts } расстановки флота.
       *[other] Ровно { $layouts } расстановок флота.
    }
odds-nothing-left = { $basis } Попадать больше не во что.
odds-likeliest = { $basis } Самая вероятная клетка — { $square }, шанс { $chance }.
odds-warming-up = Запускается расчёт шансов. Это долго только в первый раз.
odds-key = Шанс корабля в %: * лучший, !! наверняка, X ранен, # убит, o мимо, . нет
odds-key-rough = * лучшая догадка, ? может быть корабль, X ранен, # убит, o мимо, . нет
error-at-shot = Выстрел { $shot }: { $cause }
error-at-line-and-shot = Строка { NUMBER($line, useGrouping: 0) } (выстрел { $shot }): { $cause }
error-shot-twice = По { $square } уже был выстрел.
error-impossible = «{ $square } { $answer }» — так быть не может. С этим не сходится ни одна расстановка флота.
error-impossible-after-others = «{ $square } { $answer }» — так быть не может. Ни одна расстановка флота не сходится сразу с этим ответом и с прежними.

## Hints

hint-start =
    { $odds ->
        [exact] На { $square } лучший шанс, начни оттуда.
       *[estimate] Похоже, { $square } — хорошее место для начала.
    }
hint-last-ship =
    { $odds ->
        [exact] Осталось найти только { FORM($ship, "acc") }, и лучший шанс — на { $square }.
       *[estimate] Осталось найти только { FORM($ship, "acc") }, и { $square } — похоже, подходящее место.
    }
hint-most-room =
    { $odds ->
        [exact] Ищи там, где кораблям просторнее всего: попробуй { $square }.
       *[estimate] Ищи там, где кораблям ещё есть место: попробуй { $square }.
    }
hint-rough = Расстановок так много, что не сосчитать. Стоит попробовать { $square }.
hint-checkerboard =
    { $length ->
        [one] Не осталось кораблей короче { $length } клетки, так что ищи в шахматном порядке: попробуй { $square }.
        [few] Не осталось кораблей короче { $length } клеток, так что ищи в шахматном порядке: попробуй { $square }.
       *[other] Не осталось кораблей короче { $length } клеток, так что ищи в шахматном порядке: попробуй { $square }.
    }
hint-sure = Как бы ни стояли корабли, один из них занимает { $square }. Точно попадёшь!
hint-sure-from-hit = Корабль, раненный на { $hit_square }, занимает и { $square }. Точно попадёшь!
hint-sure-from-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") }, раненная на { $hit_square }, занимает и { $square }. Точно попадёшь!
       *[m] { FORM($ship, "Nom") }, раненный на { $hit_square }, занимает и { $square }. Точно попадёшь!
    }
hint-between =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } ранена на { $squares }, а { $square } — между ними. Точно попадёшь!
       *[m] { FORM($ship, "Nom") } ранен на { $squares }, а { $square } — между ними. Точно попадёшь!
    }
hint-ship-along =
    { $line ->
        [row] По твоим попаданиям видно, что { FORM($ship, "nom") } стоит в ряду { $line_label }: попробуй { $square }.
       *[column] По твоим попаданиям видно, что { FORM($ship, "nom") } стоит в столбце { $line_label }: попробуй { $square }.
    }
hint-only-room =
    { $line ->
        [row]
            { FORM($ship, "gender") ->
                [f] { FORM($ship, "Nom") }, раненная на { $hit_square }, помещается только вдоль ряда { $line_label }: попробуй { $square }.
               *[m] { FORM($ship, "Nom") }, раненный на { $hit_square }, помещается только вдоль ряда { $line_label }: попробуй { $square }.
            }
       *[column]
            { FORM($ship, "gender") ->
                [f] { FORM($ship, "Nom") }, раненная на { $hit_square }, помещается только вдоль столбца { $line_label }: попробуй { $square }.
               *[m] { FORM($ship, "Nom") }, раненный на { $hit_square }, помещается только вдоль столбца { $line_label }: попробуй { $square }.
            }
    }
hint-beside-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } ранена на { $hit_square }, так что попробуй соседнюю клетку { $square }.
       *[m] { FORM($ship, "Nom") } ранен на { $hit_square }, так что попробуй соседнюю клетку { $square }.
    }
hint-beside-hit = Корабль, раненный на { $hit_square }, может занимать и соседнюю клетку { $square }.
hint-hits-along = На { $squares }, возможно, один корабль, так что держись этой линии: попробуй { $square }.
hint-beyond-ship =
    { FORM($ship, "gender") ->
        [f] На { $square } может быть и { FORM($ship, "nom") }, раненная на { $hit_square }, и другой корабль. Это лучше, чем { $near_square }.
       *[m] На { $square } может быть и { FORM($ship, "nom") }, раненный на { $hit_square }, и другой корабль. Это лучше, чем { $near_square }.
    }
hint-beyond-hit = На { $square } может быть и корабль, раненный на { $hit_square }, и другой. Это лучше, чем { $near_square }.
error-nothing-to-find = Игра окончена, искать больше нечего.

## The coach's review

review-comment-sure = Верное попадание.
review-comment-best = Лучший шанс на всём поле.
review-comment-best-ship = Лучший шанс на всём поле, вслед за попаданием в { FORM($ship, "acc") }.
review-comment-sound = Клетка выбрана хорошо.
review-comment-sound-ship = Хорошее продолжение после попадания в { FORM($ship, "acc") }.
review-comment-unsure = Шансы известны слишком неточно, чтобы оценить этот выстрел.
review-comment-no-room = Там не могло быть корабля.
review-comment-touching = Корабль там касался бы подбитого на { $hit_square }, а касаться нельзя.
review-comment-diagonal = Это наискосок от попадания на { $hit_square }, а корабли стоят только вдоль рядов или столбцов.
review-comment-off-line = Это в стороне от линии попаданий на { $squares }.
review-comment-followed-ship = Это выстрел вслед за попаданием в { FORM($ship, "acc") }, но на { $square } шанс был намного выше.
review-comment-followed-hit = Это выстрел вслед за попаданием, но на { $square } шанс был намного выше.
review-comment-left-sure = А на { $square } ждало верное попадание.
review-comment-left-ship =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } была ранена, но ещё на плаву, поэтому на { $square } шанс был намного выше.
       *[m] { FORM($ship, "Nom") } был ранен, но ещё на плаву, поэтому на { $square } шанс был намного выше.
    }
review-comment-left-hit = После попадания на { $hit_square } шанс на { $square } был намного выше.
review-comment-crowded = Это совсем рядом с промахом. На { $square } кораблям было просторнее.
review-comment-tight = На { $square } кораблям было просторнее.
review-no-shots = Выстрелов не было.
review-skill = Хорошо выбранных выстрелов: { $sound } из { $count }.
review-skill-unsure = { review-skill } Трудных решений было слишком мало, чтобы судить.
review-skill-estimated = { review-skill } Ещё { $unsure } оценить не удалось.
review-skill-unknown = Шансы известны слишком неточно, чтобы поставить оценку.
review-luck =
    { $hits ->
        [one] { $hits } попадание. При средней удаче было бы { NUMBER($expected, minimumFractionDigits: 1) }.
        [few] { $hits } попадания. При средней удаче было бы { NUMBER($expected, minimumFractionDigits: 1) }.
       *[other] { $hits } попаданий. При средней удаче было бы { NUMBER($expected, minimumFractionDigits: 1) }.
    }
review-luck-estimated =
    { $hits ->
        [one] { $hits } попадание. При средней удаче было бы около { $expected }.
        [few] { $hits } попадания. При средней удаче было бы около { $expected }.
       *[other] { $hits } попаданий. При средней удаче было бы около { $expected }.
    }
review-luck-unknown =
    { $hits ->
        [one] { $hits } попадание. Шансы известны слишком неточно, чтобы измерить удачу.
        [few] { $hits } попадания. Шансы известны слишком неточно, чтобы измерить удачу.
       *[other] { $hits } попаданий. Шансы известны слишком неточно, чтобы измерить удачу.
    }
review-hiding =
    { $verdict ->
        [good]
            { $shots ->
                [one] Капитан топит этот флот примерно за { $shots } выстрел, а расставленный наугад — за { $usual }. Флот спрятан хорошо.
                [few] Капитан топит этот флот примерно за { $shots } выстрела, а расставленный наугад — за { $usual }. Флот спрятан хорошо.
               *[other] Капитан топит этот флот примерно за { $shots } выстрелов, а расставленный наугад — за { $usual }. Флот спрятан хорошо.
            }
        [easy]
            { $shots ->
                [one] Капитан топит этот флот примерно за { $shots } выстрел, а расставленный наугад — за { $usual }. Такой флот легко найти.
                [few] Капитан топит этот флот примерно за { $shots } выстрела, а расставленный наугад — за { $usual }. Такой флот легко найти.
               *[other] Капитан топит этот флот примерно за { $shots } выстрелов, а расставленный наугад — за { $usual }. Такой флот легко найти.
            }
       *[average]
            { $shots ->
                [one] Капитан топит этот флот примерно за { $shots } выстрел, а расставленный наугад — за { $usual }. Флот спрятан средне.
                [few] Капитан топит этот флот примерно за { $shots } выстрела, а расставленный наугад — за { $usual }. Флот спрятан средне.
               *[other] Капитан топит этот флот примерно за { $shots } выстрелов, а расставленный наугад — за { $usual }. Флот спрятан средне.
            }
    }

## `redpeg review`

review-text-heading = Выстрелы: { $name }
review-text-heading-estimated = Выстрелы: { $name } (~ значит «примерно», ? — шанс слишком неточен для показа)
review-text-shot = Выстрел
review-text-answer = Ответ
review-text-chance = Шанс
review-text-best = Лучший
review-text-verdict = Оценка
review-text-lesson = Совет
review-text-fleet = Флот
review-text-result =
    { $result ->
        [miss] мимо
        [hit] ранил
       *[sunk] убил
    }
review-text-titled = { $title }. { $text }
review-text-scored = { $title }, { $score } из 100. { $text }

## Lessons

lesson-title-no-room = Проверяй, влезет ли корабль
lesson-fault-no-room =
    { $count ->
        [1] 1 выстрел туда, где корабля быть не могло ({ $square }, выстрел { $number }). Сначала сосчитай свободные клетки и вспомни, какие корабли остались.
        [one] { $count } выстрел туда, где корабля быть не могло (например, { $square }, выстрел { $number }). Сначала сосчитай свободные клетки и вспомни, какие корабли остались.
        [few] { $count } выстрела туда, где корабля быть не могло (например, { $square }, выстрел { $number }). Сначала сосчитай свободные клетки и вспомни, какие корабли остались.
       *[other] { $count } выстрелов туда, где корабля быть не могло (например, { $square }, выстрел { $number }). Сначала сосчитай свободные клетки и вспомни, какие корабли остались.
    }
lesson-title-touching = Кораблям нельзя касаться
lesson-fault-touching =
    { $count ->
        [1] 1 выстрел туда, где корабль касался бы другого ({ $square }, выстрел { $number }). Не стреляй по воде вокруг корабля.
        [one] { $count } выстрел туда, где корабль касался бы другого (например, { $square }, выстрел { $number }). Не стреляй по воде вокруг корабля.
        [few] { $count } выстрела туда, где корабль касался бы другого (например, { $square }, выстрел { $number }). Не стреляй по воде вокруг корабля.
       *[other] { $count } выстрелов туда, где корабль касался бы другого (например, { $square }, выстрел { $number }). Не стреляй по воде вокруг корабля.
    }
lesson-title-left-sure = Не упускай верное попадание
lesson-fault-left-sure =
    { $count ->
        [1] 1 слабый выстрел вместо верного попадания ({ $square }, выстрел { $number }). Если в клетке точно есть корабль, сразу стреляй туда.
        [one] { $count } слабый выстрел вместо верного попадания (например, { $square }, выстрел { $number }). Если в клетке точно есть корабль, сразу стреляй туда.
        [few] { $count } слабых выстрела вместо верного попадания (например, { $square }, выстрел { $number }). Если в клетке точно есть корабль, сразу стреляй туда.
       *[other] { $count } слабых выстрелов вместо верного попадания (например, { $square }, выстрел { $number }). Если в клетке точно есть корабль, сразу стреляй туда.
    }
lesson-title-left-wounded = Добивай раненых
lesson-fault-left-wounded =
    { $count ->
        [1] 1 слабый выстрел в другое место, когда можно было добивать ({ $square }, выстрел { $number }). После попадания пробуй соседние клетки.
        [one] { $count } слабый выстрел в другое место, когда можно было добивать (например, { $square }, выстрел { $number }). После попадания пробуй соседние клетки.
        [few] { $count } слабых выстрела в другое место, когда можно было добивать (например, { $square }, выстрел { $number }). После попадания пробуй соседние клетки.
       *[other] { $count } слабых выстрелов в другое место, когда можно было добивать (например, { $square }, выстрел { $number }). После попадания пробуй соседние клетки.
    }
lesson-title-off-line = Корабли прямые
lesson-fault-off-line =
    { $count ->
        [1] 1 слабый выстрел близко к попаданию, но не на линии ({ $square }, выстрел { $number }). Корабль стоит вдоль ряда или столбца, так что держись линии попаданий.
        [one] { $count } слабый выстрел близко к попаданию, но не на линии (например, { $square }, выстрел { $number }). Корабль стоит вдоль ряда или столбца, так что держись линии попаданий.
        [few] { $count } слабых выстрела близко к попаданию, но не на линии (например, { $square }, выстрел { $number }). Корабль стоит вдоль ряда или столбца, так что держись линии попаданий.
       *[other] { $count } слабых выстрелов близко к попаданию, но не на линии (например, { $square }, выстрел { $number }). Корабль стоит вдоль ряда или столбца, так что держись линии попаданий.
    }
lesson-title-wrong-end = Помни о длине корабля
lesson-fault-wrong-end =
    { $count ->
        [1] 1 слабый выстрел от попадания в менее вероятную сторону ({ $square }, выстрел { $number }). Сосчитай, сколько палуб осталось, и пробуй с той стороны, где им хватит места.
        [one] { $count } слабый выстрел от попадания в менее вероятную сторону (например, { $square }, выстрел { $number }). Сосчитай, сколько палуб осталось, и пробуй с той стороны, где им хватит места.
        [few] { $count } слабых выстрела от попадания в менее вероятную сторону (например, { $square }, выстрел { $number }). Сосчитай, сколько палуб осталось, и пробуй с той стороны, где им хватит места.
       *[other] { $count } слабых выстрелов от попадания в менее вероятную сторону (например, { $square }, выстрел { $number }). Сосчитай, сколько палуб осталось, и пробуй с той стороны, где им хватит места.
    }
lesson-title-crowded = Оставляй промежутки
lesson-fault-crowded =
    { $count ->
        [1] 1 слабый выстрел при поиске совсем рядом с промахом ({ $square }, выстрел { $number }). Стреляй через клетку, как по тёмным полям шахматной доски.
        [one] { $count } слабый выстрел при поиске совсем рядом с промахом (например, { $square }, выстрел { $number }). Стреляй через клетку, как по тёмным полям шахматной доски.
        [few] { $count } слабых выстрела при поиске совсем рядом с промахом (например, { $square }, выстрел { $number }). Стреляй через клетку, как по тёмным полям шахматной доски.
       *[other] { $count } слабых выстрелов при поиске совсем рядом с промахом (например, { $square }, выстрел { $number }). Стреляй через клетку, как по тёмным полям шахматной доски.
    }
lesson-title-tight = Сначала ищи в открытом море
lesson-fault-tight =
    { $count ->
        [1] 1 слабый выстрел при поиске там, где кораблям было тесно ({ $square }, выстрел { $number }). Сначала пробуй большие свободные места, а потом маленькие.
        [one] { $count } слабый выстрел при поиске там, где кораблям было тесно (например, { $square }, выстрел { $number }). Сначала пробуй большие свободные места, а потом маленькие.
        [few] { $count } слабых выстрела при поиске там, где кораблям было тесно (например, { $square }, выстрел { $number }). Сначала пробуй большие свободные места, а потом маленькие.
       *[other] { $count } слабых выстрелов при поиске там, где кораблям было тесно (например, { $square }, выстрел { $number }). Сначала пробуй большие свободные места, а потом маленькие.
    }
lesson-title-following = Раненых добивали
lesson-praise-following = Выстрелов вслед за попаданием, когда было что добивать: { $good } из { $count }.
lesson-title-searching = Хороший поиск
lesson-praise-searching = Хорошо выбранных выстрелов при поиске: { $good } из { $count }.
lesson-title-no-waste = Шанс был у каждого выстрела
lesson-no-waste = Любой из них мог найти корабль.

## A player's habits. $games is at least 3, and $count at least 2.

habit-ships =
    { $trait ->
        [edge]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — у самого края.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — у самого края.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — у самого края.
            }
        [inland]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — в стороне от края.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — в стороне от края.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — в стороне от края.
            }
        [middle]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — в середине.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — в середине.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — в середине.
            }
        [top]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — в верхней половине.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — в верхней половине.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — в верхней половине.
            }
        [bottom]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — в нижней половине.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — в нижней половине.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — в нижней половине.
            }
        [left]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — в левой половине.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — в левой половине.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — в левой половине.
            }
        [right]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — в правой половине.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — в правой половине.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — в правой половине.
            }
        [across]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — вдоль ряда.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — вдоль ряда.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — вдоль ряда.
            }
        [down]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — вдоль столбца.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — вдоль столбца.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — вдоль столбца.
            }
        [apart]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — отдельно от других.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — отдельно от других.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — отдельно от других.
            }
       *[bunched]
            { $games ->
                [one] Твои корабли за { $games } игру: { $count } из { $ships } — вплотную к другому кораблю.
                [few] Твои корабли за { $games } игры: { $count } из { $ships } — вплотную к другому кораблю.
               *[other] Твои корабли за { $games } игр: { $count } из { $ships } — вплотную к другому кораблю.
            }
    }
habit-same-place =
    { $count ->
        [one] В { $count } игре из { $games } место { FORM($ship, "gen") } у тебя было одним и тем же.
        [few] В { $count } играх из { $games } место { FORM($ship, "gen") } у тебя было одним и тем же.
       *[other] В { $count } играх из { $games } место { FORM($ship, "gen") } у тебя было одним и тем же.
    }
habit-same-fleet =
    { $count ->
        [one] В { $count } игре из { $games } все твои корабли стояли на одних и тех же местах.
        [few] В { $count } играх из { $games } все твои корабли стояли на одних и тех же местах.
       *[other] В { $count } играх из { $games } все твои корабли стояли на одних и тех же местах.
    }
habit-first-square =
    { $count ->
        [one] В { $count } игре из { $games } твой первый выстрел был по { $square }.
        [few] В { $count } играх из { $games } твой первый выстрел был по { $square }.
       *[other] В { $count } играх из { $games } твой первый выстрел был по { $square }.
    }
habit-first-shot =
    { $area ->
        [corner]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был в углу.
                [few] В { $count } играх из { $games } твой первый выстрел был в углу.
               *[other] В { $count } играх из { $games } твой первый выстрел был в углу.
            }
        [edge]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был у самого края.
                [few] В { $count } играх из { $games } твой первый выстрел был у самого края.
               *[other] В { $count } играх из { $games } твой первый выстрел был у самого края.
            }
        [middle]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был в середине.
                [few] В { $count } играх из { $games } твой первый выстрел был в середине.
               *[other] В { $count } играх из { $games } твой первый выстрел был в середине.
            }
        [top]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был в верхней половине.
                [few] В { $count } играх из { $games } твой первый выстрел был в верхней половине.
               *[other] В { $count } играх из { $games } твой первый выстрел был в верхней половине.
            }
        [bottom]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был в нижней половине.
                [few] В { $count } играх из { $games } твой первый выстрел был в нижней половине.
               *[other] В { $count } играх из { $games } твой первый выстрел был в нижней половине.
            }
        [left]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был в левой половине.
                [few] В { $count } играх из { $games } твой первый выстрел был в левой половине.
               *[other] В { $count } играх из { $games } твой первый выстрел был в левой половине.
            }
       *[right]
            { $count ->
                [one] В { $count } игре из { $games } твой первый выстрел был в правой половине.
                [few] В { $count } играх из { $games } твой первый выстрел был в правой половине.
               *[other] В { $count } играх из { $games } твой первый выстрел был в правой половине.
            }
    }
habit-left-alone =
    { $area ->
        [edge]
            { $count ->
                [one] В { $count } игре из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного у самого края.
                [few] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного у самого края.
               *[other] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного у самого края.
            }
        [middle]
            { $count ->
                [one] В { $count } игре из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в середине.
                [few] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в середине.
               *[other] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в середине.
            }
        [top]
            { $count ->
                [one] В { $count } игре из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в верхней половине.
                [few] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в верхней половине.
               *[other] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в верхней половине.
            }
        [bottom]
            { $count ->
                [one] В { $count } игре из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в нижней половине.
                [few] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в нижней половине.
               *[other] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в нижней половине.
            }
        [left]
            { $count ->
                [one] В { $count } игре из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в левой половине.
                [few] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в левой половине.
               *[other] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в левой половине.
            }
       *[right]
            { $count ->
                [one] В { $count } игре из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в правой половине.
                [few] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в правой половине.
               *[other] В { $count } играх из { $games } среди твоих выстрелов с 1-го по { $shots }-й не было ни одного в правой половине.
            }
    }

## Learning by doing

learn-title = Учимся играть
learn-about = Четыре короткие игры. Проиграть нельзя!
learn-start = Начать
learn-next = Дальше
learn-skip = Пропустить
learn-again = Ещё раз
learn-play = Сыграть
learn-number = Урок { $number } из { $total }
learn-finished = Пройден
learn-gold = Золотая
learn-unknown = Урока { $text } нет.

learn-tap-gold = Нажми на золотую клетку.
learn-tried = Там уже есть фишка.
learn-miss = Мимо. Не беда!
learn-hit = Ранил!
learn-next-ship = Убил! Вот новое попадание, на { $square }.
learn-all-sunk = Все потоплены!

learn-title-checkerboard = Через клетку
learn-checkerboard-start =
    { $count ->
        [1] Найди 1 корабль. Между золотыми клетками ему не влезть.
        [one] Найди { $count } корабль. Между золотыми клетками им не влезть.
        [few] Найди { $count } корабля. Между золотыми клетками им не влезть.
       *[other] Найди { $count } кораблей. Между золотыми клетками им не влезть.
    }
learn-checkerboard-found =
    { $count ->
        [0] Все нашлись!
        [one] Ранил! Найди ещё { $count } корабль.
        [few] Ранил! Найди ещё { $count } корабля.
       *[other] Ранил! Найди ещё { $count } кораблей.
    }
learn-checkerboard-found-already = Этот корабль уже найден.
learn-checkerboard-skip = Эту клетку можно пропустить.
learn-checkerboard-done = Ищи в шахматном порядке. Полморя можно пропустить!

learn-title-follow = Добей корабль
learn-follow-start = Красная фишка — это попадание!
learn-follow-beside = Нажми рядом с { $square }: выше, ниже, слева или справа.
learn-follow-row = Корабль идёт вбок. Нажми на следующую клетку в его ряду.
learn-follow-column = Корабль идёт сверху вниз. Нажми на следующую клетку в его столбце.
learn-follow-other-end = Попробуй с другого конца.
learn-follow-straight = Корабли идут только вбок или сверху вниз.
learn-follow-off-line = Корабли не гнутся.
learn-follow-too-far = Держись рядом с попаданием.
learn-follow-done = После попадания стреляй рядом. Потом иди по линии.

learn-title-name = Слушай название
learn-name-start = При попадании тебе называют корабль.
learn-name-fit =
    { $length ->
        [one] Длина { FORM($ship, "gen") } — { $length } клетка. Нажми там, где хватит места.
        [few] Длина { FORM($ship, "gen") } — { $length } клетки. Нажми там, где хватит места.
       *[other] Длина { FORM($ship, "gen") } — { $length } клеток. Нажми там, где хватит места.
    }
learn-name-more =
    { $length ->
        [one] У { FORM($ship, "gen") } { $length } палуба. Найди ещё { $count }.
        [few] У { FORM($ship, "gen") } { $length } палубы. Найди ещё { $count }.
       *[other] У { FORM($ship, "gen") } { $length } палуб. Найди ещё { $count }.
    }
learn-name-too-long =
    { FORM($ship, "gender") ->
        [f] { FORM($ship, "Nom") } так не влезет: слишком длинная.
       *[m] { FORM($ship, "Nom") } так не влезет: слишком длинный.
    }
learn-name-not-there = Там не может быть { FORM($ship, "gen") }.
learn-name-done = По названию ясно, какой длины корабль и где ему хватит места.

learn-title-spread = Не ставь кучей
learn-spread-start = Это твои корабли. Один ранен!
learn-spread-fire = Следующий выстрел будет рядом. Нажми на золотую клетку и смотри.
learn-spread-found = Ой! Попали ещё и в { FORM($ship, "acc") }.
learn-spread-move = Отодвинь { FORM($ship, "acc") }. Нажми на пустое место в море.
learn-spread-moved = Хорошо! Теперь не тесно.
learn-spread-too-close = Там { FORM($ship, "nom") } коснётся другого корабля.
learn-spread-apart = Корабли не касаются!
learn-spread-done = Теперь выстрел рядом с одним кораблём не заденет другой.

## Practising mistakes

practise-title = Работа над ошибками
practise-number = Задание { $number } из { $total }
practise-leave = Закончить
practise-task = Выстрел { $number } был по { $square }. Найди клетку получше.
practise-choose = Ответ: { $square }
practise-aiming = Прицел на { $square }. Выбери её ещё раз, чтобы проверить.
practise-checking = Проверяем…
practise-warming-up = Тренер разминается…
practise-verdict =
    { $verdict ->
        [best] Да!
        [good] Да!
        [unsure] Может, и подойдёт.
       *[other] Не эта.
    }
practise-again = Ещё раз
practise-next = Дальше
practise-skip = Пропустить
practise-none = В этой партии тренер не нашёл напрасных выстрелов для тренировки.
practise-result = Исправлено с первой попытки: { $count } из { $total }.
practise-restart = Пройти ещё раз
practise-to-review = К разбору
practise-to-history = Назад в «Мои игры»

## The coach over many games. $file names a record.

summary-skipped = Файл { $file } пропущен. { $cause }
summary-no-records = Нет записей для разбора. В папке ищутся записи с расширением .txt.
summary-no-player = Игрока { $text } в этих записях нет. В них есть { $names }.
summary-results = Партий: { $games }. Побед: { $won }. Поражений: { $lost }.
summary-forfeits = Технических поражений: { $count }. Первое — { $file }: { $cause }
summary-shots-to-win = В среднем выстрелов на весь флот в выигранных партиях: { $shots }.
summary-shots-to-lose = В среднем выстрелов у соперника в проигранных партиях: { $shots }.
summary-same-fleet = Партий с одной и той же расстановкой: { $count }. Соперник может её выучить.
summary-reviewed =
    { $count ->
        [one] Тренер разобрал { $count } партию.
        [few] Тренер разобрал { $count } партии.
       *[other] Тренер разобрал { $count } партий.
    }
summary-lesson = { $title }. { $text } Партий с таким выстрелом: { $games }. Пример взят из { $file }.
summary-no-lessons = Тренер не нашёл привычек, из-за которых теряется много выстрелов.

## Nemesis, the opponent who learns

nemesis-studied =
    { $count ->
        [0] Немезида не помнит ни одной такой игры.
        [one] Немезида помнит { $count } такую игру.
        [few] Немезида помнит { $count } такие игры.
       *[other] Немезида помнит { $count } таких игр.
    }
nemesis-too-few = Этого мало, чтобы заметить привычку.
nemesis-no-habit = Она не нашла у тебя привычек.
nemesis-remembers =
    { $count ->
        [0] Немезида не помнит ни одной твоей игры.
        [one] Немезида помнит { $count } твою игру.
        [few] Немезида помнит { $count } твои игры.
       *[other] Немезида помнит { $count } твоих игр.
    }
nemesis-forget = Пусть забудет
nemesis-forget-title = Стереть память Немезиды?
nemesis-forget-title-of = Стереть память Немезиды об игроке { $name }?
nemesis-forget-detail = Она забудет все твои сыгранные игры. Уже начатая игра пойдёт как прежде.
nemesis-forget-yes = Стереть
nemesis-forget-no = Пусть помнит
nemesis-forgotten = Немезида забыла твои сыгранные игры.
nemesis-how-to-forget = Чтобы она всё забыла, введи «забыть меня».
error-memory-damaged = Игра { $number } в памяти Немезиды повреждена. Сотри её память и попробуй ещё раз. { $cause }
terminal-error-memory-unreadable = Память Немезиды, { $file }, повреждена или записана более новой версией Redpeg. Чтобы стереть её, запусти: redpeg play --forget-me
terminal-error-memory-unwritten = Память Немезиды, { $file }, не удалось изменить: { $cause }
terminal-error-memory-elsewhere = Здесь забыть что-то можно только в игре с Немезидой на этом компьютере.

## The terminal. A command line (redpeg play, --vs human) is never translated. Where a message says
## what to type in the game, give the first word for it in terminal-typed.
## $who is "you" if $name is the reader, and otherwise "other".

terminal-title = { $game }, соперник — { $name }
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
       *[record] запись
    }

## The terminal: turns and results

terminal-place = Расставь флот.
terminal-place-named = { $name }, расставь флот.
terminal-fire-at = Огонь по:
terminal-hint = { $advice } Шанс на { $square }: { $chance }.
terminal-hint-estimated = { $advice } Шанс на { $square }: около { $chance }.
terminal-hint-progress = Тренер разминается: готово { $percent }%.
terminal-hint-rough = { $advice } Шансы известны слишком неточно, чтобы назвать число.
terminal-afloat =
    { $who ->
        [you] Твои корабли: на плаву { $count } из { $total }
       *[other] { $name }: на плаву { $count } из { $total }
    }
terminal-afloat-untold = { $name } не говорит «убил»
terminal-forfeits = { $name }: техническое поражение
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
    { SQUARE("D-4") }: выстрел по этой клетке. Можно без дефиса и с маленькой буквы.
    подсказка: хорошая клетка и чем она хороша.
    попадания: твои попадания в корабли, которые ещё на плаву.
    ряд { SQUARE("D") }, столбец 4: твои фишки на этой линии. клетка { SQUARE("D-4") }: одна клетка.
    корабли: какие корабли на плаву у каждой стороны.
    флот: где стоят твои корабли и где они подбиты.
    последние: повторить последние выстрелы. журнал: все выстрелы.
    поле: рисунок обоих полей.
    правила, счёт.
    При расстановке: готово, наугад или корабль и его место, например Авианосец { SQUARE("A-1") } { SQUARE("A-5") }, Авианосец { SQUARE("A-1") } вниз или Авианосец { SQUARE("A-1") } вправо.
    С другом по сети: сказать метко, забрать (победу).
    С Немезидой: забыть меня.
    После игры: реванш, запись, сохранить (можно с именем файла).
    сдаться: признать поражение. удалить: стереть игру навсегда. выход: прерваться, игра сохранится.
terminal-shuffled = Твой флот, расставленный наугад:
terminal-ask-placing = Введи «готово», «наугад» или корабль и его место:
terminal-ready-first = Сначала расставь флот как хочешь и введи «готово».
terminal-pass-then-enter = Пусть за клавиатуру сядет { $name }. Потом нажми Enter.
terminal-ask-yes-or-no = { $question } Введи «да» или «нет»:
terminal-nothing-done = Игра осталась как была.
terminal-ask-after-game = Введи «реванш», «сохранить» или «выход»:
terminal-ask-after-last-game = Введи «сохранить», «удалить» или «выход»:
terminal-fires =
    { $who ->
        [you] Ты стреляешь по { $square }. { $answer }
       *[other] { $name } стреляет по { $square }. { $answer }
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
terminal-first-opponent = Соперник
terminal-home-start = Начать новую игру
terminal-forget-title = Забыть эту игру?
terminal-forget-it = Забыть
terminal-placing-help = Стрелки двигают золотой корабль. Или тяни корабль мышью, а ещё одним щелчком поверни. Или введи: Авианосец { SQUARE("A-1") } вниз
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
terminal-how-to-place = Tab выбирает корабль, стрелки двигают, пробел поворачивает. Ещё можно тянуть его мышью, ввести для него клетку или ввести «Авианосец { SQUARE("A-1") } { SQUARE("A-5") }».
terminal-topic-hint = Подсказка:
terminal-how-to-hint = Шанс найти корабль в каждой клетке, в процентах.
terminal-topic-type = Команды:
terminal-how-to-type = подсказка, наугад, поворот, готово, сдаться, реванш, сохранить, сказать, забрать, удалить, помощь, меню, выход.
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
terminal-key-save = Сохранить
terminal-key-uncover = Показать мои поля
terminal-key-help = Помощь
terminal-key-menu = Меню
terminal-key-quit = Выход

## The terminal: errors

terminal-error-command = { $typed } — не клетка и не команда. Помощь — F1.
terminal-error-plain-command = { $typed } — не клетка и не команда. Введи букву и число, например { SQUARE("D-4") }, или «помощь».
terminal-error-overhang-across = Вправо от { $square } { FORM($ship, "nom") } выйдет за край.
terminal-error-overhang-down = Вниз от { $square } { FORM($ship, "nom") } выйдет за край.
terminal-error-not-placed = Флот не удалось расставить, поэтому выстрел не сделан.
terminal-error-placing-over = Это команда для расстановки, а в этом раунде она уже закончена.
terminal-error-no-friend = Сказать это некому: ты играешь не с другом по сети.
terminal-error-reaction = Введи «сказать», а потом { OR($choices) }.
terminal-error-cannot-write = Не удалось записать { $file }: { $cause }. Введи «сохранить» и другое имя.
terminal-error-file-name = Не удалось записать { $file }: это не имя файла. Введи «сохранить» и другое имя.
terminal-error-file-exists = Файл { $file } уже есть. Введи «сохранить» и другое имя.
terminal-error-game-gone = Этой игры больше нет.
terminal-error-opponent = { $cause } Для игры вдвоём за этой клавиатурой укажи human.
terminal-error-bot-missing = Боту из этой игры нужен файл { $file }, а его сейчас нет.
terminal-error-bad-bot = { $name } не может играть. { $cause }
terminal-error-link-with-options = У ссылки уже есть своя игра: убери --rules, --vs, --first и --seed.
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

## The solver, on the static site

error-solver-download = Тренер не загрузился. Проверь связь и попробуй ещё раз.
presence-downloading = { $name } разминается. В первый раз для этого нужен интернет
table-page-downloading = { $bot } разминается. В первый раз для этого нужен интернет.

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Сначала спрячь корабли.
error-not-their-turn = Сейчас твой ход, а не соперника.
error-called-already = Клетка { $square } уже была названа: { $answer } Выстрел остаётся за соперником.
error-never-called = У соперника не было выстрела по { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = Игра вслух
calls-summary = Твои корабли на этом устройстве. Играй с кем угодно: за столом или по телефону.
calls-setup-about = Другу нужен свой телефон, настольная игра или бумага. Вы оба должны выбрать одну и ту же игру.
calls-setup-first = Договоритесь. Один из вас выбирает «Я», а другой — «Друг».
calls-setup-first-missing = Сначала выбери, кто начинает.

calls-show-ocean = Моё поле
calls-show-target = Поле соперника
calls-ocean-private = Не показывай корабли сопернику.
calls-they = Соперник
calls-how-to-listen = Нажми на клетку, которую назовёт соперник.
calls-go-check = Нужно проверить ответ на поле соперника.

calls-confirm = Соперник: { $square }
calls-confirm-move = Перенести на { $square }
calls-sending = Отмечаем…
calls-pick-first = Сначала выбери клетку, которую называет соперник.
calls-aiming = Выбрана клетка { $square }. Если названа она, выбери её ещё раз.
calls-type = Введи выстрел соперника
calls-type-button = Отметить

calls-say = Скажи
calls-say-aloud = Соперник называет { $square }. Скажи: { $answer }
calls-say-called = Соперник: { $square }.
calls-say-next = Потом отметь его следующий выстрел.
calls-say-next-button = Дальше
calls-say-my-turn = Мой ход
calls-say-finish = Закончить

calls-already = Уже было
calls-already-keep = Твой ответ: { $answer } Выстрел остаётся за соперником.
calls-move = Перенести
calls-take-back = Отменить
calls-taken-back = Выстрел по { $square } отменён.
calls-tell-them = Скажи сопернику ещё вот что: { $call }
calls-change-their-turn = Значит, ходит соперник.
calls-change-you-ahead =
    { $count ->
        [one] После исправления у тебя на { $count } выстрел больше, поэтому соперник догоняет.
        [few] После исправления у тебя на { $count } выстрела больше, поэтому соперник догоняет.
       *[other] После исправления у тебя на { $count } выстрелов больше, поэтому соперник догоняет.
    }
calls-change-they-ahead =
    { $count ->
        [one] После исправления у соперника на { $count } выстрел больше, поэтому ты догоняешь.
        [few] После исправления у соперника на { $count } выстрела больше, поэтому ты догоняешь.
       *[other] После исправления у соперника на { $count } выстрелов больше, поэтому ты догоняешь.
    }

calls-give-up = Сдаться
calls-give-up-title = Кто сдаётся?
calls-give-up-detail = Победит другой игрок. Отменить это нельзя.
calls-give-up-me = Я сдаюсь
calls-give-up-them = Соперник сдаётся
calls-they-won = Победа соперника
calls-you-gave-up = Ты сдаёшься.
calls-they-gave-up = Соперник сдаётся.
calls-next-you = Следующую игру начинаешь ты.
calls-next-them = Следующую игру начинает соперник.

## The home page, and placing

saved-outline = Сохранённая игра
placing-confirmed = Твой флот расставлен.

## The static site

site-getting-ready = Готовим игру…
site-getting-solver = Готовим тренера и Адмирала…
site-download-failed = Игра не загрузилась. Интернет включён? Пробуем ещё…
site-offline = Можно без сети
site-licences = Лицензии
site-friend-summary = Рядом или по телефону.
site-no-links = Здесь с другом можно играть двумя способами.
site-no-codes = Коды здесь не работают. Попроси у друга ссылку или выбери один из этих способов.
site-online = Для игры по ссылке или коду нужен интернет. Для двух других способов — нет.
site-online-summary = По интернету.

## The static site: keeping games on the device. A child must be able to follow these.

storage-error-full = На устройстве нет места, и Redpeg не может сохранить ничего нового. Твои игры целы. Попроси взрослых освободить место и попробуй ещё раз.
storage-error-failed = Браузер сейчас не даёт Redpeg сохранять и открывать игры. Попробуй ещё раз. Если не выйдет, закрой Redpeg и открой снова.
storage-error-newer = Твои игры теперь хранит более новый Redpeg. Закрой Redpeg везде и открой снова.
storage-off = Браузер не даёт Redpeg хранить игры. Играть можно, но игра пропадёт, если закрыть или обновить эту страницу.
storage-off-newer = Твои игры теперь хранит более новый Redpeg. Чтобы их вернуть, закрой Redpeg везде, включи интернет и открой снова. Если начать игру сейчас, она не сохранится.
storage-waiting = Redpeg ждёт, когда можно будет открыть твои игры. Если он открыт в другой вкладке или окне, закрой его там.
storage-no-game = В этом браузере такой игры нет. Если она шла в другом месте, сохрани там свои игры в файл и загрузи его здесь.
keeping-home-screen = Если не заходить неделю, Safari может стереть игры. Нажми «Поделиться», потом «На экран „Домой“» и играй оттуда.
keeping-home-screen-copy = Если не заходить неделю, Safari может стереть игры. Сохрани копию, нажми «Поделиться», потом «На экран „Домой“» и загрузи копию там.
keeping-copy = Этот браузер не обещает хранить твои игры. Добавь Redpeg на главный экран или сохрани копию.
keeping-save = Сохранить копию
keeping-other-folder = На этом устройстве есть игры из Redpeg по адресу { $folder }.
keeping-bring = Перенести сюда

## The static site: running the game in the browser

worker-failed = Redpeg не смог запуститься. Проверь, включён ли интернет, и попробуй ещё раз.
worker-one-device = Этот Redpeg работает только на одном устройстве и не может связаться с другим.
worker-error-unexpected = В Redpeg что-то пошло не так. Попробуй ещё раз.

## The file that holds all of a device's games

games-file-title = Сохранить или загрузить игры
games-file-about = В одном файле — твои игры и раздел «Мои игры» всех, кто играет на этом устройстве. Храни его про запас или играй с ним дальше на другом устройстве. При загрузке файла ничего не пропадает.
games-file-save = Сохранить игры в файл
games-file-load = Загрузить игры из файла
games-file-working = Минутку…
games-file-none = У тебя пока нет игр, сохранять нечего.
games-file-saved = Ищи { $file } в загрузках.
games-file-lost =
    { $count ->
        [one] { $count } запись повреждена и не сохранена:
        [few] { $count } записи повреждены и не сохранены:
       *[other] { $count } записей повреждены и не сохранены:
    }
games-file-lost-part =
    { $what ->
        [game] Игра
        [round] Результат
       *[other] Флот дня или память Немезиды
    }
games-file-left-out =
    { $count ->
        [one] В файл не поместилась { $count } самая старая игра. Её результаты в нём есть.
        [few] В файл не поместились { $count } самые старые игры. Их результаты в нём есть.
       *[other] В файл не поместилось { $count } самых старых игр. Их результаты в нём есть.
    }
games-file-added =
    { $count ->
        [one] Добавлена { $count } игра.
        [few] Добавлены { $count } игры.
       *[other] Добавлено { $count } игр.
    }
games-file-updated =
    { $count ->
        [one] Обновлена { $count } игра.
        [few] Обновлены { $count } игры.
       *[other] Обновлено { $count } игр.
    }
games-file-copied =
    { $count ->
        [1] 1 игра здесь и в файле шла по-разному, поэтому у тебя обе копии.
        [one] { $count } игра здесь и в файле шла по-разному, поэтому у тебя обе копии каждой.
        [few] { $count } игры здесь и в файле шли по-разному, поэтому у тебя обе копии каждой.
       *[other] { $count } игр здесь и в файле шли по-разному, поэтому у тебя обе копии каждой.
    }
games-file-unchanged =
    { $count ->
        [one] { $count } игра здесь уже была.
        [few] { $count } игры здесь уже были.
       *[other] { $count } игр здесь уже было.
    }
games-file-history-added =
    { $count ->
        [one] В «Мои игры» добавлен { $count } результат.
        [few] В «Мои игры» добавлено { $count } результата.
       *[other] В «Мои игры» добавлено { $count } результатов.
    }
games-file-all-here = Всё из этого файла теперь здесь.
games-file-elsewhere =
    { $count ->
        [one] { $count } игру с другом можно продолжить только на сервере, где она началась.
        [few] { $count } игры с друзьями можно продолжить только на сервере, где они начались.
       *[other] { $count } игр с друзьями можно продолжить только на сервере, где они начались.
    }
games-file-newer =
    { $count ->
        [one] { $count } игра не загружена: нужна версия Redpeg новее.
        [few] { $count } игры не загружены: нужна версия Redpeg новее.
       *[other] { $count } игр не загружено: нужна версия Redpeg новее.
    }
games-file-damaged =
    { $count ->
        [one] В файле повреждена { $count } часть. Всё остальное загружено.
        [few] В файле повреждены { $count } части. Всё остальное загружено.
       *[other] В файле повреждено { $count } частей. Всё остальное загружено.
    }
games-file-error-wrong = Это не файл с играми Redpeg. Поищи файл, имя которого начинается с redpeg-games.
games-file-error-unreadable = Этот файл не удалось прочитать. Попробуй выбрать его ещё раз.
games-file-error-damaged = Файл повреждён или обрезан, поэтому ничего не загружено. Попробуй сохранить его заново.
games-file-error-too-new = Файл сохранён в более новой версии Redpeg, поэтому ничего не загружено. Закрой Redpeg, включи интернет, открой Redpeg снова и попробуй ещё раз.
games-file-error-too-large = Этот файл слишком большой: файл с играми Redpeg не бывает больше { $megabytes } МБ.

## My games

history-back = Назад в «Мои игры»
history-no-round = В «Моих играх» на этом устройстве такой игры нет.
error-no-player = Этого игрока больше нет на этом устройстве.
error-no-device = Сервер больше не узнаёт этот браузер. Обнови страницу.
error-name-taken = { $name } уже играет на этом устройстве.
error-most-players =
    { $count ->
        [one] На устройстве помещается { $count } игрок. Сначала сотри кого-нибудь.
        [few] На устройстве помещается { $count } игрока. Сначала сотри кого-нибудь.
       *[other] На устройстве помещается { $count } игроков. Сначала сотри кого-нибудь.
    }
error-device-full = Раздел «Мои игры» заполнен: в нём { $megabytes } МБ. Сохрани игры в файл и сотри чью-нибудь историю.

history-title = Мои игры
history-private = Всё это хранится на этом устройстве.
history-on-server = Сервер хранит имена, игры и результаты всех, кто играет в этом браузере, и узнаёт его по куки. Никто другой открыть их не может. Если не заходить 400 дней, результаты удаляются.
history-no-cookies = Браузер не принимает куки, поэтому имена, результаты, уроки и флот дня пропадут, если закрыть или обновить эту страницу. Игру по-прежнему можно открыть по её адресу.
history-empty = Доиграй партию, и она появится здесь: твои победы, мастерство и привычки.
history-behind = Последних игр здесь может не быть. { $cause }
history-not-moved = Твои прежние игры целы, но показать их пока нельзя. { $cause }
history-moved-damaged =
    { $count ->
        [one] { $count } прежняя игра повреждена, сохранить её не удалось.
        [few] { $count } прежние игры повреждены, сохранить их не удалось.
       *[other] { $count } прежних игр повреждены, сохранить их не удалось.
    }

history-who = Кто играет?
history-unnamed = Без имени
history-someone = кто-то
history-add = Добавить игрока
history-give-name = Указать имя
history-rename = Изменить имя
history-name-save = Сохранить
history-name-empty = Введи имя.
history-join-title = { $name } — это ты?
history-join-detail = { $name } уже играет на этом устройстве. Ваши игры объединятся навсегда.
history-join-yes = Да, это я
history-join-no = Нет
history-erase = Стереть мою историю
history-erase-title = Стереть твою историю?
history-erase-title-of = Стереть историю игрока { $name }?
history-erase-detail = Твоё имя, игры, результаты, уроки и флоты дня исчезнут навсегда, как и игры вдвоём на этом устройстве. Немезида тебя забудет. У других останутся их результаты, а у друга — ваша общая игра.
history-erase-yes = Стереть
history-erased = История стёрта.

history-next = Во что сыграть
history-next-game = { $game } против { FORM($bot, "gen") }
history-next-play = Играть: { $game }
history-next-first = С этого хорошо начать.
history-next-up = Ты обыгрываешь { FORM($bot, "acc") }.
history-next-top = Ты обыгрываешь самого сильного соперника.
history-next-salvo = «Классика» освоена. Попробуй несколько выстрелов за ход.
history-next-stay = В последних таких играх у тебя побед: { $won } из { $played }. Выиграй три из пяти, чтобы пойти дальше.

history-wins = Победы
history-wins-of = { $won } из { $played }
history-streak-last =
    { $count ->
        [one] Прошлая серия: { $count } день
        [few] Прошлая серия: { $count } дня
       *[other] Прошлая серия: { $count } дней
    }
history-streak-best =
    { $count ->
        [one] Рекорд: { $count } день
        [few] Рекорд: { $count } дня
       *[other] Рекорд: { $count } дней
    }

history-skill = Мастерство
history-skill-none =
    { $shots ->
        [one] Каждая партия от { $shots } выстрела получает оценку до 100 баллов, когда её разберёт тренер.
        [few] Каждая партия от { $shots } выстрелов получает оценку до 100 баллов, когда её разберёт тренер.
       *[other] Каждая партия от { $shots } выстрелов получает оценку до 100 баллов, когда её разберёт тренер.
    }
history-skill-latest = Твоя последняя оценка — { $score } из 100.
history-skill-change = Каждая точка — партия. Средняя оценка за первые { $count } здесь — { $before } из 100, а за последние { $count } — { $now }.
history-skill-scores = Твои оценки из 100, начиная с самой ранней: { $scores }.
history-skill-start = Узнать оценки у тренера
history-skill-working =
    { $count ->
        [one] Тренеру осталось разобрать { $count } партию…
        [few] Тренеру осталось разобрать { $count } партии…
       *[other] Тренеру осталось разобрать { $count } партий…
    }

history-habits = Привычки
history-hiding = Где я прячусь
history-opening = Куда стреляю сначала
history-maps-key =
    { $count ->
        [1] По твоей последней партии в игре «{ $game }».
        [one] По { $count } последней твоей партии в игре «{ $game }». Чем крупнее точка, тем чаще.
        [few] По { $count } последним твоим партиям в игре «{ $game }». Чем крупнее точка, тем чаще.
       *[other] По { $count } последним твоим партиям в игре «{ $game }». Чем крупнее точка, тем чаще.
    }
history-map-most = Карта поля. Ни одна клетка не встречается чаще, чем { $squares }.
history-map-empty = Карта поля, на ней пусто.

history-rounds =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }
history-round =
    { $result ->
        [won]
            { $opponent ->
                [bot] Победа над { FORM($bot, "ins") }
               *[person] Победа, соперник — { $name }
            }
       *[lost]
            { $opponent ->
                [bot] Поражение от { FORM($bot, "gen") }
               *[person] Поражение, соперник — { $name }
            }
    }
history-shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[other] { $count } выстрелов
    }
history-ended-early = Окончена досрочно
history-round-skill = Мастерство { $score }
history-more = Показать прошлые игры

## The daily fleet. $day is a date, such as "25 December 2026". Par is the Admiral's score.

daily-title = Флот дня
daily-goal = Потопи этот флот, потратив как можно меньше выстрелов. Попытка одна.
daily-about = В один и тот же день флот у всех одинаковый. Норма — это число выстрелов, за которое его топит Адмирал.
daily-player = Играет { $name }.
daily-shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[other] { $count } выстрелов
    }
daily-par = Норма { $par }
daily-par-coming = Считаем норму…
daily-par-failed = Нормы пока нет
daily-late = Прошедший день не идёт в твою серию.
daily-sunk =
    { $count ->
        [one] Потоплен за { $count } выстрел
        [few] Потоплен за { $count } выстрела
       *[other] Потоплен за { $count } выстрелов
    }
daily-under-par = Это на { $count } меньше нормы Адмирала ({ $par })!
daily-at-par = Это ровно норма Адмирала ({ $par })!
daily-over-par = Это на { $count } больше нормы Адмирала ({ $par }).
daily-streak =
    { $count ->
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
       *[other] Серия: { $count } дней
    }
daily-tomorrow = Завтра будет новый флот.
daily-today = Сегодняшний флот
daily-finish = Добить флот за { $day }
daily-share = Поделиться, не выдавая флот
daily-share-copy = Копировать результат
daily-share-title = Флот дня в Redpeg, { $day }
daily-share-late = Сыграно позже
daily-earlier = Прошлые дни
daily-not-played = Не сыграно
daily-unfinished = Не доиграно
daily-other-day = Другой день
daily-open = Открыть
daily-moved-on = Игра изменилась в другом окне, поэтому выстрел не сделан.
daily-error-day = { $text } — не дата. Напиши так: 2026-12-25.
daily-error-early = У тебя этот день ещё не наступил.
