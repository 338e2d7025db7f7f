/** Makes a scene of all who play through one bridge: agents and bots. It knows what their clients know. */
import type { BridgeEvent } from "../../bridge/contract/events.ts";
import type { View } from "../../bridge/contract/view.ts";
import type { Audit } from "../../bridge/server/audit.ts";
import type { Clock } from "../../lib/clock.ts";
import { actionEntry } from "./changes.ts";
import { clientSighting } from "./client_sighting.ts";
import type { Decisions } from "./page/contract.ts";
import { decisionsSince, Scene } from "./scene.ts";

/** By character, as bots date them. */
export type Brains = Readonly<Record<string, Decisions>>;

export const LOOK_EVERY_MS = 1000;
/** Bots that have not reported for this long are taken to have stopped. */
const STALE_MS = 10_000;

export class RealmWatcher {
  readonly scene: Scene;
  readonly #startUnixMs: number;
  /** By lease, as at the last look. */
  #views: ReadonlyMap<string, View> = new Map();
  #brains = new Map<string, Decisions>();
  #reportedAt = 0;

  constructor(private readonly clock: Clock, title: string) {
    this.scene = new Scene({ id: "realm", title, goal: "" }, 1);
    this.#startUnixMs = clock.unixMs();
  }

  get #t(): number {
    return (this.clock.unixMs() - this.#startUnixMs) / 1000;
  }

  look(views: ReadonlyMap<string, View>): void {
    if (this.clock.now() - this.#reportedAt > STALE_MS) this.#brains.clear();
    this.#views = views;
    const sightings = [...views.values()].map((view) =>
      clientSighting(view, decisionsSince(this.#startUnixMs, this.#brains.get(view.self.name) ?? {}))
    );
    this.scene.see(this.#t, sightings.sort((a, b) => a.name.localeCompare(b.name)));
  }

  readonly hearBrains = (brains: Brains): void => {
    this.#brains = new Map(Object.entries(brains));
    this.#reportedAt = this.clock.now();
  };

  readonly hearEvent = (leaseId: string, event: BridgeEvent): void => {
    const view = this.#views.get(leaseId);
    if (!view) return;
    if (event.opcode === "SMSG_MESSAGECHAT") {
      const { kind, channel = kind, senderName, message } = event.data;
      const text = `[${channel}] ${senderName ? `${senderName}: ` : ""}${message}`;
      this.scene.tell(view.self.name, { t: this.#t, kind: "chat", text });
    } else if (event.opcode === "SMSG_PARTYKILLLOG") {
      const text = `Killed ${view.objects[event.data.victimGuid]?.name ?? "something"}`;
      this.scene.tell(view.self.name, { t: this.#t, kind: "kill", text });
    }
  };

  /** The same audit, but that the scene hears of each action. */
  tap(audit: Audit): Audit {
    return {
      flush: () => audit.flush(),
      write: (leaseId, record) => {
        audit.write(leaseId, record);
        const { kind, action, args, refused } = record, name = this.#views.get(leaseId)?.self.name;
        if (!name || kind !== "action" || action === "sync") return;
        this.scene.tell(name, { t: this.#t, ...actionEntry({ action, args, refused }) });
      },
    };
  }
}
