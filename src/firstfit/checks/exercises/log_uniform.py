"""The rules that judge ``log_uniform``."""

from typing import Any

import numpy as np
from numpy import log, log2, log10

from firstfit.checks import Rule


def _even(values: Any, start: float, stop: float) -> Any:
    """Whether the values, once sorted, climb steadily from start to stop."""
    places = (np.sort(values, axis=None) - start) / (stop - start)
    return np.max(np.abs(places - np.linspace(0, 1, places.size))) < 0.04


def _equal_steps(values: Any) -> bool:
    steps = np.diff(np.sort(values))
    return np.allclose(steps, steps[0])


def _bell(values: Any) -> bool:
    """Whether the values have a Gaussian's quartiles and tails."""
    z = (values - np.mean(values)) / np.std(values)
    return np.allclose(
        np.quantile(z, [0.01, 0.25, 0.75, 0.99]), [-2.33, -0.67, 0.67, 2.33], atol=0.25
    )


# The first rule that fails gives the hint. A repeated case pools 6,000 values. By the
# Dvoretzky-Kiefer-Wolfowitz inequality, right ones stray 0.039 from an even spread with a
# chance under 2 * exp(-2 * 6000 * 0.039**2), which is 3e-8. Each wrong spread is further off.
FORM = [
    Rule(
        "Return exactly `size` values. Is `size` passed on to your draw?",
        lambda result, size: len(result) == size,
    ),
    Rule(
        "This is one draw repeated. Each value needs a draw of its own.",
        lambda results: any(np.ptp(values) != 0 for values in results),
    ),
    Rule(
        "These values are evenly spaced, as on a grid. Draw them at random from `rng`.",
        lambda results: not (_equal_steps(results[0]) or _equal_steps(log(results[0]))),
    ),
    Rule(
        "You give the same values on every call. Use the `rng` that is passed in, with no new seed.",
        lambda results: not np.array_equal(results[0], results[1]),
    ),
]
SLIPS = [
    Rule(
        "The values themselves are uniform, so small ones are rare. Make their logarithms uniform.",
        lambda results, low, high: not _even(results, low, high),
    ),
    Rule(
        "These are the logarithms. Turn them back into values before you return them.",
        lambda results, low, high: (
            not any(_even(results, f(low), f(high)) for f in (log, log2, log10))
        ),
    ),
    Rule(
        "These are logarithms of uniform draws. It is the bounds whose logarithms you need.",
        lambda results, low, high: (
            not any(_even(np.power(b, results), low, high) for b in (np.e, 10))
        ),
    ),
    Rule(
        "You use low and high as exponents. They are the values, so take their logarithms first.",
        lambda results, low, high: (
            not any(_even(f(results), low, high) for f in (log, log2, log10))
        ),
    ),
    Rule(
        "Your bases do not match. `np.exp` undoes `np.log`, and `10 **` undoes `np.log10`.",
        lambda results, low, high: (
            not any(_even(f(results), g(low), g(high)) for f, g in [(log, log10), (log10, log)])
        ),
    ),
    Rule(
        "Your values span the right ratio, but they start at 1 and not at low.",
        lambda results, low, high: not _even(log(results), 0, log(high / low)),
    ),
    Rule(
        "The logarithms have a width of log(high). It should be the gap between the two bounds' logs.",
        lambda results, low, high: not _even(log(results), log(low), log(low * high)),
    ),
    Rule(
        "The logarithms follow a bell curve. Draw them uniformly.",
        lambda results: not _bell(log(results)),
    ),
]
SPREAD = [
    Rule(
        "There are only a few different values, for so many draws. Do not round, or draw integers.",
        lambda results: np.unique(results).size > 0.9 * np.size(results),
    ),
    Rule(
        "Some values lie outside the range from low to high. Check both bounds of your draw.",
        lambda result, low, high: np.all((result > low * 0.999999) & (result < high * 1.000001)),
    ),
    Rule(
        "The logarithms are not spread evenly all the way from log(low) to log(high).",
        lambda results, low, high: _even(log(results), log(low), log(high)),
    ),
]
