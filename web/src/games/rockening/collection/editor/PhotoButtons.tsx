import { useState } from "preact/hooks";
import { request } from "../../../../net/api";
import { Button } from "../../../../ui/controls/Button";
import { FileButton } from "../../../../ui/controls/FileButton";
import { toastError } from "../../../../ui/overlays/Toast";
import { cropped, type Photo, readPhoto } from "../../../../ui/photo";
import { CropSheet } from "./CropSheet";

interface Props {
  /** One that is not saved yet, or the name of one that is. */
  photo: Photo | string | null | undefined;
  /** Measures the card's picture: its width over its height. */
  aspect: () => number;
  onPhoto: (photo: Photo | "none") => void;
}

const download = async (name: string) =>
  (await request(`rockening/photos/${encodeURIComponent(name)}`)).blob();

export function PhotoButtons({ photo, aspect, onPhoto }: Props) {
  const [cropping, setCropping] = useState<{ photo: Photo; aspect: number } | null>(null);
  async function startCropping(from: Photo | string) {
    const photo = typeof from === "string" ? await readPhoto(await download(from)) : from;
    setCropping({ photo, aspect: aspect() });
  }
  return (
    <>
      <FileButton accept="image/*" onFile={(file) => readPhoto(file).then(onPhoto, toastError)}>
        {photo ? "Change the photo" : "Add a photo"}
      </FileButton>
      {photo && (
        <>
          <Button onClick={() => startCropping(photo).catch(toastError)}>Crop the photo</Button>
          <Button onClick={() => onPhoto("none")}>Remove the photo</Button>
        </>
      )}
      {cropping && (
        <CropSheet
          {...cropping}
          onCrop={(crop) =>
            cropped(cropping.photo, crop)
              .then(onPhoto, toastError)
              .then(() => setCropping(null))
          }
          onClose={() => setCropping(null)}
        />
      )}
    </>
  );
}
