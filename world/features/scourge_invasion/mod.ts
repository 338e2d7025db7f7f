/** The invasion: what players do that moves it on, and the conditions that ask about it. */
import { isPlayer } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { conductOf, signalled } from "../creatures/api.ts";
import { addCommands } from "../gm/api.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";
import { textOf, worldScriptTests } from "../world_events/api.ts";
import { challengeOf } from "./camp.ts";
import { Campaign } from "./campaign.ts";
import { invasionCommands } from "./commands.ts";
import { cuesOf } from "./troupe.ts";

/** What the gossip script of a cultist sends it, where the content has one. */
const CHALLENGE_SIGNAL = 7166;

/** Wire it after world events. */
export function scourgeInvasion(world: World): void {
  const campaign = new Campaign(world), { fronts, camps: { price } } = campaign.invasion;
  addCommands(world, invasionCommands(campaign));
  for (const front of fronts) {
    worldScriptTests.of(world).set(front.attackState, () => campaign.standingAt(front).length > 0);
  }

  world.on(damageTaken, ({ victim }) => cuesOf.find(victim)?.onHurt?.());
  world.on(unitDied, ({ victim }) => cuesOf.find(victim)?.onDeath?.());
  world.on(signalled, ({ creature, type, invoker }) => {
    if (type === CHALLENGE_SIGNAL && invoker && isPlayer(invoker)) challengeOf.find(creature)?.(invoker);
  });
  world.on(menuOpening, ({ player, npc, extras }) => {
    const challenge = challengeOf.find(npc);
    if (!challenge || world.content.gossipMenus.get(conductOf(npc).gossipMenu)?.options.length) return;
    if (countIn(itemsOf.of(player), price.item) < price.count) return;
    extras.push({
      text: textOf(world, price.offer) ?? "Break off the ritual.",
      choose(): void {
        closeGossip(world, player);
        challenge(player);
      },
    });
  });
}
