// Runs a notebook of slides, and shows one of its cells at a time. lecture.css does the rest.
// It has the form of a prebuilt extension, for both JupyterLab and JupyterLite.
{
  const stylesheet = new URL("lecture.css", document.currentScript.src);
  const [WIDTH, HEIGHT] = [1280, 720];
  const ANYWHERE = { PageDown: 1, PageUp: -1 }; // what a presenter's clicker sends
  const OUTSIDE_WIDGETS = { " ": 1, ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  async function present(app, { content, sessionContext }) {
    const { body, head } = document;
    head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: stylesheet }),
    );
    const isSlide = (cell) => cell.model.getMetadata("slideshow").slide_type === "slide";
    const slides = content.widgets.filter(isSlide);
    let place = 0;
    function move(step) {
      slides[place].removeClass("classroom-slide");
      place = Math.min(Math.max(place + step, 0), slides.length - 1);
      slides[place].addClass("classroom-slide");
      slides[place].node.dataset.place = `${place + 1} / ${slides.length}`;
      content.scrollToCell(slides[place]); // JupyterLab draws a cell only when it is in view.
      document.activeElement.blur();
    }
    const fit = () =>
      body.style.setProperty("--scale", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
    function onKey(event) {
      const isInWidget = event.target.closest(".classroom");
      const step = ANYWHERE[event.key] ?? (isInWidget ? 0 : OUTSIDE_WIDGETS[event.key]);
      if (step || !isInWidget) event.stopImmediatePropagation(); // JupyterLab's keys edit cells.
      if (!step) return;
      event.preventDefault();
      move(step);
    }
    addEventListener("keydown", onKey, true);
    addEventListener("dblclick", (event) => event.stopPropagation(), true); // It would edit a cell.
    addEventListener("resize", fit);
    fit();
    move(0);

    body.dataset.lecture = "starting";
    await sessionContext.ready;
    await sessionContext.session.kernel.info;
    await sessionContext.session.kernel.requestKernelInfo(); // The widget manager connects meanwhile.
    await app.commands.execute("notebook:run-all-cells");
    const outputs = content.model.toJSON().cells.flatMap((cell) => cell.outputs ?? []);
    const error = outputs.find((output) => output.output_type === "error");
    body.dataset.lecture = error ? "stopped" : "ready";
    body.dataset.error = error?.evalue ?? "";
    move(0);
  }

  function activate(app) {
    async function check() {
      const panel = app.shell.currentWidget;
      await panel?.context?.ready;
      if (panel?.model?.metadata?.classroom_lecture && !document.body.dataset.lecture) {
        present(app, panel);
      }
    }
    app.shell.currentChanged.connect(check);
    app.restored.then(check);
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["classroom-lecture"] = {
    init() {},
    get: async () => () => [{ id: "classroom:lecture", autoStart: true, activate }],
  };
}
