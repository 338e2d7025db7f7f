/** A beast's food and happiness, and the levels of every pet. */
import { Power, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { HAPPINESS_PER_MOOD } from "../../protocol/messages/pets.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { Plan } from "../../rules/inventory/plan.ts";
import type { Position } from "../../rules/inventory/positions.ts";
import { findOwned, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { ratesOf } from "../../rules/rates.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import type { Cast, Hit } from "../../rules/spells/state.ts";
import { addPower, restoreVitals } from "../../rules/vitals.ts";
import { creatureKilled, templateOf } from "../creatures/api.ts";
import { killExperience, levelledUp } from "../progress/api.ts";
import { petAppeared } from "./body.ts";
import { addPetEffects } from "./effects.ts";
import { experienceToLevel, moodOf, setFigures, shape, showRecord } from "./figures.ts";
import { asPresentPet, type Pet, type Present, presentPetOf } from "./kennel.ts";
import { changeLoyalty, rewardLoyalty } from "./loyalty.ts";

const HAPPINESS_FADES_MS = 7500;
/** Halved, in whole numbers, for each level of loyalty. */
const FADING = { perMinute: 140, inEachFade: 125, inCombat: 1.5 };
const LOYALTY_CHANGES_MS = 12_000;
/** By `Mood`. */
const LOYALTY_CHANGES = [-20, 10, 20];
/** The happiness of each bite, by how many levels the food may lie below the pet. */
const MEALS = [{ levels: 5, happiness: 35_000 }, { levels: 10, happiness: 17_000 }, {
  levels: 14,
  happiness: 8000,
}];
const MOOD_CHECK_MS = 500;

export function care(world: World): void {
  addPetEffects(world, {
    [SpellEffectType.FEED_PET]: {
      check: (owner, cast) => checkFeeding(world, owner, cast),
      take: (owner, hit, _amount, effect) => feed(world, owner, hit, effect),
    },
  });
  world.on(petAppeared, (present) => present.pet.kind === "beast" && startMoods(world, present));
  world.on(
    unitDied,
    ({ victim }) => asPresentPet(victim) && addPower(victim, Power.HAPPINESS, -HAPPINESS_PER_MOOD),
  );
  world.on(creatureKilled, ({ creature, template, sharers }) => {
    const allLevels = sharers.reduce((sum, player) => sum + levelOf(player), 0);
    for (const player of sharers) {
      const present = presentPetOf(player);
      if (present?.pet.kind !== "beast" || !isAlive(present.unit)) continue;
      const worth = killExperience(
        present.pet.level,
        levelOf(creature),
        template,
        ratesOf(world).killExperience,
      );
      earn(world, present, Math.round(worth * levelOf(player) / allLevels));
    }
  });
  world.on(levelledUp, (player) => {
    const present = presentPetOf(player);
    if (present?.pet.kind === "demon" && isAlive(present.unit)) growTo(world, present, levelOf(player));
  });
}

function startMoods(world: World, present: Present): void {
  const { unit, pet } = present;
  const whileAlive = (ms: number, action: () => void): Timer =>
    world.every(ms, unit, () => isAlive(unit) && action());
  whileAlive(HAPPINESS_FADES_MS, () => {
    const loss = (FADING.perMinute >> pet.loyalty.level) * FADING.inEachFade;
    addPower(unit, Power.HAPPINESS, -loss * (isInCombat(unit) ? FADING.inCombat : 1));
  });
  whileAlive(LOYALTY_CHANGES_MS, () => changeLoyalty(world, present, LOYALTY_CHANGES[moodOf(unit)]));
  let mood = moodOf(unit);
  whileAlive(MOOD_CHECK_MS, () => {
    if (moodOf(unit) !== mood) setFigures(world, present);
    mood = moodOf(unit);
  });
}

function foodIn(
  world: World,
  owner: Player,
  { itemTarget = NO_GUID }: Cast,
): { position: Position; food: ItemTemplate } | undefined {
  const items = itemsOf.of(owner);
  const position = findOwned(items, itemTarget);
  if (position === undefined || !new Plan(world, owner).storage().includes(position)) return undefined;
  return { position, food: templateOfItem(world, items.get(position)!) };
}

function happinessFrom(food: ItemTemplate, { level }: Pet): number {
  return MEALS.find(({ levels }) => level <= food.itemLevel + levels)?.happiness ?? 0;
}

function checkFeeding(world: World, owner: Player, cast: Cast): number | undefined {
  const food = foodIn(world, owner, cast)?.food;
  const present = presentPetOf(owner);
  if (!food) return CastFailure.BAD_TARGETS;
  if (present?.pet.kind !== "beast") return CastFailure.NO_PET;
  if (!isAlive(present.unit)) return CastFailure.TARGETS_DEAD;
  const diet = world.content.creatureFamilies.get(templateOf(present.unit)!.family)?.foodMask ?? 0;
  if (!food.foodType || !(diet & 1 << food.foodType - 1)) return CastFailure.WRONG_PET_FOOD;
  if (happinessFrom(food, present.pet) === 0) return CastFailure.FOOD_LOWLEVEL;
  return isInCombat(present.unit) ? CastFailure.AFFECTING_COMBAT : undefined;
}

function feed(world: World, owner: Player, hit: Hit, effect: SpellEffect): void {
  if (checkFeeding(world, owner, hit) !== undefined) return;
  const { position, food } = foodIn(world, owner, hit)!;
  const { unit, pet } = presentPetOf(owner)!;
  transfer(world, owner, (plan) => {
    plan.lift(position, 1);
    return InventoryResult.OK;
  });
  triggerSpell(world, effect.triggerSpell, {
    caster: owner,
    target: unit,
    amounts: [happinessFrom(food, pet)],
  });
}

/** A beast earns nothing towards a level above its owner's, but its loyalty still grows. */
function earn(world: World, present: Present, amount: number): void {
  const { owner, pet } = present;
  if (amount <= 0) return;
  const levelBefore = pet.level;
  pet.experience += amount;
  while (pet.level < levelOf(owner) && pet.experience >= experienceToLevel(world.content, pet.level)) {
    pet.experience -= experienceToLevel(world.content, pet.level);
    pet.trainingPoints += pet.loyalty.level - 1;
    pet.level++;
  }
  if (pet.level >= levelOf(owner)) pet.experience = 0;
  if (pet.level > levelBefore) growTo(world, present, pet.level);
  rewardLoyalty(world, present, amount);
  showRecord(world, present);
}

function growTo(world: World, present: Present, level: number): void {
  present.pet.level = level;
  shape(world, present);
  setFigures(world, present);
  restoreVitals(present.unit, 1);
}
