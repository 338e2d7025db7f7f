import { type Bridge, type BridgeOptions, createBridge, type Views } from "../../bridge/server/bridge.ts";
import { every } from "../../lib/clock.ts";
import type { InspectorAccess } from "./access.ts";
import { LOOK_EVERY_MS, RealmWatcher } from "./realm_watcher.ts";
import { serveInspector } from "./server.ts";

/** A bridge with an inspector beside it, which closes with it. */
export function inspectedBridge(access: InspectorAccess, options: BridgeOptions): Bridge & Views {
  const { clock, clientData: { geography }, realm = "The realm", audit } = options;
  const watcher = new RealmWatcher(clock, realm);
  const server = serveInspector({
    ...access,
    geography,
    scenes: () => [watcher.scene],
    onBrains: watcher.hearBrains,
  });
  const bridge = createBridge({ ...options, audit: audit && watcher.tap(audit), onEvent: watcher.hearEvent });
  const looking = every(clock, LOOK_EVERY_MS, () => watcher.look(bridge.views()));
  return {
    ...bridge,
    async close(): Promise<void> {
      looking.cancel();
      await Promise.all([bridge.close(), server.close()]);
    },
  };
}
