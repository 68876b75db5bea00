import gzip
import json
import re
import struct
import subprocess

import pytest

from tests.needs import needed
from tests.variants import app_folder, build_variant, names_in
from tools import site, wasm
from tools.project import ROOT, SOURCE, BuildError


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_two_builds_are_identical(tmp_path):
    first, second = (build_variant(tmp_path / name, {}) for name in ("one", "another"))
    assert contents(first) == contents(second)


def test_bytecode_does_not_depend_on_what_was_compiled_before(tmp_path, monkeypatch):
    """Otherwise a build would depend on the history of its cache."""
    paths = sorted(SOURCE.glob("omino/**/*.py"))
    sources = {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in paths}
    some = dict(list(sources.items())[::-7])
    with_the_rest = wasm.compiled(sources)
    monkeypatch.setattr(wasm, "CACHE", tmp_path)
    alone = wasm.compiled(some)
    assert [name for name in alone if alone[name] != with_the_rest[name]] == []


def test_any_change_gives_a_new_folder_and_a_new_service_worker(dist, tmp_path):
    changed = build_variant(tmp_path, {"omino/jobs.py": "CHANGED = True"})
    assert app_folder(changed).name != app_folder(dist).name
    assert (changed / "sw.js").read_bytes() != (dist / "sw.js").read_bytes()


def test_the_whole_site_is_within_its_byte_budget(dist):
    assert sum(len(gzip.compress(each, 6)) for each in contents(dist).values()) <= 8_500_000


def test_the_first_frame_the_rest_and_the_worker_get_their_own_parts_precompiled(dist):
    archives = (app_folder(dist) / f"{name}.zip.zz" for name in ("page", "later", "worker"))
    first, later, worker = map(names_in, archives)
    assert {"omino/view/core/app.pyc", "omino/text/ru.json"} <= first
    assert {"omino/view/workshop/screen.pyc", "segno/encoder.pyc"} <= later - first
    assert {"omino/jobs.pyc", "omino/solver/__init__.pyc"} <= worker
    page = first | later
    assert not [name for name in page if name.startswith(("omino/solver", "omino/cli", "numpy"))]
    assert not [name for name in worker if re.match("omino/(view|cli|formats|text|drawing)", name)]
    assert not [name for name in page | worker if name.endswith(".py")]


def test_the_workers_archive_is_within_its_byte_budget(dist):
    assert (app_folder(dist) / "worker.zip.zz").stat().st_size <= 300_000


def test_a_checkout_with_windows_line_ends_builds_the_same_site(tmp_path):
    for path in (each for each in SOURCE.rglob("*") if each.suffix in (".py", ".po")):
        (copy := tmp_path / path.relative_to(SOURCE)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert site.site_files(tmp_path) == site.site_files()


def test_the_site_carries_the_licences_of_what_it_bundles(dist):
    text = (dist / "licenses.txt").read_text(encoding="utf-8")
    for part in ("Omino", "@pyscript/core", "polyscript", "pyodide", "Python", "numpy", "segno"):
        assert re.search(f"^=+\n.*{part}.*\n=+$", text, re.MULTILINE), part
    for licence in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"):
        assert licence in text
    assert "NumPy Developers" in text


def test_the_manifest_is_relative_and_its_icons_are_as_large_as_it_says(dist):
    manifest = json.loads((dist / "manifest.webmanifest").read_bytes())
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", (dist / icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"


@pytest.mark.parametrize(
    ("address", "start"), [("", "."), ("https://example.org/omino/", "https://example.org/omino")]
)
def test_a_shared_link_has_a_preview(address, start, monkeypatch):
    monkeypatch.setenv("OMINO_SITE_URL", address)
    page = site.site_files()["index.html"].decode()
    tags = dict(re.findall(r'<meta (?:name|property)="(.+?)" content="(.+?)">', page))
    assert (tags["og:title"], tags["og:image"]) == ("Omino", f"{start}/icon-512.png")
    assert "polyominoes" in tags["description"]
    assert tags["og:description"] == tags["description"]


def test_a_site_address_that_is_not_whole_is_refused(monkeypatch):
    monkeypatch.setenv("OMINO_SITE_URL", "example.org")
    with pytest.raises(BuildError, match="OMINO_SITE_URL must look like"):
        site.site_files()


def test_a_build_replaces_an_earlier_one_but_never_other_files(tmp_path):
    out = build_variant(tmp_path, {})
    (out / "stale.txt").touch()
    site.build(out)
    assert not (out / "stale.txt").exists()

    with pytest.raises(BuildError, match="something other than a build"):
        site.build(tmp_path / "py")
    assert (tmp_path / "py" / "main.py").exists()


def test_a_syntax_error_names_its_file(tmp_path):
    with pytest.raises(BuildError, match=r"omino/jobs\.py, line \d+"):
        build_variant(tmp_path, {"omino/jobs.py": "def ("})


def test_the_lock_file_pins_by_checksum_and_names_no_host():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    for folder, entry in packages.items():
        assert "resolved" not in entry
        is_within_another = entry.get("inBundle")
        assert not folder or is_within_another or entry["integrity"].startswith("sha512-")


def test_the_workflow_passes_actionlint():
    command = [needed("actionlint"), ROOT / ".github" / "workflows" / "pages.yml"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
