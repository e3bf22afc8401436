import { language, t } from "../i18n";
import { shieldingReply } from "../ui/TapShield";
import { toast } from "../ui/Toasts";

export class ApiError extends Error {
  /** 0 when the server did not answer. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const NO_ANSWER = t("Skullery is not answering. Check the Wi-Fi, and that the laptop is awake.");

const TIMEOUT_MS = 10_000;
const TRIES = 4;
const RETRY_MS = 1000;
const KEEP_LINK_MS = 60_000;

/** `fetch`, answered in this device's language and not in its browser's. */
export function request(address: string, init: RequestInit & { headers?: Record<string, string> } = {}) {
  return fetch(address, { ...init, headers: { ...init.headers, "Accept-Language": language } });
}

export async function call<T>(
  route: string,
  token?: string | null,
  body?: unknown,
  method = body === undefined ? "GET" : "POST",
): Promise<T> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let response: Response;
  let reply: unknown;
  try {
    response = await request(`/api${route}`, {
      method,
      headers: { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: timeout.signal,
    });
    reply = await response.json();
  } catch {
    throw new ApiError(0, NO_ANSWER);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new ApiError(response.status, (reply as { error: string }).error);
  return reply as T;
}

/** Sends again while there is no answer. The server applies a request with the same `id` only once. */
export async function callWithRetries<T>(
  route: string,
  token: string | null | undefined,
  body: object,
): Promise<T> {
  const withId = { id: newId(), ...body };
  for (let tries = 1; ; tries++) {
    try {
      return await call<T>(route, token, withId);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 0 || tries === TRIES) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Shows a failure to the player. The result is undefined then. */
export async function orToast<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await shieldingReply(work);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
    return undefined;
  }
}

export function saveAs(fileName: string, content: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MS);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
