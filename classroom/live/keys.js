// Runs when a widget's stylesheet has loaded. Python cannot see key presses.
const widget = this.closest(".classroom");
widget.onkeydown = (event) => {
  if (event.key === "Escape") widget.closest(".jp-Cell")?.focus();
  // JupyterLab would take a menu's arrows and letters as commands for the notebook.
  const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
  if (event.key === "Escape" || (isPlain && event.target.matches("select"))) {
    event.stopPropagation();
  }
};
