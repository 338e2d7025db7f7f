/** Puts a company where one family of messages means something: chance alone hardly ever gets it there. */
import { AreaFlag } from "../../../data/client/territory.ts";
import { GameObjectType } from "../../../data/client/game_objects.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Place } from "../../../data/content/players.ts";
import { distance } from "../../../lib/geometry.ts";
import { isPlayer, isUnit } from "../../../world/kernel/entity.ts";
import { ObjectField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../../world/rules/combat/damage.ts";
import { sendTo } from "../../../world/rules/motion/transit.ts";
import type { WireClient } from "../../support/wire_client.ts";
import type { Company } from "./company.ts";
import { several } from "./values.ts";

type Scene = (company: Company, one: WireClient, other: WireClient) => unknown;
type Spot = Omit<Place, "orientation"> & { readonly entry?: number };

const DAY_MS = 86_400_000;

/** By words in the names of the messages that suit it. */
const SCENES: Readonly<Record<string, Scene>> = {
  "QUEST": async (company, one) => {
    const [entry, quests] = company.random.pick([...company.content.questEnders]);
    for (const { name } of company.clients) {
      const quest = company.random.pick(quests);
      for (const verb of ["add", "complete"]) company.order(`quest ${verb} ${quest}`, name);
    }
    await visit(company, company.content.creatureSpawns.filter((spawn) => spawn.entry === entry));
    one.send(m.CMSG_QUESTGIVER_HELLO, { npc: company.focus });
  },
  "GUILD_": ({ order }, one, other) => {
    for (const line of [`guild create ${one.name} Guild`, `guild invite ${other.name} Guild`]) order(line);
  },
  "PETITION|TABARD|EMBLEM": async (company, one, other) => {
    await servant(NpcFlag.GUILD_MASTER)(company, one, other);
    one.send(m.CMSG_PETITION_BUY, { npc: company.focus, name: "Signers" });
  },
  "GOSSIP|BINDER": servant(NpcFlag.GOSSIP),
  "LIST_INV|BUY_ITEM|BUYBACK|SELL_ITEM|REPAIR": servant(NpcFlag.VENDOR),
  "TRAINER|TALENT|SKILL": servant(NpcFlag.TRAINER),
  "TAXI|SPLINE": servant(NpcFlag.FLIGHT_MASTER),
  "BANK|SWAP|SPLIT": servant(NpcFlag.BANKER),
  "AUCTION": servant(NpcFlag.AUCTIONEER),
  "MAIL": thing(GameObjectType.MAILBOX),
  "MEETING": thing(GameObjectType.MEETING_STONE),
  "GAMEOBJ_USE|LOOT|CAST_SPELL": (company) => visit(company, company.content.gameObjectSpawns),
  "ITEM|AMMO": (company) => company.clients.forEach(({ name }) => giveItems(company, name)),
  "GROUP|RAID|PARTY|MESSAGECHAT": (_, one, other) => invite(one, other),
  "CHANNEL|CHAT|EMOTE|FRIEND|IGNORE|WHO|TICKET": () => {},
  "MOVE|LOGOUT": (company) => visit(company, company.content.creatureSpawns),
  "TRADE": async (company, one, other) => {
    await visit(company, [company.content.playerStarts[0].place]);
    one.send(m.CMSG_INITIATE_TRADE, { guid: other.guid });
    other.send(m.CMSG_BEGIN_TRADE, {});
  },
  "CAST|AURA|ATTACK|SELECTION": async (company, one) => {
    await visit(company, company.content.creatureSpawns);
    const spell = company.random.pick([...company.content.spells.keys()]);
    company.order(`${company.random.pick(["learn", "aura", "cast self"])} ${spell}`, one.name);
  },
  "DUEL|ATTACK|CAST_SPELL": async (company, one, other) => {
    const { realm: { clientData: { geography } }, content: { areas, creatureSpawns } } = company;
    const flagsAt = (spot: Spot): number => areas.get(geography.map(spot.map).areaAt(spot))?.flags ?? 0;
    await visit(company, creatureSpawns.filter((spawn) => flagsAt(spawn) & AreaFlag.ALLOWS_DUELS));
    company.focus = other.guid;
    const spell = spellWith(company, SpellEffectType.DUEL);
    one.send(m.CMSG_CAST_SPELL, { spell, targets: { flags: m.TargetFlag.UNIT, unit: other.guid } });
  },
  "PET_|STABLE": async (company, one, other) => {
    await servant(NpcFlag.STABLE_MASTER)(company, one, other);
    const spell = spellWith(company, SpellEffectType.SUMMON_PET);
    for (const { name } of company.clients) company.order(`cast self ${spell} triggered`, name);
  },
  "LOOT": async (company, one, other) => {
    invite(one, other);
    await visit(company, company.content.creatureSpawns);
    strikeDown(company, one, company.focus);
  },
  "REPOP|CORPSE|RESURRECT|SELF_RES|SPIRIT": async (company, one, other) => {
    for (const victim of [one, other]) strikeDown(company, one, victim.guid);
    if (company.random.chance(50)) await servant(NpcFlag.SPIRIT_HEALER)(company, one, other);
  },
  "INSTANCE|AREATRIGGER|RAID_INFO|GROUP_[DI]": async (company, one, other) => {
    invite(one, other);
    const { areaTriggers, maps } = company.content;
    const trigger = company.random.pick([...areaTriggers.values()].filter(({ map }) => maps.has(map)));
    await visit(company, [trigger]);
    for (const client of company.clients) client.send(m.CMSG_AREATRIGGER, { trigger: trigger.id });
  },
  "BATTLE|PVP|HONOR|AREA_SPIRIT|REPOP": async (company, one, other) => {
    const { map } = company.random.pick([...company.content.battlegrounds.values()]);
    company.order("bg test on");
    await servant(NpcFlag.BATTLEMASTER)(company, one, other);
    for (const client of company.clients) {
      client.send(m.CMSG_BATTLEMASTER_JOIN, { battlemaster: company.focus, map, match: 0, asGroup: false });
    }
    await company.pass(1100);
    for (const client of [one, other]) client.send(m.CMSG_BATTLEFIELD_PORT, { map, enters: true });
    await company.pass(200);
    company.order("bg start", one.name);
  },
  "": (company, one) =>
    company.random.pick<() => unknown>([
      () => company.reconnect(one),
      () => company.pass(5000),
      () =>
        company.realm.clock.setCalendar(company.realm.clock.unixMs() + company.random.int(-9, 40) * DAY_MS),
    ])(),
};

/** Gives what the names of the messages that suit it match. */
export async function setScene(company: Company): Promise<RegExp> {
  const { random, clients } = company, [words, scene] = random.pick(Object.entries(SCENES));
  const one = random.pick(clients), other = random.pick(clients.filter((each) => each !== one));
  for (const { name } of clients) if (random.chance(70)) company.order("revive", name);
  if (random.chance(30)) giveItems(company, one.name);
  await company.pass(50);
  await scene(company, one, other);
  return new RegExp(words);
}

/** Most go along, since much takes two. What stands nearest there is then the company's focus. */
async function visit(company: Company, spots: readonly Spot[]): Promise<void> {
  if (spots.length === 0) return;
  const { random, realm, clients } = company, { map, x, y, z, entry } = random.pick(spots);
  const players = clients.filter((_, i) => i === 0 || random.chance(90)).map((each) => realm.playerOf(each));
  for (const player of players) sendTo(realm.world, player, { map, x, y, z, orientation: 0 });
  await company.pass(300);
  const [nearest] = players[0].inSight
    .filter((each) => !isPlayer(each) && (entry ?? 0) === each.fields.get(ObjectField.ENTRY))
    .sort((one, other) => distance(one, players[0]) - distance(other, players[0]));
  company.focus = nearest?.guid ?? company.focus;
}

function servant(flag: number): Scene {
  return (company) => {
    const { creatureSpawns, creatures } = company.content;
    return visit(company, creatureSpawns.filter(({ entry }) => (creatures.get(entry)?.npcFlags ?? 0) & flag));
  };
}

function thing(type: number): Scene {
  return (company) => {
    const { gameObjectSpawns, gameObjects } = company.content;
    return visit(company, gameObjectSpawns.filter(({ entry }) => gameObjects.get(entry)?.type === type));
  };
}

function giveItems({ random, content, order }: Company, name: string): void {
  const entries = [...content.items.keys()];
  several(random, 1, 4, () => order(`additem ${random.pick(entries)} ${random.int(1, 3)}`, name));
}

function invite(one: WireClient, other: WireClient): void {
  one.send(m.CMSG_GROUP_INVITE, { name: other.name });
  other.send(m.CMSG_GROUP_ACCEPT, {});
}

function spellWith({ random, content }: Company, type: number): number {
  const spells = [...content.spells.values()].filter(({ effects }) =>
    effects.some((each) => each.type === type)
  );
  return random.pick(spells).id;
}

function strikeDown({ realm }: Company, by: WireClient, guid: bigint): void {
  const attacker = realm.playerOf(by), victim = realm.world.findInSight(attacker, guid);
  if (victim && isUnit(victim)) dealDamage(realm.world, { attacker, victim, amount: 99_999 });
}
