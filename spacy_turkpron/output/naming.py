"""How to name an entity in place of a pronoun, in any case."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from spacy.tokens import Span, Token

from ..turkish.casing import fold, lower
from ..turkish.lexicon import lexicon
from ..turkish.nouns import Noun, analyse, inflect, name_ending
from ..turkish.sounds import Sound, sound_of
from ..turkish.spelling import normalize
from .links import Chain, is_name

MAX_OWNER_DISTANCE = 6  # in tokens

_QUANTIFIER = re.compile(r"birkac|bircok|bazi|grup|suru|(?:on|yuz|bin|milyon)l[ae]rc[ae]")  # before a singular noun
_EMPTY_HEAD = re.compile(r"(?:biri(?:si|leri)?|baska(?:si|lari)|olan(?:lar)?)[ny]?(?:[aei]|in|d[ae]n?|l[ae])?")


class Wording(NamedTuple):
    text: str
    sound: Sound
    needs_apostrophe: bool = False  # before any further suffix
    head: int | None = None  # the token of the common noun that it repeats


class Naming:
    """One entity's name, or else its nouns."""

    def __init__(self, chain: Chain, apostrophe: str, owned: Container[int]) -> None:
        """`owned` are the tokens that have a dropped possessor."""
        self._chain, self._apostrophe, self._owned = chain, apostrophe, owned
        self._name = _name_words(chain.main) if is_name(chain.main[-1]) else []
        parts = (normalize(noun[-1].text).partition("'") for noun in chain.nouns)
        self._attested = list({lower(suffix) for stem, _, suffix in parts if suffix and [stem] == self._name[-1:]})

    def word(self, antecedent: Span, case: str, speaks_here: bool, replaced: dict[int, str]) -> Wording | None:
        """`speaks_here`: whoever said the antecedent also says the pronoun, so that "annem" still holds."""
        if self._name:
            return self._inflected_name(case)
        for phrase in (antecedent, self._chain.main):
            head, noun = phrase[-1], self._head_noun(phrase)
            holds_here = noun.possessor[:1] not in ("1", "2") or (speaks_here and phrase is antecedent)
            if normalize(head.text).isalpha() and holds_here and not _says_nothing_alone(head):
                several = any(_QUANTIFIER.fullmatch(fold(token.text)) for token in phrase[:-1])
                inflected = inflect(noun._replace(case=case, plural=noun.plural or several))
                modifiers = [
                    replaced.get(token.i) or moved(token) for token in _modifiers(phrase, bool(noun.possessor))
                ]
                return Wording(" ".join([*modifiers, inflected]), sound_of(inflected), head=head.i)
        return None

    def _head_noun(self, phrase: Span) -> Noun:
        """Tags often confuse the accusative with the possessive ("evleri"), so see whether there is an owner."""
        head = phrase[-1]
        word, features = lower(normalize(head.text)), head.morph.to_dict()
        if head.i in self._owned:
            return analyse(word, {"Person[psor]": "3", **features})[0]
        noun, _ = analyse(word, features)
        if noun.possessor[:1] != "3" or noun.case != "Nom" or _modifiers(phrase, True):
            return noun
        before = phrase.doc[max(head.i - MAX_OWNER_DISTANCE, 0) : head.i]
        if any("Gen" in token.morph.get("Case", []) for token in before):
            return noun
        number = "Plur" if noun.plural or noun.possessor == "3Plur" else "Sing"
        return analyse(word, {"Case": "Acc", "Number": number})[0]

    def _inflected_name(self, case: str) -> Wording:
        last, head = self._name[-1], self._chain.main[-1]
        in_compound = len(self._name) > 1 and _ends_compound(head)
        ending, sound = name_ending(last, case, self._attested, in_compound)
        is_plural = last.endswith(("lar", "ler")) and "Plur" in head.morph.get("Number", [])
        apostrophe = "" if is_plural and not self._attested else self._apostrophe  # Türklere, but Alpler'e
        return Wording(" ".join(self._name) + (ending and apostrophe + ending), sound, bool(apostrophe) and not ending)


def _says_nothing_alone(head: Token) -> bool:
    """As "biri" in "çocuklardan biri", or "olanlar" in "hasta olanlar"."""
    return head.pos_ == "PRON" or bool(_EMPTY_HEAD.fullmatch(fold(head.text)))


def moved(token: Token) -> str:
    """The token as it is written in the middle of a sentence."""
    keeps_capital = is_name(token) or (token.text[1:2].isupper())
    return token.text if keeps_capital else lower(token.text[0]) + token.text[1:]


def _name_words(phrase: Span) -> list[str]:
    """The name at the end of a phrase, without its suffix and without a post such as "Ankara Valisi"."""
    tokens = [token for token in phrase if not token.is_space]
    start = len(tokens) - 1
    while start > 0:
        step = 2 if start > 1 and tokens[start - 1].text in ("ve", "-", ".") else 1
        word = tokens[start - step]
        opens_compound = word.is_title and word.pos_ == "NOUN" and _ends_compound(tokens[start])
        is_post = _ends_compound(word) and not _ends_compound(tokens[-1])
        if not (is_name(word) or opens_compound) or is_post or "'" in normalize(word.text):
            break
        start -= step
    head = tokens[-1]
    before = phrase.doc[tokens[start].i : head.i].text_with_ws
    return [*before.split(), _without_suffix(head)] if before[-1:].isspace() else [before + _without_suffix(head)]


def _ends_compound(token: Token) -> bool:
    """Whether a word of a name is a common noun with the suffix of a compound: Bakanı, Üniversitesi."""
    word, nouns = lower(_without_suffix(token)), lexicon().nouns
    noun, _ = analyse(word, {"Person[psor]": "3"})
    is_person = "Prs" in token.morph.get("NameType", [])
    return noun.possessor[:1] == "3" and noun.root in nouns and word not in nouns and not is_person


def _without_suffix(name: Token) -> str:
    """Titles often take their suffix without an apostrophe: Ali Beyin, Bakanlığa."""
    form = normalize(name.text)
    stem, apostrophe, _ = form.partition("'")
    features = name.morph.to_dict()
    if apostrophe or features.get("Case", "Nom") == "Nom" or lower(form) in lexicon().nouns:
        return stem
    noun, _ = analyse(lower(form), features)
    bare = inflect(noun._replace(case="Nom"))
    return form[0] + bare[1:] if noun.case == features["Case"] and noun.root in lexicon().nouns else form


def _modifiers(phrase: Span, possessed: bool) -> Sequence[Token]:
    """The compound's other nouns, a number and the possessor; no article and no adjective."""
    kept: list[Token] = []
    adjacent = True
    for token in reversed([token for token in phrase[:-1] if not token.is_space]):
        case = token.morph.get("Case", ["Nom"])[0]
        if case == "Gen" and possessed:
            return [*_modifiers(phrase.doc[phrase.start : token.i + 1], is_possessed(token)), token, *kept]
        is_noun = token.pos_ in ("NOUN", "PROPN") and case == "Nom" or is_name(token) and case == "Nom"
        if (is_noun and adjacent) or (token.pos_ == "NUM" and lower(token.text) != "bir"):
            kept.insert(0, token)
        else:
            adjacent = False
    return kept


def is_possessed(token: Token) -> bool:
    return bool(token.morph.get("Person[psor]", []))
