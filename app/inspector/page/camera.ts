/// <reference lib="dom" />
/** Which part of the map is shown. The game's x points north, and its y west. */
import type { Spot } from "./contract.ts";
import { byId } from "./dom.ts";

export type Pixel = readonly [left: number, top: number];

const YARDS_PER_PIXEL = { least: 0.06, first: 0.6, most: 8 } as const;
const ZOOM_STEP = 1.5;
const WHEEL_PIXELS_PER_STEP = 200;

export class Camera {
  centre: Spot = { x: 0, y: 0 };
  yardsPerPixel: number = YARDS_PER_PIXEL.first;

  constructor(private readonly canvas: HTMLCanvasElement, onChange: () => void) {
    const zoom = (steps: number): void => {
      const { least, most } = YARDS_PER_PIXEL;
      this.yardsPerPixel = Math.min(most, Math.max(least, this.yardsPerPixel * ZOOM_STEP ** steps));
      onChange();
    };
    byId("zoom-in").onclick = () => zoom(-1);
    byId("zoom-out").onclick = () => zoom(1);
    byId("follow").onclick = () => {
      this.isFollowing = !this.isFollowing;
      onChange();
    };
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      zoom(event.deltaY / WHEEL_PIXELS_PER_STEP);
    }, { passive: false });
    canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons === 0 || (movementX === 0 && movementY === 0)) return;
      const { centre: { x, y }, yardsPerPixel } = this;
      this.centre = { x: x + movementY * yardsPerPixel, y: y + movementX * yardsPerPixel };
      this.isFollowing = false;
      onChange();
    });
  }

  get isFollowing(): boolean {
    return byId("follow").ariaPressed === "true";
  }

  set isFollowing(value: boolean) {
    byId("follow").ariaPressed = String(value);
  }

  pixelOf({ x, y }: Spot): Pixel {
    const { canvas, centre, yardsPerPixel } = this;
    return [
      canvas.clientWidth / 2 - (y - centre.y) / yardsPerPixel,
      canvas.clientHeight / 2 - (x - centre.x) / yardsPerPixel,
    ];
  }
}
