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
  /** The user did nothing, so any notice stays. */
  isUnasked?: boolean;
}

interface Reply {
  store: Record<string, string>;
  place: string;
  parts: Record<string, string>;
  values: Record<string, string>;
  cells?: Record<string, string>;
  cursor: string;
  screen: string;
  focus: string;
  notice: string;
  download?: { name: string; bytes: Uint8Array<ArrayBuffer> };
}

/** The class that Go's wasm_exec.js defines. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
