/** Calling, dismissing and reviving a beast, and summoning a demon. */
import { SpellAttributeEx, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { TameFailure } from "../../protocol/messages/pets.ts";
import { minionOf, minionsOf } from "../../rules/ownership.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import type { Hit } from "../../rules/spells/state.ts";
import { maxHealthOf, setHealth } from "../../rules/vitals.ts";
import { displayOf, summonBySpell } from "../creatures/api.ts";
import { dismissPet, lastCalled, noteCondition, putAway } from "./body.ts";
import { addPetEffects, refuseWith } from "./effects.ts";
import { callPet } from "./keeping.ts";
import { beastOf, kennelOf, type Pet, presentPetOf } from "./kennel.ts";
import { placeAtHeel } from "./mind.ts";
import { inventName } from "./naming.ts";
import { newRepertoire } from "./repertoire.ts";
import { learnFirstSpells } from "./training.ts";

const E = SpellEffectType;
/** More than any health or mana. */
const FULL = 0x7fff_ffff;

export function petSummoning(world: World): void {
  // A creature's pet is no more than a guardian.
  addEffectKinds(world, {
    [E.SUMMON_PET]: (_, hit, _amount, { miscValue: entry }) => {
      const isThere = minionsOf(hit.caster).some((unit) => unit.entry === entry && isAlive(unit));
      if (!isThere) summonBySpell(world, hit, entry, placeAtHeel(hit.caster), "guardian");
    },
  });
  addPetEffects(world, {
    // With no entry, it calls the beast.
    [E.SUMMON_PET]: {
      check: (owner, { spell }, { miscValue: entry }) =>
        entry === 0 ? checkCall(world, owner) : checkRoom(owner, spell),
      take(owner: Player, { spell }: Hit, _amount: number, { miscValue: entry }: SpellEffect): void {
        const beast = beastOf(owner);
        if (entry !== 0) summonDemon(world, owner, entry, spell);
        else if (beast?.health) callPet(world, owner, beast);
      },
    },
    [E.DISMISS_PET]: {
      check: (owner) => presentPetOf(owner) ? undefined : CastFailure.NO_PET,
      take: (owner) => dismissPet(world, owner),
    },
    [E.SUMMON_DEAD_PET]: {
      check: (owner) => checkRevival(world, owner),
      take: (owner, _hit, percent) => revive(world, owner, percent),
    },
  });
}

/** It is nobody's until it is put in a kennel. */
export function newPet(
  world: World,
  own: Pick<Pet, "kind" | "entry" | "displayId" | "name" | "level" | "summonedBy">,
): Pet {
  return {
    ...own,
    number: world.nextNumber("pet"),
    namedAt: Math.floor(world.unixMs / 1000),
    isRenamed: false,
    stall: 0,
    experience: 0,
    health: FULL,
    power: FULL,
    happiness: 0,
    loyalty: { level: 1, points: 0, experienceToGo: 0 },
    trainingPoints: 0,
    repertoire: newRepertoire(),
    secrets: [],
    cooldowns: [],
    auras: [],
  };
}

/** Brings back a hunter's beast, or the demon that was last summoned, alive and whole. */
export function restorePet(world: World, owner: Player): void {
  const last = lastCalled.find(owner), pet = beastOf(owner) ?? (last?.kind === "demon" ? last : undefined);
  if (!pet) return;
  putAway(world, owner);
  callPet(world, owner, Object.assign(pet, { health: FULL }));
}

function checkRoom(owner: Player, spell?: Spell): number | undefined {
  if (minionOf(owner, "charmed")) return CastFailure.ALREADY_HAVE_CHARM;
  const replaces = spell && spell.attributesEx & SpellAttributeEx.DISMISSES_PET;
  return kennelOf.of(owner).called !== undefined && !replaces ? CastFailure.ALREADY_HAVE_SUMMON : undefined;
}

function checkCall(world: World, owner: Player): number | undefined {
  noteCondition(world, owner);
  const beast = beastOf(owner);
  if (!beast) return CastFailure.NO_PET;
  return beast.health === 0 ? refuseWith(world, owner, TameFailure.PET_DEAD) : checkRoom(owner);
}

function checkRevival(world: World, owner: Player): number | undefined {
  noteCondition(world, owner);
  const beast = beastOf(owner);
  if (!beast) return CastFailure.NO_PET;
  return checkRoom(owner) ??
    (beast.health > 0 ? refuseWith(world, owner, TameFailure.PET_NOT_DEAD) : undefined);
}

function revive(world: World, owner: Player, percent: number): void {
  const beast = beastOf(owner);
  if (beast?.health !== 0) return;
  putAway(world, owner);
  beast.health = 1;
  const unit = callPet(world, owner, beast)?.unit;
  if (unit) setHealth(unit, Math.max(1, maxHealthOf(unit) * percent / 100));
}

/** Each kind of demon is always the same one, which keeps its name and what it has learnt. */
function summonDemon(world: World, owner: Player, entry: number, spell: Spell): void {
  const displayId = displayOf(world, entry);
  if (displayId === undefined) return world.countUnsupported(`pet ${entry}, which is missing`);
  const { pets } = kennelOf.of(owner);
  let demon = pets.find((pet) => pet.kind === "demon" && pet.entry === entry);
  if (!demon) {
    const name = inventName(world, entry);
    demon = newPet(world, {
      kind: "demon",
      entry,
      displayId,
      name,
      level: levelOf(owner),
      summonedBy: spell.id,
    });
    learnFirstSpells(world, owner, demon);
    pets.push(demon);
  }
  putAway(world, owner);
  callPet(world, owner, Object.assign(demon, { health: FULL, power: FULL, auras: [], summonedBy: spell.id }));
}
