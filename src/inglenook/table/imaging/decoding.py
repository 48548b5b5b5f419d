"""Reading a picture as a browser would show it, and scaling it down."""

import io
from contextlib import suppress

from PIL import (
    ExifTags,
    Image,
    ImageCms,
    ImageFile,
    ImageOps,
    PngImagePlugin,
    UnidentifiedImageError,
)
from pillow_heif import register_heif_opener

from inglenook import limits
from inglenook.errors import InglenookError
from inglenook.messages import _
from inglenook.table.imaging import jpeg

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP")
COSTLY = ("WEBP", "AVIF")
STRIP = 64  # rows of the scaled-down picture that are made at a time

# The mode in which a colour profile of each kind takes its pixels.
PROFILE_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}

TOO_LARGE = _(
    "A picture may have at most {most} megapixels ({costly} as WebP or AVIF), "
    "and {side:,} pixels to a side.",
    most=limits.PICTURE_PIXELS // 10**6,
    costly=limits.COSTLY_PIXELS // 10**6,
    side=limits.PICTURE_SIDE,
)
TOO_COSTLY = _(
    "A picture may take at most {most:,} MB of memory to read. Send a smaller copy.",
    most=limits.PICTURE_MEMORY // limits.MB,
)
NOT_A_PICTURE = _(
    "This file is not a picture that Inglenook can read. Use JPEG, PNG, HEIC, WebP, GIF or AVIF."
)
DAMAGED = _("This picture is damaged or cut off, and cannot be read.")

register_heif_opener()
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # an editor's history can be long


def as_webp(content: bytes, side: int) -> bytes:
    try:
        picture = _mended(content, side) if jpeg.lacks_end(content) else _read(content, side)
    except InglenookError:
        raise
    except UnidentifiedImageError:
        raise InglenookError(NOT_A_PICTURE) from None
    except Image.DecompressionBombError:
        raise InglenookError(TOO_LARGE) from None
    except MemoryError:
        raise InglenookError(TOO_COSTLY) from None
    except Exception:  # each of Pillow's decoders has its own ways to fail
        raise InglenookError(DAMAGED) from None
    webp = io.BytesIO()
    picture.save(webp, "WEBP", quality=82, method=2)
    return webp.getvalue()


def _mended(content: bytes, side: int) -> Image.Image:
    """A JPEG with no end marker is whole, unless what follows it would change the picture."""
    picture = _read(content + jpeg.END, side)
    if picture != _read(content + b"\x55" * 1024 + jpeg.END, side):
        raise InglenookError(DAMAGED)
    return picture


def _read(content: bytes, side: int) -> Image.Image:
    if content.startswith(jpeg.START):
        jpeg.check_scans(content)
    with _opened(content) as image:
        most = limits.COSTLY_PIXELS if image.format in COSTLY else limits.PICTURE_PIXELS
        if image.width * image.height > most or max(image.size) > limits.PICTURE_SIDE:
            raise InglenookError(TOO_LARGE)
        small = _in_srgb(_scaled_down(image, side), image.info.get("icc_profile"))
        return _upright(small, image)


def _opened(content: bytes) -> ImageFile.ImageFile:
    """Only the header is read. Faults in its metadata are forgiven, but not those in pixels."""
    ImageFile.LOAD_TRUNCATED_IMAGES = True
    image = Image.open(io.BytesIO(content), formats=FORMATS)
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    return image


def _scaled_down(image: Image.Image, side: int) -> Image.Image:
    """A new image, so no metadata comes along; strip by strip, so the large one is held once."""
    longest = max(image.size)
    image.draft(None, (-(-side * image.width // longest), -(-side * image.height // longest)))
    width, height = image.size
    factor = max(1, max(width, height) // (2 * side))
    mode = "CMYK" if image.mode == "CMYK" else "RGBA"
    small = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, STRIP * factor):
        strip = image.crop((0, top, width, min(top + STRIP * factor, height)))
        if strip.mode == "I;16":  # converting would clip its greys to white
            strip = strip.point(lambda grey: grey / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    return small


def _in_srgb(small: Image.Image, icc: bytes | None) -> Image.Image:
    """Browsers take a picture as sRGB if it has no profile, or one that they cannot use."""
    picture = small.convert("RGBA")
    if icc:
        with suppress(OSError, KeyError, ValueError, ImageCms.PyCMSError):
            picture.paste(_converted(small, ImageCms.ImageCmsProfile(io.BytesIO(icc))))
            picture.putalpha(small.convert("RGBA").getchannel("A"))
    return picture


def _converted(small: Image.Image, profile: ImageCms.ImageCmsProfile) -> Image.Image:
    mode = PROFILE_MODES[profile.profile.xcolor_space]
    transform = ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
    return transform.apply(small.convert(mode))


def _upright(small: Image.Image, original: Image.Image) -> Image.Image:
    turn = ExifTags.Base.Orientation
    with suppress(Exception):  # a broken EXIF block has many ways to fail, and turns nothing
        small.getexif()[turn] = original.getexif().get(turn, 1)
        return ImageOps.exif_transpose(small)
    return small
