// JupyterLite runs this script before its own code. It has the form of a prebuilt extension,
// without the build step: `init` receives JupyterLab's modules, and `get` returns our plugins.
{
  const folder = new URL(".", document.currentScript.src);
  const python = import(`${folder}python.js`);
  const plugins = import(`${folder}plugins.js`);
  python.then((module) => module.startEarly());

  const style = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  style.href = `${folder}style.css`;
  document.head.append(style);

  let shared;
  const load = async (name) => (await Object.values(shared[name])[0].get())();
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.classroom = {
    init(modules) {
      shared = modules;
    },
    async get() {
      const made = await (await plugins).makePlugins(load);
      return () => made;
    },
  };
}
