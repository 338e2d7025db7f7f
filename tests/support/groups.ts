/** Groups of wire clients. */
import {
  CMSG_GROUP_ACCEPT,
  CMSG_GROUP_INVITE,
  SMSG_GROUP_INVITE,
  SMSG_GROUP_LIST,
} from "../../world/protocol/messages/groups.ts";
import type { PlayerOptions, TestRealm } from "./realm.ts";
import type { WireClient } from "./wire_client.ts";

export async function invite(host: WireClient, ...guests: WireClient[]): Promise<void> {
  for (const guest of guests) {
    host.send(CMSG_GROUP_INVITE, { name: guest.name });
    await guest.expect(SMSG_GROUP_INVITE);
    guest.send(CMSG_GROUP_ACCEPT, {});
    await guest.expect(SMSG_GROUP_LIST, ({ members }) => members.length > 0);
  }
}

export async function newPlayers(
  realm: TestRealm,
  count: number,
  options?: PlayerOptions,
): Promise<WireClient[]> {
  const clients: WireClient[] = [];
  while (clients.length < count) clients.push(await realm.player(options));
  return clients;
}

/** New players, led by the first, with nothing in their inboxes. */
export async function newParty(
  realm: TestRealm,
  size: number,
  options?: PlayerOptions,
): Promise<WireClient[]> {
  const [leader, ...others] = await newPlayers(realm, size, options);
  await invite(leader, ...others);
  await leader.settle();
  for (const client of [leader, ...others]) client.inbox.length = 0;
  return [leader, ...others];
}
