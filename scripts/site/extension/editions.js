// Which edition of a lesson a learner has. A saved lesson's metadata holds, under `edition`,
// the fingerprints of the cells that the course gave them. Every other cell is their own work.
import { contentOf, merge, same } from "./cells.js";
import { config, fileName, isLesson, live } from "./site.js";

/** The newest edition. The browser's cache is refreshed too, so JupyterLite gets the same one. */
export async function published(path) {
  const reply = await fetch(`${live}files/${path}`, { cache: "no-cache" });
  const lesson = await reply.json();
  lesson.metadata.edition = contentOf(lesson.cells);
  return lesson;
}

/** A copy with no record is from version 0.2.0 of the site, or was not made on the site. */
export function editionOf(path, notebook, newest) {
  if (notebook.metadata.edition) return notebook.metadata.edition;
  const old = config.classroom.firstEditions[fileName(path)]?.split(" ") ?? [];
  const content = contentOf(notebook.cells);
  const shared = (edition) => content.filter((print) => edition.includes(print)).length;
  return shared(old) > shared(newest.metadata.edition) ? old : newest.metadata.edition;
}

export const isUnchanged = (path, notebook, newest) =>
  same(contentOf(notebook.cells), editionOf(path, notebook, newest));

/** Whether a stored file holds anything but a lesson as the course gave it. */
export async function holdsWork(path, file) {
  if (!isLesson(path)) return true;
  // With no network, keep the file.
  const newest = await published(path).catch(() => null);
  return !newest || !isUnchanged(path, file.content, newest);
}

/** The newest edition, with the learner's answers and other cells in their places. */
export const withAnswers = (notebook, newest) => ({
  ...newest,
  cells: merge(notebook.metadata.edition, notebook.cells, newest.cells),
});
