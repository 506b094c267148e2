/** A request that failed. Its status is 0 if the server could not be reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether asking again later may succeed. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Longer than the server holds a request for a view, so that only a dead connection runs it out. */
const PATIENCE_MS = 35_000;

/** The server's routes, as one link may use them. */
export class Api {
  /**
   * @param {string} token
   * @param {string} [game] which of an owner's games
   */
  constructor(token, game) {
    this.token = token;
    this.game = game;
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  async ask(route, body = {}, signal = undefined) {
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, PATIENCE_MS);
    signal?.addEventListener('abort', abort);
    let response, answer;
    try {
      response = await fetch(`api/${route}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' },
        body: JSON.stringify({ game: this.game, ...body }),
        signal: request.signal,
      });
      answer = await response.json();
    } catch {
      throw new Refusal(0, 'Montjoy cannot be reached just now.');
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
    if (!response.ok) throw new Refusal(response.status, answer.error);
    return answer;
  }
}

/** @param {unknown} failure */
export const reason = (failure) => (failure instanceof Error ? failure.message : String(failure));

/**
 * Waits for a time, or until the signal.
 * @type {(ms: number, signal?: AbortSignal) => Promise<unknown>}
 */
export const pause = (ms, signal) =>
  new Promise((resume) => {
    setTimeout(resume, ms);
    signal?.addEventListener('abort', resume, { once: true });
  });
