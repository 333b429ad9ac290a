"""Prints the benchmarks' results as Markdown tables, and formats percentages for them."""

from math import sqrt

Z = 1.96  # for 95 % intervals


def share(hits: float, tries: int) -> str:
    """Format a percentage with its 95 % Wilson interval, which stays sound near 100 %."""
    middle = (hits + Z**2 / 2) / (tries + Z**2)
    half = Z * sqrt(hits * (tries - hits) / tries + Z**2 / 4) / (tries + Z**2)
    return f"{100 * hits / tries:.1f} ({100 * (middle - half):.1f}–{100 * (middle + half):.1f})"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
