/** Rows, and the small builders that every table's writer uses. */
import type { Pose } from "../../../lib/geometry.ts";

export type Row = Readonly<Record<string, number | string>>;
/** By CMaNGOS's table names. */
export type Tables = Record<string, Row[]>;

/** Columns that are numbered from `first`, such as `DisplayId1` to `DisplayId4`. */
export function numbered(
  count: number,
  columnsAt: (index: number, n: number) => Row,
  first: number = 1,
): Row {
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => columnsAt(index, index + first)));
}

export function traitCells<Name extends string>(
  traits: Partial<Record<NoInfer<Name>, number>>,
  columns: Readonly<Record<Name, string>>,
): Row {
  return Object.fromEntries(
    (Object.keys(columns) as Name[]).map((name) => [columns[name], traits[name] ?? 0]),
  );
}

export function flattened<T>(
  groups: ReadonlyMap<number, readonly T[]>,
  rowOf: (key: number, value: T, index: number) => Row,
): Row[] {
  return [...groups].flatMap(([key, values]) => values.map((value, index) => rowOf(key, value, index)));
}

export function keyed<T>(values: ReadonlyMap<number, T>, rowOf: (key: number, value: T) => Row): Row[] {
  return [...values].map(([key, value]) => rowOf(key, value));
}

export function range(min: string, max: string, [low, high]: readonly number[]): Row {
  return { [min]: low, [max]: high };
}

export function poseCells({ x, y, z, orientation }: Pose): Row {
  return { position_x: x, position_y: y, position_z: z, orientation };
}
