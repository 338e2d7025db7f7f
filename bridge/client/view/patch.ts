/** The difference between the view that was published and what the client knows now. */
import type { Guid } from "../../../world/protocol/guid.ts";
import type { ObjectView, Position, View, ViewPatch } from "../../contract/view.ts";

export type OwnView = Omit<View, "objects">;

export interface ViewSource {
  readonly selfGuid: Guid;
  guids(): Iterable<Guid>;
  own(): OwnView;
  /** Where a unit is, if it is still on the move. */
  underWayAt(guid: Guid): Position | undefined;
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

/** Of those in `strayed` only the place is worked out, unless they have just set off or stopped. */
export function patchFor(
  view: View,
  source: ViewSource,
  changes: { touched: ReadonlySet<Guid>; strayed: ReadonlySet<Guid> },
): ViewPatch {
  const patch: Draft = {}, touched = new Set(changes.touched);
  for (const guid of changes.strayed) {
    if (touched.has(guid)) continue;
    const before = guid === source.selfGuid ? view.self : view.objects[String(guid)];
    const pos = before && "moving" in before && before.moving ? source.underWayAt(guid) : undefined;
    if (!pos) touched.add(guid);
    else if (!isSame(before.pos, pos)) (patch.moved ??= {})[before.guid] = pos;
  }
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

/** As JSON would have them: a key that is undefined is absent. */
function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((each, index) => isSame(each, other[index]));
  }
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
