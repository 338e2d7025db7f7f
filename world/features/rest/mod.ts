/** Resting in inns and cities, and while away, which doubles the experience of later kills. */
import { isInTrigger } from "../../../data/client/area_triggers.ts";
import { AreaFlag } from "../../../data/client/territory.ts";
import { clamp } from "../../../lib/math.ts";
import { HOUR_MS } from "../../../lib/time.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering, lookingAround } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, RestState } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { SMSG_SET_REST_START } from "../../protocol/messages/entering.ts";
import { playerMoved } from "../../rules/motion/orders.ts";
import { zoneOf } from "../../rules/places.ts";
import { TRIGGER_SLACK_YARDS, triggerReached } from "../area_triggers/api.ts";
import { isAtMaxLevel, killRewarding, levelledUp, timeAwayMs } from "../progress/api.ts";

interface Rest {
  /** The experience that kills will bring on top of their own. A client draws twice as much. */
  bonus: number;
  /** The area trigger of the inn that it is in. */
  inn?: number;
  /** It runs while the player rests. */
  timer?: Timer;
}

interface SavedRest extends Omit<Rest, "timer"> {
  readonly wasResting: boolean;
}

/** Eight hours fill a twentieth of the bar, half of which is the bonus. */
const MS_PER_LEVEL_OF_BONUS = 40 * 8 * HOUR_MS;
const MOST_LEVELS_OF_BONUS = 0.75;
const SHARE_IN_THE_WILD = 0.25;
const PULSE_MS = 10_000;
/** The bar changes colour above the one, and changes back at the other. */
const LOOKS_RESTED_ABOVE = 10;
const LOOKS_NORMAL_AT = 1;
const REST_STATE_BYTE = 3;
const INN_YARDS = 100;

const restOf = new Component<Rest>();

export const REST: PartFormat<SavedRest> = {
  name: "rest",
  version: 2,
  shape: { wasResting: Boolean, bonus: Number, "inn?": Number },
  upgrade: (saved) => saved as SavedRest,
};

export function rest(world: World): void {
  world.parts.add({
    ...REST,
    load(player: Player, saved: SavedRest | undefined): void {
      restOf.set(player, { bonus: saved?.bonus ?? 0, inn: saved?.inn });
      restFor(world, player, timeAwayMs(player) * (saved?.wasResting ? 1 : SHARE_IN_THE_WILD));
    },
    save(player: Player): SavedRest {
      const { bonus, inn, timer } = restOf.of(player);
      return { bonus, inn, wasResting: timer !== undefined };
    },
  });
  world.on(entering.home, (player) => world.send(player, SMSG_SET_REST_START, { time: 0 }));
  world.on(triggerReached, ({ player, trigger }) => {
    if (!world.content.inns.has(trigger)) return;
    restOf.of(player).inn = trigger;
    lookAround(world, player);
  });
  world.on(lookingAround, (player) => lookAround(world, player));
  world.on(playerMoved, (player) => restOf.of(player).inn !== undefined && lookAround(world, player));
  world.on(killRewarding, (reward) => {
    reward.restedBonus = Math.min(reward.amount, Math.floor(restOf.of(reward.player).bonus));
    addBonus(world, reward.player, -reward.restedBonus);
  });
  world.on(levelledUp, (player) => addBonus(world, player, 0));
}

function lookAround(world: World, player: Player): void {
  const state = restOf.of(player);
  if (state.inn !== undefined && !isStillAtInn(world, player, state.inn)) state.inn = undefined;
  const isInCapital = ((world.content.areas.get(zoneOf(world, player))?.flags ?? 0) & AreaFlag.CAPITAL) !== 0;
  const isResting = isInCapital || state.inn !== undefined;
  if (isResting === (state.timer !== undefined)) return;
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.RESTING, isResting);
  state.timer?.cancel();
  state.timer = isResting ? world.every(PULSE_MS, player, () => restFor(world, player, PULSE_MS)) : undefined;
}

/** A trigger may cover only part of its inn, so any room nearby counts as well. */
function isStillAtInn(world: World, player: Player, inn: number): boolean {
  const trigger = world.content.areaTriggers.get(inn), { map } = player;
  const slack = map.geography.isIndoors(player) ? INN_YARDS : TRIGGER_SLACK_YARDS;
  return trigger !== undefined && isInTrigger(trigger, map.id, player, slack);
}

function restFor(world: World, player: Player, ms: number): void {
  addBonus(world, player, player.fields.get(PlayerField.NEXT_LEVEL_XP) * ms / MS_PER_LEVEL_OF_BONUS);
}

function addBonus(world: World, player: Player, amount: number): void {
  const state = restOf.of(player), { fields } = player;
  const most = isAtMaxLevel(world, player) ? 0 : MOST_LEVELS_OF_BONUS * fields.get(PlayerField.NEXT_LEVEL_XP);
  state.bonus = clamp(state.bonus + amount, 0, most);
  fields.set(PlayerField.RESTED_XP, state.bonus);
  if (state.bonus > LOOKS_RESTED_ABOVE) {
    fields.setByte(PlayerField.BYTES_2, REST_STATE_BYTE, RestState.RESTED);
  }
  if (state.bonus <= LOOKS_NORMAL_AT) fields.setByte(PlayerField.BYTES_2, REST_STATE_BYTE, RestState.NORMAL);
}
