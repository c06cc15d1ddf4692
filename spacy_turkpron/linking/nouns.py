"""What the wording of nouns says about gathering them into entities.

A missed merge only splits a chain, but a wrong one gives every pronoun of two people one name.
So the less a noun looks like an entity's other nouns, the surer the scorer must be.
"""

from collections import defaultdict

from ..turkish.words import Words

OTHER_WORD, OTHER_NAME = 0.7, 0.92
_STEM_LETTERS = 5


class NounPlacer:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._last_word: dict[int, int] = {}
        self._stems: dict[int, set[str]] = defaultdict(set)
        self._named: set[int] = set()
        self._by_name: dict[str, int] = {}

    def place(self, word: int, proposed: int, chance: float, new: int) -> int:
        """The noun's entity: the proposed one if it is likely enough, else its name's last one, else `new`."""
        name = self._name(word)
        fits = proposed in self._last_word and chance >= self._least_chance(word, proposed)
        fits = fits or (proposed != new and proposed not in self._last_word)  # so far known only by pronouns
        entity = proposed if fits else self._by_name.get(name, new)
        self._last_word[entity] = word
        self._stems[entity].add(self._stem(word))
        if name:
            self._by_name[name] = entity
            self._named.add(entity)
        return entity

    def _least_chance(self, word: int, entity: int) -> float:
        if self._last_word[entity] == word - 1:  # one name or title, unless a suffix ends it: Ali'nin babası
            return float("inf") if "'" in self._words.keys[word - 1] else 0.0
        if self._stem(word) in self._stems[entity]:
            return 0.0
        return OTHER_NAME if self._name(word) and entity in self._named else OTHER_WORD

    def _stem(self, word: int) -> str:
        return self._words.keys[word].partition("'")[0][:_STEM_LETTERS]

    def _name(self, word: int) -> str:
        """Empty unless its capital or its apostrophe shows a name."""
        form, before = self._words.forms[word], self._words.forms[word - 1] if word else "."
        inside = (before[0].isalnum() or before == ",") and not self._words.opens_paragraph[word]
        name = self._words.keys[word].partition("'")[0]
        return name if form[0].isupper() and (inside or "'" in form or name in self._by_name) else ""
