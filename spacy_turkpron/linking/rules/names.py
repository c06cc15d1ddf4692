"""The names of people in a Doc, alone and joined by "ve" or "ile"."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ...record import people
from ...turkish.casing import fold
from ...turkish.spelling import normalize

HONORIFICS = frozenset(
    {"abi", "abla", "aga", "amca", "bey", "dede", "efendi", "hanim", "hoca", "nine", "pasa", "teyze"}
)
_PLURAL = re.compile("l[ae]r")
_WITH = re.compile("y?l[ae]")


class Name(NamedTuple):
    span: Span
    person: int  # the same for every mention of one person
    suffix: str
    plural: bool = False


@cache
def listed_names() -> frozenset[str]:
    return frozenset(fold(files(__package__).joinpath("names.txt").read_text("utf-8")).split())


def find_names(doc: Doc, extra: Iterable[str]) -> list[Name]:
    """A name is a run of words that the tagger, the Doc's entities, our list or the user's list know as one."""
    tagged, own = people(doc), frozenset(fold(" ".join(extra)).split())
    runs: list[list[Token]] = []
    for token in (token for token in doc if token.text[0].isalpha()):
        stem = _split(token)[0]
        follows = bool(runs) and runs[-1][-1].i + 1 == token.i and not _split(runs[-1][-1])[1]
        follows = follows and not token.is_sent_start
        if token.i in tagged or (token.text[0].isupper() and (stem in own or _is_listed(token, stem, follows))):
            if follows and _is_more_of_name(token, stem, runs[-1]):
                runs[-1].append(token)
            else:
                runs.append([token])
    persons: dict[str, int] = {}
    names: list[Name] = []
    for run in runs:
        stems = [stem for token in run if (stem := _split(token)[0]) not in HONORIFICS] or [_split(run[0])[0]]
        known = persons.get(" ".join(stems), persons.get(stems[0]) if len(stems) == 1 else None)
        person = len(names) if known is None else known
        persons |= dict.fromkeys([" ".join(stems), stems[0], stems[-1]], person)
        suffix = _split(run[-1])[1]
        plural = bool(_PLURAL.match(suffix)) or stems[-1] not in listed_names() and _singular(stems[-1]) is not None
        names.append(Name(doc[run[0].i : run[-1].i + 1], person, suffix, plural))
    return names


def find_groups(names: list[Name]) -> list[tuple[Name, ...]]:
    """Lists such as "Ali ve Ayşe", "Ali'yle Ayşe" and "Ali, Can ile Ayşe"."""
    groups: list[tuple[Name, ...]] = []
    listed: list[Name] = []
    for left, right in zip(names, names[1:], strict=False):
        gap = right.span.start - left.span.end
        between = fold(left.span.doc[left.span.end].text) if gap == 1 else None
        if between in ("ve", "ile") or (gap == 0 and _WITH.fullmatch(left.suffix)):
            before = groups.pop() if groups and groups[-1][-1] is left else (*listed, left)
            groups.append((*before, right))
        listed = [*listed[-8:], left] if between == "," and not left.suffix else []
    return groups


def _split(token: Token) -> tuple[str, str]:
    stem, _, suffix = fold(normalize(token.text)).partition("'")
    return stem, suffix


def _singular(stem: str) -> str | None:
    """ "Ali" of "Aliler"."""
    return stem[:-3] if _PLURAL.fullmatch(stem[-3:]) and stem[:-3] in listed_names() else None


def _is_listed(token: Token, stem: str, follows_name: bool) -> bool:
    """Many names are words too, such as "Deniz". Where any word has a capital, the tagger must agree."""
    if follows_name and (stem in HONORIFICS or token.pos_ == "PROPN"):
        return True
    listed = stem in listed_names() or _singular(stem) is not None
    return listed and (token.pos_ in ("PROPN", "") or not token.is_sent_start or bool(_split(token)[1]))


def _is_more_of_name(token: Token, stem: str, run: list[Token]) -> bool:
    """In "Ahmet Ali'yi gördü" a second first name with a suffix is a second person."""
    two_people = stem in listed_names() and _split(run[-1])[0] in listed_names() and bool(_split(token)[1])
    return not two_people and len(run) < 5 and _split(run[-1])[0] not in HONORIFICS
