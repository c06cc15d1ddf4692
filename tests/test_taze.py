import json

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc

import spacy_turkpron
from spacy_turkpron.linking.taze.classifier import Classifier
from spacy_turkpron.linking.taze.features import NAMES, Features
from spacy_turkpron.linking.taze.tags import TAGS, thesis_tag
from spacy_turkpron.network.storage import parameters
from spacy_turkpron.training.pair_classifiers import fit
from spacy_turkpron.training.thesis import measures, window_pairs

from .helpers import ROOT, links

CONFIGS = sorted((ROOT / "configs/taze").glob("*.cfg"))


def tagged(text):
    words, tags = zip(*(word.split("/") if "/" in word else (word, "NOUN") for word in text.split()), strict=True)
    return Doc(spacy.Vocab(), list(words), pos=list(tags))


def features(text, antecedent, pronoun):
    doc = tagged(text)
    places = ([token.text for token in doc].index(word) for word in (antecedent, pronoun))
    return dict(zip(NAMES, Features(doc).of_pairs(*(np.array([place]) for place in places))[0].tolist(), strict=True))


def test_the_worked_values():
    assert features("Ali eve geldi/VERB ./PUNCT Onu/PRON", "Ali", "Onu") == pytest.approx(
        dict(zip(NAMES, [1, 3, 9, 6, 0, 1, 0, 1, 3, 0, 0.75 / 3.5, 0], strict=True))
    )
    assert features("Ali eve çantasıyla geldi/VERB ./PUNCT Onu/PRON", "Ali", "Onu")["NN"] == 2
    far = features("güllerini Peri o/PRON TV sabah onları/PRON", "güllerini", "onları")
    assert [far[name] for name in ("CLU", "CLUB", "NP", "LA", "PP", "PA")] == [0, 3, 1, 9, 1, 0]


@pytest.mark.parametrize(
    "text, antecedent, total, plural",
    [
        ("Aliler bize onlar", "Aliler", 1, 1),
        ("Pinokyo ve dedesi onlar", "Pinokyo", 0.75, 1),
        ("Kuş sürüsü havada onlar", "sürüsü", 0.5, 0),
        ("Kuş havada o", "Kuş", 0.75, 0),
        ("Kuşlar havada o", "Kuşlar", 0.25, 1),
        ("Pinokyo , dedesi o", "Pinokyo", 0.25, 0),
        ("Kuşlar ve kediler onlar", "Kuşlar", 1.75, 1),
    ],
)
def test_number_agreement(text, antecedent, total, plural):
    values = features(text, antecedent, text.split()[-1])
    assert (values["NUMA"], values["PA"]) == pytest.approx((total / 3.5, plural))


def test_all_thirteen_tags():
    doc = tagged(
        "iyi/ADJ ev bu/DET gel/VERB ./PUNCT çok/ADV ve/CCONJ o/PRON için/ADP on/NUM ah/INTJ mi/AUX az/ADV az/ADV"
    )
    assert [thesis_tag(token) for token in doc] == [*TAGS[:-1], "Adv", "Dup"]


def test_pair_sets():
    near = list(window_pairs(23, range(17, 18), 15))
    assert near == [(17, True), *((token, False) for token in range(8, 23) if token != 17)]
    assert [label for _, label in window_pairs(23, range(2, 4), 1)] == [True, False] * 2


def test_guessing_no_gives_the_thesis_s_figure():
    result = measures(np.arange(1000) < 32, np.zeros(1000, dtype=bool))
    assert (result["precision"], result["recall"], round(result["f1"], 3), result["positive_f1"]) == (
        0.968,
        0.5,
        0.659,
        0,
    )


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.stem)
def test_gradients(path):
    np.random.seed(0)
    inputs, direction = np.random.randn(5, 12).astype("f"), np.random.randn(5, 2).astype("f")
    model = Classifier.untrained(dict(spacy.util.load_config(path)["model"]), inputs).model
    model.begin_update(inputs)[1](direction)
    node, name = next(pair for pair in parameters(model) if pair[0].get_dim("nI") <= 12)
    gradient, start = node.get_grad(name).copy(), node.get_param(name).copy()
    step = 1e-3 * gradient / np.linalg.norm(gradient)

    def loss(sign):
        node.set_param(name, start + sign * step)
        return (model.predict(inputs) * direction).sum()

    assert (loss(1) - loss(-1)) / 2 == pytest.approx((gradient * step).sum(), rel=0.05)


@pytest.mark.parametrize("name", ["mlp_few_layers", "cnn_few_layers"])
def test_a_classifier_learns_and_is_read_back(name, tmp_path):
    inputs = np.random.default_rng(0).normal(5, 3, size=(400, 12)).astype("f")
    classifier = fit(spacy.util.load_config(ROOT / f"configs/taze/{name}.cfg"), inputs, inputs[:, 1] > inputs[:, 3])
    assert ((classifier.chances(inputs) > 0.5) == (inputs[:, 1] > inputs[:, 3])).mean() > 0.95
    classifier.write(tmp_path / "saved")
    assert Classifier.read(tmp_path / "saved").chances(inputs) == pytest.approx(classifier.chances(inputs), abs=0.02)


def test_the_grid_writes_its_report_and_resumes(tmp_path):
    pytest.importorskip("matplotlib")
    from spacy_turkpron.training import thesis

    (configs := tmp_path / "configs").mkdir()
    (configs / CONFIGS[-1].name).write_text(CONFIGS[-1].read_text().replace("iterations = 1000", "iterations = 3"))
    (stories := tmp_path / "stories").mkdir()
    for path in sorted((ROOT / "corpus/original").glob("tales-*"))[:3]:
        (stories / path.name).write_bytes(path.read_bytes())
    thesis.run(configs, output := tmp_path / "out", [stories], "fast")
    cell = output / f"{CONFIGS[-1].stem}-1-pair.json"
    cell.write_text(json.dumps(json.loads(cell.read_text()) | {"f1": 0.123}))
    thesis.run(configs, output, [stories], "fast")
    assert "0.123" in (output / "thesis.md").read_text() and (output / "thesis.png").exists()


@pytest.mark.parametrize("method", ["mlp", "cnn"])
def test_from_raw_text(method):
    nlp = spacy_turkpron.load(method)
    assert links(nlp("Ali ve Ayşe geldi. Onlar çok yorgundu. Uyudular.")) == [("Onlar", "personal", ["Ali", "Ayşe"])]
    assert not any(antecedents for *_, antecedents in links(nlp("Selim sınavı kazandı. Bu herkesi şaşırttı.")))
