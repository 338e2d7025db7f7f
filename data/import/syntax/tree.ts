/** Statements as the parser gives them. */
import type { Value } from "./value.ts";

export interface ColumnName {
  readonly kind: "column";
  readonly table?: string;
  readonly name: string;
}

export type Expression =
  | ColumnName
  | { readonly kind: "value"; readonly value: Value }
  | { readonly kind: "variable" | "setting"; readonly name: string }
  | { readonly kind: "assign"; readonly name: string; readonly value: Expression }
  /** An operator or a function, in capitals. */
  | { readonly kind: "call"; readonly name: string; readonly operands: readonly Expression[] }
  | {
    readonly kind: "aggregate";
    readonly name: string;
    readonly operand: Expression;
    readonly isDistinct: boolean;
  }
  | { readonly kind: "in"; readonly operand: Expression; readonly query: Query }
  | { readonly kind: "scalar" | "exists"; readonly query: Query }
  | { readonly kind: "tuple"; readonly operands: readonly Expression[] }
  /** VALUES(column), within ON DUPLICATE KEY UPDATE. */
  | { readonly kind: "proposed"; readonly name: string }
  | { readonly kind: "default" };

export interface Source {
  readonly from: string | Query;
  readonly alias: string;
  readonly isOuter: boolean;
  readonly on?: Expression;
  readonly using?: readonly string[];
}

export interface Ordering {
  readonly order: readonly { readonly by: Expression; readonly isDescending: boolean }[];
  readonly limit?: { readonly offset: number; readonly count: number };
}

export interface Selection extends Ordering {
  readonly sources: readonly Source[];
  readonly where?: Expression;
}

export type SelectItem = { readonly value: Expression; readonly name: string } | { readonly allOf?: string };

export interface Select extends Selection {
  readonly kind: "select";
  readonly isDistinct: boolean;
  readonly items: readonly SelectItem[];
  readonly groupBy: readonly Expression[];
  readonly having?: Expression;
}

export interface Union extends Ordering {
  readonly kind: "union";
  readonly parts: readonly Query[];
  /** How many parts, from the first, have their duplicates removed. */
  readonly distinctParts: number;
}

export type Query = Select | Union;

export interface Assignment {
  readonly column: ColumnName;
  readonly value: Expression;
}

export interface Insert {
  readonly kind: "insert";
  readonly table: string;
  readonly columns?: readonly string[];
  readonly rows: Query | readonly { readonly at: number; readonly values: readonly Expression[] }[];
  readonly replaces: boolean;
  readonly ignores: boolean;
  readonly onDuplicate?: readonly Assignment[];
}

export interface Update extends Selection {
  readonly kind: "update";
  readonly assignments: readonly Assignment[];
  readonly ignores: boolean;
}

export interface Delete extends Selection {
  readonly kind: "delete";
  readonly targets: readonly string[];
}

export interface TextOptions {
  charset?: string;
  collation?: string;
}

export interface ColumnDefinition extends TextOptions {
  name: string;
  type: string;
  sizes: number[];
  choices: string[];
  isUnsigned?: boolean;
  isRequired?: boolean;
  isCounter?: boolean;
  isStamped?: boolean;
  fallback?: Expression;
}

export interface KeyDefinition {
  /** A primary key's is PRIMARY. */
  readonly name?: string;
  readonly isUnique: boolean;
  readonly parts: readonly { readonly name: string; readonly length?: number }[];
}

export interface TableOptions extends TextOptions {
  engine?: string;
  nextId?: number;
}

/** `after` is null for FIRST. What is `isOptional` has IF EXISTS or IF NOT EXISTS. */
export type Alteration =
  & { readonly isOptional?: boolean }
  & (
    | {
      readonly kind: "column";
      readonly old?: string;
      readonly column: ColumnDefinition;
      readonly after?: string | null;
    }
    | { readonly kind: "key"; readonly key: KeyDefinition }
    | { readonly kind: "dropColumn" | "dropKey"; readonly old: string }
    | { readonly kind: "renameColumn" | "renameKey"; readonly old: string; readonly name: string }
    | { readonly kind: "fallback"; readonly old: string; readonly fallback?: Expression }
    | { readonly kind: "options" | "convert"; readonly options: TableOptions }
    | { readonly kind: "rename"; readonly name: string }
  );

export interface CreateTable {
  readonly kind: "createTable";
  readonly table: string;
  readonly isTemporary: boolean;
  readonly ifExists: "fail" | "keep" | "replace";
  readonly parts: readonly Alteration[];
  readonly like?: string;
  readonly query?: Query;
}

export interface Setting {
  /** A bare `name` is a procedure's own variable, or else a setting. */
  readonly scope: "variable" | "setting" | "name";
  readonly name: string;
  readonly value: Expression;
}

export type Statement =
  | Query
  | Insert
  | Update
  | Delete
  | CreateTable
  | { readonly kind: "alterTable"; readonly table: string; readonly parts: readonly Alteration[] }
  | { readonly kind: "dropTable" | "dropProcedure"; readonly name: string; readonly isOptional: boolean }
  | { readonly kind: "truncate" | "use" | "dropDatabase" | "call"; readonly name: string }
  | { readonly kind: "set" | "declare"; readonly settings: readonly Setting[] }
  | { readonly kind: "createProcedure"; readonly name: string; readonly body: Statement }
  | {
    readonly kind: "if";
    readonly condition: Expression;
    readonly then: Statement;
    readonly otherwise: Statement;
  }
  /** An empty one stands for what changes no row, such as LOCK TABLES. */
  | { readonly kind: "block"; readonly statements: readonly Statement[] }
  | { readonly kind: "rollback" };

export const NOTHING: Statement = { kind: "block", statements: [] };

export function literal(value: Value): Expression {
  return { kind: "value", value };
}

export function call(name: string, ...operands: Expression[]): Expression {
  return { kind: "call", name, operands };
}
