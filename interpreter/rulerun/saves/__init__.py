"""Games on disk: the journal that is written as a game goes, and reading it back."""
