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
history-erase-detail = Твоё имя, игры, результаты, уроки и флоты дня исчезнут навсегда, как и игры вдвоём на этом устройстве. Немезида тебя забудет. У других останутся их результаты, а у друга — ваша общая игра. Если она не окончена, он победит.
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
history-finished = Открыть или удалить сыгранную игру
history-finished-none = Таких игр нет.
history-helped =
    { $helped ->
        [you] с бонусами
       *[opponent] бонусы у соперника
    }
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
