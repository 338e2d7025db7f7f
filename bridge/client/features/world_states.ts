/** The numbers behind the scores, flags and towers that a client draws over its screen. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { distance } from "../../../lib/geometry.ts";
import { ObjectType } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { CaptureView } from "../../contract/pvp.ts";
import type { Game } from "../game.ts";

const MIDDLE = 50;

export function worldStates(game: Game): void {
  const states = game.worldStates;
  game.track(m.SMSG_INIT_WORLD_STATES, (zone) => {
    states.clear();
    for (const { state, value } of zone.states) states.set(state, value | 0);
  });
  game.track(m.SMSG_UPDATE_WORLD_STATE, ({ state, value }) => states.set(state, value | 0));
  game.relay("SMSG_UPDATE_WORLD_STATE", ({ state, value }) => ({ stateId: state, value: value | 0 }));
  game.selfDetails.push(() =>
    states.size > 0 ? { worldStates: Object.fromEntries(states), capture: captureAround(game) } : {}
  );
}

/** A capture point's template names the states of its slider, which all of a zone's points may share. */
function captureAround(game: Game): CaptureView | undefined {
  const here = game.poseOf(game.self), states = game.worldStates;
  const [nearest] = game.objects.values().filter(({ type }) => type === ObjectType.GAME_OBJECT)
    .flatMap((object) => {
      const template = game.templates.gameObjects.get(object.entry);
      const isShown = template?.type === GameObjectType.CAPTURE_POINT &&
        states.get(figureOf(template, "sliderShownState"));
      return isShown ? [{ object, template, yards: distance(here, game.poseOf(object)) }] : [];
    }).toArray().sort((one, other) => one.yards - other.yards);
  if (!nearest) return undefined;
  const { object, template } = nearest, progress = states.get(figureOf(template, "sliderState")) ?? MIDDLE;
  const halfBand = (states.get(figureOf(template, "neutralBandState")) ?? 0) / 2;
  return {
    guid: String(object.guid),
    progress,
    hordeBelow: MIDDLE - halfBand,
    allianceAbove: MIDDLE + halfBand,
  };
}
