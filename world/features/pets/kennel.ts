/** A player's pets as they are saved. While one is in the world, its record is kept up to date from it. */
import type { Content } from "../../../data/content/content.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { type PartFormat, readPart } from "../../kernel/parts.ts";
import type { SavedParts } from "../../kernel/saved.ts";
import type { ListedCharacter } from "../../protocol/messages/characters.ts";
import { minionOf, ownerOf } from "../../rules/ownership.ts";
import { type Cooldown, COOLDOWN_SHAPE } from "../../rules/spells/cooldowns.ts";
import { AURA_SHAPE, type SavedAura } from "../spellbook/api.ts";
import type { Repertoire } from "./repertoire.ts";

export interface Loyalty {
  /** From 1 to 6. */
  level: number;
  points: number;
  /** What it must still earn before its next level of loyalty. */
  experienceToGo: number;
}

export interface Pet {
  readonly number: number;
  readonly kind: "beast" | "demon";
  readonly entry: number;
  readonly displayId: number;
  name: string;
  /** In seconds since 1970. Clients ask for the name again when it changes. */
  namedAt: number;
  isRenamed: boolean;
  summonedBy: number;
  /** Its slot in the stable, from 1; 0 while it goes with its owner. */
  stall: number;
  level: number;
  experience: number;
  /** 0 is dead. */
  health: number;
  power: number;
  happiness: number;
  readonly loyalty: Loyalty;
  /** Below zero where it knew more when it was tamed than it had earned. */
  trainingPoints: number;
  repertoire: Repertoire;
  /** Spells that its owner may pick up by watching it, each with the spell that teaches it to others. */
  secrets: { readonly spell: number; readonly lesson: number }[];
  lastUnlearning?: { readonly cost: number; readonly at: number };
  cooldowns: Cooldown[];
  auras: SavedAura[];
}

export interface Kennel {
  pets: Pet[];
  /** The number of the pet that is called. It is in the world whenever its owner is there on foot. */
  called?: number;
  stableSlots: number;
}

export const PETS: PartFormat<Kennel> = {
  name: "pets",
  version: 1,
  shape: {
    pets: [{
      number: Number,
      kind: String,
      entry: Number,
      displayId: Number,
      name: String,
      namedAt: Number,
      isRenamed: Boolean,
      summonedBy: Number,
      stall: Number,
      level: Number,
      experience: Number,
      health: Number,
      power: Number,
      happiness: Number,
      loyalty: { level: Number, points: Number, experienceToGo: Number },
      trainingPoints: Number,
      repertoire: {
        stance: Number,
        spells: [{ id: Number, isAuto: Boolean }],
        buttons: [{ kind: Number, action: Number }],
      },
      secrets: [{ spell: Number, lesson: Number }],
      "lastUnlearning?": { cost: Number, at: Number },
      cooldowns: [COOLDOWN_SHAPE],
      auras: [AURA_SHAPE],
    }],
    "called?": Number,
    stableSlots: Number,
  },
};

export const kennelOf = new Component<Kennel>();
/** On a pet that is in the world. */
export const recordOf = new Component<Pet>();

/** A pet that is in the world. */
export interface Present {
  readonly owner: Player;
  readonly unit: Unit;
  readonly pet: Pet;
}

export function presentPetOf(owner: Player): Present | undefined {
  const unit = minionOf(owner, "pet");
  return unit && { owner, unit, pet: recordOf.of(unit) };
}

export function asPresentPet(unit: Unit): Present | undefined {
  const owner = recordOf.find(unit) && ownerOf(unit);
  return owner && isPlayer(owner) ? { owner, unit, pet: recordOf.of(unit) } : undefined;
}

export function calledPetIn({ pets, called }: Kennel): Pet | undefined {
  return pets.find(({ number }) => number === called);
}

/** The beast that goes with the player, whether it is called, dismissed or dead. */
export function beastOf(player: Player): Pet | undefined {
  return kennelOf.of(player).pets.find(({ kind, stall }) => kind === "beast" && stall === 0);
}

/** What the character list shows beside its owner. */
export function listedPet(content: Content, parts: SavedParts): ListedCharacter["pet"] {
  const kennel = readPart(PETS, parts);
  const pet = kennel && calledPetIn(kennel);
  const template = pet && content.creatures.get(pet.entry);
  if (!pet || !template) return { displayId: 0, level: 0, family: 0 };
  return { displayId: pet.displayId, level: pet.level, family: template.family };
}
