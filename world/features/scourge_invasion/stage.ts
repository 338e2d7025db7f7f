/** Brings the world into line with the saved state: after each change, and as the world starts. */
import type { City, Front } from "../../../data/content/invasion.ts";
import type { Pose } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { stormsImposed } from "../weather/api.ts";
import { yellToZone } from "../world_events/api.ts";
import { Camp } from "./camp.ts";
import type { CampSite } from "./layout.ts";
import { stageRaid } from "./raid.ts";
import type { SavedCamp, SavedInvasion, SavedRaid } from "./state.ts";
import { Troupe } from "./troupe.ts";

const BOAST_SECONDS = [150, 3600] as const;

/** What the stage needs of the state machine, and what it tells it. */
export interface Director {
  readonly saved: SavedInvasion | undefined;
  campsOf(front: Front): readonly CampSite[];
  saveCamp(front: Front, circle: number, camp: SavedCamp | undefined): void;
  beatRaid(city: City, at: Pose): void;
}

export class Stage {
  readonly #heralds = new Map<Front, { readonly troupe: Troupe; readonly unit?: Unit }>();
  readonly #camps = new Map<CampSite, Camp>();
  readonly #raids = new Map<City, { readonly troupe: Troupe; readonly saved: SavedRaid }>();

  constructor(private readonly world: World, private readonly director: Director) {}

  show(): void {
    const { world, director: { saved } } = this, { fronts, cities } = world.content.invasion;
    for (const front of fronts) {
      this.#showHerald(front, saved?.attacks[front.event] !== undefined);
      for (const site of this.director.campsOf(front)) {
        this.#showCamp(front, site, saved?.attacks[front.event]?.[site.circle.id]);
      }
    }
    for (const city of cities) this.#showRaid(city, saved?.raids[city.zone]);
    const raided = cities.filter(({ zone }) => saved?.raids[zone] && !saved.raids[zone].fellAt);
    world.emit(stormsImposed, new Set([...this.#heralds.keys(), ...raided].map(({ zone }) => zone)));
  }

  /** Its herald has a last word. */
  concede(front: Front): void {
    const unit = this.#heralds.get(front)?.unit;
    if (unit) yellToZone(this.world, unit, this.world.content.invasion.herald.onDefeat);
  }

  #showHerald(front: Front, isWanted: boolean): void {
    if (this.#heralds.has(front) === isWanted) return;
    this.#heralds.get(front)?.troupe.disband();
    if (this.#heralds.delete(front)) return;
    const { world } = this, { entry, onArrival, meanwhile } = world.content.invasion.herald;
    const troupe = new Troupe(world, front.map);
    const unit = troupe.summonFixture(entry, front.herald, (hurt) => restoreVitals(hurt, 1));
    this.#heralds.set(front, { troupe, unit });
    if (!unit) return;
    yellToZone(world, unit, onArrival);
    troupe.repeat(BOAST_SECONDS, () => yellToZone(world, unit, meanwhile));
  }

  #showCamp(front: Front, site: CampSite, saved: SavedCamp | undefined): void {
    if (!saved) {
      this.#camps.get(site)?.disband();
      this.#camps.delete(site);
    } else if (!this.#camps.has(site)) {
      const save = (camp: SavedCamp | undefined): void => this.director.saveCamp(front, site.circle.id, camp);
      this.#camps.set(site, new Camp(this.world, site, saved, save));
    }
  }

  #showRaid(city: City, saved: SavedRaid | undefined): void {
    const shown = this.#raids.get(city);
    if (shown?.saved === saved) return;
    shown?.troupe.disband();
    if (!saved) return void this.#raids.delete(city);
    const troupe = stageRaid(this.world, city, saved, (at) => this.director.beatRaid(city, at));
    this.#raids.set(city, { troupe, saved });
  }
}
