"""Paragraphs, quotations and letter case: what a text's layout says about its words."""

import re
from itertools import pairwise
from statistics import median

from .casing import capitalize, lower, restore_dots
from .spelling import INVISIBLE

OPEN_QUOTE, CLOSE_QUOTE = "“", "”"
STOPS = frozenset([".", "...", "?", "!"])

_LINE_ENDS = STOPS | {":", '"'}
_LINE_BREAK = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")


def find_paragraphs(forms: list[str], gaps: list[str]) -> list[int]:
    """The words that start a paragraph. `gaps` holds the white space before each word.

    A line break that only wraps a long line, as in text from a PDF, starts none.
    """
    breaks = {i: len(_LINE_BREAK.findall(gap)) for i, gap in enumerate(gaps) if i and gap not in " "}
    lines = [i for i, count in breaks.items() if count]
    running_on = {i for i in lines if breaks[i] == 1 and forms[i][0].islower() and forms[i - 1] not in _LINE_ENDS}
    if len(running_on) <= len(lines) / 4:
        return [i for i in lines if i not in running_on]
    widths = {end: len(" ".join(forms[start:end])) for start, end in pairwise([0, *lines])}
    full = 0.8 * median(widths[i] for i in running_on)
    return [
        i
        for i in lines
        if i not in running_on and (breaks[i] > 1 or forms[i] == "-" or widths[i] + len(forms[i]) < full)
    ]


def find_quotations(forms: list[str], gaps: list[str], paragraphs: set[int]) -> list[int]:
    """Number the quotations and dash lines: one number per word, 0 outside them.

    Each plain quotation mark in `forms` becomes an opening or a closing one. Only the
    spacing decides which, so the style of the marks does not matter.
    """
    numbers = []
    count = depth = 0
    dash_line = False
    for i, form in enumerate(forms):
        if i == 0 or i in paragraphs:
            depth, dash_line = 0, form == "-"
            count += dash_line
        inside = dash_line or depth > 0
        if form == '"':
            free_left = i == 0 or bool(gaps[i].strip(INVISIBLE)) or forms[i - 1] in ("(", OPEN_QUOTE)
            free_right = i + 1 == len(forms) or bool(gaps[i + 1].strip(INVISIBLE)) or forms[i + 1] in ",.;:!?)"
            opens = free_left if free_left != free_right else depth == 0
            forms[i] = OPEN_QUOTE if opens else CLOSE_QUOTE
            count += opens and not inside
            inside = inside or opens
            depth = depth + 1 if opens else max(depth - 1, 0)
        numbers.append(count if inside else 0)
    return numbers


def restore_case(forms: list[str], paragraphs: list[int]) -> None:
    """Give ordinary case to paragraphs in capitals and to a text without any capital."""
    text = " ".join(forms)
    for start, end in pairwise([0, *paragraphs, len(forms)]):
        if " ".join(forms[start:end]).isupper():
            dotted = forms[start:end] if "İ" in text else map(restore_dots, forms[start:end])
            forms[start:end] = _capitalize_where_sure([lower(form) for form in dotted])
    if text.islower():
        for start, end in pairwise([0, *paragraphs, len(forms)]):
            forms[start:end] = _capitalize_where_sure(forms[start:end])


def _capitalize_where_sure(forms: list[str]) -> list[str]:
    """Capitalize what starts the paragraph, follows a full stop or has an apostrophe."""
    restored, at_start = [], True
    for form in forms:
        restored.append(capitalize(form) if at_start or "'" in form else form)
        at_start = form in (".", OPEN_QUOTE) or (at_start and form == "-")
    return restored
