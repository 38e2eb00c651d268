"""The accuracy contract holds on processors without AVX-512, and without FMA."""

import platform

import pytest
from ogive.kernels.runtime.llvm_backend import cpu_features
from ogive.kernels.runtime.numba_internals import target_context
from support.processes import run

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="names x86 processors")

# With any name but "generic", Numba keeps the host's features unless they are listed too.
PROCESSORS = {"haswell": "+avx,+avx2,+fma", "generic": ""}
SCRIPT = """
from support.contract import generated_kernels
from ogive.kernels.runtime.numba_internals import target_context
from ogive.kernels.runtime.llvm_backend import cpu_features

print(sorted(cpu_features(target_context()) & {"avx512f", "fma"}))
for name, generated in generated_kernels().items():
    for dtype in generated.dtypes if "." not in name else ():
        try:
            generated.check(generated.kernel, generated.points(300, dtype))
        except AssertionError as breach:
            print(breach)
check_large()
"""


@pytest.mark.slow
@pytest.mark.parametrize("processor", PROCESSORS)
def test_every_public_kernel_meets_the_contract(tmp_path, processor):
    features = PROCESSORS[processor]
    if "fma" in features and "fma" not in cpu_features(target_context()):
        pytest.skip("this processor is older still")
    seen = run(tmp_path, SCRIPT, NUMBA_CPU_NAME=processor, NUMBA_CPU_FEATURES=features)
    instructions, *breaches = seen.splitlines()
    assert instructions == str(["fma"] if "fma" in features else [])
    assert not breaches, seen
