## What a list of shots may say, parted by commas. Give every word that players would write, as many
## as you like. Case, accents and punctuation do not matter.

typed-miss = мимо, промах, промазал, промазала, промахнулся, промахнулась, не попал, не попала, вода, пусто
typed-hit = ранил, ранила, ранен, ранена, попал, попала, попадание, подбил, подбила, подбит, подбита
typed-sunk = убил, убила, убит, убита, потопил, потопила, потоплен, потоплена, утопил, утопила, уничтожен, уничтожена, ранил и убил, попал и убил, попал и потопил
typed-links = мой, моя, мою, в, и, ты
typed-turn = выстрел, ход, раунд
typed-you-fire = ты стреляешь по, ты делаешь бонусный выстрел по
typed-fires = стреляет по, делает бонусный выстрел по
typed-ship-carrier = авианесущий корабль
typed-ship-battleship = линейный корабль
typed-ship-cruiser = { "" }
typed-ship-destroyer = миноносец, эскадренный миноносец
typed-ship-submarine = подводная лодка, подводную лодку, субмарина, субмарину
typed-ship-patrol-boat = катер, сторожевой катер, патрульный катер
typed-yes = да, д, истина
typed-no = нет, н, ложь
typed-heading-square = клетка, координата, координаты, ячейка, позиция, поле, цель, выстрел
typed-heading-row = ряд, строка, буква
typed-heading-column = столбец, колонка, цифра, число
typed-heading-result = результат, ответ, итог, исход
typed-heading-ship = корабль, название корабля, судно
typed-heading-sunk = убит, убил, потоплен, потопил
typed-heading-player = игрок, стрелок, кто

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
error-drawn-grid = Это нарисованное поле: по нему не видно порядка выстрелов и что убито. Запиши выстрелы по одному в строке: "F-4 мимо".
error-several-squares = В этой строке несколько клеток. Каждой нужна своя строка и свой ответ, даже в залпе: по числу попаданий не понять, какие выстрелы попали.
error-ship-mistaken = { $text } — это корабль длиной { $length }. { $cause } Корабли и их длины: { $fleet }.
error-ship-hits = Но это попадание номер { $hits } в него.
error-ship-two-names = Но { $other } в строке { NUMBER($line, useGrouping: 0) } — тоже он.
error-shot-on-two-lines = По { $square } уже был выстрел в строке { NUMBER($line, useGrouping: 0) }.
error-two-alphabets = Буква { $text } не из того алфавита, что буква ряда в строке { NUMBER($line, useGrouping: 0) }, хотя может выглядеть так же. Обозначай все ряды буквами одного алфавита.
error-off-lettered-grid = { $text } за краем поля: оно идёт от { $first } до { $last }.
error-column-twice = В заголовке два столбца с названием { $text }.
error-second-player = Здесь стреляет второй игрок. Запиши выстрелы только одного.
error-sunk-column = В столбце «Убит» должно быть «да» или «нет», а не { $text }.
error-unpaired-quotes = Здесь непарные кавычки.
error-no-rules = { $text } — не правило, и дальше правил нет. Пиши по одному в строке: "rows = 8".
error-rules-empty = В файле нет ни одного правила. Пиши по одному в строке: "rows = 8".
error-rule-twice = Это правило задано дважды.
error-not-toml = Это не читается как TOML ({ $detail }). Пиши правила так: "rows = 8".
error-not-a-record = Это не запись партии: в ней нет строки "Redpeg record { $version }".
error-record-version = У этой записи версия { $version }, а этот Redpeg читает версию { $known }. Возможно, её откроет более новый Redpeg.
error-record-header = Не удалось понять { $text }. Здесь должно быть "Rules: classic", "Player 1: имя" или "Fleet of player 1".
error-record-bonus = Бонусные выстрелы пишутся так: "Bonus 2: every 4", число — не больше { $most }.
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
