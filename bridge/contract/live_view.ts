/** Like `constants.ts`, this file loads no other. */
import type { Guid, ObjectView, View, ViewPatch } from "./view.ts";

/** A view that `WB_VIEW` events keep current. What is in sight is copied only once a snapshot of it is out. */
export class LiveView {
  #view: View;
  #isShared = true;

  constructor(view: View) {
    this.#view = view;
  }

  /** The next patch may change its `objects`. */
  get current(): View {
    return this.#view;
  }

  /** Later patches leave it as it is. */
  snapshot(): View {
    this.#isShared = true;
    return this.#view;
  }

  apply({ moved, gone = [], objects: changed, ...parts }: ViewPatch): void {
    const view = this.#view;
    const objects: Record<Guid, ObjectView> = this.#isShared ? { ...view.objects } : view.objects;
    let self = parts.self ?? view.self;
    Object.assign(objects, changed);
    for (const guid of gone) delete objects[guid];
    for (const guid in moved) {
      const pos = moved[guid], before = objects[guid];
      if (guid === self.guid) self = { ...self, pos };
      else if (before) objects[guid] = { ...before, pos };
    }
    this.#view = { ...view, ...parts, self, objects };
    this.#isShared = false;
  }
}
