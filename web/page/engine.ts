// Asks the library questions, off the page's thread.
import type { Bytes, Draft, Ending, FromWorker, Question, Reply, ToWorker } from "./protocol.js";

export type Outcome = Ending | { type: "cancelled" };

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("cluecore.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cluecore.wasm: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

const working = new Set<Engine>();

/** Has a "change" whenever an engine begins or ends a question. */
export const activity = new EventTarget();

export function isWorking(): boolean {
  return working.size > 0;
}

export function cancelAll(): void {
  for (const engine of working) engine.cancel();
}

/**
 * A worker with one question at a time. Without shared memory, which a plain web host does not
 * allow, a worker cannot be interrupted. So it is ended, and the next question starts another.
 */
export class Engine {
  #worker: Worker | undefined;
  #settle: ((outcome: Outcome) => void) | undefined;

  /** Cancels the question before, of which nothing more is then heard. */
  ask(
    question: Question,
    draft: Draft,
    hear: (reply: Reply, bytes: Bytes) => void,
  ): Promise<Outcome> {
    this.cancel();
    const { bytes, ...fields } = draft;
    const json = JSON.stringify({ ...fields, ...question });
    return new Promise((settle) => {
      this.#settle = settle;
      working.add(this);
      activity.dispatchEvent(new Event("change"));
      (compiled ??= compile())
        .then((library) => {
          if (this.#settle === settle) this.#send({ library, json, bytes }, hear);
        })
        .catch((cause: unknown) => {
          compiled = undefined;
          if (this.#settle === settle) this.#end({ type: "crashed", cause: String(cause) });
        });
    });
  }

  cancel(): void {
    if (this.#settle) this.#end({ type: "cancelled" });
  }

  #send(request: ToWorker, hear: (reply: Reply, bytes: Bytes) => void): void {
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => {
      this.#end({ type: "crashed", cause: "its script could not be run" });
    };
    this.#worker.onmessage = ({ data: { message, bytes } }: MessageEvent<FromWorker>) => {
      switch (message.type) {
        case "done":
        case "failure":
        case "exhausted":
        case "crashed":
          this.#end(message);
          break;
        default:
          hear(message, bytes);
      }
    };
    this.#worker.postMessage(request);
  }

  #end(outcome: Outcome): void {
    if (this.#worker && outcome.type !== "done" && outcome.type !== "failure") {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#settle?.(outcome);
    this.#settle = undefined;
    working.delete(this);
    activity.dispatchEvent(new Event("change"));
  }
}

/** What went wrong, as a sentence, if anything did. */
export function troubleWith(outcome: Outcome): string | undefined {
  switch (outcome.type) {
    case "failure":
      return outcome.fault.message;
    case "exhausted":
      return "This needs more memory than the browser allows. Your puzzle is as you left it.";
    case "crashed":
      return `The solver stopped unexpectedly (${outcome.cause}). Your puzzle is as you left it.`;
    default:
      return undefined;
  }
}
