// The learner's files, in JupyterLite's browser storage, which every tab shares.
import { fingerprints, merge, same, text } from "./cells.js";
import { isNotebook, live } from "./site.js";

const CHANNEL = `classroom files ${live.pathname}`;
const UNSAVED = `classroom unsaved ${live.pathname} `;

export class Store {
  #channel = new BroadcastChannel(CHANNEL);
  #queue = Promise.resolve();

  constructor(drive) {
    this.drive = drive;
    const { get, rename } = drive;
    // JupyterLab 4.6 joins the lines of a printed output with commas.
    drive.get = async (...given) => joinPrintedLines(await get.apply(drive, given));
    // JupyterLite would replace the other notebook without asking.
    drive.rename = async (from, to) => {
      if (isNotebook(to) && (await this.read(to))) throw Error(`${to} already exists.`);
      return rename.call(drive, from, to);
    };
  }

  /** Run `job` when no other job is running, in this tab or another. */
  exclusively(job) {
    // A page served over plain http has no locks, so only its own jobs wait for each other.
    const result = this.#queue.then(() => navigator.locks?.request(CHANNEL, job) ?? job());
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The stored file, or null. The course's own files are stored only once they are changed. */
  async read(path) {
    return (await (await this.drive.storage).getItem(path)) && this.drive.get(path, formatOf(path));
  }

  async paths() {
    return (await this.drive.storage).keys();
  }

  async write(path, file) {
    const parts = path.split("/");
    for (let depth = 1; depth < parts.length; depth++) {
      const folder = parts.slice(0, depth).join("/");
      await this.drive
        .get(folder)
        .catch(() => this.drive.save(folder, { type: "directory", format: "json" }));
    }
    await this.drive.save(path, { format: file.format, content: file.content });
    this.announce(path);
  }

  /** Store a file under a new name beside `path`, and return that name. */
  async keepCopy(path, file) {
    const taken = await this.paths();
    for (let number = 1; ; number++) {
      const copy = path.replace(/(\.\w+)?$/, ` (earlier copy ${number})$&`);
      if (!taken.includes(copy)) {
        await this.write(copy, file);
        return copy;
      }
    }
  }

  announce(path) {
    this.#channel.postMessage(path);
  }

  /** `listener` gets the path of each file that any tab, this one included, announces. */
  onChange(listener) {
    new BroadcastChannel(CHANNEL).onmessage = (event) => listener(event.data);
  }

  /** A closing page cannot wait for IndexedDB, so its last edits go to localStorage. */
  noteUnsaved(key, path, base, notebook) {
    const cells = notebook.cells.map((cell) => (cell.outputs ? { ...cell, outputs: [] } : cell));
    localStorage.setItem(UNSAVED + key, JSON.stringify([path, base, { ...notebook, cells }]));
  }

  forgetUnsaved(key) {
    localStorage.removeItem(UNSAVED + key);
  }

  async recoverUnsaved() {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED))) {
      const [path, base, noted] = JSON.parse(localStorage.getItem(key));
      const stored = (await this.read(path))?.content ?? noted;
      const withOutputs = (cell) =>
        stored.cells.find((old) => old.id === cell.id && text(old) === text(cell)) ?? cell;
      const cells = merge(base, noted.cells.map(withOutputs), stored.cells);
      if (stored === noted || !same(fingerprints(cells), fingerprints(stored.cells))) {
        await this.write(path, { format: "json", content: { ...stored, cells } });
      }
      localStorage.removeItem(key);
    }
  }
}

const formatOf = (path) => ({ content: true, format: isNotebook(path) ? "json" : undefined });

function joinPrintedLines(file) {
  for (const output of file.content?.cells?.flatMap((cell) => cell.outputs ?? []) ?? []) {
    if (Array.isArray(output.text)) output.text = output.text.join("");
  }
  return file;
}
