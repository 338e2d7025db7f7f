/** A mailbox and an auctioneer where new characters stand, wares with round prices, and the requests that use them. */
import assert from "node:assert/strict";
import { GameObjectType } from "../../data/client/game_objects.ts";
import type { Content } from "../../data/content/content.ts";
import { NpcFlag } from "../../data/content/creatures.ts";
import { Bonding, ItemFlag } from "../../data/content/items.ts";
import { FACTIONS } from "../../data/starter/ids.ts";
import { CREATURES } from "../../data/starter/ids/creatures.ts";
import { ITEMS } from "../../data/starter/ids/items.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { HighGuid, makeGuid, NO_GUID } from "../../world/protocol/guid.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { grant, grantMoney, withItems } from "./belongings.ts";
import { objectGuid, objectsAtStart } from "./objects.ts";
import { type RealmOptions, startRealm } from "./realm.ts";
import { spawn } from "./stage.ts";
import { WireClient } from "./wire_client.ts";

/** A vendor pays 100 for each. Gems stack to 20, a relic binds when picked up, and one may own a single crown. */
export const WARES = { gem: 1, blade: 2, relic: 3, crown: 4, loaf: 5 } as const;
export const MAILBOX = objectGuid(1);
export const AUCTIONEER = makeGuid(HighGuid.CREATURE, 1, 1);
export const HOUR_MS = 3_600_000;
const PLAIN_LETTER = 8383;

export function marketContent({ items, creatures }: Content): Partial<Content> {
  const plain = { sellPrice: 100, buyPrice: 400, buyCount: 1, quality: 1, bonding: 0 };
  return {
    ...objectsAtStart({ type: GameObjectType.MAILBOX }),
    creatures: new Map(creatures).set(1, {
      ...creatures.get(CREATURES.trader)!,
      entry: 1,
      npcFlags: NpcFlag.AUCTIONEER,
      factionTemplate: FACTIONS.human,
    }),
    creatureSpawns: [spawn(1, 1, 1)],
    items: withItems(items, {
      [WARES.gem]: [ITEMS.hide, { ...plain, name: "Gem", stackSize: 20 }],
      [WARES.blade]: [ITEMS.sword, { ...plain, name: "Blade", requiredLevel: 5, quality: 2 }],
      [WARES.relic]: [ITEMS.hide, { ...plain, name: "Relic", bonding: Bonding.ON_PICK_UP }],
      [WARES.crown]: [ITEMS.hide, { ...plain, name: "Crown", maxCount: 1, stackSize: 1 }],
      [WARES.loaf]: [ITEMS.hide, { ...plain, name: "Loaf", flags: ItemFlag.CONJURED }],
      [PLAIN_LETTER]: [ITEMS.hide, { name: "Letter", stackSize: 1 }],
    }),
  };
}

/** Each trader has 10,000 copper, 5 gems, and one of each other ware. Letters take no time unless the settings say so. */
export async function startMarket(count: number = 2, { settings, content, ...options }: RealmOptions = {}) {
  const realm = await startRealm({
    ...options,
    settings: { mailDelaySeconds: 0, logoutSeconds: 0, ...settings },
    content(starter) {
      const own = marketContent(starter);
      return { ...own, ...content?.({ ...starter, ...own }) };
    },
  });
  const traders: WireClient[] = [];
  while (traders.length < count) {
    const client = await realm.player();
    await grantMoney(realm, client, 10_000);
    for (const item of Object.values(WARES)) await grant(realm, client, item, item === WARES.gem ? 5 : 1);
    traders.push(client);
  }
  async function reconnect(i: number): Promise<void> {
    const { account, guid, name, link } = traders[i];
    link.close();
    traders[i] = Object.assign(await realm.lobby(account), { name });
    await traders[i].enter(guid);
  }

  return {
    realm,
    traders,
    reconnect,
    /** Stops the world, lets time pass, starts it, and has everyone enter again. */
    async restart(downMs: number = 0, onStart?: () => void): Promise<void> {
      await realm.stopWorld();
      await realm.clock.advance(downMs);
      await realm.startWorld();
      onStart?.();
      for (const i of traders.keys()) await reconnect(i);
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}

/** Returns the name of the `MailResult`. */
export async function sendMail(client: WireClient, to: string, more: object = {}): Promise<string> {
  const letter = {
    mailbox: MAILBOX,
    to,
    subject: "Hello",
    body: "",
    item: NO_GUID,
    money: 0,
    cashOnDelivery: 0,
    ...more,
  };
  return codeName(m.MailResult, (await client.ask(m.CMSG_SEND_MAIL, letter, m.SMSG_SEND_MAIL_RESULT)).result);
}

export async function lettersOf(client: WireClient) {
  return (await client.ask(m.CMSG_GET_MAIL_LIST, { mailbox: MAILBOX }, m.SMSG_MAIL_LIST_RESULT)).letters;
}

export async function handleLetter(
  client: WireClient,
  message: typeof m.CMSG_MAIL_DELETE,
  id: number,
): Promise<string> {
  return codeName(
    m.MailResult,
    (await client.ask(message, { mailbox: MAILBOX, id }, m.SMSG_SEND_MAIL_RESULT)).result,
  );
}

export const EVERY_LOT = {
  auctioneer: AUCTIONEER,
  offset: 0,
  name: "",
  minLevel: 0,
  maxLevel: 0,
  inventoryType: -1,
  itemClass: -1,
  subclass: -1,
  minQuality: -1,
  isUsableOnly: false,
};

export async function deleteCharacter(client: WireClient): Promise<void> {
  await client.logOut();
  assert.equal(
    (await client.ask(m.CMSG_CHAR_DELETE, { guid: client.guid }, m.SMSG_CHAR_DELETE)).result,
    m.CharacterResult.DELETED,
  );
}
