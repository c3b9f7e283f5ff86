"""Validate, re-encode and downscale uploaded images."""

import hashlib
import io
import threading
from typing import IO

from django.core.files import File
from PIL import ExifTags, Image, ImageOps

# iPhones save HEIF. Its decoder is large, so it is not loaded until it might be needed.
lazy import pillow_heif

from campaigns.exceptions import InvalidImageError
from campaigns.images.scaling import shrink_to_fit
from campaigns.models import Picture

MAX_MEGABYTES = 30
MAX_MEGAPIXELS = 110
MAX_SIDE_PIXELS = 1800
PORTRAIT_SIDE_PIXELS = 480
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "GIF", "TIFF", "BMP")

# The largest picture takes 440 MB to decode, so only one is decoded at a time.
_decoding_lock = threading.Lock()


def store_upload(
    file: File[bytes], keep_original: bool = False, *, is_portrait: bool = False
) -> str:
    """Store `file` and return its `Picture` name. It is validated even with `keep_original`."""
    if file.size > MAX_MEGABYTES * 1_000_000:
        raise InvalidImageError(f"That file is larger than {MAX_MEGABYTES} MB.", "file")
    data = _reencode_image(file, PORTRAIT_SIDE_PIXELS if is_portrait else MAX_SIDE_PIXELS)
    if keep_original:
        data = b"".join(file.chunks())
    name = hashlib.sha256(data).hexdigest()
    Picture.objects.get_or_create(name=name, defaults={"data": data})
    return name


def _reencode_image(file: IO[bytes], max_side: int = MAX_SIDE_PIXELS) -> bytes:
    pillow_heif.register_heif_opener()
    too_large_error = InvalidImageError(
        f"That picture has more than {MAX_MEGAPIXELS} megapixels.", "file"
    )
    try:
        with _decoding_lock, Image.open(file, formats=FORMATS) as source_image:
            if source_image.width * source_image.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_large_error
            source_image.draft("RGB", (max_side, max_side))
            picture = shrink_to_fit(source_image, (max_side, max_side))
            orientation = source_image.getexif().get(ExifTags.Base.Orientation, 1)
            picture.getexif()[ExifTags.Base.Orientation] = orientation
            picture = ImageOps.exif_transpose(picture)
    except Image.DecompressionBombError:
        raise too_large_error from None
    except OSError, ValueError, SyntaxError, EOFError:
        kinds = "JPEG, PNG, WebP, HEIC, GIF, TIFF or BMP"
        raise InvalidImageError(
            f"That file is damaged, or is no picture. Use {kinds}.", "file"
        ) from None
    picture.info.clear()
    encoded = io.BytesIO()
    picture.save(encoded, "WEBP", quality=80, method=2)
    return encoded.getvalue()
