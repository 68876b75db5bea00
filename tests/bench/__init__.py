"""The benchmarks. Each module whose name has no leading underscore is one, and has

- `measure(data)`, which yields `Figure`s. `data` is a folder of known answers, or None;
- optionally `IN_PYODIDE = True`, to run in the browser's runtime, in Node;
- optionally `SECONDS`, its time limit.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        too_high = self.at_most is not None and not self.value <= self.at_most
        return too_high or (self.at_least is not None and not self.value >= self.at_least)

    def __str__(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{word} {bound:,g}" for word, bound in bounds if bound is not None)
        verdict = target and f"{'MISSED' if self.missed else 'ok'} ({target})"
        whole = isinstance(self.value, int) or abs(self.value) >= 100
        value = f"{self.value:,.0f}" if whole else f"{self.value:.3g}"
        return f"  {self.label:<62} {value:>10} {self.unit:<4} {verdict}".rstrip()
