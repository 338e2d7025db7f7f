/** The bases, graveyards, towers and mines of a battleground, as its map shows them. */
import { isBanner } from "../../../data/client/game_objects.ts";
import { bySide, SIDES } from "../../../data/client/sides.ts";
import { ARATHI_BASIN, type Stronghold, strongholdFieldOn } from "../../../data/client/strongholds.ts";
import { distance } from "../../../lib/geometry.ts";
import { ObjectType } from "../../../world/protocol/fields.ts";
import type { BattleView, StrongholdView } from "../../contract/battlegrounds.ts";
import type { Game } from "../game.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { optionalGuid } from "../view/values.ts";

const LOOK_MS = 1000;
/** No two banners stand within twice this. */
const BANNER_YARDS = 20;

export function watchStrongholds(game: Game): () => Pick<BattleView, "strongholds" | "score" | "scoreToWin"> {
  // Banners come into sight with no word of it.
  game.every(LOOK_MS, () => strongholdFieldOn(game.map) && game.touchSelf());
  return () => {
    const field = strongholdFieldOn(game.map);
    if (!field) return {};
    const banners = bannersInSight(game);
    return {
      strongholds: field.strongholds.map((each) => describeStronghold(game, each, banners)),
      score: bySide((side) => game.worldStates.get(field.score[side]) ?? 0),
      scoreToWin: game.worldStates.get(ARATHI_BASIN.scoreToWin),
    };
  };
}

function describeStronghold(
  game: Game,
  stronghold: Stronghold,
  banners: readonly SeenObject[],
): StrongholdView {
  const { name, kind, at, firstHolder, states: { held, claimed } } = stronghold;
  const holder = SIDES.find((side) => game.worldStates.get(held[side]));
  const claimant = claimed && SIDES.find((side) => game.worldStates.get(claimed[side]));
  const isRuin = kind === "tower" && holder !== undefined && holder !== firstHolder;
  const banner = banners.find((each) => distance(game.poseOf(each), at) <= BANNER_YARDS);
  const state = isRuin ? "burnt" : claimant ? "claimed" : holder ? "held" : "neutral";
  return { name, kind, at, state, side: claimant ?? holder, bannerGuid: optionalGuid(banner?.guid) };
}

function bannersInSight({ objects, templates }: Game): SeenObject[] {
  return objects.values().filter(({ type, entry }) => {
    const template = type === ObjectType.GAME_OBJECT ? templates.gameObjects.get(entry) : undefined;
    return template !== undefined && isBanner(template);
  }).toArray();
}
