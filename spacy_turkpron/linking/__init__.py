"""From anaphors and candidates to links, in one way for each method."""
