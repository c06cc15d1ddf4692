"""The endings of finite verbs that leave no doubt about the subject."""

import re

from .casing import fold

_ENDINGS = [
    (re.compile(r"(?:[dt][iu]|s[ae]|s[iu])n[iu]z$"), "2", "Plur"),
    (re.compile(r"(?:[dt][iu]|s[ae]|(?:yor|m[iu]s|c[ae]g)[iu])m$"), "1", "Sing"),
    (re.compile(r"(?:[dt][iu]k|s[ae]k|(?:yor|m[iu]s|c[ae]g)[iu]z)$"), "1", "Plur"),
    (re.compile(r"(?:[dt][iu]|s[ae])n$"), "2", "Sing"),
    (
        re.compile(r"(?:[dt][iu]|m[iu]s|yor|c[ae]k|s[ae]|s[iu]n|[aeiu][rz])l[ae]r(?:[dt][iu]r?|m[iu]s|s[ae])?$"),
        "3",
        "Plur",
    ),
]


def sure_agreement(form: str, stem: str) -> dict[str, str]:
    """Person and Number, or nothing where the ending has several readings."""
    key = fold(form)
    found = (rest for ending, *rest in _ENDINGS if ending.search(key, len(stem)))
    return dict(zip(("Person", "Number"), next(found, ()), strict=False))
