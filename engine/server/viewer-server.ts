import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { builtFile } from "../store/paths.ts";

export interface Served {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the viewer's page and one log on loopback. */
export async function serveViewer(log: string, port = 0): Promise<Served> {
  const server = createServer(({ url }, response) => {
    const wantsLog = url === `/logs/${encodeURIComponent(basename(log))}`;
    readFile(wantsLog ? log : builtFile("index.html")).then(
      (body) => response.end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => void (await once(server.close(), "close")),
  };
}
