"""Labelled texts as they are carelessly typed or copied, with every offset kept."""

import re
from collections.abc import Callable

from ..corpora.labels import Labelled
from ..turkish.casing import lower, to_ascii, upper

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
