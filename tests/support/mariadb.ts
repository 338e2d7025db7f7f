/** A real MariaDB server in a temporary folder, from Debian's package, reached through a socket of its own. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { skipUnless } from "./needs.ts";
import { until } from "./processes.ts";

const SERVER = "/usr/sbin/mariadbd";
const UNESCAPED: Readonly<Record<string, string>> = { n: "\n", t: "\t", "0": "\0", "\\": "\\" };

export const needsMariadb: { ignore: boolean } = { ignore: skipUnless(existsSync(SERVER)) };

export interface TestMariadb extends AsyncDisposable {
  /** One session of the `mariadb` client. It throws at the first error, and gives the rows that were printed. */
  run(database: string, sql: Uint8Array | string): string[][];
  dump(database: string): Uint8Array;
}

/** Use it with `await using`, which stops the server and removes its folder. */
export async function startMariadb(): Promise<TestMariadb> {
  if (!existsSync(SERVER)) throw new Error(`No ${SERVER}. Install Debian's package "mariadb-server".`);
  await using stack = new AsyncDisposableStack();
  const folder = await Deno.makeTempDir({ prefix: "mangosaur-mariadb-" }), socket = join(folder, "socket");
  stack.defer(() => Deno.remove(folder, { recursive: true }));
  const common = [
    "--no-defaults",
    `--datadir=${join(folder, "data")}`,
    ...Deno.uid() === 0 ? ["--user=root"] : [],
  ];
  program("mariadb-install-db", [...common, "--skip-test-db", "--auth-root-authentication-method=normal"]);
  const settings = [
    "--skip-networking",
    "--character-set-server=utf8mb4",
    "--innodb-flush-log-at-trx-commit=0",
    "--debug-no-sync",
  ];
  const server = new Deno.Command(SERVER, {
    args: [...common, `--socket=${socket}`, ...settings],
    stderr: "null",
  }).spawn();
  stack.defer(async () => {
    server.kill("SIGKILL");
    await server.status;
  });
  await until("MariaDB listens", () => existsSync(socket));
  const client = ["--no-defaults", "--user=root", `--socket=${socket}`, "--default-character-set=utf8mb4"];
  const running = stack.move();
  return {
    run(database: string, sql: Uint8Array | string): string[][] {
      const printed = new TextDecoder().decode(
        program("mariadb", [...client, "--batch", "--skip-column-names", database], sql),
      );
      return printed.split("\n").slice(0, -1).map((line) =>
        line.split("\t").map((cell) => cell.replace(/\\(.)/g, (_, letter) => UNESCAPED[letter]))
      );
    },
    dump: (database) => program("mariadb-dump", [...client, "--databases", database]),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function program(name: string, args: string[], input: Uint8Array | string = ""): Uint8Array {
  const { status, stdout, stderr } = spawnSync(name, args, { input, maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`${name} failed: ${String(stderr).slice(-500)}`);
  return stdout;
}
