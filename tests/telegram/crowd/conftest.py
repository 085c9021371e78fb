import pytest


@pytest.fixture
def guests(api):
    """With the host they are six."""
    return [api.user(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
