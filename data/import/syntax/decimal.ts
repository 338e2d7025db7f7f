import { MAX_DIGITS } from "../limits.ts";
import { checkLimit } from "./fault.ts";

/** MySQL's `div_precision_increment`, and the digits in one word of its decimals. */
const DIVISION_DIGITS = 4, WORD_DIGITS = 9;

export type Rounding = "nearest" | "down" | "up" | "towardZero";

function tenTo(power: number): bigint {
  checkLimit(power, 2 * MAX_DIGITS, "digits in a number");
  return 10n ** BigInt(power);
}

/** An exact number with MySQL's rules for scale: `units` / 10^`scale`. */
export class Decimal {
  /** @param shown A quotient holds more digits than it prints. */
  constructor(readonly units: bigint, readonly scale: number, readonly shown: number = scale) {}

  /** Takes digits with an optional sign, point and exponent. */
  static parse(text: string): Decimal {
    checkLimit(text.length, MAX_DIGITS, "digits in a number");
    const [mantissa, exponent = "0"] = text.split(/e/i), [whole, fraction = ""] = mantissa.split(".");
    const units = BigInt(whole + fraction), scale = fraction.length - Number(exponent);
    checkLimit(scale, 2 * MAX_DIGITS, "digits in a number");
    return scale < 0 ? new Decimal(units * tenTo(-scale), 0) : new Decimal(units, scale);
  }

  plus(other: Decimal): Decimal {
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.#at(scale) + other.#at(scale), scale, Math.max(this.shown, other.shown));
  }

  negated(): Decimal {
    return new Decimal(-this.units, this.scale, this.shown);
  }

  times(other: Decimal): Decimal {
    const product = new Decimal(this.units * other.units, this.scale + other.scale, this.shown + other.shown);
    checkLimit(String(product.units).length + product.scale, 2 * MAX_DIGITS, "digits in a number");
    return product;
  }

  over(other: Decimal): Decimal {
    const inWords = (digits: number): number => Math.ceil(digits / WORD_DIGITS) * WORD_DIGITS;
    const scale = inWords(
      Math.max(inWords(this.scale) + inWords(other.scale), this.scale + other.scale + DIVISION_DIGITS),
    );
    return new Decimal(this.#at(scale + other.scale) / other.units, scale, this.shown + DIVISION_DIGITS);
  }

  modulo(other: Decimal): Decimal {
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.#at(scale) % other.#at(scale), scale);
  }

  compare(other: Decimal): number {
    return Number(this.plus(other.negated()).units);
  }

  /** Halves go away from zero. A negative scale rounds to tens, hundreds and so on. */
  rounded(scale: number, rounding: Rounding = "nearest"): Decimal {
    if (scale >= this.scale) return new Decimal(this.#at(scale), scale);
    const step = tenTo(this.scale - scale), rest = this.units % step, sign = rest < 0n ? -1n : 1n;
    const goesAway = rounding === "nearest"
      ? 2n * rest * sign >= step
      : (rounding === "down" && rest < 0n) || (rounding === "up" && rest > 0n);
    const units = this.units / step + (goesAway ? sign : 0n);
    return scale < 0 ? new Decimal(units * tenTo(-scale), 0) : new Decimal(units, scale);
  }

  toNumber(): number {
    return Number(`${this.units}e-${this.scale}`);
  }

  toString(): string {
    const { units, scale } = this.shown < this.scale ? this.rounded(this.shown) : this;
    const digits = String(units < 0n ? -units : units).padStart(scale + 1, "0"), sign = units < 0n ? "-" : "";
    return scale === 0 ? sign + digits : `${sign}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
  }

  #at(scale: number): bigint {
    return scale === this.scale ? this.units : this.units * tenTo(scale - this.scale);
  }
}
