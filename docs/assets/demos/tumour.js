// Logistic regression on points that the reader adds.

import { Demo } from "./demo.js";
import { logSigmoid, logSigmoidCurvature, logSigmoidSlope, sigmoid } from "./formulas.js";
import { Plot, format } from "./plot.js";

const X = { range: [-0.5, 8.5], ticks: [0, 2, 4, 6, 8], label: "tumour size" };
const Y = { range: [-0.12, 1.12], ticks: [0, 0.5, 1], label: "P(malignant)" };
const START = [0, 1, 2, 3, 4, 5].map((x) => ({ x, y: Number(x > 2) }));

/** The gap between the classes, if one lies wholly to the left of the other. They may touch. */
function separatingGap(points) {
  const sizes = (label) => points.filter(({ y }) => y === label).map(({ x }) => x);
  // The starting points stay, so only the benign class can be the one on the left.
  const [left, right] = [Math.max(...sizes(0)), Math.min(...sizes(1))];
  return left <= right ? [left, right] : null;
}

/** The maximum of the likelihood by Newton's method, halving any step that overshoots. */
function fit(points) {
  // By symmetry, a point's log-likelihood is log σ of its score, negated for a benign one.
  const sum = (term, [intercept, slope], weight = () => 1) =>
    points.reduce((total, { x, y }) => {
      const sign = 2 * y - 1;
      return total + weight(x, sign) * term({ x: sign * (intercept + slope * x) });
    }, 0);
  let beta = [0, 0];
  for (let iteration = 0; iteration < 100; iteration++) {
    const [g0, g1] = [0, 1].map((n) => sum(logSigmoidSlope, beta, (x, sign) => sign * x ** n));
    const [h0, h1, h2] = [0, 1, 2].map((n) => -sum(logSigmoidCurvature, beta, (x) => x ** n));
    const step = [h2 * g0 - h1 * g1, h0 * g1 - h1 * g0].map((part) => part / (h0 * h2 - h1 * h1));
    if (g0 * step[0] + g1 * step[1] < 1e-20) break;
    const moved = (length) => beta.map((value, i) => value + length * step[i]);
    const before = sum(logSigmoid, beta) - 1e-9;
    let length = 1;
    while (length > 1e-9 && !(sum(logSigmoid, moved(length)) >= before)) length /= 2;
    beta = moved(length);
  }
  return beta;
}

export class Tumour extends Demo {
  points = [...START];

  connectedCallback() {
    super.connectedCallback();
    const size = this.querySelector("input");
    const actions = {
      benign: () => this.points.push({ x: size.valueAsNumber, y: 0 }),
      malignant: () => this.points.push({ x: size.valueAsNumber, y: 1 }),
      undo: () => this.points.length > START.length && this.points.pop(),
      reset: () => (this.points = [...START]),
    };
    const act = (name) => {
      actions[name]();
      this.update();
    };
    for (const button of this.querySelectorAll("button")) {
      button.addEventListener("click", () => act(button.name));
    }
    this.plots[0].dataset.clickable = "";
    this.plots[0].addEventListener("click", (event) => {
      const [x, y] = this.plot.pointAt(event);
      size.valueAsNumber = x; // The slider keeps it in range and rounds it to a step.
      act(y > 0.5 ? "malignant" : "benign");
    });
  }

  draw() {
    this.plot = new Plot(this.plots[0], X, Y);
    this.plot.horizontal(0.5, "guide");
    const gap = separatingGap(this.points);
    const status = gap ? this.drawSeparated(...gap) : this.drawFit(...fit(this.points));
    for (const { x, y } of this.points) this.plot.dot(x, y, y ? "orange" : "blue");
    return status;
  }

  drawSeparated(left, right) {
    this.plot.band(left, right, "green");
    for (const slope of [2, 5, 25]) {
      this.plot.curve((x) => sigmoid({ x: slope * (x - (left + right) / 2) }), "green ghost");
    }
    return (
      `The data are separated: no benign tumour is larger than ${format(left)} and no malignant ` +
      `one is smaller than ${format(right)}. A steeper curve always fits better, so there is no ` +
      "best fit. Add a point that makes the classes overlap."
    );
  }

  drawFit(intercept, slope) {
    this.plot.curve((x) => sigmoid({ x: intercept + slope * x }), "green");
    const fitted = `The best fit has intercept ${format(intercept)} and slope ${format(slope)}.`;
    if (Math.abs(slope) < 1e-9) return `${fitted} Size says nothing here, so there is no threshold.`;
    const threshold = -intercept / slope;
    this.plot.vertical(threshold, "marker");
    const side = slope > 0 ? "larger" : "smaller";
    return `${fitted} The threshold is at size ${format(threshold)}: ${side} tumours are more likely malignant than not.`;
  }
}
