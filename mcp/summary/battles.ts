/** Queues, and the score and flags of a match, as `state_summary` shows them. */
import type {
  BattleSide,
  BattleView,
  FlagView,
  StrongholdView,
} from "../../bridge/contract/battlegrounds.ts";
import type { State } from "../../bridge/sdk/state.ts";

export function battleLines(state: State): string[] {
  const { battle, battleQueues = [] } = state.self;
  return [
    ...battleQueues.map(({ name, expiresAt }) =>
      expiresAt
        ? `Invited to ${name} for ${secondsTo(state, expiresAt)}: sdk.enterBattle().`
        : `Queued for ${name}.`
    ),
    ...battle ? [`${battle.name}, for the ${battle.side}. ${standing(state, battle)}`] : [],
  ];
}

function standing(
  state: State,
  { side, phase, beginsAt, winner, flags, captures, capturesToWin, strongholds, score, scoreToWin }:
    BattleView,
): string {
  const other: BattleSide = side === "horde" ? "alliance" : "horde";
  if (phase === "over") {
    return `It is over, and ${winner ? `the ${winner}` : "nobody"} won: sdk.leaveBattle().`;
  }
  if (beginsAt) return `The gates open in ${secondsTo(state, beginsAt)}.`;
  if (strongholds && score) {
    const count = scoreToWin ? `Resources, of ${scoreToWin}` : "Reinforcements";
    return `${count}: ours ${score[side]}, theirs ${score[other]}. ${describeStrongholds(strongholds)}`;
  }
  if (!flags || !captures) return "It is under way: see state.self.worldStates.";
  return `Captures: ours ${captures[side]}, theirs ${captures[other]}, of ${capturesToWin}. ` +
    `Our flag: ${describeFlag(state, flags[side])}. Theirs: ${describeFlag(state, flags[other])}.`;
}

function describeStrongholds(all: readonly StrongholdView[]): string {
  const groups = Map.groupBy(all, ({ state, side }) => side ? `${state} by the ${side}` : state);
  return [...groups].map(([how, some]) =>
    `${how[0].toUpperCase()}${how.slice(1)}: ${some.map(({ name }) => name).join(", ")}.`
  ).join(" ");
}

function describeFlag(state: State, { state: where, base, at, carrierGuid }: FlagView): string {
  const place = ({ x, y }: { x: number; y: number }): string => `${x.toFixed(0)},${y.toFixed(0)}`;
  const carrier = carrierGuid === state.self.guid ? "YOU" : carrierGuid && state.nameOf(carrierGuid);
  return [where, carrier && `by ${carrier}`, at && `at ${place(at)}`, base && `(base ${place(base)})`].filter(
    Boolean,
  ).join(" ");
}

function secondsTo(state: State, time: number): string {
  return `${Math.max(0, Math.ceil((time - state.now()) / 1000))} s`;
}
