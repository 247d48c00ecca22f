from hearts.bots import jit
from hearts.bots.master import goals, options, search, worlds


def test_every_kernel_releases_the_gil():
    found = [each for module in (goals, options, search, worlds) for each in vars(module).values()]
    kernels = [each for each in found if hasattr(each, "targetoptions")]
    assert kernels
    assert all(each.targetoptions["nogil"] for each in kernels)


def test_a_cache_folder_that_cannot_be_made_is_noticed(tmp_path):
    (tmp_path / "file").touch()
    assert jit._is_writable(tmp_path / "new" / "kernels")
    assert not jit._is_writable(tmp_path / "file" / "kernels")
