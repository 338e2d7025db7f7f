/** Where the flags of a flag field are, as a player tells from its score, its map, the herald and what it sees. */
import {
  type FlagBase,
  flagFieldOn,
  FlagPlace,
  FLAGS_AWAY_MS,
  FlagStates,
} from "../../../data/client/battlegrounds.ts";
import { bySide, otherSide, type Side, SIDES } from "../../../data/client/sides.ts";
import { AURA_SLOTS, ObjectType, UnitField } from "../../../world/protocol/fields.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { BattleView, FlagView } from "../../contract/battlegrounds.ts";
import type { Game } from "../game.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { optionalGuid, placeOf } from "../view/values.ts";

interface Trail {
  carrier?: Guid;
  at?: { readonly x: number; readonly y: number };
  /** It has just been taken, and the herald is about to say by whom. */
  isUnannounced?: boolean;
}

const LOOK_MS = 1000;
const HERALDS = { alliance: m.ChatType.BATTLE_ALLIANCE, horde: m.ChatType.BATTLE_HORDE };

export function watchFlags(
  game: Game,
  own: Side,
): (isRunning: boolean) => Pick<BattleView, "flags" | "captures" | "capturesToWin"> {
  const trails = bySide((): Trail => ({})),
    placeOfFlag = (side: Side): number => stateOf(game, FlagStates.place[side]);
  let backAt = 0;

  game.on(m.SMSG_INIT_WORLD_STATES, () => {
    backAt = 0;
    for (const side of SIDES) trails[side] = {};
  });
  game.on(m.SMSG_UPDATE_WORLD_STATE, ({ state, value }) => {
    for (const side of SIDES) {
      if (state === FlagStates.captures[side]) backAt = game.clock.unixMs() + FLAGS_AWAY_MS;
      if (state !== FlagStates.place[side]) continue;
      trails[side] = value === FlagPlace.AT_BASE
        ? {}
        : { at: trails[side].at, isUnannounced: value === FlagPlace.CARRIED };
    }
  });
  game.track(m.MSG_BATTLEGROUND_PLAYER_POSITIONS_SERVER, ({ mates, carriers: [thief] }) => {
    if (thief && placeOfFlag(own) === FlagPlace.CARRIED) trails[own].carrier = thief.guid;
    for (const trail of Object.values(trails)) {
      const dot = [thief, ...mates].find((each) => each && each.guid === trail.carrier);
      if (dot) trail.at = { x: Math.round(dot.x), y: Math.round(dot.y) };
    }
  });
  game.on(m.SMSG_MESSAGECHAT, ({ type, sender }) => {
    const side = SIDES.find((each) => HERALDS[otherSide(each)] === type);
    if (!side || !trails[side].isUnannounced) return;
    trails[side] = { at: trails[side].at, carrier: sender };
    game.touchSelf();
  });
  game.every(LOOK_MS, () => {
    const field = flagFieldOn(game.map);
    if (!field) return;
    const carried = SIDES.filter((side) => placeOfFlag(side) === FlagPlace.CARRIED);
    for (const side of carried) trails[side].carrier ??= bearerOf(game, field.bases[side])?.guid;
    if (carried.length > 0) game.send(m.MSG_BATTLEGROUND_PLAYER_POSITIONS_CLIENT, {});
    game.touchSelf();
  });

  return (isRunning) => {
    const field = flagFieldOn(game.map), isOut = isRunning && game.clock.unixMs() >= backAt;
    if (!field) return {};
    return {
      flags: bySide((side) =>
        describeFlag(game, field.bases[side], isOut ? placeOfFlag(side) : undefined, trails[side])
      ),
      captures: bySide((side) => stateOf(game, FlagStates.captures[side])),
      capturesToWin: stateOf(game, FlagStates.capturesToWin),
    };
  };
}

/** `place` is a `FlagPlace`. */
function describeFlag(game: Game, base: FlagBase, place: number | undefined, trail: Trail): FlagView {
  const goal = game.tables.areaTriggers.get(base.goal), fixed = { base: goal && placeOf(goal) };
  if (place === undefined) return { state: "away", ...fixed };
  if (place === FlagPlace.CARRIED) {
    return { state: "carried", ...fixed, carrierGuid: optionalGuid(trail.carrier), at: trail.at };
  }
  const entry = place === FlagPlace.DROPPED ? base.dropped : base.stand;
  const object = game.objects.values().find((each) =>
    each.type === ObjectType.GAME_OBJECT && each.entry === entry
  );
  const objectGuid = optionalGuid(object?.guid);
  if (place !== FlagPlace.DROPPED) return { state: "home", ...fixed, objectGuid };
  const { x, y } = object ? placeOf(game.poseOf(object)) : trail.at ?? {};
  return {
    state: "dropped",
    ...fixed,
    objectGuid,
    at: x === undefined || y === undefined ? undefined : { x, y },
  };
}

function bearerOf({ objects }: Game, { carried }: FlagBase): SeenObject | undefined {
  return objects.values().find(({ type, fields }) =>
    type === ObjectType.PLAYER &&
    fields.subarray(UnitField.AURAS, UnitField.AURAS + AURA_SLOTS).includes(carried)
  );
}

function stateOf({ worldStates }: Game, id: number): number {
  return worldStates.get(id) ?? 0;
}
