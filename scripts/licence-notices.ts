import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^(licen[cs]e|copying)/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to go with it`);
  return `${name} ${version} (${license})\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}`;
}

/**
 * Ends each script built for a browser with the licences of the packages in it. They then travel
 * with the code: into a page, an export, or someone else's site.
 */
export function licenceNotices(): Plugin {
  return {
    name: "licence-notices",
    applyToEnvironment: ({ config }) => config.consumer === "client",
    // After the minifier, which would drop a comment, and before a page takes its script in.
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk") continue;
        const folders = Object.entries(chunk.modules)
          .filter(([, { renderedLength }]) => renderedLength > 0)
          // A packed worker is one module, which lists the files that are in it.
          .flatMap(([id]): string[] => this.getModuleInfo(id)?.meta.packed ?? [id])
          .flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll("\\", "/")) ?? []);
        if (folders.length === 0) continue;
        const notices = [...new Set(folders)].sort().map(noticeOf).join("\n\n----\n\n");
        const comment = `This script contains the following packages.\n\n${notices}`;
        chunk.code += `\n/*! ${comment.replaceAll("\r", "").replaceAll("*/", "* /")}\n*/\n`;
      }
    },
  };
}
