import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.table.picture_conversion import converted
from tests.photos import adobe_rgb, painted, png_chunk, saved

GLOW = Image.radial_gradient("L").convert("RGB")
JPEG, PROGRESSIVE, PNG = saved(GLOW, "JPEG"), saved(GLOW, "JPEG", progressive=True), saved(GLOW)
LONG_XMP = png_chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(b" " * 3_000_000))


def developed(content, side=200):
    return Image.open(io.BytesIO(converted(io.BytesIO(content), side)))


def png_claiming(width, height):
    """A small PNG whose header says that it is this large."""
    header = png_chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 2, 0, 0, 0))
    return PNG[:8] + header + PNG[33:]


def with_scans(count):
    """A progressive JPEG, which has ten scans, with its last one repeated."""
    last = PROGRESSIVE[PROGRESSIVE.rindex(b"\xff\xda") : -2]
    return PROGRESSIVE[:-2] + last * (count - 10) + PROGRESSIVE[-2:]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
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
    content = converted(
        io.BytesIO(saved(sideways, format, exif=exif.tobytes(), pnginfo=text, **marks)), 200
    )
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


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a picture"),
        (b"%PDF-1.7 a map", "not a picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a picture"),
        (JPEG[:2000], "damaged or cut off"),
        (PROGRESSIVE[:1500], "damaged or cut off"),
        (PNG[:2000], "damaged or cut off"),
        (saved(GLOW, "HEIF")[:-200], "damaged or cut off"),
        (with_scans(101), "at most 100 scans"),
        (png_claiming(10_001, 10_000), "at most 100 megapixels"),
        (png_claiming(60_000, 60_000), "at most 100 megapixels"),
        (png_claiming(1, 70_000), "65,535 pixels to a side"),
    ],
    ids=range(11),
)
def test_what_cannot_be_shown_is_refused_with_the_reason(content, message):
    with pytest.raises(Refusal, match=message):
        developed(content)


def test_formats_that_take_more_memory_to_read_have_a_lower_limit():
    wide = Image.new("L", (6000, 5001))

    assert developed(saved(wide, "JPEG")).size == (200, 167)
    with pytest.raises(Refusal, match="as WebP or AVIF"):
        developed(saved(wide, "WEBP", lossless=True, method=0, quality=0))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "HEIF"])
def test_a_colour_profile_is_applied_before_it_is_dropped(format):
    leaf = Image.new("RGB", (64, 64), (93, 159, 73))  # in Adobe RGB
    picture = developed(saved(leaf, format, icc_profile=adobe_rgb(), quality=100))

    assert picture.getpixel((9, 9)) == pytest.approx((30, 160, 60), abs=6)


def test_a_profile_leaves_a_clear_background_clear():
    token = Image.new("RGBA", (40, 40), (0, 0, 0, 0))

    assert developed(saved(token, icc_profile=adobe_rgb())).getpixel((2, 2))[3] == 0


SHOWN_BY_BROWSERS = {
    "bad EXIF": saved(GLOW, "JPEG", exif=b"Exif\0\0nonsense", dpi=(72, 72)),
    "bad profile": saved(GLOW, "JPEG", icc_profile=b"nonsense"),
    "no end marker": JPEG[:-2],
    "progressive, no end marker": PROGRESSIVE[:-2],
    "a video after the end": JPEG + b"\xff\xda\0\2" * 200,
    "as many scans as may be": with_scans(100),
    "long XMP first": PNG[:33] + LONG_XMP + PNG[33:],
    "long XMP last": PNG[:-12] + LONG_XMP + PNG[-12:],
    "a comment with a bad checksum": PNG[:33] + b"\0\0\0\3tEXta\0b1234" + PNG[33:],
}


@pytest.mark.parametrize("flaw", SHOWN_BY_BROWSERS)
def test_a_flaw_that_leaves_the_pixels_whole_is_forgiven(flaw):
    picture = developed(SHOWN_BY_BROWSERS[flaw], side=256)

    for at in ((128, 128), (250, 250)):
        assert picture.getpixel(at) == pytest.approx(GLOW.getpixel(at), abs=8)


def test_a_picture_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_SECONDS", 0)

    with pytest.raises(Refusal, match="at most 0 seconds"):
        developed(painted("red"))


def test_a_picture_that_takes_too_much_memory_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_MEMORY", 100_000_000)

    with pytest.raises(Refusal, match="MB of memory"):
        developed(png_claiming(10_000, 10_000))
