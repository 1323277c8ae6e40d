// Runs the library, one question at a time.
import start, { type Library } from "./cluecore.js";
import type { Bytes, Ending, FromWorker, Reply, ToWorker } from "./protocol.js";

let started: Promise<Library> | undefined;
let hasEnded = false;

function post(message: Reply | Ending, bytes: Bytes = new Uint8Array()): void {
  if (!hasEnded)
    self.postMessage({ message, bytes } satisfies FromWorker, { transfer: [bytes.buffer] });
  hasEnded ||= message.type === "failure" || message.type === "exhausted";
}

function instantiate(module: WebAssembly.Module): Promise<Library> {
  return new Promise((resolve, reject) => {
    start({
      instantiateWasm(imports, accept) {
        WebAssembly.instantiate(module, imports).then(accept, reject);
        return {};
      },
      receive(json, bytes) {
        post(JSON.parse(json) as Reply | Ending, bytes);
      },
    }).then(resolve, reject);
  });
}

/** The address of a copy that ends in a zero, or 0 if there is no room. */
function copyIn(library: Library, bytes: Uint8Array): number {
  const address = library._malloc(bytes.length + 1);
  if (address) {
    library.HEAPU8.set(bytes, address);
    library.HEAPU8[address + bytes.length] = 0;
  }
  return address;
}

async function answer(request: ToWorker): Promise<Ending> {
  const library = await (started ??= instantiate(request.library));
  const json = copyIn(library, new TextEncoder().encode(request.json));
  const source = copyIn(library, request.bytes);
  if (!json || !source) return { type: "exhausted" };
  library._bridge_answer(json, source, request.bytes.length);
  library._free(source);
  library._free(json);
  return { type: "done" };
}

self.onmessage = (event: MessageEvent<ToWorker>) => {
  hasEnded = false;
  answer(event.data).then(post, (cause: unknown) => {
    post({ type: "crashed", cause: String(cause) });
  });
};
