import os
from pathlib import Path

import pytest
from hypothesis import settings

import spacy_turkpron

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def nlp():
    return spacy_turkpron.load()


@pytest.fixture(scope="session")
def assets():
    """The public data, from TURKPRON_ASSETS or from `spacy project assets`."""
    folder = Path(os.environ.get("TURKPRON_ASSETS", Path(__file__).parent.parent / "assets"))
    if not (folder / "treebanks").is_dir():
        pytest.skip("needs the public data")
    return folder
