"""Builds of the site that differ from the real one."""

import io
import shutil
import zipfile
import zlib

from tools import site
from tools.project import SOURCE


def build_variant(folder, additions):
    """Builds in `folder`, with text added to the end of some files under py/."""
    source = shutil.copytree(SOURCE, folder / "py", ignore=shutil.ignore_patterns("__pycache__"))
    for name, text in additions.items():
        with (source / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")
    site.build(folder / "dist", source)
    return folder / "dist"


def app_folder(dist):
    (folder,) = dist.glob("app-*")
    return folder


def names_in(archive):
    return set(zipfile.ZipFile(io.BytesIO(zlib.decompress(archive.read_bytes()))).namelist())
