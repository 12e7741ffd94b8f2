// The variables beside the board, with what has changed since the frame before.

import { element, say } from "./elements.js";
import { isSame, partNamed, scopesOf } from "./history.js";
import { listOf } from "./places.js";

const PREVIEW = 4; // parts that are shown of something folded

export class Variables {
  // `point(places, list)` lights the board, and `choose()` hears of a click on a name.
  constructor(panel, words, point, choose) {
    Object.assign(this, { panel, words, point, choose });
    this.chosen = null; // the path of the variable whose changes are stepped through
    this.folds = new Map(); // what the reader has opened or shut
  }

  show(moment, before) {
    this.shown = [moment, before];
    const old = { parts: scopesOf(before) };
    const focused = this.panel.contains(document.activeElement) && document.activeElement.dataset.key;
    const scopes = scopesOf(moment).filter((scope) => scope.parts.length);
    this.panel.replaceChildren(...scopes.map((s) => this.scope(s, partNamed(old, s.name))));
    const buttons = focused ? [...this.panel.querySelectorAll("button")] : [];
    buttons.find((button) => button.dataset.key === focused)?.focus({ preventScroll: true });
  }

  scope(scope, old) {
    const path = [scope.name];
    const title = say(this.words[scope.kind], { name: scope.title });
    const isOpen = this.isOpen(path, scope.kind !== "constants");
    const heading = element("div", "snake-scope", this.fold(path, isOpen, title));
    heading.classList.toggle("snake-changed", !isOpen && !!old && !isSame(scope, old));
    return element("div", "", heading, ...(isOpen ? this.rows(scope, old, path) : []));
  }

  rows(node, old, path) {
    const list = node.count && !node.place ? listOf(node) : null;
    const rows = node.parts.map((part) => {
      const before = old?.parts ? (partNamed(old, part.name) ?? null) : part;
      return this.row(part, before, [...path, part.name], part.place && list);
    });
    return [...rows, this.rest(node)];
  }

  // `old` is null for a variable that is new. `list` is the one that it is an item of.
  row(node, old, path, list) {
    const line = element("div", "snake-row", this.name(node, path), " ");
    const row = element("div", "", line);
    line.classList.toggle("snake-changed", !isSame(node, old) && !(node.same && old?.parts));
    this.pointable(line, listOf(node).places, list || listOf(node));
    if (node.listed && node.parts.every((part) => !part.parts)) {
      line.append(...this.items(node, old));
    } else if (node.parts?.length) {
      const isOpen = this.isOpen(path, path.length === 2 && !node.count && !isEvent(node));
      line.append(this.fold(path, isOpen, isOpen ? this.title(node) : preview(node)));
      if (isOpen) line.classList.remove("snake-changed");
      if (isOpen) row.append(element("div", "snake-parts", ...this.rows(node, old, path)));
    } else {
      line.append(element("span", node.closed ? "snake-faint" : "", this.title(node)));
      if (old && old.text !== node.text) line.append(" ", this.was(old));
    }
    return row;
  }

  // In a list of cells, those that came are marked and those that went are struck out.
  items(node, old) {
    const list = listOf(node);
    const areCells = [...node.parts, ...(old?.parts ?? [])].every((part) => part.place);
    const gone = areCells ? [...(old?.parts ?? [])] : [];
    const chips = node.parts.map((part, i) => {
      const at = gone.findIndex((other) => other.text === part.text);
      const stayed = areCells ? at >= 0 : isSame(part, old?.parts?.[i]);
      if (at >= 0) gone.splice(at, 1);
      return this.chip(stayed ? "span" : "mark", part, list);
    });
    const isWhole = node.count === node.parts.length;
    const struck = (isWhole ? gone : []).map((part) => this.chip("del", part, list));
    const wasFirst = gone[0] && gone[0] === old.parts[0];
    const shown = wasFirst ? [...struck, ...chips] : [...chips, ...struck];
    const [open, close] = { tuple: "()", set: "{}", frozenset: "{}" }[node.text] ?? "[]";
    const kind = ["list", "tuple", "set"].includes(node.text) ? "" : `${node.text} `;
    return [kind + open, ...shown.flatMap((chip, i) => (i ? [" ", chip] : chip)), this.rest(node), close];
  }

  chip(tag, part, list) {
    const chip = element(tag, "snake-item", this.title(part));
    if (tag !== "del") chip.title = `[${part.name}]`;
    this.pointable(chip, part.place ? [part.place] : [], list);
    return chip;
  }

  pointable(target, places, list) {
    if (!places.length || !list.places.length) return;
    for (const name of ["pointerover", "focusin"]) {
      target.addEventListener(name, (event) => {
        event.stopPropagation();
        this.point(places, list);
      });
    }
    for (const name of ["pointerout", "focusout"]) {
      target.addEventListener(name, () => this.point([], list));
    }
  }

  name(node, path) {
    const isChosen = isSame(path, this.chosen);
    const button = this.button("snake-name", path, node.name, () => {
      this.chosen = isChosen ? null : path;
    });
    button.title = this.words.choose;
    button.setAttribute("aria-pressed", isChosen);
    return button;
  }

  fold(path, isOpen, text) {
    const flip = () => this.folds.set(JSON.stringify(path), !isOpen);
    const button = this.button("snake-fold", path, text, flip);
    button.setAttribute("aria-expanded", isOpen);
    return button;
  }

  button(className, path, text, act) {
    const button = element("button", className, text);
    button.dataset.key = JSON.stringify([className, path]);
    button.addEventListener("click", () => {
      act();
      this.show(...this.shown);
      this.choose();
    });
    return button;
  }

  isOpen(path, atFirst) {
    return this.folds.get(JSON.stringify(path)) ?? atFirst;
  }

  title(node) {
    if (node.same === node.name) return this.words.above;
    if (node.same) return say(this.words.same, { name: node.same });
    if (node.cut) return say(this.words.cut, { kind: node.text });
    return node.count === 0 && !node.listed ? "{}" : node.text;
  }

  was(old) {
    return element("span", "snake-faint", say(this.words.was, { value: old.text }));
  }

  rest(node) {
    const count = node.count - node.parts.length;
    return count > 0 ? element("span", "snake-faint", " ", say(this.words.more, { count })) : "";
  }
}

function isEvent(node) {
  return node.text.startsWith("Event ");
}

function preview(node) {
  if (isEvent(node)) return node.text;
  const brief = (part) => (node.listed ? part.text : `${part.name}=${part.text}`).slice(0, 24);
  const more = node.parts.length > PREVIEW ? ", …" : "";
  return `${node.text}(${node.parts.slice(0, PREVIEW).map(brief).join(", ")}${more})`;
}
