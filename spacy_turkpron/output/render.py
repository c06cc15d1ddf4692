"""Pictures of the links, drawn by displaCy. It escapes words but not labels, so labels are escaped here."""

from collections.abc import Iterator
from html import escape

from spacy import displacy
from spacy.tokens import Doc, Span

from .coref import Coref
from .links import Link

STYLES = ("entities", "arcs")
PAGE_START = """<!DOCTYPE html>
<html lang="tr">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>turkpron</title></head>
<body style="font: 16px system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem">
"""
PAGE_END = "</body>\n</html>\n"

_ROW_WORDS = 9
_LABEL_LENGTH = 24
_GREY = "#e4e4e4"


class Html(str):
    """A string that Jupyter shows as HTML."""

    def _repr_html_(self) -> str:
        return str(self)


def render(doc: Doc, style: str = "entities", *, page: bool = False) -> Html:
    """The text with a colour for each entity, or with "arcs" from pronoun to antecedent. `page` makes it standalone."""
    if style not in STYLES:
        raise ValueError(f"Unknown style {style!r}. The styles are: {', '.join(STYLES)}.")
    markup = _entities(Coref(doc)) if style == "entities" else "".join(_arcs(Coref(doc)))
    markup = f'<div lang="tr" style="color: #000; background: #fff; overflow-wrap: anywhere">{markup}</div>\n'
    return Html(PAGE_START + markup + PAGE_END if page else markup)


def _colour(entity: int) -> str:
    return f"hsl({entity * 137.5 % 360:.0f}, 75%, {82 - entity // 8 % 2 * 8}%)"


def _short(span: Span) -> str:
    text = " ".join(span.text.split())
    return text if len(text) <= _LABEL_LENGTH else f"…{text[1 - _LABEL_LENGTH :]}"


def _entities(coref: Coref) -> str:
    doc, colours = coref.doc, {}
    marks: dict[int, tuple[int, str]] = {}  # by last token: the first token and the label
    zeros: dict[int, list[str]] = {}
    for chain in coref.chains:
        colours[str(chain.id + 1)] = _colour(chain.id)
        marks |= {noun.end - 1: (noun.start, str(chain.id + 1)) for noun in chain.nouns}
    for link in coref:
        numbers, names = (
            "+".join(str(entity + 1) for entity in link.entities),
            " + ".join(map(_short, link.antecedents)),
        )
        label = escape(f"{numbers} → {names} {link.score:.2f}" if names else numbers or "?")
        colours[label] = _colour(link.entities[0]) if len(link.entities) == 1 else _blend(link)
        if link.is_dropped:
            zeros.setdefault(link.anaphor.i, []).append(label)
        else:
            marks[link.anaphor.i] = (link.anaphor.i, label)
    parts, entities, starts, length, free = [], [], [], 0, 0
    for token in doc:
        for label in zeros.get(token.i, ()):
            entities.append({"start": length, "end": length + 1, "label": label})
            parts.append("Ø ")
            length, free = length + 2, token.i
        starts.append(length)
        if token.i in marks:  # marks cannot nest, so a phrase gives way to what lies inside it
            first, label = marks[token.i]
            entities.append({"start": starts[max(first, free)], "end": length + len(token), "label": label})
            free = token.i + 1
        parts.append(token.text_with_ws)
        length += len(parts[-1])
    template = (
        '<mark class="entity" style="background: {bg}; padding: 0.2em 0.35em; border-radius: 0.3em">{text}&nbsp;'
        '<span style="font-size: 0.68em; font-weight: bold; white-space: nowrap">{label}</span></mark>'
    )
    picture = {"text": "".join(parts), "ents": entities}
    return displacy.render(
        picture, "ent", manual=True, jupyter=False, options={"colors": colours, "template": template}
    )


def _blend(link: Link) -> str:
    return f"linear-gradient(90deg, {', '.join(map(_colour, link.entities))})" if link.entities else _GREY


def _rows(doc: Doc) -> Iterator[list[Span]]:
    """The text in rows of words, each with its punctuation. A row ends with a sentence where it can."""
    words: list[Span] = []
    for token in (token for token in doc if not token.is_space):
        clings = bool(words) and words[-1].end_char == token.idx and (token.is_punct or words[-1][-1].is_punct)
        if clings and len(words[-1]) < 4:
            words[-1] = doc[words[-1].start : token.i + 1]
        else:
            words.append(doc[token.i : token.i + 1])
    start = 0
    while start < len(words):
        ends = range(min(start + _ROW_WORDS, len(words)), start + _ROW_WORDS // 2, -1)
        end = next((i for i in ends if i == len(words) or words[i][0].is_sent_start), start + _ROW_WORDS)
        yield words[start:end]
        start = end


def _arcs(coref: Coref) -> Iterator[str]:
    """One drawing a row. An antecedent from another row is repeated at the row's edge."""
    for row in _rows(coref.doc):
        whole = coref.doc[row[0].start : row[-1].end]
        links = coref.links_of(whole)
        outside = {
            span.end: span for link in links for span in link.antecedents if not whole.start < span.end <= whole.end
        }
        columns = sorted([*row, *outside.values()], key=lambda span: span.end)
        column_of = {
            i: n for n, span in enumerate(columns) for i in (range(span.start, span.end) if span in row else ())
        }
        column_of |= {end - 1: columns.index(span) for end, span in outside.items()}
        words = [
            {"text": f"[{_short(span)}]", "tag": "earlier" if span.end <= whole.start else "later"}
            if outside.get(span.end) is span
            else {"text": span.text, "tag": ""}
            for span in columns
        ]
        arcs = []
        for link in links:
            own = column_of[link.anaphor.i]
            words[own]["tag"] += f"Ø {link.kind} " if link.is_dropped else f"{link.kind} "
            for other in {column_of[span.end - 1] for span in link.antecedents} - {own}:
                ends = {"start": min(own, other), "end": max(own, other), "dir": "left" if other < own else "right"}
                arcs.append({**ends, "label": f"{link.score:.2f}"})
        distance = max(80, 8 * min(max(len(text) for word in words for text in word.values()), _LABEL_LENGTH))
        options = {"compact": True, "distance": distance, "word_spacing": 22, "offset_x": distance // 2}
        drawing = displacy.render({"words": words, "arcs": arcs}, "dep", manual=True, jupyter=False, options=options)
        yield f'<div style="overflow-x: auto; font-size: 14px">{drawing}</div>'
