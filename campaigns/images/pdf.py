"""Handouts laid out on A4, to print and cut up."""

import io
from collections.abc import Iterable

from PIL import Image, ImageDraw

from campaigns.images.scaling import shrink_to_fit

DPI = 200
PAGE_SIZE = (1654, 2339)
MARGIN, GAP = 90, 70
COLUMN_WIDTH = (PAGE_SIZE[0] - 2 * MARGIN - GAP) // 2


def build_pdf(pictures: Iterable[tuple[str, bytes]]) -> bytes:
    """Pack the pictures into two columns, each under its caption, at the first position that
    fits.
    """
    pages = [Image.new("RGB", PAGE_SIZE, "white")]
    column_bottoms = [MARGIN, MARGIN]
    for caption, data in pictures:
        max_size = (COLUMN_WIDTH, PAGE_SIZE[1] - 2 * MARGIN)
        picture = shrink_to_fit(Image.open(io.BytesIO(data)), max_size).convert("RGBA")
        if min(column_bottoms) + picture.height > PAGE_SIZE[1] - MARGIN:
            pages.append(Image.new("RGB", PAGE_SIZE, "white"))
            column_bottoms += [MARGIN, MARGIN]
        column = next(
            index
            for index, y in enumerate(column_bottoms)
            if y + picture.height <= PAGE_SIZE[1] - MARGIN
        )
        page, x, y = (
            pages[column // 2],
            MARGIN + column % 2 * (COLUMN_WIDTH + GAP),
            column_bottoms[column],
        )
        page.paste(picture, (x, y), picture)
        cut_box = (x - 10, y - 10, x + picture.width + 10, y + picture.height + 10)
        ImageDraw.Draw(page).rectangle(cut_box, outline="#bbbbbb")
        ImageDraw.Draw(page).text((x - 10, y - 16), caption, "#555555", anchor="ls", font_size=26)
        column_bottoms[column] += picture.height + GAP
    pdf = io.BytesIO()
    pages[0].save(pdf, "PDF", resolution=DPI, save_all=True, append_images=pages[1:], quality=88)
    return pdf.getvalue()
