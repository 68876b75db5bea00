"""What someone meets who runs build.py, or installs the package, in a new checkout."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tests.browser.host import Host
from tools import wasm
from tools.project import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts and links")


@pytest.fixture
def checkout(tmp_path):
    """With nothing downloaded yet."""
    folder = tmp_path / "a checkout"
    for name in ("py", "tools", "static", "css"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("build.py", "package.json", "package-lock.json", "index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def run(*arguments, cwd=ROOT, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )


def failure(done):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_without_node_the_build_says_what_to_install(checkout, tmp_path):
    message = failure(run("build.py", cwd=checkout, PATH=str(tmp_path)))
    assert "node was not found. Install Node.js 20 or newer" in message


@posix_only
def test_an_old_node_is_named(checkout, tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    assert "v18.19.0 is too old" in failure(run("build.py", cwd=checkout, PATH=str(tmp_path)))


def test_a_failed_npm_download_is_explained(checkout, tmp_path):
    with Host() as empty:
        npm = {"npm_config_registry": empty.url, "npm_config_cache": str(tmp_path / "npm")}
        message = failure(run("build.py", cwd=checkout, **npm))
    assert "npm could not download PyScript and Pyodide. Check the network" in message
    assert not (checkout / "dist").exists()


@posix_only
@pytest.mark.usefixtures("dist")
def test_a_failed_pip_download_is_explained(checkout):
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    message = failure(run("build.py", cwd=checkout, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(checkout)))
    assert "pip could not download segno==1.6.6. Check the network" in message


@pytest.mark.usefixtures("dist")
def test_a_second_build_asks_no_registry(tmp_path):
    asked = []
    with Host() as registry:
        registry.fault = asked.append
        addresses = {"npm_config_registry": registry.url, "PIP_INDEX_URL": registry.url}
        done = run("build.py", "--out", tmp_path / "out", **addresses)
    assert (done.returncode, asked) == (0, []), done.stderr
    assert "Fetching" not in done.stderr


def test_an_unknown_benchmark_lists_the_known_ones():
    assert "startup" in failure(run("build.py", "bench", "nonsense"))


def test_pyodide_gets_paths_input_and_exit_codes_right(tmp_path):
    script = tmp_path / "a script.py"
    script.write_text(
        "import sys, numpy, omino\n"
        "open(sys.argv[1], 'w').write(input())\n"
        "print(sys.platform, numpy.intp().itemsize, 'я')\n"
        "sys.exit(3)\n",
        encoding="utf-8",
    )
    (tmp_path / "out.txt").touch()
    done = wasm.run_python(script, tmp_path / "out.txt", stdin="typed\n")
    assert (done.returncode, done.stdout) == (3, "emscripten 4 я\n"), done.stderr
    assert (tmp_path / "out.txt").read_text() == "typed"


def test_the_wheel_serves_the_site_outside_the_checkout_without_node(tmp_path):
    built = run("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    assert built.returncode == 0, built.stderr
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("omino-*.whl"))) as wheel:
        wheel.extractall(installed)
    (entry_points,) = installed.glob("omino-*.dist-info/entry_points.txt")
    assert "omino = omino.cli:main" in entry_points.read_text()

    variables = os.environ | {"PYTHONPATH": str(installed), "PATH": ""}
    command = [sys.executable, "-m", "omino", "play", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=tmp_path, env=variables, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            site = installed / "omino" / "site"
            served = [path for path in site.rglob("*") if path.is_file()]
            for path in served:
                with direct.open(url + path.relative_to(site).as_posix()) as response:
                    assert response.read() == path.read_bytes()
        finally:
            server.terminate()
    assert {"index.html", "sw.js", "numpy.zip.zz", "pyodide.asm.wasm"} <= {p.name for p in served}
