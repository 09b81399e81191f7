import importlib
import pkgutil

import pytest

import chalicelib
from chalicelib.core.items import Item
from chalicelib.flows import features
from chalicelib.moderation import privacy


def models_below(base):
    for model in base.__subclasses__():
        # A shared base class has no discriminator, and is never stored.
        if Item.kind.get_discriminator(model) and model.__module__.startswith("chalicelib."):
            yield model
        yield from models_below(model)


def test_every_stored_model_says_what_export_and_deletion_do_with_it():
    features.load()
    declared_by_hooks = set(privacy.DECLARED)
    for module in pkgutil.walk_packages(chalicelib.__path__, "chalicelib."):
        if not module.name.startswith("chalicelib.local"):
            importlib.import_module(module.name)

    models = set(models_below(Item))
    assert len(models) > 20
    missing = models - declared_by_hooks
    assert sorted(f"{model.__module__}.{model.__name__}" for model in missing) == []


def test_a_model_is_declared_once():
    features.load()
    with pytest.raises(ValueError, match="declared twice"):
        privacy.impersonal(next(iter(privacy.DECLARED)), why="Again.")
