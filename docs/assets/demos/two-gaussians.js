// Two Gaussian classes, the posterior of class 1, and where the decision changes.

import { Demo } from "./demo.js";
import * as formulas from "./formulas.js";
import { Plot, format } from "./plot.js";

const X = { range: [-4, 12], ticks: [-4, 0, 4, 8, 12], label: "x" };

/** Where a x² + b x + c changes sign, in order. */
function signChanges(a, b, c) {
  if (a === 0) return b === 0 ? [] : [-c / b];
  const discriminant = b * b - 4 * a * c;
  if (discriminant <= 0) return [];
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  return [q / a, c / q].sort((left, right) => left - right);
}

function describe(boundaries, a, b, c) {
  const [first, second] = boundaries.map((x) => format(x));
  if (second) return `The log odds are quadratic, with boundaries at x = ${first} and x = ${second}.`;
  if (first) return `The log odds are linear, with one boundary, at x = ${first}.`;
  if (a === 0 && c === 0) return "The classes are alike, so there is no boundary.";
  return `There is no boundary: class ${(a || c) > 0 ? 1 : 0} is the likelier everywhere.`;
}

export class TwoGaussians extends Demo {
  draw({ x, ...model }) {
    const { mean0, mean1, var0, var1, prior1 } = model;
    const joint0 = (x) => (1 - prior1) * formulas.density({ x, mean: mean0, variance: var0 });
    const joint1 = (x) => prior1 * formulas.density({ x, mean: mean1, variance: var1 });
    const posterior = (x) => formulas.posterior({ x, ...model });
    const [a, b, c] = [formulas.logOddsQuadratic, formulas.logOddsLinear, formulas.logOddsConstant]
      .map((coefficient) => coefficient(model))
      .map((value) => (Math.abs(value) < 1e-12 ? 0 : value)); // what rounding leaves of a zero
    const boundaries = signChanges(a, b, c);

    const peak = Math.max(joint0(mean0), joint1(mean1), 0.25);
    const densities = new Plot(this.plots[0], X, {
      range: [0, 1.1 * peak],
      ticks: [0, 0.2, 0.4, 0.6].filter((tick) => tick <= peak),
      label: "prior × density",
    });
    const probability = new Plot(this.plots[1], X, {
      range: [-0.04, 1.04],
      ticks: [0, 0.5, 1],
      label: "P(class 1 | x)",
    });
    probability.horizontal(0.5, "guide");
    for (const plot of [densities, probability]) {
      for (const boundary of boundaries) plot.vertical(boundary, "marker");
    }
    densities.curve(joint0, "blue");
    densities.curve(joint1, "orange");
    probability.curve(posterior, "orange");
    probability.dot(x, posterior(x), "green");
    return `${describe(boundaries, a, b, c)} At x = ${format(x)}, P(class 1 | x) = ${format(posterior(x))}.`;
  }
}
