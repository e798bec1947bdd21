// The page's side of Python: start it early, let the ■ button stop it, and free its memory.
import { config, isLecture, isLesson, live, openPath } from "./site.js";

const MOST_TABS_WITH_PYTHON = 3;

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const settings = config.litePluginSettings["@jupyterlite/pyodide-kernel-extension:kernel"];
  const lesson = isLesson(openPath) || isLecture(openPath) ? `${live}files/${openPath}` : null;
  worker.postMessage({ start: { ...settings, lesson, live: live.href } });
  addEventListener("pagehide", () => worker.terminate());
  return worker;
}

let early = null;

/** Python loads on its own thread while the interface loads on this one. */
export function startEarly() {
  // Where a host isolates its pages, the kernel would expect another kind of worker.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  if (config.notebookPage === "notebooks") early = newWorker();
  // The Back button can bring back a page whose worker has ended.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/**
 * A busy worker gets no messages, and sharing memory with it needs headers that GitHub Pages does
 * not send. So the worker keeps asking for a blob's address, and revoking that address means stop.
 */
export function adaptKernel(PyodideKernel, kernelClient) {
  const addresses = new Map();
  const { handleMessage } = PyodideKernel.prototype;
  Object.assign(PyodideKernel.prototype, {
    initWorker() {
      this.worker = early ?? newWorker();
      early = null;
      return this.worker;
    },
    handleMessage(message) {
      if (!this.stopAddress || addresses.get(this.id) !== this.stopAddress) {
        this.stopAddress = URL.createObjectURL(new Blob());
        addresses.set(this.id, this.stopAddress);
        this.worker.postMessage({ stopAddress: this.stopAddress });
      }
      return handleMessage.call(this, message);
    },
  });
  const { interrupt } = kernelClient;
  kernelClient.interrupt = async (id) => {
    await interrupt.call(kernelClient, id);
    URL.revokeObjectURL(addresses.get(id));
    addresses.delete(id);
  };
}

/** Stop an idle Python when enough other tabs have been used since, and start it on return. */
export function shareMemory(session, onRestart) {
  const channel = new BroadcastChannel(`classroom tabs ${live.pathname}`);
  const [tab, usedSince] = [Math.random(), new Set()];
  let stopped = false;

  channel.onmessage = async ({ data }) => {
    if (data.closed) usedSince.delete(data.tab);
    else usedSince.add(data.tab);
    if (usedSince.size >= MOST_TABS_WITH_PYTHON && session.kernelDisplayStatus === "idle") {
      stopped = true;
      await session.shutdown();
    }
  };
  function use() {
    usedSince.clear();
    channel.postMessage({ tab });
    if (stopped) {
      stopped = false;
      session.changeKernel({ name: config.defaultKernelName });
      onRestart();
    }
  }
  use();
  for (const event of ["focus", "pointerdown"]) addEventListener(event, use);
  addEventListener("pagehide", () => channel.postMessage({ tab, closed: true }));
}
