/// <reference lib="dom" />
/** Asks for one frame after another, and hands each to the map, the panels and the slider. */
import { ask, Refused } from "./api.ts";
import type { Frame, SceneInfo } from "./contract.ts";
import { byId, element, fill } from "./dom.ts";
import { MapView } from "./map_view.ts";
import { showPanels } from "./panels.ts";
import { Transport } from "./transport.ts";

const PAUSE_MS = { playing: 50, watching: 400 } as const;

const picker = byId<HTMLSelectElement>("scenes"), notice = byId("notice");
const transport = new Transport(refresh), map = new MapView(choose);
let scene: string | undefined, character: string | undefined;
/** Until the operator picks a scene, the page shows the first, which is the newest. */
let picked: string | undefined;
let change = Promise.withResolvers<void>();

function refresh(): void {
  change.resolve();
}

function choose(name: string): void {
  character = name;
  map.camera.isFollowing = true;
  refresh();
}

async function currentScene(): Promise<SceneInfo> {
  const scenes: SceneInfo[] = await (await ask("scenes")).json();
  const current = scenes.find(({ id }) => id === picked) ?? scenes.at(0);
  fill(picker, scenes.map(({ id, title }) => Object.assign(element("option", "", title), { value: id })));
  if (!current) throw new Refused("There is no world yet. The first will show here by itself.");
  if (picker.value !== current.id) picker.value = current.id;
  return current;
}

async function showNextFrame(): Promise<void> {
  const { id, verdict } = await currentScene();
  if (id !== scene) transport.open(verdict !== undefined);
  scene = id;
  const frame: Frame = await (await ask("frame", { scene, character, t: transport.nextTime() })).json();
  // Or the page would jump to whoever logs in with an earlier name.
  character ??= frame.chosen?.name;
  transport.show(frame);
  map.show(frame);
  showPanels(frame);
  if (!frame.chosen) throw new Refused("Nobody is in the world.");
}

picker.onchange = () => {
  picked = picker.value;
  refresh();
};
// A row may be replaced between a press and its release, which would lose a click. Keys make only clicks.
byId("roster").onpointerdown = byId("roster").onclick = ({ target }: Event) => {
  if (target instanceof HTMLButtonElement) choose(target.value);
};
byId("with-actions").onchange = refresh;

while (true) {
  change = Promise.withResolvers();
  const fault = await showNextFrame().catch((error) =>
    error instanceof Refused ? error.message : "The inspector does not answer. Trying again…"
  );
  notice.textContent = fault ?? "";
  notice.hidden = !fault;
  picker.hidden = picker.length === 0;
  const timer = setTimeout(refresh, transport.isPlaying ? PAUSE_MS.playing : PAUSE_MS.watching);
  await change.promise;
  clearTimeout(timer);
}
