import { createRequire } from "node:module";
import { build } from "vite";
import { vi } from "vitest";
import { WebSocket } from "ws";
import { xstate4ForInspect } from "../../engine/inspect/xstate4-plugin.ts";

// The receiver is @xstate/inspect's own. Like its server, it runs only when bundled with XState 4.
const { output } = await build({
  configFile: false,
  logLevel: "error",
  plugins: [xstate4ForInspect()],
  define: { "process.env.NODE_ENV": '"production"' },
  ssr: { noExternal: true },
  build: {
    write: false,
    ssr: createRequire(import.meta.url).resolve("@xstate/inspect/es/index.js"),
    rolldownOptions: { platform: "browser" },
  },
});
const bundle = `data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`;
const { createWebSocketReceiver } = await import(bundle);
vi.stubGlobal("WebSocket", WebSocket);

/** Attaches to `HOST:PORT`. `until` resolves once a machine has been seen in that state. */
export function attachReceiver(server) {
  const received = [];
  const receiver = createWebSocketReceiver({ server });
  receiver.subscribe({ next: (event) => received.push(event), error: () => undefined });
  const until = (machine, state) =>
    vi.waitUntil(
      () => received.some((event) => event.sessionId === machine && event.state?.matches(state)),
      { timeout: 60_000, interval: 10 },
    );
  return { received, until, send: receiver.send };
}
