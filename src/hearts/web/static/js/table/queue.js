// The one queue between a source and the screen. Its tasks run one after another.

/** @typedef {() => unknown} Task */

/** With more tasks than this waiting, as after a lost connection, the table skips its animations. */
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
    /** `onIdle` is called afterwards, even if the list is empty. @param {Task[]} more */
    add(more) {
      tasks.push(...more);
      if (!isRunning) run();
    },
    /** Drop the tasks that haven't begun. */
    clear() {
      tasks.length = 0;
    },
    /** Delay `onIdle` until this resolves. Tasks still run. @param {Promise<unknown>} until */
    holdIdle(until) {
      gate = until;
    },
  };
}
