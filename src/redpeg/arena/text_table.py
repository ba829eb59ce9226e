"""A table for a terminal."""

from collections.abc import Container, Sequence

from rich.cells import cell_len


def as_table(rows: Sequence[Sequence[str]], left: Container[str] = ("Bot",)) -> str:
    """The first row has the headings. Columns are set to the right, but for those in `left`."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if rows[0][column] in left else gap + cell

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
