// A source's bytes, and what the page can tell of them without reading a puzzle.
import type { Bytes, Draft } from "./protocol.js";

export const UNNAMED = "puzzle.txt";

export function draftOf(source: string | Bytes, name = UNNAMED): Draft {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  return { bytes, name, at: null, off: [], options: {} };
}

/** Undefined for a workbook or another encoding, whose bytes only the library reads. */
export function textOf({ bytes }: Draft): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function isBlank(draft: Draft): boolean {
  return draft.bytes.every((byte) => byte === 0x20 || byte === 0x0a);
}

export function withExtension(name: string, extension: string): string {
  return `${name.replace(/\.[^.]*$/, "")}.${extension}`;
}
