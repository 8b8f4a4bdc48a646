"""A running mean with its standard error, in memory that does not grow with the results."""

from math import sqrt


class Mean:
    """Welford's method, which keeps its precision when the results are nearly equal."""

    def __init__(self) -> None:
        self.count, self.total, self.mean, self.squares = 0, 0.0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.count, self.total, step = self.count + 1, self.total + value, value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    def error(self, scale: float) -> float | None:
        """Return the standard error of the mean times `scale`. One result has none."""
        count = self.count
        return scale * sqrt(self.squares / (count - 1) / count) if count > 1 else None
