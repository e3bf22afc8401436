import { ApiError, call, saveAs } from "./api";
import { ownerKey } from "./device";
import type { SavedRecord } from "./types.gen";

// The server takes less, but an editor may have padded the file with spaces.
const MOST_BYTES = 1_000_000;

export async function exportCharacter({ game, id, label }: SavedRecord) {
  const text = JSON.stringify(await call(`/records/${game}/${id}`, ownerKey.value));
  saveAs(`${label.title}.skullery.json`, new Blob([text], { type: "application/json" }));
}

export async function importCharacter(file: File): Promise<SavedRecord> {
  if (file.size > MOST_BYTES) throw new ApiError(413, `“${file.name}” is too large to be a character file.`);
  let content: unknown;
  try {
    content = JSON.parse(await file.text());
  } catch {
    throw new ApiError(400, `“${file.name}” is not a character file from Skullery, or has been damaged.`);
  }
  return call("/records", ownerKey.value, content);
}
