"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around imports: if one fails, say what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'This needs {error.name}. Install it with: pip install "spacy-turkpron[{extra}]"'
        raise ModuleNotFoundError(message, name=error.name) from error
