/** `wirecheck/load.py` against a whole realm, in turn with the floor, which only logs on and relays movement. */
import { sharedPath } from "../../tests/support/needs.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { familyOf, Site, Task, type Variables } from "../../tests/support/processes.ts";
import { type Bench, type Benchmark, type Figure, figuresOf, median } from "./figures.ts";
import { megabytes } from "./usage.ts";

type Report = Readonly<Record<string, number>>;
type Target = AsyncDisposable & { readonly port: number; readonly worldPid: number; pids(): number[] };

const FLOOR_PORT = 23724;
const ACCOUNTS = 1000;
const CALM = ["--set", "world.creatures_attack=false", "--set", "world.logout_seconds=0"];
const LIMITS = { logons: 2.5, moves: 1.4, extraDelayMs: 25, joinSeconds: 30, worldMb: 400 };

export const logons: Benchmark = async (bench) => {
  await using postgres = await startPostgres();
  const [floor, realm] = await inTurn(bench, ["logons"], { DATABASE_URL: postgres.url }, postgres.pid);
  const figure = figuresOf("Logons, on a Postgres server"), cost = "cpu_ms_per_logon";
  return [
    figure("CPU each, the floor", floor(cost), "ms"),
    figure("CPU each", realm(cost), "ms"),
    figure("CPU, to the floor's", realm(cost) / floor(cost), "times", LIMITS.logons),
  ];
};

export function moving(players: number, radius: number): Benchmark {
  return async (bench): Promise<Figure[]> => {
    const [floor, realm] = await inTurn(bench, ["move", "--players", `${players}`, "--radius", `${radius}`]);
    const figure = figuresOf(`${players} players within ${radius} yards`);
    const point = { series: `Within ${radius} yards`, players };
    return [
      { ...figure("CPU, the floor", floor("server_cores"), "cores"), point: { ...point, isFloor: true } },
      { ...figure("CPU", realm("server_cores"), "cores"), point },
      figure("CPU, to the floor's", realm("server_cores") / floor("server_cores"), "times", LIMITS.moves),
      figure("p99 delay, the floor", floor("delay_ms_p99"), "ms"),
      figure("p99 delay", realm("delay_ms_p99"), "ms", floor("delay_ms_p99") + LIMITS.extraDelayMs),
      figure("Moves heard by each, the floor", floor("relayed_per_player_per_second"), "a second"),
      figure("Moves heard by each", realm("relayed_per_player_per_second"), "a second"),
      figure("Dropped, at worst", realm("dropped", (all) => Math.max(...all)), "players", 0),
      figure("All have joined", realm("join_seconds"), "s", LIMITS.joinSeconds),
      figure("The world process", realm("world_mb"), "MB", LIMITS.worldMb),
    ];
  };
}

/** Every run has a server that was started for it. */
async function inTurn(
  { runs, note }: Bench,
  scenario: readonly string[],
  variables: Variables = {},
  databasePid?: number,
): Promise<((name: string, summary?: (all: number[]) => number) => number)[]> {
  await using site = new Site(variables);
  const names = Array.from({ length: ACCOUNTS }, (_, i) => `TEST${i + 1}`);
  site.write("accounts.csv", ["name,password", ...names.map((name) => `${name},${name}`)].join("\n"));
  await site.admin("account", "import", "accounts.csv");
  const starters = { floor: startFloor, realm: () => startRealm(site, databasePid) };
  const reports: Record<string, Report[]> = { floor: [], realm: [] };
  for (let run = 0; run < runs; run++) {
    for (const [name, start] of Object.entries(starters)) {
      await using target = await start();
      // A few logons first, so that a Postgres server's connections are all there to be counted.
      if (databasePid) await load(target, ["logons", "--players", "24"]);
      reports[name].push(await load(target, scenario));
      note(`${name}: ${JSON.stringify(reports[name].at(-1))}`);
    }
  }
  return Object.values(reports).map((all) => (name, summary = median) =>
    summary(all.map((each) => each[name]))
  );
}

async function startFloor(): Promise<Target> {
  const task = run(Deno.execPath(), [
    "run",
    "--no-config",
    "--allow-net=127.0.0.1",
    sharedPath("wirecheck/floor.ts"),
  ]);
  await task.printed(/ready/);
  const { pid } = task.process;
  return { port: FLOOR_PORT, worldPid: pid, pids: () => [pid], [Symbol.asyncDispose]: () => stop(task) };
}

async function startRealm(site: Site, databasePid: number | undefined): Promise<Target> {
  const { task, pid, pids } = await site.serve(CALM);
  return {
    port: site.ports.auth,
    worldPid: pids.world,
    pids: () => [...familyOf(pid), ...databasePid ? familyOf(databasePid) : []],
    [Symbol.asyncDispose]: () => stop(task),
  };
}

async function load({ port, pids, worldPid }: Target, scenario: readonly string[]): Promise<Report> {
  const { code, stdout, stderr } = await run("python3", [
    "-B",
    sharedPath("wirecheck/load.py"),
    ...scenario,
    ...["--auth", `127.0.0.1:${port}`, "--pids", ...pids().map(String)],
  ]).ended;
  if (code !== 0) throw new Error(`load.py failed: ${stderr}`);
  return { ...JSON.parse(stdout), world_mb: megabytes(worldPid, "VmHWM") };
}

function run(program: string, args: string[]): Task {
  return new Task(new Deno.Command(program, { args, stdin: "piped", stdout: "piped", stderr: "piped" }));
}

async function stop(task: Task): Promise<void> {
  await task.stop();
}
