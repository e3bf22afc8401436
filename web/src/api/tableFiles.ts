import { t } from "../i18n";
import { ownerKey } from "./device";
import { ApiError, NO_ANSWER, request, saveAs } from "./http";
import type { Imported } from "./types.gen";

const MOST_MEGABYTES = 100;

/** With no time limit, since a long history takes a while to pack or to check. */
async function send(route: string, body?: Blob): Promise<Response> {
  const headers = { Authorization: `Bearer ${ownerKey.value}` };
  const response = await request(`/api${route}`, { method: body ? "POST" : "GET", headers, body }).catch(
    () => {
      throw new ApiError(0, NO_ANSWER);
    },
  );
  if (!response.ok) throw new ApiError(response.status, (await response.json()).error);
  return response;
}

export async function exportTable(code: string) {
  saveAs(`table-${code}.skullery`, await (await send(`/tables/${code}/file`)).blob());
}

export async function importTable(file: File): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new ApiError(
      413,
      t("“{name}” is larger than {most} MB.", { name: file.name, most: MOST_MEGABYTES }),
    );
  return (await send("/table-files", file)).json();
}
