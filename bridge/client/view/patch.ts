/** The difference between the view that was published and what the client knows now. */
import type { Guid } from "../../../world/protocol/guid.ts";
import type { ObjectView, Position, View, ViewPatch } from "../../contract/view.ts";

export type OwnView = Omit<View, "objects">;

export interface ViewSource {
  readonly selfGuid: Guid;
  guids(): Iterable<Guid>;
  own(): OwnView;
  /** Undefined for what is out of sight, for ourselves and for our items. */
  object(guid: Guid): ObjectView | undefined;
}

type Draft = { -readonly [Part in keyof ViewPatch]: ViewPatch[Part] } & {
  objects?: Record<string, ObjectView>;
  moved?: Record<string, Position>;
  gone?: string[];
};

export function wholeView(source: ViewSource): View {
  const objects = [...source.guids()].flatMap((guid) => source.object(guid) ?? []);
  return { ...source.own(), objects: Object.fromEntries(objects.map((object) => [object.guid, object])) };
}

export function patchFor(view: View, source: ViewSource, touched: ReadonlySet<Guid>): ViewPatch {
  const patch: Draft = {};
  for (const guid of touched) {
    const key = String(guid), before = view.objects[key], now = source.object(guid);
    if (!now && before) (patch.gone ??= []).push(key);
    else if (now && !noteMove(patch, before, now)) (patch.objects ??= {})[key] = now;
  }
  if (!touched.has(source.selfGuid)) return patch;
  const { self, ...parts } = source.own();
  if (!noteMove(patch, view.self, self)) patch.self = self;
  const changed = Object.entries(parts).filter(([name, part]) => !isSame(part, view[name as keyof View]));
  return { ...patch, ...Object.fromEntries(changed) };
}

/** False where more than the position has changed. */
function noteMove(patch: Draft, before: ObjectView | undefined, now: ObjectView): boolean {
  if (!before || !isSame({ ...before, pos: now.pos }, now)) return false;
  if (!isSame(before.pos, now.pos)) (patch.moved ??= {})[now.guid] = now.pos;
  return true;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
