// Pans and zooms a drawing, by mouse, fingers or keys. Until someone does, it follows the game.

import { button, html } from "../shared/dom.js";
import { CELL } from "./layout.js";

const SMALLEST_CELL = 30; // pixels; on a map that would be drawn smaller, only the part in play is shown
const LARGEST_CELL = 190;
const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Viewport {
  /** A `roomy` drawing may grow beyond what fits. */
  constructor(drawing, backdrop, roomy) {
    Object.assign(this, { drawing, backdrop, roomy, fingers: new Map(), steered: false });
    const control = (label, title, act) => button(".round", label, act, { title, "aria-label": title });
    this.controls = html(
      "div.zoom",
      {},
      control("+", "Zoom in", () => this.zoom(1.4)),
      control("−", "Zoom out", () => this.zoom(1 / 1.4)),
      control("⤢", "Show the whole board", () => this.showAll()),
    );
    new ResizeObserver(() => this.bounds && this.follow(this.bounds, this.focus)).observe(drawing);
    drawing.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    drawing.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.drag(event));
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => this.fingers.delete(event.pointerId));
    drawing.addEventListener("click", (event) => this.dragged > 8 && event.detail && event.stopPropagation(), true);
    drawing.addEventListener("keydown", (event) => this.key(event));
  }

  scaleFor({ width, height }) {
    const box = this.drawing.getBoundingClientRect();
    return Math.min(box.width / width, box.height / height, (this.roomy ? LARGEST_CELL / 2.4 : LARGEST_CELL) / CELL) || 1;
  }

  /** `focus` is the part that matters now. With `insist`, it is brought into sight even if someone has steered away. */
  follow(bounds, focus, insist = false) {
    Object.assign(this, { bounds, focus });
    if (!this.steered || (insist && focus && !this.inSight(focus))) {
      const cramped = this.roomy && focus && this.scaleFor(bounds) * CELL < SMALLEST_CELL;
      this.centreOn(cramped ? focus : bounds);
      if (cramped) this.closeIn(bounds);
      this.steered = false;
    }
    this.apply();
  }

  closeIn(bounds) {
    const box = this.drawing.getBoundingClientRect();
    this.scale = Math.min(this.scale, (SMALLEST_CELL * 1.2) / CELL);
    for (const [axis, span] of [["x", "width"], ["y", "height"]]) {
      const half = Math.min(box[span] / this.scale, bounds[span]) / 2;
      this[axis] = Math.max(bounds[axis] + half, Math.min(bounds[axis] + bounds[span] - half, this[axis]));
    }
  }

  inSight({ x, y, width, height }) {
    const seen = this.drawing.viewBox.baseVal;
    return x + width > seen.x && x < seen.x + seen.width && y + height > seen.y && y < seen.y + seen.height;
  }

  centreOn(area) {
    Object.assign(this, { x: area.x + area.width / 2, y: area.y + area.height / 2, scale: this.scaleFor(area) });
  }

  showAll() {
    this.centreOn(this.bounds);
    this.steered = this.roomy && this.scale * CELL < SMALLEST_CELL;
    this.apply();
  }

  apply() {
    const box = this.drawing.getBoundingClientRect();
    const [width, height] = [box.width / this.scale, box.height / this.scale];
    const viewBox = `${this.x - width / 2} ${this.y - height / 2} ${width} ${height}`;
    if (viewBox !== this.viewBox) for (const layer of [this.drawing, this.backdrop]) layer.setAttribute("viewBox", viewBox);
    this.viewBox = viewBox;
    this.drawing.classList.toggle("steerable", this.roomy || this.steered);
  }

  pan(across, down) {
    const { x, y, width, height } = this.bounds;
    this.x = Math.max(x, Math.min(x + width, this.x + across / this.scale));
    this.y = Math.max(y, Math.min(y + height, this.y + down / this.scale));
    this.steered = true;
    this.apply();
  }

  /** The point that is `across` and `down` pixels from the middle stays where it is. */
  zoom(factor, across = 0, down = 0) {
    const before = this.scale;
    this.scale = Math.max(this.scaleFor(this.bounds) * 0.7, Math.min(LARGEST_CELL / CELL, before * factor));
    const grown = this.scale / before - 1;
    this.pan(across * grown, down * grown);
  }

  wheel(event) {
    if (!this.drawing.classList.contains("steerable") && !event.ctrlKey) return;
    event.preventDefault();
    const box = this.drawing.getBoundingClientRect();
    this.zoom(Math.exp(-Math.sign(event.deltaY) * 0.14), event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2);
  }

  press(event) {
    this.dragged = 0;
    if (this.drawing.classList.contains("steerable")) this.fingers.set(event.pointerId, event);
  }

  drag(event) {
    const last = this.fingers.get(event.pointerId);
    if (!last) return;
    const other = [...this.fingers.values()].find((finger) => finger !== last);
    const apart = (one, two) => Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY) || 1;
    this.fingers.set(event.pointerId, event);
    this.dragged += apart(event, last);
    if (other) this.zoom(apart(event, other) / apart(last, other));
    else if (this.dragged > 8) this.pan(last.clientX - event.clientX, last.clientY - event.clientY);
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in PANS && event.target === this.drawing) this.pan(...PANS[event.key].map((step) => step * 60));
    else if (event.key === "+" || event.key === "=") this.zoom(1.4);
    else if (event.key === "-") this.zoom(1 / 1.4);
    else return;
    event.preventDefault();
  }
}
