"""Splits the layout of a grid into its rows."""

HOLE, PLAIN = ".", "+"


def rows_of(layout: str) -> list[str]:
    """North first. Blanks part the rows of a layout on one line. In one of several lines they are only for the eye."""
    lines = [line for line in layout.split("\n") if line.strip()]
    return layout.split() if len(lines) < 2 else ["".join(line.split()) for line in lines]
