/** UPDATE and DELETE, of one table or several. All rows are found before any is changed. */
import { SqlFault } from "../syntax/fault.ts";
import type { Delete, Selection, Update } from "../syntax/tree.ts";
import { Join } from "./join.ts";
import type { Cursor, Match, Scope } from "./scope.ts";
import { arranger, newScope } from "./select.ts";
import type { Session } from "./session.ts";
import { type Change, Writer } from "./writer.ts";

export function update(statement: Update, session: Session): void {
  const scope = newScope(session),
    matches = matchesOf(statement, scope),
    writer = new Writer(scope, statement.ignores);
  const changes: Change[] = [];
  for (
    const [cursor, setters] of Map.groupBy(writer.setters(statement.assignments), ({ cursor }) => cursor)
  ) {
    checkWritable(cursor, session);
    // A row that is joined several times is changed once.
    const seen = new Set([-1]);
    for (const match of matches) {
      scope.moveTo(match);
      if (!seen.has(cursor.row)) changes.push(writer.changeOf(cursor, setters));
      seen.add(cursor.row);
    }
  }
  for (const change of changes) writer.apply(change);
  // Last, so that success does not depend on the order in which MySQL would have met the rows.
  for (const { table, row } of changes) table.checkUnique(row);
}

export function remove(statement: Delete, session: Session): void {
  const scope = newScope(session), matches = matchesOf(statement, scope);
  for (const target of statement.targets) {
    const cursor = scope.cursorNamed(target);
    if (!cursor) throw new SqlFault(`The table ${target} is not among those that the DELETE joins`);
    checkWritable(cursor, session);
    const level = scope.cursors.indexOf(cursor);
    for (const match of matches) if (match[level] >= 0) cursor.table.isLive[match[level]] = false;
  }
}

function matchesOf(selection: Selection, scope: Scope): Match[] {
  const matches = new Join(selection, scope).matches();
  return arranger(selection, scope, (match: Match) => scope.moveTo(match))(matches);
}

function checkWritable({ table, alias }: Cursor, { database }: Session): void {
  if (database.find(table.name) !== table) throw new SqlFault(`The subquery ${alias} cannot be changed`);
}
