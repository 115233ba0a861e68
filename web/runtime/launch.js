// Starts the runtime in a page. The build puts emscripten's `createPython` ahead of this text.

const TAR_BLOCK = 512;

/**
 * Runs the game's main.py, and resolves to { step, heapBytes }.
 *
 * `wasm`, `library` and `game` are Responses, or promises of them: runtime.wasm, library.tar.gz and
 * pygbag's .tar.gz. `bridge` is what Python sees as `platform.window.arcade`. `step()` runs one
 * turn of the game's loop. An uncaught Python error is thrown with its traceback as the message.
 */
export async function launch({ canvas, bridge, wasm, library, game }) {
  let stderr = [];
  const printErr = (line) => stderr.push(line);
  const [python, libraryTar, gameTar] = await Promise.all([
    instantiate(wasm, { bridge, screen: screenOn(canvas), printErr }),
    gunzip(library),
    gunzip(game),
  ]);
  unpack(libraryTar, python.FS, "/lib");
  unpack(gameTar, python.FS, "/app");

  let busy = false;
  function enter(entryPoint) {
    if (busy) throw new Error("step() was called while Python was running, or after it crashed");
    busy = true;
    let succeeded = false;
    try {
      succeeded = entryPoint();
      busy = false;
    } catch (fault) {
      stderr.push(fault.message); // a trap or a fatal error, which Python cannot go on from
    }
    if (succeeded && stderr.length === 0) return;
    const message = stderr.join("\n");
    stderr = [];
    if (!succeeded) throw new Error(message);
    console.warn(message);
  }

  enter(python._start);
  return { step: () => enter(python._step), heapBytes: () => python.HEAPU8.length };
}

/** Resolves to the emscripten module, compiled while it downloads. */
function instantiate(wasm, options) {
  return new Promise((resolve, reject) => {
    function instantiateWasm(imports, ready) {
      WebAssembly.instantiateStreaming(wasm, imports)
        .then(({ instance }) => ready(instance))
        .catch(reject);
      return {};
    }
    createPython({ ...options, instantiateWasm }).then(resolve, reject);
  });
}

/** Returns what c/display.c draws on. */
function screenOn(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  return {
    resize: (width, height) => Object.assign(canvas, { width, height }),
    put: (rgba, x, y, width, height) =>
      context.putImageData(new ImageData(rgba, width, height), x, y),
  };
}

async function gunzip(response) {
  const stream = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Writes a tar archive's files under `folder`. The build keeps their names short and ASCII. */
function unpack(tar, FS, folder) {
  const text = (at, length) => String.fromCharCode(...tar.subarray(at, at + length)).split("\0")[0];
  const made = new Set();
  for (let header = 0; tar[header]; ) {
    const size = parseInt(text(header + 124, 12), 8);
    const start = header + TAR_BLOCK;
    const isFile = text(header + 156, 1) === "0";
    if (isFile) {
      const path = `${folder}/${text(header, 100)}`.replace(/\.pyc\.bin$/, ".pyc");
      const parent = path.slice(0, path.lastIndexOf("/"));
      if (!made.has(parent)) FS.mkdirTree(parent); // slow where it exists: it throws and catches
      made.add(parent);
      FS.writeFile(path, tar.subarray(start, start + size), { canOwn: true });
    }
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
