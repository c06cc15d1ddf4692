"""Turkish spelling and grammar. Nothing here knows of spaCy or of models."""
