"""The command's own error, and the operating system's errors in the user's language."""

import errno

from croupier_cli.phrases import PHRASES, phrase


class CommandError(Exception):
    """A refusal by the shared code. `key` names its sentence in `phrases.py`."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(phrase("en", key, **values))
        self.key, self.values = key, values

    def explain(self, lang: str) -> str:
        return phrase(lang, self.key, **self.values)


def explain_os_error(error: OSError, lang: str) -> str:
    """Python words these in English only. The rare ones stay so."""
    code = errno.errorcode.get(error.errno or 0, "")
    reason = PHRASES[lang].get(code) or error.strerror or str(error)
    return phrase(lang, "in_file", file=error.filename, reason=reason) if error.filename else reason
