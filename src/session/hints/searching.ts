/** Hands a search's answer to `take` and resolves with it, unless it is called off first: then with null. */
export async function whenFound<Answer>(
  signal: AbortSignal,
  start: (signal: AbortSignal) => Promise<Answer>,
  take: (answer: Answer) => void,
): Promise<Answer | null> {
  try {
    const answer = await start(signal);
    if (signal.aborted) return null;
    take(answer);
    return answer;
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  }
}
