"""Prints the benchmarks' results as Markdown tables, and formats percentages for them."""

from game.workshop.arena.score import wilson


def share(hits: float, tries: int) -> str:
    """Format a percentage with its 95 % interval."""
    low, high = wilson(hits, tries)
    return f"{100 * hits / tries:.1f} ({100 * low:.1f}–{100 * high:.1f})"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
