"""Pictures, as cameras and drawing programs save them."""

import io
import struct
import zlib

from PIL import Image, ImageCms
from pillow_heif import register_heif_opener

register_heif_opener()


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def painted(colour, size=(60, 40)):
    return saved(Image.new("RGB", size, colour))


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def adobe_rgb():
    """A colour profile with the primaries and the gamma of Adobe RGB (1998)."""
    primaries = {
        b"rXYZ": (0.60974, 0.31111, 0.01947),
        b"gXYZ": (0.20528, 0.62567, 0.06087),
        b"bXYZ": (0.14919, 0.06322, 0.74457),
    }
    tags = {
        name: struct.pack(">4s4x3i", b"XYZ ", *(round(each * 65536) for each in xyz))
        for name, xyz in primaries.items()
    }
    gamma = struct.pack(">4s4xIH", b"curv", 1, 563)  # in 256ths
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma)
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for name, data in tags.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(name) + 4)
        profile[start : start + len(data)] = data
    return bytes(profile)
