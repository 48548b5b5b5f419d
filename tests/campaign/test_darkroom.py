import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.table.darkroom import develop
from tests.photos import painted, saved


def developed(content, side=200):
    return Image.open(io.BytesIO(develop(io.BytesIO(content), side)))


def png_claiming(width, height):
    """A small PNG whose header says that it is this large."""
    content, header = painted("red"), b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_taken_sideways_comes_out_upright_small_and_with_no_metadata(format):
    sideways = Image.new("RGB", (1200, 600), "green")
    sideways.paste("blue", (0, 0, 600, 600))  # the sky, on the sensor's left
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ann Example"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (52.0, 31.0, 12.0)
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Ann Example")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    marks = {"xmp": b"Ann Example", "comment": "Ann Example", "icc_profile": profile}
    content = develop(io.BytesIO(saved(sideways, format, exif=exif, pnginfo=text, **marks)), 200)
    picture = Image.open(io.BytesIO(content))

    assert picture.size == (100, 200)
    assert picture.getpixel((50, 20))[2] > 200 > picture.getpixel((50, 180))[2]
    assert not picture.getexif()
    assert not {"exif", "xmp", "icc_profile"} & set(picture.info)
    assert b"Example" not in content


@pytest.mark.parametrize(
    ("mode", "grey", "format"),
    [("L", 128, "JPEG"), ("CMYK", (0, 0, 0, 127), "JPEG"), ("I;16", 32896, "PNG")],
)
def test_every_kind_of_grey_stays_grey(mode, grey, format):
    picture = developed(saved(Image.new(mode, (900, 901), grey), format))

    assert picture.convert("L").getextrema() == pytest.approx((128, 128), abs=3)


@pytest.mark.parametrize("format", ["PNG", "GIF"])
def test_a_clear_background_stays_clear_and_a_small_picture_stays_small(format):
    token = Image.new("RGBA", (40, 40), (0, 0, 0, 0))
    token.paste("red", (10, 10, 30, 30))
    picture = developed(saved(token, format))

    assert picture.size == (40, 40)
    assert [picture.getpixel(at)[3] for at in ((2, 2), (20, 20))] == [0, 255]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a picture"),
        (b"%PDF-1.7 a map", "not a picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99), "HEIC photo.*as a JPEG"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic" + bytes(99), "HEIC photo.*as a JPEG"),
        (saved(Image.radial_gradient("L"), "JPEG")[:2000], "damaged or cut off"),
        (png_claiming(10_001, 10_000), "at most 100 megapixels"),
        (png_claiming(60_000, 60_000), "at most 100 megapixels"),
        (png_claiming(1, 70_000), "65,535 pixels to a side"),
    ],
    ids=range(9),
)
def test_what_cannot_be_shown_is_refused_with_the_reason(content, message):
    with pytest.raises(Refusal, match=message):
        developed(content)


def test_formats_that_take_more_memory_to_read_have_a_lower_limit(monkeypatch):
    monkeypatch.setattr(limits, "COSTLY_PIXELS", 99)
    square = Image.new("RGB", (10, 10))

    assert developed(saved(square, "PNG")).size == (10, 10)
    with pytest.raises(Refusal, match="as WebP or AVIF"):
        developed(saved(square, "WEBP"))
