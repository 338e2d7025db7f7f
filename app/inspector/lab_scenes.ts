/** A scene for each of a lab's private worlds, which follows it until its verdict. */
import type { HttpServer } from "../../lib/http.ts";
import type { Ground } from "../lab/ground.ts";
import type { PrivateWorld } from "../lab/private_world.ts";
import type { InspectorAccess } from "./access.ts";
import { EpisodeWatcher, LOOK_EVERY_MS } from "./episode_watcher.ts";
import { decisionsSince, Scene } from "./scene.ts";
import { serveInspector } from "./server.ts";

/** Five minutes at the finest step. What is older is thinned. */
const KEPT_MOMENTS = 600;
const KEPT_AFTER_VERDICT = 8;

export function inspectLab(
  access: InspectorAccess,
  { clientData }: Ground,
): HttpServer & Pick<LabScenes, "follow"> {
  const scenes = new LabScenes();
  const server = serveInspector({ ...access, geography: clientData.geography, scenes: () => scenes.all });
  return { ...server, follow: (id, episode) => scenes.follow(id, episode) };
}

export class LabScenes {
  /** Newest first. Each looks at its world once more, which may have stopped between two looks. */
  #followed: { readonly scene: Scene; catchUp(): void }[] = [];
  #count = 0;

  get all(): Scene[] {
    for (const { catchUp } of this.#followed) catchUp();
    return this.#followed.map(({ scene }) => scene);
  }

  /** A world that is reset keeps its id, and gets another scene. */
  follow(id: string, episode: PrivateWorld): void {
    const { world, companions, spec: { seed, assignment: { name, goal } } } = episode;
    const info = { id: String(++this.#count), title: `${name}, seed ${seed} (${id})`, goal };
    const scene = new Scene(info, KEPT_MOMENTS),
      startedAt = world.now - Math.round(1000 * episode.gameSeconds);
    const watcher = new EpisodeWatcher(
      scene,
      world,
      startedAt,
      episode.lead.name,
      (name) => decisionsSince(world.startUnixMs + startedAt, companions.get(name)?.decisions ?? {}),
    );
    let lookedAt = -Infinity;
    const lookAfter = (ms: number): void => {
      if (scene.info.verdict || world.now - lookedAt < ms) return;
      lookedAt = world.now;
      watcher.look();
    };
    episode.spectator = {
      onTick: () => lookAfter(LOOK_EVERY_MS),
      onNote: (happening) => {
        watcher.hear({ t: watcher.t, ...happening });
        if (happening.type !== "end") return;
        lookAfter(0);
        scene.info = { ...info, verdict: { success: happening.success, reason: happening.reason } };
      },
    };
    lookAfter(0);
    let ended = 0;
    this.#followed = [
      { scene, catchUp: () => lookAfter(1) },
      ...this.#followed.filter(({ scene }) => !scene.info.verdict || ++ended <= KEPT_AFTER_VERDICT),
    ];
  }
}
