/** Buffs and debuffs. */
import { AURA_SLOTS, FIRST_DEBUFF_SLOT, UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { AuraView } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import type { SeenObject } from "../view/seen_object.ts";

/** What CMaNGOS sends, as a signed number, for an aura that never runs out. */
const LONGEST_DURATION_MS = 2 ** 31;

export function auras(game: Game): Actions<"cancel_aura"> {
  /** A duration comes before the fields that show its aura, so it learns its spell only then. */
  const expiries = new Map<number, { readonly at: number; spellId?: number }>();
  const spellIn = (unit: SeenObject, slot: number): number => unit.fields[UnitField.AURAS + slot];

  game.track(m.SMSG_UPDATE_AURA_DURATION, ({ slot, remainingMs }) => {
    if (remainingMs === 0 || remainingMs >= LONGEST_DURATION_MS) expiries.delete(slot);
    else expiries.set(slot, { at: game.clock.unixMs() + remainingMs });
  });
  game.selfWatchers.push(() => {
    for (const [slot, expiry] of expiries) {
      expiry.spellId ||= spellIn(game.self, slot);
      if (expiry.spellId !== spellIn(game.self, slot)) expiries.delete(slot);
    }
  });
  game.unitDetails.push((unit) => {
    const shown: AuraView[] = [];
    for (let slot = 0; slot < AURA_SLOTS; slot++) {
      const spellId = spellIn(unit, slot);
      if (spellId === 0) continue;
      shown.push({
        slot,
        spellId,
        name: game.tables.spells.get(spellId)?.name,
        harmful: slot >= FIRST_DEBUFF_SLOT,
        stacks: unit.byte(UnitField.AURA_STACKS, slot) + 1,
        expiresAt: unit === game.self ? expiries.get(slot)?.at : undefined,
      });
    }
    return { auras: shown };
  });
  return { cancel_aura: ({ spellId }) => game.send(m.CMSG_CANCEL_AURA, { spell: spellId }) };
}
