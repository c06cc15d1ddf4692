import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_turkpron.network.pair_heads import build_pair_scorer
from spacy_turkpron.network.pairs import PAIR_FEATURES
from spacy_turkpron.network.windows import WINDOW_PIECES, Vocabulary, cut_windows
from spacy_turkpron.network.word_heads import build_phraser
from spacy_turkpron.turkish.words import split_words

LETTERS = Vocabulary(lambda forms: [list(map(ord, form)) for form in forms], lambda form: ord(form[0]), 0, 1, 2)


@given(
    st.lists(st.sampled_from(["Ev. ", "kapı ", "uzunuzunuzunuzun ", "\n", "“Gel,” "]), max_size=12), st.integers(1, 150)
)
def test_windows_fit_and_read_every_word_once(parts, times):
    words = split_words("".join(parts) * times)
    windows = list(cut_windows(words, LETTERS, context=128))
    assert all(len(window.pieces) <= WINDOW_PIECES + 2 for window in windows)
    edges = [window.pieces[edge].tolist() for window in windows for edge in window.edges]
    assert edges == [[ord(form[0]), ord(form[-1])] if form != "..." else [46, 46] for form in words.forms]


def random_model(model):
    for node in model.walk():
        if not node.layers:
            node.initialize()
    return model


def check_gradient(forward, inputs, gradient, direction):
    step = 1e-3 * gradient / np.linalg.norm(gradient)
    change = ((forward(inputs + step) - forward(inputs - step)) * direction).sum() / 2
    assert change == pytest.approx((gradient * step).sum(), rel=0.03)


def test_the_phraser_s_gradient():
    np.random.seed(0)
    model, vectors = random_model(build_phraser(16, rank=4)), np.random.randn(14, 16).astype("f")
    scores, backprop = model.begin_update(vectors)
    direction = (np.random.randn(*scores.shape) * (scores > -1e4)).astype("f")
    check_gradient(model.predict, vectors, backprop(direction), direction)


def test_the_pair_scorer_s_gradients():
    np.random.seed(0)
    model, (rows, columns) = random_model(build_pair_scorer()), (np.random.randn(n, 896).astype("f") for n in (3, 5))
    features = np.random.randint(PAIR_FEATURES, size=(3, 5, 1))
    scores, backprop = model.begin_update((rows, columns, features))
    d_rows, d_columns = backprop(direction := np.random.randn(*scores.shape).astype("f"))
    check_gradient(lambda changed: model.predict((changed, columns, features)), rows, d_rows, direction)
    check_gradient(lambda changed: model.predict((rows, changed, features)), columns, d_columns, direction)
