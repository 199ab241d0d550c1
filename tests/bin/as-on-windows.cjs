// Preloaded into the launcher. It then takes this for Windows, where `kill` ends a process at once.

const { ChildProcess } = require("node:child_process");
const process = require("node:process");

const installer = require("deno/install_api.cjs");
const deno = installer.runInstall();
installer.runInstall = () => deno;

const { kill } = ChildProcess.prototype;
ChildProcess.prototype.kill = function () {
  return kill.call(this, "SIGKILL");
};
Object.defineProperty(process, "platform", { value: "win32" });
