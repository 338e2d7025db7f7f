/** What a client asks about a match: the scores, who is where, and its world states. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { HONOR_RANK_BYTE, PlayerField } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";
import {
  BattleWinner,
  MSG_BATTLEGROUND_PLAYER_POSITIONS_CLIENT,
  MSG_BATTLEGROUND_PLAYER_POSITIONS_SERVER,
  MSG_PVP_LOG_DATA_CLIENT,
  MSG_PVP_LOG_DATA_SERVER,
} from "../../protocol/messages/battlegrounds.ts";
import { worldStatesAsked } from "../../rules/world_states.ts";
import { type Match, matchAround } from "./match.ts";

/** The first four ranks are those of dishonor, so this one shows as none. */
const NO_RANK = 4;

export function scoreboard(world: World): void {
  world.handle(MSG_PVP_LOG_DATA_CLIENT, "any", (player) => {
    const match = matchAround(world, player);
    if (match) showScoreboard(world, player, match);
  });
  world.handle(MSG_BATTLEGROUND_PLAYER_POSITIONS_CLIENT, "any", (player) => {
    const match = matchAround(world, player), side = match?.sideOf(player);
    if (!match || !side) return;
    const dotOf = ({ guid, x, y }: Player): { guid: Guid; x: number; y: number } => ({ guid, x, y });
    world.send(player, MSG_BATTLEGROUND_PLAYER_POSITIONS_SERVER, {
      mates: match.players(side).map(dotOf),
      carriers: match.rules.carriersShownTo?.(side).map(dotOf) ?? [],
    });
  });
  world.on(worldStatesAsked, ({ player, states }) => {
    const match = matchAround(world, player);
    match?.states.forEach((id) => states.set(id, match.state(id)));
  });
}

export function showScoreboard(world: World, player: Player, { phase, winner, seats }: Match): void {
  world.send(player, MSG_PVP_LOG_DATA_SERVER, {
    isOver: phase === "over",
    winner: BattleWinner[winner ?? "nobody"],
    scores: [...seats].map(({ id, score, objectives }) => ({
      guid: makeGuid(HighGuid.PLAYER, id),
      rank: world.players.get(id)?.fields.byte(PlayerField.BYTES_3, HONOR_RANK_BYTE) ?? NO_RANK,
      ...score,
      objectives,
    })),
  });
}
