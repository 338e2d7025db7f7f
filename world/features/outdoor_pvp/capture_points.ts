/** Game objects that a side takes by standing near them in greater numbers. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import type { Side } from "../../../data/client/sides.ts";
import { AuraType } from "../../../data/client/spell_codes.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import { entityLeaving, GameEvent } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { hasAura } from "../../rules/auras/state.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { sideOf } from "../../rules/places.ts";
import { sendWorldState } from "../../rules/world_states.ts";
import { playersNear } from "../creatures/api.ts";
import { runDbScript } from "../db_scripts/api.ts";
import { templateOfObject } from "../game_objects/api.ts";
import { isFlagged, pausePvpTimer } from "../pvp/api.ts";
import { spawned } from "../spawns/api.ts";
import { type Hold, pushed, STEP_MS, type Turn, UNTOUCHED } from "./slider.ts";

/** By the object's entry. */
export const CAPTURE_POINTS: PartFormat<Hold> = {
  name: "capture point",
  version: 1,
  shape: { slider: Number, "holder?": String, turn: String },
};

/** A point has been taken, or with no `holder` lost. A listener may keep its script from running. */
export const holderChanged = new GameEvent<
  {
    readonly point: Entity;
    readonly holder: Side | undefined;
    /** Those of the side that did it. */
    readonly doers: readonly Player[];
    runsScript: boolean;
  }
>();

/** Those who are shown its slider. */
const contenders = new Component<readonly Player[]>();

export function capturePoints(world: World): void {
  world.records.of(CAPTURE_POINTS);
  world.on(spawned, ({ entity: point }) => {
    const template = templateOfObject(world, point);
    if (template?.type !== GameObjectType.CAPTURE_POINT || !figureOf(template, "captureYards")) return;
    contenders.set(point, []);
    world.every(STEP_MS, point, () => step(world, point, template));
  });
  world.on(entityLeaving, (point) => contenders.find(point) && admit(world, point, []));
}

export function holdOf(world: World, entry: number): Hold {
  return world.records.of(CAPTURE_POINTS).get(entry) ?? UNTOUCHED;
}

export function runScriptOf(world: World, point: Entity, side: Side, turn: Turn, player?: Player): void {
  runDbScript(
    world,
    "event",
    figureOf(templateOfObject(world, point)!, `${side}${turn}Event`),
    point,
    player,
  );
}

function step(world: World, point: Entity, template: GameObjectTemplate): void {
  const present = playersNear(point, figureOf(template, "captureYards")).filter(mayContend);
  admit(world, point, present);
  const { alliance = [], horde = [] } = Object.groupBy(present, (player) => sideOf(world, player));
  if (alliance.length === horde.length) return;
  const [side, doers] = alliance.length > horde.length
    ? ["alliance", alliance] as const
    : ["horde", horde] as const;
  const before = holdOf(world, point.entry);
  const after = pushed(template, before, side, Math.abs(alliance.length - horde.length));
  if (after.slider === before.slider) return;
  world.records.of(CAPTURE_POINTS).set(point.entry, after);
  if (Math.floor(after.slider) !== Math.floor(before.slider)) {
    sendWorldState(world, present, figureOf(template, "sliderState"), Math.floor(after.slider));
  }
  // Beating off an attack is progress too, but must not bring the point's rewards a second time.
  const runsScript = after.holder === before.holder
    ? after.turn !== before.turn && after.turn !== "Progress"
    : world.emit(holderChanged, { point, holder: after.holder, doers, runsScript: true }).runsScript;
  if (runsScript) runScriptOf(world, point, side, after.turn, doers[0]);
}

function mayContend(player: Player): boolean {
  return isFlagged(player) && isAlive(player) && !isInFlight(player) && !isOnDuty(player) &&
    !hasAura(player, AuraType.MOD_STEALTH) && !hasAura(player, AuraType.MOD_INVISIBILITY);
}

function admit(world: World, point: Entity, present: readonly Player[]): void {
  const before = contenders.of(point), template = templateOfObject(world, point)!;
  const come = present.filter((player) => !before.includes(player));
  const gone = before.filter((player) => !present.includes(player) && !player.isGone);
  const slider = Math.floor(holdOf(world, point.entry).slider);
  contenders.set(point, present);
  for (const player of [...come, ...gone]) {
    pausePvpTimer(world, player, `point ${point.entry}`, come.includes(player));
  }
  sendWorldState(
    world,
    gone.filter(({ map }) => map === point.map),
    figureOf(template, "sliderShownState"),
    0,
  );
  sendWorldState(world, come, figureOf(template, "neutralBandState"), figureOf(template, "neutralPercent"));
  sendWorldState(world, come, figureOf(template, "sliderState"), slider);
  sendWorldState(world, come, figureOf(template, "sliderShownState"), 1);
  // Told only once, a client draws the slider as if it had just moved there.
  sendWorldState(world, come, figureOf(template, "sliderState"), slider);
}
