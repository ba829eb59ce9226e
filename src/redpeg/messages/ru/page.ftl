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
home-with-bonus = С бонусными выстрелами.
home-change = Изменить
home-change-label = Изменить игру или соперника
home-lessons = Уроки
home-lessons-summary = Правила и четыре коротких урока.
home-daily = Флот дня
home-daily-summary = Каждый день новый флот.
home-history-of = Игры: { $name }
home-history-summary = Итоги, разборы и тренировка.
home-offer = Впервые здесь? Пройди четыре коротких урока.
home-offer-close = Нет, спасибо
home-together = Играть вместе
home-better = Играть лучше
home-friend-summary = Отправь ссылку. Без регистрации.
home-shared-summary = По очереди и не подглядывая.
home-join-summary = Если друг продиктовал код.
home-calls-summary = Два устройства, интернет не нужен.
home-table-summary = Для настольной игры или бумаги.
home-list-failed = Не удалось показать твои игры. { $cause }
home-unfinished = Продолжить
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
setup-bonus = Кто получает бонусные выстрелы?
setup-bonus-nobody = Никто
setup-bonus-amount = Сколько помощи?
setup-bonus-level =
    { $every ->
        [4] Немного
        [2] Больше
       *[1] Много
    }
setup-bonus-about =
    { $every ->
        [4] Бонус за каждые 4 выстрела. Этого хватит, если разница в умении небольшая.
        [2] Бонус за каждые 2 выстрела. Новичок сыграет на равных с опытным игроком.
       *[1] Бонус после каждого выстрела. Даже новичок чаще всего побеждает.
    }
setup-more = Бонусные выстрелы и другое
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
setup-hints = С подсказками
setup-hints-summary = Оба игрока могут спросить тренера, куда стрелять.
setup-turn-time = Время на ход
setup-turn-time-none = Без лимита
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

## Placing the fleet

placing-title = Спрячь корабли
placing-title-named = { $name }, спрячь корабли
placing-ready = Готово
placing-confirmed = Твой флот расставлен.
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

## Saved games, as they are listed

saved-outline = Сохранённая игра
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
