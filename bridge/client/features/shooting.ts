/** Ammunition, and the shots that repeat by themselves. */
import { PlayerField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import { hasTrait } from "../view/spell_facts.ts";

export interface Shooting {
  readonly actions: Actions<"set_ammo" | "stop_shooting">;
  /** A server does not confirm the start of shooting: a client takes it for granted until it hears otherwise. */
  noteCast(spellId: number, targetGuid: string | undefined): void;
}

export function shooting(game: Game): Shooting {
  let shots: { spellId: number; targetGuid?: string } | undefined;
  game.track(m.SMSG_CANCEL_AUTO_REPEAT, () => shots = undefined);
  game.relay("SMSG_CANCEL_AUTO_REPEAT", () => ({}));
  game.track(m.SMSG_CAST_RESULT, ({ spell, failure }) => {
    if (failure && spell === shots?.spellId) shots = undefined;
  });
  game.selfDetails.push(() => ({
    shootingGuid: shots?.targetGuid,
    ammoId: game.self.fields[PlayerField.AMMO] || undefined,
  }));
  return {
    noteCast(spellId, targetGuid): void {
      if (!hasTrait(game.tables.spells.get(spellId), "auto_repeat")) return;
      shots = { spellId, targetGuid };
      game.touchSelf();
    },
    actions: {
      set_ammo: ({ itemId }) => game.send(m.CMSG_SET_AMMO, { entry: itemId }),
      stop_shooting(): void {
        shots = undefined;
        game.touchSelf();
        game.send(m.CMSG_CANCEL_AUTO_REPEAT_SPELL, {});
      },
    },
  };
}
