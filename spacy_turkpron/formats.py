"""The version of everything that users store: networks, saved components and the record in a Doc."""

FORMAT = 1


def check_format(version: int, what: str) -> None:
    if version > FORMAT:
        raise ValueError(f"{what} has format {version}; this release reads up to {FORMAT}. Upgrade spacy-turkpron.")
