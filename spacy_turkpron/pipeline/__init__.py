"""The spaCy components: tagger, candidates, scorer and resolver, in the order that a text meets them."""
