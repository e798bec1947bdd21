"""Probabilities and labels for property tests, rich in ties, zeros and ones."""

import numpy as np
from hypothesis import strategies as st

probabilities = st.integers(0, 10).map(lambda n: n / 10) | st.floats(0, 1, width=32)
rows = st.lists(st.tuples(probabilities, st.integers(0, 1)), min_size=1, max_size=40).map(
    lambda pairs: tuple(map(np.array, zip(*pairs, strict=True)))
)
