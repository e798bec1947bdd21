// All of a learner's work as one zip of ordinary files, and the way back.
import { contentOf, same } from "./cells.js";
import { holdsWork } from "./editions.js";
import { fileName, isLesson, isNotebook, lessonNamed } from "./site.js";

export const BACKUP_NAME = "my-classification-work";
const MOST_MEGABYTES = 200;

/** The zip, or null if there is no work yet. */
export async function pack(store) {
  const { zipSync } = await import("./fflate.js");
  const files = {};
  for (const path of await store.paths()) {
    const file = await store.read(path);
    if (file.type !== "directory" && (await holdsWork(path, file))) files[path] = toBytes(file);
  }
  return Object.keys(files).length ? new Blob([zipSync(files)]) : null;
}

/**
 * Store an uploaded file in `folder`, or a backup's files where they were. A lesson goes where
 * the course's links open it. Work that a file would replace is kept under another name.
 * Returns the path of each, and of the copy if one was made.
 */
export async function restore(store, upload, folder) {
  const entries = await entriesOf(upload, folder);
  const files = entries.map(([path, bytes]) => {
    const lesson = lessonFor(path);
    const taken = entries.some(([other]) => other === lesson);
    return [lesson && !taken ? lesson : path, fromBytes(path, bytes)];
  });
  const results = [];
  for (const [path, file] of files) {
    const old = await store.read(path);
    const differs = old && !sameWork(path, old, file) && (await holdsWork(path, old));
    if (differs && !(await holdsWork(path, file))) {
      results.push({ path, blank: true });
    } else {
      results.push({ path, copy: differs ? await store.keepCopy(path, old) : null });
      await store.write(path, file);
    }
  }
  return results;
}

async function entriesOf(upload, folder) {
  let total = 0;
  const count = (size) => {
    total += size;
    if (total > MOST_MEGABYTES * 1e6) throw Error(`It holds more than ${MOST_MEGABYTES} MB.`);
  };
  count(upload.size);
  const bytes = new Uint8Array(await upload.arrayBuffer());
  if (upload.name.endsWith(".zip")) {
    const { unzipSync } = await import("./fflate.js");
    const filter = ({ name, originalSize }) => {
      count(originalSize);
      // Not folders, "..", or the hidden files that macOS adds.
      return !/^\/|\/$|(^|\/)(\.\.\/|\._|\.DS_Store)/.test(name);
    };
    const entries = Object.entries(unzipSync(bytes, { filter }));
    const isBackup = upload.name.startsWith(BACKUP_NAME) || entries.some(([p]) => isNotebook(p));
    if (isBackup) return entries;
  }
  return [[folder ? `${folder}/${upload.name}` : upload.name, bytes]];
}

/** Browsers number a repeated download, and version 0.2.0 put the folder in front of its name. */
function lessonFor(path) {
  if (isLesson(path)) return path;
  return lessonNamed(fileName(path).replace(/^notebooks_|( ?\(\d+\)|-\d+)(?=\.ipynb$)/g, ""));
}

function sameWork(path, a, b) {
  if (isNotebook(path)) return same(contentOf(a.content.cells), contentOf(b.content.cells));
  return indexedDB.cmp(toBytes(a), toBytes(b)) === 0;
}

function toBytes({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content);
}

function fromBytes(path, bytes) {
  if (!isNotebook(path)) {
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return { format: "base64", content: btoa(binary) };
  }
  try {
    const content = JSON.parse(new TextDecoder().decode(bytes));
    if (Array.isArray(content.cells) && content.metadata) return { format: "json", content };
  } catch {}
  throw Error(`${fileName(path)} is damaged, or is not a notebook.`);
}
