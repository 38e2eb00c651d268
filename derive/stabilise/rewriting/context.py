"""One run of the rewriter: its witness, its answers, and the rules that it has used."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import sympy as sp

from . import rules
from .algebra import atoms
from .rules import Rule
from .witness import Witness


class Context(ABC):
    def __init__(self, witness: Witness, yes: frozenset[str], series: bool) -> None:
        self.witness, self.yes, self.series = witness, yes, series
        self.asked: dict[str, None] = {}
        self.used: dict[str, None] = {}
        self.needs: dict[sp.Basic, None] = {}  # inequalities, on whose edges a limit is taken
        self.branches: dict[sp.Basic, None] = {}  # conditions that must hold just as they are

    @abstractmethod
    def arithmetic(self, e: sp.Expr, as_factor: bool = False) -> sp.Expr: ...

    @abstractmethod
    def log(self, g: sp.Expr) -> sp.Expr: ...

    def should(self, question: str) -> bool:
        self.asked[question] = None
        return question in self.yes

    def use(self, rule: Rule, **values: sp.Expr) -> None:
        """Record a rule, and what it needs of the quantities that its letters stand for."""
        self.used[rule.name] = None
        bound = {sp.Symbol(letter, real=True): value for letter, value in values.items()}
        for need in rule.needs:
            if not need.free_symbols <= bound.keys():
                raise TypeError(f"the rule to {rule.name} holds only if {need}")
            self.needs[need.func(*(side.xreplace(bound) for side in need.args), evaluate=False)] = (
                None
            )

    def suits(self, rule: Rule, values: dict[sp.Symbol, sp.Expr]) -> bool:
        return all(self.satisfies(condition, values) for condition in (*rule.needs, *rule.when))

    def replace_atoms(self, e: sp.Expr, stage: Iterable[Rule], optional: bool = False) -> sp.Expr:
        """Apply to each function in `e` the first rule of `stage` whose condition holds."""
        replacements = {}
        for atom in dict.fromkeys(atoms(e)):
            for rule in stage if atom.free_symbols else ():
                values = _bindings(rule, atom)
                if values and self.suits(rule, values):
                    if not (optional and self.should(f"do not {rule.name}")):
                        self.use(rule, **{letter.name: each for letter, each in values.items()})
                        replacements[atom] = self.instantiate(rule.right, values)
                    break
        return _replace_in_arithmetic(e, replacements)

    def satisfies(self, condition: sp.Basic, values: dict[sp.Symbol, sp.Expr]) -> bool:
        return self.witness.holds(
            condition.func(*(side.xreplace(values) for side in condition.args), evaluate=False)
        )

    def instantiate(self, template: sp.Expr, values: dict[sp.Symbol, sp.Expr]) -> sp.Expr:
        if not template.args or not template.free_symbols:
            return values.get(template, template)
        args = [self.instantiate(arg, values) for arg in template.args]
        if isinstance(template, sp.log):
            return self.log(args[0])
        return template.func(*(map(self.arithmetic, args) if template.is_Function else args))


def _bindings(rule: Rule, node: sp.Basic) -> dict[sp.Symbol, sp.Expr] | None:
    """What `a` and `c` stand for, if `node` is the rule's left side."""
    if node.func is not rule.left.func:
        return None
    if all(arg.is_Symbol for arg in rule.left.args):
        return dict(zip(rule.left.args, node.args, strict=True))
    if not all(node.has(type(call)) for call in rule.left.atoms(sp.Function)):
        return None
    wild = {rules.a: sp.Wild("a"), rules.c: sp.Wild("c", properties=[lambda e: e.is_Rational])}
    found = node.match(rule.left.xreplace(wild))
    return found and {symbol: found[wild[symbol]] for symbol in rule.left.free_symbols}


def _replace_in_arithmetic(e: sp.Expr, replacements: dict[sp.Expr, sp.Expr]) -> sp.Expr:
    """Like `xreplace`, but stay out of the arguments of functions."""
    if e in replacements or not replacements:
        return replacements.get(e, e)
    if e.is_Add or e.is_Mul or (e.is_Pow and e.exp.is_Integer):
        return e.func(*(_replace_in_arithmetic(arg, replacements) for arg in e.args))
    return e
