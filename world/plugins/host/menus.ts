/** Plugins' options in what creatures offer. */
import { closeGossip, menuOpening, type Page, showPage } from "../../features/gossip/api.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { handleOf } from "../contract/call.ts";
import { harmless } from "../contract/lookups.ts";
import type { Plugin } from "./plugin.ts";
import { GOSSIP } from "./requests.ts";
import type { Talk } from "./run.ts";

export function offerMenus(world: World, plugins: readonly Plugin[], undo: DisposableStack): void {
  const talkers = plugins.filter(({ declarations }) => declarations.traceOfEvent.has("gossip"));
  if (talkers.length === 0) return;
  undo.defer(world.on(menuOpening, (menu) => {
    for (const plugin of talkers) {
      const page = follow(world, plugin, menu.player, menu.npc, []);
      menu.words = page?.words ?? menu.words;
      menu.extras.push(...page?.choices ?? []);
    }
  }));
}

/** Gives the page that the labels lead to, or runs the option that they end on. */
function follow(
  world: World,
  plugin: Plugin,
  player: Player,
  npc: Unit,
  path: readonly string[],
): Page | undefined {
  if (!plugin.hasFuelToSpare) return undefined;
  const run = plugin.begin("looking", player), talk: Talk = run.talk = { isChoosing: path.length > 0 };
  const message = [GOSSIP, handleOf(player), handleOf(npc), path];
  if (
    plugin.attempt(run, message, plugin.declarations.traceOfEvent.get("gossip")) === undefined || !talk.shown
  ) {
    return undefined;
  }
  const choose = (label: string): void => {
    const next = follow(world, plugin, player, npc, [...path, label]);
    if (next) showPage(world, player, npc, next);
    else closeGossip(world, player);
  };
  const { text, labels } = talk.shown;
  return {
    words: text && harmless(world, text),
    choices: labels.map((label) => ({ text: harmless(world, label), choose: () => choose(label) })),
  };
}
