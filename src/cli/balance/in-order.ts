/**
 * Works on up to `window` tasks at once, and yields their results in the tasks' order. A task is not begun
 * until there is room for its result, so that neither piles up in memory.
 */
export async function* inOrder<Task, Result>(
  tasks: Iterable<Task>,
  window: number,
  work: (task: Task) => Promise<Result>,
): AsyncGenerator<[Task, Result]> {
  const begun: Promise<[Task, Result]>[] = [];
  for (const task of tasks) {
    const pending = work(task).then((result): [Task, Result] => [task, result]);
    // A failure is thrown in its turn, and that turn may never come.
    pending.catch(() => {});
    begun.push(pending);
    if (begun.length >= window) yield* begun.splice(0, 1);
  }
  yield* begun;
}
