/** Water, and what else one can swim in. */

const KINDS = ["water", "ocean", "magma", "slime"] as const;

/** As tiles store a liquid; 0 is none. `DEEP` is added to one of the others. */
export const LiquidCode = { WATER: 1, OCEAN: 2, MAGMA: 3, SLIME: 4, DEEP: 0x80 } as const;

export interface Liquid {
  readonly kind: typeof KINDS[number];
  /** The height of its surface. */
  readonly level: number;
  /** The open sea, which tires a swimmer. */
  readonly isDeep: boolean;
}

export function liquidOf(code: number, level: number): Liquid | undefined {
  const kind = KINDS[(code & ~LiquidCode.DEEP) - 1];
  return kind && { kind, level, isDeep: (code & LiquidCode.DEEP) !== 0 };
}
