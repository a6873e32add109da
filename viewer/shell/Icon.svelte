<script lang="ts" module>
  const PATHS = {
    first: "M6 5v14M18 6l-8 6 8 6z",
    last: "M18 5v14M6 6l8 6-8 6z",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    play: "M8 5l11 7-11 7z",
    pause: "M7 5h3v14H7zM14 5h3v14h-3z",
    heat: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z",
    inspector: "M3 4h7v6H3zM14 14h7v6h-7zM10 7h7.5v7M6.5 10v7H14",
    download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
    open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
    list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    done: "M5 13l4 4L19 7",
    branch: "M7 3v18M7 16c0-6 10-2 10-10m-3 2l3-4 3 4",
    aim: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 17h.01",
    theme: "M12 3a9 9 0 1 0 9 9 6.5 6.5 0 0 1-9-9z",
    warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
    undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    close: "M6 6l12 12M18 6L6 18",
  } as const;
  const SOLID = ["first", "last", "play", "pause"];

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" fill={SOLID.includes(name) ? "currentColor" : "none"} aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon-size, 18px);
    height: var(--icon-size, 18px);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
