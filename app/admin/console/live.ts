/** What the console shows of the chosen realm, kept up to date. */
import { messageOf } from "../../../lib/errors.ts";
import {
  LIST_COMMANDS,
  ONLINE,
  type OnlinePlayer,
  STATUS,
  type WorldStatus,
} from "../../../world/control/routes.ts";
import type { CommandInfo } from "../../../world/features/gm/api.ts";
import type { Admin } from "../command.ts";

const LOOK_MS = 1000;
/** Finding a world again costs far more than asking one. */
const RETRY_MS = 5000;
const TICKS_SHOWN = 30;

export class Live implements Disposable {
  status: WorldStatus | undefined;
  /** Why there is no status. */
  trouble = "Connecting…";
  players: readonly OnlinePlayer[] = [];
  gmCommands: readonly CommandInfo[] = [];
  /** The mean of each second, the newest last. */
  tickMs: readonly number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(
    private readonly world: Admin["world"],
    private readonly mayBeRunning: () => boolean,
    private readonly onChange: () => void,
  ) {
    void this.#look();
  }

  [Symbol.dispose](): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #look(): Promise<void> {
    let isAsking = false;
    try {
      isAsking = this.mayBeRunning();
      if (!isAsking) throw new Error("The realm is not running. `deno task serve` starts it.");
      const status = await this.world(STATUS, { seconds: 1 });
      if (!this.status) this.gmCommands = await this.world(LIST_COMMANDS, {});
      // A moderator may not see the list.
      this.players = await this.world(ONLINE, {}).catch(() => []);
      [this.status, this.tickMs] = [status, [...this.tickMs, status.tick.meanMs].slice(-TICKS_SHOWN)];
    } catch (error) {
      [this.status, this.players, this.tickMs, this.trouble] = [undefined, [], [], messageOf(error)];
    }
    if (this.#isClosed) return;
    this.onChange();
    this.#timer = setTimeout(() => void this.#look(), isAsking && !this.status ? RETRY_MS : LOOK_MS);
  }
}
