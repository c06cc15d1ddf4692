"""Where the words of a text lie, and one spelling for the many ways to type each."""

import re
import unicodedata

APOSTROPHES = "'’‘`´ʼ′"
QUOTES = APOSTROPHES + '"“”„‟«»‹›″‚'
INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
ZERO_MARKS = ("Ø", "∅")  # how a user may mark a dropped pronoun; the network reads past them
MAX_FORM_LENGTH = 40

_LETTER = r"[^\W_ʼ]"
_MARKS = rf"[\u0300-\u036f{INVISIBLE}]"
_RUN = rf"{_LETTER}+(?:{_MARKS}+{_LETTER}+)*[\u0300-\u036f]*"
_HYPHENATION = r"[-\u00ad][ \t]*\r?\n(?=[a-zçğıöşü])"
_JOINT = rf"{_MARKS}*[{APOSTROPHES}]{_MARKS}*|(?<=\d)[.,:](?=\d)|(?<!\d){_HYPHENATION}"
WORD = re.compile(
    rf"(?:https?://|www\.)[^\s{QUOTES}<>]*[\w/]"
    rf"|{_RUN}(?:(?:{_JOINT}){_RUN})*"
    rf"|''|’’|‘‘|``|[{QUOTES}]"
    r"|[.…]+|[?!]+"
    rf"|([^\s{INVISIBLE}])(?:\1|\ufe0f)*"
)

_PLAIN = str.maketrans(APOSTROPHES, "'" * len(APOSTROPHES), INVISIBLE)
_LINE_END_HYPHEN = re.compile(r"-?\s+")


def normalize(word: str) -> str:
    """The word's one spelling: composed letters, plain apostrophes, plain punctuation."""
    if word[0] in QUOTES:
        return '"'
    if word[0] in "-‐‑‒–—―−":
        return "-"
    if word[0] in ".…":
        return "." if word == "." else "..."
    if not word[0].isalnum():
        return word[0]
    if not word.isalnum() or "ʼ" in word:
        word = _LINE_END_HYPHEN.sub("", word).translate(_PLAIN).replace("i\u0307", "i")  # str.lower's İ
    word = unicodedata.normalize("NFKC", word)
    if len(word) > MAX_FORM_LENGTH:
        return word[: MAX_FORM_LENGTH // 2] + word[-MAX_FORM_LENGTH // 2 :]
    return word
