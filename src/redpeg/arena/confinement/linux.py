"""Confinement on Linux: Landlock guards files, and seccomp what Landlock leaves open.

Neither needs root.
"""

import ctypes
import errno
import os
import resource
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from landlockpy import AccessFS, Ruleset, abi_version, fs_for_abi, scope_for_abi
from seccompy import ArgCmp, CmpOp, Filter
from seccompy.syscalls import syscall_nr

from redpeg.arena.confinement import limits

_libc = ctypes.CDLL(None, use_errno=True)
_SCOPES_SIGNALS, _GUARDS_TRUNCATION = 6, 3  # versions of Landlock
_CAPABILITIES_V3, _CAP_DAC_READ_SEARCH = 0x20080522, 1 << 2
_X32 = 1 << 30  # a second set of numbers for the calls, on x86-64
_SPARE_TASKS = 4096
_INT = 2**32 - 1
_F_SETOWN, _F_SETOWN_EX, _FIOSETOWN, _SIOCSPGRP = 8, 15, 0x8901, 0x8902

_REFUSED = """
    socket ptrace process_vm_readv process_vm_writev pidfd_getfd perf_event_open bpf syslog
    unshare setns open_by_handle_at keyctl add_key request_key fanotify_init inotify_add_watch
    shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink
    ioprio_set setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr
"""
# Programs have another way where these are missing. They would get round a rule or a limit.
_MISSING = "io_uring_setup openat2 memfd_create memfd_secret"
_NEWER_CALLS = (463, 466, 469)  # setxattrat, removexattrat and file_setattr
# Landlock would let these change anyone's file, and the last two would hide a process from the
# warden. Ordinary tools call them on their own files, so they succeed, and do nothing.
_IGNORED = """
    chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat
    setsid setpgid
"""
_FCHMODAT2 = 452
_ONLY_ON_ITSELF = "prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr"


def landlock_version() -> int:
    """0 where there is none."""
    try:
        return abi_version()
    except OSError:  # as when a container forbids the call
        return 0


def confiner(own: str, readable: Sequence[str], listable: str) -> Callable[[], None]:
    """What a new process calls between fork and exec. It imports nothing and takes no lock."""
    landlock = landlock_version()
    # A backstop for the warden. The limit counts all of a user's threads, so it needs slack.
    tasks = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2]) + _SPARE_TASKS
    # Only an older Landlock needs a filter that names the process, and so one for each.
    ready = _call_filter(landlock, 0) if landlock >= _SCOPES_SIGNALS else None

    def confine() -> None:
        try:
            calls = ready or _call_filter(landlock, os.getpid())
            _drop_capabilities()
            _restrict_files(landlock, own, readable, listable)
            calls.load()
            _set_limits(tasks)
        except Exception as error:  # Popen would hide what it was
            os.write(2, f"{error}\n".encode(errors="replace"))
            os._exit(1)

    return confine


def _set_limits(tasks: int) -> None:
    for kind, most in [
        (resource.RLIMIT_FSIZE, limits.DISK),
        (resource.RLIMIT_NPROC, tasks),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_DATA, limits.MEMORY),
    ]:
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (most if hard == resource.RLIM_INFINITY else min(most, hard),) * 2)


def _drop_capabilities() -> None:
    """Root keeps only the one to find Python in another user's home, which Landlock overrules."""
    header, held = (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
    failed = _libc.capget(header, held)
    kept = held[1] & _CAP_DAC_READ_SEARCH
    if failed or _libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)):
        raise OSError(ctypes.get_errno(), "Capabilities could not be dropped")


def _restrict_files(landlock: int, own: str, readable: Sequence[str], listable: str) -> None:
    everything, read = fs_for_abi(landlock), AccessFS.READ_FILE | AccessFS.EXECUTE
    with Ruleset(handled_fs=everything, scoped=scope_for_abi(landlock)) as rules:
        for path in [*readable, "/proc/self"]:
            with suppress(FileNotFoundError):
                is_folder = Path(path).is_dir()
                rules.allow_path(path, read | AccessFS.READ_DIR if is_folder else read)
        rules.allow_path(listable, AccessFS.READ_DIR)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
        rules.allow_path(own, everything)
        rules.restrict()


@lru_cache(maxsize=1)
def _call_filter(landlock: int, pid: int) -> Filter:
    calls = Filter()

    def equal(argument: int, value: int, mask: int = _INT) -> ArgCmp:
        return ArgCmp(argument, CmpOp.MASKED_EQ, value & mask, mask)

    def answer(code: int, *names: str | int, when: tuple[ArgCmp, ...] = ()) -> None:
        for name in names:
            try:
                number = syscall_nr(name)
            except ValueError:  # Arm has none of the older calls
                continue
            calls.errno(number, code, args=when)
            if not when:
                calls.errno(number | _X32, code)

    answer(errno.EACCES, *_REFUSED.split())
    answer(errno.ENOSYS, *_MISSING.split(), *_NEWER_CALLS)
    answer(errno.EOPNOTSUPP, "fallocate")  # it could fill the disk before the warden looked
    answer(0, *_IGNORED.split(), _FCHMODAT2)
    answer(errno.EACCES, "socketpair", when=(equal(1, 2, 0b1110),))  # datagrams can go anywhere
    for name in _ONLY_ON_ITSELF.split():
        calls.allow(name, args=[equal(0, 0)])
    calls.allow("setpriority", args=[equal(0, os.PRIO_PROCESS), equal(1, 0)])
    answer(errno.EPERM, *_ONLY_ON_ITSELF.split(), "setpriority")
    if landlock < _GUARDS_TRUNCATION:
        answer(errno.EACCES, "truncate")
        for name, flags in [("open", 1), ("openat", 2)]:
            for mode in (os.O_RDONLY, os.O_ACCMODE):
                emptying = equal(flags, mode | os.O_TRUNC, os.O_ACCMODE | os.O_TRUNC)
                answer(errno.EACCES, name, when=(emptying,))
    if landlock < _SCOPES_SIGNALS:
        for target in (0, pid, -pid):
            calls.allow("kill", args=[equal(0, target)])
        calls.allow("tgkill", args=[equal(0, pid)])
        answer(errno.EPERM, "kill", "tkill", "tgkill", "pidfd_send_signal")
        answer(errno.EPERM, "rt_sigqueueinfo", "rt_tgsigqueueinfo")
        # A file's owner is signalled when it is ready.
        for request in (_F_SETOWN, _F_SETOWN_EX):
            answer(errno.EPERM, "fcntl", when=(equal(1, request),))
        for request in (_FIOSETOWN, _SIOCSPGRP):
            answer(errno.EPERM, "ioctl", when=(equal(1, request),))
    assert calls.program  # compiled here, so that a cached filter is compiled once
    return calls
