"""A script: `python keeper.py ARGUMENTS...` runs Python for as long as stdin is open.

An editor's Stop button kills only the program that it ran. That closes this stdin,
and so JupyterLab does not live on with no window to stop it from.
"""

import os
import signal
import subprocess
import sys
import threading


def end_all_when_let_go() -> None:
    """Signal this script's own group, which on Windows is its hidden console."""
    os.read(0, 1)
    if sys.platform == "win32":
        os.kill(0, signal.CTRL_BREAK_EVENT)
    else:
        os.killpg(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    child = subprocess.Popen([sys.executable, *sys.argv[1:]], stdin=subprocess.DEVNULL)
    threading.Thread(target=end_all_when_let_go, daemon=True).start()
    os._exit(child.wait() & 0xFF)  # A tidy exit would wait for stdin on Windows.
