"""How course.py was started: in a terminal, from an editor, or by a double click."""

import os
import sys
from pathlib import Path, PureWindowsPath


def is_editor() -> bool:
    """IDLE and Thonny put their own pane in the place of stdout."""
    return sys.stdout is not sys.__stdout__


def is_windowless() -> bool:
    """Under pythonw.exe, each child would print to a new console of its own."""
    return os.name == "nt" and Path(sys.executable).name.lower().startswith("pythonw")


def python() -> str:
    """This Python, or for pythonw.exe its twin that has a console."""
    path = Path(sys.executable)
    return str(path.with_name("python" + path.name[7:]) if is_windowless() else path)


def is_double_click() -> bool:
    """Has Windows made this console for Python alone? It closes when Python ends."""
    names = [PureWindowsPath(path).name.lower() for path in _programs_in_console()]
    has_no_shell = bool(names) and all(name.startswith("py") for name in names)
    return has_no_shell and os.isatty(0) and os.isatty(1)


def _programs_in_console() -> list[str]:
    """The path of each, or "" for one that may not be asked."""
    paths: list[str] = []
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenProcess.restype = HANDLE
        ids, query_only = (DWORD * 16)(), 0x1000
        for pid in ids[: kernel.GetConsoleProcessList(ids, len(ids))]:
            process = HANDLE(kernel.OpenProcess(query_only, False, pid))
            path = ctypes.create_unicode_buffer(1024)
            size = ctypes.byref(DWORD(len(path)))
            kernel.QueryFullProcessImageNameW(process, 0, path, size)
            kernel.CloseHandle(process)
            paths.append(path.value)
    return paths
