"""Inflecting nouns and names, and taking an inflected one apart."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from math import log1p
from typing import NamedTuple

from .lexicon import lexicon
from .sounds import SOUNDS, VOWELS, Sound, before_vowel, realize, sound_of

POSSESSORS = {
    "": "",
    "1Sing": "(I)m",
    "2Sing": "(I)n",
    "3Sing": "(s)I",
    "1Plur": "(I)mIz",
    "2Plur": "(I)nIz",
    "3Plur": "lArI",
}
CASES = {"Nom": "", "Acc": "(y)I", "Dat": "(y)A", "Loc": "DA", "Abl": "DAn", "Gen": "(n)In", "Ins": "(y)lA"}

# What may follow a case: -ki and the copula.
TAIL = re.compile(r"(?:(?<=[aen])ki\w*|y?(?:[dt][ıiuü]r?|m[ıiuü]ş|s[ae])(?:[mnk]|n[ıiuü]z|l[ae]r)?|y?ken)")
_PERSON = re.compile(r"(?:y?[ıiuü][mz]|s[ıiuü]n(?:[ıiuü]z)?|l[ae]r)(?:[dt][ıiuü]r)?")
_HARD = {"b": "p", "c": "ç", "d": "t", "ğ": "k", "g": "k"}


class Noun(NamedTuple):
    root: str
    plural: bool = False
    possessor: str = ""
    case: str = "Nom"


def suffixes(noun: Noun) -> str:
    """Everything after the root, in the notation of `realize`."""
    possessive = "I" if noun.plural and noun.possessor == "3Plur" else POSSESSORS[noun.possessor]
    return "lAr" * noun.plural + possessive + case_suffix(noun.case, noun.possessor.startswith("3"))


def case_suffix(case: str, after_third_person: bool) -> str:
    takes_n = after_third_person and case in ("Acc", "Dat", "Loc", "Abl")
    return "n" + CASES[case].removeprefix("(y)") if takes_n else CASES[case]


def inflect(noun: Noun) -> str:
    root, sound = noun.root, sound_of(noun.root)
    if base := lexicon().compounds.get(root):
        if not noun.plural and noun.possessor in ("", "3Sing"):
            return root + realize(case_suffix(noun.case, True), sound)
        root, sound, noun = base, sound_of(base), noun._replace(possessor=noun.possessor or "3Sing")
    ending = suffixes(noun)
    if _takes_y(root) and ending.startswith(("(I)", "(s)", "(n)")):
        return root + "y" + realize(ending, sound.after("y"))
    ending = realize(ending, sound)
    return (before_vowel(root) if ending and ending[0] in VOWELS else root) + ending


def _takes_y(root: str) -> bool:
    return root in ("su", "akarsu", "ne")


def analyse(form: str, features: Mapping[str, str]) -> tuple[Noun, str]:
    """The likeliest reading of a word in lower case, given its tags, and the -ki or copula that follows."""
    is_predicate = features.get("VerbForm") == "Fin"
    readings = [(_fit(noun, features) - 1.5 * is_predicate, noun, "") for noun in _readings(form)]
    for i in range(max(2, len(form) - 10), len(form) - 1):
        if TAIL.fullmatch(form, i) or (is_predicate and _PERSON.fullmatch(form, i)):
            doubt = 0 if is_predicate else 1 if form.startswith("ki", i) else 3
            readings += [(_fit(noun, features) - doubt, noun, form[i:]) for noun in _readings(form[:i])]
    return max(readings, key=lambda reading: reading[0])[1:]


def _readings(form: str) -> Iterator[Noun]:
    yield Noun(form)
    endings, known = _endings(), lexicon().nouns
    for i in range(2, len(form)):
        stem, ending = form[:i], form[i:]
        if ending not in endings:
            continue
        roots = [stem]
        if ending[0] in VOWELS:
            changed = roots_by_stem().get(stem, [])
            roots += changed if changed or stem in known else [stem[:-1] + _HARD.get(stem[-1], stem[-1])]
        for root, rest in product(dict.fromkeys(roots), endings[ending]):
            noun = Noun(root, *rest)
            if inflect(noun) == form:
                yield noun


def _fit(noun: Noun, features: Mapping[str, str]) -> float:
    known = lexicon().nouns
    score = 4 + 0.3 * log1p(known[noun.root]) + 0.25 * len(noun.root) if noun.root in known else -0.1 * len(noun.root)
    score += 2 * (noun.case == features.get("Case", "Nom")) + (noun.plural == (features.get("Number") == "Plur"))
    wanted = features.get("Person[psor]", "") + features.get("Number[psor]", "")
    return score + 1.5 * (noun.possessor[:1] == wanted[:1]) + 0.2 * (noun.possessor == wanted)


@cache
def _endings() -> dict[str, dict[tuple[bool, str, str], None]]:
    """Every inflectional ending, with what it can stand for."""
    endings: dict[str, dict] = defaultdict(dict)
    for sound, *rest in product(SOUNDS, (False, True), POSSESSORS, CASES):
        endings[realize(suffixes(Noun("", *rest)), sound)][tuple(rest)] = None  # type: ignore[arg-type]
    for ending, meanings in list(endings.items()):  # after a compound: ayakkabı-nı
        if ending[:2] in ("sı", "si", "su", "sü"):
            endings[ending[2:]] |= {(False, "", case): None for _, _, case in meanings}
    return {ending: meanings for ending, meanings in endings.items() if ending}


@cache
def roots_by_stem() -> dict[str, list[str]]:
    roots = defaultdict(list)
    for root in lexicon().nouns:
        if (stem := root + "y" if _takes_y(root) else before_vowel(root)) != root:
            roots[stem].append(root)
    return dict(roots)


def name_ending(name: str, case: str, attested: list[str], in_compound: bool) -> tuple[str, Sound]:
    """The suffix for a case after a name's last word, and the sound that they end in together.

    Suffixes that the text has put on the name show how it is said: Google'ın, Bush'a.
    """
    usual, possessed = sound_of(name), name.endswith("oğlu") or in_compound
    options = sorted(product(SOUNDS, (possessed, not possessed)), key=lambda option: _distance(option[0], usual))

    def explains(option: tuple[Sound, bool]) -> int:
        return sum(realize(case_suffix(each, option[1]), option[0]) in attested for each in CASES)

    sound, possessed = max(options, key=explains)
    ending = realize(case_suffix(case, possessed), sound)
    for letter in ending:
        sound = sound.after(letter)
    return ending, sound


def _distance(sound: Sound, usual: Sound) -> int:
    rounded = (sound.harmony in "uü") != (usual.harmony in "uü")
    return (
        (sound.harmony != usual.harmony) + rounded + (sound.end != usual.end) + (sound.end == "voiceless" != usual.end)
    )
