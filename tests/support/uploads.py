"""Small files to upload."""

import io
import wave

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def build_wave_file(frame_count=8000):
    with wave.open(encoded := io.BytesIO(), "wb") as audio:
        audio.setparams((1, 1, 8000, 0, "NONE", ""))
        audio.writeframes(bytes([128]) * frame_count)
    return SimpleUploadedFile("drone.wav", encoded.getvalue())


def build_photo_file(size=(1600, 1200)):
    Image.new("RGB", size, "teal").save(encoded := io.BytesIO(), "JPEG")
    return SimpleUploadedFile("photo.jpg", encoded.getvalue())
