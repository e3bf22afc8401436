"""Any picture as a small WebP. Only its pixels are copied, so no metadata or script comes along."""

import io
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pillow_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from skullery.engine import Refused, say

LONGEST_SIDE = 1280
MOST_PIXELS = 80_000_000
MOST_SVG_BYTES = 5 * 1024**2
MOST_SVG_SECONDS = 15

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF")
_SVG = "{http://www.w3.org/2000/svg}"  # not a message
_NOT_A_PICTURE = say("It is not a picture that Skullery reads. Use JPEG, PNG, HEIC, WebP, GIF or SVG.")
_TOO_LARGE = say("A picture can have at most {most} megapixels.", most=MOST_PIXELS // 10**6)

pillow_heif.register_heif_opener(thumbnails=False)


def converted(data: bytes, crop: tuple[float, ...] = ()) -> tuple[bytes, str]:
    """The file, and its suffix. `crop` is the share to cut from its left, top, right and bottom."""
    try:
        try:
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        except UnidentifiedImageError:
            image = Image.open(io.BytesIO(_drawn(data)))
        if image.width * image.height > MOST_PIXELS:
            raise Refused(_TOO_LARGE)
        return _as_webp(_as_seen(image, crop)), "webp"
    except Refused:
        raise
    except Image.DecompressionBombError:
        raise Refused(_TOO_LARGE) from None
    except Exception:  # a damaged file can fail anywhere in its decoder
        raise Refused(say("The picture is damaged, or cut short.")) from None


def _as_webp(image: Image.Image) -> bytes:
    file = io.BytesIO()
    Image.frombytes(image.mode, image.size, image.tobytes()).save(file, "WEBP", quality=82, method=3)
    return file.getvalue()


def _as_seen(image: Image.Image, crop: tuple[float, ...]) -> Image.Image:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG decodes far faster at a smaller size
    ImageOps.exif_transpose(image, in_place=True)
    if crop:
        (left, top, right, bottom), (width, height) = crop, image.size
        image = image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    if image.mode.startswith("I"):  # 16 bits of grey, which would be clipped to white
        image = image.point(lambda grey: grey / 256)
    profile = image.info.get("icc_profile")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    if profile:
        with suppress(ImageCms.PyCMSError):  # it is not for these channels
            ImageCms.profileToProfile(
                image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True
            )
    return image


def _drawn(data: bytes) -> bytes:
    """An SVG as a PNG. Expat bounds what entities expand to, and fetches none."""
    try:
        root = ElementTree.fromstring(data[: MOST_SVG_BYTES + 1].lstrip())
    except ElementTree.ParseError:
        if len(data) > MOST_SVG_BYTES and b"<svg" in data[:4096]:
            raise Refused(say("An SVG can be at most {most} MB.", most=MOST_SVG_BYTES // 1024**2)) from None
        raise Refused(_NOT_A_PICTURE) from None
    if root.tag.removeprefix(_SVG) != "svg":
        raise Refused(_NOT_A_PICTURE)
    for element in root.iter():
        for name, value in element.items():
            if name.endswith("href") and not value.startswith(("#", "data:image/")):
                del element.attrib[name]  # the renderer would read that file from this computer
    has_text = any(element.tag.removeprefix(_SVG) == "text" for element in root.iter())
    return _rendered(ElementTree.tostring(root, "unicode"), has_text)


def _rendered(svg: str, has_text: bool) -> bytes:
    # By its path, since importing the package would take longer than drawing does.
    script = Path(__file__).with_name("draw_svg.py")
    command = [sys.executable, "-P", str(script), str(LONGEST_SIDE), *["fonts"] * has_text]
    try:
        done = subprocess.run(command, input=svg.encode(), capture_output=True, timeout=MOST_SVG_SECONDS)
    except subprocess.TimeoutExpired:
        done = None
    if done is None or done.returncode:
        raise Refused(say("Skullery cannot draw this SVG. Save it as a PNG."))
    return done.stdout
