/** What saved JSON looks like, so that damage is found as it is read, and not by whatever uses it later. */
import type { Pose } from "../../lib/geometry.ts";

/**
 * The compiler holds a shape to its type: `{ id: Number, "note?": String, tags: [String] }`. A key that ends in `?`
 * may be absent, `*` stands for every key, and `Object` for any object at all.
 */
export type Shape<T> = unknown extends T ? unknown
  : null extends T ? { readonly orNull: Shape<NonNullable<T>> }
  : [T] extends [number] ? NumberConstructor
  : [T] extends [string] ? StringConstructor
  : [T] extends [boolean] ? BooleanConstructor
  : [T] extends [readonly (infer Item)[]] ? readonly [Shape<Item>] | ObjectConstructor
  : number extends keyof T ? { readonly "*": Shape<Exclude<T[number & keyof T], undefined>> }
  : Fields<T> | ObjectConstructor;

export type Fields<T> = {
  readonly [Key in keyof T & string as undefined extends T[Key] ? `${Key}?` : Key]: Shape<
    Exclude<T[Key], undefined>
  >;
};

export const POSE_SHAPE: Fields<Pose> = { x: Number, y: Number, z: Number, orientation: Number };
export const PLACE_SHAPE: Fields<Pose & { map: number }> = { ...POSE_SHAPE, map: Number };

const KINDS = new Map<unknown, string>([[Number, "number"], [String, "string"], [Boolean, "boolean"]]);

/** The path to the first value that does not fit, such as `.items.3.count`. Keys that it does not name may be there. */
export function misfitIn(shape: unknown, value: unknown): string | undefined {
  const kind = KINDS.get(shape);
  // JSON has no Infinity, and holds null in its place.
  if (kind) return String(typeof value) === kind || (shape === Number && value === null) ? undefined : "";
  const fields = shape as Readonly<Record<string, unknown>>;
  if (fields.orNull) return value === null ? undefined : misfitIn(fields.orNull, value);
  if (typeof value !== "object" || value === null) return "";
  if (shape === Object) return undefined;
  if (Array.isArray(shape) !== Array.isArray(value)) return "";
  const ofEach = Array.isArray(shape) ? shape[0] : fields["*"];
  for (const key of Object.keys(ofEach ? value : fields)) {
    const isOptional = !ofEach && key.endsWith("?"), name = isOptional ? key.slice(0, -1) : key;
    const inner = (value as typeof fields)[name];
    const path = isOptional && inner === undefined ? undefined : misfitIn(ofEach ?? fields[key], inner);
    if (path !== undefined) return `.${name}${path}`;
  }
}
