// Firefox and WebKit as Debian builds them, through WebDriver, with as much of Playwright's page as a `Tab` needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { until } from "./tab.js";

export const ENGINES = {
  Firefox: {
    driver: (port) => ["geckodriver", "--port", port],
    capabilities: { browserName: "firefox" },
  },
  WebKit: {
    driver: (port) => ["WebKitWebDriver", `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** Playwright's name of a key is WebDriver's in another case. */
const keyOf = (name) => (name.length === 1 ? name : Key[name.replace(/(?<=[a-z])(?=[A-Z])/, "_").toUpperCase()]);

class Page {
  constructor(driver) {
    this.driver = driver;
    this.keyboard = { press: (chord) => this.#press(chord.split("+").map(keyOf)) };
  }

  goto(address) {
    return this.driver.get(address);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  evaluate(script, argument) {
    return this.driver.executeScript(`return (${script})(arguments[0])`, argument ?? null);
  }

  async #press(keys) {
    const actions = this.driver.actions();
    for (const key of keys) actions.keyDown(key);
    for (const key of keys.toReversed()) actions.keyUp(key);
    await actions.perform();
  }
}

/** A real window on a display of its own, in a new profile. All of it ends with the test. */
export async function openPage(test, { driver: command, capabilities }) {
  const display = spawn("Xvfb", "-displayfd 1 -screen 0 1280x1000x24 -nolisten tcp".split(" "), {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[number], port] = await Promise.all([once(display.stdout, "data"), findFreePort("127.0.0.1")]);
  const [program, ...args] = command(String(port));
  const server = spawn(program, args, { env: { ...process.env, DISPLAY: `:${parseInt(number)}` }, stdio: "ignore" });
  let driver = undefined;
  test.after(async () => {
    await driver?.quit().catch(() => {});
    for (const child of [server, display]) child.kill();
  });
  await once(server, "spawn");
  const address = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${address}/status`).catch(() => false));
  driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  return new Page(driver);
}
