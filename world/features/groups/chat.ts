/** Who hears what is said to a party or a raid. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { idOf } from "../../rules/character_ids.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { audiences } from "../chat/api.ts";
import { type Group, groupLedBy, groupOf, groupRunBy, type Member, memberOf, ownGroupOf } from "./state.ts";

export function groupChat(world: World): void {
  // A player's own group hears it, and is heard, in a battleground too.
  const ownGroup = (speaker: Player): Group | undefined => ownGroupOf(world, idOf(speaker));
  const ownRaid = (speaker: Player): Group | undefined =>
    ownGroup(speaker)?.isRaid ? ownGroup(speaker) : undefined;
  const present = (members: readonly Member[] = []): Player[] =>
    members.flatMap(({ id }) => world.players.get(id) ?? []);
  audiences.of(world)
    .set(ChatType.PARTY, (speaker) => {
      const group = ownGroup(speaker), own = memberOf(group, idOf(speaker));
      return present(group?.members.filter(({ subgroup }) => subgroup === own!.subgroup));
    })
    .set(ChatType.RAID, (speaker) => present(ownRaid(speaker)?.members))
    .set(ChatType.RAID_LEADER, (speaker) => {
      const raid = ownRaid(speaker);
      return raid?.leader === idOf(speaker) ? present(raid.members) : [];
    })
    .set(
      ChatType.BATTLEGROUND,
      (speaker) => groupOf(world, speaker)?.isForBattle ? groupMatesOf(speaker) : [],
    )
    .set(
      ChatType.BATTLEGROUND_LEADER,
      (speaker) => groupLedBy(world, speaker)?.isForBattle ? groupMatesOf(speaker) : [],
    )
    .set(ChatType.RAID_WARNING, (speaker) => {
      const group = groupOf(world, speaker), mayWarn = group?.isRaid ? groupRunBy(world, speaker) : group;
      return mayWarn ? groupMatesOf(speaker) : [];
    });
}
