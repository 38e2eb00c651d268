"""Kernels and reductions on JAX's arrays give the derived gradients, under every transform."""

from functools import partial

import numpy as np
import pytest
from ogive import derive, kernels
from support.gradients import (
    LABELS,
    REDUCTIONS,
    SCORES,
    TAIL,
    assert_close,
    labels_for,
    true_jacobian,
)
from support.processes import run, thread_count

jax = pytest.importorskip("jax")
jnp = jax.numpy


@pytest.fixture(autouse=True)
def in_32_bit_mode():
    with jax.enable_x64(False):
        yield


def test_gradients_keep_their_digits_in_the_tails():
    assert_close(jax.jit(jax.grad(kernels.log_normal_cdf))(-1e9), 1e9, 1e-6)
    assert_close(jax.jvp(kernels.sigmoid, (45.0,), (2.0,))[1], 2 * TAIL, 1e-6)
    assert_close(jax.hessian(kernels.sigmoid)(45.0), -TAIL, 1e-6)
    with jax.enable_x64():
        assert_close(jax.grad(kernels.sigmoid)(45.0), TAIL, 1e-15)


def test_results_have_the_bits_of_numpys_subnormal_ones_included():
    x = np.linspace(-103, 103, 100_001, dtype=np.float32)
    with thread_count(3):
        result = kernels.sigmoid(jnp.asarray(x))
        assert isinstance(result, jax.Array)
        assert_close(result, kernels.sigmoid(x), 0)
    assert 0 < np.asarray(result)[0] < 1e-44


def test_every_argument_gets_its_gradient_with_broadcasting():
    from jax.test_util import check_grads

    with jax.enable_x64():
        check_grads(kernels.logistic_loss, (jnp.array([[-2.0], [0.5]]), jnp.array([0.2, 0.7])), 2)


def test_a_constant_argument_needs_no_derivative():
    # The slope in y is infinite here, and 0·∞ would spoil the one in z.
    assert jax.jvp(lambda z: kernels.logistic_loss(z, 1.0), (-np.inf,), (1.0,))[1] == -1


def test_vmap_over_any_axes():
    z, y = jnp.linspace(-4, 4, 6).reshape(2, 3), jnp.array([0.0, 0.5, 1.0])
    loss = kernels.logistic_loss
    assert_close(jax.vmap(loss, (None, 0))(z, y), loss(z, y[:, None, None]), 0)
    assert_close(jax.vmap(loss, (1, 0), 1)(z, y), loss(z, y), 0)
    assert_close(jax.vmap(jax.vmap(loss, (0, None)), (0, None))(z, 0.5), loss(z, 0.5), 0)
    labels = jnp.array([0, 2])
    each_label = jax.vmap(kernels.softmax_loss, (None, 0))(z[0], labels)
    assert_close(each_label, -kernels.log_softmax(z[0])[labels], 1e-6)


def test_scan_and_checkpoint():
    def twice(x):
        step = jax.checkpoint(lambda carry, _: (kernels.softplus(carry), None))
        return jax.lax.scan(step, x, length=2)[0]

    expected = kernels.softplus_d1(-45.0) * kernels.softplus_d1(kernels.softplus(-45.0))
    assert_close(jax.jit(jax.grad(twice))(-45.0), expected, 1e-6)


@pytest.mark.parametrize("mode", ["jacrev", "jacfwd"])
@pytest.mark.parametrize("name", REDUCTIONS)
def test_every_entry_of_a_reductions_jacobian(name, mode):
    jacobians = jax.jit(jax.vmap(getattr(jax, mode)(getattr(kernels, name))))
    with jax.enable_x64():
        found = jacobians(SCORES, *labels_for(name))
    assert_close(found, list(map(partial(true_jacobian, name), SCORES, LABELS)))


def test_a_label_that_is_no_class_gives_nan_in_its_own_row():
    loss = kernels.softmax_loss(jnp.zeros((2, 4)), jnp.array([0, 1.5, 2, -1]), axis=0)
    assert_close(loss, [np.log(2), np.nan, np.nan, np.nan], 1e-6)


def test_rows_longer_than_a_tile_and_empty_ones():
    z = np.random.default_rng(0).normal(size=(2, 50_000)).astype(np.float32)
    labels = np.array([7, 49_000], np.int32)
    for _ in range(2):  # the second call may find the first one's notes in its memory
        assert_close(jax.jit(kernels.softmax_loss)(z, labels), kernels.softmax_loss(z, labels), 0)
    assert kernels.logsumexp(jnp.empty((1, 0))) == -np.inf


def test_the_dtype_is_that_of_the_floating_arguments():
    half = jnp.array([-9.0, 9.0], jnp.bfloat16)
    assert kernels.logistic_loss(half, jnp.array([0, 1])).dtype == jnp.bfloat16
    assert jax.grad(lambda x: kernels.logistic_loss(x, 0.5).sum())(half).dtype == jnp.bfloat16
    assert kernels.sigmoid(jnp.arange(3)).dtype == jnp.float32


@pytest.mark.parametrize("dtype", [np.int32, np.uint32, np.int64])
def test_integers_are_not_rounded_first(dtype):
    start = 1_700_000_000 * (1000 if dtype is np.int64 else 1)
    times = np.array([start, start + 30, start + 60, 3, -3], np.int64).astype(dtype)
    middles, rate = np.array([start + 30] * 3 + [1, 1], dtype), np.float32(0.1)
    expected = kernels.logistic_curve(times, 0, 1, rate, middles)
    with jax.enable_x64(dtype is np.int64):

        def curve(upper):
            return kernels.logistic_curve(jnp.asarray(times), 0, upper, rate, middles)

        for found in jax.jvp(curve, (np.float32(1),), (np.float32(1),)):
            assert_close(found, expected, 1e-6)
    assert_close(expected[:3], [0.047426, 0.5, 0.952574], 1e-5)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match=r"z \(2,\), y \(3,\)"):
        kernels.logistic_loss(jnp.ones(2), jnp.ones(3))
    with pytest.raises(TypeError, match="x must hold real numbers"):
        kernels.sigmoid(jnp.ones(2, jnp.complex64))
    with pytest.raises(TypeError, match=r"jax\.numpy\.stack"):
        jax.grad(lambda x: kernels.logsumexp([1.0, x]))(1.0)
    with pytest.raises(OverflowError, match="y holds an integer too large"):
        kernels.logistic_loss(jnp.ones(2), np.array([1, 2**40]))


@pytest.mark.slow
def test_a_users_kernel_has_any_order():
    function = derive.kernel("x^5")
    for _ in range(4):
        function = jax.grad(function)
    assert function(2.0) == 240


@pytest.mark.slow
def test_a_later_tier_is_compiled_from_xlas_own_thread(tmp_path):
    script = """
    import jax
    from ogive import derive
    limit = jax.jit(derive.kernel("(exp(x*y) - 1)/(x*y)"))(jax.numpy.zeros(100_000), 1e-30)
    assert (np.asarray(limit) == 1).all()
    """
    run(tmp_path, script)


@pytest.mark.slow
def test_sharded_arrays(tmp_path):
    script = """
    import jax
    from jax.sharding import AxisType, PartitionSpec
    from ogive import kernels
    z, rows = np.linspace(-45, 45, 12, dtype=np.float32).reshape(4, 3), PartitionSpec("rows")
    expected = kernels.logistic_loss_d1(z, 1) + kernels.softmax_loss_d1(z, 0)

    def loss(z):
        return kernels.logistic_loss(z, 1).sum(1) + kernels.softmax_loss(z, 0)

    for kind in AxisType.Auto, AxisType.Explicit:
        with jax.set_mesh(jax.make_mesh((2,), ("rows",), axis_types=(kind,))):
            for function in loss, jax.shard_map(loss, in_specs=rows, out_specs=rows):
                found = jax.jit(jax.grad(lambda z: function(z).sum()))(jax.device_put(z, rows))
                np.testing.assert_allclose(found, expected, 1e-6)
    """
    run(tmp_path, script, XLA_FLAGS="--xla_force_host_platform_device_count=2")
