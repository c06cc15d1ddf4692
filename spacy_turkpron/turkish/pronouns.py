"""The forms of the overt pronouns."""

import re
from functools import lru_cache
from typing import NamedTuple

from .casing import fold, lower
from .nouns import TAIL


class Pronoun(NamedTuple):
    kind: str
    person: int
    plural: bool
    ending: str  # what follows the stem and its plural, folded: "" in the nominative


_STEMS = [
    ("reflexive", 1, True, "kendimiz"),
    ("reflexive", 2, True, "kendiniz"),
    ("reflexive", 1, False, "kendim"),
    ("reflexive", 3, True, "kendiler"),
    ("reflexive", 3, False, "kendisi|kendi|kendu"),  # "kendini" may also be second person
    ("reciprocal", 1, True, "biri?biri?(?:leri)?miz"),
    ("reciprocal", 2, True, "biri?biri?(?:leri)?niz"),
    ("reciprocal", 3, True, "biri?bir(?:ler)?|yekdiger"),
    ("locative", 3, True, "(?:o|bu|su)ralar"),
    ("locative", 3, False, "(?:o|bu|su)r(?:a|(?=da))"),
    ("demonstrative", 3, True, "(?:bu|su)nlar"),
    ("demonstrative", 3, False, "bu|su"),
    ("personal", 3, True, "onlar"),
    ("personal", 3, False, "o"),
    ("personal", 1, False, "b[ae]n"),
    ("personal", 2, False, "s[ae]n"),
    ("personal", 1, True, "biz(?:ler)?"),
    ("personal", 2, True, "siz(?:ler)?"),
]
_FORM = re.compile("|".join(f"({stem})" for *_, stem in _STEMS))


@lru_cache(maxsize=4096)
def read_pronoun(form: str) -> Pronoun | None:
    """What a word is if it is a pronoun. Only its context can tell whether it is one."""
    key = re.sub(r"\W", "", fold(form))
    if not (match := _FORM.match(key)) or match.lastindex is None:
        return None
    kind, person, plural, _ = _STEMS[match.lastindex - 1]
    return Pronoun(kind, person, plural, key[match.end() :])


_CASE_ENDINGS = {
    "Ins": "(?:n?[iu]n|n|y)?la",
    "Abl": "n?dan",
    "Loc": "n?da",
    "Gen": "n?[iu]n",
    "Dat": "[ny]?a",
    "Acc": "[ny]?[iu]",
    "Nom": "",
}


def read_case(form: str) -> tuple[str, str] | None:
    """The case of a form of o, bu, şu or ora, and the -ki or copula after it. None for other endings."""
    word = lower(form).replace("'", "")
    if not word.isalpha() or not (pronoun := read_pronoun(word)):
        return None
    ending = pronoun.ending
    if pronoun.kind == "locative" and pronoun.plural and ending == "i":  # "oraları" may be an object or a subject
        return None
    if pronoun.kind == "locative":  # "orası" means no more than "ora"
        ending = re.sub("^s?i(?=n.|$|[yd])", "", ending)
    for case, pattern in _CASE_ENDINGS.items():
        if found := re.match(pattern, ending):
            start = len(word) - len(ending) + found.end()
            if start == len(word) or TAIL.fullmatch(word, start):
                return case, word[start:]
    return None
