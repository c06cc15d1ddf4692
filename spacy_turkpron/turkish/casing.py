"""Upper and lower case with the dotted and the dotless i."""

import re

_ASCII = str.maketrans("çğıöşüâîûÇĞİÖŞÜÂÎÛ", "cgiosuaiuCGIOSUAIU")
_I_AFTER_FRONT_VOWELS = re.compile(r"^[^AOU]+|[EÖÜ][^AOU]*")


def lower(text: str) -> str:
    return text.replace("I", "ı").replace("İ", "i").lower()


def upper(text: str) -> str:
    return text.replace("i", "İ").upper()


def capitalize(text: str) -> str:
    """Raise the first letter and leave the rest as it is."""
    return upper(text[:1]) + text[1:]


def to_ascii(text: str) -> str:
    """The text as it is typed without Turkish letters."""
    return text.translate(_ASCII)


def fold(text: str) -> str:
    """A key that is the same in any case, with or without Turkish letters."""
    return to_ascii(lower(text))


def restore_dots(word: str) -> str:
    """Guess from vowel harmony which of the I in a word in capitals stand for İ."""
    return _I_AFTER_FRONT_VOWELS.sub(lambda part: part[0].replace("I", "İ"), word)
