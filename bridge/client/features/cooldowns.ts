/** Cooldowns. The server sends few: a client starts the usual ones from its own tables. */
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { SpellCooldown } from "../../contract/view.ts";
import type { Game } from "../game.ts";

export function cooldowns(game: Game): void {
  const running = new Map<number, SpellCooldown>();
  function start(spellId: number, cooldownMs: number): void {
    const readyAt = game.clock.unixMs() + cooldownMs;
    if (cooldownMs > 0 && readyAt > (running.get(spellId)?.readyAt ?? 0)) {
      running.set(spellId, { spellId, readyAt, cooldownMs });
    }
  }

  game.track(m.SMSG_INITIAL_SPELLS, ({ cooldowns }) => {
    running.clear();
    for (const each of cooldowns) start(each.spell, Math.max(each.cooldownMs, each.categoryCooldownMs));
  });
  game.trackOwn(m.SMSG_SPELL_GO, casterOf, ({ source, spell }) => {
    const { cooldownMs, category, categoryCooldownMs } = timesOf(game, spell, source);
    start(spell, Math.max(cooldownMs, categoryCooldownMs));
    for (const { spellId } of game.feed.view?.spells ?? []) {
      if (category !== 0 && game.tables.spells.get(spellId)?.category === category) {
        start(spellId, categoryCooldownMs);
      }
    }
  });
  game.track(m.SMSG_SPELL_COOLDOWN, ({ guid, cooldowns }) => {
    if (guid === game.self.guid) cooldowns.forEach((each) => start(each.spell, each.cooldownMs));
  });
  game.track(m.SMSG_CLEAR_COOLDOWN, ({ guid, spell }) => guid === game.self.guid && running.delete(spell));
  game.viewParts.push(() => ({
    cooldowns: [...running.values()].filter(({ readyAt }) => readyAt > game.clock.unixMs()),
  }));
  trackGlobalCooldown(game);
}

function casterOf({ caster }: { caster: Guid }): Guid {
  return caster;
}

/** An item may give its spell other times than the spell's own. */
function timesOf(
  game: Game,
  spellId: number,
  source: Guid,
): { cooldownMs: number; category: number; categoryCooldownMs: number } {
  const item = source === game.self.guid ? undefined : game.objects.get(source);
  const ofItem = item && game.templates.items.get(item.entry)?.spells.find(({ spell }) => spell === spellId);
  if (ofItem && Math.max(ofItem.cooldownMs, ofItem.categoryCooldownMs) >= 0) return ofItem;
  return game.tables.spells.get(spellId) ?? { cooldownMs: 0, category: 0, categoryCooldownMs: 0 };
}

/** It starts with a cast, and is given back if the cast is broken off. */
function trackGlobalCooldown(game: Game): void {
  let endsAt = 0, started: number | undefined;
  function begin(spell: number): void {
    const ms = game.tables.spells.get(spell)?.globalCooldownMs;
    if (ms) endsAt = game.clock.unixMs() + ms;
  }
  game.trackOwn(m.SMSG_SPELL_START, casterOf, ({ spell }) => begin(started = spell));
  game.trackOwn(
    m.SMSG_SPELL_GO,
    casterOf,
    ({ spell }) => spell === started ? started = undefined : begin(spell),
  );
  game.trackOwn(m.SMSG_SPELL_FAILURE, casterOf, ({ spell }) => {
    if (spell === started) [endsAt, started] = [0, undefined];
  });
  game.viewParts.push(() => ({ globalCooldownEndsAt: endsAt }));
}
