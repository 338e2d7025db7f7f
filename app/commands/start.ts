import { startLogging } from "../../lib/log.ts";
import { loadSetup, type SettingsFlags, type Setup } from "../settings/load.ts";

export interface CommonFlags extends SettingsFlags {
  readonly json?: boolean;
}

export async function startCommand(flags: SettingsFlags): Promise<Setup> {
  const setup = await loadSetup(flags);
  startLogging(setup.settings.log.level, setup.settings.log.format);
  return setup;
}

export function print({ json }: CommonFlags, result: unknown, text: string): void {
  console.log("%s", json ? JSON.stringify(result) : text);
}
