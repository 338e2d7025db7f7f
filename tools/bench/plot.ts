/** Cost against players, as an SVG. */
import type { Figure } from "./figures.ts";

const AREA = { left: 60, top: 20, width: 520, height: 280 };
const LEGEND_WIDTH = 240;
const COLOURS = ["#c2410c", "#1d4ed8", "#15803d"];
const STEPS = { players: 500, cores: 0.1 };

/** A floor's line is dashed, in the colour of the line that it is compared with. */
export function plotOf(figures: readonly Figure[]): string {
  const points = figures.flatMap(({ point, value }) => point ? { ...point, cores: value } : []);
  const ticks = (axis: keyof typeof STEPS): number[] => {
    const count = Math.ceil(Math.max(STEPS[axis], ...points.map((point) => point[axis])) / STEPS[axis]);
    return Array.from({ length: count + 1 }, (_, i) => Number((i * STEPS[axis]).toFixed(1)));
  };
  const across = ticks("players"),
    up = ticks("cores"),
    bottom = AREA.top + AREA.height,
    right = AREA.left + AREA.width;
  const x = (players: number): number => Math.round(AREA.left + AREA.width * players / across.at(-1)!);
  const y = (cores: number): number => Math.round(bottom - AREA.height * cores / up.at(-1)!);
  const kinds = [...new Set(points.map(({ series }) => series))];
  const lines = [...Map.groupBy(points, ({ series, isFloor }) => isFloor ? `${series}, the floor` : series)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${right + LEGEND_WIDTH}" height="${
      bottom + 50
    }" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="white"/>`,
    ...up.map((cores) =>
      `<path d="M${AREA.left} ${y(cores)}H${right}" stroke="#ddd"/>${
        label(AREA.left - 8, y(cores) + 4, cores, "end")
      }`
    ),
    ...across.map((players) => label(x(players), bottom + 18, players, "middle")),
    label(AREA.left + AREA.width / 2, bottom + 40, "Players", "middle"),
    `<g transform="translate(16 ${AREA.top + AREA.height / 2}) rotate(-90)">${
      label(0, 0, "Cores", "middle")
    }</g>`,
    ...lines.flatMap(([name, own], i) => {
      const colour = COLOURS[kinds.indexOf(own[0].series) % COLOURS.length], row = AREA.top + 10 + 22 * i;
      const stroke = `fill="none" stroke="${colour}" stroke-width="2"${
        own[0].isFloor ? ' stroke-dasharray="5 4"' : ""
      }`;
      return [
        `<polyline points="${
          own.map(({ players, cores }) => `${x(players)},${y(cores)}`).join(" ")
        }" ${stroke}/>`,
        ...own.map(({ players, cores }) =>
          `<circle cx="${x(players)}" cy="${y(cores)}" r="3" fill="${colour}"/>`
        ),
        `<path d="M${right + 20} ${row}h24" ${stroke}/>${label(right + 52, row + 4, name, "start")}`,
      ];
    }),
    "</svg>\n",
  ].join("\n");
}

function label(x: number, y: number, text: string | number, anchor: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}
