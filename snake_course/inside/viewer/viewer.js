// The board, the variables and the controls of time. By itself it shows a recording.
// A game that is still running overrides `more`, `goOn` and `pause`.

import { element, say, setText } from "./elements.js";
import { History } from "./history.js";
import { Picture } from "./picture.js";
import { boxesOf } from "./places.js";
import { sourceOf } from "./source.js";
import { Variables } from "./variables.js";

const LAYOUT = `
  <div class="snake-title"><span></span></div>
  <div class="snake-middle">
    <div class="snake-screen">
      <canvas role="img"></canvas><div class="snake-lights"></div><p role="status"></p>
    </div>
    <div class="snake-variables" role="group"></div>
  </div>
  <div class="snake-controls">
    <button name="lastChange"><svg viewBox="0 0 12 12"><path d="M6 1v10L0 6zM12 1v10L6 6z"/></svg></button>
    <button name="lastFrame"><svg viewBox="0 0 12 12"><path d="M7 1v10L1 6zM9 1h2v10H9z"/></svg></button>
    <button name="play"></button>
    <button name="nextFrame"><svg viewBox="0 0 12 12"><path d="M5 1v10l6-5zM1 1h2v10H1z"/></svg></button>
    <button name="nextChange"><svg viewBox="0 0 12 12"><path d="M0 1v10l6-5zM6 1v10l6-5z"/></svg></button>
    <input type="range" min="0" max="0" value="0"><span class="snake-when"></span>
  </div>
  <div class="snake-hint snake-faint"></div>
  <div class="snake-source"></div>
  <pre class="snake-error"></pre>
  <pre class="snake-printed"></pre>`;
const LONGEST_SEARCH = 300; // new frames that are played in search of a change
const CALM = 250; // ms between two showings of the variables, during play

export class Viewer {
  constructor(root, { words, limits, label }) {
    Object.assign(this, { root, words, limits, label });
    root.classList.add("snake-inside");
    root.innerHTML = LAYOUT;
    this.picture = new Picture(this.part("screen"));
    this.variables = new Variables(
      this.part("variables"),
      words,
      (places, list) => this.point(places, list),
      () => this.pause(),
    );
    this.slider = root.querySelector("input");
    this.history = new History(limits);
    this.index = -1;
    this.isRunning = false; // Time passes, in the game or in the recording.
    this.errand = 0; // counts the reader's orders, so that each ends the one before
    this.listedAt = 0;
    this.connect();
  }

  part(name) {
    return this.root.querySelector(`.snake-${name}`);
  }

  get moment() {
    return this.history.moments[this.index];
  }

  connect() {
    const steps = {
      lastChange: [-1, true],
      lastFrame: [-1, false],
      nextFrame: [1, false],
      nextChange: [1, true],
    };
    for (const button of this.part("controls").querySelectorAll("button")) {
      const step = steps[button.name];
      if (step) button.title = button.ariaLabel = this.words[button.name];
      button.addEventListener("click", () => {
        if (step) this.step(...step);
        else if (this.isRunning) this.pause();
        else this.play();
      });
    }
    this.slider.ariaLabel = this.words.slider;
    this.part("variables").ariaLabel = this.words.variables;
    this.picture.canvas.ariaLabel = this.label;
    this.slider.addEventListener("input", () => {
      const index = Number(this.slider.value);
      this.pause();
      this.show(index);
    });
    this.picture.canvas.addEventListener("click", (event) => {
      this.click(this.picture.pixelOf(event));
    });
  }

  // Ask for one more frame. False if there is none.
  async more() {
    return false;
  }

  // Play from the newest frame.
  goOn() {
    this.show(0);
    this.replay();
  }

  pause() {
    this.errand++;
    this.isRunning = false;
    this.refresh();
  }

  play() {
    if (this.index < this.history.last) this.replay();
    else this.goOn();
  }

  async replay() {
    this.pause();
    const { errand, history } = this;
    const start = performance.now() - this.moment.time;
    this.isRunning = true;
    while (errand === this.errand && this.index < history.last) {
      let index = this.index;
      while (history.moments[index + 1]?.time <= performance.now() - start) index++;
      this.show(index);
      await new Promise(requestAnimationFrame);
    }
    if (errand === this.errand) this.pause();
  }

  // Go one frame in a direction, or as far as a change.
  async step(direction, toChange) {
    this.pause();
    const { errand, variables } = this;
    const isGoal = (index) => !toChange || this.history.isChange(index, variables.chosen);
    let index = this.index + direction;
    while (index > 0 && index <= this.history.last && !isGoal(index)) index += direction;
    this.show(index);
    if (index <= this.history.last) return;
    for (let count = 0; count < LONGEST_SEARCH; count++) {
      if (!(await this.more()) || errand !== this.errand || isGoal(this.index)) return;
    }
    setText(this.part("hint"), say(this.words.noChange, { count: LONGEST_SEARCH }));
  }

  // Take in new moments. A reader who is at the newest one stays at the newest.
  add(moments) {
    const isFollowing = this.index === this.history.last;
    for (const moment of moments) this.index -= this.history.add(moment);
    if (moments.length) this.show(isFollowing ? this.history.last : this.index);
  }

  show(index) {
    this.index = Math.min(Math.max(index, 0), this.history.last);
    if (this.moment) this.picture.show(this.moment);
    this.picture.light([]);
    this.part("source").replaceChildren();
    this.refresh();
  }

  // Bring all but the picture up to date.
  refresh() {
    const { moment, words } = this;
    setText(this.part("title span"), moment?.caption || this.label);
    setText(this.part("controls [name=play]"), this.isRunning ? words.pause : words.play);
    clearTimeout(this.later);
    if (this.isRunning && performance.now() < this.listedAt + CALM) {
      this.later = setTimeout(() => this.refresh(), CALM); // No other moment may come.
      return;
    }
    this.listedAt = performance.now();
    this.slider.max = Math.max(this.history.last, 0);
    this.slider.value = this.index;
    const when = moment && { frame: moment.frame, seconds: (moment.time / 1000).toFixed(2) };
    setText(this.part("when"), when ? say(words.when, when) : "");
    this.slider.ariaValueText = this.part("when").textContent;
    setText(this.part("printed"), moment?.printed ?? "");
    setText(this.part("hint"), this.hint());
    if (!moment) this.part("variables").replaceChildren(element("p", "snake-faint", words.empty));
    else if (moment !== this.variables.shown?.[0]) {
      this.variables.show(moment, this.history.moments[this.index - 1]);
    }
  }

  hint() {
    const { moment, words, variables: { chosen } } = this;
    if (!moment) return "";
    if (!moment.size) return words.noWindow;
    if (this.isRunning) return words.recording;
    if (moment.keys.length) return say(words.keys, { keys: moment.keys.join(", ") });
    const before = this.history.moments[this.index - 1] ?? moment;
    if (moment.frame - before.frame > 1) return say(words.gap, before);
    return chosen ? say(words.chosen, { name: chosen.at(-1) }) : words.explore;
  }

  point(places, list) {
    const isWanted = places.length && !this.isRunning;
    this.picture.light(isWanted ? boxesOf(places, list, this.history.moments, this.index) : []);
  }

  click(pixel) {
    this.pause();
    const shape = this.moment && this.picture.shapeAt(this.moment, pixel);
    this.picture.light(shape ? [shape] : []);
    if (shape) this.quote(shape.pen, this.words.drawn);
    else this.part("source").replaceChildren(this.words.undrawn);
    this.part("source").scrollIntoView({ block: "nearest" });
  }

  quote(pen, heading) {
    const lines = sourceOf(pen, heading, this.history.files, this.words);
    this.part("source").replaceChildren(...lines);
  }
}
