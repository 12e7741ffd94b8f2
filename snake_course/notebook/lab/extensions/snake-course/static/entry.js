// JupyterLab loads an extension as a "container" with these two methods. A bundler
// usually writes it. This extension imports nothing of JupyterLab's, so it needs none.
{
  const here = document.currentScript.src;
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["snake-course"] = {
    init() {},
    async get(name) {
      const { default: plugin } = await import(new URL(name, here));
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
