/** The two sides that players are on. */

export const SIDES = ["alliance", "horde"] as const;
export type Side = typeof SIDES[number];
export type BySide<T> = Readonly<Record<Side, T>>;

export const SIDE_TITLES: BySide<string> = { alliance: "Alliance", horde: "Horde" };

export function otherSide(side: Side): Side {
  return side === "alliance" ? "horde" : "alliance";
}

export function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { alliance: make("alliance"), horde: make("horde") };
}
