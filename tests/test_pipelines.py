"""Links survive what real pipelines do to a Language and to a Doc."""

import gc
import json
import multiprocessing
import pickle
import shutil
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span

import spacy_turkpron
from spacy_turkpron.network.storage import SHIPPED
from spacy_turkpron.record import KEY

from .helpers import ROOT, STORY, STORY_LINKS, exact, links

TEXTS = [STORY, "Ali eve geldi. Annesi onu bekliyordu.", "", "Kedi acıktı. Ona süt verdim."]


@pytest.mark.parametrize("method", ["fast", "rules", "mlp"])
def test_disk_bytes_and_pickle(method, tmp_path):
    nlp = spacy_turkpron.load(method)
    nlp.to_disk(tmp_path)
    from_bytes = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    for other in (spacy.load(tmp_path), from_bytes, pickle.loads(pickle.dumps(nlp))):
        assert exact(other(STORY)) == exact(nlp(STORY)) != []


def test_own_weights_travel_with_the_pipeline(nlp, tmp_path):
    own = spacy.blank("tr")
    own.add_pipe("turkpron_resolver", config={"weights": str(shutil.copytree(SHIPPED / "fast", tmp_path / "own"))})
    own.to_disk(tmp_path / "saved")
    pickled = pickle.dumps(own)
    shutil.rmtree(tmp_path / "own")
    assert exact(spacy.load(tmp_path / "saved")(STORY)) == exact(pickle.loads(pickled)(STORY)) == exact(nlp(STORY))
    with pytest.raises(FileNotFoundError, match="holds no trained network"):
        spacy_turkpron.load(weights=tmp_path / "own")(STORY)


def test_spacy_package(nlp, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    command = [sys.executable, "-m", "spacy", "package", tmp_path / "saved", tmp_path, "--name", "x", "--build", "none"]
    subprocess.run(command, check=True, capture_output=True)
    [meta] = tmp_path.glob("tr_x-*/meta.json")
    assert any(
        name.replace("_", "-").startswith("spacy-turkpron") for name in json.loads(meta.read_text())["requirements"]
    )
    assert links(spacy.load(meta.parent / "tr_x" / meta.parent.name)(STORY)) == STORY_LINKS


def test_copies_of_a_doc(nlp):
    doc = nlp(STORY)
    [stored] = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(spacy.Vocab())
    for other in (doc.copy(), stored, Doc(spacy.Vocab()).from_bytes(doc.to_bytes()), pickle.loads(pickle.dumps(doc))):
        assert exact(other) == exact(doc)
        assert repr(other._.coref.chains) == repr(doc._.coref.chains)
        assert len(other._.pairs) == len(doc._.pairs)


def test_what_format_1_stored_still_opens():
    [doc] = DocBin().from_disk(ROOT / "tests/stored/1/docs.spacy").get_docs(spacy.Vocab())
    assert links(doc) == STORY_LINKS
    assert links(spacy.load(ROOT / "tests/stored/1/pipeline")(STORY)) == STORY_LINKS


def test_a_later_format_is_refused(nlp, tmp_path):
    doc = nlp(STORY)
    doc.user_data[KEY]["format"] += 1
    nlp.to_disk(tmp_path)
    (tmp_path / "turkpron_resolver/format.json").write_text('{"format": 99}')
    for attempt in (lambda: doc._.coref, lambda: spacy.load(tmp_path)):
        with pytest.raises(ValueError, match="Upgrade"):
            attempt()


@pytest.mark.parametrize("start", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_processes(nlp, start, monkeypatch):
    monkeypatch.setattr(spacy.language, "mp", multiprocessing.get_context(start))
    assert list(map(exact, nlp.pipe(TEXTS, n_process=2, batch_size=1))) == [exact(nlp(text)) for text in TEXTS]


def test_threads(nlp):
    with ThreadPoolExecutor(4) as pool:
        assert list(map(exact, pool.map(nlp, TEXTS * 8))) == [exact(nlp(text)) for text in TEXTS] * 8


def test_merging_and_splitting_tokens(nlp):
    doc = nlp(STORY)
    assert links(doc) == STORY_LINKS
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[1:3])
        retokenizer.split(doc[4], ["Ah", "met"], heads=[(doc[4], 1), doc[4]])
    assert links(doc) == STORY_LINKS


@pytest.mark.filterwarnings("ignore:.W101")
def test_parts_and_joins_have_right_links_or_none(nlp):
    doc = nlp(STORY)
    assert links(doc[4:].as_doc()) == links(doc[4:].as_doc(copy_user_data=True)) == []
    assert links(Doc(nlp.vocab, ["Kedi", "uyudu"], user_data=doc.user_data)) == []
    assert links(Doc.from_docs([nlp("Kedi uyudu."), doc])) == []
    assert links(nlp(doc[:9].as_doc(copy_user_data=True))) == STORY_LINKS[:1]


def test_a_pretokenized_doc(nlp):
    assert links(nlp(Doc(nlp.vocab, STORY.replace(".", " .").split()))) == STORY_LINKS
    assert links(nlp(Doc(nlp.vocab, STORY.split())))[:2] == STORY_LINKS[:2]


def test_other_components_annotations_stay(nlp):
    plain = nlp.make_doc(STORY)
    count = len(plain)
    tags = {"pos": ["X"] * count, "morphs": ["Foreign=Yes"] * count, "lemmas": ["x"] * count}
    doc = Doc(
        nlp.vocab,
        [t.text for t in plain],
        [bool(t.whitespace_) for t in plain],
        heads=[0] * count,
        deps=["dep"] * count,
        **tags,
    )
    doc.ents = [Span(doc, 1, 2, "LOC")]
    attributes = ["ORTH", "POS", "MORPH", "LEMMA", "HEAD", "DEP", "SENT_START", "ENT_TYPE"]
    before = doc.to_array(attributes)
    assert links(nlp(doc)) == STORY_LINKS
    assert (doc.to_array(attributes) == before).all()


def test_twice_in_one_pipeline(nlp):
    twice = spacy_turkpron.load("mlp")
    twice.add_pipe("turkpron_resolver", name="again")
    assert exact(twice(STORY)) == exact(nlp(STORY))


def test_memory_zones_keep_nothing():
    nlp = spacy_turkpron.load()

    def run(numbers):
        for number in numbers:
            with nlp.memory_zone():
                doc = nlp(f"Ali {number} kitap aldı. Onları okudu.")
                assert doc[0].morph.get("Case") == ["Nom"] and len(doc._.coref) == 2
        del doc
        gc.collect()
        return len(nlp.vocab.strings)

    sizes = run(range(50))
    tracemalloc.start()
    try:
        assert run([7] * 100) == sizes
        assert tracemalloc.get_traced_memory()[0] < 100_000
    finally:
        tracemalloc.stop()
