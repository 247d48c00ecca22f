import type { PyodideConfig } from "pyodide";

declare const createModule: NonNullable<PyodideConfig["createPyodideModule"]>;
export default createModule;
