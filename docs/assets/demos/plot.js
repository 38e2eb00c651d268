// A small SVG plot, drawn in pixels so that its text has the same size on any screen.

import { format } from "./numbers.js";

const MARGIN = { left: 38, right: 12, top: 24, bottom: 38 };
const SAMPLES = 600;

function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

export class Plot {
  /** Clear `svg` and draw the axes. `x` and `y` each have a range, ticks and a label. */
  constructor(svg, x, y) {
    const { width, height } = svg.getBoundingClientRect();
    const { left, top } = MARGIN;
    Object.assign(this, { svg, x, y });
    this.width = Math.max(width - left - MARGIN.right, 1);
    this.height = Math.max(height - top - MARGIN.bottom, 1);

    svg.replaceChildren();
    const frame = add(svg, "g", { transform: `translate(${left} ${top})` });
    const write = (text, x, y, anchor) => add(frame, "text", { x, y, "text-anchor": anchor }, text);
    for (const tick of x.ticks) write(format(tick), this.across(tick), this.height + 16, "middle");
    for (const tick of y.ticks) write(format(tick), -6, this.down(tick) + 4, "end");
    write(x.label, this.width / 2, this.height + 33, "middle");
    write(y.label, 0, -9, "start");
    add(frame, "path", { d: `M0 0V${this.height}H${this.width}`, class: "axis", fill: "none" });
    this.frame = frame;
    // A nested <svg> clips the curves. A dot goes in the frame, to stay whole at an edge.
    this.area = add(frame, "svg", { width: this.width, height: this.height, class: "area" });
  }

  across(value) {
    const [low, high] = this.x.range;
    return ((value - low) / (high - low)) * this.width;
  }

  down(value) {
    const [low, high] = this.y.range;
    return ((high - value) / (high - low)) * this.height;
  }

  /** The point under a click or a tap, or null if that is outside the axes. */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    const across = (clientX - left - MARGIN.left) / this.width;
    const up = 1 - (clientY - top - MARGIN.top) / this.height;
    if (Math.min(across, up) < 0 || Math.max(across, up) > 1) return null;
    const along = ([low, high], fraction) => low + fraction * (high - low);
    return [along(this.x.range, across), along(this.y.range, up)];
  }

  /** Whether a value of x is within the axes. */
  shows(x) {
    return this.x.range[0] <= x && x <= this.x.range[1];
  }

  /** The graph of `f` between two ends, leaving out where it is not finite. */
  curve(f, style, [from, to] = this.x.range) {
    const points = Array.from({ length: SAMPLES + 1 }, (_, i) => from + ((to - from) * i) / SAMPLES)
      .map((x) => [this.across(x), this.down(f(x))])
      .filter(([, y]) => Number.isFinite(y));
    add(this.area, "polyline", { points: points.join(" "), class: `curve ${style}` });
  }

  vertical(x, style) {
    add(this.area, "path", { d: `M${this.across(x)} 0v${this.height}`, class: style });
  }

  horizontal(y, style) {
    add(this.area, "path", { d: `M0 ${this.down(y)}h${this.width}`, class: style });
  }

  band(from, to, style) {
    const [x, width] = [this.across(from), this.across(to) - this.across(from)];
    add(this.area, "rect", { x, width, height: this.height, class: `band ${style}` });
  }

  dot(x, y, style) {
    add(this.frame, "circle", { cx: this.across(x), cy: this.down(y), r: 5.5, class: `dot ${style}` });
  }

  write(x, y, text) {
    const at = { x: this.across(x), y: this.down(y) + 4, "text-anchor": "middle" };
    add(this.area, "text", at, text);
  }
}
