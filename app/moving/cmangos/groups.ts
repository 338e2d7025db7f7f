import { GROUP } from "../../../world/saved_formats.ts";
import type { Move } from "../move.ts";

const FEWEST_MEMBERS = 2;

export function moveGroups(move: Move): void {
  const grouped = new Set<number>();
  for (const row of move.dump.rows("groups")) {
    const members = move.dump.where("group_member", "groupId", row.number("groupId")).flatMap((member) => {
      const id = move.living(member.number("memberGuid"))?.id;
      if (!id || grouped.has(id)) return [];
      grouped.add(id);
      return { id, subgroup: member.number("subgroup"), isAssistant: member.number("assistant") > 0 };
    });
    if (members.length < FEWEST_MEMBERS) continue;
    const memberIn = (column: string): number | undefined =>
      members.find(({ id }) => id === move.living(row.number(column))?.id)?.id;
    const id = move.counters.group.next(), leader = memberIn("leaderGuid") ?? members[0].id;
    const loot = {
      method: row.number("lootMethod"),
      master: memberIn("looterGuid") ?? leader,
      threshold: row.number("lootThreshold"),
    };
    move.record(GROUP, id, { id, leader, isRaid: row.number("isRaid") > 0, members, loot });
  }
}
