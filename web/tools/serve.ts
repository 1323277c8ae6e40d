// Usage: serve.js FOLDER [PORT]. Without a port it takes 8000, or else any that is free.
import { serve } from "./server.js";

const [folder = ".", port] = process.argv.slice(2);
try {
  const { url } = await (port
    ? serve(folder, Number(port))
    : serve(folder, 8000).catch(() => serve(folder, 0)));
  console.log(`The page is at ${url} until you press Ctrl-C.`);
} catch (cause) {
  console.error(`The page cannot be served: ${String(cause)}`);
  process.exitCode = 2;
}
