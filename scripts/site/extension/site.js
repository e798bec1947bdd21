// Where this page is, and where the site's other pages are.
export const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
export const live = new URL(config.baseUrl, location.href);
export const openPath = new URLSearchParams(location.search).get("path");

export const fileName = (path) => path.split("/").at(-1);
export const isNotebook = (path) => path.endsWith(".ipynb");
export const isLesson = (path) => config.classroom.lessons.includes(path);
export const isLecture = (path) => path?.startsWith("lectures/");
export const lessonNamed = (name) => config.classroom.lessons.find((p) => fileName(p) === name);
export const notebookPage = (path) =>
  `${live}notebooks/index.html?${new URLSearchParams({ path })}`;

/** The page for reading that was made from a Markdown file, if there is one. */
export function readingPage(path) {
  if (config.classroom.documents.includes(path)) {
    return new URL(`../${path.replace(/md$/, "html")}`, live).href;
  }
}

/** Strings among the children stay text. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
