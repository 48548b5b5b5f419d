"""Pictures, as cameras and drawing programs save them."""

import io

from PIL import Image


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def painted(colour, size=(60, 40)):
    return saved(Image.new("RGB", size, colour))
