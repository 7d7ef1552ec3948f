import pytest

from tests.levels import answers


@pytest.fixture(scope="session", autouse=True)
def renewed_answers():
    yield
    if answers.IS_RENEWING:
        answers.write()
