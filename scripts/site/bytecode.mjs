// node bytecode.mjs PYODIDE_FOLDER VERSION WORK_FOLDER: run bytecode.py inside Pyodide.
import {readFileSync} from "node:fs";
import {pathToFileURL} from "node:url";

const [folder, version, work] = process.argv.slice(2);
try {
  const {loadPyodide} = await import(pathToFileURL(`${folder}/pyodide.mjs`));
  const pyodide = await loadPyodide();
  if (pyodide.version !== version) throw Error(`Pyodide is ${pyodide.version}, not ${version}.`);
  pyodide.mountNodeFS("/work", work);
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would also print the whole of Pyodide's one-line source.
  process.exitCode = 1;
}
