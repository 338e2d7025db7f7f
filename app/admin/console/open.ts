import { render } from "ink";
// @ts-types="@types/react"
import { createElement } from "react";
import { LIST_REALMS } from "../../../auth/control/realms.ts";
import { onStopSignal } from "../../process/stop_request.ts";
import type { AdminCommands } from "../command.ts";
import type { Session } from "../session.ts";
import { Console } from "./console.ts";
import { View } from "./view.ts";

/** Fills the terminal until its user leaves. */
export async function openConsole(session: Session, commands: readonly AdminCommands[]): Promise<void> {
  // Before the screen is taken, so that ssh can ask for a password, and a failure stays in sight.
  using model = new Console(session, commands, await session.auth(LIST_REALMS, {}));
  onStopSignal(model.closed.resolve);
  const screen = render(createElement(View, { model }), {
    alternateScreen: true,
    interactive: true,
    exitOnCtrlC: false,
    incrementalRendering: true,
    // With no NODE_ENV to read, React times every drawing and keeps the entries.
    onRender: () => performance.clearMeasures(),
  });
  await Promise.race([model.closed.promise, screen.waitUntilExit()]);
  screen.unmount();
  await screen.waitUntilExit();
}
