/** What a bot knows of the dungeon that it is in. */
import type { Place, UnitView, View } from "../../sdk/mod.ts";

export type Sighting = Pick<UnitView, "guid" | "name" | "pos">;

export class Survey {
  /** Where each living enemy was last seen. */
  readonly foes = new Map<string, Sighting>();
  /** Those to whom no way led. Any death may have opened one. */
  readonly unreachable = new Set<string>();
  /** By map: where we first came on to it, or last stood before we first left it. A portal is near there. */
  readonly doorways = new Map<number, Place>();
  /** Since when the party has been waited for, and since when no enemy has been reached. */
  waitingSince: number | undefined;
  emptySince: number | undefined;
  /** It has nothing more for us. */
  isDone = false;
  #last: { readonly map: number; readonly pos: Place } | undefined;

  observe({ self, objects }: View): void {
    if (this.#last && this.#last.map !== self.map) {
      this.doorways.getOrInsert(this.#last.map, this.#last.pos);
      this.doorways.getOrInsert(self.map, self.pos);
      this.foes.clear();
      this.unreachable.clear();
    }
    this.#last = { map: self.map, pos: self.pos };
    if (!self.dungeon) return;
    for (const seen of Object.values(objects)) {
      if (seen.type !== "unit" || seen.reaction !== "hostile") continue;
      if (seen.attackable) this.foes.set(seen.guid, { guid: seen.guid, name: seen.name, pos: seen.pos });
      else if (!seen.alive && this.foes.delete(seen.guid)) this.unreachable.clear();
    }
  }
}
