// The general logistic curve beside its inverse.

import { Demo } from "./demo.js";
import { curve, curveInverse, curveInverseSlope, curveSlope } from "./formulas.js";
import { equals, equalsBetween, format, withoutNoise } from "./numbers.js";
import { Plot } from "./plot.js";

const X = { range: [-6, 6], ticks: [-6, -3, 0, 3, 6], label: "x" };
const Y = { range: [-2.3, 6.3], ticks: [-2, 0, 2, 4, 6], label: "y" };

export class LogisticCurve extends Demo {
  draw({ x, ...shape }) {
    const { a, b, c, x0 } = shape;
    const forward = new Plot(this.plots[0], X, { ...Y, label: "y, from x: the curve" });
    const backward = new Plot(this.plots[1], Y, { ...X, label: "x, from y: its inverse" });
    const y = withoutNoise(curve({ x, ...shape }));
    for (const plateau of [a, a + b]) {
      forward.horizontal(plateau, "guide");
      backward.vertical(plateau, "guide");
    }
    forward.curve((x) => curve({ x, ...shape }), "blue");
    forward.dot(x, y, "green");
    if (b === 0 || c === 0) {
      return `The curve is flat: every x gives y ${equals(y)}, so it has no inverse.`;
    }

    const reached = X.range.map((x) => curve({ x, ...shape }));
    // Near a plateau the inverse magnifies the rounding of y, in digits that are not shown.
    const back = Number(curveInverse({ y, ...shape }).toFixed(5));
    backward.curve((y) => curveInverse({ y, ...shape }), "orange", reached);
    backward.dot(y, back, "green");
    const floor = [a, curve({ x, a: 0, b, c, x0 })];
    const ceiling = [a + b, curve({ x, a: 0, b: -b, c: -c, x0 })];
    return (
      `The curve takes x = ${format(x)} to y ${equalsBetween(y, floor, ceiling)}, ` +
      `with slope ${equals(curveSlope({ x, ...shape }))}. ` +
      `The inverse takes that y back to x ${equals(back)}, ` +
      `with the reciprocal slope ${equals(curveInverseSlope({ y, ...shape }))}.`
    );
  }
}
