/** Trades. Learn one with `buySpell`; `skillList` shows how it grows. A fumbled try is made again by itself. */
import { INTERACTION_RANGE } from "../../contract/constants.ts";
import type { KnownSpell } from "../../contract/view.ts";
import type { Game, Heard } from "../game.ts";
import { itemFor, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome, Refused } from "../outcome.ts";
import { castVerdict, type Goods, goodsReceived, ignored, inventoryRefusal } from "../receipts.ts";
import type { Unit } from "../units.ts";
import { lootCorpse, lootObject } from "./loot.ts";
import { castSpell } from "./spells.ts";

const MAX_TRIES = 20;
const LONGEST_WAIT_FOR_BITE_MS = 35_000;

/** Picks a herb, mines a vein out or picks a chest's lock. Stand beside it. Fails as `lootObject` does. */
export async function gather(game: Game, target: Target): Promise<Outcome<"gathered", { items: Goods[] }>> {
  const { guid } = unitInReach(game, target, isChestAtHand), items: Goods[] = [];
  for (let tries = 0; tries < MAX_TRIES && game.state.unit(guid); tries++) {
    const result = await lootObject(game, guid);
    if (result.ok) items.push(...result.items);
    else if (result.status === "try_again") continue;
    else return items.length > 0 ? { ok: true, status: "gathered", items, hint: result.hint } : result;
  }
  return items.length > 0 ? { ok: true, status: "gathered", items } : ignored(game);
}

/** Loots a corpse that you stand beside, and skins it. Fails with `not_known`, `target_unskinnable`, `totems`… */
export async function skin(game: Game, corpse: Target): Promise<Outcome<"skinned", { items: Goods[] }>> {
  const { spellId } = spellThat(
    game,
    "Skinning",
    ({ effects }) => effects?.some(({ kind }) => kind === "skinning"),
  );
  const { guid, lootable } = unitInReach(game, corpse, (unit) => unit.skinnable);
  if (lootable) await lootCorpse(game, guid);
  for (let tries = 1;; tries++) {
    const heard = game.heardAfter(await game.act("cast_spell", { spellId, targetGuid: guid }));
    const result = await castVerdict(game, heard, spellId);
    if (result.ok) return await emptyWindow(game, heard, "skinned");
    if (result.status !== "try_again" || tries === MAX_TRIES) return result;
  }
}

/** One cast into the water that you face, of up to 30 s. Fails with `not_fishable`, `escaped` or `interrupted`. */
export async function fish(game: Game): Promise<Outcome<"caught", { items: Goods[] }>> {
  const { spellId } = spellThat(game, "Fishing", ({ traits }) => traits?.includes("fishing"));
  const heard = game.heardAfter(await game.act("cast_spell", { spellId }));
  const bite = (): { guid: string } | undefined =>
    heard.first("SMSG_GAMEOBJECT_CUSTOM_ANIM", ({ ours }) => ours);
  const isOver = (): unknown =>
    heard.first("SMSG_CAST_RESULT", ({ ok }) => !ok) ??
      heard.first("MSG_CHANNEL_UPDATE", (left) => !left.remainingMs);
  await game.until(() => bite() ?? isOver(), LONGEST_WAIT_FOR_BITE_MS);
  const bobber = bite();
  if (!bobber) {
    const result = await castVerdict(game, heard, spellId);
    return result.ok ? failure("interrupted", "The line came in before anything bit.") : result;
  }
  await game.settle("interact", { guid: bobber.guid });
  if (heard.first("SMSG_FISH_ESCAPED")) return failure("escaped", "It got away. More skill lands more fish.");
  return await emptyWindow(game, heard, "caught");
}

/**
 * Casts a recipe up to `count` times, or an enchantment `on` an item. It stops early, with a `hint`, where the
 * materials run out. Fails with `reagents`, `requires_spell_focus`, `totems`…
 */
export async function craft(
  game: Game,
  recipe: number | string,
  { count = 1, on }: { count?: number; on?: Target } = {},
): Promise<Outcome<"crafted", { count: number; items: Goods[] }>> {
  const heard = game.heardAfter(await game.act("sync", {}));
  const item = on === undefined ? undefined : itemFor<[]>(game, [on])[0].guid;
  let done = 0, hint: string | undefined;
  for (; done < count; done++) {
    const result = await castSpell(game, recipe, item);
    if (result.ok) continue;
    if (done === 0) return result;
    hint = result.hint;
    break;
  }
  return { ok: true, status: "crafted", count: done, items: goodsReceived(game, heard), hint };
}

/** Destroys an item for what it yields. Fails with `not_known` or `cant_be_disenchanted`. */
export async function disenchant(
  game: Game,
  item: Target,
): Promise<Outcome<"disenchanted", { items: Goods[] }>> {
  const { spellId } = spellThat(
    game,
    "Enchanting",
    ({ effects }) => effects?.some(({ kind }) => kind === "disenchant"),
  );
  const targetGuid = itemFor<[]>(game, [item])[0].guid;
  const heard = game.heardAfter(await game.act("cast_spell", { spellId, targetGuid }));
  const result = await castVerdict(game, heard, spellId);
  return result.ok ? await emptyWindow(game, heard, "disenchanted") : result;
}

function isChestAtHand({ goType, distance }: Unit): boolean {
  return goType === "chest" && distance <= INTERACTION_RANGE;
}

/** The last that was learnt, which is the highest rank. */
function spellThat(game: Game, trade: string, test: (spell: KnownSpell) => unknown): KnownSpell {
  const spell = game.state.spells().findLast(test);
  if (!spell) throw new Refused("not_known", `You have not learnt ${trade}. A trainer teaches it.`);
  return spell;
}

/** Takes all from the loot window that the deed opened, if it opened one. */
async function emptyWindow<Status extends string>(
  game: Game,
  heard: Heard,
  status: Status,
): Promise<Outcome<Status, { items: Goods[] }>> {
  const window = heard.first("SMSG_LOOT_RESPONSE", ({ ok }) => ok);
  for (const { slot } of window?.items ?? []) await game.act("loot_item", { slot });
  if (window) await game.act("loot_release", { guid: window.guid });
  await game.sync();
  const items = goodsReceived(game, heard), refusal = inventoryRefusal(heard);
  if (items.length === 0) return refusal ?? failure("empty", "There was nothing to take.");
  return { ok: true, status, items, hint: refusal?.hint };
}
