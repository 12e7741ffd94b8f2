"""A script: `python keeper.py ARGUMENTS...` runs Python for as long as stdin is open.

An editor's Stop button kills only the program that it ran. That closes this stdin,
and so JupyterLab does not live on with no window to stop it from.
"""

import os
import signal
import subprocess
import sys
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress


def in_this_console() -> set[int]:
    """The processes that share this one's console, on Windows."""
    if sys.platform == "win32":
        import ctypes

        ids = (ctypes.c_ulong * 256)()
        count = ctypes.WinDLL("kernel32").GetConsoleProcessList(ids, len(ids))
        return set(ids[:count]) - {0}
    else:
        return set()


def end_all(spared: set[int]) -> None:
    """End the group that `relay` made. On Windows, that is a hidden console."""
    if sys.platform == "win32":
        for pid in in_this_console() - spared:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)
    else:
        os.killpg(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    here_before = in_this_console()
    child = subprocess.Popen([sys.executable, *sys.argv[1:]], stdin=subprocess.DEVNULL)
    pool = ThreadPoolExecutor()
    ended, let_go = pool.submit(child.wait), pool.submit(lambda: len(os.read(0, 1)))
    wait([ended, let_go], return_when=FIRST_COMPLETED)
    if not ended.done():
        end_all(here_before)
    os._exit(ended.result() & 0xFF)  # A tidy exit would wait for stdin.
