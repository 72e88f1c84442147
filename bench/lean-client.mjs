// Node's own HTTP client costs as much as a server does, and would be what was measured. This does only what the load needs.

import { connect } from "node:net";

const SCRATCH = Buffer.alloc(65_536);

/** One kept-alive connection, for one request at a time. */
export class Connection {
  /** @type {(text: string) => void} */
  #hear = () => {};

  /** @param {URL} url */
  constructor({ hostname, port, host }) {
    this.host = host;
    const callback = (/** @type {number} */ length) => {
      this.#hear(SCRATCH.toString("latin1", 0, length));
      return true;
    };
    this.socket = connect({
      host: hostname,
      port: Number(port),
      noDelay: true,
      onread: { buffer: SCRATCH, callback },
    });
  }

  /**
   * @param {string} path
   * @param {unknown} value
   * @param {string} [token]
   * @returns {Promise<string>}
   */
  post(path, value, token = "none") {
    const body = JSON.stringify(value);
    this.socket.write(
      `POST ${path} HTTP/1.1\r\nHost: ${this.host}\r\nAuthorization: Bearer ${token}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
    let heard = "";
    return new Promise((resolve, reject) => {
      this.#hear = (text) => {
        heard += text;
        const start = heard.indexOf("\r\n\r\n") + 4;
        if (start < 4 || heard.length < start + Number(/content-length: (\d+)/i.exec(heard)?.[1])) return;
        if (heard.startsWith("HTTP/1.1 20")) resolve(heard.slice(start));
        else reject(new Error(heard));
      };
    });
  }

  /**
   * Tells of the id of each server-sent event.
   * @param {string} path
   * @param {string} token
   * @param {(id: number) => void} onEvent
   */
  follow(path, token, onEvent) {
    this.socket.write(`GET ${path} HTTP/1.1\r\nHost: ${this.host}\r\nAuthorization: Bearer ${token}\r\n\r\n`);
    let rest = "";
    this.#hear = (text) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("id: ")) onEvent(Number(line.slice(4)));
    };
  }
}
