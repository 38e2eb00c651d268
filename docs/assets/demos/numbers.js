// Numbers in words. A rounded one says so, and is never shown as a limit that it cannot reach.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const rounded = (value) => Number(value.toPrecision(4));

/** Four digits of a number, with a power of ten if it is very large or small. */
export function format(value) {
  const [mantissa, exponent] = value.toExponential(3).split("e").map(Number);
  if (exponent > -5 && exponent < 5) return String(rounded(value)).replace("-", "−");
  const power = String(exponent).replace("-", "⁻").replace(/\d/g, (digit) => SUPERSCRIPTS[digit]);
  return `${format(mantissa)} × 10${power}`;
}

/** "= 4" or "≈ 0.7311", to follow a name. */
export function equals(value) {
  const exact = Math.abs(rounded(value) - value) <= 1e-12 * Math.abs(value);
  return `${exact ? "=" : "≈"} ${format(value)}`;
}

/** The same for a value that stays clear of some limits, each given as [limit, value − limit]. */
export function equalsBetween(value, ...limits) {
  const [limit, gap] = limits.find(([limit]) => rounded(value) === rounded(limit)) ?? [];
  if (gap === undefined) return equals(value);
  return `≈ ${format(limit)} ${gap < 0 ? "−" : "+"} ${format(Math.abs(gap))}`;
}

/** For the result of a cancellation, where so small a number is what rounding left of a zero. */
export function withoutNoise(value) {
  return Math.abs(value) < 1e-11 ? 0 : value;
}
