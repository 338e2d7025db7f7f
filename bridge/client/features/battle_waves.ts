/** As a ghost comes near its side's spirit guide, a client asks for the next wave and puts its name down. */
import { WAVE_YARDS } from "../../../data/client/battlegrounds.ts";
import { distance } from "../../../lib/geometry.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Game } from "../game.ts";

const LOOK_MS = 500;

/** Gives what tells when that wave comes. */
export function watchWaves(game: Game): () => number | undefined {
  let guide: string | undefined, nextWaveAt: number | undefined;
  game.track(
    m.SMSG_AREA_SPIRIT_HEALER_TIME,
    ({ remainingMs }) => nextWaveAt = game.clock.unixMs() + remainingMs,
  );
  game.every(LOOK_MS, () => {
    const before = guide;
    guide = game.self.isGhost ? guideNear(game) : undefined;
    if (guide !== before) {
      nextWaveAt = undefined;
      game.touchSelf();
    }
    if (!guide) return;
    const asked = { guid: BigInt(guide) }, hasPassed = game.clock.unixMs() > (nextWaveAt ?? Infinity);
    if (guide !== before) game.send(m.CMSG_AREA_SPIRIT_HEALER_QUEUE, asked);
    if (guide !== before || hasPassed) game.send(m.CMSG_AREA_SPIRIT_HEALER_QUERY, asked);
  });
  return () => game.self.isGhost ? nextWaveAt : undefined;
}

function guideNear(game: Game): string | undefined {
  const here = game.poseOf(game.self);
  return Object.values(game.feed.view?.objects ?? {}).find((each) =>
    each.type === "unit" && each.roles.includes("spiritGuide") && each.reaction !== "hostile" &&
    distance(each.pos, here) <= WAVE_YARDS
  )?.guid;
}
