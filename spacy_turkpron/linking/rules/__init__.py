"""Küçük and Yöndem's knowledge-poor resolver. docs/rules.md records the choices that their paper leaves open."""
