// What the course adds to the page: a bar of four actions, notices above a lesson, and its links.
import { BACKUP_NAME, pack, restore } from "./backup.js";
import { element, fileName, isNotebook, live, notebookPage, readingPage } from "./site.js";

const button = (label, onclick) => element("button", { type: "button", onclick }, label);

export class Interface {
  /** `saveOpenDocument` is replaced once a document is open. */
  saveOpenDocument = async () => {};

  constructor(store, { Widget }, { Dialog, showDialog }) {
    Object.assign(this, { store, Widget, Dialog, showDialog });
  }

  tell(title, ...lines) {
    const node = element("div", { className: "classroom-message" });
    node.append(...lines.map((line) => element("p", {}, ...[line].flat())));
    const body = new this.Widget({ node });
    return this.showDialog({ title, body, buttons: [this.Dialog.okButton()] });
  }

  bar() {
    const chooser = element("input", { type: "file", multiple: true, hidden: true });
    chooser.onchange = async () => {
      const uploads = [...chooser.files];
      chooser.value = "";
      await this.restore(uploads, "notebooks");
    };
    const node = element(
      "nav",
      { id: "classroom-bar", className: "classroom-bar", ariaLabel: "Course" },
      element("a", { href: new URL("../index.html", live) }, "Lessons"),
      element("a", { href: `${live}tree/index.html` }, "Files"),
      button("Download my work", () => this.download()),
      button("Restore my work", () => chooser.click()),
      chooser,
    );
    return new this.Widget({ node });
  }

  async download() {
    await this.saveOpenDocument();
    const zip = await pack(this.store);
    if (!zip) return this.tell("Nothing to download yet", "You have not changed any lesson.");
    const today = new Date().toLocaleDateString("sv"); // Swedish dates are year-month-day.
    const download = `${BACKUP_NAME}-${today}.zip`;
    element("a", { href: URL.createObjectURL(zip), download }).click();
  }

  /** With `quietly`, say nothing of a file that simply went into `folder`. */
  async restore(uploads, folder, quietly = false) {
    await this.saveOpenDocument();
    const lines = [];
    for (const upload of uploads) {
      try {
        const results = await this.store.exclusively(() => restore(this.store, upload, folder));
        const expected = ({ path, copy, blank }) =>
          !copy && !blank && path === [folder, upload.name].filter(Boolean).join("/");
        lines.push(...results.filter((result) => !(quietly && expected(result))).map(describe));
      } catch (error) {
        lines.push(`${upload.name} was not restored: ${error.message}`);
      }
    }
    if (lines.length) this.tell("Your work", ...lines);
  }

  /** Show words, and perhaps a button, above a notebook. Returns what removes them. */
  notice(panel, words, label, action) {
    const node = element("div", { className: "classroom-notice", role: "status" });
    const widget = new this.Widget({ node });
    const close = () => widget.dispose();
    node.append(element("span", {}, words));
    if (label) node.append(button(label, action));
    node.append(button("Close", close));
    panel.contentHeader.addWidget(widget);
    panel.contentHeader.fit();
    return close;
  }
}

export function link(path) {
  const name = fileName(path);
  return isNotebook(path) ? element("a", { href: notebookPage(path) }, name) : name;
}

function describe({ path, copy, blank }) {
  if (blank) return ["You keep your ", link(path), ", because the uploaded one has no answers."];
  const kept = copy ? [" The one that was here is now ", link(copy), "."] : [];
  return [link(path), " is in place.", ...kept];
}

/** A lesson opens in this tab, which ends its Python. A page of the docs opens beside it. */
export function useOrdinaryLinks(linkHandler, UrlResolver) {
  const pageOf = (path) => (isNotebook(path) ? notebookPage(path) : readingPage(path));
  const { handleLink } = linkHandler;
  linkHandler.handleLink = (anchor, path, section) => {
    if (pageOf(path)) anchor.target = isNotebook(path) ? "_self" : "_blank";
    else handleLink(anchor, path, section);
  };
  const { getDownloadUrl } = UrlResolver.prototype;
  UrlResolver.prototype.getDownloadUrl = async function (path) {
    return pageOf(decodeURI(path)) ?? getDownloadUrl.call(this, path);
  };
  // JupyterLite names a download by its whole path, which browsers turn into "notebooks_NAME".
  document.addEventListener("click", ({ target }) => {
    if (target.download) target.download = fileName(target.download);
  });
}
