// The one queue between a source and the screen. Its acts run one after another.

/** @typedef {() => unknown} Task */

/** More acts than this behind, as after a lost connection, the table catches up at once. */
const LONGEST_BACKLOG = 14;

/** @param {{setHurried: (isHurried: boolean) => void, onIdle: () => void}} listeners */
export function createQueue({ setHurried, onIdle }) {
  /** @type {Task[]} */
  const tasks = [];
  /** @type {Promise<unknown> | undefined} */
  let gate;
  let isRunning = false;

  async function run() {
    isRunning = true;
    try {
      do {
        for (let task = tasks.shift(); task; task = tasks.shift()) {
          setHurried(tasks.length > LONGEST_BACKLOG);
          await task();
        }
        setHurried(false);
        await gate;
      } while (tasks.length > 0);
    } finally {
      isRunning = false;
    }
    onIdle();
  }

  return {
    /** Even with none, `onIdle` follows. @param {Task[]} more */
    add(more) {
      tasks.push(...more);
      if (!isRunning) run();
    },
    /** Drop the acts that haven't begun. */
    clear() {
      tasks.length = 0;
    },
    /** Acts go on, but `onIdle` waits for this. @param {Promise<unknown>} until */
    holdIdle(until) {
      gate = until;
    },
  };
}
