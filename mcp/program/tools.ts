import { z } from "zod";
import { UserError } from "../../lib/errors.ts";
import { type Reply, type Tool, tool, type ToolContext } from "../hooks.ts";
import type { Program } from "./program.ts";
import { LIMITS } from "./workspace.ts";

const MAX_NAME_CHARS = 100;
const MAX_ARGS_CHARS = 4_000;

export const PROGRAM_INSTRUCTIONS = "Code that should outlast a restart goes in files: see write_file.";

const path = z.string().describe("Such as main.ts or lib/combat.ts.");
const name = z.string().min(1).max(MAX_NAME_CHARS);

export function programTools(program: Program): Tool[] {
  return [readFile, writeFile, editFile, deleteFile, startRoutine, stopRoutine].map((make) => make(program));
}

function readFile(program: Program): Tool {
  const { workspace, turns } = program;
  return tool({
    name: "read_file",
    description: "Gives a file of your program, or `limit` lines of it from line `offset`. " +
      "Without `path`, it lists the files and the routines.",
    parameters: {
      path: path.optional(),
      offset: z.int().min(1).optional(),
      limit: z.int().min(1).optional(),
    },
    readOnly: true,
    async run({ path, offset, limit }): Promise<Reply> {
      if (path === undefined) {
        const files = [...await turns.take(() => workspace.all())].map(([path, text]) =>
          `${path} (${text.length})`
        );
        return { text: `Files (characters): ${files.join(", ") || "none"}`, more: [await program.listing()] };
      }
      const text = await turns.take(() => workspace.read(path));
      return { text: offset || limit ? excerpt(text, offset, limit) : text };
    },
  });
}

function excerpt(text: string, offset: number = 1, limit: number = Infinity): string {
  const lines = text.replace(/\n$/, "").split("\n"), shown = lines.slice(offset - 1, offset - 1 + limit);
  if (shown.length === 0) throw new UserError(`The file ends at line ${lines.length}.`);
  return [`Lines ${offset} to ${offset + shown.length - 1} of ${lines.length}:`, ...shown].join("\n");
}

function writeFile(program: Program): Tool {
  return tool({
    name: "write_file",
    description: "Makes or replaces a TypeScript file of your program, which outlasts this conversation. " +
      "Each async function that main.ts exports is a routine, for start_routine. Files have what a snippet has " +
      'in scope; they and snippets import files as in: import { fight } from "./lib/combat.ts". ' +
      "A change to main.ts or what it imports is loaded at once, and running routines start again from the top. " +
      `At most ${LIMITS.files} files, of ${LIMITS.fileChars} characters each and ${LIMITS.totalChars} in all.`,
    parameters: { path, content: z.string() },
    run: ({ path, content }) => change(program, path, "Saved", () => program.workspace.write(path, content)),
  });
}

function editFile(program: Program): Tool {
  return tool({
    name: "edit_file",
    description: "Replaces a piece of a file, and loads it as write_file does. " +
      "`old` must match exactly, and once unless `replaceAll` is set.",
    parameters: { path, old: z.string(), new: z.string(), replaceAll: z.boolean().default(false) },
    run: ({ path, ...edit }) => change(program, path, "Saved", () => program.workspace.edit(path, edit)),
  });
}

function deleteFile(program: Program): Tool {
  return tool({
    name: "delete_file",
    description: "Deletes a file of your program. Routines that are running keep their code.",
    parameters: { path },
    run: ({ path }) => change(program, path, "Deleted", () => program.workspace.delete(path)),
  });
}

async function change(
  program: Program,
  path: string,
  done: string,
  write: () => Promise<void>,
): Promise<Reply> {
  // Loading needs the character. Saving does not.
  await program.host.player.inWorld().catch(() => {});
  return { text: [`${done} ${path}.`, ...await program.change(path, write)].join("\n") };
}

function startRoutine(program: Program): Tool {
  return tool({
    name: "start_routine",
    description:
      "Runs an async function that main.ts exports, with `args` as its argument and no time limit, " +
      "until it returns, throws or is stopped; a notice then says which. If the server restarts meanwhile, " +
      "it starts again from the top, so have it look at the state before it acts.",
    parameters: { name, args: z.unknown().optional().describe("Any JSON value.") },
    async run({ name, args }, context): Promise<Reply> {
      if (JSON.stringify(args ?? null).length > MAX_ARGS_CHARS) {
        throw new UserError(
          `\`args\` takes at most ${MAX_ARGS_CHARS} characters of JSON. Put the rest in a file.`,
        );
      }
      await program.start(name, await characterOf(program, context), args);
      return { text: await program.listing() };
    },
  });
}

function stopRoutine(program: Program): Tool {
  return tool({
    name: "stop_routine",
    description: "Stops a routine of your program, with its waits and its walk. It is not started again.",
    parameters: { name },
    async run({ name }, context): Promise<Reply> {
      await program.stop(name, await characterOf(program, context));
      return { text: await program.listing() };
    },
  });
}

/** The context's own `sdk()` would let a lab's time run for as long as the call takes. */
async function characterOf({ host }: Program, { character }: ToolContext): Promise<string> {
  return character ?? (await host.player.inWorld()).sdk.state.self.name;
}
