"""The built site's search leads from a name that a user knows to Ogive's way."""

import json
import re

import pytest
from ogive.derive.source_tree import CHECKOUT
from playwright.sync_api import expect

from docs.publish import names
from docs.publish.search import tag

pytestmark = pytest.mark.slow

# The theme's own worker and index, without the typing. It gives each query's first results.
FIRST_RESULTS = """async (queries) => {
    const { search } = JSON.parse(document.querySelector("#__config").textContent);
    const worker = new Worker(search);
    const ask = (type, data) => new Promise((resolve) => {
        worker.onmessage = (message) => resolve(message.data.data);
        worker.postMessage({ type, data });
    });
    await ask(0, { ...await (await fetch("search/search_index.json")).json(), options: {} });
    const found = {};
    for (const query of queries) {
        const pages = (await ask(2, query)).items.slice(0, 3);
        found[query] = pages.flatMap((results) => results.slice(0, 2));
    }
    return found;
}"""
EXPECTED = {
    "logsigmoid": "reference/kernels/log_sigmoid/",
    "torch.nn.functional.logsigmoid": "reference/kernels/log_sigmoid/",
    "expit": "reference/kernels/sigmoid/",
    "scipy.special.expit": "reference/kernels/sigmoid/",
    "kernels.sigmoid": "reference/kernels/sigmoid/",
    "sigmoid": "reference/kernels/sigmoid/",
    "logit": "reference/kernels/logit/",
    "probit": "reference/kernels/probit/",
    "inv_softplus": "reference/kernels/inv_softplus/",
    "norm.cdf": "reference/kernels/normal_cdf/",
    "scipy.stats.norm.ppf(0.975)": "reference/kernels/probit/",
    "BCEWithLogitsLoss": "reference/kernels/logistic_loss/",
    "torch.nn.CrossEntropyLoss()": "reference/api/kernels/#ogive.kernels.softmax_loss",
    "sklearn.linear_model.PoissonRegressor": "how-to/names/#for-glm-poisson",
    "glm(family = poisson)": "how-to/names/#for-glm-poisson",
    "jax.nn.mish": "how-to/names/#for-x-tanh-softplus-x",
    "LogisticRegression": "reference/api/fit/#ogive.kernels.fit.LogisticRegression",
    "fit_curve": "reference/api/fit/#ogive.kernels.fit.fit_curve",
    "ic50": "how-to/fit-a-curve/#one-compound",
    "4PL": "how-to/fit-a-curve/#one-compound",
    "LD50": "how-to/fit-a-curve/#proportions",
    "SeparationError": "how-to/logistic-regression/#separation",
    "Odds ratio": "how-to/odds-ratios/",
    "odds ratios": "how-to/odds-ratios/",
    "benchmark": "reference/figures/",
    "logistic regression": "how-to/logistic-regression/",
    "special values": "reference/accuracy/#special-values",
    "install": "#install",
    "threads": "how-to/threads-and-caches/",
    "xgboost": "how-to/boosting/",
    "PyTorch": "how-to/pytorch-and-jax/",
    "glm.nb": "how-to/names/#for-glm-negative_binomial",
    "norm.sf": "how-to/names/#for-normal_cdf-x",
    "torch": "how-to/pytorch-and-jax/",
    "jax.grad": "how-to/pytorch-and-jax/",
    "log_loss": "reference/kernels/logistic_loss/",
    "Bayes": "learn/bayes/",
}


@pytest.fixture
def page(page_with_search):
    return page_with_search


def test_usual_queries_lead_first_to_their_page(page):
    page.goto("")
    found = page.evaluate(FIRST_RESULTS, list(EXPECTED))
    assert {query: results[0]["location"] for query, results in found.items()} == EXPECTED


def shows(name, results):
    """Whether a result is titled or tagged with the name, whatever its arguments."""
    shown = (text for each in results for text in (each["title"], *each.get("tags", ())))
    heads = {re.sub(r"<.*?>|\(.*", "", text).strip().lower() for text in shown}
    return tag(name).partition("(")[0].lower() in heads


def test_every_name_in_the_table_is_among_its_first_results(page):
    entries = names.entries((CHECKOUT / "docs" / names.PAGE).read_text(encoding="utf-8"))
    page.goto("")
    found = page.evaluate(FIRST_RESULTS, [name for entry in entries for name in entry.names])
    assert [name for name, results in found.items() if not shows(name, results)] == []


def test_a_result_shows_no_flattened_formula_and_no_source(site):
    index = json.loads((site / "search/search_index.json").read_bytes())
    texts = {each["location"]: each["text"] for each in index["docs"]}
    assert "logistic function" in texts["reference/kernels/sigmoid/"]
    assert [
        at for at, text in texts.items() if "11+e−x" in text or "_sigmoid_float32" in text
    ] == []


def test_a_name_typed_in_the_box_leads_to_its_row(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("")
    page.get_by_role("textbox", name="Search").press_sequentially("sm.Probit")
    page.get_by_role("search").locator("a[href*='#for-glm']").first.click(timeout=60_000)
    expect(page.locator(":target")).to_have_text('GLM("binomial", link="probit")')
