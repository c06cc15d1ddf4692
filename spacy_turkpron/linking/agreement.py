"""The person and number of an anaphor, from its form or its tags."""

import re
from typing import NamedTuple

from spacy.tokens import Token

from ..turkish.casing import fold
from ..turkish.particles import CARRIER
from ..turkish.pronouns import read_pronoun

_FIRST = re.compile(r"\w*(m|k|y?[iu]z)")
_SECOND = re.compile(r"\w*(n|n[iu]z)")


class Agreement(NamedTuple):
    person: int
    plural: bool


def agreement(anaphor: Token, kind: str) -> Agreement:
    """The third person singular, where nothing says otherwise."""
    if kind == "possessor":
        return _tagged(anaphor, "[psor]")
    if kind == "subject":
        return _of_predicate(anaphor)
    pronoun = read_pronoun(anaphor.text)
    if pronoun is None:
        return _tagged(anaphor, "")
    if kind == "reflexive" and pronoun.ending.startswith("n") and _tagged(anaphor, "[psor]").person == 2:
        return Agreement(2, False)
    return Agreement(pronoun.person, pronoun.plural)


def _tagged(token: Token, layer: str) -> Agreement:
    features = token.morph.to_dict()
    person = features.get(f"Person{layer}", "3")
    return Agreement(int(person) if person in ("1", "2") else 3, features.get(f"Number{layer}") == "Plur")


def _of_predicate(predicate: Token) -> Agreement:
    found = _tagged(predicate, "")
    for token in predicate.doc[predicate.i + 1 : predicate.i + 3]:
        if not CARRIER.fullmatch(key := fold(token.text)):
            break
        if _SECOND.fullmatch(key):
            found = Agreement(2, key.endswith("z"))
        elif _FIRST.fullmatch(key):
            found = Agreement(1, not key.endswith("m"))
        elif key.endswith(("ler", "lar")):
            found = Agreement(3, True)
    return found
