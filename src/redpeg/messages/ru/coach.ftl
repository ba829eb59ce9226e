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
