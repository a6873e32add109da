import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  return getBOMEncoding(bytes) ?? "utf-8";
}

/** UTF-8, unless a byte-order mark says UTF-16, as Windows writes it. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
