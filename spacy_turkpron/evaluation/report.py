"""A method's figures by genre and by kind of pronoun, and its mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from spacy import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..corpora.labels import Labelled
from ..linking.agreement import agreement
from ..record import offsets_of, token_at
from ..turkish.pronouns import read_pronoun
from .links import Guess, Key, Verdict, f1, percent

CONFIDENT = 0.9
FAR_WORDS = 100
_DROPPED = {"s": "subject", "p": "possessor"}


def guesses_of(doc: Doc) -> list[Guess]:
    return [
        Guess(link.anaphor.idx, [offsets_of(span) for span in link.antecedents], link.score, link.kind)
        for link in doc._.coref
    ]


def kind_of(text: str, role: str, start: int, end: int) -> str:
    pronoun = read_pronoun(text[start:end])
    return _DROPPED.get(role) or (pronoun.kind if pronoun else "personal")


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """In Markdown, with aligned columns."""
    cells = [[f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


class Results:
    def __init__(self) -> None:
        self.total: Counter[str] = Counter()
        self.genres: dict[str, Counter[str]] = defaultdict(Counter)
        self.kinds: dict[str, Counter[str]] = defaultdict(Counter)
        self._confident: Counter[bool] = Counter()
        self._mistakes: dict[str, list[str]] = defaultdict(list)

    def add(self, labelled: Labelled, doc: Doc) -> None:
        key, guesses = Key(labelled), guesses_of(doc)
        self.total.update(counts := key.count(guesses))
        self.genres[labelled.name.partition("-")[0]].update(counts)
        for verdict in key.judge(guesses):
            mark, guess, right = verdict
            kind = kind_of(key.text, mark.role, mark.start, mark.end) if mark else guess.kind  # type: ignore[union-attr]
            linked = guess is not None and bool(guess.antecedents)
            self.kinds[kind] += Counter({"link gold": mark is not None, "link guessed": linked, "link right": right})
            if guess and linked and guess.score >= CONFIDENT:
                self._confident[right] += 1
            if not right:
                self._mistakes[_kind_of_mistake(key, doc, verdict, kind)].append(
                    f"{labelled.name}: {_show(key, verdict)}"
                )

    def tables(self) -> str:
        def row(name: str, counts: Counter[str]) -> list:
            right, gold = counts["link right"], counts["link gold"]
            return [name, gold, percent(right, counts["link guessed"]), percent(right, gold), f1(counts)]

        measures, right = ["links", "precision", "recall", "link F1"], self._confident[True]
        genres = [*sorted(self.genres.items()), ("all", self.total)]
        return "\n".join(
            [
                table(
                    ["genre", *measures, "detection F1"], [[*row(*each), f1(each[1], "detection")] for each in genres]
                ),
                table(["pronoun", *measures], [row(*each) for each in sorted(self.kinds.items())]),
                table(["mistake", "count"], [(kind, len(lines)) for kind, lines in self._largest_first()]),
                f"Score {CONFIDENT} or more: {percent(right, self._confident.total()):.1f}% right, "
                f"{percent(right, self.total['link gold']):.1f}% of the labelled links.",
                f"Link F1 {f1(self.total):.1f}, detection F1 {f1(self.total, 'detection'):.1f}",
            ]
        )

    def mistakes(self) -> str:
        return "".join(f"## {kind}\n" + "".join(f"{line}\n" for line in lines) for kind, lines in self._largest_first())

    def _largest_first(self) -> list[tuple[str, list[str]]]:
        return sorted(self._mistakes.items(), key=lambda item: -len(item[1]))


def evaluate(nlp: Language, texts: Sequence[Labelled]) -> Results:
    results = Results()
    for labelled in tqdm(texts, unit=" texts", disable=None, leave=False):
        results.add(labelled, nlp(labelled.text))
    return results


def _kind_of_mistake(key: Key, doc: Doc, verdict: Verdict, kind: str) -> str:
    mark, guess, _ = verdict
    if mark is None or guess is None:
        return "missed" if mark else "spurious"
    if len(mark.entity) > 1 or len(guess.antecedents) > 1:
        return "group"
    if agreement(token_at(doc, mark.start), kind).person != 3:
        return "speaker"
    word = key.word_at(mark.start)
    if not any(key.nouns.get(earlier) == mark.entity for earlier in range(word - FAR_WORDS, word)):
        return "distance"
    return "wrong entity" if guess.antecedents else "unlinked"


def _show(key: Key, verdict: Verdict) -> str:
    mark, guess, _ = verdict
    word = key.word_at(mark.start if mark else guess.start)  # type: ignore[union-attr]
    (start, end), text = key.words[word], key.text
    nouns = {entity: place for place, entity in sorted(key.nouns.items(), key=lambda item: -abs(item[0] - word))}
    wanted = [text[slice(*key.words[place])] for entity, place in nouns.items() if mark and entity <= mark.entity]
    given = [text[slice(*span)] for span in guess.antecedents] if guess else []
    context = " ".join(f"…{text[max(start - 70, 0) : start]}[{text[start:end]}]{text[end : end + 20]}…".split())
    return f"{context}  wanted: {' + '.join(wanted) or '-'}; got: {' + '.join(given) or '-'}"
