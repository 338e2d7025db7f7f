/** What a script can have any creature do. `features/creatures/api.ts` has more, for its `unit`. */
import { bearing, type Point, pointOf, type Pose } from "../../../lib/geometry.ts";
import {
  attack,
  castSpell,
  conductOf,
  creaturesNear,
  despawn,
  enemiesOf,
  opponentOf,
  type Pace,
  playersNear,
  sendOnErrand,
  setHome,
  setRoutine,
  showEmote,
  speak,
  STANDING,
  turnTo,
  utter,
} from "../../features/creatures/api.ts";
import { Layer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { feuds, isInCombat } from "../../rules/combat/threat.ts";
import { startFlying } from "../../rules/motion/splines.ts";
import { setPosture } from "../../rules/posture.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { healthOf, maxHealthOf } from "../../rules/vitals.ts";
import { type Choice, choose } from "./choices.ts";
import { lacks, owned } from "./faults.ts";

const EARSHOT_YARDS = {
  [ChatType.MONSTER_SAY]: 25,
  [ChatType.MONSTER_YELL]: 300,
  [ChatType.RAID_BOSS_EMOTE]: 300,
};
const FOLLOWING = { yards: 2, angle: Math.PI / 2 };
const OUT_OF_PLAY = UnitFlag.IMMUNE_TO_PLAYERS | UnitFlag.IMMUNE_TO_CREATURES;

export interface Trip {
  /** By default it runs. */
  readonly pace?: Pace;
  /** Not called if a fight begins or ends on the way. */
  onArrival?(): void;
}

export class Puppet {
  constructor(readonly world: World, readonly unit: Unit) {}

  get isAlive(): boolean {
    return !this.unit.isGone && isAlive(this.unit);
  }

  get isFighting(): boolean {
    return this.isAlive && isInCombat(this.unit);
  }

  get healthPercent(): number {
    return 100 * healthOf(this.unit) / maxHealthOf(this.unit);
  }

  /** Whom it fights. */
  get victim(): Unit | undefined {
    return opponentOf(this.unit);
  }

  /** The most hated first. */
  get enemies(): Unit[] {
    return enemiesOf(this.unit);
  }

  /** One of its enemies, of those that pass the test. */
  pick(choice: Choice, test?: (enemy: Unit) => boolean): Unit | undefined {
    return choose(this.world, this.unit, choice, test);
  }

  /** By default at whom it fights. False where the cast could not begin, or there was nobody to choose. */
  cast(spellId: number, target?: Unit | Choice): boolean {
    return this.#cast(spellId, target, false);
  }

  /** At once and at no cost, whatever else it is doing. */
  castNow(spellId: number, target?: Unit | Choice): boolean {
    return this.#cast(spellId, target, true);
  }

  stopCasting(): void {
    interruptCast(this.world, this.unit);
  }

  dropAura(spellId: number): void {
    removeAuras(this.world, this.unit, ({ spell }) => spell.id === spellId);
  }

  /** A text of the content's, which brings its own manner and sound, or words of the script's own. */
  say(line: number | string, target?: Unit): void {
    if (typeof line === "string") this.#utter(ChatType.MONSTER_SAY, line);
    else if (!speak(this.world, this.unit, line, target)) lacks(this.world, `text ${line}`);
  }

  sayOneOf(lines: readonly (number | string)[], target?: Unit): void {
    this.say(this.world.random.pick(lines), target);
  }

  yell(words: string): void {
    this.#utter(ChatType.MONSTER_YELL, words);
  }

  /** A boss's warning, which a client shows in the middle of the screen. `%s` stands for its name. */
  announce(words: string): void {
    this.#utter(ChatType.RAID_BOSS_EMOTE, words);
  }

  emote(id: number): void {
    showEmote(this.world, this.unit, id);
  }

  /** A `StandState`. */
  pose(state: number): void {
    setPosture(this.world, this.unit, state);
  }

  face(toward: Point): void {
    turnTo(this.world, this.unit, bearing(this.unit, toward));
  }

  /** In a fight it neither swings nor casts until it is there. At peace, the place becomes its home. */
  moveTo(place: Point | Pose, { pace = "run", onArrival }: Trip = {}): void {
    const { world, unit } = this, facing = "orientation" in place ? place.orientation : undefined;
    if (!this.isAlive) return;
    if (!this.isFighting) setHome(unit, { ...pointOf(place), orientation: facing ?? unit.orientation });
    sendOnErrand(world, unit, {
      goal: pointOf(place),
      facing,
      pace,
      onArrival: onArrival && owned(world, onArrival),
    });
  }

  /** The same, in a straight line through the air. */
  flyTo(place: Point, trip: Trip = {}): void {
    const { world, unit } = this;
    this.moveTo(place, trip);
    if (this.isAlive) startFlying(world, unit, [pointOf(place)], unit.motion.speeds[trip.pace ?? "run"]);
  }

  /** From now on, whenever it is at peace. `angle` is from the way that the leader faces. */
  follow(leader: Unit, yards: number = FOLLOWING.yards, angle: number = FOLLOWING.angle): void {
    setRoutine(this.world, this.unit, { kind: "follow", leader, yards, angle });
  }

  /** Ends its following, wandering or patrol. */
  standStill(): void {
    setRoutine(this.world, this.unit, STANDING);
  }

  /** The nearest living creature with that entry. */
  neighbour(entry: number, yards: number): Puppet | undefined {
    const [unit] = creaturesNear(this.unit, yards, (each) => each.entry === entry);
    return unit && new Puppet(this.world, unit);
  }

  attack(enemy: Unit | undefined): void {
    if (enemy) attack(this.world, this.unit, enemy);
  }

  /** While this is on it stays in its fight, but neither chases nor swings. */
  holdBack(isOn: boolean): void {
    Object.assign(conductOf(this.unit), { swings: !isOn, chases: !isOn });
  }

  /** It hates that enemy, or by default all of them, by this share of what it did. */
  scaleThreat(share: number, enemy?: Unit): void {
    const { threat } = feuds.of(this.unit);
    for (const [each, amount] of threat) if (!enemy || each === enemy) threat.set(each, share * amount);
  }

  /** While this is on, nobody can attack it, and it looks for no fight. */
  setUntouchable(isOn: boolean): void {
    this.unit.fields.setFlag(UnitField.FLAGS, OUT_OF_PLAY, isOn);
  }

  setHidden(isOn: boolean): void {
    this.unit.layers = isOn ? 0 : Layer.LIVING;
    if (this.world.isPlaced(this.unit)) this.world.sight.reconsider(this.unit);
  }

  /** A spawn comes back in its own time. */
  despawn(delayMs: number = 0): void {
    despawn(this.world, this.unit, delayMs);
  }

  #cast(id: number, aim: Unit | Choice | undefined, isTriggered: boolean): boolean {
    const { world, unit } = this, spell = world.content.spells.get(id);
    if (!spell) return lacks(world, `spell ${id}`);
    const target = typeof aim === "string" ? this.pick(aim) : aim;
    if (unit.isGone || (aim !== undefined && !target)) return false;
    return castSpell(world, unit, { spell, target, isTriggered });
  }

  #utter(type: keyof typeof EARSHOT_YARDS, words: string): void {
    utter(this.world, this.unit, playersNear(this.unit, EARSHOT_YARDS[type]), type, words);
  }
}
