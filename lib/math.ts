/**
 * Trigonometry from arithmetic and `sqrt` alone. `Math.sin` and its kin differ between V8 versions in the
 * last bit, which would be enough to make a replay diverge.
 */

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
const SERIES_TERMS = 11;
const ARCTANGENT_HALVINGS = 2;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** The same direction, from 0 up to a full turn. */
export function normaliseAngle(radians: number): number {
  const angle = radians % TAU;
  return angle < 0 ? (angle + TAU) % TAU : angle;
}

export function sin(radians: number): number {
  let x = normaliseAngle(radians);
  if (x > 3 * QUARTER_TURN) x -= TAU;
  else if (x > QUARTER_TURN) x = Math.PI - x;
  let sum = 1;
  for (let n = 2 * SERIES_TERMS; n > 0; n -= 2) sum = 1 - sum * x * x / (n * (n + 1));
  return x * sum;
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * QUARTER_TURN - smallAtan(x / y);
  return smallAtan(y / x) + (x > 0 ? 0 : y >= 0 ? Math.PI : -Math.PI);
}

/** For slopes from -1 to 1. Halving the angle first makes the series converge quickly. */
function smallAtan(slope: number): number {
  let x = slope;
  for (let i = 0; i < ARCTANGENT_HALVINGS; i++) x /= 1 + Math.sqrt(1 + x * x);
  let sum = 0;
  for (let n = 2 * SERIES_TERMS - 1; n > 0; n -= 2) sum = 1 / n - sum * x * x;
  return x * sum * (1 << ARCTANGENT_HALVINGS);
}

/** The natural logarithm of a positive number. Halving and doubling bring it near 1, where the series is quick. */
export function ln(value: number): number {
  if (!(value > 0 && value < Infinity)) return NaN;
  let x = value, doublings = 0, sum = 0;
  for (; x > Math.SQRT2; x /= 2) doublings++;
  for (; x < Math.SQRT1_2; x *= 2) doublings--;
  const ratio = (x - 1) / (x + 1);
  for (let n = 2 * SERIES_TERMS - 1; n > 0; n -= 2) sum = 1 / n + sum * ratio * ratio;
  return doublings * Math.LN2 + 2 * ratio * sum;
}

/** `e` to a power. The power is halved until the series is quick, and the result squared as often. */
export function exp(power: number): number {
  if (!Number.isFinite(power)) return Math.max(power, 0);
  let x = power, halvings = 0, sum = 1;
  for (; Math.abs(x) > 0.5; x /= 2) halvings++;
  for (let n = 2 * SERIES_TERMS; n > 0; n--) sum = 1 + sum * x / n;
  for (; halvings > 0; halvings--) sum *= sum;
  return sum;
}
