// The connection to the lobby, which comes back by itself.
/** @import { Patch, Request } from "./types.js" */

/**
 * A socket that is silent for this long is replaced, since a phone can leave a dead one looking
 * open. The lobby pings every three seconds.
 */
const SILENCE = 8000;
/** A page that wakes trusts its socket only if it has missed no ping. */
const FRESH = 3500;
const FIRST_PAUSE = 200;
const LONGEST_PAUSE = 3000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened The first request must be sent from here.
 * @property {(patch: Patch) => void} heard
 * @property {() => void} lost
 */

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #heard = 0;
  #pause = FIRST_PAUSE;
  #timer = 0;
  #isFinal = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => {
      const isTrusted = this.#socket && Date.now() - this.#heard < FRESH;
      if (!isTrusted && !this.#isFinal && !document.hidden) this.#connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    addEventListener("pagehide", () => this.#drop());
    this.#connect();
  }

  /**
   * Sends a request if there is a connection, and says whether there was.
   * @param {Request} request
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    socket.onopen = () => this.#listener.opened();
    // A long patch comes in pieces, each but the last of which ends in a plus sign.
    let pieces = "";
    socket.onmessage = ({ data }) => {
      if (data.endsWith("+")) pieces += data.slice(0, -1);
      else {
        const whole = pieces + data;
        pieces = "";
        this.#receive(JSON.parse(whole));
      }
    };
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#watch();
  }

  /** @param {Patch} patch */
  #receive(patch) {
    this.#watch();
    if (patch.ping !== undefined) {
      this.#pause = FIRST_PAUSE;
      this.send({ type: "pong", number: patch.ping });
    }
    if (patch.isFinal) {
      this.#isFinal = true;
      this.#drop();
    }
    this.#listener.heard(patch);
  }

  #watch() {
    this.#heard = Date.now();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(), SILENCE);
  }

  #retry() {
    this.#drop();
    this.#listener.lost();
    // The jitter spreads out the browsers of a lobby that has restarted.
    this.#timer = window.setTimeout(() => this.#connect(), this.#pause * (0.5 + Math.random() / 2));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
