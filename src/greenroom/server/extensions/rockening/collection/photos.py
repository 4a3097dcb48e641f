"""A card's photo is re-encoded, so nothing of the uploaded file but its pixels is kept."""

from io import BytesIO

from greenroom.server.errors import ErrorCode, Refusal

MAX_PHOTO_BYTES = 15_000_000
MAX_PIXELS = 25_000_000
"""As decoded. A JPEG is decoded at a reduced size, so a phone's largest fit."""
SIDE = 640


def re_encode(raw: bytes) -> bytes:
    # Imported only when needed, as it would slow every start.
    from PIL import Image, ImageOps

    too_many = Refusal(
        ErrorCode.TOO_LARGE, f"That picture has more than {MAX_PIXELS // 10**6} million pixels."
    )
    try:
        with Image.open(BytesIO(raw), formats=("JPEG", "PNG", "WEBP", "GIF")) as opened:
            opened.draft("RGB", (SIDE, SIDE))
            if opened.width * opened.height > MAX_PIXELS:
                raise too_many
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many from None
    except Refusal:
        raise
    except Exception:  # a damaged file can fail in a decoder in almost any way
        raise Refusal(ErrorCode.BAD_PHOTO, "That is not a whole JPEG, PNG, WebP or GIF picture.") from None
    picture.thumbnail((SIDE, SIDE))
    clean = Image.new("RGB", picture.size, "white")
    clean.paste(picture, mask=picture)
    clean.save(out := BytesIO(), "JPEG", quality=82)
    return out.getvalue()
