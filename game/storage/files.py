"""Reading and writing stored files."""

import errno
import json
import os
import stat
from pathlib import Path
from typing import Any, BinaryIO

from game.message import Message, later

Stamp = tuple[int, int, int]  # A file's mtime, size and inode show whether it has changed.
Cause = Message | str
"""Why something failed, in lower case. A `str` is the OS's own text, and is never translated."""


class Unreadable(Exception):
    """A file cannot be read, or its contents are not valid."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class Unreachable(Unreadable):
    """The OS refused to read a file. A later attempt may work though the file is unchanged."""


class TooLarge(OSError):
    """A match was not written, because its file would exceed the size limit for reading."""

    def __init__(self, limit: int) -> None:
        self.cause = later("the match has outgrown the limit of {size:g} MB", size=limit / 1e6)
        super().__init__(errno.EFBIG, str(self.cause))


def read_limited(file: BinaryIO, limit: int) -> bytes:
    data = file.read(limit + 1)
    if len(data) > limit:
        raise Unreadable(later("it is larger than the limit of {size:g} MB", size=limit / 1e6))
    return data


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_limited(file, limit)
    except OSError as error:
        raise Unreachable(cause_of(error)) from error


def read_json(path: Path, limit: int) -> Any:
    try:
        # Given bytes, json.loads reads UTF-8, -16 and -32, with or without a BOM.
        content = json.loads(read_bytes(path, limit))
        json.dumps(content, ensure_ascii=False).encode()  # This rejects a lone surrogate.
    except json.JSONDecodeError as error:
        cause = later("it is cut short or is not JSON, at line {line}", line=error.lineno)
        raise Unreadable(cause) from error
    except (ValueError, RecursionError) as error:
        raise Unreadable(later("it is cut short or is not JSON")) from error
    return content


def file_stamp(path: Path) -> Stamp:
    """A file's mtime, size and inode. Raises Unreadable unless it is a regular file."""
    try:
        found = path.stat()
    except OSError as error:
        raise Unreachable(cause_of(error)) from error
    if not stat.S_ISREG(found.st_mode):
        raise Unreadable(later("it is not a plain file"))
    return found.st_mtime_ns, found.st_size, found.st_ino


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that a crash at any moment leaves the old contents or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def cause_of(error: OSError) -> Cause:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return later("a file stands where a folder should be")
    if isinstance(error, TooLarge):
        return error.cause
    return (error.strerror or str(error)).lower()
