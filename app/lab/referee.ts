/** A task inside the simulation: it sets the start up, and reads true state to judge. So a replay judges alike. */
import { flagFieldOn } from "../../data/client/battlegrounds.ts";
import type { Content } from "../../data/content/content.ts";
import { CreatureType } from "../../data/content/creatures.ts";
import { UserError } from "../../lib/errors.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { MINUTE_MS } from "../../lib/time.ts";
import { matchAround, matchDecided } from "../../world/features/battlegrounds/api.ts";
import { creatureKilled } from "../../world/features/creatures/api.ts";
import { questRewarded } from "../../world/features/quests/api.ts";
import { spellLearnt } from "../../world/features/spellbook/api.ts";
import { isPlayer, type Player, type Unit } from "../../world/kernel/entity.ts";
import { entering } from "../../world/kernel/events.ts";
import { isAlive, levelOf } from "../../world/kernel/units.ts";
import { type Feature, World } from "../../world/kernel/world.ts";
import { countIn, itemsOf, moneyOf } from "../../world/rules/inventory/state.ts";
import { inventoryChanged } from "../../world/rules/inventory/transfer.ts";
import { spellLanded } from "../../world/rules/spells/state.ts";
import { isPassive } from "../../world/rules/spells/traits.ts";
import { lineupOf, partyOf, type Seat } from "./lineup.ts";
import { outfit } from "./outfit.ts";
import { type SeatTally, Tally } from "./tally.ts";
import type { Assignment, Success } from "./task_format.ts";
import { startingPointOf } from "./variation.ts";

export interface Verdict {
  readonly success: boolean;
  readonly reason: string;
}

/** The character of the first seat, by which a task is judged. */
export const HERO_ID = 1;

type Conditions = {
  readonly [Key in keyof Success]-?: (wanted: NonNullable<Success[Key]>, hero: Player) => boolean;
};

export class Referee {
  /** Why the task could not be set up as it is written. */
  objection: string | undefined;
  #tally!: Tally;
  /** The seats whose kills and deaths count: the first one's party, where the task names seats. */
  #team: readonly number[] = [HERO_ID];
  #startedAt: number | undefined;
  #world!: World;
  readonly #killed: number[] = [];
  readonly #questsDone: number[] = [];
  readonly #newSpells = new Set<number>();
  #hasCastNewSpell = false;
  /** Undefined until a match has ended: the first seat's, or any while that plays in none. */
  #hasWonMatch: boolean | undefined;
  #purse = 0;
  #earned = 0;
  #spent = 0;

  readonly #conditions: Conditions = {
    level: (level, hero) => levelOf(hero) >= level,
    quests: (ids) => ids.every((id) => this.#questsDone.includes(id)),
    quests_done: (count) => this.#questsDone.length >= count,
    kills: (count) => this.#killed.length >= count,
    killed: (entry) => this.#killed.includes(entry),
    near: ({ yards, map, ...place }, hero) =>
      (map === undefined || map === hero.map.id) && flatDistance(hero, { ...place, z: 0 }) <= yards,
    alive: (_, hero) => isAlive(hero),
    money: (copper, hero) => moneyOf(hero) >= copper,
    earned: (copper) => this.#earned >= copper,
    spent: (copper) => this.#spent >= copper,
    has_item: (entry, hero) => countIn(itemsOf.of(hero), entry) > 0,
    cast_new_spell: () => this.#hasCastNewSpell,
    won_by_captures: () => this.#hasWonMatch === true,
  };

  constructor(private readonly assignment: Assignment) {}

  /** Since the agent's character first stood in the world. */
  get elapsedMs(): number {
    return this.#world.now - (this.#startedAt ?? this.#world.now);
  }

  get tallies(): SeatTally[] {
    return this.#tally.seats;
  }

  deathsOf(seat: number): number {
    return this.#tally.deathsOf(seat);
  }

  readonly feature: Feature = (world) => {
    this.#world = world;
    const { seats } = this.assignment, lineup = lineupOf(world.content, this.assignment);
    const starts = seats && lineup.map((seat) => startingPointOf(world, seat));
    if (seats) this.#team = partyOf(lineup, lineup[0]).map(({ number }) => number);
    const isHero = (unit: Unit): unit is Player =>
      this.#startedAt !== undefined && isPlayer(unit) && unit.session.character.id === HERO_ID;
    checkIds(world.content, this.assignment, lineup);
    this.#tally = new Tally(world, lineup);
    world.on(
      entering.loaded,
      (player) => starts && player.session.isFirstLogin && Object.assign(player, starts[seatOf(player) - 1]),
    );
    world.on(
      entering.done,
      (player) => player.session.isFirstLogin && this.#setUp(world, player, lineup[seatOf(player) - 1]),
    );
    world.on(matchDecided, ({ seats, winner, isCutShort, map }) => {
      const side = seats.values().find(({ id }) => id === HERO_ID)?.side;
      const hero = world.players.get(HERO_ID);
      if (!side && (seats.size === 0 || (hero && matchAround(world, hero)))) return;
      this.#hasWonMatch ??= side !== undefined && side === winner && !isCutShort &&
        flagFieldOn(map.id) !== undefined;
    });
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
      const isOurs = sharers.some((sharer) => this.#team.includes(seatOf(sharer)));
      if (isOurs && template.type !== CreatureType.CRITTER) this.#killed.push(template.entry);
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
    const deaths = this.#team.reduce((sum, seat) => sum + this.deathsOf(seat), 0);
    if (deaths > max_deaths) return { success: false, reason: "died" };
    const holds = ([key, wanted]: [string, unknown]): boolean =>
      this.#conditions[key as keyof Success](wanted as never, hero!);
    if (hero && success && Object.entries(success).every(holds)) return { success: true, reason: "solved" };
    if (success?.won_by_captures && this.#hasWonMatch === false) {
      return { success: false, reason: "the match was not won by captures" };
    }
    if (this.elapsedMs >= budget_minutes * MINUTE_MS) return { success: false, reason: "out of time" };
  }

  #setUp(world: World, player: Player, seat: Seat): void {
    const [unworn] = outfit(world, player, seat);
    if (unworn) {
      this.objection ??=
        `The task ${this.assignment.name} gives item ${unworn} as gear to seat ${seat.number}, ` +
        `a ${seat.class} of level ${seat.level}, who cannot wear it.`;
    }
    if (seat.number !== HERO_ID) return;
    this.#purse = moneyOf(player);
    this.#startedAt = world.now;
  }
}

function seatOf({ session }: Player): number {
  return session.character.id;
}

/** A task that names what the content lacks could never be solved. */
function checkIds(
  { items, quests, creatures, experienceForLevel }: Content,
  { name, success = {} }: Assignment,
  lineup: readonly Seat[],
): void {
  const goods = lineup.flatMap((seat) => [...seat.items.map(({ item }) => item), ...seat.gear ?? []]);
  const missing = [
    ...[...goods, success.has_item ?? []].flat().filter((id) => !items.has(id))
      .map((id) => `item ${id}`),
    ...(success.quests ?? []).filter((id) => !quests.has(id)).map((id) => `quest ${id}`),
    ...success.killed && !creatures.has(success.killed) ? [`creature ${success.killed}`] : [],
    ...[...lineup.map(({ level }) => level), success.level ?? 1].filter((level) =>
      level > experienceForLevel.length + 1
    ).map((
      level,
    ) => `level ${level}`),
  ];
  if (missing.length > 0) {
    throw new UserError(
      `The task ${name} names ${[...new Set(missing)].join(" and ")}, which this content lacks.`,
    );
  }
}
