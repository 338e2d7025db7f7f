/** @jsxImportSource hono/jsx */
/** What long lists share. */
import type { Child } from "hono/jsx";

export const PAGE_SIZE = 50;
const MAX_SEARCH = 100;

export function offsetOf({ searchParams }: URL): number {
  return (Number(searchParams.get("page")?.match(/^[1-9]\d{0,5}$/) ?? 1) - 1) * PAGE_SIZE;
}

export function searchOf({ searchParams }: URL): string {
  return (searchParams.get("q") ?? "").replace(/\p{Cc}/gu, "").trim().slice(0, MAX_SEARCH).toWellFormed();
}

export function SearchField({ url, label }: { url: URL; label: string }): Child {
  return (
    <div class="field wide">
      <label for="q">{label}</label>
      <input id="q" name="q" type="search" value={searchOf(url)} maxlength={MAX_SEARCH} />
    </div>
  );
}

export function Pager({ url, hasMore }: { url: URL; hasMore: boolean }): Child {
  const page = offsetOf(url) / PAGE_SIZE + 1;
  const to = (other: number): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(url.searchParams), page: String(other) })}`;
  return (page > 1 || hasMore) && (
    <nav class="pager" aria-label="Pages">
      {page > 1 && <a class="button quiet" rel="prev" href={to(page - 1)}>Previous</a>}
      <span>Page {page}</span>
      {hasMore && <a class="button quiet" rel="next" href={to(page + 1)}>Next</a>}
    </nav>
  );
}

export function Empty({ title, children }: { title: string; children?: Child }): Child {
  return (
    <div class="card empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Facts({ facts }: { facts: readonly (readonly [label: string, value: Child])[] }): Child {
  return (
    <dl>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
