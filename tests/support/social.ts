/** Several players beside a guild master who designs tabards too, and short ways to speak and listen. */
import type { Content } from "../../data/content/content.ts";
import { NpcFlag } from "../../data/content/creatures.ts";
import { CREATURES } from "../../data/starter/ids/creatures.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { HighGuid, makeGuid } from "../../world/protocol/guid.ts";
import type { ClientMessage } from "../../world/protocol/message.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { type RealmOptions, startRealm } from "./realm.ts";
import { spawn } from "./stage.ts";
import type { WireClient } from "./wire_client.ts";

export const REGISTRAR = makeGuid(HighGuid.CREATURE, 1, 1);
const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kim"];

export function registrarContent({ creatures }: Content): Partial<Content> {
  const npcFlags = NpcFlag.GOSSIP | NpcFlag.GUILD_MASTER | NpcFlag.TABARD_DESIGNER;
  return {
    creatures: new Map(creatures).set(1, { ...creatures.get(CREATURES.guildMaster)!, entry: 1, npcFlags }),
    creatureSpawns: [spawn(1, 1, 1)],
  };
}

export async function startCompany(count: number, settings: RealmOptions["settings"] = {}) {
  const realm = await startRealm({ content: registrarContent, settings: { logoutSeconds: 0, ...settings } });
  const clients: WireClient[] = [];
  for (const name of NAMES.slice(0, count)) clients.push(await realm.player({ name }));
  return {
    realm,
    clients,
    /** Everyone enters again, as a new client in the same place of `clients`. */
    async restart(meanwhile?: () => unknown): Promise<void> {
      await realm.stopWorld();
      await meanwhile?.();
      await realm.startWorld();
      for (const [i, { account, guid, name }] of clients.entries()) {
        clients[i] = Object.assign(await realm.lobby(account), { name });
        await clients[i].enter(guid);
      }
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}

export function act<T>(client: WireClient, message: ClientMessage<T>, body: T): Promise<void> {
  client.send(message, body);
  return client.settle();
}

export function speak(
  client: WireClient,
  type: keyof typeof m.ChatType,
  text: string,
  more: object = {},
): Promise<void> {
  return act(client, m.CMSG_MESSAGECHAT, {
    type: m.ChatType[type],
    language: m.Language.COMMON,
    text,
    ...more,
  });
}

/** Takes the lines that players have caused, each as its type and text. */
export function heard(client: WireClient): string[] {
  return client.takeAll(m.SMSG_MESSAGECHAT).filter(({ type }) => type !== m.ChatType.SYSTEM)
    .map(({ type, text }) => `${codeName(m.ChatType, type)} ${text}`);
}
