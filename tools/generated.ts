/** Writes a generated file, or with `--check` fails where it differs. Both paths are from the project's root. */
export function writeGenerated(path: string, text: string, tool: string): void {
  const file = new URL(`../${path}`, import.meta.url);
  if (!Deno.args.includes("--check")) Deno.writeTextFileSync(file, text);
  else if (Deno.readTextFileSync(file) !== text) {
    console.error(`${path} is out of date. Run: deno run -A ${tool}`);
    Deno.exit(1);
  }
}
