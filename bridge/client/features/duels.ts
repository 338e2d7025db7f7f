/** Duels, and whom of the other players' side we may attack. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import { UnitFlag } from "../../../world/protocol/codes/units.ts";
import { ObjectType, PlayerField, UnitField } from "../../../world/protocol/fields.ts";
import { NO_GUID } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { DuelView } from "../../contract/pets.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { masterOf } from "../view/describe.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { optionalGuid } from "../view/values.ts";
import { aimAt } from "./spells.ts";

export function duels(game: Game, mover: Mover): Actions<"duel_request" | "duel_accept" | "duel_cancel"> {
  const { self } = game;
  let stage: DuelView["stage"] | undefined;
  let flag = NO_GUID;
  let outOfBounds = false;
  const isOpponent = (unit: SeenObject | undefined): boolean =>
    unit?.type === ObjectType.PLAYER && unit !== self && unit.guidAt(PlayerField.DUEL_FLAG) === flag;

  game.track(m.SMSG_DUEL_REQUESTED, (asked) => {
    flag = asked.flag;
    outOfBounds = false;
    stage = asked.challenger === self.guid ? "challenging" : "challenged";
  });
  game.track(m.SMSG_DUEL_COUNTDOWN, () => stage = "countdown");
  game.track(m.SMSG_DUEL_OUTOFBOUNDS, () => outOfBounds = true);
  game.track(m.SMSG_DUEL_INBOUNDS, () => outOfBounds = false);
  game.on(m.SMSG_DUEL_COMPLETE, () => {
    stage = undefined;
    game.feed.touchAll();
  });
  game.selfWatchers.push(() => {
    if (stage !== "countdown" || self.fields[PlayerField.DUEL_TEAM] === 0) return;
    stage = "fighting";
    game.feed.touchAll();
  });
  game.relay("SMSG_DUEL_REQUESTED", ({ challenger }) => ({ challengerGuid: String(challenger) }));
  game.relay("SMSG_DUEL_COMPLETE", ({ wasDecided }) => ({ decided: wasDecided }));
  game.relay("SMSG_DUEL_WINNER", ({ winner, loser, hasFled }) => ({ winner, loser, fled: hasFled }));

  game.selfDetails.push(() => {
    const opponentGuid = stage && optionalGuid(game.objects.values().find(isOpponent)?.guid);
    return { duel: stage && { stage, opponentGuid, outOfBounds, flagGuid: String(flag) } };
  });
  game.unitDetails.push((unit) => {
    const master = masterOf(game.objects, unit);
    if (stage === "fighting" && isOpponent(master)) return { reaction: "hostile", attackable: !unit.isSlain };
    const isPlayersMinion = unit.type === ObjectType.CREATURE &&
      unit.hasFlag(UnitField.FLAGS, UnitFlag.PLAYER_CONTROLLED);
    return isPlayersMinion && !unit.hasFlag(UnitField.FLAGS, UnitFlag.PVP) ? { attackable: false } : {};
  });

  return {
    duel_request({ guid }): { spellId: number } {
      game.send(m.CMSG_CAST_SPELL, { spell: KnownSpell.DUEL, targets: aimAt(mover, guid) });
      return { spellId: KnownSpell.DUEL };
    },
    duel_accept: () => game.send(m.CMSG_DUEL_ACCEPTED, { flag }),
    duel_cancel: () => game.send(m.CMSG_DUEL_CANCELLED, { flag }),
  };
}
