"""A tokenizer whose tokens are the network's own words. It runs in linear time on any text."""

from collections.abc import Callable

from spacy import Language, Vocab, registry
from spacy.tokens import Doc
from spacy.util import DummyTokenizer

from .turkish.spelling import WORD


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        words: list[str] = []
        spaces: list[bool] = []
        done = 0
        for word in WORD.finditer(text):
            start, end = word.span()
            if start > done:
                words.append(text[done:start])
                spaces.append(False)
            words.append(word[0])
            spaces.append(text.startswith(" ", end))
            done = end + spaces[-1]
        if done < len(text):
            words.append(text[done:])
            spaces.append(False)
        return Doc(self.vocab, words, spaces)


@registry.tokenizers("turkpron.Tokenizer.v1")
def make_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)
