/** Who is flagged for PvP, and so may be attacked by the other side. */
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { CMSG_TOGGLE_PVP } from "../../protocol/messages/pvp.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { flaggingDeeds } from "./deeds.ts";
import { clearContested, markContested, raisePvpFlag, setWanted } from "./flags.ts";
import { guards } from "./guards.ts";
import { territories } from "./territory.ts";

interface SavedFlags {
  readonly isWanted: boolean;
  readonly isFlagged: boolean;
  readonly isContested: boolean;
}

/** Logging out sheds no flag: its time starts afresh at the next login. */
export const PVP_FLAGS: PartFormat<SavedFlags> = {
  name: "pvp flags",
  version: 1,
  shape: { isWanted: Boolean, isFlagged: Boolean, isContested: Boolean },
};

export function pvp(world: World): void {
  world.parts.add({
    ...PVP_FLAGS,
    load(player: Player, saved: SavedFlags | undefined): void {
      if (saved?.isWanted) setWanted(world, player, true);
      if (saved?.isFlagged) raisePvpFlag(world, player);
      if (saved?.isContested) markContested(world, player);
    },
    save: (player) => ({
      isWanted: wantsPvp(player),
      isFlagged: player.fields.hasFlag(UnitField.FLAGS, UnitFlag.PVP),
      isContested: player.fields.hasFlag(PlayerField.FLAGS, PlayerFlag.CONTESTED),
    }),
  });
  world.handle(
    CMSG_TOGGLE_PVP,
    "any",
    (player, { isOn }) => setWanted(world, player, isOn ?? !wantsPvp(player)),
  );
  world.on(leavingMap, clearContested);
  flaggingDeeds(world);
  territories(world);
  guards(world);
}

function wantsPvp({ fields }: Player): boolean {
  return fields.hasFlag(PlayerField.FLAGS, PlayerFlag.WANTS_PVP);
}
