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

## Refused moves in Call your shots. "They" is the opponent, a person.

error-hide-first = Сначала спрячь корабли.
error-not-their-turn = Сейчас твой ход, а не соперника.
error-called-already = Клетка { $square } уже была названа: { $answer } Выстрел остаётся за соперником.
error-never-called = У соперника не было выстрела по { $square }.

## Call your shots: the device holds one fleet, and the players call their shots aloud.
## "They" is the opponent, a person. A call is a square that a player names.

calls-title = Игра вслух
calls-summary = Твои корабли на этом устройстве. Играй с кем угодно: за столом или по телефону.
calls-setup-about = Другу нужен свой телефон, настольная игра или бумага. Договоритесь об игре и бонусных выстрелах.
calls-setup-first = Договоритесь. Один из вас выбирает «Я», а другой — «Друг».
calls-setup-bonus = Бонусные выстрелы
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

calls-earlier = Прежний выстрел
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
