"""Effect text becomes a syntax tree, then a checked and typed tree, then Python code."""
