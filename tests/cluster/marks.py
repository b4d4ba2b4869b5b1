import pytest


def heavy(*cases):
    """Cases of one parameter that the sanitizers would only see the same code in, slowly."""
    return [pytest.param(case, marks=pytest.mark.heavy) for case in cases]
