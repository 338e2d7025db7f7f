/** Making and destroying items and money, by the same transfer as in play. */
import type { ItemAmount, ItemTemplate } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { codeWords } from "../../protocol/codes/names.ts";
import { everythingOn, wearOut } from "../../rules/inventory/durability.ts";
import { MAX_MONEY, Plan, type Result } from "../../rules/inventory/plan.ts";
import { countIn, itemsOf, moneyOf } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import {
  Call,
  Catalogues,
  coins,
  type Command,
  command,
  counted,
  Level,
  linkTo,
  money,
  optional,
  player,
  refuse,
  rowOf,
  selectedPlayer,
  whole,
} from "../gm/api.ts";
import { report } from "./modify.ts";

const MAX_COUNT = 100_000;

function change(call: Call, player: Player, steps: (plan: Plan) => Result): void {
  const refusal = transfer(call.world, player, steps), { name } = player.session.character;
  if (refusal === InventoryResult.INVENTORY_FULL) refuse(`${name} has no room for all of that.`);
  if (refusal) {
    refuse(`Refused for ${name}: ${codeWords(InventoryResult, refusal)}.`);
  }
}

/** A stack at a time, since the plan makes one item of each amount. */
export function inStacks({ entry, stackSize }: ItemTemplate, count: number): ItemAmount[] {
  const size = Math.max(1, stackSize);
  return Array.from(
    { length: Math.ceil(count / size) },
    (_, i) => ({ item: entry, count: Math.min(size, count - i * size) }),
  );
}

export const GOODS: readonly Command[] = [
  command({
    name: "additem",
    level: Level.ADMINISTRATOR,
    args: {
      item: rowOf(Catalogues.item),
      count: optional(whole(-MAX_COUNT, MAX_COUNT), 1),
      player: selectedPlayer,
    },
    help: "Puts items in the bags, all or none. A count below zero destroys that many.",
    run(call, { item, count, player }): void {
      const { world } = call,
        { name } = player.session.character,
        what = linkTo(world, Catalogues.item, item.entry);
      const held = countIn(itemsOf.of(player), item.entry);
      if (count === 0) refuse("COUNT must not be 0.");
      if (-count > held) refuse(`${name} carries only ${held} of ${what}.`);
      change(
        call,
        player,
        (plan) =>
          count > 0
            ? plan.give(inStacks(item, count), "npc")
            : plan.take([{ item: item.entry, count: -count }]),
      );
      call.say(`${name} ${count > 0 ? "gets" : "loses"} ${Math.abs(count)} of ${what}.`);
    },
  }),
  command({
    name: "additemset",
    level: Level.ADMINISTRATOR,
    args: { set: rowOf(Catalogues.itemSet), player: selectedPlayer },
    help: "Puts one of each item of a set in the bags.",
    run(call, { set, player }): void {
      const pieces = [...call.world.content.items.values()].filter(({ itemSet }) => itemSet === set.id);
      if (pieces.length === 0) refuse("No item belongs to that set.");
      change(
        call,
        player,
        (plan) => plan.give(pieces.map(({ entry }) => ({ item: entry, count: 1 })), "npc"),
      );
      call.say(`${player.session.character.name} gets ${counted(pieces.length, "item")}.`);
    },
  }),
  command({
    name: "modify money",
    level: Level.MODERATOR,
    args: { money: money(-MAX_MONEY), player: selectedPlayer },
    help: "Gives money, or with a sum below zero takes it.",
    run(call, { money, player }): void {
      const had = moneyOf(player);
      change(
        call,
        player,
        (plan) => money < 0 ? plan.pay(Math.min(-money, had)) : plan.earn(Math.min(money, MAX_MONEY - had)),
      );
      report(call, player, `money is ${coins(moneyOf(player))}, and was ${coins(had)}`);
    },
  }),
  command({
    name: "repairitems",
    level: Level.GAME_MASTER,
    args: { player },
    help: "Mends all that a player wears and carries.",
    run(call, { player }): void {
      wearOut(call.world, player, everythingOn(player), { points: -Infinity });
      report(call, player, "all items are mended");
    },
  }),
];
