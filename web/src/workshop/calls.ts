/** The library's calls. They carry files, and a large deck takes a while, so they are more patient. */
import { ApiError, call, NO_ANSWER, saveAs } from "../shell/api";
import { loadCatalogue } from "../shell/catalogue";
import { changeKeys, ownerKey } from "../shell/device";
import { go } from "../shell/router";
import type { TableMade } from "../shell/types.gen";
import type { Shelved } from "./types.gen";

const MOST_MEGABYTES = 20;
const TIMEOUT_MS = 180_000;

type Query = Record<string, string | number | boolean | undefined>;

async function send<T>(
  method: string,
  route: string,
  query: Query,
  body: Blob | object | undefined,
  take: (response: Response) => Promise<T>,
): Promise<T> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  const isFile = body instanceof Blob;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`/api/library${route}?${search}`, {
      method,
      headers: {
        Authorization: `Bearer ${ownerKey.value}`,
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
      },
      body: isFile ? body : body && JSON.stringify(body),
      signal: patience.signal,
    });
    if (!response.ok) throw new ApiError(response.status, (await response.json()).error);
    return await take(response);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(0, NO_ANSWER);
  } finally {
    clearTimeout(timer);
  }
}

export function ask<T>(route: string, query: Query = {}, body?: Blob | object): Promise<T> {
  return send(body ? "POST" : "GET", route, query, body, (response) => response.json());
}

/** A call after which the lobby must offer something else. */
export async function change<T = Shelved>(method: string, route: string, query: Query, body?: Blob | object) {
  const reply: T = await send(method, route, query, body, (response) => response.json());
  loadCatalogue();
  return reply;
}

export function fetchFile(name: string, route = "/download"): Promise<Blob> {
  return send("GET", route, { name }, undefined, (response) => response.blob());
}

/** A copy, so that what is saved is what was previewed, even if the file is changed in between. */
export async function bytesOf(file: File): Promise<Blob> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new ApiError(413, `The file is larger than ${MOST_MEGABYTES} MB.`);
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new ApiError(400, "It cannot be opened. If it is a folder, drop one of its files instead.");
  }
}

export async function download(name: string, format: "yaml" | "csv") {
  saveAs(`${name}.${format}`, await fetchFile(name, format === "csv" ? "/deck/csv" : "/download"));
}

export async function play(game: string | null | undefined, content: string, options?: object) {
  const { code, host_token } = await call<TableMade>("/tables", ownerKey.value, { game, content, options });
  changeKeys(code, { host: host_token, seats: [] });
  go(`/t/${code}`);
}

export function editorAddress(kind: string, name: string): string {
  return `/library/${kind}/${encodeURIComponent(name)}`;
}

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}
