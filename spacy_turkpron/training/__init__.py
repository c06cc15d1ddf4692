"""Training the network through `spacy train`, and compressing it. Nothing here runs on a user's text."""
