"""Making a picture smaller without copying it at full size."""

from PIL import Image

STRIP_PIXELS = 2_000_000


def shrink_to_fit(picture: Image.Image, limit: tuple[int, int]) -> Image.Image:
    """Return `picture` as RGB or RGBA, no larger than `limit` and at least 1 pixel each way."""
    scale = min(limit[0] / picture.width, limit[1] / picture.height, 1)
    size = max(round(picture.width * scale), 1), max(round(picture.height * scale), 1)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    # Converting and reducing both copy their input, so they are given one strip at a time.
    factor = max(int(1 / scale), 1)
    strip_height = max(STRIP_PIXELS // (picture.width * factor), 1) * factor
    reduced = Image.new(mode, (-(-picture.width // factor), -(-picture.height // factor)))
    for top in range(0, picture.height, strip_height):
        strip = picture.crop((0, top, picture.width, min(top + strip_height, picture.height)))
        if strip.mode.startswith("I;16"):
            # Scanners' 16-bit grey would otherwise be clipped to white.
            strip = strip.convert("I").point(lambda level: level / 257)
        reduced.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return reduced.resize(size)
