/** A WMO building: a root file with its furniture, and a file for each group of faces, such as a room. */
import { TILE_SIZE } from "../../client/grid.ts";
import { LiquidCode } from "../../client/liquid.ts";
import { SQUARES } from "../../client/terrain.ts";
import type { Binary } from "../binary.ts";
import { DRY_SQUARE } from "./adt.ts";
import { Chunks } from "./chunks.ts";
import { type Shape, shapeOf } from "./m2.ts";
import type { PropPlacement } from "./placement.ts";

const VERSION = 17;
const MAX_GROUPS = 1000;
const MAX_PROP_SETS = 256;
const SET_RECORD_BYTES = 32;
const PROP_RECORD_BYTES = 40;
const NAME_BITS = 0xFF_FFFF;
const NAMES_LIQUID_BY_ID = 0x4;
const GroupFlag = { UNREACHABLE: 0x80, OPEN_AIR: 0x8000, OCEAN: 0x8_0000, ANTIPORTAL: 0x400_0000 } as const;
const FaceFlag = { DETAIL: 0x04, COLLISION: 0x08, RENDER: 0x20 } as const;
const LIQUID_HEADER_BYTES = 30;
const LIQUID_VERTEX_BYTES = 8;
const LIQUID_SQUARE = TILE_SIZE / SQUARES;
const LIQUID_BY_SQUARES = 15;
const LIQUIDS = [LiquidCode.WATER, LiquidCode.OCEAN, LiquidCode.MAGMA, LiquidCode.SLIME];
const NAXXRAMAS_SLIME = 21;

export interface WmoRoot {
  /** For the table of rooms' areas, like each group's id. */
  readonly id: number;
  readonly groupCount: number;
  /** The first is always there. */
  readonly propSets: readonly (readonly PropPlacement[])[];
  readonly groupNames: Binary;
  readonly flags: number;
}

export interface WmoGroup {
  readonly id: number;
  readonly isIndoors: boolean;
  readonly shape: Shape;
  readonly liquid?: { readonly code: number; readonly surface: Shape };
}

export function readWmoRoot(file: Binary): WmoRoot {
  const chunks = new Chunks(file, VERSION), header = chunks.required("MOHD"), groupCount = header.u32(4);
  if (groupCount > MAX_GROUPS) throw header.fault(4, `it declares ${groupCount} groups, past ${MAX_GROUPS}`);
  const props = chunks.optional("MODD").records(PROP_RECORD_BYTES).map((record): PropPlacement => ({
    file: chunks.required("MODN").text(record.u32(0) & NAME_BITS),
    transform: {
      position: record.point(4),
      rotation: [record.f32(16), record.f32(20), record.f32(24), record.f32(28)],
      scale: record.f32(32),
    },
  }));
  const sets = chunks.optional("MODS");
  if (sets.length > MAX_PROP_SETS * SET_RECORD_BYTES) {
    throw sets.fault(0, `it has more than ${MAX_PROP_SETS} sets of furniture`);
  }
  const propSets = sets.records(SET_RECORD_BYTES)
    .map((set) => props.slice(set.u32(20), set.u32(20) + set.u32(24)));
  return {
    id: header.u32(32) | 0,
    groupCount,
    propSets,
    groupNames: chunks.optional("MOGN"),
    flags: header.u16(60),
  };
}

export function groupFileName(root: string, group: number): string {
  return `${root.replace(/\.wmo$/i, "")}_${String(group).padStart(3, "0")}.wmo`;
}

/** Undefined for a group that only helps to draw the others. */
export function readWmoGroup(file: Binary, root: WmoRoot): WmoGroup | undefined {
  const chunks = new Chunks(file, VERSION), header = chunks.required("MOGP"), flags = header.u32(8);
  const name = header.u32(0) < root.groupNames.length ? root.groupNames.text(header.u32(0)) : "";
  if (flags & (GroupFlag.UNREACHABLE | GroupFlag.ANTIPORTAL) || name === "antiportal") return undefined;
  const { vertices, indices } = shapeOf(chunks.optional("MOVT"), chunks.optional("MOVI"));
  const faces = chunks.optional("MOPY"), liquid = chunks.optional("MLIQ");
  return {
    id: header.u32(56) | 0,
    isIndoors: !(flags & GroupFlag.OPEN_AIR),
    shape: { vertices, indices: indices.filter((_, i) => isSolid(faces.u8(2 * Math.floor(i / 3)))) },
    liquid: liquid.length > 0 ? readLiquid(liquid, header, root) : undefined,
  };
}

function isSolid(face: number): boolean {
  return (face & FaceFlag.COLLISION) !== 0 ||
    (face & (FaceFlag.RENDER | FaceFlag.DETAIL)) === FaceFlag.RENDER;
}

function readLiquid(chunk: Binary, group: Binary, root: WmoRoot): WmoGroup["liquid"] {
  const width = chunk.u32(8), length = chunk.u32(12), corner = chunk.point(16), across = width + 1;
  const heights = chunk.part(LIQUID_HEADER_BYTES, across * (length + 1) * LIQUID_VERTEX_BYTES);
  const squares = chunk.part(LIQUID_HEADER_BYTES + heights.length, width * length).bytes;
  const vertices = heights.records(LIQUID_VERTEX_BYTES).flatMap((vertex, i) => [
    corner.x + i % across * LIQUID_SQUARE,
    corner.y + Math.floor(i / across) * LIQUID_SQUARE,
    Number.isFinite(vertex.anyF32(4)) ? vertex.anyF32(4) : corner.z,
  ]);
  const wet = [...squares.keys()].filter((i) => (squares[i] & DRY_SQUARE) !== DRY_SQUARE);
  if (wet.length === 0) return undefined;
  const indices = wet.flatMap((i) => {
    const first = i + Math.floor(i / width);
    return [first, first + 1, first + across + 1, first, first + across + 1, first + across];
  });
  const surface = { vertices: new Float32Array(vertices), indices: new Uint32Array(indices) };
  return { code: liquidCode(group, root, squares[wet[0]]), surface };
}

/** 0 where the group leaves it to its squares. */
function declaredLiquid(group: Binary, root: WmoRoot): number {
  const declared = group.u32(52);
  if (root.flags & NAMES_LIQUID_BY_ID) return declared;
  return declared === LIQUID_BY_SQUARES ? 0 : declared + 1;
}

/** The kinds repeat in fours, from id 1. */
function liquidCode(group: Binary, root: WmoRoot, firstSquare: number): number {
  const id = declaredLiquid(group, root) || (firstSquare & DRY_SQUARE) + 1;
  const code = id === NAXXRAMAS_SLIME ? LiquidCode.SLIME : LIQUIDS[(id - 1) % LIQUIDS.length];
  return code === LiquidCode.WATER && group.u32(8) & GroupFlag.OCEAN ? LiquidCode.OCEAN : code;
}
