"""Each demo of the built site in a browser, against the kernels."""

import re
import unicodedata

import numpy as np
import pytest
from ogive import kernels
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def open_demo(page, path, element, **sliders):
    page.goto(path)
    demo = page.locator(element).first
    expect(demo.locator("polyline").first).to_be_attached()
    for name, value in sliders.items():
        demo.locator(f"input[name={name}]").fill(f"{value:g}")
    return demo


def shown(demo, pattern):
    """The numbers that stand at each # of the pattern in the demo's status line."""
    status = demo.get_by_role("status").inner_text()
    status = unicodedata.normalize("NFKC", status).replace("−", "-").replace(" × 10", "e")
    found = re.search(pattern.replace("#", r"(-?\d+(?:\.\d+)?(?:e-?\d+)?)"), status)
    assert found, status
    return [float(number) for number in found.groups()]


def to_four_digits(values):
    return pytest.approx(values, rel=6e-4, abs=0)


@pytest.mark.parametrize(
    ("x", "a", "b", "c", "x0"), [(1, 0, 3, 1, 0), (-2.5, -1.2, 3.7, -1.7, 0.4), (-6, 0, 4, 2, 2)]
)
def test_logistic_curve(page, x, a, b, c, x0):
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve", x=x, a=a, b=b, c=c, x0=x0)
    shape = a, a + b, c, x0
    y = kernels.logistic_curve(x, *shape)
    assert shown(demo, "to y ≈ #, with slope ≈ #.*back to x = #.*slope ≈ #") == to_four_digits(
        [y, kernels.logistic_curve_d1(x, *shape), x, kernels.inv_logistic_curve_d1(y, *shape)]
    )


@pytest.mark.parametrize(("x", "x0", "plateau"), [(6, -2, "4 -"), (-6, 2, r"1 \+")])
def test_the_curve_is_never_said_to_reach_a_plateau(page, x, x0, plateau):
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve", x=x, a=1, b=3, c=2, x0=x0)
    gap = 3 * kernels.sigmoid(-16.0)
    assert shown(demo, f"to y ≈ {plateau} #,.*back to x = #") == to_four_digits([gap, x])


@pytest.mark.parametrize("flat", [{"c": 0}, {"b": 0}])
def test_a_flat_curve_has_no_inverse(page, flat):
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve", **flat)
    expect(demo.get_by_role("status")).to_contain_text("no inverse")


def test_sliders_work_by_keyboard_and_by_touch(page):
    demo = open_demo(page, "learn/inverses/", "og-logistic-curve")
    slider = demo.locator("input[name=x]")
    slider.press("ArrowRight")
    assert shown(demo, "to y ≈ #") == to_four_digits([kernels.logistic_curve(1.1, 0, 3, 1, 0)])
    slider.tap(position={"x": 1, "y": 15})
    assert shown(demo, "to y ≈ #") == to_four_digits([kernels.logistic_curve(-6, 0, 3, 1, 0)])


@pytest.mark.parametrize(
    ("model", "boundaries"),
    [
        ((3, 5, 1, 1, 0.5), "is a sigmoid in x.*one boundary, at x = #"),
        ((6.5, 1.2, 2.3, 2.3, 0.1), "is a sigmoid in x.*one boundary, at x ≈ #"),
        ((3, 5, 1, 4, 0.5), r"not a sigmoid in x.*boundaries, at x ≈ # and x ≈ #\. At"),
        ((3, 5, 1, 1.1, 0.5), r"boundaries, at x ≈ # \(off the plot\) and x ≈ #\. At"),
        ((4, 4, 0.3, 0.4, 0.9), "no boundary: class 1"),
        ((4.1, 4.1, 0.7, 0.7, 0.2), "is the prior.*no boundary: class 0"),
        ((4.1, 4.1, 0.7, 0.7, 0.5), "equally likely"),
    ],
)
def test_two_gaussians(page, model, boundaries):
    sliders = dict(zip(("mean0", "mean1", "var0", "var1", "prior1"), model, strict=True))
    demo = open_demo(page, "learn/bayes/", "og-two-gaussians", x=3.3, **sliders)
    assert shown(demo, r"\| x\) . #") == to_four_digits([kernels.gaussian_posterior(3.3, *model)])
    crossings = shown(demo, boundaries)
    assert kernels.gaussian_posterior(crossings, *model) == pytest.approx(0.5, abs=5e-3)


@pytest.mark.parametrize(("x", "start"), [(-4, ""), (12, "1 - ")])
def test_the_posterior_is_never_said_to_be_0_or_1(page, x, start):
    demo = open_demo(page, "learn/bayes/", "og-two-gaussians", x=x, var0=0.3, var1=0.3)
    tail = kernels.gaussian_posterior(-4.0, 3, 5, 0.3, 0.3, 0.5)
    assert shown(demo, rf"\| x\) ≈ {start}#") == to_four_digits([tail])


def fitted(family, added):
    points = np.array([*zip(range(6), [0, 0, 0, 1, 1, 1], strict=True), *added])
    return kernels.fit.GLM(family).fit(points[:, :1], points[:, 1])


def assert_fits(demo, added):
    model, line = fitted("binomial", added), fitted("gaussian", added)
    expected = [model.intercept_, model.coef_[0], model.effective_dose(0.5)[0]]
    assert shown(demo, "intercept . # and slope . #.* size . #") == to_four_digits(expected)
    assert shown(demo, "line says.*? size . #") == to_four_digits(
        [(0.5 - line.intercept_) / line.coef_[0]]
    )


def open_tumours(page, added):
    demo = open_demo(page, "learn/likelihood/", "og-tumour")
    for size, label in added:
        demo.get_by_role("slider").fill(f"{size:g}")
        demo.get_by_role("button", name=("benign", "malignant")[label]).press("Enter")
    return demo


@pytest.mark.parametrize(
    "added",
    [
        [(3.5, 0)],
        [(8, 0)] * 6 + [(0, 1)],
        [(2.4, 0), (2.5, 1)] * 9 + [(2.5, 0), (2.4, 1), (20, 1)],  # steep enough to overflow exp
    ],
)
def test_tumour_by_keyboard(page, added):
    assert_fits(open_tumours(page, added), added)


def test_a_far_tumour_drags_the_line_past_one_that_it_had_right(page):
    demo = open_tumours(page, [])
    assert shown(demo, "line says malignant above size = #, and gets none") == [2.5]
    before = demo.locator(".marker.purple").get_attribute("d")
    demo.get_by_role("button", name="malignant").click()
    assert shown(demo, "above size ≈ #, and gets # of 7 wrong") == [3.333, 1]
    assert demo.locator(".marker.purple").get_attribute("d") != before


def test_a_threshold_outside_the_sizes_is_not_announced(page):
    added = [(0, 1)] * 4 + [(1, 1)] * 2
    assert fitted("binomial", added).effective_dose(0.5)[0] < 0
    demo = open_tumours(page, added)
    assert shown(demo, "logistic curve.*calls every size here malignant, and gets # of #") == [
        3,
        12,
    ]
    expect(demo.locator(".marker")).to_have_count(0)
    expect(demo.locator(".area text")).to_have_text(["×4", "×2"])


def test_a_click_beside_the_axes_adds_nothing(page):
    demo = open_tumours(page, [])
    for label in "P(malignant)", "tumour size":
        demo.locator("svg").get_by_text(label).click()
    expect(demo.locator("circle")).to_have_count(6)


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
    expect(demo.get_by_role("slider")).to_have_value("20")
