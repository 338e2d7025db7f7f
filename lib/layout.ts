/** Binary layouts as declarations: each gives an encoder, a bounded decoder and a type. */
import { deflateSync, inflateSync } from "node:zlib";
import { ByteReader, ByteWriter, utf8, WireError } from "./bytes.ts";

/** The fields of the enclosing struct, as far as they have been read. */
type Siblings = Readonly<Record<string, unknown>>;

export interface Layout<T> {
  read(reader: ByteReader, siblings?: Siblings): T;
  write(writer: ByteWriter, value: T, siblings?: Siblings): void;
}

export type ValueOf<L> = L extends Layout<infer T> ? T : never;
export type Shape = Record<string, Layout<unknown>>;
type OptionalKeys<S extends Shape> = { [K in keyof S]: undefined extends ValueOf<S[K]> ? K : never }[keyof S];
type Flatten<T> = { [K in keyof T]: T[K] };
export type StructOf<S extends Shape> = Flatten<
  { [K in Exclude<keyof S, OptionalKeys<S>>]: ValueOf<S[K]> } & { [K in OptionalKeys<S>]?: ValueOf<S[K]> }
>;

export const u8: Layout<number> = { read: (r) => r.u8(), write: (w, value) => w.u8(value) };
export const u16: Layout<number> = { read: (r) => r.u16(), write: (w, value) => w.u16(value) };
export const u32: Layout<number> = { read: (r) => r.u32(), write: (w, value) => w.u32(value) };
export const i32: Layout<number> = { read: (r) => r.i32(), write: (w, value) => w.u32(value) };
export const u64: Layout<bigint> = { read: (r) => r.u64(), write: (w, value) => w.u64(value) };
export const f32: Layout<number> = { read: (r) => r.f32(), write: (w, value) => w.f32(value) };
export const cString: Layout<string> = { read: (r) => r.cString(), write: (w, value) => w.cString(value) };
export const bool8: Layout<boolean> = mapped(u8, (value) => value !== 0, Number);
export const bool32: Layout<boolean> = mapped(u32, (value) => value !== 0, Number);

/** Whatever bytes remain. */
export const remainingBytes: Layout<Uint8Array> = {
  read: (reader) => reader.bytes(reader.remaining),
  write: (writer, value) => writer.bytes(value),
};

/** A u32 size that counts the terminator, then a terminated string. */
export const sizedCString: Layout<string> = {
  read(reader: ByteReader): string {
    const text = reader.text(reader.u32() - 1);
    if (reader.u8() !== 0) throw new WireError("holds a sized string with no terminator");
    return text;
  },
  write(writer: ByteWriter, value: string): void {
    writer.u32(utf8(value).length + 1);
    writer.cString(value);
  },
};

export function bytes(count: number): Layout<Uint8Array> {
  return {
    read: (reader) => reader.bytes(count),
    write(writer: ByteWriter, value: Uint8Array): void {
      if (value.length !== count) throw new WireError(`needs ${count} bytes, not ${value.length}`);
      writer.bytes(value);
    },
  };
}

export function mapped<Wire, T>(
  layout: Layout<Wire>,
  fromWire: (wire: Wire) => T,
  toWire: (value: T) => Wire,
): Layout<T> {
  return {
    read: (reader) => fromWire(layout.read(reader)),
    write: (writer, value) => layout.write(writer, toWire(value)),
  };
}

/** A field that says nothing: always written as `filler`, and left out of what is read. */
export function unused<T>(layout: Layout<T>, filler: T): Layout<undefined> {
  return mapped(layout, () => undefined, () => filler);
}

export function padding(count: number): Layout<undefined> {
  return unused(bytes(count), new Uint8Array(count));
}

/** Fields in the order of their keys. */
export function struct<S extends Shape>(shape: S): Layout<StructOf<S>> {
  const layout: Layout<StructOf<S>> = {
    read: (reader) => Object.assign(layout, unrolled(shape)).read(reader),
    write: (writer, value) => Object.assign(layout, unrolled(shape)).write(writer, value),
  };
  return layout;
}

/**
 * A struct's loop over its fields, written out at its first use. One loop for all structs meets too many shapes
 * for V8 to inline anything. The code is made of field names from our own declarations, and of nothing else.
 * Compiling it is slow, so declare a struct once and not for each use.
 */
function unrolled<S extends Shape>(shape: S): Layout<StructOf<S>> {
  const keys = Object.keys(shape).map((name) => JSON.stringify(name));
  const each = (line: (layout: string, field: string) => string): string =>
    keys.map((key, i) => line(`layout${i}`, `fields[${key}]`)).join("\n");
  const code = `return {
    read(reader) {
      const fields = {};
      let value;
      ${
    each((layout, field) => `if ((value = ${layout}.read(reader, fields)) !== undefined) ${field} = value;`)
  }
      return fields;
    },
    write(writer, fields) {
      ${each((layout, field) => `${layout}.write(writer, ${field}, fields);`)}
    },
  };`;
  return new Function(...keys.map((_, i) => `layout${i}`), code)(...Object.values(shape));
}

/** A field that is present only where an earlier field of its struct passes `test`. */
export function when<T>(
  sibling: string,
  test: (value: number) => boolean,
  layout: Layout<T>,
): Layout<T | undefined> {
  const isPresent = (siblings?: Siblings): boolean => test(Number(siblings?.[sibling]));
  return {
    read: (reader, siblings) => isPresent(siblings) ? layout.read(reader, siblings) : undefined,
    write(writer: ByteWriter, value: T | undefined, siblings?: Siblings): void {
      if (!isPresent(siblings)) return;
      if (value === undefined) throw new WireError(`lacks a field that its ${sibling} calls for`);
      layout.write(writer, value, siblings);
    },
  };
}

export function whenFlag<T>(sibling: string, mask: number, layout: Layout<T>): Layout<T | undefined> {
  return when(sibling, (flags) => (flags & mask) !== 0, layout);
}

export function whenOneOf<T>(
  sibling: string,
  values: readonly number[],
  layout: Layout<T>,
): Layout<T | undefined> {
  return when(sibling, (value) => values.includes(value), layout);
}

/** A field that is present where bytes remain. */
export function trailing<T>(layout: Layout<T>): Layout<T | undefined> {
  return {
    read: (reader, siblings) => reader.remaining > 0 ? layout.read(reader, siblings) : undefined,
    write(writer: ByteWriter, value: T | undefined, siblings?: Siblings): void {
      if (value !== undefined) layout.write(writer, value, siblings);
    },
  };
}

export function readItems<T>(reader: ByteReader, count: number, item: Layout<T>): T[] {
  if (count > reader.remaining) throw new WireError(`announces ${count} entries, more than it can hold`);
  const items: T[] = [];
  while (items.length < count) items.push(item.read(reader));
  return items;
}

/** A count, then that many items. */
export function list<T>(count: Layout<number>, item: Layout<T>): Layout<readonly T[]> {
  return {
    read: (reader) => readItems(reader, count.read(reader), item),
    write(writer: ByteWriter, items: readonly T[]): void {
      count.write(writer, items.length);
      for (const each of items) item.write(writer, each);
    },
  };
}

/** Exactly `count` items. A shorter array is filled up with `blank`. */
export function repeated<T>(count: number, item: Layout<T>, blank: T): Layout<readonly T[]> {
  return {
    read: (reader) => readItems(reader, count, item),
    write(writer: ByteWriter, items: readonly T[]): void {
      if (items.length > count) throw new WireError(`has room for ${count} entries, not ${items.length}`);
      for (let i = 0; i < count; i++) item.write(writer, items[i] ?? blank);
    },
  };
}

/** Items until the bytes end. */
export function untilEnd<T>(item: Layout<T>): Layout<readonly T[]> {
  return {
    read(reader: ByteReader): T[] {
      const items: T[] = [];
      while (reader.remaining > 0) items.push(item.read(reader));
      return items;
    },
    write(writer: ByteWriter, items: readonly T[]): void {
      for (const each of items) item.write(writer, each);
    },
  };
}

/** A u32 plain size, then a zlib stream to the end. */
export function compressed<T>(layout: Layout<T>, maxPlainBytes: number): Layout<T> {
  return {
    read(reader: ByteReader): T {
      const size = reader.u32();
      if (size > maxPlainBytes) throw new WireError(`would inflate to ${size} bytes, past ${maxPlainBytes}`);
      return decode(layout, inflate(reader.bytes(reader.remaining), size));
    },
    write(writer: ByteWriter, value: T): void {
      const plain = encode(layout, value);
      writer.u32(plain.length);
      writer.bytes(deflateSync(plain, { level: 1 }));
    },
  };
}

function inflate(stream: Uint8Array, size: number): Uint8Array {
  let plain: Uint8Array;
  try {
    plain = inflateSync(stream, { maxOutputLength: size + 1 });
  } catch {
    throw new WireError("holds a broken zlib stream");
  }
  if (plain.length !== size) throw new WireError(`announces ${size} inflated bytes but holds others`);
  return new Uint8Array(plain);
}

export function encode<T>(layout: Layout<T>, value: T): Uint8Array {
  const writer = new ByteWriter();
  layout.write(writer, value);
  return writer.written();
}

/** Reads `data` to its last byte, or throws a {@link WireError}. */
export function decode<T>(layout: Layout<T>, data: Uint8Array): T {
  const reader = new ByteReader(data);
  const value = layout.read(reader);
  if (reader.remaining > 0) throw new WireError(`has ${reader.remaining} byte(s) too many`);
  return value;
}
