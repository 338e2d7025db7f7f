/// <reference lib="dom" />
/** The map: the land, everyone's path, and what the chosen character sees. */
import { Camera, type Pixel } from "./camera.ts";
import { type Frame, isOnSameMap, type Outline, type Seen, type Spot } from "./contract.ts";
import { byId, element, fill } from "./dom.ts";
import { LandLayer } from "./land_layer.ts";

const COLOURS: Readonly<Record<Seen["kind"], string>> = {
  hostile: "#e5483c",
  neutral: "#f5d547",
  friendly: "#2fb35d",
  player: "#3f8cf0",
  object: "#b98af5",
  dead: "#7c838d",
};
const INK = "#10141a";
const CHOSEN = "#ffb23e";
const SIGHT_YARDS = 100;
/** A longer step was a teleport, or a ghost's way to the graveyard. */
const LONGEST_STEP_YARDS = 80;
const LABEL = { width: 70, height: 17, drop: 22, rows: 2 } as const;
const POINTING_PIXELS = 12;
const RULER_YARDS = [10, 20, 50, 100, 200, 500, 1000];
const RULER_PIXELS = 60;

export class MapView {
  readonly #canvas = byId<HTMLCanvasElement>("map");
  readonly #pen = this.#canvas.getContext("2d")!;
  readonly camera: Camera = new Camera(this.#canvas, () => this.#drawSoon());
  readonly #land = new LandLayer(this.camera, () => this.#drawSoon());
  #frame: Frame | undefined;
  #pointer: Pixel | undefined;
  #isDue = false;

  constructor(onChoose: (name: string) => void) {
    new ResizeObserver(() => this.#drawSoon()).observe(this.#canvas);
    this.#canvas.onpointermove = this.#canvas.onpointerleave = ({ type, offsetX, offsetY }) => {
      this.#pointer = type === "pointermove" ? [offsetX, offsetY] : undefined;
      this.#drawSoon();
    };
    this.#canvas.onclick = () => {
      const pointed = this.#pointedAt(this.#frame?.characters ?? []);
      if (pointed) onChoose(pointed.name);
    };
    const keys = Object.entries(COLOURS).map(([kind, colour]) => {
      const key = element("li", "", kind);
      key.style.setProperty("--fill", colour);
      return key;
    });
    fill(byId("legend"), keys);
  }

  show(frame: Frame): void {
    this.#frame = frame;
    this.#drawSoon();
  }

  #drawSoon(): void {
    if (!this.#isDue) requestAnimationFrame(() => this.#draw());
    this.#isDue = true;
  }

  #draw(): void {
    this.#isDue = false;
    const canvas = this.#canvas, { characters = [], chosen } = this.#frame ?? {};
    [canvas.width, canvas.height] = [
      canvas.clientWidth * devicePixelRatio,
      canvas.clientHeight * devicePixelRatio,
    ];
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    const hero = characters.find(({ name }) => name === chosen?.name);
    if (!hero || !chosen) return;
    if (this.camera.isFollowing) this.camera.centre = hero;
    const others = characters.filter((each) => each !== hero && isOnSameMap(each, hero));
    const seen = chosen.inView.filter(({ kind, name }) =>
      kind !== "player" || !others.some((each) => each.name === name)
    );
    const target = chosen.inView.find(({ isTarget }) => isTarget);

    this.#land.draw(this.#pen, hero.map);
    this.#drawSight(hero);
    for (const other of others) this.#drawPath([...other.path, other], "#1f63c4a0", 2);
    this.#drawPath([...chosen.path, hero], "#10141a70", 4.5);
    this.#drawPath([...chosen.path, hero], CHOSEN, 2.5);
    if (target && hero.status === "fighting") this.#drawPath([hero, target], COLOURS.hostile, 2);
    for (const each of seen) this.#drawDot(each);
    for (const other of others) this.#drawArrow(other, COLOURS.player, 9);
    this.#drawArrow(hero, CHOSEN, 12);

    const pointed = this.#pointedAt<Seen | Outline>([...seen, ...others]);
    this.#drawNames([...seen.filter(({ isTarget }) => isTarget), ...others]);
    this.#drawLabel(hero.name, hero, CHOSEN);
    if (pointed) {
      this.#drawLabel(pointed.level ? `${pointed.name}, level ${pointed.level}` : pointed.name, pointed);
    }
    this.#drawRuler();
  }

  #pointedAt<Thing extends Spot>(things: readonly Thing[]): Thing | undefined {
    const [left, top] = this.#pointer ?? [Infinity, Infinity];
    const gap = (thing: Thing): number => {
      const pixel = this.camera.pixelOf(thing);
      return Math.hypot(pixel[0] - left, pixel[1] - top);
    };
    return things.filter((thing) => gap(thing) <= POINTING_PIXELS).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** What lies out of sight is dimmed. */
  #drawSight(hero: Outline): void {
    const circle = new Path2D(), beyond = new Path2D();
    circle.arc(...this.camera.pixelOf(hero), SIGHT_YARDS / this.camera.yardsPerPixel, 0, 2 * Math.PI);
    beyond.rect(0, 0, this.#canvas.clientWidth, this.#canvas.clientHeight);
    beyond.addPath(circle);
    this.#pen.fillStyle = "#10141a30";
    this.#pen.fill(beyond, "evenodd");
    this.#paint(circle, undefined, "#ffffff90", 1);
  }

  #drawPath(spots: readonly Spot[], colour: string, width: number): void {
    const line = new Path2D();
    spots.forEach((spot, i) => {
      const isStep = i > 0 &&
        Math.hypot(spot.x - spots[i - 1].x, spot.y - spots[i - 1].y) < LONGEST_STEP_YARDS;
      line[isStep ? "lineTo" : "moveTo"](...this.camera.pixelOf(spot));
    });
    this.#paint(line, undefined, colour, width);
  }

  #drawDot(seen: Seen): void {
    const dot = new Path2D(), [left, top] = this.camera.pixelOf(seen);
    if (seen.kind === "object") dot.rect(left - 3, top - 3, 6, 6);
    else dot.arc(left, top, seen.isTarget ? 6 : 4, 0, 2 * Math.PI);
    this.#paint(dot, COLOURS[seen.kind], seen.isTarget ? "white" : INK, seen.isTarget ? 2 : 1);
  }

  #drawArrow(character: Outline, colour: string, size: number): void {
    const pen = this.#pen;
    pen.save();
    pen.translate(...this.camera.pixelOf(character));
    pen.rotate(-character.facing);
    pen.scale(size, size);
    const arrow = new Path2D("M0 -1L.75 .8L0 .4L-.75 .8z");
    this.#paint(arrow, character.status === "dead" ? COLOURS.dead : colour, INK, 1.5 / size);
    pen.restore();
  }

  /** A name that would cover another moves down a row, and in a crowd is left out. */
  #drawNames(named: readonly (Seen | Outline)[]): void {
    const taken: Pixel[] = [];
    const isFree = ([left, top]: Pixel): boolean =>
      taken.every((each) =>
        Math.abs(each[0] - left) >= LABEL.width || Math.abs(each[1] - top) >= LABEL.height
      );
    for (const each of named) {
      const [left, top] = this.camera.pixelOf(each);
      const rows = Array.from(
        { length: LABEL.rows },
        (_, row): Pixel => [left, top + (row + 1) * LABEL.drop],
      );
      const place = rows.find(isFree);
      if (!place) continue;
      taken.push(place);
      this.#write(each.name, place, "white");
    }
  }

  #drawLabel(text: string, spot: Spot, colour: string = "white"): void {
    const [left, top] = this.camera.pixelOf(spot);
    this.#write(text, [left, top - LABEL.drop], colour);
  }

  #drawRuler(): void {
    const { yardsPerPixel } = this.camera, top = this.#canvas.clientHeight - 14;
    const yards = RULER_YARDS.find((each) => each / yardsPerPixel >= RULER_PIXELS)!,
      length = yards / yardsPerPixel;
    this.#paint(new Path2D(`M14 ${top - 4}v4h${length}v-4`), undefined, "white", 2);
    this.#write(`${yards} yd`, [14 + length / 2, top - 14], "white");
  }

  #write(text: string, [left, top]: Pixel, colour: string): void {
    const pen = this.#pen, plate = new Path2D();
    Object.assign(pen, {
      font: `600 11px ${getComputedStyle(this.#canvas).fontFamily}`,
      textAlign: "center",
    });
    const width = pen.measureText(text).width + 10;
    plate.roundRect(left - width / 2, top - 8, width, 16, 4);
    this.#paint(plate, "#10141ac8", "transparent", 0);
    pen.fillStyle = colour;
    pen.fillText(text, left, top + 4);
  }

  #paint(shape: Path2D, fillStyle: string | undefined, strokeStyle: string, lineWidth: number): void {
    Object.assign(this.#pen, { fillStyle, strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
    if (fillStyle) this.#pen.fill(shape);
    this.#pen.stroke(shape);
  }
}
