"""Unpacking a zip that anyone may have made."""

import shutil
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from redpeg.core.errors import Code, RedpegError, cause_of
from redpeg.core.text import printable, quoted

_ENCRYPTED, _UTF8 = 0x1, 0x800
_LEFT_OUT = {"__MACOSX", ".git"}


@dataclass
class Allowance:
    """How much may be unpacked or copied, in all."""

    megabytes: int = 250
    files: int = 20_000
    _bytes_taken: int = 0
    _files_taken: int = 0

    def take(self, size: int, files: int, what: str) -> None:
        self._bytes_taken += size
        self._files_taken += files
        if self._bytes_taken > self.megabytes * 10**6 or self._files_taken > self.files:
            limit = f"{self.megabytes:,} MB and {self.files:,} files"
            raise RedpegError(f"{what} is past the limit of {limit}.", Code.TOO_LARGE)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def unpack(archive: Path, folder: Path, allowance: Allowance) -> None:
    """All is checked before anything is written. Only plain files are made, never links."""
    name = printable(archive.name)
    try:
        with ZipFile(archive) as source:
            places = [(member, _place(member, name)) for member in source.infolist()]
            places = [(member, parts) for member, parts in places if _LEFT_OUT.isdisjoint(parts)]
            # zipfile stops at the size that a member claims, so a false claim gains nothing.
            size = sum(member.file_size for member, _ in places)
            allowance.take(size, len(places), f"Unpacked, {name}")
            folder.mkdir(parents=True)
            for member, parts in places:
                path = folder.joinpath(*parts)
                if member.filename.endswith(("/", "\\")):
                    path.mkdir(parents=True, exist_ok=True)
                    continue
                path.parent.mkdir(parents=True, exist_ok=True)
                with source.open(member) as packed, path.open("wb") as file:
                    shutil.copyfileobj(packed, file)
                path.chmod(0o700)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, RecursionError):
        raise RedpegError(f"{name} is damaged, or is not a zip.", Code.UNREADABLE) from None
    except OSError as error:
        raise RedpegError(f"{name} cannot be unpacked: {cause_of(error)}.") from None


def _place(member: ZipInfo, archive: str) -> list[str]:
    name = member.filename
    if not member.flag_bits & _UTF8:
        with suppress(UnicodeError):  # a Mac writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    parts = name.replace("\\", "/").split("/")
    if ".." in parts or (not parts[0] and any(parts)) or any(Path(part).drive for part in parts):
        raise RedpegError(f"{archive} has {quoted(name)}, which would land outside its folder.")
    if member.flag_bits & _ENCRYPTED:
        raise RedpegError(f"{archive} needs a password. Zip it again without one.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        raise RedpegError(f"{archive} is compressed in an unusual way. Zip it again, with Deflate.")
    return parts
