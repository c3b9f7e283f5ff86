"""Validate and store a GM's audio files."""

import hashlib
import io

from django.core.files import File
lazy import tinytag

from campaigns.exceptions import InvalidRequestError
from campaigns.models import Sound

MAX_MEGABYTES = 30


def store_sound(file: File[bytes]) -> str:
    """Return the name of the `Sound` that holds `file`."""
    if file.size > MAX_MEGABYTES * 1_000_000:
        raise InvalidRequestError(f"That file is larger than {MAX_MEGABYTES} MB.", "file")
    data = file.read()
    invalid_audio_error = InvalidRequestError(
        "That file is damaged, or is no sound. Use MP3, M4A, Ogg, FLAC or WAV.", "file"
    )
    try:
        audio = tinytag.TinyTag.get(file_obj=io.BytesIO(data), tags=False)
    except tinytag.TinyTagException:
        raise invalid_audio_error from None
    if not (audio.duration and audio.mime_type):
        raise invalid_audio_error
    name = hashlib.sha256(data).hexdigest()
    Sound.objects.get_or_create(name=name, defaults={"content_type": audio.mime_type, "data": data})
    return name
