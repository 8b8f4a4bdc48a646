"""Limiting how often something may be asked for."""

import time
from dataclasses import dataclass
from http import HTTPStatus

from croupier_web.http.errors import RequestError


@dataclass
class TokenBucket:
    burst: float
    per_second: float
    used: float = 0
    counted_at: float = 0

    def in_use(self) -> float:
        return max(self.used - (time.monotonic() - self.counted_at) * self.per_second, 0)

    def take(self) -> None:
        used = self.in_use() + 1
        if used > self.burst:
            raise RequestError(
                "too many requests: wait a moment", status=HTTPStatus.TOO_MANY_REQUESTS
            )
        self.used, self.counted_at = used, time.monotonic()
