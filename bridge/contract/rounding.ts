/** Further digits cost a model tokens, and tell it nothing. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}
