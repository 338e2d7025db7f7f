/** Ready checks, target icons, pings and dice. */
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import {
  ICON_COUNT,
  MAX_RANDOM_ROLL,
  MSG_MINIMAP_PING_CLIENT,
  MSG_MINIMAP_PING_SERVER,
  MSG_RAID_READY_CHECK_CLIENT,
  MSG_RAID_READY_CHECK_SERVER,
  MSG_RAID_TARGET_UPDATE_CLIENT,
  MSG_RAID_TARGET_UPDATE_SERVER,
  MSG_RANDOM_ROLL_CLIENT,
  MSG_RANDOM_ROLL_SERVER,
} from "../../protocol/messages/groups.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { type Group, groupChanged, groupOf, groupRunBy, raidDisbanded, tellGroup } from "./state.ts";

/** By group, what bears each icon. They are not saved: a creature's guid means nothing after a restart. */
const iconsByGroup = new Resource(() => new Map<number, Map<number, Guid>>());

export function signals(world: World): void {
  world.handle(MSG_RAID_READY_CHECK_CLIENT, "any", (player, { isReady }) => {
    const group = groupOf(world, player), leader = world.players.get(group?.leader ?? 0);
    if (isReady === undefined) {
      if (group && groupRunBy(world, player)) tellGroup(world, group, MSG_RAID_READY_CHECK_SERVER, {});
    } else if (leader) {
      world.send(leader, MSG_RAID_READY_CHECK_SERVER, { answer: { guid: player.guid, isReady } });
    }
  });
  world.handle(MSG_RAID_TARGET_UPDATE_CLIENT, "any", (player, { icon, target }) => {
    const group = groupRunBy(world, player);
    if (target === undefined) listIcons(world, player);
    else if (group && icon < ICON_COUNT) setIcon(world, group, icon, target);
  });
  world.on(groupChanged, ({ before, after }) => {
    const hasPartyGrown = before && after && !after.isRaid && after.members.length > before.members.length;
    if (before && (!after || hasPartyGrown)) iconsByGroup.of(world).delete(before.id);
  });
  world.on(raidDisbanded, (id) => iconsByGroup.of(world).delete(id));
  world.handle(MSG_MINIMAP_PING_CLIENT, "any", (player, { x, y }) => {
    const others = groupMatesOf(player).filter((mate) => mate !== player);
    world.sendToAll(others, MSG_MINIMAP_PING_SERVER, { guid: player.guid, x, y });
  });
  world.handle(MSG_RANDOM_ROLL_CLIENT, "any", (player, { min, max }) => {
    if (min > max || max > MAX_RANDOM_ROLL) return;
    const roll = world.random.int(min, max);
    world.sendToAll(groupMatesOf(player), MSG_RANDOM_ROLL_SERVER, { min, max, roll, guid: player.guid });
  });
}

function listIcons(world: World, player: Player): void {
  const group = groupOf(world, player);
  if (!group) return;
  const icons = [...iconsByGroup.of(world).get(group.id) ?? []].map(([icon, target]) => ({ icon, target }));
  world.send(player, MSG_RAID_TARGET_UPDATE_SERVER, { isWholeList: true, icons });
}

/** A target bears one icon at most. */
function setIcon(world: World, group: Group, icon: number, target: Guid): void {
  const icons = iconsByGroup.of(world).get(group.id) ?? new Map<number, Guid>();
  iconsByGroup.of(world).set(group.id, icons);
  for (const [other, bearer] of icons) if (bearer === target) setIcon(world, group, other, NO_GUID);
  if (target === NO_GUID) icons.delete(icon);
  else icons.set(icon, target);
  tellGroup(world, group, MSG_RAID_TARGET_UPDATE_SERVER, { isWholeList: false, icons: [{ icon, target }] });
}
