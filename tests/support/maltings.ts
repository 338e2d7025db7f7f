/** Agents in the starter dungeon who are too hardy to die there, unless a test has them. */
import { starterContent } from "../../data/starter/content.ts";
import { MALTINGS_CREATURES, MALTINGS_MAP } from "../../data/starter/ids/maltings.ts";
import { marked } from "../../data/starter/land/interiors.ts";
import { CELLARS } from "../../data/starter/land/maltings.ts";
import { offset, type Site, SITES } from "../../data/starter/land/sites.ts";
import { onMap } from "../../data/starter/places.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import type { Player, Unit } from "../../world/kernel/entity.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { sendTo } from "../../world/rules/motion/transit.ts";
import { healthOf, maxHealthOf } from "../../world/rules/vitals.ts";
import type { Agent } from "./agent.ts";
import type { RealmOptions } from "./realm.ts";

const { drayman, cooper, mother, landlord } = MALTINGS_CREATURES;
const HARDY_HEALTH = 50_000;
const EXPERIENCE_TO_TEN = starterContent().experienceForLevel.slice(0, 9).reduce((sum, each) => sum + each);

/** With no packs and no patrol. */
export const BOSSES_ALONE: RealmOptions = {
  content: ({ playerStarts, creatureSpawns }) => ({
    playerStarts: playerStarts.map((start) => ({
      ...start,
      levels: start.levels.map((level) => ({ ...level, baseHealth: HARDY_HEALTH })),
    })),
    creatureSpawns: creatureSpawns.filter(({ map, entry }) =>
      map !== MALTINGS_MAP || [drayman, cooper, mother, landlord].some((each) => each === entry)
    ),
  }),
};

export function cellar(mark: string, north: number = 0, west: number = 0): Site {
  return offset(marked(CELLARS, mark)[0], north, west);
}

export function playerOf({ realm, state }: Agent): Player {
  return realm.world.entities.get(BigInt(state.self.guid)) as Player;
}

export async function pause({ sdk }: Agent, ms: number): Promise<void> {
  await sdk.events.until(() => false, { timeout: ms });
}

export async function put(agent: Agent, site: Site): Promise<void> {
  sendTo(agent.realm.world, playerOf(agent), { ...onMap(site), orientation: 0 });
  await pause(agent, 600);
}

/** At level 10. */
export async function bringToPorch(agent: Agent): Promise<void> {
  giveExperience(agent.realm.world, playerOf(agent), EXPERIENCE_TO_TEN);
  await put(agent, SITES.maltings);
}

/** Has the agent strike a unit, or itself, down to this share of its health. */
export async function hurt(agent: Agent, { guid }: { guid: string }, share: number): Promise<void> {
  const { world } = agent.realm, victim = world.entities.get(BigInt(guid)) as Unit;
  const amount = healthOf(victim) - Math.floor(share * maxHealthOf(victim));
  dealDamage(world, { attacker: playerOf(agent), victim, amount });
  await pause(agent, 600);
}
