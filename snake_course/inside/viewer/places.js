// Where in the picture is the (9, 4) of a variable? A program does not say whether it
// counts cells or pixels, or where its board begins. So this looks for the grid that
// puts the program's pairs of numbers on the things that it has drawn.

import { scopesOf, shapesOf } from "./history.js";
import { PICTURE } from "./picture.js";

const SAMPLES = 10; // moments that are asked
const SPACING = 7; // frames between them
const CANDIDATES = 80; // grids that are tried
const POINTS = 12; // of each list
const SLACK = 1.6; // pixels
const GLIDING = 0.8; // what a thing counts for that is on its way to its cell

// The boxes to light for some places of one list, or for a lone place.
export function boxesOf(places, list, moments, index) {
  const moment = moments[index];
  if (!moment.size) return [];
  if (moment.grid === undefined) moment.grid = findGrid(moments, index);
  const { grid } = moment;
  const things = thingsOf(moment).filter((thing) => suits(thing, list));
  const landed = list.places.filter((place) => grid && landing(place, grid, things));
  if (2 * landed.length >= list.places.length) {
    return places.map((place) => cellBox(place, grid));
  }
  return places.flatMap((place) => pixelBox(place, things) ?? []);
}

// The places of a node's parts, or else its own.
export function listOf(node) {
  const parts = node.count ? node.parts.filter((part) => part.place) : [];
  if (node.place) return { places: [node.place], count: 1 };
  return { places: parts.map((part) => part.place), count: node.count ?? 0 };
}

function findGrid(moments, index) {
  const near = moments.filter((m, i) => m.size && (i - index) % SPACING === 0);
  const distance = (moment) => Math.abs(moment.frame - moments[index].frame);
  const samples = near.sort((a, b) => distance(a) - distance(b)).slice(0, SAMPLES).map(survey);
  const [best] = propose(samples)
    .map((grid) => ({ ...grid, ...rate(grid, samples) }))
    .filter((grid) => grid.isSure)
    .sort((a, b) => b.score - a.score);
  return best ?? null;
}

function survey(moment) {
  const [lists, numbers] = [[], new Set()];
  function visit(node) {
    if (/^\d{1,3}$/.test(node.text)) numbers.add(Number(node.text));
    const list = listOf(node);
    const isWay = ([x, y]) => Math.abs(x) + Math.abs(y) <= 1;
    list.places = list.places.filter((place) => !isWay(place)).slice(0, POINTS);
    if (list.places.length) lists.push(list);
    if (!list.places.length || !node.count) node.parts?.forEach(visit);
  }
  scopesOf(moment).forEach(visit);
  const distinct = new Map(lists.map((list) => [list.places.join(), list]));
  const things = thingsOf(moment);
  for (const list of lists) list.things = things.filter((thing) => suits(thing, list));
  return { lists: [...distinct.values()], numbers, size: moment.size };
}

// The small shapes, each with the number of those that are just like it.
function thingsOf(moment) {
  const largest = Math.max(...moment.size) / 4;
  const shapes = shapesOf(moment).filter(({ width, height, look }) => {
    return look !== PICTURE && Math.min(width, height) > 2 && Math.max(width, height) < largest;
  });
  const crowds = new Map();
  const kind = (shape) => `${shape.pen} ${shape.look}`;
  for (const shape of shapes) crowds.set(kind(shape), (crowds.get(kind(shape)) ?? 0) + 1);
  return shapes.map((shape) => ({
    ...shape,
    x: shape.left + shape.width / 2,
    y: shape.top + shape.height / 2,
    size: Math.max(shape.width, shape.height),
    crowd: crowds.get(kind(shape)),
  }));
}

// Every cell lands on a square of a chequered board, which proves nothing.
function suits(thing, list) {
  return thing.crowd <= 2 * list.count + 8;
}

// Each pairing of a place with a thing votes for the grids that would explain it.
// A grid's x and y are the middle of its cell (0, 0). One of pixels has a step of 1.
function propose(samples) {
  const grids = new Map();
  for (const { lists, numbers, size: [width, height] } of samples) {
    for (const grid of lists.flatMap((list) => gridsFor(list, numbers))) {
      const { step, swapped, x, y } = grid;
      if (Math.min(x, y) < -step || x > width / 2 || y > height / 2) continue;
      const key = [step, swapped, Math.round(x), Math.round(y)].join();
      if (!grids.has(key)) grids.set(key, { ...grid, votes: 0 });
      grids.get(key).votes += 1 + edgesInLine(grid) ** 2;
    }
  }
  return [...grids.values()].sort((a, b) => b.votes - a.votes).slice(0, CANDIDATES);
}

// A cell is as wide as a thing, as the gap between two, or as a number of the program's.
function gridsFor({ places, things }, numbers) {
  const gaps = things.slice(1).map(({ x, y }, i) => Math.hypot(x - things[i].x, y - things[i].y));
  const widths = [...numbers, ...gaps].filter((width) => Number.isInteger(width) && width > 3);
  const ends = new Set([...things.slice(0, 2 * POINTS), ...things.slice(-2 * POINTS)]);
  return [...ends].flatMap((thing) => {
    const steps = new Set([1, thing.size, ...widths.filter((width) => fills(thing, width))]);
    return [...steps].flatMap((step) => places.flatMap((p) => gridsThrough(p, thing, step)));
  });
}

function gridsThrough([a, b], thing, step) {
  const size = step === 1 ? thing.size : step;
  const plain = { step, size, swapped: false, x: thing.x - a * step, y: thing.y - b * step };
  const swapped = { ...plain, swapped: true, x: thing.x - b * step, y: thing.y - a * step };
  return step === 1 ? [plain] : [plain, swapped];
}

function rate(grid, samples) {
  const proofs = new Set();
  let score = 0;
  for (const { places, things } of samples.flatMap((sample) => sample.lists)) {
    for (const place of places) {
      const hit = landing(place, grid, things);
      if (hit) proofs.add(place.join());
      score += hit / Math.sqrt(places.length);
    }
  }
  // A gliding snake fits many grids, and the likeliest is in line with the window.
  // Of those that still tie, it is the one that begins at a number of the program's.
  const { numbers } = samples[0];
  const edges = edgesOf(grid);
  const atZero = edges.filter((edge) => edge === 0).length;
  const named = edges.filter((edge) => edge === 0 || numbers.has(edge)).length;
  const neatness = atZero + named + numbers.has(grid.step) - grid.swapped;
  const odds = 1 + edgesInLine(grid) / 8 + neatness / 200;
  return { score: score * odds, isSure: proofs.size >= 3 || (atZero > 0 && named === 2) };
}

function edgesOf({ x, y, size }) {
  return [x, y].map((middle) => Math.round(middle - size / 2));
}

function edgesInLine(grid) {
  return edgesOf(grid).filter((edge) => grid.step > 1 && edge % grid.step === 0).length;
}

// 1 if a thing is on this cell, less if one is gliding in or out, and else 0.
function landing(place, grid, things) {
  const { left, top, width } = cellBox(place, grid);
  let best = 0;
  for (const thing of things) {
    const [dx, dy] = [thing.x - left, thing.y - top].map((d) => Math.abs(d - width / 2));
    if (Math.min(dx, dy) > SLACK || !fills(thing, grid.size)) continue;
    if (Math.max(dx, dy) <= SLACK) return 1;
    if (Math.max(dx, dy) < grid.step - SLACK) best = GLIDING;
  }
  return best;
}

function fills(thing, cell) {
  return thing.size >= 0.45 * cell && thing.size <= 1.35 * cell;
}

function cellBox([a, b], { step, size, swapped, x, y }) {
  const [across, down] = swapped ? [b, a] : [a, b];
  const [left, top] = [x + across * step - size / 2, y + down * step - size / 2];
  return { left, top, width: size, height: size };
}

// A Rect says where it is. A pair of pixels may be the corner or the middle of a thing.
function pixelBox([x, y, width, height], things) {
  if (width !== undefined) return { left: x, top: y, width, height };
  const isAt = (across, down) => Math.hypot(across - x, down - y) <= SLACK;
  if (Math.abs(x) + Math.abs(y) <= 1) return undefined; // more likely a direction
  return things.find((thing) => isAt(thing.left, thing.top) || isAt(thing.x, thing.y));
}
