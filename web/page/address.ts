// The draft in the address, after "#", which a browser sends to no server.
import { draftOf, textOf, UNNAMED } from "./draft.js";
import { OFFERED_OPTIONS } from "./options.js";
import type { Draft } from "./protocol.js";

/** Even with every byte escaped, this is well within what browsers keep. */
const MOST_BYTES = 256 * 1024;

export function fitsAddress(draft: Draft): boolean {
  return draft.bytes.length <= MOST_BYTES;
}

function fragmentOf(draft: Draft): string {
  const fields = new URLSearchParams();
  const text = textOf(draft);
  if (text !== undefined) fields.set("text", text);
  else
    fields.set("file", btoa(Array.from(draft.bytes, (byte) => String.fromCharCode(byte)).join("")));
  if (draft.name !== UNNAMED) fields.set("name", draft.name);
  if (draft.at !== null) fields.set("at", String(draft.at + 1));
  for (const directive of draft.off) fields.append("off", directive);
  for (const [name, value] of Object.entries(draft.options)) fields.set(name, value);
  return fields.toString();
}

export function writeAddress(draft: Draft): void {
  const address = new URL(location.href);
  address.hash = draft.bytes.length && fitsAddress(draft) ? fragmentOf(draft) : "";
  history.replaceState(null, "", address);
}

/** A puzzle or link may also follow the "#" just as it is. Throws if the address is damaged. */
export function readAddress(): Draft {
  const fragment = location.hash.slice(1);
  if (!/^(text|file)=/.test(fragment)) return draftOf(decodeURIComponent(fragment));
  const fields = new URLSearchParams(fragment);
  const source =
    fields.get("text") ??
    Uint8Array.from(atob(fields.get("file") ?? ""), (character) => character.charCodeAt(0));
  const number = Number(fields.get("at"));
  return {
    ...draftOf(source, fields.get("name") ?? UNNAMED),
    at: Number.isInteger(number) && number > 0 && number < 2 ** 31 ? number - 1 : null,
    off: fields.getAll("off"),
    options: Object.fromEntries([...fields].filter(([name]) => OFFERED_OPTIONS.includes(name))),
  };
}
