import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Where the MIT licence's own words begin, after a package's copyright line. */
const MIT_TERMS = /Permission is hereby granted[^]*/;

function licenceOf(folder: string): { title: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^(licen[cs]e|copying)/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to go with it`);
  const text = readFileSync(`${folder}/${file}`, "utf8").trim();
  return { title: `${name} ${version} (${license})`, text };
}

/** Packages with the very same terms are listed together, each with its copyright, above one copy. */
function noticesOf(folders: readonly string[]): string {
  const byTerms = new Map<string, string[]>();
  for (const { title, text } of folders.map(licenceOf)) {
    const terms = MIT_TERMS.exec(text)?.[0].replace(/\s+/g, " ") ?? "";
    const own = `${title}\n\n${text.replace(MIT_TERMS, "").trim()}`;
    byTerms.set(terms, [...(byTerms.get(terms) ?? []), own]);
  }
  return [...byTerms].map(([terms, owns]) => [...owns, terms].join("\n\n")).join("\n\n----\n\n");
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
        const notices = noticesOf([...new Set(folders)].sort());
        const comment = `This script contains the following packages.\n\n${notices}`;
        chunk.code += `\n/*! ${comment.replaceAll("\r", "").replaceAll("*/", "* /")}\n*/\n`;
      }
    },
  };
}
