import pytest

pytest.register_assert_rewrite(
    *(f"tests.conformance.{name}" for name in ("checks", "experts", "secrecy", "suite"))
)
