// Runs Python under Pyodide in Node. tools/wasm.py explains the settings in the first argument.
import { loadPyodide } from "pyodide";

const { mounts, cwd, path, stdlib, argv } = JSON.parse(process.argv[2]);

const pyodide = await loadPyodide({
  stdLibURL: stdlib ?? undefined,
  env: {
    HOME: "/pyodide",
    PYTHONHASHSEED: process.env.PYTHONHASHSEED ?? "random",
    // Without column numbers for tracebacks, compressed bytecode is much smaller.
    PYTHONNODEBUGRANGES: "1",
  },
});
for (const [guest, root] of Object.entries(mounts)) {
  pyodide.FS.mkdirTree(guest);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, guest);
}
pyodide.FS.chdir(cwd);

const main = pyodide.runPython(`
import os, runpy, sys, traceback

def main(path, argv):
    sys.path[:0] = path
    first, *rest = argv
    try:
        if first == "-c":
            sys.argv = ["-c", *rest[1:]]
            exec(rest[0], {"__name__": "__main__"})
        elif first == "-m":
            sys.argv = rest
            runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
        else:
            sys.argv = argv
            runpy.run_path(first, run_name="__main__")
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0

main
`);
process.exitCode = main(pyodide.toPy(path), pyodide.toPy(argv));
