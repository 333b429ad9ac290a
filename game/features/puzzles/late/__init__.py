"""The screens and sheets of the puzzles, which the page fetches when one is first opened."""
