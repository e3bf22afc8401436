"""Reads strace's record into each watched folder's `Disk`, and into what was sent to each socket and log.

Every call is traced but those known to change no file. One that names a watched folder, and that is not
modelled here, is an error.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from tests.durability.power.disk import Flush, Resize, Write

_NOT_TRACED = (
    "%stat,%lstat,%fstat,%statfs,%fstatfs,?access,faccessat,?faccessat2,?readlink,readlinkat,getdents64,getcwd,"
    "read,pread64,recvfrom,close,fcntl,flock,munmap,mremap,mprotect,madvise,brk,futex,getpid,getrandom,"
    "%signal,%clock,?epoll_wait,epoll_pwait,epoll_ctl,?poll,ppoll,sched_yield"
)
STRACE = (
    *("strace", "-f", "--seccomp-bpf", "-qq", "-y", "-xx", "-s", "16777216"),
    *("-e", "signal=none", "-e", f"trace=!{_NOT_TRACED}"),
)
_SENDS = ("write", "writev", "sendto", "sendmsg")
_CHANGE_NO_DATA = ("utimensat", "chmod", "fchmod", "fchmodat", "fchown", "fadvise64")
_UNFINISHED = " <unfinished ...>"
_ARGUMENT = re.compile(r'<([^>]*)>|"([^"]*)"')  # the path behind a descriptor, or a string
_PORT = re.compile(r"sin_port=htons\((\d+)\)")


class Unmodelled(AssertionError):
    """The record cannot be trusted."""


def _bytes(escaped):
    return bytes.fromhex(escaped.replace("\\x", "")) if escaped.startswith("\\x") else escaped.encode()


@lru_cache(maxsize=256)
def _path(escaped):
    return Path(_bytes(escaped).decode(errors="replace"))


def _calls(lines, now):
    """Each call as it finishes: its name, arguments and result, and what `now` gave as it began."""
    begun = {}
    for line in lines:
        thread, text = line.rstrip().split(maxsplit=1)
        if text.endswith(_UNFINISHED):
            begun[thread] = text.removesuffix(_UNFINISHED), now()
            continue
        start, began = "", now()
        if text.startswith("<... "):
            (start, began), text = begun.pop(thread), text.partition(" resumed>")[2]
        call, _, result = (start + text).rpartition(" = ")
        name, _, arguments = call.rstrip().removesuffix(")").partition("(")
        if not result.startswith(("-1", "? ERESTART")):
            yield name, arguments, result, began


def _paths(name, arguments):
    """In a call such as `openat`, a string that follows a descriptor is a path from there."""
    paths, is_from_a_folder = [], False
    for behind, string in (found.groups() for found in _ARGUMENT.finditer(arguments)):
        path = _path(behind or string or "")
        paths.append(paths.pop() / path if is_from_a_folder and not behind else path)
        is_from_a_folder = bool(behind) and name.endswith(("at", "at2"))
        if name in (*_SENDS, "pwrite64"):
            break
    return paths


def _data(arguments, result):
    strings = re.findall(r'"([^"]*)"', arguments)
    data = b"".join(map(_bytes, strings))
    if result == "?":
        return data
    if len(data) < int(result):
        raise Unmodelled("strace has cut a write short.")
    return data[: int(result)]


@lru_cache(maxsize=256)
def _kind_of(path):
    """The same for files of one kind."""
    return re.sub(r"[0-9a-f]{16,}|\d[\d-]{2,}|[\w-]+(?=\.yaml)", "*", "/".join(path.parts[-2:]))


class Stream:
    """All that was sent to one socket or log."""

    def __init__(self):
        self.data, self._starts, self._moments, self._read = bytearray(), [], [], 0

    def add(self, data, moment):
        self._starts.append(len(self.data))
        self._moments.append(moment)
        self.data += data

    def moment_of(self, data, head=b""):
        """When the next copy of `data` began to be sent, or else the `head` before it."""
        found = self.data.find(data, self._read)
        if found < 0:
            raise Unmodelled(f"The record lacks something that was heard: {data[:100]}")
        start, self._read = self.data.rindex(head, self._read, found), found + len(data)
        return self._moments[bisect_right(self._starts, start) - 1]


class Trace:
    def __init__(self, lines, disks, logs):
        """`disks` are by their root. A moment gives, for each root, how many events had finished."""
        self.streams = defaultdict(Stream)  # by the client's port, or by the log's path
        self._disks, self._ports, self._offsets = disks, {}, {}
        for name, arguments, result, began in _calls(lines, self._now):
            paths = _paths(name, arguments)
            if name == "getpeername" and (port := _PORT.search(arguments)):
                self._ports[paths[0]] = int(port[1])
            elif name in _SENDS and (paths[0] in self._ports or paths[0] in logs):
                self.streams[self._ports.get(paths[0], paths[0])].add(_data(arguments, result), began)
            elif root := self._root_of(paths):
                inside = [path.relative_to(root) for path in paths if path.is_relative_to(root)]
                if not self._apply(root, name, inside, arguments, result, began[root]):
                    raise Unmodelled(f"{name} is not modelled: {paths}, {arguments[-60:]} = {result[:20]}")

    def _now(self):
        return {root: len(disk.events) for root, disk in self._disks.items()}

    def _root_of(self, paths):
        starts = (f"{path}/" for path in paths)
        return next((root for start in starts for root in self._disks if start.startswith(f"{root}/")), None)

    def _apply(self, root, name, paths, arguments, result, began):
        """False if it is not modelled."""
        disk, path, numbers = self._disks[root], paths[0], re.findall(r", (\d+)", arguments)
        file, kind = disk.find(path), _kind_of(paths[-1])
        opened = root, arguments.partition("<")[0], file
        match name:
            case "fsync" | "fdatasync" if file is not None:
                if result == "0":
                    label = "folder" if file in disk.folders else "file"
                    disk.events.append(Flush(f"flush {label} {kind}", file, began))
            case _ if result == "?":
                return False
            case "openat" | "open":
                return self._open(root, path, arguments, result.partition("<")[0])
            case "lseek":
                self._offsets[opened] = int(result)
            case "write" if opened in self._offsets and file:
                disk.events.append(
                    Write(f"write {kind}", file, self._offsets[opened], _data(arguments, result))
                )
                self._offsets[opened] += int(result)
            case "pwrite64" if file:
                label = f"write {kind}" if (offset := int(numbers[-1])) else f"write the start of {kind}"
                disk.events.append(Write(label, file, offset, _data(arguments, result)))
            case "ftruncate" if file:
                disk.events.append(Resize(f"resize {kind}", file, int(numbers[-1])))
            case "mkdir" | "mkdirat":
                disk.name(f"make {kind}", (path, disk.new(None)))
            case "unlink" | "unlinkat" | "rmdir":
                disk.name(f"remove {kind}", (path, None))
            case "rename" | "renameat" | "renameat2" if len(paths) == 2 and "RENAME_EX" not in arguments:
                disk.name(f"rename to {kind}", (path, None), (paths[1], file))
            case "link" | "linkat" if len(paths) == 2:
                disk.name(f"link {kind}", (paths[1], file))
            case "mmap" if path.name.endswith("-shm"):
                disk.mapped.add(file)
            case "ioctl":
                return "TCGETS" in arguments or "FIOCLEX" in arguments
            case _:
                return name in _CHANGE_NO_DATA
        return True

    def _open(self, root, path, flags, descriptor):
        disk = self._disks[root]
        if (file := disk.find(path)) is None and "O_CREAT" in flags:
            disk.name(f"make {_kind_of(path)}", (path, file := disk.new(b"")))
        elif "O_TRUNC" in flags:
            disk.events.append(Resize(f"resize {_kind_of(path)}", file, 0))
        self._offsets[root, descriptor, file] = 0
        return not re.search("O_APPEND|O_D?SYNC", flags)
