// The page's half of a game in a cell: the viewer, with a program behind it.

import { element, say, setText } from "../inside/viewer/elements.js";
import { History } from "../inside/viewer/history.js";
import { Viewer } from "../inside/viewer/viewer.js";

const PATIENCE = 5000; // ms for which the kernel may leave a question unanswered

class Game extends Viewer {
  constructor(root, model) {
    super(root, Object.fromEntries(["words", "limits", "label"].map((n) => [n, model.get(n)])));
    this.model = model;
    this.run = null; // names the run, for as long as the program lives
    this.isLive = false; // The program is running, and has the keyboard.
    this.isResting = false; // It is live, but waits for a key.
    this.isDead = false; // The kernel has gone.
    this.down = new Map(); // the keys that are down, by their place on the keyboard
    this.tapped = []; // keys that wait for the next frame
    this.askedAt = null;
    this.notice = this.part("screen p");
    this.listen();
    this.announce(this.words.start);
  }

  listen() {
    const { root, words, picture: { canvas } } = this;
    root.classList.add("snake-play");
    root.dataset.lmSuppressShortcuts = "true"; // or A would add a cell
    Object.assign(canvas, { tabIndex: 0, role: "application" });
    canvas.ariaLabel = say(words.canvas, { label: this.label });
    canvas.addEventListener("blur", () => this.isLive && this.hold());
    for (const name of ["keydown", "keyup"]) root.addEventListener(name, (e) => this.onKey(e));
    this.close = element("button", "", "×");
    this.close.title = this.close.ariaLabel = words.close;
    this.close.addEventListener("click", () => {
      this.send("close");
      this.goOn(); // Only a running program can see it.
    });
    this.part("title").append(this.close);
    for (const button of root.querySelectorAll("button")) {
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("mouseup", () => canvas.focus({ preventScroll: true }));
    }
  }

  send(kind, details) {
    if (!this.run) return;
    if (kind === "watch" || kind === "step") this.askedAt ??= performance.now();
    this.model.send({ kind, run: this.run, ...details });
  }

  receive({ run, moments, stepped, resting, ending }) {
    if (run !== this.run) return;
    this.askedAt = null;
    if (this.notice.textContent === this.words.silent) this.announce("");
    if (moments.length) this.tapped = [];
    this.add(moments);
    if (this.isLive) this.rest(Boolean(resting));
    if (stepped) this.answer?.(true);
    if (ending) this.end(ending);
  }

  rest(isResting) {
    if (isResting === this.isResting) return;
    this.isResting = isResting;
    setText(this.part("hint"), this.hint());
  }

  // Called every second.
  beat() {
    if (this.isLive) this.send("watch");
    const isLate = this.askedAt && performance.now() - this.askedAt > PATIENCE;
    if (isLate && this.run) this.announce(this.words.silent);
  }

  start() {
    this.run = Math.random().toString(36);
    this.history = new History(this.limits);
    this.tapped = [];
    this.part("error").textContent = "";
    this.show(-1);
    this.announce("");
    this.send("start");
  }

  async goOn() {
    if (this.isDead) return this.announce(this.words.dead);
    await saveEdits();
    if (!this.run) this.start();
    this.errand++;
    this.isLive = this.isRunning = true;
    this.show(this.history.last);
    this.announce("");
    this.send("watch");
    this.picture.canvas.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "nearest" });
  }

  async more() {
    if (!this.run) await saveEdits();
    if (!this.run && (this.moment || this.isDead)) {
      this.announce(this.farewell);
      return false;
    }
    if (!this.run) this.start();
    this.answer?.(false);
    this.send("step");
    return new Promise((answer) => (this.answer = answer));
  }

  pause() {
    for (const key of this.down.values()) this.send("up", key);
    this.down.clear();
    if (this.isLive) this.send("hold");
    if (this.isLive) this.askedAt = null;
    this.isLive = this.isResting = false;
    if (this.moment) this.announce("");
    super.pause();
  }

  hold() {
    this.pause();
    this.announce(this.words.resume);
  }

  end({ notice, details, place, outdated }) {
    const wasLive = this.isLive;
    this.run = null;
    this.answer?.(false);
    if (outdated && wasLive) return this.goOn();
    this.pause();
    this.farewell = `${notice}\n${this.words.again}`;
    this.announce(this.farewell, details !== undefined);
    this.part("error").textContent = details === undefined ? "" : details || notice;
    if (place) this.quote(place, this.words.stopped);
    this.part("error").scrollTop = this.part("error").scrollHeight;
    if (wasLive) this.root.scrollIntoView({ block: "nearest" });
  }

  die() {
    Object.assign(this, { run: null, isDead: true, farewell: this.words.dead });
    this.answer?.(false);
    this.pause();
    this.announce(this.words.dead);
  }

  announce(text, isFailure = false) {
    setText(this.notice, text);
    this.notice.classList.toggle("snake-failure", isFailure);
    this.close.disabled = !this.run;
    this.refresh();
  }

  hint() {
    if (this.isResting) return this.words.resting;
    if (this.isLive && this.moment?.size) return this.words.playing;
    if (this.tapped.length) return say(this.words.waiting, { keys: this.tapped.join(", ") });
    return this.notice.textContent && this.moment?.size ? this.words.rewind : super.hint();
  }

  click(point) {
    this.picture.canvas.focus({ preventScroll: true });
    if (this.isLive) this.send("click", { point });
    else if (this.notice.textContent && !this.isDead) this.goOn();
    else if (this.moment) super.click(point);
  }

  onKey(event) {
    const isOnBoard = event.target === this.picture.canvas;
    if (event.key === "Tab" || event.target === this.slider) return;
    if (!isOnBoard && ["Enter", " "].includes(event.key)) return; // They press a button.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    const key = { key: pygameName(event.key), position: pygameName(event.code) };
    if (event.type === "keyup") {
      if (this.down.has(event.code)) this.send("up", this.down.get(event.code));
      this.down.delete(event.code);
    } else if (this.isLive) {
      this.down.set(event.code, key);
      this.send("down", key);
    } else if (event.key === "Enter") {
      this.goOn();
    } else if (this.run && !this.notice.textContent && event.key !== "Shift") {
      this.tap(key);
    }
  }

  // A key that is pressed during a pause waits for the next frame.
  tap(key) {
    if (this.index < this.history.last) return setText(this.part("hint"), this.words.past);
    this.tapped.push(key.key[0].toUpperCase() + key.key.slice(1));
    this.send("tap", key);
    this.refresh();
  }
}

// The editor beside the notebook may still hold a mend: see lab/.
async function saveEdits() {
  await window.snakeEditor?.sync().catch(console.warn);
}

// "ArrowUp" is pygame's "up", "KeyW" its "w", and so on.
function pygameName(name) {
  return name === " " ? "space" : name.replace(/^(Arrow|Key|Digit)/, "").toLowerCase();
}

// After Ctrl+Enter this cell is the active one, and after Shift+Enter the next is.
function wasJustRun(el) {
  const cell = el.closest(".jp-Cell");
  return [cell, cell?.nextElementSibling].some((one) => one?.matches(".jp-mod-active"));
}

function render({ model, el }) {
  const game = new Game(el.appendChild(element("div")), model);
  game.picture.showStill(model.get("still")).then(() => {
    requestAnimationFrame(() => wasJustRun(el) && el.scrollIntoView({ block: "nearest" }));
  });
  model.on("msg:custom", (news) => game.receive(news));
  model.on("comm_live_update", () => game.die());
  const heartbeat = setInterval(() => game.beat(), 1000);
  // JupyterLab would leave the keyboard here after a click elsewhere in this cell.
  const letGo = ({ target }) => el.contains(target) || el.querySelector(":focus")?.blur();
  document.addEventListener("pointerdown", letGo);
  return () => {
    document.removeEventListener("pointerdown", letGo);
    clearInterval(heartbeat);
    game.send("stop");
  };
}

export default { render };
