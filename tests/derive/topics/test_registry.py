"""What holds of every topic."""

import os
import subprocess
import sys
from itertools import pairwise

import pytest
from ogive.derive.derivation import Derivation, Kind, Role
from ogive.derive.topics import TOPICS


@pytest.fixture(scope="module", params=list(TOPICS))
def derivations(request):
    sections = TOPICS[request.param].sections().values()
    return [section for section in sections if isinstance(section, Derivation)]


def test_the_topics_in_teaching_order():
    assert " ".join(TOPICS) == "sigmoid inverses bayes latent likelihood backprop misquoted"


def test_no_step_rests_on_numbers_alone(derivations):
    assert derivations
    assert Kind.NUMERIC not in {step.kind for each in derivations for step in each.steps}


def test_every_step_makes_a_move_and_names_it(derivations):
    for derivation in derivations:
        assert not any("simplif" in step.reason.lower() for step in derivation.steps)
        lines = zip(derivation.steps, derivation.lines(), strict=True)
        for (_, before), (step, after) in pairwise(lines):
            assert after.text != "True", derivation.title
            if step.role is Role.FOLLOWS and step.subject is None:
                same = after.text == before.text or before.text.endswith(f" {after.text}")
                assert not same, f"{derivation.title}: {step.reason}"


def test_an_unknown_section_is_answered_with_the_known_ones():
    with pytest.raises(KeyError, match="gumbel_noise"):
        TOPICS["latent"].section("gumbel")


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_a_topic_runs_as_a_script(encoding):
    command = [sys.executable, "-W", "error", "-m", "ogive.derive.topics.latent"]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    run = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment, check=True
    )
    assert "This is the probit model." in run.stdout
