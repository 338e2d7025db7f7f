/** `creature_spell_list`: the spells from which a creature chooses in a fight. */
import type { ListedSpell } from "../../../data/content/behaviour.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import {
  castSpell,
  conductOf,
  creatureThinking,
  fightBegan,
  isFree,
  isRanged,
  Temper,
} from "../creatures/api.ts";
import { runDbScript } from "../db_scripts/api.ts";
import { findTarget } from "./targets.ts";

interface Repertoire {
  readonly listId: number;
  /** The spells that this spawn has, each with the time from which it is ready. */
  readonly readyAt: Map<ListedSpell, number>;
  choosesAt: number;
}

const CHOOSES_EVERY_MS = 1200;
const ListFlag = { SUPPORT: 0x1, RANGED: 0x2 } as const;
/** How much less likely a ranged spell is while it fights at close quarters. */
const MELEE_RELUCTANCE = 50;

const repertoireOf = new Component<Repertoire>();

export function creatureSpells(world: World): void {
  world.on(fightBegan, ({ creature }) => {
    const { readyAt } = repertoire(world, creature) ?? {};
    for (const listed of readyAt?.keys() ?? []) {
      readyAt!.set(listed, world.now + world.random.int(...listed.firstMs));
    }
  });
  world.on(creatureThinking, (unit) => {
    const own = isInCombat(unit) && conductOf(unit).temper !== Temper.PASSIVE
      ? repertoire(world, unit)
      : undefined;
    if (!own || world.now < own.choosesAt || !isFree(unit)) return;
    own.choosesAt = world.now + CHOOSES_EVERY_MS;
    choose(world, unit, own);
  });
}

/** Drawn anew when a script has changed its list. */
function repertoire(world: World, unit: Unit): Repertoire | undefined {
  const conduct = conductOf(unit), listId = conduct.spellList, { spellLists, spells } = world.content;
  if (listId === 0) return undefined;
  if (repertoireOf.find(unit)?.listId === listId) return repertoireOf.of(unit);
  const name = `spell list ${listId}`, readyAt = new Map<ListedSpell, number>();
  if (!spellLists.has(listId)) world.countUnsupported(`${name}, which is missing`);
  for (const listed of spellLists.get(listId)?.spells ?? []) {
    if (!spells.has(listed.spell)) {
      world.countUnsupported(`${name}, which names the missing spell ${listed.spell}`);
    } else if (listed.combatCondition) world.countUnsupported("listed spell with a combat condition");
    else if (world.random.chance(listed.availability)) {
      readyAt.set(listed, world.now + world.random.int(...listed.firstMs));
    }
  }
  conduct.mainSpell = readyAt.keys().find(({ flags }) => flags & ListFlag.RANGED)?.spell ?? conduct.mainSpell;
  repertoireOf.set(unit, { listId, readyAt, choosesAt: 0 });
  return repertoireOf.of(unit);
}

function choose(world: World, unit: Unit, { listId, readyAt }: Repertoire): void {
  const list = world.content.spellLists.get(listId), { random } = world;
  if (!list) return;
  const barred = (random.chance(list.supportChance) ? 0 : ListFlag.SUPPORT) |
    (random.chance(list.rangedChance - (isRanged(world, unit) ? 0 : MELEE_RELUCTANCE)) ? 0 : ListFlag.RANGED);
  const open = [...readyAt.keys()].filter((listed) =>
    readyAt.get(listed)! <= world.now && !(listed.flags & barred)
  );
  while (open.length > 0) {
    // With no weights at all, the list's order decides.
    let roll = random.float(0, open.reduce((sum, { weight }) => sum + weight, 0));
    const [listed] = open.splice(Math.max(0, open.findIndex(({ weight }) => (roll -= weight) < 0)), 1);
    const spell = world.content.spells.get(listed.spell)!,
      target = findTarget(world, unit, spell, listed.target);
    if (!target || !castSpell(world, unit, { spell, target })) continue;
    readyAt.set(listed, world.now + random.int(...listed.repeatMs));
    return void runDbScript(world, "relay", listed.relay, unit, target);
  }
}
