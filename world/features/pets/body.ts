/** A pet coming into the world from its record, and going back into it. */
import { AuraType, Power } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { type Point, pointOf } from "../../../lib/geometry.ts";
import { Component, Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { levelOf, powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { HighGuid, makeGuid, NO_GUID } from "../../protocol/guid.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { minionOf, setOwner } from "../../rules/ownership.ts";
import { cooldownsOf, runningCooldowns } from "../../rules/spells/cooldowns.ts";
import { isPassive } from "../../rules/spells/traits.ts";
import { healthOf, powerOf, setHealth, setPower } from "../../rules/vitals.ts";
import { conductOf, makeCreature, STANDING, templateOf } from "../creatures/api.ts";
import { aurasToSave, restoreAuras } from "../spellbook/api.ts";
import { releaseCommand, takeCommand } from "./command.ts";
import { setFigures, shape, showRecord } from "./figures.ts";
import { kennelOf, type Pet, type Present, presentPetOf, recordOf } from "./kennel.ts";
import { spellsIn } from "./repertoire.ts";

/** Has its buffs drawn as buffs, and lets others cast helpful spells on it. */
const SUPPORTABLE_WITH_AURAS = 0x38;
const DEMON_CORPSE_MS = 5000;
/** A guid has this many values for the pet's number, and as many for its own. */
const GUID_PART = 0x100_0000;

/** A pet has come into the world, and is ready for orders. */
export const petAppeared = new GameEvent<Present>();

/** On a player: the pet that was last in the world. */
export const lastCalled = new Component<Pet>();

const numbering = new Resource(() => ({ last: 0 }));

/** Undefined where the content no longer has its kind. Its record is kept all the same. */
export function embody(world: World, owner: Player, pet: Pet, place: Point): Present | undefined {
  const number = ++numbering.of(world).last % GUID_PART;
  const pose = { ...pointOf(place), orientation: owner.orientation };
  const unit = makeCreature(world, {
    entry: pet.entry,
    guid: makeGuid(HighGuid.PET, number, pet.number % GUID_PART),
    origin: pose,
    routine: STANDING,
    variant: undefined,
    summoning: {
      summoner: owner,
      brood: new Set(),
      idleMs: undefined,
      corpseMs: pet.kind === "demon" ? DEMON_CORPSE_MS : undefined,
    },
  });
  if (!unit) return void world.countUnsupported(`pet ${pet.entry}, which is missing`);
  const present = { owner, unit, pet };
  unit.map = owner.map;
  unit.owner = owner;
  conductOf(unit).cannotDie = false;
  recordOf.set(unit, pet);
  lastCalled.set(owner, pet);
  for (const field of [UnitField.FLAGS, UnitField.NPC_FLAGS]) unit.fields.set(field, 0);
  unit.fields.setByte(UnitField.BYTES_2, 1, SUPPORTABLE_WITH_AURAS);
  unit.fields.set(UnitField.CREATED_BY_SPELL, pet.summonedBy);
  setOwner(unit, owner, "pet");
  restoreCondition(world, present);
  world.place(unit, owner.map, pose, true);
  owner.fields.setGuid(UnitField.PET, unit.guid);
  takeCommand(world, unit, {
    commander: owner,
    repertoire: pet.repertoire,
    // A hunter has a spell for it.
    dismiss: () => pet.kind === "demon" && dismissPet(world, owner),
  });
  return world.emit(petAppeared, present);
}

/** Its own passive spells, and those of its family. */
export function applyPassives(world: World, { unit, pet }: Present): void {
  const all = [
    ...spellsIn(world.content, pet.repertoire),
    ...familyTraitsOf(world, templateOf(unit)!.family),
  ];
  for (const spell of all.filter(isPassive)) addAura(world, unit, { spell, caster: unit });
}

export function noteCondition(world: World, owner: Player): void {
  const present = presentPetOf(owner);
  if (!present) return;
  const { unit, pet } = present;
  pet.health = healthOf(unit);
  pet.power = powerOf(unit, powerTypeOf(unit));
  pet.happiness = powerOf(unit, Power.HAPPINESS);
  pet.cooldowns = runningCooldowns(world, unit);
  pet.auras = aurasToSave(world, unit);
}

/** It leaves the world. If it is still called, it comes back as soon as it can. */
export function putAway(world: World, owner: Player): void {
  const unit = minionOf(owner, "pet");
  if (unit) world.remove(unit);
}

/** It leaves until it is called again. */
export function dismissPet(world: World, owner: Player): void {
  putAway(world, owner);
  kennelOf.of(owner).called = undefined;
}

/** It leaves for good. */
export function losePet(world: World, owner: Player, pet: Pet): void {
  const kennel = kennelOf.of(owner);
  if (kennel.called === pet.number) dismissPet(world, owner);
  kennel.pets = kennel.pets.filter((each) => each !== pet);
}

/** However it came to leave. */
export function noteLeaving(world: World, { owner, unit }: Present): void {
  removeAuras(
    world,
    unit,
    ({ effects }) => effects.some(({ effect }) => effect.aura === AuraType.MOD_POSSESS_PET),
  );
  noteCondition(world, owner);
  owner.fields.setGuid(UnitField.PET, NO_GUID);
  removeAuras(world, owner, ({ caster, endsAt }) => caster === unit && endsAt === Infinity);
  releaseCommand(world, unit);
}

function restoreCondition(world: World, present: Present): void {
  const { owner, unit, pet } = present;
  pet.level = pet.kind === "demon" ? levelOf(owner) : Math.min(pet.level, levelOf(owner));
  shape(world, present);
  setPower(unit, Power.HAPPINESS, pet.happiness);
  setFigures(world, present);
  showRecord(world, present);
  applyPassives(world, present);
  restoreAuras(world, unit, pet.auras);
  cooldownsOf.set(unit, pet.cooldowns);
  setHealth(unit, pet.health);
  setPower(unit, powerTypeOf(unit), pet.power);
}

const familyTraits = new Resource(() => new Map<number, Spell[]>());
/** How the table marks a spell that comes with its skill. */
const COMES_WITH_SKILL = 2;

function familyTraitsOf(world: World, family: number): Spell[] {
  const { creatureFamilies, skillAbilities, spells } = world.content;
  const skills = creatureFamilies.get(family)?.skills ?? [];
  return familyTraits.of(world).getOrInsertComputed(family, () =>
    [...skillAbilities.values()]
      .filter(({ skill, acquireMethod }) => skills.includes(skill) && acquireMethod === COMES_WITH_SKILL)
      .flatMap(({ spell }) => spells.get(spell) ?? []));
}
