/** Wire clients in a battleground: by default the starter world's, with two a side. */
import { BattleSpell, BUNTING_GREEN } from "../../data/client/battlegrounds.ts";
import type { Side } from "../../data/client/sides.ts";
import { GREEN_IDS } from "../../data/starter/ids/battlegrounds.ts";
import { BATTLEMASTER_SITES } from "../../data/starter/hubs/bunting_green.ts";
import { onGround } from "../../data/starter/places.ts";
import { RaceId } from "../../world/protocol/codes/units.ts";
import { ObjectField, ObjectType, UnitField } from "../../world/protocol/fields.ts";
import type { BodyOf } from "../../world/protocol/message.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import type { PlayerOptions, TestRealm } from "./realm.ts";
import type { SeenObject, WireClient } from "./wire_client.ts";

export const GREEN = BUNTING_GREEN.map;

/** A new character beside its side's battlemaster. */
export function recruit(realm: TestRealm, side: Side, options: PlayerOptions = {}): Promise<WireClient> {
  const race = side === "horde" ? RaceId.ORC : RaceId.HUMAN;
  return realm.player({ race, at: onGround(BATTLEMASTER_SITES[side]), ...options });
}

export async function recruits(realm: TestRealm, side: Side, count: number): Promise<WireClient[]> {
  const clients: WireClient[] = [];
  while (clients.length < count) clients.push(await recruit(realm, side));
  return clients;
}

export function battlemasterOf(client: WireClient): bigint {
  const entries: number[] = Object.values(GREEN_IDS.battlemasters);
  const isMaster = ({ type, words }: SeenObject) =>
    type === ObjectType.CREATURE && entries.includes(words[ObjectField.ENTRY]);
  return client.objects.values().find(isMaster)?.guid ?? 0n;
}

export async function queue(clients: readonly WireClient[], wish: object = {}): Promise<void> {
  for (const client of clients) {
    const battlemaster = battlemasterOf(client);
    client.send(m.CMSG_BATTLEMASTER_JOIN, { battlemaster, map: GREEN, match: 0, asGroup: false, ...wish });
  }
  await clients[0].settle();
  await clients[0].settle();
}

/** What the client was last told of its first queue slot; undefined where that is empty. */
export function slotOf({ inbox }: WireClient) {
  const told = inbox.filter(({ message }) => message === m.SMSG_BATTLEFIELD_STATUS)
    .map(({ body }) => body as BodyOf<typeof m.SMSG_BATTLEFIELD_STATUS>);
  return told.findLast(({ slot }) => slot === 0)?.battle;
}

export async function accept(clients: readonly WireClient[], map: number = GREEN): Promise<void> {
  for (const client of clients) client.send(m.CMSG_BATTLEFIELD_PORT, { map, enters: true });
  await clients[0].clock.advance(300);
}

/** All have entered, and unless `isPreparing`, the gates have just opened. */
export async function startMatch(realm: TestRealm, { each = 2, isPreparing = false } = {}) {
  const alliance = await recruits(realm, "alliance", each), horde = await recruits(realm, "horde", each);
  const all = [...alliance, ...horde];
  await queue(all);
  await accept(all);
  if (!isPreparing) await realm.clock.advance(BUNTING_GREEN.preparationMs);
  return { alliance, horde, all };
}

export function objectIn(client: WireClient, entry: number): SeenObject | undefined {
  return client.objects.values().find(({ type, words }) =>
    type === ObjectType.GAME_OBJECT && words[ObjectField.ENTRY] === entry
  );
}

export async function use(client: WireClient, entry: number): Promise<void> {
  client.send(m.CMSG_GAMEOBJ_USE, { guid: objectIn(client, entry)?.guid ?? 0n });
  await client.settle();
}

/** Puts the client in an area trigger, which it reports. */
export async function reach(realm: TestRealm, client: WireClient, trigger: number): Promise<void> {
  await realm.teleport(client, realm.content.areaTriggers.get(trigger)!);
  client.send(m.CMSG_AREATRIGGER, { trigger });
  await client.clock.advance(300);
}

export async function slay(realm: TestRealm, victim: WireClient, killer: WireClient = victim): Promise<void> {
  dealDamage(realm.world, {
    attacker: realm.playerOf(killer),
    victim: realm.playerOf(victim),
    amount: 99_999,
  });
  await victim.settle();
}

export function bears({ me }: WireClient, spell: number): boolean {
  return me.words.subarray(UnitField.AURAS, UnitField.AURAS + 48).includes(spell);
}

export const isDeserter = (client: WireClient): boolean => bears(client, BattleSpell.DESERTER);

/** The map of the client's last login or transfer. */
export function mapOf({ inbox }: WireClient): number {
  const last = inbox.findLast(({ message }) =>
    message === m.SMSG_NEW_WORLD || message === m.SMSG_LOGIN_VERIFY_WORLD
  );
  return (last?.body as { map: number }).map;
}

/** As the client has them now. */
export function worldStatesOf({ inbox }: WireClient): Record<number, number> {
  let states: Record<number, number> = {};
  for (const { message, body } of inbox as { message: unknown; body: never }[]) {
    if (message === m.SMSG_INIT_WORLD_STATES) states = {};
    const changes = message === m.SMSG_UPDATE_WORLD_STATE
      ? [body]
      : message === m.SMSG_INIT_WORLD_STATES
      ? body["states"]
      : [];
    for (const { state, value } of changes) states[state] = value | 0;
  }
  return states;
}

export function scoreboardOf(client: WireClient) {
  return client.ask(m.MSG_PVP_LOG_DATA_CLIENT, {}, m.MSG_PVP_LOG_DATA_SERVER);
}

/** Takes all that the battleground has announced. */
export function heralds(client: WireClient): string[] {
  const voices: number[] = [m.ChatType.BATTLE_NEUTRAL, m.ChatType.BATTLE_ALLIANCE, m.ChatType.BATTLE_HORDE];
  return client.takeAll(m.SMSG_MESSAGECHAT).filter(({ type }) => voices.includes(type)).map(({ text }) =>
    text
  );
}
