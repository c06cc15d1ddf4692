"""What users get from a resolved Doc: links, chains, resolved text, pictures and files."""
