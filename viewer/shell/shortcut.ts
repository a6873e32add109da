const TYPED_IN = "textarea, [contenteditable], input:not([type=range])";

/** The key that was pressed, or null if it is not meant for the page as a whole. */
export function shortcutOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return null;
  if (event.target instanceof Element && event.target.matches(TYPED_IN)) return null;
  return event.key.length === 1 ? event.key.toLowerCase() : event.key;
}
