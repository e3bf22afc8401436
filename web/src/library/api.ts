/** HTTP calls under /api/library. They carry files, and a large deck takes a while, so their time limit is long. */

import { ownerKey } from "../api/device";
import { loadCatalogue } from "../api/gameList";
import { ApiError, NO_ANSWER, request, saveAs } from "../api/http";
import { t } from "../i18n";
import type { FileSummary } from "./types.gen";

const MOST_MEGABYTES = 20;
const MOST_MEGABYTES_ZIPPED = 100;
const DOWNLOADS = { yaml: "/download", zip: "/zip", csv: "/deck/csv" };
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
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await request(`/api/library${route}?${search}`, {
      method,
      headers: {
        Authorization: `Bearer ${ownerKey.value}`,
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
      },
      body: isFile ? body : body && JSON.stringify(body),
      signal: timeout.signal,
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

/** Changes the library, and then reloads the catalogue that lobbies choose from. */
export async function change<T = FileSummary>(
  method: string,
  route: string,
  query: Query,
  body?: Blob | object,
) {
  const reply: T = await send(method, route, query, body, (response) => response.json());
  loadCatalogue();
  return reply;
}

export function fetchFile(name: string, route = "/download"): Promise<Blob> {
  return send("GET", route, { name }, undefined, (response) => response.blob());
}

/** A copy, so that what is saved is what was previewed, even if the file is changed in between. */
export async function bytesOf(file: File): Promise<Blob> {
  const unreadable = () => {
    throw new ApiError(
      400,
      t("It cannot be opened. If it is a folder, zip it, or drop one of its files instead."),
    );
  };
  const isZip = (await file.slice(0, 2).text().catch(unreadable)) === "PK";
  const most = isZip ? MOST_MEGABYTES_ZIPPED : MOST_MEGABYTES;
  if (file.size > most * 1024 * 1024)
    throw new ApiError(413, t("The file is larger than {most} MB.", { most }));
  return new Blob([await file.arrayBuffer().catch(unreadable)]);
}

/** A CSV file comes in a zip too, if the deck has pictures or sounds. */
export async function download(name: string, format: keyof typeof DOWNLOADS) {
  const file = await fetchFile(name, DOWNLOADS[format]);
  saveAs(`${name}.${file.type === "application/zip" ? "zip" : format}`, file);
}

export function editorAddress(kind: string, name: string): string {
  return `/library/${kind}/${encodeURIComponent(name)}`;
}

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}
