"""Read the CorefUD format, as in ITCC, into our labels."""

from collections.abc import Iterator
from pathlib import Path

from ..extras import needs_extra
from ..turkish.pronouns import read_pronoun
from .labels import Labelled, Mark

with needs_extra("corefud"):
    from udapi.core.coref import CorefEntity, CorefMention
    from udapi.core.document import Document
    from udapi.core.node import Node
    from udapi.core.root import Root

Entity = frozenset[int]


def read_corefud(path: Path) -> Iterator[Labelled]:
    """One text for each `# newdoc`. Only the entities that some pronoun refers to are kept."""
    document = Document()
    try:
        document.from_conllu_string(path.read_text("utf-8-sig") + "\n")
        document.coref_entities  # noqa: B018  # parses the mentions
    except (ValueError, IndexError, KeyError) as error:
        raise ValueError(f"{path} is not valid CorefUD: {error}") from error
    texts: list[list[Root]] = []
    for tree in document.trees:
        if tree.newdoc or not texts:
            texts.append([])
        texts[-1].append(tree)
    has_heads = "head" in document.meta["global.Entity"].split("-")
    for number, trees in enumerate(texts, 1):
        name = trees[0].newdoc if isinstance(trees[0].newdoc, str) else number
        yield _Text(trees, has_heads).labelled(f"{path.stem}-{name}")


class _Text:
    def __init__(self, trees: list[Root], has_heads: bool) -> None:
        self._text = ""
        self._offsets: dict[Node, tuple[int, int]] = {}  # of the written word that holds each node
        for tree in trees:
            self._add(tree)
        nodes = (node for tree in trees for node in tree.descendants_and_empty)
        mentions = dict.fromkeys(mention for node in nodes for mention in node.coref_mentions)
        self._heads = {mention: mention.head if has_heads else _top(mention) for mention in mentions}
        self._numbers: dict[object, int] = {}
        self._innermost = {self._heads[each]: each for each in sorted(mentions, key=lambda each: -len(each.words))}
        self._lists = {each.entity: conjuncts for each in mentions if len(conjuncts := self._conjuncts(each)) > 1}

    def _add(self, tree: Root) -> None:
        if self._text:
            self._text = self._text.rstrip() + ("\n" if tree.newpar else " ")
        for token in tree.token_descendants:
            offsets = len(self._text), len(self._text) + len(token.form)
            self._offsets |= dict.fromkeys(getattr(token, "words", [token]), offsets)
            self._text += token.form + " " * (token.misc["SpaceAfter"] != "No")

    def labelled(self, name: str) -> Labelled:
        marks = [mark for mention in self._heads for mark in self._marks(mention)]
        meant = {member for mark in marks if mark.role for member in mark.entity}
        kept = {mark[:3]: mark for mark in marks if mark.entity & meant}
        for node, offsets in self._offsets.items():
            if node.upos == "PRON" and read_pronoun(node.form) and node.feats["PronType"] in ("Prs", "Dem"):
                kept.setdefault((*offsets, "o"), Mark(*offsets, "o", frozenset()))
        return Labelled(name, self._text.rstrip(), sorted(kept.values(), key=lambda mark: mark[:3]))

    def _conjuncts(self, mention: CorefMention) -> list[Node]:
        head = self._heads[mention]
        return [head, *(node for node in mention.words if node.parent is head and node.udeprel == "conj")]

    def _entity(self, entity: CorefEntity, seen: tuple[CorefEntity, ...] = ()) -> Entity:
        """A group is the sum of its split antecedents, or of the nouns in its list."""
        parts = [self._entity(part, (*seen, entity)) for part in entity.split_ante if part not in seen]
        parts = parts or [self._of_conjunct(node) for node in self._lists.get(entity, ())]
        return frozenset().union(*parts) or self._number(entity)

    def _of_conjunct(self, node: Node) -> Entity:
        own = self._innermost.get(node)
        return self._number(own.entity if own and len(self._conjuncts(own)) == 1 else node)

    def _number(self, key: object) -> Entity:
        return frozenset([self._numbers.setdefault(key, len(self._numbers) + 1)])

    def _marks(self, mention: CorefMention) -> Iterator[Mark]:
        head, entity = self._heads[mention], self._entity(mention.entity)
        if head.is_empty():
            for edge in head.deps[:1]:
                if (role := _dropped_role(edge["parent"], edge["deprel"])) and edge["parent"] in self._offsets:
                    yield Mark(*self._offsets[edge["parent"]], role, entity)
        elif len(conjuncts := self._conjuncts(mention)) > 1:
            for node in (node for node in conjuncts if node.upos != "PRON"):
                yield from self._noun_marks(node, self._of_conjunct(node))
        elif head.upos == "PRON" or (head.upos in ("DET", "ADV") and read_pronoun(head.form)):
            yield Mark(*self._offsets[head], "o", entity)
        else:
            yield from self._noun_marks(head, entity)

    def _noun_marks(self, head: Node, entity: Entity) -> Iterator[Mark]:
        for node in (head, *(child for child in head.children if child.udeprel == "flat")):
            yield Mark(*self._offsets[node], "", entity)


def _top(mention: CorefMention) -> Node:
    words = [node for node in mention.words if not node.is_empty()] or mention.words
    return next((node for node in words if node.parent not in words and node.upos != "PUNCT"), words[0])


def _dropped_role(parent: Node, relation: str) -> str | None:
    """The subject of a nominalized verb counts as its possessor. Dropped objects have no mark."""
    if relation.startswith("nsubj"):
        nominalized = parent.upos == "VERB" and parent.feats["Person[psor]"] and parent.feats["VerbForm"] != "Fin"
        return "p" if nominalized else "s"
    return "p" if relation in ("nmod:poss", "nmod") else None
