/** Counts each character's kills, and pays a purse for every tenth. */
import { tellSystem } from "../../world/features/chat/api.ts";
import { creatureKilled } from "../../world/features/creatures/api.ts";
import { addCommands, command, Level, player } from "../../world/features/gm/api.ts";
import { Component } from "../../world/kernel/component.ts";
import type { World } from "../../world/kernel/world.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";

const KILLS_PER_PURSE = 10;
const PURSE_COPPER = 100;

const kills = new Component<number>();

export function bounties(world: World): void {
  world.parts.add<number>({
    name: "kills",
    version: 1,
    shape: Number,
    load: (player, saved) => kills.set(player, saved ?? 0),
    save: (player) => kills.of(player),
  });
  world.on(creatureKilled, ({ player }) => {
    kills.set(player, kills.of(player) + 1);
    if (kills.of(player) % KILLS_PER_PURSE !== 0) return;
    transfer(world, player, (plan) => plan.earn(PURSE_COPPER));
    tellSystem(world, player, `That makes ${kills.of(player)}. Here is your bounty.`);
  });
  addCommands(world, [command({
    name: "kills",
    level: Level.GAME_MASTER,
    args: { player },
    help: "Tells how many creatures a player has killed.",
    run: (call, { player }) => call.say(`${kills.of(player)} so far.`),
  })]);
}
