"""Reads, writes and archives `Files`: the tree in memory that each build step works on."""

import base64
import hashlib
import io
import tarfile
from pathlib import Path

Files = dict[str, bytes]  # by relative path, with forward slashes

SOURCE_ENDINGS = (
    ".bin",
    ".css",
    ".html",
    ".jpg",
    ".js",
    ".png",
    ".py",
    ".svg",
    ".txt",
    ".toml",
    ".webmanifest",
)


def read_folder(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.relative_to(folder).parts
    }


def read_sources(folder: Path) -> Files:
    """Return a folder's files, without litter such as .DS_Store, ._x.css, Thumbs.db or x.js~."""
    return {
        name: content
        for name, content in read_folder(folder).items()
        if name.endswith(SOURCE_ENDINGS) and "/." not in f"/{name}"
    }


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def to_tar(files: Files) -> bytes:
    """Return a tar archive without dates or owners, so the same files give the same bytes."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def sha256_base64(content: bytes) -> str:
    """Return a hash as browsers take it, in a policy or to check a file's integrity."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
