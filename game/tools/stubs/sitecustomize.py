"""Ships as `sitecustomize`, which Python imports first: a quicker way to find our modules.

The usual finder asks the file system several questions for each of some 200 modules, and here each
question is a call into JavaScript. The loader has listed the files, so this one asks none.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

FOLDER = "/lib/gorila"
PYC_HEADER = 16


def read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - pathlib is not loaded yet
        return file.readall()


class ListedModules:
    """A finder and loader for the modules in files.txt, which static/runtime/pyodide.js writes."""

    def __init__(self) -> None:
        self.read_list()

    def read_list(self) -> None:
        self.files = set(read(f"{FOLDER}/files.txt").decode().split())

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> ModuleSpec | None:
        if name == "game":  # it arrives while Python starts
            self.read_list()
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self.files
        if not is_package and f"{stem}.pyc" not in self.files:
            return None
        file = f"{FOLDER}/{stem}/__init__.pyc" if is_package else f"{FOLDER}/{stem}.pyc"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]  # the ABC is slow to import
        spec.has_location = True
        spec.submodule_search_locations = [f"{FOLDER}/{stem}"] if is_package else None
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """Return None, so that Python makes the module in the usual way."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(read(str(module.__file__))[PYC_HEADER:]), vars(module))


sys.meta_path.insert(0, ListedModules())
