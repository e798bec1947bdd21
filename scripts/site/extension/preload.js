// Inside the worker: load Python and the lesson's libraries before the kernel asks for them.

const POLL_IN_MILLISECONDS = 200;
const SIGINT = 2;

let loading;
let stopAddress = null;
let nextPoll = 0;

addEventListener("message", ({ data }) => {
  if (data.start) loading = load(data.start);
  if (data.stopAddress) stopAddress = data.stopAddress;
  // Each job starts with a message, so a short one, such as a slider's, never polls.
  nextPoll = performance.now() + POLL_IN_MILLISECONDS;
});

/** JupyterLite's worker calls this, in place of Pyodide's function of the same name. */
export const loadPyodide = () => loading;

async function load({ runtimeUrl, loadPyodideOptions: options, lesson, live }) {
  const imports = lesson ? importsOf(lesson).catch(() => "") : "";
  const runtime = await import(runtimeUrl);
  for (const file of ["lockFileURL", "stdLibURL"])
    options[file] = new URL(options[file], live).href;
  const pyodide = await runtime.loadPyodide(options);
  await pyodide.loadPackagesFromImports(await imports);
  pyodide.pyimport("kernel_setup").prepare(await imports);
  pyodide.setInterruptBuffer(interruptBuffer);
  return pyodide;
}

async function importsOf(lesson) {
  const { cells } = await (await fetch(lesson)).json();
  const code = cells.filter((cell) => cell.cell_type === "code").flatMap((cell) => cell.source);
  return code
    .join("\n")
    .match(/^(from [\w.]+ )?import [\w., ]+$/gm)
    .join("\n");
}

/** Python reads this many times a second while it runs. See `adaptKernel` in python.js. */
const interruptBuffer = {
  get 0() {
    if (!stopAddress || performance.now() < nextPoll) return 0;
    nextPoll = performance.now() + POLL_IN_MILLISECONDS;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", stopAddress, false);
      request.send();
      return 0;
    } catch {
      stopAddress = null;
      return SIGINT;
    }
  },
  set 0(_cleared) {},
};
