// A straight line and a logistic regression, on points that the reader adds.

import { Demo } from "./demo.js";
import { sigmoid } from "./formulas.js";
import { equals, format, withoutNoise } from "./numbers.js";
import { Plot } from "./plot.js";
import { leastSquares, logisticFit } from "./regression.js";

const X = { range: [-1, 21], ticks: [0, 5, 10, 15, 20], label: "tumour size" };
const Y = { range: [-0.25, 1.25], ticks: [0, 0.5, 1], label: "P(malignant)" };
const START = [0, 1, 2, 3, 4, 5].map((x) => ({ x, y: Number(x > 2) }));

/** The gap between the classes, if one lies wholly to the left of the other. They may touch. */
function separatingGap(points) {
  const sizes = (label) => points.filter(({ y }) => y === label).map(({ x }) => x);
  // The starting points stay, so only the benign class can be the one on the left.
  const [left, right] = [Math.max(...sizes(0)), Math.min(...sizes(1))];
  return left <= right ? [left, right] : null;
}

export class Tumour extends Demo {
  points = [...START];

  connectedCallback() {
    super.connectedCallback();
    this.size = this.querySelector("input");
    const actions = {
      benign: () => this.points.push({ x: this.size.valueAsNumber, y: 0 }),
      malignant: () => this.points.push({ x: this.size.valueAsNumber, y: 1 }),
      undo: () => this.points.length > START.length && this.points.pop(),
      reset: () => {
        this.points = [...START];
        this.size.value = this.size.defaultValue;
      },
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
      const point = this.plot.pointAt(event);
      if (!point) return;
      this.size.valueAsNumber = point[0]; // The slider keeps it in range and rounds it to a step.
      act(point[1] > 0.5 ? "malignant" : "benign");
    });
  }

  draw() {
    this.plot = new Plot(this.plots[0], X, Y);
    this.plot.horizontal(0.5, "guide");
    const gap = separatingGap(this.points);
    const status = [this.drawLine(), gap ? this.drawSeparated(...gap) : this.drawLogistic()];
    this.drawPoints();
    return status.join("\n");
  }

  drawPoints() {
    for (const copies of Map.groupBy(this.points, ({ x, y }) => `${x} ${y}`).values()) {
      const [{ x, y }] = copies;
      this.plot.dot(x, y, y ? "orange" : "blue");
      if (copies.length > 1) this.plot.write(x, y ? 1.15 : -0.15, `×${copies.length}`);
    }
  }

  drawLine() {
    const [intercept, slope] = leastSquares(this.points);
    this.plot.curve((x) => intercept + slope * x, "purple");
    return `The straight line ${this.drawThreshold(intercept - 0.5, slope, "purple")}`;
  }

  drawLogistic() {
    const [intercept, slope] = logisticFit(this.points).map(withoutNoise);
    this.plot.curve((x) => sigmoid({ x: intercept + slope * x }), "green");
    return (
      `The logistic curve, with intercept ${equals(intercept)} and slope ${equals(slope)}, ` +
      this.drawThreshold(intercept, slope, "green")
    );
  }

  drawSeparated(left, right) {
    this.plot.band(left, right, "green");
    for (const slope of [2, 5, 25]) {
      this.plot.curve((x) => sigmoid({ x: slope * (x - (left + right) / 2) }), "green ghost");
    }
    return (
      "The logistic curve has no best fit, since the data are separated: no benign tumour is " +
      `larger than ${format(left)} and no malignant one is smaller than ${format(right)}. ` +
      "A steeper curve there always fits better."
    );
  }

  /** Mark where a score that is positive for malignant changes sign, and say how it sorts. */
  drawThreshold(intercept, slope, colour) {
    const side = (x) => Math.sign(withoutNoise(intercept + slope * x));
    const [first, last] = [this.size.min, this.size.max].map(side);
    if (!first && !last) return "is ½ at every size, so it decides nothing.";
    const wrong = this.points.filter(({ x, y }) => side(x) === 1 - 2 * y).length;
    const tally = `and gets ${wrong || "none"} of ${this.points.length} wrong.`;
    if (first === last) {
      return `calls every size here ${first > 0 ? "malignant" : "benign"}, ${tally}`;
    }
    const threshold = withoutNoise(-intercept / slope);
    this.plot.vertical(threshold, `marker ${colour}`);
    return `says malignant ${slope > 0 ? "above" : "below"} size ${equals(threshold)}, ${tally}`;
  }
}
