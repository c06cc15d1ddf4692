"""The `turkpron` command."""
