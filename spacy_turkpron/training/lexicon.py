"""Learn the lexicon from Zemberek's dictionary, spaCy's lemma table and the training treebanks."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import typer
from spacy.lookups import load_lookups

from ..corpora.tag_scheme import read_training_treebanks
from ..corpora.treebanks import Word
from ..turkish import lemmas, nouns
from ..turkish import lexicon as stored
from ..turkish.casing import lower
from ..turkish.sounds import VOWELS, softened

FRONT_NAMES = ["bilal", "celal", "cemal", "hilal", "iclal", "kemal", "meral", "nihal", "resul", "zuhal"]
_PLAIN = str.maketrans("âîû", "aiu")


def build(assets: Path, output: Path = stored.PATH) -> None:
    words = [word for sentences in read_training_treebanks(assets).values() for each in sentences for word in each]
    counts = Counter((word.tags.get("POS") == "VERB", lower(word.nodes[0].lemma)) for word in words)
    tables: dict = {"nouns": {}, "verbs": {}, "before_vowel": {}, "front": list(FRONT_NAMES), "compounds": {}}
    verbs = {lemma: lemma in ("et", "git", "tat", "güt") for (is_verb, lemma), n in counts.items() if is_verb and n > 2}
    forms = {(lower(word.nodes[0].lemma).translate(_PLAIN), lower(word.form)) for word in words}
    for root, entries in _dictionary(assets / "zemberek/master-dictionary.dict").items():
        if root.endswith(("mak", "mek")) and any("P:" not in entry for entry in entries):
            verbs[root[:-3]] = "Voicing" in entries[0]
        else:
            tables["nouns"][root] = counts[False, root]
            _note_sound_changes(tables, root, entries, forms)
    for lemma in set(load_lookups("tr", ["lemma_lookup"]).get_table("lemma_lookup").values()):
        if lemma.isalpha() and lemma.islower() and len(lemma) > 3 and counts[False, lemma]:
            tables["nouns"].setdefault(lemma, counts[False, lemma])
    for root in sorted(verbs, key=lambda root: (counts[True, root], root)):
        if root.isalpha() and not _is_derived(root, verbs, counts):
            tables["verbs"] |= dict.fromkeys(_verb_stems(root, verbs[root]), (root, counts[True, root]))
    _write(tables | {"lemmas": {}}, output)
    _write(tables | {"lemmas": _exceptions(words)}, output)
    print(f"{output}: {len(tables['nouns']):,} nominal roots, {len(tables['verbs']):,} verb stems")


def _dictionary(path: Path) -> dict[str, list[str]]:
    entries = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        root, _, attributes = line.partition(" ")
        if root.isalpha() and root.islower() and len(root) > 1:
            for spelling in dict.fromkeys([root, root.translate(_PLAIN)]):
                entries[spelling].append(attributes)
    return entries


def _note_sound_changes(tables: dict, root: str, entries: list[str], forms: set[tuple[str, str]]) -> None:
    """Of homonyms, such as "hak", take the one whose forms the treebanks show most."""

    def attested(entry: str) -> tuple[int, bool]:
        stem, vowels = (
            _stem(root, entry),
            "eiü" if "InverseHarmony" in entry or re.search("[eiöü][^aıou]*$", root) else "aıu",
        )
        endings = (vowel + rest for vowel in vowels for rest in ("", "n", f"n{vowel}", "nda", "nde"))
        return sum((root, stem + ending) in forms for ending in endings), "P:" not in entry

    entry = max(entries, key=attested)
    if _stem(root, entry) != softened(root):
        tables["before_vowel"][root] = _stem(root, entry)
    if "InverseHarmony" in entry:
        tables["front"].append(root)
    if parts := re.search(r"CompoundP3sg.*Roots: ?([\w-]+)", entry):
        base = tables["compounds"][root] = parts[1].replace("-", "")
        if base[-1] not in VOWELS:
            tables["before_vowel"][base] = root[:-1]


def _stem(root: str, entry: str) -> str:
    stem = root if "NoVoicing" in entry or "InverseHarmony" in entry else softened(root)
    if re.search(r"\bVoicing", entry):
        stem = softened(f"a{root}")[1:]
    if "LastVowelDrop" in entry:
        stem = re.sub(f"[{VOWELS}](?=[^{VOWELS}]$)", "", stem)
    return stem + stem[-1] * ("Doubling" in entry)


def _is_derived(root: str, verbs: dict[str, bool], counts: Counter) -> bool:
    """The treebanks give a passive or a causative the lemma of its base."""
    bases = (re.sub(f"{suffix}$", "", root) for suffix in ("[ıiuü][ln]", "n", "[dt][ıiuü]r", "(?<=....)t"))
    return counts[True, root] < 3 and any(base != root and base in verbs and counts[True, base] > 9 for base in bases)


def _verb_stems(root: str, voices: bool) -> Iterator[str]:
    yield root
    if voices:
        yield root[:-1] + "d"
    if root[-1] in "ae":
        yield from (root[:-1] + vowel for vowel in ("ıu" if root[-1] == "a" else "iü"))


def _exceptions(words: list[Word]) -> dict[str, str]:
    """The forms that the treebanks lemmatize in one way, several times, and analysis in another."""
    seen: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
    for word in words:
        pos, lemma = word.tags.get("POS"), lower(word.nodes[0].lemma)
        if pos and pos != "PROPN" and word.form.isalpha() and lemma.isalpha():
            features = {name: value for name, value in word.tags.items() if value}
            seen[f"{pos} {lower(word.form)}"][lemma, lemmas.analysed_lemma(word.form, pos, features) == lemma] += 1
    best = {key: (*answers.most_common(1)[0], answers.total()) for key, answers in seen.items()}
    return {key: lemma for key, ((lemma, found), n, total) in best.items() if not found and n > max(1, total * 0.7)}


def _write(tables: dict, path: Path) -> None:
    stored.PATH = path
    path.write_bytes(gzip.compress(json.dumps(tables, ensure_ascii=False, sort_keys=True).encode(), mtime=0))
    stored.lexicon.cache_clear()
    nouns.roots_by_stem.cache_clear()


if __name__ == "__main__":
    typer.run(build)
