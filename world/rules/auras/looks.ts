/** Auras that change how a unit looks, what it rides, how it moves and what its map shows. */
import {
  AuraInterrupt,
  AuraType,
  Mechanic,
  Power,
  SpellAttributeEx2,
} from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Team } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { entering, GameEvent } from "../../kernel/events.ts";
import { classOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectField, PlayerField, UnitField } from "../../protocol/fields.ts";
import { setGait } from "../motion/orders.ts";
import { teamOf } from "../places.ts";
import { markersOn, scriptOf } from "../spells/scripts.ts";
import { hasMechanic } from "../spells/traits.ts";
import { Form, formOf, showForm } from "../stats/base.ts";
import { powerOf, setPower } from "../vitals.ts";
import { addAura, interruptAuras, removeAuras } from "./auras.ts";
import { addShownKinds, auraKinds } from "./kinds.ts";
import { auraEffects, auraMultiplier, hasAura } from "./state.ts";

const A = AuraType;

interface Shape {
  /** For the Alliance, and for the Horde where that differs. */
  readonly displayIds?: readonly number[];
  readonly power?: number;
  /** Passive spells that come with it. */
  readonly boosts: readonly number[];
}

const SHAPES: Readonly<Record<number, Shape>> = {
  [Form.CAT]: { displayIds: [892, 8571], power: Power.ENERGY, boosts: [3025] },
  [Form.TREE]: { displayIds: [864], boosts: [5420] },
  [Form.TRAVEL]: { displayIds: [632], boosts: [5419] },
  [Form.AQUATIC]: { displayIds: [2428], boosts: [5421] },
  [Form.BEAR]: { displayIds: [2281, 2289], power: Power.RAGE, boosts: [1178, 21178] },
  [Form.DIRE_BEAR]: { displayIds: [2281, 2289], power: Power.RAGE, boosts: [9635, 21178] },
  [Form.GHOST_WOLF]: { displayIds: [4613], boosts: [] },
  [Form.BATTLE]: { power: Power.RAGE, boosts: [21156] },
  [Form.DEFENSIVE]: { power: Power.RAGE, boosts: [7376] },
  [Form.BERSERKER]: { power: Power.RAGE, boosts: [7381] },
  [Form.MOONKIN]: { displayIds: [15374, 15375], boosts: [24905] },
  [Form.SPIRIT_OF_REDEMPTION]: { displayIds: [16031], boosts: [27792, 27795] },
};
const POWER_BYTE = 3;
const MIN_SCALE = 0.1;

export const formChanged = new GameEvent<Unit>();
const plainScale = new Component<number>();

export function looks(world: World): void {
  addShownKinds(world, [A.TRANSFORM], refreshDisplay);
  addShownKinds(
    world,
    [A.MOD_SCALE],
    (_, unit) => setPlainScale(unit, plainScale.find(unit) ?? unit.fields.float(ObjectField.SCALE)),
  );
  addShownKinds(world, [A.MOUNTED], (_, unit) => {
    unit.fields.set(UnitField.MOUNT_DISPLAY_ID, displayNamedBy(world, unit, A.MOUNTED) ?? 0);
    if (hasAura(unit, A.MOUNTED)) interruptAuras(world, unit, AuraInterrupt.MOUNTING);
  });
  addShownKinds(world, [A.TRACK_CREATURES, A.TRACK_RESOURCES], (_, unit) => {
    const maskOf = (type: number): number =>
      auraEffects(unit, type).reduce((mask, { effect }) => mask | 1 << effect.miscValue - 1, 0);
    if (!isPlayer(unit)) return;
    unit.fields.set(PlayerField.TRACKED_CREATURES, maskOf(A.TRACK_CREATURES));
    unit.fields.set(PlayerField.TRACKED_RESOURCES, maskOf(A.TRACK_RESOURCES));
  });
  auraKinds.of(world).set(A.MOD_SHAPESHIFT, {
    apply: (_, { aura, effect }) => takeForm(world, aura.bearer, effect.miscValue, aura.spell),
    remove: (_, { aura }) => takeForm(world, aura.bearer, 0, aura.spell),
  });
  gaits(world);
}

/** Its size before auras. */
export function setPlainScale(unit: Unit, scale: number): void {
  plainScale.set(unit, scale);
  unit.fields.setFloat(ObjectField.SCALE, Math.max(MIN_SCALE, scale * auraMultiplier(unit, A.MOD_SCALE)));
}

function gaits(world: World): void {
  for (
    const [type, gait] of [[A.WATER_WALK, "waterWalk"], [A.FEATHER_FALL, "featherFall"], [
      A.HOVER,
      "hover",
    ]] as const
  ) {
    addShownKinds(
      world,
      [type],
      (_, unit) => isPlayer(unit) && world.isPlaced(unit) && setGait(world, unit, gait, hasAura(unit, type)),
    );
    world.on(entering.shown, (player) => hasAura(player, type) && setGait(world, player, gait, true));
  }
}

function takeForm(world: World, unit: Unit, form: number, by: Spell): void {
  const left = SHAPES[formOf(unit)], shape = SHAPES[form];
  showForm(unit, form);
  removeAuras(
    world,
    unit,
    ({ spell, caster }) =>
      left?.boosts.includes(spell.id) || (caster === unit && spell !== by && isBoundToOtherForm(spell, form)),
  );
  if (isPlayer(unit)) {
    const power = shape?.power ?? world.content.classes.get(classOf(unit))!.powerType;
    unit.fields.setByte(UnitField.BYTES_0, POWER_BYTE, power);
    if (shape?.power !== undefined) {
      setPower(unit, power, Math.min(powerOf(unit, power), keptPower(world, unit)));
    }
  }
  if (form !== 0) interruptAuras(world, unit, AuraInterrupt.SHAPESHIFTING, by);
  if (shape?.displayIds && form !== Form.GHOST_WOLF) {
    removeAuras(
      world,
      unit,
      ({ spell }) => hasMechanic(spell, Mechanic.ROOT) || hasMechanic(spell, Mechanic.SNARE),
    );
  }
  for (const spell of shape?.boosts.flatMap((id) => world.content.spells.get(id) ?? []) ?? []) {
    addAura(world, unit, { spell, caster: unit, isKept: false });
  }
  refreshDisplay(world, unit);
  world.emit(formChanged, unit);
}

function keptPower(world: World, unit: Unit): number {
  return markersOn(unit).reduce(
    (sum, each) => sum + (scriptOf(world, each.aura.spell).keptPower?.(each) ?? 0),
    0,
  );
}

/** Whether the spell works only in forms, of which this is none. */
export function isBoundToOtherForm(spell: Spell, form: number): boolean {
  return spell.stances !== 0 && !(form > 0 && spell.stances & 1 << form - 1) &&
    !(spell.attributesEx2 & SpellAttributeEx2.CASTABLE_UNSHIFTED);
}

export function refreshDisplay(world: World, unit: Unit): void {
  const displayIds = SHAPES[formOf(unit)]?.displayIds,
    isHorde = isPlayer(unit) && teamOf(world, unit) === Team.HORDE;
  const shaped = isHorde ? displayIds?.at(-1) : displayIds?.[0];
  unit.fields.set(
    UnitField.DISPLAY_ID,
    displayNamedBy(world, unit, A.TRANSFORM) ?? shaped ?? unit.fields.get(UnitField.NATIVE_DISPLAY_ID),
  );
}

/** That of the creature which the newest such aura names. */
function displayNamedBy(world: World, unit: Unit, type: number): number | undefined {
  return world.content.creatures.get(auraEffects(unit, type).at(-1)?.effect.miscValue ?? 0)?.displayIds[0];
}
