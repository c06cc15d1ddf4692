"""Reading labelled texts, treebanks and public sources. Nothing here runs on a user's text."""
