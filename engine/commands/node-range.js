// Plain JavaScript that an old Node can parse, since it runs before the build and on any Node.

/** @param {string} version */
const rank = (version) => {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return { major, minor };
};

/**
 * Ends the process with a plain message unless its Node is in the range.
 * @param {string} range As in package.json: `^MAJOR.MINOR.0` or `>=MAJOR`, joined by `||`.
 */
export function requireNode(range) {
  const ours = rank(process.versions.node);
  const lines = range.split(" || ").map((part) => ({
    ...rank(part.replace(/^\D+/, "")),
    isOpen: part.startsWith(">="),
  }));
  const fits = lines.some(({ major, minor, isOpen }) =>
    ours.major === major ? ours.minor >= minor : isOpen && ours.major > major,
  );
  if (fits) return;
  const names = lines.map(({ major, minor, isOpen }) =>
    isOpen ? `or ${major} or later` : `${major} (from ${major}.${minor})`,
  );
  const needs = `Battleship needs Node ${names.join(", ")}`;
  console.error(`${needs}, but this is ${process.versions.node}. Get one at https://nodejs.org`);
  process.exit(1);
}
