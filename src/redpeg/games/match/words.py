"""Secret words: which spellings are one word, and which words are too easy to guess."""

import re
import unicodedata
from collections.abc import Iterable

from redpeg.core.errors import RedpegError
from redpeg.core.text import folded
from redpeg.games.match.state import Word
from redpeg.messages import Message

SHORTEST = 4
_ACCENT = re.compile("[\u0300-\u036f\ufe0f]")
_RUNS = """abcdefghijklmnopqrstuvwxyz абвгдежзиклмнопрстуфхцчшщ qwertyuiop qwertzuiop azertyuiop
    asdfghjkl qsdfghjklm zxcvbnm yxcvbnm йцукенгшщзхъ фывапролджэ ячсмитьбю"""
_FIRST_GUESSES = """redpeg password passw0rd pass secret secretword word mysecret letmein hello test
    admin love iloveyou game ship ships boat battleship battleships
    contraseña clave secreto secreta palabra palabrasecreta hola barco hundirlaflota
    motdepasse motsecret bonjour salut bateau bataillenavale
    passwort kennwort geheim geheimwort hallo schiff schiffeversenken
    пароль секрет слово секретноеслово привет корабль морскойбой"""


def plain(word: str) -> str:
    """Without letter case, accents, spaces or punctuation. Stored digests depend on this."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", folded(word)))
    return "".join(c for c in bare if not _is_filler(c))


def spellings(typed: str, word: Word) -> list[str]:
    """What to compare with a stored word."""
    return list(dict.fromkeys([folded(typed), plain(typed)])) if word.exact else [plain(typed)]


def check(word: str, names: Iterable[str | None]) -> None:
    """Refuse what a guesser would try first. Adding a number to it does not help."""
    whole = plain(word)
    if len(whole) < SHORTEST:
        raise RedpegError(Message("error-word-short", count=SHORTEST))
    stem = re.sub(r"^\d+|\d+$", "", whole)
    if {whole, stem} & {plain(name) for name in names if name} - {""}:
        raise RedpegError(Message("error-word-is-name"))
    runs = [plain(run) for run in _RUNS.split()]
    if (
        re.fullmatch(r"(.{0,2})\1*", stem)
        or any(stem in run or stem in run[::-1] for run in runs)
        or stem in map(plain, _FIRST_GUESSES.split())
    ):
        raise RedpegError(Message("error-word-easy"))


def _is_filler(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "PZ" or category == "Cf"
