/** An invasion, as a player's map marks it. */

export interface InvasionView {
  readonly battlesWon: number;
  /** Those under attack, with how many necropolises each has left. */
  readonly fronts: readonly { readonly name: string; readonly necropolises: number }[];
}

/** World states: the real world's, and then the starter valley's. */
const BATTLES_WON: readonly number[] = [2219, 9811];
const NECROPOLISES: Readonly<Record<string, number>> = {
  "Azshara": 2279,
  "Blasted Lands": 2280,
  "Burning Steppes": 2281,
  "Eastern Plaguelands": 2282,
  "Tanaris": 2283,
  "Winterspring": 2284,
  "West Fields": 9813,
  "East Fields": 9815,
};

export function invasionIn(states: Readonly<Record<number, number>> = {}): InvasionView {
  return {
    battlesWon: Math.max(...BATTLES_WON.map((state) => states[state] ?? 0)),
    fronts: Object.entries(NECROPOLISES).map(([name, state]) => ({ name, necropolises: states[state] ?? 0 }))
      .filter(({ necropolises }) => necropolises > 0),
  };
}
