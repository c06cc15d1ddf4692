MIN_SCORE = 0.7


def resolve_text(doc, links, chains, *, dropped, min_score):
    raise NotImplementedError
