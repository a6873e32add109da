const DOUBLE_TAP = { ms: 700, pixels: 32 };

/**
 * For a button that something else replaces: the second half of a double tap or click on it does
 * nothing, whatever has come to lie under the finger.
 */
export function ignoreDoubleTap(first: MouseEvent): void {
  // A key or a screen reader pressed it.
  if (first.detail === 0) return;
  const ignore = (next: MouseEvent): void => {
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    if (next.timeStamp - first.timeStamp > DOUBLE_TAP.ms || distance > DOUBLE_TAP.pixels) {
      return removeEventListener("click", ignore, true);
    }
    next.stopPropagation();
    next.preventDefault();
  };
  addEventListener("click", ignore, true);
}
