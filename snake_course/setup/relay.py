"""Running a command with no terminal, so that what it prints is still seen."""

import codecs
import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO

from snake_course.setup import console, keeper

NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
FOR_AN_EDITOR = {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}


def relay(script: Path, argv: list[str]) -> int:
    """Run a script in a hidden console, which its children share. Give its status."""
    is_editor = console.is_editor()
    with subprocess.Popen(
        [console.python(), "-I", keeper.__file__, script, *argv],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE if is_editor else sys.stdout or subprocess.DEVNULL,
        stderr=subprocess.STDOUT if is_editor else sys.stderr or subprocess.DEVNULL,
        env=os.environ | (FOR_AN_EDITOR if is_editor else {}),
        bufsize=0,
        creationflags=NO_WINDOW,
        start_new_session=True,
    ) as child:
        assert child.stdin
        printer = threading.Thread(target=_print_all, args=[child.stdout], daemon=True)
        printer.start()
        try:
            # In short waits, since an editor's Ctrl-C is noticed only between them.
            while printer.is_alive():
                printer.join(0.2)
            return child.wait()
        except KeyboardInterrupt:
            child.stdin.close()
            printer.join(10)
            return 130


def _print_all(pipe: IO[bytes] | None) -> None:
    """An editor shows only what this process prints itself."""
    if pipe:
        pieces = iter(lambda: pipe.read(4096), b"")
        for text in codecs.iterdecode(pieces, "utf-8", "replace"):
            print(text.replace("\r", ""), end="", flush=True)
