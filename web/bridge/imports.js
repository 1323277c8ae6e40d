// What the bridge calls outside WebAssembly, in the form that emscripten links.
mergeInto(LibraryManager.library, {
  page_receive: function (json, bytes, length) {
    Module.receive(UTF8ToString(json), HEAPU8.slice(bytes, bytes + length));
  },
});
