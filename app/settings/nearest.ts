/** The known name that takes the fewest edits to reach. One with the same last part wins, whatever its section. */
export function nearest(typed: string, known: readonly string[]): string {
  const word = typed.toLowerCase();
  const cost = (name: string): number =>
    editDistance(word, name) + 2 * editDistance(lastPartOf(word), lastPartOf(name));
  return known.toSorted((one, other) => cost(one) - cost(other))[0];
}

function lastPartOf(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

/** Levenshtein's distance, with two swapped letters as one edit. */
function editDistance(one: string, other: string): number {
  const rows = [Array.from({ length: other.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= one.length; i++) {
    const row = rows[i] = [i];
    for (let j = 1; j <= other.length; j++) {
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      const replaced = isSwap
        ? rows[i - 2][j - 2] + 1
        : rows[i - 1][j - 1] + Number(one[i - 1] !== other[j - 1]);
      row[j] = Math.min(replaced, rows[i - 1][j] + 1, row[j - 1] + 1);
    }
  }
  return rows[one.length][other.length];
}
