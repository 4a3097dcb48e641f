const LONGEST_SIDE = 1200;

export interface Photo {
  file: Blob;
  /** A data address, since the content security policy allows no blob as a picture. */
  preview: string;
}

/** A phone's photo, upright and small enough to send over a party's wifi. */
export async function shrink(file: File): Promise<Photo> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("That is not a picture that this browser can read. Try a JPEG or a PNG.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser has too little memory for that picture.");
  // A JPEG would show transparent parts as black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const preview = canvas.toDataURL("image/jpeg", 0.85);
  const bytes = Uint8Array.from(atob(preview.slice(preview.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  return { file: new Blob([bytes], { type: "image/jpeg" }), preview };
}
