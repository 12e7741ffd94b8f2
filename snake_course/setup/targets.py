"""The kinds of computer that `offline` can download for."""

import platform
import re
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from snake_course.setup.requirements import name_of


class Machine(NamedTuple):
    """What Python reports on such a computer, and the wheels that fit it."""

    system: str
    processor: str
    tags: list[str]

    def fits(self, tag: str) -> bool:
        """Is a wheel with this tag for the same system and processor?"""
        processors = (self.processor.lower(), "universal2")
        return tag[:3] == self.tags[0][:3] and tag.endswith(processors)


def _linux(processor: str) -> Machine:
    tags = [f"manylinux_2_{glibc}_{processor}" for glibc in range(28, 4, -1)]
    return Machine("Linux", processor, [*tags, f"manylinux2014_{processor}"])


PLATFORMS = {
    "windows": Machine("Windows", "AMD64", ["win_amd64"]),
    "windows-arm": Machine("Windows", "ARM64", ["win_arm64"]),
    "macos": Machine("Darwin", "arm64", ["macosx_12_0_arm64"]),
    "macos-intel": Machine("Darwin", "x86_64", ["macosx_12_0_x86_64"]),
    "linux": _linux("x86_64"),
    "linux-arm": _linux("aarch64"),
}
SYS_PLATFORM = {"Windows": "win32", "Darwin": "darwin", "Linux": "linux"}


class Target(NamedTuple):
    """A name from PLATFORMS, and a version of Python such as "3.12"."""

    platform: str
    python: str

    @classmethod
    def here(cls) -> "Target":
        """This computer. One that PLATFORMS lacks gets a name of its own."""
        # Windows on ARM also runs an Intel Python, which needs Intel's packages.
        system, _dash, built_for = sysconfig.get_platform().partition("-")
        processor = built_for.upper() if system == "win" else platform.machine()
        facts = (platform.system(), processor)
        names = [name for name, machine in PLATFORMS.items() if machine[:2] == facts]
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return cls(names[0] if names else "-".join(facts).lower(), version)

    def fitted(self, requirements: list[str]) -> list[str]:
        """Only pygame-ce has wheels for an ARM Python on Windows.

        A marker cannot say so: it names the computer's processor, not the Python's.
        """
        if self.platform != "windows-arm":
            return requirements
        return [
            line.partition(";")[0] if name_of(line) == "pygame-ce" else line
            for line in requirements
            if name_of(line) != "pygame"
        ]

    def markers(self) -> dict[str, str]:
        """The facts by which a package asks for "colorama, but only on Windows"."""
        machine = PLATFORMS[self.platform]
        return {
            "os_name": "nt" if machine.system == "Windows" else "posix",
            "sys_platform": SYS_PLATFORM[machine.system],
            "platform_system": machine.system,
            "platform_machine": machine.processor,
            "python_version": self.python,
            "python_full_version": f"{self.python}.0",
        }

    def pip_options(self) -> list[str]:
        """What makes `pip download` choose wheels that fit."""
        tags = [f"--platform={tag}" for tag in PLATFORMS[self.platform].tags]
        return [f"--python-version={self.python}", *tags]


def targets_of(wheels: Path) -> list[Target]:
    """The computers that a folder of wheels serves. Each has a pygame of its own."""
    pattern = re.compile(r"pygame\w*-[^-]+-cp3(\d+)-\w+-(.+)\.whl")
    names = sorted(wheel.name for wheel in wheels.glob("*"))
    return [
        Target(name, f"3.{match[1]}")
        for match in filter(None, map(pattern.fullmatch, names))
        for name, machine in PLATFORMS.items()
        if machine.fits(match[2])
    ]
