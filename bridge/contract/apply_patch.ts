/** Like `constants.ts`, this file loads no other. */
import type { View, ViewPatch } from "./view.ts";

/** The view after a `WB_VIEW` event. The old view is left as it was. */
export function applyPatch(view: View, { moved = {}, gone = [], ...parts }: ViewPatch): View {
  const objects = { ...view.objects, ...parts.objects };
  let self = parts.self ?? view.self;
  for (const guid of gone) delete objects[guid];
  for (const [guid, pos] of Object.entries(moved)) {
    if (guid === self.guid) self = { ...self, pos };
    else if (guid in objects) objects[guid] = { ...objects[guid], pos };
  }
  return { ...view, ...parts, self, objects };
}
