// Starts the Chromium that is installed, rather than one that Playwright would download.
import { execFileSync } from "node:child_process";
import { chromium, type Browser } from "playwright-core";

export function launch(...flags: string[]): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}
