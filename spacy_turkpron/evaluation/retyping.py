"""Labelled texts as they are carelessly typed or copied, with every offset kept."""

import re
from collections.abc import Callable
from pathlib import Path

import typer

from ..corpora.gold import read_gold
from ..corpora.labels import Labelled
from ..pipeline.assemble import load
from ..turkish.casing import lower, to_ascii, upper
from .links import f1
from .report import evaluate, table

LINE_WIDTH = 70


def hard_wrap(text: str) -> str:
    return re.sub(rf"(?m)(?=.{{{LINE_WIDTH + 1}}})(.{{1,{LINE_WIDTH}}}) ", "\\1\n", text)


RETYPINGS: dict[str, Callable[[str], str]] = {
    "lower case": lower,
    "capitals": lambda text: "".join(capital if len(capital := upper(letter)) == 1 else letter for letter in text),
    "no Turkish letters": to_ascii,
    "hard-wrapped": hard_wrap,
}


def retyped(labelled: Labelled, way: str) -> Labelled:
    return labelled._replace(text=RETYPINGS[way](labelled.text))


def main(gold: Path) -> None:
    """Print the link F1 of the fast method on GOLD as it is, and retyped in each way."""
    nlp, texts = load(), read_gold(gold)
    versions = {"clean": texts} | {way: [retyped(text, way) for text in texts] for way in RETYPINGS}
    print(table(["text", "link F1"], [(way, f1(evaluate(nlp, own).total)) for way, own in versions.items()]))


if __name__ == "__main__":
    typer.run(main)
