/** Readings of the server's receipts that several features share. */
import type { ItemStack } from "../contract/view.ts";
import type { Game, Heard } from "./game.ts";
import { whileDead } from "./names.ts";
import { type Failure, failure, type Outcome } from "./outcome.ts";

const CAST_HINTS: Record<string, string> = {
  not_ready: "It is on cooldown: see state.cooldowns().",
  item_not_ready: "The item is on cooldown: see state.cooldowns().",
  no_power: "You lack the mana, rage or energy that it costs: see state.self.power.",
  out_of_range:
    "The target is beyond the spell's range: sdk.moveTo(target, { within: 25 }) stops short of it.",
  unit_not_infront: "The target must be in front of you, and you turn only while standing.",
  bad_targets: "It cannot be cast on that.",
  bad_implicit_targets: "It needs a target: sdk.castSpell(spell, target).",
  moving: "It cannot be cast while walking: await the walk, or sdk.stop().",
  interrupted: "The cast was broken off. Moving does that.",
  spell_in_progress: "Another cast is under way: await it first.",
  too_close: "The target is nearer than the spell's minRange.",
  no_ammo: "Carry ammunition that fits your weapon, and choose it: sdk.setAmmo(item).",
  no_combo_points: "A finishing move needs combo points on that target: see state.self.combo.",
  only_stealthed: "You must be in stealth: see state.self.stealthed.",
  only_shapeshift: "It needs one of the forms or stances in its formIds: see state.self.form.",
  not_shapeshift: "It cannot be cast in this form. sdk.cancelAura(spell) ends a form.",
  reagents: "You lack what it uses up: see the spell's reagents.",
};

/** Damage slows a cast, and an ability that rides on the next swing waits for that swing. */
const CAST_DELAY_MS = 4_000;

/** So many of one item. */
export interface Goods {
  readonly itemId: number;
  readonly name?: string;
  readonly count: number;
}

/**
 * `queued` is an ability that rides on your next swing, and `shooting` goes on by itself. A missile's damage may
 * land after the verdict; a channel's is the sum of its ticks.
 */
export type CastResult = Outcome<"cast" | "queued" | "shooting", {
  spellId: number;
  damage?: number;
  healed?: number;
  missed?: string;
}>;

export function goodsOf({ itemId, name, count }: ItemStack): Goods {
  return { itemId, name, count };
}

export function goodsReceived({ state }: Game, heard: Heard): Goods[] {
  return heard.all("SMSG_ITEM_PUSH_RESULT", ({ playerGuid }) => playerGuid === state.self.guid).map(goodsOf);
}

export function inWords(reason: string): string {
  return `The game says: ${reason.replaceAll("_", " ")}.`;
}

export function inventoryRefusal(heard: Heard, status?: string): Failure | undefined {
  const refusal = heard.first("SMSG_INVENTORY_CHANGE_FAILURE", ({ result }) => result !== 0);
  if (!refusal) return undefined;
  const { reason, result, requiredLevel } = refusal;
  const hint = reason === "inventory_full"
    ? "Your bags are full. Selling or destroying something makes room."
    : inWords(requiredLevel ? `it needs level ${requiredLevel}` : reason);
  return failure(status ?? reason, hint, { reason, result });
}

export function ignored({ state }: Game): Failure {
  return state.self.alive ? failure("ignored", "The server ignored the request.") : whileDead(state);
}

/** Follows a cast, by spell or by item, from the request to its end. */
export async function castVerdict(game: Game, heard: Heard, spellId: number): Promise<CastResult> {
  const { guid } = game.state.self;
  const isOurs = (cast: { spellId: number; casterGuid: string }): boolean =>
    cast.spellId === spellId && cast.casterGuid === guid;
  const ended = (): { ok: boolean; reason?: string } | undefined =>
    heard.first("SMSG_CAST_RESULT", (result) => result.spellId === spellId);
  await game.answer(() => ended() ?? heard.first("SMSG_SPELL_START", isOurs) ?? inventoryRefusal(heard));
  const started = heard.first("SMSG_SPELL_START", isOurs);
  const result = started ? await game.until(ended, started.castTimeMs + CAST_DELAY_MS) : ended();
  if (!game.state.self.alive && !result?.ok) return whileDead(game.state);
  if (!result) {
    return started ? { ok: true, status: "queued", spellId } : inventoryRefusal(heard) ?? ignored(game);
  }
  const { ok } = result;
  const reason = heard.first("SMSG_PET_TAME_FAILURE")?.reason ?? result.reason ?? "failed";
  if (!ok) return failure(reason, CAST_HINTS[reason] ?? inWords(reason), { spellId });
  await game.sync();
  const channel = heard.first("MSG_CHANNEL_START", (begun) => begun.spellId === spellId);
  if (channel) {
    await game.until(() => !game.state.self.casting?.channelled, channel.durationMs + CAST_DELAY_MS);
  }
  const blows = heard.all("SMSG_SPELLNONMELEEDAMAGELOG", isOurs).map(({ damage }) => damage);
  const ticks = heard.all("SMSG_PERIODICAURALOG", (tick) => isOurs(tick) && tick.kind === "periodic_damage");
  const harm = [...blows, ...ticks.map(({ amount }) => amount)];
  return {
    ok,
    status: "cast",
    spellId,
    damage: harm.length > 0 ? harm.reduce((sum, each) => sum + each) : undefined,
    healed: heard.first("SMSG_SPELLHEALLOG", isOurs)?.amount,
    missed: heard.first("SMSG_SPELL_GO", isOurs)?.misses[0]?.reason,
  };
}

/** Waits for the server to act on a click that may have begun a cast, such as opening, and for that cast to end. */
export async function castFailure(game: Game, heard: Heard): Promise<Failure | undefined> {
  await game.sync();
  const cast = heard.first("SMSG_SPELL_START", ({ casterGuid }) => casterGuid === game.state.self.guid) ??
    heard.first("SMSG_CAST_RESULT");
  const result = cast && await castVerdict(game, heard, cast.spellId);
  return result?.ok === false ? result : undefined;
}
