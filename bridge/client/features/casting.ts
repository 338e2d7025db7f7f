/** Who is casting or channelling what, as the cast bars show it. */
import { CastFailure } from "../../../world/protocol/codes/cast_failure.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Casting } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { blastRadiusOf, hasTrait } from "../view/spell_facts.ts";
import { optionalGuid } from "../view/values.ts";

/** These refuse a second cast, and leave the one under way alone. */
const TOO_SOON: readonly number[] = [CastFailure.SPELL_IN_PROGRESS, CastFailure.NOT_READY];

export function casting(game: Game): Actions<"cancel_cast"> {
  const casts = new WeakMap<SeenObject, Casting>();
  function change(caster: Guid, next: (now: Casting | undefined) => Casting | undefined): void {
    const unit = game.objects.get(caster), cast = unit && next(casts.get(unit));
    if (!unit || cast === casts.get(unit)) return;
    if (cast) casts.set(unit, cast);
    else casts.delete(unit);
    game.crowd.touch(unit);
  }
  function begun(spellId: number, ms: number, target?: Guid): Casting {
    const spell = game.tables.spells.get(spellId), endsAt = game.clock.unixMs() + ms;
    return {
      spellId,
      name: spell?.name,
      endsAt,
      targetGuid: optionalGuid(target),
      harmsWithin: spell && blastRadiusOf(spell),
    };
  }
  /** No message tells of the end of another's channel, but a field does. */
  function shown(unit: SeenObject): Casting | undefined {
    const cast = casts.get(unit);
    const isOver = cast?.channelled && unit !== game.self &&
      unit.fields[UnitField.CHANNEL_SPELL] !== cast.spellId;
    return unit.isSlain || isOver ? undefined : cast;
  }
  function end({ caster = game.self.guid, spell }: { caster?: Guid; spell: number }): void {
    change(caster, (now) => now?.spellId === spell && !now.channelled ? undefined : now);
  }

  game.on(m.SMSG_SPELL_START, ({ caster, spell, castTimeMs, targets }) => {
    if (castTimeMs > 0) change(caster, () => begun(spell, castTimeMs, targets.object));
  });
  game.on(
    m.SMSG_SPELL_DELAYED,
    ({ caster, delayMs }) => change(caster, (now) => now && { ...now, endsAt: now.endsAt + delayMs }),
  );
  game.on(m.SMSG_SPELL_GO, (cast) => {
    const { caster, spell: id, targets } = cast, spell = game.tables.spells.get(id);
    if (caster === game.self.guid || !hasTrait(spell, "channelled")) end(cast);
    else change(caster, () => ({ ...begun(id, spell!.durationMs, targets.object), channelled: true }));
  });
  game.on(m.SMSG_SPELL_FAILURE, end);
  game.on(m.SMSG_SPELL_FAILED_OTHER, end);
  game.on(m.SMSG_CAST_RESULT, (result) => TOO_SOON.includes(result.failure?.reason ?? -1) || end(result));
  game.on(
    m.MSG_CHANNEL_START,
    ({ spell, durationMs }) =>
      change(game.self.guid, () => ({ ...begun(spell, durationMs), channelled: true })),
  );
  game.on(m.MSG_CHANNEL_UPDATE, ({ remainingMs }) => {
    change(game.self.guid, (now) => {
      if (!now?.channelled) return now;
      return remainingMs > 0 ? { ...now, endsAt: game.clock.unixMs() + remainingMs } : undefined;
    });
  });
  game.relay(
    "MSG_CHANNEL_START",
    ({ spell, durationMs }) => ({ spellId: spell, name: game.tables.spells.get(spell)?.name, durationMs }),
  );
  game.relay("MSG_CHANNEL_UPDATE", ({ remainingMs }) => ({ remainingMs }));
  game.unitDetails.push((unit) => ({ casting: shown(unit) }));

  return {
    cancel_cast({ spellId }): void {
      const message = casts.get(game.self)?.channelled ? m.CMSG_CANCEL_CHANNELLING : m.CMSG_CANCEL_CAST;
      game.send(message, { spell: spellId });
    },
  };
}
