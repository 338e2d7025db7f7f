/** A player that runs from prey to prey, fights, casts and loots. It reads true state, and acts by packets alone. */
import { SPELLS } from "../../../data/starter/ids.ts";
import { bearing, flatDistance, type Point, stepFrom } from "../../../lib/geometry.ts";
import type { Random } from "../../../lib/random.ts";
import { isCreature } from "../../../world/features/creatures/api.ts";
import type { Player, Unit } from "../../../world/kernel/entity.ts";
import { classOf, isAlive, isGhost } from "../../../world/kernel/units.ts";
import type { World } from "../../../world/kernel/world.ts";
import { ClassId } from "../../../world/protocol/codes/units.ts";
import type { ClientMessage } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { BASE_SPEEDS, MoveFlag } from "../../../world/protocol/movement_info.ts";
import { canAttack } from "../../../world/rules/combat/targets.ts";
import { orders } from "../../../world/rules/motion/orders.ts";
import { isCasting } from "../../../world/rules/spells/state.ts";

export type Send = <T>(message: ClientMessage<T>, body: T) => void;

/** As often as a client reports while it runs. */
export const TURN_MS = 500;
const STRIDE_YARDS = BASE_SPEEDS.run * TURN_MS / 1000;
const LOOT_SLOTS = 3;
const PATIENCE_MS = 45_000;
const STYLES: Readonly<Record<number, { readonly spell: number; readonly yards: number }>> = {
  [ClassId.WARRIOR]: { spell: SPELLS.hewingBlow, yards: 3 },
  [ClassId.MAGE]: { spell: SPELLS.cinderDart, yards: 20 },
  [ClassId.PRIEST]: { spell: SPELLS.rebuke, yards: 20 },
};
export const CLASSES: readonly number[] = Object.keys(STYLES).map(Number);

export class Hunter {
  #prey: Unit | undefined;
  #chosenAt = 0;
  #isRunning = false;

  constructor(
    private readonly world: World,
    private readonly me: Player,
    private readonly random: Random,
    private readonly send: Send,
  ) {}

  takeTurn(): void {
    const { me, world, send } = this, counter = orders.of(me).pendingTeleport;
    if (counter !== undefined) {
      return send(m.MSG_MOVE_TELEPORT_ACK_CLIENT, { guid: me.guid, counter, time: 0 });
    }
    if (!isAlive(me)) return this.#rise();
    if (!this.#prey || this.#prey.isGone || world.now - this.#chosenAt > PATIENCE_MS) this.#choosePrey();
    const prey = this.#prey;
    if (!prey) return this.#runTowards(stepFrom(me, me.orientation + 0.2, STRIDE_YARDS));
    const { spell, yards } = STYLES[classOf(me)];
    if (flatDistance(me, prey) > (isAlive(prey) ? yards : 3)) return this.#runTowards(prey);
    if (this.#isRunning) this.#report("STOP", me, prey);
    if (!isAlive(prey)) return this.#loot(prey);
    if (isCasting(me)) return;
    this.#report("SET_FACING", me, prey);
    send(m.CMSG_CAST_SPELL, { spell, targets: { flags: m.TargetFlag.UNIT, unit: prey.guid } });
  }

  #choosePrey(): void {
    const { me, world, send } = this;
    const [prey] = me.inSight.filter(isCreature).filter((each) => isAlive(each) && canAttack(world, me, each))
      .map((unit) => ({ unit, cost: flatDistance(me, unit) + this.random.float(0, 40) }))
      .sort((one, other) => one.cost - other.cost).map(({ unit }) => unit);
    this.#prey = prey;
    this.#chosenAt = world.now;
    if (!prey) return;
    send(m.CMSG_SET_SELECTION, { target: prey.guid });
    send(m.CMSG_ATTACKSWING, { target: prey.guid });
  }

  #loot({ guid }: Unit): void {
    this.send(m.CMSG_LOOT, { guid });
    this.send(m.CMSG_LOOT_MONEY, {});
    for (let slot = 0; slot < LOOT_SLOTS; slot++) this.send(m.CMSG_AUTOSTORE_LOOT_ITEM, { slot });
    this.send(m.CMSG_LOOT_RELEASE, { guid });
    this.#prey = undefined;
  }

  #rise(): void {
    const { me, send } = this,
      [healer] = me.inSight.filter(isCreature).filter(({ layers }) => layers === me.layers)
        .sort((one, other) => flatDistance(me, one) - flatDistance(me, other));
    this.#prey = undefined;
    if (!isGhost(me)) send(m.CMSG_REPOP_REQUEST, {});
    else if (healer) send(m.CMSG_SPIRIT_HEALER_ACTIVATE, { guid: healer.guid });
  }

  #runTowards(goal: Point): void {
    const { me } = this, to = stepFrom(me, bearing(me, goal), Math.min(STRIDE_YARDS, flatDistance(me, goal)));
    const z = me.map.geography.groundHeight({ ...to, z: me.z + STRIDE_YARDS }) ?? me.z;
    this.#report(this.#isRunning ? "HEARTBEAT" : "START_FORWARD", { ...to, z }, goal);
  }

  #report(move: m.MoveName, { x, y, z }: Point, facing: Point): void {
    this.#isRunning = move === "HEARTBEAT" || move === "START_FORWARD";
    const pose = { x, y, z, orientation: bearing(this.me, facing) },
      flags = this.#isRunning ? MoveFlag.FORWARD : 0;
    this.send(m.MOVE_REPORTS[move], { info: { flags, time: this.world.now, pose, fallTime: 0 } });
  }
}
