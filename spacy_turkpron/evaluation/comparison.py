"""Several methods on the same labelled text: end to end, and on each paper's own scope."""

from collections import Counter
from collections.abc import Sequence

from spacy import Language
from tqdm import tqdm

from ..corpora.labels import Labelled
from ..pipeline.assemble import load
from .links import f1, percent
from .report import evaluate, table
from .scopes import SCOPES

PUBLISHED = {
    "Küçük and Yöndem": "Published recall/precision on two other texts: rules 85.3/88 and 73.7/91, "
    "recency 68.4/70.6 and 65.8/81.3.",
    "Taze": "Published: a mean F1 of 0.858 for the best MLP and 0.844 for the best CNN, over pairs, not pronouns.",
}


def compare(texts: Sequence[Labelled], methods: Sequence[str], encoder: str | None = None) -> str:
    pipelines: dict[str, Language] = {}
    notes = []
    for method in methods:
        try:
            pipelines[method] = load(method, encoder=encoder if method == "accurate" else None)
        except (ModuleNotFoundError, OSError) as error:
            notes.append(f"Left out {method}: {error}")
    results = {method: evaluate(nlp, texts) for method, nlp in pipelines.items()}
    some = next(iter(results.values()), None)
    if some is None:
        raise ValueError(" ".join(notes))
    kinds = sorted({kind for each in results.values() for kind in each.kinds})
    rows: list[list] = [["all", some.total["link gold"], *(f1(each.total) for each in results.values())]]
    for part, names in (("genres", sorted(some.genres)), ("kinds", kinds)):
        for name in names:
            counts = [getattr(each, part)[name] for each in results.values()]
            rows.append([name, counts[0]["link gold"], *map(f1, counts)])
    rows.append(["detection F1", "", *(f1(each.total, "detection") for each in results.values())])
    parts = ["From raw text\n", table(["link F1", "links", *results], rows)]

    docs = list(load().pipe(labelled.text for labelled in texts))  # its tags choose the pronouns for all methods
    for paper, scope in SCOPES.items():
        asked = [(labelled, scope.questions(labelled, doc)) for labelled, doc in zip(texts, docs, strict=True)]
        rows = []
        for method, nlp in tqdm(pipelines.items(), paper, disable=None, leave=False):
            total = sum((scope.tally(nlp, *each) for each in asked), Counter())
            right, identified = total["right"], total["identified"]
            rows.append(
                [method, identified, percent(right, identified), percent(right, total["attempted"]), identified - right]
            )
        header = ["method", "pronouns", "recall", "precision", "errors"]
        parts += [f"The scope of {paper}, with the pronouns given\n", table(header, rows), PUBLISHED[paper] + "\n"]
    return "\n".join(parts + notes)
