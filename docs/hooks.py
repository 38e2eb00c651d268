"""The site's hooks into MkDocs, which loads this file by its path: no import can be relative."""

import json
import posixpath
from contextlib import ExitStack
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from ogive.derive.catalogue.functions import FUNCTIONS, GROUPS
from ogive.derive.source_tree import linked_as_ogive
from publish import names
from publish.demos import formulas_script
from publish.directives import expand
from publish.fonts import FONTS
from publish.kernel_pages import kernel_page
from publish.search import add_names
from publish.typeset import typeset_marked

_KERNELS = "reference/kernels"
_until_shutdown = ExitStack()


@event_priority(50)  # before mkdocstrings reads its paths
def on_config(config: MkDocsConfig) -> None:
    """Show mkdocstrings the package, and put the catalogue's functions in the navigation."""
    scratch = _until_shutdown.enter_context(linked_as_ogive())
    config.plugins["mkdocstrings"].config["handlers"]["python"]["paths"] = [str(scratch)]

    reference = next(entry["Reference"] for entry in config.nav or () if "Reference" in entry)
    kernels = next(entry["Kernels"] for entry in reference if "Kernels" in entry)
    for group, functions in GROUPS.items():
        kernels.append({group: [{f.name: f"{_KERNELS}/{f.name}.md"} for f in functions]})


def on_files(files: Files, config: MkDocsConfig) -> None:
    """Add the files that are computed or come from packages."""
    for name in FUNCTIONS:
        content = kernel_page(name, Path(config.docs_dir))
        files.append(File.generated(config, f"{_KERNELS}/{name}.md", content=content))
    for name, path in FONTS.items():
        files.append(File.generated(config, f"assets/fonts/{name}", abs_src_path=str(path)))
    files.append(File.generated(config, "assets/demos/formulas.js", content=formulas_script()))


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    if page.file.src_uri == names.PAGE:
        return names.with_anchors(markdown)
    return markdown if page.file.generated_by else expand(markdown, Path(config.docs_dir))


def on_page_content(html: str, **_: object) -> str:
    return typeset_marked(html)


@event_priority(-50)  # after the search plugin has written its index
def on_post_build(config: MkDocsConfig) -> None:
    """Let the search find each name in the table of names."""

    def address(path: str) -> str:
        return File(path, None, config.site_dir, config.use_directory_urls).url

    def locate(target: str) -> str:
        path, mark, anchor = target.partition("#")
        if not path.endswith(".md"):
            return config.plugins["autorefs"].get_item_url(target)[0]  # type: ignore[attr-defined]
        return address(posixpath.normpath(f"{names.PAGE}/../{path}")) + mark + anchor

    file = Path(config.site_dir, "search", "search_index.json")
    index = json.loads(file.read_bytes())
    table = Path(config.docs_dir, names.PAGE).read_text(encoding="utf-8")
    add_names(index, names.entries(table), address(names.PAGE), locate)
    file.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def on_shutdown() -> None:
    _until_shutdown.close()
