"""Small words that lean on the word before them. The patterns match folded forms."""

import re

QUESTION = re.compile(r"m[iu]((y|s[iu]n|d[iu]r)\w*)?")
# These carry the agreement of the predicate before them: "geliyor musun", "hasta değildim".
CARRIER = re.compile(rf"{QUESTION.pattern}|degil\w*|id[iu]\w{{0,3}}|imis\w*|ise[mnk]\w*")
# These take their vowel from the word before them.
HARMONIZING = re.compile(rf"{QUESTION.pattern}|d[ae]")
