/** A character of any class on an empty stage, with figures read as its client has them. */
import assert from "node:assert/strict";
import { Power, SpellAttributeEx2, SpellAttributeEx3 } from "../../data/client/spell_codes.ts";
import { CLASSES, CREATURES, ITEMS } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import { flatDistance } from "../../lib/geometry.ts";
import { conductOf, Temper } from "../../world/features/creatures/api.ts";
import { setLevel } from "../../world/features/progress/levels.ts";
import { spawnedAs } from "../../world/features/spawns/api.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { CastFailure } from "../../world/protocol/codes/cast_failure.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { PlayerField, UnitField } from "../../world/protocol/fields.ts";
import type { ServerMessage } from "../../world/protocol/message.ts";
import { SMSG_ATTACKERSTATEUPDATE } from "../../world/protocol/messages/combat.ts";
import { SMSG_FORCE_RUN_SPEED_CHANGE } from "../../world/protocol/messages/movement.ts";
import * as m from "../../world/protocol/messages/spells.ts";
import { comboPointsOn } from "../../world/rules/combat/combo.ts";
import { addThreat } from "../../world/rules/combat/threat.ts";
import { baseStats } from "../../world/rules/stats/base.ts";
import { runSpeedOf } from "../../world/rules/stats/speed.ts";
import { addPower, setHealth } from "../../world/rules/vitals.ts";
import { countOf } from "../support/belongings.ts";
import { startRealm } from "../support/realm.ts";
import { ahead, spawn } from "../support/stage.ts";

const AURA_SLOTS = 48;
const RUN_SPEED = 7;
const ROUND_FIGURES = { stats: [20, 20, 20, 20, 20], baseHealth: 2000, baseMana: 1000 };

export type Trial = Awaited<ReturnType<typeof startTrial>>;

/**
 * It knows all that its trainer teaches, and is down to half its health. Its spells neither miss nor strike
 * critically. The foes have no armour, do 100 a blow, and leave it alone until they are provoked.
 */
export async function startTrial(className: keyof typeof CLASSES, level: number, foesAt: readonly number[]) {
  const classId = CLASSES[className];
  const realm = await startRealm({
    content: ({ spells, creatures, playerStarts, trainers }) => ({
      spells: new Map([...spells].map(([id, spell]) => [id, {
        ...spell,
        attributesEx2: spell.attributesEx2 | SpellAttributeEx2.CANNOT_CRIT,
        attributesEx3: spell.attributesEx3 | SpellAttributeEx3.ALWAYS_HITS,
      }])),
      creatures: new Map(creatures).set(CREATURES.grubber, {
        ...creatures.get(CREATURES.grubber)!,
        level: [level, level],
        health: [10_000, 10_000],
        mana: [1000, 1000],
        meleeDamage: [100, 100],
        armor: 0,
        detection: 0,
      }),
      creatureSpawns: foesAt.map((yards, i) =>
        spawn(i + 1, CREATURES.grubber, yards, { orientation: Math.PI })
      ),
      playerStarts: playerStarts.map((start) => ({
        ...start,
        place: { ...START, map: 0 },
        spells: [
          ...start.spells,
          ...trainers.values().find((each) => each.class === start.class)!.lessons.map(({ spell }) => spell),
        ],
        items: [...start.items, { item: ITEMS.gooseDown, count: 1 }],
        levels: start.levels.map(() => ROUND_FIGURES),
      })),
    }),
  });
  const { race } = realm.content.playerStarts.find((start) => start.class === classId)!;
  const client = await realm.player({ race, class: classId }),
    { world } = realm,
    player = realm.playerOf(client);
  const foes = foesAt.map((_, i) => spawnedAs(world, world.map(0), "creature", i + 1) as Unit), [foe] = foes;
  for (const each of foes) conductOf(each).temper = Temper.PASSIVE;
  setLevel(world, player, level);
  setHealth(player, ROUND_FIGURES.baseHealth / 2);
  client.face(ahead(1));
  await client.settle();

  const word = ({ guid }: Unit, index: number) => client.objects.get(guid)!.words[index];
  const float = ({ guid }: Unit, index: number) =>
    new Float32Array(client.objects.get(guid)!.words.buffer)[index];
  const heard = <T>(message: ServerMessage<T>) =>
    client.inbox.filter((each) => each.message === message).map(({ body }) => body as T);
  const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);
  const ticks = (target: Unit, isDamage: boolean) =>
    heard(m.SMSG_PERIODICAURALOG).filter((log) => log.target === target.guid).flatMap((log) => log.ticks)
      .filter(({ damage }) => Boolean(damage) === isDamage).map(({ amount = 0 }) => amount);
  /** By spells, and not by plain swings. */
  const dealtTo = (target: Unit) =>
    sum([
      ...heard(m.SMSG_SPELLNONMELEEDAMAGELOG).filter((log) => log.target === target.guid).map(({ damage }) =>
        damage
      ),
      ...heard(m.SMSG_SPELLDAMAGESHIELD).filter(({ attacker }) => attacker === target.guid).map((
        { damage },
      ) => damage),
      ...ticks(target, true),
    ]);
  const swingsBy = ({ guid }: Unit) =>
    heard(SMSG_ATTACKERSTATEUPDATE).filter(({ attacker }) => attacker === guid);
  const wait = (seconds: number) => realm.clock.advance(1000 * seconds);

  const figures = {
    dealt: () => dealtTo(foe),
    dealtToSecond: () => dealtTo(foes[1]),
    dealtToThird: () => dealtTo(foes[2]),
    healed: () => sum([...heard(m.SMSG_SPELLHEALLOG).map(({ amount }) => amount), ...ticks(player, false)]),
    energized: () => sum(heard(m.SMSG_SPELLENERGIZELOG).map(({ amount }) => amount)),
    absorbed: () => sum(swingsBy(foe).map(({ parts }) => parts[0].absorbed)),
    health: () => word(player, UnitField.HEALTH),
    strength: () => word(player, UnitField.STATS),
    agility: () => word(player, UnitField.STATS + 1),
    stamina: () => word(player, UnitField.STATS + 2),
    intellect: () => word(player, UnitField.STATS + 3),
    spirit: () => word(player, UnitField.STATS + 4),
    armor: () => word(player, UnitField.RESISTANCES),
    attackPower: () => word(player, UnitField.ATTACK_POWER_MODS),
    rangedPower: () => word(player, UnitField.RANGED_ATTACK_POWER + 1),
    dodge: () => Math.round(float(player, PlayerField.DODGE_CHANCE)),
    swingMs: () => word(player, UnitField.ATTACK_TIME),
    foeSwingMs: () => word(foe, UnitField.ATTACK_TIME),
    speedPercent: () =>
      Math.round(100 * (heard(SMSG_FORCE_RUN_SPEED_CHANGE).at(-1)?.speed ?? RUN_SPEED) / RUN_SPEED),
    foeSpeedPercent: () => Math.round(100 * runSpeedOf(foe, baseStats.of(foe)) / RUN_SPEED),
    comboPoints: () => comboPointsOn(player, foe),
    yardsNorth: () => Math.round(client.me.position.x - START.x),
    arrows: () => countOf(client, ITEMS.arrow),
    tea: () => countOf(client, ITEMS.tea),
    gooseDown: () => countOf(client, ITEMS.gooseDown),
  };

  /** Waits for its cast to end, and returns the name of its failure, if any. It starts with rage and energy to spare. */
  async function attempt(spell: number): Promise<string | undefined> {
    if (realm.content.spells.get(spell)!.powerCost > 0) {
      for (const power of [Power.RAGE, Power.ENERGY]) addPower(player, power, 1000);
    }
    const result = await client.ask(m.CMSG_CAST_SPELL, {
      spell,
      targets: { flags: m.TargetFlag.UNIT, unit: foe.guid },
    }, m.SMSG_CAST_RESULT);
    await client.settle();
    return result.failure && codeName(CastFailure, result.failure.reason);
  }

  return {
    realm,
    client,
    player,
    foe,
    foes,
    figures,
    word,
    float,
    heard,
    swingsBy,
    wait,
    attempt,
    cast: async (spell: number) => assert.equal(await attempt(spell), undefined),
    bears: (unit: Unit, spell: number) =>
      Array.from({ length: AURA_SLOTS }, (_, slot) => word(unit, UnitField.AURAS + slot)).includes(spell),
    gap: () => flatDistance(player, foe),
    provoke(): void {
      conductOf(foe).temper = Temper.AGGRESSIVE;
      addThreat(world, foe, player, 0);
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}
