// The script that emscripten writes beside the library.

export interface Library {
  HEAPU8: Uint8Array;
  _malloc(length: number): number;
  _free(address: number): void;
  _bridge_answer(json: number, source: number, length: number): void;
}

export default function start(settings: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    accept: (instance: WebAssembly.Instance) => void,
  ): object;
  receive(json: string, bytes: Uint8Array<ArrayBuffer>): void;
}): Promise<Library>;
