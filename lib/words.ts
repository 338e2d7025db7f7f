/** Figures as people read them. */

/** Such as `1 account` or `1,013 accounts`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
