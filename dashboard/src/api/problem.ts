/** A refusal from the API, or with status 0 a call that got no answer. The message is a sentence for a person. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

export const unreachable = () => new ApiError(0, 'Hopcount could not be reached. Check your connection and try again.');

/** A gateway's error page is not JSON. */
export async function refusal(response: Response) {
  const problem = (await response.json().catch(() => ({}))) as { detail?: string; field?: string };
  return new ApiError(response.status, problem.detail ?? `The server answered ${response.status}.`, problem.field);
}

export const statusOf = (error: unknown) => (error instanceof ApiError ? error.status : undefined);

export const messageOf = (error: unknown) => (error instanceof ApiError ? error.message : 'Something went wrong.');
