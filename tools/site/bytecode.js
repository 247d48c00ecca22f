// node bytecode.js FOLDER...: compiles each Python file to a `.pyc` beside it, with the Python that will run it.

import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const [index, folder] of process.argv.slice(2).entries()) {
  python.mountNodeFS(`/${index}`, folder);
  python.runPython(`
import compileall, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/${index}", ddir="", quiet=1, legacy=True, optimize=2, invalidation_mode=unchecked)
`);
}
