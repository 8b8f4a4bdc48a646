"""The process that reads or rewrites one deck file. Its task and its answer are pickles."""

import pickle
import sys
from contextlib import suppress

from battle_domain import BattleError
from croupier_web.limits import DECK_WORK, MAX_FILE_MEMORY


def limit_resources() -> None:
    """The limit on time also ends this process if the server is no longer there to."""
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CPU: DECK_WORK.seconds, resource.RLIMIT_AS: MAX_FILE_MEMORY}
        for kind, most in limits.items():
            # macOS refuses a limit on memory, and any system refuses to raise one.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main() -> None:
    limit_resources()
    task = pickle.load(sys.stdin.buffer)
    try:
        answer = task()
    except BattleError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
