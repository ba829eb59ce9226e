"""The system and the languages on this machine: all that a confined bot may read but its own."""

import os
import shutil
import site
import sys
from collections.abc import Iterator
from functools import cache
from glob import glob
from pathlib import Path

import redpeg

PACKAGE = Path(redpeg.__file__).parent
_SYSTEM_PROGRAMS = ("/usr/local/bin", "/usr/bin", "/bin")
# Not all of /usr, /opt, /etc or /proc: people keep work in the first two, /etc has secrets that
# root may read, and /proc has the arena's command line.
_SYSTEM = """
    /bin /sbin /lib* /usr/bin /usr/sbin /usr/lib* /usr/include /usr/share /usr/*-linux-gnu
    /usr/local/bin /usr/local/lib* /usr/local/include /usr/local/share /usr/local/go /nix/store
    /etc/ld.so.* /etc/alternatives /etc/localtime /etc/timezone /etc/locale.alias /etc/os-release
    /etc/passwd /etc/group /etc/nsswitch.conf /etc/mime.types /etc/ssl/openssl.cnf /etc/ssl/certs
    /etc/pki/tls/openssl.cnf /etc/crypto-policies /etc/java* /etc/python3* /etc/perl /etc/R
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/sys/vm /sys/devices/system/cpu /sys/kernel/mm
    /dev/random /dev/urandom /dev/zero
    /System/Library /System/Volumes/Preboot/Cryptexes /System/Cryptexes /Library/Apple
    /Library/Developer /Library/Frameworks /Library/Java /Applications/Xcode.app
    /private/var/db/dyld /private/var/db/timezone /private/var/select
    /opt/homebrew/Cellar /opt/homebrew/opt /opt/homebrew/lib /opt/homebrew/etc/openssl*/openssl.cnf
    /usr/local/Cellar /usr/local/opt
"""
_LANGUAGES = """
    node npm java javac kotlin kotlinc scala cargo rustc go gcc g++ cc clang make ruby perl php lua
    julia ghc ocaml racket Rscript swift deno bun
"""
_INSTALLED = ("lib", "lib64", "libexec", "include", "conf", "jmods", "release", "pyvenv.cfg")


@cache
def readable() -> tuple[str, ...]:
    paths = [Path(path) for pattern in _SYSTEM.split() for path in glob(pattern)]  # noqa: PTH207
    # Not the whole of a prefix, since a virtual environment can be made in the class's own folder.
    for prefix in {sys.prefix, sys.base_prefix}:
        paths += [Path(prefix, part) for part in ("bin", "Python", "Resources", *_INSTALLED)]
    paths += [PACKAGE, *map(Path, [sys.executable, *site.getsitepackages()])]
    if site.ENABLE_USER_SITE:
        paths.append(Path(site.getusersitepackages()))
    for program in _languages():
        paths += installation_of(program)
    paths += [_rustup() / "toolchains", _rustup() / "settings.toml"]
    return tuple(sorted({os.path.realpath(path) for path in paths if os.access(path, os.R_OK)}))


def installation_of(program: Path) -> Iterator[Path]:
    """A program, with the libraries that were installed beside it."""
    real = program.resolve()
    yield real
    if real.parent.name == "bin" and real.parents[1] != Path.home():
        yield from (real.parents[1] / part for part in _INSTALLED)


@cache
def variables() -> dict[str, str]:
    """Where the languages are. Nothing else of this process's environment is passed on."""
    folders = [Path(sys.executable).parent, *(program.parent for program in _languages())]
    found = {
        "PATH": os.pathsep.join(dict.fromkeys([*map(str, folders), *_SYSTEM_PROGRAMS])),
        "PYTHONUSERBASE": site.getuserbase(),
        "RUSTUP_HOME": str(_rustup()),
    }
    if not any(PACKAGE.is_relative_to(folder) for folder in site.getsitepackages()):
        found["PYTHONPATH"] = str(PACKAGE.parent)
    libraries = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    if needed := [path for path in libraries if path.startswith("/") and is_readable(Path(path))]:
        found["LD_LIBRARY_PATH"] = os.pathsep.join(needed)
    return found


def is_readable(path: Path) -> bool:
    real = path.resolve()
    return any(real.is_relative_to(folder) for folder in readable())


@cache
def _languages() -> list[Path]:
    found = [Path(path) for path in map(shutil.which, _LANGUAGES.split()) if path]
    found = [path for path in found if path.is_absolute()]
    return sorted(found, key=lambda path: str(path.parent) in _SYSTEM_PROGRAMS)


def _rustup() -> Path:
    return Path(os.environ.get("RUSTUP_HOME") or Path.home() / ".rustup")
