import { useEffect, useState } from "preact/hooks";
import { type ApiError, call } from "../../../api/http";
import type { Book } from "../../../api/types.gen";
import { language } from "../../../i18n";
import type { BookProps } from "../../../table/games";
import type { GameBook } from "../types.gen";

export type OpenBook = Omit<Book, "book"> & { book: GameBook };

/** A book outlasts its table's story, so the table cannot say whether it came translated. */
function asShown(open: OpenBook): OpenBook {
  const { book } = open;
  return book.title === book.written_title ? open : { ...open, book: { ...book, language } };
}

/** The book, or else why not. It is fetched again whenever `news` changes, since friends draw in it too. */
export function useBook({ code, began, token, news }: BookProps) {
  const [open, setOpen] = useState<OpenBook>();
  const [fault, setFault] = useState("");
  useEffect(() => {
    let isWanted = true;
    call<OpenBook>(`/tables/${code}/books/${began}`, token).then(
      (found) => isWanted && setOpen(asShown(found)),
      (error: ApiError) => isWanted && setFault(error.message),
    );
    return () => {
      isWanted = false;
    };
  }, [code, began, token, news]);
  return { open, setOpen, fault };
}
