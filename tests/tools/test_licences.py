"""The licence page names all that ships, each with its licence's text."""

import json
import re

import pytest

from game.tools import licences
from game.tools.errors import ToolError
from game.tools.paths import PYODIDE, ROOT

# Built-in modules of Pyodide 314.0.7 that are CPython's own work, or whose parts are listed.
ACCOUNTED_FOR = """
_abc _ast _asyncio _bisect _blake2 _bz2 _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp
_codecs_kr _codecs_tw _collections _contextvars _csv _ctypes _datetime _decimal _elementtree
_functools _heapq _hmac _imp _io _json _locale _lsprof _lzma _md5 _multibytecodec _opcode _operator
_pickle _posixsubprocess _pyodide_core _queue _random _remote_debugging _sha1 _sha2 _sha3 _signal
_socket _sqlite3 _sre _stat _statistics _string _struct _suggestions _symtable _sysconfig
_testbuffer _testcapi _testcapi_datetime _testclinic _testclinic_limited _testinternalcapi
_testlimitedcapi _thread _tokenize _tracemalloc _types _typing _weakref _xxtestfuzz _zoneinfo _zstd
array atexit binascii cmath errno faulthandler fcntl gc itertools math mmap posix pyexpat select
termios time unicodedata xxsubtype zlib
"""


@pytest.fixture(scope="module")
def notice(site):
    return (site / "licences.txt").read_text("utf-8")


def test_the_packages_are_named_with_their_versions(notice):
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    for package in (
        "pyodide",
        "@pyscript/core",
        "xz-decompress",
        "idb",
        "@fontsource-variable/fredoka",
    ):
        assert f"{package} {pinned[package]}" in notice


def test_every_part_that_is_listed_still_ships(notice):
    parts = [part["name"] for part in licences.parts_file()["part"]]
    assert {"Zstandard", "mpdecimal", "libffi", "Expat", "toml.js (basic-toml)"} <= set(parts)
    assert [name for name in parts if f"\n{name}, in " not in notice] == []


def test_what_has_no_licence_file_gets_its_holder_and_the_standard_text(notice):
    for package in "codedent", "to-json-callback":
        assert re.search(rf"{package} \S+\n=+\n\nLicence: ISC, whose .*\nCopyright: \w", notice)
    for licence in set(re.findall(r"Licence: (\S+), whose text is at the end", notice)):
        assert re.search(rf"The text of the licence {licence}\n=+\n\n\w", notice)


def test_what_does_not_ship_is_not_named():
    assert "Zstandard" not in licences.full_text([], [b"ffi_call"])


def test_code_copied_into_a_package_stops_the_build_until_it_is_listed():
    with pytest.raises(ToolError, match=r"xterm\.js would ship with no notice"):
        licences.full_text(["node_modules/@pyscript/core/src/3rd-party/xterm.js"], [])


def test_an_upgrade_has_built_in_no_new_module(site):
    """A new built-in module may bring a library with it, which then belongs in parts.toml."""
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    built_in = {name.decode() for name in re.findall(rb"PyInit_([a-z_][a-z_0-9]+)", wasm)}
    assert "_zstd" in built_in
    assert built_in - set(ACCOUNTED_FOR.split()) == set()
