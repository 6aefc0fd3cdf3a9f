// The server's routes. A refusal is thrown as an Error whose message is for the player.

/** accepted is a reply that is no refusal. */
export async function accepted(response: Response): Promise<Response> {
  if (!response.ok) {
    const refusal = (await response.json().catch(() => ({}))) as { error?: string };
    throw new Error(refusal.error ?? response.statusText);
  }
  return response;
}

export const unreachable = "Verbatim cannot be reached. Is it still running?";

async function call<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: body === undefined ? null : JSON.stringify(body),
  }).then(accepted, () => {
    throw new Error(unreachable);
  });
  return (await response.json()) as T;
}

export const openSocket = (path: string): WebSocket => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api${path}`);

export const get = <T>(path: string): Promise<T> => call("GET", path);
export const post = <T>(path: string, body: unknown = {}): Promise<T> => call("POST", path, body);
export const put = <T>(path: string, body: unknown): Promise<T> => call("PUT", path, body);
export const del = (path: string): Promise<unknown> => call("DELETE", path);

/** messageOf is what to tell the player about something that was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
