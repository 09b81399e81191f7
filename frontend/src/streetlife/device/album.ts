/** The endings found, kept on the server too once there is a recovery code. */

import { api, remembered } from "../../shell";
import { addToAlbum, career } from "./history";

export const albumCode = remembered("street.album-code", "");

/** Both sides end with every ending that either had. With no code, the server makes one. */
export async function mergeAlbum(code: string | null): Promise<void> {
  const body = { code, endings: career.peek().endings };
  const album = await api.post("/api/street/album", { body });
  addToAlbum(album.endings);
  albumCode.value = album.code;
}

export async function syncAlbum(): Promise<void> {
  if (albumCode.peek()) await mergeAlbum(albumCode.peek());
}
