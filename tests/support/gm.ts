/** A realm with staff in it, and short ways to give commands. */
import assert from "node:assert/strict";
import { Level } from "../../lib/access.ts";
import { AUDIT, type AuditedCommand, END_PROCESS, plainText } from "../../world/features/gm/api.ts";
import { doer } from "../../world/net/errand_runner.ts";
import { CMSG_SET_SELECTION } from "../../world/protocol/messages/combat.ts";
import { ChatType, SMSG_MESSAGECHAT } from "../../world/protocol/messages/chat.ts";
import { type RealmOptions, startRealm } from "./realm.ts";
import { act, speak } from "./social.ts";
import type { WireClient } from "./wire_client.ts";

/** The most ticks that a command's errands take. */
const ANSWER_MS = 400;

/** Ann is an administrator, and Bob a player. */
export async function startStaff({ settings, errands, ...options }: RealmOptions = {}) {
  const audit: AuditedCommand[] = [], ends: { isRestart: boolean }[] = [];
  const realm = await startRealm({
    ...options,
    settings: { logoutSeconds: 0, ...settings },
    errands: (realm) => [
      doer(AUDIT, (entry) => void audit.push(entry)),
      doer(END_PROCESS, (end) => void ends.push(end)),
      ...errands?.(realm) ?? [],
    ],
  });
  const ann = await realm.player({ name: "Ann", access: Level.ADMINISTRATOR });
  const bob = await realm.player({ name: "Bob" });
  return {
    realm,
    ann,
    bob,
    audit,
    ends,
    /** As the admin gives it. */
    async operator(line: string, on?: string) {
      const { ok, lines } = await realm.clock.run(
        realm.server.command(line, { name: "operator", level: Level.CONSOLE, on }),
      );
      await realm.clock.advance(ANSWER_MS);
      return { ok, text: lines.join("\n") };
    },
    /** Returns the client that is in its place afterwards. */
    async restart(client: WireClient): Promise<WireClient> {
      await realm.stopWorld();
      await realm.startWorld();
      const again = Object.assign(await realm.lobby(client.account), { name: client.name });
      await again.enter(client.guid);
      await again.settle();
      return again;
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}

/** Takes what the server has written into the chat box, with its links. */
export function told(client: WireClient): string {
  return client.takeAll(SMSG_MESSAGECHAT).filter(({ type }) => type === ChatType.SYSTEM).map(({ text }) =>
    text
  ).join("\n");
}

/** Types a line, and gives the answer with its links. */
export async function typed(client: WireClient, line: string): Promise<string> {
  told(client);
  await speak(client, "SAY", line);
  await client.clock.advance(ANSWER_MS);
  return told(client);
}

/** Types a line, whose answer, as it reads, must match. */
export async function gives(client: WireClient, line: string, answer: RegExp): Promise<void> {
  assert.match((await typed(client, line)).split("\n").map(plainText).join("\n"), answer);
}

export function select(client: WireClient, { guid }: { guid: bigint }): Promise<void> {
  return act(client, CMSG_SET_SELECTION, { target: guid });
}
