// Save the open document soon after each change, and keep it the same in every tab.
// This replaces JupyterLab's autosave, whose saves overlap, and whose answer to a second tab is
// to overwrite one tab's work.
import { contentOf, fingerprints, merge, same, show } from "./cells.js";
import { isLesson } from "./site.js";

const DELAY_IN_MILLISECONDS = 300;

/** A document as a list of cells. A text file is one cell. */
function asCells(model) {
  if (model.cells) {
    return {
      of: (content) => content.cells,
      now: () => model.toJSON().cells,
      set: (cells) => show(model.sharedModel, cells),
    };
  }
  return {
    of: (source) => [{ source }],
    now: () => [{ source: model.toString() }],
    set: (cells) => model.fromString(cells.map((cell) => cell.source).join("\n")),
  };
}

export function keepSaved(context, store) {
  const { model } = context;
  const cells = asCells(model);
  const tab = Math.random().toString(36).slice(2);
  let base = fingerprints(cells.now());
  let modified = context.contentsModel.last_modified;
  let waiting = false;

  async function takeOtherTabsChanges() {
    const stored = await store.read(context.path);
    if (!stored || stored.last_modified === modified) return;
    const theirs = cells.of(stored.content);
    const edition = stored.content.metadata?.edition;
    if (edition) model.setMetadata("edition", edition);
    cells.set(merge(base, cells.now(), theirs));
    [base, modified] = [fingerprints(theirs), stored.last_modified];
    // Saving again would make the other tab save again, without end.
    if (same(fingerprints(cells.now()), base)) model.dirty = false;
  }

  const save = context.save.bind(context);
  context.save = () =>
    store.exclusively(async () => {
      await takeOtherTabsChanges();
      const saving = fingerprints(cells.now());
      await save();
      [base, modified] = [saving, context.contentsModel.last_modified];
      if (same(fingerprints(cells.now()), base)) store.forgetUnsaved(tab);
      store.announce(context.path);
    });

  async function saveIfChanged() {
    waiting = false;
    if (!model.dirty) return;
    const untouched = () =>
      isLesson(context.path) && same(contentOf(cells.now()), model.getMetadata("edition") ?? []);
    if (!(await store.read(context.path)) && untouched()) {
      model.dirty = false;
    } else {
      askToKeepStorage();
      await context.save();
    }
  }

  function beforeLeaving() {
    if (model.cells && !same(fingerprints(cells.now()), base)) {
      store.noteUnsaved(tab, context.path, base, model.toJSON());
    }
    saveIfChanged();
  }

  model.contentChanged.connect(() => {
    if (!waiting) setTimeout(saveIfChanged, DELAY_IN_MILLISECONDS);
    waiting = true;
  });
  const refresh = () => store.exclusively(takeOtherTabsChanges);
  store.onChange((path) => path === context.path && refresh());
  addEventListener("pagehide", beforeLeaving);
  // A phone may end a hidden page without telling it.
  document.addEventListener("visibilitychange", () =>
    (document.hidden ? beforeLeaving : refresh)(),
  );
  refresh();
  return saveIfChanged;
}

let asked = false;

/** Not before there is work to keep, because Firefox puts the question to the learner. */
function askToKeepStorage() {
  if (!asked) navigator.storage?.persist();
  asked = true;
}
