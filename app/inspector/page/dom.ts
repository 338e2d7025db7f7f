/// <reference lib="dom" />
/** Strings become text nodes here, so nothing that a player or an agent wrote is ever read as markup. */

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Leaves alone what has not changed, so that selection, focus and scrolling outlast a new frame. */
export function fill(parent: HTMLElement, children: readonly HTMLElement[]): void {
  children.forEach((child, index) => {
    const old = parent.children.item(index);
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild!.remove();
}

/** For the style sheet, which draws with it. */
export function withShare(made: HTMLElement, share: number): HTMLElement {
  made.style.setProperty("--share", `${(100 * (share || 0)).toFixed(1)}%`);
  return made;
}

export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
