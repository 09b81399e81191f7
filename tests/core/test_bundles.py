import pytest

from chalicelib.core import bundles


@pytest.fixture
def release(town, tmp_path, monkeypatch):
    """Ship a bundle called `sums`, as a new release would."""
    monkeypatch.setattr(bundles, "BUILT", tmp_path)

    def ship(body):
        (tmp_path / "sums.js").write_text(f"var bundle = {{ run(a, b) {{ {body} }} }};")
        bundles._built.cache_clear()
        bundles.version_of.cache_clear()

    return ship


def test_a_kept_version_still_runs_after_the_rules_change(release):
    release("return a + b")
    first = bundles.keep("sums")
    release("return a * b")
    assert bundles.call("sums", "run", 3, 4) == 12
    assert bundles.call("sums", "run", 3, 4, version=first) == 7


@pytest.mark.parametrize(
    "body", ["for (;;);", "throw new Error('no')", "return new Array(1e8).fill(1.5).length"]
)
def test_code_that_hangs_throws_or_hoards_is_stopped(release, body):
    release(body)
    with pytest.raises(bundles.BundleError):
        bundles.call("sums", "run", seconds=0.05)
