import { flatDistance, isInArc } from "../../lib/geometry.ts";
import type { MoveStatus } from "../contract/events.ts";
import type { Guid, Place } from "../contract/view.ts";
import type { Game, Heard } from "./game.ts";
import type { Unit } from "./units.ts";

/** A little inside the 5 yards that every swing reaches. */
const STRIKING_YARDS = 4.5;
const CLOSE_TO_YARDS = 3;
/** How far the foe may stray from where we are heading before we aim again. */
const STRAY_YARDS = 2;
/** Well inside the arc that a swing needs. */
const FACING_ARC = Math.PI / 3;
const REARM_MS = 1000;
const OBSTACLES: readonly MoveStatus[] = ["no_mesh", "start_off_mesh", "target_off_mesh", "path_incomplete"];

/** What a player's hands do in melee: run up, turn, and swing. */
export class Fight {
  #chase: { moveId: number; aim: Place; heard: Heard } | undefined;
  #armedAt = -Infinity;

  constructor(readonly game: Game, readonly guid: Guid) {}

  /** Does what is needed now. Gives the cause where the foe cannot be reached. */
  async press(foe: Unit): Promise<MoveStatus | undefined> {
    if (foe.distance > STRIKING_YARDS) return await this.#closeIn(foe);
    const { game, guid } = this, { position, moving, attackingGuid } = game.state.self;
    if (moving || this.#isChasing()) await game.act("stop", {});
    if (!isInArc({ ...position, orientation: position.o }, foe, FACING_ARC)) {
      await game.act("face", { x: foe.x, y: foe.y });
    }
    if (attackingGuid === guid || game.state.now() - this.#armedAt < REARM_MS) return;
    this.#armedAt = game.state.now();
    await game.act("attack_start", { guid });
  }

  async halt(): Promise<void> {
    if (this.#isChasing()) await this.game.unabortable().act("stop", {}).catch(() => {});
  }

  async #closeIn({ x, y, z }: Unit): Promise<MoveStatus | undefined> {
    const ended = this.#chaseEnd(), aim = { x, y, z };
    if (ended && OBSTACLES.includes(ended)) return ended;
    if (this.#chase && !ended && flatDistance(this.#chase.aim, aim) <= STRAY_YARDS) return;
    const sent = await this.game.act("move_to", { ...aim, within: CLOSE_TO_YARDS });
    this.#chase = { moveId: sent.moveId, aim, heard: this.game.heardAfter(sent) };
  }

  #chaseEnd(): MoveStatus | undefined {
    return this.#chase?.heard.first("WB_MOVE_RESULT", ({ moveId }) => moveId === this.#chase?.moveId)?.status;
  }

  #isChasing(): boolean {
    return this.#chase !== undefined && !this.#chaseEnd();
  }
}
