"""How large a save may be. Whatever writes one keeps to the same limits as whatever reads one."""

MOST_BYTES = 1_000_000_000
MOST_LINES = 10_000_000
LONGEST_LINE = 100_000_000  # characters


def excess(size: int = 0, lines: int = 0, line_length: int = 0) -> str:
    """Names the limit that these figures break, if any."""
    if size > MOST_BYTES:
        return f"a save may have at most {MOST_BYTES:,} bytes"
    if lines > MOST_LINES:
        return f"a save may have at most {MOST_LINES:,} lines"
    return f"a line of a save may have at most {LONGEST_LINE:,} characters" if line_length > LONGEST_LINE else ""
