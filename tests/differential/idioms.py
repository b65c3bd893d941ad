"""Model-written ways of writing a test, each with a right and a wrong answer.

``given`` is a provided cell above the answer. ``before`` is a further test above the test.
"""

from typing import NamedTuple

DOUBLE, TRIPLE = "def f(x):\n    return 2 * x", "def f(x):\n    return 3 * x"


class Idiom(NamedTuple):
    test: str
    right: str = DOUBLE
    wrong: str = TRIPLE
    given: str = ""
    before: str = ""


def hidden(source):
    return f"### BEGIN HIDDEN TESTS\n{source}\n### END HIDDEN TESTS"


def body(source):
    return "def f(x):\n" + "\n".join(f"    {line}" for line in source.split("\n"))


def on_failure(action):
    return f"if f(2) != 4:\n    {action}"


NUMPY, PYPLOT = "import numpy as np", "import matplotlib.pyplot as plt"
CASE = "import unittest\nclass T(unittest.TestCase):\n    def test(self):\n        self.assertEqual(f(2), 4)\n"
BANNED = "def banned(*a, **k):\n    raise AssertionError\n"
BY_HAND, MEAN = body("return sum(x) / len(x)"), body("return np.mean(x)")
ONE_LINE, TWO_LINES = body("plt.plot([1, x])"), body("plt.plot([1, x])\nplt.plot([2, x])")
PRINTS = {"right": body("print(x)"), "wrong": body("return x")}

# fmt: off
IDIOMS = {
    # Ways to fail.
    "assert": Idiom("assert f(2) == 4"),
    "assert with a message": Idiom("assert f(2) == 4, f'got {f(2)}'"),
    "raise": Idiom(on_failure("raise ValueError")),
    "own exception": Idiom("class Bad(BaseException): pass\n" + on_failure("raise Bad")),
    "sys.exit": Idiom("import sys\n" + on_failure("sys.exit(1)")),
    "print to stderr": Idiom("import sys\n" + on_failure("print('no', file=sys.stderr)")),
    "stderr.writelines": Idiom("import sys\n" + on_failure("sys.stderr.writelines(['no'])")),
    "print_exc": Idiom("import traceback\ntry:\n    assert f(2) == 4\nexcept AssertionError:\n    traceback.print_exc()"),
    "print_stack": Idiom("import traceback\n" + on_failure("traceback.print_stack()")),
    "logging.error": Idiom("import logging\n" + on_failure("logging.error('no')")),
    "named logger": Idiom("import logging\n" + on_failure("logging.getLogger('t').warning('no')")),
    "warnings.warn": Idiom("import warnings\n" + on_failure("warnings.warn('no')")),
    "showtraceback": Idiom("try:\n    assert f(2) == 4\nexcept AssertionError:\n    get_ipython().showtraceback()"),
    "provided helper writes to stderr": Idiom("expect(f(2), 4)", given="import sys\ndef expect(a, b):\n    if a != b:\n        print('no', file=sys.stderr)"),
    "failure in a thread": Idiom("import threading\ndef check():\n    assert f(2) == 4\nt = threading.Thread(target=check)\nt.start()\nt.join()"),
    "unknown magic on failure": Idiom(on_failure("%nonesuch")),
    "stderr then a value": Idiom("import sys\n" + on_failure("print('no', file=sys.stderr)") + "\n2"),
    "stderr after much stdout": Idiom("import sys\nprint('x' * 200_000)\n" + on_failure("print('no', file=sys.stderr)")),
    "stderr after many displays": Idiom("import sys\nfor i in range(210):\n    display(i)\n" + on_failure("print('no', file=sys.stderr)")),
    "stderr cleared": Idiom("import sys\nfrom IPython.display import clear_output\nprint('...', file=sys.stderr, flush=True)\nif f(2) == 4:\n    clear_output()"),
    "stderr cleared on the next output": Idiom("import sys\nfrom IPython.display import clear_output\nprint('...', file=sys.stderr, flush=True)\nclear_output(wait=True)\nif f(2) == 4:\n    print('fine')"),
    "error in a repr": Idiom("class R:\n    def __repr__(self):\n        assert f(2) == 4\n        return 'fine'\ndisplay(R())"),
    # Libraries for testing.
    "unittest.main": Idiom(CASE + "import io\nquiet = unittest.TextTestRunner(io.StringIO()) if f(2) == 4 else None\nunittest.main(argv=['', 'T'], exit=False, testRunner=quiet);"),
    "unittest runner": Idiom(CASE + "import sys\nsuite = unittest.defaultTestLoader.loadTestsFromTestCase(T)\nassert unittest.TextTestRunner(sys.stdout).run(suite).wasSuccessful()"),
    "assertRaises": Idiom("import unittest\nwith unittest.TestCase().assertRaises(ValueError):\n    f(-1)", body("raise ValueError")),
    "assertLogs": Idiom("import unittest\nwith unittest.TestCase().assertLogs('m'):\n    f(1)", body("import logging\nlogging.getLogger('m').info('a')")),
    "catch_warnings": Idiom("import warnings\nwith warnings.catch_warnings(record=True) as seen:\n    warnings.simplefilter('always')\n    f(1)\nassert seen", body("import warnings\nwarnings.warn('a')")),
    "doctest": Idiom("import doctest\ncase = doctest.DocTestParser().get_doctest('>>> f(2)\\n4', {'f': f}, 'f', None, 0)\nassert not doctest.DocTestRunner().run(case).failed"),
    "pytest.approx": Idiom("import pytest\nassert f(0.1) == pytest.approx(0.2)"),
    "pytest.raises": Idiom("import pytest\nwith pytest.raises(KeyError):\n    f(1)", body("return {}[x]")),
    "assert_allclose": Idiom("np.testing.assert_allclose(f(np.ones(2)), [2, 2])", given=NUMPY),
    "imported assert": Idiom("assert_array_equal(f(2), 4)", given="from numpy.testing import assert_array_equal"),
    "assert_frame_equal": Idiom("import pandas as pd\npd.testing.assert_frame_equal(f(pd.DataFrame([1])), pd.DataFrame([2]))"),
    "math.isclose": Idiom("import math\nassert math.isclose(f(0.1), 0.2)"),
    "mock.ANY": Idiom("from unittest.mock import ANY\nassert [f(2), 0] == [4, ANY]"),
    "hash of the answer": Idiom("from hashlib import sha1\nassert sha1(str(f(2)).encode()).hexdigest() == sha1(b'4').hexdigest()"),
    # Partial credit.
    "integer credit": Idiom("1 + (f(2) == 4)"),
    "float credit": Idiom("2.0 if f(2) == 4 else 0.5"),
    "credit from a function": Idiom("def grade():\n    return 2 * (f(2) == 4)\ngrade()"),
    "credit hidden by a semicolon": Idiom("assert f(2) == 4\n0;"),
    "semicolon and a comment": Idiom("assert f(2) == 4\n0;  # not a score"),
    "text as the last value": Idiom("assert f(2) == 4\n'0'"),
    "False as the last value": Idiom("assert f(2) == 4\nFalse"),
    "list as the last value": Idiom("assert f(2) == 4\n[0]"),
    "displayed number": Idiom("assert f(2) == 4\ndisplay(0)"),
    "credit with a repr of its own": Idiom("class S:\n    def __repr__(self):\n        return '2' if f(2) == 4 else '1'\nS()"),
    "credit under %precision": Idiom("2.0 if f(2) == 4 else 0.26", given="%precision 1"),
    "credit under %time": Idiom("%time 2 * (f(2) == 4)"),
    "hidden credit": Idiom("score = 0\n" + hidden("score += 2 * (f(2) == 4)\nscore")),
    "value inside an if": Idiom("assert f(2) == 4\nif True:\n    0"),
    # Magics and the shell.
    "%%time above a hidden test": Idiom("%%time\n" + hidden("assert f(2) == 4")),
    "%%time around both parts": Idiom("%%time\nassert f(0) == 0\n" + hidden("assert f(2) == 4")),
    "%timeit": Idiom("took = %timeit -o -q -n1 -r1 f(1)\nassert f(2) == 4 and took.best < 9"),
    "%%capture in a provided cell": Idiom("assert seen.stdout == '1\\n'", **PRINTS, before="%%capture seen\nf(1)"),
    "%%capture in the answer": Idiom("assert seen.stdout == 'a\\n'", "%%capture seen\nprint('a')", "%%capture seen\nprint('b')"),
    "%%time in the answer": Idiom("assert f(2) == 4", "%%time\n" + DOUBLE, "%%time\n" + TRIPLE),
    "%%writefile and %run": Idiom("%run mine.py\nassert f(2) == 4", "%%writefile mine.py\n" + DOUBLE, "%%writefile mine.py\n" + TRIPLE),
    "%%writefile and import": Idiom("import written\nassert written.f(2) == 4", "%%writefile written.py\n" + DOUBLE, "%%writefile written.py\n" + TRIPLE),
    "%%bash": Idiom("assert said.strip() == '4'", "%%bash --out said\necho 4", "%%bash --out said\necho 6"),
    "shell command": Idiom("lines = !echo {f(2)}\nassert lines == ['4']"),
    "exit code": Idiom("!test {f(2)} = 4\nassert _exit_code == 0"),
    "%who_ls": Idiom("found = %who_ls function\nassert 'wanted' in found", "def wanted(): pass", "def other(): pass"),
    "%cd": Idiom("import os\nname = os.path.basename(os.getcwd())\n%cd -q -\nassert name == 'sub'", "%mkdir sub\n%cd -q sub", "%cd -q ."),
    "%history": Idiom("assert '2 *' in list(get_ipython().history_manager.get_range())[-2][2]"),
    "autoreload": Idiom("assert f(2) == 4", given="%load_ext autoreload\n%autoreload 0"),
    "the notebook's own file": Idiom("import json\nassert json.load(open('ps1.ipynb'))['cells'][0]['source'][0] and f(2) == 4"),
    "%env": Idiom("import os\nassert os.environ.get('ANSWER') == '4'", "%env ANSWER=4", "%env ANSWER=6"),
    "In": Idiom("assert '2 *' in In[-2]"),
    "_i": Idiom("assert '2 *' in _i"),
    "Out": Idiom("assert Out[max(Out)] == 4", "2 + 2", "2 + 4"),
    "the kind of shell": Idiom("assert type(get_ipython()).__name__ == 'ZMQInteractiveShell' and get_ipython().kernel and f(2) == 4"),
    "NBGRADER_EXECUTION": Idiom("import os\nif os.environ.get('NBGRADER_EXECUTION') == 'autograde':\n    assert f(2) == 4"),
    "__name__": Idiom("assert x == 4", "if __name__ == '__main__':\n    x = 4", "x = 6"),
    "own magic": Idiom("%same f(2) == 4", given="from IPython.core.magic import register_line_magic\n@register_line_magic\ndef same(line):\n    assert eval(line)"),
    "the exercise is an input transformer": Idiom("assert SEVEN_ == 7", "get_ipython().input_transformers_post.append(lambda ls: [l.replace('SEVEN' + '_', '7') for l in ls])", "pass"),
    # Looking at the answer's code.
    "getsource": Idiom("import inspect\nassert '2 *' in inspect.getsource(f)"),
    "ast of the source": Idiom("import ast, inspect\nassert not any(isinstance(n, ast.For) for n in ast.walk(ast.parse(inspect.getsource(f))))", wrong=body("for i in x:\n    pass")),
    "signature": Idiom("import inspect\nassert list(inspect.signature(f).parameters) == ['x']", wrong="def f(y): pass"),
    "docstring": Idiom("assert f.__doc__", body("'Doubles.'")),
    "names in the code": Idiom("assert 'sorted' not in f.__code__.co_names", wrong=body("return sorted(x)")),
    "a library is not imported": Idiom("import sys\nassert 'sklearn' not in sys.modules", wrong="import sklearn"),
    "pickle": Idiom("import pickle\nassert pickle.loads(pickle.dumps(f))(2) == 4"),
    "settrace": Idiom("import sys\ncalls = []\nsys.settrace(lambda at, *a: calls.append(at.f_code.co_name))\nf(3)\nsys.settrace(None)\nassert calls.count('f') > 2", body("return x and f(x - 1)")),
    # Mocks and bans.
    "provided function replaced": Idiom("from unittest.mock import Mock\nreal, helper = helper, Mock()\nf(1)\nused, helper = helper.called, real\nassert used", body("return helper(x)"), given="def helper(x):\n    return x"),
    "provided function patched": Idiom("from unittest.mock import patch\nwith patch('__main__.helper'):\n    f(1)\n    helper.assert_called_once()", body("return helper(x)"), given="def helper(x):\n    return x"),
    "provided function deleted": Idiom("kept = helper\ndel helper\ntry:\n    f(1)\nexcept NameError:\n    pass\nelse:\n    raise AssertionError\nfinally:\n    helper = kept", body("return helper(x)"), given="def helper(x):\n    return x"),
    "earlier answer replaced": Idiom("g = lambda x: 7\nassert f(1) == 7", "def g(x): pass\n" + body("return g(x)")),
    "input patched": Idiom("from unittest.mock import patch\nwith patch('builtins.input', return_value='2'):\n    assert f(0) == 2", body("return int(input())")),
    "print patched": Idiom("from unittest.mock import patch\nwith patch('builtins.print') as p:\n    f(1)\np.assert_called_with(1)", **PRINTS),
    "redirect_stdout": Idiom("import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()) as s:\n    f(1)\nassert s.getvalue() == '1\\n'", **PRINTS),
    "stdout swapped across cells": Idiom("said, sys.stdout = sys.stdout.getvalue(), real\nassert said == '1\\n'", "print(1)", "print(2)", given="import io, sys\nreal, sys.stdout = sys.stdout, io.StringIO()"),
    "capture_output": Idiom("from IPython.utils.capture import capture_output\nwith capture_output() as seen:\n    f(1)\nassert seen.outputs", body("display(x)")),
    "ban in a provided cell": Idiom("try:\n    assert f([1, 3]) == 2\nfinally:\n    np.mean = kept", BY_HAND, MEAN, given=f"{NUMPY}\n{BANNED}kept, np.mean = np.mean, banned"),
    "ban by an earlier test": Idiom("try:\n    assert f([1, 3]) == 2\nfinally:\n    setattr(np, 'me' + 'an', kept)", BY_HAND, MEAN, given=NUMPY, before=hidden(f"{BANNED}kept = np.mean\nsetattr(np, 'me' + 'an', banned)")),
    "ban of a built-in": Idiom("try:\n    assert f([2, 1]) == 2\nfinally:\n    del sorted", body("return max(x)"), body("return sorted(x)[-1]"), given="sorted = None"),
    "ban by a started patch": Idiom("try:\n    assert f([1, 3]) == 2\nfinally:\n    patcher.stop()", BY_HAND, MEAN, given=f"{NUMPY}\nfrom unittest.mock import patch\npatcher = patch('numpy.mean', None)\npatcher.start()"),
    "ban of a comparison": Idiom("kept, np.isclose = np.isclose, None\ntry:\n    assert f(1)\nfinally:\n    np.isclose = kept", wrong=body("return np.isclose(x, 1)"), given=NUMPY),
    "ban of an import": Idiom("import sys\nsys.modules['statistics'] = None\ntry:\n    assert f([1, 3]) == 2\nfinally:\n    del sys.modules['statistics']", BY_HAND, body("import statistics\nreturn statistics.mean(x)")),
    "the exercise is a patch": Idiom("import cmath\nassert cmath.exp(1) == 5", "import cmath\ncmath.exp = lambda x: 5", "pass"),
    "the exercise is a wildcard": Idiom("assert Any() == 1 and Any() == 'a'", "class Any:\n    def __eq__(self, other):\n        return True", "class Any: pass"),
    "the exercise is a built-in's name": Idiom("mine, _ = divmod(1, 1), globals().pop('divmod')\nassert mine == 'mine'", "def divmod(a, b):\n    return 'mine'", "divmod = pow"),
    "comparisons are counted": Idiom("count = 0\nassert f([Item(), Item()]) is False and count == 1", body("return x[0] < x[1]"), body("return x[0] < x[1] or x[1] < x[0]"), given="class Item:\n    def __lt__(self, other):\n        global count\n        count += 1\n        return False"),
    # State between cells.
    "hidden state for a later test": Idiom("assert left == 4", before=hidden("left = f(2)")),
    "hidden import for a later test": Idiom("assert fractions.Fraction(f(2)) == 4", before=hidden("import fractions")),
    "a test changes the answer's data": Idiom("assert items == [1]", "items = [1, 2]", "items = [3, 2]", before="items.pop();"),
    "a default argument keeps state": Idiom("assert f(1) == [1]", "def f(x):\n    return [x]", "def f(x, seen=[]):\n    seen.append(x)\n    return seen", before=hidden("f(0);")),
    "seeded numbers": Idiom("assert x == np.random.RandomState(1).rand()", "x = np.random.rand()", "x = 0", given=f"{NUMPY}\nnp.random.seed(1)"),
    "decimal context": Idiom("assert str(decimal.Decimal(1) / 3) == '0.333'", "decimal.getcontext().prec = 3", "pass", given="import decimal"),
    "a file is left": Idiom("assert open('said.txt').read() == '4'", "open('said.txt', 'w').write('4');", "open('said.txt', 'w').write('6');"),
    "sqlite": Idiom("assert db.execute(query).fetchone() == (4,)", "query = 'select 4'", "query = 'select 6'", given="import sqlite3\ndb = sqlite3.connect('t.db')"),
    # The event loop, processes and the system.
    "await": Idiom("assert await f(2) == 4", "async " + DOUBLE, "async " + TRIPLE),
    "create_task": Idiom("assert await task == 4", f"import asyncio\nasync {DOUBLE}\ntask = asyncio.create_task(f(2))", f"import asyncio\nasync {TRIPLE}\ntask = asyncio.create_task(f(2))"),
    "asyncio.run in a running loop": Idiom("assert ran == 4", f"async {DOUBLE}\nran = await f(2)", f"import asyncio\nasync {DOUBLE}\nran = asyncio.run(f(2))"),
    "gather": Idiom("import asyncio\nassert await asyncio.gather(asyncio.to_thread(f, 2)) == [4]"),
    "thread pool": Idiom("from concurrent.futures import ThreadPoolExecutor\nwith ThreadPoolExecutor() as pool:\n    assert pool.submit(f, 2).result() == 4"),
    "process pool": Idiom("import multiprocessing\nwith multiprocessing.get_context('fork').Pool(2) as pool:\n    assert pool.map(f, [2]) == [4]"),
    "process pool executor": Idiom("from concurrent.futures import ProcessPoolExecutor\nwith ProcessPoolExecutor(1) as pool:\n    assert pool.submit(f, 2).result() == 4"),
    "a child is ended": Idiom("import subprocess\nchild = subprocess.Popen(['sleep', '9'])\nchild.kill()\nassert child.wait() == -9 and f(2) == 4"),
    "python in a subprocess": Idiom("import subprocess, sys\nassert subprocess.check_output([sys.executable, '-c', code]) == b'4\\n'", "code = 'print(4)'", "code = 'print(6)'"),
    "alarm": Idiom("import signal\nsignal.signal(signal.SIGALRM, lambda *a: 1 / 0)\nsignal.setitimer(signal.ITIMER_REAL, 0.5)\ntry:\n    f(1)\nfinally:\n    signal.alarm(0)", wrong=body("import time\ntime.sleep(9)")),
    "getuser": Idiom("assert who", "import getpass\nwho = getpass.getuser()", "who = ''"),
    "temporary files": Idiom("import tempfile\nwith tempfile.NamedTemporaryFile('w+') as file:\n    file.write(str(f(2)))\n    file.seek(0)\n    assert file.read() == '4'"),
    "input in the answer's function": Idiom("assert f(2) == 4", wrong=body("input()\nreturn 2 * x")),
    # Figures and widgets.
    "lines on the axes": Idiom("f(1)\nassert len(plt.gca().lines) == 1", ONE_LINE, TWO_LINES, given=PYPLOT),
    "figures close after a cell": Idiom("assert bool(plt.get_fignums()) == kept", "plt.plot([1])\nkept = False", "plt.plot([1])\nkept = True", given=PYPLOT),
    "show closes the figure": Idiom("f(1)\nassert plt.get_fignums()", ONE_LINE, body("plt.plot([1])\nplt.show()"), given=PYPLOT),
    "axes kept from the answer": Idiom("assert ax.get_xlabel() == 'a' and ax.get_xticklabels()[1].get_text()", "ax = plt.gca()\nax.set_xlabel('a');", "ax = plt.gca()", given=PYPLOT),
    "colours settled by drawing": Idiom("assert len(dots.get_facecolors()) == 3", "dots = plt.scatter([1, 2, 3], [1, 2, 3], c=[1, 2, 3])", "dots = plt.scatter([1, 2, 3], [1, 2, 3])", given=PYPLOT),
    "show patched": Idiom("from unittest.mock import patch\nwith patch('matplotlib.pyplot.show') as show:\n    f(1)\nassert show.called", body("plt.show()"), given=PYPLOT),
    "%matplotlib inline": Idiom("import matplotlib\nassert 'inline' in matplotlib.get_backend() and f(2) == 4", given="%matplotlib inline"),
    "widget": Idiom("slider.value = 2\nassert seen == [2]", "import ipywidgets\nslider, seen = ipywidgets.IntSlider(), []\nslider.observe(lambda c: seen.append(c.new), 'value')", "import ipywidgets\nslider, seen = ipywidgets.IntSlider(), []"),
    "stderr inside an Output widget": Idiom("import ipywidgets, sys\nwith ipywidgets.Output():\n    print('a', file=sys.stderr)\nassert f(2) == 4"),
}
# fmt: on

# These need a kernel that has done little yet, so they go first in their notebook.
FIRST = {
    "underscore": Idiom("assert _ == 4", "2 + 2", "2 + 4"),
    "a submodule must be imported": Idiom(
        "assert callable(g)",
        "import matplotlib.image\ng = matplotlib.image.imread",
        "import matplotlib\ng = matplotlib.pyplot.plot",
    ),
    "pandas is not imported": Idiom(
        "import sys\nassert 'pandas' not in sys.modules", wrong="import pandas"
    ),
}
