import type { Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import { LISTING, VITALS } from "../characters/api.ts";
import { Absentee, actOn, character, type Command, command, Level, MAX_INT, refuse } from "../gm/api.ts";
import { afterlife, DEATH, resurrect } from "./afterlife.ts";

export const REVIVE: Command = command({
  name: "revive",
  level: Level.ADMINISTRATOR,
  args: { character },
  help: "Brings a character back to life where it is, with no sickness. It need not be in the world.",
  run(call, { character }): void {
    const { name } = character;
    actOn(call, character, {
      present(player: Player): string {
        if (isAlive(player)) refuse(`${name} is alive.`);
        // It fell in this tick, and its death is yet to be settled.
        if (!afterlife.of(player).isDead) refuse(`${name} is still dying. Try again.`);
        resurrect(call.world, player);
        return `${name} lives again.`;
      },
      absent(absentee: Absentee): string {
        if (!absentee.read(DEATH)?.remains && absentee.read(VITALS)?.health !== 0) {
          refuse(`${name} is alive.`);
        }
        absentee.amend(DEATH, { remains: undefined });
        // It is cut down to the maximum as the character enters.
        absentee.amend(VITALS, { health: MAX_INT });
        absentee.amend(LISTING, { isGhost: false });
        return `${name} lives again.`;
      },
    });
  },
});
