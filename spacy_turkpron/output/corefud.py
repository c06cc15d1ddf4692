"""Write a resolved Doc in the CorefUD format, with dropped pronouns as empty nodes."""

from spacy.tokens import Doc, Span, Token

from ..extras import needs_extra
from ..linking.agreement import agreement
from .coref import Coref

with needs_extra("corefud"):
    from udapi.core.coref import CorefEntity
    from udapi.core.document import Document
    from udapi.core.node import Node

_RELATIONS = {"subject": "nsubj", "possessor": "nmod:poss"}


def to_conllu(doc: Doc, name: str = "d1") -> str:
    """`name` identifies the document, and starts the ids of its sentences and entities."""
    document, nodes = Document(), dict[int, Node]()
    for sentence in doc.sents if len(doc) else ():
        if tokens := [token for token in sentence if not token.is_space]:
            nodes |= _add_tree(document, tokens, f"{name}-{len(document) + 1}")
    if not nodes:
        return ""
    document[0].trees[0].newdoc = name
    document.meta["global.Entity"] = "eid-etype-head-other"
    coref, entities = Coref(doc), dict[tuple[int, ...], CorefEntity]()

    def entity(members: tuple[int, ...]) -> CorefEntity:
        if members not in entities:
            entities[members] = document.create_coref_entity(f"{name}e{len(entities) + 1}")
            if len(members) > 1:
                entities[members].split_ante = [entity((member,)) for member in members]
        return entities[members]

    for chain in coref.chains:
        for noun in chain.nouns:
            words = _nodes_of(noun, nodes)
            entity((chain.id,)).create_mention(head=words[-1], words=words)
    for link in coref:
        node = nodes[link.anaphor.i]
        if link.is_dropped:
            person, plural = agreement(link.anaphor, link.kind)
            features = {"Number": "Plur" if plural else "Sing", "Person": str(person), "PronType": "Prs"}
            node = node.create_empty_child(_RELATIONS[link.kind], form="_", upos="PRON", feats=features)
        if link.entities:
            entity(tuple(sorted(set(link.entities)))).create_mention(head=node)
    return document.to_conllu_string()


def _add_tree(document: Document, tokens: list[Token], name: str) -> dict[int, Node]:
    """Without a parse, every word hangs on the root."""
    doc, root, nodes = tokens[0].doc, document.create_bundle().create_tree(), {}
    for token in tokens:
        form, lemma = ("".join(text.split()) for text in (token.text, token.lemma_))
        node = root.create_child(form=form, lemma=lemma or "_", upos=token.pos_ or "_", feats=str(token.morph) or "_")
        if not token.whitespace_ and token.i + 1 < len(doc) and not token.nbor().is_space:
            node.misc["SpaceAfter"] = "No"
        nodes[token.i] = node
    for token in (token for token in tokens if token.dep_):
        nodes[token.i].deprel = token.dep_.lower()
        if token.head.i != token.i and token.head.i in nodes:
            nodes[token.i].parent = nodes[token.head.i]
    root.sent_id, root.text = name, root.compute_text()
    root.newpar = tokens[0].i == 0 or "\n" in tokens[0].nbor(-1).text or None
    return nodes


def _nodes_of(phrase: Span, nodes: dict[int, Node]) -> list[Node]:
    own = [nodes[token.i] for token in phrase if token.i in nodes]
    return [node for node in own if node.root is own[-1].root]
