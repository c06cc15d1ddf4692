"""Link F1 and detection F1, and a verdict on each pronoun. docs/accuracy.md defines the measures."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..corpora.labels import Labelled, Mark
from ..turkish.casing import lower

Offsets = tuple[int, int]
Entity = frozenset[int]

MAX_ANTECEDENT_WORDS = 12
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_CARRIES_AGREEMENT = re.compile(r"m[ıiuü](y\w+|s[ıiuü]n\w*|d[ıiuü]r\w*)?|değil\w*|id[iü]\w{0,3}|imiş\w*|ise[mnk]\w*")


class Guess(NamedTuple):
    start: int  # of the anaphor
    antecedents: Sequence[Offsets]
    score: float = 1.0
    kind: str = ""


class Verdict(NamedTuple):
    """A labelled link, a guessed one, or one of each on the same word."""

    mark: Mark | None
    guess: Guess | None
    right: bool


class Key:
    """The right answers for one text."""

    def __init__(self, labelled: Labelled) -> None:
        self.text = labelled.text
        self.words = [word.span() for word in _WORD.finditer(self.text)]
        self._starts = [start for start, _ in self.words]
        self.nouns = {self.word_at(mark.end - 1): mark.entity for mark in labelled.marks if not mark.role}
        self._named = set(self.nouns.values())
        self._marks: dict[int, list[Mark]] = defaultdict(list)
        for mark in labelled.marks:
            if mark.role:
                self._marks[self._anchor(mark.start)].append(mark)

    def word_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def _anchor(self, offset: int) -> int:
        """The word that an anaphor counts on: "musun" or "değildi" counts as the word before it."""
        word = self.word_at(offset)
        if word + 1 < len(self.words) and (word < 0 or offset >= self.words[word][1]):
            word += 1
        while word > 0:
            start, end = self.words[word]
            follows_word = self.text[self.words[word - 1][1] : start].isspace()
            if not (follows_word and _CARRIES_AGREEMENT.fullmatch(lower(self.text[start:end]))):
                break
            word -= 1
        return word

    def named_members(self, entity: Entity) -> Entity:
        return frozenset(member for named in self._named if named <= entity for member in named)

    def entity_of(self, antecedents: Iterable[Offsets]) -> Entity | None:
        """What the antecedents name together; None if one of them ends on no labelled noun or is too long."""
        members: set[int] = set()
        for start, end in antecedents:
            head = self.word_at(end - 1)
            if head not in self.nouns or head - bisect_left(self._starts, start) >= MAX_ANTECEDENT_WORDS:
                return None
            members |= self.nouns[head]
        return frozenset(members)

    def _by_word(self, guesses: Iterable[Guess]) -> Iterator[tuple[list[Mark], list[Guess]]]:
        guessed = defaultdict(list)
        for guess in guesses:
            guessed[self._anchor(guess.start)].append(guess)
        for word in sorted(guessed.keys() | self._marks.keys()):
            marks = self._marks.get(word, [])
            if all(mark.role != "?" for mark in marks):
                yield marks, guessed[word]

    def judge(self, guesses: Iterable[Guess]) -> Iterator[Verdict]:
        for marks, here in self._by_word(guesses):
            left, unanswered, unanswerable = list(here), [], 0
            for mark in marks:
                named = self.named_members(mark.entity)
                if named and named != mark.entity:  # a group with a member that no noun names
                    unanswerable += 1
                elif named:
                    match = next((guess for guess in left if self.entity_of(guess.antecedents) == named), None)
                    if match is None:
                        unanswered.append(mark)
                    else:
                        left.remove(match)
                        yield Verdict(mark, match, True)
            wrong = [guess for guess in left if guess.antecedents][unanswerable:]
            unlinked = [guess for guess in left if not guess.antecedents]
            for mark in unanswered:
                yield Verdict(mark, (wrong or unlinked).pop(0) if wrong or unlinked else None, False)
            yield from (Verdict(None, guess, False) for guess in wrong)

    def count(self, guesses: Sequence[Guess]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for marks, here in self._by_word(guesses):
            referring = sum(bool(mark.entity) for mark in marks)
            found = min(referring, len(here))
            counts["detection gold"] += referring
            counts["detection right"] += found
            counts["detection guessed"] += found + max(0, len(here) - len(marks))
        for mark, guess, right in self.judge(guesses):
            counts["link gold"] += mark is not None
            counts["link guessed"] += guess is not None and bool(guess.antecedents)
            counts["link right"] += right
        return counts


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


def f1(counts: Counter[str], task: str = "link") -> float:
    return percent(2 * counts[f"{task} right"], counts[f"{task} gold"] + counts[f"{task} guessed"])
