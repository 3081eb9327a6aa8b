// Tabs agree on which of them plays. This is a courtesy: the claim in disk.ts is what keeps data safe.

const NAME = 'fivefold';
/** Long enough for a page that is being reloaded to let go, and for an open one to answer. */
const PATIENCE_MS = 400;

type Message = 'anyone?' | 'here' | 'mine';

const channel = new BroadcastChannel(NAME);

function send(message: Message): void {
  channel.postMessage(message);
}

function onMessage(message: Message, action: () => void): void {
  channel.addEventListener('message', ({ data }) => data === message && action());
}

/** Resolves to whether the lock was granted. It is then held until the page closes or another steals it. */
function holdLock(options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = () => {
      resolve(true);
      return new Promise(() => {});
    };
    navigator.locks.request(NAME, options, hold).catch(() => resolve(false));
  });
}

/** A page served over plain HTTP has no Web Locks, so it asks instead. */
function isAnswered(): Promise<boolean> {
  return new Promise((resolve) => {
    onMessage('here', () => resolve(true));
    setTimeout(() => resolve(false), PATIENCE_MS);
    send('anyone?');
  });
}

async function isAlone(): Promise<boolean> {
  if (!navigator.locks) return !(await isAnswered());
  // Where storage is refused, locks are too. Each tab then plays on by itself, unsaved.
  const { held } = await navigator.locks.query().catch(() => ({ held: undefined }));
  return !held || holdLock({ signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** Resolves to false if another tab is playing. Otherwise `onTakenOver` is called if one ever takes over. */
export async function becomePlayingTab(onTakenOver: () => void): Promise<boolean> {
  let playing = await isAlone();
  if (!playing) return false;
  send('mine');
  onMessage('anyone?', () => playing && send('here'));
  onMessage('mine', () => {
    playing = false;
    onTakenOver();
  });
  return true;
}

/** Stops the other tab, and starts this one afresh from what that one saved. */
export async function takeOver(): Promise<void> {
  send('mine');
  if (navigator.locks) await holdLock({ steal: true });
  location.reload();
}
