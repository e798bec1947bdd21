// Runs when a widget's stylesheet has loaded. Python cannot see key presses.
const widget = this.closest(".classroom");
const onKey = (event) => {
  const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
  // JupyterLab would take a menu's arrows and letters as commands for the notebook.
  if (isPlain && event.target.matches("select")) event.stopPropagation();
  if (event.key === "Escape") widget.closest(".jp-Cell")?.focus();
};
widget.addEventListener("keydown", onKey, { capture: true });
