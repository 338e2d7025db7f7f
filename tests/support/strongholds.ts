/** Wire clients in Arathi Basin or Alterac Valley, and short ways to play there. */
import assert from "node:assert/strict";
import type { Side } from "../../data/client/sides.ts";
import { strongholdFieldOn } from "../../data/client/strongholds.ts";
import { START } from "../../data/starter/places.ts";
import { distance, type Point } from "../../lib/geometry.ts";
import { levelUp } from "../../world/features/progress/api.ts";
import { type Unit } from "../../world/kernel/entity.ts";
import { isAlive, levelOf } from "../../world/kernel/units.ts";
import { CastFailure } from "../../world/protocol/codes/cast_failure.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { RaceId } from "../../world/protocol/codes/units.ts";
import { ObjectField, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { accept, scoreboardOf, worldStatesOf } from "./battles.ts";
import { countOf } from "./belongings.ts";
import { startStaff } from "./gm.ts";
import { castOn } from "./objects.ts";
import * as rows from "./stronghold_rows.ts";
import type { WireClient } from "./wire_client.ts";

const BANNER_ENTRIES = Object.values(rows.BANNERS).flat();

/** Each side has the fewest that the rows allow, unless `each` is given. They have every quest, and the gates are open. */
export async function startField(
  map: typeof rows.BASIN | typeof rows.VALLEY,
  { fieldRows = rows.madeUpRows(), each = 0, isHoliday = false, isPreparing = false } = {},
) {
  const staff = await startStaff({
    settings: { creaturesAttack: false },
    content: (starter) => rows.withStandIns(starter, fieldRows),
  });
  const { realm } = staff, { clock } = realm, { minPlayers, minLevel } = fieldRows.battlegrounds.get(map)!;
  const sides: Record<Side, WireClient[]> = { alliance: [], horde: [] };
  if (isHoliday) assert.ok((await staff.operator(`event start ${rows.HOLIDAY_EVENTS[map]}`)).ok);
  for (const [side, race] of [["alliance", RaceId.HUMAN], ["horde", RaceId.ORC]] as const) {
    while (sides[side].length < (each || minPlayers)) {
      const client = await realm.player({ race, at: START }), player = realm.playerOf(client);
      while (levelOf(player) < minLevel) levelUp(realm.world, player);
      const npc = client.nearest(rows.QUARTERMASTER).guid,
        battlemaster = client.nearest(rows.BATTLEMASTERS[map]).guid;
      for (const quest of Object.values(rows.Quest)) {
        client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest });
      }
      client.send(m.CMSG_BATTLEMASTER_JOIN, { battlemaster, map, match: 0, asGroup: false });
      sides[side].push(client);
    }
  }
  await clock.advance(300);
  await accept([...sides.alliance, ...sides.horde], map);
  if (!isPreparing) await clock.advance(120_000);

  const placeOf = (name: string): Point =>
    strongholdFieldOn(map)!.strongholds.find((each) => each.name === name)!.at;
  const goTo = async (client: WireClient, where: string | Point) => {
    await realm.teleport(client, typeof where === "string" ? placeOf(where) : where);
    await client.settle();
  };
  return {
    ...staff,
    ...sides,
    clock,
    goTo,
    /** Goes there and opens its banner, which takes ten seconds. Gives the name of the failure, if any. */
    async turn(client: WireClient, name: string) {
      await goTo(client, name);
      return await open(client, bannerBy(client).guid);
    },
    /** Goes to the living creature wherever it is, and kills it. */
    async kill(client: WireClient, entry: number) {
      const attacker = realm.playerOf(client);
      const victim = (attacker.map.others.all() as Unit[]).find((each) =>
        each.entry === entry && isAlive(each)
      )!;
      await goTo(client, victim);
      dealDamage(realm.world, { attacker, victim, amount: 1e6 });
      await clock.advance(200);
    },
    async handIn(client: WireClient, quest: number, times = 1) {
      await goTo(client, rows.PLACES.get(611)!);
      const npc = client.nearest(rows.QUARTERMASTER).guid;
      for (let done = 0; done < times; done++) {
        client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest });
        await client.ask(
          m.CMSG_QUESTGIVER_CHOOSE_REWARD,
          { npc, quest, choice: 0 },
          m.SMSG_QUESTGIVER_QUEST_COMPLETE,
        );
      }
    },
    /** Releases a dead client's spirit, and gives the id of the safe location at which it then stands. */
    async release(client: WireClient) {
      client.send(m.CMSG_REPOP_REQUEST, {});
      await clock.advance(300);
      return placeAround(client);
    },
    /** All that the client has been given so far. */
    async gainsOf(client: WireClient) {
      const { bonusHonor: honor } = await rowOf(client);
      return { honor, reputation: reputationOf(client), marks: countOf(client, rows.MARKS[map]) };
    },
  };
}

export type Field = Awaited<ReturnType<typeof startField>>;

export async function open(client: WireClient, guid: bigint): Promise<string | undefined> {
  const failure = await castOn(client, rows.OPENING, guid);
  return failure === undefined ? undefined : codeName(CastFailure, failure);
}

export function bannerBy(client: WireClient) {
  const banner = client.objects.values().find(({ words, position }) =>
    BANNER_ENTRIES.includes(words[ObjectField.ENTRY]) && distance(position, client.me.position) < 5
  );
  assert.ok(banner, "No banner stands here");
  return { guid: banner.guid, entry: banner.words[ObjectField.ENTRY] };
}

/** Which of these game objects and living creatures are within sight. */
export function seenAmong(client: WireClient, ...entries: number[]): number[] {
  return entries.filter((entry) =>
    client.objects.values().some(({ words, position }) =>
      words[ObjectField.ENTRY] === entry && (entry > 100_000 || words[UnitField.HEALTH] > 0) &&
      distance(position, client.me.position) < 45
    )
  );
}

export function placeAround({ me }: WireClient): number | undefined {
  return rows.PLACES.entries().find(([, place]) => distance(place, me.position) < 1)?.[0];
}

export function statesOf(client: WireClient, ...ids: number[]): number[] {
  const states = worldStatesOf(client);
  return ids.map((id) => states[id]);
}

export async function rowOf(client: WireClient) {
  return (await scoreboardOf(client)).scores.find(({ guid }) => guid === client.guid)!;
}

/** By faction, as the client was last told. */
export function reputationOf({ inbox }: WireClient): Record<number, number> {
  const told = inbox.filter(({ message }) => message === m.SMSG_SET_FACTION_STANDING)
    .flatMap(({ body }) => (body as { standings: { slot: number; standing: number }[] }).standings);
  return Object.fromEntries(told.map(({ slot, standing }) => [rows.REPUTATIONS[slot - 1], standing]));
}

/** Takes the quests that have moved on. */
export function questsMet(client: WireClient): number[] {
  return [...client.takeAll(m.SMSG_QUESTUPDATE_ADD_KILL), ...client.takeAll(m.SMSG_QUESTUPDATE_COMPLETE)]
    .map(({ quest }) => quest);
}
