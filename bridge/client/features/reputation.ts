/** The reputation page, and going to war with a faction. */
import {
  FactionFlag,
  isAtWar,
  isListed,
  mayChooseWar,
  Rank,
  rankOf,
  setEarned,
  setFlag,
  type Standing,
} from "../../../data/client/reputation.ts";
import { UnitFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { ReputationView } from "../../contract/sheet.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";

export function reputation(game: Game): Actions<"reputation_list" | "set_at_war"> {
  const { standings, feed } = game;
  game.on(m.SMSG_INITIALIZE_FACTIONS, ({ factions }) => {
    for (const own of standings.byFaction.values()) {
      const { flags = 0, standing: earned = 0 } = factions[own.faction.reputationIndex] ?? {};
      Object.assign(own, { flags, earned });
    }
  });
  game.on(m.SMSG_SET_FACTION_VISIBLE, ({ slot }) => {
    const own = standings.inSlot(slot);
    if (own) setFlag(own, FactionFlag.VISIBLE, true);
  });
  game.on(m.SMSG_SET_FACTION_STANDING, (body) => {
    for (const { slot, standing: earned } of body.standings) noteChange(game, standings.inSlot(slot), earned);
  });
  game.on(m.SMSG_SET_FORCED_REACTIONS, ({ reactions }) => {
    standings.forced = new Map(reactions.map(({ faction, rank }) => [faction, rank]));
    feed.touchAll();
  });

  return {
    reputation_list: () => ({ factions: [...standings.byFaction.values()].filter(isListed).map(describe) }),
    set_at_war({ factionId, atWar }: { factionId: number; atWar: boolean }): void {
      const own = standings.byFaction.get(factionId);
      // The server does not answer, so the client must refuse whatever the server would.
      if (!own || !mayChooseWar(own, atWar) || game.self.hasFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT)) {
        throw new Refusal(
          "invalid_faction_id",
          "That cannot be changed for this faction, or not in a fight.",
          "factionId",
        );
      }
      setFlag(own, FactionFlag.AT_WAR, atWar);
      game.send(m.CMSG_SET_FACTION_ATWAR, {
        slot: own.faction.reputationIndex,
        flags: atWar ? FactionFlag.AT_WAR : 0,
      });
      feed.touchAll();
    },
  };
}

function noteChange({ feed }: Game, own: Standing | undefined, earned: number): void {
  if (!own) return;
  const change = earned - own.earned, rank = rankOf(own);
  setEarned(own, earned);
  if (rankOf(own) !== rank) feed.touchAll();
  const now = { ...describe(own), change };
  if (isListed(own) && change !== 0) feed.emit("SMSG_SET_FACTION_STANDING", () => now);
}

function describe(own: Standing): ReputationView {
  const { faction: { id, name }, base, earned } = own;
  return {
    factionId: id,
    name,
    value: base + earned,
    rank: reasonFor(Rank, rankOf(own)),
    atWar: isAtWar(own),
  };
}
