/** Friends, those ignored, and searching for players. */
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor, verdict } from "../reasons.ts";

const ANY = 0xffff_ffff;

export function friends(
  game: Game,
): Actions<Extract<ActionName, `friend_${string}` | `ignore_${string}` | "who">> {
  const { tables, templates, ignored } = game;
  const nameOf = (guid: Guid): string | undefined => guid ? templates.players.get(guid) : undefined;
  game.on(m.SMSG_IGNORE_LIST, (list) => {
    ignored.clear();
    for (const guid of list.ignored) ignored.add(guid);
  });
  game.on(m.SMSG_FRIEND_STATUS, ({ result, guid }) => {
    if (result === m.FriendResult.IGNORE_ADDED) ignored.add(guid);
    if (result === m.FriendResult.IGNORE_REMOVED) ignored.delete(guid);
  });

  game.relay("SMSG_FRIEND_LIST", (list) => ({
    friends: list.friends.map(({ guid, status, online }) => ({
      guid: String(guid),
      name: nameOf(guid),
      status: reasonFor(m.FriendStatus, status),
      level: online?.level,
      zone: online && tables.areas.get(online.zone)?.name,
    })),
  }));
  game.relay(
    "SMSG_IGNORE_LIST",
    (list) => ({ ignored: list.ignored.map((guid) => ({ guid: String(guid), name: nameOf(guid) })) }),
  );
  game.relay(
    "SMSG_FRIEND_STATUS",
    ({ result, guid }) => ({ guid: String(guid), name: nameOf(guid), ...verdict(m.FriendResult, result) }),
  );
  game.relay("SMSG_WHO", ({ matching, players }) => ({
    total: matching,
    players: players.map((row) => ({
      ...row,
      race: tables.races.get(row.race)?.name,
      class: tables.classes.get(row.class)?.name,
      zone: tables.areas.get(row.zone)?.name,
    })),
  }));

  return {
    friend_list: () => game.send(m.CMSG_FRIEND_LIST, {}),
    friend_add: (request) => game.send(m.CMSG_ADD_FRIEND, request),
    friend_remove: ({ guid }) => game.send(m.CMSG_DEL_FRIEND, { guid: BigInt(guid) }),
    ignore_add: (request) => game.send(m.CMSG_ADD_IGNORE, request),
    ignore_remove: ({ guid }) => game.send(m.CMSG_DEL_IGNORE, { guid: BigInt(guid) }),
    who: ({ text, ...search }) =>
      game.send(m.CMSG_WHO, { ...search, words: [text], raceMask: ANY, classMask: ANY, zones: [] }),
  };
}
