// The page's half of a panel: it shows the kernel's HTML, and reports clicks.
// `window.snakeEditor` is there when `course.py notebooks` started JupyterLab.

const PIECES = ["buttons", "status", "result", "advice", "inside"];
const PATIENCE = 3000; // ms for the kernel to answer a click

function render({ model, el }) {
  const words = model.get("words");
  const pieces = {};
  let silence;
  let clicked = null; // the last action
  el.classList.add("snake-panel");
  // To JupyterLab, Enter on a button would mean "edit the cell".
  el.dataset.lmSuppressShortcuts = "true";

  function add(name) {
    const piece = el.appendChild(document.createElement("div"));
    piece.className = `panel-${name}`;
    return piece;
  }

  function show(name) {
    const piece = pieces[name];
    const hadFocus = piece.contains(document.activeElement);
    piece.innerHTML = model.get(name);
    if (hadFocus) {
      const same = piece.querySelector(`[data-action="${clicked}"]`);
      const next = same ?? piece.querySelector("[data-action]") ?? el.querySelector("button");
      next?.focus({ preventScroll: true });
    }
    if (piece.lastElementChild && el.contains(document.activeElement)) bringIntoView(name);
  }

  // A panel grows downwards, so its news would often be off the screen.
  function bringIntoView(name) {
    const { top, bottom } = el.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return; // The reader has gone elsewhere.
    if (name === "result") {
      el.scrollIntoView({ block: el.querySelector(".panel-fail") ? "start" : "nearest" });
    } else if (name === "advice" || (name === "status" && !model.get("result"))) {
      pieces[name].lastElementChild.scrollIntoView({ block: "nearest" });
    }
  }

  async function act(action) {
    clicked = action;
    // The same buttons stand below the hints, which are about to go.
    if (action !== "hint") pieces.buttons.querySelector(`[data-action="${action}"]`)?.focus();
    try {
      await window.snakeEditor?.sync();
    } catch {
      notice.textContent = words.unsaved;
      return;
    }
    clearTimeout(silence);
    silence = setTimeout(() => (notice.textContent = words.silent), PATIENCE);
    model.send({ action });
  }

  // The game is a widget of its own, above this one, and may take a moment to come.
  async function startGame() {
    for (let tries = 0; tries < 100; tries++) {
      await new Promise((wake) => setTimeout(wake, 50));
      const canvas = el.closest(".snake-desk")?.querySelector("canvas:not([data-begun])");
      if (!canvas) continue;
      canvas.dataset.begun = "true";
      return canvas.click();
    }
  }

  const notice = add("notice");
  const usual = window.snakeEditor ? "" : words.noEditor;
  notice.textContent = usual;
  for (const name of PIECES) {
    pieces[name] = add(name);
    show(name);
    model.on(`change:${name}`, () => show(name));
  }
  pieces.buttons.after(notice);
  for (const piece of [notice, pieces.status]) piece.setAttribute("role", "status");

  el.addEventListener("click", (event) => {
    const { action, file, line } = event.target.closest("button")?.dataset ?? {};
    if (action) act(action);
    else if (file) window.snakeEditor?.open(file, Number(line));
  });
  model.on("msg:custom", (message) => {
    clearTimeout(silence);
    notice.textContent = usual;
    if (message.open) window.snakeEditor?.open(message.open);
    if (message.play) startGame();
  });
  model.on("comm_live_update", () => {
    for (const button of el.querySelectorAll("[data-action]")) button.disabled = true;
    pieces.status.replaceChildren();
    notice.textContent = words.dead;
  });
  return () => clearTimeout(silence);
}

export default { render };
