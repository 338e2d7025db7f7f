/** Doors that follow a rule, so that a reload or a wipe cannot leave one wrong. */
import { figureOf } from "../../../data/client/game_objects.ts";
import { resetObject } from "../../features/game_objects/api.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { GameObjectFlag, GameObjectState } from "../../protocol/messages/game_objects.ts";

export interface DoorRule {
  /** Until then it is left to levers, keys and lock picks. Without this, it is open unless it must be shut. */
  opensWhen?(): boolean;
  /** This comes first, and nobody can open it meanwhile. */
  shutsWhen?(): boolean;
  /** It is shown smashed, and not swung open. */
  readonly breaks?: boolean;
}

export type Verdict = "open" | "broken" | "shut" | "left alone";

const STATES = { open: GameObjectState.OPEN, broken: GameObjectState.BROKEN, shut: GameObjectState.READY };

export function verdictOf({ opensWhen = () => true, shutsWhen, breaks }: DoorRule): Verdict {
  if (shutsWhen?.()) return "shut";
  if (!opensWhen()) return "left alone";
  return breaks ? "broken" : "open";
}

/** Its state is set and not switched, so that nothing of a rule's is saved as a player's doing. */
export function setDoor(world: World, door: Entity, verdict: Verdict): void {
  const { fields } = door, template = world.content.gameObjects.get(door.entry)!;
  const isBarred = verdict !== "left alone" || (template.flags & GameObjectFlag.NO_INTERACTION) !== 0;
  const own = figureOf(template, "startsOpen") ? "open" : "shut";
  // This stops the timer by which a lever would move it back.
  resetObject(world, door);
  fields.set(GameObjectField.STATE, STATES[verdict === "left alone" ? own : verdict]);
  fields.setFlag(GameObjectField.FLAGS, GameObjectFlag.NO_INTERACTION, isBarred);
}
