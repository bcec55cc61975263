// The server's binary, on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";

/**
 * @param {string} data Its folder.
 * @param {string} [site] Without one it is only a relay and a referee.
 * @param {string[]} [more] Further flags.
 */
export async function startServer(data, site, more = []) {
  const program = process.env.SERVER ?? "target/debug/sea-battle-server";
  /** @param {string} port */
  const run = async (port) => {
    const flags = ["--port", port, "--data", data, ...(site ? ["--site", site] : [])];
    const child = spawn(program, [...flags, ...more], { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(child.stdout, "data");
    return { child, port: /:(\d+)\//.exec(String(line))?.[1] ?? "" };
  };
  let { child, port } = await run("0");
  return {
    url: `http://127.0.0.1:${port}/`,
    relay: `ws://127.0.0.1:${port}/relay`,
    referee: `ws://127.0.0.1:${port}/relay/referee`,
    /** The bytes of its store, with nothing that has been overwritten. */
    async stored() {
      const copy = `${data}-copy`;
      await rm(copy, { recursive: true, force: true });
      execFileSync(program, ["--data", data, "--backup", copy]);
      return readFile(`${copy}/store.db`, "latin1");
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async restart({ keepsData = true } = {}) {
      if (!keepsData) await rm(data, { recursive: true });
      ({ child, port } = await run(port));
    },
  };
}
