// Keeps lessons on the left and programs on the right, and keeps the programs saved.
// The panels in a notebook reach the editor through `window.snakeEditor`.

const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const { folder, lesson, game } = config.snakeCourse; // from commands/notebooks.py
// JupyterLab leaves no room under a folded answer.
const STYLE = ".jp-RenderedMarkdown details { margin-bottom: 1em; }";

const pathOf = (name) => (folder ? `${folder}/${name}` : name);
const isProgram = (tab) => Boolean(tab.context?.path.endsWith(".py") && tab.content.editor);
const isReading = (tab) => /\.(ipynb|md)$/.test(tab.context?.path ?? "");
const slug = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}_\- ]/gu, "").replaceAll(" ", "-");

class Workbench {
  constructor(app) {
    this.app = app;
    this.known = new WeakSet();
    this.synced = Promise.resolve();
  }

  get tabs() {
    return [...this.app.shell.widgets("main")];
  }

  // JupyterLab has put back the tabs of the last visit, if there was one.
  async begin() {
    const { shell, commands } = this.app;
    for (const tab of this.tabs) this.adopt(tab);
    let reading = this.tabs.find((tab) => isReading(tab) && tab.isVisible);
    reading ??= this.tabs.find(isReading);
    if (!this.tabs.some(isProgram)) shell.collapseLeft(); // A laptop has no room for it.
    reading ??= await commands.execute("docmanager:open", { path: pathOf(lesson) });
    shell.currentChanged.connect((_, { newValue }) => newValue && this.place(newValue));
    if (!this.tabs.some((tab) => tab.context?.path === pathOf(game))) await this.open(game);
    if (reading) shell.activateById(reading.id);
  }

  adopt(tab) {
    this.known.add(tab);
    if (!isProgram(tab)) return;
    tab.node.addEventListener("focusout", () => this.sync().catch(console.warn));
    tab.context.ready.then(() => {
      const { writable } = tab.context.contentsModel;
      if (!writable) tab.content.editor.setOption("readOnly", true);
    });
  }

  // A new tab joins the others of its kind. The learner may then drag it anywhere.
  place(tab) {
    if (this.known.has(tab)) return;
    this.adopt(tab);
    const others = this.tabs.filter((other) => other !== tab);
    const [program, reading] = [others.find(isProgram), others.find(isReading)];
    const move = (mode, ref) => this.app.shell.add(tab, "main", { mode, ref: ref.id });
    if (isProgram(tab)) {
      if (program) move("tab-after", program);
      else if (reading) move("split-right", reading);
    } else if (isReading(tab)) {
      if (reading) move("tab-after", reading);
      else if (program) move("split-left", program);
    }
  }

  // Show a file of my_work/, with the cursor on a line if its number is given.
  async open(name, line) {
    const tab = await this.app.commands.execute("docmanager:open", { path: pathOf(name) });
    if (!tab) return;
    this.place(tab);
    await tab.context.ready;
    await this.sync();
    const { editor } = tab.content;
    if (!line || line > editor.lineCount) return;
    const end = { line: line - 1, column: editor.getLine(line - 1).length };
    editor.setCursorPosition(end); // Nothing is selected, so one key cannot erase it.
    editor.focus();
    editor.revealPosition(end, { block: "center" });
  }

  // Make the editors and the disk agree. Two saves at once would look like a conflict.
  sync() {
    const all = () => Promise.all(this.tabs.filter(isProgram).map((t) => this.agree(t)));
    this.synced = this.synced.then(all, all);
    return this.synced;
  }

  async agree({ context }) {
    if (!context.isReady || !context.contentsModel.writable) return;
    if (context.model.dirty) return context.save();
    const { contents } = this.app.serviceManager;
    // A file that is not UTF-8 cannot be shown. It stays on the disk, for a check to explain.
    const asText = { content: true, type: "file", format: "text" };
    const file = await contents.get(context.path, asText).catch(() => null);
    const isStale = file && file.last_modified !== context.contentsModel.last_modified;
    if (isStale && !context.model.dirty) await context.revert();
  }

  // The docs name a heading as a code host does, "the-window". JupyterLab does not.
  async followSection(event) {
    const link = event.target.closest?.(".jp-RenderedMarkdown a[href*='#']");
    if (!link || link.matches(".jp-InternalAnchorLink")) return;
    const [file, section] = link.getAttribute("href").split("#");
    const wanted = decodeURIComponent(section);
    const page = file.split("?")[0].split("/").pop();
    for (let tries = 0; tries < 100; tries++) {
      await new Promise((wake) => setTimeout(wake, 100)); // The page may have to load.
      const tab = page
        ? this.tabs.find((tab) => tab.isVisible && tab.context?.path.endsWith(page))
        : this.tabs.find((tab) => tab.node.contains(link));
      const headings = [...(tab?.node.querySelectorAll("h1, h2, h3, h4") ?? [])];
      const heading = headings.find((one) => slug(one.textContent) === wanted);
      if (heading) return heading.scrollIntoView();
    }
  }
}

export default {
  id: "snake-course:workbench",
  autoStart: true,
  activate(app) {
    document.head.appendChild(document.createElement("style")).append(STYLE);
    const bench = new Workbench(app);
    window.snakeEditor = {
      sync: () => bench.sync(),
      open: (name, line) => bench.open(name, line),
    };
    document.addEventListener("click", (event) => bench.followSection(event), true);
    window.addEventListener("focus", () => bench.sync().catch(console.warn));
    app.restored.then(() => bench.begin());
  },
};
