// `npm run dev`: the viewer with hot reload, on the sample logs or on the folder that is named.
// Vite restarts when a machine is edited, since its configuration lays the statechart out.
import { parseArgs } from "node:util";
import { createServer, runnerImport } from "vite";

const { values, positionals } = parseArgs({
  options: { port: { type: "string", default: "5173" } },
  allowPositionals: true,
});
const [folder = "logs/samples"] = positionals;
const load = async (path) => (await runnerImport(path, { configFile: false })).module;

/** Vite serves the page, and the routes of `battleship view` serve the logs. */
const logs = {
  name: "logs",
  async configureServer({ middlewares }) {
    const { viewerRoutes } = await load("./engine/web/viewer-routes.ts");
    const routes = viewerRoutes({ folder, page: "" });
    middlewares.use((request, response, next) =>
      /^\/(games|logs|changes)(\/|$)/.test(request.url) ? routes(request, response) : next(),
    );
  },
  async transformIndexHtml(html) {
    const { withPageData } = await load("./engine/formats/page-data.ts");
    return withPageData(html, { kind: "served", folder, only: null });
  },
};

const server = await createServer({ plugins: [logs], server: { port: Number(values.port) } });
await server.listen();
server.printUrls();
server.bindCLIShortcuts({ print: true });
