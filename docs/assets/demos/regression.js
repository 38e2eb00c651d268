// Two fits to points {x, y} whose y is 0 or 1. Each gives [intercept, slope].

import { logSigmoid, logSigmoidCurvature, logSigmoidSlope } from "./formulas.js";

const sum = (points, term) => points.reduce((total, point) => total + term(point), 0);

/** Newton's step, from each point's slope and information in its own score. */
function newtonStep(points, slope, information) {
  const moment = (term, power) => sum(points, (point) => term(point) * point.x ** power);
  const [g0, g1] = [0, 1].map((power) => moment(slope, power));
  const [h0, h1, h2] = [0, 1, 2].map((power) => moment(information, power));
  return [h2 * g0 - h1 * g1, h0 * g1 - h1 * g0].map((part) => part / (h0 * h2 - h1 * h1));
}

/** The squared error is a parabola, so one step from zero reaches its bottom. */
export function leastSquares(points) {
  return newtonStep(points, ({ y }) => y, () => 1);
}

/** The maximum of the likelihood, halving any step that overshoots. */
export function logisticFit(points) {
  // By symmetry, a point's log-likelihood is log σ of its score, negated where y is 0.
  const sign = ({ y }) => 2 * y - 1;
  const margin = (point, [intercept, slope]) => ({ x: sign(point) * (intercept + slope * point.x) });
  const logLikelihood = (beta) => sum(points, (point) => logSigmoid(margin(point, beta)));
  let beta = [0, 0];
  for (let iteration = 0; iteration < 100; iteration++) {
    const step = newtonStep(
      points,
      (point) => sign(point) * logSigmoidSlope(margin(point, beta)),
      // The curvature is even, and its formula overflows only on the right.
      (point) => -logSigmoidCurvature({ x: -Math.abs(margin(point, beta).x) }),
    );
    if (Math.hypot(...step) < 1e-13) break;
    const moved = (length) => beta.map((value, i) => value + length * step[i]);
    const before = logLikelihood(beta) - 1e-9;
    let length = 1;
    while (length > 1e-9 && !(logLikelihood(moved(length)) >= before)) length /= 2;
    beta = moved(length);
  }
  return beta;
}
