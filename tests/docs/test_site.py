"""The built site in a browser: every page, on a phone and on a desk."""

import re
from itertools import pairwise, product

import pytest
from ogive import kernels
from ogive.derive.catalogue.functions import FUNCTIONS
from ogive.derive.source_tree import CHECKOUT
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BLEMISHES = r"""async () => {
    await document.fonts.ready;
    const article = document.querySelector("article").cloneNode(true);
    for (const code of article.querySelectorAll("code")) code.remove();
    const raw = article.textContent.match(/.{0,20}(\\[a-zA-Z(\[]|\$|\{\{ |\{% |\]\[).{0,20}/g);
    const root = document.documentElement;
    const all = (selector) => [...document.querySelectorAll(`article ${selector}`)];
    const ids = all("[id]").map((each) => each.id);
    for (const fold of all("details")) fold.open = true;
    const cut = (selector) => all(selector).filter((e) => e.scrollWidth > e.clientWidth + 1);
    const cued = (each) => innerWidth < 1000 && getComputedStyle(each).backgroundImage !== "none";
    const start = (each) => each.textContent.trim().slice(0, 60);
    return [
        ...ids.filter((id, i) => ids.indexOf(id) < i).map((id) => `a repeated id: ${id}`),
        ...all("use").slice(0, 1).map(() => "a <use>, which is slow to lay out"),
        ...cut(".md-typeset__scrollwrap").filter((t) => !cued(t)).map((t) => `cut: ${start(t)}`),
        ...cut(":is(.doc-signature, .og-signature) code").map((c) => `unwrapped: ${start(c)}`),
        ...all("thead").filter((head) => {
            const titles = [...head.querySelectorAll("th")].map((each) => each.textContent);
            return new Set(titles).size < titles.length;
        }).map((head) => `two columns of one name: ${start(head)}`),
        ...(raw ?? []).map((text) => `raw markup: ${text}`),
        ...[...document.images].filter((i) => !i.naturalWidth).map((i) => `broken image: ${i.src}`),
        ...[...article.querySelectorAll("svg[role=img]:empty")].map(() => "an empty plot"),
        ...[...document.fonts].filter((f) => f.status === "error").map((f) => `font: ${f.family}`),
        ...(root.scrollWidth > root.clientWidth ? ["wider than the screen"] : []),
    ];
}"""
SCROLLS = "style='display: block; overflow: auto'"
PHONE, DESK = {"width": 375, "height": 740}, {"width": 1280, "height": 800}


def test_every_page_is_clean(page, site, faults):
    paths = [file.parent.relative_to(site).as_posix() for file in site.rglob("index.html")]
    assert {f"reference/kernels/{name}" for name in FUNCTIONS} < set(paths)
    for path in paths:
        page.goto(f"{path}/")
        expect(page.locator("[role=status]", has_text="needs JavaScript")).to_have_count(0)
        for screen in DESK, PHONE:
            page.set_viewport_size(screen)
            faults += [f"{path} at {screen['width']}: {each}" for each in page.evaluate(BLEMISHES)]


@pytest.mark.parametrize(
    "markup",
    [
        r"\frac{1}{2}",
        "$x$",
        "<img src='data:,'>",
        "<p style='width: 900px'>wide</p>",
        "<p id='a'></p><p id='a'></p>",
        "<svg><use/></svg>",
        f"<div class='md-typeset__scrollwrap' {SCROLLS}>{'w' * 200}</div>",
        f"<div class='doc-signature'><code {SCROLLS}>{'w' * 200}</code></div>",
        "<table><thead><tr><th>Rows<th>Rows</table>",
    ],
)
def test_a_blemish_is_noticed(page, markup):
    page.set_content(f"<article>{markup}</article>")
    assert len(page.evaluate(BLEMISHES)) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_plots_follow_the_colour_scheme(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto("")
    label = page.locator(".og-plate text", has_text="σ(x)")
    ink = re.findall(r"\d+", label.evaluate("text => getComputedStyle(text).fill"))
    assert (min(map(int, ink)) > 128) == (scheme == "dark")


def copied(page, block):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    block.get_by_role("button", name="Copy").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_copy_has_no_prompt_and_no_output(page):
    page.goto("reference/command-line/")
    assert copied(page, page.locator(".language-console").first) == "ogive show"
    page.goto("reference/api/kernels/")
    example = page.locator(".language-pycon").first
    typed = re.findall(r"^(?:>>>|\.\.\.) (.*)", example.inner_text(), re.MULTILINE)
    assert [line for line in copied(page, example).splitlines() if line] == typed != []


def test_a_kernels_page_shows_the_source_that_runs(page):
    page.goto("reference/kernels/softplus/")
    source = copied(page, page.locator(".og-source").nth(1))
    assert source.startswith("def _softplus_d1_float64(")
    assert source in (CHECKOUT / "kernels/generated/softplus.py").read_text(encoding="utf-8")


def test_a_kernels_example_runs_as_it_is_copied(page, capsys):
    page.goto("reference/kernels/logistic_curve/")
    example = page.locator(".language-pycon")
    exec(copied(page, example), {})
    assert capsys.readouterr().out.strip() == example.locator(".go").inner_text()


def test_a_short_form_runs_as_it_is_copied(page):
    page.goto("reference/kernels/softplus/")
    tabs, defined = page.locator(".og-source").first, {}
    expect(tabs.locator("label")).to_have_text(["Ogive", "NumPy", "PyTorch", "JAX", "C"])
    tabs.locator("label", has_text="NumPy").click()
    exec(copied(page, tabs), defined)
    x = [-700.0, 0.5, 800.0]
    assert defined["softplus"](x) == pytest.approx(kernels.softplus(x), rel=1e-14, abs=0)


def test_a_kernels_page_and_the_figures_give_one_worst_error(page):
    def rows(path, selector):
        page.goto(path)
        read = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        return page.locator(selector).evaluate_all(read)

    every = rows("reference/figures/", "details:has(th:text-is('Bound')) tbody tr")
    figures = {tuple(re.split("[ ,]+", case)[:2]): error for case, _, error, *_ in every}
    for name in "relu", "silu", "gaussian_posterior":
        own = rows(f"reference/kernels/{name}/", "article tbody tr")
        keys = product(FUNCTIONS[name].kernel_names, ("float64", "float32"))
        assert [row[-1] for row in own] == [figures[key] for key in keys]
    assert figures["relu", "float64"] == figures["identity", "float32"] == "0"


def test_the_figures_open_with_a_chart(page):
    page.goto("reference/figures/")
    expect(page.locator("article :is(table, figure)").first).to_contain_text("times as fast")


def test_arguments_that_share_a_description_give_it_once(page):
    page.goto("reference/api/derive/")
    entries = page.locator("li.doc-section-item").all_inner_texts()
    descriptions = [entry.partition("–")[2].strip() for entry in entries]
    assert any(re.match(r"\w+, \w+", entry) for entry in entries)
    assert all(first != second for first, second in pairwise(descriptions))


def test_a_phone_shows_the_right_formulas_beside_the_wrong(page):
    page.goto("learn/misquoted/")
    edges = "formulas => formulas.map(each => each.getBoundingClientRect().right)"
    assert max(page.locator(".og-corrections math").evaluate_all(edges)) < PHONE["width"]


def test_the_home_page_leads_to_the_derivation_of_its_formula(page):
    page.goto("")
    page.locator("article p", has_text="slope of the sigmoid").get_by_role("link").click()
    expect(page.locator(":target")).to_contain_text("Its slope")
