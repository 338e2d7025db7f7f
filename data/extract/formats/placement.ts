/** The records by which WDT and ADT files put buildings (MODF) and props (MDDF) on a map. */
import { MAP_REACH } from "../../client/grid.ts";
import type { Binary } from "../binary.ts";
import { times, type Transform, turn } from "./transform.ts";

export const BUILDING_RECORD_BYTES = 64;
export const PROP_RECORD_BYTES = 36;
const FULL_SCALE = 1024;
const DEGREE = Math.PI / 180;

export interface PropPlacement {
  readonly file: string;
  readonly transform: Transform;
}

export interface BuildingPlacement extends PropPlacement {
  /** Which furniture it has, and which names its rooms have. */
  readonly propSet: number;
  readonly nameSet: number;
}

export function propPlacement(record: Binary, file: string): PropPlacement {
  return { file, transform: transformOf(record, record.u16(32) / FULL_SCALE) };
}

export function buildingPlacement(record: Binary, file: string): BuildingPlacement {
  return { file, transform: transformOf(record, 1), propSet: record.u16(58), nameSet: record.u16(60) };
}

/** Their axes run east, up and south from the map's north-west corner. That corner itself means the centre. */
function transformOf(record: Binary, scale: number): Transform {
  const { x: east, y: up, z: south } = record.point(8), angles = record.point(20);
  const corner = east === 0 && south === 0 ? 0 : MAP_REACH;
  const tilt = times(turn("y", angles.x * DEGREE), turn("x", angles.z * DEGREE));
  return {
    position: { x: corner - south, y: corner - east, z: up },
    rotation: times(turn("z", angles.y * DEGREE + Math.PI), tilt),
    scale,
  };
}
