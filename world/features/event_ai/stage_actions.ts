/** Actions that speak, show, move, and steer the script itself. */
import { bearing } from "../../../lib/geometry.ts";
import { clamp } from "../../../lib/math.ts";
import { type Unit } from "../../kernel/entity.ts";
import { FIELD_COUNTS, ObjectType, UnitField } from "../../protocol/fields.ts";
import { SMSG_PLAY_SOUND } from "../../protocol/messages/sounds.ts";
import { setPosture } from "../../rules/posture.ts";
import {
  birthOf,
  changeMovement,
  changeTemplate,
  displayOf,
  opponentOf,
  pausePath,
  setDisplay,
  setFaction,
  setMount,
  setSheath,
  showEmote,
  signalAround,
  speak,
  turnTo,
} from "../creatures/api.ts";
import { chooseAtRandom, runDbScript } from "../db_scripts/api.ts";
import { Do } from "./codes.ts";
import { type AiAction, instanceDataSet, type Turn } from "./mind.ts";
import { aimed } from "./targets.ts";

const LAST_PHASE = 31;
const FIRST_UNIT_FIELD = 6;
const SHARED_PATH = 0x2;

export const STAGE_ACTIONS: readonly (readonly [number, AiAction])[] = [
  [
    Do.TEXT,
    (turn, ids) =>
      say(turn, turn.world.random.pick(ids.filter((id) => id)), turn.invoker ?? opponentOf(turn.unit)),
  ],
  [
    Do.TEXT_TO,
    aimed(1, (turn, target, [id, , template]) => {
      const choices = turn.world.content.randomTexts.get(template);
      if (template && !choices) return turn.lacks(`choice of texts ${template}`);
      return say(turn, choices ? chooseAtRandom(turn.world, choices) : id, target);
    }),
  ],
  [Do.SOUND, sound],
  [Do.EMOTE, emote],
  [Do.RANDOM_SOUND, withOneOf(sound)],
  [Do.RANDOM_EMOTE, withOneOf(emote)],
  [Do.SET_PHASE, setPhase],
  [Do.STEP_PHASE, (turn, [step]) => setPhase(turn, [turn.mind.phase + step])],
  [Do.RANDOM_PHASE, withOneOf(setPhase)],
  [Do.PHASE_IN_RANGE, (turn, [first, last]) => setPhase(turn, [turn.world.random.int(first, last)])],
  [
    Do.RELAY,
    aimed(1, ({ world, unit, lacks }, target, [id]) => {
      const choices = world.content.randomRelays.get(-id);
      if (id < 0 && !choices) return lacks(`choice of scripts ${-id}`);
      runDbScript(world, "relay", choices ? chooseAtRandom(world, choices) : id, target, unit);
    }),
  ],
  [
    Do.SIGNAL,
    aimed(2, ({ world, unit }, target, [type, yards]) => signalAround(world, unit, type, yards, target)),
  ],
  [
    Do.INSTANCE_DATA,
    ({ world, unit: { map } }, [field, value]) => world.emit(instanceDataSet, { map, field, value }),
  ],
  [Do.SET_FACTION, ({ unit }, [faction, change]) => setFaction(unit, faction, change)],
  [Do.MORPH, withDisplay(({ world, unit }, id) => setDisplay(world, unit, id))],
  [Do.MOUNT, withDisplay(({ unit }, id) => setMount(unit, id))],
  [Do.SHEATH, ({ unit }, [sheath]) => setSheath(unit, sheath)],
  [Do.STAND_STATE, ({ world, unit }, [state]) => setPosture(world, unit, state)],
  [
    Do.CHANGE_TEMPLATE,
    ({ world, unit, lacks }, [entry]) => changeTemplate(world, unit, entry) || lacks(`creature ${entry}`),
  ],
  [
    Do.SET_FIELD,
    aimed(
      2,
      ({ lacks }, { fields }, [field, value]) =>
        field >= FIRST_UNIT_FIELD && field < FIELD_COUNTS[ObjectType.CREATURE]
          ? fields.set(field, value)
          : lacks(`field ${field}`),
    ),
  ],
  [Do.SET_FLAGS, aimed(1, (_, { fields }, [flags]) => fields.setFlag(UnitField.FLAGS, flags, true))],
  [Do.CLEAR_FLAGS, aimed(1, (_, { fields }, [flags]) => fields.setFlag(UnitField.FLAGS, flags, false))],
  [
    Do.MOVEMENT,
    ({ world, unit, lacks }, [type, value, flags]) =>
      changeMovement(world, unit, {
        type,
        value,
        isAroundHere: true,
        isSharedPath: (flags & SHARED_PATH) !== 0,
      }) ||
      lacks(`path ${value} of movement type ${type}`),
  ],
  [Do.PAUSE_WAYPOINTS, ({ world, unit }, [isPaused]) => pausePath(world, unit, isPaused !== 0)],
  [
    Do.FACE,
    aimed(
      0,
      ({ world, unit }, target, [, turnsBack]) =>
        turnTo(world, unit, turnsBack ? birthOf(unit).origin.orientation : bearing(unit, target)),
    ),
  ],
];

function say({ world, unit, lacks }: Turn, id: number | undefined, target: Unit | undefined): boolean {
  return !id || speak(world, unit, id, target) || lacks(`text ${id}`);
}

function sound({ world, unit }: Turn, [id]: readonly number[]): void {
  world.broadcast(unit, SMSG_PLAY_SOUND, { sound: id });
}

function emote({ world, unit }: Turn, [id]: readonly number[]): void {
  showEmote(world, unit, id);
}

function setPhase({ mind }: Turn, [phase]: readonly number[]): void {
  mind.phase = clamp(phase, 0, LAST_PHASE);
}

/** With one of the three values; -1 among them stands for doing nothing. */
function withOneOf(action: AiAction): AiAction {
  return (turn, values) => {
    const value = turn.world.random.pick(values);
    return value < 0 || action(turn, [value]);
  };
}

/** The action names a creature to look like, or else a display. */
function withDisplay(show: (turn: Turn, displayId: number) => void): AiAction {
  return (turn, [entry, stated]) => {
    const displayId = entry ? displayOf(turn.world, entry) : stated;
    return displayId === undefined ? turn.lacks(`creature ${entry}`) : show(turn, displayId);
  };
}
