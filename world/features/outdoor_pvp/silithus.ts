/** Silithyst, which each side carries from the desert's geysers to its own camp. */
import { type BySide, type Side, SIDES } from "../../../data/client/sides.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { auraBegan, auraEnded, removeAuras } from "../../rules/auras/auras.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { sideOf, zoneOf } from "../../rules/places.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { triggerReached } from "../area_triggers/api.ts";
import { zoneEntered } from "../characters/api.ts";
import { objectUsed } from "../game_objects/api.ts";
import { addBonusHonor } from "../honor/api.ts";
import { holdPvpFlag } from "../pvp/api.ts";
import { giveKillCredit } from "../quests/api.ts";
import { addReputation } from "../reputation/api.ts";
import { withdraw } from "../spawns/api.ts";
import { announce, type Front, giveAura, nameOfSide, showScore } from "./fronts.ts";

interface Stockpiles extends BySide<number> {
  /** The side that last filled its own. */
  readonly favoured?: Side;
}

/** By zone. */
export const SILITHYST: PartFormat<Stockpiles> = {
  name: "silithyst",
  version: 1,
  shape: { "favoured?": String, alliance: Number, horde: Number },
};

/** With the temple, the ruins and the gates of Ahn'Qiraj. */
export const SILITHUS: Front = { zone: 1377, hinterland: [3428, 3429, 3478] };

const Spell = { LOAD: 29519, DROP: 29533, TRACES: 29534, FAVOUR: 30754 } as const;
const MOUND = 181597;
const GEYSER = 181598;
const CAMPS = {
  alliance: { trigger: 4162, credit: 17090, state: 2313 },
  horde: { trigger: 4168, credit: 18199, state: 2314 },
} as const;
const GOAL = { loads: 200, state: 2317 };
const REWARD = { honor: 199, faction: 609, reputation: 20 };
const EMPTY: Stockpiles = { alliance: 0, horde: 0 };

const isCarrying = new Component<boolean>();

export function silithus(world: World): void {
  const refresh = showScore(world, SILITHUS, {
    states: () =>
      new Map([...SIDES.map((side) => [CAMPS[side].state, stockpiles(world)[side]] as const), [
        GOAL.state,
        GOAL.loads,
      ]]),
    blessingOf: (side) => stockpiles(world).favoured === side ? Spell.FAVOUR : undefined,
  });
  world.on(objectUsed, ({ player, object }) => {
    if (![MOUND, GEYSER].includes(object.entry) || isCarrying.find(player)) return;
    giveAura(world, player, Spell.LOAD);
    withdraw(world, object);
  });
  world.on(triggerReached, ({ player, trigger }) => {
    const side = sideOf(world, player);
    if (trigger !== CAMPS[side].trigger || !isCarrying.find(player) || !isAlive(player) || isOnDuty(player)) {
      return;
    }
    deliver(world, player, side);
    refresh();
  });
  carrying(world);
}

function stockpiles(world: World): Stockpiles {
  return world.records.of(SILITHYST).get(SILITHUS.zone) ?? EMPTY;
}

/** A load that is lost in the zone, by whatever means, lies there for anyone to take. */
function carrying(world: World): void {
  world.on(auraBegan, ({ spell, bearer }) => {
    if (spell.id !== Spell.LOAD || !isPlayer(bearer)) return;
    isCarrying.set(bearer, true);
    holdPvpFlag(world, bearer, "silithyst", true);
  });
  world.on(auraEnded, ({ spell, bearer }) => {
    if (spell.id !== Spell.LOAD || !isPlayer(bearer)) return;
    const isDropped = isCarrying.find(bearer) && zoneOf(world, bearer) === SILITHUS.zone;
    isCarrying.set(bearer, false);
    holdPvpFlag(world, bearer, "silithyst", false);
    if (isDropped) triggerSpell(world, Spell.DROP, { caster: bearer, target: bearer });
  });
  world.on(leavingMap, (player) => unload(world, player));
  world.on(entityLeaving, (entity) => isPlayer(entity) && unload(world, entity));
  world.on(zoneEntered, (player) => zoneOf(world, player) === SILITHUS.zone || unload(world, player));
}

function unload(world: World, player: Player): void {
  removeAuras(world, player, ({ spell }) => spell.id === Spell.LOAD);
}

function deliver(world: World, player: Player, side: Side): void {
  const before = stockpiles(world), loads = before[side] + 1, isFull = loads >= GOAL.loads;
  world.records.of(SILITHYST).set(
    SILITHUS.zone,
    isFull ? { ...EMPTY, favoured: side } : { ...before, [side]: loads },
  );
  if (isFull) {
    announce(world, SILITHUS, `${nameOfSide(side)} has brought in ${GOAL.loads} loads of silithyst.`);
  }
  isCarrying.set(player, false);
  unload(world, player);
  triggerSpell(world, Spell.TRACES, { caster: player, target: player });
  giveKillCredit(world, player, CAMPS[side].credit);
  addBonusHonor(world, player, REWARD.honor);
  addReputation(world, player, REWARD.faction, REWARD.reputation);
  // In one commit with the count, so that a crash keeps both or neither.
  world.saving.hurry(player);
}
