/** The socket, which mends itself, and the server's clock as seen through it. */

const SYNC_EVERY = 2000;
const FIRST_SYNCS = 5;
const KEPT_SYNCS = 12;
const LONGEST_ANSWER = 4000;
const LONGEST_OPENING = 6000;
const LONGEST_RETRY = 2000;

export class Line {
  /**
   * @param {() => Wire.Hello} hello
   * @param {(message: Wire.Reply) => void} hear
   * @param {() => void} lost
   */
  constructor(hello, hear, lost) {
    this.hello = hello;
    this.hear = hear;
    this.lost = lost;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {{trip: number, lead: number}[]} */
    this.syncs = [];
    /** How far the server's clock is ahead of `performance.now()`. */
    this.lead = NaN;
    this.failures = 0;
    this.retry = 0;
    this.deadline = 0;
  }

  start() {
    this.connect();
    setInterval(() => this.sync(), SYNC_EVERY);
    addEventListener("online", () => this.retry && this.connect());
    document.addEventListener("visibilitychange", () => {
      this.syncs = []; // a sleeping phone's clock stands still
      this.sync();
    });
  }

  connect() {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    this.socket = socket;
    this.syncs = [];
    this.awaitSign(LONGEST_OPENING);
    socket.onopen = () => {
      this.noteSign();
      this.send(this.hello());
      this.sync();
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reconnect();
  }

  hangUp() {
    clearTimeout(this.retry);
    this.retry = 0;
    this.noteSign();
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  reconnect() {
    this.hangUp();
    // Spread out, or a whole room would come back in one instant.
    const wait = Math.min(200 * 2 ** this.failures++, LONGEST_RETRY) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
    this.lost();
  }

  /** A lost network closes nothing, so only silence tells of it. @param {number} ms */
  awaitSign(ms) {
    this.deadline ||= setTimeout(() => this.reconnect(), ms);
  }

  noteSign() {
    clearTimeout(this.deadline);
    this.deadline = 0;
  }

  /** @param {Wire.Request} message It is dropped if the line is down. */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.awaitSign(LONGEST_ANSWER);
  }

  sync() {
    this.send({ type: "sync", sent: performance.now() });
  }

  /** @param {Wire.Reply} message */
  receive(message) {
    this.noteSign();
    if (message.type === "view") this.failures = 0;
    if (message.type === "refused" && message.final) this.hangUp();
    if (message.type === "synced") {
      const trip = performance.now() - message.sent;
      const sync = { trip, lead: message.now - message.sent - trip / 2 };
      this.syncs = [sync, ...this.syncs].slice(0, KEPT_SYNCS);
      this.lead = this.syncs.reduce((best, one) => (one.trip < best.trip ? one : best)).lead;
      if (this.syncs.length < FIRST_SYNCS) this.sync();
    }
    this.hear(message);
  }
}
