/** Runs calls on `path`, and names it in their system error: `opendir`, `read` and `fstat` leave it out. */
export function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.syscall !== undefined && failure.path === undefined)
      Object.assign(failure, { path, message: `${failure.message} '${path}'` });
    throw failure;
  }
}
