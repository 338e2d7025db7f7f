/** A battleground's raids. Each lies over its members' own groups, which wait for them, and none is saved. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { idOf } from "../../rules/character_ids.ts";
import { sendList } from "./listing.ts";
import { addMember, changeGroup, heirOf, markMembers, newGroup, unmark } from "./membership.ts";
import { battleRaidIds, battleRaids, groupById, onlineMembers, ownGroupOf, raidDisbanded } from "./state.ts";

/** Returns the raid's id. Where there is no such raid, the player founds one. */
export function joinBattleRaid(world: World, player: Player, raidId: number | undefined): number {
  const raid = groupById(world, raidId), own = ownGroupOf(world, idOf(player));
  const id = raid?.id ?? world.nextNumber("group");
  battleRaidIds.of(world).set(idOf(player), id);
  if (!raid) changeGroup(world, { ...newGroup(id, [player]), isRaid: true, isForBattle: true });
  else addMember(world, own?.leader === idOf(player) ? { ...raid, leader: own.leader } : raid, player);
  if (own) markMembers(own, onlineMembers(world, own));
  return id;
}

/** The character need not be in the world. */
export function leaveBattleRaid(world: World, id: number): void {
  const raid = groupById(world, battleRaidIds.of(world).get(id));
  if (!raid) return;
  battleRaidIds.of(world).delete(id);
  const members = raid.members.filter((member) => member.id !== id);
  if (members.length > 0) {
    const leader = raid.leader === id ? heirOf(world, raid) ?? members[0].id : raid.leader;
    changeGroup(world, { ...raid, members, leader });
  } else {
    battleRaids.of(world).delete(raid.id);
    world.emit(raidDisbanded, raid.id);
  }
  const player = world.players.get(id), own = ownGroupOf(world, id);
  if (!player) return;
  unmark(world, player);
  if (!own) return;
  markMembers(own, onlineMembers(world, own));
  sendList(world, own, [player]);
}
