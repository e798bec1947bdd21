// Join the course's modules to JupyterLite. Each page holds one document and at most one Python.
import { same } from "./cells.js";
import { editionOf, isUnchanged, published, withAnswers } from "./editions.js";
import { Interface, link, useOrdinaryLinks } from "./interface.js";
import { adaptKernel, shareMemory } from "./python.js";
import { keepSaved } from "./saving.js";
import { config, isLecture, isLesson, notebookPage, openPath } from "./site.js";
import { Store } from "./store.js";

const MODULES = {
  shell: "@jupyter-notebook/application",
  apputils: "@jupyterlab/apputils",
  documents: "@jupyterlab/docmanager",
  files: "@jupyterlab/filebrowser",
  notebook: "@jupyterlab/notebook",
  rendermime: "@jupyterlab/rendermime",
  services: "@jupyterlab/services",
  liteUtils: "@jupyterlite/apputils",
  kernel: "@jupyterlite/pyodide-kernel",
  liteServices: "@jupyterlite/services",
  widgets: "@lumino/widgets",
};

export async function makePlugins(load) {
  // With no network, the stored copy opens as it is.
  const fetching = isLesson(openPath) ? published(openPath).catch(() => null) : null;
  const loading = Object.entries(MODULES).map(async ([key, name]) => [key, await load(name)]);
  const lab = Object.fromEntries(await Promise.all(loading));

  // JupyterLab's Run All jumps to the last cell, and the learner loses their place.
  const actions = lab.notebook.NotebookActions;
  actions.runAll = (lesson, ...rest) => actions.runCells(lesson, lesson.widgets, ...rest);

  const course = {
    id: "classroom:course",
    autoStart: true,
    requires: [
      lab.services.IDefaultDrive,
      lab.liteServices.IKernelClient,
      lab.liteUtils.IServiceWorkerManager,
      lab.documents.IDocumentWidgetOpener,
      lab.rendermime.IRenderMimeRegistry,
    ],
    optional: [lab.files.IDefaultFileBrowser],
    // JupyterLite opens the document only after this has finished.
    async activate(app, drive, kernelClient, serviceWorker, opener, renderers, fileList) {
      const store = new Store(drive);
      const page = new Interface(store, lab.widgets, lab.apputils);
      const newest = await fetching;
      app.shell.add(page.bar(), "top");
      adaptKernel(lab.kernel.PyodideKernel, kernelClient);
      useOrdinaryLinks(renderers.linkHandler, lab.rendermime.RenderMimeRegistry.UrlResolver);
      if (config.notebookPage === "tree") adaptFileList(app, fileList.model, page);

      await store.exclusively(async () => {
        await store.recoverUnsaved();
        const stored = newest && (await store.read(openPath));
        if (stored && isUnchanged(openPath, stored.content, newest)) await drive.delete(openPath);
      });
      // Python reads files through the service worker. One that starts too soon sees no files.
      if (navigator.serviceWorker) {
        await serviceWorker.ready.then(() => navigator.serviceWorker.ready).catch(() => {});
      }
      opener.opened.connect(async (_, panel) => {
        await panel.context.ready;
        if (panel.context.path !== openPath || panel.isDisposed) return;
        if (isLecture(openPath)) return; // It holds no work to save, and must keep its Python.
        if (newest) offerEditions(app, panel, page, newest);
        page.saveOpenDocument = keepSaved(panel.context, store);
        if (config.notebookPage === "notebooks") {
          panel.context.pathChanged.connect((_, path) => location.replace(notebookPage(path)));
          const words = "Python was stopped here to save memory. Choose Run → Run All Cells.";
          shareMemory(panel.sessionContext, () => page.notice(panel, words));
        }
      });
    },
  };

  const sameTab = {
    id: "classroom:same-tab",
    autoStart: true,
    provides: lab.shell.INotebookPathOpener,
    activate: () => ({
      open({ prefix, path, searchParams }) {
        const query = new URLSearchParams(searchParams);
        if (path) query.set("path", path);
        location.assign(`${prefix.replace(/\/$/, "")}/index.html?${query}`);
      },
    }),
  };
  return [course, sameTab];
}

/** JupyterLab's own upload asks whether to overwrite, and Enter says yes. */
function adaptFileList(app, list, page) {
  list.upload = async (file, folder = list.path) => {
    await page.restore([file], folder, true);
    await list.refresh();
    return { name: file.name };
  };
  app.restored.then(() => list.cd("/notebooks"));
}

function offerEditions(app, panel, page, newest) {
  const { context, model } = panel;
  const { store } = page;
  model.setMetadata("edition", editionOf(openPath, model.toJSON(), newest));

  async function replace(title, words, replacement) {
    await context.save();
    const copy = await store.exclusively(async () => {
      const old = await store.read(openPath);
      const unchanged = isUnchanged(openPath, old.content, newest);
      const kept = unchanged ? null : await store.keepCopy(openPath, old);
      await store.write(openPath, { format: "json", content: replacement(old.content) });
      return kept;
    });
    const kept = copy ? [["Your earlier copy is under Files, as ", link(copy), "."]] : [];
    await page.tell(title, words, ...kept);
  }

  app.commands.addCommand("classroom:start-again", {
    label: "Start This Lesson Again",
    execute: () => replace("A fresh lesson", "The lesson is as the course gives it.", () => newest),
  });
  const update = () =>
    replace(
      "The lesson is up to date",
      "Your answers are in it. Choose Run → Run All Cells.",
      (old) => withAnswers(old, newest),
    );
  let closeNotice = null;
  function showWhetherOld() {
    closeNotice?.();
    if (!same(model.getMetadata("edition"), newest.metadata.edition)) {
      const words = "There is a newer version of this lesson.";
      closeNotice = page.notice(panel, words, "Update, and keep my answers", update);
    }
  }
  showWhetherOld();
  model.metadataChanged.connect(async (_, { key }) => {
    if (key !== "edition") return;
    newest = await published(openPath); // A tab that was opened later may know a later edition.
    showWhetherOld();
  });
}
