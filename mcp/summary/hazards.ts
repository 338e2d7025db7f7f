/** What to step out of, as `state_summary` shows it. */
import type { Hazard, State } from "../../bridge/sdk/mod.ts";

const MOST_SHOWN = 2;
const WORTH_A_WORD_YARDS = 20;

export function hazardLines(state: State): string[] {
  const near = state.hazards().filter(({ distance, radius }) => distance - radius < WORTH_A_WORD_YARDS);
  const shown = near.toSorted((one, other) => Number(other.inside) - Number(one.inside)).slice(0, MOST_SHOWN);
  return shown.length > 0 ? [`Harm (state.hazards()): ${shown.map(describe).join("; ")}`] : [];
}

function describe({ kind, name = "A spell", radius, x, y, inside }: Hazard): string {
  const what = `${name}, ${kind === "cast" ? "being cast" : "on the ground"}`;
  return `${inside ? "YOU STAND IN " : ""}${what}, ${radius} yd round ${x.toFixed(0)},${y.toFixed(0)}`;
}
