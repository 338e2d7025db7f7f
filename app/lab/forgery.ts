/** Anyone can make a record's hashes and checksum afresh, so a replay also asks whether a lab could have made it. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { isCommandLine } from "../../world/features/gm/api.ts";
import type { SaveBatch, SavedParts } from "../../world/kernel/saved.ts";
import type { Input } from "../../world/kernel/simulation.ts";
import type { Packet } from "../../world/protocol/framing.ts";
import { decodeBody } from "../../world/protocol/message.ts";
import { CMSG_MESSAGECHAT } from "../../world/protocol/messages/chat.ts";
import { CLASSES, RACES } from "../agent/character.ts";
import type { Seat } from "./lineup.ts";
import type { Header } from "./record.ts";
import { LAB_SETTINGS } from "./stage.ts";
import { assignmentOf, assignmentSchema } from "./task_format.ts";
import { TASKS } from "./tasks.ts";

/** Undefined where a lab could have written it. */
export function faultOfHeader({ seed, assignment, settings, unixMs }: Header): string | undefined {
  if (!z.uint32().safeParse(seed).success) return "its seed is none";
  if (!isDeepStrictEqual(settings, LAB_SETTINGS)) return "its settings are not the lab's";
  if (unixMs !== new VirtualClock().startUnixMs) return "it does not start when a lab does";
  const fault = assignmentSchema.safeParse(assignment).error?.issues[0];
  return fault && `its task is none (${fault.path.join(".")}: ${fault.message})`;
}

/** Whether it is the built-in task of that name, and no other that is called so. */
export function isBuiltIn({ assignment, seed }: Header): boolean {
  const task = TASKS.get(assignment.name);
  return task !== undefined &&
    isDeepStrictEqual(assignment, JSON.parse(JSON.stringify(assignmentOf(task, seed))));
}

/** Holds each character that enters to what the replay itself has saved of it. */
export class Customs {
  readonly #parts = new Map<number, SavedParts>();

  constructor(private readonly lineup: readonly Seat[]) {}

  readonly save = ({ characters }: SaveBatch): void => {
    for (const { id, parts } of characters) this.#parts.set(id, { ...this.#parts.get(id), ...parts });
  };

  /** Undefined where a lab could have given this input. */
  faultOf(input: Input): string | undefined {
    if (input.kind === "calendar") return "the calendar is moved";
    if (input.kind === "renamed") return "a character is renamed";
    if (input.kind === "command" || input.kind === "plugin") return "an operator gives a command";
    if (input.kind === "packet" && isCommand(input.packet)) return "a character gives a command";
    if (input.kind !== "enter") return undefined;
    if (input.account?.level) return "a game master enters";
    const { id, parts, race, class: calling } = input.character, seat = this.lineup[id - 1];
    if (!seat || RACES[race - 1] !== seat.race || CLASSES[calling - 1] !== seat.class) {
      return "a character enters who is not the task's";
    }
    if (!isDeepStrictEqual(parts, this.#parts.get(id) ?? {})) {
      return "a character enters with what it never had";
    }
  }
}

function isCommand({ opcode, body }: Packet): boolean {
  try {
    return opcode === CMSG_MESSAGECHAT.opcode && isCommandLine(decodeBody(CMSG_MESSAGECHAT, body).text);
  } catch {
    // The world drops whoever sends what it cannot read.
    return false;
  }
}
