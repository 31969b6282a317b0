"""How setuptools builds the package: it leaves the C to CMake."""
import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension
from setuptools.command.build import build  # type: ignore[import]
from setuptools.command.build_ext import build_ext

SOURCES = ["CMakeLists.txt", "apps", "cards.dsl", "docs", "engine", "grammar", "interp", "toolkit"]
NEEDS = (
    "Building Icewright needs a C compiler, cmake, flex, bison, pkg-config and these libraries, by"
    " Debian's names: python3-dev libcjson-dev libexpat1-dev libutf8proc-dev libzip-dev"
)


class Build(build):  # type: ignore[misc]
    """Declares the extension, which pyproject.toml cannot do before setuptools 74."""

    def initialize_options(self) -> None:
        super().initialize_options()
        self.build_base = "build/python"
        setattr(self.distribution, "ext_modules", [Extension("icewright._native", [])])


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp, "cmake")
        options = [f"-DICEWRIGHT_{name}=OFF" for name in ("TESTS", "INSTALL", "SERVER")]
        target = ["--target", "icewright_python", "--parallel", str(os.cpu_count() or 1)]
        try:
            subprocess.check_call(
                ["cmake", "-S.", f"-B{folder}", f"-DICEWRIGHT_PYTHON={sys.executable}", *options]
            )
            subprocess.check_call(["cmake", "--build", folder, *target])
        except (OSError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"{error}\n{NEEDS}") from error
        destination = Path(self.get_ext_fullpath(extension.name))  # type: ignore[no-untyped-call]
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / "apps/python/icewright/_native.so", destination)

    def get_source_files(self) -> list[str]:
        """What a source distribution holds."""
        paths = (path for root in map(Path, SOURCES) for path in (root, *root.rglob("*")))
        return [str(path) for path in paths if path.is_file() and "node_modules" not in path.parts]
