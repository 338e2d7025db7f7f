/** A task inside the simulation: it sets the start up, and reads true state to judge. So a replay judges alike. */
import { SpellEffectType } from "../../data/client/spell_codes.ts";
import type { Content } from "../../data/content/content.ts";
import { CreatureType } from "../../data/content/creatures.ts";
import { UserError } from "../../lib/errors.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { creatureKilled } from "../../world/features/creatures/api.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { questRewarded } from "../../world/features/quests/api.ts";
import { learnSpell, spellLearnt } from "../../world/features/spellbook/api.ts";
import { isPlayer, type Player, type Unit } from "../../world/kernel/entity.ts";
import { entering } from "../../world/kernel/events.ts";
import { classOf, isAlive, levelOf } from "../../world/kernel/units.ts";
import { type Feature, World } from "../../world/kernel/world.ts";
import { dealDamage, unitDied } from "../../world/rules/combat/damage.ts";
import { countIn, itemsOf, moneyOf } from "../../world/rules/inventory/state.ts";
import { inventoryChanged, transfer } from "../../world/rules/inventory/transfer.ts";
import { spellLanded } from "../../world/rules/spells/state.ts";
import { isPassive } from "../../world/rules/spells/traits.ts";
import { healthOf } from "../../world/rules/vitals.ts";
import type { Assignment, Success } from "./task_format.ts";

export interface Verdict {
  readonly success: boolean;
  readonly reason: string;
}

/** The first character of a private world is the agent's. */
export const HERO_ID = 1;
const MINUTE_MS = 60_000;

type Conditions = {
  readonly [Key in keyof Success]-?: (wanted: NonNullable<Success[Key]>, hero: Player) => boolean;
};

export class Referee {
  deaths = 0;
  #startedAt: number | undefined;
  #world!: World;
  readonly #killed: number[] = [];
  readonly #questsDone: number[] = [];
  readonly #newSpells = new Set<number>();
  #hasCastNewSpell = false;
  #purse = 0;
  #earned = 0;
  #spent = 0;

  readonly #conditions: Conditions = {
    level: (level, hero) => levelOf(hero) >= level,
    quests: (ids) => ids.every((id) => this.#questsDone.includes(id)),
    quests_done: (count) => this.#questsDone.length >= count,
    kills: (count) => this.#killed.length >= count,
    killed: (entry) => this.#killed.includes(entry),
    near: ({ yards, ...place }, hero) => flatDistance(hero, { ...place, z: 0 }) <= yards,
    alive: (_, hero) => isAlive(hero),
    money: (copper, hero) => moneyOf(hero) >= copper,
    earned: (copper) => this.#earned >= copper,
    spent: (copper) => this.#spent >= copper,
    has_item: (entry, hero) => countIn(itemsOf.of(hero), entry) > 0,
    cast_new_spell: () => this.#hasCastNewSpell,
  };

  constructor(private readonly assignment: Assignment) {}

  /** Since the agent's character first stood in the world. */
  get elapsedMs(): number {
    return this.#world.now - (this.#startedAt ?? this.#world.now);
  }

  readonly feature: Feature = (world) => {
    this.#world = world;
    const isHero = (unit: Unit): unit is Player =>
      this.#startedAt !== undefined && isPlayer(unit) && unit.session.character.id === HERO_ID;
    checkIds(world.content, this.assignment);
    world.on(entering.done, (player) => player.session.isFirstLogin && this.#setUp(world, player));
    world.on(unitDied, ({ victim }) => isHero(victim) && this.deaths++);
    world.on(questRewarded, ({ player, quest }) => isHero(player) && this.#questsDone.push(quest.id));
    world.on(
      spellLearnt,
      ({ player, spell }) => isHero(player) && !isPassive(spell) && this.#newSpells.add(spell.id),
    );
    world.on(
      spellLanded,
      ({ caster, spell }) => this.#hasCastNewSpell ||= isHero(caster) && this.#newSpells.has(spell.id),
    );
    world.on(creatureKilled, ({ sharers, template }) => {
      if (sharers.some(isHero) && template.type !== CreatureType.CRITTER) this.#killed.push(template.entry);
    });
    world.on(inventoryChanged, ({ player }) => {
      if (!isHero(player)) return;
      this.#earned += Math.max(0, moneyOf(player) - this.#purse);
      this.#spent += Math.max(0, this.#purse - moneyOf(player));
      this.#purse = moneyOf(player);
    });
  };

  /** Undefined while the episode goes on. */
  judge(): Verdict | undefined {
    const { success, budget_minutes, max_deaths = Infinity } = this.assignment,
      hero = this.#world.players.get(HERO_ID);
    if (this.deaths > max_deaths) return { success: false, reason: "died" };
    const holds = ([key, wanted]: [string, unknown]): boolean =>
      this.#conditions[key as keyof Success](wanted as never, hero!);
    if (hero && success && Object.entries(success).every(holds)) return { success: true, reason: "solved" };
    if (this.elapsedMs >= budget_minutes * MINUTE_MS) return { success: false, reason: "out of time" };
  }

  #setUp(world: World, player: Player): void {
    const { level, trained, money, items, dead } = this.assignment.start;
    giveExperience(
      world,
      player,
      world.content.experienceForLevel.slice(0, level - 1).reduce((sum, each) => sum + each, 0),
    );
    if (trained) train(world, player);
    if (player.session.character.id !== HERO_ID) return;
    transfer(world, player, (plan) => plan.earn(money) || plan.give(items, "npc"));
    if (dead) dealDamage(world, { attacker: player, victim: player, amount: healthOf(player) });
    this.deaths = dead ? -1 : 0;
    this.#purse = moneyOf(player);
    this.#startedAt = world.now;
  }
}

function train(world: World, player: Player): void {
  const { trainers, spells } = world.content;
  const lessons = [...trainers.values()].filter((trainer) => trainer.class === classOf(player)).flatMap((
    { lessons },
  ) => lessons);
  for (const lesson of lessons) {
    const taught = spells.get(lesson.spell)?.effects.find(({ type }) => type === SpellEffectType.LEARN_SPELL)
      ?.triggerSpell;
    const spell = spells.get(taught ?? lesson.spell);
    if (spell && (lesson.level || spell.spellLevel) <= levelOf(player)) learnSpell(world, player, spell.id);
  }
}

/** A task that names what the content lacks could never be solved. */
function checkIds(
  { items, quests, creatures, experienceForLevel }: Content,
  { name, start, success = {} }: Assignment,
): void {
  const missing = [
    ...[...start.items.map(({ item }) => item), success.has_item ?? []].flat().filter((id) => !items.has(id))
      .map((id) => `item ${id}`),
    ...(success.quests ?? []).filter((id) => !quests.has(id)).map((id) => `quest ${id}`),
    ...success.killed && !creatures.has(success.killed) ? [`creature ${success.killed}`] : [],
    ...[start.level, success.level ?? 1].filter((level) => level > experienceForLevel.length + 1).map((
      level,
    ) => `level ${level}`),
  ];
  if (missing.length > 0) {
    throw new UserError(`The task ${name} names ${missing.join(" and ")}, which this content lacks.`);
  }
}
