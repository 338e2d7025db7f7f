/** Hunters' beasts and warlocks' demons. */
import type { Saved } from "../../../world/kernel/parts.ts";
import { PET_BAR_BUTTONS, PetButtonKind } from "../../../world/protocol/messages/pets.ts";
import { newRepertoire, PETS } from "../../../world/saved_formats.ts";
import type { Row } from "../dump.ts";
import { type Move, type Part, part, type Traveller } from "../move.ts";
import { aurasIn } from "./auras.ts";

type Pet = Saved<typeof PETS>["pets"][number];

/** By `PetType`. Guardians and companions are not kept past a logout. */
const KINDS = ["demon", "beast"] as const;
/** Any higher slot is that of a pet which is dismissed. */
const Slot = { CALLED: 0, LAST_STALL: 2 } as const;

export function petsOf(move: Move, { oldId, row: owner, name }: Traveller): Part {
  const rows = move.dump.where("character_pet", "owner", oldId).filter((row) => {
    if (row.number("PetType") < KINDS.length) return true;
    move.leftBehind.add("Guardians and companions that were out", name);
  });
  const pets = rows.map((row) => petOf(move, row));
  const called = pets.find(({ health }, index) => health > 0 && rows[index].number("slot") === Slot.CALLED);
  move.counts.pets += pets.length;
  return part(PETS, { pets, called: called?.number, stableSlots: owner.number("stable_slots") });
}

function petOf(move: Move, row: Row): Pet {
  const oldId = row.number("id"), slot = row.number("slot"), cost = row.number("resettalents_cost");
  const rowsOf = (table: string): readonly Row[] => move.dump.where(table, "guid", oldId);
  const buttons = pairsIn(row.numbers("abdata")).map(([kind, action]) => ({ kind, action }));
  move.uses.creatures.add(row.number("entry"));
  return {
    number: move.counters.pet.of(oldId),
    kind: KINDS[row.number("PetType")],
    entry: row.number("entry"),
    displayId: row.number("modelid"),
    name: row.text("name"),
    namedAt: row.number("savetime"),
    isRenamed: row.number("renamed") > 0,
    summonedBy: row.number("CreatedBySpell"),
    stall: slot <= Slot.LAST_STALL ? slot : 0,
    level: Math.max(1, row.number("level")),
    experience: row.number("exp"),
    health: row.number("curhealth"),
    power: row.number("curmana"),
    happiness: row.number("curhappiness"),
    loyalty: {
      level: Math.max(1, row.number("loyalty")),
      points: row.number("loyaltypoints"),
      experienceToGo: row.number("xpForNextLoyalty"),
    },
    trainingPoints: row.number("trainpoint"),
    repertoire: {
      stance: row.number("Reactstate"),
      spells: rowsOf("pet_spell").map((spell) => ({
        id: spell.number("spell"),
        isAuto: spell.number("active") === PetButtonKind.AUTOCAST_ON,
      })),
      buttons: buttons.length === PET_BAR_BUTTONS ? buttons : newRepertoire().buttons,
    },
    secrets: pairsIn(row.numbers("teachspelldata")).filter(([spell]) => spell).map(([spell, lesson]) => ({
      spell,
      lesson,
    })),
    lastUnlearning: cost ? { cost, at: row.unixMs("resettalents_time") } : undefined,
    cooldowns: rowsOf("pet_spell_cooldown").map((cooldown) => (
      {
        spell: cooldown.number("spell"),
        item: 0,
        category: 0,
        endsAt: cooldown.unixMs("time"),
        categoryEndsAt: 0,
      }
    )),
    auras: aurasIn(rowsOf("pet_aura")),
  };
}

function pairsIn(numbers: readonly number[]): [number, number][] {
  return Array.from({ length: numbers.length >> 1 }, (_, pair) => [numbers[2 * pair], numbers[2 * pair + 1]]);
}
