import { gzipSync } from "node:zlib";
import { addToHead } from "../formats/page-data.ts";
import { securityPolicy } from "./responses.ts";

/** The page's code, and then the licences of the packages in it, which must stay readable. */
const SCRIPT = /<script type="module"[^>]*>(.*?)(\/\*! This script contains.*?)?<\/script>/s;

const asScript = (code: string): string => `<script type="module">${code}</script>`;

/** A single-file page as a file to keep or send: its script gzipped, and its security policy within. */
export function packPage(page: string): string {
  const [whole = "", code = "", licences = ""] = SCRIPT.exec(page) ?? [];
  const loader = asScript(`
const bytes = Uint8Array.from(atob("${gzipSync(code).toString("base64")}"), (byte) => byte.charCodeAt(0));
const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
const text = await new Response(unpacked).text();
document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
${licences}`);
  const policy = securityPolicy(loader + asScript(code));
  return addToHead(
    page.replace(whole, () => loader),
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}
