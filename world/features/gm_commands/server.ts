/** The realm as a whole: its state, its message of the day, and words to everyone in it. */
import { LEVEL_NAMES } from "../../../lib/access.ts";
import { motdOf, setMotd } from "../characters/api.ts";
import { notify, tellSystem } from "../chat/api.ts";
import {
  type AdmissionFigures,
  type Arg,
  type Command,
  command,
  counted,
  isNumeric,
  Level,
  oneOf,
  optional,
  SET_ADMISSION,
  single,
  spoken,
  text,
  whole,
  yourself,
} from "../gm/api.ts";
import { describeCountdown } from "./shutdown.ts";

const MAX_PLAYER_LIMIT = 20_000;
const leastLevel = oneOf({ player: 0, moderator: 1, gamemaster: 2, administrator: 3, reset: undefined });

/** A number below zero is a level too. */
const admission: Arg<Partial<AdmissionFigures>> = {
  ...single((word, call): Partial<AdmissionFigures> => {
    if (isNumeric(word)) {
      const limit = whole(-Level.ADMINISTRATOR, MAX_PLAYER_LIMIT).read([word], call, "LIMIT");
      return limit < 0 ? { minLevel: -limit } : { limit };
    }
    const minLevel = leastLevel.read([word], call, "LEVEL");
    return minLevel === undefined
      ? { limit: call.world.settings.playerLimit ?? 0, minLevel: Level.PLAYER }
      : { minLevel };
  }),
  label: `LIMIT/${leastLevel.label}`,
};

export const SERVER: readonly Command[] = [
  command({
    name: "announce",
    level: Level.MODERATOR,
    args: { text },
    help: "Writes into everyone's chat box.",
    run(call, { text }): void {
      const { world } = call;
      for (const player of world.players.values()) tellSystem(world, player, `[System Message]: ${text}`);
      if (!call.speaker) call.say(`Announced to ${counted(world.players.size, "player")}.`);
    },
  }),
  command({
    name: "notify",
    level: Level.MODERATOR,
    args: { text },
    help: "Shows a text in the middle of everyone's screen.",
    run(call, { text }): void {
      const { world } = call;
      for (const player of world.players.values()) notify(world, player, text);
      if (!call.speaker) call.say(`Shown to ${counted(world.players.size, "player")}.`);
    },
  }),
  command({
    name: "server info",
    level: Level.PLAYER,
    help: "Says how many are playing, for how long the world has run, and whether a countdown runs.",
    isReadOnly: true,
    run(call): void {
      const { world } = call, countdown = describeCountdown(world);
      call.ask(SET_ADMISSION, {}, ({ limit, queued }) => {
        const cap = limit > 0 ? ` Limit: ${limit}. In the queue: ${queued}.` : "";
        call.say(
          `Players in the world: ${world.players.size}.${cap}`,
          `Uptime: ${spoken(world.now / 1000)}.`,
        );
        if (countdown) call.say(countdown);
      });
    },
  }),
  command({
    name: "server plimit",
    level: Level.ADMINISTRATOR,
    args: { terms: optional(admission, {}) },
    help:
      "Until a restart, sets the player cap (0 is none), or disconnects and turns away all below a level.",
    run: (call, { terms }) =>
      call.ask(SET_ADMISSION, terms, ({ limit, minLevel, inside, queued }) =>
        call.say(
          `Limit: ${limit || "none"}. Least level: ${
            LEVEL_NAMES[minLevel]
          }. Connected: ${inside}. In the queue: ${queued}.`,
        )),
  }),
  command({
    name: "server motd",
    level: Level.PLAYER,
    help: "Shows the message of the day.",
    isReadOnly: true,
    run: (call) => call.say(...(motdOf(call.world) || "There is no message of the day.").split(/\r?\n/)),
  }),
  command({
    name: "server set motd",
    level: Level.ADMINISTRATOR,
    args: { text: optional(text) },
    help: "Sets the message of the day, until the setting world.motd is changed. With no TEXT, that is back.",
    run(call, { text }): void {
      setMotd(call.world, text);
      call.say("The message of the day is now:", ...motdOf(call.world).split(/\r?\n/));
    },
  }),
  command({
    name: "save",
    level: Level.PLAYER,
    args: { me: yourself },
    help: "Saves your character now, which otherwise happens every few seconds.",
    run(call, { me }): void {
      call.needSaving();
      call.world.saving.commit(me);
      call.say("Saved.");
    },
  }),
  command({
    name: "saveall",
    level: Level.MODERATOR,
    help: "Saves everyone now.",
    run(call): void {
      const { players, saving } = call.world;
      call.needSaving();
      for (const player of players.values()) saving.commit(player);
      call.say(`Saving ${counted(players.size, "character")}.`);
    },
  }),
];
