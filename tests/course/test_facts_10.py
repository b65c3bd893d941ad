"""The numbers in unit 10's prose."""

import io
from contextlib import redirect_stdout

import numpy as np
import pytest
from course.facts import ROOT, run, says

from firstfit.figures import roc
from firstfit.notebook import ipynb

UNIT = "10-scoring"
pytestmark = pytest.mark.xdist_group(UNIT)


def counts(actual, scores, threshold):
    flagged = scores >= threshold
    return [np.sum((flagged == p) & (actual == a)) for p in (1, 0) for a in (1, 0)]


def lecture_counts(threshold):
    names, _ = run(UNIT)
    return counts(names["actual"], names["scores"], threshold)


def test_the_weights_are_those_of_unit_08():
    (ours, _), (theirs, _) = run(UNIT), run("08-logistic-regression")
    assert ours["w"] == pytest.approx(theirs["best"].round(2))
    assert ours["X"][400:] == pytest.approx(theirs["X_new"])
    assert np.array_equal(ours["actual"], theirs["y_new"])


def test_measures_at_one_half():
    tp, fp, fn, tn = lecture_counts(0.5)
    tpr, fpr = tp / (tp + fn), fp / (fp + tn)
    says(
        UNIT,
        f"each of the {tp + fn} malignant biopsies with each of the {fp + tn} benign",
        f"our {tp + fn} malignant and {fp + tn} benign",
        f"Is {(tp + tn) / 169:.0%} good?",
        f"one minus the prevalence: {(fp + tn) / 169:.0%}",
        f"right on {tpr:.0%} of malignant cases and {1 - fpr:.0%} of benign",
        f"Below a prevalence of {fpr / (fpr + tpr):.0%}",
        f"multiply by the same {tpr / fpr:.2f}",
        f"about {tp / fp / (fn / tn):.0f} times as high",
        f"precision from {tp / (tp + fp):.2f} to {tp / (tp + 100 * fp):.2f}",
    )
    assert (tp + 100 * tn) / (65 + 10_400) > (tp + tn) / 169
    assert lecture_counts(0.9)[1] == 0


def test_the_price_of_a_high_recall():
    tp, fp, fn, _ = lecture_counts(0.1)
    says(UNIT, f"recall reaches {tp / (tp + fn):.2f} and precision is down to {tp / (tp + fp):.2f}")


def test_the_live_table_tells_every_value_in_its_alt_text():
    tp, fp, fn, tn = np.multiply(lecture_counts(0.3), [1, 10, 1, 10])
    n, tpr, fpr = tp + fp + fn + tn, tp / (tp + fn), fp / (fp + tn)
    ppv, npv = tp / (tp + fp), tn / (tn + fn)
    assert run(UNIT)[0]["live_table"](0.3, 10).alt.partition(": ")[2][:-1].split("; ") == [
        *(f"{name} {count}" for name, count in zip(("TP", "FP", "FN", "TN"), (tp, fp, fn, tn))),
        f"true positive rate {tpr:.3f}",
        f"false negative rate {1 - tpr:.3f}",
        f"false positive rate {fpr:.3f}",
        f"true negative rate {1 - fpr:.3f}",
        f"pos. predictive value {ppv:.3f}",
        f"false discovery rate {1 - ppv:.3f}",
        f"false omission rate {1 - npv:.3f}",
        f"neg. predictive value {npv:.3f}",
        f"pos. likelihood ratio {tpr / fpr:.2f}",
        f"neg. likelihood ratio {(1 - tpr) / (1 - fpr):.3f}",
        f"diagnostic odds ratio {tpr / fpr * (1 - fpr) / (1 - tpr):.1f}",
        f"prevalence {(tp + fn) / n:.3f}",
        f"accuracy {(tp + tn) / n:.3f}",
        f"F1 {2 / (1 / ppv + 1 / tpr):.3f}",
    ]


def test_the_cheapest_threshold():
    def cost(threshold):
        return np.dot(lecture_counts(threshold), [0, 1, 10, 0])

    best = min(sorted(run(UNIT)[0]["scores"], reverse=True), key=cost)
    says(UNIT, f"falls from {cost(0.5)} to {cost(best)}", f"Our search found {best:.2f}")


def test_the_made_up_walk_and_its_area():
    names, _ = run(UNIT)
    positives, negatives = np.array(roc.POSITIVES), np.array(roc.NEGATIVES)
    points = [(np.mean(negatives >= t), np.mean(positives >= t)) for t, *_ in roc.STEPS]
    assert np.allclose(points, roc.PATH)
    assert np.allclose(points, np.column_stack([names["across"], names["up"]]))
    wins = np.sum(1 + np.sign(positives[:, None] - negatives)) / 2
    says(UNIT, f"Here it is {wins} / {positives.size * negatives.size}")


def test_the_regression():
    names, _ = run(UNIT)
    says(UNIT, f"Whether {np.sqrt(np.mean(names['r'] ** 2)):.0f} points is good")
    assert round(names["r"].var() / names["y"].var(), 1) == 0.5


def test_the_written_question_matches_the_report():
    names = {"display": id}
    with redirect_stdout(io.StringIO()):
        for cell in ipynb.read(ROOT / "source" / UNIT / f"{UNIT}.ipynb")["cells"]:
            if cell["cell_type"] == "code" and not ipynb.is_test(cell):
                exec(cell["source"], names)
    assert names["chances"] == pytest.approx(run(UNIT)[0]["scores"])
    tp, fp, fn, tn = np.transpose([counts(*names["test"], t) for t in (0.5, names["chosen"])])
    assert np.diff(tp + tn)[0] < 0 and np.diff(tp / (2 * tp + fp + fn))[0] < 0
    says(
        UNIT,
        "from {} to {}".format(*(fp + 10 * fn)),
        f"trading {fn[0] - fn[1]} misses for {fp[1] - fp[0]} more false alarms",
    )
