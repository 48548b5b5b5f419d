"""From whatever a camera made to a small, upright WebP that holds nothing but its pixels."""

import io
import warnings
from typing import IO

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from inglenook import limits
from inglenook.engine.refusals import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
COSTLY = ("WEBP", "AVIF")
HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
STRIP = 64  # rows of the scaled-down picture that are made at a time

TOO_LARGE = (
    f"A picture may have at most {limits.PICTURE_PIXELS // 10**6} megapixels "
    f"({limits.COSTLY_PIXELS // 10**6} as WebP or AVIF), "
    f"and {limits.PICTURE_SIDE:,} pixels to a side."
)

# Pillow warns from 89 megapixels on; the limit that counts is checked below.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def develop(file: IO[bytes], side: int) -> bytes:
    """The picture in `file`, fitted into a square of `side` pixels."""
    try:
        with Image.open(file, formats=FORMATS) as image:  # reads the header only
            most = limits.COSTLY_PIXELS if image.format in COSTLY else limits.PICTURE_PIXELS
            if image.width * image.height > most or max(image.size) > limits.PICTURE_SIDE:
                raise Refusal(TOO_LARGE)
            small = _scaled_down(image, side)
            turn = ExifTags.Base.Orientation
            small.getexif()[turn] = image.getexif().get(turn, 1)
    except Refusal:
        raise
    except UnidentifiedImageError:
        raise Refusal(_not_a_picture(file)) from None
    except Image.DecompressionBombError:
        raise Refusal(TOO_LARGE) from None
    except Exception:  # each of Pillow's decoders has its own ways to fail
        raise Refusal("This picture is damaged or cut off, and cannot be read.") from None
    developed = io.BytesIO()
    ImageOps.exif_transpose(small).save(developed, "WEBP", quality=82, method=2)
    return developed.getvalue()


def _scaled_down(image: Image.Image, side: int) -> Image.Image:
    """A new image, so no metadata comes along; strip by strip, so the large one is held once."""
    longest = max(image.size)
    image.draft(None, (-(-side * image.width // longest), -(-side * image.height // longest)))
    width, height = image.size
    factor = max(1, max(width, height) // (2 * side))
    small = Image.new("RGBA", (-(-width // factor), -(-height // factor)))
    for top in range(0, height, STRIP * factor):
        strip = image.crop((0, top, width, min(top + STRIP * factor, height)))
        if strip.mode == "I;16":  # converting would clip its greys to white
            strip = strip.point(lambda grey: grey / 257)
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    return small


def _not_a_picture(file: IO[bytes]) -> str:
    file.seek(8)
    if file.read(4) in HEIC_BRANDS:
        return (
            "This is a HEIC photo, which Inglenook cannot read. Export it as a JPEG, or send a "
            "screenshot of it. An iPhone converts it by itself when you pick it from Photos."
        )
    return "This file is not a picture that Inglenook can read. Use JPEG, PNG, WebP, GIF or AVIF."
