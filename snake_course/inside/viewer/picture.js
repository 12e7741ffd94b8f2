// The board: a moment's picture, the lights on it, and what lies under a click.

import { element } from "./elements.js";
import { shapesOf } from "./history.js";

export const PICTURE = 2 ** 32; // the look of a text. That of a picture is greater.
const SPRITE = 100; // pixels
const REACH = 2; // pixels by which a click may miss a thin line

export class Picture {
  constructor(screen) {
    this.screen = screen;
    this.canvas = screen.querySelector("canvas");
    this.lights = screen.querySelector(".snake-lights");
    this.pen = this.canvas.getContext("2d");
    this.bands = []; // those on the canvas
    this.wanted = null;
    this.painted = Promise.resolve();
  }

  // A busy page skips pictures, and does not lag.
  show(moment) {
    this.wanted = moment;
    const paint = () => moment === this.wanted && moment.size && this.paint(moment);
    this.painted = this.painted.then(paint);
  }

  showStill(png) {
    this.painted = this.painted.then(async () => {
      const still = await decode(png);
      this.resize(still.width, still.height);
      this.pen.drawImage(still, 0, 0);
    });
    return this.painted;
  }

  async paint({ size, bands, band: height }) {
    if (size[0] !== this.canvas.width || size[1] !== this.canvas.height) this.bands = [];
    const bytes = (band) => Uint8Array.from(atob(band), (letter) => letter.charCodeAt(0));
    const fresh = await Promise.all(
      bands.map((band, i) => band !== this.bands[i] && decode(bytes(band))),
    );
    this.resize(...size);
    fresh.forEach((bitmap, i) => {
      if (!bitmap) return;
      this.pen.drawImage(bitmap, 0, i * height);
      bitmap.close();
    });
    this.bands = bands;
    this.canvas.dispatchEvent(new Event("painted"));
  }

  resize(width, height) {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    this.screen.style.setProperty("--width", `${width}px`);
    this.screen.style.setProperty("--shape", width / height);
  }

  light(boxes) {
    const { width, height } = this.canvas;
    const lights = boxes.map((box) => {
      const light = element("div");
      light.style.left = `${(100 * box.left) / width}%`;
      light.style.top = `${(100 * box.top) / height}%`;
      light.style.width = `${(100 * box.width) / width}%`;
      light.style.height = `${(100 * box.height) / height}%`;
      return light;
    });
    this.lights.replaceChildren(...lights);
  }

  // The program's own pixel that a mouse event is at.
  pixelOf(event) {
    const scale = this.canvas.width / this.canvas.clientWidth;
    return [event.offsetX, event.offsetY].map((n) => Math.floor(n * scale));
  }

  // A shape's box may hold more than the shape, so the pixel's colour has a say.
  shapeAt(moment, [x, y]) {
    const within = (s, reach) =>
      x >= s.left - reach && x < s.left + s.width + reach &&
      y >= s.top - reach && y < s.top + s.height + reach;
    const isThin = (shape) => Math.min(shape.width, shape.height) <= REACH;
    const under = shapesOf(moment)
      .filter((shape) => shape.pen && within(shape, isThin(shape) ? REACH : 0))
      .reverse();
    const [red, green, blue] = this.pen.getImageData(x, y, 1, 1).data;
    const colour = (red << 16) + (green << 8) + blue;
    const isSeen = (shape) =>
      shape.look < PICTURE
        ? shape.look === colour || isThin(shape)
        : shape.look === PICTURE || shape.solid || shape.width <= SPRITE;
    return under.find(isSeen) ?? under.find((shape) => shape.solid) ?? under[0];
  }
}

function decode(png) {
  return createImageBitmap(new Blob([png], { type: "image/png" }));
}
