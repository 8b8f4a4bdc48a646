"""The command's own error, and the operating system's errors in the user's language."""

import errno

from croupier_cli.language import translatable, translate

MAX_QUOTED_LENGTH = 60
OS_ERRORS = {
    "ENOENT": translatable("No such file or directory"),
    "EACCES": translatable("Permission denied"),
    "EPERM": translatable("Operation not permitted"),
    "EEXIST": translatable("File exists"),
    "EISDIR": translatable("Is a directory"),
    "ENOTDIR": translatable("Not a directory"),
    "ENAMETOOLONG": translatable("File name too long"),
    "ENOSPC": translatable("No space left on device"),
    "EDQUOT": translatable("Disk quota exceeded"),
    "EFBIG": translatable("File too large"),
    "EROFS": translatable("Read-only file system"),
    "EIO": translatable("Input/output error"),
    "EBADF": translatable("The standard input or output is not open"),
}


class CommandError(Exception):
    """The command's own refusal. It takes what `translate` takes, and is translated when shown."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message % values)
        self.message, self.values = message, values

    def explain(self, lang: str) -> str:
        return translate(lang, self.message, **self.values)


def quote(given: object) -> str:
    """Quote the user's input in a refusal."""
    return repr(str(given)[:MAX_QUOTED_LENGTH])


def explain_os_error(error: OSError, lang: str) -> str:
    """Translate a common error of the operating system. A rare one keeps Python's English."""
    message = OS_ERRORS.get(errno.errorcode.get(error.errno or 0, ""))
    reason = translate(lang, message) if message else error.strerror or str(error)
    if not error.filename:
        return reason
    return translate(lang, "%(file)s: %(reason)s", file=error.filename, reason=reason)
