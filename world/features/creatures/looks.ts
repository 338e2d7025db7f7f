/** How a creature is drawn, and whose side it is on. */
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectField, UnitField } from "../../protocol/fields.ts";
import {
  SMSG_SPLINE_MOVE_SET_HOVER,
  SMSG_SPLINE_MOVE_UNSET_HOVER,
} from "../../protocol/messages/movement.ts";
import { MoveFlag } from "../../protocol/movement_info.ts";
import { addAura } from "../../rules/auras/auras.ts";
import { bearsSpell } from "../../rules/auras/state.ts";
import { setPosture } from "../../rules/posture.ts";
import { baseStats, recomputeStats } from "../../rules/stats/stats.ts";
import { spawnIdOf } from "../spawns/api.ts";

import { creatureState } from "./state.ts";

export const FactionChange = { ENDS_WITH_FIGHT: 0x2, ENDS_AT_HOME: 0x4 } as const;

/** Bits of a faction change, each with the unit flag that is lifted while it lasts. */
const LIFTED_FLAGS = [
  [0x8, UnitFlag.NOT_ATTACKABLE],
  [0x10, UnitFlag.IMMUNE_TO_PLAYERS],
  [0x20, UnitFlag.IMMUNE_TO_CREATURES],
  [0x80, UnitFlag.NOT_SELECTABLE],
] as const;
const HANDS = [0, 1, 2];
const UNKNOWN_MODEL = { boundingRadius: 0.389, combatReach: 1.5, gender: 2 };

/** A display of the entry's template; undefined where it has none. */
export function displayOf(world: World, entry: number): number | undefined {
  const template = world.content.creatures.get(entry);
  return template && world.random.pick(template.displayIds);
}

/** 0 is its own shape. */
export function setDisplay(world: World, { fields }: Unit, displayId: number): void {
  const shown = displayId || fields.get(UnitField.NATIVE_DISPLAY_ID), scale = fields.float(ObjectField.SCALE);
  const model = world.content.creatureModels.get(shown) ?? UNKNOWN_MODEL;
  fields.set(UnitField.DISPLAY_ID, shown);
  fields.setByte(UnitField.BYTES_0, 2, model.gender);
  fields.setFloat(UnitField.BOUNDING_RADIUS, scale * model.boundingRadius);
  fields.setFloat(UnitField.COMBAT_REACH, scale * model.combatReach);
}

/** 0 dismounts. */
export function setMount({ fields }: Unit, displayId: number): void {
  fields.set(UnitField.MOUNT_DISPLAY_ID, displayId);
}

export function setHover(world: World, creature: Unit, isOn: boolean): void {
  const { guid, motion } = creature;
  const others = motion.info.flags & ~MoveFlag.HOVERING;
  motion.info = { ...motion.info, flags: isOn ? others | MoveFlag.HOVERING : others };
  world.broadcast(creature, isOn ? SMSG_SPLINE_MOVE_SET_HOVER : SMSG_SPLINE_MOVE_UNSET_HOVER, { guid });
}

export function setSheath({ fields }: Unit, sheath: number): void {
  fields.setByte(UnitField.BYTES_2, 0, sheath);
}

/** An item for each hand, by default its own. 0 empties the hand, and -1 leaves it. */
export function equip(world: World, unit: Unit, items?: readonly number[]): void {
  const { template, variant } = creatureState.of(unit),
    entries = items ?? variant?.equipment ?? template.equipment;
  for (const hand of HANDS) {
    if (entries[hand] < 0) continue;
    const item = world.content.items.get(entries[hand]);
    unit.fields.set(UnitField.HELD_DISPLAYS + hand, item?.displayId ?? 0);
    unit.fields.setBytes(
      UnitField.HELD_ITEMS + 2 * hand,
      item ? [item.class, item.subclass, item.material, item.inventoryType, item.sheath] : [0, 0, 0, 0, 0],
    );
  }
  if (baseStats.find(unit)) recomputeStats(world, unit);
}

/** 0 is its own faction. `change` has `FactionChange` bits. */
export function setFaction(unit: Unit, factionTemplate: number, change: number = 0): void {
  const creature = creatureState.of(unit), { template, variant } = creature;
  for (const [bit, flag] of LIFTED_FLAGS) {
    if (factionTemplate && change & bit) unit.fields.setFlag(UnitField.FLAGS, flag, false);
    else if (creature.factionChange & bit && template.unitFlags & flag) {
      unit.fields.setFlag(UnitField.FLAGS, flag, true);
    }
  }
  creature.factionChange = factionTemplate && change;
  unit.fields.set(
    UnitField.FACTION_TEMPLATE,
    factionTemplate || (variant?.factionTemplate ?? template.factionTemplate),
  );
}

/** Takes up the mount, posture, emote and auras that it has at peace. */
export function applyAddon(world: World, unit: Unit): void {
  const { spawnAddons, templateAddons, spells } = world.content;
  const addon = spawnAddons.get(spawnIdOf(unit)) ?? templateAddons.get(unit.entry);
  if (!addon) return;
  setMount(unit, addon.mount);
  setPosture(world, unit, addon.standState);
  setSheath(unit, addon.sheath);
  unit.fields.set(UnitField.EMOTE_STATE, addon.emote);
  for (const id of addon.auras) {
    const spell = spells.get(id);
    if (!spell) {
      world.countUnsupported(`addon of creature ${unit.entry}, which names the missing spell ${id}`);
    } else if (!bearsSpell(unit, id)) addAura(world, unit, { spell, caster: unit });
  }
}
