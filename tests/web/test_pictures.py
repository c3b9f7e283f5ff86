import io
import re

import pillow_heif
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageChops

from campaigns.images import handouts, text_layout, uploads
from campaigns.models import Picture
from rules.projections.pictures import DrawnArtwork

TEXTS = {
    "short": "Run.",
    "accented": "Zażółć gęślą jaźń. Привет, Ελλάς, Việt ✓ ✗",
    "one word": "W" * 300,
    "long": "The dead walk again beneath the sand. " * 100,
    "many lines": "a\n" * 2000,
    "two hands": "Mine\n> And his",
}


def encode_image(picture, kind="JPEG", **options):
    pillow_heif.register_heif_opener()
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def upload_picture(gm, data, entry):
    form = {"file": SimpleUploadedFile("scan", data), "needs_file": "yes"}
    return gm.post("set-picture", entry=entry, form=form)


@pytest.fixture
def uploaded_pictures(gm):
    """The pictures besides the bundled packs' own."""
    return Picture.objects.exclude(name__in=list(Picture.objects.values_list("name", flat=True)))


def fetch_pictures(phone, **query):
    names = set(re.findall(r'src="(\w+\.webp)"', phone.get_text(**query)))
    return [Image.open(io.BytesIO(phone.client.get(phone.url + name).content)) for name in names]


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
@pytest.mark.parametrize("style", ["notes", "scrawl", "scroll", "plaque"])
def test_any_text_is_written_whole_and_clear_of_the_edges(style, text, monkeypatch):
    recorded = {}

    def record_draw_text(lines, size, *args):
        recorded["words"] = "".join(word for line in lines for word in line.words)
        recorded["masks"] = masks = original(lines, size, *args)
        return masks

    original = text_layout.draw_text
    monkeypatch.setattr(text_layout, "draw_text", record_draw_text)
    image = handouts.draw_handout(DrawnArtwork(style, text))
    assert recorded["words"] == re.sub(r"[\s>]", "", text)
    assert image.height <= handouts.MAX_HEIGHT
    for mask in recorded["masks"].values():
        left, top, right, bottom = mask.getbbox()
        assert min(left, top, image.width - right, image.height - bottom) > 30


def test_the_acrostic_keeps_its_ten_lines(db, handout):
    style = handouts.STYLES["scroll"]
    text_width = handouts.WIDTH - style.left - style.right
    lines = text_layout.lay_out_text(
        handout(4).text, style.text_style, style.text_style, text_width, 9999
    )
    assert "".join(line.words[0][0] for line in lines) == "CHANGELING"


def test_each_kind_has_its_own_paper_and_the_forgery_has_the_notebooks_hand(db, handout):
    styles = [handouts.STYLES[handout(number).style] for number in range(1, 8)]
    assert len({style.draw_background for style in styles}) == 7
    assert len({style.text_style.ink for style in styles}) == 6
    assert styles[5].text_style == styles[1].text_style


def test_a_phone_gets_a_handouts_picture_only_while_it_has_the_handout(gm, phone, handout):
    wizard, dwarf = phone("Maelor"), phone("Durgrim")
    gm.run_command("show-handout", handout=handout(2).id, who=[gm.get_id("Maelor")])
    name = re.search(r'src="(\w+\.webp)"', wizard.get_text())[1]
    assert fetch_pictures(wizard)[0].width == 900
    assert dwarf.client.get(dwarf.url + name).status_code == 404
    gm.run_command("take-back-handout", handout=handout(2).id)
    assert wizard.client.get(wizard.url + name).status_code == 404


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF"])
def test_a_photo_is_turned_upright_stripped_and_made_smaller(gm, handout, uploaded_pictures, kind):
    photo, exif = Image.new("RGB", (2400, 1200), "red"), Image.Exif()
    photo.paste("blue", (0, 0, 1200, 1200))
    exif[0x0112], exif[0x010F] = 6, "A camera that knows where you live"
    assert (
        upload_picture(
            gm, encode_image(photo, kind, exif=exif.tobytes()), handout(1).id
        ).status_code
        == 200
    )
    data = bytes(uploaded_pictures.get().data)
    stored = Image.open(io.BytesIO(data))
    assert (stored.format, stored.size, b"where you live" in data) == ("WEBP", (900, 1800), False)
    assert stored.convert("RGB").getpixel((450, 100))[2] > 200


def test_a_sixteen_bit_scan_keeps_its_greys(gm, handout, uploaded_pictures):
    upload_picture(gm, encode_image(Image.new("I;16", (40, 40), 128 * 257), "PNG"), handout(1).id)
    stored = Image.open(io.BytesIO(uploaded_pictures.get().data)).convert("L")
    assert ImageChops.difference(stored, Image.new("L", stored.size, 128)).getextrema()[1] < 4


PHOTO = encode_image(Image.effect_noise((300, 300), 50))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4 a scan", "is no picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is no picture"),
        (PHOTO[: len(PHOTO) // 2], "damaged"),
        (encode_image(Image.new("1", (11_000, 11_000)), "PNG"), "110 megapixels"),
        (PHOTO + bytes(uploads.MAX_MEGABYTES * 1_000_000), "larger than 30 MB"),
    ],
    ids=["pdf", "svg", "truncated", "too many pixels", "too many bytes"],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_what_is_no_picture_or_too_large_is_refused(gm, handout, uploaded_pictures, data, cause):
    assert cause in upload_picture(gm, data, handout(1).id).text
    assert not uploaded_pictures.exists()


def test_the_picture_of_a_place_or_monster_reaches_phones_when_that_does(gm, phone):
    dwarf, inn = phone("Durgrim"), "dark-necropolis:cripple-peak"
    gm.run_command("choose-narration", is_manual=True)
    gm.move_party_to("cripple-peak")
    upload_picture(gm, encode_image(Image.new("RGB", (60, 40))), inn)
    upload_picture(gm, encode_image(Image.new("RGB", (20, 20))), "catacombs:zombie")
    assert fetch_pictures(dwarf) == []
    gm.run_command("read-out", place=inn)
    assert [picture.size for picture in fetch_pictures(dwarf)] == [(60, 40)]
    gm.run_command("add-monsters", place=inn, monster="catacombs:zombie")
    assert [picture.size for picture in fetch_pictures(dwarf)] == [(20, 20)]


def test_the_handouts_print_as_a_pdf(gm):
    pdf = gm.client.get(gm.url + "handouts.pdf").content
    assert pdf.startswith(b"%PDF")
    assert 2 <= pdf.count(b"/Type /Page\n") <= 4
