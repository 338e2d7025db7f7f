/** What a tick costs with thousands who play, and how that grows with their number at one density. */
import { openStarterGround } from "../../../app/lab/mod.ts";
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
  return [...figures, figuresOf("Ten times the players")("CPU", growth, "times", LIMITS.growth)];
};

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
