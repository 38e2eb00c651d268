"""The built site in a browser: every page, the search, and each demo against the kernels."""

import re

import numpy as np
import pytest
from ogive import kernels
from ogive.derive.catalogue.functions import FUNCTIONS
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BLEMISHES = r"""async () => {
    await document.fonts.ready;
    const article = document.querySelector("article").cloneNode(true);
    for (const code of article.querySelectorAll("code")) code.remove();
    const raw = article.textContent.match(/.{0,20}(\\[a-zA-Z(\[]|\$|\{\{ |\{% |\]\[).{0,20}/g);
    const root = document.documentElement;
    return [
        ...(raw ?? []).map((text) => `raw markup: ${text}`),
        ...[...document.images].filter((i) => !i.naturalWidth).map((i) => `broken image: ${i.src}`),
        ...[...article.querySelectorAll("svg[role=img]:empty")].map(() => "an empty plot"),
        ...[...document.fonts].filter((f) => f.status === "error").map((f) => `font: ${f.family}`),
        ...(root.scrollWidth > root.clientWidth ? ["wider than the screen"] : []),
    ];
}"""


def test_every_page_is_clean(page, site, faults):
    paths = [file.parent.relative_to(site).as_posix() for file in site.rglob("index.html")]
    assert {f"reference/kernels/{name}" for name in FUNCTIONS} < set(paths)
    for path in paths:
        page.goto(f"{path}/")
        expect(page.locator("[role=status]", has_text="needs JavaScript")).to_have_count(0)
        faults += [f"{path}: {blemish}" for blemish in page.evaluate(BLEMISHES)]


@pytest.mark.parametrize(
    "markup", [r"\frac{1}{2}", "$x$", "<img src='data:,'>", "<p style='width: 900px'>wide</p>"]
)
def test_a_blemish_is_noticed(page, markup):
    page.set_content(f"<article>{markup}</article>")
    assert len(page.evaluate(BLEMISHES)) == 1


def test_search_finds_a_kernel(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("")
    page.get_by_role("textbox", name="Search").press_sequentially("inv_softplus")
    found = page.get_by_role("search").locator("a[href*='kernels/inv_softplus']").first
    expect(found).to_be_visible(timeout=60_000)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_plots_follow_the_colour_scheme(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto("")
    label = page.locator(".og-plate text", has_text="σ(x)")
    ink = re.findall(r"\d+", label.evaluate("text => getComputedStyle(text).fill"))
    assert (min(map(int, ink)) > 128) == (scheme == "dark")


def open_demo(page, path, element, **sliders):
    page.goto(path)
    demo = page.locator(element).first
    expect(demo.locator("polyline").first).to_be_attached()
    for name, value in sliders.items():
        demo.locator(f"input[name={name}]").fill(f"{value:g}")
    return demo


def shown(demo, pattern):
    """The numbers that stand at each # of the pattern in the demo's status line."""
    status = demo.get_by_role("status").inner_text().replace("−", "-")
    found = re.search(pattern.replace("#", r"(-?\d+(?:\.\d+)?(?:e-?\d+)?)"), status)
    assert found, status
    return [float(number) for number in found.groups()]


def to_four_digits(values):
    return pytest.approx(values, rel=6e-4, abs=1e-11)


@pytest.mark.parametrize(
    "point", [(1, 0, 3, 1, 0), (-2.5, -1.2, 3.7, -1.7, 0.4), (6, 4, -2, 2, -2)]
)
def test_logistic_curve(page, point):
    sliders = dict(zip(("x", "lower", "upper", "k", "x0"), point, strict=True))
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve", **sliders)
    y, shape = kernels.logistic_curve(*point), point[1:]
    assert shown(demo, "to y = #, with slope #.*back to x = #.*slope, #") == to_four_digits(
        [
            y,
            kernels.logistic_curve_d1(*point),
            kernels.inv_logistic_curve(y, *shape),
            kernels.inv_logistic_curve_d1(y, *shape),
        ]
    )


@pytest.mark.parametrize("flat", [{"k": 0}, {"lower": 3}])
def test_a_flat_curve_has_no_inverse(page, flat):
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve", **flat)
    expect(demo.get_by_role("status")).to_contain_text("no inverse")


def test_sliders_work_by_keyboard_and_by_touch(page):
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve")
    slider = demo.locator("input[name=x]")
    slider.press("ArrowRight")
    assert shown(demo, "to y = #") == to_four_digits([kernels.logistic_curve(1.1, 0, 3, 1, 0)])
    slider.tap(position={"x": 1, "y": 15})
    assert shown(demo, "to y = #") == to_four_digits([kernels.logistic_curve(-6, 0, 3, 1, 0)])


@pytest.mark.parametrize(
    ("model", "boundaries"),
    [
        ((3, 5, 1, 1, 0.5), "one boundary, at x = #"),
        ((6.5, 1.2, 2.3, 2.3, 0.1), "one boundary, at x = #"),
        ((3, 5, 1, 4, 0.5), "boundaries at x = # and x = #"),
        ((4, 4, 0.3, 0.4, 0.9), "no boundary: class 1"),
        ((4.1, 4.1, 0.7, 0.7, 0.2), "no boundary: class 0"),
        ((4.1, 4.1, 0.7, 0.7, 0.5), "alike"),
    ],
)
def test_two_gaussians(page, model, boundaries):
    sliders = dict(zip(("mean0", "mean1", "var0", "var1", "prior1"), model, strict=True))
    demo = open_demo(page, "learn/bayes/", "og-two-gaussians", x=3.3, **sliders)
    assert shown(demo, r"\| x\) = #") == to_four_digits([kernels.gaussian_posterior(3.3, *model)])
    crossings = shown(demo, boundaries)
    assert kernels.gaussian_posterior(crossings, *model) == pytest.approx(0.5, abs=1e-3)


def assert_fits(demo, added):
    points = np.array([*zip(range(6), [0, 0, 0, 1, 1, 1], strict=True), *added])
    model = kernels.fit.GLM("binomial").fit(points[:, :1], points[:, 1])
    expected = [model.intercept_, model.coef_[0], model.effective_dose(0.5)[0]]
    assert shown(demo, "intercept # and slope #.*at size #") == to_four_digits(expected)


@pytest.mark.parametrize(
    "added", [[(3.5, 0)], [(3.1, 0)], [(8, 0)] * 6 + [(0, 1)], [(2.5, 0), (2.4, 1)] * 8 + [(8, 1)]]
)
def test_tumour_by_keyboard(page, added):
    demo = open_demo(page, "learn/likelihood/", "og-tumour")
    for size, label in added:
        demo.get_by_role("slider").fill(f"{size:g}")
        demo.get_by_role("button", name=("benign", "malignant")[label]).press("Enter")
    assert_fits(demo, added)


@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_tumour_by_pointer(page, gesture):
    demo = open_demo(page, "learn/likelihood/", "og-tumour")
    status, plot = demo.get_by_role("status"), demo.get_by_role("img", name="Tumours")
    expect(status).to_contain_text("separated")

    def add_above(benign, malignant):
        """Add a point at the size of one starting point and the height of another."""
        frame, across, down = (
            each.bounding_box()
            for each in (plot, *map(demo.locator("circle").nth, (benign, malignant)))
        )
        x = across["x"] + across["width"] / 2 - frame["x"]
        getattr(plot, gesture)(position={"x": x, "y": down["y"] - frame["y"]})

    add_above(2, 5)  # The classes now touch, which is still separation.
    expect(status).to_contain_text("separated")
    add_above(1, 5)
    assert_fits(demo, [(2, 1), (1, 1)])
    demo.get_by_role("button", name="Undo").click()
    expect(status).to_contain_text("separated")
    demo.get_by_role("button", name="Reset").click()
    expect(demo.locator("circle")).to_have_count(6)
