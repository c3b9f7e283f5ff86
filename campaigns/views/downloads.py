import io
from typing import IO

from django.http import FileResponse
from django.utils.text import slugify

BLOCK_BYTES = 2**19


def build_attachment(
    content: bytes | IO[bytes], title: str, extension: str, content_type: str = ""
) -> FileResponse:
    """Build a download whose file name is the slug of `title`."""
    response = FileResponse(
        io.BytesIO(content) if isinstance(content, bytes) else content,
        as_attachment=True,
        filename=f"{slugify(title, allow_unicode=True)[:80] or 'necropolis'}.{extension}",
        content_type=content_type or "application/octet-stream",
    )
    response.block_size = BLOCK_BYTES
    return response
