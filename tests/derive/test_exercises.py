"""Course exercises get the textbook's answers, in steps that show nothing of SymPy."""

import re

import pytest
from ogive import derive
from support.exercises import EXERCISES


@pytest.mark.parametrize("name", EXERCISES)
def test_the_answer_is_the_textbooks(name):
    function, arguments, options, answer = EXERCISES[name]
    found = getattr(derive, function)(*arguments, **options)
    if function == "check":
        assert found.status == answer
    elif function == "check_steps":
        assert (found.status, found.line) == answer
    else:
        pairs = (
            zip(found.result, answer, strict=True)
            if isinstance(answer, tuple)
            else [(found.result, answer)]
        )
        assert all(derive.check(ours, theirs) for ours, theirs in pairs)
        assert not re.search(r"\*|ITE|Dummy|Piecewise|Subs|erf|numerically|only for", str(found))
