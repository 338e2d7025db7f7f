/** Friends. You can have 50, and ignore 25. */
import type { FriendView, WhoRow } from "../../contract/social.ts";
import type { Guid } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { type Outcome, Refused } from "../outcome.ts";
import { demand, request } from "../requests.ts";

/** Up to 49 of your side who are in the world. `text` is looked for in names, guilds and zones. */
export async function who(
  game: Game,
  search?: { text?: string; name?: string; guild?: string; minLevel?: number; maxLevel?: number },
): Promise<Outcome<"listed", { players: WhoRow[]; total: number }>> {
  const heard = await request(game, "who", search ?? {});
  return { ok: true, status: "listed", players: [], total: 0, ...heard.first("SMSG_WHO") };
}

/** Your friends, and those whom you ignore. */
export async function contacts(
  game: Game,
): Promise<Outcome<"listed", { friends: FriendView[]; ignored: { name?: string }[] }>> {
  const heard = await request(game, "friend_list", {});
  return {
    ok: true,
    status: "listed",
    friends: [],
    ignored: [],
    ...heard.first("SMSG_FRIEND_LIST"),
    ...heard.first("SMSG_IGNORE_LIST"),
  };
}

/** `SMSG_FRIEND_STATUS` tells of its coming and going. Fails with `not_found`, `enemy`, `already` or `list_full`. */
export async function addFriend(game: Game, name: string): Promise<Outcome<"added">> {
  demand(await answerTo(game, "friend_add", name), ["added_online", "added_offline"]);
  return { ok: true, status: "added" };
}

/** Fails with `not_listed`. */
export async function removeFriend(game: Game, name: string): Promise<Outcome<"removed">> {
  const list = (await request(game, "friend_list", {})).first("SMSG_FRIEND_LIST");
  await request(game, "friend_remove", { guid: guidIn(list?.friends, name) });
  return { ok: true, status: "removed" };
}

/** Keeps its words and invitations from you. Fails with `ignore_not_found`, `ignore_already` or `ignore_full`. */
export async function ignorePlayer(game: Game, name: string): Promise<Outcome<"added">> {
  demand(await answerTo(game, "ignore_add", name), ["ignore_added"]);
  return { ok: true, status: "added" };
}

/** Fails with `not_listed`. */
export async function unignorePlayer(game: Game, name: string): Promise<Outcome<"removed">> {
  const list = (await request(game, "friend_list", {})).first("SMSG_IGNORE_LIST");
  await request(game, "ignore_remove", { guid: guidIn(list?.ignored, name) });
  return { ok: true, status: "removed" };
}

async function answerTo(
  game: Game,
  action: "friend_add" | "ignore_add",
  name: string,
): Promise<{ reason: string } | undefined> {
  const heard = await request(game, action, { name });
  return heard.first("SMSG_FRIEND_STATUS", ({ reason }) => reason !== "online" && reason !== "offline");
}

function guidIn(list: readonly { guid: Guid; name?: string }[] | undefined, name: string): Guid {
  const found = list?.find((each) => each.name?.toLowerCase() === name.toLowerCase());
  if (!found) throw new Refused("not_listed", `${name} is not on that list. See sdk.contacts().`);
  return found.guid;
}
