// The moments of a run that can be gone back to. moments.py writes them.

const NUMBERS = /"text":"-?[\d.e+-]+"|"place":\[[^\]]*\]/g;

export class History {
  constructor(limits) {
    this.limits = limits;
    this.moments = [];
    this.files = new Map();
    this.weight = 0; // roughly, in bytes
  }

  get last() {
    return this.moments.length - 1;
  }

  // Fill in what a moment shares with the one before. Gives how many were forgotten.
  add(news) {
    const [old, moment] = [this.moments.at(-1), { ...news, weight: 0 }];
    for (const name of ["bands", "scopes", "layers"]) {
      moment[name] = news[name].map((part, i) => part ?? old[name][i]);
      moment.weight += news[name].join("").length;
    }
    for (const [name, text] of Object.entries(news.files)) this.files.set(name, text);
    this.moments.push(moment);
    this.weight += moment.weight;
    let forgotten = 0;
    while (this.last >= this.limits.frames || (this.last && this.isTooHeavy())) {
      this.weight -= this.moments.shift().weight;
      forgotten++;
    }
    return forgotten;
  }

  isTooHeavy() {
    return this.weight > this.limits.megabytes * 1e6;
  }

  // Whether a moment differs from the one before it: in the variable at this path, or
  // else in the picture or in any variable but a number, since clocks always change.
  isChange(index, path) {
    const [before, now] = [this.moments[index - 1], this.moments[index]];
    if (!before) return false;
    if (path) return !isSame(nodeAt(before, path), nodeAt(now, path));
    const gist = (moment) => moment.scopes.join().replace(NUMBERS, "");
    return now.bands.some((b, i) => b !== before.bands[i]) || gist(now) !== gist(before);
  }
}

// A moment's scopes, as nodes whose parts are the variables: see Scope in results.py.
export function scopesOf(moment) {
  const seen = new Map(); // A function may be running more than once.
  return (moment?.scopes ?? []).map(([kind, title, nodes]) => {
    seen.set(title, (seen.get(title) ?? 0) + 1);
    return { kind, title, name: `${title} ${seen.get(title)}`, parts: JSON.parse(nodes) };
  });
}

// What is drawn in a moment, back to front.
export function shapesOf(moment) {
  return moment.layers.map((layer) => JSON.parse(layer)).flatMap(({ pens, rows }) =>
    rows.map(([pen, left, top, width, height, look, solid]) => {
      return { pen: pens[pen], left, top, width, height, look, solid };
    }),
  );
}

export function partNamed(node, name) {
  return node?.parts?.find((part) => part.name === name);
}

export function isSame(node, other) {
  return JSON.stringify(node) === JSON.stringify(other);
}

function nodeAt(moment, path) {
  return path.reduce(partNamed, { parts: scopesOf(moment) });
}
