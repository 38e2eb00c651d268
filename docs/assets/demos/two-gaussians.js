// Two Gaussian classes, the posterior of class 1, and where the decision changes.

import { Demo } from "./demo.js";
import * as formulas from "./formulas.js";
import { equals, equalsBetween, format, withoutNoise } from "./numbers.js";
import { Plot } from "./plot.js";

const X = { range: [-4, 12], ticks: [-4, 0, 4, 8, 12], label: "x" };

/** Where a x² + b x + c changes sign, in order. */
function signChanges(a, b, c) {
  if (a === 0) return b === 0 ? [] : [-c / b];
  const discriminant = withoutNoise(b * b - 4 * a * c);
  if (discriminant <= 0) return [];
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  return [q / a, c / q].sort((left, right) => left - right);
}

function describeShape(a, b) {
  if (a !== 0) return "The log odds are quadratic, so the posterior is not a sigmoid in x: it turns back.";
  if (b !== 0) return "The log odds are linear, so the posterior is a sigmoid in x.";
  return "The classes have the same density, so the posterior is the prior, whatever x is.";
}

function describeBoundaries(boundaries, plot, a, c) {
  const [first, second] = boundaries.map(
    (x) => `x ${equals(withoutNoise(x))}${plot.shows(x) ? "" : " (off the plot)"}`,
  );
  if (second) return `There are two boundaries, at ${first} and ${second}.`;
  if (first) return `There is one boundary, at ${first}.`;
  if (a === 0 && c === 0) return "There is no boundary: the classes are equally likely everywhere.";
  return `There is no boundary: class ${(a || c) > 0 ? 1 : 0} is never the less likely.`;
}

export class TwoGaussians extends Demo {
  draw({ x, ...model }) {
    const { mean0, mean1, var0, var1, prior1 } = model;
    const joint0 = (x) => (1 - prior1) * formulas.density({ x, mean: mean0, variance: var0 });
    const joint1 = (x) => prior1 * formulas.density({ x, mean: mean1, variance: var1 });
    const logOdds = (x) => formulas.logOdds({ x, ...model });
    const posterior = (x) => formulas.sigmoid({ x: logOdds(x) });
    const [a, b, c] = [formulas.logOddsQuadratic, formulas.logOddsLinear, formulas.logOddsConstant]
      .map((coefficient) => withoutNoise(coefficient(model)));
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

    const chance = equalsBetween(posterior(x), [1, -formulas.sigmoid({ x: -logOdds(x) })]);
    return [
      describeShape(a, b),
      describeBoundaries(boundaries, probability, a, c),
      `At x = ${format(x)}, P(class 1 | x) ${chance}.`,
    ].join(" ");
  }
}
