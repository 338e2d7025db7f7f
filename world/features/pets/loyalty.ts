/** A beast's loyalty, each level of which is worth as many training points as the beast has levels. */
import type { Content } from "../../../data/content/content.ts";
import { pointOf } from "../../../lib/geometry.ts";
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PetStance, SMSG_PET_BROKEN } from "../../protocol/messages/pets.ts";
import { losePet } from "./body.ts";
import { showRecord } from "./figures.ts";
import type { Present } from "./kennel.ts";
import { setPost, setStance } from "./orders.ts";

/** From loyalty 1: the points with which a level begins, and those past which it ends. */
const LOYALTY_LEVELS = [
  { first: 2000, last: 5500 },
  { first: 4500, last: 11_500 },
  { first: 7000, last: 17_000 },
  { first: 10_000, last: 23_500 },
  { first: 13_500, last: 31_000 },
  { first: 17_500, last: 39_500 },
];
const MOST_LOYAL = LOYALTY_LEVELS.length;
/** Of what its owner needs for a level. */
const EXPERIENCE_PERCENT = 5;
const POINTS_AFTER_SULKING = 500;

export function experienceForLoyalty({ experienceForLevel }: Content, owner: Player): number {
  return Math.floor(
    (experienceForLevel[levelOf(owner) - 1] ?? experienceForLevel.at(-1)) * EXPERIENCE_PERCENT / 100,
  );
}

/** For a kill that was worth this much experience. */
export function rewardLoyalty(world: World, present: Present, experience: number): void {
  const { loyalty, level } = present.pet;
  loyalty.experienceToGo = Math.max(0, loyalty.experienceToGo - experience);
  changeLoyalty(world, present, Math.floor((100 - level) / 10) + MOST_LOYAL - loyalty.level);
}

export function changeLoyalty(world: World, present: Present, points: number): void {
  const { loyalty } = present.pet;
  const { last } = LOYALTY_LEVELS[loyalty.level - 1];
  if (loyalty.level === MOST_LOYAL && loyalty.points + points > last) return;
  loyalty.points += points;
  if (loyalty.points > last && loyalty.experienceToGo === 0) step(world, present, 1);
  else if (loyalty.points < 0 && loyalty.level > 1) step(world, present, -1);
  else if (loyalty.points < 0) rebel(world, present);
}

function step(world: World, present: Present, levels: 1 | -1): void {
  const { owner, pet } = present;
  pet.loyalty.level += levels;
  pet.loyalty.points = LOYALTY_LEVELS[pet.loyalty.level - 1].first;
  pet.loyalty.experienceToGo = experienceForLoyalty(world.content, owner);
  pet.trainingPoints += levels * pet.level;
  showRecord(world, present);
}

function rebel(world: World, { owner, unit, pet }: Present): void {
  const how = world.random.pick(["runs away", "turns fierce", "lies down"]);
  pet.loyalty.points = POINTS_AFTER_SULKING;
  if (how === "runs away") {
    world.send(owner, SMSG_PET_BROKEN, {});
    return losePet(world, owner, pet);
  }
  if (how === "lies down") setPost(world, unit, pointOf(unit));
  setStance(world, unit, how === "lies down" ? PetStance.PASSIVE : PetStance.AGGRESSIVE);
}
