// The general logistic curve beside its inverse.

import { Demo } from "./demo.js";
import { curve, curveInverse, curveInverseSlope, curveSlope } from "./formulas.js";
import { Plot, format } from "./plot.js";

const X = { range: [-6, 6], ticks: [-6, -3, 0, 3, 6], label: "x" };
const Y = { range: [-2.3, 4.3], ticks: [-2, 0, 2, 4], label: "y" };

export class LogisticCurve extends Demo {
  draw({ x, ...shape }) {
    const { lower, upper, k } = shape;
    const forward = new Plot(this.plots[0], X, { ...Y, label: "y, from x: the curve" });
    const backward = new Plot(this.plots[1], Y, { ...X, label: "x, from y: its inverse" });
    const y = curve({ x, ...shape });
    for (const plateau of [lower, upper]) {
      forward.horizontal(plateau, "guide");
      backward.vertical(plateau, "guide");
    }
    forward.curve((x) => curve({ x, ...shape }), "blue");
    forward.dot(x, y, "green");
    if (k === 0 || lower === upper) {
      return `The curve is flat: every x gives y = ${format(y)}, so it has no inverse.`;
    }

    const reached = X.range.map((x) => curve({ x, ...shape }));
    const back = curveInverse({ y, ...shape });
    backward.curve((y) => curveInverse({ y, ...shape }), "orange", reached);
    backward.dot(y, back, "green");
    return (
      `The curve takes x = ${format(x)} to y = ${format(y)}, ` +
      `with slope ${format(curveSlope({ x, ...shape }))}. ` +
      `The inverse takes that y back to x = ${format(back)}, ` +
      `with the reciprocal slope, ${format(curveInverseSlope({ y, ...shape }))}.`
    );
  }
}
