/** Shrinks a chosen picture in the browser, so that a phone's photo uploads in a moment. */
import { ApiError } from "../../shell";

const LONGEST_SIDE = 960;
const MOST_PIXELS = 50_000_000;
/** The shape of a billboard's picture. */
const BOARD_RATIO = 12 / 5;

/** A JPEG data URL: upright, on white, and cropped to the board's shape if `crop`. */
export async function shrink(file: Blob, crop: boolean): Promise<string> {
  const source = await createImageBitmap(file).catch(() => {
    const message = "That file is not a picture we can read. Use a JPEG, PNG, WebP or GIF.";
    throw new ApiError("bad_picture", message);
  });
  try {
    if (source.width * source.height > MOST_PIXELS) {
      const message = "That picture is over 50 megapixels. Please use a smaller one.";
      throw new ApiError("picture_too_large", message);
    }
    return draw(source, crop).toDataURL("image/jpeg", 0.92);
  } finally {
    source.close();
  }
}

function draw(source: ImageBitmap, crop: boolean): HTMLCanvasElement {
  const width = crop ? Math.min(source.width, source.height * BOARD_RATIO) : source.width;
  const height = crop ? width / BOARD_RATIO : source.height;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const brush = canvas.getContext("2d");
  if (!brush) throw new ApiError("bad_picture", "This browser cannot prepare pictures.");
  brush.fillStyle = "#fff";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.imageSmoothingQuality = "high";
  const [left, top] = [(source.width - width) / 2, (source.height - height) / 2];
  brush.drawImage(source, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}
