/** A class's trainer takes all talents back, for a price that grows each time. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import { FIRST_TALENT_LEVEL } from "../../../data/client/talents.ts";
import { NpcFlag, TrainerType } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import { clamp } from "../../../lib/math.ts";
import { DAY_MS } from "../../../lib/time.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { classOf, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import {
  MSG_TALENT_WIPE_CONFIRM_CLIENT,
  MSG_TALENT_WIPE_CONFIRM_SERVER,
} from "../../protocol/messages/advancement.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { BuyFailure, SMSG_BUY_FAILED } from "../../protocol/messages/vendors.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { showSpell } from "../../rules/spells/cast.ts";
import { findNpc } from "../creatures/api.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";
import { forgetTalents, historyOf, spentPoints } from "./tree.ts";

const GOLD = 10_000;
const FIRST_COSTS = [GOLD, 5 * GOLD, 10 * GOLD];
/** After those, the price rises by a step each time, or falls by one for each month without a reset. */
const COST_STEP = 5 * GOLD;
const LOWEST_LATER_COST = 10 * GOLD;
const HIGHEST_COST = 50 * GOLD;
const MONTH_MS = 30 * DAY_MS;

export function talentReset(world: World): void {
  world.on(menuOpening, ({ player, npc, options }) => {
    if (!resetsFor(world, npc, player)) return;
    options.push({
      service: GossipService.UNLEARN_TALENTS,
      icon: GossipIcon.CHAT,
      text: "Help me unlearn my talents.",
      choose(): void {
        closeGossip(world, player);
        world.send(player, MSG_TALENT_WIPE_CONFIRM_SERVER, {
          trainer: npc.guid,
          cost: costFor(world, player),
        });
      },
    });
  });
  world.handle(MSG_TALENT_WIPE_CONFIRM_CLIENT, "alive", (player, { trainer }) => {
    const npc = findNpc(world, player, trainer, NpcFlag.TRAINER);
    if (npc && resetsFor(world, npc, player)) reset(world, npc, player);
  });
}

function resetsFor(world: World, npc: Unit, player: Player): boolean {
  const trainer = world.content.trainers.get(npc.entry);
  return trainer?.type === TrainerType.CLASS && trainer.class === classOf(player) &&
    levelOf(player) >= FIRST_TALENT_LEVEL;
}

function costFor(world: World, player: Player): number {
  const { lastCost, lastResetAt } = historyOf.of(player);
  const months = Math.floor((world.unixMs - lastResetAt) / MONTH_MS), steps = months > 0 ? -months : 1;
  return FIRST_COSTS.find((cost) => cost > lastCost) ??
    clamp(lastCost + steps * COST_STEP, LOWEST_LATER_COST, HIGHEST_COST);
}

function reset(world: World, npc: Unit, player: Player): void {
  const cost = costFor(world, player), refusal = { trainer: NO_GUID, cost: 0 };
  if (spentPoints(world, player) === 0) return world.send(player, MSG_TALENT_WIPE_CONFIRM_SERVER, refusal);
  if (transfer(world, player, (plan) => plan.pay(cost))) {
    world.send(player, SMSG_BUY_FAILED, { vendor: NO_GUID, entry: 0, result: BuyFailure.NOT_ENOUGH_MONEY });
    return world.send(player, MSG_TALENT_WIPE_CONFIRM_SERVER, refusal);
  }
  Object.assign(historyOf.of(player), { lastCost: cost, lastResetAt: world.unixMs });
  forgetTalents(world, player);
  const spell = world.content.spells.get(KnownSpell.TALENT_RESET_GLOW);
  if (spell) showSpell(world, { spell, caster: npc, target: player });
}
