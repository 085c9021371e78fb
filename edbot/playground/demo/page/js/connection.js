// The WebSocket to the playground, which comes back by itself.

import { t } from "./words.js";

const RETRY_MS = 1000;

const worded = (_, value) => (value?.phrase ? t(value.phrase, value.values) : value);

export class Connection {
  #socket;

  open({ onOpen, onNews, onClose }) {
    this.#socket = Object.assign(new WebSocket(`ws://${location.host}/playground/socket`), {
      onopen: onOpen,
      onmessage: ({ data }) => onNews(JSON.parse(data, worded)),
      onclose: () => {
        onClose();
        setTimeout(() => this.open({ onOpen, onNews, onClose }), RETRY_MS);
      },
    });
  }

  /** Returns whether the request went out. */
  send(request) {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(request));
    return open;
  }
}
