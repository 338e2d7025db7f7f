/// <reference lib="dom" />

const UNAUTHORIZED = 401;

export class Refused extends Error {}

/** The secret is the link's fragment. */
export async function ask(
  route: string,
  query: Readonly<Record<string, string | number | undefined>> = {},
): Promise<Response> {
  const given = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]]
  );
  const response = await fetch(`api/${route}?${new URLSearchParams(given)}`, {
    headers: { authorization: `Bearer ${decodeURIComponent(location.hash.slice(1))}` },
  });
  if (response.ok) return response;
  throw new Refused(
    response.status === UNAUTHORIZED
      ? "This page needs the operator's secret. Open the whole link that the command printed."
      : (await response.json()).hint,
  );
}
