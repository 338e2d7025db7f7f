/** Being flagged for where one is: the enemy's land, a battleground or an arena. */
import { AreaFlag, isUnsafeFor } from "../../../data/client/territory.ts";
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import { Team } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { lookingAround } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { addQuarrel, isFreeForAll } from "../../rules/combat/pvp.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { playerPut } from "../../rules/motion/orders.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { areGrouped } from "../../rules/parties.ts";
import { isBattleground, teamOf, zoneOf } from "../../rules/places.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { zoneEntered } from "../characters/api.ts";
import { flightBegan } from "../flights/api.ts";
import { holdPvpFlag } from "./flags.ts";

/** The tick of its last teleport, or how it is travelling. */
const journeys = new Component<number | "between maps" | "flight">();

export function territories(world: World): void {
  world.on(zoneEntered, (player) => {
    holdPvpFlag(world, player, "land", isOnUnsafeLand(world, player));
    const journey = journeys.find(player);
    if (journey === world.now || journey === "between maps") welcome(world, player);
  });
  world.on(leavingMap, (player) => journeys.set(player, "between maps"));
  world.on(flightBegan, (player) => journeys.set(player, "flight"));
  world.on(playerPut, (player) => {
    if (player.session.isBetweenMaps || isInFlight(player)) return;
    if (journeys.find(player) === "flight") welcome(world, player);
    else journeys.set(player, world.now);
  });
  arenas(world);
}

function isOnUnsafeLand(world: World, player: Player): boolean {
  if (isBattleground(world, player.map.id)) return true;
  const zone = world.content.areas.get(zoneOf(world, player));
  const side = teamOf(world, player) === Team.HORDE ? "horde" : "alliance";
  return zone !== undefined && isUnsafeFor(zone, side, world.settings.isPvpRealm ?? false);
}

/** Whoever has just been set down among enemies is worth no honor for a moment. */
function welcome(world: World, player: Player): void {
  journeys.set(player, undefined);
  if (!world.content.spells.has(KnownSpell.HONORLESS_TARGET) || !isOnUnsafeLand(world, player)) return;
  // By then its client knows of itself again.
  world.after(0, player, () => {
    if (world.isPlaced(player)) {
      triggerSpell(world, KnownSpell.HONORLESS_TARGET, { caster: player, target: player });
    }
  });
}

function arenas(world: World): void {
  const rings = new Set(
    world.content.areas.values().filter(({ flags }) => flags & AreaFlag.ARENA).map(({ id }) => id),
  );
  if (rings.size === 0) return;
  addQuarrel(world, (one, other) => isFreeForAll(one) && isFreeForAll(other) && !areGrouped(one, other));
  world.on(lookingAround, (player) => {
    const isInside = rings.has(player.map.geography.areaAt(player)) && !isOnDuty(player);
    player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.FREE_FOR_ALL, isInside);
  });
}
