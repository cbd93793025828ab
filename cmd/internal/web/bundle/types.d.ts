// What passes between the page and the core. Package web has the other side.

interface Upload {
  name: string;
  bytes: Uint8Array;
  error: string;
}

interface Ask {
  action: string;
  fields: [string, string][];
  files: Upload[];
}

interface Reply {
  parts: Record<string, string>;
  values: Record<string, string>;
  faults?: string[];
  focus: string;
  notice: string;
  match?: string;
  download?: { name: string; bytes: Uint8Array<ArrayBuffer> };
}

/** The class that Go's wasm_exec.js defines. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
