## The review's page

review-form-title = Разбор партии
review-form-about = У каждой сыгранной партии, где был хоть один выстрел, есть кнопка «Разбор». Свои партии ищи в разделе «{ $link }». Если партия сыграна не здесь, дай тренеру её запись.
review-form-paste = Вставь запись
review-form-example = Посмотреть пример записи
review-form-file = Или выбери её файл
review-form-button = Разобрать
review-form-empty = Вставь запись или выбери её файл.
review-form-too-large = Запись не может быть больше { $kilobytes } КБ.
error-list-heading = Тренер не может прочитать { $text }.
error-list-no-rules = В этом списке не указаны правила. Открой игру и разбери или сохрани её ещё раз.
error-list-corrections = Исправленные ответы не сходятся с выстрелом { $number }.

review-page-title = Разбор
review-page-working = Тренер разбирает выстрелы…
review-page-warming-up = Тренер разминается. Разбор скоро будет.
review-page-no-record = В этом браузере нет записи для разбора.
review-page-no-seat = Этот браузер не участвует в той игре.
review-page-another = Разобрать другую партию
review-page-back = Назад к игре
review-page-whose = Чьи выстрелы
review-page-not-over = Не окончена.
review-page-one-side = В этом списке выстрелы только одного игрока.
review-page-misled = Один ответ исправили. Тренер смотрит, что было сказано до каждого выстрела.
review-page-won =
    { $count ->
        [one] { $name } побеждает за { $count } выстрел.
        [few] { $name } побеждает за { $count } выстрела.
       *[other] { $name } побеждает за { $count } выстрелов.
    }
review-page-bot-won =
    { $count ->
        [one] { $bot } побеждает за { $count } выстрел.
        [few] { $bot } побеждает за { $count } выстрела.
       *[other] { $bot } побеждает за { $count } выстрелов.
    }
review-page-you-won =
    { $count ->
        [one] Твоя победа за { $count } выстрел.
        [few] Твоя победа за { $count } выстрела.
       *[other] Твоя победа за { $count } выстрелов.
    }
review-page-won-early = { $name } побеждает, хотя потоплены не все корабли.
review-page-bot-won-early = { $bot } побеждает, хотя потоплены не все корабли.
review-page-you-won-early = Победа твоя, хотя потоплены не все корабли.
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
       *[even] Как обычно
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

hint-start = Отсюда хорошо начинать.
hint-try = Попробуй { $square }. { $reason }
hint-last-ship = Осталось найти только { FORM($ship, "acc") }. Поищи здесь.
hint-most-room = Здесь больше всего места для кораблей.
hint-best =
    { $odds ->
        [exact] Клетки лучше нет.
       *[estimate] Похоже, это лучшая клетка.
    }
hint-rough = Это только догадка.
hint-checkerboard = Стреляй через клетку. В одной клетке кораблю не спрятаться.
hint-sure = Здесь стоит корабль. Точно попадёшь!
hint-sure-from-hit = Корабль с { $hit_square } точно стоит и здесь!
hint-sure-from-ship = { FORM($ship, "Nom") } стоит и здесь. Точно попадёшь!
hint-between = Это между твоими попаданиями в { FORM($ship, "acc") }. Точно попадёшь!
hint-ship-along =
    { $line ->
        [row] { FORM($ship, "Nom") } стоит в ряду { $line_label }.
       *[column] { FORM($ship, "Nom") } стоит в столбце { $line_label }.
    }
hint-only-room =
    { $line ->
        [row] { FORM($ship, "Nom") } помещается только в ряду { $line_label }.
       *[column] { FORM($ship, "Nom") } помещается только в столбце { $line_label }.
    }
hint-beside-ship = Это рядом с твоим попаданием в { FORM($ship, "acc") }.
hint-beside-hit = Это рядом с твоим попаданием на { $hit_square }.
hint-hits-along = Есть попадания на { $squares }. Стреляй дальше по прямой.
hint-beyond-ship = Здесь может быть { FORM($ship, "nom") }, а может и другой корабль.
hint-beyond-hit = Здесь может быть корабль с { $hit_square }, а может и другой.
error-nothing-to-find = Игра окончена, искать больше нечего.

## The coach's review

review-comment-sure = Здесь должен был быть корабль.
review-comment-best = Клетки лучше не было.
review-comment-best-ship = Лучшая клетка, чтобы добить { FORM($ship, "acc") }.
review-comment-sound = Хороший выбор.
review-comment-sound-ship = Хорошая клетка, чтобы добить { FORM($ship, "acc") }.
review-comment-unsure = Тренер не знает, хорош ли этот выстрел.
review-comment-no-room = Там не могло быть корабля.
review-comment-touching = Слишком близко к кораблю на { $hit_square }. Кораблям нельзя касаться.
review-comment-diagonal = Это наискосок от { $hit_square }, а корабли так не стоят.
review-comment-off-line = Это не на одной линии с { $squares }.
review-comment-other-side = Лучше было с другой стороны: { $square }.
review-comment-left-sure = На { $square } должен был быть корабль.
review-comment-left-ship = Надо было добить { FORM($ship, "acc") }. Лучше было { $square }.
review-comment-left-hit = На { $hit_square } было попадание. Лучше было { $square }.
review-comment-crowded = Это совсем рядом с промахом. Лучше было { $square }.
review-comment-tight = На { $square } было больше места для кораблей.
review-comment-weak = На { $square } попасть было куда легче.
review-comment-misled = { $comment } (Потом один ответ исправили.)
review-no-shots = Выстрелов не было.
review-skill = Выбрано хорошо: { $sound } из { $count }.
review-skill-unsure = { review-skill } Судить пока рано.
review-skill-estimated = { review-skill } Неясных — ещё { $unsure }.
review-skill-unknown = Тренер не знает, какую оценку поставить.
review-luck = Попаданий: { $hits }. Если везёт как обычно — примерно { $expected }.
review-luck-unknown = Попаданий: { $hits }. Повезло ли, тренер не знает.
review-hiding =
    { $verdict ->
        [good] Флот отлично спрятан! { review-hiding-shots }
        [easy] Такой флот легко найти. { review-hiding-shots }
       *[average] Флот спрятан не хуже других. { review-hiding-shots }
    }
review-hiding-shots =
    { $shots ->
        [one] Капитан топит его примерно за { $shots } выстрел, а обычно — за { $usual }.
        [few] Капитан топит его примерно за { $shots } выстрела, а обычно — за { $usual }.
       *[other] Капитан топит его примерно за { $shots } выстрелов, а обычно — за { $usual }.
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

lesson-title-no-room = Поместится ли корабль?
lesson-fault-no-room = Выстрел { $number }, по { $square }, был туда, где корабля быть не могло. Посмотри, какие корабли остались и где они поместятся.
lesson-title-touching = Кораблям нельзя касаться
lesson-fault-touching = Выстрел { $number }, по { $square }, был слишком близко к кораблю. Не стреляй по воде вокруг него.
lesson-title-left-sure = Стреляй наверняка
lesson-fault-left-sure = Выстрел { $number }, по { $square }, был не туда, где точно стоял корабль. Знаешь, где корабль, — стреляй туда.
lesson-title-left-wounded = Добивай раненых
lesson-fault-left-wounded = Выстрел { $number }, по { $square }, был не рядом с раненым кораблём. После попадания стреляй в соседнюю клетку.
lesson-title-off-line = Корабли прямые
lesson-fault-off-line = Выстрел { $number }, по { $square }, был рядом с попаданием, но не по прямой. Держись ряда или столбца.
lesson-title-wrong-end = Выбирай сторону
lesson-fault-wrong-end = Выстрел { $number }, по { $square }, был рядом с попаданием, но с другой стороны было лучше. Посмотри, где поместится весь корабль.
lesson-title-crowded = Стреляй через клетку
lesson-fault-crowded = Выстрел { $number }, по { $square }, был совсем рядом с промахом. Оставляй пропуски, как на шахматной доске.
lesson-title-tight = Сначала ищи в открытом море
lesson-fault-tight = Выстрел { $number }, по { $square }, был туда, где кораблям теснее. Сначала ищи там, где много места.
lesson-repeated = { $text } Таких выстрелов: { $count }.
lesson-title-following = По горячим следам
lesson-praise-following = Выстрелов, чтобы добить раненый корабль: { $good } из { $count }.
lesson-title-searching = Хороший поиск
lesson-praise-searching = Хороших выстрелов при поиске: { $good } из { $count }.
lesson-title-no-waste = Шанс был у каждого выстрела
lesson-no-waste = Любой из них мог найти корабль.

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
practise-none = В этой партии исправлять нечего.
practise-result = Верно с первого раза: { $count } из { $total }.
practise-done = Готово!
practise-restart = Пройти ещё раз
practise-to-review = К разбору
practise-to-history = Назад в «Мои игры»

## The coach over many games. $file names a record.

summary-skipped = Файл { $file } пропущен. { $cause }
summary-no-records = Нет записей для разбора. В папке ищутся записи с расширением .txt.
summary-no-player = Игрока { $text } в этих записях нет. В них есть { $names }.
summary-results = Партий: { $games }. Побед: { $won }. Поражений: { $lost }.
summary-with-bonus = Партий с бонусными выстрелами: { $count }.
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
