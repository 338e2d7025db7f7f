/** `worldport` and `whois`, which the client's own console sends as messages. */
import { normaliseAngle } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import { Level } from "../../kernel/operators.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_WHOIS, CMSG_WORLD_TELEPORT, SMSG_WHOIS } from "../../protocol/messages/client_console.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { findPlayer, notify } from "../chat/api.ts";
import { echo } from "./call.ts";

/** `run` gives a command in the player's name, so that it is checked and audited as a typed one is. */
export function clientConsole(world: World, run: (player: Player, line: string) => void): void {
  const isAllowed = (player: Player): boolean => {
    const isAdministrator = player.session.account.level >= Level.ADMINISTRATOR;
    if (!isAdministrator) notify(world, player, "Your level of access is too low for that.");
    return isAdministrator;
  };
  world.handle(CMSG_WORLD_TELEPORT, "any", (player, { map, pose: { x, y, z, orientation } }) => {
    if (!isAllowed(player) || isInFlight(player)) return;
    player.orientation = normaliseAngle(orientation);
    run(player, `.go xyz ${[x, y, z].map((yards) => yards.toFixed(3)).join(" ")} ${map}`);
  });
  world.handle(CMSG_WHOIS, "any", (player, { name }) => {
    if (!isAllowed(player)) return;
    const found = findPlayer(world, name)?.session;
    if (!found) return notify(world, player, `Nobody named ${echo(name)} is in the world.`);
    const text =
      `${found.character.name} plays on account ${found.account.name} (#${found.character.accountId}).`;
    world.send(player, SMSG_WHOIS, { text });
  });
}
