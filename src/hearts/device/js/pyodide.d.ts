// The build copies Pyodide's two scripts beside these, with an ending that every host knows.

export { loadPyodide } from "pyodide";
