"""The text of a Python file of short forms, below its header."""

from collections.abc import Iterator, Mapping, Sequence

from ..targets.array_printer import array_body
from ..targets.libraries import JAX, NUMPY, PORTABLE, TORCH, Library
from ..targets.literals import INDENT, LINE
from .functions import Function
from .names import parameters, reserved
from .short.result import Programs
from .spelling import helpers_of, spelled, uses

_IMPORTS = {
    NUMPY: ("import numpy as np", "from scipy import special"),
    TORCH: ("import torch\nfrom torch.autograd.forward_ad import unpack_dual", ""),
    JAX: ("import jax\nimport jax.numpy as jnp", "from jax.scipy import special"),
    PORTABLE: ("", ""),
}
_POLYNOMIAL = """\
def _polynomial(t, coefficients):
    total = coefficients[-1]
    for coefficient in coefficients[-2::-1]:
        total = total * t + coefficient
    return total"""
_NUMPY_CALL = '''\
def _floats(*args):
    """The arguments as arrays of one shape, in float32 or float64."""
    args = [a if isinstance(a, (int, float)) else np.asarray(a) for a in args]
    dtype = np.promote_types(np.result_type(*args, 1.0), np.float32)
    if dtype not in (np.float32, np.float64):
        raise TypeError(f"the arguments must be real numbers of at most 64 bits, not {dtype}")
    return np.broadcast_arrays(*(np.asarray(a, dtype) for a in args))'''
_MISSING = """\
def _missing(*args):
    raise NotImplementedError(f"{__name__} lacks this derivative: see ogive emit --order, --wrt")"""
_TORCH_CALL = '''\
class _Derived(torch.autograd.Function):
    """Takes a form, its derived slopes and its arguments. The form is never differentiated."""

    generate_vmap_rule = True
    forward = staticmethod(lambda form, *rest: form(*rest[len(rest) // 2 :]))

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.n = n = len(inputs) // 2 + 1
        ctx.slopes = inputs[1:n]
        ctx.save_for_backward(*inputs[n:])
        ctx.save_for_forward(*inputs[n:])
        ctx.set_materialize_grads(False)

    @staticmethod
    def backward(ctx, grad):
        args, pairs = ctx.saved_tensors, zip(ctx.slopes, ctx.needs_input_grad[ctx.n :])
        grads = [grad * d(*args) if need and grad is not None else None for d, need in pairs]
        return (None,) * ctx.n + tuple(grads)

    @staticmethod
    def jvp(ctx, *tangents):
        # Leaving inference mode turns forward mode on again, for any jvp around this one.
        tracking, pairs = torch.is_grad_enabled(), zip(ctx.slopes, tangents[ctx.n :])
        with torch.inference_mode(False), torch.set_grad_enabled(tracking):
            args = [unpack_dual(a, level=0).primal for a in ctx.saved_tensors]
            return sum(t * d(*args) for d, t in pairs if t is not None)


def _apply(form, slopes, *args):
    tensors = [torch.as_tensor(a) for a in args if not isinstance(a, (int, float))]
    like = 1.0 * sum((t.new_zeros(()) for t in tensors), torch.tensor(0))
    dtype = torch.promote_types(like.dtype, torch.float32)
    devices = (None if torch.is_tensor(a) else like.device for a in args)
    args = [torch.as_tensor(a, dtype=dtype, device=d) for a, d in zip(args, devices)]
    return _Derived.apply(form, *slopes, *torch.broadcast_tensors(*args)).to(like.dtype)'''
_JAX_CALL = '''\
def _jvp(form, slopes, args, tangents):
    """The gradient is the derived slopes, and not that of the form's own operations."""
    pairs, zero = zip(slopes, tangents), jax.custom_derivatives.SymbolicZero
    terms = [t * slope(*args) for slope, t in pairs if not isinstance(t, zero)]
    return _derived(form, slopes, *args), sum(terms, jnp.zeros_like(args[0]))


_derived = jax.custom_jvp(lambda form, slopes, *args: form(*args), nondiff_argnums=(0, 1))
_derived.defjvp(_jvp, symbolic_zeros=True)


def _apply(form, slopes, *args):
    args = [jnp.asarray(a) for a in args]
    if not jnp.issubdtype(dtype := jnp.result_type(*args, float), jnp.floating):
        raise TypeError(f"the arguments must be real numbers, not {dtype}")
    args = [jnp.asarray(a, jnp.promote_types(dtype, jnp.float32)) for a in args]
    return _derived(form, slopes, *jnp.broadcast_arrays(*args)).astype(dtype)'''
_CALLS = {
    NUMPY: [_NUMPY_CALL],
    TORCH: [_TORCH_CALL, _MISSING],
    JAX: [_JAX_CALL, _MISSING],
    PORTABLE: [],
}


def array_code(
    functions: Sequence[Function], programs: Sequence[Programs], library: Library
) -> str:
    """The functions first, then the helpers that they call."""
    programs = [spelled(each, library) for each in programs]
    helpers = helpers_of(programs, library)
    texts = [
        text
        for function, own in zip(functions, programs, strict=True)
        for text in _definitions(function, own, library)
    ]
    for op, summary, names, own in reversed(helpers):
        body = [f'"""{summary}"""', *array_body(own, names, library, ())]
        texts.append(_function(library.spelling(op), names, body, library))
    if uses("polynomial", [*programs, *(each.programs for each in helpers)]):
        texts.append(_POLYNOMIAL)
    code, (always, special) = "\n\n\n".join([*texts, *_CALLS[library]]), _IMPORTS[library]
    imports = "\n".join(filter(None, [always, special * ("special." in code)]))
    return f"{imports}\n\n\n{code}\n" if imports else f"\n{code}\n"


def _definitions(function: Function, programs: Programs, library: Library) -> Iterator[str]:
    slopes = [slope or "_missing" for slope in function.slopes]
    names = parameters(function.spec, "python", slopes)
    body = array_body(programs, names, library, reserved("python"))
    listed = ", ".join(names.values())
    if library is PORTABLE:
        yield _function(function.name, names, body, library)
    elif library is NUMPY:
        targets = listed if len(names) > 1 else f"({listed},)"
        definition = _function(
            function.name, names, [f"{targets} = _floats({listed})", *body], library
        )
        yield f'@np.errstate(all="ignore")\n{definition}'
    else:
        form = f"_{function.name}_form"
        operands = f"{form}, ({', '.join(slopes)}{',' * (len(slopes) == 1)}), {listed}"
        call = [f"return _apply({operands})"]
        if len(INDENT + call[0]) > LINE:
            call = ["return _apply(", INDENT + operands, ")"]
        # Dynamo would refuse the jvp, or differentiate the form itself under torch.func.
        decorator = "@torch.compiler.allow_in_graph\n" * (library is TORCH)
        yield decorator + _function(function.name, names, call, library)
        yield _function(form, names, body, library)


def _function(name: str, names: Mapping[str, str], body: list[str], library: Library) -> str:
    head = f"def {name}({library.context}{', '.join(names.values())}):"
    return "\n".join([head, *(INDENT + line for line in body)])
