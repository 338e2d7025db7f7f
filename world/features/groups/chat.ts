/** Who hears what is said to a party or a raid. */
import type { World } from "../../kernel/world.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { groupMatesOf, partyMatesOf } from "../../rules/parties.ts";
import { audiences } from "../chat/api.ts";
import { groupLedBy, groupOf, groupRunBy } from "./state.ts";

export function groupChat(world: World): void {
  audiences.of(world)
    .set(ChatType.PARTY, (speaker) => groupOf(world, speaker) ? partyMatesOf(speaker) : [])
    .set(ChatType.RAID, (speaker) => groupOf(world, speaker)?.isRaid ? groupMatesOf(speaker) : [])
    .set(ChatType.RAID_LEADER, (speaker) => groupLedBy(world, speaker)?.isRaid ? groupMatesOf(speaker) : [])
    .set(ChatType.RAID_WARNING, (speaker) => {
      const group = groupOf(world, speaker), mayWarn = group?.isRaid ? groupRunBy(world, speaker) : group;
      return mayWarn ? groupMatesOf(speaker) : [];
    });
}
