/** What a tick costs with thousands who play, and how that grows with their number at one density. */
import { openStarterGround } from "../../../app/lab/mod.ts";
import { TICK_MS } from "../../../world/kernel/world.ts";
import { type Benchmark, type Figure, figuresOf, median, percentile } from "../figures.ts";
import { manyValleys } from "./content.ts";
import { type Play, SimulatedRealm } from "./realm.ts";

const SIZES = [300, 1000, 3000];
const WARM_UP_SECONDS = 20;
const SECONDS = 30;
const LIMITS = { tickMs: 50, growth: 12 };

export const simulated: Benchmark = async ({ folder, runs, note }) => {
  const ground = manyValleys((await openStarterGround(folder)).clientData.geography);
  const figures: Figure[] = [], cores = new Map<number, number>();
  // The largest comes first, so that the smallest does not pay for compiling the code.
  for (const players of SIZES.toReversed()) {
    const realm = new SimulatedRealm(ground, players), figure = figuresOf(`${players} simulated players`);
    realm.play(WARM_UP_SECONDS);
    const plays = Array.from({ length: runs }, () => realm.play(SECONDS));
    const typical = (of: (play: Play) => number): number => median(plays.map(of));
    cores.set(players, typical(({ cpuMs }) => cpuMs / 1000 / SECONDS));
    figures.unshift(
      {
        ...figure("CPU", cores.get(players)!, "cores"),
        point: { series: "Fighting, with no sockets", players },
      },
      figure("Tick, median", typical(({ tickMs }) => median(tickMs)), "ms"),
      figure("Tick, p99", typical(({ tickMs }) => percentile(tickMs, 0.99)), "ms", LIMITS.tickMs),
      ...players === SIZES.at(-1) ? details(figure, plays[0]) : [],
    );
    note(`${players} players have played`);
  }
  const growth = cores.get(SIZES.at(-1)!)! / cores.get(SIZES[0])!;
  const figure = figuresOf("Ten times the players");
  return [
    ...figures,
    figure("CPU", growth, "times", LIMITS.growth),
    figure(
      "CPU, to that of ten small worlds",
      cores.get(SIZES.at(-1)!)! / coresInSmallWorlds(ground),
      "times",
    ),
  ];
};

/**
 * As many players as the largest world has, in worlds of the smallest size that take turns tick by tick. They
 * crowd the processor's cache as much as it does, so whatever it costs beyond them is the code's doing.
 */
function coresInSmallWorlds(ground: ReturnType<typeof manyValleys>): number {
  const realms = Array.from({ length: SIZES.at(-1)! / SIZES[0] }, () => new SimulatedRealm(ground, SIZES[0]));
  const cpuMsOver = (seconds: number): number => {
    let cpuMs = 0;
    for (let ms = 0; ms < 1000 * seconds; ms += TICK_MS) {
      for (const realm of realms) cpuMs += realm.play(TICK_MS / 1000).cpuMs;
    }
    return cpuMs;
  };
  cpuMsOver(WARM_UP_SECONDS + SECONDS);
  return cpuMsOver(SECONDS) / 1000 / SECONDS;
}

function details(
  figure: ReturnType<typeof figuresOf>,
  { kills, casts, bytesSent, phaseMs, tickMs }: Play,
): Figure[] {
  return [
    figure("Kills", kills / SECONDS, "a second"),
    figure("Casts", casts / SECONDS, "a second"),
    figure("Sent", bytesSent / SECONDS / 1e6, "MB a second"),
    ...Object.entries(phaseMs).map(([phase, ms]) => figure(`Phase ${phase}`, ms / tickMs.length, "ms")),
  ];
}
