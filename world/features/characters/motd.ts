/** The message of the day: the setting, or what a command has put in its place. */
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";

/** The realm's one record of its kind. `replaces` is the setting as it was, so that the newer word wins. */
export const MOTD: PartFormat<{ readonly text: string; readonly replaces: string }> = {
  name: "motd",
  version: 1,
  shape: { text: String, replaces: String },
};
const ID = 1;

export function motdOf({ records, settings }: World): string {
  const set = records.of(MOTD).get(ID);
  return set?.replaces === settings.motd ? set.text : settings.motd;
}

export function setMotd({ records, settings }: World, text: string | undefined): void {
  if (text === undefined) records.of(MOTD).delete(ID);
  else records.of(MOTD).set(ID, { text, replaces: settings.motd });
}
