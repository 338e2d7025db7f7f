/** A real Postgres server in a temporary folder, from Debian's packages. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { randomSecret } from "../../lib/crypto.ts";
import { skipUnless } from "./needs.ts";
import { freePort } from "./ports.ts";

const VERSIONS = "/usr/lib/postgresql";
/** Postgres refuses to run as root. */
const NOBODY = 65534;

const binaries = (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
  .sort((one, other) => Number(other) - Number(one))
  .map((version) => join(VERSIONS, version, "bin"))
  .find((folder) => existsSync(join(folder, "initdb")));

export const needsPostgres: { ignore: boolean } = { ignore: skipUnless(binaries !== undefined) };

export interface TestPostgres extends AsyncDisposable {
  readonly url: string;
  /** Of its first process, as it was started. */
  readonly pid: number;
  /** Ends it as a crash would, runs `meanwhile`, and starts it again. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
}

/** Use it with `await using`, which stops the server and removes its folder. */
export async function startPostgres(): Promise<TestPostgres> {
  if (!binaries) throw new Error(`No Postgres in ${VERSIONS}. Install Debian's package "postgresql".`);
  await using stack = new AsyncDisposableStack();
  const folder = await Deno.makeTempDir({ prefix: "mangosaur-postgres-" }),
    password = randomSecret(),
    port = freePort();
  stack.defer(() => Deno.remove(folder, { recursive: true }));
  const user = Deno.uid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) await Deno.chown(folder, NOBODY, NOBODY);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    const options = { args: ["-D", "data", ...args], cwd: folder, ...user };
    const { success, stderr } = await new Deno.Command(join(binaries, program), options).output();
    if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
  };
  await Deno.writeTextFile(join(folder, "password"), password, { mode: 0o644 });
  await run(
    "initdb",
    "-U",
    "postgres",
    "--pwfile=password",
    "--auth=scram-sha-256",
    "-E",
    "UTF8",
    "--locale=C",
    "-N",
  );
  const start = (): Promise<void> =>
    run("pg_ctl", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`, "--wait", "start");
  const stop = (): Promise<void> => run("pg_ctl", "--mode=immediate", "--wait", "stop");
  await start();
  stack.defer(stop);
  const running = stack.move();
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    pid: parseInt(await Deno.readTextFile(join(folder, "data", "postmaster.pid"))),
    restart: (meanwhile) => stop().then(meanwhile).finally(start),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
