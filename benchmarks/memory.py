"""Resolve 100,000 short documents, each with a new word, and show the memory in use on the way (Linux).

python benchmarks/memory.py
"""

import re
from itertools import islice, product
from pathlib import Path

import spacy_turkpron

DOCUMENTS, REPORTS, ZONE = 100_000, 5, 100


def resident_mib():
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) // 1024


def main():
    nlp = spacy_turkpron.load()
    names = ("".join(letters).title() for letters in product(*["bcdgklmnprst", "aeiou"] * 3))
    texts = (f"{name} geldi. Onu özlemiştik." for name in names)
    for done in range(ZONE, DOCUMENTS + 1, ZONE):
        with nlp.memory_zone():
            for doc in nlp.pipe(islice(texts, ZONE)):
                doc._.coref.resolved_text()
        if done == ZONE or done % (DOCUMENTS // REPORTS) == 0:
            print(f"{done:>7,} documents: {resident_mib()} MiB", flush=True)


if __name__ == "__main__":
    main()
