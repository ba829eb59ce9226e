"""Figures as every report writes them."""


def move_time(seconds: float, moves: int) -> str:
    if not moves:
        return "-"
    milliseconds = 1000 * seconds / moves
    return f"{milliseconds:,.{2 if milliseconds < 10 else 0}f} ms"
