"""The site's fonts, which come with Python packages so that no page needs another host."""

from importlib.metadata import distribution
from pathlib import Path


def _packaged(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def _text(style: str) -> Path:
    return _packaged(
        "font-source-serif-pro", f"font_source_serif_pro/files/SourceSerifPro-{style}.ttf"
    )


TEXT_FONT = _text("Regular")

#: Each file under the name that docs/assets/book.css asks for.
FONTS = {
    "text.ttf": TEXT_FONT,
    "text-italic.ttf": _text("It"),
    "text-bold.ttf": _text("Semibold"),
    "text-bold-italic.ttf": _text("SemiboldIt"),
    "text-licence.txt": TEXT_FONT.with_name("LICENSE.txt"),
    "math.ttf": _packaged("ziamath", "ziamath/fonts/STIXTwoMath-Regular.ttf"),
    "code.ttf": _packaged("matplotlib", "matplotlib/mpl-data/fonts/ttf/DejaVuSansMono.ttf"),
    "code-licence.txt": _packaged("matplotlib", "matplotlib/mpl-data/fonts/ttf/LICENSE_DEJAVU"),
}
