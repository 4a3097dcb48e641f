export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Enough to crop from. */
const WHOLE_SIDE = 1600;
/** Little to send over a party's wifi, and more than the server keeps. */
const SHOWN_SIDE = 960;

/** Its pictures are data addresses, since the content security policy allows no blob as a picture. */
export interface Photo {
  whole: string;
  width: number;
  height: number;
  /** In the pixels of `whole`. */
  crop?: Box;
  /** What goes on the card. */
  shown: string;
}

/** A phone's photo, upright and small. */
export async function readPhoto(file: Blob): Promise<Photo> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("That is not a picture that this browser can read. Try a JPEG or a PNG.");
  });
  const [whole, shown] = [draw(picture, WHOLE_SIDE), draw(picture, SHOWN_SIDE)];
  picture.close();
  return { whole: jpeg(whole), width: whole.width, height: whole.height, shown: jpeg(shown) };
}

export async function cropped(photo: Photo, crop?: Box): Promise<Photo> {
  const picture = await createImageBitmap(fileOf(photo.whole));
  const shown = jpeg(draw(picture, SHOWN_SIDE, crop));
  picture.close();
  return { ...photo, crop, shown };
}

export function fileOf(address: string): Blob {
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  return new Blob([bytes], { type: "image/jpeg" });
}

const jpeg = (canvas: HTMLCanvasElement) => canvas.toDataURL("image/jpeg", 0.85);

function draw(picture: ImageBitmap, longestSide: number, crop?: Box): HTMLCanvasElement {
  const { x, y, width, height } = crop ?? { x: 0, y: 0, width: picture.width, height: picture.height };
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser has too little memory for that picture.");
  // A JPEG would show transparent parts as black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}
