import { UserError } from "../../lib/errors.ts";

/** Runs Deno itself. What it prints goes to stderr, which leaves stdout to the command's result. */
export async function runDeno(args: readonly string[], cwd: string): Promise<void> {
  const command = new Deno.Command(Deno.execPath(), {
    args: [...args],
    cwd,
    stdout: "null",
    stderr: "inherit",
  });
  if (!(await command.output()).success) throw new UserError(`\`deno ${args[0]}\` failed, as it says above.`);
}
