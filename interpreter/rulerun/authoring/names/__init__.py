"""Which names can stand at a spot of a file, and what each means. Completion, hover and definitions share it."""
