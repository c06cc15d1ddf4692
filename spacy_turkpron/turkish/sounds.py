"""Vowel harmony and consonant changes.

Suffixes are written as grammars do: A is a or e, I is ı, i, u or ü, D is d or t, C is c or ç,
and a letter in brackets appears only where it keeps two vowels or two consonants apart.
"""

import re
from typing import NamedTuple

from .casing import lower
from .lexicon import lexicon

VOWELS = "aeıioöuüâîû"
_HIGH = dict(zip(VOWELS, "ıiıiuüuüıiu", strict=True))
_VOICELESS = "çfhkpsştx"
_SOFT = {"p": "b", "ç": "c", "t": "d", "k": "ğ"}
_DIGITS = ["sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"]
_TENS = ["", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"]
_LETTERS = re.compile(r"\((.)\)|(.)")


class Sound(NamedTuple):
    """All that a suffix needs to know of what it follows."""

    harmony: str  # ı, i, u or ü
    end: str  # "vowel", "voiced" or "voiceless"

    def after(self, letter: str) -> "Sound":
        if letter in _HIGH:
            return Sound(_HIGH[letter], "vowel")
        return Sound(self.harmony, "voiceless" if letter in _VOICELESS else "voiced")


SOUNDS = [Sound(harmony, end) for harmony in "ıiuü" for end in ("vowel", "voiced", "voiceless")]


def sound_of(word: str) -> Sound:
    """Of a word, an abbreviation or a number, as it is read aloud."""
    spoken = _read_aloud(word)
    harmony = next((_HIGH[letter] for letter in reversed(spoken) if letter in _HIGH), "i")
    if spoken in lexicon().front or spoken.endswith(("âl", "ûl")):
        harmony = {"ı": "i", "u": "ü"}.get(harmony, harmony)
    return Sound(harmony, Sound(harmony, "").after(spoken[-1]).end)


def _read_aloud(word: str) -> str:
    if number := re.search(r"([1-9]?)(0*)$", word)[0]:  # type: ignore[index]
        zeros = number.count("0")
        if zeros == 0 or zeros == len(number):
            return _DIGITS[int(number[0])]
        return _TENS[int(number[0])] if zeros == 1 else "yüz" if zeros == 2 else "bin" if zeros < 6 else "milyon"
    spoken = lower(word)
    spelt_out = word.isupper() and (len(word) < 3 or re.search(f"[^{VOWELS}]{{2}}$|^[^{VOWELS}]{{3}}", spoken))
    return spoken + "e" if spelt_out and spoken[-1] not in VOWELS else spoken


def realize(suffixes: str, sound: Sound) -> str:
    """Spell suffixes after a word with this sound."""
    spelt = ""
    for optional, letter in _LETTERS.findall(suffixes):
        if optional and (optional == "I") == (sound.end == "vowel"):
            continue
        letter = optional or letter
        if letter in "AI":
            letter = sound.harmony if letter == "I" else "a" if sound.harmony in "ıu" else "e"
        elif letter in "DC":
            letter = {"D": "dt", "C": "cç"}[letter][sound.end == "voiceless"]
        spelt, sound = spelt + letter, sound.after(letter)
    return spelt


def abstract(suffixes: str) -> str:
    """The reverse of `realize`, for the copula and the particles: "ydu" gives "(y)DI"."""
    fixed = re.search("ken|ki", suffixes)
    changing, rest = (suffixes[: fixed.start()], suffixes[fixed.start() :]) if fixed else (suffixes, "")
    changing = re.sub("[dt]", "D", re.sub("[ıiuü]", "I", re.sub("[ae]", "A", changing)))
    needs_y = re.match("y|DI(?!r)|mIş|sA|$", changing) and not rest.startswith("ki") and suffixes
    return ("(y)" if needs_y else "") + changing.removeprefix("y") + rest


def softened(root: str) -> str:
    """The general rule for a root before a vowel: kitap, kitabı; renk, rengi; but top, topu."""
    if root.endswith("nk"):
        return root[:-1] + "g"
    if root.endswith("og"):
        return root[:-1] + "ğ"
    if root[-1] in _SOFT and sum(letter in VOWELS for letter in root) > 1:
        return root[:-1] + _SOFT[root[-1]]
    return root


def before_vowel(root: str) -> str:
    return lexicon().before_vowel.get(root) or softened(root)
