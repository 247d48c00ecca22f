import pkgutil
from importlib import import_module

from hearts import engine


def test_every_kernel_releases_the_gil():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(engine.__path__, "hearts.engine.")]
    kernels = {each for module in modules for each in vars(module).values() if hasattr(each, "targetoptions")}
    assert len(kernels) >= 10
    assert all(each.targetoptions["nogil"] for each in kernels)
