from .casing import lower


def lemmatize(form, pos, features):
    return form.partition("'")[0] if pos == "PROPN" else lower(form)
