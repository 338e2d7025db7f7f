import type { LogLevel } from "../../../lib/log.ts";
import type { LabProcess } from "../launch.ts";
import type { SeatInfo, WorldInfo } from "../server.ts";

/** What an agent outside the lab's process is run with. */
export interface Sitting {
  readonly lab: LabProcess;
  readonly world: WorldInfo;
  readonly seat: SeatInfo;
  /** A folder for its scratchpad. */
  readonly dir: string;
  readonly logFile: string;
  readonly logLevel: LogLevel;
  /** Aborts when it must go. */
  readonly signal: AbortSignal;
  onCall(): void;
}
