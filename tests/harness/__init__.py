"""Real servers and a real browser, for the tests, the benchmarks and `make refresh`."""
