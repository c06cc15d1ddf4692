"""Taze's pair classifiers. docs/taze.md records the choices that the thesis leaves open."""
