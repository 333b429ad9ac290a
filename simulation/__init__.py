"""Games between bots, with no page. The tests check them, and the benchmarks measure them."""
