"""Roots and their sound changes. `spacy project run lexicon` learns the file from dictionaries and treebanks."""

import gzip
import json
from functools import cache
from pathlib import Path

PATH = Path(__file__).with_name("lexicon.json.gz")


class Lexicon:
    def __init__(self, tables: dict) -> None:
        self.nouns: dict[str, int] = tables["nouns"]  # each with how common it is, from 0
        self.verbs: dict[str, tuple[str, int]] = tables["verbs"]  # the root and its count, by each of its stems
        self.before_vowel: dict[str, str] = tables["before_vowel"]  # where the general rule is wrong
        self.front: frozenset[str] = frozenset(tables["front"])  # back vowels but front suffixes: saat, rol
        self.compounds: dict[str, str] = tables["compounds"]  # ending in a possessive, with their base: gözyaşı, gözyaş
        self.lemmas: dict[str, str] = tables["lemmas"]  # by part of speech and form, where analysis fails


@cache
def lexicon() -> Lexicon:
    return Lexicon(json.loads(gzip.decompress(PATH.read_bytes())))
